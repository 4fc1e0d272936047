#include "sheets/dice/asked.h"

#include "frame/sheet/setup-cells.h"
#include "sheets/dice/plain.h"

/* With `deep`, also those that these name in turn. */
static void mark_named(OdArena *arena, const OdSetup *setup, int index, bool deep, bool *marked) {
    int count = 0;
    const OdFormulaName *names =
        od_formula_names(arena, od_setup_cell(setup, index).formula, &count);
    for (int i = 0; i < count; i++) {
        const int named = names[i].tab ? -1 : od_setup_find_cell(setup, names[i].name);
        if (named < 0 || marked[named])
            continue;
        marked[named] = true;
        if (deep)
            mark_named(arena, setup, named, deep, marked);
    }
}

const bool *od_dice_cells_named(OdArena *arena, const OdSetup *setup, bool deep) {
    bool *marked = od_arena_array(arena, bool, od_setup_cell_count(setup));
    mark_named(arena, setup, OD_DICE_EVENT, deep, marked);
    mark_named(arena, setup, OD_DICE_GIVEN, deep, marked);
    return marked;
}

const bool *od_dice_cells_asked(OdArena *arena, const OdSetup *setup) {
    return od_dice_cells_named(arena, setup, true);
}

bool od_dice_shows(const OdSetup *setup, int roll) {
    g_autoptr(OdArena) arena = od_arena_new();
    const bool *asked = od_dice_cells_asked(arena, setup);
    const char *event = od_setup_cell(setup, OD_DICE_EVENT).formula;

    if (!*od_setup_cell(setup, roll).formula)
        return false;
    if (asked[roll] || !*event)
        return true;
    return roll == OD_DICE_A && !asked[OD_DICE_B] && od_plain_condition(event).stated;
}
