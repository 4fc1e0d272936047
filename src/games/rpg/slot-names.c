#include "games/rpg/slot-names.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

const OdSlotPair od_slot_pairs[] = {{"Finger", WORDS("finger", "ring")},
                                    {"Trinket", WORDS("trinket")},
                                    {"Ear", WORDS("ear", "earring")},
                                    {"Accessory", WORDS("accessory", "accessories")},
                                    {0}};

/* The names of each slot that holds one. A plural in "s" needs none of its own. */
static const char *const *const single_slots[] = {
    WORDS("head", "helm", "helmet", "hat"),
    WORDS("neck", "necklace", "amulet"),
    WORDS("shoulder", "pauldron"),
    WORDS("back", "cloak", "cape"),
    WORDS("chest", "body", "torso", "robe"),
    WORDS("wrist", "bracer"),
    WORDS("hands", "glove", "gauntlet"),
    WORDS("waist", "belt", "girdle"),
    WORDS("leg", "legging", "pants", "trousers"),
    WORDS("feet", "foot", "boot", "shoe"),
    NULL,
};

/* The caller frees them. */
static char *letters_of(const char *text) {
    GString *word = g_string_new(NULL);
    for (; *text; text++)
        if (g_ascii_isalpha(*text))
            g_string_append_c(word, g_ascii_tolower(*text));
    return g_string_free(word, FALSE);
}

const char *od_letters_of(OdArena *arena, const char *text) {
    return od_arena_keep(arena, letters_of(text), g_free);
}

static bool is_among(const char *word, const char *const *names) {
    for (; *names; names++)
        if (g_str_has_prefix(word, *names) &&
            g_strv_contains(WORDS("", "s"), word + strlen(*names)))
            return true;
    return false;
}

OdGrip od_slot_hand(const char *slot) {
    /* "Weapon 1" and "Weapon 2" are two places. */
    if (!*slot || strpbrk(slot + 1, G_CSET_DIGITS))
        return OD_NO_HAND;
    g_autofree char *word = letters_of(slot);
    if (is_among(word, WORDS("twohand", "twohanded", "twohander", "twohandweapon",
                             "twohandedweapon", "bothhand")) ||
        (*slot == '2' && is_among(word, WORDS("h", "hand", "handed", "hweapon"))))
        return OD_TWO_HANDS;
    if (is_among(word, WORDS("mainhand", "onehand", "onehanded", "mh", "weapon")) ||
        (*slot == '1' && is_among(word, WORDS("h", "hand", "handed", "hweapon"))))
        return OD_MAIN_HAND;
    if (is_among(word, WORDS("offhand", "oh", "heldinoffhand", "shield")))
        return OD_OFF_HAND;
    return is_among(word, WORDS("ranged", "thrown", "wand")) ? OD_RANGED : OD_NO_HAND;
}

static const char *folded(OdArena *arena, const char *slot) {
    return od_arena_keep(arena, g_strstrip(g_utf8_casefold(slot, -1)), g_free);
}

const OdSlotPair *od_slot_pair(OdArena *arena, const char *slot) {
    const char *word = folded(arena, slot);
    for (const OdSlotPair *pair = od_slot_pairs; pair->slot; pair++)
        if (is_among(word, pair->words))
            return pair;
    return NULL;
}

/* NULL for a name that is not known. */
static const char *known_family(OdArena *arena, const char *slot) {
    static const char *const hands[] = {[OD_MAIN_HAND] = "weapon",
                                        [OD_TWO_HANDS] = "two-hand",
                                        [OD_OFF_HAND] = "off hand",
                                        [OD_RANGED] = "ranged"};
    const OdGrip hand = od_slot_hand(slot);
    const OdSlotPair *pair = od_slot_pair(arena, slot);
    const char *word = folded(arena, slot);

    if (hand != OD_NO_HAND)
        return hands[hand];
    if (pair)
        return pair->words[0];
    for (const char *const *const *names = single_slots; *names; names++)
        if (is_among(word, *names))
            return **names;
    return NULL;
}

bool od_slot_is_known(OdArena *arena, const char *slot) {
    return known_family(arena, slot) != NULL;
}

const char *od_slot_family(OdArena *arena, const char *slot) {
    const char *known = known_family(arena, slot);
    return known ? known : folded(arena, slot);
}
