#include "files/export/rows.h"

#include "core/parallel.h"

/* Only one batch of runs is in memory at a time. */
enum { CELLS_PER_RUN = 1000, RUNS_PER_BATCH = 16 };

static int rows_per_run(const OdTable *table) {
    return MAX(1, CELLS_PER_RUN / od_table_width(table));
}

int od_rows_runs(const OdTable *table) {
    return (od_table_height(table) + rows_per_run(table) - 1) / rows_per_run(table);
}

OdRowSpan od_rows_run(const OdTable *table, int run) {
    const int first = run * rows_per_run(table);
    return (OdRowSpan){.table = table,
                       .first = first,
                       .end = MIN(od_table_height(table), first + rows_per_run(table))};
}

typedef struct {
    const OdTable *table;
    OdRowsWriter write;
    const void *data;
    int first_run;
    GString *text[RUNS_PER_BATCH];
} Batch;

static void write_runs(OdPieces *pieces, OdArena *arena, void *data) {
    const Batch *batch = data;
    for (int i; od_pieces_take(pieces, &i);)
        batch->write(g_string_truncate(batch->text[i], 0),
                     od_rows_run(batch->table, batch->first_run + i), batch->data);
}

/* False if the output asks to stop. */
static bool put_batch(OdOutput *output, Batch *batch) {
    g_autoptr(OdArena) arena = od_arena_new();
    const int all = od_rows_runs(batch->table), count = MIN(RUNS_PER_BATCH, all - batch->first_run);

    od_parallel_do_if(count > 1, arena, count, write_runs, batch);
    for (int i = 0; i < count; i++) {
        if (!od_output_next_row(output, batch->first_run + i, all))
            return false;
        g_string_append_len(output->text, batch->text[i]->str, (gssize)batch->text[i]->len);
    }
    return true;
}

void od_output_put_rows(OdOutput *output, const OdTable *table, OdRowsWriter write,
                        const void *data) {
    Batch batch = {.table = table, .write = write, .data = data};
    for (int i = 0; i < RUNS_PER_BATCH; i++)
        batch.text[i] = g_string_new(NULL);
    while (batch.first_run < od_rows_runs(table) && put_batch(output, &batch))
        batch.first_run += RUNS_PER_BATCH;
    for (int i = 0; i < RUNS_PER_BATCH; i++)
        g_string_free(batch.text[i], TRUE);
}
