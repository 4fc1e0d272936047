/* The grid of 2d6, and everything about a shot as a function of its target number. */
#include "sheets/cover/parts.h"

#include "report/text.h"

enum { SUMS = OD_HIGHEST_SUM - OD_LOWEST_SUM + 1, FACES = 6 };

static void add_chart(OdReport *report, OdPlace place, const char *id, const char *title,
                      const OdTable *table, int first, int count) {
    OdChart *chart = od_chart_new(OD_CHART_LINES, id, title, table);
    od_chart_plot(chart, first, count, _("Chance"));
    od_report_add_chart(report, place, chart);
}

/* Returns the table `sums`, whose second column is each sum's chance. */
static OdTable *add_dice(const OdCover *cover, OdReport *report) {
    OdArena *arena = report->arena;
    const int needed = cover->target + cover->modifier[cover->shown_rule];
    OdTable *grid = od_table_new(arena, "grid", _("Every roll of 2d6"));
    OdTable *sums = od_table_new(arena, "sums", _("The chance of each sum"));
    OdCell *roll[FACES][FACES];

    grid->caption = od_printf(arena, _("%s: %d or more hits (✓), %d rolls of 36."),
                              _(od_rule_choices[cover->shown_rule].label), needed,
                              od_two_dice_at_least(needed));
    od_table_add_column(grid, "die", _("Die"));
    od_table_add_numbered_columns(grid, 1, FACES);
    for (int a = 1; a <= FACES; a++) {
        od_table_add_index(grid, a);
        for (int b = 1; b <= FACES; b++) {
            OdCell *cell = roll[a - 1][b - 1] = od_table_add(grid, od_cell_count(arena, a + b));
            cell->text = a + b >= needed ? "✓" : "·";
            cell->formula = od_printf(arena, "%d + %d", a, b);
            cell->label = a + b >= needed ? _("A hit") : _("A miss");
            od_cell_tint(cell, a + b >= needed ? od_rule_role(cover->shown_rule) : OD_ROLE_TIE,
                         a + b >= needed ? 0.5 : 0.06);
        }
    }

    od_table_add_column(sums, "sum", _("Sum"));
    od_table_add_column(sums, "pmf", _("Exactly (PMF)"));
    od_table_add_column(sums, "cdf", _("At most (CDF)"));
    for (int sum = OD_LOWEST_SUM; sum <= OD_HIGHEST_SUM; sum++) {
        od_table_add_index(sums, sum)->marked = sum == cover->target;
        OdCell *pmf =
            od_table_add(sums, od_cell_ways(arena, od_two_dice_ways(sum),
                                            od_printf(arena, _("2d6 makes exactly %d"), sum)));
        OdCell *cdf =
            od_table_add(sums, od_cell_ways(arena, OD_TWO_DICE_WAYS - od_two_dice_at_least(sum + 1),
                                            od_printf(arena, _("2d6 makes at most %d"), sum)));
        pmf->formula = "";
        for (int a = MAX(1, sum - FACES); a <= FACES && a < sum; a++)
            od_cell_depend(arena, pmf, roll[a - 1][sum - a - 1]);
        for (int row = 0; row <= sum - OD_LOWEST_SUM; row++)
            od_cell_depend(arena, cdf, od_table_cell(sums, row, 1));
    }
    od_report_add_table(report, OD_PLACE_SHEET, grid);
    od_report_add_table(report, OD_PLACE_NONE, sums);
    return sums;
}

