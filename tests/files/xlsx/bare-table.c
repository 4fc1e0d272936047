/* Prints, in the user's locale, the workbook of a report that has one table and no setup, under the
 * title in $TITLE. */
#include "files/disk.h"
#include "files/xlsx/xlsx.h"
#include "report/text.h"

#include <math.h>
int main(void) {
    const double values[] = {0.5, NAN, INFINITY};
    od_language_init();

    g_autoptr(OdReport) report = od_report_new("bare", "Bare");
    OdTable *table = od_table_new(report->arena, "bare", "Awkward numbers");
    od_table_add_column(table, "value", "Value");
    for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
        od_table_add(table, od_cell_new(report->arena, OD_UNIT_CHANCE, od_about(values[i])));
    od_report_add_table(report, OD_PLACE_SHEET, table);

    g_autoptr(GBytes) bytes = od_xlsx_write(report, NULL, NULL, g_getenv("TITLE"), NULL, NULL);
    return bytes && od_disk_write(NULL, bytes, NULL) ? 0 : 1;
}
