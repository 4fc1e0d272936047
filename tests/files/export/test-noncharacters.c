/* Names and titles with Unicode's 66 noncharacters, which cairo refuses and HTML forbids. */
#include "support/command.h"

/* Writes a lesson `w` whose title, name, note and model all have every noncharacter. */
static void write_document(void) {
    g_autoptr(GString) name = g_string_new("Orc");
    for (gunichar letter = 0xfdd0; letter <= 0xfdef; letter++)
        g_string_append_unichar(name, letter);
    for (gunichar plane = 0; plane <= 16; plane++) {
        g_string_append_unichar(name, (plane << 16) + 0xfffe);
        g_string_append_unichar(name, (plane << 16) + 0xffff);
    }
    g_autoptr(GString) text = g_string_new(
        "{\"format\": \"oddsheet\", \"version\": 2, \"title\": \"@\", \"setups\": [{\"name\": "
        "\"@\", \"note\": \"@\", \"sheet\": \"duel\", \"inputs\": {\"h.name\": \"@\"}}]}");
    g_string_replace(text, "@", name->str, 0);
    write_file("w", text->str);
}

/* Each command, and a program that reads its file as text. */
static const char *const exports[][2] = {
    {"open w -o out.pdf", "pdftotext out.pdf -"},    {"open w -o out.pdf", "pdfinfo out.pdf"},
    {"lesson w -o out.pdf", "pdftotext out.pdf -"},  {"lesson w -o out.pdf", "pdfinfo out.pdf"},
    {"compare w -o out.pdf", "pdftotext out.pdf -"}, {"open w -o out.html", "cat out.html"},
    {"lesson w -o out.html", "cat out.html"},        {"compare w -o out.html", "cat out.html"},
};

START_TEST(a_page_has_the_replacement_character) {
    g_autofree char *text = NULL;
    write_document();
    cli_output(exports[_i][0]);
    ck_assert(g_spawn_command_line_sync(exports[_i][1], &text, NULL, NULL, NULL));
    assert_contains(text, "Orc\ufffd");
    ck_assert(!g_regex_match_simple("[\\x{fdd0}-\\x{fdef}\\x{fffe}\\x{ffff}\\x{1fffe}\\x{10ffff}]",
                                    text, 0, 0));
}
END_TEST

static const char *const others[][2] = {{"svg", "<?xml"}, {"png", "\x89PNG"}, {"xlsx", "PK"}};

START_TEST(pictures_and_workbooks_are_written) {
    write_document();
    cli_output(od_printf(arena, "open w --format %s -o out", others[_i][0]));
    ck_assert(g_str_has_prefix(read_file("out"), others[_i][1]));
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_page_has_the_replacement_character, exports);
    add_rows(tests, pictures_and_workbooks_are_written, others);
}
