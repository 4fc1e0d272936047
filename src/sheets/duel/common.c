#include "sheets/duel/common.h"

#include "report/text.h"

static const char *side_name(OdArena *arena, int side, int models, const char *first,
                             const char *second) {
    if (models == 1 || !*first)
        return od_printf(arena, "%s", od_side_name(first, side));
    if (models == 2 && *second)
        /* Translators: the names of two models on one side. */
        return od_printf(arena, _("%s and %s"), first, second);
    return od_printf(arena, ngettext("%s and %d other", "%s and %d others", models - 1), first,
                     models - 1);
}

static const char *second_name(const OdSide *side) {
    return side->models > 1 ? side->model[1].name : "";
}

const char *od_duel_side_name(OdArena *arena, const OdDuel *duel, int side) {
    const OdSide *own = &duel->side[side];
    return side_name(arena, side, own->models, own->model[0].name, second_name(own));
}

const char *od_duel_side_words(OdArena *arena, const OdDuel *duel, int side) {
    const OdSide *own = &duel->side[side];
    return side_name(arena, side, own->models, od_isolated(arena, own->model[0].name),
                     od_isolated(arena, second_name(own)));
}

const char *od_duel_wins_label(OdArena *arena, const char *name) {
    if (od_is_side_letter(name))
        return od_printf(arena, _("%s wins"), name);
    /* Translators: the label of a chance. The name may be singular or plural. */
    return od_printf(arena, _("%s to win"), name);
}
