#include "sheets/dice/sample-space.h"

#include "report/text.h"
#include "sheets/dice/common.h"

#define EVENT_SHADE 0.55
#define PARTLY_SHADE 0.25
/* Of chances that are approximate. */
#define TOLERANCE 1e-9

OdPath od_any_path(void) {
    OdPath path;
    for (int i = 0; i < OD_MAX_STAGES; i++)
        path.of[i] = OD_ANY;
    return path;
}

static const OdSample *sample_at(const OdSampleSpace *space, guint index) {
    return &g_array_index(space->all, OdSample, index);
}

static bool lies_on(const OdSampleSpace *space, const OdSample *one, OdPath path) {
    for (int i = 0; i < space->features; i++)
        if (path.of[i] != OD_ANY && path.of[i] != one->path.of[i])
            return false;
    return true;
}

OdExact od_space_chance(const OdSampleSpace *space, OdPath path) {
    mpq_ptr sum = od_arena_rational(space->arena);
    for (guint i = 0; i < space->all->len; i++)
        if (lies_on(space, sample_at(space, i), path))
            mpq_add(sum, sum, sample_at(space, i)->chance);
    return sum;
}

bool od_space_agree(const OdSampleSpace *space, OdExact a, OdExact b) {
    return space->approximate ? G_APPROX_VALUE(mpq_get_d(a), mpq_get_d(b), TOLERANCE)
                              : mpq_equal(a, b) != 0;
}

/* The paths that can happen add up to 1, so if each is its product, no other is left out. */
bool od_space_is_independent(const OdSampleSpace *space) {
    for (guint i = 0; i < space->all->len; i++) {
        const OdPath path = sample_at(space, i)->path;
        OdExact product = od_whole(space->arena, 1);
        for (int feature = 0; feature < space->features; feature++) {
            OdPath alone = od_any_path();
            alone.of[feature] = path.of[feature];
            product = od_mul(space->arena, product, od_space_chance(space, alone));
        }
        if (!od_space_agree(space, product, od_space_chance(space, path)))
            return false;
    }
    return true;
}

mpz_srcptr od_space_denominator(const OdSampleSpace *space) {
    mpz_ptr least = od_arena_integer(space->arena), ways = od_arena_integer(space->arena);

    mpz_set_ui(least, 1);
    mpz_set_ui(ways, 1);
    for (guint i = 0; i < space->all->len; i++)
        mpz_lcm(least, least, mpq_denref(od_space_chance(space, sample_at(space, i)->path)));
    for (int feature = 0; feature < space->features; feature++)
        mpz_mul_si(ways, ways, MAX(space->feature[feature].ways, 1));
    return mpz_divisible_p(ways, least) ? ways : least;
}

const char *od_space_words(const OdSampleSpace *space, OdPath path) {
    const char *words = NULL;
    for (int i = 0; i < space->features; i++) {
        if (path.of[i] == OD_ANY)
            continue;
        const char *phrase = space->feature[i].phrases[path.of[i]];
        words = words ? od_printf(space->arena, _("%s and %s"), words, phrase) : phrase;
    }
    return words ? words : _("any outcome");
}

static OdNumber number_of(const OdSampleSpace *space, OdExact value) {
    return space->approximate ? od_about(od_nearest_double(value)) : od_exactly(value);
}

OdCell *od_space_chance_cell(const OdSampleSpace *space, OdExact chance, mpz_srcptr over,
                             const char *what) {
    OdCell *cell = od_cell_new(space->arena, OD_UNIT_CHANCE, number_of(space, chance));
    cell->over = over;
    return od_cell_label(cell, od_printf(space->arena, "P(%s)", what));
}

OdCell *od_space_count_cell(const OdSampleSpace *space, const OdCell *trials, const OdCell *chance,
                            const char *what) {
    OdArena *arena = space->arena;
    OdCell *cell =
        od_cell_new(arena, OD_UNIT_AMOUNT, od_number_mul(arena, trials->number, chance->number));

    if (cell->number.exact && mpz_cmp_ui(mpq_denref(cell->number.exact), 1) == 0)
        cell->places = 0;
    od_cell_label(cell, od_printf(arena, _("Expected frequency (%s)"), what));
    return od_cell_derive(arena, cell, "# × #", trials, chance);
}

OdCell *od_space_figure(const OdSampleSpace *space, OdCell *chance, const char *what) {
    if (space->out_of == 0)
        return chance;
    return od_space_count_cell(space, od_cell_count(space->arena, space->out_of), chance, what);
}

/* How many of a path's samples there are, how many can still be, and how many of those count. */
typedef struct {
    int all, given, event;
} Tally;

static Tally tally_of(const OdSampleSpace *space, OdPath path) {
    Tally tally = {0};
    for (guint i = 0; i < space->all->len; i++) {
        const OdSample *one = sample_at(space, i);
        if (!lies_on(space, one, path))
            continue;
        tally.all++;
        tally.given += one->is_given;
        tally.event += one->is_given && one->is_event;
    }
    return tally;
}

bool od_space_rules_out(const OdSampleSpace *space, OdPath path) {
    const Tally tally = tally_of(space, path);
    return tally.all > 0 && tally.given == 0;
}

OdCell *od_space_mark(const OdSampleSpace *space, OdPath path, OdCell *cell) {
    const Tally tally = tally_of(space, path);

    cell->is_case = true;
    cell->counts = tally.event > 0;
    cell->ruled_out = od_space_rules_out(space, path);
    cell->text = cell->ruled_out ? "×" : "·";
    if (!cell->counts)
        return cell;
    cell->strong = tally.event == tally.all;
    cell->text = cell->strong ? "✓" : "(✓)";
    return od_cell_tint(cell, OD_ROLE_EVENT, cell->strong ? EVENT_SHADE : PARTLY_SHADE);
}

static bool has_partial_case(const OdTable *table) {
    for (int i = 0; i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        if (cell->counts && !cell->strong)
            return true;
    }
    return false;
}

static const char *caption_of(const OdSampleSpace *space, const OdTable *table) {
    GString *text = g_string_new(NULL);

    g_string_append_printf(text, _("Ticked is the event: %s."), space->event);
    if (has_partial_case(table))
        g_string_append_printf(text, " %s", _("A tick in brackets holds only in part."));
    if (space->given)
        g_string_append_printf(
            text, " %s",
            od_printf(space->arena, _("Grey is ruled out by what is given: %s."), space->given));
    return od_keep(space->arena, g_string_free(text, FALSE));
}

OdChart *od_space_chart(const OdSampleSpace *space, OdChartKind kind, OdTable *table) {
    if (space->out_of > 0)
        table->title =
            od_printf(space->arena, _("%s: expected out of %d"), table->title, space->out_of);
    table->caption = caption_of(space, table);

    OdChart *chart = od_chart_new(kind, table->id, table->title, table);
    chart->strong_label = space->event;
    chart->diagram = (OdDiagram){.count = space->features, .out_of = space->out_of};
    for (int i = 0; i < space->features; i++)
        chart->diagram.names[i] = space->feature[i].name;
    return chart;
}
