/* One feature down and the other across, with totals. */
#include "sheets/dice/cases.h"

#include "report/text.h"

enum { DOWN, ACROSS };

/* A row or a column past the last is that of the totals. */
static OdPath path_at(const OdCases *cases, int row, int column) {
    OdPath path = od_any_path();
    path.of[DOWN] = row < cases->feature[DOWN].count ? row : OD_ANY;
    path.of[ACROSS] = column < cases->feature[ACROSS].count ? column : OD_ANY;
    return path;
}

static OdCell *chance_of(const OdCases *cases, OdPath path) {
    return od_cases_chance_cell(cases, od_cases_chance(cases, path), od_cases_denominator(cases),
                                od_cases_words(cases, path));
}

/* The row's chance, times that of the column within the row. */
static OdCell *inner_cell(const OdCases *cases, OdPath path) {
    OdPath row = path;
    row.of[ACROSS] = OD_ANY;
    OdExact whole = od_cases_chance(cases, row);
    OdCell *chance = chance_of(cases, path);

    if (od_sign(whole) > 0) {
        OdExact within = od_div(cases->arena, od_cases_chance(cases, path), whole);
        od_cell_derive(cases->arena, chance, "# × #", od_cases_chance_cell(cases, whole, NULL, ""),
                       od_cases_chance_cell(cases, within, NULL, ""));
    }
    return od_cases_mark(cases, path, od_cases_figure(cases, chance, od_cases_words(cases, path)));
}

/* The last row adds up the rows above it, and the others their own cells. */
static OdCell *total_cell(const OdCases *cases, const OdTable *table, int row, int column) {
    const OdPath path = path_at(cases, row, column);
    const bool adds_down = path.of[DOWN] == OD_ANY;
    OdCell *total = od_cases_figure(cases, chance_of(cases, path), od_cases_words(cases, path));

    total->formula = NULL;
    total->precedents = NULL;
    for (int i = 0; i < (adds_down ? row : column); i++)
        od_cell_depend(cases->arena, total,
                       od_table_cell(table, adds_down ? i : row, 1 + (adds_down ? column : i)));
    total->ruled_out = od_cases_rule_out(cases, path);
    return total;
}

const OdChart *od_two_way_new(const OdCases *cases) {
    OdArena *arena = cases->arena;
    const OdFeature *down = &cases->feature[DOWN], *across = &cases->feature[ACROSS];
    const OdOutcome **outcomes =
        od_arena_array(arena, const OdOutcome *, down->count + across->count);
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
                                    ? inner_cell(cases, path_at(cases, row, column))
                                    : total_cell(cases, table, row, column));
    }
    table->rule_above = down->count;

    OdChart *chart = od_cases_chart(cases, OD_CHART_TWO_WAY, table);
    chart->diagram.outcomes = outcomes;
    return chart;
}
