#include "sheets/middle-earth/roster-form.h"

#include "report/text.h"
#include "sheets/middle-earth/model-fields.h"

#include <string.h>

enum { MOST_MODELS = 2000 };

/* "m", "w" and "f" are settled by their neighbours first. */
static const OdAlias aliases[] = {
    {"model", "name"},
    {"f", "fight"},
    {"fv", "fight"},
    {"fightvalue", "fight"},
    {"s", "strength"},
    {"str", "strength"},
    {"d", "defence"},
    {"def", "defence"},
    {"defense", "defence"},
    {"a", "attacks"},
    {"attack", "attacks"},
    {"w", "wounds"},
    {"elvenmade", "elven"},
    {"heroicstrike", "strike"},
    {"mightwillfate", "mwf"},
    {"mightwillfatewounds", "mwfw"},
    {"mv", "move"},
    {"pts", "points"},
    {"cost", "points"},
    {"pointscost", "points"},
    {"sv", "shoot"},
    {"shootvalue", "shoot"},
    {"mountdefense", "mountdefence"},
    {"wargear", OD_KEY_WORDS},
    {"equipment", OD_KEY_WORDS},
    {"weapons", OD_KEY_WORDS},
    {"heroicactions", OD_KEY_WORDS},
    {"heroics", OD_KEY_WORDS},
    {"specialrules", OD_KEY_WORDS},
    {"rules", OD_KEY_WORDS},
    {"unittype", OD_KEY_WORDS},
    {"type", OD_KEY_WORDS},
    {"keywords", OD_KEY_WORDS},
    {0},
};

static const OdJoinedColumn joined[] = {
    {.key = "mwf",
     .label = N_("Might/Will/Fate"),
     .example = "3/2/1",
     .parts = 3,
     .part = {"might", NULL, "fate"}},
    {.key = "mwfw",
     .label = N_("Might:Will:Fate:Wounds"),
     .example = "3:2:1:2",
     .parts = 4,
     .part = {"might", NULL, "fate", "wounds"}},
    {0},
};

static const OdPhrase phrases[] = {
    {.phrase = "elven cloak"},
    {.phrase = "elven bow"},
    {.phrase = "no shield"},
    {.phrase = "shield wall"},
    {"heroic strike", "strike", "d3"},
    {"heroic strike", "may", "strike"},
    {"heroic strength", "may", "strength"},
    {"heroic defence", "may", "defence"},
    {"heroic defense", "may", "defence"},
    {"elven", "elven", "yes"},
    {"shield", "may", "shield"},
    {"lance", "weapon", "lance"},
    {"two handed", "weapon", "two_handed"},
    {"burly", "burly", "yes"},
    {"monstrous charge", "monstrous_charge", "yes"},
    {"mounted monster", "kind", "mounted_monster"},
    {"monster , cavalry", "kind", "mounted_monster"},
    {"cavalry , monster", "kind", "mounted_monster"},
    {"monster", "kind", "monster"},
    {"cavalry", "kind", "cavalry"},
    {0},
};

/* The header's plain words. */
typedef struct {
    const char **word;
    int count;
} Words;

static bool is(const Words *words, int at, const char *key) {
    return at >= 0 && at < words->count &&
           strcmp(od_alias_find(aliases, words->word[at]), key) == 0;
}

static bool elsewhere(const Words *words, int at, const char *key) {
    for (int other = 0; other < words->count; other++)
        if (other != at && is(words, other, key))
            return true;
    return false;
}

static bool is_letter(const Words *words, int at, const char *letter) {
    return at < words->count && strcmp(words->word[at], letter) == 0;
}

static bool could_be_fate(const Words *words, int at) {
    return is(words, at, "fate") || (is_letter(words, at, "f") && elsewhere(words, at, "fight"));
}

static bool could_be_will(const Words *words, int at) {
    return is(words, at, "will") || (is_letter(words, at, "w") && could_be_fate(words, at + 1));
}

/* Profiles run Move, Fight, Strength ... Wounds ... Might, Will, Fate. Left to right, so that each
 * letter can go by the one before it. */
static void settle_letters(const Words *words) {
    for (int at = 0; at < words->count; at++) {
        if (is_letter(words, at, "m")) {
            const bool before_profile =
                is(words, at + 1, "fight") &&
                (is(words, at + 2, "strength") || is(words, at + 2, "shoot"));
            if (before_profile || elsewhere(words, at, "might") || elsewhere(words, at, "mwf") ||
                elsewhere(words, at, "mwfw"))
                words->word[at] = "move";
            else if (could_be_will(words, at + 1) || could_be_fate(words, at + 1) ||
                     elsewhere(words, at, "move"))
                words->word[at] = "might";
        } else if (is_letter(words, at, "w") && is(words, at - 1, "might") &&
                   could_be_will(words, at) && elsewhere(words, at, "wounds")) {
            words->word[at] = "will";
        } else if (could_be_fate(words, at) &&
                   (is(words, at - 1, "will") || is(words, at - 1, "might"))) {
            words->word[at] = "fate";
        }
    }
}

static void settle_headings(const char **words, int count) {
    settle_letters(&(Words){words, count});
}

static const char *doubt(const char *word) {
    return g_str_equal(word, "m") ? _("could be Move or Might; write the word out") : NULL;
}

const OdListForm od_roster_form = {
    .fields = OD_ROSTER_FIELDS,
    .usual_headings = "Name, Fight, Strength, Defence, Attacks, Wounds",
    .most_rows = MOST_MODELS,
    .aliases = aliases,
    .needed = (const char *const[]){"fight", "strength", "defence", "attacks", "wounds", NULL},
    .lenient = (const char *const[]){"points", "shoot", "kind", "weapon", "damage", NULL},
    .stats = (const char *const[]){"fight", "shoot", "strength", "defence", "attacks", "wounds",
                                   "might", "fate", NULL},
    .joined = joined,
    .phrases = phrases,
    .before_slash = "fight",
    .after_slash = "shoot",
    .has_stars = true,
    .names_differ = true,
    .settle_headings = settle_headings,
    .doubt = doubt,
};
