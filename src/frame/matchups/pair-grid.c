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

struct OdForm {
    int pair[WAYS]; /* the first that has it, or NO_PAIR */
    int next;       /* the form that follows it in its piece of work, or 0 */
    atomic_bool known[WAYS];
    OdNumber number[WAYS];
};

/* There may be two million forms, so their keys are kept only while the pairs are surveyed. */
typedef struct {
    OdPairForm key;
    int index;
} Seen;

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

static OdPairForm key_of(const OdPairGrid *grid, int at, bool *way) {
    const OdPair pair = pair_at(grid, at);
    OdPairForm key;
    *way = grid->by->matchups.form(&pair, grid->result->key, &key);
    return key;
}

static OdPairQuestion question_of(const OdPairGrid *grid, int pair) {
    OdPairQuestion question = {.sheet = grid->by->id, .result = grid->result->key};
    question.form = key_of(grid, pair, &question.swapped);
    return question;
}

static bool find_slots(OdPairGrid *grid, int pairs, const OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GHashTable) forms = g_hash_table_new(hash_form, forms_equal);

    for (int at = 0; at < pairs; at++) {
        if (od_job_cancelled(job))
            return false;
        bool way;
        const OdPairForm key = key_of(grid, at, &way);
        Seen *seen = g_hash_table_lookup(forms, &key);
        if (!seen) {
            seen = od_arena_array(scratch, Seen, 1);
            *seen = (Seen){.key = key, .index = (int)g_hash_table_size(forms)};
            g_hash_table_add(forms, seen);
        }
        grid->slot[at] = seen->index * WAYS + way;
    }
    grid->slots = (int)g_hash_table_size(forms) * WAYS;
    return true;
}

bool od_pair_grid_survey(OdArena *arena, OdPairGrid *grid, const OdJob *job) {
    const int pairs = grid->kinds[OD_V] * grid->kinds[OD_H];

    grid->slot = od_arena_array(arena, int, pairs);
    if (!find_slots(grid, pairs, job))
        return false;
    grid->form = od_arena_array(arena, OdForm, grid->slots / WAYS);
    for (int i = 0; i < grid->slots / WAYS; i++)
        grid->form[i].pair[false] = grid->form[i].pair[true] = NO_PAIR;

    for (int at = 0; at < pairs; at++) {
        OdForm *form = &grid->form[grid->slot[at] / WAYS];
        const int way = grid->slot[at] % WAYS;
        if (form->pair[way] != NO_PAIR)
            continue;
        form->pair[way] = at;
        if (grid->cache)
            form->known[way] =
                od_pair_cache_get(grid->cache, question_of(grid, at), arena, &form->number[way]);
    }
    return true;
}

bool od_pair_grid_number(const OdPairGrid *grid, int slot, OdNumber *number) {
    const OdForm *form = &grid->form[slot / WAYS];
    if (!form->known[slot % WAYS])
        return false;
    *number = form->number[slot % WAYS];
    return true;
}

static OdForm *next_of(const OdPairGrid *grid, const OdForm *form) {
    return form->next ? &grid->form[form->next] : NULL;
}

static bool lacks(const OdForm *form, int way) {
    return form->pair[way] != NO_PAIR && !form->known[way];
}

/* The pieces are in the order of their first pairs, so that the table fills in from the top. */
static void make_pieces(const Work *work) {
    const OdPairGrid *grid = work->grid;
    g_autoptr(GHashTable) latest = g_hash_table_new_full(hash_family, families_equal, g_free, NULL);

    for (int i = 0; i < grid->slots / WAYS; i++) {
        OdForm *form = &grid->form[i], *last = NULL;
        if (!lacks(form, false) && !lacks(form, true))
            continue;
        if (grid->by->matchups.evaluate_family) {
            bool way;
            const OdPairForm key = key_of(grid, form->pair[lacks(form, true)], &way);
            last = g_hash_table_lookup(latest, &key);
            g_hash_table_insert(latest, g_memdup2(&key, sizeof key), form);
        }
        if (last)
            last->next = i;
        else
            g_ptr_array_add(work->first, form);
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
static void take_numbers(OdArena *arena, const Work *work, OdForm *form, const OdReport *report,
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
            od_pair_cache_put(grid->cache, question_of(grid, form->pair[way]), form->number[way]);
    }
}

static void solve_family(OdArena *arena, const Work *work, OdForm *first) {
    const OdSheet *by = work->grid->by;
    g_autoptr(GArray) family = g_array_new(FALSE, FALSE, sizeof(OdPair));

    for (const OdForm *form = first; form; form = next_of(work->grid, form)) {
        OdPair pair = pair_at(work->grid, form->pair[lacks(form, true)]);
        pair.report = od_report_new(by->id, by->title);
        g_array_append_val(family, pair);
    }
    OdPair *pair = &g_array_index(family, OdPair, 0);
    by->matchups.evaluate_family(pair, (int)family->len, work->grid->result->key,
                                 &(OdJob){.whole = work->job});
    for (OdForm *form = first; form; form = next_of(work->grid, form), pair++) {
        take_numbers(arena, work, form, pair->report, false);
        od_report_unref(pair->report);
    }
}

/* Sets the pair up on the sheet, just as opening its cell does. */
static bool evaluate(OdArena *arena, const Work *work, OdForm *form, int way, GError **error) {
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

static void solve_alone(OdArena *arena, Work *work, OdForm *form, int way) {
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
        OdForm *first = g_ptr_array_index(work->first, piece);
        if (work->grid->by->matchups.evaluate_family)
            solve_family(arena, work, first);
        for (OdForm *form = first; form && !g_atomic_pointer_get(&work->error);
             form = next_of(work->grid, form))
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
