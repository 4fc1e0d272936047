/* Bytes to text, for tables and for documents. */
#include "support/command.h"

#include "files/decode.h"

#define BOM "\xEF\xBB\xBF"
#define PROSE "The captain of the guard is the one to beat, and the rest has to hold the line. "
#define TABLE "Name,Fight,Strength,Defence,Attacks,Wounds,Notes\nÉdrun,5,3,5,2,2," PROSE "\n"
#define DOCUMENT                                                                                   \
    "{\"format\": \"oddsheet\", \"version\": 2, \"showing\": 1, \"setups\": [{\"sheet\": "         \
    "\"duel\", "                                                                                   \
    "\"inputs\": {\"v.name\": \"Édrun\"}, \"note\": \"" PROSE PROSE PROSE "\"}]}"

static const struct {
    const char *mark, *encoding, *found;
} forms[] = {{"", "UTF-8", "UTF-8"},
             {BOM, "UTF-8", "UTF-8"},
             {"", "UTF-16LE", "UTF-16LE"},
             {BOM, "UTF-16LE", "UTF-16LE"},
             {"", "UTF-16BE", "UTF-16BE"},
             {BOM, "UTF-16BE", "UTF-16BE"},
             {"", "WINDOWS-1252", "windows-1252"}};

static GBytes *saved(const char *mark, const char *text, const char *encoding) {
    gsize size;
    char *data =
        g_convert(od_printf(arena, "%s%s", mark, text), -1, encoding, "UTF-8", NULL, &size, NULL);
    return od_arena_keep(arena, g_bytes_new_take(data, size), (GDestroyNotify)g_bytes_unref);
}

START_TEST(one_accent_in_english_prose_is_read_right) {
    const char *found;
    assert_text(od_decode(saved(forms[_i].mark, TABLE, forms[_i].encoding), NULL, &found, NULL),
                TABLE);
    ck_assert_str_eq(found, forms[_i].found);
}
END_TEST

START_TEST(a_document_opens_however_it_was_saved) {
    gsize size;
    const char *data = g_bytes_get_data(saved(forms[_i].mark, DOCUMENT, forms[_i].encoding), &size);
    ck_assert(g_file_set_contents("saved.oddsheet", data, (gssize)size, NULL));
    assert_contains(cli_output("open saved.oddsheet"), "Édrun");
}
END_TEST

START_TEST(a_late_apostrophe_is_read_right) {
    g_autoptr(GString) text = g_string_new(TABLE);
    while (text->len < 9000)
        g_string_append(text, PROSE);
    g_string_append(text, "Osk’s");
    assert_text(od_decode(saved("", text->str, "WINDOWS-1252"), NULL, NULL, NULL), text->str);
}
END_TEST

START_TEST(ascii_is_called_utf8) {
    const char *found;
    assert_text(od_decode(saved("", PROSE "\r\n\x1A", "UTF-8"), NULL, &found, NULL), PROSE "\n");
    ck_assert_str_eq(found, "UTF-8");
}
END_TEST

START_TEST(a_named_encoding_counts) {
    g_autoptr(GBytes) stray = g_bytes_new_static("\xC3\x89\xA0", 3);
    g_autoptr(GError) error = NULL;

    assert_text(od_decode(stray, "utf-8", NULL, NULL), "É\uFFFD");
    assert_text(od_decode(stray, "Windows-1252", NULL, NULL), "Ã‰\u00A0");
    ck_assert_ptr_null(od_decode(stray, "runes", NULL, &error));
    assert_contains(error->message, "“runes” is not a known encoding");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, one_accent_in_english_prose_is_read_right, forms);
    add_rows(tests, a_document_opens_however_it_was_saved, forms);
    tcase_add_test(tests, a_late_apostrophe_is_read_right);
    tcase_add_test(tests, ascii_is_called_utf8);
    tcase_add_test(tests, a_named_encoding_counts);
}
