/* The same shots against every Defence, and over more or fewer turns. */
#include "sheets/middle-earth/shoot/parts.h"

#include "report/trim.h"

/* The table looks at least this far ahead, where the limit on shots allows. */
#define TURNS_AHEAD 6

static OdTable *new_table(OdArena *arena, const char *id, const char *title, const char *hint) {
    OdTable *table = od_table_new(arena, id, title);
    table->hint = hint;
    table->row_edits = od_arena_pointers(arena);
    return table;
}

static void start_row(OdTable *table, const char *key, int value, int current) {
    od_table_add_index(table, value)->marked = value == current;
    g_ptr_array_add(table->row_edits, (gpointer)od_printf(table->arena, "%s=%d", key, value));
}

static void add_odds_columns(OdTable *table) {
    od_table_add_column(table, "mean_wounds", C_("dealt", "Wounds"))->role = OD_ROLE_WOUNDS;
    od_table_add_column(table, "mean_slain", _("Slain"))->role = OD_ROLE_SLAIN;
    od_table_add_column(table, "slays_any", _("Any slain"));
    od_table_add_column(table, "slays_all", _("All slain"));
}

static void add_odds(OdTable *table, const OdShooting *shooting, const OdCasualties *casualties,
                     bool is_current) {
    const OdShootingCells odds = od_shooting_cells(table->arena, shooting, casualties);
    OdCell *const cells[] = {odds.mean_wounds, odds.mean_slain, odds.slays_any, odds.slays_all};

    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
        od_table_add(table, cells[i])->strong = is_current;
}

/* Tints the column of mean kills, most deeply where it is highest. */
static void add_tinted(OdTable *table, const OdShotTarget *target, OdReport *report) {
    static const char *const wounds[] = {"mean_wounds", NULL};
    const int column = od_table_find_column(table, "mean_slain");
    double most = 0;

    for (int row = 0; row < od_table_height(table); row++)
        most = MAX(most, od_table_cell(table, row, column)->number.value);
    for (int row = 0; row < od_table_height(table) && most > 0; row++) {
        OdCell *cell = od_table_cell(table, row, column);
        od_cell_tint(cell, OD_ROLE_SLAIN, 0.6 * cell->number.value / most);
    }
    const bool every_wound_slays = target->wounds == 1 && target->fate == 0;
    od_report_add_trimmed(report, OD_PLACE_SHEET, table,
                          (OdTrim){.columns = every_wound_slays ? wounds : NULL});
}

static int turns_shown(const OdShooting *shooting) {
    const int allowed = OD_MAX_SHOTS / (od_shooting_shots(shooting) / shooting->turns);
    return MAX(shooting->turns, MIN(TURNS_AHEAD, allowed));
}

/* Each row of the two tables is one part of the job. */
static bool advance(OdJob *job, const OdShooting *shooting, int rows_done) {
    return od_job_advance(job, rows_done, OD_MAX_STAT + turns_shown(shooting));
}

static OdTable *by_defence(OdArena *arena, const OdShooting *shooting,
                           const OdCasualties *casualties, OdJob *job) {
    OdTable *table = new_table(arena, "defences", _("Against every Defence"),
                               _("Click a row to shoot at that Defence."));
    OdShooting other = *shooting;

    table->caption = _("The amounts are means.");
    od_table_add_column(table, "defence", _("Defence"));
    od_table_add_column(table, "to_wound", _("To wound"));
    add_odds_columns(table);
    for (int defence = 1; defence <= OD_MAX_STAT && advance(job, shooting, defence); defence++) {
        const bool is_current = defence == shooting->target.defence;
        other.target.defence = defence;
        start_row(table, "target.defence", defence, shooting->target.defence);
        const char *rolls = od_shooting_rolls_words(arena, &other, od_roll_to_wound_words);
        od_table_add(table, od_cell_text(arena, rolls))->strong = is_current;
        add_odds(table, &other, casualties, is_current);
    }
    return table;
}

static OdTable *by_turn(OdArena *arena, const OdShooting *shooting, const OdCasualties *casualties,
                        OdJob *job) {
    OdTable *table =
        new_table(arena, "turns", _("Kills by turn"), _("Click a row to shoot for so many turns."));
    OdShooting other = *shooting;

    table->caption = _("Totals so far, if they keep shooting.");
    od_table_add_column(table, "turn", _("Turn"));
    add_odds_columns(table);
    for (int turn = 1; turn <= turns_shown(shooting) && advance(job, shooting, OD_MAX_STAT + turn);
         turn++) {
        other.turns = turn;
        start_row(table, "turns", turn, shooting->turns);
        add_odds(table, &other, casualties, turn == shooting->turns);
    }
    return table;
}

void od_shoot_add_variants(const OdShooting *shooting, const OdCasualties *casualties,
                           OdReport *report, OdJob *job) {
    add_tinted(by_defence(report->arena, shooting, casualties, job), &shooting->target, report);
    add_tinted(by_turn(report->arena, shooting, casualties, job), &shooting->target, report);
}
