#include "random-duel.h"

#include "games/middle-earth/duel/side.h"

#define PICK(random, words) (words)[g_rand_int_range(random, 0, G_N_ELEMENTS(words))]

GRand *seeded(int seed) {
    return od_arena_keep(arena, g_rand_new_with_seed(seed), (GDestroyNotify)g_rand_free);
}

static void add_model(GString *words, GRand *random, const char *prefix) {
    /* Close Fight values and little Might leave the most to the dice. */
    static const char *const options[][8] = {
        {"fight=1", "fight=4", "fight=4", "fight=4", "fight=5", "fight=7", "fight=9", "fight=10"},
        {"might=0", "might=0", "might=0", "might=0", "might=1", "might=1", "might=2", "might=4"},
        {"elven=no", "elven=no", "elven=no", "elven=no", "elven=no", "elven=no", "elven=yes",
         "elven=yes"},
        {"penalty=none", "penalty=none", "penalty=none", "penalty=-1", "penalty=-1", "penalty=-2",
         "penalty=keep6", "penalty=keep6"},
        {"strike=none", "strike=none", "strike=none", "strike=none", "strike=d3", "strike=d3",
         "strike=d6", "strike=d6"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(options); i++)
        g_string_append_printf(words, " %s.%s", prefix, PICK(random, options[i]));
}

const char *random_side(GRand *random, const char *side, int dice) {
    GString *words = g_string_new(NULL);
    int models = 0;

    while (dice > 0) {
        const int own = ++models == OD_MAX_MODELS ? dice : g_rand_int_range(random, 1, dice + 1);
        g_string_append_printf(words, " %s.%d.dice=%d", side, models, own);
        add_model(words, random, od_printf(arena, "%s.%d", side, models));
        dice -= own;
    }
    if (g_rand_boolean(random))
        g_string_append_printf(words, " %s.banner=yes", side);
    if (g_rand_boolean(random))
        g_string_append_printf(words, " %s.%d.reroll=yes", side,
                               g_rand_int_range(random, 1, models + 1));
    return od_keep(arena, g_string_free(words, FALSE));
}

const char *random_duel(GRand *random, int most_dice) {
    /* The larger of two draws, since there are few different duels of few dice. */
    const int first = g_rand_int_range(random, 2, most_dice + 1);
    const int second = g_rand_int_range(random, 2, most_dice + 1);
    const int dice = MAX(first, second), v_dice = g_rand_int_range(random, 1, dice);
    const char *v = random_side(random, "v", v_dice);
    return od_printf(arena, "duel%s%s", v, random_side(random, "h", dice - v_dice));
}
