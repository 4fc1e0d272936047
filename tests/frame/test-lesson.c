/* Steps: their names and placeholders, hiding, guesses, refusals, and their place in a file. */
#include "support/support.h"

#include "files/document-file.h"
#include "frame/lesson/step-choices.h"
#include "report/cell-text.h"

#define TWO_DICE "dice a=2d6 event=a=7"

static OdReport *kept(OdReport *report) {
    ck_assert_ptr_nonnull(report);
    return od_arena_keep(arena, report, (GDestroyNotify)od_report_unref);
}

static OdEntry *step_of(const char *words, const char *text, OdStep step) {
    OdEntry *entry =
        od_arena_keep(arena, od_entry_new(setup_of(words)), (GDestroyNotify)od_entry_unref);
    ck_assert(od_entry_set_note(entry, text, NULL) && od_entry_set_step(entry, &step, NULL));
    return entry;
}

static OdReport *played(const OdEntry *entry) {
    g_autoptr(GError) error = NULL;
    OdReport *report = od_step_report(entry, NULL, &error);
    ck_assert_msg(report, "%s: %s", entry->setup->sheet->id, error ? error->message : "");
    return kept(report);
}

static const char *shown(const OdReport *report, const char *name) {
    return od_keep(arena, od_cell_show(od_lesson_cell(report, name), OD_NOTATION_FRACTION));
}

static const char *plain(char *text) {
    GString *spaced = g_string_new(od_keep(arena, text));
    g_string_replace(spaced, "\u00a0", " ", 0);
    return od_keep(arena, g_string_free(spaced, FALSE));
}

static const struct {
    const char *text, *filled;
} texts[] = {
    {"{chance} or {chance%}, from {chance#}", "6/36 or 16.7 %, from 6"},
    {"{a[0,1]} {a[@4,exactly]} {a[@10,at_least]}", "1/36 3/36 6/36"},
    {"{a.count} dice: {a}", "2 dice: 2d6"},
    {"{1, 2} {} {{chance} { {a, b} {open", "{1, 2} {} {chance} { {a, b} {open"},
    {"{nothing} {a[@13,1]} {a[0-1,1]} {a[0,9]} {a[0]}", "? ? ? ? ?"},
};

START_TEST(placeholders_are_filled) {
    const OdEntry *entry = step_of(TWO_DICE, "", (OdStep){.notation = OD_NOTATION_FRACTION});
    ck_assert_str_eq(plain(od_step_fill(&entry->step, texts[_i].text, entry->setup, played(entry))),
                     texts[_i].filled);
}
END_TEST

static const struct {
    const char *setup, *ranges;
    guint cells;
} ranges[] = {
    {TWO_DICE, "a[*,exactly]", 11},     {TWO_DICE, "a[@4-6,1-2] chance", 7},
    {TWO_DICE, "a[*,1]=*", 1},          {TWO_DICE, "a[9-99,1]", 2},
    {"dice a=1d6-4", "a[@-3--1,1]", 3}, {"duel", "board[1-6,2-7]=V", 15},
};

START_TEST(ranges_are_found) {
    const OdEntry *entry = step_of(ranges[_i].setup, "", (OdStep){.lit = ranges[_i].ranges});
    g_autoptr(GPtrArray) lit = od_step_lit(&entry->step, played(entry));
    ck_assert_uint_eq(lit->len, ranges[_i].cells);
}
END_TEST

START_TEST(only_the_answer_and_the_blanks_are_hidden) {
    const OdEntry *entry =
        step_of("duel", "", (OdStep){.card = "board", .answer = "tie", .blank = "board[9,2-7]"});
    OdReport *report = played(entry);
    const OdReport *hidden = kept(od_step_hide(&entry->step, report));

    ck_assert_str_eq(shown(hidden, "tie"), "?");
    ck_assert_str_eq(shown(hidden, "board[9,8]"), "?");
    ck_assert_str_eq(shown(hidden, "summary[2,1]"), "?");
    ck_assert_str_eq(shown(hidden, "board[1,2]"), "1/36");
    ck_assert_str_eq(shown(report, "tie"), "6/36");
    ck_assert_str_eq(note_of(hidden, "why"), "");
    ck_assert_int_eq(hidden->headline.segments, 0);
    ck_assert(hidden->headline.figure[0].cell->hidden);
    /* V's chance is worked out from the ties. */
    ck_assert_ptr_nonnull(od_lesson_cell(report, "v_wins")->precedents);
    ck_assert_ptr_null(od_lesson_cell(hidden, "v_wins")->precedents);
}
END_TEST

