#include "ui/cells/things.h"

#include "formula/notation.h"
#include "frame/sheet/setup.h"
#include "report/text.h"

/* Translators: a new cell's name, as one word of letters. */
static const char *const stems[] = {[OD_THING_NUMBER] = NC_("cell name", "number"),
                                    [OD_THING_DIE] = NC_("cell name", "die"),
                                    [OD_THING_COIN] = NC_("cell name", "toss"),
                                    [OD_THING_SPINNER] = NC_("cell name", "spinner"),
                                    [OD_THING_BAG] = NC_("cell name", "bag"),
                                    [OD_THING_CARDS] = NC_("cell name", "cards"),
                                    [OD_THING_COUNTS] = NC_("cell name", "counts")};

static void put_formula(OdSetup *setup, int index, const char *formula) {
    od_setup_put(setup, od_setup_cell(setup, index).key, (OdValue){.text = formula});
}

bool od_add_named(OdSetup *setup, const char *stem, const char *formula, GError **error) {
    g_autofree char *name = od_setup_free_cell_name(setup, stem);
    return od_setup_add_cell(setup, name, formula, error);
}

/* Puts something random into the first built-in roll that is empty, or else into a new cell. */
static bool add_random(OdSetup *setup, const char *stem, const char *formula, GError **error) {
    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        if (cell.is_built_in && !od_cell_is_test(cell) && !*cell.formula) {
            put_formula(setup, i, formula);
            return true;
        }
    }
    return od_add_named(setup, stem, formula, error);
}

static bool mentions(OdArena *arena, const char *formula, const char *name) {
    int count = 0;
    const OdFormulaName *names = od_formula_names(arena, formula, &count);
    for (int i = 0; i < count; i++)
        if (!names[i].tab && od_same_name(names[i].name, name))
            return true;
    return false;
}

/* "a=6" or "a=red", about the first thing that is rolled; "" if nothing suggests itself. */
static const char *simplest_event(OdArena *arena, const OdSetup *setup) {
    const GArray *subjects = od_subjects(arena, setup);
    if (subjects->len == 0)
        return "";
    const OdSubject *first = &g_array_index(subjects, OdSubject, 0);
    const int cell = od_setup_find_cell(setup, first->formula);
    OdPlainDice dice;

    if (first->values->len > 0)
        return od_printf(arena, "%s=%s", first->formula, (const char *)first->values->pdata[0]);
    if (cell >= 0 && od_plain_dice_read(od_setup_cell(setup, cell).formula, &dice) &&
        dice.use < OD_PLAIN_AT_LEAST)
        return od_printf(arena, "%s=%d", first->formula, dice.sides + dice.plus);
    return "";
}

/* Takes the comparisons that name a cell out of each test that plain controls can show. */
static void stop_asking_about(OdSetup *setup, const char *name) {
    g_autoptr(OdArena) arena = od_arena_new();

    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        g_autoptr(GArray) clauses = g_array_new(FALSE, FALSE, sizeof(OdPlainClause));
        if (!od_cell_is_test(cell) || !mentions(arena, cell.formula, name) ||
            !od_plain_test_read(arena, cell.formula, clauses))
            continue;
        for (guint k = clauses->len; k-- > 0;) {
            OdPlainClause *clause = &g_array_index(clauses, OdPlainClause, k);
            if (!mentions(arena, clause->left, name) && !mentions(arena, clause->right, name))
                continue;
            if (k + 1 < clauses->len)
                clause[1].after_or |= clause->after_or;
            g_array_remove_index(clauses, k);
        }
        put_formula(setup, i,
                    clauses->len == 0 && g_str_equal(cell.name, "event")
                        ? simplest_event(arena, setup)
                        : od_plain_test_text(arena, clauses));
    }
}

void od_remove_cell(OdSetup *setup, int index) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdSetupCell cell = od_setup_cell(setup, index);
    const char *name = od_printf(arena, "%s", cell.name);
    OdPlainPick pick;
    const bool is_roll = cell.is_built_in || od_plain_pick_read(arena, cell.formula, &pick);

    if (cell.is_built_in)
        put_formula(setup, index, "");
    else
        od_setup_remove_cell(setup, index);
    if (is_roll)
        stop_asking_about(setup, name);
}

bool od_set_picks(OdSetup *setup, int list, int count, bool put_back, GError **error) {
    g_autoptr(OdArena) arena = od_arena_new();
    const GArray *picks = od_list_picks(arena, setup, list);
    const char *formula =
        od_plain_pick_text(arena, (OdPlainPick){od_setup_cell(setup, list).name, put_back});

    for (int i = (int)picks->len - 1; i >= 0; i--) {
        if (i >= count)
            od_remove_cell(setup, g_array_index(picks, int, i));
        else
            put_formula(setup, g_array_index(picks, int, i), formula);
    }
    for (int i = (int)picks->len; i < count; i++)
        if (!add_random(setup, C_("cell name", "pick"), formula, error))
            return false;
    return true;
}

static bool is_as_it_opened(const OdSetup *setup) {
    g_autoptr(OdSetup) first = od_setup_new_example(setup->sheet, &setup->sheet->examples[0]);
    g_autoptr(OdSetup) blank = od_setup_new(setup->sheet);
    return od_setup_equal(setup, first) || od_setup_equal(setup, blank);
}

