/* The output formats, each read back by a parser that is not Oddsheet's. */
#include "support/command.h"

#include <cairo.h>

#define GUARD "duel v.dice=2 v.fight=4 h.dice=2"
#define AWKWARD "duel 'v.name=<b>&amp;|*x*' 'h.name==1+1'"

static void assert_chances(const char *options, char separator, char mark) {
    const char *text =
        cli_output(od_printf(arena, GUARD " --format csv --table chances %s", options));
    const GPtrArray *rows = read_csv(text, separator);

    ck_assert(g_str_has_suffix(text, "\r\n"));
    ck_assert_uint_eq(rows->len, 7);
    ck_assert_str_eq(csv_field(rows, 0, 0), "v_score");
    for (int v = 1; v <= 6; v++) {
        ck_assert_int_eq(csv_width(rows, v), 7);
        for (int h = 1; h <= 6; h++) {
            g_autofree char *field = g_strdup(csv_field(rows, v, h));
            const double wanted = (2 * v - 1) * (2 * h - 1) / 1296.0;
            ck_assert_int_eq(field[1], mark);
            ck_assert_double_eq_tol(g_ascii_strtod(g_strdelimit(field, ",", '.'), NULL), wanted,
                                    wanted * 1e-12);
        }
    }
}

START_TEST(csv_table_is_a_rectangle_of_decimals) {
    assert_chances("", ',', '.');
    assert_chances("--decimal-comma", ';', ',');
}
END_TEST

/* The second field of the row that starts with `key`. */
static const char *csv_value(const GPtrArray *rows, const char *key) {
    int row = 0;
    while (strcmp(csv_field(rows, row, 0), key) != 0)
        row++;
    return csv_field(rows, row, 1);
}

START_TEST(csv_sheet_holds_inputs_and_tables) {
    const char *text = cli_output(GUARD " --format csv");
    ck_assert_str_eq(csv_value(read_csv(text, ','), "v.1.fight"), "4");
    assert_contains(csv_value(read_csv(text, ','), "v_wins"), "0.610339506172");
    assert_contains(text, "\r\nv_score,1,2,3,4,5,6\r\n1,T,H,H,H,H,H\r\n");
}
END_TEST

static const struct {
    const char *name, *field;
} csv_names[] = {
    {"=1+1", "'=1+1"},      {"+1+1", "'+1+1"},          {"-1+1", "'-1+1"}, {"@SUM(1)", "'@SUM(1)"},
    {"a,\"b\"", "a,\"b\""}, {"Éowyn; 剣", "Éowyn; 剣"}, {"a\nb", "a\nb"},
};

START_TEST(csv_keeps_a_name_as_text) {
    const GPtrArray *rows = read_csv(
        cli_output(od_printf(arena, "duel 'v.name=%s' --format csv", csv_names[_i].name)), ',');
    ck_assert_str_eq(csv_value(rows, "v.1.name"), csv_names[_i].field);

    for (int row = 0; row < (int)rows->len; row++) {
        for (int column = 0; column < csv_width(rows, row); column++) {
            const char *field = csv_field(rows, row, column);
            char *end;
            g_ascii_strtod(field, &end);
            ck_assert_msg(!*end || !strchr("=+-@", *field), "%s is a formula", field);
        }
    }
}
END_TEST

START_TEST(json_has_the_documented_shape) {
    JsonNode *json = cli_json(GUARD);
    ck_assert_str_eq(json_text(json, "sheet"), "duel");
    ck_assert_str_eq(json_text(json, "inputs/v.1.dice"), "2");
    ck_assert_double_eq(json_node_get_double(json_at(json, "results/v_wins/value")), 791.0 / 1296);
    ck_assert_str_eq(json_text(json, "tables/grid/columns/0"), "v_score");
    ck_assert_str_eq(json_text(json, "tables/grid/rows/0/0"), "1");
    ck_assert_str_eq(json_text(json, "tables/grid/rows/0/2"), "H");
    ck_assert_str_eq(json_text(json, "tables/chances/rows/4/3/exact"), "5/144");
}
END_TEST

START_TEST(json_keeps_a_name_as_typed) {
    JsonNode *json = cli_json("duel 'v.name=<b>&|\"\\É' 'h.name==1+1'");
    ck_assert_str_eq(json_text(json, "inputs/v.1.name"), "<b>&|\"\\É");
    ck_assert_str_eq(json_text(json, "inputs/h.1.name"), "=1+1");
}
END_TEST

static int count_column_breaks(const char *line) {
    int breaks = 0;
    for (; *line; line += *line == '\\' && line[1] ? 2 : 1)
        breaks += *line == '|';
    return breaks;
}

