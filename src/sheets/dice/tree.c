/* A stage for each feature: each branch has its chance given the path, and each end the product. */
#include "sheets/dice/sample-space.h"

#include "report/text.h"

typedef struct {
    const OdSampleSpace *space;
    OdArena *arena;
    bool turned;
    OdTable *table;
    GPtrArray *outcomes;
    /* The path so far, by stage. */
    const OdFace *outcome[OD_MAX_STAGES];
    OdCell *chance[OD_MAX_STAGES], *figure[OD_MAX_STAGES];
} Tree;

static int feature_at(const Tree *tree, int stage) {
    return tree->turned ? tree->space->features - 1 - stage : stage;
}

static OdPath with(OdPath path, int feature, int outcome) {
    path.of[feature] = outcome;
    return path;
}

/* How many like things a fork chooses from, or 0. A bag loses one at each stage, whichever draw the
 * tree starts with. */
static long ways_at(const Tree *tree, int stage) {
    const OdFeature *features = tree->space->feature;
    for (int i = 1; tree->turned && i < tree->space->features; i++)
        if (features[i].ways != features[0].ways - i)
            return 0;
    return features[stage].ways;
}

/* A fork's branches share one: 2/10 and 8/10 where ten counters are left, and not 1/5 and 4/5. */
static mpz_srcptr fork_denominator(const Tree *tree, OdPath path, int stage) {
    const int feature = feature_at(tree, stage);
    const OdFeature *own = &tree->space->feature[feature];
    OdExact reached = od_space_chance(tree->space, path);
    mpz_ptr least = od_arena_integer(tree->arena), ways = od_arena_integer(tree->arena);

    mpz_set_ui(least, 1);
    mpz_set_si(ways, ways_at(tree, stage));
    for (int outcome = 0; outcome < own->count; outcome++) {
        OdExact further = od_space_chance(tree->space, with(path, feature, outcome));
        mpz_lcm(least, least, mpq_denref(od_div(tree->arena, further, reached)));
    }
    return mpz_sgn(ways) > 0 && mpz_divisible_p(ways, least) ? ways : least;
}

static OdCell *path_cell(const Tree *tree, OdPath path) {
    return od_space_chance_cell(tree->space, od_space_chance(tree->space, path),
                                od_space_denominator(tree->space),
                                od_space_words(tree->space, path));
}

/* Adds each end that lies beyond the path to the cell's working. */
static void add_up_ends(const Tree *tree, OdCell *cell, OdPath path, int stage) {
    if (od_sign(od_space_chance(tree->space, path)) == 0)
        return;
    if (stage == tree->space->features) {
        od_cell_depend(tree->arena, cell, path_cell(tree, path));
        return;
    }
    const int feature = feature_at(tree, stage);
    for (int outcome = 0; outcome < tree->space->feature[feature].count; outcome++)
        add_up_ends(tree, cell, with(path, feature, outcome), stage + 1);
}

/* A tree that is turned round has its branches from the ends of the other: Bayes' rule. */
static OdCell *branch_cell(const Tree *tree, OdPath path, OdPath further, int stage) {
    const OdSampleSpace *space = tree->space;
    const int feature = feature_at(tree, stage);
    const char *what = space->feature[feature].phrases[further.of[feature]];
    OdCell *cell = od_space_chance_cell(
        space, od_div(tree->arena, od_space_chance(space, further), od_space_chance(space, path)),
        fork_denominator(tree, path, stage),
        stage == 0 ? what : od_printf(tree->arena, "%s | %s", what, od_space_words(space, path)));

    if (tree->turned && stage == 0)
        add_up_ends(tree, cell, further, 1);
    else if (tree->turned)
        od_cell_derive(tree->arena, cell, "(#) ÷ (#)", path_cell(tree, further),
                       path_cell(tree, path));
    else if (stage > 0)
        od_cell_explain(cell, _("the chance of this branch once its fork is reached"));
    return cell;
}

static OdCell *product_cell(const Tree *tree, OdPath path) {
    OdCell *end = path_cell(tree, path);
    mpz_ptr over = od_arena_integer(tree->arena);

    mpz_set_ui(over, 1);
    for (int stage = 0; stage < tree->space->features; stage++) {
        end->formula = stage == 0 ? "#" : od_printf(tree->arena, "%s × #", end->formula);
        od_cell_depend(tree->arena, end, tree->chance[stage]);
        mpz_mul(over, over, tree->chance[stage]->over);
    }
    if (!tree->turned)
        end->over = over;
    return end;
}

static void add_path(const Tree *tree, OdPath path) {
    const int stages = tree->space->features;
    const char *name = "";

    g_assert(stages > 0);
    for (int stage = 0; stage < stages; stage++)
        name =
            od_printf(tree->arena, "%s%s%s", name, stage ? ", " : "", tree->outcome[stage]->name);
    od_table_add(tree->table, od_cell_heading(tree->arena, name));
    for (int stage = 0; stage < stages; stage++) {
        od_table_add(tree->table, tree->figure[stage]);
        g_ptr_array_add(tree->outcomes, (gpointer)tree->outcome[stage]);
    }
    OdCell *end = tree->space->out_of > 0 ? od_cell_copy(tree->arena, tree->figure[stages - 1])
                                          : product_cell(tree, path);
    od_table_add(tree->table, od_space_mark(tree->space, path, end));
}

static void grow(Tree *tree, OdPath path, int stage) {
    const OdSampleSpace *space = tree->space;
    if (stage == space->features) {
        add_path(tree, path);
        return;
    }
    const int feature = feature_at(tree, stage);
    for (int i = 0; i < space->feature[feature].count; i++) {
        const OdPath further = with(path, feature, i);
        if (od_sign(od_space_chance(space, further)) == 0)
            continue;
        const char *words = od_space_words(space, further);
        OdFace *outcome = od_arena_array(tree->arena, OdFace, 1);
        OdCell *chance = branch_cell(tree, path, further, stage);

        *outcome = space->feature[feature].outcomes[i];
        tree->outcome[stage] = outcome;
        tree->chance[stage] = chance;
        tree->figure[stage] =
            space->out_of > 0 && stage > 0
                ? od_space_count_cell(space, tree->figure[stage - 1], chance, words)
                : od_space_figure(space, chance, words);
        tree->figure[stage]->ruled_out = od_space_rules_out(space, further);
        grow(tree, further, stage + 1);
    }
}

static const char *title_of(const OdSampleSpace *space, bool turned) {
    if (space->out_of > 0)
        return turned ? _("Frequency tree, turned round") : _("Frequency tree");
    return turned ? _("Tree diagram, turned round") : _("Tree diagram");
}

const OdChart *od_tree_new(const OdSampleSpace *space, bool turned) {
    OdArena *arena = space->arena;
    Tree tree = {.space = space,
                 .arena = arena,
                 .turned = turned,
                 .table = od_table_new(arena, "tree", title_of(space, turned)),
                 .outcomes = od_arena_pointers(arena)};

    od_table_add_column(tree.table, "path", _("Path"));
    for (int stage = 0; stage < space->features; stage++)
        od_table_add_column(tree.table, od_printf(arena, "branch_%d", stage + 1),
                            space->feature[feature_at(&tree, stage)].name);
    od_table_add_column(tree.table, "end",
                        space->out_of > 0 ? _("Expected frequency") : _("Probability"));
    grow(&tree, od_any_path(), 0);

    OdChart *chart = od_space_chart(space, OD_CHART_TREE, tree.table);
    chart->is_wide = true;
    chart->diagram.outcomes = (const OdFace *const *)tree.outcomes->pdata;
    return chart;
}
