#include "ui/cells/things.h"

#include "formula/notation.h"
#include "report/text.h"

static const char *const coin_sides[] = {"heads", "tails", NULL};
static const char *const suits[] = {"hearts", "diamonds", "clubs", "spades", NULL};
static const char *const ranks[] = {"ace", "2", "3",  "4",    "5",     "6",    "7",
                                    "8",   "9", "10", "jack", "queen", "king", NULL};

bool od_cell_is_test(OdSetupCell cell) {
    return cell.use == OD_USE_TEST;
}

bool od_cell_is_list(OdSetupCell cell) {
    if (cell.is_built_in)
        return false;
    if (od_same_name(cell.formula, "deck"))
        return true;
    g_autoptr(OdArena) arena = od_arena_new();
    OdPlainList list;
    return od_plain_list_read(arena, cell.formula, &list) && !list.is_spun;
}

const char *od_cell_title(OdSetupCell cell) {
    return cell.is_built_in ? _(cell.key.field->label) : cell.name;
}

const GArray *od_list_picks(OdArena *arena, const OdSetup *setup, int list) {
    GArray *picks = od_arena_list(arena, int);

    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        OdPlainPick pick;
        if (od_plain_pick_read(arena, od_setup_cell(setup, i).formula, &pick) &&
            od_setup_find_cell(setup, pick.list) == list)
            g_array_append_val(picks, i);
    }
    return picks;
}

const char *od_thing_spelling(OdArena *arena, const OdSetup *setup, const char *thing) {
    if (od_plain_is_number(thing) || (!od_formula_name_problem(arena, thing) &&
                                      od_setup_find_cell(setup, thing) < 0 && !strchr(thing, '.')))
        return od_printf(arena, "%s", thing);
    return od_printf(arena, "\"%s\"", od_keep(arena, g_strdelimit(g_strdup(thing), "\"", '\'')));
}

/* The result is valid until the next is added. */
static OdSubject *add_subject(OdArena *arena, GArray *subjects, const char *formula,
                              const char *label, const char *const *values) {
    const OdSubject subject = {
        .formula = formula, .label = label, .values = od_arena_pointers(arena)};

    for (; values && *values; values++)
        g_ptr_array_add(subject.values, (gpointer)*values);
    g_array_append_val(subjects, subject);
    return &g_array_index(subjects, OdSubject, subjects->len - 1);
}

/* The formula that says which values the cell can have: its own, or that of the list it picks
 * from. */
static const char *source_of(OdArena *arena, const OdSetup *setup, OdSetupCell cell) {
    OdPlainPick pick;
    if (!od_plain_pick_read(arena, cell.formula, &pick))
        return cell.formula;
    const int list = od_setup_find_cell(setup, pick.list);
    return list < 0 ? pick.list : od_setup_cell(setup, list).formula;
}

static void add_cell(OdArena *arena, GArray *subjects, const OdSetup *setup, OdSetupCell cell) {
    const char *source = source_of(arena, setup, cell), *name = od_printf(arena, "%s", cell.name);
    OdPlainList list;

    if (od_same_name(source, "deck")) {
        add_subject(arena, subjects, od_printf(arena, "suit(%s)", name),
                    od_printf(arena, _("suit of %s"), name), suits)
            ->is_word = true;
        add_subject(arena, subjects, od_printf(arena, "rank(%s)", name),
                    od_printf(arena, _("rank of %s"), name), ranks);
    } else if (od_same_name(source, "coin")) {
        add_subject(arena, subjects, name, name, coin_sides)->is_word = true;
    } else if (od_plain_list_read(arena, source, &list)) {
        OdSubject *subject = add_subject(arena, subjects, name, name, NULL);
        for (guint i = 0; i < list.items->len; i++) {
            const char *thing = g_array_index(list.items, OdPlainItem, i).thing;
            g_ptr_array_add(subject->values, (gpointer)thing);
            subject->is_word = subject->is_word || !od_plain_is_number(thing);
        }
    } else {
        add_subject(arena, subjects, name, name, NULL);
    }
}

static const OdSubject *subject_at(const GArray *subjects, guint index) {
    return &g_array_index(subjects, OdSubject, index);
}

static void add_sums(OdArena *arena, GArray *subjects, guint cells) {
    const char *sum = NULL;
    int terms = 0;

    for (guint i = 0; i < cells; i++) {
        const char *term = subject_at(subjects, i)->formula;
        if (subject_at(subjects, i)->is_word)
            continue;
        const char *before = sum;
        sum = before ? od_printf(arena, "%s+%s", before, term) : term;
        if (++terms > 1)
            add_subject(arena, subjects, sum, sum, NULL);
        if (terms == 2) {
            const char *difference = od_printf(arena, "%s-%s", before, term);
            add_subject(arena, subjects, difference, difference, NULL);
        }
    }
}

/* "How many of them are red", once for each word that several cells can show. */
static void add_count(OdArena *arena, GArray *subjects, guint cells, guint first,
                      const char *word) {
    g_autoptr(GString) showing = g_string_new(NULL);
    int count = 0;

    for (guint i = 0; i < cells; i++) {
        if (!g_ptr_array_find_with_equal_func(subject_at(subjects, i)->values, word, g_str_equal,
                                              NULL))
            continue;
        if (i < first)
            return;
        g_string_append_printf(showing, "%s%s", count++ ? ", " : "",
                               subject_at(subjects, i)->formula);
    }
    if (count < 2)
        return;
    OdSubject *subject =
        add_subject(arena, subjects, od_printf(arena, "count(pool(%s)=%s)", showing->str, word),
                    od_printf(arena, _("how many %s"), word), NULL);
    for (int i = 0; i <= count; i++)
        g_ptr_array_add(subject->values, (gpointer)od_printf(arena, "%d", i));
}

GArray *od_subjects(OdArena *arena, const OdSetup *setup) {
    GArray *subjects = od_arena_list(arena, OdSubject);

    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        if (*cell.formula && !od_cell_is_test(cell) && !od_cell_is_list(cell) &&
            !od_formula_plain_number(arena, cell.formula))
            add_cell(arena, subjects, setup, cell);
    }

    const guint cells = subjects->len;
    add_sums(arena, subjects, cells);
    for (guint i = 0; i < cells; i++) {
        const OdSubject subject = *subject_at(subjects, i);
        for (guint word = 0; subject.is_word && word < subject.values->len; word++)
            add_count(arena, subjects, cells, i, subject.values->pdata[word]);
    }
    return subjects;
}
