/* In words: whom to strike first, when to pay Might in the duel, and what the figures rest on. */
#include "sheets/middle-earth/combat/parts.h"

#include "frame/sheet/phrases.h"

/* Models that are alike are one kind of target, and a mount is another. */
static int kinds_of_target(const OdCombatSide *foes) {
    int kinds = 0;
    for (int i = 0; i < foes->records; i++)
        if (foes->record[i].role == OD_ENGAGED)
            kinds += od_is_mounted(&foes->record[i]) ? 2 : 1;
    return kinds;
}

static int kinds_of_striker(const OdCombatSide *side) {
    int kinds = 0;
    for (int i = 0; i < side->records; i++)
        kinds += od_combat_may_wound(side, i);
    return kinds;
}

static const char *order_words(OdArena *arena, const OdCombat *combat, int side,
                               OdFirstBlows first) {
    const bool has_others = kinds_of_striker(&combat->side[side]) > 1;
    const char *striker = od_combat_record_words(arena, combat, side, first.striker);
    const char *target = od_combat_target_words(arena, combat, side, first.target);

    if (!first.target.mount && od_is_mounted(&combat->side[!side].record[first.target.record]))
        return od_printf(
            arena,
            has_others
                ? _("After a won duel, %s should go first, and strike at %s, not at the mount.")
                : _("After a won duel, %s should strike at %s first, not at the mount."),
            striker, target);
    return od_printf(arena,
                     has_others ? _("After a won duel, %s should go first, and strike at %s.")
                                : _("After a won duel, %s should strike at %s first."),
                     striker, target);
}

/* NULL where there is no target to choose. */
static const char *strike_words(OdArena *arena, const OdCombat *combat, int side,
                                OdFirstBlows first) {
    if (first.striker < 0)
        return NULL;
    const OdCombatSide *foes = &combat->side[!side];
    const bool may_split = od_combat_attacks(combat, side, first.striker) > 1 &&
                           combat->side[side].record[first.striker].weapon != OD_REND;
    if (kinds_of_target(foes) == 1 && (od_combat_engaged(foes) == 1 || !may_split))
        return NULL;

    if (kinds_of_target(foes) == 1 && kinds_of_striker(&combat->side[side]) == 1)
        return od_printf(arena,
                         first.together
                             ? _("After a won duel, %s should roll all the Attacks together.")
                             : _("After a won duel, %s should roll one Attack at a time."),
                         od_combat_record_words(arena, combat, side, first.striker));

    const char *order = order_words(arena, combat, side, first);
    if (!may_split)
        return order;
    return od_printf(arena, "%s %s", order,
                     first.together ? _("Roll all the Attacks together.")
                                    : _("Roll one Attack at a time."));
}

static const char *might_words(OdArena *arena, const OdCombat *combat, const OdCombatOdds *odds,
                               int side) {
    const int most = odds->pays_at_most[side], always = odds->always_pays[side];
    if (od_combat_might(&combat->side[side]) == 0)
        return NULL;

    int spender[OD_MAX_SPENDERS];
    const char *name = od_combat_spenders(&combat->side[side], spender) == 1
                           ? od_combat_record_words(arena, combat, side, spender[0])
                           : od_combat_side_words(arena, combat, side);
    if (most == 0)
        return od_printf(arena, _("%s should never pay Might in the duel."), name);
    if (odds->side[side].wins.value == 0)
        return od_printf(arena,
                         _("%s cannot win the duel, but should pay up to %d Might on some rolls, "
                           "so that the foe must pay too."),
                         name, most);
    if (always == 0)
        return od_printf(arena,
                         _("%s should pay up to %d Might in the duel on some rolls, but winning it "
                           "is not always worth the Might."),
                         name, most);
    if (always >= most)
        return od_printf(arena,
                         _("%s should pay up to %d Might whenever that is sure to win the duel."),
                         name, most);
    return od_printf(arena,
                     _("%s should pay up to %d Might whenever that is sure to win the duel, and up "
                       "to %d on some rolls."),
                     name, always, most);
}

void od_combat_add_advice(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report) {
    OdArena *arena = report->arena;
    for (int s = 0; s < OD_SIDES; s++) {
        const char *might = might_words(arena, combat, odds, s);
        const char *strike = strike_words(arena, combat, s, odds->first_blows[s]);
        if (might)
            od_report_add_note(report, OD_PLACE_SHEET, s == OD_V ? "v_might" : "h_might", might);
        if (strike)
            od_report_add_note(report, OD_PLACE_SHEET, s == OD_V ? "v_target" : "h_target", strike);
    }
}

/* Whether a side has Might to spend, or more than one target. */
static bool has_plays(const OdCombat *combat) {
    for (int s = 0; s < OD_SIDES; s++) {
        const OdCombatSide *side = &combat->side[s];
        if (od_combat_might(side) > 0 || kinds_of_target(side) > 1 || od_combat_engaged(side) > 1)
            return true;
    }
    return false;
}

const char *od_combat_sweep_remark(OdArena *arena, const OdSetup *setup, const char *result) {
    static const char *const goal_result[] = {[OD_GOAL_POINTS] = "swing",
                                              [OD_GOAL_V_SLAYS_ALL] = "v_slays_all",
                                              [OD_GOAL_H_SLAYS_ALL] = "h_slays_all"};
    const OdCombat *combat = setup->inputs;
    if (!has_plays(combat) || g_str_equal(result, goal_result[combat->goal]))
        return NULL;
    if (combat->goal == OD_GOAL_POINTS)
        return _(
            "Both sides play for points, so a change of target or Might can move this either way.");
    return od_printf(arena,
                     _("Both sides play for whether %s slays all, so a change of target or Might "
                       "can move this either way."),
                     od_side_letter[combat->goal == OD_GOAL_V_SLAYS_ALL ? OD_V : OD_H]);
}

void od_combat_add_stand_ins(const OdCombat *combat, OdReport *report) {
    OdArena *arena = report->arena;
    const char *list = "";
    for (int s = 0; s < OD_SIDES; s++) {
        for (int i = 0; i < combat->side[s].records; i++) {
            const OdModel *own = &combat->side[s].record[i];
            if (own->role == OD_ENGAGED && !own->points)
                list = od_phrases_join(arena, list,
                                       /* Translators: a number of points, and a model. */
                                       od_printf(arena, _("%d for %s"), od_model_points(own),
                                                 od_combat_record_words(arena, combat, s, i)));
        }
    }
    if (*list)
        od_report_add_note(
            report, OD_PLACE_SHEET, "stand_in_points",
            od_printf(arena, _("Until you enter Points, the swing uses a guess: %s."), list));
}
