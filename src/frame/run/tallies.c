#include "frame/run/tallies.h"

#include "report/cell-text.h"
#include "report/text.h"

enum { MOST_TALLIED_PATHS = 9 };

static OdCell *expected_count(OdArena *arena, int rolls, const OdCell *exact) {
    const OdNumber number = od_number_mul(arena, exact->number, od_exactly(od_whole(arena, rolls)));
    OdCell *cell = od_cell_label(od_cell_new(arena, OD_UNIT_AMOUNT, number), _("Expected count"));
    cell->places = 1;
    cell->is_decimal = true;
    return od_cell_derive(arena, cell, "# × #", od_cell_count(arena, rolls), exact);
}

OdCell *od_tally(OdArena *arena, int count, int rolls, const OdCell *exact) {
    const OdCell *share = od_cell_chance(arena, od_ratio(arena, count, rolls));
    return od_cell_label(od_cell_count(arena, count),
                         od_printf(arena, _("Frequency (%s of the rolls; %s expected)"),
                                   od_cell_words(arena, share),
                                   od_cell_words(arena, expected_count(arena, rolls, exact))));
}

OdTable *od_tally_table_new(OdArena *arena, const char *id, const char *label) {
    OdTable *table = od_table_new(arena, "tallies", _("Where the rolls landed"));
    od_table_add_column(table, id, label);
    od_table_add_column(table, "count", _("Frequency"));
    od_table_add_column(table, "rolled", _("Relative frequency"))->short_label = _("Relative");
    od_table_add_column(table, "exact", _("Probability"))->role = OD_ROLE_TIE;
    od_table_add_column(table, "expected", _("Expected"));
    return table;
}

static OdCell *relative_frequency(OdArena *arena, const OdCell *count, int rolls) {
    const OdCell *all = od_cell_count(arena, rolls);
    OdCell *cell = od_cell_chance(arena, od_div(arena, count->number.exact, all->number.exact));
    cell->over = mpq_numref(all->number.exact);
    return od_cell_derive(arena, od_cell_label(cell, _("Relative frequency")), "# / #", count, all);
}

OdCell *od_tally_table_add(OdTable *table, OdCell *heading, int count, int rolls,
                           const OdCell *exact) {
    OdArena *arena = table->arena;
    OdCell *tally = rolls ? od_tally(arena, count, rolls, exact) : od_cell_text(arena, "");
    OdCell *chance = od_cell_tint(od_cell_copy(arena, exact), OD_ROLE_NONE, 0);

    chance->text = NULL;
    chance->marked = chance->strong = chance->ruled_out = chance->is_case = false;
    if (!chance->formula && !chance->precedents)
        od_cell_explain(chance, _("the share that very many rolls come close to"));
    od_table_add(table, heading);
    od_table_add(table, tally);
    od_table_add(table, rolls ? relative_frequency(arena, tally, rolls) : od_cell_text(arena, ""));
    od_table_add(table, chance);
    od_table_add(table, rolls ? expected_count(arena, rolls, chance) : od_cell_text(arena, ""));
    return tally;
}

/* A copy of a result's cell shares its label, which may tell the working and not the name. */
static const char *name_of(const OdReport *report, const OdCell *copy) {
    for (guint i = 0; i < report->results->len; i++)
        if (od_report_result_at(report, i)->cell->label == copy->label)
            return od_report_result_at(report, i)->label;
    return copy->label;
}

/* NULL if the run follows no chance. */
static const OdTable *yes_or_no(const OdReport *report) {
    OdArena *arena = report->arena;
    const OdChart *run = od_report_chart(report, "run");
    const OdCell *yes = run ? od_table_cell(run->table, 0, OD_TRIAL_EXACT) : NULL;
    if (!yes || yes->unit != OD_UNIT_CHANCE)
        return NULL;

    OdTable *table = od_tally_table_new(arena, "outcome", name_of(report, yes));
    OdCell *no = od_cell_new(arena, OD_UNIT_CHANCE, od_number_complement(arena, yes->number));
    no->over = yes->over;
    /* A heading is the key of its tally, so it is the same in every language. */
    const char **labels = od_arena_array(arena, const char *, 2);
    labels[0] = _("Yes");
    labels[1] = _("No");
    table->row_labels = labels;
    od_tally_table_add(table, od_cell_heading(arena, "yes"), 0, 0, yes);
    od_tally_table_add(table, od_cell_heading(arena, "no"), 0, 0,
                       od_cell_derive(arena, no, "1 − #", yes));
    return table;
}