START_TEST(a_chart_does_not_tell) {
    const OdEntry *entry = step_of(TWO_DICE, "", (OdStep){.card = "a_bars", .answer = "a_mean"});
    OdReport *report = played(entry);
    ck_assert_ptr_nonnull(od_report_chart(report, "a_bars")->mean);
    ck_assert_ptr_null(od_report_chart(kept(od_step_hide(&entry->step, report)), "a_bars")->mean);

    const OdStep variance = {.card = "a_bars", .answer = "a_variance"};
    ck_assert_ptr_null(od_report_chart(kept(od_step_hide(&variance, report)), "a_bars")->deviation);

    const OdStep bar = {.card = "a_bars", .answer = "a[@7,1]"};
    const OdTable *bars = od_report_chart(kept(od_step_hide(&bar, report)), "a_bars")->table;
    ck_assert_double_eq(od_cell_drawn_value(od_table_cell(bars, 5, 1)), 0);
    ck_assert_double_eq_tol(od_cell_drawn_value(od_table_cell(bars, 4, 1)), 5.0 / 36, 1e-12);

    const OdStep chance = {.card = "a", .answer = "chance"};
    ck_assert_str_eq(shown(kept(od_step_hide(&chance, report)), "a[@7,1]"), "?");
    ck_assert_str_eq(shown(kept(od_step_hide(&chance, report)), "a[@10,at_least]"), "?");
}
END_TEST

START_TEST(a_run_does_not_tell) {
    const OdEntry *entry = step_of("duel", "", (OdStep){.card = "run", .answer = "v_wins"});
    const OdTable *run =
        od_step_card(&entry->step, kept(od_step_hide(&entry->step, played(entry))))->chart->table;
    for (int column = OD_TRIAL_EXACT; column <= OD_TRIAL_HIGH; column++)
        assert_same(od_table_cell(run, 0, column)->number.exact,
                    od_table_cell(run, 0, OD_TRIAL_ROLLED)->number.exact);
}
END_TEST

/* A card that only rolls make must be known as one, and each choice must pass the check. */
START_TEST(all_that_is_offered_can_be_played) {
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        const char *words =
            g_str_equal((*sheet)->id, "dice") ? "dice b=1d4 event=a>b" : (*sheet)->id;
        OdEntry *entry = step_of(words, "", (OdStep){0});
        const OdReport *still = played(entry);
        const OdReport *rolled =
            (*sheet)->rolling.roll ? played(step_of(words, "", (OdStep){.card = "run"})) : still;
        GArray *cards = od_step_choices_new(arena, "");
        od_step_choices_add_cards(arena, cards, still);
        od_step_choices_add_cards(arena, cards, rolled);

        for (guint i = 0; i < cards->len; i++) {
            OdStep step = {.card = g_array_index(cards, OdStepChoice, i).name};
            const OdReport *report = od_step_needs_rolls(&step) ? rolled : still;
            GArray *values = od_step_choices_new(arena, ""), *lit = od_step_choices_new(arena, "");
            od_step_choices_add_values(arena, values, &step, report);
            od_step_choices_add_ranges(arena, lit, &step, report);
            for (guint j = 0; j < MAX(values->len, lit->len); j++) {
                g_autoptr(GError) error = NULL;
                step.question = "?";
                step.answer = g_array_index(values, OdStepChoice, j % values->len).name;
                step.lit = g_array_index(lit, OdStepChoice, j % lit->len).name;
                od_step_assign(&entry->step, &step);
                if (!od_step_check(entry, report, &error))
                    ck_abort_msg("%s: %s", words, error->message);
            }
        }
    }
}
END_TEST

