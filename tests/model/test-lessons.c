/* The built-in lessons: all that a step names exists, and the numbers that it quotes are true. */
#include "support/support.h"

#include "model/lesson.h"

/* Each step in order, worked out without the engine. */
static const struct {
    int lesson, step;    /* from 1, as the window counts */
    const char *quoted;  /* the placeholders of its question, then of its text */
    int lit;             /* how many cells are ringed */
    const char *lit_sum; /* where the words add them up */
    const char *answer;
} steps[] = {
    {1, 1, "1/36", 1, "1/36"},
    {1, 2, "15/36", 15, "15/36", "15/36"},
    {1, 3, "6/36; 50.0 %", 6, "6/36"},
    {1, 4, "58.3 %", 21, "21/36"},
    {1, 5, "58.3 %"},

    {2, 1, "11/36", 11, NULL, "11/36"},
    {2, 2, "9/36", 9},
    {2, 3, "1/36", 1 + 5},
    {2, 4, "9/36; 5/36; 45/1296", 3},
    {2, 5, "61.0 %", 21, "791/1296"},

    /* N dice hold a 6 with a chance of 1 - (5/6)^N. */
    {3, 1, "", 1, "31031/46656", "31031/46656"},
    {3, 2, "91/216", 5, "125/216"},
    {3, 3, "61/216", 1, "61/216"},
    {3, 4, "16.7 %; 30.6 %; 80.6 %; 83.8 %", 10},
    /* V loses in the sum over k of (k^3 - (k-1)^3) k^7 = 30888459 rolls of 6^10. */
    {3, 5, "30.37 %", 1, NULL, "29577717/60466176"},

    /* Against one plain die, a score of s wins (s - 1/2) / 6. V's faces score 1 1 2 3 4 5, then
     * 1 1 2 3 4 6, then 2 3 4 5 6 6, then 2 2 3 4 5 6. */
    {4, 1, "2/6", 2, "2/6", "13/36"},
    {4, 2, "38.9 %", 2, "1/6"},
    {4, 3, "2/6; 63.9 %", 2, "2/6"},
    {4, 4, "", 2, "2/6", "19/36"},

    {5, 1, "21/36", 21},
    {5, 2, "6/36; 1/36", 3 + 2 + 6},
    {5, 3, "58.3 %; −16.7 %", 3, NULL, "15/36"},
    /* The changes add up to the whole distribution. */
    {5, 4, "−2.8 %", 11, "-1"},

    /* DPS is damage x (1 + crit - miss). The items add 3 damage and 1 % crit, and 5 damage. */
    {6, 1, "40.00; 70.00", 3, "110", "110"},
    {6, 2, "+1.200; +1.000", 2, "22/10"},
    {6, 3, "+4.600; +6.000", 2, "106/10"},
    {6, 4, "+4.630", 2, "923/100"},
    {6, 5, "+5.980; +6.000; +6.010; +6.000", 4, "2399/100"},
    {6, 6, "+5.000; +1.000", 2, "6"},
};

static const GArray *read_lessons(const char *xml, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    return od_lessons_read(arena, bytes, od_sheets, error);
}

static const GArray *built_in(void) {
    const GArray *lessons =
        read_lessons(read_file(data_path("../../data/lessons/lessons.xml")), NULL);
    ck_assert_ptr_nonnull(lessons);
    return lessons;
}

static const OdLesson *lesson_at(int number) {
    return &g_array_index(built_in(), OdLesson, number - 1);
}

static const OdStep *step_at(const OdLesson *lesson, int number) {
    return &g_array_index(lesson->steps, OdStep, number - 1);
}

/* The sheet at a step, after the learner's own edits. */
static const OdReport *sheet_at(const OdLesson *lesson, int step, const char *edits) {
    g_autoptr(OdSetup) setup = od_lesson_setup(lesson, step_at(lesson, step));
    od_setup_apply(setup, edits);
    return report_of(setup);
}

