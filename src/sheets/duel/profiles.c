/* Profiles in a duel, where a Strike is paid for and the rest of the Might is spent on the dice. */
#include "sheets/duel/parts.h"

#include "model/setup.h"
#include "report/error.h"
#include "sheets/middle-earth/profile.h"

/* The model going all in: it Strikes if it can pay, and boosts with the rest. */
static OdSide all_in(const OdProfile *profile) {
    const OdFighter fighter = od_profile_fighter(profile);
    OdModel model = fighter.model;
    if (model.might == 0)
        model.strike = OD_STRIKE_NONE;
    if (model.strike != OD_STRIKE_NONE)
        model.might--;
    return (OdSide){.model = {model}, .models = 1, .banner = fighter.banner};
}

const char *od_duel_take_profile(OdArena *arena, const OdProfile *profile, int side, int record) {
    const OdSide taken = all_in(profile);
    const char *model = "", *banner = "";

    for (const OdGroup *group = od_duel_groups; group->fields; group++) {
        if (!g_str_equal(group->prefix, od_side_key[side]))
            continue;
        if (group->record_size)
            model = od_record_edits(arena, group, record, (const char *)taken.model);
        /* A later model leaves its side's banner alone, unless it brings one. */
        else if (record == 0 || taken.banner)
            banner = od_record_edits(arena, group, 0, (const char *)&taken);
    }
    return od_printf(arena, "%s%s", model, banner);
}

OdProfile od_duel_give_profile(OdArena *arena, const OdSetup *setup, int side,
                               const OdProfile *rest, GString *notes) {
    const OdDuel *duel = setup->inputs;
    OdFighter fighter = od_profile_fighter(rest);
    OdModel model = duel->side[side].model[0];

    if (model.strike != OD_STRIKE_NONE)
        model.might++;
    if (model.dice > OD_MAX_ATTACKS || model.might > OD_MAX_MIGHT)
        od_note(notes,
                _("A profile holds at most %d Attacks and %d Might, so the rest was left behind"),
                OD_MAX_ATTACKS, OD_MAX_MIGHT);
    model.dice = MIN(model.dice, OD_MAX_ATTACKS);
    model.might = MIN(model.might, OD_MAX_MIGHT);
    fighter.model = model;
    fighter.banner = duel->side[side].banner;
    return od_fighter_profile(arena, &fighter);
}

OdNumber od_duel_matchup(OdArena *arena, const OdProfile *v, const OdProfile *h, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdDuel duel = {{all_in(v), all_in(h)}};
    return od_exactly(od_copy(arena, od_duel_chance(scratch, &duel)));
}