START_TEST(another_spelling_keeps_its_label) {
    const OdEntry *entry = step_of(TWO_DICE, "", (OdStep){.card = "a"});
    const OdReport *report = played(entry);
    GArray *choices = od_step_choices_new(arena, "");
    od_step_choices_add_ranges(arena, choices, &entry->step, report);

    const int column = od_step_choices_keep(arena, choices, "a[@2-12,at_least]", report);
    ck_assert_str_eq(g_array_index(choices, OdStepChoice, column).label, "Column: At least");
    ck_assert_str_eq(g_array_index(choices, OdStepChoice, column).name, "a[@2-12,at_least]");
    const int two = od_step_choices_keep(arena, choices, "a[0,1] a[3,2]", report);
    ck_assert_str_eq(g_array_index(choices, OdStepChoice, two).label, "2 cells, as chosen before");
}
END_TEST

static const struct {
    const char *answer; /* a chance, unless it is above 1 */
    const char *typed, *value;
    OdVerdict verdict;
} guesses[] = {
    {"15/36", "15/36", "15/36", OD_GUESS_RIGHT},
    {"15/36", "5 out of 12", "5/12", OD_GUESS_RIGHT},
    {"15/36", "0.42", "42/100", OD_GUESS_RIGHT},
    {"15/36", " 42 % ", "42/100", OD_GUESS_RIGHT},
    {"15/36", "42", "42/100", OD_GUESS_RIGHT},
    {"15/36", "41,667", "41667/100000", OD_GUESS_RIGHT},
    {"11/36", "30,6", "306/1000", OD_GUESS_RIGHT},
    {"15/36", "0.4", "2/5", OD_GUESS_CLOSE},
    {"15/36", "41", "41/100", OD_GUESS_CLOSE},
    {"15/36", "1 in 6", "1/6", OD_GUESS_LOW},
    {"15/36", "1/2", "1/2", OD_GUESS_HIGH},
    {"1/1296", "0", "0", OD_GUESS_LOW},
    {"1/200", "0.5%", "1/200", OD_GUESS_RIGHT},
    {"21/2", "10,5", "21/2", OD_GUESS_RIGHT},
    {"21/2", "11", "11", OD_GUESS_CLOSE},
    {"21/2", "1", "1", OD_GUESS_LOW},
};

static const OdCell *answer_of(const char *text) {
    OdExact value = fraction(text);
    return mpq_cmp_si(value, 1, 1) > 0 ? od_cell_amount(arena, value)
                                       : od_cell_chance(arena, value);
}

START_TEST(guesses_are_judged) {
    OdGuess guess;
    ck_assert(od_guess_read(arena, guesses[_i].typed, answer_of(guesses[_i].answer), &guess, NULL));
    assert_exact(guess.value, guesses[_i].value);
    ck_assert_int_eq(guess.verdict, guesses[_i].verdict);
}
END_TEST

static const struct {
    const char *answer, *typed, *message;
} bad_guesses[] = {
    {"1/2", "1", "1 % or 100 %"},         {"1/2", "", "Type a fraction"},
    {"1/2", "1 to 5", "Type a fraction"}, {"1/2", "1/0", "Type a fraction"},
    {"1/2", "36/15", "between"},          {"1/2", "101", "between"},
    {"1/2", "-0.1", "between"},           {"7/2", "50%", "not a percentage"},
    {"7/2", "\xff", "Type a number"},
};

START_TEST(bad_guesses_get_a_message) {
    g_autoptr(GError) error = NULL;
    OdGuess guess;
    ck_assert(!od_guess_read(arena, bad_guesses[_i].typed, answer_of(bad_guesses[_i].answer),
                             &guess, &error));
    assert_contains(error->message, bad_guesses[_i].message);
}
END_TEST

