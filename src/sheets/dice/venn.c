/* Two or three tests as the sets A, B and C. */
#include "sheets/dice/sample-space.h"

#include "report/cell-text.h"
#include "report/text.h"

static char letter_of(int set) {
    return (char)('A' + set);
}

static OdPath path_of_row(int sets, int row) {
    OdPath path = od_any_path();
    for (int set = 0; set < sets; set++)
        path.of[set] = od_venn_is_inside(sets, row, set) ? 0 : 1;
    return path;
}

/* "A ∩ B′". */
static const char *symbols_of(const OdSampleSpace *space, OdPath path) {
    GString *text = g_string_new(NULL);
    for (int set = 0; set < space->features; set++)
        if (path.of[set] != OD_ANY)
            g_string_append_printf(text, "%s%c%s", text->len ? " ∩ " : "", letter_of(set),
                                   path.of[set] == 0 ? "" : "′");
    return od_keep(space->arena, g_string_free(text, FALSE));
}

static OdCell *chance_of(const OdSampleSpace *space, OdPath path) {
    return od_space_chance_cell(space, od_space_chance(space, path), od_space_denominator(space),
                                symbols_of(space, path));
}

const OdChart *od_venn_new(const OdSampleSpace *space, const char *const *values) {
    OdArena *arena = space->arena;
    OdTable *table = od_table_new(arena, "venn", _("Venn diagram"));

    od_table_add_column(table, "region", _("Region"));
    od_table_add_column(table, "chance",
                        space->out_of > 0 ? _("Expected frequency") : _("Probability"));
    if (values)
        od_table_add_column(table, "values", _("Outcomes"));
    for (int row = 0; row < 1 << space->features; row++) {
        const OdPath path = path_of_row(space->features, row);
        const char *symbols = symbols_of(space, path);
        OdCell *chance = od_cell_explain(chance_of(space, path),
                                         od_printf(arena, "P(%s)", od_space_words(space, path)));

        od_table_add(table, od_cell_heading(arena, symbols));
        od_table_add(table, od_space_mark(space, path, od_space_figure(space, chance, symbols)));
        if (values)
            od_table_add(table, od_cell_text(arena, values[row]));
    }

    OdChart *chart = od_space_chart(space, OD_CHART_VENN, table);
    OdColumn *regions = od_table_column(table, OD_VENN_REGION);
    for (int set = 0; set < space->features; set++) {
        chart->diagram.names[set] =
            od_printf(arena, "%c: %s", letter_of(set), space->feature[set].phrases[0]);
        /* Without the picture, nothing else says what the letters stand for. */
        regions->label = od_printf(arena, "%s. %s", regions->label, chart->diagram.names[set]);
    }
    return chart;
}

static const char *value_of(const OdSampleSpace *space, const OdCell *chance, OdNotation notation) {
    return notation == OD_NOTATION_FRACTION ? od_keep(space->arena, od_cell_show(chance, notation))
                                            : od_cell_words(space->arena, chance);
}

static const char *relation_of(const OdSampleSpace *space, int first, int second,
                               OdNotation notation) {
    OdArena *arena = space->arena;
    OdPath one = od_any_path(), other = od_any_path(), both = od_any_path();
    one.of[first] = other.of[second] = both.of[first] = both.of[second] = 0;

    const OdCell *a = chance_of(space, one), *b = chance_of(space, other);
    const OdCell *overlap = chance_of(space, both);
    OdExact product = od_mul(arena, od_space_chance(space, one), od_space_chance(space, other));
    const bool is_independent = od_space_agree(space, product, od_space_chance(space, both));
    const char *names =
        od_printf(arena, _("%s and %s"), symbols_of(space, one), symbols_of(space, other));
    const char *left =
        od_printf(arena, "%s = %s", overlap->label, value_of(space, overlap, notation));
    const char *right = od_printf(
        arena, "%s × %s = %s × %s = %s", a->label, b->label, value_of(space, a, notation),
        value_of(space, b, notation),
        value_of(space, od_space_chance_cell(space, product, overlap->over, ""), notation));

    if (is_independent)
        return od_printf(arena, _("%s are independent: %s, and %s."), names, left, right);
    if (od_sign(od_space_chance(space, both)) == 0)
        return od_printf(arena,
                         _("%s are mutually exclusive, since they never happen together: %s."),
                         names, left);
    return od_printf(arena, _("%s are not independent: %s, but %s."), names, left, right);
}

const char *od_venn_relations(const OdSampleSpace *space, OdNotation notation) {
    GString *text = g_string_new(NULL);
    for (int first = 0; first < space->features; first++)
        for (int second = first + 1; second < space->features; second++)
            g_string_append_printf(text, "%s%s", text->len ? " " : "",
                                   relation_of(space, first, second, notation));
    return od_keep(space->arena, g_string_free(text, FALSE));
}
