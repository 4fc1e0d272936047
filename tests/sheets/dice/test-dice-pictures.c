/* Textbook exercises, worked by hand, in the tree, the Venn diagram and the two-way table. */
#include "frame/lesson/lesson.h"
#include "report/cell-text.h"
#include "support/support.h"

#define CELL(n, name, formula) " cell." #n ".name=" name " 'cell." #n ".formula=" formula "'"

#define COUNTERS                                                                                   \
    CELL(1, "bag", "{red:3, blue:8}") CELL(2, "first", "draw(bag)") CELL(3, "second", "draw(bag)")
#define SCREENING                                                                                  \
    CELL(1, "ill", "chance(1%)")                                                                   \
    CELL(2, "positive", "chance(if(ill, 90%, 10%))") " event=ill given=positive"
#define CARDS CELL(1, "first", "draw(deck)") CELL(2, "second", "draw(deck)")
#define COINS CELL(1, "x", "coin") CELL(2, "y", "coin") CELL(3, "z", "coin")

static const OdReport *dice(const char *words) {
    return report_of(setup_of(od_printf(arena, "dice %s", words)));
}

/* Rows with "; " between. A mark follows its number, unless it says nothing. */
static const char *rows_of(const OdReport *report, const char *id) {
    const OdTable *table = table_of(report, id);
    GString *text = g_string_new(NULL);

    for (int row = 0; row < od_table_height(table); row++) {
        for (int column = 0; column < od_table_width(table); column++) {
            const OdCell *cell = od_table_cell(table, row, column);
            g_autofree char *shown = od_cell_show(cell, OD_NOTATION_FRACTION);
            const bool has_mark = od_cell_is_lettered(cell) && !g_str_equal(cell->text, "·");
            g_string_append_printf(text, "%s%s%s", column ? " | " : "", shown,
                                   has_mark ? cell->text : "");
        }
        g_string_append(text, row + 1 < od_table_height(table) ? "; " : "");
    }
    return od_keep(arena, g_string_free(text, FALSE));
}

static const struct {
    const char *setup, *table, *rows;
} worked[] = {
    {COUNTERS " event=first=second", "tree",
     "red, red | 3/11 | 2/10 | 6/110✓; red, blue | 3/11 | 8/10 | 24/110; "
     "blue, red | 8/11 | 3/10 | 24/110; blue, blue | 8/11 | 7/10 | 56/110✓"},
    {COUNTERS " event=first=second", "two_way",
     "red | 6/110✓ | 24/110 | 30/110; blue | 24/110 | 56/110✓ | 80/110; "
     "Total | 30/110 | 80/110 | 1"},
    /* The only green counter cannot come twice. */
    {CELL(1, "bag", "{green:1, white:3}") CELL(2, "first", "draw(bag)")
         CELL(3, "second", "draw(bag)") " event=second=green",
     "tree",
     "green, white | 1/4 | 1 | 3/12; white, green | 3/4 | 1/3 | 3/12✓; "
     "white, white | 3/4 | 2/3 | 6/12"},
    {"a=d6 b=d6 'event=a=6 or b=6'", "tree",
     "6, 6 | 1/6 | 1/6 | 1/36✓; 6, not 6 | 1/6 | 5/6 | 5/36✓; "
     "not 6, 6 | 5/6 | 1/6 | 5/36✓; not 6, not 6 | 5/6 | 5/6 | 25/36"},
    /* No test is of one die alone, and still only a six matters. */
    {"a=d6 b=d6 event=a+b=12", "tree",
     "6, 6 | 1/6 | 1/6 | 1/36✓; 6, not 6 | 1/6 | 5/6 | 5/36; "
     "not 6, 6 | 5/6 | 1/6 | 5/36; not 6, not 6 | 5/6 | 5/6 | 25/36"},
    {CARDS " 'event=rank(first)=ace and rank(second)=ace'", "tree",
     "ace, ace | 4/52 | 3/51 | 12/2652✓; ace, not ace | 4/52 | 48/51 | 192/2652; "
     "not ace, ace | 48/52 | 4/51 | 192/2652; not ace, not ace | 48/52 | 47/51 | 2256/2652"},
    {SCREENING " out_of=1000", "tree",
     "ill, positive | 10 | 9 | 9✓; ill, not positive | 10 | 1 | 1×; "
     "not ill, positive | 990 | 99 | 99; not ill, not positive | 990 | 891 | 891×"},
    /* Bayes: 9 of the 108 who test positive are ill. */
    {SCREENING " turned=yes", "tree",
     "positive, ill | 27/250 | 1/12 | 9/1000✓; positive, not ill | 27/250 | 11/12 | 99/1000; "
     "not positive, ill | 223/250 | 1/892 | 1/1000×; "
     "not positive, not ill | 223/250 | 891/892 | 891/1000×"},
    {SCREENING " out_of=1000", "two_way",
     "ill | 9✓ | 1× | 10; not ill | 99 | 891× | 990; Total | 108 | 892 | 1000"},
    {"a=d12 'event=even(a) or a>8'", "venn",
     "A ∩ B | 2/12✓ | 10, 12; A ∩ B′ | 4/12✓ | 2, 4, 6, 8; A′ ∩ B | 2/12✓ | 9, 11; "
     "A′ ∩ B′ | 4/12 | 1, 3, 5, 7"},
    {CELL(1, "card", "draw(deck)") " 'event=rank(card)=king' 'given=suit(card)=hearts' out_of=52",
     "venn", "A ∩ B | 1✓; A ∩ B′ | 3×; A′ ∩ B | 12; A′ ∩ B′ | 36×"},
    {"a=d10 'event=even(a) and a>4 and not mod(a,3)=0'", "venn",
     "A ∩ B ∩ C | 1/10 | 6; A ∩ B ∩ C′ | 2/10✓ | 8, 10; A ∩ B′ ∩ C | 0 | ; "
     "A ∩ B′ ∩ C′ | 2/10 | 2, 4; A′ ∩ B ∩ C | 1/10 | 9; A′ ∩ B ∩ C′ | 2/10 | 5, 7; "
     "A′ ∩ B′ ∩ C | 1/10 | 3; A′ ∩ B′ ∩ C′ | 1/10 | 1"},
};