static const struct {
    OdStep step;
    const char *cause;
} broken[] = {
    {{.card = "pie"}, "no card “pie”"},
    {{.inputs = "a.cuont"}, "did you mean"},
    {{.inputs = "a.count=0..3"}, "not a rising range"},
    {{.inputs = "a.count=3..5"}, "starts outside"},
    {{.inputs = "event=1..2"}, "only a number"},
    {{.question = "{luck}?"}, "the question: this setup has no value “luck”"},
    {{.answer = "chance"}, "no question"},
    {{.question = "?", .answer = "a[*,1]"}, "not a single value"},
    {{.question = "?", .answer = "=2*"}, "the typed answer: “2*”"},
    {{.question = "?", .answer = "=d6"}, "“d6” is not a number"},
    {{.find = "z[0,0]"}, "the cells to find"},
    {{.lit = "z[0,0]"}, "the cells to ring: “z[0,0]” names a table"},
    {{.blank = "a[11,1]"}, "names a row"},
    {{.blank = "a[1,most]"}, "names a column"},
};

START_TEST(a_broken_step_is_named) {
    g_autoptr(OdDocument) lesson = od_document_new();
    g_autoptr(GError) error = NULL;
    OdEntry *second = step_of(TWO_DICE, "", broken[_i].step);

    ck_assert(!od_lesson_check(lesson, NULL, NULL));
    od_entry_set_name(second, "Sevens", NULL);
    od_document_put(lesson, step_of("duel", "{tie}", (OdStep){0}), 0, NULL);
    od_document_put(lesson, second, 0, NULL);
    ck_assert(!od_lesson_check(lesson, NULL, &error));
    assert_contains(error->message, "step 2, “Sevens”: ");
    assert_contains(error->message, broken[_i].cause);
}
END_TEST

static OdDocument *decoded(const char *text, GString *notes, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return od_document_decode(bytes, od_sheets, notes, error);
}

START_TEST(a_lesson_can_be_handed_on) {
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(OdDocument) lesson =
        decoded(read_file(data_path("format-2/lesson.oddsheet")), notes, NULL);
    const OdStep first = {.card = "a",
                          .inputs = "a.count=2..4",
                          .question = "How likely is a 7 with {a.count} dice?",
                          .answer = "a[@7,exactly]",
                          .lit = "a[@7,1]",
                          .blank = "a[*,2-3]",
                          .notation = OD_NOTATION_FRACTION,
                          .hides_marks = true};

    ck_assert_str_eq(notes->str, "");
    ck_assert(od_lesson_check(lesson, NULL, NULL));
    ck_assert(od_document_save(lesson, "copy.oddsheet", NULL));
    g_autoptr(OdDocument) copy = decoded(read_file("copy.oddsheet"), NULL, NULL);
    ck_assert_str_eq(copy->title, "Sevens and ties");
    ck_assert(od_step_equal(&od_document_entry(copy, 0)->step, &first));
    ck_assert(od_document_same_work(copy, lesson));
}
END_TEST

START_TEST(a_released_lesson_keeps_its_grid_and_its_answer) {
    g_autoptr(OdDocument) lesson =
        decoded(read_file(data_path("format-2/illness.oddsheet")), NULL, NULL);
    const OdEntry *entry = od_document_entry(lesson, 1);
    const OdReport *view = kept(od_step_view(&entry->step, played(entry)));

    ck_assert(od_lesson_check(lesson, NULL, NULL));
    ck_assert_str_eq(od_table_row_label(od_step_table(&entry->step, view), 1), "ill");
    ck_assert_str_eq(shown(view, "grid[1,1]"), "9/200");
    assert_exact(od_step_answer(&entry->step, view)->number.exact, "9/28");
}

START_TEST(an_edge_does_not_tell) {
    const OdStep step = {.card = "grid", .answer = "chance"};
    OdReport *report = played(step_of("dice a=2d6kh1 'event=a=6 and b>0'", "", step));
    const OdTable *grid = od_step_table(&step, kept(od_step_hide(&step, report)));
    ck_assert(grid->row_chances[5]->hidden && !grid->row_chances[4]->hidden);
}

START_TEST(a_title_alone_is_saved) {
    g_autoptr(OdDocument) lesson = od_document_new();
    od_document_put(lesson, step_of("duel", "", (OdStep){0}), 0, NULL);
    od_document_set_title(lesson, "Ties", NULL);
    ck_assert(od_document_save(lesson, "ties.oddsheet", NULL));
    g_autoptr(OdDocument) copy = decoded(read_file("ties.oddsheet"), NULL, NULL);
    ck_assert_str_eq(copy->title, "Ties");
}
END_TEST

