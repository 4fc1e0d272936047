#include "sheets/middle-earth/cells.h"

#include "report/text.h"

#include <float.h>

OdCell *od_cell_open_chance(OdArena *arena, double chance) {
    return od_cell_new(arena, OD_UNIT_CHANCE,
                       od_about(CLAMP(chance, DBL_EPSILON, 1 - DBL_EPSILON)));
}

const char *od_to_wound_text(OdArena *arena, OdToWound roll) {
    if (roll.stages == 0)
        return "–";
    return roll.stages == 1 ? od_printf(arena, "%d+", roll.need[0])
                            : od_printf(arena, "%d+/%d+", roll.need[0], roll.need[1]);
}

void od_table_add_score_columns(OdTable *table) {
    od_table_add_column(table, "v_score", "V ↓  H →");
    od_table_add_numbered_columns(table, 1, OD_FACES);
    for (int column = 1; column <= OD_FACES; column++)
        od_table_column(table, column)->role = OD_ROLE_H;
}
