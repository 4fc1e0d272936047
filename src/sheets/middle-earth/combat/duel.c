/* Who wins the duel, and why. */
#include "sheets/middle-earth/combat/parts.h"

#include "frame/sheet/phrases.h"
#include "report/trim.h"

static OdCell *dice_cell(OdArena *arena, const OdCombat *combat, const OdSide *rolling, int side) {
    OdCell *cell = od_cell_count(arena, od_side_dice(rolling));
    cell->label = od_printf(arena, _("Duel dice of %s"), od_combat_side_words(arena, combat, side));
    return od_cell_explain(cell, combat->side[side].shielding
                                     ? _("twice the Attacks of the engaged models, for shielding")
                                     : _("the Attacks of the engaged models, with any for "
                                         "charging, and one die for each supporter"));
}

/* "4", or "5–7" where a Strike is rolled. */
static OdCell *fight_cell(OdArena *arena, const OdTies *ties, int side) {
    int least = 1, most = OD_MAX_FIGHT;
    while (ties->fight[side][least] == 0)
        least++;
    while (ties->fight[side][most] == 0)
        most--;
    OdCell *cell = least == most ? od_cell_count(arena, most)
                                 : od_cell_text(arena, od_printf(arena, "%d–%d", least, most));
    return od_cell_label(cell, _("The side’s best Fight, after any Heroic Strike"));
}

static bool has_penalty(const OdSide *side) {
    for (int i = 0; i < side->models; i++)
        if (side->model[i].penalty != OD_PENALTY_NONE ||
            side->model[i].weapon_penalty != OD_PENALTY_NONE)
            return true;
    return false;
}

/* All else that bears on the side's roll. It may be empty. */
static const char *modifiers(OdArena *arena, const OdCombatSide *own, const OdSide *rolling) {
    const int might = od_combat_might(own);
    const char *const phrases[] = {
        own->shielding ? _("Shielding") : "",
        od_side_strikes(rolling) ? _("Heroic Strike") : "",
        might ? od_printf(arena, _("%d Might"), might) : "",
        rolling->banner ? _("Banner") : "",
        od_side_reroller(rolling) >= 0 ? _("Own re-roll") : "",
        od_side_is_elven(rolling) ? _("Elven-made") : "",
        has_penalty(rolling) ? _("Penalty") : "",
    };
    const char *list = "";
    for (size_t i = 0; i < G_N_ELEMENTS(phrases); i++)
        if (*phrases[i])
            list = od_phrases_join(arena, list, phrases[i]);
    return list;
}

static const char *ties_words(OdArena *arena, const OdCombat *combat, const OdTies *ties) {
    for (int s = 0; s < OD_SIDES; s++)
        if (od_is_one(od_ties_standing_chance(arena, ties, s == OD_V ? OD_V_AHEAD : OD_H_AHEAD)))
            return od_printf(arena, _("The best die wins. A tie goes to %s, for the higher Fight."),
                             od_combat_side_words(arena, combat, s));
    if (od_is_one(od_ties_standing_chance(arena, ties, OD_LEVEL)))
        return _("The best die wins. Fight is equal, so a tie is rolled off.");
    return _("The best die wins. A tie goes to the higher Fight after the Heroic Strike, or else "
             "is rolled off.");
}

/* Whether ties_words() leaves no doubt about the shares: all to one side, or an even roll-off. */
static bool are_ties_plain(OdArena *arena, const OdTies *ties) {
    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++)
        if (od_is_one(od_ties_standing_chance(arena, ties, standing)))
            return standing != OD_LEVEL || ties->v_faces[OD_LEVEL] == OD_FACES / 2;
    return false;
}

static void add_idle_supporters(const OdCombat *combat, const OdDuel *duel, OdReport *report) {
    for (int s = 0; s < OD_SIDES; s++)
        if (duel->side[s].models < combat->side[s].records)
            od_report_add_note(report, OD_PLACE_SHEET, s == OD_V ? "v_supporters" : "h_supporters",
                               od_printf(report->arena,
                                         _("The supporters behind %s take no part, since a model "
                                           "that shields cannot be supported."),
                                         od_combat_side_words(report->arena, combat, s)));
}

void od_combat_add_duel(const OdCombat *combat, OdReport *report) {
    static const char *const shares[] = {"ties", NULL};
    OdArena *arena = report->arena;
    const OdDuel duel = od_combat_duel(combat);
    const OdTies ties = od_ties(duel.side);
    OdExact v_share = od_ties_v_share(arena, &ties);
    const char *const with[OD_SIDES] = {modifiers(arena, &combat->side[OD_V], &duel.side[OD_V]),
                                        modifiers(arena, &combat->side[OD_H], &duel.side[OD_H])};
    const bool modified = *with[OD_V] || *with[OD_H];
    OdTable *table = od_table_new(arena, "duel", _("Who wins the duel"));

    table->caption = ties_words(arena, combat, &ties);
    od_table_add_column(table, "side", _("Side"));
    od_table_add_column(table, "dice", _("Dice"));
    od_table_add_column(table, "fight", _("Fight"));
    if (modified)
        od_table_add_column(table, "with", _("With"))->is_prose = true;
    od_table_add_column(table, "ties", _("Takes ties"));
    od_table_add_column(table, "wins", _("Wins"));
    for (int s = 0; s < OD_SIDES; s++) {
        OdCell *share = od_cell_chance(arena, s == OD_V ? v_share : od_complement(arena, v_share));
        od_combat_add_heading(table, s, od_combat_side_heading(arena, combat, s));
        od_table_add(table, dice_cell(arena, combat, &duel.side[s], s));
        od_table_add(table, fight_cell(arena, &ties, s));
        if (modified)
            od_table_add(table, od_cell_text(arena, *with[s] ? with[s] : "–"));
        od_table_add(table, od_cell_explain(share, _("the chance to take a tie, by Fight or by the "
                                                     "roll-off, before any die is rolled")));
        od_table_add(table, od_combat_result_cell(report, s, "wins"))->strong = true;
    }
    od_report_add_trimmed(report, OD_PLACE_SHEET, table,
                          (OdTrim){.columns = are_ties_plain(arena, &ties) ? shares : NULL});
    add_idle_supporters(combat, &duel, report);
}
