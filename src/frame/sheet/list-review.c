#include "frame/sheet/list-review.h"

#include "report/error.h"
#include "report/text.h"

#include <string.h>

enum { MOST_LISTED = 30 };

static const char *listed(OdArena *arena, const GPtrArray *texts, bool quoted) {
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < MIN(texts->len, MOST_LISTED); i++) {
        g_string_append(list, i ? ", " : "");
        if (quoted)
            g_string_append_printf(list, _("“%s”"), od_keep(arena, od_excerpt(texts->pdata[i])));
        else
            g_string_append(list, texts->pdata[i]);
    }
    const char *first = od_keep(arena, g_strdelimit(g_string_free(list, FALSE), "\n", ' '));
    if (texts->len <= MOST_LISTED)
        return first;
    return od_printf(arena, _("%s and %u more"), first, texts->len - MOST_LISTED);
}

const char *od_short_list(OdArena *arena, const GPtrArray *texts) {
    return listed(arena, texts, false);
}

const char *od_quoted_list(OdArena *arena, const GPtrArray *texts) {
    return listed(arena, texts, true);
}

bool od_column_is_unread(const OdReviewedColumn *column) {
    return *column->heading && !*column->key && !column->chosen;
}

bool od_column_holds_numbers(const OdListReview *list, int column) {
    int lead = 0;
    for (int i = 0; i < list->records; i++) {
        const char *text = list->record[i].cell[column];
        text += g_str_has_prefix(text, "−") ? strlen("−") : strspn(text, "+-.");
        if (*text)
            lead += g_ascii_isdigit(*text) ? 1 : -1;
    }
    return lead > 0;
}
