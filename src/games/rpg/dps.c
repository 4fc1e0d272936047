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
    }};
}

OdStats od_item_vector(OdArena *arena, const OdDps *dps, const OdItem *item) {
    OdExact from_ap = od_div(arena, od_mul(arena, item->ap, dps->speed), dps->ap_per_dps);
    OdExact damage = item->weapon ? od_sub(arena, item->damage, dps->damage) : item->damage;
    return (OdStats){{
        [OD_STAT_DAMAGE] = od_add(arena, damage, from_ap),
        [OD_STAT_CRIT] = from_percent(arena, item->crit),
        [OD_STAT_MISS] = od_neg(arena, from_percent(arena, item->hit)),
        [OD_STAT_SPEED] = item->weapon ? od_sub(arena, item->speed, dps->speed) : item->speed,
    }};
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

OdExact od_dps_value(OdArena *arena, const OdDps *dps, OdStats stats) {
    OdExact multiplier = od_swing_table(arena, dps, stats).multiplier;
    OdExact mean_damage = od_mul(arena, multiplier, stats.at[OD_STAT_DAMAGE]);
    return od_div(arena, mean_damage, stats.at[OD_STAT_SPEED]);
}

/* The outcome that gives up what `swing` gains, or gets what it loses; itself if it cannot move. */
static OdSwing trading_partner(const OdSwingTable *table, OdSwing swing, int direction) {
    if (direction > 0) {
        OdSwing last = OD_HIT;
        while (last > swing && od_sign(table->chance[last]) == 0)
            last--;
        return last;
    }
    if (od_sign(table->asked[swing]) <= 0)
        return swing;
    OdSwing wanting = swing;
    while (wanting < OD_HIT && mpq_equal(table->asked[wanting], table->chance[wanting]))
        wanting++;
    return wanting;
}

static OdExact slope_at(OdArena *arena, const OdDps *dps, OdExact damage, OdStat stat,
                        int direction) {
    const OdSwingTable table = od_swing_table(arena, dps, od_dps_stats(arena, dps));
    OdExact rate = od_div(arena, damage, dps->speed);

    if (stat == OD_STAT_DAMAGE)
        return od_div(arena, table.multiplier, dps->speed);
    if (stat == OD_STAT_SPEED)
        return od_neg(arena, od_div(arena, od_mul(arena, table.multiplier, rate), dps->speed));
    const OdSwing swing = stat == OD_STAT_CRIT ? OD_CRIT : OD_MISS;
    const OdSwing partner = trading_partner(&table, swing, direction);
    return od_mul(arena, rate, od_sub(arena, table.factor[swing], table.factor[partner]));
}

OdExact od_dps_slope(OdArena *arena, const OdDps *dps, OdStat stat, int direction) {
    return slope_at(arena, dps, dps->damage, stat, direction);
}

static OdStats gradient_at(OdArena *arena, const OdDps *dps, OdExact damage) {
    OdStats gradient;
    for (OdStat stat = 0; stat < OD_STATS; stat++)
        gradient.at[stat] = slope_at(arena, dps, damage, stat, stat == OD_STAT_MISS ? -1 : 1);
    return gradient;
}

OdStats od_dps_gradient(OdArena *arena, const OdDps *dps) {
    return gradient_at(arena, dps, dps->damage);
}

/* What the item would be worth with this base damage, give or take a term that all items share. */
static OdExact worth_at(OdArena *arena, const OdDps *dps, const OdItem *item, OdExact damage,
                        bool by_estimate) {
    OdStats vector = od_item_vector(arena, dps, item);
    OdStats stats = od_dps_stats(arena, dps);
    stats.at[OD_STAT_DAMAGE] = damage;
    if (item->weapon)
        vector.at[OD_STAT_DAMAGE] =
            od_add(arena, vector.at[OD_STAT_DAMAGE], od_sub(arena, dps->damage, damage));
    if (by_estimate)
        return od_stats_dot(arena, vector, gradient_at(arena, dps, damage));
    return od_dps_value(arena, dps, od_stats_add(arena, stats, vector));
}

OdExact od_dps_break_even(OdArena *arena, const OdDps *dps, const OdItem *a, const OdItem *b,
                          bool by_estimate) {
    /* The lead is a straight line in the base damage, so two points fix it. Only a weapon's
     * estimate is not. */
    if (by_estimate && (a->weapon || b->weapon))
        return NULL;
    OdExact lead[2];
    for (int damage = 0; damage < 2; damage++)
        lead[damage] = od_sub(arena, worth_at(arena, dps, a, od_whole(arena, damage), by_estimate),
                              worth_at(arena, dps, b, od_whole(arena, damage), by_estimate));
    OdExact fall = od_sub(arena, lead[0], lead[1]);
    const bool shrinks = od_sign(fall) != 0 && od_sign(fall) == od_sign(lead[0]);
    return shrinks ? od_div(arena, lead[0], fall) : NULL;
}
