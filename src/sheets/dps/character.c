/* The character as it stands: the outcomes of a swing, and what each stat is worth. */
#include "sheets/dps/parts.h"

#include "report/cell-text.h"
#include "report/text.h"
#include "report/trim.h"

static OdCell *rate_of(OdArena *arena, const OdDps *dps, const OdCell *mean) {
    const OdStats stats = od_dps_stats(arena, dps);
    const OdCell *speed = od_cell_amount(arena, dps->speed);
    OdCell *rate = od_cell_amount(arena, od_dps_value(arena, dps, stats));
    if (od_sign(dps->haste) == 0)
        return od_cell_derive(arena, rate, "# / #", mean, speed);
    return od_cell_derive(
        arena, rate, "# / # × #", mean, speed,
        od_cell_amount(arena, od_add(arena, od_whole(arena, 1), stats.at[OD_STAT_HASTE])));
}

const OdTable *od_dps_add_outcomes(const OdDps *dps, OdReport *report) {
    OdArena *arena = report->arena;
    const OdSwingTable swing_table = od_swing_table(arena, dps, od_dps_stats(arena, dps));
    OdTable *table = od_table_new(arena, "outcomes", _("What a swing does"));
    OdExact whole = od_mul(arena, swing_table.multiplier, dps->damage);
    OdCell *mean = od_cell_amount(arena, od_whole(arena, 0));

    od_table_add_column(table, "outcome", _("Outcome"));
    od_table_add_column(table, "chance", _("Chance"));
    od_table_add_column(table, "damage", _("Damage"));
    od_table_add_column(table, "part", _("Adds"));
    od_table_add_column(table, "share", _("Share"));
    for (OdSwing swing = 0; swing < OD_SWINGS; swing++) {
        if (od_sign(swing_table.asked[swing]) == 0 && swing != OD_MISS && swing != OD_CRIT)
            continue;
        od_table_add(table, od_cell_heading(arena, _(od_swing_label(swing))))->role =
            od_swing_role(swing);
        OdCell *chance =
            od_table_add(table, od_cell_tint(od_cell_chance(arena, swing_table.chance[swing]),
                                             od_swing_role(swing), 0));
        OdCell *damage = od_table_add(
            table, od_cell_amount(arena, od_mul(arena, swing_table.factor[swing], dps->damage)));
        OdCell *part = od_table_add(table, od_cell_amount(arena, od_mul(arena, chance->number.exact,
                                                                        damage->number.exact)));
        OdCell *share = od_table_add(
            table, od_cell_chance(arena, od_sign(whole) ? od_div(arena, part->number.exact, whole)
                                                        : whole));

        od_cell_explain(chance, _("the chance that one swing ends so, after any cap"));
        chance->inputs = damage->inputs = od_swing_inputs(swing);
        od_cell_derive(arena, damage, "# × #", od_cell_amount(arena, swing_table.factor[swing]),
                       od_cell_amount(arena, dps->damage));
        od_cell_accumulate(arena, mean, od_cell_derive(arena, part, "# × #", chance, damage));
        od_cell_derive(arena, od_cell_tint(share, od_swing_role(swing), share->number.value / 2),
                       "# / #", part, mean);
    }
    table->caption = _("Mean damage is the sum of each chance times its damage.");

    od_report_add_result(report, "dps", _("Damage a second"),
                         od_cell_tint(rate_of(arena, dps, mean), OD_ROLE_FIRST, 0));
    od_report_add_result(report, "mean_damage", _("Mean damage"), mean);
    od_report_add_figure(report, "dps", _("DPS"));
    od_report_add_figure(report, "mean_damage", _("Mean damage"));
    return table;
}

static void add_slopes(const OdDps *dps, OdReport *report) {
    static const char *const keys[OD_STATS] = {"slope_damage", "slope_crit", "slope_miss",
                                               "slope_speed"};
    const char *const labels[OD_STATS] = {
        _("Slope: DPS per damage"), _("Slope: DPS per 100 % crit"), _("Slope: DPS per 100 % miss"),
        _("Slope: DPS per second of swing")};
    const OdStats gradient = od_dps_gradient(report->arena, dps);

    for (OdStat stat = 0; stat < OD_STAT_HASTE; stat++)
        od_report_add_result(report, keys[stat], labels[stat],
                             od_cell_explain(od_cell_amount(report->arena, gradient.at[stat]),
                                             _("how fast DPS changes with this stat alone")))
            ->places = 3;
}

