#include "sheets/dice/features.h"

#include "frame/sheet/setup-cells.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

/* A stage with more values than this is folded, even if the tree has room for them all. */
enum { MOST_UNFOLDED = 4 };
/* Folding looks at every combination of the stages' values, so it is tried only for so many. */
enum { MOST_COMBINATIONS = 1500 };
/* Nobody counts in a larger denominator, unless the fraction needs it. */
enum { MOST_WAYS = 1000 };
/* Characters that a region of a Venn diagram has room for, by the number of its sets. */
static const int longest_list[OD_MAX_VENN_SETS + 1] = {[2] = 44, [3] = 20};
enum { MOST_LISTED = 36 };

static bool are_written_alike(const OdQuantity *a, const OdQuantity *b) {
    g_autoptr(GString) one = g_string_new(a->text);
    g_autoptr(GString) other = g_string_new(b->text);

    g_string_replace(one, " ", "", 0);
    g_string_replace(other, " ", "", 0);
    return g_ascii_strcasecmp(one->str, other->str) == 0;
}

/* Two cells that are written alike are still rolled apart, and so are two tests with dice of their
 * own. */
static void add_once(const OdDiceSolved *solved, GPtrArray *all, const OdQuantity *quantity) {
    for (guint i = 0; i < all->len; i++) {
        const OdQuantity *other = all->pdata[i];
        if (other == quantity ||
            (!od_has_own_name(solved, other) && !od_has_own_name(solved, quantity) &&
             !od_formulas_rolls(solved->formulas, quantity) && are_written_alike(other, quantity)))
            return;
    }
    g_ptr_array_add(all, (gpointer)quantity);
}

static OdQuantities quantities_in(const GPtrArray *list) {
    return (OdQuantities){.at = (const OdQuantity *const *)list->pdata, .count = (int)list->len};
}

/* The list that the cell takes one thing from, or NULL. */
static const OdQuantity *bag_of(const OdDiceSolved *solved, const OdQuantity *stage) {
    g_auto(GStrv) part =
        g_regex_split_simple("^[ =]*draw *\\( *(\\w+) *\\) *$", stage->text, G_REGEX_CASELESS, 0);
    if (g_strv_length(part) < 2)
        return NULL;
    const OdQuantity *bag = od_formulas_find(solved->formulas, part[1]);
    return bag ? bag : od_formulas_ask(solved->formulas, part[1], OD_USE_CELL);
}

static bool share_a_bag(const OdDiceSolved *solved, const OdQuantity *a, const OdQuantity *b) {
    return are_written_alike(a, b) && bag_of(solved, a);
}

/* The random cells that the event and what is given rest on, and that roll or draw; and the draws
 * before them from the same bag. */
static OdQuantities stages_of(const OdDiceSolved *solved) {
    const OdQuantity *const asked[] = {solved->event, solved->given};
    const OdQuantities rolled =
        od_formulas_rests_on(solved->formulas, asked, solved->given ? 2 : 1, true);
    const OdCells *cells = solved->cells;
    GPtrArray *all = od_arena_pointers(solved->arena);

    for (int i = 0; i < rolled.count; i++) {
        for (int cell = 0; cell < cells->count; cell++) {
            const OdQuantity *earlier = cells->quantity[cell];
            if (!earlier)
                continue;
            if (earlier == rolled.at[i])
                break;
            if (share_a_bag(solved, earlier, rolled.at[i]))
                add_once(solved, all, earlier);
        }
        add_once(solved, all, rolled.at[i]);
    }
    return quantities_in(all);
}

/* The different random tests that the event and what is given are made of. */
static OdQuantities tests_of(const OdDiceSolved *solved) {
    const OdQuantity *const asked[] = {solved->event, solved->given};
    GPtrArray *all = od_arena_pointers(solved->arena);

    for (size_t i = 0; i < G_N_ELEMENTS(asked) && asked[i]; i++) {
        const OdQuantities tests = od_formulas_tests(solved->formulas, asked[i]);
        for (int j = 0; j < tests.count; j++)
            if (tests.at[j]->random)
                add_once(solved, all, tests.at[j]);
    }
    return quantities_in(all);
}

static int outcome_of(const OdQuantity *quantity, int place) {
    return quantity->kind == OD_QUANTITY_YES_NO ? !od_dice_is_yes(quantity, place) : place;
}

