/* The V/H/T grid with its edges and sums, and the results that follow from it. */
#include "sheets/middle-earth/duel/parts.h"

#include "report/cell-text.h"
#include "report/spread.h"
#include "report/text.h"

#include <math.h>

/* The two sides' outright wins, then the ties. */
enum { TIE = OD_SIDES, OUTCOMES };

static const char *const letter[OUTCOMES] = {"V", "H", "T"};
static const OdRole role[OUTCOMES] = {OD_ROLE_V, OD_ROLE_H, OD_ROLE_TIE};

typedef struct {
    OdArena *arena;
    const OdDuel *duel;
    const OdDuelOdds *odds;
    const OdTable *lookup;
    const char *name[OD_SIDES];
    mpz_ptr rolls; /* V's, H's and both's */
    OdCell *edge[OD_SIDES][OD_FACES];
    OdCell *cell[OD_FACES][OD_FACES];
    OdCell *sum[OUTCOMES][OD_FACES];
    OdCell *total[OUTCOMES];
} Grid;

static int outcome_of(int v, int h) {
    if (v == h)
        return TIE;
    return v > h ? OD_V : OD_H;
}

static OdCell *counted_chance(const Grid *grid, OdExact chance, int whose_rolls,
                              const char *label) {
    OdCell *cell = od_cell_label(od_cell_chance(grid->arena, chance), label);
    cell->over = &grid->rolls[whose_rolls];
    return cell;
}

static const char *no_die_beats(OdArena *arena, const OdSide *side, int score) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < side->models; i++)
        g_string_append_printf(text, "%s(%d/6)^%d", i ? " × " : "",
                               od_duelist_faces_up_to(&side->model[i], score), side->model[i].dice);
    return od_keep(arena, g_string_free(text, FALSE));
}

static void explain_edge(const Grid *grid, OdCell *edge, const OdSide *side, int score) {
    OdArena *arena = grid->arena;
    if (side->models > 1) {
        edge->formula = od_printf(arena, "%s − %s", no_die_beats(arena, side, score),
                                  no_die_beats(arena, side, score - 1));
        return;
    }
    const int column =
        od_table_find_column(grid->lookup, od_printf(arena, "%d", side->model[0].dice));
    for (int face = 1; face <= OD_FACES; face++)
        if (od_duelist_score(&side->model[0], face) == score)
            od_cell_depend(arena, edge, od_table_cell(grid->lookup, face - 1, column));
}

static void make_edges(Grid *grid) {
    for (int s = 0; s < OD_SIDES; s++) {
        for (int i = 0; i < OD_FACES; i++) {
            OdCell *edge =
                counted_chance(grid, grid->odds->score[s][i], s,
                               od_printf(grid->arena, _("%s %d-high"), grid->name[s], i + 1));
            edge->inputs = s == OD_V ? "v.dice v.penalty v.might" : "h.dice h.penalty h.might";
            if (!od_duel_has_rerolls(grid->duel))
                explain_edge(grid, edge, &grid->duel->side[s], i + 1);
            grid->edge[s][i] = od_cell_tint(edge, role[s], 0);
        }
    }
}

static OdCell *make_cell(const Grid *grid, int v, int h) {
    OdArena *arena = grid->arena;
    OdCell *v_edge = grid->edge[OD_V][v], *h_edge = grid->edge[OD_H][h];
    OdCell *cell = counted_chance(grid, grid->odds->cell[v][h], TIE, NULL);

    cell->places = 2;
    od_cell_tint(cell, role[outcome_of(v, h)], 0.06 + 2 * sqrt(cell->number.value));
    if (!od_duel_has_rerolls(grid->duel))
        return od_cell_label(od_cell_derive(arena, cell, "# × #", v_edge, h_edge),
                             od_printf(arena, "%s × %s", v_edge->label, h_edge->label));

    cell->inputs = "v.banner h.banner v.reroll h.reroll";
    od_cell_depend(arena, v_edge, cell);
    od_cell_depend(arena, h_edge, cell);
    return od_cell_label(cell, od_printf(arena, _("%s and %s after the best re-rolls"),
                                         v_edge->label, h_edge->label));
}

