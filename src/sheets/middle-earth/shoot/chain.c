/* From shots to hits to wounds to kills: for each record, and for them all. */
#include "sheets/middle-earth/shoot/parts.h"

#include "frame/sheet/phrases.h"

/* Means over all turns, each the sum of its records'. */
typedef struct {
    OdCell *shots, *on_target, *hits, *wounds;
} Totals;

static OdCell *times(OdArena *arena, const OdCell *amount, const OdCell *chance) {
    OdCell *cell = od_cell_amount(arena, od_mul(arena, amount->number.exact, chance->number.exact));
    return od_cell_derive(arena, cell, "# × #", amount, chance);
}

static const char *obstacle_words(OdArena *arena, const OdShooting *shooting) {
    const char *roll = od_printf(arena, "%d+", OD_PASSES_OBSTACLE);
    return shooting->in_the_way == 1 ? roll
                                     : od_printf(arena, "%d × %s", shooting->in_the_way, roll);
}

/* A chance with its roll above it. */
static OdCell *roll_cell(OdArena *arena, OdExact chance, const char *roll, const char *words,
                         const char *inputs) {
    OdCell *cell = od_cell_explain(od_cell_chance(arena, chance), words);
    cell->text = roll;
    cell->inputs = inputs;
    return cell;
}

static OdCell *shots_cell(OdArena *arena, const OdShooting *shooting, const OdShooter *shooter) {
    OdCell *cell = od_cell_count(arena, od_shooter_shots(shooting, shooter));
    cell->inputs = "shooter.count shooter.shots turns";
    od_cell_derive(arena, cell, "# × # × #", od_cell_count(arena, shooter->count),
                   od_cell_count(arena, shooter->shots), od_cell_count(arena, shooting->turns));
    return od_cell_label(cell, _("Models × shots each × turns"));
}

static void add_record(OdTable *table, const OdShooting *shooting, int record, Totals totals) {
    OdArena *arena = table->arena;
    const OdShotChances shot = od_shot_chances(arena, shooting, &shooting->shooter[record]);
    OdCell *shots = shots_cell(arena, shooting, &shooting->shooter[record]);
    OdCell *hit = roll_cell(arena, shot.hit, od_roll_to_hit_words(arena, shooting, record),
                            _("the chance that one shot is on target"),
                            "shooter.shoot shooter.moved blinding");
    OdCell *clear =
        roll_cell(arena, shot.clear, obstacle_words(arena, shooting),
                  _("the chance to pass every obstacle, with any re-rolls"), "in_the_way accuracy");
    OdCell *wound =
        roll_cell(arena, shot.wound, od_roll_to_wound_words(arena, shooting, record),
                  _("the chance that one hit wounds, with any bonus and re-roll"),
                  "shooter.strength shooter.wound_bonus shooter.wound_reroll target.defence");
    OdCell *on_target = times(arena, shots, hit);
    OdCell *hits = shooting->in_the_way ? times(arena, on_target, clear) : on_target;
    OdCell *wounds = times(arena, hits, wound);

    od_table_add(table, od_cell_heading(arena, od_shooter_name(arena, shooting, record)));
    od_table_add(table, shots);
    od_table_add(table, hit);
    if (shooting->in_the_way)
        od_table_add(table, clear);
    od_table_add(table, hits);
    od_table_add(table, wound);
    od_table_add(table, wounds);
    od_cell_accumulate(arena, totals.shots, shots);
    od_cell_accumulate(arena, totals.on_target, on_target);
    od_cell_accumulate(arena, totals.hits, hits);
    od_cell_accumulate(arena, totals.wounds, wounds);
}

static OdTable *by_record(OdArena *arena, const OdShooting *shooting, Totals totals) {
    OdTable *table = od_table_new(arena, "shooters", _("What each has to roll"));

    table->caption = _("The face that a die needs, after any bonus, and its chance.");
    od_table_add_column(table, "name", _("Shooters"));
    od_table_add_column(table, "shots", _("Shots"));
    od_table_add_column(table, "to_hit", _("To hit"));
    if (shooting->in_the_way)
        od_table_add_column(table, "in_the_way", _("In The Way"));
    od_table_add_column(table, "mean_hits", _("Mean hits"))->role = OD_ROLE_HITS;
    od_table_add_column(table, "to_wound", _("To wound"));
    od_table_add_column(table, "mean_wounds", _("Mean wounds"))->role = OD_ROLE_WOUNDS;
    for (int record = 0; record < shooting->shooters; record++)
        add_record(table, shooting, record, totals);
    return table;
}

