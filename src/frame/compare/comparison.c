#include "frame/compare/comparison.h"

#include "frame/cells/cells.h"
#include "frame/cells/names.h"
#include "frame/compare/parts.h"
#include "report/text.h"

#include <string.h>

enum { HEADLINE_COLUMN = 2, CHANGE_COLUMN };

/* In letters, of a label that is taken from the setups' own reports. */
enum { LONGEST_OWN_LABEL = 32 };

/* The data has every result, but the card must fit a screen. */
enum { MOST_CELL_COLUMNS = 6 };

static OdCell *differences(OdArena *arena, const OdComparedRows *rows, const OdComparedRow *row) {
    if (row == rows->baseline)
        return od_cell_tint(od_cell_text(arena, _("The baseline")), OD_ROLE_TIE, 0);
    const char *words = od_setup_differences(arena, row->setup, rows->baseline->setup);
    if (!*words)
        return od_cell_tint(od_cell_text(arena, _("The same as the baseline")), OD_ROLE_TIE, 0);
    return od_cell_text(arena, words);
}

static bool any_has(const OdComparedRows *rows, const char *key) {
    for (int i = 0; i < rows->count; i++)
        if (rows->row[i].report && od_report_result(rows->row[i].report, key))
            return true;
    return false;
}

/* "Boromir wins" where all the setups call the result that; or else "V wins". */
static const char *label_of(const OdComparedRows *rows, const OdComparedResult *compared) {
    const char *shared = NULL;
    for (int i = 0; i < rows->count; i++) {
        const OdReport *report = rows->row[i].report;
        const OdResult *result = report ? od_report_result(report, compared->key) : NULL;
        if (!result)
            continue;
        if (shared && !g_str_equal(shared, result->label))
            return _(compared->label);
        shared = result->label;
    }
    return shared && g_utf8_strlen(shared, -1) <= LONGEST_OWN_LABEL ? shared : _(compared->label);
}

/* Beside a headline that is not the sheet's own stand the other big figures of the baseline. The
 * headline's column has said what they measure, so "Old rule: Mean damage" stops at its colon. */
static void add_figure_columns(OdTable *card, const OdComparedRows *rows) {
    const OdReport *report = rows->baseline->report;
    for (int i = 0; report && i < report->headline.figures; i++) {
        const OdResult *figure = &report->headline.figure[i];
        if (!g_str_equal(figure->key, rows->headline))
            od_table_add_column(
                card, figure->key,
                od_keep(card->arena, g_strndup(figure->label, strcspn(figure->label, ":"))));
    }
}

static bool has_result_column(const OdTable *card, const char *key) {
    for (int column = CHANGE_COLUMN + 1; column < od_table_width(card); column++)
        if (g_ascii_strcasecmp(od_table_column(card, column)->id, key) == 0)
            return true;
    return false;
}

/* The value of each cell of the user's but an input, whose differences are told in words. */
static void add_cell_columns(OdTable *card, const OdComparedRows *rows) {
    const int most = od_table_width(card) + MOST_CELL_COLUMNS;
    for (const OdComparedRow *row = rows->row; row < &rows->row[rows->count]; row++) {
        for (int i = 0; row->report && i < row->setup->cells; i++) {
            const OdCell *value =
                row->report->cells[row->report->cell_count - row->setup->cells + i].value;
            const char *key = value ? od_result_name(row->report, value) : NULL;
            if (key && !row->setup->cell[i].number && od_table_width(card) < most &&
                !has_result_column(card, key))
                od_table_add_column(card, key, od_report_result(row->report, key)->label);
        }
    }
}

/* The change stands beside the headline, which it is about. */
static void add_columns(OdTable *card, const OdComparedRows *rows) {
    const OdComparedResult *results = rows->sheet->compared.results, *lead = results;
    for (int i = 1; i < OD_MAX_COMPARED && results[i].key; i++)
        if (g_str_equal(results[i].key, rows->headline))
            lead = &results[i];

    od_table_add_column(card, "name", _("Setup"));
    od_table_add_column(card, "differences", _("How it differs"))->is_prose = true;
    od_table_add_column(card, rows->headline, label_of(rows, lead));
    od_table_add_column(card, "change", _("Change"));
    if (lead != results)
        add_figure_columns(card, rows);
    for (int i = 1; lead == results && i < OD_MAX_COMPARED && results[i].key; i++)
        if (any_has(rows, results[i].key))
            od_table_add_column(card, results[i].key, label_of(rows, &results[i]));
    add_cell_columns(card, rows);
}

static void add_row(OdTable *card, const OdComparedRows *rows, const OdComparedRow *row) {
    OdArena *arena = card->arena;
    od_table_add(card, od_cell_heading(arena, row->name))->marked = row->is_showing;
    od_table_add(card, differences(arena, rows, row));
    od_table_add(card, od_compared_result(arena, row, rows->headline))->strong = true;
    od_table_add(card, od_compared_change(arena, rows, row));
    for (int column = CHANGE_COLUMN + 1; column < od_table_width(card); column++)
        od_table_add(card, od_compared_result(arena, row, od_table_column(card, column)->id));
}

