#include "sheets/middle-earth/roster-form.h"

#include "report/error.h"
#include "report/text.h"
#include "sheets/middle-earth/model-fields.h"
#include "sheets/middle-earth/wargear.h"

#include <string.h>

enum { MOST_MODELS = 2000 };

#define WORDS "words"
#define KEYWORDS "keywords"

/* "m", "w" and "f" are settled by their neighbours first. */
static const OdAlias aliases[] = {
    {"model", "name"},
    {"modell", "name"},
    {"profile", "name"},
    {"profil", "name"},
    {"unit", "name"},
    {"basepoints", "points"},
    {"count", "qty"},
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
    {"movement", "move"},
    {"pts", "points"},
    {"cost", "points"},
    {"pointscost", "points"},
    {"sv", "shoot"},
    {"shootvalue", "shoot"},
    {"mountdefense", "mountdefence"},
    {"fightskill", "fight"},
    {"kampfwert", "fight"},
    {"stärke", "strength"},
    {"verteidigung", "defence"},
    {"att", "attacks"},
    {"atk", "attacks"},
    {"attacken", "attacks"},
    {"wnd", "wounds"},
    {"wnds", "wounds"},
    {"wound", "wounds"},
    {"lebenspunkte", "wounds"},
    {"lp", "wounds"},
    {"mgt", "might"},
    {"heldentum", "might"},
    {"schicksal", "fate"},
    {"punkte", "points"},
    {"shooting", "shoot"},
    {"shootingvalue", "shoot"},
    {"schusswert", "shoot"},
    {"quantity", "qty"},
    {"anzahl", "qty"},
    {"notcounted", "uncounted"},
    {"strikedie", "strike"},
    {"ownreroll", "reroll"},
    {"chargebonus", "charge"},
    {"mountsdefence", "mountdefence"},
    {"mountswounds", "mountwounds"},
    {"mountsstrength", "mountstrength"},
    {"shrugsoffwounds", "shrug"},
    {"maychoose", "may"},
    {"macht", "might"},
    {"wunden", "wounds"},
    {"typ", "kind"},
    {"waffe", "weapon"},
    {"hiebwürfel", "strike"},
    {"elbenwaffe", "elven"},
    {"abzug", "penalty"},
    {"neuwurf", "reroll"},
    {"wundbonus", "woundbonus"},
    {"wundneuwurf", "woundreroll"},
    {"ansturmbonus", "charge"},
    {"inderfalle", "trapped"},
    {"kräftig", "burly"},
    {"monströseransturm", "monstrouscharge"},
    {"schaden", "damage"},
    {"reittierverteidigung", "mountdefence"},
    {"reittierlp", "mountwounds"},
    {"reittierstärke", "mountstrength"},
    {"stecktwundenweg", "shrug"},
    {"darfwählen", "may"},
    {"menge", "qty"},
    {"nichteingerechnet", "uncounted"},
    {"machtwilleschicksal", "mwf"},
    {"machtwilleschicksallp", "mwfw"},
    {"wargearandrules", WORDS},
    {"wargear", WORDS},
    {"equipment", WORDS},
    {"weapons", WORDS},
    {"mount", WORDS},
    {"heroicactions", WORDS},
    {"heroics", WORDS},
    {"specialrules", WORDS},
    {"rules", WORDS},
    {"abilities", WORDS},
    {"ausrüstung", WORDS},
    {"ausrüstungundregeln", WORDS},
    {"waffen", WORDS},
    {"reittier", WORDS},
    {"heldentaten", WORDS},
    {"heroischeaktionen", WORDS},
    {"sonderregeln", WORDS},
    {"unittype", KEYWORDS},
    {"unittypes", KEYWORDS},
    {"type", KEYWORDS},
    {"types", KEYWORDS},
    {"einheitentyp", KEYWORDS},
    {"schlüsselwörter", KEYWORDS},
    {0},
};

