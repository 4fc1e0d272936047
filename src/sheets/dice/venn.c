/* Two or three tests as the sets A, B and C. */
#include "sheets/dice/cases.h"

#include "report/cell-text.h"
#include "report/text.h"

static char letter_of(int set) {
    return (char)('A' + set);
}

OdPath od_venn_path(int sets, int row) {
    OdPath path = od_any_path();
    for (int set = 0; set < sets; set++)
        path.of[set] = od_venn_is_inside(sets, row, set) ? 0 : 1;
    return path;
}

/* "A ∩ B′". */
static const char *symbols_of(const OdCases *cases, OdPath path) {
    GString *text = g_string_new(NULL);
    for (int set = 0; set < cases->features; set++)
        if (path.of[set] != OD_ANY)
            g_string_append_printf(text, "%s%c%s", text->len ? " ∩ " : "", letter_of(set),
                                   path.of[set] == 0 ? "" : "′");
    return od_keep(cases->arena, g_string_free(text, FALSE));
}

static OdCell *chance_of(const OdCases *cases, OdPath path) {
    return od_cases_chance_cell(cases, od_cases_chance(cases, path), od_cases_denominator(cases),
                                symbols_of(cases, path));
}

const OdChart *od_venn_new(const OdCases *cases, const char *const *values) {
    OdArena *arena = cases->arena;
    OdTable *table = od_table_new(arena, "venn", _("Venn diagram"));

    od_table_add_column(table, "region", _("Region"));
    od_table_add_column(table, "chance",
                        cases->out_of > 0 ? _("Expected frequency") : _("Probability"));
    if (values)
        od_table_add_column(table, "values", _("Outcomes"));
    for (int row = 0; row < 1 << cases->features; row++) {
        const OdPath path = od_venn_path(cases->features, row);
        const char *symbols = symbols_of(cases, path);
        OdCell *chance = od_cell_explain(chance_of(cases, path),
                                         od_printf(arena, "P(%s)", od_cases_words(cases, path)));

        od_table_add(table, od_cell_heading(arena, symbols));
        od_table_add(table, od_cases_mark(cases, path, od_cases_figure(cases, chance, symbols)));
        if (values)
            od_table_add(table, od_cell_text(arena, values[row]));
    }

    OdChart *chart = od_cases_chart(cases, OD_CHART_VENN, table);
    for (int set = 0; set < cases->features; set++)
        chart->diagram.names[set] =
            od_printf(arena, "%c: %s", letter_of(set), cases->feature[set].phrases[0]);
    return chart;
}

static const char *value_of(const OdCases *cases, const OdCell *chance, OdNotation notation) {
    return notation == OD_NOTATION_FRACTION ? od_keep(cases->arena, od_cell_show(chance, notation))
                                            : od_cell_words(cases->arena, chance);
}

static const char *relation_of(const OdCases *cases, int first, int second, OdNotation notation) {
    OdArena *arena = cases->arena;
    OdPath one = od_any_path(), other = od_any_path(), both = od_any_path();
    one.of[first] = other.of[second] = both.of[first] = both.of[second] = 0;

    const OdCell *a = chance_of(cases, one), *b = chance_of(cases, other);
    const OdCell *overlap = chance_of(cases, both);
    OdExact product = od_mul(arena, od_cases_chance(cases, one), od_cases_chance(cases, other));
    const bool is_independent = mpq_equal(product, od_cases_chance(cases, both));
    const char *names =
        od_printf(arena, _("%s and %s"), symbols_of(cases, one), symbols_of(cases, other));
    const char *left =
        od_printf(arena, "%s = %s", overlap->label, value_of(cases, overlap, notation));
    const char *right = od_printf(
        arena, "%s × %s = %s × %s = %s", a->label, b->label, value_of(cases, a, notation),
        value_of(cases, b, notation),
        value_of(cases, od_cases_chance_cell(cases, product, overlap->over, ""), notation));

    if (is_independent)
        return od_printf(arena, _("%s are independent: %s, and %s."), names, left, right);
    if (od_sign(od_cases_chance(cases, both)) == 0)
        return od_printf(arena,
                         _("%s are mutually exclusive, since they never happen together: %s."),
                         names, left);
    return od_printf(arena, _("%s are not independent: %s, but %s."), names, left, right);
}

const char *od_venn_relations(const OdCases *cases, OdNotation notation) {
    GString *text = g_string_new(NULL);
    for (int first = 0; first < cases->features; first++)
        for (int second = first + 1; second < cases->features; second++)
            g_string_append_printf(text, "%s%s", text->len ? " " : "",
                                   relation_of(cases, first, second, notation));
    return od_keep(cases->arena, g_string_free(text, FALSE));
}
