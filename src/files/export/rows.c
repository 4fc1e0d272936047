#include "files/export/rows.h"

#include "core/parallel.h"

/* Only one batch of runs is in memory at a time. */
enum { CELLS_PER_RUN = 1000, RUNS_PER_BATCH = 16 };

typedef struct {
    OdRowsWriter write;
    const void *data;
    int runs;
    OdRows rows[RUNS_PER_BATCH];
    GString *text[RUNS_PER_BATCH];
} Batch;

static void write_runs(OdPieces *pieces, OdArena *arena, void *data) {
    const Batch *batch = data;
    for (int run; od_pieces_take(pieces, &run);)
        batch->write(g_string_truncate(batch->text[run], 0), batch->rows[run], batch->data);
}

/* Shares out the rows from `first` on, as far as the batch has room. Returns where it ends. */
static int fill_batch(Batch *batch, const OdTable *table, int first) {
    const int height = od_table_height(table);
    const int rows_per_run = MAX(1, CELLS_PER_RUN / od_table_width(table));
    for (batch->runs = 0; batch->runs < RUNS_PER_BATCH && first < height; batch->runs++) {
        const int end = MIN(height, first + rows_per_run);
        batch->rows[batch->runs] = (OdRows){.table = table, .first = first, .end = end};
        first = end;
    }
    return first;
}

/* False if the output asks to stop. */
static bool put_batch(OdOutput *output, Batch *batch) {
    g_autoptr(OdArena) arena = od_arena_new();
    od_parallel_do_if(batch->runs > 1, arena, batch->runs, write_runs, batch);
    for (int run = 0; run < batch->runs; run++) {
        const OdRows rows = batch->rows[run];
        if (!od_output_next_row(output, rows.first, od_table_height(rows.table)))
            return false;
        g_string_append_len(output->text, batch->text[run]->str, (gssize)batch->text[run]->len);
    }
    return true;
}

void od_output_put_rows(OdOutput *output, const OdTable *table, OdRowsWriter write,
                        const void *data) {
    Batch batch = {.write = write, .data = data};
    for (int run = 0; run < RUNS_PER_BATCH; run++)
        batch.text[run] = g_string_new(NULL);
    for (int row = 0; row < od_table_height(table);) {
        row = fill_batch(&batch, table, row);
        if (!put_batch(output, &batch))
            break;
    }
    for (int run = 0; run < RUNS_PER_BATCH; run++)
        g_string_free(batch.text[run], TRUE);
}
