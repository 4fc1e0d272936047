/* The distribution of a volley's total damage: total by total, and in bands for the eye. */
#include "sheets/cover/parts.h"

#include "core/parallel.h"
#include "core/shares.h"
#include "games/battletech/volley.h"
#include "report/spread.h"
#include "report/text.h"

/* The histogram has about so many bands, and each end takes in a tail of under 1 in RARE. */
enum { BANDS = 8, RARE = 200, COMPARED_STEP = 5 };

/* The cells of so many totals are one piece of work. */
enum { TOTALS_PER_PIECE = 500 };

/* One rule's cells for each total. */
typedef struct {
    int size;
    OdCell **exactly, **at_least;
    OdDistribution tails; /* the weight of each total and all above it */
    OdShares *shares;
} Totals;

typedef struct {
    const OdCover *cover;
    const OdJob *job;
    Totals totals[OD_RULES];
} Work;

/* Its cells are still to be made. */
static Totals totals_of(OdArena *arena, const Work *work, OdRule rule) {
    const OdDistribution damage = od_volley_damage(arena, work->cover, rule, work->job);
    for (int total = damage.size - 2; total >= 0; total--)
        mpz_add(&damage.weight[total], &damage.weight[total], &damage.weight[total + 1]);
    return (Totals){.size = damage.size,
                    .exactly = od_arena_array(arena, OdCell *, damage.size),
                    .at_least = od_arena_array(arena, OdCell *, damage.size),
                    .tails = damage,
                    .shares = od_shares_new(arena, damage.total)};
}

static void take_rules(OdPieces *pieces, OdArena *arena, void *data) {
    Work *work = data;
    /* The new rule is by far the most work, so it goes first. */
    for (int piece; od_pieces_take(pieces, &piece);) {
        const OdRule rule = OD_RULE_NEW - piece;
        work->totals[rule] = totals_of(arena, work, rule);
    }
}

/* Sets `ways` to the weight of the totals from `first` to `last`. */
static void count_band(mpz_ptr ways, const Totals *totals, int first, int last) {
    if (last + 1 < totals->size)
        mpz_sub(ways, &totals->tails.weight[first], &totals->tails.weight[last + 1]);
    else
        mpz_set(ways, &totals->tails.weight[first]);
}

static void make_cells(OdPieces *pieces, OdArena *arena, void *data) {
    const Totals *totals = data;
    mpz_ptr ways = od_arena_integer(arena);
    OdShares *shares[OD_RULES];
    for (OdRule rule = 0; rule < OD_RULES; rule++)
        shares[rule] = od_shares_new(arena, totals[rule].tails.total);

    for (int piece; od_pieces_take(pieces, &piece);) {
        const int first = piece * TOTALS_PER_PIECE;
        const int last = MIN(totals->size, first + TOTALS_PER_PIECE) - 1;
        for (int total = last; total >= first; total--) {
            for (OdRule rule = 0; rule < OD_RULES; rule++) {
                const Totals *own = &totals[rule];
                count_band(ways, own, total, total);
                own->exactly[total] = od_cell_chance(arena, od_share(shares[rule], ways));
                const bool repeats = total < last && mpz_sgn(ways) == 0;
                own->at_least[total] =
                    repeats
                        ? own->at_least[total + 1]
                        : od_cell_chance(arena, od_share(shares[rule], &own->tails.weight[total]));
            }
        }
    }
}

static OdTable *totals_table(OdArena *arena, const char *id, const char *title) {
    OdTable *table = od_table_new(arena, id, title);
    od_table_add_column(table, "damage", _("Total damage"));
    od_table_add_rule_columns(table);
    return table;
}

static bool is_reached(const Totals totals[OD_RULES], int total) {
    for (OdRule rule = 0; rule < OD_RULES; rule++)
        if (od_sign(totals[rule].exactly[total]->number.exact) > 0)
            return true;
    return false;
}

/* A total that no rule can reach is left out of `exactly`. */
static void add_rows(OdTable *exactly, OdTable *at_least, const Totals totals[OD_RULES]) {
    const char *just = _("the chance that the volley does exactly this damage"),
               *or_more = _("the chance that the volley does at least this damage");

    for (int total = 0; total < totals->size; total++) {
        OdCell *heading = od_table_add_index(at_least, total);
        heading->marked = total == OD_PILOTING_DAMAGE;
        for (OdRule rule = 0; rule < OD_RULES; rule++)
            od_table_add(at_least, od_cell_explain(totals[rule].at_least[total], or_more));
        if (!is_reached(totals, total))
            continue;
        od_table_add(exactly, heading);
        for (OdRule rule = 0; rule < OD_RULES; rule++)
            od_table_add(exactly, od_cell_explain(totals[rule].exactly[total], just))->places = 2;
    }
}

