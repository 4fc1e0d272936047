/* Keys that are views of a text, as the Dice sheet has them. */
#include "frame/sweep/sweep.h"
#include "support/command.h"

static char *text_of(const OdSetup *setup, const char *key) {
    return od_setup_text(setup, od_key(setup->sheet, key));
}

static const struct {
    const char *words, *key, *wanted;
} cases[] = {
    {"a=4d6kh3", "a.count", "4"},
    {"a=4d6kh3", "a.take", "highest"},
    {"a=4d6kh3", "a.keep", "3"},
    {"b='5W10 <= 3'", "b.face", "3"},
    {"a=3+d8+2d4-5", "a.2.sides", "4"},
    {"a=3+d8+2d4-5", "a.plus", "-2"},
    {"event=7<a+b", "event.number", "7"},
    {"event=7<a+b", "event.right", "a+b"},
    {"", "given.left", "none"},
    {"a.count=3 a.sides=8 a.plus=-1", "a", "3d8-1"},
    {"a=3d8-1 a.plus=0", "a", "3d8"},
    {"a=7-d6 a.plus=8", "a", "8-d6"},
    {"a=7-d6 a.count=2", "a", "7-2d6"},
    {"a=5 a.plus=0", "a", "0"},
    {"a=5 a.count=2", "a", "5+2d6"},
    {"a.2.sides=4", "a", "d6+d4"},
    {"a.sides=66", "a", "d(66)"},
    {"'a=d(66)' a.count=2", "a", "2d(66)"},
    {"a=5+2d20>=15 a.count=1", "a", "5+count(d20>=15)"},
    {"'a=5+count(d20>=15)' a.face=3", "a", "5+count(d20>=3)"},
    {"a=4d6 a.keep=3", "a", "4d6kh3"},
    {"a.keep=3 a.count=4", "a", "4d6kh3"},
    {"a=4d6kh3 a.take=lowest", "a", "4d6kl3"},
    {"a=4d6kh3 a.count=2", "a", "2d6kh2"},
    {"a=4d6 a.take=at_least", "a", "4d6>=6"},
    {"a=4d6 a.take=at_most", "a", "4d6<=1"},
    {"b=5d10>=8 b.sides=6", "b", "5d6>=6"},
    {"event.left=a-b event.is=!= event.number=-2", "event", "a-b!=-2"},
    {"event=7<a event.number=9", "event", "9<a"},
    {"given.left=b given.is== given.number=6", "given", "b=6"},
    {"given=a>b given.left=none", "given", ""},
};

START_TEST(a_text_and_its_parts_follow_each_other) {
    assert_text(text_of(setup_of(od_printf(arena, "dice %s", cases[_i].words)), cases[_i].key),
                cases[_i].wanted);
}
END_TEST

static const Refusal refusals[] = {
    {"dice a=3dx", {"a: at character 3 of “3dx”"}},
    {"dice b=2d6+", {"b: at the end of “2d6+”"}},
    {"dice 'given=a>c'", {"given: at character 3"}},
    {"dice a=", {"event: "}},
    {"dice a=4d6 a.keep=5", {"a.keep: ", "4"}},
    {"dice a=4d6 a.keep=3 a.count=2", {"a.keep: ", "2"}},
    {"dice a.face=7", {"a.face: ", "6"}},
    {"dice a.count=1001", {"a.count: ", "1000"}},
    {"dice a.3.count=2", {"a.3.count: ", "no part 2"}},
    {"dice a=d4+d4+d4+d4+d4+d4+d4+d4 a.plus=1", {"a.plus: ", "8"}},
    {"dice event.left=none", {"event.left: "}},
    {"dice a.cuont=2", {"did you mean “a.count”"}},
    {"dice --sweep a.keep=2..3", {"none of the values"}},
};

START_TEST(what_no_text_can_say_is_refused) {
    assert_refused(&refusals[_i]);
}
END_TEST

static const char *names_of(GArray *keys) {
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < keys->len; i++)
        g_string_append_printf(names, "%s ",
                               od_keep(arena, od_key_text(g_array_index(keys, OdKey, i))));
    g_array_unref(keys);
    return od_keep(arena, g_string_free(names, FALSE));
}

START_TEST(parts_are_offered_where_they_matter_and_never_saved) {
    const OdSetup *setup = setup_of("dice a=4d6kh3 b=2 event=a>b");
    ck_assert_str_eq(names_of(od_setup_keys(setup)), "a b event given picture turned out_of ");
    ck_assert_str_eq(names_of(od_setup_offered_keys(setup)),
                     "a b event given picture turned out_of a.count a.sides a.take a.keep a.plus "
                     "b.plus event.left "
                     "event.is event.right given.left ");
    assert_text(od_sweep_suggest(setup, od_key(setup->sheet, "a.keep")), "1..4");
}
END_TEST

START_TEST(the_parts_of_the_default_texts_are_at_their_defaults) {
    const OdSetup *setup = setup_of("dice");
    for (const OdGroup *group = setup->sheet->inputs.derived; group->fields; group++)
        for (const OdField *field = group->fields; field->key; field++)
            ck_assert_msg(od_setup_is_default(setup, (OdKey){group, 0, field}), "%s", field->key);
}
END_TEST

/* Had the single die of the first row left only one kept, no roll could come to 18. */
START_TEST(each_cell_of_a_sweep_starts_from_the_setup) {
    JsonNode *rows =
        json_at(cli_json("dice a=3d6kh3 event=a=18 --sweep a.count=1,3"), "tables/sweep/rows");
    ck_assert_str_eq(json_text(rows, "0/1/exact"), "0");
    ck_assert_str_eq(json_text(rows, "1/1/exact"), "1/216");
}
END_TEST

START_TEST(a_cell_that_no_roll_fits_is_empty) {
    g_autoptr(OdRequest) request = od_request_new_sheet(setup_of("dice event=a=12"));
    request->sweeps = g_strdupv(split_words("a.keep=1,2 a.count=1,2"));
    g_autoptr(OdReport) report = od_request_compute(request, NULL, NULL);
    const OdTable *table = table_of(report, "sweep");

    ck_assert(!od_cell_is_number(cell_of(table, 1, "1")));
    assert_exact(cell_of(table, 1, "2")->number.exact, "1/36");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_text_and_its_parts_follow_each_other, cases);
    add_rows(tests, what_no_text_can_say_is_refused, refusals);
    tcase_add_test(tests, parts_are_offered_where_they_matter_and_never_saved);
    tcase_add_test(tests, the_parts_of_the_default_texts_are_at_their_defaults);
    tcase_add_test(tests, each_cell_of_a_sweep_starts_from_the_setup);
    tcase_add_test(tests, a_cell_that_no_roll_fits_is_empty);
}
