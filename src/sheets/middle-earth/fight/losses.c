/* Who is slain and who is left, turn by turn and at the end. */
#include "sheets/middle-earth/fight/parts.h"

#include "report/trim.h"

/* The tables show so many turns before the end; the chart goes further. */
enum { MOST_TURNS = 8 };

#define DEEPEST_SHADE 0.6

/* In place of a turn. */
enum { AT_END = 0 };

static const OdLosses *losses_at(const OdMeleeOdds *odds, int side, int turn) {
    return turn == AT_END ? &odds->at_end[side] : &odds->after[side][turn - 1];
}

static const char *moment(OdArena *arena, int turn) {
    return turn == AT_END ? _("At the end") : od_printf(arena, _("After turn %d"), turn);
}

static int shown_turns(const OdMeleeOdds *odds) {
    return MIN(od_fight_turns(odds), MOST_TURNS);
}

/* The `fullest` chance gets the deepest shade. */
static OdCell *shaded_chance(OdArena *arena, OdNumber chance, int side, double fullest) {
    return od_cell_tint(od_cell_new(arena, OD_UNIT_CHANCE, chance), od_side_role[side],
                        DEEPEST_SHADE * chance.value / fullest);
}

static OdCell *mean_cell(OdArena *arena, const OdSolvedFight *solved, int side, int turn) {
    OdCell *cell =
        od_cell_new(arena, OD_UNIT_AMOUNT, losses_at(solved->odds, side, turn)->mean_lost);
    cell->label = od_printf(arena, "%s: %s", od_combat_side_words(arena, solved->combat, side),
                            moment(arena, turn));
    return od_cell_explain(cell, _("the models lost by then, on average"));
}

static void add_kills_row(OdTable *table, const OdSolvedFight *solved, int side, int turn) {
    OdArena *arena = table->arena;
    const OdLosses *losses = losses_at(solved->odds, !side, turn);
    const int foes = od_side_models(&solved->combat->side[!side]);
    double likeliest = 0;

    for (int slain = 0; slain <= foes; slain++)
        likeliest = MAX(likeliest, losses->lost[slain].value);
    if (turn == AT_END)
        od_table_add(table, od_cell_heading(arena, "end"))->shown = _("End");
    else
        od_table_add_index(table, turn);
    od_table_add(table, mean_cell(arena, solved, !side, turn))->strong = true;
    for (int slain = 0; slain <= foes; slain++) {
        OdCell *cell = shaded_chance(arena, losses->lost[slain], side, likeliest);
        cell->label = od_printf(arena, _("%s: %d slain"), moment(arena, turn), slain);
        od_table_add(
            table, od_cell_explain(cell, _("the chance to have slain exactly this many by then")));
    }
}

static void add_kills(const OdSolvedFight *solved, int side, OdReport *report) {
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, side == OD_V ? "v_kills" : "h_kills",
                                  od_printf(arena, _("Foes slain by %s, turn by turn"),
                                            od_combat_side_words(arena, solved->combat, side)));

    table->caption = _("The mean so far, and the chance of each number.");
    od_table_add_column(table, "round", _("Turn"));
    od_table_add_column(table, "mean", _("Mean"));
    od_table_add_numbered_columns(table, 0, od_side_models(&solved->combat->side[!side]));
    table->rule_above = shown_turns(solved->odds);
    for (int turn = 1; turn <= table->rule_above; turn++)
        add_kills_row(table, solved, side, turn);
    add_kills_row(table, solved, side, AT_END);
    od_report_add_table(report, OD_PLACE_SHEET, table);
}

static void add_means(const OdSolvedFight *solved, OdReport *report) {
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "losses", _("Models lost by the end of a turn"));
    const int turns = od_fight_turns(solved->odds);

    od_table_add_column(table, "round", _("Turn"));
    for (int s = 0; s < OD_SIDES; s++)
        od_table_add_side_column(table, s, od_combat_side_heading(arena, solved->combat, s));
    for (int turn = 1; turn <= turns; turn++) {
        od_table_add_index(table, turn);
        for (int s = 0; s < OD_SIDES; s++)
            od_table_add(table, mean_cell(arena, solved, s, turn));
    }
    if (od_fight_has_groups(solved->combat)) {
        OdChart *chart = od_chart_new(OD_CHART_LINES, table->id, table->title, table);
        od_chart_plot(chart, 1, OD_SIDES, _("Mean models lost"));
        od_report_add_chart(report, OD_PLACE_SHEET, chart);
    }
    od_report_add_table(report, OD_PLACE_NONE, table);
}

static OdCell *life_cell(OdArena *arena, const OdSolvedFight *solved, int side, int record,
                         int turn) {
    OdCell *cell =
        shaded_chance(arena, losses_at(solved->odds, side, turn)->lives[record], side, 1);
    cell->label =
        od_printf(arena, "%s: %s", od_combat_record_words(arena, solved->combat, side, record),
                  moment(arena, turn));
    return od_cell_explain(cell, solved->combat->side[side].record[record].count > 1
                                     ? _("the share of them that is then alive, on average")
                                     : _("the chance to be alive then"));
}

static void add_lives(const OdSolvedFight *solved, OdReport *report) {
    /* A narrow window has no room for these beside the names. */
    static const char *const late_turns[] = {"6", "7", "8", NULL};
    OdArena *arena = report->arena;
    const OdCombat *combat = solved->combat;
    OdTable *table = od_table_new(arena, "lives", _("Who is left"));
    const int turns = shown_turns(solved->odds);

    table->caption = _("Each model’s chance to be alive after a turn, and at the end.");
    od_table_add_column(table, "name", _("Model"));
    for (int turn = 1; turn <= turns; turn++) {
        const char *id = od_printf(arena, "%d", turn);
        od_table_add_column(table, id, od_printf(arena, _("Turn %d"), turn))->short_label = id;
    }
    od_table_add_column(table, "end", _("End"));
    for (int s = 0; s < OD_SIDES; s++) {
        for (int i = 0; i < combat->side[s].records; i++) {
            od_combat_add_heading(table, s, od_combat_counted_name(arena, combat, s, i));
            for (int turn = 1; turn <= turns; turn++)
                od_table_add(table, life_cell(arena, solved, s, i, turn));
            od_table_add(table, life_cell(arena, solved, s, i, AT_END))->strong = true;
        }
    }
    /* For one against one it repeats the chances to have won. */
    if (od_fight_has_groups(combat))
        od_report_add_trimmed(report, OD_PLACE_SHEET, table, (OdTrim){.columns = late_turns});
    else
        od_report_add_table(report, OD_PLACE_NONE, table);
}

void od_fight_add_losses(const OdSolvedFight *solved, OdReport *report) {
    if (!od_fight_has_losses(solved->odds))
        return;
    add_lives(solved, report);
    for (int s = 0; s < OD_SIDES; s++)
        if (od_side_models(&solved->combat->side[!s]) > 1)
            add_kills(solved, s, report);
    add_means(solved, report);
}
