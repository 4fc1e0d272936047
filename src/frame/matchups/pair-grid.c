#include "frame/matchups/pair-grid.h"

#include "core/hash.h"
#include "core/parallel.h"
#include "frame/sheet/setup.h"
#include "frame/sheet/sides.h"
#include "report/error.h"
#include "report/text.h"

/* A form has a slot for the pairs that it stands for as they are, and one for the swapped. */
enum { WAYS = 2 };

enum { NO_PAIR = -1 };

typedef struct Form {
    OdPairForm key;
    int index;
    int pair[WAYS]; /* the first that has it, or NO_PAIR */
    atomic_bool known[WAYS];
    OdNumber number[WAYS];
    struct Form *next; /* of the same piece of work */
} Form;

/* A piece of work is a family of forms, or else one form: so one hero against an army also uses
 * every core and shows progress. */
typedef struct {
    const OdPairGrid *grid;
    GPtrArray *first; /* form of each piece */
    const char *mirrored_key;
    OdJob *job;
    GError *error; /* the first refusal; atomic */
} Work;

static guint hash_form(gconstpointer key) {
    return od_hash_words(key, sizeof(OdPairForm));
}

static gboolean forms_equal(gconstpointer a, gconstpointer b) {
    return memcmp(a, b, sizeof(OdPairForm)) == 0;
}

static guint hash_family(gconstpointer key) {
    const OdPairForm *form = key;
    return od_hash_words(form->family, sizeof form->family);
}

static gboolean families_equal(gconstpointer a, gconstpointer b) {
    const OdPairForm *one = a, *other = b;
    return memcmp(one->family, other->family, sizeof one->family) == 0;
}

static const OdProfileKind *kind_at(const OdPairGrid *grid, int pair, int side) {
    const int width = grid->kinds[OD_H];
    return &grid->kind[side][side == OD_V ? pair / width : pair % width];
}

static OdPair pair_at(const OdPairGrid *grid, int pair) {
    return (OdPair){.v = kind_at(grid, pair, OD_V)->setup, .h = kind_at(grid, pair, OD_H)->setup};
}

static OdPairQuestion question_of(const OdPairGrid *grid, const Form *form, int way) {
    return (OdPairQuestion){
        .sheet = grid->by->id, .result = grid->result->key, .form = form->key, .swapped = way};
}

static void survey_pair(OdArena *arena, OdArena *scratch, const OdPairGrid *grid, GHashTable *seen,
                        int at) {
    const OdPair pair = pair_at(grid, at);
    OdPairForm key;
    const bool way = grid->by->matchups.form(&pair, grid->result->key, &key);
    Form *form = g_hash_table_lookup(seen, &key);

    if (!form) {
        form = od_arena_array(scratch, Form, 1);
        form->key = key;
        form->index = (int)grid->forms->len;
        form->pair[false] = form->pair[true] = NO_PAIR;
        g_ptr_array_add(grid->forms, form);
        g_hash_table_add(seen, form);
    }
    grid->slot[at] = form->index * WAYS + way;
    if (form->pair[way] != NO_PAIR)
        return;
    form->pair[way] = at;
    if (grid->cache)
        form->known[way] =
            od_pair_cache_get(grid->cache, question_of(grid, form, way), arena, &form->number[way]);
}

bool od_pair_grid_survey(OdArena *arena, OdArena *scratch, OdPairGrid *grid, const OdJob *job) {
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_form, forms_equal);
    const int pairs = grid->kinds[OD_V] * grid->kinds[OD_H];

    grid->slot = od_arena_array(scratch, int, pairs);
    grid->forms = od_arena_keep(scratch, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    for (int at = 0; at < pairs; at++) {
        if (od_job_cancelled(job))
            return false;
        survey_pair(arena, scratch, grid, seen, at);
    }
    grid->slots = (int)grid->forms->len * WAYS;
    return true;
}

bool od_pair_grid_number(const OdPairGrid *grid, int slot, OdNumber *number) {
    const Form *form = g_ptr_array_index(grid->forms, slot / WAYS);
    if (!form->known[slot % WAYS])
        return false;
    *number = form->number[slot % WAYS];
    return true;
}

static bool lacks(const Form *form, int way) {
    return form->pair[way] != NO_PAIR && !form->known[way];
}

/* The pieces are in the order of their first pairs, so that the table fills in from the top. */
static void make_pieces(const Work *work) {
    g_autoptr(GHashTable) latest = g_hash_table_new(hash_family, families_equal);

    for (guint i = 0; i < work->grid->forms->len; i++) {
        Form *form = g_ptr_array_index(work->grid->forms, i);
        if (!lacks(form, false) && !lacks(form, true))
            continue;
        Form *last = g_hash_table_lookup(latest, form);
        if (last)
            last->next = form;
        else
            g_ptr_array_add(work->first, form);
        if (work->grid->by->matchups.evaluate_family)
            g_hash_table_add(latest, form);
    }
}

