/* Every value of one cell against those of another: the event ticked, and what is ruled out greyed.
 */
#include "sheets/dice/parts.h"

#include "report/number-text.h"
#include "report/text.h"

/* Of chances that are approximate. */
#define TOLERANCE 1e-9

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

/* Weights out of the total of the joint table. */
typedef struct {
    mpz_ptr all, given, both;
    int total; /* the place of the value that the total has there */
} Square;

enum { ROWS, COLUMNS };

typedef struct {
    OdArena *arena;
    const OdDiceSolved *solved;
    OdDiceAxes axes;
    OdRandomValue *value[OD_BOTH_ROLLS];
    const OdCell **edge[OD_BOTH_ROLLS]; /* the chance of each bin */
    Square *square;                     /* row by row */
    mpz_srcptr all;                     /* the weight of all squares */
    mpz_srcptr throws;
    OdTable *chances, *verdicts;
    bool is_binned;
    OdDiceTotal total; /* none unless each square can say what it comes to */
} Grid;

static void find_edge(Grid *grid, int axis) {
    OdArena *arena = grid->arena;
    const OdBins *bins = &grid->axes.bins[axis];
    OdRandomValue *value = grid->solved->cells->random[grid->axes.cell[axis]];

    grid->value[axis] = value;
    grid->edge[axis] = od_arena_array(arena, const OdCell *, bins->count);
    grid->is_binned |= od_bins_are_wide(bins);
    for (int bin = 0; bin < bins->count; bin++) {
        const OdPlaces places = od_bin_places(bins, bin);
        grid->edge[axis][bin] =
            od_bins_are_wide(bins)
                ? od_cell_new(arena, OD_UNIT_CHANCE,
                              od_odds_chance(arena, value->odds, places.first, places.last))
                : od_table_cell(od_random_value_table(arena, value), bin, OD_EXACTLY_COLUMN);
    }
}

static Square *square_at(const Grid *grid, int row, int column) {
    return &grid->square[row * grid->axes.bins[COLUMNS].count + column];
}

/* The cell along an axis, or which of its ranges it lies in. */
static const OdQuantity *along(const Grid *grid, int axis) {
    const OdBins *bins = &grid->axes.bins[axis];
    const OdQuantity *cell = grid->solved->cells->quantity[grid->axes.cell[axis]];
    if (!bins->width)
        return cell;
    const long top = (long)mpq_get_d(bins->odds->value[bins->first[bins->count - 1]].number);
    return od_formulas_ranges(grid->solved->formulas, cell, bins->start, bins->width,
                              MAX(top - bins->start, 0) / bins->width);
}

/* The bin for each value of that quantity. */
static const int *bins_of(const Grid *grid, int axis, const OdQuantity *quantity) {
    OdArena *arena = grid->arena;
    const OdBins *bins = &grid->axes.bins[axis];
    int *bin = od_arena_array(arena, int, quantity->odds->size);

    for (int place = 0; place < quantity->odds->size; place++) {
        bin[place] = place;
        if (!bins->width)
            continue;
        OdExact least = od_add(
            arena, od_whole(arena, bins->start),
            od_mul(arena, quantity->odds->value[place].number, od_whole(arena, bins->width)));
        bin[place] = od_bin_of(bins, od_odds_place(bins->odds, least));
    }
    return bin;
}

/* False if it is too much work. */
static bool weigh_squares(Grid *grid) {
    const OdDiceSolved *solved = grid->solved;
    const OdQuantity *asked[5] = {along(grid, ROWS), along(grid, COLUMNS), solved->event};
    int count = 3;
    const int event = 2, given = solved->given ? count++ : -1;
    const int total = grid->total.quantity ? count++ : -1;

    if (solved->given)
        asked[given] = solved->given;
    if (grid->total.quantity)
        asked[total] = grid->total.quantity;
    const OdJoint *joint = asked[ROWS]->mistake || asked[COLUMNS]->mistake
                               ? NULL
                               : od_formulas_joint(solved->formulas, asked, count);
    if (!joint)
        return false;

    const int *row_of = bins_of(grid, ROWS, asked[ROWS]);
    const int *column_of = bins_of(grid, COLUMNS, asked[COLUMNS]);
    grid->all = joint->total;
    for (int i = 0; i < joint->rows; i++) {
        const int *place = &joint->index[(size_t)i * count];
        Square *square = square_at(grid, row_of[place[ROWS]], column_of[place[COLUMNS]]);
        if (total >= 0 && mpz_sgn(square->all) > 0 && square->total != place[total])
            grid->total = (OdDiceTotal){0};
        square->total = total >= 0 ? place[total] : 0;
        mpz_add(square->all, square->all, &joint->weight[i]);
        if (given >= 0 && !od_dice_is_yes(solved->given, place[given]))
            continue;
        mpz_add(square->given, square->given, &joint->weight[i]);
        if (od_dice_is_yes(solved->event, place[event]))
            mpz_add(square->both, square->both, &joint->weight[i]);
    }
    return true;
}

