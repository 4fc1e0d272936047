#include "sheets/middle-earth/setup.h"

#include "report/error.h"

typedef struct {
    const char *key;  /* of the record's field that is at fault */
    const char *rule; /* untranslated */
} Wording;

G_STATIC_ASSERT(OD_MAX_COMBATANTS == 12 && OD_MAX_COMBAT_ATTACKS == 10 && OD_MAX_SPENDERS == 2);

/* A spear, and a pike behind it. */
enum { MOST_SUPPORTERS_EACH = 2 };

static const Wording wordings[] = {
    [OD_BREACH_NOBODY_ENGAGED] = {"role",
                                  N_("each side needs an engaged model, not only supporters")},
    [OD_BREACH_TOO_MANY_MODELS] = {"count", N_("the limit is 12 models a side")},
    [OD_BREACH_TOO_MANY_ATTACKS] = {"attacks", N_("only a duel takes more than 10 Attacks")},
    [OD_BREACH_TOO_MANY_WITH_MIGHT] =
        {"might", N_("only a duel takes more than two models with Might on a side")},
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
    [OD_BREACH_TRANSFIXED_HEROIC] = {"heroic",
                                     N_("a transfixed model cannot declare a heroic action")},
    [OD_BREACH_TRANSFIXED_SHIELDS] =
        {"transfixed", N_("a side with a transfixed model cannot defend by shielding")},
    [OD_BREACH_TRANSFIXED_SUPPORTS] = {"transfixed", N_("a transfixed model cannot support")},
};

/* Either side can mend this, so it blames no one input. */
static bool refuse_many_against_many(const OdCombat *combat, GError **error) {
    return od_refuse(
        error,
        _("V has %d engaged models and H has %d: only one side may have more than one; "
          "split the combat, or make the others supporters"),
        od_combat_engaged(&combat->side[OD_V]), od_combat_engaged(&combat->side[OD_H]));
}

bool od_refuse_input(const OdCombat *combat, int side, int record, const char *key, const char *why,
                     GError **error) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *name = combat->side[side].record[record].name;
    return od_refuse(error, "%s.%d.%s: %s%s", od_side_key[side], record + 1, key, why,
                     *name ? od_printf(arena, " (%s)", od_isolated(arena, name)) : "");
}

const char *od_breach_words(OdBreach breach) {
    if (breach.rule == OD_COMBAT_LEGAL || breach.rule == OD_BREACH_MANY_AGAINST_MANY)
        return NULL;
    return _(wordings[breach.rule].rule);
}

bool od_check_breach(const OdCombat *combat, OdBreach breach, GError **error) {
    if (breach.rule == OD_COMBAT_LEGAL)
        return true;
    if (breach.rule == OD_BREACH_MANY_AGAINST_MANY)
        return refuse_many_against_many(combat, error);

    const Wording *wording = &wordings[breach.rule];
    return od_refuse_input(combat, breach.side, breach.record, wording->key, _(wording->rule),
                           error);
}

void od_note_excess_support(const OdCombat *combat, OdReport *report) {
    for (int s = 0; s < OD_SIDES; s++) {
        const int engaged = od_combat_engaged(&combat->side[s]);
        const int supporters = od_side_models(&combat->side[s]) - engaged;
        if (supporters > MOST_SUPPORTERS_EACH * engaged)
            od_report_add_note(report, OD_PLACE_SHEET,
                               s == OD_V ? "v_excess_support" : "h_excess_support",
                               od_printf(report->arena,
                                         _("All %d supporters of %s are counted, but the game "
                                           "allows only two for each engaged model."),
                                         supporters, od_side_letter[s]));
    }
}