START_TEST(an_exercise_comes_out_as_by_hand) {
    ck_assert_str_eq(rows_of(dice(worked[_i].setup), worked[_i].table), worked[_i].rows);
}

static const char *working(const OdReport *report, const char *name) {
    return od_keep(arena, od_cell_working(od_lesson_cell(report, name), NULL));
}

START_TEST(each_figure_has_its_working) {
    const OdReport *bag = dice(COUNTERS " event=first=second");
    const OdReport *turned = dice(SCREENING " turned=yes");

    ck_assert_str_eq(working(bag, "tree[1,end]"),
                     "P(first is red and second is blue) = 3/11 × 8/10 = 24/110 = 21.82 %");
    assert_contains(working(bag, "tree[1,branch_2]"), "P(second is blue | first is red) = ");
    ck_assert_str_eq(working(bag, "two_way[2,1]"),
                     "P(second is red) = 6/110 + 24/110 = 30/110 = 27.27 %");
    ck_assert_str_eq(working(turned, "tree[0,branch_1]"),
                     "P(positive) = 9/1000 + 99/1000 = 27/250 = 10.80 %");
    ck_assert_str_eq(working(turned, "tree[0,branch_2]"),
                     "P(ill | positive) = (9/1000) ÷ (108/1000) = 1/12 = 8.33 %");
    ck_assert_str_eq(working(dice(SCREENING " out_of=1000"), "tree[0,end]"),
                     "Expected frequency (ill and positive) = 10 × 9/10 = 9");
}

static const struct {
    const char *setup, *lead, *buttons;
} leads[] = {
    {"a=d6 b=d6 event=a>b", "grid", ""},
    {"a=3d6 event=a>=11", "", ""},
    {"a=d6 b=d6 'event=a=6 or b=6'", "grid", "[Grid] Tree Venn Diagram Two-Way Table "},
    {"a=d6 b=d6 'event=a=6 or b=6' picture=venn", "venn",
     "Grid Tree [Venn Diagram] Two-Way Table As Counts "},
    {COUNTERS " event=first=second", "tree", "[Tree] Two-Way Table Turn Round As Counts "},
    {COUNTERS " event=first=second picture=venn turned=yes", "tree",
     "[Tree] Two-Way Table [Turn Round] As Counts "},
    {COINS " 'event=x=y and y=z'", "tree",
     "[Tree] Venn Diagram Two-Way Table Turn Round As Counts "},
    {"a=d12 'event=even(a) or a>8'", "venn", "[Venn Diagram] Two-Way Table As Counts "},
};

START_TEST(one_picture_leads_and_the_others_are_offered) {
    static const char *const pictures[] = {"grid", "tree", "venn", "two_way", NULL};
    const OdReport *report = dice(leads[_i].setup);
    const char *shown = "", *buttons = "";

    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (block->place == OD_PLACE_SHEET && g_strv_contains(pictures, block->id))
            shown = od_printf(arena, "%s%s", shown, block->id);
    }
    for (int i = 0; i < report->views; i++)
        buttons = od_printf(arena, report->view[i].is_on ? "%s[%s] " : "%s%s ", buttons,
                            report->view[i].label);
    ck_assert_str_eq(shown, leads[_i].lead);
    ck_assert_str_eq(buttons, leads[_i].buttons);
}

