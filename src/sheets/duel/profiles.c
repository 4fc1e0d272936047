/* Profiles in a duel, where a Strike is paid for and the rest of the Might is spent on the dice. */
#include "sheets/duel/parts.h"

#include "model/setup.h"
#include "report/error.h"
#include "sheets/middle-earth/fighter-fields.h"
#include "sheets/middle-earth/profile.h"

/* What a profile holds and a duel has no input for. A model's `profile` carries it along. */
static const char *const carried_keys[] = {"strength", "defence",     "wounds",
                                           "fate",     "wound_bonus", "wound_reroll",
                                           "charge",   "trapped",     NULL};

static const OdField *fighter_field(const char *key) {
    return &od_fighter_fields[od_fields_find(od_fighter_fields, key)];
}

/* KEY=VALUE words for what differs from the defaults. The first key is always stated, since no
 * words mean that no profile was picked. */
static const char *carried_words(OdArena *arena, const OdProfile *profile) {
    const OdFighter fighter = od_profile_fighter(profile);
    GString *words = g_string_new(NULL);

    for (const char *const *key = carried_keys; *key; key++) {
        const OdField *field = fighter_field(*key);
        g_autofree char *value =
            od_field_write(field, od_field_load(field, (const char *)&fighter), '.');
        if (words->len == 0 || !g_str_equal(value, field->initial))
            g_string_append_printf(words, "%s%s=%s", words->len ? " " : "", *key, value);
    }
    return od_keep(arena, g_string_free(words, FALSE));
}

static bool read_carried_word(OdArena *arena, const char *word, OdFighter *fighter) {
    g_auto(GStrv) parts = g_strsplit(word, "=", 2);
    OdValue value;

    if (g_strv_length(parts) != 2 || !g_strv_contains(carried_keys, parts[0]) ||
        !od_field_read(arena, fighter_field(parts[0]), parts[1], OD_MARK_UNKNOWN, &value, NULL))
        return false;
    od_field_store(fighter_field(parts[0]), (char *)fighter, value);
    return true;
}

/* Sets all that is carried. If a word is bad, it sets nothing and adds a note. */
static void read_carried(OdArena *arena, const char *text, int side, OdFighter *fighter,
                         GString *notes) {
    g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n", -1);
    OdFighter read = *fighter;

    for (const char *const *key = carried_keys; *key; key++)
        od_field_store(fighter_field(*key), (char *)&read,
                       od_field_initial(arena, fighter_field(*key)));
    for (char **word = words; *word; word++) {
        if (**word && !read_carried_word(arena, *word, &read)) {
            od_note(notes, _("The rest of %s’s profile was left behind, since “%s” cannot be read"),
                    od_side_letter[side], od_isolated(arena, od_keep(arena, od_excerpt(*word))));
            return;
        }
    }
    *fighter = read;
}

/* The model going all in: it Strikes if it can pay and has not declined to, and boosts with the
 * rest. */
static OdSide all_in(const OdProfile *profile) {
    const OdFighter fighter = od_profile_fighter(profile);
    OdModel model = fighter.model;
    if (model.might == 0 || profile->decision == OD_DECLINED)
        model.strike = OD_STRIKE_NONE;
    if (model.strike != OD_STRIKE_NONE)
        model.might--;
    return (OdSide){.model = {model}, .models = 1, .banner = fighter.banner};
}

static const char *take(OdArena *arena, const OdProfile *profile, int side, int record,
                        bool whole) {
    OdSide taken = all_in(profile);
    const char *model = "", *banner = "";

    taken.model[0].profile = whole ? carried_words(arena, profile) : "";
    for (const OdGroup *group = od_duel_groups; group->fields; group++) {
        if (!g_str_equal(group->prefix, od_side_key[side]))
            continue;
        if (group->record_size)
            model = od_record_edits(arena, group, record, (const char *)taken.model);
        /* A later model leaves its side's banner alone, unless it brings one. */
        else if (record == 0 || taken.banner)
            banner = od_record_edits(arena, group, 0, (const char *)&taken);
    }
    return od_printf(arena, "%s%s", model, banner);
}

const char *od_duel_take_profile(OdArena *arena, const OdProfile *profile, int side, int record) {
    /* A roster's profiles all have names. Matchups take them without, to find those that duel
     * alike, and the rest would keep such profiles apart. */
    return take(arena, profile, side, record, *od_profile_name(profile) != '\0');
}

const char *od_duel_take_whole_profile(OdArena *arena, const OdSetup *onto,
                                       const OdProfile *profile, int side, int record,
                                       GString *notes) {
    return take(arena, profile, side, record, true);
}

OdProfile od_duel_give_profile(OdArena *arena, const OdSetup *setup, int side,
                               const OdProfile *rest, GString *notes) {
    const OdDuel *duel = setup->inputs;
    OdFighter fighter = od_profile_fighter(rest);
    OdModel model = duel->side[side].model[0];

    if (model.strike != OD_STRIKE_NONE)
        model.might++;
    if (model.dice > OD_MAX_ATTACKS || model.might > OD_MAX_MIGHT)
        od_note(notes,
                _("A profile holds at most %d Attacks and %d Might, so the rest was left behind"),
                OD_MAX_ATTACKS, OD_MAX_MIGHT);
    model.dice = MIN(model.dice, OD_MAX_ATTACKS);
    model.might = MIN(model.might, OD_MAX_MIGHT);
    if (*model.profile)
        read_carried(arena, model.profile, side, &fighter, notes);
    fighter.model = model;
    fighter.banner = duel->side[side].banner;

    OdProfile profile = od_fighter_profile(arena, &fighter);
    profile.decision = model.strike == OD_STRIKE_NONE ? OD_DECLINED : OD_DECLARED;
    return profile;
}

OdNumber od_duel_matchup(OdArena *arena, const OdProfile *v, const OdProfile *h, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdDuel duel = {{all_in(v), all_in(h)}};
    return od_exactly(od_copy(arena, od_duel_chance(scratch, &duel)));
}
