#include "games/middle-earth/combat/set-odds.h"

struct OdSetBook {
    OdArena *arena;
    GHashTable *entries;
};

OdSetBook *od_set_book_new(OdArena *arena) {
    OdSetBook *book = od_arena_array(arena, OdSetBook, 1);
    book->arena = arena;
    book->entries = od_arena_map(arena, NULL, NULL);
    return book;
}

/* A number that tells sets apart, with an octal digit for all but the dice. */
static guint key_of(OdBlows blows, int might) {
    enum { OCTAL = 8 };
    const int digits[] = {blows.to_wound.stages,  blows.to_wound.need[0],
                          blows.to_wound.need[1], blows.bonus - OD_MIN_WOUND_BONUS + 1,
                          (int)blows.reroll,      might};
    guint key = blows.dice;
    for (size_t i = 0; i < G_N_ELEMENTS(digits); i++)
        key = key * OCTAL + digits[i];
    return key;
}

static void add_end(OdSetOdds *odds, OdSetEnd end, OdExact chance) {
    if (od_sign(chance) == 0)
        return;
    odds->end[odds->ends] = end;
    odds->chance[odds->ends++] = od_exactly(chance);
}

static void list_plain_ends(OdArena *arena, OdSetOdds *odds, OdBlows blows) {
    OdWoundCounts wounds = od_blows_wounds(arena, blows);
    if (blows.reroll == OD_REROLL_ONE) {
        /* The re-roll is left if no die fails, or if none is rolled. */
        const int unfailed = blows.to_wound.stages > 0 ? blows.dice : 0;
        OdBlows plain = blows;
        plain.reroll = OD_REROLL_NONE;
        OdExact left = od_blows_wounds(arena, plain).of[unfailed];
        add_end(odds, (OdSetEnd){.wounds = unfailed, .reroll_left = true}, left);
        wounds.of[unfailed] = od_sub(arena, wounds.of[unfailed], left);
    }
    for (int k = 0; k <= blows.dice; k++)
        add_end(odds, (OdSetEnd){.wounds = k}, wounds.of[k]);
}

static void list_planned_ends(OdArena *arena, OdSetOdds *odds, OdBlows blows, int might) {
    odds->plan = od_wound_plan_new(arena, blows, might);
    if (blows.reroll == OD_REROLL_ONE)
        odds->end[odds->ends++] = (OdSetEnd){.wounds = blows.dice, .reroll_left = true};
    for (int wounds = 0; wounds <= blows.dice; wounds++)
        for (int spent = 0; spent <= might; spent++)
            odds->end[odds->ends++] = (OdSetEnd){.wounds = wounds, .spent = spent};
}

OdSetOdds *od_set_odds(OdSetBook *book, OdBlows blows, int might) {
    const guint key = key_of(blows, might);
    OdSetOdds *odds = g_hash_table_lookup(book->entries, GUINT_TO_POINTER(key));
    if (odds)
        return odds;

    odds = od_arena_array(book->arena, OdSetOdds, 1);
    if (might > 0 && blows.to_wound.stages > 0)
        list_planned_ends(book->arena, odds, blows, might);
    else
        list_plain_ends(book->arena, odds, blows);
    g_hash_table_insert(book->entries, GUINT_TO_POINTER(key), odds);
    return odds;
}

void od_set_odds_solve(OdSetOdds *odds, const OdWorth *worth) {
    OdWoundWorths by_end = {0};
    OdWoundEnds chance;
    if (!odds->plan)
        return;

    for (int i = 0; i < odds->ends; i++) {
        const OdSetEnd end = odds->end[i];
        *(end.reroll_left ? &by_end.reroll_left : &by_end.at[end.wounds][end.spent]) = worth[i];
    }
    od_wound_plan_solve_worth(odds->plan, &by_end);
    od_wound_plan_outcomes(odds->plan, &chance);
    for (int i = 0; i < odds->ends; i++) {
        const OdSetEnd end = odds->end[i];
        odds->chance[i] =
            od_about(end.reroll_left ? chance.reroll_left : chance.at[end.wounds][end.spent]);
    }
}
