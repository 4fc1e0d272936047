/* Text to rows: delimited text, JSON, and their limits. */
#include "support/support.h"

#include "files/import/rows.h"
#include "sheets/middle-earth/roster-form.h"

typedef struct {
    const char *text, *wanted;
} Case;

static const Case tables[] = {
    {"```json\n[{\"name\":\"Osk\",\"f\":3}]\n```\n", "1:name|f 2:Osk|3"},
    {"name\tf\n\"Long\" Osk\t6\nFen\t3\nBow 24\"\t3\n",
     "1:name|f 2:\"Long\" Osk|6 3:Fen|3 4:Bow 24\"|3"},
    {"name,f\n \"a, \"\"b\"\"\" ,1\n\"c\nd\",2\ne,3,,", "1:name|f 2:a, \"b\"|1 3:c\nd|2 5:e|3"},
    {"name,stats.f,rules\nOsk,3,\"Wary;\"\n", "1:name|stats.f|rules 2:Osk|3|Wary;"},
    {"```csv\nname;f\nOsk;3\n```\n", "2:name|f 3:Osk|3"},
    {"[My army]\nname,f\n", "1:[My army] 2:name|f"},
    {"[\n{\"name\":\"Osk\",\"stats\":{\"f\":010}},\n{\"name\":\"Fen\",\"gear\":[\"bow\",{\"name\":"
     "\"axe\"}],\"e\":true,\"n\":null}]",
     "1:name|stats.f|gear|e|n 2:Osk|010 3:Fen||bow, axe|yes"},
    {"{\"Osk\":{\"f\":0.1},\"Fen\":{\"f\":3},\"x\":{\"name\":\"Reed\"}}",
     "1:f|name 1:0.1|Osk 1:3|Fen 1:|Reed"},
    {"{\"version\":2,\"models\":[{\"name\":\"Osk\",\"f\":3}]}", "1:name|f 1:Osk|3"},
    {"{\"a\":{\"b\":[[{\"name\":\"Osk\",\"f\":3}]]},\"c\":{\"Fen\":{\"f\":4}}}",
     "1:name|f 1:Osk|3 1:Fen|4"},
    {"[{\"name\":\"Host\",\"points\":500,\"models\":[{\"name\":\"Osk\",\"f\":3}]}]",
     "1:name|f 1:Osk|3"},
    {"{\"Host\":{\"Osk\":{\"stats\":{\"f\":3}}}}", "1:stats.f|name 1:3|Osk"},
    {"[{\"name\":\"Osk\",\"werte\":{\"f\":3}}]", "1:name|werte.f 1:Osk|3"},
    {"{\"about\":{\"by\":\"Sam\"},\"models\":[{\"name\":\"Osk\",\"f\":3}]}", "1:name|f 1:Osk|3"},
    {"{\"Osk\":{\"kampf\":3}}", "1:kampf|name 1:3|Osk"},
    {"[{\"name\":\"Osk\",\"f\":5,\"band\":[{\"name\":\"Fen\",\"f\":3,\"s\":3,\"d\":4}]}]",
     "1:name|f|band|s|d 1:Osk|5|Fen 1:Fen|3||3|4"},
    {"[{\"name\":\"Twins\",\"f\":5,\"points\":160,\"MWFW\":[[\"Ash\",\"3:2:2:2\"],[\"Elm\",\"1:1:1:"
     "2\"]]}]",
     "1:name|f|points|MWFW 1:Ash|5|80|3:2:2:2 1:Elm|5|80|1:1:1:2"},
    {"<My army>\nname,f\n", "1:<My army> 2:name|f"},
};

static const Case refusals[] = {
    {"name,f\n\"Osk,3\nFen,4\n", "line 2, column 1: a quote is opened"},
    {"name,f\n\"Osk,3\n\"Fen\",4\n", "line 2, column 1: a quote is opened"},
    {"[{\"name\":\"Osk\"", "cut short"},
    {"[{\"name\" \"Osk\"}]", "damaged at line 1"},
    {"[[1,2]]", "not a table"},
    {"<?xml version=\"1.0\"?>\n<roster>\n<forces></roster>", "damaged at line 3"},
    {"<?xml version=\"1.0\"?>\n<!DOCTYPE a [<!ENTITY b \"c\">]><roster>&b;</roster>",
     "damaged at line 2"},
    {"<html></html>", "not a BattleScribe"},
    {"<catalogue><entryLinks><entryLink targetId=\"a\" "
     "type=\"selectionEntry\"/></entryLinks></catalogue>",
     ".gst"},
    {"[{}] []", "more after"},
    {"{\"a\":{\"f\":1},\"a\":{\"f\":2}}", "“a” is given twice"},
};

/* Between the start and the end, each number stands with a text before and after it. */
static const struct {
    const char *start, *before, *after;
    int times;
    const char *end, *wanted;
} too_large[] = {
    {"[", "{\"", "\":", 100000, "", "limit of 32 levels"},
    {"[", "{\"name\":", ",\"f\":1},", 2000, "{\"f\":1}]", "limit of 2000 rows"},
    {"[{", "\"", "\":1,", 1024, "\"f\":1}]", "limit of 1024 columns"},
    {"[{\"f\":[", "", ",", 500000, "1]}]", "limit of 500000 values"},
    {"name,f\n", "", ",1\n", 2001, "", "limit of 2000 rows"},
    {"name,f\n", "", ",", 1025, "", "limit of 1024 columns"},
};

static OdRows rows_of(const char *text) {
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    return od_table_find(arena, &od_roster_form, &(OdImportChoices){0}, contents).rows;
}

START_TEST(text_gives_its_rows) {
    const OdRows table = rows_of(tables[_i].text);
    g_autoptr(GString) got = g_string_new(NULL);

    ck_assert_pstr_eq(table.problem, NULL);
    for (guint i = 0; i < table.rows->len; i++) {
        const OdRow *row = &g_array_index(table.rows, OdRow, i);
        g_string_append_printf(got, "%s%d:", i ? " " : "", row->line);
        for (int column = 0; column < row->cells; column++)
            g_string_append_printf(got, "%s%s", column ? "|" : "", row->cell[column]);
    }
    ck_assert_str_eq(got->str, tables[_i].wanted);
}
END_TEST

START_TEST(a_problem_is_named) {
    assert_contains(rows_of(refusals[_i].text).problem, refusals[_i].wanted);
}
END_TEST

START_TEST(a_limit_is_named) {
    g_autoptr(GString) text = g_string_new(too_large[_i].start);
    for (int i = 0; i < too_large[_i].times; i++)
        g_string_append_printf(text, "%s%d%s", too_large[_i].before, i, too_large[_i].after);
    g_string_append(text, too_large[_i].end);
    assert_contains(rows_of(text->str).problem, too_large[_i].wanted);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, text_gives_its_rows, tables);
    add_rows(tests, a_problem_is_named, refusals);
    add_rows(tests, a_limit_is_named, too_large);
}
