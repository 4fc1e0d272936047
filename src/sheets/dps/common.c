#include "sheets/dps/common.h"

#include "report/text.h"

static const struct {
    const char *label, *inputs;
    OdRole role;
} swings[OD_SWINGS] = {
    {N_("Miss"), "miss miss_factor", OD_ROLE_TIE},
    {N_("Dodge"), "dodge dodge_factor", OD_ROLE_FOURTH},
    {N_("Parry"), "parry parry_factor", OD_ROLE_H},
    {N_("Evade"), "evade evade_factor", OD_ROLE_TIE},
    {N_("Glance"), "glance glance_factor", OD_ROLE_THIRD},
    {N_("Block"), "block block_factor", OD_ROLE_V},
    {N_("Crit"), "crit crit_factor", OD_ROLE_SECOND},
    {N_("Plain hit"), "damage", OD_ROLE_FIRST},
};

const char *od_swing_label(OdSwing swing) {
    return swings[swing].label;
}

OdRole od_swing_role(OdSwing swing) {
    return swings[swing].role;
}

const char *od_swing_inputs(OdSwing swing) {
    return swings[swing].inputs;
}

const char *od_item_name(OdArena *arena, const OdDps *dps, int index) {
    return *dps->item[index].name ? dps->item[index].name
                                  : od_printf(arena, _("Item %d"), index + 1);
}

const char *od_item_words(OdArena *arena, const OdDps *dps, int index) {
    return od_isolated(arena, od_item_name(arena, dps, index));
}
