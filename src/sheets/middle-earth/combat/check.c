/* Refusals of a combat that breaks a rule, or that is too large to solve. */
#include "sheets/middle-earth/combat/parts.h"

#include "report/error.h"

typedef struct {
    const char *key;  /* of the record's field that is at fault */
    const char *rule; /* untranslated */
} Wording;

static const Wording wordings[] = {
    [OD_BREACH_NOBODY_ENGAGED] = {"role",
                                  N_("each side needs an engaged model, not only supporters")},
    [OD_BREACH_SECOND_WITH_MIGHT] = {"might", N_("only one model a side may have Might to spend")},
    [OD_BREACH_SECOND_WITH_REROLL] = {"reroll",
                                      N_("only one model a side may have a re-roll of its own")},
    [OD_BREACH_MIGHT_ON_SEVERAL] = {"might", N_("a model with Might must have a count of 1")},
    [OD_BREACH_REROLL_ON_SEVERAL] =
        {"reroll", N_("a model with a re-roll of its own must have a count of 1")},
    [OD_BREACH_HEROIC_ON_SEVERAL] = {"heroic",
                                     N_("a model with a heroic action must have a count of 1")},
    [OD_BREACH_SUPPORTER_NOT_PLAIN] =
        {"role",
         N_("a supporter must be infantry with a hand weapon, and neither prone nor charging")},
    [OD_BREACH_SUPPORTER_HEROIC] = {"heroic", N_("a supporter cannot declare a heroic action")},
    [OD_BREACH_CAVALRY_SHIELDS] = {"kind", N_("a side with cavalry cannot defend by shielding")},
    [OD_BREACH_CAVALRY_PRONE] = {"prone", N_("cavalry cannot be prone")},
    [OD_BREACH_PRONE_CHARGES] = {"charging", N_("a prone model cannot charge")},
    [OD_BREACH_REND_WITHOUT_MONSTER] = {"weapon", N_("only a monster can Rend")},
};

/* Either side can mend this, so it blames no one input. */
static bool refuse_many_against_many(const OdCombat *combat, GError **error) {
    return od_refuse(
        error,
        _("V has %d engaged models and H has %d: only one side may have more than one; "
          "split the combat, or make the others supporters"),
        od_combat_engaged(&combat->side[OD_V]), od_combat_engaged(&combat->side[OD_H]));
}

static bool refuse_breach(const OdCombat *combat, OdBreach breach, GError **error) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdCombatSide *side = &combat->side[breach.side];
    const char *key = wordings[breach.rule].key, *rule;

    if (breach.rule == OD_BREACH_TOO_MANY_MODELS) {
        key = "count";
        rule = od_printf(arena, _("the limit is %d models a side"), OD_MAX_COMBATANTS);
    } else {
        rule = _(wordings[breach.rule].rule);
    }

    const char *name = side->record[breach.record].model.name;
    return od_refuse(error, "%s.%d.%s: %s%s", od_side_key[breach.side], breach.record + 1, key,
                     rule, *name ? od_printf(arena, " (%s)", od_isolated(arena, name)) : "");
}

bool od_combat_check(const OdSetup *setup, GError **error) {
    const OdCombat *combat = setup->inputs;
    const OdBreach breach = od_combat_breach(combat);

    if (breach.rule == OD_BREACH_MANY_AGAINST_MANY)
        return refuse_many_against_many(combat, error);
    if (breach.rule != OD_COMBAT_LEGAL)
        return refuse_breach(combat, breach, error);
    if (od_combat_work(combat) > OD_MAX_COMBAT_WORK)
        return od_refuse(error,
                         _("this combat is past the limit of what can be solved; cut the number of "
                           "different profiles, their Wounds, Fate or Attacks, or the Might"));
    return true;
}
