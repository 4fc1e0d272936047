/* A side's choices in a player's words, and as ids for scripts. All results are in the arena. */
#pragma once

#include "games/middle-earth/combat/combat-choices.h"

/* The choices of both sides, which are ranked for this turn once they are solved. */
typedef struct {
    const OdCombatChoices *choices;
    /* For each mix, the side's chance in the whole fight. NULL where that is not known. */
    const double *survives[OD_SIDES];
    bool is_for_fight; /* the whole fight is the question in view */
} OdChoiceWorths;

/* Whether the side's choices go by the whole fight. */
bool od_ranks_by_fight(const OdChoiceWorths *worths, int side);

/* The places of the side's mixes, the best for the whole fight first. Their worths must be known.
 */
const int *od_order_by_fight(OdArena *arena, const OdChoiceWorths *worths, int side);

/* "Shield, Heroic Defence". */
const char *od_mix_words(OdArena *arena, const OdCombat *combat, int side, const OdMix *mix);

/* "fight" or "shield", and then "+2.two_handed", "+1.strike" and the like for each record. */
const char *od_mix_id(OdArena *arena, const OdMix *mix);

/* Why what is ticked has no row. It is empty if all of it has. */
const char *od_choices_unranked(OdArena *arena, const OdCombat *combat);

/* What each side that has a choice does best to choose, from solved choices. */
const char *od_choices_advice(OdArena *arena, const OdCombat *combat, const OdChoiceWorths *worths);

/* Of that, only where this turn and the whole fight call for different choices, and what is not
 * ranked. It may be empty. */
const char *od_choices_disagreements(OdArena *arena, const OdCombat *combat,
                                     const OdChoiceWorths *worths);
