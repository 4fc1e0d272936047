/* Running the real oddsheet-cli, and reading what it prints. Results are in the test's arena. */
#pragma once

#include "support.h"

#include <json-glib/json-glib.h>

typedef struct {
    int status;
    const char *out, *err;
} Run;

/* `prepare`, which may be NULL, is called in the new process just before the program starts. */
Run run_cli_after(GSpawnChildSetupFunc prepare, const char *arguments);
Run run_cli(const char *arguments);

/* The standard output of a run that must succeed. */
const char *cli_output(const char *arguments);

/* Fails unless the run exits with 2, prints nothing, and has each of `parts` in its error. */
typedef struct {
    const char *arguments;
    const char *parts[3];
} Refusal;
void assert_refused(const Refusal *refusal);

/* Adds --format json. */
JsonNode *cli_json(const char *arguments);

/* Follows a path such as "tables/grid/rows/0/1". These fail the test if it leads nowhere. */
JsonNode *json_at(JsonNode *node, const char *path);
const char *json_text(JsonNode *node, const char *path);
int json_length(JsonNode *node, const char *path);

/* CSV read strictly by libcsv, as rows of fields. Empty lines are left out. */
GPtrArray *read_csv(const char *text, char separator);
int csv_width(const GPtrArray *rows, int row);
const char *csv_field(const GPtrArray *rows, int row, int column);

/* The report of a setup, with a run of rolls. */
const OdReport *rolled(const char *words, int count, guint32 seed);
