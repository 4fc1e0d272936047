/* A volley in a player's words. */
#include "sheets/middle-earth/shoot/parts.h"

#include "sheets/middle-earth/words.h"

const char *od_shoot_name(OdArena *arena, const OdSetup *setup) {
    const OdShooting *shooting = setup->inputs;
    const int shots = od_shooting_shots(shooting);
    const char *from = shooting->shooters == 1 && *shooting->shooter[0].name
                           ? shooting->shooter[0].name
                           : od_printf(arena, ngettext("%d shot", "%d shots", shots), shots);
    const char *at = *shooting->target.name
                         ? shooting->target.name
                         : od_printf(arena, _("Defence %d"), shooting->target.defence);
    /* Translators: who shoots, and at whom. */
    return od_printf(arena, _("%s at %s"), from, at);
}

/* "12 × Archers: Shoot value 4+, Strength 2". */
static const char *models_words(OdArena *arena, int count, const char *name, const char *phrases) {
    return od_printf(arena, "%d × %s: %s", count, od_isolated(arena, name), phrases);
}

const char *od_shoot_describe(OdArena *arena, const OdSetup *setup) {
    static const char *const count[] = {"count", NULL};
    static const char *const profile[] = {"shoot", "strength", "defence", "wounds", NULL};
    const OdPhrasing phrasing = {.always = profile, .never = count};
    const OdShooting *shooting = setup->inputs;
    const OdShotTarget *target = &shooting->target;
    const char *shooters[OD_MAX_SHOOTERS] = {NULL};

    for (int i = 0; i < shooting->shooters; i++) {
        const OdShooter *shooter = &shooting->shooter[i];
        shooters[i] = models_words(
            arena, shooter->count, od_shooter_name(arena, shooting, i),
            od_record_phrases(arena, od_shooter_fields, (const char *)shooter, phrasing));
    }
    const char *volley = od_against_words(
        arena, od_phrases_counted(arena, shooters, shooting->shooters),
        models_words(
            arena, target->count, *target->name ? target->name : _("Target"),
            od_record_phrases(arena, od_shot_target_fields, (const char *)target, phrasing)));
    const char *conditions =
        od_record_phrases(arena, od_shooting_fields, (const char *)shooting, (OdPhrasing){0});
    return *conditions ? od_printf(arena, "%s. %s", volley, conditions) : volley;
}
