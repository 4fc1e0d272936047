/* The sum of the dice at some places in a sorted pool. It goes face by face as well, but a state is
 * only how many dice are placed, and holds the ways for every sum at once: side by side in one long
 * row of limbs, so that one call of GMP moves them all.
 *
 * Sums are counted downwards from what the kept dice would give if all showed the top face. */
#include "formula/solve/faces.h"

#include "formula/solve/line.h"
#include "formula/solve/plain-dice.h"

#include <math.h>

typedef struct {
    mp_limb_t *limbs;
    size_t size; /* how many sums it has so far */
} State;

typedef struct {
    OdEffort *effort;
    OdArena *arena;
    const OdFaces *faces;
    int first, end;
    int *depth; /* of each face below the top one, in steps */

    State *state;   /* by how many dice are placed, which is fewer than `end` */
    mp_size_t slot; /* the limbs of each weight in them */
    OdDistribution sums;

    /* Where alike dice are kept from the top, the state for n dice is the nth power of the faces
     * so far, times the ways to choose those dice. With few faces it is quicker to work it out
     * anew than to move each state into all later ones. It then leaves out the choosing. */
    bool by_powers;
} Kept;

/* Smaller dice join in when their top face is reached, and the others are by then just like them.
 */
typedef struct {
    int depth;
    int dice;           /* that can show this face or have shown a higher one */
    mpz_srcptr weight;  /* of this face */
    mpz_ptr lower;      /* of all lower ones */
    mpz_ptr later_ways; /* the throws of the dice that have yet to join */
    mpz_ptr
        lower_ways; /* of a bag, by how many show lower faces; of dice, by the fewest that can */
} Face;

static int kept_of(const Kept *kept, int placed) {
    return CLAMP(placed, kept->first, kept->end) - kept->first;
}

static bool has_joined(const OdDiceGroup *group, int face) {
    return mpz_sgn(&group->weight[face]) != 0;
}

/* The group that has every face, if each of the others is the same from its own top face down. */
static const OdDiceGroup *largest_group(const OdFaces *faces) {
    const OdDiceGroup *largest = faces->group;
    while (!has_joined(largest, 0))
        largest++;
    for (int i = 0; i < faces->group_count; i++) {
        bool joined = false;
        for (int face = 0; face < faces->count; face++) {
            joined |= has_joined(&faces->group[i], face);
            if (joined && mpz_cmp(&faces->group[i].weight[face], &largest->weight[face]) != 0)
                return NULL;
        }
    }
    return largest;
}

/* Makes room for the sums that this face brings, and for weights of so many bits. */
static bool widen(Kept *kept, int depth, double bits) {
    const mp_size_t slot = MAX((mp_size_t)(bits / GMP_NUMB_BITS) + 1, kept->slot);
    const double keep = kept->end - kept->first;
    const double bytes = (keep * keep / 2 * depth + kept->end) * (double)slot * sizeof(mp_limb_t);
    if (!od_effort_has_room(kept->effort, bytes) ||
        !od_effort_spend(kept->effort, bytes / 8 + 50.0 * kept->end))
        return false;

    for (int placed = 0; placed < kept->end; placed++) {
        State *state = &kept->state[placed];
        const size_t size = (size_t)kept_of(kept, placed) * depth + 1;
        state->limbs = g_renew(mp_limb_t, state->limbs, size * slot);
        if (size > state->size)
            mpn_zero(state->limbs + state->size * slot, (mp_size_t)(size - state->size) * slot);
        for (size_t i = state->size; slot > kept->slot && i-- > 0;) {
            mpn_copyd(state->limbs + i * slot, state->limbs + i * kept->slot, kept->slot);
            mpn_zero(state->limbs + i * slot + kept->slot, slot - kept->slot);
        }
    }
    kept->slot = slot;
    return true;
}

static void add_to_state(const Kept *kept, int depth, int from, int to, mpz_srcptr ways) {
    const State *source = &kept->state[from];
    State *target = &kept->state[to];
    const size_t shift = (size_t)(kept_of(kept, to) - kept_of(kept, from)) * depth;
    const mp_size_t length = (mp_size_t)source->size * kept->slot;

    for (mp_size_t limb = 0; limb < (mp_size_t)mpz_size(ways); limb++)
        mpn_addmul_1(target->limbs + shift * kept->slot + limb, source->limbs, length - limb,
                     mpz_getlimbn(ways, limb));
    target->size = MAX(target->size, shift + source->size);
    od_effort_spend(kept->effort, 60 + (double)length * (double)mpz_size(ways));
}