START_TEST(a_misspelt_file_is_told) {
    static const char file[] = "{\"format\":\"oddsheet\",\"version\":2,\"setups\":[{\"sheet\":"
                               "\"duel\",\"inputs\":{},\"step\":{\"%s\":\"fractions\"}}]}";
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(OdDocument) opened = decoded(od_printf(arena, file, "crad"), notes, NULL);

    ck_assert_ptr_nonnull(opened);
    assert_contains(notes->str, "setup 1: “crad” is not understood");
    ck_assert_ptr_null(decoded(od_printf(arena, file, "notation"), NULL, &error));
    assert_contains(error->message, "setup 1: step: there is no notation “fractions”");
}
END_TEST

START_TEST(a_step_can_leave_the_marks_out) {
    const OdStep marked = {.card = "a_bars"}, bare = {.card = "a_bars", .hides_marks = true};
    OdReport *report = played(step_of(TWO_DICE, "", bare));
    const OdChart *chart = od_step_card(&bare, kept(od_step_view(&bare, report)))->chart;

    ck_assert(!chart->mean && !chart->deviation);
    chart = od_step_card(&marked, kept(od_step_view(&marked, report)))->chart;
    assert_exact(chart->mean->number.exact, "7");
    ck_assert(!od_step_equal(&marked, &bare));
}

START_TEST(bars_have_a_legend_only_for_an_event) {
    const OdStep step = {.card = "a_bars"};
    ck_assert(od_step_card(&step, played(step_of("dice", "", step)))->chart->hides_legend);
    ck_assert(!od_step_card(&step, played(step_of(TWO_DICE, "", step)))->chart->hides_legend);
}

static const struct {
    const char *key, *label;
} labels[] = {{"event.number", "Target"},
              {"a.plus", "Bonus on a"},
              {"b.count", "Dice in roll b"},
              {"event", "Event"}};

START_TEST(an_offered_input_has_a_plain_label) {
    const OdSetup *setup = setup_of(TWO_DICE);
    const OdOffer offer = {.key = od_key(setup->sheet, labels[_i].key)};
    assert_text(od_offer_label(&offer, setup), labels[_i].label);
}

START_TEST(hidden_marks_are_read_from_a_file) {
    const char *file = "{\"format\": \"oddsheet\", \"version\": 2, \"setups\": [{\"sheet\": "
                       "\"dice\", \"inputs\": {}, \"step\": {\"marks\": \"%s\"}}]}";
    g_autoptr(GError) error = NULL;
    g_autoptr(OdDocument) opened = decoded(od_printf(arena, file, "hidden"), NULL, NULL);
    ck_assert(od_document_entry(opened, 0)->step.hides_marks);
    ck_assert_ptr_null(decoded(od_printf(arena, file, "off"), NULL, &error));
    assert_contains(error->message, "step: “marks” is “shown” or “hidden”, not “off”");
}

START_TEST(a_filled_in_percentage_keeps_its_sign_on_its_line) {
    const OdEntry *entry = step_of(TWO_DICE, "", (OdStep){0});
    g_autofree char *text = od_step_fill(&entry->step, "is {chance}", entry->setup, played(entry));
    assert_text(od_wrappable(text), "is 16.7\u00a0%");
}

START_TEST(the_cases_to_count_are_left_to_the_pupil) {
    const OdStep step = {.card = "grid", .answer = "chance"};
    OdReport *report = played(step_of("dice event=a>b given=a>1", "", step));
    const OdTable *grid = od_report_table(kept(od_step_hide(&step, report)), "grid");
    const OdCell *win = od_table_cell(grid, 5, 1), *loss = od_table_cell(grid, 1, 6);

    ck_assert(win->role == loss->role && win->shade == loss->shade);
    ck_assert_str_eq(win->text, loss->text);
    ck_assert(od_table_cell(grid, 0, 1)->ruled_out);
    ck_assert_str_eq(od_table_cell(od_report_table(report, "grid"), 5, 1)->text, "✓");

    const OdReport *bars = kept(od_step_hide(&step, played(step_of(TWO_DICE, "", step))));
    ck_assert(od_report_chart(bars, "a_bars")->hides_legend);
    ck_assert(!od_lesson_cell(bars, "a[@7,exactly]")->strong);
}

