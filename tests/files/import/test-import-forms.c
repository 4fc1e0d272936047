/* The sample roster, saved in each way that people save one, gives the same matchups. */
#include "support/command.h"

typedef struct {
    const char *before;   /* the lines above the header */
    const char *header;   /* in place of the sample's, or NULL */
    const char *comma;    /* what each comma becomes */
    const char *line_end; /* and each line end */
    const char *encoding;
} Form;

#define BOM "\xEF\xBB\xBF"

static const Form forms[] = {
    {"", NULL, ";", "\n", "UTF-8"},
    {"", NULL, "\t", "\n", "UTF-8"},
    {"", NULL, " , ", "\n", "UTF-8"},
    {"", NULL, ",", "\r\n", "UTF-8"},
    {"", NULL, ",", "\r", "UTF-8"},
    {BOM, NULL, ",", "\r\n", "UTF-8"},
    {BOM, NULL, "\t", "\r\n", "UTF-16LE"},
    {BOM, NULL, "\t", "\r\n", "UTF-16BE"},
    {"", NULL, ",", "\n", "UTF-16LE"},
    {"Armée – été\r\n", NULL, ";", "\r\n", "WINDOWS-1252"},
    {"sep=;\r\n", NULL, ";", "\r\n", "UTF-8"},
    {BOM "sep=|\n", NULL, "|", "\n", "UTF-8"},
    {"My army, 500 points\n\nName of player:;Sam\n", NULL, ";", "\n", "UTF-8"},
    {"", NULL, ",", "\n\n,,,\n", "UTF-8"},
    {"", NULL, ",", ",,\n", "UTF-8"},
    {"", NULL, ",", "\nHeroes\n", "UTF-8"},
    {"", "NAME,F,S,D,A,W,might,FATE,elven", ",", "\n", "UTF-8"},
    {"", "Model,Fv,Str,Defense,A,W,M,F,Elven-made", ",", "\n", "UTF-8"},
    {"", "Name,Fight,Strength,Defence,Attacks,Wounds,Might,Fate,Elven,Points", ",", ",12\n",
     "UTF-8"},
};

static const char *matchups_of(const char *path) {
    return cli_output(od_printf(arena, "matchups '%s' --format csv", path));
}

static const char *sample(void) {
    return read_file(data_path("roster.csv"));
}

static void assert_same_matchups(void) {
    ck_assert_str_eq(matchups_of("roster.csv"), matchups_of(data_path("roster.csv")));
}

START_TEST(a_saved_form_changes_nothing) {
    const Form *form = &forms[_i];
    g_autoptr(GString) text = g_string_new(strchr(sample(), '\n') + 1);
    gsize size;

    g_string_replace(text, ",", form->comma, 0);
    g_string_replace(text, "\n", form->line_end, 0);
    g_autoptr(GString) top = form->header ? g_string_new(form->header)
                                          : g_string_new_len(sample(), strcspn(sample(), "\n"));
    g_string_replace(top, ",", form->comma, 0);
    const char *whole = od_printf(arena, "%s%s%s%s", form->before, top->str,
                                  form->header ? "\n" : form->line_end, text->str);
    g_autofree char *saved = g_convert(whole, -1, form->encoding, "UTF-8", NULL, &size, NULL);

    ck_assert(g_file_set_contents("roster.csv", saved, size, NULL));
    assert_same_matchups();
}
END_TEST

START_TEST(columns_may_be_quoted_and_in_any_order) {
    const GPtrArray *rows = read_csv(sample(), ',');
    g_autoptr(GString) text = g_string_new(NULL);

    for (int row = 0; row < (int)rows->len; row++)
        for (int column = csv_width(rows, row) - 1; column >= 0; column--)
            g_string_append_printf(text, "\"%s\"%c", csv_field(rows, row, column),
                                   column ? ',' : '\n');
    write_file("roster.csv", text->str);
    assert_same_matchups();
}
END_TEST

START_TEST(profiles_may_be_written_as_in_a_rule_book) {
    write_file("roster.csv", "Name,M,F,S,D,A,W,C,M/W/F,Elven\n"
                             "City spearman,6,3/4+,3,6,1,1,3,-,\n"
                             "Woodland archer,6,5/3+,3,3,1,1,5,,Y\n"
                             "Mine warden,5,4/4+,4,6,2,1,4,0/0/0,-\n"
                             "Orc captain,6,4/5+,4,6,2,2,3,2/1/1,false\n"
                             "Elf lord,6,6/3+,4,7,3,3,7,3 / 2 / 3,TRUE\n"
                             "Hill troll,6,6/-,6,6,3,3,3,-/-/-,0\n"
                             "Total,35,28,24,34,12,11,25\n");
    assert_same_matchups();
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_saved_form_changes_nothing, forms);
    tcase_add_test(tests, columns_may_be_quoted_and_in_any_order);
    tcase_add_test(tests, profiles_may_be_written_as_in_a_rule_book);
}
