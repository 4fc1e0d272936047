/* What the duel and the fight sheets share: their sides' names, roles and common choices. */
#pragma once

#include "games/mesbg/side.h"
#include "model/sheet.h"
#include "report/text.h"

extern const char *const od_side_key[OD_SIDES];    /* "v", "h" */
extern const char *const od_side_letter[OD_SIDES]; /* "V", "H" */
extern const OdRole od_side_role[OD_SIDES];

extern const OdChoice od_penalty_choices[];
extern const OdChoice od_strike_choices[];

/* The fields that mean the same on both sheets. */
#define OD_NAME_FIELD(offset)                                                                      \
    { "name", N_("Name"), N_("What to call the model"), OD_FIELD_TEXT, offset }
#define OD_FIGHT_FIELD(offset)                                                                     \
    {                                                                                              \
        "fight", N_("Fight"), N_("Fight value: the higher one takes a tie"), OD_FIELD_WHOLE,       \
            offset, "3", 1, OD_MAX_FIGHT                                                           \
    }
#define OD_ELVEN_FIELD(offset)                                                                     \
    {                                                                                              \
        "elven", N_("Elven-made"), N_("An Elven-made weapon wins a roll-off on 4 faces of 6"),     \
            OD_FIELD_FLAG, offset, "no"                                                            \
    }
#define OD_PENALTY_FIELD(offset)                                                                   \
    {                                                                                              \
        "penalty", N_("Penalty"), N_("Taken from each duel die, as for a two-handed weapon"),      \
            OD_FIELD_CHOICE, offset, "none", .choices = od_penalty_choices                         \
    }
#define OD_REROLL_FIELD(offset)                                                                    \
    {                                                                                              \
        "reroll", N_("Own re-roll"), N_("The model may re-roll one of its own duel dice"),         \
            OD_FIELD_FLAG, offset, "no"                                                            \
    }
#define OD_BANNER_FIELD(offset)                                                                    \
    {                                                                                              \
        "banner", N_("Banner"), N_("The side may re-roll any one of its duel dice"),               \
            OD_FIELD_FLAG, offset, "no"                                                            \
    }

/* `name`, or the side's letter if that is empty. */
const char *od_side_name(const char *name, int side);

/* Adds the column `v` or `h` in the side's colour. */
void od_table_add_side_column(OdTable *table, int side, const char *label);

/* Adds the columns `v_score` and 1 to 6, for a grid with V's scores down and H's across. */
void od_table_add_score_columns(OdTable *table);
