/* What to put on and what comes off, in a sentence. */
#include "sheets/dps/parts.h"

#include "report/cell-text.h"
#include "report/text.h"

static const char *amount_words(OdArena *arena, OdExact amount) {
    OdCell *cell = od_cell_amount(arena, od_max(amount, od_neg(arena, amount)));
    cell->places = 3;
    return od_cell_words(arena, cell);
}

static const char *advice(OdArena *arena, const OdDps *dps, const OdRankedSwap *best) {
    const OdChange change = best->swap.change;
    const char *on = od_isolated(arena, od_item_pair_name(arena, dps, change.on, change.other_on));
    const char *off =
        od_isolated(arena, od_item_pair_name(arena, dps, change.off, change.other_off));
    const char *amount = amount_words(arena, best->swap.gain);
    const int sign = od_sign(best->swap.gain);

    if (!*off) {
        if (sign > 0)
            return od_printf(arena, _("Best single change: put on “%s”, which gains %s DPS."), on,
                             amount);
        return _("No single item gains any DPS.");
    }
    if (sign > 0)
        return od_printf(
            arena, _("Best single change: put on “%s” and take off “%s”, which gains %s DPS."), on,
            off, amount);
    if (sign < 0)
        return od_printf(arena,
                         _("No single swap helps. Keep “%s”: “%s” in its place would lose %s DPS."),
                         off, on, amount);
    return od_printf(arena, _("No single swap helps. “%s” is just as good as “%s”."), on, off);
}

void od_dps_add_advice(const OdRankedSwaps *swaps, OdReport *report) {
    const OdDps *dps = swaps->wardrobe->dps;
    for (const OdRankedSwap *next = swaps->ranked; next < &swaps->ranked[dps->items]; next++) {
        if (next->swap.change.on != OD_NO_ITEM) {
            od_report_add_note(report, OD_PLACE_SHEET, "advice", advice(report->arena, dps, next));
            return;
        }
    }
}
