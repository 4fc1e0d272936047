#include "sheets/duel/common.h"

#include "report/text.h"

const char *od_duel_side_name(OdArena *arena, const OdDuel *duel, int side) {
    const char *name = duel->side[side].model[0].name;
    const int others = duel->side[side].models - 1;
    return others && *name ? od_printf(arena, "%s +%d", name, others)
                           : od_printf(arena, "%s", od_side_name(name, side));
}
