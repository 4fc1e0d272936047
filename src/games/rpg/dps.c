#include "games/rpg/dps.h"

static OdExact from_percent(OdArena *arena, OdExact percent) {
    if (od_sign(percent) == 0)
        return percent;
    return od_div(arena, percent, od_whole(arena, 100));
}

OdStats od_dps_stats(OdArena *arena, const OdDps *dps) {
    return (OdStats){{
        [OD_STAT_DAMAGE] = dps->damage,
        [OD_STAT_CRIT] = from_percent(arena, dps->percent[OD_CRIT]),
        [OD_STAT_MISS] = from_percent(arena, dps->percent[OD_MISS]),
        [OD_STAT_SPEED] = dps->speed,
        [OD_STAT_HASTE] = from_percent(arena, dps->haste),
    }};
}

bool od_item_is_weapon(const OdItem *item) {
    return od_sign(item->weapon_speed) > 0;
}

OdExact od_ap_damage(OdArena *arena, const OdDps *dps, OdExact ap) {
    if (od_sign(ap) == 0)
        return ap;
    return od_div(arena, od_mul(arena, ap, dps->speed), dps->ap_per_dps);
}

OdStats od_item_vector(OdArena *arena, const OdDps *dps, const OdItem *item) {
    return (OdStats){{
        [OD_STAT_DAMAGE] = od_add(arena, item->damage, od_ap_damage(arena, dps, item->ap)),
        [OD_STAT_CRIT] = from_percent(arena, item->crit),
        [OD_STAT_MISS] = od_neg(arena, from_percent(arena, item->hit)),
        [OD_STAT_SPEED] = item->speed,
        [OD_STAT_HASTE] = from_percent(arena, item->haste),
    }};
}

OdStats od_stats_zero(OdArena *arena) {
    OdExact zero = od_whole(arena, 0);
    OdStats stats;
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        stats.at[stat] = zero;
    return stats;
}

OdStats od_stats_sub(OdArena *arena, OdStats a, OdStats b) {
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        if (od_sign(b.at[stat]) != 0)
            a.at[stat] = od_sub(arena, a.at[stat], b.at[stat]);
    return a;
}

OdStats od_stats_add(OdArena *arena, OdStats a, OdStats b) {
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        if (od_sign(b.at[stat]) != 0)
            a.at[stat] = od_add(arena, a.at[stat], b.at[stat]);
    return a;
}

OdExact od_stats_dot(OdArena *arena, OdStats a, OdStats b) {
    OdExact sum = od_whole(arena, 0);
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        if (od_sign(a.at[stat]) != 0)
            sum = od_add(arena, sum, od_mul(arena, a.at[stat], b.at[stat]));
    return sum;
}

/* Before the floor and the cap. Not for the plain hit. */
static OdExact asked_chance(OdArena *arena, const OdDps *dps, OdStats stats, OdSwing swing) {
    switch (swing) {
    case OD_MISS:
        return stats.at[OD_STAT_MISS];
    case OD_CRIT:
        return stats.at[OD_STAT_CRIT];
    default:
        return from_percent(arena, dps->percent[swing]);
    }
}

OdSwingTable od_swing_table(OdArena *arena, const OdDps *dps, OdStats stats) {
    OdExact zero = od_whole(arena, 0), one = od_whole(arena, 1), left = one;
    OdSwingTable table = {.multiplier = zero};

    for (OdSwing swing = 0; swing < OD_SWINGS; swing++) {
        if (swing == OD_HIT) {
            /* It asks for everything, and so gets what is left. */
            table.asked[swing] = one;
            table.factor[swing] = one;
        } else {
            table.asked[swing] = asked_chance(arena, dps, stats, swing);
            table.factor[swing] = dps->factor[swing];
        }
        table.chance[swing] = od_min(od_max(table.asked[swing], zero), left);
        if (od_sign(table.chance[swing]) == 0)
            continue;
        left = od_sub(arena, left, table.chance[swing]);
        table.multiplier = od_add(arena, table.multiplier,
                                  od_mul(arena, table.chance[swing], table.factor[swing]));
    }
    return table;
}

static OdExact hasted(OdArena *arena, OdExact rate, OdExact haste) {
    if (od_sign(haste) == 0)
        return rate;
    return od_add(arena, rate, od_mul(arena, rate, haste));
}

OdExact od_dps_value(OdArena *arena, const OdDps *dps, OdStats stats) {
    OdExact multiplier = od_swing_table(arena, dps, stats).multiplier;
    OdExact mean_damage = od_mul(arena, multiplier, stats.at[OD_STAT_DAMAGE]);
    return hasted(arena, od_div(arena, mean_damage, stats.at[OD_STAT_SPEED]),
                  stats.at[OD_STAT_HASTE]);
}

/* The outcome that gives up what `swing` gains, or gets what it loses; itself if it cannot move. */
static OdSwing trading_partner(const OdSwingTable *table, OdSwing swing, int direction) {
    /* Hit past its cap must be used up before anything misses. */
    if (od_sign(table->asked[swing]) < 0)
        return swing;
    if (direction > 0) {
        OdSwing last = OD_HIT;
        while (last > swing && od_sign(table->chance[last]) == 0)
            last--;
        return last;
    }
    if (od_sign(table->asked[swing]) == 0)
        return swing;
    OdSwing wanting = swing;
    while (wanting < OD_HIT && mpq_equal(table->asked[wanting], table->chance[wanting]))
        wanting++;
    return wanting;
}

static OdExact slope_at(OdArena *arena, const OdDps *dps, OdExact damage, OdStat stat,
                        int direction) {
    const OdStats stats = od_dps_stats(arena, dps);
    const OdSwingTable table = od_swing_table(arena, dps, stats);
    OdExact swings =
        hasted(arena, od_div(arena, od_whole(arena, 1), dps->speed), stats.at[OD_STAT_HASTE]);
    OdExact rate = od_mul(arena, damage, swings);

    if (stat == OD_STAT_DAMAGE)
        return od_mul(arena, table.multiplier, swings);
    if (stat == OD_STAT_HASTE)
        return od_div(arena, od_mul(arena, table.multiplier, damage), dps->speed);
    if (stat == OD_STAT_SPEED)
        return od_neg(arena, od_div(arena, od_mul(arena, table.multiplier, rate), dps->speed));
    const OdSwing swing = stat == OD_STAT_CRIT ? OD_CRIT : OD_MISS;
    const OdSwing partner = trading_partner(&table, swing, direction);
    return od_mul(arena, rate, od_sub(arena, table.factor[swing], table.factor[partner]));
}

OdExact od_dps_slope(OdArena *arena, const OdDps *dps, OdStat stat, int direction) {
    return slope_at(arena, dps, dps->damage, stat, direction);
}

OdStats od_dps_gradient_at(OdArena *arena, const OdDps *dps, OdExact damage) {
    OdStats gradient;
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        gradient.at[stat] = slope_at(arena, dps, damage, stat, stat == OD_STAT_MISS ? -1 : 1);
    return gradient;
}

OdStats od_dps_gradient(OdArena *arena, const OdDps *dps) {
    return od_dps_gradient_at(arena, dps, dps->damage);
}