static OdTable *card_of(OdArena *arena, const OdComparedRows *rows) {
    static const char *const parts[] = {OD_COMPARISON_ID, NULL};
    OdTable *card = od_table_new(arena, OD_COMPARISON_CARD_ID, _("Setups side by side"));
    guint *entries = od_arena_array(arena, guint, rows->count);

    card->hint = _("Click a row to open its setup.");
    card->view_of = parts;
    card->sortable = true;
    card->row_entries = entries;
    add_columns(card, rows);
    for (int i = 0; i < rows->count; i++) {
        entries[i] = rows->row[i].id;
        add_row(card, rows, &rows->row[i]);
    }
    return card;
}

static bool leads_with_wide_curve(const OdComparedRows *rows) {
    const OdComparedCurve *first = &rows->sheet->compared.curves[0];
    return first->is_wide && rows->baseline->report &&
           od_report_table(rows->baseline->report, first->table);
}

static void add_charts(OdReport *report, const OdComparedRows *rows, const OdTable *card) {
    const char *label = od_table_column(card, HEADLINE_COLUMN)->label;
    OdChart *chart = od_chart_new(OD_CHART_ROWS, OD_COMPARISON_ID,
                                  od_printf(report->arena, _("%s, by setup"), label), card);
    od_chart_plot(chart, HEADLINE_COLUMN, 1, label);
    chart->row_series = od_comparison_series(report->arena, rows);
    chart->reference_row = (int)(rows->baseline - rows->row);
    chart->reference_label = _("The baseline");

    /* A long list of bars would push the curves out of sight, and any would push a wide one. */
    const bool bars_first = od_table_fits_screen(card) && !leads_with_wide_curve(rows);
    if (bars_first)
        od_report_add_chart(report, OD_PLACE_SHEET, chart);
    od_comparison_add_curves(report, rows, chart->row_series);
    if (!bars_first)
        od_report_add_chart(report, OD_PLACE_SHEET, chart);
}

static void warn_of_refusals(OdReport *report, const OdComparedRows *rows) {
    for (int i = 0; i < rows->count; i++)
        if (rows->row[i].refusal)
            od_report_add_warning(report, od_printf(report->arena, "refused_%d", i + 1),
                                  od_printf(report->arena, _("“%s” has no results: %s"),
                                            rows->row[i].name, rows->row[i].refusal));
    for (int i = 0; i < rows->count; i++) {
        const OdReport *own = rows->row[i].report;
        for (int at = 0; own && at < own->cell_count; at++)
            if (own->cells[at].mistake && !own->cells[at].culprit)
                od_report_add_warning(
                    report, od_printf(report->arena, "mistake_%d_%d", i + 1, at + 1),
                    /* Translators: a setup's name, and a mistake in one of its cells. */
                    od_printf(report->arena, _("“%s”, %s"), rows->row[i].name,
                              od_cell_mistake_words(report->arena, &own->cells[at])));
    }
}

static void add_remarks(OdReport *report, const OdComparedRows *rows) {
    OdNamedSetup *setups = od_arena_array(report->arena, OdNamedSetup, rows->count);
    int count = 0;
    for (int i = 0; i < rows->count; i++)
        if (rows->row[i].report)
            setups[count++] =
                (OdNamedSetup){.name = rows->row[i].name, .setup = rows->row[i].setup};
    if (count >= 2 && rows->sheet->compared.remark)
        rows->sheet->compared.remark(setups, count, report);
}

/* The card says how each row differs from the baseline, so only that is spelled out. */
static const char *describe(OdArena *arena, const OdComparedRows *rows) {
    if (!rows->baseline)
        return "";
    return od_printf(arena,
                     /* Translators: a sheet, a count, a setup's name, and that setup in words. */
                     ngettext("%s, %d setup. The baseline is “%s” — %s",
                              "%s, %d setups. The baseline is “%s” — %s", rows->count),
                     od_sheet_title(rows->sheet), rows->count,
                     od_isolated(arena, rows->baseline->name),
                     rows->sheet->words.describe(arena, rows->baseline->setup));
}

OdReport *od_comparison_report(const OdDocument *document, const GPtrArray *entries,
                               const OdSheet *sheet, OdSheetCache *cache, OdJob *job) {
    OdReport *report = od_report_new(OD_COMPARISON_ID, NULL);
    OdArena *arena = report->arena;
    /* Translators: the title of an export, after a sheet's name. */
    report->title = od_printf(arena, _("%s: setups compared"), od_sheet_title(sheet));
    OdComparedRows rows;
    if (!od_compared_rows_solve(arena, document, entries, sheet, cache, job, &rows))
        return report;

    report->setup_words = describe(arena, &rows);
    const OdTable *card = rows.count ? card_of(arena, &rows) : NULL;
    if (card)
        od_report_add_table(report, OD_PLACE_SHEET, card);
    od_report_add_table(report, OD_PLACE_NONE,
                        od_comparison_data(arena, OD_COMPARISON_ID, &rows, job));
    warn_of_refusals(report, &rows);
    add_remarks(report, &rows);
    if (rows.count >= 2)
        add_charts(report, &rows, card);
    else
        od_report_add_note(
            report, OD_PLACE_SHEET, "too_few",
            _("A comparison takes two setups or more. Tick another, or duplicate this "
              "one (Ctrl+D) and change the copy."));
    return report;
}
