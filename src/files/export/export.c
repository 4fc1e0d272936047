#include "files/export/export.h"

#include "files/xlsx/xlsx.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

#define BYTE_ORDER_MARK "\ufeff"

static const char *const names[OD_FORMATS + 1] = {"text", "csv", "json", "markdown", "xlsx",
                                                  "svg",  "png", "pdf",  "html"};
static const char *const extensions[OD_FORMATS] = {"txt", "csv", "json", "md",  "xlsx",
                                                   "svg", "png", "pdf",  "html"};

const char *od_format_name(OdFormat format) {
    return names[format];
}

const char *od_format_extension(OdFormat format) {
    return extensions[format];
}

static bool find(const char *name, OdFormat *format) {
    for (OdFormat each = 0; each < OD_FORMATS; each++) {
        if (g_ascii_strcasecmp(name, names[each]) == 0 ||
            g_ascii_strcasecmp(name, extensions[each]) == 0) {
            *format = each;
            return true;
        }
    }
    return false;
}

bool od_format_find(const char *name, OdFormat *format, GError **error) {
    g_autofree char *all = g_strjoinv(", ", (char **)names);
    g_autofree char *quoted = od_excerpt(name);
    return find(name, format) ||
           od_refuse(error, _("there is no format “%s”; it must be one of %s"), quoted, all);
}

bool od_format_for_path(const char *path, OdFormat *format) {
    const char *dot = strrchr(path, '.');
    return dot && find(dot + 1, format);
}

bool od_format_is_plain(OdFormat format) {
    return format == OD_FORMAT_JSON || format == OD_FORMAT_XLSX;
}

OdLanguage od_export_language(const OdExport *export) {
    return od_format_is_plain(export->format) ? OD_LANGUAGE_PLAIN : OD_LANGUAGE_USER;
}

bool od_export_has_cards(const OdExport *export) {
    if (export->format == OD_FORMAT_CSV || export->format == OD_FORMAT_MARKDOWN)
        return export->as_shown;
    return export->format != OD_FORMAT_TEXT && !od_format_is_plain(export->format);
}

bool od_export_is_for_people(const OdExport *export) {
    return od_export_has_cards(export) || export->format == OD_FORMAT_TEXT ||
           export->format == OD_FORMAT_MARKDOWN;
}

/* What an export may ask for by its id. Programs may also ask for the data behind a chart. */
typedef enum { WANT_TABLE, WANT_DATA, WANT_CHART, WANT_CARD } Wanted;

static bool is_wanted(const OdBlock *block, Wanted wanted) {
    switch (wanted) {
    case WANT_TABLE:
        return block->table;
    case WANT_DATA:
        return od_block_data(block);
    case WANT_CHART:
        return block->chart;
    default:
        return block->place != OD_PLACE_NONE;
    }
}

/* The ids of the blocks of that kind, each once. The caller frees the list. */
static char **ids_of(const OdReport *report, Wanted wanted) {
    char **ids = g_new0(char *, report->blocks->len + 1);
    for (guint i = 0, count = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (is_wanted(block, wanted) && !g_strv_contains((const char *const *)ids, block->id))
            ids[count++] = g_strdup(block->id);
    }
    return ids;
}

static bool refuse_unknown(const OdReport *report, const char *id, Wanted wanted, GError **error) {
    g_auto(GStrv) ids = ids_of(report, wanted);
    g_autofree char *known = *ids ? g_strjoinv(", ", ids) : g_strdup(_("none"));
    g_autofree char *quoted = od_excerpt(id);

    if (wanted == WANT_CHART)
        return od_refuse(error, _("this setup has no chart “%s”; it has: %s"), quoted, known);
    if (wanted == WANT_CARD)
        return od_refuse(error, _("this setup has no card “%s”; it has: %s"), quoted, known);
    return od_refuse(error, _("this setup has no table “%s”; it has: %s"), quoted, known);
}

static bool check_cards(const OdReport *report, const char *const *cards, GError **error) {
    g_auto(GStrv) ids = ids_of(report, WANT_CARD);
    for (; cards && *cards; cards++)
        if (!g_strv_contains((const char *const *)ids, *cards))
            return refuse_unknown(report, *cards, WANT_CARD, error);
    return true;
}

/* What the window leaves out becomes a card when it is asked for by name. The caller unrefs it. */
static OdReport *with_named_cards(const OdReport *report, const char *const *cards) {
    OdReport *variant = od_report_variant((OdReport *)report);
    g_auto(GStrv) on_screen = ids_of(report, WANT_CARD);

    for (guint i = 0; cards && i < variant->blocks->len; i++) {
        OdBlock *block = &g_array_index(variant->blocks, OdBlock, i);
        if (g_strv_contains(cards, block->id) &&
            !g_strv_contains((const char *const *)on_screen, block->id))
            block->place = OD_PLACE_SHEET;
    }
    return variant;
}

