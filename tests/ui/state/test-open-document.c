/* A window's document and its history, without a window. */
#include "support/support.h"
#include "ui/state/current-setup.h"

static OdOpenDocument *document;
static OdCurrentSetup *current;
static const OdSheet *duel;

static void set_up(void) {
    duel = od_sheet_find(od_sheets, "duel", NULL);
    document = od_open_document_new();
    current = od_current_setup_new(document, duel);
}

static void tear_down(void) {
    g_object_add_weak_pointer(G_OBJECT(document), (gpointer *)&document);
    g_object_add_weak_pointer(G_OBJECT(current), (gpointer *)&current);
    g_object_unref(current);
    g_object_unref(document);
    ck_assert(!document && !current);
}

static void type(const char *key, const char *text) {
    od_current_setup_put(current, od_key(duel, key), (OdValue){.text = text});
}

static guint id_at(int index) {
    return od_document_entry(od_open_document_get(document), index)->id;
}

static void count(int *times) {
    ++*times;
}

/* The labels, with a star on the one in front. */
static char *tabs(void) {
    g_auto(GStrv) labels = od_document_labels(od_open_document_get(document));
    GString *text = g_string_new(NULL);
    for (int i = 0; labels[i]; i++)
        g_string_append_printf(text, "%s%s%s", i ? "|" : "",
                               id_at(i) == od_open_document_front(document, duel)->id ? "*" : "",
                               labels[i]);
    return g_string_free(text, FALSE);
}

#define assert_tabs(wanted) assert_text(tabs(), wanted)

START_TEST(looking_at_a_sheet_changes_nothing) {
    od_open_document_show_sheet(document, setup_of("cover")->sheet);
    assert_tabs("");
    ck_assert(!od_open_document_is_modified(document));
    ck_assert(!od_open_document_can_travel(document, OD_UNDO));
}
END_TEST

START_TEST(an_example_replaces_only_an_example_that_was_never_edited) {
    od_open_document_add(document, setup_of("duel v.name=A"), true);
    od_open_document_add(document, setup_of("duel v.name=B"), true);
    assert_tabs("*B v H");
    ck_assert(!od_open_document_is_modified(document));
    type("h.name", "Mine");
    od_open_document_add(document, setup_of("duel v.name=C"), true);
    od_open_document_add(document, setup_of("duel v.name=D"), false);
    od_open_document_add(document, setup_of("duel v.name=E"), true);
    assert_tabs("B v Mine|D v H|*E v H");
    ck_assert(od_open_document_is_modified(document));
}
END_TEST

START_TEST(a_setup_that_is_open_already_is_shown) {
    od_open_document_add(document, setup_of("duel v.name=A"), false);
    od_open_document_add(document, setup_of("duel v.name=B"), false);
    od_open_document_add(document, setup_of("duel v.name=A"), false);
    assert_tabs("*A v H|B v H");
}
END_TEST

START_TEST(every_step_on_tabs_is_undone_and_redone) {
    static const char *const after[] = {"",
                                        "*A v Orcs",
                                        "A v Orcs|*A v Orcs (2)",
                                        "A v Orcs|*B v Orcs",
                                        "A v Orcs|B v Orcs|*V v H",
                                        "*V v H|A v Orcs|B v Orcs",
                                        "*A v Orcs|B v Orcs"};
    type("v.name", "A");
    od_open_document_duplicate(document, duel);
    type("v.name", "B");
    od_open_document_add_blank(document, duel);
    od_open_document_move(document, id_at(2), id_at(0));
    od_open_document_close(document, duel);

    for (size_t step = G_N_ELEMENTS(after) - 1; step > 0; step--) {
        assert_tabs(after[step]);
        od_open_document_travel(document, OD_UNDO);
    }
    ck_assert(!od_open_document_is_modified(document));
    for (size_t step = 1; step < G_N_ELEMENTS(after); step++) {
        od_open_document_travel(document, OD_REDO);
        assert_tabs(after[step]);
    }
}
END_TEST

START_TEST(undo_shows_the_setup_that_it_changes) {
    type("v.name", "A");
    od_open_document_duplicate(document, duel);
    type("v.name", "B");
    od_open_document_show(document, id_at(0));
    od_open_document_show_sheet(document, setup_of("cover")->sheet);
    od_open_document_travel(document, OD_UNDO);
    assert_tabs("A v Orcs|*A v Orcs (2)");
    ck_assert_ptr_eq(od_open_document_sheet(document), duel);
}
END_TEST

START_TEST(quick_edits_are_one_step_and_can_be_taken_back) {
    type("v.name", "A");
    type("v.name", "Ab");
    type("h.name", "X");
    od_current_setup_retract(current, od_key(duel, "h.name"));
    assert_tabs("*Ab v Orcs");
    od_open_document_travel(document, OD_UNDO);
    assert_tabs("");
}
END_TEST

START_TEST(saving_keeps_the_stand_in_and_undo_knows_what_is_saved) {
    od_open_document_show_sheet(document, duel);
    g_autoptr(OdDocument) saved = od_open_document_to_save(document);
    od_open_document_set_file(document, "guard.oddsheet", saved);
    assert_tabs("*Iron Guard v Orcs");
    ck_assert(!od_open_document_is_modified(document));
    od_open_document_add(document, setup_of("duel"), true);
    assert_tabs("Iron Guard v Orcs|*V v H");
    type("v.name", "A");
    ck_assert(od_open_document_is_modified(document));
    od_open_document_travel(document, OD_UNDO);
    ck_assert(!od_open_document_is_modified(document));
}
END_TEST

START_TEST(each_setup_keeps_its_what_if_and_a_comparison_has_one_baseline) {
    od_current_setup_set_what_if(current, &(OdWhatIf){.result = "tie"});
    od_open_document_add_blank(document, duel);
    ck_assert_ptr_null(od_current_setup_entry(current)->what_if.result);
    od_open_document_set_compared(document, id_at(0), true);
    od_open_document_set_baseline(document, id_at(1));
    ck_assert_uint_eq(od_baseline_among(od_open_document_get(document)->entries)->id, id_at(1));
    od_open_document_set_baseline(document, id_at(0));
    ck_assert(!od_current_setup_entry(current)->is_baseline);
    od_open_document_show(document, id_at(0));
    ck_assert_str_eq(od_current_setup_entry(current)->what_if.result, "tie");
}
END_TEST

START_TEST(a_full_document_says_so) {
    int refusals = 0;
    g_signal_connect_swapped(document, "refused", G_CALLBACK(count), &refusals);
    for (int i = 0; i < 200; i++)
        od_open_document_duplicate(document, duel);
    ck_assert_int_eq(od_document_count(od_open_document_get(document)), 200);
    ck_assert_int_eq(refusals, 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, looking_at_a_sheet_changes_nothing);
    tcase_add_test(tests, an_example_replaces_only_an_example_that_was_never_edited);
    tcase_add_test(tests, a_setup_that_is_open_already_is_shown);
    tcase_add_test(tests, every_step_on_tabs_is_undone_and_redone);
    tcase_add_test(tests, undo_shows_the_setup_that_it_changes);
    tcase_add_test(tests, quick_edits_are_one_step_and_can_be_taken_back);
    tcase_add_test(tests, saving_keeps_the_stand_in_and_undo_knows_what_is_saved);
    tcase_add_test(tests, each_setup_keeps_its_what_if_and_a_comparison_has_one_baseline);
    tcase_add_test(tests, a_full_document_says_so);
}
