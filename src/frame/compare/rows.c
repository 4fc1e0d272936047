#include "frame/compare/parts.h"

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

static const char *shared_headline(const OdComparedRows *rows) {
    const char *key = rows->count ? od_leading_result(rows->row[0].setup) : rows->sheet->headline;
    for (int i = 1; i < rows->count; i++)
        if (!g_str_equal(key, od_leading_result(rows->row[i].setup)))
            return rows->sheet->headline;
    return key;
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
    rows->headline = shared_headline(rows);

    /* A cache holds the user's language, so an export in the plain locale goes without it. */
    g_autoptr(OdComparisonCache) used = cache && od_language() == OD_LANGUAGE_USER
                                            ? od_comparison_cache_ref(cache)
                                            : od_comparison_cache_new();
    Work work = {.document = document, .row = rows->row, .cache = used, .job = job};
    od_comparison_cache_trim(used, document);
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

    OdNumber change = od_about(own->number.value - base->number.value);
    if (own->number.exact && base->number.exact)
        change = od_exactly(od_sub(arena, own->number.exact, base->number.exact));
    OdCell *cell =
        od_cell_new(arena, od_cell_is_chance(own) ? OD_UNIT_CHANCE_GAIN : OD_UNIT_GAIN, change);
    cell->places = own->places;
    cell->label =
        od_printf(arena, _("The change from “%s” to “%s”"), rows->baseline->name, row->name);
    return od_cell_derive(arena, cell, "# − #", own, base);
}

bool od_field_is_compared(const OdField *field) {
    return !field->is_unlisted && !field->is_view;
}
