/* The chances of exactly, and of at least, so many kills. */
#include "sheets/middle-earth/shoot/parts.h"

#include "report/spread.h"

enum { SLAIN, EXACTLY, AT_LEAST, COLUMNS };

/* Numbers of kills less likely than this are left off either end of the charts. */
#define NEGLIGIBLE 0.0005

static OdTable *kills_table(OdArena *arena, const OdShooting *shooting,
                            const OdCasualties *casualties) {
    const int models = shooting->target.count;
    const OdExact *chance = od_shooting_at_least(arena, shooting, casualties);
    OdTable *table = od_table_new(arena, "kills", _("How many are slain"));
    OdCell **at_least = od_arena_array(arena, OdCell *, models + 1);

    od_table_add_column(table, "slain", _("Models slain"));
    od_table_add_column(table, "exactly", _("Exactly"))->role = OD_ROLE_SLAIN;
    od_table_add_column(table, "at_least", _("At least"))->role = OD_ROLE_SLAIN;
    for (int slain = 0; slain <= models; slain++) {
        at_least[slain] = od_cell_tint(od_cell_chance(arena, chance[slain]), OD_ROLE_SLAIN,
                                       0.6 * mpq_get_d(chance[slain]));
        od_cell_label(at_least[slain], od_printf(arena, _("At least %d slain"), slain));
        od_cell_explain(at_least[slain],
                        _("the chance of enough wounds, after Fate, for so many models"));
    }
    for (int slain = 0; slain < models; slain++) {
        OdCell *exactly = od_cell_chance(arena, od_sub(arena, chance[slain], chance[slain + 1]));
        od_cell_label(exactly,
                      od_printf(arena, _("At least %d slain − at least %d"), slain, slain + 1));
        od_table_add_index(table, slain);
        od_table_add(table,
                     od_cell_derive(arena, exactly, "# − #", at_least[slain], at_least[slain + 1]));
        od_table_add(table, at_least[slain]);
    }
    od_table_add_index(table, models);
    od_table_add(table, at_least[models]);
    od_table_add(table, at_least[models]);
    return table;
}

/* Rows of the table, both ends included. There are at least two. */
typedef struct {
    int first, last;
} Range;

static bool is_negligible(const OdTable *kills, int row) {
    return od_table_cell(kills, row, EXACTLY)->number.value < NEGLIGIBLE;
}

static Range likely_rows(const OdTable *kills) {
    Range range = {.first = 0, .last = od_table_height(kills) - 1};
    while (range.last > 1 && is_negligible(kills, range.last))
        range.last--;
    while (range.first < range.last - 1 && is_negligible(kills, range.first))
        range.first++;
    return range;
}

static OdChart *chart_of(const OdTable *kills, Range range, const char *id, const char *title,
                         int column) {
    int rows[OD_MAX_MODELS_ALIKE + 1], count = 0;
    for (int row = range.first; row <= range.last; row++)
        rows[count++] = row;

    OdChart *chart = od_chart_new(OD_CHART_BARS, id, title,
                                  od_table_part(kills->arena, kills, rows, count, SLAIN, COLUMNS));
    od_chart_plot(chart, column, 1, _("Chance"));
    chart->hides_legend = true;
    return chart;
}

void od_shoot_add_kills(const OdShooting *shooting, const OdCasualties *casualties,
                        OdReport *report) {
    const OdTable *kills = kills_table(report->arena, shooting, casualties);
    const Range likely = likely_rows(kills);
    const Range some = {.first = MAX(likely.first, 1), .last = likely.last};
    OdChart *exactly = chart_of(kills, likely, kills->id, kills->title, EXACTLY);

    od_report_add_chart(report, OD_PLACE_SHEET, exactly);
    /* Of one target, "at least one" is "exactly one". */
    od_report_add_chart(
        report, shooting->target.count > 1 ? OD_PLACE_SHEET : OD_PLACE_NONE,
        chart_of(kills, some, "at_least", _("At least so many are slain"), AT_LEAST));
    od_report_add_table(report, OD_PLACE_NONE, kills);
    od_report_add_spreads(report, exactly, kills);
}
