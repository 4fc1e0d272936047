/* What each model needs to wound each target. */
#include "sheets/middle-earth/combat/parts.h"

#include "frame/sheet/phrases.h"

/* One model at one target, under the worst rolls for Heroic Strength and under the best. */
typedef struct {
    const OdModel *own, *foe;
    bool at_mount;
    OdWoundingTerms worst, best;
    bool always_unhorses, may_unhorse;
} Striking;

static Striking striking_of(const OdCombat *combat, int side, int record, OdTarget target) {
    const OdStrengthRolls worst = od_strength_rolls_alike(side, 1, OD_D3_FACES);
    const OdStrengthRolls best = od_strength_rolls_alike(side, OD_D3_FACES, 1);
    return (Striking){.own = &combat->side[side].record[record],
                      .foe = &combat->side[!side].record[target.record],
                      .at_mount = target.mount,
                      .worst = od_combat_terms(combat, side, record, &worst, target),
                      .best = od_combat_terms(combat, side, record, &best, target),
                      .always_unhorses = od_combat_unhorses(combat, side, target.record, &worst),
                      .may_unhorse = od_combat_unhorses(combat, side, target.record, &best)};
}

/* "5+", or "5+ to 4+". */
static const char *needs(OdArena *arena, const Striking *striking) {
    const char *worst = od_to_wound_text(arena, od_blows_faces_needed(striking->worst.attack));
    const char *best = od_to_wound_text(arena, od_blows_faces_needed(striking->best.attack));
    /* Translators: a range of rolls, as in "5+ to 4+". */
    return g_str_equal(worst, best) ? best : od_printf(arena, _("%s to %s"), worst, best);
}

static const char *doubling(const Striking *striking) {
    if (striking->best.attack.dice == 1)
        return "";
    if (striking->worst.attack.dice == 1)
        return _("dice doubled only if knocked down");
    if (striking->foe->trapped)
        return _("dice doubled: trapped");
    return striking->foe->prone ? _("dice doubled: prone") : _("dice doubled: knocked down");
}

static const char *unhorsing(const Striking *striking) {
    if (striking->always_unhorses)
        return _("unhorsed by the charge");
    return striking->may_unhorse ? _("may be unhorsed by the charge") : "";
}

static const char *reroll_words(OdWoundReroll reroll) {
    static const char *const words[] = {[OD_REROLL_ONES] = N_("re-rolls 1s"),
                                        [OD_REROLL_FAILED] = N_("re-rolls failures"),
                                        [OD_REROLL_ONE] = N_("re-rolls one die")};
    return reroll == OD_REROLL_NONE ? "" : _(words[reroll]);
}

static const char *damage_words(OdDamage damage) {
    static const char *const words[] = {[OD_DAMAGE_TWO] = N_("2 Wounds each"),
                                        [OD_DAMAGE_D3] = N_("D3 Wounds each"),
                                        [OD_DAMAGE_SLAY] = N_("slays outright")};
    return damage == OD_DAMAGE_ONE ? "" : _(words[damage]);
}

static const char *working(OdArena *arena, OdEdition edition, const Striking *striking) {
    const OdModel *own = striking->own, *foe = striking->foe;
    const OdWoundingTerms terms = striking->best;
    const bool mount = striking->at_mount, rends = own->weapon == OD_REND;
    const bool raises_own =
        own->heroic == OD_HEROIC_STRENGTH && (!rends || edition == OD_EDITION_2018);
    const bool raises_foes =
        foe->heroic == OD_HEROIC_STRENGTH && rends && !mount && edition == OD_EDITION_2018;
    const char *const phrases[] = {
        raises_own || raises_foes ? _("Heroic Strength") : "",
        terms.might_counts ? "" : _("Heroic Defence"),
        terms.attack.bonus ? od_printf(arena, _("%s%d to wound"),
                                       terms.attack.bonus > 0 ? "+" : "−", ABS(terms.attack.bonus))
                           : "",
        unhorsing(striking),
        doubling(striking),
        reroll_words(terms.attack.reroll),
        damage_words(terms.damage),
        od_model_shrugs(foe, mount) ? _("shrugged off on a 6") : "",
    };
    const char *list = rends ? od_printf(arena, _("Rend: Strength %d v Strength %d"), own->strength,
                                         mount ? foe->mount_strength : foe->strength)
                             : od_printf(arena, _("Strength %d v Defence %d"), own->strength,
                                         mount ? foe->mount_defence : foe->defence);
    for (size_t i = 0; i < G_N_ELEMENTS(phrases); i++)
        list = od_phrases_join(arena, list, phrases[i]);
    return list;
}

static void add_row(OdTable *table, const OdCombat *combat, int side, int record, OdTarget target) {
    OdArena *arena = table->arena;
    const Striking striking = striking_of(combat, side, record, target);
    if (target.mount && striking.always_unhorses)
        return;

    const OdModel *own = striking.own;
    const OdWoundingTerms terms = striking.best;
    const char *foe_name = od_combat_record_name(arena, combat, !side, target.record);
    const int attacks = od_combat_attacks(combat, side, record);
    OdCell *dice = od_cell_count(arena, (long)own->count * attacks * terms.attack.dice);
    OdCell *roll = od_cell_text(arena, needs(arena, &striking));

    od_combat_add_heading(table, side, od_combat_record_name(arena, combat, side, record));
    od_combat_add_heading(table, !side,
                          target.mount ? od_printf(arena, _("%s (mount)"), foe_name) : foe_name);
    od_table_add(
        table,
        od_cell_explain(dice, od_printf(arena,
                                        _("models × Attacks × dice for each Attack = %d × %d × %d"),
                                        own->count, attacks, terms.attack.dice)));
    od_table_add(table, roll)->strong = true;
    od_table_add(table, od_cell_text(arena, working(arena, combat->edition, &striking)));
    if (terms.attack.to_wound.stages > 0 && od_blows_least_might(terms.attack) > 0)
        table->caption = _("The face that a die must show, with any bonus counted in. 7+ cannot be "
                           "rolled without Might.");
}

static void add_striker(OdTable *table, const OdCombat *combat, int side, int record) {
    const OdCombatSide *foes = &combat->side[!side];
    for (int i = 0; i < foes->records; i++) {
        if (foes->record[i].role != OD_ENGAGED)
            continue;
        add_row(table, combat, side, record, (OdTarget){.record = i});
        if (od_is_mounted(&foes->record[i]))
            add_row(table, combat, side, record, (OdTarget){.record = i, .mount = true});
    }
}

void od_combat_add_to_wound(const OdCombat *combat, OdReport *report) {
    OdTable *table = od_table_new(report->arena, "to_wound", _("What each needs to wound"));

    table->caption = _("The face that a die must show, with any bonus counted in.");
    od_table_add_column(table, "name", _("Striker"));
    od_table_add_column(table, "target", _("Target"));
    od_table_add_column(table, "dice", _("Dice"));
    od_table_add_column(table, "needs", _("Needs"));
    od_table_add_column(table, "why", _("Why"))->is_prose = true;
    for (int s = 0; s < OD_SIDES; s++)
        for (int i = 0; i < combat->side[s].records; i++)
            if (od_combat_may_wound(&combat->side[s], i))
                add_striker(table, combat, s, i);
    if (od_table_height(table) > 0)
        od_report_add_table(report, OD_PLACE_SHEET, table);
}
