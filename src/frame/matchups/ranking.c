#include "frame/matchups/ranking.h"

#include "report/text.h"
#include "report/trim.h"

#include <math.h>

/* Past a denominator of this many bits, an exact sum costs far more than it tells. */
enum { LONGEST_SUM = 2048 };

enum { NAME_COLUMN, POINTS_COLUMN, MEAN_COLUMN, FOR_POINTS_COLUMN };

typedef struct {
    int row;
    double merit;
    OdCell *mean, *for_points; /* the second is NULL without points */
} Rank;

/* NULL if the row has no number in a column that counts. */
static OdCell *row_mean(OdArena *arena, const OdPairs *pairs, int row, const int *weights) {
    double sum = 0;
    int count = 0;
    bool exact = true;
    mpq_t exact_sum, term;

    mpq_inits(exact_sum, term, NULL);
    for (int foe = 0; foe < pairs->side[OD_H].models; foe++) {
        const int weight = weights[foe];
        OdNumber number;
        if (weight == 0 || !od_pair_number(pairs, row, foe, &number))
            continue;
        count += weight;
        sum += weight * number.value;
        exact = exact && number.exact && mpz_sizeinbase(mpq_denref(exact_sum), 2) <= LONGEST_SUM;
        if (exact && weight > 1) {
            mpq_set_si(term, weight, 1);
            mpq_mul(term, term, number.exact);
        }
        if (exact)
            mpq_add(exact_sum, exact_sum, weight > 1 ? term : number.exact);
    }
    OdCell *mean =
        count ? od_cell_new(arena, pairs->grid.result->cell->unit,
                            exact ? od_exactly(od_div(arena, exact_sum, od_whole(arena, count)))
                                  : od_about(sum / count))
              : NULL;
    mpq_clears(exact_sum, term, NULL);
    return mean;
}

/* A chance for so many points is no chance any more: it can pass 1. */
static OdCell *per_100_points(OdArena *arena, const OdCell *mean, int points) {
    const OdNumber number =
        mean->number.exact
            ? od_exactly(od_mul(arena, mean->number.exact, od_ratio(arena, 100, points)))
            : od_about(mean->number.value * 100 / points);
    OdCell *cell =
        od_cell_new(arena, mean->unit == OD_UNIT_CHANCE ? OD_UNIT_AMOUNT : mean->unit, number);
    return od_cell_derive(arena, cell, "# × 100 ÷ #", mean, od_cell_count(arena, points));
}

/* A row without a mean comes last. */
static Rank rank_of(OdArena *arena, int row, OdCell *mean, int points, bool less_is_better) {
    if (!mean)
        return (Rank){.row = row, .merit = -INFINITY, .mean = od_cell_text(arena, "")};
    return (Rank){.row = row,
                  .merit = less_is_better ? -mean->number.value : mean->number.value,
                  .mean = od_cell_explain(mean, _("the mean of this model’s row")),
                  .for_points = points ? per_100_points(arena, mean, points) : NULL};
}

static int best_first(const void *a, const void *b) {
    const Rank *one = a, *other = b;
    if (one->merit != other->merit)
        return one->merit > other->merit ? -1 : 1;
    return one->row - other->row;
}

/* NULL if none has points. */
static const Rank *best_for_points(const Rank *ranks, int count) {
    const Rank *best = NULL;
    for (const Rank *rank = ranks; rank < ranks + count; rank++)
        if (rank->for_points &&
            (!best || rank->for_points->number.value > best->for_points->number.value))
            best = rank;
    return best;
}

static int count_unpriced(const OdTable *ranking) {
    int count = 0;
    for (int row = 0; row < od_table_height(ranking); row++)
        count += !od_cell_is_number(od_table_cell(ranking, row, POINTS_COLUMN));
    return count;
}

static const char *verdict(OdArena *arena, const OdTable *matchups, const Rank *best,
                           const Rank *bargain) {
    const char *name = od_isolated(arena, od_table_row_label(matchups, best->row));
    if (!bargain)
        return od_printf(arena, _("Top of the ranking: %s."), name);
    return od_printf(arena, _("Top of the ranking: %s. For its points: %s."), name,
                     od_isolated(arena, od_table_row_label(matchups, bargain->row)));
}

/* A name is no result, since it cannot be swept or calculated with. */
static void add_figure(OdReport *report, const char *key, const char *label, const char *name,
                       const char *meaning) {
    OdCell *cell = od_cell_label(od_cell_text(report->arena, name), meaning);
    report->headline.figure[report->headline.figures++] =
        (OdResult){.key = key, .label = label, .cell = od_cell_tint(cell, OD_ROLE_V, 0)};
}

