#include "files/export/roster-csv.h"

#include "files/export/csv-fields.h"

#include <string.h>

/* An apostrophe keeps a user's text from being a formula; an import takes it off again. */
static char *cell_text(const OdField *field, OdValue value) {
    if (field->kind == OD_FIELD_TEXT && *value.text && strchr("=+-@", *value.text))
        return g_strconcat("'", value.text, NULL);
    return od_field_write(field, value, '.');
}

GBytes *od_roster_csv(const OdRoster *roster, const OdField *fields) {
    /* Without a byte order mark, Excel does not take the file for UTF-8. */
    OdOutput output = {.text = g_string_new("\uFEFF")};
    const OdCsv csv = od_csv_start(&output, false);

    for (int i = 0; fields[i].key; i++)
        od_csv_put(&csv, fields[i].key, i == 0);
    od_csv_end_row(&csv);
    for (int model = 0; model < roster->models; model++) {
        for (int i = 0; fields[i].key; i++) {
            g_autofree char *text = cell_text(&fields[i], roster->model[model].values[i]);
            od_csv_put(&csv, text, i == 0);
        }
        od_csv_end_row(&csv);
    }
    return g_string_free_to_bytes(output.text);
}
