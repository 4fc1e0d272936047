/* The built-in lessons: all that a step names exists, and the numbers that it quotes are true. */
#include "support/support.h"

#include "files/document-file.h"
#include "files/export/export.h"
#include "frame/lesson/lesson.h"
#include "frame/lesson/worksheet.h"
#include "sheets/lessons/list.h"
#include "sheets/list.h"

enum { MOST_WORDS = 50, MEAN_LESSON = 6 };

/* Each step as it starts, and at both ends of each input that it offers. The values were worked
 * out apart from the program, a die at a time. One with a decimal point is rounded. */
static const struct {
    int lesson, step; /* from 1, as the window counts */
    const char *moved;
    const char *quoted; /* the placeholders of its question, then of its text */
    const char *answer;
} worked[] = {
    /* Count the cases */
    {1, 1, "", "6 1/6"},
    {1, 1, "a.sides=2", "2 1/2"},
    {1, 1, "a.sides=12", "12 3/36"},
    {1, 2, "", "1/3", "1/3"},
    {1, 3, "", "1/36"},
    {1, 4, "", "1/6 1/6", "1/6"},
    {1, 5, "", "15/36", "15/36"},
    {1, 6, "", "21/36", "21/36"},
    {1, 7, "", "21/36 21/36"},

    /* Add two dice */
    {2, 1, "", "3/36"},
    {2, 2, "", "30/36", "30/36"},
    {2, 3, "", "5 4/36"},
    {2, 3, "event.number=2", "2 1/36"},
    {2, 3, "event.number=12", "12 1/36"},
    {2, 4, "", "10/36", "10/36"},
    {2, 5, "", "21/36 21/36 1/6 15/36", "15/36"},
    {2, 6, "", "2/36"},

    /* The better of two dice */
    {3, 1, "", "11/36"},
    {3, 2, "", "7/36"},
    {3, 3, "", "9/36", "9/36"},
    {3, 4, "", "11/36 1/6 11/216"},
    {3, 5, "", "5/36 9/36 5/36 9/36 45/1296", "45/1296"},
    {3, 6, "", "125/216"},
    {3, 6, "a.count=1", "15/36"},
    {3, 6, "a.count=6", "0.76005"},

    /* At least one six */
    {4, 1, "", "1/6 1/6 5/6"},
    {4, 2, "", "5/6 5/6 5/6 5/6 25/36"},
    {4, 3, "", "125/216"},
    {4, 4, "", "125/216 91/216", "91/216"},
    {4, 5, "", "15625/46656 31031/46656", "31031/46656"},
    {4, 6, "", "10 0.83849"},
    {4, 6, "a.count=2", "2 11/36"},
    {4, 6, "a.count=20", "20 0.97392"},
    {4, 7, "", "671/1296"},

    /* Bonuses and penalties */
    {5, 1, "", "1 1 2 7 1/6"},
    {5, 1, "a.plus=1", "1 1 2 7 1/6"},
    {5, 1, "a.plus=5", "5 5 6 11 1/6"},
    {5, 2, "", "21/36", "21/36"},
    {5, 3, "", "21/36", "21/36"},
    {5, 4, "", "2 26/36"},
    {5, 4, "a.plus=0", "0 15/36"},
    {5, 4, "a.plus=7", "7 1"},
    {5, 5, "", "27/36", "27/36"},
    {5, 6, "", "11/36"},

    /* Mean and spread */
    {6, 1, "", "6 7/2 6"},
    {6, 1, "a.sides=2", "2 3/2 2"},
    {6, 1, "a.sides=12", "12 13/2 12"},
    {6, 2, "", "81/1296 243/1296 405/1296 567/1296 25/8 25/8", "25/8"},
    {6, 3, "", "7", "7"},
    {6, 4, "", "7 3.74166"},
    {6, 5, "", "3 2 1.41421", "2"},
    {6, 6, "", "2 13", "2"},

    /* “Given”, and a medical test */
    {7, 1, "", "1/6 1/6"},
    {7, 2, "", "6 1/2"},
    {7, 2, "given.number=1", "1 0"},
    {7, 2, "given.number=6", "6 1/2"},
    {7, 3, "", "1/6", "1/6"},
    {7, 4, "", "5/6", "5/6"},
    {7, 5, "", "15/36 1/3", "1/3"},
    {7, 6, "", "10/36 4/10"},
    {7, 7, "", ""},
    {7, 8, "", "9/28", "9/28"},
    {7, 9, "", "49 9/58"},
    {7, 9, "well=1", "1 9/10"},
    {7, 9, "well=99", "99 1/12"},

    /* Why many dice make a bell */
    {8, 1, "", "1/6"},
    {8, 2, "", "1/36"},
    {8, 3, "", "27/216", "27/216"},
    {8, 4, "", "3"},
    {8, 4, "a.count=3", "3"},
    {8, 4, "a.count=30", "30"},
    {8, 5, "", "17.07825 350", "17.07825"},
    {8, 6, "", "70 7.63763 0.16421"},
    {8, 7, "", "4"},
    {8, 7, "a.count=2", "2"},
    {8, 7, "a.count=60", "60"},
    {8, 8, "", "10 0.83849"},
    {8, 8, "a.count=2", "2 11/36"},
    {8, 8, "a.count=20", "20 0.97392"},

    /* Slopes and estimates */
    {9, 1, "", "4 14"},
    {9, 1, "a.count=2", "2 7"},
    {9, 1, "a.count=8", "8 28"},
    {9, 2, "", "18", "18"},
    {9, 3, "", "45/2", "45/2"},
    {9, 4, "", "135/216 27/216"},
    {9, 5, "", "160/216"},
    {9, 6, "", "206/216 206/216", "206/216"},
    {9, 7, "", "6 212/216"},
    {9, 7, "a.plus=0", "0 1/2"},
    {9, 7, "a.plus=10", "10 1"},

    /* Am I going to win this duel? */
    {10, 1, "", ""},
    {10, 2, "", "15/36 6/36", "15/36"},
    {10, 3, "", "1/2", "1/2"},
    {10, 4, "", "11/36", "11/36"},
    {10, 5, "", ""},
    {10, 6, "", "9/36 5/36 45/1296", "45/1296"},
    {10, 7, "", "505/1296 505/1296 286/1296"},
    {10, 8, "", "505/1296 286/1296 505/1296 286/1296 791/1296 791/1296", "791/1296"},
    {10, 9, "", "2/3 2087/3888"},
    {10, 9, "v.1.fight=2", "0 505/1296"},
    {10, 9, "v.1.fight=4", "1 791/1296"},
    {10, 10, "", "91/216", "91/216"},
    {10, 11, "", "2315/3888"},
    {10, 11, "v.1.dice=1", "73/216"},
    {10, 11, "v.1.dice=7", "3806045/5038848"},
    {10, 12, "", "4/36", "4/36"},
    {10, 13, "", "199/648"},
    {10, 14, "", "20/36", "20/36"},
    {10, 15, "", "1 419/648"},
    {10, 15, "v.1.might=0", "0 1/2"},
    {10, 15, "v.1.might=3", "3 175/216"},

    /* Experiment against theory */
    {11, 1, "", "3 3/10"},
    {11, 1, "parts=1", "1 1/10"},
    {11, 1, "parts=9", "9 9/10"},
    {11, 2, "", "1/6", "50"},
    {11, 3, "", "15/60", "15/60"},
    {11, 4, "", ""},
    {11, 5, "", "1/6", "100"},
    {11, 6, "", "130/200 130/200", "325"},
    {11, 7, "", "3/4"},

    /* And, or and not */
    {12, 1, "", "3/12"},
    {12, 2, "", "8/12", "8/12"},
    {12, 3, "", "2/12", "2/12"},
    {12, 4, "", "7/12", "7/12"},
    {12, 5, "", "2/5", "2/5"},
    {12, 6, "", "16/52", "16/52"},

    /* Trees */
    {13, 1, "", "9/121"},
    {13, 2, "", "48/121", "48/121"},
    {13, 3, "", "6/110", "6/110"},
    {13, 4, "", "52/72", "52/72"},
    {13, 5, "", "2 1/3 1/3"},
    {13, 5, "each=2", "2 1/3 1/3"},
    {13, 5, "each=50", "50 49/99 49/99"},
    {13, 6, "", "38/200", "38"},

    /* Two-way tables and independence */
    {14, 1, "", "36/200"},
    {14, 2, "", "44/200", "44/200"},
    {14, 3, "", "36/120", "36/120"},
    {14, 4, "", "36/44", "36/44"},
    {14, 5, "", "1/4", "1/4"},
    {14, 6, "", "1/10", "1/10"},

    /* Expected value and fair games */
    {15, 1, "", ""},
    {15, 2, "", "4", "4"},
    {15, 3, "", "3 -1"},
    {15, 3, "stake=0", "0 2"},
    {15, 3, "stake=5", "5 -3"},
    {15, 4, "", "5/4 5/4", "125"},
    {15, 5, "", "30", "30"},
    {15, 6, "", "1/2", "1/2"},

    /* Counting, and the binomial */
    {16, 1, "", "1/12"},
    {16, 2, "", "1/6", "1/6"},
    {16, 3, "", "1/120", "1/120"},
    {16, 4, "", "9/64"},
    {16, 5, "", "270/1024", "270/1024"},
    {16, 6, "", "8 2 7459/65536"},
    {16, 6, "n=2", "2 1/2 7/16"},
    {16, 6, "n=40", "40 10 0.00057"},
};

