/* A volley's results, its verdict and its outline. */
#include "sheets/cover/parts.h"

#include "games/battletech/aim.h"
#include "games/battletech/volley.h"
#include "report/text.h"

static OdCell *mean_landed(OdArena *arena, const OdCover *cover, OdRule rule) {
    OdCell *total = od_cell_amount(arena, od_whole(arena, 0));
    for (int i = 0; i < cover->weapons; i++)
        od_cell_accumulate(
            arena, total,
            od_cell_amount(arena, od_weapon_mean_landed(arena, cover, rule, &cover->weapon[i])));
    return total;
}

static void shade_by_damage(const OdTable *table) {
    double most = 0;
    for (OdLocation location = 0; location < OD_LOCATIONS; location++)
        for (int column = 1; column <= OD_RULES; column++)
            most = MAX(most, od_table_cell(table, location, column)->number.value);
    for (OdLocation location = 0; location < OD_LOCATIONS && most > 0; location++) {
        for (OdRule rule = 0; rule < OD_RULES; rule++) {
            OdCell *cell = od_table_cell(table, location, 1 + (int)rule);
            od_cell_tint(cell, od_rule_role(rule), 0.7 * cell->number.value / most);
        }
    }
}

static OdTable *by_location(OdArena *arena, const OdCover *cover, OdCell *mean[OD_RULES]) {
    OdTable *table =
        od_table_new(arena, "volley_locations", _("The volley’s mean damage by location"));
    const OdCell *landed[OD_RULES];

    od_table_add_column(table, "location", _("Location"));
    od_table_add_rule_columns(table);
    for (OdRule rule = 0; rule < OD_RULES; rule++) {
        landed[rule] = mean_landed(arena, cover, rule);
        mean[rule] = od_cell_amount(arena, od_whole(arena, 0));
    }
    for (OdLocation location = 0; location < OD_LOCATIONS; location++) {
        od_table_add(table, od_cell_heading(arena, _(od_location_choices[location].label)));
        for (OdRule rule = 0; rule < OD_RULES; rule++) {
            const OdCell *share =
                od_cell_ways(arena, od_cover_location_ways(cover->side, rule, location), NULL);
            OdCell *cell = od_cell_amount(
                arena, od_mul(arena, landed[rule]->number.exact, share->number.exact));
            od_cell_label(od_cell_derive(arena, cell, "# × #", landed[rule], share),
                          _("Mean damage that lands × the location’s share"));
            od_cell_accumulate(arena, mean[rule], od_table_add(table, cell));
        }
    }
    shade_by_damage(table);
    return table;
}

static OdTable *summary(const OdCover *cover, OdCell *mean[OD_RULES], OdReport *report) {
    static const char *const keys[] = {"mean_damage", "twenty_plus", "any_head"};
    const char *const labels[] = {_("Mean damage"), _("20 or more damage"), _("Any head hit")};
    OdArena *arena = report->arena;
    const int weapons = od_volley_weapons(cover);
    OdTable *table = od_table_new(
        arena, "volley",
        od_printf(arena, ngettext("A volley of %d weapon", "A volley of %d weapons", weapons),
                  weapons));
    OdCell *cell[G_N_ELEMENTS(keys)][OD_RULES];

    for (OdRule rule = 0; rule < OD_RULES; rule++) {
        cell[0][rule] = mean[rule];
        cell[1][rule] = od_cell_chance(arena, od_volley_forces_piloting(arena, cover, rule));
        cell[2][rule] = od_cell_chance(arena, od_volley_any_head(arena, cover, rule));
        od_cell_explain(cell[1][rule], _("the chance that the whole volley does that much"));
        od_cell_explain(cell[2][rule], _("the chance that at least one hit lands on the head"));
    }
    table->caption = _("20 or more damage forces a piloting roll.");
    od_table_add_column(table, "result", _("Result"));
    od_table_add_rule_columns(table);
    for (size_t row = 0; row < G_N_ELEMENTS(keys); row++) {
        od_table_add(table, od_cell_heading(arena, labels[row]));
        for (OdRule rule = 0; rule < OD_RULES; rule++)
            od_table_add(table,
                         od_cover_add_result(report, rule, keys[row], labels[row], cell[row][rule]))
                ->strong = true;
    }
    return table;
}

void od_cover_add_volley_results(const OdCover *cover, OdReport *report) {
    OdCell *mean[OD_RULES];
    by_location(report->arena, cover, mean);
    summary(cover, mean, report);
}

static const char *verdict(OdCell *const mean[OD_RULES]) {
    const int order = mpq_cmp(mean[OD_RULE_OLD]->number.exact, mean[OD_RULE_NEW]->number.exact);
    if (od_sign(mean[OD_RULE_OPEN]->number.exact) == 0)
        return _("No weapon of this volley can hit at all.");
    if (order < 0)
        return _("The old rule protects more from this volley.");
    if (order > 0)
        return _("The new rule protects more from this volley.");
    return _("Both rules protect alike from this volley.");
}

static void tell_of_ignored_range(const OdCover *cover, OdReport *report) {
    int ignoring = 0;
    for (int i = 0; i < cover->weapons; i++)
        if (od_weapon_aim(cover, &cover->weapon[i]).bracket == OD_BRACKET_NONE)
            ignoring += cover->weapon[i].count;
    if (cover->range == 0 && od_cover_longest_range(cover) > 0)
        od_report_add_note(report, OD_PLACE_SHEET, "range_left_out",
                           _("Next, set Range to the distance in hexes. While Range is 0, range "
                             "adds nothing to any weapon’s target number."));
    if (cover->range > 0 && ignoring > 0)
        od_report_add_warning(
            report, "range_ignored",
            od_printf(report->arena,
                      ngettext("%d weapon has no range brackets, and so ignores the range.",
                               "%d weapons have no range brackets, and so ignore the range.",
                               ignoring),
                      ignoring));
}

void od_cover_add_volley(const OdCover *cover, OdReport *report) {
    OdCell *mean[OD_RULES];
    const OdTable *locations = by_location(report->arena, cover, mean);
    const OdTable *results = summary(cover, mean, report);

    for (OdRule rule = 0; rule < OD_RULES; rule++)
        od_cover_add_figure(report, rule, "mean_damage");
    od_report_add_note(report, OD_PLACE_SHEET, "verdict", verdict(mean));
    tell_of_ignored_range(cover, report);
    od_cover_add_outline(cover, _("The target, shaded by the volley’s mean damage"), locations,
                         report);
    od_report_add_table(report, OD_PLACE_SHEET, results);
    od_report_add_table(report, OD_PLACE_SHEET, od_cover_weapons_table(report->arena, cover));
    od_cover_add_rules(cover, report);
    od_report_add_table(report, OD_PLACE_NONE, locations);
}
