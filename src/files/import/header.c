#include "files/import/header.h"

#include "report/error.h"
#include "sheets/dps/sheet.h"
#include "sheets/fight/sheet.h"

#include <string.h>

#define LONGEST_HEADING 64

typedef struct {
    const char *heading, *key;
} Alias;

/* "m", "w" and "f" are settled by their neighbours first. */
static const Alias roster_aliases[] = {
    {"model", "name"},
    {"f", "fight"},
    {"fv", "fight"},
    {"fightvalue", "fight"},
    {"s", "strength"},
    {"str", "strength"},
    {"d", "defence"},
    {"def", "defence"},
    {"defense", "defence"},
    {"a", "attacks"},
    {"attack", "attacks"},
    {"w", "wounds"},
    {"elvenmade", "elven"},
    {"heroicstrike", "strike"},
    {"mightwillfate", "mwf"},
    {"mv", "move"},
    {0},
};

static const Alias item_aliases[] = {{"item", "name"},
                                     {"itemname", "name"},
                                     {"attackpower", "ap"},
                                     {"dmg", "damage"},
                                     {"critchance", "crit"},
                                     {"hitchance", "hit"},
                                     {0}};

const OdField *od_list_fields(OdListKind kind) {
    return kind == OD_LIST_ROSTER ? od_fighter_fields
                                  : od_sheet_records(&od_dps_sheet, "item")->fields;
}

/* Lower-case letters and digits, without a unit in brackets. The caller frees the word. */
static char *plain_word(const char *heading) {
    GString *word = g_string_new(NULL);
    for (; *heading && !strchr("([", *heading) && word->len < LONGEST_HEADING; heading++)
        if (g_ascii_isalnum(*heading) || (*heading & 0x80))
            g_string_append_c(word, g_ascii_tolower(*heading));
    return g_string_free(word, FALSE);
}

int od_list_field_index(OdListKind kind, const char *key) {
    const OdField *fields = od_list_fields(kind);
    for (int i = 0; fields[i].key; i++) {
        g_autofree char *word = plain_word(fields[i].key);
        if (strcmp(word, key) == 0)
            return i;
    }
    return kind == OD_LIST_ROSTER && strcmp(key, "mwf") == 0 ? OD_COLUMN_MIGHT_WILL_FATE
                                                             : OD_COLUMN_SKIPPED;
}

static const char *unalias(OdListKind kind, const char *word) {
    for (const Alias *alias = kind == OD_LIST_ROSTER ? roster_aliases : item_aliases;
         alias->heading; alias++)
        if (strcmp(alias->heading, word) == 0)
            return alias->key;
    return word;
}

int od_header_score(OdListKind kind, const OdRow *row) {
    int score = 0;
    for (int column = 0; column < row->cells; column++) {
        g_autofree char *word = plain_word(row->cell[column]);
        score += *word && od_list_field_index(kind, unalias(kind, word)) != OD_COLUMN_SKIPPED;
    }
    return score;
}

/* The header's words, with "" before the first and after the last. */
typedef struct {
    const char **word;
    int count;
} Words;

static bool is(const Words *words, int at, const char *key) {
    return at >= 0 && at < words->count &&
           strcmp(unalias(OD_LIST_ROSTER, words->word[at]), key) == 0;
}

static bool elsewhere(const Words *words, int at, const char *key) {
    for (int other = 0; other < words->count; other++)
        if (other != at && is(words, other, key))
            return true;
    return false;
}

static bool is_letter(const Words *words, int at, const char *letter) {
    return at < words->count && strcmp(words->word[at], letter) == 0;
}

static bool could_be_fate(const Words *words, int at) {
    return is(words, at, "fate") || (is_letter(words, at, "f") && elsewhere(words, at, "fight"));
}

static bool could_be_will(const Words *words, int at) {
    return is(words, at, "will") || (is_letter(words, at, "w") && could_be_fate(words, at + 1));
}

/* Profiles run Move, Fight, Strength ... Wounds ... Might, Will, Fate. Left to right, so that each
 * letter can go by the one before it. */
static void settle_letters(const Words *words) {
    for (int at = 0; at < words->count; at++) {
        if (is_letter(words, at, "m")) {
            const bool before_profile = is(words, at + 1, "fight") &&
                                        (is(words, at + 2, "strength") ||
                                         is(words, at + 2, "shoot") || is(words, at + 2, "sv"));
            if (before_profile || elsewhere(words, at, "might") || elsewhere(words, at, "mwf"))
                words->word[at] = "move";
            else if (could_be_will(words, at + 1) || could_be_fate(words, at + 1) ||
                     elsewhere(words, at, "move"))
                words->word[at] = "might";
        } else if (is_letter(words, at, "w") && is(words, at - 1, "might") &&
                   could_be_will(words, at) && elsewhere(words, at, "wounds")) {
            words->word[at] = "will";
        } else if (could_be_fate(words, at) &&
                   (is(words, at - 1, "will") || is(words, at - 1, "might"))) {
            words->word[at] = "fate";
        }
    }
}

static bool overlap(int a, int b) {
    if (a == OD_COLUMN_MIGHT_WILL_FATE && b >= 0)
        return b == od_list_field_index(OD_LIST_ROSTER, "might") ||
               b == od_list_field_index(OD_LIST_ROSTER, "fate");
    return a == b && a != OD_COLUMN_SKIPPED;
}

static bool check_column(OdArena *arena, OdListKind kind, const OdRow *row, const Words *words,
                         const int *meaning, int at, GError **error) {
    const char *heading = od_keep(arena, od_excerpt(row->cell[at]));
    if (kind == OD_LIST_ROSTER && is_letter(words, at, "m"))
        return od_refuse(error,
                         _("line %d, column %d: “%s” could be Move or Might; write the word out"),
                         row->line, at + 1, heading);
    for (int earlier = 0; earlier < at; earlier++)
        if (overlap(meaning[earlier], meaning[at]) || overlap(meaning[at], meaning[earlier]))
            return od_refuse(error,
                             _("line %d, column %d: “%s” means the same as “%s” in column %d; "
                               "rename one (to Will or Fate, say) or remove it"),
                             row->line, at + 1, heading,
                             od_keep(arena, od_excerpt(row->cell[earlier])), earlier + 1);
    return true;
}

const int *od_header_read(OdArena *arena, OdListKind kind, const OdRow *row, GString *notes,
                          GError **error) {
    const Words words = {od_arena_array(arena, const char *, row->cells), row->cells};
    int *meaning = od_arena_array(arena, int, row->cells);

    for (int at = 0; at < row->cells; at++)
        words.word[at] = od_keep(arena, plain_word(row->cell[at]));
    if (kind == OD_LIST_ROSTER)
        settle_letters(&words);
    for (int at = 0; at < row->cells; at++) {
        meaning[at] = od_list_field_index(kind, unalias(kind, words.word[at]));
        if (!check_column(arena, kind, row, &words, meaning, at, error))
            return NULL;
        if (meaning[at] == OD_COLUMN_SKIPPED && *row->cell[at])
            od_note(notes, _("column %d, “%s”, is not used and was skipped"), at + 1,
                    od_keep(arena, od_excerpt(row->cell[at])));
    }
    return meaning;
}
