/* Saved documents. The file in data/format-2 is the record of that format: never rewrite it. */
#include "files/document-file.h"
#include "support/command.h"

static OdEntry *add_setup(OdDocument *document, const OdSetup *setup) {
    g_autoptr(OdEntry) entry = od_entry_new(setup);
    ck_assert(od_document_put(document, entry, 0, NULL));
    return entry;
}

static void assert_same_document(const OdDocument *got, const OdDocument *wanted) {
    ck_assert_int_eq(od_document_count(got), od_document_count(wanted));
    for (int i = 0; i < od_document_count(wanted); i++) {
        const OdEntry *a = od_document_entry(got, i), *b = od_document_entry(wanted, i);
        ck_assert_msg(od_entry_equal(a, b) && a->is_example == b->is_example, "setup %d", i + 1);
    }
    ck_assert_int_eq(od_document_index(got, got->showing),
                     od_document_index(wanted, wanted->showing));
}

static void assert_holds(const char *path, const OdDocument *wanted) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(OdDocument) opened = od_document_load(path, od_sheets, notes, &error);
    ck_assert_msg(opened, "%s", error->message);
    ck_assert_str_eq(notes->str, "");
    assert_same_document(opened, wanted);
}

static void assert_survives(const OdDocument *document) {
    ck_assert(od_document_save(document, "saved", NULL));
    assert_holds("saved", document);
}

static OdDocument *recorded_document(void) {
    OdDocument *document = od_document_new();
    OdEntry *sword = add_setup(document, setup_of("duel v.name=Éowyn v.dice=2 v.fight=5"));
    add_setup(document, setup_of("cover target=8 weapon.2.damage=5"))->is_example = true;
    OdEntry *axe = add_setup(document, setup_of("duel v.penalty=-1 v.2.dice=1 h.banner=yes"));
    OdEntry *boots = add_setup(document, setup_of("dps speed=7/3 item.1.name=Boots item.1.ap=42"));
    add_setup(document, setup_of("fight v.strength=5 h.trapped=yes"));

    ck_assert(od_entry_set_name(sword, "Sword & \"board\"", NULL));
    ck_assert(od_entry_set_note(sword, "First line\nSecond \\ line", NULL));
    ck_assert(od_entry_set_name(axe, "Axe", NULL));
    axe->is_baseline = true;
    od_entry_set_what_if(axe, &(OdWhatIf){.key = {"v.1.dice", "h.1.fight"},
                                          .values = {"1..4", "3,5"},
                                          .result = "h_wins"});
    od_entry_set_what_if(boots, &(OdWhatIf){.key = {"crit", ""}});
    document->showing = axe->id;
    return document;
}

START_TEST(all_that_a_document_holds_survives) {
    g_autoptr(OdDocument) document = recorded_document();
    assert_survives(document);
}
END_TEST

START_TEST(an_empty_document_survives) {
    g_autoptr(OdDocument) document = od_document_new();
    assert_survives(document);
}
END_TEST

START_TEST(every_example_and_every_default_record_survives) {
    g_autoptr(OdDocument) document = od_document_new();
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        for (const OdExample *example = (*sheet)->examples; example->title; example++) {
            g_autoptr(OdSetup) setup = od_setup_new_example(*sheet, example);
            add_setup(document, setup);
        }
        g_autoptr(OdSetup) full = od_setup_new(*sheet);
        for (const OdGroup *group = (*sheet)->groups; group->fields; group++)
            if (group->record_size)
                od_setup_resize(full, group, group->max);
        add_setup(document, full);
    }
    assert_survives(document);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, all_that_a_document_holds_survives);
    tcase_add_test(tests, an_empty_document_survives);
    tcase_add_test(tests, every_example_and_every_default_record_survives);
}
