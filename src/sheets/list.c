#include "model/sheet.h"

#include "report/error.h"
#include "report/text.h"
#include "sheets/cover/sheet.h"
#include "sheets/dps/sheet.h"
#include "sheets/duel/sheet.h"
#include "sheets/fight/sheet.h"

#include <string.h>

const OdSheet *const od_sheets[] = {&od_duel_sheet, &od_fight_sheet, &od_cover_sheet, &od_dps_sheet,
                                    NULL};

const OdSheet *od_sheet_find(const char *id, GError **error) {
    g_autofree char *wanted = od_trimmed(id);
    const char *ids[G_N_ELEMENTS(od_sheets)] = {NULL};

    for (int i = 0; od_sheets[i]; i++) {
        if (g_ascii_strcasecmp(od_sheets[i]->id, wanted) == 0)
            return od_sheets[i];
        ids[i] = od_sheets[i]->id;
    }
    g_autofree char *quoted = od_excerpt(wanted);
    g_autofree char *all = g_strjoinv(", ", (char **)ids);
    g_set_error(error, OD_ERROR, OD_ERROR_INPUT,
                _("there is no sheet “%s”; did you mean “%s”? The sheets are: %s"), quoted,
                od_nearest_word(wanted, ids), all);
    return NULL;
}

const char *od_sheet_title(const OdSheet *sheet) {
    return g_dpgettext2(NULL, "sheet", sheet->title);
}

const OdGroup *od_sheet_records(const OdSheet *sheet, const char *prefix) {
    for (const OdGroup *group = sheet->groups; group->fields; group++)
        if (group->record_size && strcmp(group->prefix, prefix) == 0)
            return group;
    return NULL;
}
