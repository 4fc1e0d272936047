#include "formula/solve/pool.h"

#include "formula/solve/faces.h"
#include "formula/solve/line.h"
#include "formula/solve/plain-dice.h"
#include "formula/solve/sums.h"

#include <math.h>

static bool has_its_arguments(const OdTerm *term) {
    for (int i = 1; i < term->count; i++)
        if (!term->arg[i]->value)
            return false;
    return true;
}

/* What a view sees in a face. With `in_order`, which is then cleared, it goes no further than its
 * first keeping, since that depends on the order of what it is given. */
static OdDatum seen_in(OdEvaluator *evaluator, const OdTerm *view, const OdTerm *source,
                       OdDatum face, bool *in_order) {
    if (od_is_views_source(view, source))
        return face;
    const OdDatum item = seen_in(evaluator, view->arg[0], source, face, in_order);
    if (in_order && (view->op != OD_OP_MAP || !has_its_arguments(view)))
        *in_order = false;
    const bool is_mapped = view->op == OD_OP_MAP && (!in_order || *in_order);
    return is_mapped && !od_is_mistake(item) ? od_map_item(evaluator, view, item) : item;
}

/* For each face, from the highest down, which kind it is of; kinds are numbered as they are met. */
static int *kinds_of(OdEvaluator *evaluator, const OdWays *rising, const OdPoolQuestion *questions,
                     int count) {
    int width = 0;
    for (int i = 0; i < count; i++)
        width += questions[i].count;
    g_autoptr(OdWays) kinds = od_ways_new(evaluator->effort, width, rising->total);
    g_autofree OdDatum *seen = g_new(OdDatum, width + 1);
    int *kind = g_new0(int, rising->rows);

    for (int face = 0; face < rising->rows && od_effort_spend(evaluator->effort, 100.0 * width);
         face++) {
        int column = 0;
        for (const OdPoolQuestion *each = questions; each < questions + count; each++)
            for (int i = 0; i < each->count; i++)
                seen[column++] = seen_in(evaluator, each->views[i], each->source,
                                         rising->data[rising->rows - 1 - face], &(bool){true});
        kind[face] = od_ways_place(kinds, seen);
    }
    return kind;
}

OdWays *od_merge_faces(OdEvaluator *evaluator, const OdWays *die, const OdPoolQuestion *questions,
                       int count) {
    g_autofree int *kind = kinds_of(evaluator, die, questions, count);
    OdWays *merged = od_ways_new(evaluator->effort, 1, die->total);
    for (int face = 0; face < die->rows && !evaluator->effort->stopped; face++) {
        const int row = die->rows - 1 - face;
        if (kind[face] == merged->rows)
            od_ways_append(merged, &die->data[row]);
        if (kind[face] < merged->rows)
            mpz_add(&merged->weight[kind[face]], &merged->weight[kind[face]], &die->weight[row]);
    }
    od_ways_sort(merged);
    return od_ways_finish(merged);
}

static bool are_alike(const OdDiceGroup *a, const OdDiceGroup *b, int faces) {
    for (int face = 0; face < faces; face++)
        if (mpz_cmp(&a->weight[face], &b->weight[face]) != 0)
            return false;
    return true;
}

/* Makes a group of the part, or adds its dice to one that is alike. */
static void add_group(OdArena *arena, OdFaces *faces, OdPoolPart part, OdWays *all,
                      const int *kind) {
    OdDiceGroup *group = &faces->group[faces->group_count];
    *group = (OdDiceGroup){.dice = part.count,
                           .weight = od_arena_integers(arena, faces->count),
                           .total = part.die->total};
    for (int row = 0; row < part.die->rows; row++) {
        const int face = all->rows - 1 - od_ways_place(all, &part.die->data[row]);
        mpz_add(&group->weight[kind[face]], &group->weight[kind[face]], &part.die->weight[row]);
    }
    faces->dice += part.count;
    OdDiceGroup *same = faces->is_bag ? group : faces->group;
    while (!are_alike(same, group, faces->count))
        same++;
    if (same == group)
        faces->group_count++;
    else
        same->dice += part.count;
}

/* Each part has dice. False if the work has stopped. */
static bool find_faces(OdArena *arena, OdEvaluator *evaluator, const OdPoolPart *parts, int count,
                       const OdPoolQuestion *question, OdFaces *faces) {
    g_autoptr(OdWays) all = od_ways_new(evaluator->effort, 1, parts->die->total);
    double dice = 0;
    for (int i = 0; i < count; i++) {
        dice += parts[i].count;
        for (int row = 0; row < parts[i].die->rows; row++)
            od_ways_place(all, &parts[i].die->data[row]);
    }
    od_ways_sort(all);
    g_autofree int *kind = kinds_of(evaluator, all, question, 1);
    evaluator->effort->stopped |= dice >= G_MAXINT;
    if (!od_effort_spend(evaluator->effort, 100.0 * count * all->rows) ||
        !od_effort_has_room(evaluator->effort, 50.0 * count * all->rows))
        return false;

    OdDatum *face = od_arena_array(arena, OdDatum, all->rows);
    *faces = (OdFaces){.face = face,
                       .group = od_arena_array(arena, OdDiceGroup, count),
                       .is_bag = question->source->op == OD_OP_DRAW};
    for (int i = 0; i < all->rows; i++)
        if (kind[i] == faces->count)
            face[faces->count++] = all->data[all->rows - 1 - i];
    for (int i = 0; i < count; i++)
        add_group(arena, faces, parts[i], all, kind);
    return true;
}

