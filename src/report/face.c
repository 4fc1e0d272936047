#include "report/face.h"

#include "report/text.h"

static const struct {
    const char *word;
    guint32 colour;
} counters[] = {
    {NC_("colour", "red"), 0xd8262c},    {NC_("colour", "blue"), 0x1c66d0},
    {NC_("colour", "green"), 0x26a269},  {NC_("colour", "yellow"), 0xf6d32d},
    {NC_("colour", "orange"), 0xff7800}, {NC_("colour", "purple"), 0x9141ac},
    {NC_("colour", "pink"), 0xf78fc0},   {NC_("colour", "brown"), 0x865e3c},
    {NC_("colour", "black"), 0x161616},  {NC_("colour", "white"), 0xffffff},
    {NC_("colour", "grey"), 0x9a9996},   {NC_("colour", "gold"), 0xd4a017},
    {NC_("colour", "silver"), 0xc0bfbc},
};

static const char *const coin_sides[] = {NC_("coin", "heads"), NC_("coin", "tails")};

/* Users write their words in English or in their own language. */
static bool is_word(const char *name, const char *context, const char *word) {
    g_autofree char *own = g_utf8_casefold(name, -1);
    g_autofree char *translated = g_utf8_casefold(od_translate(context, word), -1);
    return g_str_equal(own, word) || g_str_equal(own, translated);
}

OdFace od_face_of_word(const char *name) {
    OdFace outcome = {.name = name};
    for (size_t i = 0; i < G_N_ELEMENTS(counters); i++)
        if (is_word(name, "colour", counters[i].word))
            outcome =
                (OdFace){.name = name, .token = OD_TOKEN_COUNTER, .colour = counters[i].colour};
    for (size_t i = 0; i < G_N_ELEMENTS(coin_sides); i++)
        if (is_word(name, "coin", coin_sides[i]))
            outcome.token = OD_TOKEN_COIN;
    return outcome;
}
