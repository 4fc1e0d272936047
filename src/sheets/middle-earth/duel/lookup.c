/* The chance of each best die, by the number of dice rolled. */
#include "sheets/middle-earth/duel/parts.h"

#include "report/text.h"

#define ALWAYS_LISTED 10

/* The role of the side that rolls this many dice, as one model or in all; a tie if both do. */
static OdRole rolled_by(const OdDuel *duel, int dice) {
    bool uses[OD_SIDES];
    for (int s = 0; s < OD_SIDES; s++) {
        uses[s] = od_side_dice(&duel->side[s]) == dice;
        for (int i = 0; i < duel->side[s].models; i++)
            uses[s] |= duel->side[s].model[i].dice == dice;
    }
    if (uses[OD_V])
        return uses[OD_H] ? OD_ROLE_TIE : OD_ROLE_V;
    return uses[OD_H] ? OD_ROLE_H : OD_ROLE_NONE;
}

static OdCell *lookup_cell(OdArena *arena, const OdDistribution *best, int dice, int face) {
    OdCell *cell = od_cell_chance(arena, od_distribution_chance(arena, best, face));
    cell->over = best->total;
    cell->label =
        od_printf(arena, ngettext("%d-high on %d die", "%d-high on %d dice", dice), face, dice);
    cell->formula = od_printf(arena, "(%d/6)^%d − (%d/6)^%d", face, dice, face - 1, dice);
    return cell;
}

OdTable *od_duel_two_dice(OdArena *arena) {
    OdTable *table = od_table_new(arena, "two_dice", _("The best of two dice"));
    table->caption = _("Count the cells of each shade: 1, 3, 5, 7, 9 and 11.");
    od_table_add_column(table, "die", _("Die"));
    od_table_add_numbered_columns(table, 1, OD_FACES);

    for (int a = 1; a <= OD_FACES; a++) {
        od_table_add_index(table, a);
        for (int b = 1; b <= OD_FACES; b++) {
            const int best = MAX(a, b);
            OdCell *cell = od_table_add(
                table, od_cell_tint(od_cell_count(arena, best),
                                    best % 2 ? OD_ROLE_SECOND : OD_ROLE_FIRST, 0.12 * best));
            cell->label = od_printf(arena, _("The better of %d and %d"), a, b);
        }
    }
    return table;
}

static void point_at_rolls(OdArena *arena, OdCell *cell, const OdTable *two_dice, int best) {
    for (int i = 0; i < od_table_size(two_dice); i++) {
        const OdCell *roll = od_table_at(two_dice, i);
        if (!roll->heading && roll->number.value == best)
            od_cell_depend(arena, cell, roll);
    }
}

OdTable *od_duel_lookup(OdArena *arena, const OdDuel *duel, const OdTable *two_dice) {
    OdTable *table = od_table_new(arena, "lookup", _("Best of N dice"));
    OdCell *cell[OD_MAX_DICE][OD_FACES + 1];
    int columns = 0;

    table->caption =
        _("The chance of each best die, by the number of dice rolled. Marked columns are in use.");
    table->rule_above = OD_FACES;
    od_table_add_column(table, "best_die", _("Best die"));

    for (int dice = 1; dice <= OD_MAX_DICE; dice++) {
        const OdRole role = rolled_by(duel, dice);
        if (dice > ALWAYS_LISTED && role == OD_ROLE_NONE)
            continue;
        OdColumn *column =
            od_table_add_column(table, od_printf(arena, "%d", dice),
                                od_printf(arena, ngettext("%d die", "%d dice", dice), dice));
        column->role = role;
        column->marked = role != OD_ROLE_NONE;

        const OdDistribution best = od_best_score(arena, &(OdDuelist){.dice = dice}, 1);
        OdCell *sum =
            od_cell_label(od_cell_chance(arena, od_whole(arena, 0)), _("Every best die together"));
        for (int face = 1; face <= OD_FACES; face++) {
            cell[columns][face - 1] = od_cell_tint(lookup_cell(arena, &best, dice, face), role,
                                                   column->marked ? 0.15 : 0);
            od_cell_accumulate(arena, sum, cell[columns][face - 1]);
            if (dice == 2)
                point_at_rolls(arena, cell[columns][face - 1], two_dice, face);
        }
        cell[columns++][OD_FACES] = sum;
    }

    for (int row = 0; row <= OD_FACES; row++) {
        if (row < OD_FACES)
            od_table_add_index(table, row + 1);
        else
            od_table_add(table, od_cell_heading(arena, _("Sum")));
        for (int column = 0; column < columns; column++)
            od_table_add(table, cell[column][row]);
    }
    return table;
}