/* Numbers are there to be used, and ask nothing. */
static bool is_first_question(const OdSetup *setup, int index) {
    g_autoptr(OdSetup) rest = od_setup_copy(setup);
    OdKey key;

    if (od_setup_cell(setup, index).is_built_in || od_setup_cell_input(setup, index, &key))
        return false;
    for (int i = od_setup_cell_count(rest) - 1; i >= 0; i--)
        if (i == index || od_setup_cell_input(rest, i, &key))
            od_setup_remove_cell(rest, i);
    return is_as_it_opened(rest);
}

/* Whether the formula names the cell, its results or its parts: a, a_mean or a.count. */
static bool uses(const OdSetup *setup, const char *formula, int index) {
    g_autoptr(OdArena) arena = od_arena_new();
    int count = 0;
    const OdFormulaName *names = od_formula_names(arena, formula, &count);

    for (const OdFormulaName *name = names; name < names + count; name++) {
        g_autofree char *stem = g_strndup(name->name, strcspn(name->name, "."));
        if (!name->tab && od_setup_cell_of_result(setup, stem) == index)
            return true;
        for (const OdFormula *result = setup->sheet->inputs.formula_results; result->name; result++)
            if (!name->tab && g_str_equal(name->name, result->name) &&
                uses(setup, result->text, index))
                return true;
    }
    return false;
}

bool od_lead_with_cell(OdSetup *setup, int index, bool is_yes_no) {
    if (!setup->sheet->inputs.cell_keys || !is_first_question(setup, index))
        return false;
    const char *formula = od_setup_cell(setup, index).formula;
    const int event = od_setup_find_cell(setup, "event");

    if (uses(setup, formula, event) || uses(setup, formula, od_setup_find_cell(setup, "given")))
        return false;
    for (int i = 0; od_setup_cell(setup, i).is_built_in; i++)
        if (!uses(setup, formula, i))
            od_remove_cell(setup, i);
    if (is_yes_no) {
        put_formula(setup, event, formula);
        od_setup_remove_cell(setup, index);
    }
    return true;
}

/* "a=red and b=red": every pick shows the first thing of its list. */
static void ask_about_picks(OdSetup *setup, int picks) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GArray) clauses = g_array_new(FALSE, FALSE, sizeof(OdPlainClause));
    const GArray *subjects = od_subjects(arena, setup);
    const char *wanted = g_array_index(subjects, OdSubject, 0).values->pdata[0];

    for (const OdSubject *subject = &g_array_index(subjects, OdSubject, 0);
         (int)clauses->len < picks; subject++) {
        const OdPlainClause clause = {.left = subject->formula, .right = wanted};
        if (g_str_equal(subject->values->pdata[0], wanted))
            g_array_append_val(clauses, clause);
    }
    put_formula(setup, od_setup_find_cell(setup, "event"), od_plain_test_text(arena, clauses));
}

static bool add_list(OdSetup *setup, const char *stem, const char *formula, int picks,
                     bool put_back, GError **error) {
    const bool replaces = setup->sheet->inputs.cell_keys && is_as_it_opened(setup);

    for (int i = 0; replaces && i < od_setup_cell_count(setup); i++)
        od_remove_cell(setup, i);
    if (!od_add_named(setup, stem, formula, error) ||
        !od_set_picks(setup, od_setup_cell_count(setup) - 1, picks, put_back, error))
        return false;
    if (replaces)
        ask_about_picks(setup, picks);
    return true;
}

bool od_add_thing(OdSetup *setup, OdThing thing, GError **error) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *stem = od_translate("cell name", stems[thing]);
    const char *red = od_thing_spelling(arena, setup, _("red"));
    const char *blue = od_thing_spelling(arena, setup, _("blue"));

    switch (thing) {
    case OD_THING_NUMBER:
        return od_add_named(setup, stem, "1", error);
    case OD_THING_DIE:
        return add_random(setup, stem, "d6", error);
    case OD_THING_COIN:
        return add_random(setup, stem, "coin", error);
    case OD_THING_SPINNER:
        return add_random(setup, stem, od_printf(arena, "spin({%s:1, %s:3})", red, blue), error);
    case OD_THING_BAG:
        return add_list(setup, stem, od_printf(arena, "{%s:2, %s:3}", red, blue), 2, false, error);
    case OD_THING_CARDS:
        return add_list(setup, stem, "deck", 2, false, error);
    case OD_THING_COUNTS:
        return add_list(setup, stem, "{0:5, 1:10, 2:5}", 1, true, error);
    }
    g_assert_not_reached();
}

static bool lists_thing(OdArena *arena, const char *formula, const char *thing) {
    OdPlainList list;
    return od_plain_list_read(arena, formula, &list) &&
           !g_str_equal(od_plain_respell(arena, formula, thing, ""), formula);
}

void od_respell_thing(OdSetup *setup, int list, const char *from, const char *to) {
    g_autoptr(OdArena) arena = od_arena_new();

    /* A number means the same outside the list. */
    if (od_plain_is_number(from))
        return;
    for (int i = 0; i < od_setup_cell_count(setup); i++)
        if (i != list && lists_thing(arena, od_setup_cell(setup, i).formula, from))
            return;
    for (int i = 0; i < od_setup_cell_count(setup); i++)
        if (i != list)
            put_formula(setup, i,
                        od_plain_respell(arena, od_setup_cell(setup, i).formula, from, to));
}
