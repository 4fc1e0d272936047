#include "model/comparison.h"

#include "model/comparison-rows.h"
#include "report/text.h"

OdReport *od_comparison_report(const OdDocument *document, const OdSheet *sheet,
                               OdComparisonCache *cache, OdJob *job) {
    OdReport *report = od_report_new(OD_COMPARISON_ID, _("Compare"));
    OdArena *arena = report->arena;
    g_autoptr(OdComparisonCache) used =
        cache ? od_comparison_cache_ref(cache) : od_comparison_cache_new();
    OdComparedRows rows;
    if (!od_compared_rows_solve(arena, document, sheet, used, job, &rows))
        return report;

    OdTable *table = od_table_new(arena, OD_COMPARISON_ID, _("Setups side by side"));
    od_table_add_column(table, "name", _("Name"));
    od_table_add_column(table, sheet->headline, _(sheet->compared.results[0].label));
    for (int i = 0; i < rows.count; i++) {
        od_table_add(table, od_cell_heading(arena, rows.row[i].name));
        od_table_add(table, od_compared_result(arena, &rows.row[i], sheet->headline));
    }
    od_report_add_table(report, OD_PLACE_SHEET, table);
    return report;
}
