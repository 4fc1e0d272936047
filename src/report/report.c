#include "report/report.h"

#include "report/text.h"

OdReport *od_report_new(const char *sheet, const char *title) {
    OdReport *report = g_atomic_rc_box_new0(OdReport);
    report->arena = od_arena_new();
    report->sheet = sheet;
    report->title = title;
    report->setup_words = "";
    report->results = g_array_new(FALSE, FALSE, sizeof(OdResult));
    report->blocks = g_array_new(FALSE, FALSE, sizeof(OdBlock));
    return report;
}

OdReport *od_report_ref(OdReport *report) {
    return g_atomic_rc_box_acquire(report);
}

static void clear(gpointer data) {
    OdReport *report = data;
    g_array_unref(report->results);
    g_array_unref(report->blocks);
    od_arena_free(report->arena);
}

void od_report_unref(OdReport *report) {
    g_atomic_rc_box_release_full(report, clear);
}

OdCell *od_report_add_result(OdReport *report, const char *key, const char *label, OdCell *cell) {
    const OdResult result = {.key = key, .label = label, .cell = cell};
    g_array_append_val(report->results, result);
    return cell->label ? cell : od_cell_label(cell, label);
}

void od_report_add_figure(OdReport *report, const char *key, const char *label) {
    OdHeadline *headline = &report->headline;
    const OdResult *result = od_report_result(report, key);
    g_assert(result && headline->figures < OD_MAX_FIGURES);
    headline->figure[headline->figures++] =
        (OdResult){.key = key, .label = label, .cell = result->cell};
}

void od_report_add_segment(OdReport *report, const char *label, const OdCell *cell) {
    OdHeadline *headline = &report->headline;
    g_assert(headline->segments < OD_MAX_SEGMENTS);
    headline->segment[headline->segments++] = (OdResult){.label = label, .cell = cell};
}

static void add_block(OdReport *report, OdBlock block) {
    g_array_append_val(report->blocks, block);
}

void od_report_add_table(OdReport *report, OdPlace place, const OdTable *table) {
    /* A row that lacks a cell would shift every later cell into the wrong column. */
    g_warn_if_fail(od_table_size(table) == od_table_height(table) * od_table_width(table));
    add_block(report, (OdBlock){.id = table->id, .place = place, .table = table});
}

void od_report_add_chart(OdReport *report, OdPlace place, const OdChart *chart) {
    add_block(report, (OdBlock){.id = chart->id, .place = place, .chart = chart});
}

void od_report_add_note(OdReport *report, OdPlace place, const char *id, const char *note) {
    add_block(report, (OdBlock){.id = id, .place = place, .note = note});
}

void od_report_add_reason(OdReport *report, const char *id, const char *note,
                          const char *in_fractions) {
    add_block(report, (OdBlock){.id = id,
                                .place = OD_PLACE_SHEET,
                                .note = note,
                                .in_fractions = in_fractions,
                                .is_reason = true});
}

void od_report_add_warning(OdReport *report, const char *id, const char *note) {
    add_block(report, (OdBlock){.id = id, .place = OD_PLACE_SHEET, .note = note, .warning = true});
}

const OdBlock *od_report_block(const OdReport *report, guint index) {
    return &g_array_index(report->blocks, OdBlock, index);
}

const OdResult *od_report_result_at(const OdReport *report, guint index) {
    return &g_array_index(report->results, OdResult, index);
}

const OdResult *od_report_result(const OdReport *report, const char *key) {
    for (guint i = 0; i < report->results->len; i++)
        if (g_ascii_strcasecmp(od_report_result_at(report, i)->key, key) == 0)
            return od_report_result_at(report, i);
    return NULL;
}

const OdTable *od_report_table(const OdReport *report, const char *id) {
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (block->table && g_ascii_strcasecmp(block->id, id) == 0)
            return block->table;
    }
    return NULL;
}

const OdTable *od_report_shown_table(const OdReport *report, const char *id) {
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (block->table && block->place != OD_PLACE_NONE && g_ascii_strcasecmp(block->id, id) == 0)
            return block->table;
    }
    return od_report_table(report, id);
}

const OdChart *od_report_chart(const OdReport *report, const char *id) {
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (block->chart && g_ascii_strcasecmp(block->id, id) == 0)
            return block->chart;
    }
    return NULL;
}

const OdTable *od_block_table(const OdBlock *block) {
    return block->chart ? block->chart->table : block->table;
}