/* Its features are still to be named. */
static OdSampleSpace *space_of(const OdDiceSolved *solved, const OdQuantity *const *shown,
                               int count) {
    OdArena *arena = solved->arena;
    const OdQuantity *asked[OD_MAX_STAGES + 2];

    memcpy(asked, shown, sizeof(const OdQuantity *) * (size_t)count);
    asked[count] = solved->event;
    asked[count + 1] = solved->given;
    const OdJoint *joint = od_formulas_joint(solved->formulas, asked, count + 1 + !!solved->given);
    if (!joint)
        return NULL;

    OdSampleSpace *space = od_arena_array(arena, OdSampleSpace, 1);
    *space = (OdSampleSpace){.arena = arena,
                             .features = count,
                             .all = od_arena_list(arena, OdSample),
                             .approximate = joint->approximate,
                             .event = solved->event_words,
                             .given = solved->given ? solved->given_words : NULL};
    for (int row = 0; row < joint->rows; row++) {
        const int *place = &joint->index[(size_t)row * joint->columns];
        OdSample sample = {.path = od_any_path(),
                           .chance = od_quotient(arena, &joint->weight[row], joint->total),
                           .is_event = od_dice_is_yes(solved->event, place[count]),
                           .is_given =
                               !solved->given || od_dice_is_yes(solved->given, place[count + 1])};
        for (int i = 0; i < count; i++)
            sample.path.of[i] = outcome_of(shown[i], place[i]);
        g_array_append_val(space->all, sample);
    }
    return space;
}

typedef enum { NOT_ABOUT, PARTLY_ABOUT, ONLY_ABOUT } About;

static About how_far_about(const OdDiceSolved *solved, const OdQuantity *part,
                           const OdQuantity *stage) {
    bool names_stage = false, names_other = false;
    int count;
    if (od_has_own_name(solved, part))
        return part == stage ? ONLY_ABOUT : NOT_ABOUT;

    const OdFormulaName *names = od_formula_names(solved->arena, part->text, &count);
    for (int i = 0; i < count; i++) {
        const OdQuantity *cell =
            names[i].tab ? NULL : od_formulas_find(solved->formulas, names[i].name);
        names_stage |= cell == stage;
        names_other |= cell && cell != stage && cell->random && cell->kind != OD_QUANTITY_LIST;
    }
    if (!names_stage)
        return NOT_ABOUT;
    return names_other ? PARTLY_ABOUT : ONLY_ABOUT;
}

/* Adds each thing that the test asks of the stage: itself, a side of it, or the stage's value. */
static void add_views(const OdDiceSolved *solved, const OdQuantity *test, const OdQuantity *stage,
                      GPtrArray *views) {
    const About about = how_far_about(solved, test, stage);
    if (about == ONLY_ABOUT)
        add_once(solved, views, test);
    if (about != PARTLY_ABOUT)
        return;

    const OdQuantities sides = od_formulas_sides(solved->formulas, test);
    if (sides.count == 0)
        add_once(solved, views, stage);
    for (int i = 0; i < sides.count; i++) {
        const About side = how_far_about(solved, sides.at[i], stage);
        if (side != NOT_ABOUT)
            add_once(solved, views, side == ONLY_ABOUT ? sides.at[i] : stage);
    }
}

/* The one thing that the tests ask of a stage, such as rank(card)=ace; or else the stage. */
static const OdQuantity *view_of(const OdDiceSolved *solved, const OdQuantity *stage) {
    const OdQuantities tests = tests_of(solved);
    g_autoptr(GPtrArray) views = g_ptr_array_new();

    for (int i = 0; i < tests.count; i++)
        add_views(solved, tests.at[i], stage, views);
    return views->len == 1 ? views->pdata[0] : stage;
}

/* The sides of a die, or what is left in a bag; 0 if that differs from path to path. */
static long ways_of(const OdDiceSolved *solved, OdQuantities stages, int index) {
    const OdQuantity *stage = stages.at[index], *bag = bag_of(solved, stage);
    const OdOdds *odds = bag ? bag->odds : stage->odds;
    if (!odds || mpz_cmp_ui(odds->total, MOST_WAYS) > 0)
        return 0;

    long ways = mpz_get_si(odds->total);
    for (int before = 0; before < index; before++) {
        ways -= share_a_bag(solved, stage, stages.at[before]);
        if (!bag && how_far_about(solved, &(OdQuantity){.text = stage->text}, stages.at[before]))
            return 0;
    }
    return ways;
}

/* A hand of cards has too many to list. */
static double values_of(const OdQuantity *quantity) {
    return quantity->odds ? quantity->odds->size : (double)INFINITY;
}

static double combinations(const OdQuantity *const *quantities, int count) {
    double product = 1;
    for (int i = 0; i < count; i++)
        product *= values_of(quantities[i]);
    return product;
}

/* All classes are found first, since that relies on the order of the samples. */
static void fold(OdSampleSpace *space, OdQuantities stages, const OdQuantity *const *shown,
                 int most_unfolded) {
    int *classes[OD_MAX_STAGES] = {0}, count[OD_MAX_STAGES] = {0};

    for (int i = 0; i < space->features; i++) {
        if (space->feature[i].count <= most_unfolded)
            continue;
        classes[i] = od_arena_array(space->arena, int, space->feature[i].count);
        count[i] = od_find_classes(space, i, classes[i]);
    }
    for (int i = 0; i < space->features; i++) {
        if (!classes[i])
            continue;
        space->feature[i] = od_folded_feature(space->arena, &space->feature[i], stages.at[i],
                                              shown[i], classes[i], count[i]);
        for (guint row = 0; row < space->all->len; row++) {
            int *outcome = &g_array_index(space->all, OdSample, row).path.of[i];
            *outcome = classes[i][*outcome];
        }
    }
    od_merge_samples(space);
}

