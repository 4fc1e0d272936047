#include "sheets/cover/common.h"

#include "report/text.h"

const OdChoice od_rule_choices[] = {{"open", N_("In the open"), OD_RULE_OPEN},
                                    {"old", N_("Old rule"), OD_RULE_OLD},
                                    {"new", N_("New rule"), OD_RULE_NEW},
                                    {0}};

const OdChoice od_location_choices[] = {
    {"head", N_("Head"), OD_HEAD},
    {"ct", N_("Centre torso"), OD_CT},
    {"lt", N_("Left torso"), OD_LT},
    {"rt", N_("Right torso"), OD_RT},
    {"la", N_("Left arm"), OD_LA},
    {"ra", N_("Right arm"), OD_RA},
    {"ll", N_("Left leg"), OD_LL},
    {"rl", N_("Right leg"), OD_RL},
    {0},
};

/* Seen from the front, where its right is on our left. */
static const OdOutlinePart body[OD_LOCATIONS] = {
    [OD_HEAD] = {N_("HD"), .x = 55, .y = 0, .width = 40, .height = 42, .radius = 10},
    [OD_CT] = {N_("CT"), .x = 57, .y = 44, .width = 36, .height = 76, .radius = 6},
    [OD_LT] = {N_("LT"), .x = 94.5, .y = 44, .width = 27, .height = 62, .radius = 7},
    [OD_RT] = {N_("RT"), .x = 28.5, .y = 44, .width = 27, .height = 62, .radius = 7},
    [OD_LA] = {N_("LA"), .x = 123, .y = 48, .width = 27, .height = 84, .radius = 11},
    [OD_RA] = {N_("RA"), .x = 0, .y = 48, .width = 27, .height = 84, .radius = 11},
    [OD_LL] = {N_("LL"), .x = 80, .y = 122, .width = 36, .height = 74, .radius = 9},
    [OD_RL] = {N_("RL"), .x = 34, .y = 122, .width = 36, .height = 74, .radius = 9},
};

OdRole od_rule_role(OdRule rule) {
    static const OdRole roles[OD_RULES] = {[OD_RULE_OPEN] = OD_ROLE_TIE,
                                           [OD_RULE_OLD] = OD_ROLE_SECOND,
                                           [OD_RULE_NEW] = OD_ROLE_FIRST};
    return roles[rule];
}

void od_table_add_rule_columns(OdTable *table) {
    for (OdRule rule = 0; rule < OD_RULES; rule++)
        od_table_add_column(table, od_rule_choices[rule].id, _(od_rule_choices[rule].label))->role =
            od_rule_role(rule);
}

OdCell *od_cover_add_result(OdReport *report, OdRule rule, const char *what, const char *label,
                            OdCell *cell) {
    cell->role = od_rule_role(rule);
    return od_report_add_result(
        report, od_printf(report->arena, "%s_%s", od_rule_choices[rule].id, what),
        od_printf(report->arena, "%s: %s", _(od_rule_choices[rule].label), label), cell);
}

const OdCell *od_cover_add_figure(OdReport *report, OdRule rule, const char *what) {
    const OdResult *result =
        od_report_result(report, od_printf(report->arena, "%s_%s", od_rule_choices[rule].id, what));
    od_report_add_figure(report, result->key, result->label);
    return result->cell;
}

void od_cover_add_rules(const OdCover *cover, OdReport *report) {
    od_report_add_note(
        report, OD_PLACE_SHEET, "rules",
        od_printf(report->arena,
                  _("The old rule adds %d to the target number and rolls hits on the punch table, "
                    "where one in six is on the head. The new rule adds %d and keeps the usual "
                    "table, but the cover takes every leg hit."),
                  cover->modifier[OD_RULE_OLD], cover->modifier[OD_RULE_NEW]));
}

void od_cover_add_outline(const OdCover *cover, const char *title, const OdTable *table,
                          OdReport *report) {
    OdChart *outline = od_chart_new(OD_CHART_OUTLINE, "outline", title, table);
    outline->outline = (OdOutline){
        .parts = body, .width = 150, .height = 196, .mirrored = cover->side == OD_ARC_REAR};
    od_chart_plot(outline, 1, OD_RULES, NULL);
    od_report_add_chart(report, OD_PLACE_SHEET, outline);
}

OdCell *od_cell_ways(OdArena *arena, int ways, const char *label) {
    OdCell *cell =
        od_cell_label(od_cell_chance(arena, od_ratio(arena, ways, OD_TWO_DICE_WAYS)), label);
    cell->over = mpq_numref(od_whole(arena, OD_TWO_DICE_WAYS));
    return cell;
}
