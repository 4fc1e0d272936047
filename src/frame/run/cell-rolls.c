#include "frame/run/cell-rolls.h"

#include "formula/throw.h"
#include "report/text.h"

enum { THROWS_BETWEEN_CHECKS = 1024 };

typedef struct {
    const OdSolvedCell *cell; /* the report's */
    const OdQuantity *quantity;
    int *tally; /* of each value */
} Rolled;

static OdCell *mean_of(OdArena *arena, const Rolled *rolled, int rolls) {
    const OdOdds *odds = rolled->quantity->odds;
    const OdCell *count = od_cell_count(arena, rolls);
    OdExact total = od_whole(arena, 0);

    for (int place = 0; place < odds->size; place++)
        if (rolled->tally[place])
            total = od_add(
                arena, total,
                od_mul(arena, odds->value[place].number, od_whole(arena, rolled->tally[place])));
    OdCell *mean = od_cell_new(arena, rolled->cell->value->unit,
                               od_exactly(od_div(arena, total, count->number.exact)));
    return od_cell_derive(arena, mean, "# / #", od_cell_amount(arena, total), count);
}

static void add_table(const Rolled *rolled, int count, int rolls, OdReport *report) {
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "cell_rolls", _("My cells, rolled"));
    table->caption = _("The mean of a number, and the share of yes for a test.");
    od_table_add_column(table, "name", _("Name"));
    od_table_add_column(table, "rolled", _("Rolled"));
    od_table_add_column(table, "exact", _("Exact"))->role = OD_ROLE_TIE;
    for (int i = 0; i < count; i++) {
        od_table_add(table, od_cell_heading(arena, rolled[i].cell->name));
        od_table_add(table, mean_of(arena, &rolled[i], rolls));
        od_table_add(table, od_cell_copy(arena, rolled[i].cell->value));
    }
    od_report_add_table(report, OD_PLACE_ROLL, table);
}

void od_cells_add_rolls(const OdCells *cells, OdRolls rolls, OdReport *report, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    Rolled rolled[OD_MAX_CELLS];
    const OdQuantity *quantities[OD_MAX_CELLS];
    int count = 0;

    for (int i = cells->count - cells->setup->cells; i < report->cell_count; i++) {
        const OdQuantity *quantity = cells->quantity[i];
        if (!quantity || !quantity->random || !report->cells[i].value)
            continue;
        quantities[count] = quantity;
        rolled[count++] = (Rolled){.cell = &report->cells[i],
                                   .quantity = quantity,
                                   .tally = od_arena_array(scratch, int, quantity->odds->size)};
    }
    if (count == 0)
        return;

    OdThrow *throw = od_throw_new(scratch, cells->formulas, quantities, count);
    g_autoptr(GRand) dice = g_rand_new_with_seed(rolls.seed);
    for (int done = 0; done < rolls.count; done++) {
        if (done % THROWS_BETWEEN_CHECKS == 0 && !od_job_advance(job, done, rolls.count))
            return;
        od_throw_unseen(throw, dice);
        for (int i = 0; i < count; i++)
            rolled[i].tally[od_throw_place(throw, i)]++;
    }
    add_table(rolled, count, rolls.count, report);
}
