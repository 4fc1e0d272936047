#include "files/import/header.h"

#include "report/error.h"
#include "report/text.h"

#include <string.h>

enum { LONGEST_HEADING = 64 };

static const OdMeaning unread = {.key = OD_KEY_UNREAD, .field = -1};

typedef struct {
    OdArena *arena;
    const OdListForm *form;
    const OdRow *row;
    const char **word; /* each heading's plain word */
    bool *nested;      /* that word is the last part of a heading such as "stats.speed" */
    OdMeaning *meaning;
    GString *notes, *mistakes;
} Header;

/* Lower-case letters and digits, without a unit in brackets. The caller frees the word. */
static char *plain_word(const char *heading) {
    GString *word = g_string_new(NULL);
    for (; *heading && !strchr("([", *heading) && word->len < LONGEST_HEADING; heading++)
        if (g_ascii_isalnum(*heading) || (*heading & 0x80))
            g_string_append_c(word, g_ascii_tolower(*heading));
    return g_string_free(word, FALSE);
}

/* Whether the word is the key, leaving underscores aside. */
static bool spells(const char *word, const char *key) {
    for (;; word++, key++) {
        word += *word == '_';
        key += *key == '_';
        if (*word != *key || !*word)
            return *word == *key;
    }
}

static OdMeaning meaning_of(const OdListForm *form, const char *word) {
    const char *key = od_alias_find(form->aliases, word);
    for (int i = 0; form->fields[i].key; i++)
        if (spells(key, form->fields[i].key))
            return (OdMeaning){.key = form->fields[i].key, .field = i};
    for (const OdJoinedColumn *joined = form->joined; joined && joined->key; joined++)
        if (spells(key, joined->key))
            return (OdMeaning){.key = joined->key, .field = -1, .joined = joined};
    if (form->phrases && g_str_equal(key, OD_KEY_WORDS))
        return (OdMeaning){.key = OD_KEY_WORDS, .field = -1};
    return unread;
}

/* What follows the last dot of an unknown heading; or else all of it. */
static const char *telling_part(const OdListForm *form, const char *heading) {
    const char *dot = strrchr(heading, '.');
    if (!dot || !g_ascii_isalpha(dot[1]))
        return heading;
    g_autofree char *whole = plain_word(heading);
    return *meaning_of(form, whole).key ? heading : dot + 1;
}

static bool is_called(const char *heading, const char *name) {
    const char *dot = strrchr(heading, '.');
    g_autofree char *whole = plain_word(heading);
    g_autofree char *last = plain_word(dot ? dot + 1 : heading);
    g_autofree char *wanted = plain_word(name);
    return g_ascii_strcasecmp(heading, name) == 0 ||
           (*wanted && (g_str_equal(whole, wanted) || g_str_equal(last, wanted)));
}

typedef struct {
    const OdListForm *form;
    const OdImportChoices *choices;
} Known;

static int score_row(const OdRow *row, const void *context) {
    const OdListForm *form = ((const Known *)context)->form;
    const OdImportChoices *choices = ((const Known *)context)->choices;
    int score = 0;
    for (int column = 0; column < row->cells; column++) {
        g_autofree char *word = plain_word(telling_part(form, row->cell[column]));
        bool known = *meaning_of(form, word).key;
        for (int i = 0; !known && i < choices->columns; i++)
            known = choices->column[i].heading &&
                    is_called(row->cell[column], choices->column[i].heading);
        score += known;
    }
    return score > 1 ? score : 0;
}

OdRows od_header_find(OdArena *arena, const OdListForm *form, const OdImportChoices *choices,
                      const char *text) {
    return od_rows_read(arena, text, form->most_rows, score_row,
                        &(Known){.form = form, .choices = choices});
}

bool od_meaning_gives(const OdListForm *form, const OdMeaning *meaning, int field) {
    for (int i = 0; meaning->joined && i < meaning->joined->parts; i++)
        if (g_strcmp0(meaning->joined->part[i], form->fields[field].key) == 0)
            return true;
    return meaning->field == field;
}

static const char *quoted(const Header *header, const char *text) {
    return od_keep(header->arena, od_excerpt(text));
}

static void refuse_key(const Header *header, const char *key) {
    g_autoptr(GString) ids = g_string_new(NULL);
    for (const OdChoice *known = od_reading_keys(header->arena, header->form); known->id; known++)
        g_string_append_printf(ids, "%s%s", ids->len ? ", " : "", known->id);
    od_note(header->mistakes, _("a column cannot be read as “%s”; the keys are %s"),
            quoted(header, key), ids->str);
}

