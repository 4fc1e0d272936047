/* Long exports go out in pieces, and stop when they are cancelled or cannot be written. */
#include "files/export/export.h"
#include "report/error.h"
#include "support/support.h"

enum { ROWS = 1000, COLUMNS = 100, LARGEST_PIECE = 400000 };

static const OdExport exports[] = {
    {.format = OD_FORMAT_TEXT},
    {.format = OD_FORMAT_MARKDOWN},
    {.format = OD_FORMAT_CSV, .bom = true},
    {.format = OD_FORMAT_CSV, .as_shown = true},
    {.format = OD_FORMAT_JSON},
    {.format = OD_FORMAT_HTML},
    {.format = OD_FORMAT_HTML, .table = "large"},
};

static const OdReport *large_report(void) {
    OdReport *report =
        od_arena_keep(arena, od_report_new("large", "Large"), (GDestroyNotify)od_report_unref);
    OdTable *table = od_table_new(arena, "large", "Large");
    OdCell *third = od_cell_chance(arena, od_ratio(arena, 1, 3));

    od_table_add_numbered_columns(table, 0, COLUMNS);
    for (int row = 0; row < ROWS; row++) {
        od_table_add(table, od_cell_heading(arena, od_printf(arena, "Éowyn %d", row)));
        for (int column = 0; column < COLUMNS; column++)
            od_table_add(table, third);
    }
    od_report_add_table(report, OD_PLACE_SHEET, table);
    return report;
}

typedef struct {
    GString *all;
    int pieces;
    OdJob *to_cancel;
    bool is_full;
} Receiver;

static bool receive(const char *bytes, size_t length, void *data, GError **error) {
    Receiver *receiver = data;
    ck_assert_uint_le(length, LARGEST_PIECE);
    receiver->pieces++;
    if (receiver->all)
        g_string_append_len(receiver->all, bytes, (gssize)length);
    if (receiver->to_cancel)
        od_job_cancel(receiver->to_cancel);
    if (receiver->is_full)
        g_set_error_literal(error, OD_ERROR, OD_ERROR_OUTPUT, "full");
    return !receiver->is_full;
}

static bool send_large(const OdExport *export, Receiver *receiver, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    OdOutput output = {
        .text = text, .drain = receive, .data = receiver, .job = receiver->to_cancel};
    const bool sent = od_export_to(&output, large_report(), export, error);
    ck_assert_uint_le(text->len, LARGEST_PIECE);
    return sent;
}

START_TEST(the_pieces_make_up_the_whole) {
    g_autoptr(GString) all = g_string_new(NULL);
    g_autoptr(GBytes) whole = od_export(large_report(), &exports[_i], NULL);
    ck_assert(send_large(&exports[_i], &(Receiver){.all = all}, NULL));
    ck_assert_uint_eq(all->len, g_bytes_get_size(whole));
    ck_assert(memcmp(all->str, g_bytes_get_data(whole, NULL), all->len) == 0);
}
END_TEST

static const char *exported(const OdExport *export) {
    g_autoptr(GBytes) bytes = od_export(large_report(), export, NULL);
    return od_keep(arena, g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)));
}

START_TEST(rows_keep_their_order) {
    g_autoptr(GString) csv = g_string_new(NULL);
    g_autoptr(GString) json = g_string_new("\"rows\":[");
    for (int row = 0; row < ROWS; row++) {
        g_string_append_printf(csv, "Éowyn %d", row);
        g_string_append_printf(json, "%s[\"Éowyn %d\"", row ? "," : "", row);
        for (int column = 0; column < COLUMNS; column++) {
            g_string_append(csv, ",0.333333333333333");
            g_string_append(json, ",{\"exact\":\"1/3\",\"value\":0.33333333333333331}");
        }
        g_string_append(csv, "\r\n");
        g_string_append(json, "]");
    }
    g_string_append(json, "]}}}\n");
    ck_assert(g_str_has_suffix(exported(&(OdExport){.format = OD_FORMAT_CSV}), csv->str));
    ck_assert(g_str_has_suffix(exported(&(OdExport){.format = OD_FORMAT_JSON}), json->str));
}
END_TEST

START_TEST(a_late_row_sets_the_width_of_the_first) {
    const char *text = exported(&(OdExport){.format = OD_FORMAT_MARKDOWN});
    assert_contains(text, "\n| Éowyn 0   | 33.3 % |");
    assert_contains(text, "\n| Éowyn 999 | 33.3 % |");
}
END_TEST

START_TEST(a_cancelled_export_stops) {
    OdJob job = {0};
    Receiver receiver = {.to_cancel = &job};
    g_autoptr(GError) error = NULL;
    ck_assert(!send_large(&exports[_i], &receiver, &error));
    ck_assert(g_error_matches(error, OD_ERROR, OD_ERROR_CANCELLED));
    ck_assert_int_eq(receiver.pieces, 1);
}
END_TEST

START_TEST(a_failed_write_stops) {
    Receiver receiver = {.is_full = true};
    g_autoptr(GError) error = NULL;
    ck_assert(!send_large(&exports[_i], &receiver, &error));
    ck_assert_str_eq(error->message, "full");
    ck_assert_int_eq(receiver.pieces, 1);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, the_pieces_make_up_the_whole, exports);
    tcase_add_test(tests, rows_keep_their_order);
    tcase_add_test(tests, a_late_row_sets_the_width_of_the_first);
    add_rows(tests, a_cancelled_export_stops, exports);
    add_rows(tests, a_failed_write_stops, exports);
}
