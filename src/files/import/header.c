#include "files/import/header.h"

#include "report/error.h"
#include "report/text.h"

#include <string.h>

#define LONGEST_HEADING 64

/* Lower-case letters and digits, without a unit in brackets. The caller frees the word. */
static char *plain_word(const char *heading) {
    GString *word = g_string_new(NULL);
    for (; *heading && !strchr("([", *heading) && word->len < LONGEST_HEADING; heading++)
        if (g_ascii_isalnum(*heading) || (*heading & 0x80))
            g_string_append_c(word, g_ascii_tolower(*heading));
    return g_string_free(word, FALSE);
}

static int meaning_of(const OdListForm *form, const char *word) {
    const char *key = od_alias_find(form->aliases, word);
    for (int i = 0; form->fields[i].key; i++) {
        g_autofree char *own = plain_word(form->fields[i].key);
        if (g_str_equal(own, key))
            return i;
    }
    return g_strcmp0(form->joined.key, key) == 0 ? OD_COLUMN_JOINED : OD_COLUMN_SKIPPED;
}

int od_header_score(const OdListForm *form, const OdRow *row) {
    int score = 0;
    for (int column = 0; column < row->cells; column++) {
        g_autofree char *word = plain_word(row->cell[column]);
        if (*word && meaning_of(form, word) != OD_COLUMN_SKIPPED)
            score++;
    }
    return score;
}

static bool is_joined(const OdListForm *form, int field) {
    for (int i = 0; field >= 0 && i < OD_JOINED_PARTS; i++)
        if (g_strcmp0(form->joined.part[i], form->fields[field].key) == 0)
            return true;
    return false;
}

static bool overlap(const OdListForm *form, int a, int b) {
    if (a == b)
        return a != OD_COLUMN_SKIPPED;
    return (a == OD_COLUMN_JOINED && is_joined(form, b)) ||
           (b == OD_COLUMN_JOINED && is_joined(form, a));
}

static bool check_column(OdArena *arena, const OdListForm *form, const OdRow *row, const char *word,
                         const int *meaning, int at, GError **error) {
    const char *heading = od_keep(arena, od_excerpt(row->cell[at]));
    const char *doubt = form->doubt ? form->doubt(word) : NULL;
    if (doubt)
        return od_refuse(error, _("line %d, column %d: “%s” %s"), row->line, at + 1, heading,
                         doubt);
    for (int earlier = 0; earlier < at; earlier++)
        if (overlap(form, meaning[earlier], meaning[at]))
            return od_refuse(error,
                             _("line %d, column %d: “%s” means the same as “%s” in column %d; "
                               "rename one (to Will or Fate, say) or remove it"),
                             row->line, at + 1, heading,
                             od_keep(arena, od_excerpt(row->cell[earlier])), earlier + 1);
    return true;
}

const int *od_header_read(OdArena *arena, const OdListForm *form, const OdRow *row, GString *notes,
                          GError **error) {
    const char **words = od_arena_array(arena, const char *, row->cells);
    int *meaning = od_arena_array(arena, int, row->cells);

    for (int at = 0; at < row->cells; at++)
        words[at] = od_keep(arena, plain_word(row->cell[at]));
    if (form->settle_headings)
        form->settle_headings(words, row->cells);
    for (int at = 0; at < row->cells; at++) {
        meaning[at] = meaning_of(form, words[at]);
        if (!check_column(arena, form, row, words[at], meaning, at, error))
            return NULL;
        if (meaning[at] == OD_COLUMN_SKIPPED && *row->cell[at])
            od_note(notes, _("column %d, “%s”, is not used and was skipped"), at + 1,
                    od_keep(arena, od_excerpt(row->cell[at])));
    }
    return meaning;
}
