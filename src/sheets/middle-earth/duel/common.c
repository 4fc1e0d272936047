#include "sheets/middle-earth/duel/common.h"

#include "report/text.h"
#include "sheets/middle-earth/words.h"

const OdDuel *od_setup_duel(OdArena *arena, const OdSetup *setup) {
    OdDuel *duel = od_arena_array(arena, OdDuel, 1);
    *duel = od_combat_duel_all_in(setup->inputs);
    return duel;
}

static const char *second_name(const OdSide *side) {
    return side->models > 1 ? side->model[1].name : "";
}

const char *od_duel_side_name(OdArena *arena, const OdDuel *duel, int side) {
    const OdSide *own = &duel->side[side];
    return od_models_name(arena, side, own->models, own->model[0].name, second_name(own));
}

const char *od_duel_side_words(OdArena *arena, const OdDuel *duel, int side) {
    const OdSide *own = &duel->side[side];
    return od_models_name(arena, side, own->models, od_isolated(arena, own->model[0].name),
                          od_isolated(arena, second_name(own)));
}

const char *od_duel_wins_label(OdArena *arena, const char *name) {
    if (od_is_side_letter(name))
        return od_printf(arena, _("%s wins"), name);
    /* Translators: the label of a chance. The name may be singular or plural. */
    return od_printf(arena, _("%s to win"), name);
}
