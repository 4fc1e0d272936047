/* What a search field finds. */
#include "frame/matchups/name-search.h"
#include "support/support.h"

static const struct {
    const char *name, *text;
    bool found;
} searches[] = {
    {"Hill troll", "", true},       {"Hill troll", "TROLL", true},
    {"Spearman", "man", true},      {"Hill troll", "tro hi", true},
    {"Hill troll", "troll ", true}, {"Hill troll", "cave troll", false},
    {"Item 119", "item 19", false}, {"Éowyn", "eow", true},
    {"Théoden", "E\u0301OD", true}, {"Großork", "SSO", true},
    {"Ring +1", "+1", true},        {"Ring -1", "ring +1", false},
    {"Ring", "+", false},           {"", "orc", false},
};

START_TEST(a_text_finds_a_part_or_the_starts_of_words) {
    ck_assert_int_eq(od_name_matches(searches[_i].name, searches[_i].text), searches[_i].found);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_text_finds_a_part_or_the_starts_of_words, 0,
                        G_N_ELEMENTS(searches));
}
