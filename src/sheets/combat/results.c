/* The results of a combat. */
#include "sheets/combat/parts.h"

static void add(OdReport *report, int side, const char *key, const char *label, OdUnit unit,
                OdNumber number) {
    od_report_add_result(report, od_printf(report->arena, "%s_%s", od_side_key[side], key),
                         od_printf(report->arena, "%s: %s", od_side_letter[side], label),
                         od_cell_new(report->arena, unit, number));
}

void od_combat_add_results(const OdCombat *combat, const OdCombatOdds *odds, OdReport *report) {
    for (int s = 0; s < OD_SIDES; s++) {
        const OdCombatSideOdds *own = &odds->side[s];
        add(report, s, "wins", _("Wins the duel"), OD_UNIT_CHANCE, own->wins);
        add(report, s, "slays_any", _("Slays a foe"), OD_UNIT_CHANCE, own->slays_any);
        add(report, s, "slays_all", _("Slays every foe"), OD_UNIT_CHANCE, own->slays_all);
        add(report, s, "mean_slain", _("Mean kills"), OD_UNIT_AMOUNT, own->mean_slain);
        add(report, s, "mean_wounds", _("Mean wounds"), OD_UNIT_AMOUNT, own->mean_wounds);
    }
    od_report_add_result(report, "swing", _("Swing"),
                         od_cell_new(report->arena, OD_UNIT_AMOUNT, odds->swing));
}