static const char *bargain_label(OdArena *arena, const OdTable *ranking) {
    const int all = od_table_height(ranking), priced = all - count_unpriced(ranking);
    if (priced == all)
        return _("Best for its points");
    return od_printf(arena, _("Best for its points (%d of %d have Points)"), priced, all);
}

void od_ranking_name_best(OdReport *report, const char *name) {
    add_figure(report, "best", _("Top of the ranking"), name,
               _("The top model has the best mean over the columns"));
}

/* It holds in any order, since the window can sort the table. */
static const char *caption(const OdTable *ranking, bool less_is_better) {
    const int unpriced = count_unpriced(ranking);
    const char *mean = less_is_better ? _("Each row’s mean over the columns; lower is better.")
                                      : _("Each row’s mean over the columns; higher is better.");
    if (unpriced == 0)
        return mean;
    if (unpriced == od_table_height(ranking))
        return od_printf(ranking->arena,
                         _("%s Give the roster’s models Points to rank them for their cost too."),
                         mean);
    return od_printf(ranking->arena,
                     ngettext("%s %d model has no Points, and is not ranked for its cost.",
                              "%s %d models have no Points, and are not ranked for their cost.",
                              unpriced),
                     mean, unpriced);
}

static OdTable *new_table(OdArena *arena) {
    OdTable *table = od_table_new(arena, OD_RANKING_ID, _("Ranking"));
    table->sortable = true;
    od_table_add_column(table, "name", _("Name"))->role = OD_ROLE_V;
    od_table_add_column(table, "points", _("Points"));
    od_table_add_column(table, "mean", _("Mean"));
    od_table_add_column(table, "per_100_points", _("Per 100 points"));
    return table;
}

static void add_card(OdReport *report, const OdTable *ranking) {
    static const char *const of_points[] = {"points", "per_100_points", NULL};
    const bool has_points = count_unpriced(ranking) < od_table_height(ranking);
    od_report_add_trimmed(report, OD_PLACE_SHEET, ranking,
                          (OdTrim){.columns = has_points ? NULL : of_points});
}

/* Each model's value of a field. The caller frees them. */
static int *wholes_of(const OdPairAxis *axis, const char *key) {
    int *wholes = g_new0(int, axis->models);
    for (int i = 0; i < axis->models; i++)
        wholes[i] = od_profile_value(&axis->model[i], key).whole;
    return wholes;
}

void od_ranking_add(OdReport *report, const OdTable *matchups, const OdPairs *pairs,
                    bool less_is_better) {
    g_autofree int *points = wholes_of(&pairs->side[OD_V], "points");
    g_autofree int *weights = wholes_of(&pairs->side[OD_H], "qty");
    OdArena *arena = report->arena;
    const int count = od_table_height(matchups);
    OdTable *table = new_table(arena);
    g_autofree Rank *ranks = g_new(Rank, count);

    for (int row = 0; row < count; row++)
        ranks[row] =
            rank_of(arena, row, row_mean(arena, pairs, row, weights), points[row], less_is_better);
    qsort(ranks, count, sizeof *ranks, best_first);
    for (const Rank *rank = ranks; rank < ranks + count; rank++) {
        od_table_add(table, od_table_cell(matchups, rank->row, 0));
        od_table_add(table, rank->for_points ? od_cell_count(arena, points[rank->row])
                                             : od_cell_text(arena, ""));
        od_table_add(table, rank->mean);
        od_table_add(table, rank->for_points ? rank->for_points : od_cell_text(arena, ""));
    }
    table->caption = caption(table, less_is_better);
    for (int column = 0; column < pairs->side[OD_H].models; column++) {
        if (weights[column] != 1) {
            table->caption = od_printf(arena, "%s %s", table->caption,
                                       _("Each enemy counts as often as its Qty."));
            break;
        }
    }
    if (!od_cell_is_number(ranks[0].mean)) {
        add_card(report, table);
        return;
    }

    /* Dividing a harm by the points would only reward the dearest model. */
    const Rank *bargain = less_is_better ? NULL : best_for_points(ranks, count);
    ranks[0].mean->strong = true;
    if (bargain)
        bargain->for_points->strong = true;
    add_card(report, table);

    /* Plain text has no headline, and gets this sentence. */
    od_report_add_note(report, OD_PLACE_NONE, "best", verdict(arena, matchups, ranks, bargain));
    od_ranking_name_best(report, od_table_row_label(matchups, ranks[0].row));
    if (bargain)
        add_figure(report, "best_for_points", bargain_label(arena, table),
                   od_table_row_label(matchups, bargain->row),
                   _("The best for its points has the highest mean per 100 points"));
}
