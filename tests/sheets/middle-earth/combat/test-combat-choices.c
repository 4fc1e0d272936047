/* "What should I do?": each row is checked by solving its mix as a setup of its own. */
#include "support/support.h"

#include "frame/run/preview.h"
#include "games/middle-earth/fight/fight-solver.h"
#include "support/fight-rules.h"

#define HERO "v.attacks=2 v.fight=4 v.strength=4 v.defence=6 v.wounds=2 v.fate=1 "
#define ALL "shield+two_handed+strike+strength+defence"
#define TOLERANCE 1e-9

static const OdTable *choices_of(const char *words) {
    return table_of(report_of(setup_of(od_printf(arena, "combat %s", words))), "choices");
}

static const char *text_at(const OdTable *table, int row, const char *column) {
    return cell_of(table, row, column)->text;
}

static double value_at(const OdTable *table, int row, const char *column) {
    return cell_of(table, row, column)->number.value;
}

static int by_text(gconstpointer a, gconstpointer b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* V's rows as "id:cost", in the order of the alphabet, with a star after the current one. */
static const char *offered(const OdTable *table) {
    g_autoptr(GPtrArray) rows = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (int row = 0; row < od_table_height(table); row++)
        if (g_str_equal(text_at(table, row, "side"), "v"))
            g_ptr_array_add(rows, g_strdup_printf("%s:%.0f%s", text_at(table, row, "choice"),
                                                  value_at(table, row, "might"),
                                                  od_table_cell(table, row, 0)->marked ? "*" : ""));
    g_ptr_array_sort(rows, by_text);
    return od_keep(arena, g_strjoinv(" ", (char **)rows->pdata));
}

static const struct {
    const char *words, *rows;
} offers[] = {
    {"", "fight:0*"},
    {"v.may=shield+two_handed", "fight+1.two_handed:0 fight:0* shield:0"},
    {"v.may=shield+two_handed v.weapon=two_handed v.shielding=yes",
     "fight+1.two_handed:0 fight:0 shield:0*"},
    {"v.may=shield v.2.count=1", "fight:0*"},
    {"v.may=shield v.2.role=support v.2.may=two_handed", "fight:0* shield:0"},
    {"v.may=shield v.kind=cavalry", "fight:0*"},
    {"v.may=strike", "fight:0*"},
    {"v.may=strike+shield v.might=1", "fight+1.strike:1 fight:0* shield+1.strike:1 shield:0"},
    {"v.may=defence v.heroic=strike", "fight+1.defence:1 fight+1.strike:1* fight:0"},
    /* Dropping the Strike would leave three models with Might, unless another spends its own. */
    {"v.may=strike v.heroic=strike v.2.might=1 v.2.may=defence v.3.might=1",
     "fight+1.strike+2.defence:2 fight+1.strike:1* fight+2.defence:1"},
    {"v.may=shield+strike v.might=1 v.transfixed=yes", "fight:0*"},
};

START_TEST(every_legal_mix_is_offered_once) {
    ck_assert_str_eq(offered(choices_of(offers[_i].words)), offers[_i].rows);
}
END_TEST

static const OdSetup *applied(const OdSetup *setup, const OdTable *table, int row) {
    OdSetup *edited = od_arena_keep(arena, od_setup_copy(setup), (GDestroyNotify)od_setup_free);
    od_setup_apply(edited, od_keep(arena, od_table_edits(table, row, 0)));
    return edited;
}

static double result(const OdReport *report, const char *side, const char *key) {
    return od_report_result(report, od_printf(arena, "%s%s", side, key))->cell->number.value;
}

static const struct {
    const char *words, *v_goal, *h_goal;
} combats[] = {
    {"v.may=shield+two_handed h.may=shield+two_handed h.strength=4 v.defence=6"},
    {HERO "v.might=2 v.may=" ALL " h.count=2 h.fight=5 h.may=two_handed"},
    {HERO "v.heroic=strength v.may=" ALL " edition=2018 h.might=1 h.may=strike+defence"},
    {HERO "v.might=1 v.may=" ALL " h.count=2 h.may=shield+two_handed goal=v_slays_all", "slays_all",
     "loses_all"},
    {HERO "v.might=1 v.may=" ALL " h.count=3 h.may=shield+two_handed goal=h_slays_all", "loses_all",
     "slays_all"},
};

START_TEST(a_click_gives_the_figures_of_its_row) {
    const OdSetup *setup = setup_of(od_printf(arena, "combat %s", combats[_i].words));
    const OdReport *now = report_of(setup);
    const OdTable *table = table_of(now, "choices");

    ck_assert_int_ge(od_table_height(table), 6);
    for (int row = 0; row < od_table_height(table); row++) {
        const bool is_v = g_str_equal(text_at(table, row, "side"), "v");
        const char *own = is_v ? "v_" : "h_", *foe = is_v ? "h_" : "v_";
        const OdSetup *edited = applied(setup, table, row);
        const OdReport *then = report_of(edited);
        const double swing = result(then, "", "swing"), rise = swing - result(now, "", "swing");
        const struct {
            const char *column;
            double value;
        } figures[] = {{"wins", result(then, own, "wins")},
                       {"slays_any", result(then, own, "slays_any")},
                       {"slays_all", result(then, own, "slays_all")},
                       {"loses_any", result(then, foe, "slays_any")},
                       {"loses_all", result(then, foe, "slays_all")},
                       {"swing", swing},
                       {"gain", is_v ? rise : -rise}};

        for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
            ck_assert_double_eq_tol(value_at(table, row, figures[i].column), figures[i].value,
                                    TOLERANCE);
        ck_assert_int_eq(od_setup_equal(edited, setup),
                         g_str_equal(text_at(table, row, "current"), "yes"));
    }
}
END_TEST

START_TEST(rows_go_by_goal_then_swing_then_cost) {
    const OdTable *table = choices_of(combats[_i].words);
    for (int row = 1; row < od_table_height(table); row++) {
        const char *side = text_at(table, row, "side");
        const char *goal = g_str_equal(side, "v") ? combats[_i].v_goal : combats[_i].h_goal;
        double lead = goal ? value_at(table, row - 1, goal) - value_at(table, row, goal) : 0;
        if (!g_str_equal(side, text_at(table, row - 1, "side")))
            continue;
        if (g_strcmp0(goal, "loses_all") == 0)
            lead = -lead;
        if (ABS(lead) < TOLERANCE)
            lead = value_at(table, row - 1, "gain") - value_at(table, row, "gain");
        if (ABS(lead) < TOLERANCE)
            lead = value_at(table, row, "might") - value_at(table, row - 1, "might");
        ck_assert_double_ge(lead, 0);
    }
}
END_TEST

START_TEST(a_heroic_action_takes_a_point_and_gives_it_back) {
    const OdSetup *plain = setup_of("combat v.may=strike v.might=2");
    const OdSetup *striking = setup_of("combat v.may=strike v.might=1 v.heroic=strike");
    for (int row = 0; row < 2; row++) {
        const OdSetup *from = _i ? striking : plain;
        const OdTable *table = table_of(report_of(from), "choices");
        ck_assert(od_setup_equal(applied(from, table, row),
                                 value_at(table, row, "might") > 0 ? striking : plain));
    }
}
END_TEST

START_TEST(a_shield_wall_against_pikes) {
    const OdTable *table =
        choices_of("v.defence=6 v.may=shield h.fight=4 h.strength=4 h.defence=6 h.2.role=support "
                   "h.2.count=2 h.2.fight=4 h.2.strength=4");
    const int row = g_str_equal(text_at(table, 0, "choice"), "shield") ? 0 : 1;
    assert_exact(cell_of(table, row, "wins")->number.exact, "2183/7776");
    assert_exact(cell_of(table, row, "loses_any")->number.exact, "106267/209952");
    assert_exact(cell_of(table, row, "swing")->number.exact, "-531335/104976");
}
END_TEST

static double swing_of(const char *words, const char *v_shields, const char *h_shields) {
    return result(report_of(setup_of(od_printf(arena, "%s v.shielding=%s h.shielding=%s", words,
                                               v_shields, h_shields))),
                  "", "swing");
}

START_TEST(the_advice_names_which_choice_answers_which) {
    const char *words = "combat v.may=shield h.may=shield v.points=100";
    const char *advice = note_of(report_of(setup_of(words)), "best_choice");

    ck_assert_double_gt(swing_of(words, "yes", "no"), swing_of(words, "no", "no"));
    ck_assert_double_gt(swing_of(words, "no", "yes"), swing_of(words, "yes", "yes"));
    assert_contains(
        advice, "The best choice for V this turn depends on the foe’s. Answer “Just fight” with "
                "“Shield”. Answer “Shield” with “Just fight”.");
    ck_assert_double_lt(swing_of(words, "no", "no"), swing_of(words, "no", "yes"));
    ck_assert_double_lt(swing_of(words, "yes", "no"), swing_of(words, "yes", "yes"));
    assert_contains(advice, "Best for H this turn, whatever the foe chooses: “Just fight”.");
}
END_TEST

static const char *const questions[] = {"combat", "fight"};

/* Without a Strike, a choice's worth is the result of its setup. */
START_TEST(a_row_has_the_whole_fight_too) {
    const char *words = HERO "v.might=1 v.may=shield+two_handed+defence h.count=2 h.may=two_handed";
    const OdTable *table =
        table_of(report_of(setup_of(od_printf(arena, "%s %s", questions[_i], words))), "choices");
    const OdSetup *fight = setup_of(od_printf(arena, "fight %s", words));

    ck_assert_int_eq(od_table_height(table), 8);
    for (int row = 0; row < od_table_height(table); row++)
        ck_assert_double_eq_tol(
            value_at(table, row, "survives"),
            result(report_of(applied(fight, table, row)), text_at(table, row, "side"), "_survives"),
            TOLERANCE);
}
END_TEST

/* For one against one, the solver of such fights has the same two figures. */
START_TEST(just_fighting_leaves_the_strike_for_later) {
    const char *words =
        "v.attacks=3 v.might=2 v.may=strike h.attacks=3 h.fight=4 h.might=1 h.may=strike";
    const OdTable *table =
        table_of(report_of(setup_of(od_printf(arena, "%s %s", questions[_i], words))), "choices");
    const OdFight *fight = fight_of(words);
    OdFightSolver *solver = od_fight_solver_new(arena, fight, NULL);

    ck_assert_int_eq(od_table_height(table), 4);
    for (int row = 0; row < od_table_height(table); row++) {
        const int side = g_str_equal(text_at(table, row, "side"), "v") ? OD_V : OD_H;
        const double to_v = od_fight_solver_strike_value(solver, od_fight_start(fight), side,
                                                         value_at(table, row, "might") > 0);
        ck_assert_double_eq_tol(value_at(table, row, "survives"), side == OD_V ? to_v : 1 - to_v,
                                TOLERANCE);
    }
}
END_TEST

/* A dear model saves points by shielding, but can only win by fighting. */
START_TEST(each_question_ranks_for_itself_and_names_the_other) {
    const OdReport *report =
        report_of(setup_of(od_printf(arena, "%s v.may=shield v.points=100", questions[_i])));
    const char *advice = note_of(report, "best_choice");

    ck_assert_str_eq(text_at(table_of(report, "choices"), 0, "choice"), _i ? "fight" : "shield");
    assert_contains(advice, _i ? "Best for V in the whole fight: “Just fight”."
                               : "Best for V this turn: “Shield”.");
    assert_contains(advice, _i ? "“Shield” does better this turn, but wins the fight less often"
                               : "For the whole fight, “Just fight” beats “Shield”: 50.0");
    advice = note_of(report_of(setup_of(od_printf(arena, "%s v.may=shield", questions[_i]))),
                     "best_choice");
    ck_assert_ptr_null(strstr(advice, "against"));
}
END_TEST

START_TEST(without_a_choice_a_line_says_why) {
    assert_contains(note_of(report_of(setup_of("combat")), "best_choice"), "tick them");
    assert_contains(note_of(report_of(setup_of("combat v.may=strike")), "best_choice"),
                    "takes Might");
}
END_TEST

/* So many records for V, each a hero that may choose so. */
static const char *heroes(int count, const char *may) {
    const char *words = "combat";
    for (int i = 1; i <= count; i++)
        words = od_printf(arena, "%s v.%d.heroic=strike v.%d.may=%s", words, i, i, may);
    return words;
}

START_TEST(too_many_mixes_are_left_out_with_a_note) {
    const OdReport *report = report_of(setup_of(heroes(4, ALL)));
    ck_assert_ptr_null(od_report_table(report, "choices"));
    assert_contains(note_of(report, "no_choices"), "left out");
}
END_TEST

/* V has 4 weapons or a shield, times 16 heroic actions; H has 3 times 4. */
START_TEST(too_many_pairs_leave_out_only_the_cross_check) {
    const OdReport *report =
        report_of(setup_of(od_printf(arena, "%s h.might=1 h.may=" ALL, heroes(2, ALL))));
    ck_assert_int_eq(od_table_height(table_of(report, "choices")), 5 * 16 + 3 * 4);
    assert_contains(note_of(report, "best_choice"), "too long to check");
}
END_TEST

static OdReport *computed(OdRequest *request) {
    od_arena_keep(arena, request, (GDestroyNotify)od_request_free);
    return od_arena_keep(arena, od_request_compute(request, NULL, NULL),
                         (GDestroyNotify)od_report_unref);
}

static OdReport *posted;

static void receive(OdReport *report, void *job_to_cancel) {
    posted = od_arena_keep(arena, od_report_ref(report), (GDestroyNotify)od_report_unref);
    if (job_to_cancel)
        od_job_cancel(job_to_cancel);
}

START_TEST(the_quick_report_holds_the_places_of_the_full_one) {
    OdRequest *request = od_request_new_sheet(setup_of("combat v.may=shield h.may=two_handed"));
    OdReport *whole = computed(request);
    g_autoptr(OdReport) rest =
        od_request_compute(request, &(OdJob){.preview = &(OdPreview){.receive = receive}}, NULL);
    OdReport *quick = posted;

    ck_assert(od_report_is_pending(quick));
    ck_assert(!od_report_is_pending(whole) && !od_report_is_pending(rest));
    ck_assert_uint_eq(quick->blocks->len, whole->blocks->len);
    for (guint i = 0; i < whole->blocks->len; i++) {
        ck_assert_str_eq(od_report_block(quick, i)->id, od_report_block(whole, i)->id);
        ck_assert_str_eq(od_report_block(rest, i)->id, od_report_block(whole, i)->id);
    }
    ck_assert_str_eq(offered(table_of(quick, "choices")), offered(table_of(whole, "choices")));
    ck_assert(!od_cell_is_number(cell_of(table_of(quick, "choices"), 0, "wins")));
    assert_same(cell_of(table_of(rest, "choices"), 0, "swing")->number.exact,
                cell_of(table_of(whole, "choices"), 0, "swing")->number.exact);

    g_autoptr(OdReport) steady = od_report_with_stand_ins(quick, whole);
    ck_assert(od_report_is_pending(steady));
    ck_assert_ptr_eq(table_of(steady, "choices"), table_of(whole, "choices"));
    ck_assert_ptr_null(od_report_with_stand_ins(
        quick, computed(od_request_new_sheet(setup_of("combat v.may=shield")))));
}
END_TEST

START_TEST(the_slow_part_stops_when_cancelled) {
    g_autoptr(OdRequest) request = od_request_new_sheet(setup_of("combat v.may=shield"));
    OdJob job = {0};
    job.preview = &(OdPreview){.receive = receive, .receiver = &job};
    ck_assert_ptr_null(od_request_compute(request, &job, NULL));
    ck_assert_ptr_nonnull(posted);
}
END_TEST

START_TEST(a_sweep_has_no_slow_part) {
    OdRequest *request = od_request_new_sheet(setup_of("combat v.may=shield"));
    request->sweeps = g_strsplit("v.fight=3..4", " ", -1);
    const OdReport *report = computed(request);
    ck_assert(!od_report_is_pending(report));
    ck_assert_ptr_null(od_report_table(report, "choices"));
}
END_TEST

START_TEST(a_heroic_action_without_might_gets_a_hint_beside_other_choices) {
    const char *advice = note_of(report_of(setup_of("combat v.may=shield+strike")), "best_choice");
    assert_contains(advice, "Not ranked for V: a heroic action takes Might.");
    advice = note_of(report_of(setup_of("combat v.may=shield+strike v.might=1")), "best_choice");
    ck_assert_ptr_null(strstr(advice, "takes Might"));
}

static const struct {
    const char *words, *reason;
} unranked[] = {
    {"combat v.may=shield v.kind=cavalry", "V: a side with cavalry cannot"},
    {"fight v.may=shield v.kind=cavalry", "V: a side with cavalry cannot"},
    {"combat v.may=shield+strike v.might=1 v.kind=cavalry", "V: a side with cavalry cannot"},
    {"combat h.may=shield h.transfixed=yes", "H: a side with a transfixed model cannot"},
    {"combat v.may=shield v.2.count=1", "must be ticked for every engaged model"},
    {"combat v.may=defence v.might=1 v.transfixed=yes", "V: a transfixed model cannot declare"},
    {"combat v.2.role=support v.2.may=two_handed", "V 2: a supporter must be infantry"},
    {"fight v.may=strike", "V: a heroic action takes Might"},
};

START_TEST(a_tick_without_a_row_gets_its_reason) {
    assert_contains(note_of(report_of(setup_of(unranked[_i].words)), "best_choice"),
                    unranked[_i].reason);
}

/* H has the higher Fight, and Might enough to raise a 1 to a 6. */
START_TEST(a_side_that_cannot_win_is_told_so) {
    assert_contains(note_of(report_of(setup_of("combat v.might=2 h.might=5 h.fight=9")), "v_might"),
                    "V cannot win the duel");
}

START_TEST(stand_in_points_are_named) {
    assert_contains(note_of(report_of(setup_of("combat " HERO "h.points=7")), "stand_in_points"),
                    ": 25 for V.");
    assert_contains(
        note_of(report_of(setup_of("combat v.kind=cavalry h.points=7")), "stand_in_points"),
        ": 20 for V.");
    ck_assert_str_eq(
        note_of(report_of(setup_of("combat v.points=9 h.points=7")), "stand_in_points"), "");
}

static const char *sweep_remark(const char *words, const char *key) {
    const OdSetup *setup = setup_of(words);
    return setup->sheet->what_if.remark(arena, setup, key);
}

START_TEST(a_sweep_of_what_is_not_played_for_says_so) {
    assert_contains(sweep_remark("combat h.count=2", "v_slays_any"), "play for points");
    assert_contains(sweep_remark("combat h.count=2 goal=v_slays_all", "swing"), "V slays all");
    ck_assert_ptr_null(sweep_remark("combat h.count=2", "swing"));
    ck_assert_ptr_null(sweep_remark("combat", "v_slays_any"));
}

void add_tests(TCase *tests) {
    add_rows(tests, every_legal_mix_is_offered_once, offers);
    add_rows(tests, a_click_gives_the_figures_of_its_row, combats);
    add_rows(tests, rows_go_by_goal_then_swing_then_cost, combats);
    tcase_add_loop_test(tests, a_heroic_action_takes_a_point_and_gives_it_back, 0, 2);
    tcase_add_test(tests, a_shield_wall_against_pikes);
    tcase_add_test(tests, the_advice_names_which_choice_answers_which);
    add_rows(tests, a_row_has_the_whole_fight_too, questions);
    add_rows(tests, just_fighting_leaves_the_strike_for_later, questions);
    add_rows(tests, each_question_ranks_for_itself_and_names_the_other, questions);
    tcase_add_test(tests, without_a_choice_a_line_says_why);
    tcase_add_test(tests, too_many_mixes_are_left_out_with_a_note);
    tcase_add_test(tests, too_many_pairs_leave_out_only_the_cross_check);
    tcase_add_test(tests, the_quick_report_holds_the_places_of_the_full_one);
    tcase_add_test(tests, the_slow_part_stops_when_cancelled);
    tcase_add_test(tests, a_sweep_has_no_slow_part);
    tcase_add_test(tests, a_heroic_action_without_might_gets_a_hint_beside_other_choices);
    add_rows(tests, a_tick_without_a_row_gets_its_reason, unranked);
    tcase_add_test(tests, a_side_that_cannot_win_is_told_so);
    tcase_add_test(tests, stand_in_points_are_named);
    tcase_add_test(tests, a_sweep_of_what_is_not_played_for_says_so);
}
