/* A stage for each feature: each branch has its chance given the path, and each end the product. */
#include "sheets/dice/cases.h"

#include "report/text.h"

typedef struct {
    const OdCases *cases;
    OdArena *arena;
    bool turned;
    OdTable *table;
    GPtrArray *outcomes;
    /* The path so far, by stage. */
    const OdOutcome *outcome[OD_MAX_STAGES];
    OdCell *chance[OD_MAX_STAGES], *figure[OD_MAX_STAGES];
} Tree;

static int feature_at(const Tree *tree, int stage) {
    return tree->turned ? tree->cases->features - 1 - stage : stage;
}

static OdPath with(OdPath path, int feature, int outcome) {
    path.of[feature] = outcome;
    return path;
}

/* A fork's branches share one: 2/10 and 8/10 where ten counters are left, and not 1/5 and 4/5. */
static mpz_srcptr fork_denominator(const Tree *tree, OdPath path, int feature) {
    const OdFeature *own = &tree->cases->feature[feature];
    OdExact reached = od_cases_chance(tree->cases, path);
    mpz_ptr least = od_arena_integer(tree->arena), ways = od_arena_integer(tree->arena);

    mpz_set_ui(least, 1);
    mpz_set_si(ways, own->ways);
    for (int outcome = 0; outcome < own->count; outcome++) {
        OdExact further = od_cases_chance(tree->cases, with(path, feature, outcome));
        mpz_lcm(least, least, mpq_denref(od_div(tree->arena, further, reached)));
    }
    return own->ways > 0 && !tree->turned && mpz_divisible_p(ways, least) ? ways : least;
}

static OdCell *path_cell(const Tree *tree, OdPath path) {
    return od_cases_chance_cell(tree->cases, od_cases_chance(tree->cases, path),
                                od_cases_denominator(tree->cases),
                                od_cases_words(tree->cases, path));
}

/* Adds each end that lies beyond the path to the cell's working. */
static void add_up_ends(const Tree *tree, OdCell *cell, OdPath path, int stage) {
    if (od_sign(od_cases_chance(tree->cases, path)) == 0)
        return;
    if (stage == tree->cases->features) {
        od_cell_depend(tree->arena, cell, path_cell(tree, path));
        return;
    }
    const int feature = feature_at(tree, stage);
    for (int outcome = 0; outcome < tree->cases->feature[feature].count; outcome++)
        add_up_ends(tree, cell, with(path, feature, outcome), stage + 1);
}

/* A tree that is turned round has its branches from the ends of the other: Bayes' rule. */
static OdCell *branch_cell(const Tree *tree, OdPath path, OdPath further, int stage) {
    const OdCases *cases = tree->cases;
    const int feature = feature_at(tree, stage);
    const char *what = cases->feature[feature].phrases[further.of[feature]];
    OdCell *cell = od_cases_chance_cell(
        cases, od_div(tree->arena, od_cases_chance(cases, further), od_cases_chance(cases, path)),
        fork_denominator(tree, path, feature),
        stage == 0 ? what : od_printf(tree->arena, "%s | %s", what, od_cases_words(cases, path)));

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
    for (int stage = 0; stage < tree->cases->features; stage++) {
        end->formula = stage == 0 ? "#" : od_printf(tree->arena, "%s × #", end->formula);
        od_cell_depend(tree->arena, end, tree->chance[stage]);
        mpz_mul(over, over, tree->chance[stage]->over);
    }
    if (!tree->turned)
        end->over = over;
    return end;
}

static void add_path(const Tree *tree, OdPath path) {
    const int stages = tree->cases->features;
    const char *name = tree->outcome[0]->name;

    for (int stage = 1; stage < stages; stage++)
        name = od_printf(tree->arena, "%s, %s", name, tree->outcome[stage]->name);
    od_table_add(tree->table, od_cell_heading(tree->arena, name));
    for (int stage = 0; stage < stages; stage++) {
        od_table_add(tree->table, tree->figure[stage]);
        g_ptr_array_add(tree->outcomes, (gpointer)tree->outcome[stage]);
    }
    OdCell *end = tree->cases->out_of > 0 ? od_cell_copy(tree->arena, tree->figure[stages - 1])
                                          : product_cell(tree, path);
    od_table_add(tree->table, od_cases_mark(tree->cases, path, end));
}

static void grow(Tree *tree, OdPath path, int stage) {
    const OdCases *cases = tree->cases;
    if (stage == cases->features) {
        add_path(tree, path);
        return;
    }
    const int feature = feature_at(tree, stage);
    for (int i = 0; i < cases->feature[feature].count; i++) {
        const OdPath further = with(path, feature, i);
        if (od_sign(od_cases_chance(cases, further)) == 0)
            continue;
        const char *words = od_cases_words(cases, further);
        OdOutcome *outcome = od_arena_array(tree->arena, OdOutcome, 1);
        OdCell *chance = branch_cell(tree, path, further, stage);

        *outcome = cases->feature[feature].outcomes[i];
        tree->outcome[stage] = outcome;
        tree->chance[stage] = chance;
        tree->figure[stage] =
            cases->out_of > 0 && stage > 0
                ? od_cases_count_cell(cases, tree->figure[stage - 1], chance, words)
                : od_cases_figure(cases, chance, words);
        tree->figure[stage]->ruled_out = od_cases_rule_out(cases, further);
        grow(tree, further, stage + 1);
    }
}

static const char *title_of(const OdCases *cases, bool turned) {
    if (cases->out_of > 0)
        return turned ? _("Frequency tree, turned round") : _("Frequency tree");
    return turned ? _("Tree diagram, turned round") : _("Tree diagram");
}

const OdChart *od_tree_new(const OdCases *cases, bool turned) {
    OdArena *arena = cases->arena;
    Tree tree = {.cases = cases,
                 .arena = arena,
                 .turned = turned,
                 .table = od_table_new(arena, "tree", title_of(cases, turned)),
                 .outcomes =
                     od_arena_keep(arena, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref)};

    od_table_add_column(tree.table, "path", _("Path"));
    for (int stage = 0; stage < cases->features; stage++)
        od_table_add_column(tree.table, od_printf(arena, "branch_%d", stage + 1),
                            cases->feature[feature_at(&tree, stage)].name);
    od_table_add_column(tree.table, "end",
                        cases->out_of > 0 ? _("Expected frequency") : _("Probability"));
    grow(&tree, od_any_path(), 0);

    OdChart *chart = od_cases_chart(cases, OD_CHART_TREE, tree.table);
    chart->diagram.outcomes = (const OdOutcome *const *)tree.outcomes->pdata;
    return chart;
}
