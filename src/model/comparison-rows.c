#include "model/comparison-rows.h"

#include "core/parallel.h"
#include "report/text.h"

typedef struct {
    const OdDocument *document;
    OdComparedRow *row;
    OdComparisonCache *cache;
    const OdJob *job;
} Work;

static void take_rows(OdPieces *pieces, OdArena *arena, void *data) {
    const Work *work = data;
    for (int at; od_pieces_take(pieces, &at);) {
        OdComparedRow *row = &work->row[at];
        if (row->refusal)
            continue;
        OdJob step = {.whole = work->job};
        OdReport *report = od_comparison_cache_solve(
            work->cache, od_document_find(work->document, row->id), &step);
        if (report)
            row->report = od_arena_keep(arena, report, (GDestroyNotify)od_report_unref);
    }
}

static OdComparedRow unsolved_row(OdArena *arena, const OdEntry *entry, const char *name) {
    g_autoptr(GError) error = NULL;
    OdComparedRow row = {.name = name, .id = entry->id, .setup = entry->setup};
    od_arena_keep(arena, od_entry_ref(entry), (GDestroyNotify)od_entry_unref);
    if (!od_setup_check(entry->setup, &error))
        row.refusal = od_printf(arena, "%s", error->message);
    return row;
}

bool od_compared_rows_solve(OdArena *arena, const OdDocument *document, const OdSheet *sheet,
                            OdComparisonCache *cache, OdJob *job, OdComparedRows *rows) {
    char **names = od_arena_keep(arena, od_document_labels(document), (GDestroyNotify)g_strfreev);
    const OdEntry *baseline = od_document_baseline(document, sheet);

    *rows = (OdComparedRows){
        .sheet = sheet, .row = od_arena_array(arena, OdComparedRow, od_document_count(document))};
    for (int i = 0; i < od_document_count(document); i++) {
        const OdEntry *entry = od_document_entry(document, i);
        if (entry->setup->sheet != sheet)
            continue;
        OdComparedRow *row = &rows->row[rows->count++];
        *row = unsolved_row(arena, entry, names[i]);
        row->is_showing = entry == od_document_showing(document);
        if (entry == baseline)
            rows->baseline = row;
    }

    Work work = {.document = document, .row = rows->row, .cache = cache, .job = job};
    od_comparison_cache_trim(cache, document);
    return rows->count == 0 || od_parallel_do(arena, rows->count, take_rows, &work, job);
}

OdCell *od_compared_result(OdArena *arena, const OdComparedRow *row, const char *key) {
    const OdResult *result = row->report ? od_report_result(row->report, key) : NULL;
    if (!result)
        return od_cell_text(arena, "");
    if (!od_cell_is_number(result->cell))
        return od_cell_text(arena, result->cell->text);

    OdCell *cell = od_cell_new(arena, result->cell->unit, result->cell->number);
    cell->places = result->cell->places;
    cell->over = result->cell->over;
    return od_cell_label(cell, od_printf(arena, "%s: %s", row->name, result->label));
}
