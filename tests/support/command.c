#include "command.h"

#include <csv.h>
#include <stdlib.h>
#include <sys/wait.h>

Run run_cli_after(GSpawnChildSetupFunc prepare, const char *arguments) {
    const char *program = od_keep(arena, g_shell_quote(g_getenv("ODDSHEET_CLI")));
    char **words = split_words(od_printf(arena, "%s %s", program, arguments));
    char *out = NULL, *err = NULL;
    int status = 0;

    ck_assert(
        g_spawn_sync(NULL, words, NULL, G_SPAWN_DEFAULT, prepare, NULL, &out, &err, &status, NULL));
    ck_assert_msg(WIFEXITED(status), "%.200s: killed by a signal: %.2000s", arguments, err);
    return (Run){WEXITSTATUS(status), od_keep(arena, out), od_keep(arena, err)};
}

Run run_cli(const char *arguments) {
    return run_cli_after(NULL, arguments);
}

static Run run_with_status(const char *arguments, int status) {
    const Run run = run_cli(arguments);
    ck_assert_msg(run.status == status, "%.400s: status %d, not %d: %.2000s", arguments, run.status,
                  status, run.err);
    return run;
}

const char *cli_output(const char *arguments) {
    return run_with_status(arguments, 0).out;
}

void assert_refused(const Refusal *refusal) {
    const Run run = run_with_status(refusal->arguments, 2);
    ck_assert_str_eq(run.out, "");
    for (size_t i = 0; i < G_N_ELEMENTS(refusal->parts) && refusal->parts[i]; i++)
        assert_contains(run.err, refusal->parts[i]);
}

JsonNode *cli_json(const char *arguments) {
    JsonNode *root =
        json_from_string(cli_output(od_printf(arena, "%s --format json", arguments)), NULL);
    ck_assert_msg(root, "%s: not JSON", arguments);
    return od_arena_keep(arena, root, (GDestroyNotify)json_node_unref);
}

JsonNode *json_at(JsonNode *node, const char *path) {
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    for (char **step = steps; *step; step++) {
        node = JSON_NODE_HOLDS_ARRAY(node)
                   ? json_array_get_element(json_node_get_array(node), strtoul(*step, NULL, 10))
                   : json_object_get_member(json_node_get_object(node), *step);
        ck_assert_msg(node, "the JSON has no %s", path);
    }
    return node;
}

const char *json_text(JsonNode *node, const char *path) {
    const char *text = json_node_get_string(json_at(node, path));
    ck_assert_msg(text, "%s is not a string", path);
    return text;
}

int json_length(JsonNode *node, const char *path) {
    return (int)json_array_get_length(json_node_get_array(json_at(node, path)));
}

static void add_field(void *text, size_t length, void *data) {
    GPtrArray *rows = data;
    g_ptr_array_add(rows->pdata[rows->len - 1], g_strndup(text ? text : "", length));
}

static void start_row(int ending, void *rows) {
    g_ptr_array_add(rows, g_ptr_array_new_with_free_func(g_free));
}

GPtrArray *read_csv(const char *text, char separator) {
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    struct csv_parser parser;

    start_row(0, rows);
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, separator);
    ck_assert_uint_eq(csv_parse(&parser, text, strlen(text), add_field, start_row, rows),
                      strlen(text));
    ck_assert_int_eq(csv_fini(&parser, add_field, start_row, rows), 0);
    csv_free(&parser);
    g_ptr_array_remove_index(rows, rows->len - 1);
    return od_arena_keep(arena, rows, (GDestroyNotify)g_ptr_array_unref);
}

int csv_width(const GPtrArray *rows, int row) {
    ck_assert_int_lt(row, rows->len);
    return (int)((const GPtrArray *)rows->pdata[row])->len;
}

const char *csv_field(const GPtrArray *rows, int row, int column) {
    ck_assert_int_lt(column, csv_width(rows, row));
    return ((const GPtrArray *)rows->pdata[row])->pdata[column];
}

const OdReport *rolled(const char *words, int count, guint32 seed) {
    g_autoptr(OdRequest) request = od_request_new_sheet(setup_of(words));
    request->rolls = (OdRolls){count, seed};
    OdReport *report = od_request_compute(request, NULL, NULL);
    ck_assert_ptr_nonnull(report);
    return od_arena_keep(arena, report, (GDestroyNotify)od_report_unref);
}
