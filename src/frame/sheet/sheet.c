#include "frame/sheet/sheet.h"

#include "report/error.h"
#include "report/text.h"

#include <string.h>

char *od_sheet_ids(const OdSheet *const *sheets, const char *separator) {
    GString *ids = g_string_new(NULL);
    for (const OdSheet *const *sheet = sheets; *sheet; sheet++)
        g_string_append_printf(ids, "%s%s", ids->len ? separator : "", (*sheet)->id);
    return g_string_free(ids, FALSE);
}

const OdSheet *od_sheet_find(const OdSheet *const *sheets, const char *id, GError **error) {
    g_autofree char *wanted = od_trimmed(id);
    g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(1, NULL, TRUE);

    for (const OdSheet *const *sheet = sheets; *sheet; sheet++) {
        if (g_ascii_strcasecmp((*sheet)->id, wanted) == 0)
            return *sheet;
        g_ptr_array_add(ids, (gpointer)(*sheet)->id);
    }
    g_autofree char *quoted = od_excerpt(wanted);
    g_autofree char *all = od_sheet_ids(sheets, ", ");
    g_set_error(error, OD_ERROR, OD_ERROR_INPUT,
                _("there is no sheet “%s”; did you mean “%s”? The sheets are: %s"), quoted,
                od_nearest_word(wanted, (const char *const *)ids->pdata), all);
    return NULL;
}

const char *od_sheet_title(const OdSheet *sheet) {
    return od_translate("sheet", sheet->title);
}

static const OdField cell_fields[] = {
    {.key = "name",
     .label = N_("Name"),
     .help = N_("What other formulas and the results call a cell of your own"),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdUserCell, name),
     .max = OD_MAX_CELL_NAME,
     .is_name = true},
    {.key = "formula",
     .label = N_("Formula"),
     .help = N_("What that cell holds, such as 2d6+1 or the square of a result"),
     .kind = OD_FIELD_TEXT,
     .offset = offsetof(OdUserCell, formula),
     .max = OD_FORMULA_MOST_CHARACTERS},
    {0},
};

const OdGroup od_cell_group = {.prefix = "cell",
                               .label = N_("Cell"),
                               .fields = cell_fields,
                               .record_size = sizeof(OdUserCell),
                               .max = OD_MAX_CELLS};

const OdGroup *od_next_group(const OdGroup *group) {
    if (group == &od_cell_group)
        return NULL;
    return group[1].fields ? &group[1] : &od_cell_group;
}

const OdGroup *od_sheet_records(const OdSheet *sheet, const char *prefix) {
    for (const OdGroup *group = sheet->inputs.groups; group; group = od_next_group(group))
        if (group->record_size && strcmp(group->prefix, prefix) == 0)
            return group;
    return NULL;
}

bool od_sheets_share_setups(const OdSheet *a, const OdSheet *b) {
    return a->inputs.groups == b->inputs.groups;
}

const char *od_leading_result(const OdSetup *setup) {
    const OdSheet *sheet = setup->sheet;
    return sheet->compared.leading_result ? sheet->compared.leading_result(setup) : sheet->headline;
}
