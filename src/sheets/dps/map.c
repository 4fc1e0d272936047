/* DPS as a landscape over damage and crit. */
#include "sheets/dps/parts.h"

#include "report/number-text.h"
#include "report/text.h"

#include <math.h>

#define MOST_ARROWS 8
/* The map has about this many steps each way. */
#define STEPS 10

static void add_arrow(OdTable *table, const char *name, OdExact damage, OdExact crit) {
    const char *meaning = od_table_height(table) == 0 ? _("where the arrows start")
                                                      : _("how far the arrow goes along this axis");
    od_table_add(table, od_cell_heading(table->arena, name));
    od_table_add(table, od_cell_explain(od_cell_amount(table->arena, damage), meaning));
    od_table_add(table, od_cell_explain(od_cell_amount(table->arena, crit), meaning));
}

static OdTable *arrows(const OdDps *dps, const OdReport *report) {
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "arrows", _("The arrows on the map"));
    const OdTable *items = od_report_table(report, "items");
    const OdStats gradient = od_dps_gradient(arena, dps);
    OdExact hundred = od_whole(arena, 100);

    od_table_add_column(table, "arrow", _("Arrow"));
    od_table_add_column(table, "damage", _("Damage"));
    od_table_add_column(table, "crit", _("Crit, %"));
    add_arrow(table, _("You"), dps->damage, dps->percent[OD_CRIT]);
    add_arrow(table, _("Gradient"), gradient.at[OD_STAT_DAMAGE],
              od_div(arena, gradient.at[OD_STAT_CRIT], hundred));
    for (int row = 0; items && row < od_table_height(items) &&
                      od_table_height(table) < OD_FIRST_ARROW + MOST_ARROWS;
         row++) {
        OdExact damage =
            od_table_cell(items, row, od_table_find_column(items, "damage"))->number.exact;
        OdExact crit = od_table_cell(items, row, od_table_find_column(items, "crit"))->number.exact;
        if (od_sign(damage) || od_sign(crit))
            add_arrow(table, od_table_cell(items, row, 0)->text, damage,
                      od_mul(arena, crit, hundred));
    }
    return table;
}

typedef struct {
    OdExact from, step;
    int count;
} Span;

/* Round values that take in the current point and every arrow's tip, with room around them. */
static Span span_of(OdArena *arena, const OdTable *table, int column, double least) {
    const double here = od_table_cell(table, 0, column)->number.value;
    double back = 0, ahead = 0;
    for (int row = OD_FIRST_ARROW; row < od_table_height(table); row++) {
        back = fmin(back, od_table_cell(table, row, column)->number.value);
        ahead = fmax(ahead, od_table_cell(table, row, column)->number.value);
    }
    if (ahead - back < 1e-6 * least)
        ahead = least;

    const double margin = (ahead - back) / 5;
    const OdRoundStep round = od_round_step((ahead - back + 2 * margin) / STEPS);
    OdExact unit = od_pow(arena, od_whole(arena, 10), ABS(round.power));
    OdExact digit = od_whole(arena, round.digit);
    OdExact step = round.power < 0 ? od_div(arena, digit, unit) : od_mul(arena, digit, unit);
    const double first = floor((here + back - margin) / mpq_get_d(step)),
                 last = ceil((here + ahead + margin) / mpq_get_d(step));
    return (Span){od_mul(arena, step, od_whole(arena, (long)first)), step, (int)(last - first) + 1};
}

static OdExact value_at(OdArena *arena, Span span, int index) {
    return od_add(arena, span.from, od_mul(arena, span.step, od_whole(arena, index)));
}

void od_dps_add_map(const OdDps *dps, OdReport *report) {
    OdArena *arena = report->arena;
    const OdTable *overlay = arrows(dps, report);
    const Span damage = span_of(arena, overlay, 1, fmax(1, mpq_get_d(dps->damage) / 2)),
               crit = span_of(arena, overlay, 2, 20);
    OdTable *table = od_table_new(arena, "contours", _("DPS over damage and crit"));
    OdExact *multiplier = od_arena_array(arena, OdExact, crit.count);
    OdStats stats = od_dps_stats(arena, dps);

    od_table_add_column(table, "damage", _("Damage"));
    for (int column = 0; column < crit.count; column++) {
        OdExact percent = value_at(arena, crit, column);
        const char *id = od_keep(arena, od_exact_text(percent, '.'));
        od_table_add_column(table, id,
                            od_printf(arena, _("%s %% crit"),
                                      od_keep(arena, od_exact_text(percent, od_decimal_mark()))))
            ->numeric_id = true;
        stats.at[OD_STAT_CRIT] = od_div(arena, percent, od_whole(arena, 100));
        multiplier[column] = od_swing_table(arena, dps, stats).multiplier;
    }
    for (int row = 0; row < damage.count; row++) {
        OdExact rate = od_div(
            arena,
            od_table_add(table, od_cell_index(arena, value_at(arena, damage, row)))->number.exact,
            dps->speed);
        for (int column = 0; column < crit.count; column++)
            od_table_add(table, od_cell_explain(
                                    od_cell_amount(arena, od_mul(arena, rate, multiplier[column])),
                                    _("the DPS with this damage and crit")));
    }

    OdChart *chart = od_chart_new(OD_CHART_CONTOURS, "contours",
                                  _("Contours of DPS, with the items’ damage and crit"), table);
    chart->x_label = _("Damage");
    chart->y_label = _("Crit, %");
    chart->overlay = overlay;
    od_report_add_chart(report, OD_PLACE_SHEET, chart);
    od_report_add_table(report, OD_PLACE_NONE, table);
    od_report_add_table(report, OD_PLACE_NONE, overlay);
}
