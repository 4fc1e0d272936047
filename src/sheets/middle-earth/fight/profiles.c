/* One against one: the two profiles, and the To Wound chart. */
#include "sheets/middle-earth/fight/parts.h"

#include "report/text.h"

static const char *const profile_keys[] = {"fight",  "strength", "defence", "attacks",
                                           "wounds", "might",    "fate"};

static const OdField *profile_field(size_t column) {
    return od_model_field(profile_keys[column]);
}

static void add_profile(OdTable *table, const OdModel *model, const OdFight *fight, int side,
                        const OdReport *report) {
    OdArena *arena = table->arena;
    const OdToWound needed = od_blows_faces_needed(od_fight_blows(fight, side, false));
    const OdResult *kills =
        od_report_result(report, side == OD_V ? "v_kills_first_round" : "h_kills_first_round");

    od_table_add(table, od_cell_heading(arena, od_fighter_name(fight, side)))->role =
        od_side_role[side];
    for (size_t i = 0; i < G_N_ELEMENTS(profile_keys); i++) {
        const OdValue value = od_field_load(profile_field(i), (const char *)model);
        OdCell *cell = od_table_add(table, od_cell_count(arena, value.whole));
        cell->label = od_printf(arena, "%s: %s", od_fighter_words(arena, fight, side),
                                _(profile_field(i)->label));
        cell->inputs = od_printf(arena, "%s.%s", od_side_key[side], profile_keys[i]);
    }
    od_table_add(table, od_cell_heading(arena, od_to_wound_text(arena, needed)));
    od_table_add(table, od_cell_copy(arena, kills->cell))->strong = true;
}

/* The window leaves it out, since the form says as much. */
void od_fight_add_profiles(const OdSolvedFight *solved, OdReport *report) {
    const OdFight *fight = solved->fight;
    OdTable *table = od_table_new(report->arena, "profiles", _("Profiles"));

    od_table_add_column(table, "name", _("Name"));
    for (size_t i = 0; i < G_N_ELEMENTS(profile_keys); i++)
        od_table_add_column(table, profile_keys[i], _(profile_field(i)->label));
    od_table_add_column(table, "needs", _("To wound"));
    od_table_add_column(table, "kills_first_round", _("Kills in turn 1"));
    for (int s = 0; s < OD_SIDES; s++) {
        add_profile(table, solved->combat->side[s].record, fight, s, report);
        if (od_fight_wounds_cost_might(fight, s))
            table->caption = _("7+ is a natural 6 and 1 Might, or a lower face and more.");
    }
    od_report_add_table(report, OD_PLACE_NONE, table);
}

/* The window leaves it out, since Combat says what each model needs. */
void od_fight_add_wound_chart(const OdFight *fight, OdReport *report) {
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(arena, "to_wound", _("To Wound"));

    table->caption =
        _("Strength down, Defence across, before any bonus. 6+/4+ is a 6 and then a 4 or more.");
    od_table_add_column(table, "strength", _("Strength"));
    od_table_add_numbered_columns(table, 1, OD_MAX_STAT);
    for (int strength = 1; strength <= OD_MAX_STAT; strength++) {
        od_table_add_index(table, strength);
        for (int defence = 1; defence <= OD_MAX_STAT; defence++)
            od_table_add(table, od_cell_text(arena, od_to_wound_text(
                                                        arena, od_to_wound(strength, defence))));
    }
    for (int s = OD_H; s >= OD_V; s--) {
        OdCell *cell =
            od_table_cell(table, fight->fighter[s].strength - 1, fight->fighter[!s].defence);
        od_cell_tint(cell, cell->marked ? OD_ROLE_TIE : od_side_role[s], 0.5);
        cell->text = od_printf(arena, "%s %s", od_side_letter[s], cell->text);
        cell->inputs = s == OD_V ? "v.strength h.defence" : "h.strength v.defence";
        cell->marked = true;
    }
    od_report_add_table(report, OD_PLACE_NONE, table);
}
