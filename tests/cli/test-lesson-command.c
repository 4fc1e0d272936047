/* Worksheets and their keys, as text and as Poppler reads them. */
#include "files/document-file.h"
#include "sheets/lessons/list.h"
#include "support/command.h"

#include <stdio.h>

typedef struct {
    const char *setup, *heading, *text;
    OdStep step;
} Step;

static void save_steps(const char *path, const char *title, const Step *steps, size_t count) {
    g_autoptr(OdDocument) document = od_document_new();
    ck_assert(od_document_set_title(document, title, NULL));
    for (size_t i = 0; i < count; i++) {
        g_autoptr(OdEntry) entry = od_entry_new(setup_of(steps[i].setup));
        ck_assert(od_entry_set_name(entry, steps[i].heading, NULL));
        ck_assert(od_entry_set_note(entry, steps[i].text, NULL));
        ck_assert(od_entry_set_step(entry, &steps[i].step, NULL));
        ck_assert(od_document_put(document, entry, 0, NULL));
    }
    ck_assert(od_document_save(document, path, NULL));
}

/* One die beats another in 15 of 36 cases, and the better of two is a 2 in 3. */
static void save_lesson(void) {
    static const Step steps[] = {
        {.setup = "dice event=a>b",
         .heading = "A look ahead",
         .text = "Soon we find {chance} <b>*here*</b>.",
         .step = {.card = "a_bars", .notation = OD_NOTATION_FRACTION}},
        {.setup = "dice event=a>b",
         .heading = "Higher",
         .text = "Count the corner: {chance}.",
         .step = {.card = "grid",
                  .question = "How often is a higher?",
                  .answer = "chance",
                  .notation = OD_NOTATION_FRACTION}},
        {.setup = "dice a=2d6kh1 event=a=1",
         .heading = "Two dice",
         .text = "Keep the better.",
         .step = {.card = "a", .blank = "a[1,1]", .notation = OD_NOTATION_FRACTION}},
    };
    save_steps("own.oddsheet", "Week 3", steps, G_N_ELEMENTS(steps));
}

static const char *output_of(const char *command) {
    char *out = NULL;
    int status;
    ck_assert(g_spawn_command_line_sync(command, &out, NULL, &status, NULL) && status == 0);
    return od_keep(arena, out);
}

static const char *as_text(const char *arguments, const char *format) {
    if (!g_str_equal(format, "pdf"))
        return cli_output(od_printf(arena, "%s --format %s", arguments, format));
    cli_output(od_printf(arena, "%s -o out.pdf", arguments));
    return output_of("pdftotext -layout out.pdf -");
}

static const char *const formats[] = {"text", "markdown", "html", "pdf"};

START_TEST(only_the_key_has_the_answers) {
    static const char *const answers[] = {"15/36", "41.7", "3/36", "Count the corner"};
    static const char *const shared[] = {
        "Week 3", "Soon we find", "How often is a higher?", "Fill in the blanks.", "25/36", "2."};
    save_lesson();
    const char *worksheet = as_text("lesson own.oddsheet", formats[_i]);
    const char *key = as_text("lesson own.oddsheet --answers", formats[_i]);

    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++) {
        assert_contains(key, answers[i]);
        ck_assert_msg(!strstr(worksheet, answers[i]), "the worksheet has %s", answers[i]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(shared); i++) {
        assert_contains(key, shared[i]);
        assert_contains(worksheet, shared[i]);
    }
    assert_contains(worksheet, "Name:");
}
END_TEST

START_TEST(a_teachers_text_stays_text) {
    save_lesson();
    assert_contains(as_text("lesson own.oddsheet", "text"), "Soon we find _____ <b>*here*</b>.");
    assert_contains(as_text("lesson own.oddsheet", "html"), "&lt;b&gt;*here*&lt;/b&gt;");
    assert_contains(as_text("lesson own.oddsheet", "markdown"), "&lt;b&gt;\\*here\\*&lt;/b&gt;");
    assert_contains(as_text("lesson own.oddsheet --answers", "text"), "[3/36]");
    assert_contains(as_text("lesson own.oddsheet --title Homework", "text"), "Homework");
}
END_TEST

START_TEST(a_document_without_steps_gets_questions) {
    const Step plain = {.setup = "duel v.dice=2 v.fight=4 h.dice=2 v.name={Guard}",
                        .heading = "Shield wall",
                        .text = "A note on {nothing}."};
    save_steps("club night.oddsheet", "", &plain, 1);
    const char *worksheet = cli_output("lesson 'club night.oddsheet'");

    ck_assert(g_str_has_prefix(worksheet, "club night\n"));
    assert_contains(worksheet, "A note on {nothing}.");
    assert_contains(worksheet, "1. Fill in the blanks. Work out this probability: {Guard} to win.");
    ck_assert_ptr_null(strstr(worksheet, "61.0"));
    assert_contains(cli_output("lesson 'club night.oddsheet' --answers"), "61.0 %, or 791/1296");
}
END_TEST