/* `step` is what leads to it from the stage before. */
static void add_stage(OdTable *table, const char *name, OdCell *amount, const char *step) {
    OdArena *arena = table->arena;
    const int row = od_table_height(table);
    const OdCell *before = row > 0 ? od_table_cell(table, row - 1, OD_FUNNEL_AMOUNT) : NULL;

    od_table_add(table, od_cell_heading(arena, name));
    od_table_add(table, amount);
    od_table_add(table, od_cell_text(arena, step));
    if (!before || od_sign(before->number.exact) == 0) {
        od_table_add(table, od_cell_text(arena, ""));
        return;
    }
    OdCell *share =
        od_cell_chance(arena, od_div(arena, amount->number.exact, before->number.exact));
    od_table_add(table, od_cell_derive(arena, share, "# ÷ #", amount, before));
}

static const char *toll_words(OdArena *arena, const OdShotTarget *target) {
    const char *wounds =
        od_printf(arena, ngettext("%d Wound", "%d Wounds", target->wounds), target->wounds);
    return od_phrases_join(arena, wounds,
                           target->fate ? od_printf(arena, _("%d Fate"), target->fate) : "");
}

static void add_picture(const OdShooting *shooting, Totals totals, OdCell *slain,
                        OdReport *report) {
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "chain", _("From shots to kills, on average"));
    const char *to_hit = od_printf(arena, _("To hit: %s"),
                                   od_shooting_rolls_words(arena, shooting, od_roll_to_hit_words));
    const char *to_wound = od_printf(
        arena, _("To wound: %s"), od_shooting_rolls_words(arena, shooting, od_roll_to_wound_words));

    od_table_add_column(table, "stage", _("Stage"));
    od_table_add_column(table, "mean", _("Mean"));
    od_table_add_column(table, "step", _("It takes"));
    od_table_add_column(table, "share", _("Share of the stage before"));
    add_stage(table, _("Shots"), totals.shots, "");
    if (shooting->in_the_way)
        add_stage(table, _("On target"), totals.on_target, to_hit);
    add_stage(table, _("Hits"), totals.hits,
              shooting->in_the_way
                  ? od_printf(arena, _("In The Way: %s"), obstacle_words(arena, shooting))
                  : to_hit);
    add_stage(table, C_("dealt", "Wounds"), totals.wounds, to_wound);
    add_stage(table, _("Slain"), slain, toll_words(arena, &shooting->target));
    od_report_add_chart(report, OD_PLACE_SHEET,
                        od_chart_new(OD_CHART_FUNNEL, table->id, table->title, table));
    od_report_add_table(report, OD_PLACE_NONE, table);
}

/* The sum of one record has that record's working. */
static void shorten_working(OdCell *total) {
    const OdCell *only = total->precedents->cell;
    if (total->precedents->next)
        return;
    total->formula = only->formula;
    total->precedents = only->precedents;
}

static OdCell *new_total(OdArena *arena, OdRole role) {
    return od_cell_tint(od_cell_amount(arena, od_whole(arena, 0)), role, 0);
}

static void add_results(const OdShooting *shooting, Totals totals, OdShootingCells odds,
                        OdReport *report) {
    od_report_add_result(report, "mean_slain", _("Mean models slain"),
                         od_cell_tint(odds.mean_slain, OD_ROLE_SLAIN, 0));
    od_report_add_result(report, "slays_any", _("At least one is slain"), odds.slays_any);
    od_report_add_result(report, "slays_all", _("All are slain"), odds.slays_all);
    od_report_add_result(report, "mean_hits", _("Mean hits"), totals.hits);
    od_report_add_result(report, "mean_wounds", _("Mean wounds, before Fate"), totals.wounds);

    od_report_add_figure(report, "mean_slain", odds.mean_slain->label);
    if (shooting->target.count == 1) {
        od_report_add_figure(report, "slays_all", _("The target is slain"));
    } else {
        od_report_add_figure(report, "slays_any", odds.slays_any->label);
        od_report_add_figure(report, "slays_all", odds.slays_all->label);
    }
    if (od_sign(totals.wounds->number.exact) == 0)
        od_report_add_warning(report, "harmless",
                              od_printf(report->arena,
                                        _("None of these shots can wound Defence %d."),
                                        shooting->target.defence));
}

const OdTable *od_shoot_add_chain(const OdShooting *shooting, const OdCasualties *casualties,
                                  OdReport *report) {
    OdArena *arena = report->arena;
    const OdShootingCells odds = od_shooting_cells(arena, shooting, casualties);
    const Totals totals = {.shots = od_cell_tint(od_cell_count(arena, 0), OD_ROLE_TIE, 0),
                           .on_target = new_total(arena, OD_ROLE_OBSTACLES),
                           .hits = new_total(arena, OD_ROLE_HITS),
                           .wounds = new_total(arena, OD_ROLE_WOUNDS)};
    const OdTable *records = by_record(arena, shooting, totals);

    shorten_working(totals.shots);
    shorten_working(totals.on_target);
    shorten_working(totals.hits);
    shorten_working(totals.wounds);
    add_results(shooting, totals, odds, report);
    add_picture(shooting, totals, odds.mean_slain, report);
    return records;
}
