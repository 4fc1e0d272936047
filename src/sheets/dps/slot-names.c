#include "sheets/dps/slot-names.h"

#include "report/text.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

const OdSlotPair od_slot_pairs[] = {{"Finger", WORDS("finger", "ring")},
                                    {"Trinket", WORDS("trinket")},
                                    {"Ear", WORDS("ear", "earring")},
                                    {"Accessory", WORDS("accessory")},
                                    {0}};

const char *od_letters_of(OdArena *arena, const char *text) {
    GString *word = g_string_new(NULL);
    for (; *text; text++)
        if (g_ascii_isalpha(*text))
            g_string_append_c(word, g_ascii_tolower(*text));
    return od_keep(arena, g_string_free(word, FALSE));
}

OdGrip od_slot_hand(OdArena *arena, const char *slot) {
    const char *word = od_letters_of(arena, slot);
    if (g_strv_contains(WORDS("mainhand", "onehand", "onehanded", "mh", "weapon"), word))
        return OD_MAIN_HAND;
    if (g_strv_contains(WORDS("twohand", "twohands", "twohanded", "twohander"), word) ||
        g_ascii_strcasecmp(slot, "2h") == 0)
        return OD_TWO_HANDS;
    if (g_strv_contains(WORDS("offhand", "oh", "heldinoffhand", "shield"), word))
        return OD_OFF_HAND;
    return g_strv_contains(WORDS("ranged", "thrown", "wand"), word) ? OD_RANGED : OD_NO_HAND;
}

static const char *folded(OdArena *arena, const char *slot) {
    return od_keep(arena, g_strstrip(g_utf8_casefold(slot, -1)));
}

const OdSlotPair *od_slot_pair(OdArena *arena, const char *slot) {
    const char *word = folded(arena, slot);
    for (const OdSlotPair *pair = od_slot_pairs; pair->slot; pair++)
        if (g_strv_contains(pair->words, word))
            return pair;
    return NULL;
}

const char *od_slot_family(OdArena *arena, const char *slot) {
    const OdGrip hand = od_slot_hand(arena, slot);
    const OdSlotPair *pair = od_slot_pair(arena, slot);
    if (hand == OD_TWO_HANDS || (hand == OD_MAIN_HAND && !strpbrk(slot, G_CSET_DIGITS)))
        return "weapon";
    return folded(arena, pair ? pair->slot : slot);
}
