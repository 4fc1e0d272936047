/* Every value of a against every value of b: the event ticked, and what is ruled out greyed. */
#include "sheets/dice/parts.h"

#define EVENT_SHADE 0.7
#define OTHER_SHADE 0.12
/* Beside grey cells, those that are still possible must stand out from across a room. */
#define POSSIBLE_SHADE 0.5

typedef enum { YES, PARTLY, NO, RULED_OUT } Verdict;

/* What a data file calls each, and its mark in a cell. */
static const struct {
    const char *id, *mark;
} verdicts[] = {
    [YES] = {.id = "yes", .mark = "✓"},
    [PARTLY] = {.id = "partly", .mark = "(✓)"},
    [NO] = {.id = "no", .mark = "·"},
    [RULED_OUT] = {.id = "ruled_out", .mark = "×"},
};

typedef struct {
    OdArena *arena;
    const OdDiceSolved *solved;
    OdDiceBins bins[OD_BOTH_ROLLS];
    const OdCell **edge[OD_BOTH_ROLLS]; /* the chance of each bin */
    mpz_ptr all;                        /* the throws of both rolls */
    OdTable *chances, *verdicts;
    bool is_binned;
    bool has_total; /* a cell also says what a+b or a-b comes to */
    OdOperandKind total;
} Grid;

static void find_edge(Grid *grid, int roll, const OdTable *distribution) {
    OdArena *arena = grid->arena;
    const OdRollOdds *odds = grid->solved->roll[roll].odds;
    const OdDiceBins bins = od_dice_grid_bins(odds);
    const bool is_binned = bins.count < odds->ways.size;

    grid->bins[roll] = bins;
    grid->edge[roll] = od_arena_array(arena, const OdCell *, bins.count);
    grid->is_binned |= is_binned;
    for (int bin = 0; bin < bins.count; bin++)
        grid->edge[roll][bin] =
            is_binned ? od_cell_chance(arena, od_roll_within(arena, odds, od_dice_bin(&bins, bin)))
                      : od_table_cell(distribution, bin, OD_DICE_EXACTLY);
}

static Verdict verdict_of(const OdEventWays *ways) {
    if (mpz_sgn(ways->given) == 0)
        return RULED_OUT;
    if (mpz_sgn(ways->both) == 0)
        return NO;
    return mpz_cmp(ways->both, ways->all) == 0 ? YES : PARTLY;
}

/* The more of its throws belong to the event, the deeper its colour. */
static void colour(OdArena *scratch, OdCell *cell, const OdEventWays *ways, bool has_given) {
    if (verdict_of(ways) == RULED_OUT) {
        cell->ruled_out = true;
    } else if (verdict_of(ways) == NO) {
        od_cell_tint(cell, OD_ROLE_NOT_EVENT, has_given ? POSSIBLE_SHADE : OTHER_SHADE);
    } else {
        const double share = mpq_get_d(od_quotient(scratch, ways->both, ways->all));
        od_cell_tint(cell, OD_ROLE_EVENT, OTHER_SHADE + share * (EVENT_SHADE - OTHER_SHADE));
    }
}

static const char *total_mark(const Grid *grid, Verdict verdict, int a, int b) {
    const int total = od_operand_value((OdOperand){.kind = grid->total}, a, b);
    const char *number = od_printf(grid->arena, "%s%d", total < 0 ? "−" : "", ABS(total));
    if (verdict == RULED_OUT)
        return od_printf(grid->arena, "(%s)", number);
    return verdict == YES ? od_printf(grid->arena, "%s %s", number, verdicts[YES].mark) : number;
}

static void add_cell(const Grid *grid, int row, int column) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdArena *arena = grid->arena;
    const OdDiceRange a = od_dice_bin(&grid->bins[OD_ROLL_A], row);
    const OdDiceRange b = od_dice_bin(&grid->bins[OD_ROLL_B], column);
    const OdEventWays ways = od_event_ways(scratch, &grid->solved->question, a, b);
    const Verdict verdict = verdict_of(&ways);
    const OdCell *down = grid->edge[OD_ROLL_A][row], *across = grid->edge[OD_ROLL_B][column];
    OdCell *cell = od_cell_chance(arena, od_mul(arena, down->number.exact, across->number.exact));

    cell->over = grid->all;
    cell->is_case = true;
    cell->counts = verdict == YES || verdict == PARTLY;
    cell->text =
        grid->has_total ? total_mark(grid, verdict, a.least, b.least) : verdicts[verdict].mark;
    colour(scratch, cell, &ways, grid->solved->asked.given.stated);
    od_table_add(grid->chances, od_cell_derive(arena, cell, "# × #", down, across));
    od_table_add(grid->verdicts, od_cell_text(arena, verdicts[verdict].id))->shown =
        verdicts[verdict].mark;
}