/* Figures that a text spells out, since they belong to another setup than the step's. */
static const struct {
    int lesson, step;
    const char *words;
    const char *setup, *name, *value;
} spelt[] = {
    {5, 2, "15 of the 36", "dice event=a>b", "chance", "15/36"},
    {5, 4, "bonus of 6", "dice a=d6+5 event=a>b", "chance", "35/36"},
    {5, 4, "bonus of 6", "dice a=d6+6 event=a>b", "chance", "1"},
    {5, 5, "24/36", "dice a=d6+1 event=a>=4", "chance", "24/36"},
    {5, 6, "12/36", "dice a=d6+1 event=a>=6", "chance", "12/36"},
    {6, 4, "2.42", "dice a=2d6", "a_deviation", "2.41523"},
    {7, 6, "4/6 = 4/36", "dice event=a+b>=9 given=a=6", "chance", "4/6"},
    {7, 7, "10 who are ill", "dice a=d20<=1 event=a=1", "chance", "10/200"},
    {7, 7, "positive for 9", "dice a=d20<=1 b=d10<=1 event=a>b", "chance", "9/200"},
    {7, 7, "19 of the 190", "dice a=d20<=1 b=d10<=1 event=a<b", "chance", "19/200"},
    {8, 5, "1.71", "dice a=d6", "a_deviation", "1.70783"},
    {9, 2, "mean of 14", "dice a=4d6", "a_mean", "14"},
    {9, 2, "adds 2", "dice a=4d7", "a_mean", "16"},
    {9, 4, "half the time", "dice a=3d6 event=a>=11", "chance", "1/2"},
    {9, 6, "1, 3 and 6 of the 216", "dice a=3d6+5 event=a<11", "chance", "10/216"},
    {9, 7, "bonus of 8", "dice a=3d6+7 event=a>=11", "chance", "215/216"},
    {9, 7, "bonus of 8", "dice a=3d6+8 event=a>=11", "chance", "1"},
};

