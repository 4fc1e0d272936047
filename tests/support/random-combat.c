#include "random-combat.h"

#include "games/middle-earth/combat/breach.h"

#include "combat-twin-rules.h"
#include "random-duel.h"
#include "sheets/sheets.h"

/* The duel dice of both sides, each re-roll counting as one more. The twin's work grows fast. */
enum { MOST_DICE = 5, MOST_DICE_IN_A_FIGHT = 4 };

/* Of a whole fight, as states_of() counts them. */
enum { MOST_STATES = 32 };

/* With this chance, one of the alternatives between the bars is tried. */
typedef struct {
    int percent;
    const char *alternatives;
} Option;

static const Option OF_COMBAT[] = {
    {50, "edition=2018"},
    {55, "goal=v_slays_all|goal=h_slays_all"},
    {75, "v.2.count=1|h.2.count=1|v.count=2|h.count=2|v.3.count=1|h.2.count=2"},
    {35, "v.2.role=support|h.2.role=support|v.3.role=support|h.role=support"},
};

static const Option OF_SIDE[] = {{20, "banner=yes"}, {10, "shielding=yes"}};

static const Option OF_COMBAT_MODEL[] = {
    {45, "kind=cavalry|kind=cavalry|kind=monster|kind=monster|kind=mounted_monster"},
    {45, "charging=yes"},
    {35, "monstrous_charge=yes"},
    {8, "charge=bonus|charge=knockdown"},
    {55, "weapon=two_handed|weapon=lance|weapon=unarmed"},
    {40, "weapon=rend"},
    {30, "burly=yes"},
    {12, "prone=yes"},
    {10, "transfixed=yes"},
    {25, "shrug=self|shrug=mount"},
    {35, "heroic=strike|heroic=strength|heroic=defence"},
    {45, "might=1|might=1|might=2|might=3"},
    {50, "may=strike"},
    {20, "strike_die=d3|strike_die=d6"},
    {30, "damage=2|damage=d3|damage=slay"},
    {40, "mount_defence=3|mount_defence=6|mount_defence=9"},
    {25, "mount_wounds=2"},
    {40, "mount_strength=1|mount_strength=5"},
    {35, "points=7|points=23|points=120"},
};

static const Option OF_FIGHTER[] = {
    {55, "attacks=2|attacks=2|attacks=3"},
    {45, "fight=2|fight=4|fight=8|fight=10"},
    {55, "strength=1|strength=2|strength=4|strength=5|strength=6"},
    {65, "defence=1|defence=3|defence=6|defence=8|defence=9|defence=10"},
    {45, "wounds=2|wounds=2|wounds=3"},
    {40, "fate=1|fate=2"},
    {25, "elven=yes"},
    {25, "penalty=-1|penalty=-2|penalty=keep6"},
    {15, "reroll=yes"},
    {25, "wound_bonus=-1|wound_bonus=1|wound_bonus=3"},
    {45, "wound_reroll=ones|wound_reroll=failed|wound_reroll=one"},
    {20, "trapped=yes"},
};

/* A combat as it is put together, and the words that make it. */
typedef struct {
    GRand *random;
    OdSetup *setup;
    const char *words;
    bool is_whole_fight;
} Draft;

static Draft new_draft(int seed, const char *words) {
    OdSetup *setup =
        od_arena_keep(arena, od_setup_new(&od_combat_sheet), (GDestroyNotify)od_setup_free);
    if (*words)
        od_setup_apply(setup, words);
    return (Draft){.random = seeded(seed), .setup = setup, .words = words};
}

OdCombat combat_of(const char *words) {
    return *(const OdCombat *)new_draft(0, words).setup->inputs;
}

static int states_of(const OdCombat *combat) {
    int states = 1;
    for (int s = 0; s < OD_SIDES; s++) {
        int of_side = 1;
        for (int r = 0; r < combat->side[s].records; r++) {
            const OdModel *own = &combat->side[s].record[r];
            const int alive = (own->wounds + own->fate) * (own->might + 1) *
                              (twin_is_mounted(own) ? own->mount_wounds + 1 : 1);
            for (int i = 0; i < own->count; i++)
                of_side *= alive + 1;
        }
        states *= of_side - 1;
    }
    return states;
}

static bool is_fit(const OdCombat *combat, bool is_whole_fight) {
    if (od_combat_breach(combat).rule != OD_COMBAT_LEGAL)
        return false;

    const TwinCombat twin = twin_line_up(combat);
    int dice = 0;
    for (int s = 0; s < OD_SIDES; s++) {
        dice += od_combat_has_banner(&combat->side[s]);
        for (int m = 0; m < twin.side[s].models; m++)
            dice += twin_attacks(&twin, s, m) * (1 + combat->side[s].shielding) +
                    twin.side[s].model[m]->reroll;
    }
    if (is_whole_fight)
        return dice <= MOST_DICE_IN_A_FIGHT && states_of(combat) <= MOST_STATES;
    return dice <= MOST_DICE;
}

static void add_options(Draft *draft, const char *prefix, const Option *option, size_t options) {
    OdCombat *combat = draft->setup->inputs;
    for (size_t i = 0; i < options; i++) {
        if (g_rand_int_range(draft->random, 0, 100) >= option[i].percent)
            continue;
        g_auto(GStrv) alternative = g_strsplit(option[i].alternatives, "|", -1);
        const int pick = g_rand_int_range(draft->random, 0, (int)g_strv_length(alternative));
        const char *word = od_printf(arena, "%s%s", prefix, alternative[pick]);
        const OdCombat before = *combat;

        od_setup_apply(draft->setup, word);
        if (is_fit(combat, draft->is_whole_fight))
            draft->words = od_printf(arena, "%s %s", draft->words, word);
        else
            *combat = before;
    }
}

#define ADD_OPTIONS(draft, prefix, options)                                                        \
    add_options(draft, prefix, options, G_N_ELEMENTS(options))

static const char *random_words(int seed, bool is_whole_fight) {
    Draft draft = new_draft(seed, "");
    const OdCombat *combat = draft.setup->inputs;

    draft.is_whole_fight = is_whole_fight;
    ADD_OPTIONS(&draft, "", OF_COMBAT);
    /* The side that comes first may take most of the dice, so the seeds take turns. */
    for (int i = 0; i < OD_SIDES; i++) {
        const int s = (seed + i) % OD_SIDES;
        const char *side = s == OD_V ? "v." : "h.";
        ADD_OPTIONS(&draft, side, OF_SIDE);
        for (int r = 0; r < combat->side[s].records; r++) {
            const char *prefix = od_printf(arena, "%s%d.", side, r + 1);
            ADD_OPTIONS(&draft, prefix, OF_COMBAT_MODEL);
            ADD_OPTIONS(&draft, prefix, OF_FIGHTER);
        }
    }
    return draft.words;
}

const char *random_combat(int seed) {
    return random_words(seed, false);
}

const char *random_fight(int seed) {
    return random_words(seed, true);
}

const char *random_single_combat(int seed) {
    Draft draft = new_draft(seed, od_printf(arena, "v.banner=%s h.banner=%s",
                                            seed & 1 ? "yes" : "no", seed & 2 ? "yes" : "no"));
    ADD_OPTIONS(&draft, "v.", OF_FIGHTER);
    ADD_OPTIONS(&draft, "h.", OF_FIGHTER);
    return draft.words;
}