START_TEST(every_sheet_prints) {
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        cli_output(od_printf(arena, "%s %s --save one.oddsheet", (*sheet)->id,
                             (*sheet)->examples[0].edits));
        assert_contains(as_text("lesson one.oddsheet", "pdf"), "Answer:");
        assert_contains(as_text("lesson one.oddsheet", "text"), "Work out this");
        ck_assert_int_eq(remove("one.oddsheet"), 0);
    }
}
END_TEST

/* Each page, and the left edge of each "Answer:". Their tops are added to `tops`. */
static const char *places_of_answers(GArray *tops) {
    g_auto(GStrv) lines = g_strsplit(output_of("pdftotext -bbox out.pdf -"), "\n", -1);
    GString *places = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        if (strstr(*line, "<page"))
            g_string_append(places, *line);
        if (!strstr(*line, ">Answer:<"))
            continue;
        const char *rest = strstr(*line, "yMin=\"");
        const double top = g_ascii_strtod(rest + strlen("yMin=\""), NULL);
        g_string_append_len(places, *line, rest - *line);
        g_array_append_val(tops, top);
    }
    return od_keep(arena, g_string_free(places, FALSE));
}

static bool has_diagram(int index) {
    static const char *const diagrams[] = {"tree", "venn", "two_way", NULL};
    g_autoptr(OdDocument) lesson = od_built_in_lesson(index);
    for (int i = 0; i < od_document_count(lesson); i++)
        if (g_strv_contains(diagrams, od_document_entry(lesson, i)->step.card))
            return true;
    return false;
}

START_TEST(a_lesson_is_in_11_pt_and_its_key_has_the_same_layout) {
    const char *title = od_built_in_lesson_title(_i);
    const int number = od_built_in_lesson_number(_i);
    assert_contains(cli_output("lesson"), od_printf(arena, "%d  %s", number, title));

    assert_contains(as_text(od_printf(arena, "lesson %d", number), "pdf"), title);
    g_autoptr(GArray) blanks = g_array_new(FALSE, FALSE, sizeof(double));
    const char *places = places_of_answers(blanks);
    const char *fonts = output_of("pdftohtml -xml -i -zoom 1 -stdout out.pdf");
    ck_assert_uint_gt(blanks->len, 0);
    assert_contains(fonts, "size=\"11\"");
    /* The six trees of that lesson go at least two to a page. */
    ck_assert(number != 13 || !strstr(fonts, "Page 4"));
    ck_assert(!g_regex_match_simple(has_diagram(_i) ? "size=\"[0-8]\"" : "size=\"(\\d|10)\"", fonts,
                                    0, 0));

    assert_contains(as_text(od_printf(arena, "lesson %d --answers", number), "pdf"), "Answer key");
    g_autoptr(GArray) answers = g_array_new(FALSE, FALSE, sizeof(double));
    ck_assert_str_eq(places_of_answers(answers), places);
    ck_assert_uint_eq(answers->len, blanks->len);
    /* The top of a word moves a little with the letters that the embedded font holds. */
    for (guint i = 0; i < blanks->len; i++)
        ck_assert_double_eq_tol(g_array_index(answers, double, i), g_array_index(blanks, double, i),
                                1);
}
END_TEST

START_TEST(long_texts_and_tables_run_on) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 1; i <= 120; i++)
        g_string_append_printf(text, "Line %d.\n", i);
    const Step step = {.setup = "dice a=10d10 event=a>50",
                       .heading = "Long",
                       .text = text->str,
                       .step = {.card = "a", .question = "Why?", .blank = "a[90,1]"}};
    save_steps("long.oddsheet", "", &step, 1);

    const char *key = as_text("lesson long.oddsheet --answers", "pdf");
    assert_contains(key, "(continued)");
    assert_contains(key, "Line 120.");
    ck_assert(g_regex_match_simple("^ *100 ", key, G_REGEX_MULTILINE, 0));
    ck_assert_ptr_null(strstr(as_text("lesson long.oddsheet", "pdf"), "Line"));
}
END_TEST

START_TEST(a_long_chart_is_a_short_table_in_text) {
    const Step step = {.setup = "dice a=10d10 event=a>50",
                       .heading = "Bell",
                       .text = "",
                       .step = {.card = "a_bars"}};
    save_steps("bell.oddsheet", "", &step, 1);
    const char *text = cli_output("lesson bell.oddsheet");
    assert_contains(text, "These are 15 of its");
    assert_contains(text, "\n  55 ");
}
END_TEST

START_TEST(each_question_has_a_bare_grid_and_a_hidden_line_is_not_named) {
    const char *worksheet = cli_output("lesson 1");
    g_auto(GStrv) parts = g_strsplit(worksheet, "\n1. ", 2);
    ck_assert_ptr_null(g_strstr_len(parts[1], strstr(parts[1], "Answer:") - parts[1], "✓"));
    assert_contains(worksheet, "Each cell has a chance of 1/36.");
    ck_assert_ptr_null(strstr(worksheet, "against the exact"));
}
END_TEST

