/* Why a choice that is ticked has no row among the ranked ones. */
#include "sheets/middle-earth/combat/choices-words.h"

#include "games/middle-earth/combat/breach.h"
#include "sheets/middle-earth/combat/common.h"

/* The rule that the side would break by standing so; NULL if none. */
static const char *rule_against(const OdCombat *combat, int side, const OdCombatSide *stance) {
    OdCombat then = *combat;
    then.side[side] = *stance;
    return od_breach_words(od_combat_breach(&then));
}

static const char *against_shielding(const OdCombat *combat, int side) {
    OdCombatSide stance = combat->side[side];
    bool any_may = false, all_may = true;

    for (int i = 0; i < stance.records; i++) {
        const bool may = stance.record[i].may & OD_MAY_SHIELD;
        any_may |= may;
        all_may &= may || stance.record[i].role != OD_ENGAGED;
    }
    if (!any_may || stance.shielding)
        return NULL;
    stance.shielding = true;
    const char *rule = rule_against(combat, side, &stance);
    return rule || all_may ? rule : _("Shielding must be ticked for every engaged model");
}

static const char *against_two_hands(const OdCombat *combat, int side, int record) {
    OdCombatSide stance = combat->side[side];
    if (!(stance.record[record].may & OD_MAY_TWO_HANDED))
        return NULL;
    stance.record[record].weapon = OD_TWO_HANDED;
    return rule_against(combat, side, &stance);
}

static const char *against_heroics(const OdCombat *combat, int side, int record) {
    OdCombatSide stance = combat->side[side];
    OdModel *own = &stance.record[record];
    if (!(own->may & (OD_MAY_STRIKE | OD_MAY_STRENGTH | OD_MAY_DEFENCE)) ||
        own->heroic != OD_HEROIC_NONE)
        return NULL;
    own->heroic = OD_HEROIC_STRIKE; /* the same rules hold for them all */
    const char *rule = rule_against(combat, side, &stance);
    return rule || own->might > 0 ? rule : _("a heroic action takes Might");
}

static void add_reason(GString *text, const char *name, const char *reason) {
    if (!reason)
        return;
    g_string_append(text, text->len ? " " : "");
    /* Translators: a model or a side, and a rule of the game. */
    g_string_append_printf(text, _("Not ranked for %s: %s."), name, reason);
}

const char *od_choices_unranked(OdArena *arena, const OdCombat *combat) {
    GString *text = g_string_new(NULL);
    for (int s = 0; s < OD_SIDES; s++) {
        add_reason(text, od_combat_side_words(arena, combat, s), against_shielding(combat, s));
        for (int i = 0; i < combat->side[s].records; i++) {
            const char *name = od_combat_record_words(arena, combat, s, i);
            add_reason(text, name, against_two_hands(combat, s, i));
            add_reason(text, name, against_heroics(combat, s, i));
        }
    }
    return od_keep(arena, g_string_free(text, FALSE));
}