static guint count_paths(const OdSampleSpace *space) {
    g_autoptr(GHashTable) paths =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (guint i = 0; i < space->all->len; i++)
        g_hash_table_add(paths,
                         g_bytes_new(&g_array_index(space->all, OdSample, i).path, sizeof(OdPath)));
    return g_hash_table_size(paths);
}

/* A feature that is a question about its draw keeps that as its heading. */
static void head_draws(const OdDiceSolved *solved, OdSampleSpace *space, OdQuantities stages) {
    for (int i = 0; i < stages.count; i++) {
        const char *heading = od_draws_heading(
            solved->draws, od_setup_find_cell(solved->cells->setup, stages.at[i]->name));
        if (heading &&
            g_str_equal(space->feature[i].name, od_stage_name(solved->arena, stages.at[i])))
            space->feature[i].name = heading;
    }
}

OdSampleSpace *od_space_of_stages(const OdDiceSolved *solved, int most_paths) {
    const OdQuantities stages = stages_of(solved);
    const OdQuantity *shown[OD_MAX_STAGES];
    if (stages.count < 2 || stages.count > OD_MAX_STAGES)
        return NULL;

    const int most_unfolded =
        combinations(stages.at, stages.count) > most_paths ? 2 : MOST_UNFOLDED;
    for (int i = 0; i < stages.count; i++)
        shown[i] =
            values_of(stages.at[i]) > most_unfolded ? view_of(solved, stages.at[i]) : stages.at[i];
    if (combinations(shown, stages.count) > MOST_COMBINATIONS)
        return NULL;
    OdSampleSpace *space = space_of(solved, shown, stages.count);
    if (!space)
        return NULL;

    for (int i = 0; i < stages.count; i++) {
        space->feature[i] = shown[i]->kind == OD_QUANTITY_YES_NO
                                ? od_test_feature(solved, stages.at[i], shown[i])
                                : od_value_feature(solved->arena, stages.at[i], shown[i]);
        space->feature[i].ways = ways_of(solved, stages, i);
    }
    fold(space, stages, shown, most_unfolded);
    head_draws(solved, space, stages);
    return count_paths(space) <= (guint)most_paths ? space : NULL;
}

OdSampleSpace *od_space_of_tests(const OdDiceSolved *solved) {
    const OdQuantities tests = tests_of(solved), stages = stages_of(solved);
    if (tests.count < 2 || tests.count > OD_MAX_VENN_SETS)
        return NULL;
    OdSampleSpace *space = space_of(solved, tests.at, tests.count);
    if (!space)
        return NULL;

    long ways = 1;
    for (int i = 0; i < tests.count; i++)
        space->feature[i] = od_test_feature(solved, NULL, tests.at[i]);
    for (int i = 0; i < stages.count && ways > 0 && ways <= MOST_WAYS; i++)
        ways *= ways_of(solved, stages, i);
    space->feature[0].ways = ways <= MOST_WAYS ? ways : 0;
    return space;
}

const char *const *od_region_values(const OdDiceSolved *solved) {
    const OdQuantities tests = tests_of(solved), stages = stages_of(solved);
    const OdQuantity *asked[OD_MAX_VENN_SETS + 1];
    if (stages.count != 1 || values_of(stages.at[0]) > MOST_LISTED)
        return NULL;

    memcpy(asked, tests.at, sizeof(const OdQuantity *) * (size_t)tests.count);
    asked[tests.count] = stages.at[0];
    const OdJoint *joint = od_formulas_joint(solved->formulas, asked, tests.count + 1);
    /* Otherwise a value lies in several regions, as the total of a pool may. */
    if (!joint || joint->rows != stages.at[0]->odds->size)
        return NULL;

    const char **lists = od_arena_array(solved->arena, const char *, 1 << tests.count);
    for (int region = 0; region < 1 << tests.count; region++)
        lists[region] = "";
    for (int row = 0; row < joint->rows; row++) {
        const int *place = &joint->index[(size_t)row * joint->columns];
        int region = 0;
        for (int set = 0; set < tests.count; set++)
            region = 2 * region + outcome_of(tests.at[set], place[set]);
        lists[region] =
            od_printf(solved->arena, "%s%s%s", lists[region], *lists[region] ? ", " : "",
                      od_outcome_name(solved->arena, stages.at[0], place[tests.count]));
        if (g_utf8_strlen(lists[region], -1) > longest_list[tests.count])
            return NULL;
    }
    return lists;
}
