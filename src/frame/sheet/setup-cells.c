#include "frame/sheet/setup-cells.h"

#include "frame/sheet/key.h"
#include "frame/sheet/setup.h"
#include "report/error.h"
#include "report/number-read.h"
#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

static int built_in_count(const OdSetup *setup) {
    const char *const *keys = setup->sheet->inputs.cell_keys;
    return keys ? (int)g_strv_length((char **)keys) : 0;
}

static OdKey user_key(int record, const char *name) {
    return (OdKey){&od_cell_group, record,
                   &od_cell_group.fields[od_fields_find(od_cell_group.fields, name)]};
}

int od_setup_cell_count(const OdSetup *setup) {
    return built_in_count(setup) + setup->cells;
}

OdSetupCell od_setup_cell(const OdSetup *setup, int index) {
    const int record = index - built_in_count(setup);
    if (record >= 0)
        return (OdSetupCell){.name = setup->cell[record].name,
                             .formula = setup->cell[record].formula,
                             .key = user_key(record, "formula")};
    const char *name = setup->sheet->inputs.cell_keys[index];
    const OdKey key = od_key_find(setup->sheet, "", false, name);
    return (OdSetupCell){.name = name,
                         .formula = od_setup_get(setup, key).text,
                         .use = key.field->syntax->use,
                         .key = key,
                         .is_built_in = true};
}

int od_setup_find_cell(const OdSetup *setup, const char *name) {
    const int built_in = built_in_count(setup);
    for (int i = 0; i < built_in; i++)
        if (od_same_name(setup->sheet->inputs.cell_keys[i], name))
            return i;
    for (int i = 0; i < setup->cells; i++)
        if (od_same_name(setup->cell[i].name, name))
            return built_in + i;
    return -1;
}

bool od_same_name(const char *a, const char *b) {
    for (; *a && *b; a = g_utf8_next_char(a), b = g_utf8_next_char(b))
        if (*a != *b || (*a & 0x80))
            if (g_unichar_tolower(g_utf8_get_char(a)) != g_unichar_tolower(g_utf8_get_char(b)))
                return false;
    return *a == *b;
}

/* What a random cell's name is followed by in the keys of its results. */
static const char *const endings[] = {"_mean", "_variance", "_deviation", NULL};

/* The cell NAME of a key such as NAME_mean, or -1. */
static int cell_of_moment(const OdSetup *setup, const char *key) {
    const char *last = strrchr(key, '_');
    g_autofree char *ending = last ? g_ascii_strdown(last, -1) : NULL;
    if (!ending || !g_strv_contains(endings, ending))
        return -1;
    g_autofree char *stem = g_strndup(key, last - key);
    return od_setup_find_cell(setup, stem);
}

int od_setup_cell_of_result(const OdSetup *setup, const char *key) {
    const int index = cell_of_moment(setup, key);
    return index >= 0 ? index : od_setup_find_cell(setup, key);
}

static bool sheet_has_name(const OdSheet *sheet, const char *name) {
    /* The tables that any report can have. */
    static const char *const tables[] = {"cells",         "cell_rolls", "class_tallies", "inputs",
                                         "results",       "sweep",      "last_roll",     "tallies",
                                         "value_tallies", NULL};
    g_autofree char *lower = g_ascii_strdown(name, -1);
    for (const OdFormula *result = sheet->inputs.formula_results; result && result->name; result++)
        if (g_str_equal(result->name, lower))
            return true;
    return g_strv_contains(tables, lower) || od_key_find(sheet, "", false, lower).group ||
           od_question_with_result(sheet, lower);
}

bool od_setup_check_cell_name(const OdSetup *setup, int index, const char *name, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const char *problem = od_formula_name_problem(scratch, name);
    if (problem)
        return od_refuse(error, "%s", problem);
    const int holder = od_setup_cell_of_result(setup, name);
    if (holder >= 0 && holder != index)
        return od_refuse(error, _("another cell has taken the name “%s”"), name);
    return !sheet_has_name(setup->sheet, name) ||
           od_refuse(error, _("the sheet has taken the name “%s”"), name);
}

char *od_setup_free_cell_name(const OdSetup *setup, const char *stem) {
    char *name = g_strdup(stem);
    for (int number = 2; number <= 2 * OD_MAX_CELLS; number++) {
        if (od_setup_check_cell_name(setup, -1, name, NULL))
            break;
        g_free(name);
        name = g_strdup_printf("%s%d", stem, number);
    }
    return name;
}

static bool read_name(OdArena *arena, const OdSetup *setup, int index, const char *text,
                      OdValue *name, GError **error) {
    return od_field_read(arena, user_key(0, "name").field, text, OD_MARK_UNKNOWN, name, error) &&
           od_setup_check_cell_name(setup, index, name->text, error);
}

