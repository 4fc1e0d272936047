#include "frame/sheet/setup-cells.h"

#include "frame/sheet/key.h"
#include "report/error.h"
#include "report/number-read.h"
#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

static int built_in_count(const OdSetup *setup) {
    const char *const *keys = setup->sheet->inputs.cell_keys;
    return keys ? (int)g_strv_length((char **)keys) : 0;
}

OdKey od_cell_key(int record, const char *name) {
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
                             .key = od_cell_key(record, "formula")};
    const char *name = setup->sheet->inputs.cell_keys[index];
    const OdKey key = od_key_find(setup->sheet, "", false, name);
    return (OdSetupCell){
        .name = name,
        .formula = od_field_load(key.field, (const char *)setup->inputs + key.group->offset).text,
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
    setup->cell[cell - setup->cell] = (OdUserCell){.name = cell->name,
                                                   .formula = od_printf(setup->arena, "%s", text),
                                                   .number = od_copy(setup->arena, value.number)};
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