/* The chance of a total from `first` to `last`. */
static OdCell *band_cell(OdArena *arena, const Totals *totals, int first, int last) {
    mpz_t ways;
    mpz_init(ways);
    count_band(ways, totals, first, last);
    OdCell *cell = od_cell_explain(od_cell_chance(arena, od_share(totals->shares, ways)),
                                   _("the chance that the volley’s damage is in this band"));
    mpz_clear(ways);
    return cell;
}

static int highest_likely(const Totals totals[OD_RULES]) {
    int highest = 0;
    for (OdRule rule = 0; rule < OD_RULES; rule++)
        while (highest + 1 < totals->size &&
               totals[rule].at_least[highest + 1]->number.value * RARE >= 1)
            highest++;
    return highest;
}

static int lowest_likely(const Totals totals[OD_RULES]) {
    int lowest = totals->size - 1;
    for (OdRule rule = 0; rule < OD_RULES; rule++)
        while (lowest > 0 && (1 - totals[rule].at_least[lowest]->number.value) * RARE >= 1)
            lowest--;
    return lowest;
}

static int band_width(int lowest, int highest) {
    /* Longer numbers need wider bars to stand under. */
    const int count = highest < 100 ? BANDS : BANDS - 1;
    const OdRoundStep step = od_round_step(MAX(1, (double)(highest - lowest) / count));
    int width = step.digit;
    for (int power = 0; power < step.power; power++)
        width *= 10;
    return width;
}

/* No damage at all has a band to itself, unless little damage is rare. */
static OdTable *bands(OdArena *arena, const Totals totals[OD_RULES]) {
    OdTable *table = totals_table(arena, "volley_bands", _("The volley’s total damage"));
    const int lowest = lowest_likely(totals), likely = highest_likely(totals);
    const int width = band_width(lowest, likely), top = totals->size - 1;
    const int first_end = MAX(0, lowest / width * width - 1);

    for (int first = 0; first <= top;) {
        int last = first == 0 ? first_end : MIN(top, (first / width + 1) * width - 1);
        const char *label =
            first == last ? od_printf(arena, "%d", first) : od_printf(arena, "%d–%d", first, last);
        if (first > 0 && last >= likely && last < top) {
            last = top;
            label = od_printf(arena, "%d+", first);
        }
        od_table_add(table, od_cell_heading(arena, label));
        for (OdRule rule = 0; rule < OD_RULES; rule++)
            od_table_add(table, band_cell(arena, &totals[rule], first, last));
        first = last + 1;
    }
    return table;
}

/* Bands that are the same for every volley, so that Compare can lay them over each other. */
static OdTable *fives(OdArena *arena, const Totals *totals) {
    OdTable *table = od_table_new(arena, "volley_fives",
                                  _("The volley’s damage in steps of 5, under the new rule"));
    od_table_add_column(table, "damage", _("Total damage, rounded down to a multiple of 5"));
    od_table_add_column(table, od_rule_choices[OD_RULE_NEW].id,
                        _(od_rule_choices[OD_RULE_NEW].label));
    for (int first = 0; first < totals->size; first += COMPARED_STEP) {
        od_table_add_index(table, first);
        od_table_add(table, band_cell(arena, totals, first, first + COMPARED_STEP - 1));
    }
    return table;
}

static OdChart *add_chart(OdReport *report, OdChartKind kind, const char *id,
                          const OdTable *table) {
    OdChart *chart = od_chart_new(kind, id, table->title, table);
    od_chart_plot(chart, 1, OD_RULES, _("Chance"));
    od_report_add_chart(report, OD_PLACE_SHEET, chart);
    return chart;
}

void od_cover_add_totals(const OdCover *cover, OdReport *report, OdJob *job) {
    OdArena *arena = report->arena;
    Work work = {.cover = cover, .job = job};
    if (!od_parallel_do(arena, OD_RULES, take_rules, &work, job))
        return;
    const int pieces = (work.totals->size + TOTALS_PER_PIECE - 1) / TOTALS_PER_PIECE;
    if (!od_parallel_do(arena, pieces, make_cells, work.totals, &(OdJob){.whole = job}))
        return;

    OdTable *exactly =
        totals_table(arena, "volley_damage", _("The chance of each total damage from the volley"));
    OdTable *at_least = totals_table(arena, "volley_at_least",
                                     _("The chance of at least this damage from the volley"));
    const OdTable *banded = bands(arena, work.totals);
    add_rows(exactly, at_least, work.totals);

    OdChart *histogram = add_chart(report, OD_CHART_BARS, exactly->id, banded);
    od_report_add_table(report, OD_PLACE_NONE, exactly);
    od_report_add_spreads(report, histogram, exactly);
    add_chart(report, OD_CHART_LINES, at_least->id, at_least);
    od_report_add_table(report, OD_PLACE_NONE, at_least);
    od_report_add_table(report, OD_PLACE_NONE, banded);
    od_report_add_table(report, OD_PLACE_NONE, fives(arena, &work.totals[OD_RULE_NEW]));
}
