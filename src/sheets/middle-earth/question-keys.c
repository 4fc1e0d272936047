#include "sheets/middle-earth/setup.h"

static const OdChoice strike_dice[] = {
    {"none", N_("None"), OD_STRIKE_NONE},
    {"d3", N_("D3 (2024)"), OD_STRIKE_D3},
    {"d6", N_("D6 (2018)"), OD_STRIKE_D6},
    {0},
};

static const OdField dice_fields[] = {
    {.key = "dice",
     .label = N_("Dice"),
     .help = N_("Duel dice that the model rolls: usually its Attacks"),
     .kind = OD_FIELD_WHOLE,
     .offset = offsetof(OdModel, attacks),
     .initial = "1",
     .min = 1,
     .max = OD_MAX_DICE},
    {0},
};

static const OdField banner_fields[] = {
    {.key = "banner",
     .label = N_("Banner"),
     .help = N_("The side may re-roll any one of its duel dice"),
     .kind = OD_FIELD_FLAG,
     .initial = "no"},
    {0},
};

static const OdField declared_fields[] = {
    {.key = "strike",
     .label = N_("Heroic Strike"),
     .help = N_("Already paid for: adds its roll to Fight, up to 10"),
     .kind = OD_FIELD_CHOICE,
     .initial = "none",
     .choices = strike_dice},
    {0},
};

static const OdField allowed_fields[] = {
    {.key = "strike",
     .label = N_("Heroic Strike"),
     .help = N_("May pay 1 Might in any turn to add this roll to Fight"),
     .kind = OD_FIELD_CHOICE,
     .initial = "none",
     .choices = strike_dice},
    {0},
};

static OdValue get_banner(const OdSetup *setup, OdKey key) {
    return (OdValue){.whole = od_combat_has_banner(od_key_side(setup, key))};
}

static bool put_banner(OdSetup *setup, OdKey key, OdValue value, GError **error) {
    OdCombatSide *side = od_key_side(setup, key);
    if (value.whole == od_combat_has_banner(side))
        return true;
    for (int i = 0; i < side->records; i++)
        side->record[i].banner = value.whole && i == 0;
    return true;
}

static OdValue get_strike(const OdSetup *setup, OdKey key) {
    const OdCombat *combat = setup->inputs;
    const OdModel *model = &od_key_side(setup, key)->record[key.record];
    const bool strikes = key.field == declared_fields ? model->heroic == OD_HEROIC_STRIKE
                                                      : (model->may & OD_MAY_STRIKE) != 0;
    return (OdValue){.whole = strikes ? (int)od_model_strike_die(model, combat->edition)
                                      : OD_STRIKE_NONE};
}

/* The edition's own die is not stored, so that it follows a change of edition. */
static bool put_strike(OdSetup *setup, OdKey key, OdValue value, GError **error) {
    const OdCombat *combat = setup->inputs;
    OdModel *model = &od_key_side(setup, key)->record[key.record];
    const OdStrike die = (OdStrike)value.whole;
    const bool strikes = die != OD_STRIKE_NONE;

    if (key.field == allowed_fields)
        model->may = strikes ? model->may | OD_MAY_STRIKE : model->may & ~OD_MAY_STRIKE;
    else if (strikes || model->heroic == OD_HEROIC_STRIKE)
        model->heroic = strikes ? OD_HEROIC_STRIKE : OD_HEROIC_NONE;

    if (strikes || !(model->heroic == OD_HEROIC_STRIKE || (model->may & OD_MAY_STRIKE)))
        model->strike_die = OD_STRIKE_NONE;
    if (strikes && die != od_model_strike_die(model, combat->edition))
        model->strike_die = die;
    return true;
}

static const OdDerivation banner = {.get = get_banner, .put = put_banner};

/* It needs the edition, which a profile's text may change. */
static const OdDerivation strike = {.get = get_strike, .put = put_strike, .turn = OD_LAST_TURN};

/* clang-format off */
#define SHARED_KEYS(s, profile_text)                                                        \
    {OD_WHOLE_SIDE(s), .fields = banner_fields, .derivation = &banner},                     \
    {OD_MODELS_OF(s), .fields = dice_fields},                                               \
    {OD_MODELS_OF(s), .fields = od_profile_text_fields, .derivation = (profile_text)}

#define DUEL_KEYS(s)                                                                        \
    SHARED_KEYS(s, &od_duel_profile_text),                                                  \
    {OD_MODELS_OF(s), .fields = declared_fields, .derivation = &strike}

/* A fight says `v.might` where the others say `v.1.might`. */
#define FIGHT_KEYS(s)                                                                       \
    SHARED_KEYS(s, &od_fight_profile_text),                                                 \
    {OD_MODELS_OF(s), .fields = allowed_fields, .derivation = &strike,                      \
     .first_is_unnumbered = true},                                                          \
    {OD_MODELS_OF(s), .fields = od_model_fields, .first_is_unnumbered = true}
/* clang-format on */

const OdGroup od_duel_keys[] = {DUEL_KEYS(OD_V), DUEL_KEYS(OD_H), {0}};
const OdGroup od_fight_keys[] = {FIGHT_KEYS(OD_V), FIGHT_KEYS(OD_H), {0}};
const OdGroup od_combat_keys[] = {
    SHARED_KEYS(OD_V, &od_combat_profile_text), SHARED_KEYS(OD_H, &od_combat_profile_text), {0}};