static const OdDocument *lesson_at(int number) {
    return od_arena_keep(arena, od_built_in_lesson(od_built_in_lesson_find(number)),
                         (GDestroyNotify)od_document_free);
}

static const OdEntry *step_at(int lesson, int step) {
    return od_document_entry(lesson_at(lesson), step - 1);
}

static OdReport *played(const OdEntry *entry) {
    OdReport *report = od_step_report(entry, NULL, NULL);
    ck_assert_ptr_nonnull(report);
    return od_arena_keep(arena, report, (GDestroyNotify)od_report_unref);
}

static const char *words_of(const OdEntry *entry) {
    return od_printf(arena, "%s %s", entry->step.question ? entry->step.question : "", entry->note);
}

static void assert_value(const OdCell *cell, const char *wanted) {
    ck_assert_ptr_nonnull(cell);
    if (strchr(wanted, '.'))
        ck_assert_double_eq_tol(cell->number.value, g_ascii_strtod(wanted, NULL), 1e-5);
    else
        assert_exact(cell->number.exact, wanted);
}

/* The names in a text's placeholders, without the marks that choose a notation. */
static const GPtrArray *names_in(const char *text) {
    GPtrArray *names = od_arena_keep(arena, g_ptr_array_new_with_free_func(g_free),
                                     (GDestroyNotify)g_ptr_array_unref);
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{'))
        g_ptr_array_add(names, g_strndup(open + 1, strcspn(open + 1, "/%#}")));
    return names;
}

static bool is_worked(int lesson, int step, const char *moved) {
    for (size_t i = 0; i < G_N_ELEMENTS(worked); i++)
        if (worked[i].lesson == lesson && worked[i].step == step &&
            g_str_equal(worked[i].moved, moved))
            return true;
    return false;
}

static const GArray *offers_of(const OdEntry *entry) {
    GArray *offers = od_step_offers(&entry->step, entry->setup, NULL);
    ck_assert_ptr_nonnull(offers);
    return od_arena_keep(arena, offers, (GDestroyNotify)g_array_unref);
}

static const char *move_to(const OdOffer *offer, int value) {
    return od_printf(arena, "%s=%d", (char *)od_keep(arena, od_key_text(offer->key)), value);
}

START_TEST(a_lesson_passes_its_own_check) {
    g_autoptr(GError) error = NULL;
    ck_assert_msg(od_lesson_check(lesson_at(_i), NULL, &error), "%s", error ? error->message : "");
}

START_TEST(every_step_and_every_end_of_a_range_is_worked_out_here) {
    for (int step = 1; step <= od_document_count(lesson_at(_i)); step++) {
        const GArray *offers = offers_of(step_at(_i, step));
        ck_assert(is_worked(_i, step, ""));
        for (guint i = 0; i < offers->len; i++) {
            const OdOffer *offer = &g_array_index(offers, OdOffer, i);
            if (!od_field_is_number(offer->key.field))
                continue;
            ck_assert(is_worked(_i, step, move_to(offer, offer->min)));
            ck_assert(is_worked(_i, step, move_to(offer, offer->max)));
        }
    }
}

START_TEST(a_step_quotes_true_numbers) {
    const OdEntry *entry = step_at(worked[_i].lesson, worked[_i].step);
    g_autoptr(OdEntry) moved = od_entry_revise(entry);
    const OdSetup *setup = moved->setup;
    od_setup_apply(moved->setup, worked[_i].moved);
    const OdReport *report = played(moved);
    const GPtrArray *names = names_in(words_of(entry));
    g_auto(GStrv) wanted = g_strsplit(worked[_i].quoted, " ", -1);

    ck_assert_uint_eq(names->len, g_strv_length(wanted));
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        const OdCell *cell = od_lesson_cell(report, name);
        if (cell)
            assert_value(cell, wanted[i]);
        else
            assert_text(od_step_fill(&entry->step, od_printf(arena, "{%s}", name), setup, report),
                        wanted[i]);
    }
    ck_assert(!entry->step.question == !worked[_i].answer);
    if (worked[_i].answer)
        assert_value(od_step_answer(&entry->step, report), worked[_i].answer);
}

