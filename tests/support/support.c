#include "support.h"

#include "files/import/import.h"
#include "sheets/middle-earth/duel/common.h"
#include "sheets/middle-earth/roster-form.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <stdlib.h>

/* Only there to end a test that hangs. */
#define TIMEOUT_SECONDS 300
#define MOST_OPEN_FOLDERS 8

OdArena *arena;
static const char *folder;

OdExact fraction(const char *text) {
    mpq_ptr value = od_arena_rational(arena);
    ck_assert_msg(mpq_set_str(value, text, 10) == 0, "%s is not a fraction", text);
    mpq_canonicalize(value);
    return value;
}

const char *fraction_text(OdExact value) {
    return od_arena_keep(arena, mpq_get_str(NULL, 10, value), free);
}

void assert_contains_at(const char *file, int line, const char *text, const char *part) {
    ck_assert_msg(strstr(text, part), "%s:%d: no \"%s\" in: %.1000s", file, line, part, text);
}

char **split_words(const char *line) {
    char **words = NULL;
    ck_assert_msg(g_shell_parse_argv(line, NULL, &words, NULL), "cannot split: %s", line);
    return od_arena_keep(arena, words, (GDestroyNotify)g_strfreev);
}

OdSetup *setup_of(const char *words) {
    g_autoptr(GError) error = NULL;
    char **word = split_words(words);
    const OdSheet *sheet = od_sheet_find(od_sheets, word[0], NULL);
    ck_assert_ptr_nonnull(sheet);

    OdSetup *setup = od_arena_keep(arena, od_setup_new(sheet), (GDestroyNotify)od_setup_free);
    if (!od_setup_assign(setup, (const char *const *)&word[1], NULL, &error))
        ck_abort_msg("%s: %s", words, error->message);
    return setup;
}

const OdDuel *duel_of(const OdSetup *setup) {
    return od_setup_duel(arena, setup);
}

const OdReport *report_of(const OdSetup *setup) {
    g_autoptr(GError) error = NULL;
    g_autoptr(OdRequest) request = od_request_new_sheet(setup);
    OdReport *report = od_request_compute(request, NULL, &error);
    ck_assert_msg(report, "%s", error->message);
    return od_arena_keep(arena, report, (GDestroyNotify)od_report_unref);
}

OdExact result_of(const OdReport *report, const char *key) {
    const OdResult *result = od_report_result(report, key);
    ck_assert_msg(result && result->cell->number.exact, "no exact result %s", key);
    return result->cell->number.exact;
}

const OdTable *table_of(const OdReport *report, const char *id) {
    const OdTable *table = od_report_table(report, id);
    ck_assert_msg(table, "no table %s", id);
    return table;
}

const OdCell *cell_of(const OdTable *table, int row, const char *column) {
    const int index = od_table_find_column(table, column);
    ck_assert_msg(index >= 0 && row < od_table_height(table), "%s has no row %d in column %s",
                  table->id, row, column);
    return od_table_cell(table, row, index);
}

const char *note_of(const OdReport *report, const char *id) {
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (block->note && g_str_equal(block->id, id))
            return block->note;
    }
    return "";
}

const char *data_path(const char *name) {
    return od_keep(arena, g_build_filename(g_getenv("ODDSHEET_TEST_DATA"), name, NULL));
}

OdRoster *read_roster(const char *path) {
    g_autoptr(OdReading) reading = od_import_file(&od_roster_form, path, NULL, NULL, NULL);
    g_autofree char *title = od_import_title(path);
    return reading ? od_reading_roster(reading, title) : NULL;
}

const char *read_file(const char *path) {
    char *text = NULL;
    ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    return od_keep(arena, text);
}

void write_file(const char *path, const char *text) {
    ck_assert_msg(g_file_set_contents(path, text, -1, NULL), "cannot write %s", path);
}

static void set_up(void) {
    arena = od_arena_new();
    folder = od_keep(arena, g_dir_make_tmp("oddsheet-test-XXXXXX", NULL));
    ck_assert(folder && g_chdir(folder) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    return g_remove(path);
}

static void tear_down(void) {
    ck_assert_int_eq(nftw(folder, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
    g_clear_pointer(&arena, od_arena_free);
}

int main(int argc, char **argv) {
    g_autofree char *name = g_path_get_basename(argv[0]);
    Suite *suite = suite_create(name);
    TCase *tests = tcase_create(name);

    if (!g_getenv("ODDSHEET_CLI") || !g_getenv("ODDSHEET_TEST_DATA"))
        g_error("run this through meson test, which says where the program and the data are");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