static void add_to_hit_row(OdTable *table, const OdCover *cover, const OdTable *sums, int target) {
    OdArena *arena = table->arena;
    OdCell *hit[OD_RULES];

    od_table_add_index(table, target)->marked = target == cover->target;
    for (OdRule rule = 0; rule < OD_RULES; rule++) {
        hit[rule] = od_table_add(table, od_cover_hit(arena, cover, rule, target));
        od_cell_tint(hit[rule], target == cover->target ? od_rule_role(rule) : OD_ROLE_NONE,
                     target == cover->target ? 0.25 : 0);
        for (int row = MAX(0, target + cover->modifier[rule] - OD_LOWEST_SUM); row < SUMS; row++)
            od_cell_depend(arena, hit[rule], od_table_cell(sums, row, 1));
    }
    for (OdRule rule = OD_RULE_OLD; rule < OD_RULES; rule++) {
        OdCell *change = od_cell_new(
            arena, OD_UNIT_CHANCE_GAIN,
            od_exactly(od_sub(arena, hit[rule]->number.exact, hit[OD_RULE_OPEN]->number.exact)));
        change->over = hit[rule]->over;
        od_table_add(table,
                     od_cell_derive(arena, od_cell_tint(change, hit[rule]->role, hit[rule]->shade),
                                    "# − #", hit[rule], hit[OD_RULE_OPEN]));
    }
}

static OdTable *to_hit(OdArena *arena, const OdCover *cover, const OdTable *sums) {
    OdTable *table = od_table_new(arena, "to_hit", _("The chance to hit, by target number"));
    od_table_add_column(table, "target", _("Target number"));
    od_table_add_rule_columns(table);
    for (OdRule rule = OD_RULE_OLD; rule < OD_RULES; rule++)
        od_table_add_column(table, rule == OD_RULE_OLD ? "old_change" : "new_change",
                            od_printf(arena, _("Change with +%d"), cover->modifier[rule]))
            ->role = od_rule_role(rule);
    for (int target = MIN(cover->target, OD_LOWEST_SUM);
         target <= MAX(cover->target, OD_HIGHEST_SUM); target++)
        add_to_hit_row(table, cover, sums, target);
    return table;
}

static void add_harm(const OdCover *cover, const OdTable *hits, const char *id, OdLocation location,
                     OdPlace place, OdReport *report) {
    OdArena *arena = report->arena;
    const char *title = location == OD_LOCATIONS
                            ? _("The chance of doing damage")
                            : od_printf(arena, _("The chance of a hit: %s"),
                                        _(od_location_choices[location].label));
    OdTable *table = od_table_new(arena, id, title);

    od_table_add_column(table, "target", _("Target number"));
    od_table_add_rule_columns(table);
    for (int row = 0; row < od_table_height(hits); row++) {
        od_table_add(table, od_table_cell(hits, row, 0));
        for (OdRule rule = 0; rule < OD_RULES; rule++)
            od_table_add(table, od_cover_harm(arena, cover, rule,
                                              od_table_cell(hits, row, 1 + (int)rule), location))
                ->places = 2;
    }
    od_report_add_table(report, OD_PLACE_NONE, table);
    add_chart(report, place, id, title, table, 1, OD_RULES);
}

void od_cover_add_curves(const OdCover *cover, OdReport *report) {
    const OdTable *sums = add_dice(cover, report);
    const OdTable *hits = to_hit(report->arena, cover, sums);

    add_chart(report, OD_PLACE_SHEET, "cdf", _("The distribution of 2d6"), sums, 1, 2);
    od_report_add_table(report, OD_PLACE_SHEET, hits);
    add_chart(report, OD_PLACE_SHEET, "to_hit", _("The chance to hit"), hits, 1, OD_RULES);
    add_chart(report, OD_PLACE_SHEET, "change", _("The change from cover"), hits, 1 + OD_RULES, 2);
    add_harm(cover, hits, "damage", OD_LOCATIONS, OD_PLACE_SHEET, report);
    add_harm(cover, hits, "head", OD_HEAD, OD_PLACE_SHEET, report);
    add_harm(cover, hits, "ct", OD_CT, OD_PLACE_SHEET, report);
    /* The left arm is the default, which nobody has asked for. */
    const bool is_asked = cover->shown_location != OD_LA && cover->shown_location != OD_HEAD &&
                          cover->shown_location != OD_CT;
    add_harm(cover, hits, "location", cover->shown_location,
             is_asked ? OD_PLACE_SHEET : OD_PLACE_NONE, report);
}