/* NULL unless the report has a small tree. */
static const OdTable *paths_of(const OdReport *report) {
    OdArena *arena = report->arena;
    const OdChart *tree = od_report_chart(report, "tree");
    if (!tree || od_table_height(tree->table) > MOST_TALLIED_PATHS)
        return NULL;

    OdTable *table = od_tally_table_new(arena, "outcome", _("Outcome"));
    for (int row = 0; row < od_table_height(tree->table); row++) {
        const OdCell *end = od_table_cell(tree->table, row, od_table_width(tree->table) - 1);
        if (!end->number.exact)
            return NULL;
        if (tree->diagram.out_of > 0)
            end = od_cell_chance(
                arena, od_div(arena, end->number.exact, od_whole(arena, tree->diagram.out_of)));
        od_tally_table_add(table, od_table_cell(tree->table, row, 0), 0, 0, end);
    }
    return table;
}

static const OdTable *outcomes_of(const OdReport *report) {
    const OdTable *table = paths_of(report);
    if (!table)
        table = od_report_table(report, "value_tallies");
    if (!table)
        table = od_report_table(report, "tallies");
    return table && od_table_find_column(table, "exact") == OD_TALLY_EXACT ? table
                                                                           : yes_or_no(report);
}

static const char *caption_of(OdArena *arena, int rolls, int strays) {
    const char *caption =
        rolls ? od_printf(arena, ngettext("%d trial in all.", "%d trials in all.", rolls), rolls)
              : _("Do it for real, and count how often each outcome comes up.");
    if (strays == 0)
        return caption;
    return od_printf(
        arena, "%s %s", caption,
        od_printf(arena,
                  ngettext("Left out: %d tally of an outcome that is not listed.",
                           "Left out: %d tallies of outcomes that are not listed.", strays),
                  strays));
}

static void add_chart(OdReport *report, const OdTable *table) {
    OdChart *bars = od_chart_new(OD_CHART_BARS, OD_CLASS_CHART_ID,
                                 _("The class’s results beside their probabilities"), table);
    od_chart_plot(bars, OD_TALLY_SHARE, 2, _("Share of the trials"));
    od_report_add_chart(report, OD_PLACE_ROLL, bars);
}

/* They follow the run's note, so that they are in view beside the computer's tallies. */
static void move_up(OdReport *report, guint first) {
    guint to = 0;
    while (to < first && !g_str_equal(od_report_block(report, to++)->id, "rolled"))
        continue;
    for (guint i = first; i < report->blocks->len; i++) {
        const OdBlock block = *od_report_block(report, i);
        g_array_remove_index(report->blocks, i);
        g_array_insert_val(report->blocks, to++, block);
    }
}

void od_report_add_class_tallies(OdReport *report, GVariant *tallies) {
    const OdTable *outcomes = outcomes_of(report);
    if (!outcomes)
        return;
    OdArena *arena = report->arena;
    const OdColumn *first = od_table_column(outcomes, OD_TALLY_OUTCOME);
    OdTable *table = od_tally_table_new(arena, first->id, first->label);
    int rolls = 0, strays = tallies ? (int)g_variant_n_children(tallies) : 0;

    for (int row = 0; row < od_table_height(outcomes); row++) {
        const int count =
            od_tallies_get(tallies, od_table_cell(outcomes, row, OD_TALLY_OUTCOME)->text);
        rolls += count;
        strays -= count > 0;
    }
    for (int row = 0; row < od_table_height(outcomes); row++) {
        OdCell *heading = od_cell_copy(arena, od_table_cell(outcomes, row, OD_TALLY_OUTCOME));
        OdCell *count = od_tally_table_add(table, heading, od_tallies_get(tallies, heading->text),
                                           rolls, od_table_cell(outcomes, row, OD_TALLY_EXACT));
        heading->marked = false;
        od_cell_tint(count, OD_ROLE_H, 0.25);
    }
    table->id = OD_CLASS_TABLE_ID;
    table->row_labels = outcomes->row_labels;
    table->title = _("Your own results");
    table->caption = caption_of(arena, rolls, strays);
    table->hint = _("Click an orange cell, and type its tally.");
    od_table_column(table, OD_TALLY_COUNT)->is_typed = true;
    od_table_column(table, OD_TALLY_SHARE)->role = OD_ROLE_THIRD;
    const guint first_card = report->blocks->len;
    od_report_add_table(report, OD_PLACE_ROLL, table);
    if (rolls > 0)
        add_chart(report, table);
    move_up(report, first_card);
}