const OdTable *od_block_data(const OdBlock *block) {
    return block->table && !block->table->view_of ? block->table : NULL;
}

OdTable *od_report_results_table(OdArena *arena, const OdReport *report) {
    OdTable *table = od_table_new(arena, "results", _("Results"));
    od_table_add_column(table, "key", _("Key"));
    od_table_add_column(table, "value", _("Value"));
    od_table_add_column(table, "meaning", _("Result"));

    for (guint i = 0; i < report->results->len; i++) {
        const OdResult *result = od_report_result_at(report, i);
        od_table_add(table, od_cell_heading(arena, result->key));
        od_table_add(table, od_cell_copy(arena, result->cell));
        od_table_add(table, od_cell_text(arena, result->label));
    }
    return table;
}

OdReport *od_report_variant(OdReport *report) {
    OdReport *variant = g_atomic_rc_box_dup(sizeof *report, report);
    variant->arena = od_arena_new();
    variant->results = g_array_copy(report->results);
    variant->blocks = g_array_copy(report->blocks);
    od_arena_keep(variant->arena, od_report_ref(report), (GDestroyNotify)od_report_unref);
    return variant;
}

void od_report_replace_table(OdReport *report, const OdTable *table) {
    for (guint i = 0; i < report->blocks->len; i++) {
        OdBlock *block = &g_array_index(report->blocks, OdBlock, i);
        if (block->table && g_str_equal(block->id, table->id))
            block->table = table;
    }
}

void od_report_reorder(OdReport *report, const OdTable *table, const int *order) {
    for (guint i = 0; i < report->blocks->len; i++) {
        OdBlock *block = &g_array_index(report->blocks, OdBlock, i);
        /* A trimmed card and its whole table have one id, but not the same columns. */
        if (block->table && g_str_equal(block->id, table->id))
            block->table = od_table_part(report->arena, block->table, order, od_table_height(table),
                                         0, od_table_width(block->table));
        if (block->chart && block->chart->kind == OD_CHART_ROWS && block->chart->table == table)
            block->chart = od_chart_reordered(report->arena, block->chart, order);
    }
}

void od_report_mark_pending(OdReport *report, guint first) {
    for (guint i = first; i < report->blocks->len; i++)
        g_array_index(report->blocks, OdBlock, i).pending = true;
}

/* The count of blocks if none is pending. */
static guint first_pending(const OdReport *report) {
    guint i = 0;
    while (i < report->blocks->len && !od_report_block(report, i)->pending)
        i++;
    return i;
}

bool od_report_is_pending(const OdReport *report) {
    return first_pending(report) < report->blocks->len;
}

void od_report_drop_pending(OdReport *report) {
    while (od_report_is_pending(report))
        g_array_remove_index(report->blocks, first_pending(report));
}

static OdReport *variant_that_keeps(OdReport *report, OdReport *other) {
    OdReport *variant = od_report_variant(report);
    od_arena_keep(variant->arena, od_report_ref(other), (GDestroyNotify)od_report_unref);
    return variant;
}

static int cell_count(const OdBlock *block) {
    return block->table ? od_table_size(block->table) : 0;
}

static const OdBlock *stand_in_for(const OdBlock *block, const OdReport *other) {
    for (guint i = 0; i < other->blocks->len; i++) {
        const OdBlock *found = od_report_block(other, i);
        if (g_str_equal(found->id, block->id) && cell_count(found) == cell_count(block))
            return found;
    }
    return NULL;
}

OdReport *od_report_with_stand_ins(OdReport *report, OdReport *other) {
    g_autoptr(OdReport) variant = variant_that_keeps(report, other);
    for (guint i = 0; i < variant->blocks->len; i++) {
        OdBlock *block = &g_array_index(variant->blocks, OdBlock, i);
        if (!block->pending)
            continue;
        const OdBlock *stand_in = stand_in_for(block, other);
        if (!stand_in)
            return NULL;
        *block = *stand_in;
        block->pending = true;
    }
    return g_steal_pointer(&variant);
}

OdReport *od_report_completed(OdReport *report, OdReport *rest) {
    OdReport *variant = variant_that_keeps(report, rest);
    od_report_drop_pending(variant);
    g_array_insert_vals(variant->blocks, first_pending(report), rest->blocks->data,
                        rest->blocks->len);
    return variant;
}

const char *od_block_note(const OdBlock *block, OdNotation notation) {
    return notation == OD_NOTATION_FRACTION && block->in_fractions ? block->in_fractions
                                                                   : block->note;
}
