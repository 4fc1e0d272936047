#include "files/xlsx/xlsx.h"

#include "core/platform.h"
#include "report/error.h"
#include "report/text.h"

#include <glib/gstdio.h>

/* The start of the year 2000. With a fixed date, one setup always gives the same bytes. */
#define CREATED 946684800

static bool is_live(const OdSetup *setup) {
    const OdLiveWorkbook *workbook = &setup->sheet->workbook;
    return workbook->add_formulas && (!workbook->expresses || workbook->expresses(setup));
}

static GHashTable *index_results(const OdReport *report) {
    GHashTable *cells = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < report->results->len; i++) {
        const OdResult *result = od_report_result_at(report, i);
        g_hash_table_insert(cells, (gpointer)result->key, (gpointer)result->cell);
    }
    return cells;
}

static lxw_error write_file(const char *path, const OdReport *report, const OdSetup *setup,
                            const OdBlock *only, const char *title, OdJob *job) {
    const bool add_live = setup && !only && is_live(setup);
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GHashTable) formats = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) results = index_results(report);
    g_autoptr(GHashTable) live = g_hash_table_new(g_str_hash, g_str_equal);
    /* Values are written from the top down, so millions of them need not be held in memory. */
    lxw_workbook_options options = {.constant_memory = !add_live,
                                    .tmpdir = (char *)g_get_tmp_dir()};
    OdBook book = {.arena = arena,
                   .report = report,
                   .setup = setup,
                   .job = job,
                   .title = title && *title ? title : NULL,
                   .workbook = workbook_new_opt(path, &options),
                   .formats = formats,
                   .names = names,
                   .results = results,
                   .live = live};

    if (!book.workbook)
        return LXW_ERROR_MEMORY_MALLOC_FAILED;
    lxw_doc_properties properties = {
        .title = (char *)od_book_label(&book, book.title ? book.title : report->title),
        .created = CREATED};
    od_book_check(&book, workbook_set_properties(book.workbook, &properties));
    if (add_live)
        setup->sheet->workbook.add_formulas(&book);
    od_xlsx_add_values(&book, only);
    od_book_define_names(&book);
    od_book_check(&book, workbook_close(book.workbook));
    return book.failure;
}

static GBytes *make_bytes(const OdReport *report, const OdSetup *setup, const OdBlock *only,
                          const char *title, OdJob *job, GError **error) {
    /* libxlsxwriter prints its numbers with the locale's decimal mark. */
    G_GNUC_UNUSED g_autoptr(OdCLocale) locale = od_c_locale_enter();
    g_autofree char *path = NULL;
    char *contents = NULL;
    gsize length = 0;

    const int descriptor = g_file_open_tmp("oddsheet-XXXXXX.xlsx", &path, error);
    if (descriptor < 0)
        return NULL;
    g_close(descriptor, NULL);

    const lxw_error status = write_file(path, report, setup, only, title, job);
    if (status == LXW_NO_ERROR)
        g_file_get_contents(path, &contents, &length, error);
    else
        g_set_error_literal(error, OD_ERROR, OD_ERROR_OUTPUT, lxw_strerror(status));
    g_unlink(path);
    return contents ? g_bytes_new_take(contents, length) : NULL;
}

GBytes *od_xlsx_write(const OdReport *report, const OdSetup *setup, const OdBlock *only,
                      const char *title, OdJob *job, GError **error) {
    g_autoptr(GError) cause = NULL;
    const OdLanguage before = od_language_switch(OD_LANGUAGE_PLAIN);
    GBytes *bytes = make_bytes(report, setup, only, title, job, &cause);
    od_language_switch(before);
    if (!bytes)
        g_set_error(error, OD_ERROR, OD_ERROR_OUTPUT, _("the workbook could not be made: %s"),
                    cause->message);
    return bytes;
}
