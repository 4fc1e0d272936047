#include "frame/lesson/worksheet-step.h"

#include "frame/lesson/lesson.h"
#include "report/cell-text.h"
#include "report/text.h"

/* A smaller one is shown as a bound. */
#define LEAST_CHANCE 0.001

enum { MOST_BLANKS = 4, LEAST_CELLS_PER_BLANK = 3, MOST_WORKED_PATHS = 8 };

static const char *main_card(const OdReport *report) {
    const char *chart = NULL;
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (block->place != OD_PLACE_SHEET)
            continue;
        if ((block->table && od_table_fits_screen(block->table)) ||
            (block->chart && od_chart_is_diagram(block->chart)))
            return block->id;
        if (block->chart && !chart)
            chart = block->id;
    }
    return chart;
}

static bool has_chances(const OdTable *table) {
    for (int i = 0; i < od_table_size(table); i++)
        if (od_cell_is_chance(od_table_at(table, i)))
            return true;
    return false;
}

/* Beside chances, other numbers are often just the inputs again. */
static bool is_worth_asking(const OdCell *cell, bool only_chances) {
    if (!od_cell_is_number(cell) || cell->heading)
        return false;
    if (!only_chances)
        return cell->number.value != 0;
    return od_cell_is_chance(cell) && cell->number.value >= LEAST_CHANCE &&
           cell->number.value <= 1 - LEAST_CHANCE;
}

/* A few cells spread over the table, so that the others show how it goes on; and any that has the
 * answer's value. */
static const char *blanks_of(OdArena *arena, const OdTable *table, const OdCell *answer) {
    const int width = od_table_width(table);
    const bool only_chances = has_chances(table);
    int worthy = 0;
    for (int i = 0; i < od_table_size(table); i++)
        worthy += is_worth_asking(od_table_at(table, i), only_chances);

    const int wanted = CLAMP(worthy / LEAST_CELLS_PER_BLANK, 1, MOST_BLANKS);
    GString *ranges = g_string_new(NULL);
    for (int i = 0, seen = 0, taken = 0; i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        const bool is_answer = cell->unit == answer->unit && !cell->heading &&
                               cell->number.value == answer->number.value;
        bool is_due = false;
        if (is_worth_asking(cell, only_chances))
            is_due = seen++ == (2 * taken + 1) * worthy / (2 * wanted);
        taken += is_due;
        if (is_due || is_answer)
            g_string_append_printf(ranges, "%s[%d,%d] ", table->id, i / width, i % width);
    }
    const char *text = od_keep(arena, g_strchomp(g_string_free(ranges, FALSE)));
    return *text ? text : NULL;
}

/* A diagram is drawn blank, and a sample space without its totals. */
static const char *blanks_in(OdArena *arena, const OdBlock *card, const OdCell *answer) {
    const OdTable *table = od_block_table(card);
    const OdCell *even = od_common_chance(table);

    if ((card->chart && od_chart_is_diagram(card->chart)) || (even && od_cell_has_total(even)))
        return od_printf(arena, "%s[*,1-%d]", table->id, od_table_width(table) - 1);
    if (card->chart || !od_table_fits_screen(table) || (even && even->is_case))
        return NULL;
    return blanks_of(arena, table, answer);
}

/* The label may hold a user's name for a model, whose braces start no placeholder. */
static const char *question_for(OdArena *arena, const OdResult *figure) {
    g_autoptr(GString) label = g_string_new(figure->label);
    g_string_replace(label, "{", "{{", 0);
    return od_printf(arena,
                     od_cell_is_chance(figure->cell) ? _("Work out this probability: %s.")
                                                     : _("Work out this value: %s."),
                     label->str);
}

OdStep od_worksheet_step(OdArena *arena, const OdStep *step, const OdReport *report) {
    OdStep asking = *step;
    if (report->headline.figures == 0)
        return asking;

    const OdResult *figure = &report->headline.figure[0];
    asking.question = question_for(arena, figure);
    asking.answer = figure->key;
    if (!asking.card)
        asking.card = main_card(report);

    const OdBlock *card = od_step_card(&asking, report);
    /* Pupils write fractions on the branches, and not the percentages that a window starts with. */
    if (card && card->chart && od_chart_is_diagram(card->chart) &&
        asking.notation == OD_NOTATION_PERCENT)
        asking.notation = OD_NOTATION_FRACTION;
    if (card)
        asking.blank = blanks_in(arena, card, figure->cell);
    return asking;
}

typedef struct {
    const char *formula;
    OdExact chance;
    int paths;
} PathSum;

/* Of the paths that count, or of all that are not ruled out. `worked` comes to rest on their
 * branches. */
static PathSum add_up_paths(OdArena *arena, const OdTable *tree, bool only_event, OdCell *worked) {
    PathSum sum = {.formula = "", .chance = od_whole(arena, 0)};
    for (int row = 0; row < od_table_height(tree); row++) {
        const OdCell *end = od_table_cell(tree, row, od_table_width(tree) - 1);
        if (!end->number.exact || end->ruled_out || (only_event && !end->counts))
            continue;
        sum.formula =
            od_printf(arena, "%s%s%s", sum.formula, sum.paths++ ? " + " : "", end->formula);
        sum.chance = od_add(arena, sum.chance, end->number.exact);
        worked->over = only_event ? end->over : NULL;
        for (const OdPrecedent *branch = end->precedents; branch; branch = branch->next)
            od_cell_depend(arena, worked, branch->cell);
    }
    return sum;
}

const char *od_worksheet_tree_working(OdArena *arena, const OdStep *step, const OdReport *report) {
    const OdBlock *card = od_step_card(step, report);
    const OdCell *answer = od_step_answer(step, report);
    if (!card || !card->chart || card->chart->kind != OD_CHART_TREE ||
        card->chart->diagram.out_of > 0 || !answer || !answer->number.exact)
        return NULL;

    OdCell *worked = od_cell_chance(arena, answer->number.exact);
    PathSum sum = add_up_paths(arena, card->chart->table, true, worked);
    if (sum.paths > 0 && !mpq_equal(sum.chance, answer->number.exact)) {
        const PathSum given = add_up_paths(arena, card->chart->table, false, worked);
        sum = (PathSum){.formula = od_printf(arena, "(%s) ÷ (%s)", sum.formula, given.formula),
                        .chance = od_div(arena, sum.chance, given.chance),
                        .paths = sum.paths + given.paths};
    }
    if (sum.paths == 0 || sum.paths > MOST_WORKED_PATHS ||
        !mpq_equal(sum.chance, answer->number.exact))
        return NULL;
    worked->formula = sum.formula;
    return od_keep(arena, od_cell_working(worked, NULL));
}