START_TEST(a_count_is_not_taken_for_a_percentage) {
    const OdStep step = {.answer = "chance", .notation = OD_NOTATION_FRACTION};
    const OdCell *answer = od_step_answer(&step, played(step_of("dice event=a>b", "", step)));
    g_autoptr(GError) error = NULL;
    OdGuess guess;

    ck_assert(!od_guess_read(arena, "6", answer, &guess, &error));
    assert_contains(error->message, "6 out of how many?");
    ck_assert(od_guess_read(arena, "42", answer, &guess, NULL));
    ck_assert_str_eq(plain(od_step_answer_words(&step, answer)), "15/36 = 5/12, or 41.7 %");
}

static const struct {
    const char *answer, *guess;
    OdVerdict verdict;
} typed_answers[] = {
    {"=50", "50", OD_GUESS_RIGHT},
    {"=300*chance", "50", OD_GUESS_RIGHT},
    {"=300*chance", "16.7", OD_GUESS_LOW},
    {"=3/11", "27.3 %", OD_GUESS_RIGHT},
    {"=P(a=7 | a>6)", "2/7", OD_GUESS_RIGHT},
    {"=a_mean-10", "-3", OD_GUESS_RIGHT},
};

START_TEST(a_teacher_can_type_the_answer) {
    const OdEntry *entry =
        step_of(TWO_DICE, "", (OdStep){.question = "?", .answer = typed_answers[_i].answer});
    const OdReport *report = played(entry);
    OdGuess guess;

    ck_assert(od_step_check(entry, report, NULL));
    ck_assert(od_guess_read(arena, typed_answers[_i].guess, od_step_answer(&entry->step, report),
                            &guess, NULL));
    ck_assert_int_eq(guess.verdict, typed_answers[_i].verdict);
}

static const struct {
    const char *setup;
    OdStep step;
    int offered, counting;
} findings[] = {
    {"dice event=a>b given=a>1", {.card = "grid", .question = "?", .answer = "chance"}, 30, 15},
    {"dice a=2d6 event=a>9", {.card = "a_bars", .question = "?", .answer = "chance"}, 11, 3},
    {"dice a=coin b=coin event=a=b", {.card = "tree", .question = "?", .answer = "chance"}, 4, 2},
    {"dice 'event=even(a) or a>3'", {.card = "venn", .question = "?", .answer = "chance"}, 4, 3},
    {"duel", {.card = "grid", .question = "?", .find = "grid[*,1-6]=T"}, 36, 6},
};

START_TEST(a_pupil_marks_the_cases) {
    const OdStep *step = &findings[_i].step;
    g_autoptr(GArray) cases = od_step_cases(step, played(step_of(findings[_i].setup, "", *step)));
    OdCase *right = &g_array_index(cases, OdCase, 0), *wrong = right;
    int offered = 0, counting = 0;

    ck_assert_ptr_null(od_cases_verdict(cases));
    for (guint i = 0; i < cases->len; i++) {
        OdCase *each = &g_array_index(cases, OdCase, i);
        offered += each->can_be_marked;
        counting += each->is_marked = each->counts;
        if (each->can_be_marked)
            *(each->counts ? &right : &wrong) = each;
    }
    ck_assert_int_eq(offered, findings[_i].offered);
    ck_assert_int_eq(counting, findings[_i].counting);
    assert_text(od_cases_verdict(cases), "You marked just those that count.");
    right->is_marked = false;
    assert_text(od_cases_verdict(cases), "Your marks are right, but 1 is missing.");
    wrong->is_marked = true;
    assert_text(od_cases_verdict(cases), "1 of your marks does not count.");
}