static void raise_to_powers(const Kept *kept, mpz_srcptr weights, int last_face) {
    for (int placed = 1; placed < kept->end && !kept->effort->stopped; placed++) {
        const State *state = &kept->state[placed];
        if (state->size > 0)
            mpn_zero(state->limbs, (mp_size_t)state->size * kept->slot);
        for (int face = 0; face <= last_face; face++)
            add_to_state(kept, kept->depth[face], placed - 1, placed, &weights[face]);
    }
}

/* Moves the throws in which this face leaves places to fill, and sets `finishing` to the ways for
 * the other dice to fall so that it does not. */
static void show_face(const Kept *kept, const Face *face, int placed, mpz_ptr finishing) {
    const bool is_bag = kept->faces->is_bag;
    const int left = face->dice - placed, wanted = kept->end - placed;
    const int most = MIN(wanted - 1, is_bag ? (int)mpz_get_si(face->weight) : left);
    mpz_t ways, falling_short;
    mpz_init_set_ui(ways, 1);
    mpz_init(falling_short);

    for (int shown = 0; shown <= most; shown++) {
        if (shown > 0) {
            od_next_ways_to_show(ways, kept->faces, face->weight, left, shown - 1);
            if (mpz_sgn(face->lower) != 0 && !kept->by_powers)
                add_to_state(kept, face->depth, placed, placed + shown, ways);
        }
        if (is_bag) {
            mpz_addmul(falling_short, ways, &face->lower_ways[left - shown]);
        } else {
            mpz_mul(falling_short, falling_short, face->lower);
            mpz_add(falling_short, falling_short, ways);
        }
    }
    mpz_add(finishing, face->lower, face->weight);
    if (is_bag) {
        mpz_bin_uiui(finishing, mpz_get_ui(finishing), left);
        mpz_sub(finishing, finishing, falling_short);
    } else if (left >= wanted) {
        mpz_pow_ui(finishing, finishing, left);
        mpz_submul(finishing, falling_short, face->lower_ways);
        mpz_mul(finishing, finishing, face->later_ways);
    } else {
        mpz_set_ui(finishing, 0);
    }
    if (kept->by_powers) {
        mpz_bin_uiui(ways, face->dice, placed);
        mpz_mul(finishing, finishing, ways);
    }
    const double limbs = (double)mpz_size(kept->sums.total);
    kept->effort->steps += most * (50 + 4 * limbs) + 3 * od_product_steps(limbs, limbs);
    mpz_clears(ways, falling_short, NULL);
}

static void finish(const Kept *kept, const Face *face, int placed, mpz_srcptr finishing) {
    const State *state = &kept->state[placed];
    mpz_ptr sums =
        kept->sums.weight + (size_t)(kept->end - kept->first - kept_of(kept, placed)) * face->depth;
    od_effort_spend(kept->effort,
                    (double)state->size *
                        od_product_steps((double)kept->slot, (double)mpz_size(finishing)));
    for (size_t i = 0; i < state->size; i++) {
        mpz_t weight;
        mpz_addmul(&sums[i], mpz_roinit_n(weight, state->limbs + i * kept->slot, kept->slot),
                   finishing);
    }
}

static void prepare(Face *face, const Kept *kept, int index) {
    const OdFaces *faces = kept->faces;
    mpz_sub(face->lower, face->lower, face->weight);
    mpz_set_ui(face->later_ways, 1);
    face->dice = 0;
    for (int i = 0; i < faces->group_count; i++) {
        const OdDiceGroup *group = &faces->group[i];
        if (has_joined(group, index)) {
            face->dice += group->dice;
        } else {
            mpz_pow_ui(face->lower_ways, group->total, group->dice);
            mpz_mul(face->later_ways, face->later_ways, face->lower_ways);
        }
    }
    if (!faces->is_bag) {
        mpz_pow_ui(face->lower_ways, face->lower, MAX(face->dice - kept->end + 1, 0));
        return;
    }
    mpz_set_ui(face->lower_ways, 1);
    for (int shown = 0; shown < face->dice; shown++) {
        mpz_set(&face->lower_ways[shown + 1], &face->lower_ways[shown]);
        od_next_ways_to_show(&face->lower_ways[shown + 1], faces, face->lower, 0, shown);
    }
}

/* No state has more ways than there are to choose its dice, and a face so far for each. */
static double state_bits(const Kept *kept, mpz_srcptr so_far) {
    const int placed = kept->end - 1;
    const double all = kept->faces->is_bag ? mpz_get_d(so_far) : kept->faces->dice;
    const double chosen = MIN(placed, floor(all / 2));
    double bits = kept->faces->is_bag ? 1 : 1 + placed * od_bits(so_far);
    for (int i = 0; i < chosen && !kept->by_powers; i++)
        bits += log2((all - i) / (i + 1));
    return bits;
}