static Verdict verdict_of(const Square *square) {
    if (mpz_sgn(square->given) == 0)
        return RULED_OUT;
    if (mpz_sgn(square->both) == 0)
        return NO;
    return mpz_cmp(square->both, square->all) == 0 ? YES : PARTLY;
}

static OdNumber product(OdArena *arena, const Grid *grid, int row, int column) {
    return od_number_mul(arena, grid->edge[ROWS][row]->number, grid->edge[COLUMNS][column]->number);
}

/* The grid is the picture of two independent values that decide the event between them. */
static bool tells_the_story(const Grid *grid) {
    g_autoptr(OdArena) scratch = od_arena_new();
    for (int row = 0; row < grid->axes.bins[ROWS].count; row++) {
        for (int column = 0; column < grid->axes.bins[COLUMNS].count; column++) {
            const Square *square = square_at(grid, row, column);
            const OdNumber apart = product(scratch, grid, row, column);
            OdExact together = od_quotient(scratch, square->all, grid->all);
            if (apart.exact ? !mpq_equal(apart.exact, together)
                            : !G_APPROX_VALUE(apart.value, mpq_get_d(together), TOLERANCE))
                return false;
            if (verdict_of(square) == PARTLY && !grid->is_binned)
                return false;
        }
    }
    return true;
}

/* The more of its throws belong to the event, the deeper its colour. */
static void colour(OdCell *cell, const Square *square, bool has_given) {
    g_autoptr(OdArena) scratch = od_arena_new();
    cell->is_case = true;
    if (verdict_of(square) == RULED_OUT) {
        cell->ruled_out = true;
    } else if (verdict_of(square) == NO) {
        od_cell_tint(cell, OD_ROLE_NOT_EVENT, has_given ? POSSIBLE_SHADE : OTHER_SHADE);
    } else {
        const double share = mpq_get_d(od_quotient(scratch, square->both, square->all));
        od_cell_tint(cell, OD_ROLE_EVENT, OTHER_SHADE + share * (EVENT_SHADE - OTHER_SHADE));
        cell->counts = true;
    }
}

static const char *total_mark(const Grid *grid, const Square *square) {
    OdArena *arena = grid->arena;
    const char *number = od_formula_printed(
        arena, od_value_heading(arena, grid->total.value->odds, square->total)->text);
    if (verdict_of(square) == RULED_OUT)
        return od_printf(arena, "(%s)", number);
    return verdict_of(square) == YES ? od_printf(arena, "%s %s", number, verdicts[YES].mark)
                                     : number;
}

static void add_cell(const Grid *grid, int row, int column) {
    OdArena *arena = grid->arena;
    const Square *square = square_at(grid, row, column);
    const Verdict verdict = verdict_of(square);
    OdCell *cell = od_cell_new(arena, OD_UNIT_CHANCE, product(arena, grid, row, column));

    cell->over = grid->throws;
    cell->text = grid->total.quantity ? total_mark(grid, square) : verdicts[verdict].mark;
    colour(cell, square, grid->solved->given != NULL);
    od_table_add(grid->chances, od_cell_derive(arena, cell, "# × #", grid->edge[ROWS][row],
                                               grid->edge[COLUMNS][column]));
    od_table_add(grid->verdicts, od_cell_text(arena, verdicts[verdict].id))->shown =
        verdicts[verdict].mark;
}

static const char *caption_of(const Grid *grid) {
    OdArena *arena = grid->arena;
    const OdDiceSolved *solved = grid->solved;
    GString *text = g_string_new(NULL);

    if (grid->total.quantity)
        g_string_append_printf(
            text, "%s ",
            od_printf(arena, _("Each cell has %s above its chance."), grid->total.value->name));
    g_string_append_printf(text, _("A tick means that %s."), solved->event_words);
    if (solved->given)
        g_string_append_printf(
            text, " %s",
            od_printf(arena, _("Grey cells are ruled out: we know that %s."), solved->given_words));
    if (grid->is_binned)
        g_string_append_printf(
            text, " %s",
            _("Values are gathered in ranges, and a tick in brackets holds for part of a cell."));
    return od_keep(arena, g_string_free(text, FALSE));
}

