#include "sheets/middle-earth/combat/common.h"

#include "sheets/middle-earth/words.h"

/* More than rounding takes from a sum of chances that is 1. */
#define ROUNDING 1e-12

const char *od_combat_record_name(OdArena *arena, const OdCombat *combat, int side, int record) {
    const char *name = combat->side[side].record[record].name;
    if (*name || combat->side[side].records == 1)
        return od_side_name(name, side);
    return od_printf(arena, "%s %d", od_side_letter[side], record + 1);
}

const char *od_combat_record_words(OdArena *arena, const OdCombat *combat, int side, int record) {
    return od_isolated(arena, od_combat_record_name(arena, combat, side, record));
}

const char *od_combat_counted_name(OdArena *arena, const OdCombat *combat, int side, int record) {
    const char *name = od_combat_record_name(arena, combat, side, record);
    const int count = combat->side[side].record[record].count;
    return count > 1 ? od_printf(arena, "%d × %s", count, name) : name;
}

static int first_engaged(const OdCombatSide *side) {
    for (int i = 0; i < side->records; i++)
        if (side->record[i].role == OD_ENGAGED)
            return i;
    return 0;
}

const char *od_combat_side_name(const OdCombat *combat, int side) {
    const OdCombatSide *own = &combat->side[side];
    return od_side_name(own->record[first_engaged(own)].name, side);
}

static const char *whole_side(OdArena *arena, const OdCombat *combat, int side, bool isolated) {
    const OdCombatSide *own = &combat->side[side];
    const int lead = first_engaged(own);
    const char *first = own->record[lead].name, *second = "";
    int records = 0, others = 0;

    for (int i = 0; i < own->records; i++) {
        if (i == lead || !od_combat_takes_part(own, i))
            continue;
        second = own->record[i].name;
        others += own->record[i].count;
        records++;
    }
    if (records == 1 && *second)
        others = 1;
    return od_models_name(arena, side, 1 + others, isolated ? od_isolated(arena, first) : first,
                          isolated ? od_isolated(arena, second) : second);
}

const char *od_combat_side_heading(OdArena *arena, const OdCombat *combat, int side) {
    return whole_side(arena, combat, side, false);
}

const char *od_combat_side_words(OdArena *arena, const OdCombat *combat, int side) {
    return whole_side(arena, combat, side, true);
}

OdCell *od_combat_chance_cell(OdArena *arena, OdNumber chance, double failing) {
    if (chance.exact || chance.value == 0)
        return od_cell_new(arena, OD_UNIT_CHANCE, chance);
    if (failing == 0 && chance.value > 1 - ROUNDING)
        return od_cell_new(arena, OD_UNIT_CHANCE, od_about(1));
    return od_cell_open_chance(arena, chance.value);
}

static const char *key_of(OdArena *arena, int side, const char *key) {
    return od_printf(arena, "%s_%s", od_side_key[side], key);
}

void od_combat_add_result(OdReport *report, int side, const char *key, const char *words,
                          OdCell *cell) {
    od_report_add_result(report, key_of(report->arena, side, key), words,
                         od_cell_tint(cell, od_side_role[side], 0));
}

OdCell *od_combat_result_cell(const OdReport *report, int side, const char *key) {
    const OdResult *result = od_report_result(report, key_of(report->arena, side, key));
    return od_cell_copy(report->arena, result->cell);
}

void od_combat_add_heading(OdTable *table, int side, const char *name) {
    od_table_add(table, od_cell_heading(table->arena, name))->role = od_side_role[side];
}

const char *od_combat_target_words(OdArena *arena, const OdCombat *combat, int side,
                                   OdTarget target) {
    const char *name = od_combat_record_words(arena, combat, !side, target.record);
    return target.mount ? od_printf(arena, _("the mount of %s"), name) : name;
}