/* A whole percent of crit or hit may cross a cap, where no slope tells what it is worth. */
static OdCell *weight_of_chance(OdArena *arena, const OdDps *dps, OdStat stat, OdExact change) {
    OdStats stats = od_dps_stats(arena, dps);
    const OdCell *before = od_cell_amount(arena, od_dps_value(arena, dps, stats));
    stats.at[stat] = od_add(arena, stats.at[stat], change);
    const OdCell *after = od_cell_amount(arena, od_dps_value(arena, dps, stats));
    OdCell *cell = od_cell_new(
        arena, OD_UNIT_GAIN, od_exactly(od_sub(arena, after->number.exact, before->number.exact)));
    cell->places = 3;
    return od_cell_derive(arena, od_cell_label(cell, _("DPS after − DPS before")), "# − #", after,
                          before);
}

static OdCell *weight(OdArena *arena, const OdDps *dps, OdStat stat, OdExact change) {
    if (stat == OD_STAT_CRIT || stat == OD_STAT_MISS)
        return weight_of_chance(arena, dps, stat, change);

    const OdCell *slope = od_cell_amount(arena, od_dps_slope(arena, dps, stat, od_sign(change)));
    OdCell *cell =
        od_cell_new(arena, OD_UNIT_GAIN, od_exactly(od_mul(arena, slope->number.exact, change)));
    cell->places = 3;
    return od_cell_derive(arena, od_cell_label(cell, _("Slope × change")), "# × #", slope,
                          od_cell_amount(arena, change));
}

static OdTable *weights_table(OdArena *arena, const OdDps *dps) {
    OdTable *table = od_table_new(arena, "weights", _("Stat weights"));
    const struct {
        const char *label;
        OdStat stat;
        OdExact change;
    } rows[] = {
        {_("1 attack power"), OD_STAT_DAMAGE, od_div(arena, dps->speed, dps->ap_per_dps)},
        {_("1 damage"), OD_STAT_DAMAGE, od_whole(arena, 1)},
        {_("1 % crit"), OD_STAT_CRIT, od_ratio(arena, 1, 100)},
        {_("1 % hit"), OD_STAT_MISS, od_ratio(arena, -1, 100)},
        {_("0.1 s faster"), OD_STAT_SPEED, od_ratio(arena, -1, 10)},
        {_("1 % haste"), OD_STAT_HASTE, od_ratio(arena, 1, 100)},
    };

    table->caption = _("The change in DPS. Gaining and losing differ only near a cap.");
    od_table_add_column(table, "stat", _("Stat"));
    od_table_add_column(table, "gaining", _("Gaining"));
    od_table_add_column(table, "losing", _("Losing"));
    od_table_add_column(table, "as_ap", _("As attack power"));
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (rows[i].stat == OD_STAT_HASTE && !od_dps_has_haste(dps))
            continue;
        od_table_add(table, od_cell_heading(arena, rows[i].label));
        OdCell *gain = od_table_add(table, weight(arena, dps, rows[i].stat, rows[i].change));
        OdCell *loss =
            od_table_add(table, weight(arena, dps, rows[i].stat, od_neg(arena, rows[i].change)));
        const OdCell *one_ap = od_table_cell(table, 0, 1);

        gain->marked = loss->marked =
            od_sign(od_add(arena, gain->number.exact, loss->number.exact)) != 0;
        od_table_add(table,
                     od_sign(one_ap->number.exact) == 0
                         ? od_cell_text(arena, "")
                         : od_cell_derive(arena,
                                          od_cell_amount(arena, od_div(arena, gain->number.exact,
                                                                       one_ap->number.exact)),
                                          "# / #", gain, one_ap));
    }
    return table;
}

