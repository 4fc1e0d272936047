/* One feature down and the other across, with totals. */
#include "sheets/dice/sample-space.h"

#include "report/text.h"

enum { DOWN, ACROSS };

/* A row or a column past the last is that of the totals. */
static OdPath path_at(const OdSampleSpace *space, int row, int column) {
    OdPath path = od_any_path();
    path.of[DOWN] = row < space->feature[DOWN].count ? row : OD_ANY;
    path.of[ACROSS] = column < space->feature[ACROSS].count ? column : OD_ANY;
    return path;
}

static OdCell *chance_of(const OdSampleSpace *space, OdPath path) {
    return od_space_chance_cell(space, od_space_chance(space, path), od_space_denominator(space),
                                od_space_words(space, path));
}

/* The row's chance, times that of the column within the row. */
static OdCell *inner_cell(const OdSampleSpace *space, OdPath path) {
    OdPath row = path;
    row.of[ACROSS] = OD_ANY;
    OdExact whole = od_space_chance(space, row);
    OdCell *chance = chance_of(space, path);

    if (od_sign(whole) > 0) {
        OdExact within = od_div(space->arena, od_space_chance(space, path), whole);
        od_cell_derive(space->arena, chance, "# × #", od_space_chance_cell(space, whole, NULL, ""),
                       od_space_chance_cell(space, within, NULL, ""));
    }
    return od_space_mark(space, path, od_space_figure(space, chance, od_space_words(space, path)));
}

/* The last row adds up the rows above it, and the others their own cells. */
static OdCell *total_cell(const OdSampleSpace *space, const OdTable *table, int row, int column) {
    const OdPath path = path_at(space, row, column);
    const bool adds_down = path.of[DOWN] == OD_ANY;
    OdCell *total = od_space_figure(space, chance_of(space, path), od_space_words(space, path));

    total->formula = NULL;
    total->precedents = NULL;
    for (int i = 0; i < (adds_down ? row : column); i++)
        od_cell_depend(space->arena, total,
                       od_table_cell(table, adds_down ? i : row, 1 + (adds_down ? column : i)));
    total->ruled_out = od_space_rules_out(space, path);
    return total;
}

const OdChart *od_two_way_new(const OdSampleSpace *space) {
    OdArena *arena = space->arena;
    const OdFeature *down = &space->feature[DOWN], *across = &space->feature[ACROSS];
    const OdFace **outcomes = od_arena_array(arena, const OdFace *, down->count + across->count);
    OdTable *table = od_table_new(arena, "two_way", _("Two-way table"));

    od_table_add_column(table, "outcome", od_printf(arena, "%s ↓  %s →", down->name, across->name));
    for (int column = 0; column < across->count; column++) {
        outcomes[down->count + column] = &across->outcomes[column];
        od_table_add_column(table, od_printf(arena, "column_%d", column + 1),
                            across->outcomes[column].name);
    }
    od_table_add_column(table, "total", _("Total"));

    for (int row = 0; row <= down->count; row++) {
        const bool is_inner = row < down->count;
        if (is_inner)
            outcomes[row] = &down->outcomes[row];
        od_table_add(table, od_cell_heading(arena, is_inner ? outcomes[row]->name : _("Total")));
        for (int column = 0; column <= across->count; column++)
            od_table_add(table, is_inner && column < across->count
                                    ? inner_cell(space, path_at(space, row, column))
                                    : total_cell(space, table, row, column));
    }
    table->rule_above = down->count;

    OdChart *chart = od_space_chart(space, OD_CHART_TWO_WAY, table);
    chart->diagram.outcomes = outcomes;
    return chart;
}
