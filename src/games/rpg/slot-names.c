#include "games/rpg/slot-names.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

const OdSlotNames od_slot_pairs[] = {
    {"Finger", WORDS("finger", "ring"), "Finger", WORDS("ringe", "fingerring")},
    {"Trinket", WORDS("trinket"), "Schmuck", WORDS("schmuck", "schmuckstueck", "schmuckstuecke")},
    {"Ear", WORDS("ear", "earring"), "Ohr", WORDS("ohr", "ohren", "ohrring", "ohrringe")},
    {"Accessory", WORDS("accessory", "accessories"), "Accessoire", WORDS("accessoire")},
    {0}};

/* The names of each slot that holds one. A plural in "s" needs none of its own. */
static const char *const *const single_slots[] = {
    WORDS("head", "helm", "helmet", "hat", "kopf", "helme", "hut"),
    WORDS("neck", "necklace", "amulet", "hals", "halskette", "amulett"),
    WORDS("shoulder", "pauldron", "schulter", "schultern"),
    WORDS("back", "cloak", "cape", "ruecken", "umhang"),
    WORDS("chest", "body", "torso", "robe", "brust", "rumpf", "oberkoerper"),
    WORDS("wrist", "bracer", "handgelenk", "handgelenke", "armschienen"),
    WORDS("hands", "glove", "gauntlet", "haende", "handschuhe"),
    WORDS("waist", "belt", "girdle", "taille", "guertel"),
    WORDS("leg", "legging", "pants", "trousers", "beine", "hose", "hosen"),
    WORDS("feet", "foot", "boot", "shoe", "fuesse", "stiefel", "schuhe"),
    NULL,
};

static const OdSlotNames hands[] = {
    [OD_MAIN_HAND] = {"Weapon", WORDS("mainhand", "onehand", "onehanded", "mh", "weapon"),
                      "Waffenhand",
                      WORDS("waffenhand", "haupthand", "hauptwaffe", "einhand", "einhaendig",
                            "einhaender", "einhandwaffe", "waffe", "waffen")},
    [OD_TWO_HANDS] = {"Two-Hand",
                      WORDS("twohand", "twohanded", "twohander", "twohandweapon", "twohandedweapon",
                            "bothhand"),
                      "Zweihand",
                      WORDS("zweihand", "zweihaendig", "zweihaender", "zweihandwaffe",
                            "zweihandwaffen", "beidhaendig", "beidehaende")},
    [OD_OFF_HAND] = {"Off Hand", WORDS("offhand", "oh", "heldinoffhand", "shield"), "Schildhand",
                     WORDS("schildhand", "nebenhand", "begleithand", "zweithand", "schild",
                           "schilde", "inschildhandgefuehrt", "innebenhandgefuehrt")},
    [OD_RANGED] = {"Ranged", WORDS("ranged", "thrown", "wand"), "Distanz",
                   WORDS("distanz", "distanzwaffe", "fernkampf", "fernkampfwaffe", "wurfwaffe",
                         "zauberstab")},
};

/* Umlauts are written out, as people without the keys type them. The caller frees the text. */
static char *ascii_of(const char *text) {
    if (g_str_is_ascii(text))
        return g_strdup(text);
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    return g_str_to_ascii(composed ? composed : "", "de");
}

/* The caller frees them. */
static char *letters_of(const char *text) {
    char *word = ascii_of(text), *end = word;
    for (const char *at = word; *at; at++)
        if (g_ascii_isalpha(*at))
            *end++ = g_ascii_tolower(*at);
    *end = '\0';
    return word;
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
    if (strchr("12", *slot) && is_among(word, WORDS("h", "hand", "handed", "hweapon", "haendig",
                                                    "haender", "hwaffe", "handwaffe")))
        return *slot == '2' ? OD_TWO_HANDS : OD_MAIN_HAND;
    for (OdGrip hand = OD_MAIN_HAND; hand <= OD_RANGED; hand++)
        if (is_among(word, hands[hand].words) || is_among(word, hands[hand].german_words))
            return hand;
    return OD_NO_HAND;
}

const char *od_hand_name(OdGrip hand, const char *like) {
    g_autofree char *word = letters_of(like);
    for (OdGrip other = OD_MAIN_HAND; other <= OD_RANGED; other++)
        if (is_among(word, hands[other].german_words))
            return hands[hand].german_slot;
    return hands[hand].slot;
}

static const char *folded(OdArena *arena, const char *slot) {
    return od_arena_keep(arena, g_strstrip(g_utf8_casefold(slot, -1)), g_free);
}

/* Unlike its letters alone, this keeps "Ring 1" apart from "Ring". */
static const char *whole_word(OdArena *arena, const char *slot) {
    return od_arena_keep(arena, ascii_of(folded(arena, slot)), g_free);
}

const OdSlotNames *od_slot_pair(OdArena *arena, const char *slot) {
    const char *word = whole_word(arena, slot);
    for (const OdSlotNames *pair = od_slot_pairs; pair->slot; pair++)
        if (is_among(word, pair->words) || is_among(word, pair->german_words))
            return pair;
    return NULL;
}

/* NULL for a name that is not known. */
static const char *known_family(OdArena *arena, const char *slot) {
    const OdGrip hand = od_slot_hand(slot);
    const OdSlotNames *pair = od_slot_pair(arena, slot);
    const char *word = whole_word(arena, slot);

    if (hand != OD_NO_HAND)
        return hands[hand].slot;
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
