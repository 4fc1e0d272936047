/* A volley's results, tables and charts. */
#include "sheets/cover/parts.h"

#include "games/battletech/volley.h"
#include "report/spread.h"
#include "report/text.h"

static OdCell *mean_landed(OdArena *arena, const OdCover *cover, OdRule rule) {
    OdCell *total = od_cell_amount(arena, od_whole(arena, 0));
    for (int i = 0; i < cover->weapons; i++)
        od_cell_accumulate(
            arena, total,
            od_cell_amount(arena, od_weapon_mean_landed(arena, cover, rule, &cover->weapon[i])));
    return total;
}

static OdTable *by_location(OdArena *arena, const OdCover *cover, OdCell *mean[OD_RULES]) {
    OdTable *table =
        od_table_new(arena, "volley_locations", _("The volley’s mean damage by location"));
    const OdCell *landed[OD_RULES];

    od_table_add_column(table, "location", _("Location"));
    od_table_add_rule_columns(table);
    for (OdRule rule = 0; rule < OD_RULES; rule++) {
        landed[rule] = mean_landed(arena, cover, rule);
        mean[rule] = od_cell_amount(arena, od_whole(arena, 0));
    }
    for (OdLocation location = 0; location < OD_LOCATIONS; location++) {
        od_table_add(table, od_cell_heading(arena, _(od_location_choices[location].label)));
        for (OdRule rule = 0; rule < OD_RULES; rule++) {
            const OdCell *share =
                od_cell_ways(arena, od_cover_location_ways(cover->side, rule, location), NULL);
            OdCell *cell = od_cell_amount(
                arena, od_mul(arena, landed[rule]->number.exact, share->number.exact));
            od_cell_label(od_cell_derive(arena, cell, "# × #", landed[rule], share),
                          _("Mean damage that lands × the location’s share"));
            od_cell_accumulate(arena, mean[rule], od_table_add(table, cell));
        }
    }
    return table;
}

static OdTable *summary(const OdCover *cover, OdCell *mean[OD_RULES], OdReport *report,
                        const OdJob *job) {
    static const char *const keys[] = {"mean_damage", "twenty_plus", "any_head"};
    const char *const labels[] = {_("Mean damage"), _("20 or more damage"), _("Any head hit")};
    OdArena *arena = report->arena;
    OdTable *table = od_table_new(
        arena, "volley",
        od_printf(arena,
                  ngettext("A volley of %d weapon", "A volley of %d weapons", cover->weapons),
                  cover->weapons));
    OdCell *cell[G_N_ELEMENTS(keys)][OD_RULES];

    for (OdRule rule = 0; rule < OD_RULES; rule++) {
        const OdDistribution damage = od_volley_damage(arena, cover, rule, OD_PILOTING_DAMAGE, job);
        cell[0][rule] = mean[rule];
        cell[1][rule] =
            od_cell_chance(arena, od_distribution_chance(arena, &damage, OD_PILOTING_DAMAGE));
        cell[2][rule] = od_cell_chance(arena, od_volley_any_head(arena, cover, rule));
        od_cell_explain(cell[1][rule], _("the chance that the whole volley does that much"));
        od_cell_explain(cell[2][rule], _("the chance that at least one hit lands on the head"));
    }
    table->caption = _("20 or more damage forces a piloting roll.");
    od_table_add_column(table, "result", _("Result"));
    od_table_add_rule_columns(table);
    for (size_t row = 0; row < G_N_ELEMENTS(keys); row++) {
        od_table_add(table, od_cell_heading(arena, labels[row]));
        for (OdRule rule = 0; rule < OD_RULES; rule++)
            od_table_add(table,
                         od_cover_add_result(report, rule, keys[row], labels[row], cell[row][rule]))
                ->strong = true;
    }
    return table;
}

static void add_distribution(const OdCover *cover, OdReport *report, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdArena *arena = report->arena;
    OdTable *exactly =
        od_table_new(arena, "volley_damage", _("The chance of each total damage from the volley"));
    OdTable *at_least = od_table_new(arena, "volley_at_least",
                                     _("The chance of at least this damage from the volley"));
    OdDistribution damage[OD_RULES];
    mpz_ptr rest = od_arena_integers(scratch, OD_RULES);

    for (OdRule rule = 0; rule < OD_RULES; rule++) {
        od_job_advance(job, rule, 2 * OD_RULES);
        damage[rule] = od_volley_damage(scratch, cover, rule, G_MAXINT, job);
        mpz_set(&rest[rule], damage[rule].total);
    }
    OdTable *const tables[] = {exactly, at_least};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        od_table_add_column(tables[i], "damage", _("Total damage"));
        od_table_add_rule_columns(tables[i]);
    }

    /* A total that no rule can reach is left out of `exactly`, and repeats a row of `at_least`. */
    OdCell *tail[OD_RULES] = {NULL};
    for (int total = 0; total < damage[0].size &&
                        od_job_advance(job, damage[0].size + total, 2.0 * damage[0].size);
         total++) {
        const bool reached = mpz_sgn(&damage[OD_RULE_OPEN].weight[total]) ||
                             mpz_sgn(&damage[OD_RULE_OLD].weight[total]) ||
                             mpz_sgn(&damage[OD_RULE_NEW].weight[total]);
        OdCell *heading = od_table_add_index(at_least, total);
        heading->marked = total == OD_PILOTING_DAMAGE;
        if (reached)
            od_table_add(exactly, heading);
        for (OdRule rule = 0; rule < OD_RULES; rule++) {
            if (!tail[rule])
                tail[rule] = od_cell_explain(
                    od_cell_chance(arena, od_quotient(arena, &rest[rule], damage[rule].total)),
                    _("the chance that the volley does at least this damage"));
            od_table_add(at_least, tail[rule]);
            if (!reached)
                continue;
            OdCell *cell =
                od_cell_chance(arena, od_distribution_chance(arena, &damage[rule], total));
            od_cell_explain(cell, _("the chance that the volley does exactly this damage"));
            od_table_add(exactly, cell)->places = 2;
            mpz_sub(&rest[rule], &rest[rule], &damage[rule].weight[total]);
            tail[rule] = NULL;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        OdChart *chart = od_chart_new(tables[i] == exactly ? OD_CHART_BARS : OD_CHART_LINES,
                                      tables[i]->id, tables[i]->title, tables[i]);
        od_chart_plot(chart, 1, OD_RULES, _("Chance"));
        od_report_add_chart(report, OD_PLACE_SHEET, chart);
        od_report_add_table(report, OD_PLACE_NONE, tables[i]);
        if (tables[i] == exactly)
            od_report_add_spreads(report, chart, exactly);
    }
}

void od_cover_add_volley(const OdCover *cover, bool results_only, OdReport *report, OdJob *job) {
    if (cover->weapons == 0)
        return;
    OdCell *mean[OD_RULES];
    const OdTable *locations = by_location(report->arena, cover, mean);
    od_report_add_table(report, OD_PLACE_SHEET, summary(cover, mean, report, job));
    od_report_add_table(report, OD_PLACE_SHEET, locations);
    if (!results_only)
        add_distribution(cover, report, job);
}
