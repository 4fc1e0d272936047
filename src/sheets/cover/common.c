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

OdCell *od_cell_ways(OdArena *arena, int ways, const char *label) {
    OdCell *cell =
        od_cell_label(od_cell_chance(arena, od_ratio(arena, ways, OD_TWO_DICE_WAYS)), label);
    cell->over = mpq_numref(od_whole(arena, OD_TWO_DICE_WAYS));
    return cell;
}
