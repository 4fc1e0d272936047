#include "files/import/header.h"

#include "report/error.h"
#include "report/text.h"

#include <string.h>

enum { LONGEST_HEADING = 64 };

static const OdMeaning unread = {.key = OD_KEY_UNREAD, .field = -1};
static const OdMeaning idle = {.key = OD_KEY_UNREAD, .field = -1, .is_idle = true};

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    OdArena *arena;
    const OdListForm *form;
    const OdRow *row;
    const char **word; /* each heading's plain word */
    bool *nested;      /* that word is the last part of a heading such as "stats.speed" */
    OdMeaning *meaning;
    GString *notes, *mistakes;
} Header;

/* Lower-case letters and digits, without a unit in brackets. Signs beyond ASCII stay, since
 * "∆ Damage" is no damage. The caller frees the word. */
static char *plain_word(const char *heading) {
    g_autofree char *valid = g_utf8_make_valid(heading, -1);
    GString *word = g_string_new(NULL);
    for (const char *at = valid; *at && !strchr("([", *at) && word->len < LONGEST_HEADING;
         at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (g_ascii_isalnum(*at) || ((*at & 0x80) && letter != U'’' && !g_unichar_isspace(letter)))
            g_string_append_unichar(word, g_unichar_tolower(letter));
    }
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
    for (const OdChoice *list = form->word_lists; list && list->id; list++)
        if (g_str_equal(key, list->id))
            return (OdMeaning){.key = list->id, .field = -1};
    return form->idle && g_strv_contains(form->idle, key) ? idle : unread;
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

/* The first choice that is about this heading, or NULL. */
static const OdColumnChoice *choice_for(const OdImportChoices *choices, const char *heading) {
    for (int i = 0; i < choices->columns; i++)
        if (choices->column[i].heading && is_called(heading, choices->column[i].heading))
            return &choices->column[i];
    return NULL;
}

int od_header_score(const OdHeadings *headings, const OdRow *row) {
    int score = 0;
    for (int column = 0; column < row->cells; column++) {
        g_autofree char *word = plain_word(telling_part(headings->form, row->cell[column]));
        score += *meaning_of(headings->form, word).key ||
                 choice_for(headings->choices, row->cell[column]);
    }
    return score > 1 ? score : 0;
}

bool od_is_price(const char *name) {
    g_autofree char *word = plain_word(name);
    return g_strv_contains(WORDS("points", "pts", "cost", "price", "pointscost", "basepoints"),
                           word);
}

static bool starts_with_any(const char *word, const char *const *starts) {
    for (; starts && *starts; starts++)
        if (g_str_has_prefix(word, *starts))
            return true;
    return false;
}

static OdHeadingRole find_role(const OdListForm *form, const char *name) {
    g_autofree char *word = plain_word(name);
    const OdMeaning meaning = meaning_of(form, word);
    if (meaning.joined)
        return OD_HEADING_JOINED;
    if (od_reading_takes_factor(form, meaning.key) &&
        !od_field_is_among(&form->fields[meaning.field], form->lenient))
        return OD_HEADING_STAT;
    if (form->asides && g_strv_contains(form->asides, word))
        return OD_HEADING_ASIDE;
    if (starts_with_any(word, WORDS("stat", "characteristic", "attribute", "bonus", "values")) ||
        g_str_equal(word, "profile"))
        return OD_HEADING_WRAPPER;
    return OD_HEADING_UNKNOWN;
}

OdHeadings od_headings_new(OdArena *arena, const OdListForm *form, const OdImportChoices *choices) {
    GHashTable *role_of = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return (OdHeadings){.form = form,
                        .choices = choices,
                        .role_of =
                            od_arena_keep(arena, role_of, (GDestroyNotify)g_hash_table_unref)};
}

OdHeadingRole od_heading_role(OdHeadings *headings, const char *name) {
    gpointer role;
    if (!g_hash_table_lookup_extended(headings->role_of, name, NULL, &role)) {
        role = GINT_TO_POINTER(find_role(headings->form, name));
        g_hash_table_insert(headings->role_of, g_strdup(name), role);
    }
    return GPOINTER_TO_INT(role);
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

/* The heading up to its last dot, in the arena. */
static const char *parent_of(const Header *header, int at) {
    const char *heading = header->row->cell[at];
    return od_keep(header->arena, g_strndup(heading, strrchr(heading, '.') - heading));
}

static bool is_under_aside(const Header *header, int at) {
    g_auto(GStrv) parts = g_strsplit(parent_of(header, at), ".", -1);
    for (char **part = parts; *part; part++)
        if (find_role(header->form, *part) == OD_HEADING_ASIDE)
            return true;
    return false;
}

/* "proc.damage" is no standing damage, and nor is any number that comes with a chance or a time. */
static void set_asides_apart(const Header *header) {
    g_autoptr(GHashTable) passing = g_hash_table_new(g_str_hash, g_str_equal);
    for (int at = 0; at < header->row->cells; at++)
        if (header->nested[at] &&
            g_strv_contains(WORDS("chance", "procchance", "ppm", "duration", "cooldown"),
                            header->word[at]))
            g_hash_table_add(passing, (gpointer)parent_of(header, at));
    for (int at = 0; at < header->row->cells; at++)
        if (header->nested[at] &&
            (is_under_aside(header, at) || g_hash_table_contains(passing, parent_of(header, at))))
            header->meaning[at] = (OdMeaning){.key = OD_KEY_UNREAD, .field = -1, .is_aside = true};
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
    set_asides_apart(&header);
    for (int i = 0; i < choices->columns; i++)
        apply_choice(&header, &choices->column[i], choices->shared);
    for (int at = 0; at < row->cells; at++) {
        if (gives_way(&header, at))
            header.meaning[at] = unread;
        remark_on(&header, at);
    }
    return header.meaning;
}
