#include "report/error.h"

#include <string.h>

#define EXCERPT_LENGTH 48

G_DEFINE_QUARK(oddsheet_error, od_error)

void od_note(GString *notes, const char *format, ...) {
    if (!notes)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(notes, format, arguments);
    va_end(arguments);
    g_string_append_c(notes, '\n');
}

char *od_excerpt(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    if (g_utf8_strlen(valid, -1) <= EXCERPT_LENGTH)
        return g_steal_pointer(&valid);
    *g_utf8_offset_to_pointer(valid, EXCERPT_LENGTH) = '\0';
    return g_strconcat(valid, "…", NULL);
}

/* A changed letter counts a little more than a missing or an extra one. */
enum { SKIP_COST = 2, CHANGE_COST = 3 };

/* The edit distance. row[j] is the cost of turning what has been read of `a` into j letters of `b`.
 */
static int distance(const char *a, const char *b) {
    const int length = (int)strlen(b);
    g_autofree int *row = g_new0(int, length + 1);

    for (int j = 0; j <= length; j++)
        row[j] = SKIP_COST * j;
    for (; *a; a++) {
        int diagonal = row[0];
        row[0] += SKIP_COST;
        for (int j = 1; j <= length; j++) {
            const bool same = g_ascii_tolower(*a) == g_ascii_tolower(b[j - 1]);
            const int changed = same ? diagonal : diagonal + CHANGE_COST;
            const int skipped = MIN(row[j], row[j - 1]) + SKIP_COST;
            diagonal = row[j];
            row[j] = MIN(changed, skipped);
        }
    }
    return row[length];
}

const char *od_nearest_word(const char *typed, const char *const *candidates) {
    g_autofree char *word = od_excerpt(typed);
    const char *nearest = NULL;
    int least = G_MAXINT;

    for (; *candidates; candidates++) {
        const int apart = distance(word, *candidates);
        if (apart < least) {
            least = apart;
            nearest = *candidates;
        }
    }
    return nearest;
}

bool od_may_be_slip(const char *typed, const char *word) {
    return distance(typed, word) <= MAX(2 * SKIP_COST, (int)strlen(typed));
}