/* The result that says the same once the sides have changed places. The caller frees it. */
static char *mirrored_key(const char *key) {
    for (int s = 0; s < OD_SIDES; s++) {
        g_autofree char *prefix = g_strconcat(od_side_key[s], "_", NULL);
        if (g_str_has_prefix(key, prefix))
            return g_strconcat(od_side_key[!s], "_", key + strlen(prefix), NULL);
    }
    return g_strdup(key);
}

/* A gain that names no side is V's, and so H's loss. */
static OdNumber number_in(OdArena *arena, const Work *work, const OdCell *cell, bool mirrored) {
    const OdNumber number = cell->number;
    const bool negated = mirrored &&
                         (cell->unit == OD_UNIT_GAIN || cell->unit == OD_UNIT_CHANCE_GAIN) &&
                         g_str_equal(work->mirrored_key, work->grid->result->key);
    mpq_ptr exact = number.exact ? od_arena_rational(arena) : NULL;

    if (exact)
        (negated ? mpq_neg : mpq_set)(exact, number.exact);
    return (OdNumber){.exact = exact, .value = negated ? 0 - number.value : number.value};
}

/* Takes what the form lacks from a report whose sides are the `reported` way round. */
static void take_numbers(OdArena *arena, const Work *work, Form *form, const OdReport *report,
                         int reported) {
    const OdPairGrid *grid = work->grid;
    for (int way = 0; way < WAYS && !od_job_cancelled(work->job); way++) {
        const OdResult *result =
            od_report_result(report, way == reported ? grid->result->key : work->mirrored_key);
        if (!result || !lacks(form, way))
            continue;
        form->number[way] = number_in(arena, work, result->cell, way != reported);
        form->known[way] = true;
        if (grid->cache)
            od_pair_cache_put(grid->cache, question_of(grid, form, way), form->number[way]);
    }
}

static void solve_family(OdArena *arena, const Work *work, Form *first) {
    const OdSheet *by = work->grid->by;
    g_autoptr(GArray) family = g_array_new(FALSE, FALSE, sizeof(OdPair));

    for (const Form *form = first; form; form = form->next) {
        OdPair pair = pair_at(work->grid, form->pair[lacks(form, true)]);
        pair.report = od_report_new(by->id, by->title);
        g_array_append_val(family, pair);
    }
    OdPair *pair = &g_array_index(family, OdPair, 0);
    by->matchups.evaluate_family(pair, (int)family->len, work->grid->result->key,
                                 &(OdJob){.whole = work->job});
    for (Form *form = first; form; form = form->next, pair++) {
        take_numbers(arena, work, form, pair->report, false);
        od_report_unref(pair->report);
    }
}

/* Sets the pair up on the sheet, just as opening its cell does. */
static bool evaluate(OdArena *arena, const Work *work, Form *form, int way, GError **error) {
    const OdPairGrid *grid = work->grid;
    const OdPair pair = pair_at(grid, form->pair[way]);
    g_autoptr(OdSetup) setup = od_setup_copy(pair.v);
    g_autoptr(OdReport) report = od_report_new(grid->by->id, grid->by->title);

    grid->by->matchups.join(setup, pair.h);
    if (!od_setup_check(setup, error))
        return false;
    grid->by->what_if.evaluate(setup, grid->result->key, report, &(OdJob){.whole = work->job});
    take_numbers(arena, work, form, report, way);
    return form->known[way] ||
           od_refuse(error, _("this pair has no result “%s”"), grid->result->key);
}

static void solve_alone(OdArena *arena, Work *work, Form *form, int way) {
    GError *error = NULL;
    if (evaluate(arena, work, form, way, &error))
        return;
    g_prefix_error(&error, _("%s against %s: "),
                   od_profile_name(kind_at(work->grid, form->pair[way], OD_V)->profile),
                   od_profile_name(kind_at(work->grid, form->pair[way], OD_H)->profile));
    if (!g_atomic_pointer_compare_and_exchange(&work->error, NULL, error))
        g_error_free(error);
}

static void solve_pieces(OdPieces *pieces, OdArena *arena, void *data) {
    Work *work = data;
    for (int piece; !g_atomic_pointer_get(&work->error) && od_pieces_take(pieces, &piece);) {
        Form *first = g_ptr_array_index(work->first, piece);
        if (work->grid->by->matchups.evaluate_family)
            solve_family(arena, work, first);
        for (Form *form = first; form && !g_atomic_pointer_get(&work->error); form = form->next)
            for (int way = 0; way < WAYS; way++)
                if (lacks(form, way) && !od_job_cancelled(work->job))
                    solve_alone(arena, work, form, way);
    }
}

bool od_pair_grid_solve(OdArena *arena, const OdPairGrid *grid, OdJob *job, GError **error) {
    g_autoptr(GPtrArray) first = g_ptr_array_new();
    g_autofree char *mirrored = mirrored_key(grid->result->key);
    Work work = {.grid = grid, .first = first, .mirrored_key = mirrored, .job = job};

    make_pieces(&work);
    if (first->len > 0)
        od_parallel_do(arena, (int)first->len, solve_pieces, &work, job);
    if (od_job_cancelled(job))
        g_clear_error(&work.error);
    if (!work.error)
        return true;
    g_propagate_error(error, work.error);
    return false;
}
