#include "sheets/middle-earth/sides.h"

#include "report/text.h"

const OdChoice od_penalty_choices[] = {
    {"none", N_("None"), OD_PENALTY_NONE},
    {"-1", N_("−1"), OD_PENALTY_ONE},
    {"-2", N_("−2"), OD_PENALTY_TWO},
    {"keep6", N_("−1, keep 6s"), OD_PENALTY_KEEP_SIX},
    {0},
};

const OdChoice od_strike_choices[] = {
    {"none", N_("None"), OD_STRIKE_NONE},
    {"d3", N_("D3 (2024)"), OD_STRIKE_D3},
    {"d6", N_("D6 (2018)"), OD_STRIKE_D6},
    {0},
};

const OdChoice od_wound_reroll_choices[] = {
    {"none", N_("None"), OD_REROLL_NONE},
    {"ones", N_("Natural 1s"), OD_REROLL_ONES},
    {"failed", N_("All failed"), OD_REROLL_FAILED},
    {"one", N_("One failed"), OD_REROLL_ONE},
    {0},
};

void od_table_add_score_columns(OdTable *table) {
    od_table_add_column(table, "v_score", "V ↓  H →");
    od_table_add_numbered_columns(table, 1, OD_FACES);
    for (int column = 1; column <= OD_FACES; column++)
        od_table_column(table, column)->role = OD_ROLE_H;
}