static const struct {
    const char *event, *words;
} relations[] = {
    {"even(a) and a>4", "A and B are independent"},
    {"even(a) and a>3", "A and B are not independent"},
    {"a<3 or a>4", "A and B are mutually exclusive"},
    /* Waiting has no memory, and these chances are only approximate. */
    {"even(wait) and wait>2", "A and B are independent"},
};

START_TEST(a_venn_diagram_says_how_its_sets_are_related) {
    const OdReport *report = dice(
        od_printf(arena, "a=d6 'event=%s'" CELL(1, "wait", "tries(d6=6)"), relations[_i].event));
    assert_contains(note_of(report, "relation"), relations[_i].words);
}

static const OdFace *first_outcome(const char *setup) {
    return od_report_chart(dice(setup), "tree")->diagram.outcomes[0];
}

START_TEST(coins_counters_and_dice_are_drawn_as_such) {
    const OdFace *counter = first_outcome(COUNTERS " event=first=second");
    ck_assert_int_eq(counter->token, OD_TOKEN_COUNTER);
    ck_assert_uint_gt(counter->colour >> 16, 2 * (counter->colour & 0xff));
    ck_assert_int_eq(first_outcome(COINS " event=x=y")->token, OD_TOKEN_COIN);
    ck_assert_int_eq(first_outcome("a=d6 b=d6 event=a+b=12")->face, 6);
    ck_assert_int_eq(first_outcome("a=d8 b=d6 'event=a=6 and b=6'")->token, OD_TOKEN_NONE);
}

static const char *const questions[] = {
    COUNTERS " event=first=red given=second=red",
    COINS " 'event=x=heads or y=z' 'given=not z=heads or x=y'",
    CARDS " 'event=suit(first)=suit(second)' given=suit(first)=hearts",
    "a=d20 b=d4 'event=a>17 and b>1' 'given=a>2'",
    "a=3d6 'event=a>12 or a<6' 'given=odd(a)'",
};

/* The ticked cases, out of those that are not grey, are the headline. */
START_TEST(every_picture_agrees_with_the_headline) {
    const OdReport *report = dice(questions[_i]);
    int checked = 0;

    for (guint i = 0; i < report->blocks->len; i++) {
        const OdChart *chart = od_report_block(report, i)->chart;
        OdExact all = od_whole(arena, 0), left = all, ticked = all;
        if (!chart || !od_chart_is_diagram(chart))
            continue;
        for (int j = 0; j < od_table_size(chart->table); j++) {
            const OdCell *cell = od_table_at(chart->table, j);
            if (!cell->is_case)
                continue;
            all = od_add(arena, all, cell->number.exact);
            left = cell->ruled_out ? left : od_add(arena, left, cell->number.exact);
            ticked = cell->counts ? od_add(arena, ticked, cell->number.exact) : ticked;
        }
        assert_exact(all, "1");
        assert_same(od_div(arena, ticked, left), result_of(report, "chance"));
        checked++;
    }
    ck_assert_int_gt(checked, 0);
}

START_TEST(a_blank_tree_tells_nothing) {
    const OdStep step = {
        .card = "tree", .question = "?", .answer = "chance", .blank = "tree[*,1-3]"};
    g_autoptr(OdReport) hidden =
        od_step_hide(&step, (OdReport *)dice(COUNTERS " event=first=second"));

    ck_assert_str_eq(rows_of(hidden, "tree"), "red, red | ? | ? | ?; red, blue | ? | ? | ?; "
                                              "blue, red | ? | ? | ?; blue, blue | ? | ? | ?");
    ck_assert_ptr_eq(od_step_card(&step, hidden)->chart->table, table_of(hidden, "tree"));
}

START_TEST(a_grid_of_uneven_values_has_their_chances_along_its_edges) {
    const OdTable *grid = table_of(dice("a=2d2 b=d4 event=a>b"), "grid");
    assert_exact(grid->row_chances[1]->number.exact, "1/2");
    assert_exact(grid->column_chances[3]->number.exact, "1/4");
    ck_assert_ptr_null(table_of(dice("a=d6 b=d4 event=a>b"), "grid")->row_chances);
}

void add_tests(TCase *tests) {
    add_rows(tests, an_exercise_comes_out_as_by_hand, worked);
    tcase_add_test(tests, each_figure_has_its_working);
    add_rows(tests, one_picture_leads_and_the_others_are_offered, leads);
    add_rows(tests, a_venn_diagram_says_how_its_sets_are_related, relations);
    tcase_add_test(tests, coins_counters_and_dice_are_drawn_as_such);
    add_rows(tests, every_picture_agrees_with_the_headline, questions);
    tcase_add_test(tests, a_blank_tree_tells_nothing);
    tcase_add_test(tests, a_grid_of_uneven_values_has_their_chances_along_its_edges);
}