static void make_cells_and_sums(Grid *grid) {
    OdArena *arena = grid->arena;
    OdExact zero = od_whole(arena, 0);

    for (int v = 0; v < OD_FACES; v++)
        for (int h = 0; h < OD_FACES; h++)
            grid->cell[v][h] = make_cell(grid, v, h);

    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
        grid->total[outcome] =
            od_cell_tint(counted_chance(grid, zero, TIE, NULL), role[outcome], 0.2);
        grid->total[outcome]->strong = true;
        for (int h = 0; h < OD_FACES; h++) {
            OdCell *sum = counted_chance(
                grid, zero, TIE,
                od_printf(arena, _("The %s cells of column %d"), letter[outcome], h + 1));
            for (int v = 0; v < OD_FACES; v++)
                if (outcome_of(v, h) == outcome)
                    od_cell_accumulate(arena, sum, grid->cell[v][h]);
            sum->places = 2;
            od_cell_accumulate(arena, grid->total[outcome], sum);
            grid->sum[outcome][h] = sum;
        }
    }
}

static void add_sum_row(const Grid *grid, OdTable *table, int outcome) {
    for (int h = 0; h < OD_FACES; h++)
        od_table_add(table, grid->sum[outcome][h]);
    od_table_add(table, grid->total[outcome]);
}

/* What a side's letter stands for, and who that is if the side has a name. */
static const char *letter_words(const Grid *grid, int side) {
    const char *words = side == OD_V ? _("V for vertical") : _("H for horizontal");
    if (od_is_side_letter(grid->name[side]))
        return words;
    return od_printf(grid->arena, "%s: %s", words, grid->name[side]);
}

/* The spreadsheet as it is seen: edges, letters with chances, and sums in one piece. */
static OdTable *whole_grid(const Grid *grid) {
    static const char *const parts[] = {"grid", "chances", "scores", "summary", NULL};
    const char *const sums[OUTCOMES] = {_("V is higher"), _("H is higher"), _("Tied")};
    OdArena *arena = grid->arena;
    OdTable *table = od_table_new(arena, "board", _("Every pair of scores"));
    OdCell *blank = od_cell_heading(arena, "");

    table->view_of = parts;
    table->rule_above = OD_FACES + 1;
    table->caption = od_printf(arena,
                               od_duel_has_rerolls(grid->duel)
                                   ? _("The highest die wins. %s. %s. T for a tie. With re-rolls a "
                                       "cell’s chance is that of both "
                                       "final scores, no longer its row’s times its column’s.")
                                   : _("The highest die wins. %s. %s. T for a tie. A cell’s chance "
                                       "is its row’s times its column’s."),
                               letter_words(grid, OD_V), letter_words(grid, OD_H));
    od_table_add_column(table, "v_score", "V ↓  H →");
    od_table_add_column(table, "v_chance", _("Chance"));
    for (int h = 1; h <= OD_FACES; h++)
        *od_table_add_column(table, NULL, NULL) =
            (OdColumn){.id = od_printf(arena, "%d", h),
                       .label = od_printf(arena, _("%d-high"), h),
                       .role = OD_ROLE_H,
                       .numeric_id = true};
    od_table_add_column(table, "total", _("Total"));

    od_table_add(table, od_cell_heading(arena, _("Chance")));
    od_table_add(table, blank);
    for (int h = 0; h < OD_FACES; h++)
        od_table_add(table, grid->edge[OD_H][h]);
    od_table_add(table, blank);

    for (int v = 0; v < OD_FACES; v++) {
        od_table_add(table, od_cell_heading(arena, od_printf(arena, _("%d-high"), v + 1)))->role =
            OD_ROLE_V;
        od_table_add(table, grid->edge[OD_V][v]);
        for (int h = 0; h < OD_FACES; h++)
            od_table_add(table, grid->cell[v][h])->text = letter[outcome_of(v, h)];
        od_table_add(table, blank);
    }
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
        od_table_add(table, od_cell_heading(arena, sums[outcome]))->role = role[outcome];
        od_table_add(table, blank);
        add_sum_row(grid, table, outcome);
    }
    return table;
}