START_TEST(a_bare_question_follows_its_setup_and_leads_its_picture) {
    const Step step = {.setup = "dice a=draw(bag) b=draw(bag) event=a=b cell.1.name=bag "
                                "cell.1.formula={red:4,blue:3}",
                       .heading = "Bag",
                       .text = "",
                       .step = {.question = "How many of 70 pairs match?", .answer = "=70*chance"}};
    save_steps("bag.oddsheet", "", &step, 1);
    const char *worksheet = cli_output("lesson bag.oddsheet");
    ck_assert(g_pattern_match_simple("*4 red and 3 blue*How many of 70*red, blue*", worksheet));
    ck_assert_ptr_null(strstr(worksheet, "70*chance"));
}
END_TEST

START_TEST(a_blank_sample_space_asks_for_its_totals) {
    const Step step = {
        .setup = "dice event=a+b=7",
        .heading = "Totals",
        .text = "",
        .step = {.card = "grid", .blank = "grid[*,1-6]", .notation = OD_NOTATION_FRACTION}};
    save_steps("totals.oddsheet", "", &step, 1);
    const char *worksheet = cli_output("lesson totals.oddsheet");
    g_auto(GStrv) blanks = g_strsplit(worksheet, " __", -1);

    /* The line for the name is one more. */
    ck_assert_uint_eq(g_strv_length(blanks) - 1, 36 + 1);
    ck_assert_ptr_null(strstr(worksheet, "12"));
    assert_contains(worksheet, "Each cell has a chance of 1/36.");
    assert_contains(cli_output("lesson totals.oddsheet --answers"), "[12]");
}

/* 3/11 × 2/10 = 6/110, which is 5.5 %. */
START_TEST(a_tree_is_printed_blank_with_its_key) {
    cli_output("dice --cell 'bag={red:3, blue:8}' 'a=draw(bag)' 'b=draw(bag)' "
               "'event=a=red and b=red' --save bag.oddsheet");
    const char *worksheet = as_text("lesson bag.oddsheet", formats[_i]);
    const char *key = as_text("lesson bag.oddsheet --answers", formats[_i]);

    assert_contains(worksheet, "Fill in the blanks.");
    assert_contains(worksheet, "A bag holds 3 red and 8 blue.");
    assert_contains(worksheet, "3 red and 8 blue: both are red");
    ck_assert_ptr_null(strstr(worksheet, "draw(bag)"));
    assert_contains(key, "3/11 × 2/10");
    /* HTML has the tree as a drawing. */
    if (!g_str_equal(formats[_i], "html")) {
        ck_assert_ptr_null(strstr(worksheet, "110"));
        assert_contains(key, "110");
    }
    ck_assert_ptr_null(strstr(worksheet, "5.5 %"));
    assert_contains(key, "3/55");
}

static const Refusal refusals[] = {
    {"lesson 0", {"no lesson 0", "from 1 to"}},
    {"lesson 99999999999999999999999", {"no lesson"}},
    {"lesson 1 2", {"one number or one document"}},
    {"lesson --answers", {"name a lesson"}},
    {"lesson -o list.pdf", {"name a lesson"}},
    {"lesson 1 --format xlsx", {"cannot be xlsx", "text, markdown, html or pdf"}},
    {"lesson 1 -o sheet.png", {"cannot be png"}},
    {"lesson 1 --table a", {"--table does not go with lesson"}},
    {"lesson 1 --roll 5", {"--roll does not go with lesson"}},
    {"duel --answers", {"--answers goes with lesson"}},
    {"lesson missing.oddsheet", {"missing.oddsheet"}},
    {"lesson broken.oddsheet -o broken.oddsheet", {"also an input"}},
    {"lesson broken.oddsheet", {"broken.oddsheet", "step 1, “Lost”", "no card “nowhere”"}},
};

START_TEST(bad_input_is_refused) {
    const Step broken = {
        .setup = "duel", .heading = "Lost", .text = "", .step = {.card = "nowhere"}};
    save_steps("broken.oddsheet", "", &broken, 1);
    assert_refused(&refusals[_i]);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, only_the_key_has_the_answers, formats);
    tcase_add_test(tests, a_teachers_text_stays_text);
    tcase_add_test(tests, a_document_without_steps_gets_questions);
    tcase_add_test(tests, every_sheet_prints);
    tcase_add_loop_test(tests, a_lesson_is_in_11_pt_and_its_key_has_the_same_layout, 0,
                        od_built_in_lesson_count());
    tcase_add_test(tests, long_texts_and_tables_run_on);
    tcase_add_test(tests, a_long_chart_is_a_short_table_in_text);
    tcase_add_test(tests, each_question_has_a_bare_grid_and_a_hidden_line_is_not_named);
    tcase_add_test(tests, a_blank_sample_space_asks_for_its_totals);
    tcase_add_test(tests, a_bare_question_follows_its_setup_and_leads_its_picture);
    add_rows(tests, a_tree_is_printed_blank_with_its_key, formats);
    add_rows(tests, bad_input_is_refused, refusals);
}
