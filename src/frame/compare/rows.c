#include "frame/compare/parts.h"

#include "core/parallel.h"
#include "report/text.h"

typedef struct {
    OdComparedRow *row;
    OdSheetCache *cache;
    const OdJob *job;
} Work;

static void take_rows(OdPieces *pieces, OdArena *arena, void *data) {
    const Work *work = data;
    for (int at; od_pieces_take(pieces, &at);) {
        OdComparedRow *row = &work->row[at];
        if (!row->refusal)
            row->report =
                od_arena_keep(arena,
                              od_sheet_cache_build(work->cache, OD_SLOT_COMPARED + at, row->setup,
                                                   &(OdJob){.whole = work->job}),
                              (GDestroyNotify)od_report_unref);
    }
}

static OdComparedRow unsolved_row(OdArena *arena, const OdEntry *entry, const OdSheet *sheet) {
    g_autoptr(GError) error = NULL;
    const OdEntry *asked =
        od_arena_keep(arena, od_entry_as(entry, sheet), (GDestroyNotify)od_entry_unref);
    OdComparedRow row = {.id = entry->id, .setup = asked->setup};

    if (!od_setup_check(row.setup, &error))
        row.refusal = od_printf(arena, "%s", error->message);
    return row;
}

static const char *shared_headline(const OdComparedRows *rows) {
    const char *key = rows->count ? od_leading_result(rows->row[0].setup) : rows->sheet->headline;
    for (int i = 1; i < rows->count; i++)
        if (!g_str_equal(key, od_leading_result(rows->row[i].setup)))
            return rows->sheet->headline;
    return key;
}

bool od_compared_rows_solve(OdArena *arena, const OdDocument *document, const GPtrArray *entries,
                            const OdSheet *sheet, OdSheetCache *cache, OdJob *job,
                            OdComparedRows *rows) {
    char **names = od_arena_keep(arena, od_document_labels(document), (GDestroyNotify)g_strfreev);
    *rows =
        (OdComparedRows){.sheet = sheet, .row = od_arena_array(arena, OdComparedRow, entries->len)};

    for (guint i = 0; i < entries->len; i++) {
        const OdEntry *entry = entries->pdata[i];
        OdComparedRow *row = &rows->row[rows->count++];
        *row = unsolved_row(arena, entry, sheet);
        row->name = names[od_document_index(document, entry->id)];
        row->is_showing = entry == od_document_showing(document);
        if (entry == od_baseline_among(entries))
            rows->baseline = row;
    }
    rows->headline = shared_headline(rows);

    Work work = {.row = rows->row, .cache = cache, .job = job};
    return rows->count == 0 || od_parallel_do(arena, rows->count, take_rows, &work, job);
}

OdCell *od_compared_value(OdArena *arena, const OdCell *source) {
    if (!source)
        return od_cell_text(arena, "");
    if (!od_cell_is_number(source))
        return od_cell_text(arena, source->text);

    OdCell *cell = od_cell_new(arena, source->unit, source->number);
    cell->places = source->places;
    cell->over = source->over;
    return cell;
}

OdCell *od_compared_result(OdArena *arena, const OdComparedRow *row, const char *key) {
    const OdResult *result = row->report ? od_report_result(row->report, key) : NULL;
    if (!result)
        return od_compared_value(arena, NULL);
    OdCell *cell = od_compared_value(arena, result->cell);
    cell->formula = result->cell->formula;
    cell->precedents = result->cell->precedents;
    return od_cell_label(cell, od_printf(arena, "%s: %s", row->name, result->label));
}

OdCell *od_compared_change(OdArena *arena, const OdComparedRows *rows, const OdComparedRow *row) {
    const OdCell *own = od_compared_result(arena, row, rows->headline);
    const OdCell *base = od_compared_result(arena, rows->baseline, rows->headline);
    if (!od_cell_is_number(own) || !od_cell_is_number(base))
        return od_cell_text(arena, "");

    const OdNumber change = od_number_sub(arena, own->number, base->number);
    OdCell *cell =
        od_cell_new(arena, od_cell_is_chance(own) ? OD_UNIT_CHANCE_GAIN : OD_UNIT_GAIN, change);
    cell->places = own->places;
    cell->label =
        od_printf(arena, _("The change from “%s” to “%s”"), rows->baseline->name, row->name);
    return od_cell_derive(arena, cell, "# − #", own, base);
}
