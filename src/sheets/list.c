#include "sheets/list.h"

#include "sheets/sheets.h"

const OdSheet *const od_sheets[] = {
    &od_duel_sheet,  &od_combat_sheet, &od_fight_sheet, &od_shoot_sheet,
    &od_cover_sheet, &od_dps_sheet,    &od_dice_sheet,  NULL,
};

/* A formula can ask its setup another sheet's question, and the frame lies below the sheets. */
__attribute__((constructor)) static void register_sheets(void) {
    od_sheets_register(od_sheets);
}

const OdSheet *od_sheet_for_rosters(void) {
    g_autofree const OdSheet **sheets = od_sheets_with_matchups();
    return sheets[0];
}

const OdSheet *od_sheet_before_matchups(void) {
    const char *game = od_sheet_for_rosters()->game;
    const OdSheet *last = NULL;
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++)
        if (g_str_equal((*sheet)->game, game))
            last = *sheet;
    return last;
}

const OdSheet *od_sheet_for_lists(void) {
    const OdSheet *const *sheet = od_sheets;
    while (*sheet && !(*sheet)->list.form)
        sheet++;
    return *sheet;
}

const OdSheet **od_sheets_with_matchups(void) {
    const OdSheet **found = g_new0(const OdSheet *, G_N_ELEMENTS(od_sheets));
    int count = 0;
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++)
        if ((*sheet)->matchups.label)
            found[count++] = *sheet;
    return found;
}
