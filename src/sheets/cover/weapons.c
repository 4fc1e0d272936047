/* The volley weapon by weapon, and range by range. */
#include "sheets/cover/parts.h"

#include "games/battletech/aim.h"
#include "games/battletech/volley.h"
#include "report/text.h"

static OdCell *target_cell(OdArena *arena, const OdCover *cover, const OdWeapon *weapon) {
    const OdAim aim = od_weapon_aim(cover, weapon);
    if (aim.bracket == OD_BRACKET_BEYOND)
        return od_cell_text(arena, "–");
    return od_cell_explain(od_cell_count(arena, aim.target),
                           _("the base target number and the weapon’s modifiers, before cover"));
}

OdTable *od_cover_weapons_table(OdArena *arena, const OdCover *cover) {
    OdTable *table = od_table_new(arena, "weapons", _("Each weapon’s chance to hit"));
    table->caption = _("“Needs” is the weapon’s own target number, before cover.");
    od_table_add_column(table, "weapon", _("Weapon"));
    od_table_add_column(table, "modifiers", _("Modifiers"))->is_prose = true;
    od_table_add_column(table, "target", _("Needs"));
    od_table_add_rule_columns(table);

    for (int i = 0; i < cover->weapons; i++) {
        const OdWeapon *weapon = &cover->weapon[i];
        od_table_add(table, od_cell_heading(arena, od_weapon_title(arena, cover, i)));
        od_table_add(table, od_cell_text(arena, od_weapon_modifiers(arena, cover, weapon)));
        od_table_add(table, target_cell(arena, cover, weapon));
        for (OdRule rule = 0; rule < OD_RULES; rule++)
            od_cell_explain(
                od_table_add(table,
                             od_cell_ways(arena, od_weapon_hit_ways(cover, rule, weapon), NULL)),
                _("the share of the 36 rolls that hit"));
    }
    return table;
}

int od_cover_longest_range(const OdCover *cover) {
    int longest = 0;
    for (int i = 0; i < cover->weapons; i++)
        longest = MAX(longest, cover->weapon[i].long_range);
    return longest;
}

void od_cover_add_ranges(const OdCover *cover, OdReport *report) {
    const int longest = od_cover_longest_range(cover);
    if (longest == 0)
        return;

    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "volley_by_range", _("The volley’s mean damage by range"));
    int last = CLAMP(longest + 1, cover->range, OD_MAX_RANGE);
    for (int i = 0; i < cover->weapons; i++)
        if (cover->weapon[i].long_range == 0)
            last = OD_MAX_RANGE; /* It does damage at any range. */
    od_table_add_column(table, "range", _("Range in hexes"));
    od_table_add_rule_columns(table);

    OdCover moved = *cover;
    for (moved.range = 1; moved.range <= last; moved.range++) {
        od_table_add_index(table, moved.range)->marked = moved.range == cover->range;
        for (OdRule rule = 0; rule < OD_RULES; rule++)
            od_cell_explain(od_table_add(table, od_cell_amount(arena, od_volley_mean_damage(
                                                                          arena, &moved, rule))),
                            _("the sum of the weapons’ mean damage at this range"));
    }

    OdChart *chart = od_chart_new(OD_CHART_LINES, table->id, table->title, table);
    od_chart_plot(chart, 1, OD_RULES, _("Mean damage"));
    chart->is_wide = true;
    od_report_add_chart(report, OD_PLACE_SHEET, chart);
    od_report_add_table(report, OD_PLACE_NONE, table);
}