static const OdGermanLabel german_choices[] = {
    {"Heroic Strike", "Heldenhieb"},
    {"Heroic Strength", "Heldenstärke"},
    {"Heroic Defence", "Heldenverteidigung"},
    {"Infantry", "Infanterie"},
    {"Cavalry", "Kavallerie"},
    {"Mounted monster", "Berittenes Monster"},
    {"Its own", "Eigene"},
    {"Its mount’s", "Des Reittiers"},
    {"Hand weapon", "Handwaffe"},
    {"Two-handed", "Zweihändig"},
    {"Lance", "Lanze"},
    {"Unarmed", "Unbewaffnet"},
    {"Rend", "Zerreißen"},
    {"By edition", "Je nach Edition"},
    {"By type", "Je nach Typ"},
    {"D3 (2024)", "W3 (2024)"},
    {"D6 (2018)", "W6 (2018)"},
    {"−1, keep 6s", "−1, 6 bleibt"},
    {"Natural 1s", "Einsen"},
    {"All failed", "Alle"},
    {"One failed", "Einer"},
    {"+1 Attack", "+1 Attacke"},
    {"Knockdown", "Umwerfen"},
    {"1 Wound", "1 Wunde"},
    {"2 Wounds", "2 Wunden"},
    {"D3 Wounds", "W3 Wunden"},
    {"Slays outright", "Tötet sofort"},
    {"Shielding", "Abblocken"},
    {0},
};

/* These give way to a column that has their key more plainly, or comes later in this list. */
static const char *const stand_ins[] = {"unit",       "profil", "profile", "modell", "model",
                                        "basepoints", "count",  "anzahl",  NULL};

static const OdChoice word_lists[] = {
    {WORDS, N_("Wargear and rules")},
    {KEYWORDS, N_("Keywords")},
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
    const Words header = {words, count};
    settle_letters(&header);
    for (const char *const *stand_in = stand_ins; *stand_in; stand_in++)
        for (int at = 0; at < count; at++)
            if (g_str_equal(words[at], *stand_in) &&
                elsewhere(&header, at, od_alias_find(aliases, *stand_in)))
                words[at] = "";
}

static const char *doubt(const char *word) {
    return g_str_equal(word, "m") ? _("could be Move or Might; write the word out") : NULL;
}

/* A quantity may be written "6x". */
static size_t value_length(const OdField *field, const char *text) {
    const size_t digits = strspn(text, G_CSET_DIGITS);
    const bool is_times = g_str_equal(text + digits, "x") || g_str_equal(text + digits, "×");
    return is_times && g_str_equal(field->key, "qty") ? digits : strlen(text);
}

/* People head a list of wargear "Weapon" or "Kind" too. */
static OdKit *kit_of(OdArena *arena, const OdListReview *list, OdReviewedRecord *record) {
    const int kind = od_fields_find(OD_ROSTER_FIELDS, "kind");
    const int weapon = od_fields_find(OD_ROSTER_FIELDS, "weapon");
    OdKit *kit = od_kit_new(arena);

    for (int at = 0; at < list->columns; at++)
        if (g_str_equal(list->column[at].key, WORDS) || g_str_equal(list->column[at].key, KEYWORDS))
            od_kit_add(kit, record->cell[at], g_str_equal(list->column[at].key, KEYWORDS));
    if (record->unread[kind] && od_kit_add(kit, record->unread[kind], true))
        record->unread[kind] = NULL;
    if (record->unread[weapon])
        od_kit_add(kit, record->unread[weapon], false);
    record->unread[weapon] = NULL;
    return kit;
}

/* Adds them to what the table has there, each once and as far as there is room. */
static void keep_uncounted(OdArena *arena, OdValue *value, const GPtrArray *entries) {
    const OdField *field = od_model_field("uncounted");
    OdValue *kept = &value[field - OD_ROSTER_FIELDS];
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) all = g_string_new(kept->text);

    for (guint i = 0; i < entries->len; i++)
        if (g_hash_table_add(seen, entries->pdata[i]))
            g_string_append_printf(all, "%s%s", all->len ? ", " : "", (char *)entries->pdata[i]);
    for (char *letter = all->str; *letter; letter++)
        if (g_ascii_iscntrl(*letter))
            *letter = ' ';
    if (g_utf8_strlen(all->str, -1) > field->max)
        g_string_append(
            g_string_truncate(all, g_utf8_offset_to_pointer(all->str, field->max - 1) - all->str),
            "…");
    od_field_read(arena, field, all->str, OD_MARK_POINT, kept, NULL);
}

