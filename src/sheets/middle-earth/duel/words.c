/* A duel in a player's words. */
#include "sheets/middle-earth/duel/parts.h"

#include "frame/sheet/setup.h"
#include "sheets/middle-earth/words.h"

/* Of all that a model has, what its duel rests on. */
static const char *model_phrases(OdArena *arena, const OdSetup *setup, int side, int record) {
    static const char *const keys[] = {"fight",  "elven",  "penalty", "might",
                                       "strike", "reroll", "weapon"};
    const OdCombat *combat = setup->inputs;
    const int dice =
        combat->side[side].record[record].count * od_combat_attacks(combat, side, record);
    const char *phrases = od_printf(arena, ngettext("%d die", "%d dice", dice), dice);

    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        OdKey key = od_key_find(setup->sheet, od_side_key[side], true, keys[i]);
        key.record = record;
        if (i == 0 || !od_setup_is_default(setup, key))
            phrases = od_phrases_join(arena, phrases,
                                      od_field_phrase(arena, key.field, od_setup_get(setup, key)));
    }
    return phrases;
}

const char *od_duel_describe_record(OdArena *arena, const OdSetup *setup, const OdGroup *group,
                                    int record) {
    return model_phrases(arena, setup, g_str_equal(group->prefix, od_side_key[OD_V]) ? OD_V : OD_H,
                         record);
}

static const char *side_words(OdArena *arena, const OdSetup *setup, int side) {
    const OdCombat *combat = setup->inputs;
    const OdCombatSide *own = &combat->side[side];
    const char *models[OD_MAX_MODELS] = {NULL};

    for (int i = 0; i < own->records; i++)
        models[i] =
            od_model_words(arena, own->record[i].name, side, model_phrases(arena, setup, side, i));
    return od_side_words(arena, models, own->records, own);
}

const char *od_duel_describe(OdArena *arena, const OdSetup *setup) {
    return od_against_words(arena, side_words(arena, setup, OD_V), side_words(arena, setup, OD_H));
}
