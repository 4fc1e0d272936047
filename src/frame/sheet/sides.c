#include "frame/sheet/sides.h"

#include "report/text.h"

const char *const od_side_key[OD_SIDES] = {"v", "h"};
const char *const od_side_letter[OD_SIDES] = {"V", "H"};
const OdRole od_side_role[OD_SIDES] = {OD_ROLE_V, OD_ROLE_H};

const char *od_side_name(const char *name, int side) {
    return *name ? name : od_side_letter[side];
}

bool od_is_side_letter(const char *name) {
    return g_str_equal(name, od_side_letter[OD_V]) || g_str_equal(name, od_side_letter[OD_H]);
}

void od_table_add_side_column(OdTable *table, int side, const char *label) {
    od_table_add_column(table, od_side_key[side], label)->role = od_side_role[side];
}

const char *od_sides_name(OdArena *arena, const char *v, const char *h) {
    /* Translators: a short "against", between two names on a tab. */
    return od_printf(arena, _("%s v %s"), v, h);
}