static OdMeaning chosen_meaning(const Header *header, const OdColumnChoice *choice) {
    OdMeaning meaning = meaning_of(header->form, od_keep(header->arena, plain_word(choice->key)));
    g_autoptr(GError) cause = NULL;
    OdTypedNumber factor;

    meaning.choice = choice;
    if (*choice->key && !*meaning.key) {
        refuse_key(header, choice->key);
        return meaning;
    }
    if (!choice->factor || !*choice->factor)
        return meaning;
    if (!od_reading_takes_factor(header->form, meaning.key))
        od_note(header->mistakes, _("“%s” is not a number, so it takes no factor"), meaning.key);
    else if (!od_number_read(header->arena, choice->factor, OD_MARK_UNKNOWN, &factor, &cause))
        od_note(header->mistakes, _("the factor for %s: %s"), meaning.key, cause->message);
    else
        meaning.factor =
            od_div(header->arena, factor.value, od_whole(header->arena, factor.percent ? 100 : 1));
    return meaning;
}

/* A heading that is written just as it was chosen goes before those that are only like it. */
static void apply_choice(const Header *header, const OdColumnChoice *choice, bool may_miss) {
    const OdMeaning meaning = chosen_meaning(header, choice);
    const OdRow *row = header->row;
    if (!choice->heading) {
        if (choice->column >= 0 && choice->column < row->cells)
            header->meaning[choice->column] = meaning;
        return;
    }

    bool exact = false, found = false;
    for (int at = 0; at < row->cells; at++)
        exact = exact || g_ascii_strcasecmp(row->cell[at], choice->heading) == 0;
    for (int at = 0; at < row->cells; at++) {
        if (exact ? g_ascii_strcasecmp(row->cell[at], choice->heading) != 0
                  : !is_called(row->cell[at], choice->heading))
            continue;
        if (header->meaning[at].choice)
            od_note(header->mistakes, _("column %d, “%s”, is given a key twice"), at + 1,
                    quoted(header, row->cell[at]));
        header->meaning[at] = meaning;
        found = true;
    }
    if (!found)
        od_note(may_miss ? header->notes : header->mistakes,
                _("line %d: the header has no column “%s”"), row->line,
                quoted(header, choice->heading));
}

/* Beside "name", a column "mount.name" is about something else. */
static bool gives_way(const Header *header, int at) {
    const OdMeaning *meaning = header->meaning;
    if (!header->nested[at] || meaning[at].choice || meaning[at].field < 0)
        return false;
    for (int other = 0; other < header->row->cells; other++)
        if (!header->nested[other] && !meaning[other].choice &&
            meaning[other].field == meaning[at].field)
            return true;
    return false;
}

static void remark_on(const Header *header, int at) {
    const OdMeaning *meaning = &header->meaning[at];
    const char *heading = quoted(header, header->row->cell[at]);
    const char *doubt = header->form->doubt ? header->form->doubt(header->word[at]) : NULL;

    if (meaning->choice)
        return;
    if (doubt)
        od_note(header->mistakes, _("line %d, column %d: “%s” %s"), header->row->line, at + 1,
                heading, doubt);
    else if (!*meaning->key && *heading && !header->form->review)
        od_note(header->notes, _("column %d, “%s”, is not used and was skipped"), at + 1, heading);

    for (int earlier = 0; meaning->field >= 0 && earlier < at; earlier++) {
        if (header->meaning[earlier].field == meaning->field && !header->meaning[earlier].choice) {
            od_note(header->notes, _("columns %d and %d are both read as %s"), earlier + 1, at + 1,
                    _(header->form->fields[meaning->field].label));
            break;
        }
    }
}

const OdMeaning *od_header_read(OdArena *arena, const OdListForm *form,
                                const OdImportChoices *choices, const OdRow *row, GString *notes,
                                GString *mistakes) {
    const Header header = {.arena = arena,
                           .form = form,
                           .row = row,
                           .word = od_arena_array(arena, const char *, row->cells),
                           .nested = od_arena_array(arena, bool, row->cells),
                           .meaning = od_arena_array(arena, OdMeaning, row->cells),
                           .notes = notes,
                           .mistakes = mistakes};

    for (int at = 0; at < row->cells; at++) {
        const char *part = telling_part(form, row->cell[at]);
        header.word[at] = od_keep(arena, plain_word(part));
        header.nested[at] = part != row->cell[at];
    }
    if (form->settle_headings)
        form->settle_headings(header.word, row->cells);
    for (int at = 0; at < row->cells; at++)
        header.meaning[at] = meaning_of(form, header.word[at]);
    for (int i = 0; i < choices->columns; i++)
        apply_choice(&header, &choices->column[i], choices->shared);
    for (int at = 0; at < row->cells; at++) {
        if (gives_way(&header, at))
            header.meaning[at] = unread;
        remark_on(&header, at);
    }
    return header.meaning;
}
