/* A combat in a player's words. */
#include "sheets/middle-earth/combat/parts.h"

#include "sheets/middle-earth/words.h"

static const char *record_words(OdArena *arena, const OdSetup *setup, int side, int record) {
    static const char *const engaged[] = {"fight",   "strength", "defence",
                                          "attacks", "wounds",   NULL};
    static const char *const supporting[] = {"fight", "strength", NULL};
    static const char *const unsaid[] = {"banner", "may", NULL};
    const OdCombat *combat = setup->inputs;
    const OdModel *own = &combat->side[side].record[record];
    const char *phrases =
        od_model_phrases(arena, own, own->role == OD_ENGAGED ? engaged : supporting, unsaid);
    return od_model_words(arena, od_combat_record_name(arena, combat, side, record), side, phrases);
}

static const char *side_words(OdArena *arena, const OdSetup *setup, int side) {
    const OdCombat *combat = setup->inputs;
    const OdCombatSide *own = &combat->side[side];
    const char *models[OD_MAX_MODELS * OD_MAX_COMBATANTS] = {NULL};
    int count = 0;

    for (int i = 0; i < own->records; i++) {
        const char *words = record_words(arena, setup, side, i);
        for (int alike = 0; alike < own->record[i].count; alike++)
            models[count++] = words;
    }
    return od_side_words(arena, models, count, own);
}

const char *od_combat_describe(OdArena *arena, const OdSetup *setup) {
    const char *sides =
        od_against_words(arena, side_words(arena, setup, OD_V), side_words(arena, setup, OD_H));
    const char *rules = od_record_phrases(arena, setup->sheet->inputs.groups[0].fields,
                                          setup->inputs, (OdPhrasing){0});
    return *rules ? od_printf(arena, "%s. %s", sides, rules) : sides;
}

const char *od_combat_name(OdArena *arena, const OdSetup *setup) {
    return od_sides_name(arena, od_combat_side_name(setup->inputs, OD_V),
                         od_combat_side_name(setup->inputs, OD_H));
}
