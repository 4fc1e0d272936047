#include "report/spread.h"

#include "report/text.h"

#include <math.h>

enum { PLACES = 2 };

static double value_at(const OdTable *table, int row, int column) {
    return od_table_cell(table, row, column)->number.value;
}

/* The rows whose chances have one denominator: the sums of their numerators, plain and weighted. */
typedef struct {
    mpz_srcptr denominator;
    mpz_ptr total, sum;
} Group;

/* NULL if a chance is approximate. A long table has few denominators, so its rows are added up by
 * those, and only the groups are brought over a common one. */
static OdExact exact_mean(OdArena *arena, const OdTable *table, int column) {
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GHashTable) groups = g_hash_table_new(od_integer_hash, od_integers_equal);
    mpz_ptr common = od_arena_integer(scratch), scale = od_arena_integer(scratch);
    mpz_ptr total = od_arena_integer(scratch), sum = od_arena_integer(scratch);

    mpz_set_ui(common, 1);
    for (int row = 0; row < od_table_height(table); row++) {
        const OdExact chance = od_table_cell(table, row, column)->number.exact;
        if (!chance)
            return NULL;
        Group *group = g_hash_table_lookup(groups, mpq_denref(chance));
        if (!group) {
            group = od_arena_array(scratch, Group, 1);
            *group = (Group){.denominator = mpq_denref(chance),
                             .total = od_arena_integer(scratch),
                             .sum = od_arena_integer(scratch)};
            g_hash_table_insert(groups, (gpointer)group->denominator, group);
            if (!mpz_divisible_p(common, group->denominator))
                mpz_lcm(common, common, group->denominator);
        }
        mpz_add(group->total, group->total, mpq_numref(chance));
        mpz_addmul(group->sum, mpq_numref(chance),
                   mpq_numref(od_table_cell(table, row, 0)->number.exact));
    }

    g_autoptr(GList) all = g_hash_table_get_values(groups);
    for (const GList *each = all; each; each = each->next) {
        const Group *group = each->data;
        mpz_divexact(scale, common, group->denominator);
        mpz_addmul(total, group->total, scale);
        mpz_addmul(sum, group->sum, scale);
    }
    return od_quotient(arena, sum, total);
}

static void add_figure(OdTable *spreads, OdNumber number, const char *meaning) {
    OdCell *cell = od_cell_explain(od_cell_new(spreads->arena, OD_UNIT_AMOUNT, number), meaning);
    od_table_add(spreads, cell)->places = PLACES;
}

static void add_row(OdTable *spreads, const OdTable *table, int column) {
    OdArena *arena = spreads->arena;
    double total = 0, sum = 0, squares = 0;
    for (int row = 0; row < od_table_height(table); row++) {
        total += value_at(table, row, column);
        sum += value_at(table, row, column) * value_at(table, row, 0);
    }
    od_table_add(spreads, od_cell_heading(arena, od_table_column(table, column)->id));
    if (total == 0) {
        od_table_add(spreads, od_cell_text(arena, "–"));
        od_table_add(spreads, od_cell_text(arena, "–"));
        return;
    }

    const OdExact exact = exact_mean(arena, table, column);
    const OdNumber mean = exact ? od_exactly(exact) : od_about(sum / total);
    for (int row = 0; row < od_table_height(table); row++)
        squares += value_at(table, row, column) * pow(value_at(table, row, 0) - mean.value, 2);
    add_figure(spreads, mean, _("the average of the values, each weighted by its chance"));
    add_figure(spreads, od_about(sqrt(squares / total)),
               _("the square root of the mean squared distance from the mean"));
}

void od_report_add_spreads(OdReport *report, OdChart *chart, const OdTable *whole) {
    OdArena *arena = report->arena;
    const char **names = od_arena_array(arena, const char *, chart->series_count);
    OdTable *spreads = od_table_new(arena, od_printf(arena, "%s_spread", chart->id),
                                    od_printf(arena, _("%s: mean and spread"), chart->title));
    spreads->row_labels = names;
    od_table_add_column(spreads, "column", _("Column"));
    od_table_add_column(spreads, "mean", _("Mean"));
    od_table_add_column(spreads, "deviation", _("Standard deviation"));
    for (int series = 0; series < chart->series_count; series++) {
        names[series] = od_table_column(whole, chart->series[series])->label;
        add_row(spreads, whole, chart->series[series]);
    }

    chart->overlay = spreads;
    od_report_add_table(report, OD_PLACE_NONE, spreads);
}

const OdTable *od_chart_spreads(const OdChart *chart) {
    return chart->kind == OD_CHART_BARS ? chart->overlay : NULL;
}
