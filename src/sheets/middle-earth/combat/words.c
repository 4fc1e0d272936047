/* A combat in a player's words. */
#include "sheets/middle-earth/combat/parts.h"

#include "sheets/middle-earth/words.h"

static const char *record_words(OdArena *arena, const OdSetup *setup, int side, int record) {
    static const char *const engaged[] = {"fight",   "strength", "defence",
                                          "attacks", "wounds",   NULL};
    static const char *const supporting[] = {"fight", "strength", NULL};
    static const char *const own_words[] = {"count", "role", "kind", "weapon", "heroic", NULL};
    const OdCombat *combat = setup->inputs;
    const OdCombatant *own = &combat->side[side].record[record];
    const OdField *fields = od_sheet_records(setup->sheet, od_side_key[side])->fields;
    const char *phrases = od_record_phrases(
        arena, fields, (const char *)own,
        (OdPhrasing){.always = own->role == OD_ENGAGED ? engaged : supporting, .never = own_words});

    /* After the count come choices whose labels speak for themselves: "Cavalry", "Lance". */
    for (const char *const *key = &own_words[1]; *key; key++) {
        const OdField *field = &fields[od_fields_find(fields, *key)];
        const OdValue value = od_field_load(field, (const char *)own);
        if (value.whole != od_field_initial(arena, field).whole)
            phrases = od_phrases_join(arena, phrases, od_keep(arena, od_field_show(field, value)));
    }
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
    const char *words = od_side_words(arena, models, count, own->banner);
    /* Translators: the models of one side, with their numbers. */
    return own->shielding ? od_printf(arena, _("%s, shielding"), words) : words;
}

const char *od_combat_describe(OdArena *arena, const OdSetup *setup) {
    const char *sides =
        od_against_words(arena, side_words(arena, setup, OD_V), side_words(arena, setup, OD_H));
    const char *rules =
        od_record_phrases(arena, setup->sheet->groups[0].fields, setup->inputs, (OdPhrasing){0});
    return *rules ? od_printf(arena, "%s. %s", sides, rules) : sides;
}
