/* A duel in a player's words. */
#include "sheets/middle-earth/duel/parts.h"

#include "sheets/middle-earth/words.h"

static const char *model_words(OdArena *arena, const OdField *fields, const OdModel *model,
                               int side) {
    static const char *const always[] = {"fight", NULL};
    static const char *const never[] = {"dice", NULL};
    const char *dice = od_printf(arena, ngettext("%d die", "%d dice", model->dice), model->dice);
    const char *rest = od_record_phrases(arena, fields, (const char *)model,
                                         (OdPhrasing){.always = always, .never = never});
    return od_model_words(arena, model->name, side, od_phrases_join(arena, dice, rest));
}

static const char *side_words(OdArena *arena, const OdSetup *setup, int side) {
    const OdDuel *duel = setup->inputs;
    const OdSide *own = &duel->side[side];
    const OdField *fields = od_sheet_records(setup->sheet, od_side_key[side])->fields;
    const char *models[OD_MAX_MODELS] = {NULL};

    for (int i = 0; i < own->models; i++)
        models[i] = model_words(arena, fields, &own->model[i], side);
    return od_side_words(arena, models, own->models, own->banner);
}

const char *od_duel_describe(OdArena *arena, const OdSetup *setup) {
    return od_against_words(arena, side_words(arena, setup, OD_V), side_words(arena, setup, OD_H));
}
