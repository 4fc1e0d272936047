/* A character and its items in a player's words. */
#include "sheets/dps/parts.h"

#include "frame/sheet/phrases.h"
#include "frame/sheet/setup.h"
#include "report/number-text.h"
#include "report/text.h"

/* A longer list is summed up, by its length and its first few names. */
enum { MOST_SPELLED_OUT = 4, FIRST_FEW = 3 };

const char *od_dps_name(OdArena *arena, const OdSetup *setup) {
    const OdDps *dps = setup->inputs;
    return od_printf(arena, _("%s damage every %s s"),
                     od_keep(arena, od_exact_text(dps->damage, od_decimal_mark())),
                     od_keep(arena, od_exact_text(dps->speed, od_decimal_mark())));
}

static const char *with_input(OdArena *arena, const char *words, const OdSetup *setup, OdKey key) {
    return od_phrases_join(arena, words,
                           od_field_phrase(arena, key.field, od_setup_get(setup, key)));
}

/* Miss and crit are always said, since items change them. A factor is said if it is set, or if its
 * outcome can happen and does damage. */
static const char *with_outcome(OdArena *arena, const char *words, const OdSetup *setup,
                                OdSwing swing) {
    const OdDps *dps = setup->inputs;
    g_auto(GStrv) keys = g_strsplit(od_swing_inputs(swing), " ", 2);
    const OdKey factor = od_key(setup->sheet, keys[1]);
    const bool matters = swing == OD_MISS || swing == OD_CRIT || od_sign(dps->percent[swing]) > 0;

    if (matters)
        words = with_input(arena, words, setup, od_key(setup->sheet, keys[0]));
    if ((matters && od_sign(dps->factor[swing]) > 0) || !od_setup_is_default(setup, factor))
        words = with_input(arena, words, setup, factor);
    return words;
}

static const char *each_item(OdArena *arena, const OdSetup *setup) {
    static const char *const never[] = {"slot", NULL};
    const OdDps *dps = setup->inputs;
    const OdField *fields = od_sheet_records(setup->sheet, "item")->fields;
    const char *items[MOST_SPELLED_OUT] = {NULL};

    for (int i = 0; i < dps->items; i++) {
        const char *name = od_item_words(arena, dps, i);
        const char *stats = od_record_phrases(arena, fields, (const char *)&dps->item[i],
                                              (OdPhrasing){.never = never});
        items[i] = *stats ? od_printf(arena, "%s (%s)", name, stats) : name;
    }
    return od_phrases_counted(arena, items, dps->items);
}

/* The first few names of the items that are worn, or of those that are not. */
static const char *first_items(OdArena *arena, const OdDps *dps, bool worn) {
    const char *names = "";
    int count = 0;
    for (int i = 0; i < dps->items; i++) {
        if (dps->item[i].worn != worn)
            continue;
        if (count < FIRST_FEW)
            names = od_phrases_join(arena, names, od_item_words(arena, dps, i));
        count++;
    }
    const int others = count - FIRST_FEW;
    if (others <= 0)
        return names;
    return od_printf(arena, ngettext("%s and %d other", "%s and %d others", others), names, others);
}

static const char *summed_up(OdArena *arena, const OdDps *dps) {
    const char *worn = first_items(arena, dps, true), *spare = first_items(arena, dps, false);
    if (!*worn)
        return spare;
    /* Translators: a list of items, and then those that are not worn. */
    return *spare ? od_printf(arena, _("wearing %s; not wearing %s"), worn, spare)
                  : od_printf(arena, _("wearing %s"), worn);
}

const char *od_dps_describe(OdArena *arena, const OdSetup *setup) {
    const OdDps *dps = setup->inputs;
    const OdKey ap_per_dps = od_key(setup->sheet, "ap_per_dps");
    const char *words = od_dps_name(arena, setup);

    for (OdSwing swing = 0; swing < OD_HIT; swing++)
        words = with_outcome(arena, words, setup, swing);
    if (od_sign(dps->haste) != 0)
        words = with_input(arena, words, setup, od_key(setup->sheet, "haste"));
    if (*dps->pairs)
        words = with_input(arena, words, setup, od_key(setup->sheet, "pairs"));
    if (dps->items > 0 || !od_setup_is_default(setup, ap_per_dps))
        words = od_phrases_join(
            arena, words,
            od_printf(arena, _("%s attack power for 1 DPS"),
                      od_keep(arena, od_exact_text(dps->ap_per_dps, od_decimal_mark()))));
    if (dps->items == 0)
        return words;
    return od_printf(
        /* Translators: a character's numbers, then a list of items. */
        arena, ngettext("%s. %d item: %s", "%s. %d items: %s", dps->items), words, dps->items,
        dps->items <= MOST_SPELLED_OUT ? each_item(arena, setup) : summed_up(arena, dps));
}
