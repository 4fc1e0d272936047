#include "sheets/combat/common.h"

const char *od_combat_record_name(OdArena *arena, const OdCombat *combat, int side, int record) {
    const char *name = combat->side[side].record[record].model.name;
    if (*name || combat->side[side].records == 1)
        return od_side_name(name, side);
    return od_printf(arena, "%s %d", od_side_letter[side], record + 1);
}

const char *od_combat_record_words(OdArena *arena, const OdCombat *combat, int side, int record) {
    return od_isolated(arena, od_combat_record_name(arena, combat, side, record));
}

const char *od_combat_side_name(const OdCombat *combat, int side) {
    const OdCombatSide *own = &combat->side[side];
    for (int i = 0; i < own->records; i++)
        if (own->record[i].role == OD_ENGAGED)
            return od_side_name(own->record[i].model.name, side);
    return od_side_letter[side];
}

const char *od_combat_side_words(OdArena *arena, const OdCombat *combat, int side) {
    return od_isolated(arena, od_combat_side_name(combat, side));
}