/* "Orc (Burly; Weapon: Lance)", in the arena; or NULL if no value has changed. */
static const char *changes_in_words(OdArena *arena, const OdValue *before, const OdValue *after) {
    g_autoptr(GString) words = g_string_new(NULL);
    for (const OdField *field = OD_ROSTER_FIELDS; field->key; field++) {
        const ptrdiff_t i = field - OD_ROSTER_FIELDS;
        if (field->kind == OD_FIELD_TEXT || before[i].whole == after[i].whole)
            continue;
        g_string_append_printf(words, "%s%s", words->len ? "; " : "", _(field->label));
        if (field->kind != OD_FIELD_FLAG)
            g_string_append_printf(words, ": %s", od_keep(arena, od_field_show(field, after[i])));
    }
    const OdProfile model = {OD_ROSTER_FIELDS, after};
    return words->len ? od_printf(arena, "%s (%s)", od_profile_name(&model), words->str) : NULL;
}

static void review(OdListReview *list) {
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    g_autoptr(GPtrArray) uncounted = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (OdReviewedRecord *record = list->record; record < list->record + list->records; record++) {
        g_autoptr(OdArena) scratch = od_arena_new();
        g_autofree OdValue *before =
            g_memdup2(record->value, sizeof(OdValue) * od_fields_count(OD_ROSTER_FIELDS));
        const GPtrArray *entries =
            od_kit_apply(kit_of(scratch, list, record), record->value, record->stated);
        const char *changes = changes_in_words(list->arena, before, record->value);

        if (changes)
            g_ptr_array_add(taken, (gpointer)changes);
        keep_uncounted(list->arena, record->value, entries);
        for (guint i = 0; i < entries->len; i++) {
            if (g_hash_table_contains(seen, entries->pdata[i]))
                continue;
            g_ptr_array_add(uncounted, g_strdup(entries->pdata[i]));
            g_hash_table_add(seen, uncounted->pdata[uncounted->len - 1]);
        }
    }
    if (taken->len)
        od_note(list->notes, "%s %s", _("taken from words:"), od_short_list(list->arena, taken));
    if (uncounted->len)
        od_note(list->notes, _("not counted in the odds, but kept with each model: %s"),
                od_quoted_list(list->arena, uncounted));
}

static bool is_moot(const OdValue *values, const OdField *field) {
    const OdModel model = {.kind = values[od_fields_find(OD_ROSTER_FIELDS, "kind")].whole};
    return g_str_has_prefix(field->key, "mount_") && !od_is_mounted(&model);
}

const OdListForm od_roster_form = {
    .fields = OD_ROSTER_FIELDS,
    .usual_headings = "Name, Fight, Strength, Defence, Attacks, Wounds",
    .most_rows = MOST_MODELS,
    .aliases = aliases,
    .german_choices = german_choices,
    .needed = (const char *const[]){"fight", "strength", "defence", "attacks", "wounds", NULL},
    .lenient = (const char *const[]){"points", "shoot", "kind", "weapon", "damage", "qty", NULL},
    .stats = (const char *const[]){"fight", "shoot", "strength", "defence", "attacks", "wounds",
                                   "might", "fate", NULL},
    .idle = (const char *const[]){"move", "will", "courage", "c", "intelligence", "i", "id", "page",
                                  "base", "basesize", "version", "edition", "bewegung", "wille",
                                  "mut", "intelligenz", NULL},
    .joined = joined,
    .word_lists = word_lists,
    .asides = (const char *const[]){"mount", "mounts", "option", "options", "wargear", "equipment",
                                    "weapon", "weapons", "bow", "ranged", "siege",
                                    "characteristicssiegeengine", "magicalpowers", NULL},
    .before_slash = "fight",
    .after_slash = "shoot",
    .has_stars = true,
    .names_differ = true,
    .settle_headings = settle_headings,
    .doubt = doubt,
    .value_length = value_length,
    .review = review,
    .is_moot = is_moot,
};