static char *quoted_numbers(const OdStep *step, const OdReport *report) {
    const char *words = od_printf(arena, "%s%s", step->question ? step->question : "", step->text);
    GString *quoted = g_string_new(NULL);

    for (const char *open = words; (open = strchr(open, '{')); open++) {
        const char *placeholder = od_keep(arena, g_strndup(open, strcspn(open, "}") + 1));
        g_string_append_printf(quoted, "%s%s", quoted->len ? "; " : "",
                               (char *)od_keep(arena, od_lesson_fill(placeholder, report)));
    }
    /* This makes no-break spaces ordinary. */
    return g_utf8_normalize(od_keep(arena, g_string_free(quoted, FALSE)), -1, G_NORMALIZE_ALL);
}

START_TEST(every_step_is_worked_out_here) {
    const GArray *lessons = built_in();
    guint row = 0;
    for (guint i = 0; i < lessons->len; i++) {
        for (guint j = 0; j < g_array_index(lessons, OdLesson, i).steps->len; j++, row++) {
            ck_assert_uint_lt(row, G_N_ELEMENTS(steps));
            ck_assert(steps[row].lesson == (int)i + 1 && steps[row].step == (int)j + 1);
        }
    }
    ck_assert_uint_eq(row, G_N_ELEMENTS(steps));
}

START_TEST(a_step_quotes_true_numbers) {
    const OdLesson *lesson = lesson_at(steps[_i].lesson);
    const OdStep *step = step_at(lesson, steps[_i].step);
    const OdReport *report = sheet_at(lesson, steps[_i].step, "");

    ck_assert_str_ne(step->text, "");
    assert_text(quoted_numbers(step, report), steps[_i].quoted);
    ck_assert(!step->question == !steps[_i].answer && !step->answer == !steps[_i].answer);
    if (steps[_i].answer) {
        const OdCell *answer = od_lesson_cell(report, step->answer);
        ck_assert_ptr_nonnull(answer);
        assert_exact(answer->number.exact, steps[_i].answer);
    }
}

START_TEST(a_step_rings_what_it_talks_about) {
    const OdLesson *lesson = lesson_at(steps[_i].lesson);
    const OdStep *step = step_at(lesson, steps[_i].step);
    const OdReport *report = sheet_at(lesson, steps[_i].step, "");
    g_autoptr(GPtrArray) cells = g_ptr_array_new();

    for (char **range = split_words(od_printf(arena, "ranges %s", step->lit)) + 1; *range; range++)
        ck_assert_msg(od_lesson_cell(report, *range), "%s is empty", *range);
    od_lesson_light(step, report, cells);
    ck_assert_int_eq(cells->len, steps[_i].lit);
    if (steps[_i].lit_sum) {
        OdExact sum = od_whole(arena, 0);
        for (guint i = 0; i < cells->len; i++)
            sum = od_add(arena, sum, ((const OdCell *)cells->pdata[i])->number.exact);
        assert_exact(sum, steps[_i].lit_sum);
    }
}

START_TEST(what_a_step_invites_the_learner_to_try_comes_true) {
    assert_exact(result_of(sheet_at(lesson_at(1), 4, "v.fight=10"), "v_wins"), "21/36");
    assert_text(od_lesson_fill("{weights[2,1]}", sheet_at(lesson_at(6), 2, "damage=300")),
                "+3.000");
}

START_TEST(a_name_that_leads_nowhere_shows_as_a_question_mark) {
    const OdReport *report = report_of(setup_of("duel"));
    assert_text(od_lesson_fill("{tie/} {nothing} {lookup[99,1]} {no[0,0]} {} {open", report),
                "6/36 ? ? ? ? {open");
}

START_TEST(a_broken_file_is_refused) {
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(read_lessons("<lessons><lesson sheet='dual'/></lessons>", &error));
    assert_contains(error->message, "dual");
    ck_assert_ptr_null(read_lessons("<lessons><lesson sheet='duel'>", NULL));
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_step_is_worked_out_here);
    add_rows(tests, a_step_quotes_true_numbers, steps);
    add_rows(tests, a_step_rings_what_it_talks_about, steps);
    tcase_add_test(tests, what_a_step_invites_the_learner_to_try_comes_true);
    tcase_add_test(tests, a_name_that_leads_nowhere_shows_as_a_question_mark);
    tcase_add_test(tests, a_broken_file_is_refused);
}
