#include "frame/matchups/pair-grid.h"

#include "core/parallel.h"
#include "frame/sheet/setup.h"
#include "frame/sheet/sides.h"
#include "report/error.h"
#include "report/text.h"

enum { NO_CELL = -1 };

/* A piece of work is a family of cells, or else one cell: so one hero against an army also uses
 * every core and shows progress. */
typedef struct {
    const OdPairGrid *grid;
    guint *family; /* of each cell */
    GArray *first; /* cell of each piece */
    int *next;     /* cell of the same piece, or NO_CELL */
    OdJob *job;
    GError *error; /* the first refusal; atomic */
} Work;

static const OdProfileKind *kind_at(const OdPairGrid *grid, int at, int side) {
    const int width = grid->kinds[OD_H];
    return &grid->kind[side][side == OD_V ? at / width : at % width];
}

static OdPair pair_at(const OdPairGrid *grid, int at) {
    return (OdPair){.v = kind_at(grid, at, OD_V)->setup, .h = kind_at(grid, at, OD_H)->setup};
}

static bool goes_quickly(const OdPairGrid *grid, int at) {
    return kind_at(grid, at, OD_V)->goes_quickly && kind_at(grid, at, OD_H)->goes_quickly;
}

static void publish(OdArena *arena, const OdPairGrid *grid, int at, OdNumber number) {
    OdCell *cell = od_cell_new(arena, grid->result->cell->unit, number);
    g_atomic_pointer_set(&grid->cell[at], cell);
}

/* Takes from the cache what it has, and finds the family of each other cell. */
static void survey_rows(OdPieces *pieces, OdArena *arena, void *data) {
    const Work *work = data;
    const OdPairGrid *grid = work->grid;

    for (int row; od_pieces_take(pieces, &row);) {
        for (int at = row * grid->kinds[OD_H]; at < (row + 1) * grid->kinds[OD_H]; at++) {
            const OdPair pair = pair_at(grid, at);
            OdNumber number;
            if (grid->cache &&
                od_pair_cache_get(grid->cache, kind_at(grid, at, OD_V)->cached_as,
                                  kind_at(grid, at, OD_H)->cached_as, arena, &number))
                publish(arena, grid, at, number);
            else if (goes_quickly(grid, at))
                work->family[at] = grid->by->matchups.family(&pair);
        }
    }
}

/* The pieces are in the order of their first cells, so that the table fills in from the top. */
static void make_pieces(const Work *work, int cells) {
    g_autoptr(GHashTable) last_of = g_hash_table_new(NULL, NULL);

    for (int at = 0; at < cells; at++) {
        gpointer family = GUINT_TO_POINTER(work->family[at]), last;
        if (work->grid->cell[at])
            continue;
        work->next[at] = NO_CELL;
        const bool quickly = goes_quickly(work->grid, at);
        if (quickly && g_hash_table_lookup_extended(last_of, family, NULL, &last))
            work->next[GPOINTER_TO_INT(last)] = at;
        else
            g_array_append_val(work->first, at);
        if (quickly)
            g_hash_table_insert(last_of, family, GINT_TO_POINTER(at));
    }
}

static void record(OdArena *arena, const Work *work, int at, OdNumber number) {
    const OdPairGrid *grid = work->grid;
    if (od_job_cancelled(work->job))
        return;
    publish(arena, grid, at, number);
    if (grid->cache)
        od_pair_cache_put(grid->cache, kind_at(grid, at, OD_V)->cached_as,
                          kind_at(grid, at, OD_H)->cached_as, number);
}

static void solve_family(OdArena *arena, const Work *work, int first) {
    g_autoptr(GArray) family = g_array_new(FALSE, FALSE, sizeof(OdPair));
    OdJob step = {.whole = work->job};

    for (int at = first; at != NO_CELL; at = work->next[at]) {
        const OdPair pair = pair_at(work->grid, at);
        g_array_append_val(family, pair);
    }
    OdPair *pairs = &g_array_index(family, OdPair, 0);
    work->grid->by->matchups.chances(arena, pairs, (int)family->len, &step);
    for (int at = first, i = 0; at != NO_CELL; at = work->next[at], i++)
        record(arena, work, at, pairs[i].chance);
}

/* Sets the pair up on the sheet, just as opening its cell does. */
static bool evaluate(const OdPairGrid *grid, const OdProfileKind *v, const OdProfileKind *h,
                     OdArena *arena, OdNumber *number, OdJob *job, GError **error) {
    g_autoptr(OdSetup) setup = od_setup_copy(v->setup);
    g_autoptr(GArray) keys = od_setup_keys(h->setup);
    g_autoptr(OdReport) report = od_report_new(grid->by->id, grid->by->title);

    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        if (g_str_equal(key.group->prefix, od_side_key[OD_H]))
            od_setup_put(setup, key, od_setup_get(h->setup, key));
    }
    if (!od_setup_check(setup, error))
        return false;
    grid->by->what_if.evaluate(setup, grid->result->key, report, job);

    const OdResult *result = od_report_result(report, grid->result->key);
    if (!result)
        return od_refuse(error, _("this pair has no result “%s”"), grid->result->key);
    *number = result->cell->number;
    if (number->exact)
        number->exact = od_copy(arena, number->exact);
    return true;
}

static void solve_cell(OdArena *arena, Work *work, int at) {
    const OdProfileKind *v = kind_at(work->grid, at, OD_V), *h = kind_at(work->grid, at, OD_H);
    OdJob step = {.whole = work->job};
    GError *error = NULL;
    OdNumber number = {0};

    if (evaluate(work->grid, v, h, arena, &number, &step, &error)) {
        record(arena, work, at, number);
        return;
    }
    g_prefix_error(&error, _("%s against %s: "), od_profile_name(v->profile),
                   od_profile_name(h->profile));
    if (!g_atomic_pointer_compare_and_exchange(&work->error, NULL, error))
        g_error_free(error);
}

static void solve_pieces(OdPieces *pieces, OdArena *arena, void *data) {
    Work *work = data;
    for (int piece; !g_atomic_pointer_get(&work->error) && od_pieces_take(pieces, &piece);) {
        const int first = g_array_index(work->first, int, piece);
        if (goes_quickly(work->grid, first))
            solve_family(arena, work, first);
        else
            solve_cell(arena, work, first);
    }
}

bool od_pair_grid_fill(OdArena *arena, const OdPairGrid *grid, OdJob *job, GError **error) {
    const int cells = grid->kinds[OD_V] * grid->kinds[OD_H];
    g_autofree guint *family = g_new0(guint, cells);
    g_autofree int *next = g_new(int, cells);
    g_autoptr(GArray) first = g_array_new(FALSE, FALSE, sizeof(int));
    Work work = {.grid = grid, .family = family, .first = first, .next = next, .job = job};

    if (!od_parallel_do(arena, grid->kinds[OD_V], survey_rows, &work, &(OdJob){.whole = job}))
        return true;
    make_pieces(&work, cells);
    if (first->len > 0)
        od_parallel_do(arena, (int)first->len, solve_pieces, &work, job);
    if (od_job_cancelled(job))
        g_clear_error(&work.error);
    if (!work.error)
        return true;
    g_propagate_error(error, work.error);
    return false;
}
