#include "frame/run/roller.h"

#include "frame/run/cell-rolls.h"
struct OdRoller {
    OdSetup *setup;
    GMutex lock;    /* is held for a run */
    OdArena *arena; /* has `prepared` */
    void *prepared; /* NULL until the sheet has made it */
    OdCells *cells; /* likewise, for a sheet that does not roll the user's cells with its own */
};

OdRoller *od_roller_new(const OdSetup *setup) {
    OdRoller *roller = g_atomic_rc_box_new0(OdRoller);
    roller->setup = od_setup_copy(setup);
    g_mutex_init(&roller->lock);
    return roller;
}

OdRoller *od_roller_ref(OdRoller *roller) {
    return g_atomic_rc_box_acquire(roller);
}

static void clear(gpointer data) {
    OdRoller *roller = data;
    g_clear_pointer(&roller->arena, od_arena_free);
    od_setup_free(roller->setup);
    g_mutex_clear(&roller->lock);
}

void od_roller_unref(OdRoller *roller) {
    g_atomic_rc_box_release_full(roller, clear);
}

bool od_roller_fits(const OdRoller *roller, const OdSetup *setup) {
    return od_setup_equal(roller->setup, setup);
}

static bool prepare(OdRoller *roller, OdJob *job) {
    const OdSetup *setup = roller->setup;
    if (roller->arena)
        return true;

    g_autoptr(OdArena) arena = od_arena_new();
    if (setup->sheet->rolling.prepare) {
        roller->prepared = setup->sheet->rolling.prepare(arena, setup, job);
        if (!roller->prepared)
            return false;
    }
    if (setup->cells > 0 && !setup->sheet->inputs.cell_keys) {
        roller->cells = od_cells_solve(arena, setup, NULL, job);
        if (!roller->cells)
            return false;
        od_formulas_set_job(roller->cells->formulas, NULL);
    }
    roller->arena = g_steal_pointer(&arena);
    return true;
}

static void move_chart(OdReport *report, OdChartKind kind, guint to) {
    for (guint i = to; i < report->blocks->len; i++) {
        const OdBlock block = *od_report_block(report, i);
        if (block.chart && block.chart->kind == kind) {
            g_array_remove_index(report->blocks, i);
            g_array_insert_val(report->blocks, to, block);
        }
    }
}

void od_roller_add_run(OdRoller *roller, OdRolls rolls, OdReport *report, OdJob *job) {
    const guint first_card = report->blocks->len;
    /* The run may borrow from the setup, and from what is prepared. */
    od_arena_keep(report->arena, od_roller_ref(roller), (GDestroyNotify)od_roller_unref);
    g_mutex_lock(&roller->lock);
    if (!od_job_cancelled(job) && prepare(roller, job)) {
        if (roller->setup->sheet->rolling.roll)
            roller->setup->sheet->rolling.roll(roller->setup, roller->prepared, rolls, report, job);
        if (roller->cells)
            od_cells_add_rolls(roller->cells, rolls, report, job);
    }
    g_mutex_unlock(&roller->lock);

    /* What a class watches comes first: the run as it settles, and then the dice. */
    move_chart(report, OD_CHART_DICE, first_card);
    move_chart(report, OD_CHART_TRIAL, first_card);
}
