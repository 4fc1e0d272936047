/* One shot at the current target number: its results, the verdict and the outline. */
#include "sheets/cover/parts.h"

#include "report/cell-text.h"
#include "report/text.h"

OdCell *od_cover_hit(OdArena *arena, const OdCover *cover, OdRule rule, int target) {
    static const char *const inputs[OD_RULES] = {"target", "target old_modifier",
                                                 "target new_modifier"};
    OdCell *hit =
        od_cell_ways(arena, od_cover_hit_ways(cover, rule, target),
                     od_printf(arena, _("%s: 2d6 makes %d or more"), _(od_rule_choices[rule].label),
                               target + cover->modifier[rule]));
    hit->inputs = inputs[rule];
    return hit;
}

OdCell *od_cover_harm(OdArena *arena, const OdCover *cover, OdRule rule, const OdCell *hit,
                      OdLocation location) {
    const bool anywhere = location == OD_LOCATIONS;
    const OdCell *lands =
        od_cell_ways(arena,
                     anywhere ? od_cover_damage_ways(cover->side, rule)
                              : od_cover_location_ways(cover->side, rule, location),
                     NULL);
    OdCell *harm = od_cell_chance(arena, od_mul(arena, hit->number.exact, lands->number.exact));

    harm->label =
        od_printf(arena, _("%s: to hit × %s"), _(od_rule_choices[rule].label),
                  anywhere ? _("past the cover") : _(od_location_choices[location].label));

    return od_cell_derive(arena, harm, "# × #", hit, lands);
}

static const char *which_protects(OdArena *arena, int target,
                                  const OdCell *const damage[OD_RULES]) {
    const int order = mpq_cmp(damage[OD_RULE_OLD]->number.exact, damage[OD_RULE_NEW]->number.exact);
    if (order < 0)
        return od_printf(arena, _("At target number %d the old rule protects more."), target);
    if (order > 0)
        return od_printf(arena, _("At target number %d the new rule protects more."), target);
    return od_printf(arena, _("At target number %d both rules protect alike."), target);
}

static const char *head_hits(OdArena *arena, const OdTable *locations) {
    const OdCell *open = od_table_cell(locations, OD_HEAD, 1 + OD_RULE_OPEN);
    const char *times[OD_RULES];

    if (od_sign(open->number.exact) == 0)
        return _("No shot can hit at all.");
    for (OdRule rule = OD_RULE_OLD; rule < OD_RULES; rule++)
        times[rule] = od_cell_words(
            arena,
            od_cell_amount(
                arena, od_div(arena, od_table_cell(locations, OD_HEAD, 1 + (int)rule)->number.exact,
                              open->number.exact)));
    return od_printf(arena,
                     _("A head hit is %s times as likely as in the open under the old rule, and %s "
                       "times under the new."),
                     times[OD_RULE_OLD], times[OD_RULE_NEW]);
}

const OdTable *od_cover_add_shot_results(const OdCover *cover, OdReport *report) {
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "locations", _("Where a shot does damage"));
    OdCell *hit[OD_RULES];

    for (OdRule rule = 0; rule < OD_RULES; rule++) {
        hit[rule] = od_cover_add_result(report, rule, "hit", _("hits"),
                                        od_cover_hit(arena, cover, rule, cover->target));
        od_cell_explain(hit[rule], _("the share of the 36 rolls that hit"));
        od_cover_add_result(report, rule, "damage", _("does damage"),
                            od_cover_harm(arena, cover, rule, hit[rule], OD_LOCATIONS));
    }

    od_table_add_column(table, "location", _("Location"));
    od_table_add_rule_columns(table);
    for (OdLocation location = 0; location < OD_LOCATIONS; location++) {
        const OdChoice *choice = &od_location_choices[location];
        od_table_add(table, od_cell_heading(arena, _(choice->label)));
        for (OdRule rule = 0; rule < OD_RULES; rule++) {
            OdCell *cell =
                od_cover_add_result(report, rule, choice->id, _(choice->label),
                                    od_cover_harm(arena, cover, rule, hit[rule], location));
            od_table_add(table, od_cell_tint(cell, cell->role, cell->number.value * 5))->places = 2;
        }
    }
    return table;
}

void od_cover_add_shot(const OdCover *cover, const OdTable *locations, OdReport *report) {
    OdArena *arena = report->arena;
    const OdCell *damage[OD_RULES];

    for (OdRule rule = 0; rule < OD_RULES; rule++)
        damage[rule] = od_cover_add_figure(report, rule, "damage");
    od_report_add_note(report, OD_PLACE_SHEET, "verdict",
                       od_printf(arena, "%s %s", which_protects(arena, cover->target, damage),
                                 head_hits(arena, locations)));
    od_cover_add_outline(cover, _("The target, shaded by each location’s chance"), locations,
                         report);
    od_report_add_table(report, OD_PLACE_SHEET, locations);
    od_cover_add_rules(cover, report);
}