static bool select_block(const OdReport *report, const OdExport *export, OdBlock *block,
                         GError **error) {
    if (export->table && export->chart)
        return od_refuse(error, _("choose a table or a chart, not both"));
    if (export->table) {
        block->table = od_export_has_cards(export) ? od_report_shown_table(report, export->table)
                                                   : od_report_table(report, export->table);
        return block->table ||
               refuse_unknown(report, export->table,
                              od_export_is_for_people(export) ? WANT_TABLE : WANT_DATA, error);
    }
    if (export->chart) {
        block->chart = od_report_chart(report, export->chart);
        return block->chart || refuse_unknown(report, export->chart, WANT_CHART, error);
    }
    return check_cards(report, export->presentation.cards, error);
}

static void write_csv(OdOutput *output, const OdReport *report, const OdBlock *only,
                      const OdTable *table, const OdExport *export) {
    if (export->bom)
        g_string_append(output->text, BYTE_ORDER_MARK);
    if (export->as_shown)
        od_write_shown_csv(output, report, only, &export->presentation, export->decimal_comma);
    else
        od_write_csv(output, report, table, export->decimal_comma);
}

static bool write_workbook(OdOutput *output, const OdReport *report, const OdSetup *setup,
                           const OdBlock *only, const char *title, GError **error) {
    g_autoptr(GBytes) bytes = od_xlsx_write(report, setup, only, title, output->job, error);
    if (bytes)
        g_string_append_len(output->text, g_bytes_get_data(bytes, NULL),
                            (gssize)g_bytes_get_size(bytes));
    return bytes != NULL;
}

/* `setup` is the one that the report was made from, or NULL. */
static bool write_report(OdOutput *output, const OdReport *computed, const OdSetup *setup,
                         const OdExport *export, GError **error) {
    g_autoptr(OdReport) report = with_named_cards(computed, export->presentation.cards);
    OdBlock block = {0};
    if (!select_block(report, export, &block, error))
        return false;

    const OdTable *table = block.chart ? block.chart->table : block.table;
    const OdBlock *only = table ? &block : NULL;
    const OdPresentation *presentation = &export->presentation;
    switch (export->format) {
    case OD_FORMAT_TEXT:
        od_write_text(output, report, table, presentation->notation);
        break;
    case OD_FORMAT_CSV:
        write_csv(output, report, only, table, export);
        break;
    case OD_FORMAT_JSON:
        od_write_json(output, report, table);
        break;
    case OD_FORMAT_MARKDOWN:
        if (export->as_shown)
            od_write_shown_markdown(output, report, only, presentation);
        else
            od_write_markdown(output, report, table, presentation->notation);
        break;
    case OD_FORMAT_HTML:
        if (block.table)
            od_write_html_table(output, report, table, presentation);
        else
            od_write_html_page(output, report, only, presentation);
        break;
    case OD_FORMAT_XLSX:
        return write_workbook(output, report, setup, only, presentation->title, error);
    default:
        return od_write_picture(output->text, report, only, presentation, export->format, error);
    }
    return true;
}

bool od_export_to(OdOutput *output, const OdReport *report, const OdExport *export,
                  GError **error) {
    return write_report(output, report, NULL, export, error) && od_output_finish(output, error);
}

GBytes *od_export(const OdReport *report, const OdExport *export, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (!od_export_to(&(OdOutput){.text = text}, report, export, error))
        return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

bool od_export_request(OdOutput *output, const OdRequest *request, const OdExport *export,
                       GString *notes, GError **error) {
    const OdLanguage before = od_language_switch(od_export_language(export));

    g_autoptr(OdReport) report = od_request_compute(request, output->job, error);
    /* A page is passed on without the terminal that its notes went to. */
    if (report && notes && notes->len && export->format == OD_FORMAT_HTML) {
        g_autoptr(OdReport) plain = report;
        report = od_report_variant(plain);
        od_report_add_note(report, OD_PLACE_SHEET, "remarks",
                           od_keep(report->arena, g_strchomp(g_strdup(notes->str))));
    }
    for (guint i = 0; report && notes && i < report->blocks->len; i++)
        if (od_report_block(report, i)->warning)
            g_string_append_printf(notes, "%s\n", od_report_block(report, i)->note);
    const bool done = report && write_report(output, report, request->setup, export, error) &&
                      od_output_finish(output, error);
    od_language_switch(before);
    return done;
}

bool od_worksheet_check_format(OdFormat format, GError **error) {
    return format == OD_FORMAT_TEXT || format == OD_FORMAT_MARKDOWN || format == OD_FORMAT_HTML ||
           format == OD_FORMAT_PDF ||
           od_refuse(error, _("a worksheet cannot be %s; it must be text, markdown, html or pdf"),
                     od_format_name(format));
}

GBytes *od_export_worksheet(const OdWorksheet *worksheet, OdCopy copy, OdFormat format,
                            GError **error) {
    g_autoptr(GString) out = g_string_new(NULL);
    if (!od_worksheet_check_format(format, error))
        return NULL;

    if (format != OD_FORMAT_PDF)
        od_write_worksheet(out, worksheet, copy, format);
    else if (!od_write_worksheet_pdf(out, worksheet, copy, error))
        return NULL;
    return g_string_free_to_bytes(g_steal_pointer(&out));
}