/* Narrows the view's places by each keeping between the source and `term`. */
static void narrow(OdEvaluator *evaluator, OdPoolView *view, const OdTerm *term,
                   const OdTerm *source) {
    if (od_is_views_source(term, source))
        return;
    narrow(evaluator, view, term->arg[0], source);
    if (term->op != OD_OP_HIGHEST && term->op != OD_OP_LOWEST)
        return;
    const OdDatum wanted = od_checked_argument(evaluator, term);
    if (od_is_mistake(wanted)) {
        view->mistake = wanted;
        return;
    }
    const int kept = (int)MIN(od_small_value(wanted), view->end - view->first);
    if (term->op == OD_OP_HIGHEST)
        view->end = view->first + kept;
    else
        view->first = view->end - kept;
}

/* A bit for each of the hands that the term is made of. */
static unsigned hands_in(const OdTerm *term, const GPtrArray *hands) {
    unsigned found = 0;
    for (guint i = 0; i < hands->len; i++)
        found |= (unsigned)(hands->pdata[i] == term) << i;
    for (int i = 0; term->op != OD_OP_DRAW && i < (term->op == OD_OP_JOIN ? term->count : 1); i++)
        found |= hands_in(term->arg[i], hands);
    return found;
}

static OdPoolView view_of(OdArena *arena, OdEvaluator *evaluator, const OdFaces *faces,
                          const OdTerm *term, const OdPoolQuestion *question) {
    const OdTerm *source = question->source;
    OdPoolView view = {
        .term = term, .end = faces->dice, .value = od_arena_array(arena, OdDatum, faces->count)};
    if (question->hands)
        view.unseen = ~hands_in(term, question->hands);
    for (int i = 0; question->hands && i < faces->group_count; i++)
        view.end -= view.unseen >> i & 1 ? faces->group[i].dice : 0;
    narrow(evaluator, &view, term, source);
    for (int face = 0; face < faces->count; face++)
        view.value[face] = seen_in(evaluator, term, source, faces->face[face], NULL);
    return view;
}

static OdWays *total_of_all(OdEffort *effort, const OdFaces *faces, const OdPoolView *view) {
    g_autoptr(OdWays) total = NULL;
    for (const OdDiceGroup *group = faces->group; group < faces->group + faces->group_count;
         group++) {
        g_autoptr(OdWays) die = od_ways_new(effort, 1, group->total);
        for (int face = 0; face < faces->count; face++) {
            if (mpz_sgn(&group->weight[face]) == 0)
                continue;
            const int row = od_ways_place(die, &view->value[face]);
            mpz_add(&die->weight[row], &die->weight[row], &group->weight[face]);
        }
        g_autoptr(OdWays) more = od_ways_repeated(die, group->dice), before = total;
        total = before && more ? od_ways_sum(before, more, false) : g_steal_pointer(&more);
        if (!total)
            return NULL;
    }
    return g_steal_pointer(&total);
}

static OdWays *plain_matches(OdEffort *effort, const OdFaces *faces) {
    const double dice = faces->dice, bits = dice * log2(faces->count);
    if (!od_line_afford(effort, 4 * dice, bits, dice * log(MIN(dice, faces->count) + 1) / 4,
                        dice / GMP_NUMB_BITS / 4))
        return NULL;
    g_autoptr(OdArena) arena = od_arena_new();
    const OdNumberLine line = {
        .step = 1, .ways = od_plain_matches(arena, faces->dice, faces->count, effort->job)};
    od_effort_spend(effort, 0);
    return od_line_ways(effort, &line);
}

/* NULL if there is no method for just this view. */
static OdWays *by_special_method(OdEffort *effort, const OdFaces *faces, const OdPoolView *view) {
    const bool sees_all = view->end - view->first == faces->dice;
    if (view->mistake)
        return od_ways_certain(effort, 1, view->mistake);
    if (view->term->op == OD_OP_SUM)
        return sees_all && !faces->is_bag ? total_of_all(effort, faces, view)
                                          : od_ways_kept_sum(effort, faces, view);
    const bool sees_faces = view->term->count > 0 && view->term->arg[0]->op == OD_OP_REPEAT;
    return view->term->op == OD_OP_MATCHES && sees_faces && od_faces_are_plain(faces)
               ? plain_matches(effort, faces)
               : NULL;
}

OdWays *od_pool_ways(OdEvaluator *evaluator, const OdPoolPart *parts, int count,
                     const OdPoolQuestion *question) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdPoolPart *filled = od_arena_array(arena, OdPoolPart, count);
    int filled_count = 0;
    for (int i = 0; i < count; i++) {
        if (parts[i].count == 0)
            continue;
        if (od_ways_mistake(parts[i].die))
            return od_ways_certain(evaluator->effort, question->count,
                                   od_ways_mistake(parts[i].die));
        filled[filled_count++] = parts[i];
    }

    OdFaces faces = {0};
    if (filled_count > 0 && !find_faces(arena, evaluator, filled, filled_count, question, &faces))
        return NULL;
    OdPoolView *views = od_arena_array(arena, OdPoolView, question->count);
    for (int i = 0; i < question->count; i++)
        views[i] = view_of(arena, evaluator, &faces, question->views[i], question);

    OdWays *ways = question->count == 1 && faces.dice > 0 && !od_faces_are_dealt(&faces)
                       ? by_special_method(evaluator->effort, &faces, views)
                       : NULL;
    return ways ? ways : od_ways_face_by_face(evaluator, &faces, views, question->count);
}
