/* Format 2. The file in data/format-2 is the record of that format: never rewrite it. */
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
    add_setup(document, setup_of("cover target=9 weapon.2.damage=5"))->is_example = true;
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
    /* Format 2 compares all the setups of one sheet. */
    static const int comparisons[] = {1, 2, 1, 3, 4};
    for (int i = 0; i < (int)G_N_ELEMENTS(comparisons); i++)
        ((OdEntry *)document->entries->pdata[i])->comparison = comparisons[i];
    return document;
}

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
        for (const OdGroup *group = (*sheet)->inputs.groups; group->fields; group++)
            if (group->record_size)
                od_setup_resize(full, group, group->max);
        add_setup(document, full);
    }
    assert_survives(document);
}
END_TEST

#define RECORD "format-3/weapons.oddsheet"

START_TEST(formats_2_and_3_open_whole_and_are_written_as_recorded) {
    g_autoptr(OdDocument) document = recorded_document();
    assert_holds(data_path("format-2/weapons.oddsheet"), document);
    assert_holds(data_path(RECORD), document);
    ck_assert(od_document_save(document, "saved", NULL));
    ck_assert_str_eq(read_file("saved"), read_file(data_path(RECORD)));
}
END_TEST

START_TEST(a_lone_setup_takes_the_newest_format) {
    g_autoptr(OdDocument) document = od_document_new();
    OdEntry *entry = add_setup(document, setup_of("duel v.dice=2"));
    document->showing = entry->id;
    od_entry_set_name(entry, _i == 1 ? "Axe" : "", NULL);
    od_entry_set_note(entry, _i == 2 ? "A note" : "", NULL);
    od_entry_set_what_if(entry, &(OdWhatIf){.result = _i == 3 ? "h_wins" : NULL});
    entry->is_example = _i == 4;

    assert_survives(document);
    assert_contains(read_file("saved"), "\"version\" : 3");
}
END_TEST

START_TEST(any_text_survives_in_a_note) {
    g_autoptr(OdDocument) document = od_document_new();
    g_autoptr(GString) note = g_string_new("\\u0000 010 \r\n 🎲 \xEF\xBB\xBF");
    for (int code = 1; code <= 127; code++)
        g_string_append_c(note, (char)code);
    ck_assert(od_entry_set_note(add_setup(document, setup_of("duel")), note->str, NULL));
    assert_survives(document);
}
END_TEST

START_TEST(a_document_too_large_to_open_is_not_saved) {
    g_autoptr(OdDocument) document = od_document_new();
    g_autoptr(GError) error = NULL;
    g_autofree char *values = g_strnfill(8 << 20, '1');
    od_entry_set_what_if(add_setup(document, setup_of("duel")), &(OdWhatIf){.values = {values}});
    write_file("saved", "old");

    ck_assert(!od_document_save(document, "saved", &error));
    assert_contains(error->message, "8 MiB");
    ck_assert_str_eq(read_file("saved"), "old");
}
END_TEST

#define HEAD "{\"format\": \"oddsheet\", \"version\": 2, "
#define DUEL "{\"sheet\": \"duel\", \"inputs\": {\"v.dice\": \"2\"}"

static const char *many_duels(int count) {
    g_autoptr(GString) text = g_string_new(HEAD "\"setups\": [" DUEL "}");
    for (int i = 1; i < count; i++)
        g_string_append(text, "," DUEL "}");
    return od_printf(arena, "%s]}", text->str);
}

START_TEST(a_document_holds_200_setups) {
    write_file("full", many_duels(200));
    cli_output("open full");
    assert_refused(&(Refusal){"duel --add-to full --name More", {"full: ", "at most 200"}});
    write_file("over", many_duels(201));
    assert_refused(&(Refusal){"open over", {"over: ", "at most 200"}});
}
END_TEST

static const struct {
    const char *text, *note;
} odd[] = {
    {HEAD "\"setups\": [" DUEL ", \"what_if\": {\"key\": \"v.9.gone\", \"values\": \"9..\"}}]}",
     ""},
    {HEAD "\"setups\": [" DUEL ", \"what_if\": {\"key\": [1]}}]}", "setup 1: “key” is not"},
    {HEAD "\"setups\": [" DUEL ", \"what_if\": 3}]}", "setup 1: “what_if” is not"},
    {HEAD "\"setups\": [" DUEL ", \"colour\": \"red\"}]}", "setup 1: “colour” is not"},
    {HEAD "\"setups\": [" DUEL ", \"name\": \"A\", \"name\": \"B\"}]}", "name is given twice"},
    {HEAD "\"setups\": [], \"setups\": [" DUEL "}]}", "setups is given twice"},
    {HEAD "\"showing\": 2, \"setups\": [" DUEL "}]}", "“showing” is not"},
};

START_TEST(what_is_odd_still_opens) {
    write_file("odd", odd[_i].text);
    ck_assert_str_eq(json_text(cli_json("open odd"), "inputs/v.1.dice"), "2");
    const char *notes = run_cli("open odd").err;
    assert_contains(notes, odd[_i].note);
    ck_assert(*odd[_i].note || !*notes);
}
END_TEST

static const struct {
    const char *text, *reason;
} refused[] = {
    {HEAD "\"showing\": 1}", "lacks its “setups”"},
    {HEAD "\"setups\": []}", "has no setups"},
    {HEAD "\"setups\": [" DUEL "}, 7]}", "setup 2: the setup lacks"},
    {HEAD "\"setups\": [" DUEL "}, {\"sheet\": \"duel\", \"inputs\": {\"v.dice\": 0}}]}",
     "setup 2: v.dice: “0”"},
    {HEAD "\"setups\": [" DUEL "}", "cut short"},
};

START_TEST(a_bad_document_is_refused_with_the_place) {
    write_file("bad", refused[_i].text);
    assert_refused(&(Refusal){"open bad", {"bad: ", refused[_i].reason}});
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, formats_2_and_3_open_whole_and_are_written_as_recorded);
    tcase_add_loop_test(tests, a_lone_setup_takes_the_newest_format, 0, 5);
    tcase_add_test(tests, any_text_survives_in_a_note);
    tcase_add_test(tests, a_document_too_large_to_open_is_not_saved);
    tcase_add_test(tests, a_document_holds_200_setups);
    add_rows(tests, what_is_odd_still_opens, odd);
    add_rows(tests, a_bad_document_is_refused_with_the_place, refused);
    tcase_add_test(tests, an_empty_document_survives);
    tcase_add_test(tests, every_example_and_every_default_record_survives);
}
