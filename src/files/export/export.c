#include "files/export/export.h"

#include "files/xlsx/xlsx.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

static const char *const names[OD_FORMATS + 1] = {"text", "csv", "json", "markdown",
                                                  "xlsx", "svg", "png",  "pdf"};
static const char *const extensions[OD_FORMATS] = {"txt",  "csv", "json", "md",
                                                   "xlsx", "svg", "png",  "pdf"};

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

static bool refuse_unknown(const OdReport *report, const char *id, bool chart, GError **error) {
    g_autoptr(GString) known = g_string_new(NULL);
    g_autofree char *quoted = od_excerpt(id);

    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (chart ? block->chart != NULL : od_block_data(block) != NULL)
            g_string_append_printf(known, "%s%s", known->len ? ", " : "", block->id);
    }
    if (chart)
        return od_refuse(error, _("this setup has no chart “%s”; it has: %s"), quoted, known->str);
    return od_refuse(error, _("this setup has no table “%s”; it has: %s"), quoted, known->str);
}

static bool select_block(const OdReport *report, const OdExport *export, OdBlock *block,
                         GError **error) {
    if (export->table && export->chart)
        return od_refuse(error, _("choose a table or a chart, not both"));
    if (export->table) {
        block->table = od_report_table(report, export->table);
        return block->table || refuse_unknown(report, export->table, false, error);
    }
    if (export->chart) {
        block->chart = od_report_chart(report, export->chart);
        return block->chart || refuse_unknown(report, export->chart, true, error);
    }
    return true;
}

/* `setup` is the one that the report was made from, or NULL. */
static GBytes *export_report(const OdReport *report, const OdSetup *setup, const OdExport *export,
                             GError **error) {
    OdBlock block = {0};
    if (!select_block(report, export, &block, error))
        return NULL;

    const OdTable *table = block.chart ? block.chart->table : block.table;
    g_autoptr(GString) out = g_string_new(NULL);
    switch (export->format) {
    case OD_FORMAT_TEXT:
        od_write_text(out, report, table);
        break;
    case OD_FORMAT_CSV:
        od_write_csv(out, report, table, export->decimal_comma);
        break;
    case OD_FORMAT_JSON:
        od_write_json(out, report, table);
        break;
    case OD_FORMAT_MARKDOWN:
        od_write_markdown(out, report, table, OD_NOTATION_PERCENT);
        break;
    case OD_FORMAT_XLSX:
        return od_xlsx_write(report, setup, table ? &block : NULL, error);
    default:
        if (!od_write_picture(out, report, table ? &block : NULL, &export->presentation,
                              export->format, error))
            return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&out));
}

GBytes *od_export(const OdReport *report, const OdExport *export, GError **error) {
    return export_report(report, NULL, export, error);
}

GBytes *od_export_request(const OdRequest *request, const OdExport *export, GString *notes,
                          OdJob *job, GError **error) {
    G_GNUC_UNUSED g_auto(OdPlainLocale) locale =
        od_format_is_plain(export->format) ? od_plain_locale_enter() : (OdPlainLocale){0};

    g_autoptr(OdReport) report = od_request_compute(request, job, error);
    for (guint i = 0; report && notes && i < report->blocks->len; i++)
        if (od_report_block(report, i)->warning)
            g_string_append_printf(notes, "%s\n", od_report_block(report, i)->note);
    return report ? export_report(report, request->setup, export, error) : NULL;
}