static const char *caption_of(const Grid *grid) {
    OdArena *arena = grid->arena;
    const OdDiceAsked *asked = &grid->solved->asked;
    GString *text = g_string_new(NULL);

    if (grid->has_total)
        g_string_append_printf(text, "%s ",
                               od_printf(arena, _("Each cell has %s above its chance."),
                                         od_dice_quantity_name(grid->total)));
    g_string_append_printf(text, _("A tick means that %s."),
                           od_dice_condition_words(arena, &asked->event));
    if (asked->given.stated)
        g_string_append_printf(text, " %s",
                               od_printf(arena, _("Grey cells are ruled out: we know that %s."),
                                         od_dice_condition_words(arena, &asked->given)));
    if (grid->is_binned)
        g_string_append_printf(
            text, " %s",
            _("Values are gathered in ranges, and a tick in brackets holds for part of a cell."));
    return od_keep(arena, g_string_free(text, FALSE));
}

static void add_columns(const Grid *grid, OdTable *table) {
    const OdDiceBins *bins = &grid->bins[OD_ROLL_B];

    od_table_add_column(table, "a", "a ↓  b →");
    for (int bin = 0; bin < bins->count; bin++) {
        const OdDiceRange values = od_dice_bin(bins, bin);
        const bool is_single = values.least == values.most;
        const char *id = is_single ? od_printf(grid->arena, "%d", values.least)
                                   : od_printf(grid->arena, "%d..%d", values.least, values.most);
        OdColumn *column =
            od_table_add_column(table, id, od_dice_bin_heading(grid->arena, bins, bin)->text);
        column->role = OD_ROLE_H;
        column->numeric_id = is_single;
    }
}

static const OdChart *area_of(const Grid *grid, const OdTable *table) {
    OdArena *arena = grid->arena;
    OdChart *area = od_chart_new(OD_CHART_AREA, "area", _("Chance as area"), table);

    area->y_label = od_printf(arena, _("Value of %s"), "a");
    area->x_label = od_printf(arena, _("Value of %s"), "b");
    area->strong_label = od_dice_condition_words(arena, &grid->solved->asked.event);
    return area;
}

void od_dice_add_grid(const OdDiceSolved *solved, const OdTable *const edges[OD_BOTH_ROLLS],
                      OdReport *report) {
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "grid", _("Every pair of values"));
    Grid grid = {.arena = arena,
                 .solved = solved,
                 .all = od_arena_integer(arena),
                 .chances = table,
                 .verdicts = od_table_new(arena, "event", _("Where the event holds"))};

    mpz_mul(grid.all, solved->question.a->ways.total, solved->question.b->ways.total);
    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        find_edge(&grid, roll, edges[roll]);
    grid.has_total = !grid.is_binned && od_dice_total_kind(&solved->asked, &grid.total);

    add_columns(&grid, table);
    add_columns(&grid, grid.verdicts);
    for (int row = 0; row < grid.bins[OD_ROLL_A].count; row++) {
        OdCell *heading = od_dice_bin_heading(arena, &grid.bins[OD_ROLL_A], row);
        heading->role = OD_ROLE_V;
        od_table_add(grid.verdicts, od_table_add(table, heading));
        for (int column = 0; column < grid.bins[OD_ROLL_B].count; column++)
            add_cell(&grid, row, column);
    }
    table->caption = caption_of(&grid);
    table->as_area = area_of(&grid, table);
    od_report_add_table(report, OD_PLACE_SHEET, table);
    od_report_add_table(report, OD_PLACE_NONE, grid.verdicts);
    od_report_add_chart(report, OD_PLACE_NONE, table->as_area);
}
