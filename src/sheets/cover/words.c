/* A shot or a volley in a player's words. */
#include "sheets/cover/parts.h"

#include "model/phrases.h"
#include "report/text.h"

static const char *const from_arc[] = {[OD_ARC_FRONT] = N_("from the front"),
                                       [OD_ARC_REAR] = N_("from the rear"),
                                       [OD_ARC_LEFT] = N_("from the left"),
                                       [OD_ARC_RIGHT] = N_("from the right")};

/* "LRM-20 (20 × 1 damage, in groups of 5)". */
static const char *weapon_words(OdArena *arena, const OdWeapon *weapon) {
    const char *words = weapon->rack > 1
                            /* Translators: so many projectiles, and the damage of each. */
                            ? od_printf(arena, _("%d × %d damage"), weapon->rack, weapon->damage)
                            : od_printf(arena, _("%d damage"), weapon->damage);
    if (weapon->rack > 1 && weapon->group > 1)
        words =
            od_phrases_join(arena, words, od_printf(arena, _("in groups of %d"), weapon->group));
    if (weapon->modifier)
        words = od_phrases_join(arena, words,
                                od_printf(arena, _("target number %s%d"),
                                          weapon->modifier > 0 ? "+" : "−", ABS(weapon->modifier)));
    return od_printf(arena, "%s (%s)",
                     *weapon->name ? od_isolated(arena, weapon->name) : _("Weapon"), words);
}

const char *od_cover_describe(OdArena *arena, const OdSetup *setup) {
    const OdCover *cover = setup->inputs;
    const char *weapons[OD_MAX_WEAPONS] = {NULL};
    const char *shot =
        od_printf(arena,
                  /* Translators: the text is "from the front" or the like. */
                  _("Target number %d, %s; cover adds %d under the old rule and %d under the new"),
                  cover->target, _(from_arc[cover->side]), cover->modifier[OD_RULE_OLD],
                  cover->modifier[OD_RULE_NEW]);

    if (cover->weapons == 0)
        return shot;
    for (int i = 0; i < cover->weapons; i++)
        weapons[i] = weapon_words(arena, &cover->weapon[i]);
    /* Translators: a sentence about the target, and a list of weapons. */
    return od_printf(arena, _("%s. The volley: %s"), shot,
                     od_phrases_counted(arena, weapons, cover->weapons));
}
