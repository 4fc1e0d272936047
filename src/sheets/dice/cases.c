#include "sheets/dice/cases.h"

#include "sheets/dice/common.h"

#define EVENT_SHADE 0.55
#define PARTLY_SHADE 0.25

OdPath od_any_path(void) {
    OdPath path;
    for (int i = 0; i < OD_MAX_STAGES; i++)
        path.of[i] = OD_ANY;
    return path;
}

static const OdCase *case_at(const OdCases *cases, guint index) {
    return &g_array_index(cases->all, OdCase, index);
}

static bool lies_on(const OdCases *cases, const OdCase *one, OdPath path) {
    for (int i = 0; i < cases->features; i++)
        if (path.of[i] != OD_ANY && path.of[i] != one->path.of[i])
            return false;
    return true;
}

OdExact od_cases_chance(const OdCases *cases, OdPath path) {
    mpq_ptr sum = od_arena_rational(cases->arena);
    for (guint i = 0; i < cases->all->len; i++)
        if (lies_on(cases, case_at(cases, i), path))
            mpq_add(sum, sum, case_at(cases, i)->chance);
    return sum;
}

/* The paths that can happen add up to 1, so if each is its product, no other is left out. */
bool od_cases_are_independent(const OdCases *cases) {
    for (guint i = 0; i < cases->all->len; i++) {
        const OdPath path = case_at(cases, i)->path;
        OdExact product = od_whole(cases->arena, 1);
        for (int feature = 0; feature < cases->features; feature++) {
            OdPath alone = od_any_path();
            alone.of[feature] = path.of[feature];
            product = od_mul(cases->arena, product, od_cases_chance(cases, alone));
        }
        if (!mpq_equal(product, od_cases_chance(cases, path)))
            return false;
    }
    return true;
}

mpz_srcptr od_cases_denominator(const OdCases *cases) {
    mpz_ptr least = od_arena_integer(cases->arena), ways = od_arena_integer(cases->arena);

    mpz_set_ui(least, 1);
    mpz_set_ui(ways, 1);
    for (guint i = 0; i < cases->all->len; i++)
        mpz_lcm(least, least, mpq_denref(od_cases_chance(cases, case_at(cases, i)->path)));
    for (int feature = 0; feature < cases->features; feature++)
        mpz_mul_si(ways, ways, MAX(cases->feature[feature].ways, 1));
    return mpz_divisible_p(ways, least) ? ways : least;
}

const char *od_cases_words(const OdCases *cases, OdPath path) {
    const char *words = NULL;
    for (int i = 0; i < cases->features; i++) {
        if (path.of[i] == OD_ANY)
            continue;
        const char *phrase = cases->feature[i].phrases[path.of[i]];
        words = words ? od_printf(cases->arena, _("%s and %s"), words, phrase) : phrase;
    }
    return words ? words : _("any outcome");
}

static OdNumber number_of(const OdCases *cases, OdExact value) {
    return cases->approximate ? od_about(od_nearest_double(value)) : od_exactly(value);
}

OdCell *od_cases_chance_cell(const OdCases *cases, OdExact chance, mpz_srcptr over,
                             const char *what) {
    OdCell *cell = od_cell_new(cases->arena, OD_UNIT_CHANCE, number_of(cases, chance));
    cell->over = over;
    return od_cell_label(cell, od_printf(cases->arena, "P(%s)", what));
}

OdCell *od_cases_count_cell(const OdCases *cases, const OdCell *trials, const OdCell *chance,
                            const char *what) {
    OdArena *arena = cases->arena;
    OdCell *cell =
        od_cell_new(arena, OD_UNIT_AMOUNT, od_about(trials->number.value * chance->number.value));

    if (trials->number.exact && chance->number.exact) {
        cell->number = od_exactly(od_mul(arena, trials->number.exact, chance->number.exact));
        if (mpz_cmp_ui(mpq_denref(cell->number.exact), 1) == 0)
            cell->places = 0;
    }
    od_cell_label(cell, od_printf(arena, _("Expected frequency (%s)"), what));
    return od_cell_derive(arena, cell, "# × #", trials, chance);
}

OdCell *od_cases_figure(const OdCases *cases, OdCell *chance, const char *what) {
    if (cases->out_of == 0)
        return chance;
    return od_cases_count_cell(cases, od_cell_count(cases->arena, cases->out_of), chance, what);
}

/* How many of a path's cases there are, how many can still be, and how many of those count. */
typedef struct {
    int all, given, event;
} Tally;

static Tally tally_of(const OdCases *cases, OdPath path) {
    Tally tally = {0};
    for (guint i = 0; i < cases->all->len; i++) {
        const OdCase *one = case_at(cases, i);
        if (!lies_on(cases, one, path))
            continue;
        tally.all++;
        tally.given += one->is_given;
        tally.event += one->is_given && one->is_event;
    }
    return tally;
}

bool od_cases_rule_out(const OdCases *cases, OdPath path) {
    const Tally tally = tally_of(cases, path);
    return tally.all > 0 && tally.given == 0;
}

OdCell *od_cases_mark(const OdCases *cases, OdPath path, OdCell *cell) {
    const Tally tally = tally_of(cases, path);

    cell->ruled_out = od_cases_rule_out(cases, path);
    cell->text = cell->ruled_out ? "×" : "·";
    if (tally.event == 0)
        return cell;
    cell->strong = tally.event == tally.all;
    cell->text = cell->strong ? "✓" : "(✓)";
    return od_cell_tint(cell, OD_ROLE_EVENT, cell->strong ? EVENT_SHADE : PARTLY_SHADE);
}

static bool has_partial_case(const OdTable *table) {
    for (guint i = 0; i < table->cells->len; i++) {
        const OdCell *cell = table->cells->pdata[i];
        if (cell->role == OD_ROLE_EVENT && !cell->strong)
            return true;
    }
    return false;
}

static const char *caption_of(const OdCases *cases, const OdTable *table) {
    GString *text = g_string_new(NULL);

    g_string_append_printf(text, _("A tick means that %s."), cases->event);
    if (has_partial_case(table))
        g_string_append_printf(text, " %s", _("One in brackets holds only in part."));
    if (cases->given)
        g_string_append_printf(
            text, " %s",
            od_printf(cases->arena, _("Grey is ruled out: we know that %s."), cases->given));
    return od_keep(cases->arena, g_string_free(text, FALSE));
}

OdChart *od_cases_chart(const OdCases *cases, OdChartKind kind, OdTable *table) {
    if (cases->out_of > 0)
        table->title =
            od_printf(cases->arena, _("%s: expected out of %d"), table->title, cases->out_of);
    table->caption = caption_of(cases, table);

    OdChart *chart = od_chart_new(kind, table->id, table->title, table);
    chart->strong_label = cases->event;
    chart->diagram = (OdDiagram){.count = cases->features, .out_of = cases->out_of};
    for (int i = 0; i < cases->features; i++)
        chart->diagram.names[i] = cases->feature[i].name;
    return chart;
}