START_TEST(markdown_keeps_a_name_as_text) {
    const char *text = cli_output(AWKWARD " --format markdown");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    assert_contains(text, "| &lt;b&gt;&amp;amp;\\|\\*x\\* to win");
    ck_assert_ptr_null(strstr(text, "<b>"));
    for (int i = 1; lines[i]; i++)
        if (lines[i][0] == '|' && lines[i - 1][0] == '|')
            ck_assert_int_eq(count_column_breaks(lines[i]), count_column_breaks(lines[i - 1]));
}
END_TEST

START_TEST(markdown_table_has_a_header_and_a_rule) {
    const char *text = cli_output(GUARD " --format markdown --table grid");
    ck_assert(g_regex_match_simple("^\\|.*\\|\n(\\| :?-+:? ){7}\\|\n\\| 1 +\\| T +\\| H ", text,
                                   G_REGEX_MULTILINE, 0));
}
END_TEST

START_TEST(text_shows_the_headline_and_names_as_typed) {
    const char *text = cli_output(GUARD " 'v.name=<b>&|%s'");
    assert_contains(text, "61.0 %");
    assert_contains(text, "791/1296");
    assert_contains(text, "<b>&|%s to win");
}
END_TEST

static const char *const pictures[] = {
    AWKWARD,
    AWKWARD " --chart scores",
    AWKWARD " --table lookup",
    "duel --sweep v.dice=1..6",
    "duel --sweep v.dice=3",
    "duel --sweep v.dice=1..4 --sweep h.penalty=none,-1",
};

static void count_path(GMarkupParseContext *context, const char *element, const char **names,
                       const char **values, gpointer paths, GError **error) {
    *(int *)paths += strcmp(element, "path") == 0;
    ck_assert_str_ne(element, "b");
}

START_TEST(svg_is_well_formed_and_drawn) {
    const char *text = cli_output(od_printf(arena, "%s --format svg", pictures[_i]));
    const GMarkupParser parser = {count_path};
    int paths = 0;
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &paths, NULL);

    assert_contains(text, "<svg ");
    ck_assert(g_markup_parse_context_parse(context, text, -1, NULL));
    ck_assert(g_markup_parse_context_end_parse(context, NULL));
    ck_assert_int_gt(paths, 10);
}
END_TEST

START_TEST(png_decodes_and_is_drawn) {
    cli_output(od_printf(arena, "%s -o picture.png", pictures[_i]));
    cairo_surface_t *image = cairo_image_surface_create_from_png("picture.png");
    ck_assert_int_eq(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);

    const guint32 *pixel = (const guint32 *)cairo_image_surface_get_data(image);
    const int pixels = cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);
    int inked = 0;
    for (int i = 0; i < pixels; i++)
        inked += pixel[i] != pixel[0];
    cairo_surface_destroy(image);
    ck_assert_int_gt(pixels, 300 * 100);
    ck_assert_int_gt(inked, pixels / 200);
}
END_TEST

START_TEST(data_does_not_follow_a_german_locale) {
    const char *json = cli_output(GUARD " --format json");
    int status = -1;
    ck_assert(g_spawn_command_line_sync("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8", NULL, NULL,
                                        &status, NULL));
    ck_assert_int_eq(status, 0);
    g_setenv("LOCPATH", od_keep(arena, g_get_current_dir()), TRUE);
    g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);

    assert_contains(cli_output(GUARD), "61,0");
    /* A long table is written by several threads. */
    ck_assert(!g_regex_match_simple("[0-9]\\.[0-9]", cli_output("dice a=100d100 --table a"), 0, 0));
    ck_assert(strcmp(cli_output(GUARD " --format json"), json) == 0);
    assert_chances("", ',', '.');
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, csv_table_is_a_rectangle_of_decimals);
    tcase_add_test(tests, csv_sheet_holds_inputs_and_tables);
    add_rows(tests, csv_keeps_a_name_as_text, csv_names);
    tcase_add_test(tests, json_has_the_documented_shape);
    tcase_add_test(tests, json_keeps_a_name_as_typed);
    tcase_add_test(tests, markdown_keeps_a_name_as_text);
    tcase_add_test(tests, markdown_table_has_a_header_and_a_rule);
    tcase_add_test(tests, text_shows_the_headline_and_names_as_typed);
    add_rows(tests, svg_is_well_formed_and_drawn, pictures);
    add_rows(tests, png_decodes_and_is_drawn, pictures);
    tcase_add_test(tests, data_does_not_follow_a_german_locale);
}
