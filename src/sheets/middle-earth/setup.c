#include "sheets/middle-earth/setup.h"

static const OdChoice editions[] = {
    {"2024", N_("2024"), OD_EDITION_2024},
    {"2018", N_("2018"), OD_EDITION_2018},
    {0},
};

static const OdChoice goals[] = {
    {"points", N_("Points"), OD_GOAL_POINTS},
    {"v_slays_all", N_("V slays all (Heroic Combat)"), OD_GOAL_V_SLAYS_ALL},
    {"h_slays_all", N_("H slays all (Heroic Combat)"), OD_GOAL_H_SLAYS_ALL},
    {0},
};

static const OdField combat_fields[] = {
    {.key = "edition",
     .label = N_("Edition"),
     .help = N_("The edition of the rules"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdCombat, edition),
     .initial = "2024",
     .choices = editions},
    {.key = "goal",
     .label = N_("Play for"),
     .help = N_("What the choices are made for: the better trade in points, or that one side slays "
                "every engaged foe, as for a Heroic Combat"),
     .kind = OD_FIELD_CHOICE,
     .offset = offsetof(OdCombat, goal),
     .initial = "points",
     .choices = goals},
    {0},
};

static const OdField side_fields[] = {
    {.key = "shielding",
     .label = N_("Shielding"),
     .help = N_("The whole side rolls double in the duel and makes no strikes; its supporters take "
                "no part"),
     .kind = OD_FIELD_FLAG,
     .offset = offsetof(OdCombatSide, shielding),
     .initial = "no"},
    {0},
};

const OdGroup od_combat_groups[] = {
    {.prefix = "", .fields = combat_fields},      {OD_MODELS_OF(OD_V), .fields = od_model_fields},
    {OD_WHOLE_SIDE(OD_V), .fields = side_fields}, {OD_MODELS_OF(OD_H), .fields = od_model_fields},
    {OD_WHOLE_SIDE(OD_H), .fields = side_fields}, {0},
};

OdCombatSide *od_key_side(const OdSetup *setup, OdKey key) {
    OdCombat *combat = setup->inputs;
    return &combat->side[g_str_equal(key.group->prefix, od_side_key[OD_V]) ? OD_V : OD_H];
}

int od_side_models(const OdCombatSide *side) {
    int models = 0;
    for (int i = 0; i < side->records; i++)
        models += side->record[i].count;
    return models;
}
