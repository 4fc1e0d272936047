#include "formula/set.h"

#include "formula/read/ambiguity.h"
#include "report/text.h"

static GHashTable *table_of_texts(OdArena *arena) {
    return od_arena_map(arena, g_str_hash, g_str_equal);
}

static void read_formula(OdFormulas *set, OdSolved *formula, OdFormula written) {
    formula->quantity.name = written.name ? od_keep(set->arena, g_strdup(written.name)) : NULL;
    formula->quantity.text = formula->source = od_keep(set->arena, g_strdup(written.text));
    formula->use = written.use;
    formula->root =
        od_parse_unambiguous(set->arena, formula->source, written.use, &formula->mistake);
}

static void solve_formula(OdFormulas *set, OdSolved *formula, const OdSolved *user);

static void solve_named_cells(OdFormulas *set, const OdSolved *formula, const OdNode *node) {
    if (!node)
        return;
    OdSolved *cell = node->kind == OD_SYNTAX_NAME ? od_named_cell(set, node) : NULL;
    if (cell)
        solve_formula(set, cell, formula);
    for (int i = 0; i < node->count; i++)
        solve_named_cells(set, formula, node->part[i]);
}

static void solve_formula(OdFormulas *set, OdSolved *formula, const OdSolved *user) {
    if (formula->progress != OD_CELL_WAITING)
        return;
    formula->progress = OD_CELL_BEGUN;
    formula->begun_for = user;
    solve_named_cells(set, formula, formula->root);

    const OdDrawn *before = set->drawn;
    od_effort_restart(&set->effort);
    if (!formula->mistake.message)
        od_give_meaning(set, formula);
    od_measure_quantity(set, formula);
    /* What is only asked about, or is wrong, takes nothing from a bag. */
    if (formula->quantity.mistake || !formula->quantity.name)
        set->drawn = before;
    formula->progress = OD_CELL_DONE;
}

OdFormulas *od_formulas_solve(OdArena *arena, const OdFormula *cells, int count,
                              const OdOutside *outside, OdJob *job) {
    OdFormulas *set = od_arena_array(arena, OdFormulas, 1);
    *set = (OdFormulas){.arena = arena,
                        .outside = outside ? *outside : (OdOutside){0},
                        .cells = od_arena_array(arena, OdSolved, count),
                        .count = count,
                        .by_name = table_of_texts(arena),
                        .listed = table_of_texts(arena),
                        .effort = {.job = job},
                        .builder = {.arena = arena, .evaluator = &set->evaluator}};
    od_evaluator_init(&set->evaluator, arena, &set->effort, NULL);

    for (int i = 0; i < count; i++) {
        const char *name = od_folded(arena, cells[i].name);
        read_formula(set, &set->cells[i], cells[i]);
        if (g_hash_table_contains(set->by_name, name))
            od_blame(&set->cells[i], (OdTextSpan){0},
                     od_printf(arena, _("Another cell is already called “%s”."), cells[i].name));
        else
            g_hash_table_insert(set->by_name, (char *)name, &set->cells[i]);
    }
    for (int i = 0; i < count; i++)
        if (set->cells[i].root)
            od_find_listed_words(set, set->cells[i].root);
    for (int i = 0; i < count; i++)
        solve_formula(set, &set->cells[i], NULL);
    return od_job_cancelled(job) ? NULL : set;
}

void od_formulas_set_job(OdFormulas *formulas, OdJob *job) {
    formulas->effort.job = job;
}

const OdQuantity *od_formulas_cell(const OdFormulas *formulas, int index) {
    return &formulas->cells[index].quantity;
}

const OdQuantity *od_formulas_find(const OdFormulas *formulas, const char *name) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdSolved *cell = g_hash_table_lookup(formulas->by_name, od_folded(arena, name));
    return cell ? &cell->quantity : NULL;
}

const OdQuantity *od_formulas_ask(OdFormulas *formulas, const char *text, OdFormulaUse use) {
    OdSolved *formula = od_arena_array(formulas->arena, OdSolved, 1);
    read_formula(formulas, formula, (OdFormula){.text = text, .use = use});
    if (formula->root)
        od_find_listed_words(formulas, formula->root);
    solve_formula(formulas, formula, NULL);
    return &formula->quantity;
}

const OdQuantity *od_formulas_ranges(OdFormulas *formulas, const OdQuantity *number, long start,
                                     long width, long last) {
    OdBuilder *builder = &formulas->builder;
    OdSolved *ranges = od_arena_array(formulas->arena, OdSolved, 1);
    ranges->quantity.text = number->text;
    ranges->source = od_solved(number)->source;
    ranges->root = od_solved(number)->root;

    /* Less what is left over, the offset divides without a fraction. */
    od_effort_restart(&formulas->effort);
    OdTerm *size = od_term_whole(builder, width);
    OdTerm *offset = od_term_of(builder, OD_OP_SUBTRACT, od_solved(number)->single,
                                od_term_whole(builder, start));
    OdTerm *even =
        od_term_of(builder, OD_OP_SUBTRACT, offset, od_term_of(builder, OD_OP_MOD, offset, size));
    OdTerm *range = od_term_of(builder, OD_OP_DIVIDE, even, size);
    range = od_term_of(builder, OD_OP_MAX, range, od_term_whole(builder, 0));
    ranges->term = ranges->single =
        od_term_of(builder, OD_OP_MIN, range, od_term_whole(builder, last));
    od_measure_quantity(formulas, ranges);
    return &ranges->quantity;
}

const OdJoint *od_formulas_joint(OdFormulas *formulas, const OdQuantity *const *quantities,
                                 int count) {
    OdArena *arena = formulas->arena;
    OdTerm **terms = od_arena_array(arena, OdTerm *, count);
    for (int i = 0; i < count; i++)
        terms[i] = od_solved(quantities[i])->single;
    od_effort_restart(&formulas->effort);
    const OdWays *ways = od_measure_ways(formulas, terms, count);
    if (!ways)
        return NULL;

    OdJoint *joint = od_arena_array(arena, OdJoint, 1);
    int *index = od_arena_array(arena, int, (size_t)ways->rows *count);
    *joint = (OdJoint){.rows = ways->rows,
                       .columns = count,
                       .index = index,
                       .weight = ways->weight,
                       .total = ways->total};
    for (int i = 0; i < count; i++) {
        joint->approximate |= terms[i]->approximate;
        for (int row = 0; row < ways->rows; row++)
            index[(size_t)row * count + i] =
                od_nearest_row(od_solved(quantities[i])->ways, od_ways_row(ways, row)[i]);
    }
    return joint;
}

bool od_formulas_chance(OdFormulas *formulas, const OdQuantity *event, const OdQuantity *given,
                        OdEventChances *chances) {
    OdDatum mistake;
    od_effort_restart(&formulas->effort);
    return od_measure_chances(formulas, od_solved(event)->single,
                              given ? od_solved(given)->single : NULL, chances, &mistake) &&
           !mistake;
}