START_TEST(a_figure_that_is_spelt_out_is_true) {
    assert_contains(words_of(step_at(spelt[_i].lesson, spelt[_i].step)), spelt[_i].words);
    assert_value(od_lesson_cell(report_of(setup_of(spelt[_i].setup)), spelt[_i].name),
                 spelt[_i].value);
}

START_TEST(a_step_is_whole_wherever_an_input_is_moved) {
    for (int step = 1; step <= od_document_count(lesson_at(_i)); step++) {
        const OdEntry *entry = step_at(_i, step);
        const GArray *offers = offers_of(entry);
        for (guint i = 0; i < offers->len; i++) {
            const OdOffer *offer = &g_array_index(offers, OdOffer, i);
            for (int value = offer->min; offer->narrowed && value <= offer->max; value++) {
                g_autoptr(OdEntry) moved = od_entry_revise(entry);
                od_setup_apply(moved->setup, move_to(offer, value));
                g_autoptr(OdReport) report = od_step_report(moved, NULL, NULL);
                ck_assert_msg(report && od_step_check(moved, report, NULL), "step %d at %s", step,
                              move_to(offer, value));
            }
        }
    }
}

START_TEST(a_question_quotes_nothing_that_it_hides) {
    for (int step = 1; step <= od_document_count(lesson_at(_i)); step++) {
        const OdEntry *entry = step_at(_i, step);
        if (!entry->step.question)
            continue;
        const OdReport *report = played(entry);
        const GPtrArray *names = names_in(entry->step.question);
        g_autoptr(GPtrArray) hidden = od_step_blanks(&entry->step, report);
        for (guint i = 0; i < names->len; i++)
            ck_assert(!g_ptr_array_find(hidden, od_lesson_cell(report, names->pdata[i]), NULL));
    }
}

