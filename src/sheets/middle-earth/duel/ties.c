/* How ties are split, and why. */
#include "sheets/middle-earth/duel/parts.h"

#include "report/cell-text.h"
#include "report/text.h"

static bool anyone_strikes(const OdDuel *duel) {
    return od_side_strikes(&duel->side[OD_V]) || od_side_strikes(&duel->side[OD_H]);
}

static int highest_fight(const OdTies *ties, int side) {
    int fight = OD_MAX_FIGHT;
    while (ties->fight[side][fight] == 0)
        fight--;
    return fight;
}

static const char *explain(OdArena *arena, const OdDuel *duel, const OdTies *ties,
                           const OdCell *share) {
    const int fight[OD_SIDES] = {highest_fight(ties, OD_V), highest_fight(ties, OD_H)};
    const int roll_off = ties->v_faces[OD_LEVEL];

    if (anyone_strikes(duel))
        return od_printf(
            arena,
            _("The Strike roll settles who has the higher Fight, and %s of the ties go to %s."),
            od_cell_words(arena, share), od_duel_side_words(arena, duel, OD_V));
    if (fight[OD_V] != fight[OD_H]) {
        const int ahead = fight[OD_V] > fight[OD_H] ? OD_V : OD_H;
        return od_printf(arena, _("Ties go to %s: Fight %d beats %d."),
                         od_duel_side_words(arena, duel, ahead), fight[ahead], fight[!ahead]);
    }
    if (roll_off != OD_FACES / 2)
        return od_printf(
            arena,
            _("Both have Fight %d, so ties go to a roll-off, which an Elven-made weapon "
              "wins for %s 2 times in 3."),
            fight[OD_V], od_duel_side_words(arena, duel, roll_off > OD_FACES / 2 ? OD_V : OD_H));
    return od_printf(arena, _("Both have Fight %d, so ties go to an even roll-off."), fight[OD_V]);
}

static OdTable *strikes(OdArena *arena, const OdDuel *duel, const OdTies *ties) {
    OdTable *table = od_table_new(arena, "strike", _("Fight after the Strike"));

    od_table_add_column(table, "fight", _("Fight"));
    for (int s = 0; s < OD_SIDES; s++)
        od_table_add_side_column(table, s, od_duel_side_name(arena, duel, s));
    for (int fight = 1; fight <= OD_MAX_FIGHT; fight++) {
        if (ties->fight[OD_V][fight] + ties->fight[OD_H][fight] == 0)
            continue;
        od_table_add_index(table, fight);
        for (int s = 0; s < OD_SIDES; s++) {
            OdCell *cell = od_table_add(
                table,
                od_cell_chance(arena, od_ratio(arena, ties->fight[s][fight], ties->rolls[s])));
            cell->label =
                od_printf(arena, _("Fight %d for %s"), fight, od_duel_side_words(arena, duel, s));
            od_cell_explain(cell,
                            _("the chance that this is the side’s highest Fight after any Strike"));
            cell->inputs = s == OD_V ? "v.fight v.strike" : "h.fight h.strike";
            od_cell_tint(cell, od_side_role[s], cell->number.value / 2);
        }
    }
    return table;
}

OdDuelTies od_duel_ties(OdArena *arena, const OdDuel *duel, const OdDuelOdds *odds) {
    const char *const cases[] = {_("V has the higher Fight"), _("Equal Fight: roll-off"),
                                 _("H has the higher Fight")};
    OdTable *table = od_table_new(arena, "ties", _("How ties are split"));
    OdCell *share = od_cell_chance(arena, od_whole(arena, 0));
    OdCell *all = od_cell_chance(arena, od_whole(arena, 0));

    od_table_add_column(table, "case", _("When"));
    od_table_add_column(table, "chance", _("Of ties"));
    od_table_add_column(table, "v_takes", _("V takes"));
    od_table_add_column(table, "v_share", _("V’s share"))->role = OD_ROLE_V;
    table->rule_above = OD_STANDINGS;

    for (OdStanding standing = 0; standing < OD_STANDINGS; standing++) {
        od_table_add(table, od_cell_heading(arena, cases[standing]));
        OdCell *chance = od_table_add(table, od_cell_chance(arena, odds->tie_standing[standing]));
        OdCell *takes = od_table_add(
            table, od_cell_chance(arena, od_ratio(arena, odds->ties.v_faces[standing], OD_FACES)));
        OdCell *part = od_table_add(
            table, od_cell_chance(arena, od_mul(arena, chance->number.exact, takes->number.exact)));
        od_cell_explain(chance, _("the share of ties in which the Fight values stand so"));
        od_cell_explain(takes, _("the chance that such a tie goes to V"));
        chance->inputs = "v.fight h.fight v.strike h.strike";
        takes->inputs = standing == OD_LEVEL ? "v.elven h.elven" : NULL;
        od_cell_tint(chance, OD_ROLE_TIE, chance->number.value / 3);
        od_cell_accumulate(arena, all, chance);
        od_cell_accumulate(arena, share, od_cell_derive(arena, part, "# × #", chance, takes));
    }
    od_table_add(table, od_cell_heading(arena, _("All ties")));
    od_table_add(table, all);
    od_table_add(table, od_cell_text(arena, ""));
    od_table_add(table, share)->strong = true;
    return (OdDuelTies){table, anyone_strikes(duel) ? strikes(arena, duel, &odds->ties) : NULL,
                        share, explain(arena, duel, &odds->ties, share)};
}
