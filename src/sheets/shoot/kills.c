/* The chances of exactly, and of at least, so many kills. */
#include "sheets/shoot/parts.h"

enum { SLAIN, EXACTLY, AT_LEAST, COLUMNS };

/* Numbers of kills less likely than this are left off either end of the page's chart and table. */
#define NEGLIGIBLE 0.0005
#define MOST_ROWS_IN_VIEW 8

static OdTable *kills_table(OdArena *arena, const OdShooting *shooting, const OdToll *toll) {
    const int models = shooting->target.count;
    const OdExact *chance = od_shooting_at_least(arena, shooting, toll);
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

static void add_chart(const OdTable *kills, Range range, OdReport *report) {
    int rows[OD_MAX_MODELS_ALIKE + 1], count = 0;
    for (int row = range.first; row <= range.last; row++)
        rows[count++] = row;

    OdChart *chart = od_chart_new(OD_CHART_BARS, kills->id, kills->title,
                                  od_table_part(report->arena, kills, rows, count, SLAIN, COLUMNS));
    od_chart_plot(chart, EXACTLY, 1, _("Chance"));
    od_report_add_chart(report, OD_PLACE_SHEET, chart);
}

static void add_at_least(const OdTable *kills, Range range, OdReport *report) {
    static const char *const source[] = {"kills", NULL};
    OdTable *view = od_table_new(report->arena, "at_least", _("At least so many"));
    const int first = MAX(1, range.first);
    const int step = 1 + (range.last - first) / MOST_ROWS_IN_VIEW;

    view->view_of = source;
    od_table_add_column(view, "slain", _("Models slain"));
    od_table_add_column(view, "at_least", _("Chance"));
    for (int row = first; row <= range.last; row += step) {
        OdCell *heading = od_table_add_index(view, row);
        heading->shown = od_printf(report->arena, _("%d or more"), row);
        od_table_add(view, od_table_cell(kills, row, AT_LEAST));
    }
    od_report_add_table(report, OD_PLACE_SHEET, view);
}

void od_shoot_add_kills(const OdShooting *shooting, const OdToll *toll, OdReport *report) {
    const OdTable *kills = kills_table(report->arena, shooting, toll);
    const Range range = likely_rows(kills);

    add_chart(kills, range, report);
    add_at_least(kills, range, report);
    od_report_add_table(report, OD_PLACE_NONE, kills);
}
