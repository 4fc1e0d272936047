/* The worked cases in data/cases.tsv, through the real program. A sheet's rows run as soon as the
 * sheet is in od_sheets[]. */
#include "support/command.h"

#define TOLERANCE 1e-9

/* Test number `_i` is that line of the file, so that a failure says where to look. */
static char **lines;

START_TEST(worked_case) {
    g_auto(GStrv) field = g_strsplit(lines[_i - 1], "\t", -1);
    ck_assert_uint_eq(g_strv_length(field), 3);
    JsonNode *result = json_at(cli_json(field[0]), od_printf(arena, "results/%s", field[1]));
    const bool approximate = field[2][0] == '~';

    if (!approximate)
        ck_assert_str_eq(json_text(result, "exact"), field[2]);
    ck_assert_double_eq_tol(json_node_get_double(json_at(result, "value")),
                            approximate ? g_ascii_strtod(field[2] + 1, NULL)
                                        : mpq_get_d(fraction(field[2])),
                            TOLERANCE);
}
END_TEST

void add_tests(TCase *tests) {
    g_autofree char *path = g_build_filename(g_getenv("ODDSHEET_TEST_DATA"), "cases.tsv", NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        g_error("cannot read %s", path);

    lines = g_strsplit(text, "\n", -1);
    for (int i = 0; lines[i]; i++) {
        g_autofree char *sheet = g_strndup(lines[i], strcspn(lines[i], " \t"));
        if (od_sheet_find(od_sheets, sheet, NULL))
            tcase_add_loop_test(tests, worked_case, i + 1, i + 2);
    }
}