static guint count_words(const char *text) {
    g_auto(GStrv) words = g_strsplit(text ? text : "", " ", -1);
    return g_strv_length(words);
}

START_TEST(a_text_is_short_enough_for_the_back_of_the_room) {
    for (int step = 1; step <= od_document_count(lesson_at(_i)); step++) {
        const OdEntry *entry = step_at(_i, step);
        ck_assert_str_ne(entry->name, "");
        ck_assert_str_ne(entry->note, "");
        ck_assert_uint_le(count_words(entry->note), MOST_WORDS);
        ck_assert_uint_le(count_words(entry->step.question), MOST_WORDS);
    }
}

START_TEST(released_lessons_keep_their_numbers) {
    ck_assert_str_eq(lesson_at(1)->title, "Count the cases");
    ck_assert_str_eq(lesson_at(9)->title, "Slopes and estimates");
    assert_text(od_built_in_lesson_ages(od_built_in_lesson_find(1)), "Ages 11 to 14");
    ck_assert(od_built_in_lesson_has_sequel(od_built_in_lesson_find(2)));
    ck_assert(!od_built_in_lesson_has_sequel(od_built_in_lesson_find(12)));
}

/* The picture does not show the answer, and the words do not state it. */
START_TEST(a_question_is_fair) {
    for (int step = 1; step <= od_document_count(lesson_at(_i)); step++) {
        const OdEntry *entry = step_at(_i, step);
        if (!entry->step.question)
            continue;
        g_autoptr(OdReport) view = od_step_view(&entry->step, played(entry));
        g_autoptr(OdReport) hidden = od_step_hide(&entry->step, view);
        g_autofree char *question =
            od_step_fill(&entry->step, entry->step.question, entry->setup, hidden);
        const OdCell *answer = od_step_answer(&entry->step, view);
        const OdTable *table = od_step_table(&entry->step, hidden);

        for (int i = 0; i < od_table_size(table); i++) {
            const OdCell *cell = od_table_at(table, i);
            ck_assert(cell->heading || cell->shown || cell->number.value != answer->number.value);
        }
        ck_assert_msg(!strstr(question, " ? "), "step %d quotes what it hides", step);
    }
}

START_TEST(mean_and_spread_are_not_marked_before_their_lesson) {
    for (int step = 1; step <= od_document_count(lesson_at(_i)); step++) {
        const OdEntry *entry = step_at(_i, step);
        g_autoptr(OdReport) report = od_step_report(entry, NULL, NULL);
        g_autoptr(OdReport) view = od_step_view(&entry->step, report);
        const OdChart *chart = od_step_card(&entry->step, view)->chart;
        if (chart && chart->kind == OD_CHART_BARS)
            ck_assert_ptr_null(chart->mean);
    }
}

START_TEST(the_illness_has_its_own_words) {
    const OdEntry *entry = step_at(7, 8);
    g_autoptr(OdReport) view = od_step_view(&entry->step, played(entry));
    const OdChart *chart = od_step_card(&entry->step, view)->chart;

    ck_assert_str_eq(chart->diagram.names[1], "Test");
    ck_assert_str_eq(od_table_row_label(chart->table, 0), "ill");
    ck_assert_str_eq(od_table_column(chart->table, 1)->label, "positive");
    assert_exact(cell_of(chart->table, 0, "total")->number.exact, "10");
    assert_exact(od_table_cell(chart->table, 2, 1)->number.exact, "28");
}

