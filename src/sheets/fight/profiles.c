/* Profiles in a fight, which has an input for all that they hold. */
#include "sheets/fight/parts.h"

#include "model/setup.h"
#include "sheets/middle-earth/profile.h"

const char *od_fight_take_profile(OdArena *arena, const OdProfile *profile, int side, int record) {
    const OdFighter fighter = od_profile_fighter(profile);
    return od_record_edits(arena, &od_fight_groups[side], 0, (const char *)&fighter);
}

OdProfile od_fight_give_profile(OdArena *arena, const OdSetup *setup, int side,
                                const OdProfile *rest, GString *notes) {
    const OdFight *fight = setup->inputs;
    return od_fighter_profile(arena, &fight->fighter[side]);
}

OdNumber od_fight_matchup(OdArena *arena, const OdProfile *v, const OdProfile *h, OdJob *job) {
    const OdFight fight = {{od_profile_fighter(v), od_profile_fighter(h)}};
    return od_fight_chance(arena, &fight, job);
}
