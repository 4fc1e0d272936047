#include "report/time-left.h"

#include "report/text.h"

#include <math.h>

/* An estimate from less than this many seconds would jump about. */
#define SHORTEST_SAMPLE 0.5
enum { MINUTE = 60, LONGEST_IN_SECONDS = 90 };

void od_pace_record(OdPace *pace, double share, gint64 now) {
    if (!pace->has_begun || share < pace->last_share)
        *pace = (OdPace){.has_begun = true, .first_time = now, .first_share = share};
    pace->last_time = now;
    pace->last_share = share;
}

char *od_time_left(const OdPace *pace) {
    const double seconds = (double)(pace->last_time - pace->first_time) / G_TIME_SPAN_SECOND;
    const double gained = pace->last_share - pace->first_share;
    if (gained <= 0 || seconds < SHORTEST_SAMPLE)
        return NULL;

    const double left = ceil(seconds * (1 - pace->last_share) / gained);
    if (left <= LONGEST_IN_SECONDS)
        return g_strdup_printf(_("about %d s left"), (int)fmax(1, left));
    return g_strdup_printf(_("about %d min left"), (int)round(left / MINUTE));
}