static void go_through_faces(Kept *kept, const OdDiceGroup *largest) {
    const OdFaces *faces = kept->faces;
    OdArena *arena = kept->arena;
    mpz_ptr so_far = od_arena_integer(arena), finishing = od_arena_integer(arena);
    Face face = {.lower = od_arena_integer(arena),
                 .later_ways = od_arena_integer(arena),
                 .lower_ways = od_arena_integers(arena, faces->is_bag ? faces->dice + 1 : 1)};

    mpz_set(face.lower, largest->total);
    kept->state = od_arena_array(arena, State, kept->end);
    kept->state[0] = (State){.limbs = g_new(mp_limb_t, 1), .size = 1};
    kept->state[0].limbs[0] = 1;
    kept->slot = 1;
    for (int index = 0; index < faces->count && !kept->effort->stopped; index++) {
        face.depth = kept->depth[index];
        face.weight = &largest->weight[index];
        mpz_add(so_far, so_far, face.weight);
        if (index < faces->count - 1 && !widen(kept, face.depth, state_bits(kept, so_far)))
            break;
        prepare(&face, kept, index);
        for (int placed = kept->end - 1; placed >= 0 && !kept->effort->stopped; placed--) {
            if (kept->state[placed].size == 0)
                continue;
            show_face(kept, &face, placed, finishing);
            finish(kept, &face, placed, finishing);
        }
        if (kept->by_powers && index < faces->count - 1)
            raise_to_powers(kept, largest->weight, index);
    }
    for (int placed = 0; placed < kept->end; placed++)
        g_free(kept->state[placed].limbs);
}

/* The same dice, with their faces from the lowest up. */
static const OdFaces *upside_down(OdArena *arena, const OdFaces *faces) {
    OdFaces *turned = od_arena_array(arena, OdFaces, 1);
    *turned = *faces;
    turned->group = od_arena_array(arena, OdDiceGroup, 1);
    *turned->group = *faces->group;
    turned->group->weight = od_arena_integers(arena, faces->count);
    for (int i = 0; i < faces->count; i++)
        mpz_set(&turned->group->weight[i], &faces->group->weight[faces->count - 1 - i]);
    return turned;
}

OdWays *od_ways_kept_sum(OdEffort *effort, const OdFaces *faces, const OdPoolView *view) {
    const int count = faces->count, keep = view->end - view->first;
    const int64_t step = od_line_step(view->value, count, 0);
    if (!step || keep == 0 || keep > G_MAXINT / 8 || !largest_group(faces))
        return NULL;
    for (int i = 1; i < count; i++)
        if (view->value[i] >= view->value[i - 1])
            return NULL;

    g_autoptr(OdArena) arena = od_arena_new();
    const bool from_below = faces->group_count == 1 && faces->dice - view->first < view->end;
    Kept kept = {.effort = effort,
                 .arena = arena,
                 .faces = from_below ? upside_down(arena, faces) : faces,
                 .first = from_below ? faces->dice - view->end : view->first,
                 .end = from_below ? faces->dice - view->first : view->end,
                 .depth = od_arena_array(arena, int, count)};
    kept.by_powers =
        !faces->is_bag && faces->group_count == 1 && kept.first == 0 && count < 2 * keep;
    const int64_t top = od_small_value(view->value[from_below ? count - 1 : 0]);
    for (int i = 0; i < count; i++)
        kept.depth[from_below ? count - 1 - i : i] =
            (int)(ABS(top - od_small_value(view->value[i])) / step);

    mpz_ptr total = od_arena_integer(arena);
    const double size = (double)keep * kept.depth[count - 1] + 1;
    const bool is_plain = od_faces_are_plain(faces) && kept.first == 0 && keep < faces->dice &&
                          kept.depth[count - 1] == count - 1;
    if (!od_faces_total(effort, faces, total) ||
        !od_line_afford(effort, MAX(size, kept.end), od_bits(total), is_plain ? 3.0 * keep : 1, 1))
        return NULL;

    OdNumberLine line = {.least = keep * top, .step = from_below ? step : -step};
    if (is_plain) {
        line.ways = od_plain_highest(arena, faces->dice, count, keep, effort->job);
        line.least += (line.ways.size - 1) * line.step;
        line.step = -line.step;
    } else {
        line.ways = kept.sums = od_distribution_new(arena, (int)size);
        mpz_set(line.ways.total, total);
        go_through_faces(&kept, largest_group(kept.faces));
    }
    od_effort_spend(effort, 0);
    return od_line_ways(effort, &line);
}
