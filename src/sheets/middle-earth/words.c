#include "sheets/middle-earth/words.h"

#include "sheets/middle-earth/fighter-fields.h"
#include "sheets/middle-earth/sides.h"

const char *od_model_words(OdArena *arena, const char *name, int side, const char *phrases) {
    return od_printf(arena, "%s: %s", od_isolated(arena, od_side_name(name, side)), phrases);
}

const char *od_fighter_profile_words(OdArena *arena, const OdFighter *fighter, int side) {
    static const char *const profile[] = {"fight",   "strength", "defence",
                                          "attacks", "wounds",   NULL};
    return od_model_words(arena, fighter->model.name, side,
                          od_record_phrases(arena, od_fighter_fields, (const char *)fighter,
                                            (OdPhrasing){.always = profile}));
}

const char *od_side_words(OdArena *arena, const char *const *models, int count, bool banner) {
    const char *words = od_phrases_counted(arena, models, count);
    /* Translators: the models of one side, with their numbers. */
    return banner ? od_printf(arena, _("%s, with a banner"), words) : words;
}

const char *od_against_words(OdArena *arena, const char *v, const char *h) {
    /* Translators: two sides, each with its numbers. */
    return od_printf(arena, _("%s, against %s"), v, h);
}

const char *od_models_name(OdArena *arena, int side, int models, const char *first,
                           const char *second) {
    if (models == 1 || !*first)
        return od_printf(arena, "%s", od_side_name(first, side));
    if (models == 2 && *second)
        /* Translators: the names of two models on one side. */
        return od_printf(arena, _("%s and %s"), first, second);
    return od_printf(arena, ngettext("%s and %d other", "%s and %d others", models - 1), first,
                     models - 1);
}
