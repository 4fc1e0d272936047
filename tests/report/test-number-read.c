/* Numbers as people type them. */
#include "report/error.h"
#include "report/number-read.h"
#include "support/support.h"

#define FORTY_DIGITS "1234567890123456789012345678901234567890"

static const struct {
    const char *text, *value;
    OdMark mark;
    bool percent;
} readable[] = {
    {"2.5", "5/2"},
    {"2,5", "5/2"},
    {"5/2", "5/2"},
    {"+3", "3"},
    {"−2", "-2"},
    {" 7\u00a0", "7"},
    {"010", "10"},
    {"0.01", "1/100"},
    {".5", "1/2"},
    {"0,125", "1/8"},
    {"1e-3", "1/1000"},
    {"20%", "20", .percent = true},
    {"12,5 %", "25/2", .percent = true},
    {"1,234.5", "2469/2"},
    {"1.234,5", "2469/2"},
    {"1,234,567", "1234567"},
    {"1,234", "1234", OD_MARK_POINT},
    {"1,234", "1234/1000", OD_MARK_COMMA},
    {FORTY_DIGITS, FORTY_DIGITS},
};

START_TEST(reads_exactly) {
    OdTypedNumber number;
    ck_assert(od_number_read(arena, readable[_i].text, readable[_i].mark, &number, NULL));
    assert_exact(number.value, readable[_i].value);
    ck_assert_int_eq(number.percent, readable[_i].percent);
}
END_TEST

static const struct {
    const char *text, *why;
} unreadable[] = {
    {"", "not a number"},     {"-", "not a number"},     {"two", "not a number"},
    {"1/0", "not a number"},  {"1 1/2", "not a number"}, {"1.2.3", "not a number"},
    {"0x10", "not a number"}, {"nan", "not a number"},   {"--1", "not a number"},
    {"5%%", "not a number"},  {"1e", "not a number"},    {"\xff", "not a number"},
    {"1,234", "ambiguous"},   {"1e99", "40 digits"},     {FORTY_DIGITS "1", "40 digits"},
};

START_TEST(refuses_with_a_reason) {
    g_autoptr(GError) error = NULL;
    OdTypedNumber number;
    ck_assert(!od_number_read(arena, unreadable[_i].text, OD_MARK_UNKNOWN, &number, &error));
    ck_assert(g_error_matches(error, OD_ERROR, OD_ERROR_INPUT));
    ck_assert(g_utf8_validate(error->message, -1, NULL));
    assert_contains(error->message, unreadable[_i].why);
}
END_TEST

START_TEST(only_a_plain_decimal_proves_its_mark) {
    ck_assert_int_eq(od_number_mark("2.5"), OD_MARK_POINT);
    ck_assert_int_eq(od_number_mark("2,5"), OD_MARK_COMMA);
    ck_assert_int_eq(od_number_mark("1,234"), OD_MARK_UNKNOWN);
    ck_assert_int_eq(od_number_mark("12"), OD_MARK_UNKNOWN);
    ck_assert_int_eq(od_number_mark("Sword, long"), OD_MARK_UNKNOWN);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, reads_exactly, readable);
    add_rows(tests, refuses_with_a_reason, unreadable);
    tcase_add_test(tests, only_a_plain_decimal_proves_its_mark);
}