/* Away from the caps, losing a stat only mirrors gaining it. */
static void add_weights(OdReport *report, const OdTable *weights) {
    static const char *const losing[] = {"losing", NULL};
    const int gaining = od_table_find_column(weights, "gaining");
    bool differs = false;
    for (int row = 0; row < od_table_height(weights); row++)
        differs |= od_table_cell(weights, row, gaining)->marked;

    OdTable *card = od_report_add_trimmed(report, OD_PLACE_SHEET, weights,
                                          (OdTrim){.columns = differs ? NULL : losing});
    if (!differs) {
        card->caption = NULL;
        od_table_column(card, gaining)->label = _("DPS");
    }
}

static const char *hit_cap_words(OdArena *arena, OdExact miss) {
    if (od_sign(miss) > 0)
        return od_printf(arena, _("The hit cap is %s away."),
                         od_cell_words(arena, od_cell_chance(arena, miss)));
    if (od_sign(miss) < 0)
        return od_printf(arena, _("Hit is %s past its cap: you can lose that much for nothing."),
                         od_cell_words(arena, od_cell_chance(arena, od_neg(arena, miss))));
    return _("Hit is at its cap: nothing misses.");
}

static OdExact crit_cap(OdArena *arena, const OdSwingTable *swing_table) {
    return od_add(arena, swing_table->chance[OD_CRIT], swing_table->chance[OD_HIT]);
}

static const char *crit_cap_words(OdArena *arena, const OdSwingTable *swing_table) {
    OdExact cap = crit_cap(arena, swing_table);
    OdExact room = od_sub(arena, cap, swing_table->asked[OD_CRIT]);
    const char *limit = od_cell_words(arena, od_cell_chance(arena, cap));
    const char *distance =
        od_cell_words(arena, od_cell_chance(arena, od_max(room, od_neg(arena, room))));

    if (od_sign(room) > 0)
        return od_printf(arena, _("Crit is capped at %s, which is %s away."), limit, distance);
    if (od_sign(room) < 0)
        return od_printf(arena,
                         _("Crit is capped at %s: you are %s past it, and more does nothing."),
                         limit, distance);
    return od_printf(arena, _("Crit is exactly at its cap of %s: more does nothing."), limit);
}

static void add_caps(const OdSwingTable *swing_table, OdReport *report) {
    OdArena *arena = report->arena;
    OdExact cap = crit_cap(arena, swing_table);
    OdExact room = od_sub(arena, cap, swing_table->asked[OD_CRIT]);
    OdCell *to_crit_cap = od_cell_new(arena, OD_UNIT_CHANCE_GAIN, od_exactly(room));
    OdCell *to_hit_cap = od_cell_chance(arena, swing_table->asked[OD_MISS]);

    od_cell_derive(arena, to_crit_cap, "# − #", od_cell_chance(arena, cap),
                   od_cell_chance(arena, swing_table->asked[OD_CRIT]));
    od_cell_explain(to_hit_cap, _("the chance to miss"));
    if (od_sign(to_hit_cap->number.exact) < 0)
        to_hit_cap->unit = OD_UNIT_CHANCE_GAIN;
    od_report_add_result(report, "to_crit_cap", _("Crit that is left before the cap"), to_crit_cap);
    od_report_add_result(report, "to_hit_cap", _("Hit that is left before the cap"), to_hit_cap);
}

void od_dps_add_slopes(const OdDps *dps, OdReport *report) {
    const OdSwingTable swing_table =
        od_swing_table(report->arena, dps, od_dps_stats(report->arena, dps));
    add_slopes(dps, report);
    add_caps(&swing_table, report);
}

void od_dps_add_weights(const OdDps *dps, OdReport *report) {
    OdArena *arena = report->arena;
    const OdSwingTable swing_table = od_swing_table(arena, dps, od_dps_stats(arena, dps));

    add_weights(report, weights_table(arena, dps));
    od_report_add_note(report, OD_PLACE_SHEET, "caps",
                       od_printf(arena, "%s %s", crit_cap_words(arena, &swing_table),
                                 hit_cap_words(arena, swing_table.asked[OD_MISS])));
}