static void add_data_tables(const Grid *grid, OdReport *report) {
    OdArena *arena = grid->arena;
    OdTable *letters = od_table_new(arena, "grid", _("Who is higher"));
    OdTable *chances = od_table_new(arena, "chances", _("The chance of each cell"));
    OdTable *scores = od_table_new(arena, "scores", _("Each side’s best score"));
    OdTable *summary = od_table_new(arena, "summary", _("Sums by column"));

    od_table_add_score_columns(letters);
    od_table_add_score_columns(chances);
    od_table_add_column(scores, "score", _("Best score"));
    for (int s = 0; s < OD_SIDES; s++)
        od_table_add_side_column(scores, s, od_duel_side_name(arena, grid->duel, s));
    for (int v = 0; v < OD_FACES; v++) {
        od_table_add(scores, od_table_add(chances, od_table_add_index(letters, v + 1)));
        for (int s = 0; s < OD_SIDES; s++)
            od_table_add(scores, grid->edge[s][v]);
        for (int h = 0; h < OD_FACES; h++) {
            od_cell_tint(od_table_add(letters, od_cell_text(arena, letter[outcome_of(v, h)])),
                         role[outcome_of(v, h)], 0.3);
            od_table_add(chances, grid->cell[v][h]);
        }
    }

    od_table_add_column(summary, "result", _("Result"));
    od_table_add_numbered_columns(summary, 1, OD_FACES);
    od_table_add_column(summary, "total", _("Total"));
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
        od_table_add(summary, od_cell_heading(arena, letter[outcome]));
        add_sum_row(grid, summary, outcome);
    }

    od_report_add_table(report, OD_PLACE_NONE, letters);
    od_report_add_table(report, OD_PLACE_NONE, chances);
    od_report_add_table(report, OD_PLACE_NONE, scores);
    od_report_add_table(report, OD_PLACE_NONE, summary);

    OdChart *area = od_chart_new(OD_CHART_AREA, "area", _("Chance as area"), chances);
    area->x_label = od_printf(arena, _("Best score of %s"), grid->name[OD_H]);
    area->y_label = od_printf(arena, _("Best score of %s"), grid->name[OD_V]);
    od_report_add_chart(report, OD_PLACE_NONE, area);

    OdChart *chart = od_chart_new(OD_CHART_BARS, "scores", scores->title, scores);
    od_chart_plot(chart, 1, OD_SIDES, _("Chance"));
    od_report_add_chart(report, OD_PLACE_NONE, chart);
    od_report_add_spreads(report, chart, scores);
}

/* The ties are split as the sides get them, so the bar divides where the headline does. */
static void add_tie_segments(const Grid *grid, const OdCell *v_share, OdReport *report) {
    OdArena *arena = grid->arena;
    const OdExact ties = grid->total[TIE]->number.exact;
    const OdExact to_v = od_mul(arena, ties, v_share->number.exact);

    for (int s = 0; s < OD_SIDES; s++) {
        OdCell *cell = od_cell_chance(arena, s == OD_V ? to_v : od_sub(arena, ties, to_v));
        od_report_add_segment(report, od_printf(arena, _("Ties to %s"), letter[s]),
                              od_cell_tint(cell, role[s], 0));
    }
}

static void add_results(const Grid *grid, OdCell *share, OdReport *report) {
    static const char *const formula[OD_SIDES] = {"# + # × #", "# + # × (1 − #)"};
    static const char *const wins[OD_SIDES] = {"v_wins", "h_wins"};
    static const char *const outright[OD_SIDES] = {"v_outright", "h_outright"};
    OdArena *arena = grid->arena;

    for (int s = 0; s < OD_SIDES; s++) {
        OdCell *cell = od_cell_tint(od_cell_chance(arena, grid->odds->wins[s]), role[s], 0);
        od_cell_derive(arena, cell, formula[s], grid->total[s], grid->total[TIE], share);
        od_report_add_result(report, wins[s], od_duel_wins_label(arena, grid->name[s]), cell);
        od_report_add_figure(report, wins[s], cell->label);
    }
    for (int s = 0; s < OD_SIDES; s++)
        od_report_add_result(report, outright[s],
                             od_printf(arena,
                                       od_is_side_letter(grid->name[s]) ? _("%s scores higher")
                                                                        : _("%s to score higher"),
                                       grid->name[s]),
                             grid->total[s]);
    od_report_add_result(report, "tie", _("The scores are tied"), grid->total[TIE]);
    od_report_add_result(report, "v_tie_share",
                         od_printf(arena,
                                   od_is_side_letter(grid->name[OD_V])
                                       ? _("Share of ties that %s takes")
                                       : _("Share of ties for %s"),
                                   grid->name[OD_V]),
                         share);

    od_report_add_segment(report, "V", grid->total[OD_V]);
    add_tie_segments(grid, share, report);
    od_report_add_segment(report, "H", grid->total[OD_H]);
}