START_TEST(an_empty_region_is_right_marked_or_not) {
    const OdStep step = {.card = "venn", .question = "?", .answer = "chance"};
    const OdReport *report = played(step_of("dice a=d12 'event=a<3 or a>7'", "", step));
    g_autoptr(GArray) cases = od_step_cases(&step, report);
    const int width = od_table_width(od_step_table(&step, report));

    for (int region = 2; region >= 0; region--) {
        g_array_index(cases, OdCase, region * width + OD_VENN_CHANCE).is_marked = true;
        if (region < 2)
            assert_text(od_cases_verdict(cases), "You marked just those that count.");
    }
}

START_TEST(a_question_mark_does_not_point_at_the_case) {
    const OdStep venn = {.card = "venn", .question = "?", .answer = "chance"};
    const OdReport *hidden =
        kept(od_step_hide(&venn, played(step_of("dice a=d12 'event=odd(a) and a>7'", "", venn))));
    for (int region = 0; region < 4; region++)
        ck_assert(od_table_cell(od_step_table(&venn, hidden), region, OD_VENN_CHANCE)->hidden);

    const OdStep bars = {.card = "a_bars", .question = "?", .answer = "chance"};
    ck_assert_ptr_null(od_step_cases(&bars, played(step_of("dice a=2d6 event=a=7", "", bars))));
}

START_TEST(a_step_shows_a_corner_of_its_table) {
    const OdStep step = {.card = "lookup", .corner = "lookup[5,3]"};
    const OdReport *view = kept(od_step_view(&step, played(step_of("duel", "", step))));
    ck_assert_int_eq(od_table_width(od_step_table(&step, view)), 4);
    ck_assert_int_eq(od_table_height(od_step_table(&step, view)), 6);
    ck_assert_str_eq(shown(view, "lookup[@6,3]"), "91/216");
}

START_TEST(a_sum_stays_on_its_line) {
    assert_text(od_with_whole_sums("so 1 + 3 (a = 1)"), "so 1\u00a0+\u00a03 (a\u00a0=\u00a01)");
    assert_text(od_with_whole_sums("15625/46656 + 31031/46656"), "15625/46656 +\u00a031031/46656");
    assert_text(od_with_whole_sums("so P(B | A) is small"), "so P(B\u00a0|\u00a0A) is small");
    assert_text(od_with_whole_sums(""), "");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_cases_to_count_are_left_to_the_pupil);
    tcase_add_test(tests, a_count_is_not_taken_for_a_percentage);
    add_rows(tests, a_teacher_can_type_the_answer, typed_answers);
    add_rows(tests, a_pupil_marks_the_cases, findings);
    tcase_add_test(tests, an_empty_region_is_right_marked_or_not);
    tcase_add_test(tests, a_question_mark_does_not_point_at_the_case);
    tcase_add_test(tests, a_step_shows_a_corner_of_its_table);
    tcase_add_test(tests, a_sum_stays_on_its_line);
    tcase_add_test(tests, a_filled_in_percentage_keeps_its_sign_on_its_line);
    tcase_add_test(tests, a_step_can_leave_the_marks_out);
    tcase_add_test(tests, bars_have_a_legend_only_for_an_event);
    add_rows(tests, an_offered_input_has_a_plain_label, labels);
    tcase_add_test(tests, hidden_marks_are_read_from_a_file);
    add_rows(tests, placeholders_are_filled, texts);
    add_rows(tests, ranges_are_found, ranges);
    tcase_add_test(tests, only_the_answer_and_the_blanks_are_hidden);
    tcase_add_test(tests, a_chart_does_not_tell);
    tcase_add_test(tests, a_run_does_not_tell);
    tcase_add_test(tests, all_that_is_offered_can_be_played);
    tcase_add_test(tests, another_spelling_keeps_its_label);
    add_rows(tests, guesses_are_judged, guesses);
    add_rows(tests, bad_guesses_get_a_message, bad_guesses);
    add_rows(tests, a_broken_step_is_named, broken);
    tcase_add_test(tests, a_lesson_can_be_handed_on);
    tcase_add_test(tests, a_released_lesson_keeps_its_grid_and_its_answer);
    tcase_add_test(tests, an_edge_does_not_tell);
    tcase_add_test(tests, a_title_alone_is_saved);
    tcase_add_test(tests, a_misspelt_file_is_told);
}
