#include "fight-rules.h"

#include "sheets/middle-earth/fight/common.h"

const OdFight *fight_of(const char *words) {
    OdFight *fight = od_arena_array(arena, OdFight, 1);
    *fight = od_lone_fight(setup_of(od_printf(arena, "fight %s", words))->inputs);
    return fight;
}

const int *rules_to_wound(int strength, int defence) {
    /* By Defence - Strength, from -2 to 8. */
    static const int chart[][3] = {{3}, {4}, {4}, {5}, {5}, {6}, {6}, {6, 4}, {6, 5}, {6, 6}, {0}};
    return chart[CLAMP(defence - strength, -2, 8) + 2];
}

int rules_duel_dice(const OdFighter *fighter, bool first_round) {
    return fighter->model.dice + (first_round && fighter->charge ? 1 : 0);
}

int rules_strikes(const OdFight *fight, int winner, bool first_round) {
    const int dice = rules_duel_dice(&fight->fighter[winner], first_round);
    const bool knocked_down = first_round && fight->fighter[winner].charge == OD_CHARGE_KNOCKDOWN;
    return knocked_down || fight->fighter[!winner].trapped ? 2 * dice : dice;
}

int rules_score(const OdFighter *fighter, int face) {
    static const int scores[][6] = {[OD_PENALTY_NONE] = {1, 2, 3, 4, 5, 6},
                                    [OD_PENALTY_ONE] = {1, 1, 2, 3, 4, 5},
                                    [OD_PENALTY_TWO] = {1, 1, 1, 2, 3, 4},
                                    [OD_PENALTY_KEEP_SIX] = {1, 1, 2, 3, 4, 6}};
    return scores[fighter->model.penalty][face - 1];
}

int rules_tie_faces(const OdFight *fight, int lead) {
    const bool v = fight->fighter[OD_V].model.elven, h = fight->fighter[OD_H].model.elven;
    if (lead != 0)
        return lead > 0 ? 6 : 0;
    return v == h ? 3 : v ? 4 : 2;
}

static const int *roll_of(const OdFight *fight, int winner) {
    return rules_to_wound(fight->fighter[winner].strength, fight->fighter[!winner].defence);
}

int rules_shortfall(const OdFight *fight, int winner, int stage, int face, int paid) {
    int score = face + fight->fighter[winner].wound_bonus;
    if (score < 1)
        score = 1;
    if (score > 6)
        score = 6;
    return MAX(0, roll_of(fight, winner)[stage] - score - paid);
}

int rules_stages(const OdFight *fight, int winner) {
    return (roll_of(fight, winner)[0] > 0) + (roll_of(fight, winner)[1] > 0);
}

bool rules_rerolls(const OdFighter *fighter, int face, int shortfall) {
    return shortfall > 0 && (fighter->wound_reroll == OD_REROLL_FAILED ||
                             (fighter->wound_reroll == OD_REROLL_ONES && face == 1));
}
