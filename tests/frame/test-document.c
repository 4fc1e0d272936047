/* A document's entries: their order, their labels and their limits. */
#include "frame/document/document.h"
#include "support/support.h"

static guint put(OdDocument *document, const char *words, const char *name, guint after) {
    g_autoptr(OdEntry) entry = od_entry_new(setup_of(words));
    ck_assert(od_entry_set_name(entry, name, NULL));
    ck_assert(od_document_put(document, entry, after, NULL));
    return entry->id;
}

static char *labels_of(const OdDocument *document) {
    g_auto(GStrv) labels = od_document_labels(document);
    return g_strjoinv("|", labels);
}

START_TEST(a_setup_is_named_after_its_models_until_it_has_a_name) {
    g_autoptr(OdDocument) document = od_document_new();
    put(document, "duel v.name=Guard h.name=Orc", "", 0);
    put(document, "fight", "", 0);
    put(document, "cover target=9", "", 0);
    put(document, "dps speed=2.5", "", 0);
    put(document, "duel v.name=Guard h.name=Orc", " Two\nhands ", 0);
    assert_text(labels_of(document),
                "Guard v Orc|V v H|A shot at 9+|200 damage every 2.5 s|Two hands");
}
END_TEST

START_TEST(labels_differ_and_a_given_name_is_not_displaced) {
    g_autoptr(OdDocument) document = od_document_new();
    put(document, "duel", "", 0);
    put(document, "duel", "V v H", 0);
    put(document, "duel", "Axe", 0);
    put(document, "duel", "Axe", 0);
    assert_text(labels_of(document), "V v H (2)|V v H|Axe|Axe (2)");
}
END_TEST

START_TEST(entries_are_placed_moved_and_removed_without_touching_a_copy) {
    g_autoptr(OdDocument) document = od_document_new();
    const guint a = put(document, "duel", "a", 0), b = put(document, "duel", "b", 0);
    const guint c = put(document, "duel", "c", a);
    g_autoptr(OdDocument) copy = od_document_copy(document);

    od_document_move(document, a, b);
    assert_text(labels_of(document), "c|b|a");
    od_document_move(document, a, c);
    od_document_remove(document, c);
    assert_text(labels_of(document), "a|b");
    assert_text(labels_of(copy), "a|c|b");
}
END_TEST

START_TEST(a_full_document_takes_changes_and_no_more_setups) {
    g_autoptr(OdDocument) document = od_document_new();
    g_autoptr(GError) error = NULL;
    for (int i = 0; i < 200; i++)
        put(document, "duel", "", 0);
    g_autoptr(OdEntry) changed = od_entry_revise(od_document_entry(document, 7));
    g_autoptr(OdEntry) extra = od_entry_duplicate(changed);

    ck_assert(od_document_put(document, changed, 0, NULL));
    ck_assert_ptr_eq(od_document_entry(document, 7), changed);
    ck_assert(!od_document_put(document, extra, 0, &error));
    assert_contains(error->message, "200");
    ck_assert_int_eq(od_document_count(document), 200);
}
END_TEST

START_TEST(a_name_or_a_note_past_its_limit_is_refused) {
    g_autoptr(OdEntry) entry = od_entry_new(setup_of("duel"));
    ck_assert(od_entry_set_note(entry, od_keep(arena, g_strnfill(4000, 'x')), NULL));
    ck_assert(!od_entry_set_note(entry, od_keep(arena, g_strnfill(4001, 'y')), NULL));
    ck_assert(!od_entry_set_name(entry, od_keep(arena, g_strnfill(201, 'y')), NULL));
    ck_assert_int_eq(entry->note[0], 'x');
    ck_assert_str_eq(entry->name, "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_setup_is_named_after_its_models_until_it_has_a_name);
    tcase_add_test(tests, labels_differ_and_a_given_name_is_not_displaced);
    tcase_add_test(tests, entries_are_placed_moved_and_removed_without_touching_a_copy);
    tcase_add_test(tests, a_full_document_takes_changes_and_no_more_setups);
    tcase_add_test(tests, a_name_or_a_note_past_its_limit_is_refused);
}
