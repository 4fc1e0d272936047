/* DPS as a landscape over damage and crit. */
#include "sheets/dps/parts.h"

#include "report/number-text.h"
#include "report/text.h"

#include <math.h>

#define MOST_ARROWS 8
/* The map has about this many steps each way. */
#define STEPS 10
/* Tips that are closer than this share of the map each way leave no room for both names. */
#define LEAST_GAP 0.12

/* The columns of the table "arrows", and of the chart's overlay. */
enum { ARROW_NAME, ARROW_DAMAGE, ARROW_CRIT, ARROW_AS_DAMAGE };
enum { OVERLAY_X = 1, OVERLAY_Y };

static void add_arrow(OdTable *table, const char *name, OdExact damage, OdExact crit,
                      OdExact as_damage) {
    const char *meaning = od_table_height(table) == 0 ? _("where the arrows start")
                                                      : _("how far the arrow goes along this axis");
    od_table_add(table, od_cell_heading(table->arena, name));
    od_table_add(table, od_cell_explain(od_cell_amount(table->arena, damage), meaning));
    od_table_add(table, od_cell_explain(od_cell_amount(table->arena, crit), meaning));
    od_table_add(table, od_cell_explain(od_cell_amount(table->arena, as_damage), meaning));
}

/* The change in damage that, with the swap's crit alone, gives the swap's DPS. So an arrow ends on
 * its true contour, whatever it does to hit, speed and haste. */
static OdExact as_damage(OdArena *arena, const OdWardrobe *wardrobe, const OdSwap *swap) {
    OdStats stats = wardrobe->now;
    stats.at[OD_STAT_DAMAGE] = od_whole(arena, 1);
    stats.at[OD_STAT_CRIT] = swap->stats.at[OD_STAT_CRIT];
    OdExact per_damage = od_dps_value(arena, wardrobe->dps, stats);
    if (od_sign(per_damage) == 0)
        return swap->vector.at[OD_STAT_DAMAGE];
    return od_sub(arena, od_div(arena, swap->dps, per_damage), wardrobe->dps->damage);
}

static OdTable *arrows(OdArena *arena, const OdRankedSwaps *swaps) {
    const OdDps *dps = swaps->wardrobe->dps;
    const OdStats gradient = swaps->wardrobe->gradient;
    OdTable *table = od_table_new(arena, "arrows", _("The arrows on the map"));
    OdExact hundred = od_whole(arena, 100);

    od_table_add_column(table, "arrow", _("Arrow"));
    od_table_add_column(table, "damage", _("Damage"));
    od_table_add_column(table, "crit", _("Crit, %"));
    od_table_add_column(table, "as_damage", _("All but crit, as damage"));
    add_arrow(table, _("You"), dps->damage, dps->percent[OD_CRIT], dps->damage);
    add_arrow(table, _("Gradient"), gradient.at[OD_STAT_DAMAGE],
              od_div(arena, gradient.at[OD_STAT_CRIT], hundred), gradient.at[OD_STAT_DAMAGE]);
    for (int rank = 0; rank < dps->items && od_table_height(table) < OD_FIRST_ARROW + MOST_ARROWS;
         rank++) {
        const OdSwap *swap = &swaps->ranked[rank].swap;
        OdExact across = as_damage(arena, swaps->wardrobe, swap);
        OdExact up = od_mul(arena, swap->vector.at[OD_STAT_CRIT], hundred);
        if (od_sign(across) || od_sign(up))
            add_arrow(table, od_item_name(arena, dps, swaps->ranked[rank].item),
                      swap->vector.at[OD_STAT_DAMAGE], up, across);
    }
    return table;
}

static double tip(const OdTable *arrow_table, int row, int column) {
    return od_table_cell(arrow_table, row, column)->number.value;
}

static bool are_close(const OdTable *arrow_table, int first, int second, int column) {
    double back = 0, ahead = 0;
    for (int row = OD_FIRST_ARROW; row < od_table_height(arrow_table); row++) {
        back = fmin(back, tip(arrow_table, row, column));
        ahead = fmax(ahead, tip(arrow_table, row, column));
    }
    return fabs(tip(arrow_table, first, column) - tip(arrow_table, second, column)) <=
           LEAST_GAP * (ahead - back);
}

/* Whether the arrow ends beside a better one that is drawn. Two alone always have room. */
static bool is_crowded(const OdTable *arrow_table, int row, const bool *drawn) {
    if (od_table_height(arrow_table) <= OD_FIRST_ARROW + 2)
        return false;
    for (int better = OD_FIRST_ARROW; better < row; better++)
        if (drawn[better] && are_close(arrow_table, row, better, ARROW_AS_DAMAGE) &&
            are_close(arrow_table, row, better, ARROW_CRIT))
            return true;
    return false;
}

/* A name, x and y for each arrow; the last column is the level of the bold line. */
static OdTable *overlay_of(const OdTable *arrow_table, OdExact dps_now) {
    OdArena *arena = arrow_table->arena;
    OdTable *table = od_table_new(arena, arrow_table->id, arrow_table->title);
    OdCell *level = od_cell_amount(arena, dps_now);
    bool drawn[OD_FIRST_ARROW + MOST_ARROWS] = {false};

    od_table_add_column(table, "arrow", _("Arrow"));
    od_table_add_column(table, "x", _("Damage"));
    od_table_add_column(table, "y", _("Crit, %"));
    od_table_add_column(table, "level", _("DPS"));
    for (int row = 0; row < od_table_height(arrow_table); row++) {
        drawn[row] = !is_crowded(arrow_table, row, drawn);
        if (!drawn[row])
            continue;
        const bool is_gradient = row == OD_FIRST_ARROW - 1;
        od_table_add(table, is_gradient ? od_cell_heading(arena, _("More DPS"))
                                        : od_table_cell(arrow_table, row, ARROW_NAME));
        od_table_add(table, od_table_cell(arrow_table, row, ARROW_AS_DAMAGE));
        od_table_add(table, od_table_cell(arrow_table, row, ARROW_CRIT));
        od_table_add(table, level);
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

void od_dps_add_map(const OdRankedSwaps *swaps, OdReport *report) {
    OdArena *arena = report->arena;
    const OdDps *dps = swaps->wardrobe->dps;
    const OdTable *arrow_table = arrows(arena, swaps);
    const OdTable *overlay = overlay_of(arrow_table, swaps->wardrobe->dps_now);
    const Span damage = span_of(arena, overlay, OVERLAY_X, fmax(1, mpq_get_d(dps->damage) / 2)),
               crit = span_of(arena, overlay, OVERLAY_Y, 20);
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
            od_hasted_speed(arena, stats));
        for (int column = 0; column < crit.count; column++)
            od_table_add(table, od_cell_explain(
                                    od_cell_amount(arena, od_mul(arena, rate, multiplier[column])),
                                    _("the DPS with this damage and crit")));
    }

    OdChart *chart = od_chart_new(OD_CHART_CONTOURS, "contours",
                                  _("Contours of DPS, with the best items as arrows"), table);
    chart->x_label = _("Damage");
    chart->y_label = _("Crit, %");
    chart->overlay = overlay;
    od_report_add_chart(report, OD_PLACE_NONE, chart);
    od_report_add_table(report, OD_PLACE_NONE, table);
    od_report_add_table(report, OD_PLACE_NONE, arrow_table);
}