static const OdWorksheet *worksheet_of(int lesson) {
    return od_arena_keep(arena, od_worksheet_new(lesson_at(lesson), "", NULL, NULL),
                         (GDestroyNotify)od_worksheet_free);
}

START_TEST(the_keys_speak_the_language_of_exams) {
    static const char *const terms[] = {"probability",        "sample space", "relative frequency",
                                        "mutually exclusive", "independent",  "P(A)"};
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int lesson = 1; lesson <= od_built_in_lesson_count(); lesson++)
        od_write_worksheet(keys, worksheet_of(lesson), OD_COPY_KEY, OD_FORMAT_TEXT);
    for (size_t i = 0; i < G_N_ELEMENTS(terms); i++)
        assert_contains(keys->str, terms[i]);
}

START_TEST(every_blank_on_a_worksheet_has_a_number) {
    const OdWorksheet *worksheet = worksheet_of(_i);
    for (int i = 0; i < worksheet->count; i++)
        if (strstr(worksheet->exercises[i].text[OD_COPY_PUPIL], "___"))
            ck_assert_int_gt(worksheet->exercises[i].number, 0);
}

START_TEST(bayes_rule_does_not_answer_the_questions_before_it) {
    const OdWorksheet *worksheet = worksheet_of(7);
    for (int i = 0; i < worksheet->count; i++) {
        const char *text = worksheet->exercises[i].text[OD_COPY_PUPIL];
        ck_assert_ptr_null(strstr(text, "5/6"));
        ck_assert_ptr_null(strstr(text, "15/36"));
        ck_assert_ptr_null(strstr(text, "___"));
    }
}

START_TEST(every_input_is_named_in_the_lessons_words) {
    for (int step = 1; step <= od_document_count(lesson_at(_i)); step++) {
        const OdEntry *entry = step_at(_i, step);
        const GArray *offers = offers_of(entry);
        ck_assert_uint_eq(offers->len, entry->step.label ? 1 : 0);
        if (offers->len > 0)
            assert_text(od_offer_label(&g_array_index(offers, OdOffer, 0), entry->setup),
                        entry->step.label);
    }
}

START_TEST(a_copy_is_saved_whole) {
    const OdDocument *lesson = lesson_at(_i);
    g_autoptr(GBytes) file = od_document_encode(lesson, NULL);
    g_autoptr(OdDocument) opened = od_document_decode(file, od_sheets, NULL, NULL);

    ck_assert_str_eq(opened->title, lesson->title);
    ck_assert_int_eq(od_document_count(opened), od_document_count(lesson));
    for (int i = 0; i < od_document_count(lesson); i++)
        ck_assert(od_entry_equal(od_document_entry(opened, i), od_document_entry(lesson, i)));
}

void add_tests(TCase *tests) {
    const int end = od_built_in_lesson_count() + 1;

    tcase_add_loop_test(tests, a_lesson_passes_its_own_check, 1, end);
    tcase_add_loop_test(tests, every_step_and_every_end_of_a_range_is_worked_out_here, 1, end);
    add_rows(tests, a_step_quotes_true_numbers, worked);
    add_rows(tests, a_figure_that_is_spelt_out_is_true, spelt);
    tcase_add_loop_test(tests, a_step_is_whole_wherever_an_input_is_moved, 1, end);
    tcase_add_loop_test(tests, a_question_quotes_nothing_that_it_hides, 1, end);
    tcase_add_loop_test(tests, a_text_is_short_enough_for_the_back_of_the_room, 1, end);
    tcase_add_loop_test(tests, mean_and_spread_are_not_marked_before_their_lesson, 1, MEAN_LESSON);
    tcase_add_loop_test(tests, every_input_is_named_in_the_lessons_words, 1, end);
    tcase_add_loop_test(tests, a_copy_is_saved_whole, 1, end);
    tcase_add_loop_test(tests, every_blank_on_a_worksheet_has_a_number, 1, end);
    tcase_add_test(tests, bayes_rule_does_not_answer_the_questions_before_it);
    tcase_add_test(tests, the_illness_has_its_own_words);
    tcase_add_test(tests, released_lessons_keep_their_numbers);
    tcase_add_loop_test(tests, a_question_is_fair, 1, end);
    tcase_add_test(tests, the_keys_speak_the_language_of_exams);
}