static const char *sum_in_words(OdArena *arena, const char *name, bool adds_up,
                                const char *outright, const char *from_ties, const char *wins) {
    const bool is_letter = od_is_side_letter(name);
    if (adds_up)
        return od_printf(arena,
                         is_letter ? _("%s wins %s outright + %s from ties = %s.")
                                   : _("That gives %s %s outright + %s from ties = %s."),
                         name, outright, from_ties, wins);
    /* As a sum, these figures would look like a mistake. */
    return od_printf(arena,
                     is_letter ? _("%s wins %s: %s outright and %s from ties, each rounded.")
                               : _("That gives %s %s: %s outright and %s from ties, each rounded."),
                     name, wins, outright, from_ties);
}

/* Who takes the ties, and the sum for the side that takes more of them. */
static void add_reason(const Grid *grid, const char *why, OdReport *report) {
    OdArena *arena = grid->arena;
    const OdDuelOdds *odds = grid->odds;
    const int s = mpq_cmp(odds->v_tie_share, od_ratio(arena, 1, 2)) >= 0 ? OD_V : OD_H;
    const OdCell *outright = grid->total[s];
    const OdCell *from_ties =
        counted_chance(grid, od_sub(arena, odds->wins[s], odds->outright[s]), TIE, NULL);
    const OdCell *wins = counted_chance(grid, odds->wins[s], TIE, NULL);

    const char *rounded =
        sum_in_words(arena, grid->name[s], od_cell_words_add_up(outright, from_ties, wins),
                     od_cell_words(arena, outright), od_cell_words(arena, from_ties),
                     od_cell_words(arena, wins));
    const char *first = od_cell_fraction_words(arena, outright),
               *second = od_cell_fraction_words(arena, from_ties),
               *both = od_cell_fraction_words(arena, wins);
    const char *exact = first && second && both
                            ? sum_in_words(arena, grid->name[s], true, first, second, both)
                            : rounded;
    od_report_add_reason(report, "why", od_printf(arena, "%s %s", why, rounded),
                         od_printf(arena, "%s %s", why, exact));
}

void od_duel_add_grid(const OdDuel *duel, OdReport *report) {
    OdArena *arena = report->arena;
    const OdTable *two_dice = od_duel_two_dice(arena);
    Grid grid = {arena, duel, od_duel_solve(arena, duel), od_duel_lookup(arena, duel, two_dice),
                 .rolls = od_arena_integers(arena, OUTCOMES)};

    for (int s = 0; s < OD_SIDES; s++) {
        grid.name[s] = od_duel_side_words(arena, duel, s);
        mpz_ui_pow_ui(&grid.rolls[s], OD_FACES, od_side_dice(&duel->side[s]));
    }
    mpz_mul(&grid.rolls[TIE], &grid.rolls[OD_V], &grid.rolls[OD_H]);
    make_edges(&grid);
    make_cells_and_sums(&grid);

    const OdDuelTies ties = od_duel_ties(arena, duel, grid.odds);
    add_results(&grid, ties.v_share, report);
    OdTable *seen = whole_grid(&grid);
    od_report_add_table(report, OD_PLACE_SHEET, seen);
    add_reason(&grid, ties.why, report);
    od_report_add_table(report, OD_PLACE_SHEET, grid.lookup);
    add_data_tables(&grid, report);
    seen->as_area = od_report_chart(report, "area");
    od_report_add_table(report, OD_PLACE_SHEET, two_dice);
    /* Without a Strike, the reason under the grid says all that this table does. */
    od_report_add_table(report, ties.strikes ? OD_PLACE_SHEET : OD_PLACE_NONE, ties.split);
    if (ties.strikes)
        od_report_add_table(report, OD_PLACE_SHEET, ties.strikes);
}
