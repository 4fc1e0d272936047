#include "sheets/middle-earth/setup.h"

#include "frame/sheet/key.h"
#include "frame/sheet/phrases.h"

const OdField od_profile_text_fields[] = {
    {.key = "profile",
     .label = N_("Profile"),
     .help = N_("Sets more of the model’s keys at once, such as “strength=4 defence=6”"),
     .kind = OD_FIELD_TEXT,
     .max = 500},
    {0},
};

static OdValue get_nothing(const OdSetup *setup, OdKey key) {
    return (OdValue){.text = ""};
}

static bool never_matters(const OdSetup *setup, OdKey key) {
    return false;
}

static void leave_over(OdSetup *setup, OdKey key, const char *words) {
    g_autofree char *name = od_key_text(key);
    setup->left_over = od_phrases_join(setup->arena, setup->left_over ? setup->left_over : "",
                                       od_printf(setup->arena, "%s: %s", name, words));
}

static bool read_word(OdArena *arena, const char *word, OdModel *model) {
    g_auto(GStrv) part = g_strsplit(word, "=", 2);
    const int index = od_fields_find(OD_ROSTER_FIELDS, part[0]);
    OdValue value;
    if (index < 0 || !part[1] ||
        !od_field_read(arena, &OD_ROSTER_FIELDS[index], part[1], OD_MARK_UNKNOWN, &value, NULL))
        return false;
    od_field_store(&OD_ROSTER_FIELDS[index], (char *)model, value);
    return true;
}

static void read_words(OdSetup *setup, OdKey key, const char *text, OdModel *model) {
    g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n", -1);
    for (char **word = words; *word; word++)
        if (**word && !read_word(setup->arena, *word, model))
            leave_over(setup, key, *word);
    if (model->strike_die != OD_STRIKE_NONE)
        model->may |= OD_MAY_STRIKE;
    if (model->strike_die == OD_STRIKE_D3)
        model->strike_die = OD_STRIKE_NONE;
}

static bool scores_as(const OdModel *model, OdEdition edition, OdPenalty shown) {
    const OdDuelist armed = {.penalty = model->penalty,
                             .weapon_penalty =
                                 od_weapon_penalty(model->weapon, model->burly, edition)};
    for (int face = 1; face <= OD_FACES; face++)
        if (od_duelist_score(&armed, face) !=
            od_duelist_score(&(OdDuelist){.penalty = shown}, face))
            return false;
    return true;
}

static bool edition_matters(const OdCombat *combat) {
    for (int s = 0; s < OD_SIDES; s++)
        for (int i = 0; i < combat->side[s].records; i++)
            if (combat->side[s].record[i].weapon == OD_TWO_HANDED &&
                !combat->side[s].record[i].burly)
                return true;
    return false;
}

/* The weapon takes the place of the penalty and the bonus that are shown, if it comes to the same.
 * Otherwise they stay, beside a hand weapon. */
static void count_weapon_once(OdCombat *combat, OdModel *model, OdPenalty penalty, int bonus) {
    if (model->wound_bonus + od_weapon_wound_bonus(model->weapon) == bonus) {
        if (scores_as(model, combat->edition, penalty))
            return;
        if (!edition_matters(combat) && scores_as(model, OD_EDITION_2018, penalty)) {
            combat->edition = OD_EDITION_2018;
            return;
        }
    }
    if (od_weapon_wound_bonus(model->weapon) != 0)
        model->weapon = OD_HAND_WEAPON;
    model->penalty = penalty;
    model->wound_bonus = CLAMP(bonus, OD_MIN_WOUND_BONUS, OD_MAX_WOUND_BONUS);
}

static bool put_on_duel(OdSetup *setup, OdKey key, OdValue value, GError **error) {
    OdModel *shown = &od_key_side(setup, key)->record[key.record];
    OdModel model = *shown;

    model.penalty = OD_PENALTY_NONE;
    read_words(setup, key, value.text, &model);
    count_weapon_once(setup->inputs, &model, shown->penalty,
                      model.wound_bonus + od_weapon_wound_bonus(model.weapon));
    /* The duel's dice were typed without it. */
    if (model.charge != shown->charge) {
        g_autofree char *charge =
            od_field_write(od_model_field("charge"), (OdValue){.whole = (int)model.charge}, '.');
        leave_over(setup, key, od_printf(setup->arena, "charge=%s", charge));
        model.charge = shown->charge;
    }
    *shown = model;
    return true;
}

static bool put_on_fight(OdSetup *setup, OdKey key, OdValue value, GError **error) {
    OdModel *shown = &od_key_side(setup, key)->record[key.record];
    OdModel model = *shown;

    model.penalty = OD_PENALTY_NONE;
    model.wound_bonus = 0;
    read_words(setup, key, value.text, &model);
    count_weapon_once(setup->inputs, &model, shown->penalty, shown->wound_bonus);
    *shown = model;
    return true;
}

/* A combat's Attacks have the one for such a charge among them already. */
static bool put_on_combat(OdSetup *setup, OdKey key, OdValue value, GError **error) {
    OdModel *model = &od_key_side(setup, key)->record[key.record];
    const OdCharge before = model->charge;

    read_words(setup, key, value.text, model);
    if (model->charge == before)
        return true;
    if (model->attacks > 1 && !model->charging && model->role == OD_ENGAGED)
        model->attacks--;
    else
        model->charge = before;
    return true;
}

static bool put_aside(OdSetup *setup, OdKey key, OdValue value, GError **error) {
    if (*value.text)
        leave_over(setup, key, value.text);
    return true;
}

/* The text is read after the keys that it is set against. */
const OdDerivation od_duel_profile_text = {.get = get_nothing, .put = put_on_duel, .turn = 1};
const OdDerivation od_combat_profile_text = {.get = get_nothing, .put = put_on_combat, .turn = 1};
const OdDerivation od_fight_profile_text = {.get = get_nothing, .put = put_on_fight, .turn = 1};
const OdDerivation od_unused_profile_text = {
    .get = get_nothing, .put = put_aside, .matters = never_matters, .turn = 1};
