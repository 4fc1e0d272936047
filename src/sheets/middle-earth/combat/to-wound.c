/* What each model needs to wound each target. */
#include "sheets/middle-earth/combat/parts.h"

#include "frame/sheet/phrases.h"

enum { D3_FACES = 3 };

/* "5+"; or "5+ to 4+", from the worst roll of a Heroic Strength to the best. */
static const char *needs(OdArena *arena, const OdCombat *combat, int side, int record,
                         OdTarget target) {
    const char *worst = od_to_wound_text(
        arena, od_blows_faces_needed(od_combat_terms(combat, side, record, 1, target).attack));
    const char *best = od_to_wound_text(
        arena,
        od_blows_faces_needed(od_combat_terms(combat, side, record, D3_FACES, target).attack));
    /* Translators: a range of rolls, as in "5+ to 4+". */
    return g_str_equal(worst, best) ? best : od_printf(arena, _("%s to %s"), worst, best);
}

static const char *doubling(const OdModel *foe) {
    if (foe->trapped)
        return _("dice doubled: trapped");
    return foe->prone ? _("dice doubled: prone") : _("dice doubled: knocked down");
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

static const char *working(OdArena *arena, const OdModel *own, const OdModel *foe, bool mount,
                           OdWoundingTerms terms) {
    const bool rends = own->weapon == OD_REND;
    const char *const phrases[] = {
        own->heroic == OD_HEROIC_STRENGTH && !rends ? _("Heroic Strength") : "",
        terms.might_counts ? "" : _("Heroic Defence"),
        terms.attack.bonus ? od_printf(arena, _("%s%d to wound"),
                                       terms.attack.bonus > 0 ? "+" : "−", ABS(terms.attack.bonus))
                           : "",
        terms.attack.dice > 1 ? doubling(foe) : "",
        reroll_words(terms.attack.reroll),
        damage_words(terms.damage),
    };
    const char *list =
        rends ? od_printf(arena, _("Rend: Strength %d v Strength %d"), own->strength, foe->strength)
              : od_printf(arena, _("Strength %d v Defence %d"), own->strength,
                          mount ? foe->mount_defence : foe->defence);
    for (size_t i = 0; i < G_N_ELEMENTS(phrases); i++)
        list = od_phrases_join(arena, list, phrases[i]);
    return list;
}

static void add_row(OdTable *table, const OdCombat *combat, int side, int record, OdTarget target) {
    OdArena *arena = table->arena;
    const OdModel *own = &combat->side[side].record[record];
    const OdModel *foe = &combat->side[!side].record[target.record];
    const OdWoundingTerms terms = od_combat_terms(combat, side, record, D3_FACES, target);
    const char *foe_name = od_combat_record_name(arena, combat, !side, target.record);
    const int attacks = od_combat_attacks(combat, side, record);
    OdCell *dice = od_cell_count(arena, (long)own->count * attacks * terms.attack.dice);
    OdCell *roll = od_cell_text(arena, needs(arena, combat, side, record, target));

    od_combat_add_heading(table, side, od_combat_record_name(arena, combat, side, record));
    od_combat_add_heading(table, !side,
                          target.mount ? od_printf(arena, _("%s (mount)"), foe_name) : foe_name);
    od_table_add(
        table,
        od_cell_explain(dice, od_printf(arena,
                                        _("models × Attacks × dice for each Attack = %d × %d × %d"),
                                        own->count, attacks, terms.attack.dice)));
    od_table_add(table, roll)->strong = true;
    od_table_add(table, od_cell_text(arena, working(arena, own, foe, target.mount, terms)));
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
        if (foes->record[i].kind == OD_CAVALRY &&
            combat->side[side].record[record].weapon != OD_REND)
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
