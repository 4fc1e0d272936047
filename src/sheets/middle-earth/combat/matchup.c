/* A profile in a matchup: alone on its side, with no charge and no heroic action. */
#include "sheets/middle-earth/combat/parts.h"

#include "frame/sheet/setup.h"
#include "sheets/middle-earth/profile.h"

const char *od_combat_take_for_matchup(OdArena *arena, const OdSheet *sheet,
                                       const OdProfile *profile, int side) {
    g_autoptr(OdSetup) setup = od_setup_new(sheet);
    OdCombat *combat = setup->inputs;
    /* A charge that knocks down also tells that the model is mounted, so that one is taken. */
    OdProfile standing = od_profile_fighter(profile).charge == OD_CHARGE_BONUS
                             ? od_profile_without(setup->arena, profile, "charge")
                             : *profile;
    const char *edits = "";

    standing.decision = OD_DECLINED;
    od_setup_apply(setup, od_profile_edits(setup->arena, setup, &standing, side, 0, NULL));
    combat->side[side].record[0].charging = false;
    for (const OdGroup *group = sheet->groups; group->fields; group++)
        if (g_str_equal(group->prefix, od_side_key[side]))
            edits =
                od_printf(arena, "%s%s", edits,
                          od_record_edits(arena, group, 0, (const char *)combat + group->offset));
    return edits;
}