bool od_setup_add_cell(OdSetup *setup, const char *name, const char *formula, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const int record = setup->cells;
    OdValue read[2];
    if (record == OD_MAX_CELLS)
        return od_refuse(error, _("a setup has at most %d cells"), OD_MAX_CELLS);
    if (!read_name(scratch, setup, -1, name, &read[0], error) ||
        !od_field_read(scratch, user_key(0, "formula").field, formula, OD_MARK_UNKNOWN, &read[1],
                       error))
        return false;
    od_setup_put(setup, user_key(record, "name"), read[0]);
    od_setup_put(setup, user_key(record, "formula"), read[1]);
    return true;
}

void od_setup_remove_cell(OdSetup *setup, int index) {
    od_setup_remove(setup, &od_cell_group, index - built_in_count(setup));
}

bool od_setup_rename_cell(OdSetup *setup, int index, const char *name, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdValue read;
    if (!read_name(scratch, setup, index, name, &read, error))
        return false;

    const char *old = od_setup_cell(setup, index).name;
    /* A name that was not rightly the cell's own goes on meaning what it did. */
    const bool was_its_own = od_setup_check_cell_name(setup, index, old, NULL);
    for (int i = 0; was_its_own && i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        od_setup_put(
            setup, cell.key,
            (OdValue){.text = od_formula_rename(scratch, cell.formula, NULL, old, read.text)});
    }
    od_setup_put(setup, user_key(index - built_in_count(setup), "name"), read);
    return true;
}

/* How a cell's number is written, which decides its step. */
typedef enum { WHOLE, DECIMAL, PERCENT, STYLES } Style;

/* clang-format off */
#define INPUT_FIELD(its_step)                                                       \
    {.key = "value", .label = N_("Value"), .help = N_("The number in the cell"),    \
     .kind = OD_FIELD_FACTOR, .initial = "0", .min = -OD_MAX_CELL_INPUT,            \
     .max = OD_MAX_CELL_INPUT, .step = (its_step)}
/* clang-format on */

static const OdField input_fields[STYLES + 1] = {
    [WHOLE] = INPUT_FIELD(NULL), [DECIMAL] = INPUT_FIELD("0.1"), [PERCENT] = INPUT_FIELD("0.05")};

static Style style_of(const char *formula) {
    if (strchr(formula, '%'))
        return PERCENT;
    return strpbrk(formula, "./") ? DECIMAL : WHOLE;
}

/* A control may outlive its cell, or its cell's number, by a moment. */
static const OdUserCell *input_cell(const OdSetup *setup, OdKey key) {
    const int record = od_setup_find_cell(setup, key.cell) - built_in_count(setup);
    return record >= 0 && setup->cell[record].number ? &setup->cell[record] : NULL;
}

static OdValue get_input(const OdSetup *setup, OdKey key) {
    static mp_limb_t one = 1;
    static const mpq_t zero = {{{._mp_d = &one}, {._mp_size = 1, ._mp_d = &one}}};
    const OdUserCell *cell = input_cell(setup, key);
    return (OdValue){.number = cell ? cell->number : zero};
}

static bool put_input(OdSetup *setup, OdKey key, OdValue value, GError **error) {
    const OdUserCell *cell = input_cell(setup, key);
    if (!cell)
        return od_refuse(error, _("the cell does not hold a plain number"));
    g_autoptr(OdArena) arena = od_arena_new();
    const char *text = od_keep(arena, od_exact_text(value.number, '.'));
    const char *percent =
        od_keep(arena, od_exact_text(od_mul(arena, value.number, od_whole(arena, 100)), '.'));
    if (style_of(cell->formula) == PERCENT && !strchr(percent, '/'))
        text = od_printf(arena, "%s%%", percent);
    od_setup_put(setup, user_key((int)(cell - setup->cell), "formula"), (OdValue){.text = text});
    return true;
}

static bool input_matters(const OdSetup *setup, OdKey key) {
    return input_cell(setup, key) != NULL;
}

static const OdGroup input_group = {
    .prefix = "",
    .fields = input_fields,
    .derivation =
        &(const OdDerivation){.get = get_input, .put = put_input, .matters = input_matters}};

bool od_setup_cell_input(const OdSetup *setup, int index, OdKey *key) {
    const int record = index - built_in_count(setup);
    if (record < 0 || !setup->cell[record].number || !*setup->cell[record].name)
        return false;
    *key = (OdKey){.group = &input_group,
                   .field = &input_fields[style_of(setup->cell[record].formula)],
                   .cell = g_intern_string(setup->cell[record].name)};
    return true;
}

bool od_setup_key_read(const OdSetup *setup, const char *text, OdKey *key, GError **error) {
    g_autofree char *name = od_trimmed(text);
    const int index = g_utf8_validate(name, -1, NULL) ? od_setup_find_cell(setup, name) : -1;
    if (index < built_in_count(setup) || od_key_read(setup->sheet, text, key, NULL))
        return od_key_read(setup->sheet, text, key, error);
    return od_setup_cell_input(setup, index, key) ||
           od_refuse(error, _("%s: only a cell that holds a plain number is an input"), name);
}