/* The same in every language. */
static const char *value_id(OdArena *arena, const OdOdds *odds, int place) {
    return odds->value[place].word ? odds->value[place].word
                                   : od_keep(arena, od_exact_text(odds->value[place].number, '.'));
}

static void add_columns(const Grid *grid, OdTable *table) {
    OdArena *arena = grid->arena;
    const OdBins *bins = &grid->axes.bins[COLUMNS];

    od_table_add_column(
        table, grid->value[ROWS]->id,
        od_printf(arena, "%s ↓  %s →", grid->value[ROWS]->name, grid->value[COLUMNS]->name));
    for (int bin = 0; bin < bins->count; bin++) {
        const OdPlaces places = od_bin_places(bins, bin);
        const bool is_single = places.first == places.last;
        const char *id = value_id(arena, bins->odds, places.first);
        if (!is_single)
            id = od_printf(arena, "%s..%s", id, value_id(arena, bins->odds, places.last));
        OdColumn *column = od_table_add_column(table, id, od_bin_heading(arena, bins, bin)->text);
        column->role = OD_ROLE_H;
        column->numeric_id = is_single && !bins->odds->value[0].word;
    }
}

static const OdChart *area_of(const Grid *grid) {
    OdArena *arena = grid->arena;
    OdChart *area = od_chart_new(OD_CHART_AREA, "area", _("Chance as area"), grid->chances);

    area->y_label = od_printf(arena, _("Value of %s"), grid->value[ROWS]->name);
    area->x_label = od_printf(arena, _("Value of %s"), grid->value[COLUMNS]->name);
    area->strong_label = grid->solved->event_words;
    return area;
}

/* False if there is no grid to draw. */
static bool prepare(Grid *grid) {
    OdArena *arena = grid->arena;
    const OdDiceSolved *solved = grid->solved;
    if (!od_dice_axes(solved, &grid->axes))
        return false;
    const int squares = grid->axes.bins[ROWS].count * grid->axes.bins[COLUMNS].count;
    const OdQuantity *cells[] = {solved->cells->quantity[grid->axes.cell[ROWS]],
                                 solved->cells->quantity[grid->axes.cell[COLUMNS]]};

    find_edge(grid, ROWS);
    find_edge(grid, COLUMNS);
    if (grid->is_binned)
        grid->total = (OdDiceTotal){0};
    grid->throws = od_dice_throws(solved, cells, G_N_ELEMENTS(cells));
    grid->square = od_arena_array(arena, Square, squares);
    for (int i = 0; i < squares; i++)
        grid->square[i] = (Square){.all = od_arena_integer(arena),
                                   .given = od_arena_integer(arena),
                                   .both = od_arena_integer(arena)};
    return weigh_squares(grid) && tells_the_story(grid);
}

/* Chances along the edges say nothing where they are all the same. */
static bool is_even(const Grid *grid, int axis) {
    for (int bin = 1; bin < grid->axes.bins[axis].count; bin++)
        if (grid->edge[axis][bin]->number.value != grid->edge[axis][0]->number.value)
            return false;
    return true;
}

void od_dice_add_grid(const OdDiceSolved *solved, OdDiceTotal total, OdReport *report) {
    OdArena *arena = report->arena;
    Grid grid = {.arena = arena, .solved = solved, .total = total};
    if (!prepare(&grid))
        return;

    grid.chances = od_table_new(arena, "grid", _("Every pair of values"));
    grid.verdicts = od_table_new(arena, "event", _("Where the event holds"));
    add_columns(&grid, grid.chances);
    add_columns(&grid, grid.verdicts);
    for (int row = 0; row < grid.axes.bins[ROWS].count; row++) {
        OdCell *heading = od_bin_heading(arena, &grid.axes.bins[ROWS], row);
        heading->role = OD_ROLE_V;
        od_table_add(grid.verdicts, od_table_add(grid.chances, heading));
        for (int column = 0; column < grid.axes.bins[COLUMNS].count; column++)
            add_cell(&grid, row, column);
    }
    grid.chances->caption = caption_of(&grid);
    if (!is_even(&grid, ROWS) || !is_even(&grid, COLUMNS)) {
        grid.chances->row_chances = grid.edge[ROWS];
        grid.chances->column_chances = grid.edge[COLUMNS];
    }
    grid.chances->as_area = area_of(&grid);
    od_report_add_table(report, OD_PLACE_SHEET, grid.chances);
    od_report_add_table(report, OD_PLACE_NONE, grid.verdicts);
    od_report_add_chart(report, OD_PLACE_NONE, grid.chances->as_area);
}
