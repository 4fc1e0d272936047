/* What every test program shares: main(), a fixture, and assertions on exact numbers.
 * Each test runs in a process of its own, in an empty folder that is removed afterwards. */
#pragma once

#include "frame/request.h"
#include "games/middle-earth/duel/duel.h"
#include "report/text.h"
#include "sheets/list.h"

#include <check.h>
#include <string.h>

/* Each test file defines this. */
void add_tests(TCase *tests);

/* Runs a test once for each element of an array, which it finds at index `_i`. */
#define add_rows(tests, test, rows) tcase_add_loop_test(tests, test, 0, (int)G_N_ELEMENTS(rows))

/* Lives as long as the test, and owns all that the support functions return. */
extern OdArena *arena;

/* Reads "791/1296" with GMP alone. */
OdExact fraction(const char *text);
const char *fraction_text(OdExact value);

#define assert_same(got, wanted) ck_assert_str_eq(fraction_text(got), fraction_text(wanted))
#define assert_exact(got, wanted) assert_same(got, fraction(wanted))

/* Frees `got`. */
#define assert_text(got, wanted) ck_assert_str_eq(od_keep(arena, got), wanted)

void assert_contains_at(const char *file, int line, const char *text, const char *part);
#define assert_contains(text, part) assert_contains_at(__FILE__, __LINE__, text, part)

/* Splits as a shell does. */
char **split_words(const char *line);

/* From words such as "duel v.dice=2". */
OdSetup *setup_of(const char *words);
const OdReport *report_of(const OdSetup *setup);
const OdDuel *duel_of(const OdSetup *setup);

/* These fail the test if there is no such thing. */
OdExact result_of(const OdReport *report, const char *key);
const OdTable *table_of(const OdReport *report, const char *id);
const OdCell *cell_of(const OdTable *table, int row, const char *column);

/* The note's text, or "" if the report has none with this id. */
const char *note_of(const OdReport *report, const char *id);

/* The path of a file in tests/data. */
const char *data_path(const char *name);

/* The roster in a file, or NULL if it is refused. The caller unrefs it. */
OdRoster *read_roster(const char *path);

const char *read_file(const char *path);
void write_file(const char *path, const char *text);
