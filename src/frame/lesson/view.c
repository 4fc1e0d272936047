/* A report as its step shows it: in the lesson's own words, and with no mark it has not explained.
 */
#include "frame/lesson/lesson.h"

#include "frame/run/tallies.h"
#include "frame/run/trial.h"
#include "report/text.h"

static const OdChart *without_marks(OdArena *arena, const OdChart *chart) {
    OdChart *copy = od_arena_array(arena, OdChart, 1);
    *copy = *chart;
    copy->mean = copy->deviation = NULL;
    copy->overlay = NULL;
    return copy;
}

/* The axis's name and those of its values; NULL unless there is one for each of `values`. */
static char **names_of(OdArena *arena, const char *axis, int values) {
    char **names =
        od_arena_keep(arena, g_strsplit(axis ? axis : "", "|", -1), (GDestroyNotify)g_strfreev);
    return (int)g_strv_length(names) == values + 1 ? names : NULL;
}

static void name_rows(OdTable *grid, char **names) {
    for (int row = 0; row < od_table_height(grid); row++) {
        OdCell *heading = od_cell_heading(grid->arena, names[row + 1]);
        heading->role = od_table_cell(grid, row, 0)->role;
        od_table_replace(grid, row * od_table_width(grid), heading);
    }
    grid->row_labels = NULL;
}

static void own_columns(OdTable *copy) {
    copy->columns =
        od_arena_keep(copy->arena, g_array_copy(copy->columns), (GDestroyNotify)g_array_unref);
}

static void name_columns(OdTable *grid, char **names) {
    own_columns(grid);
    for (int column = 1; column < od_table_width(grid); column++)
        od_table_column(grid, column)->label = names[column];
}

/* A narrow patch of an area has no room for its name, so the axis lists them all. */
static const char *axis_label(OdArena *arena, char **names) {
    g_autofree char *values = g_strjoinv(", ", names + 1);
    return od_printf(arena, "%s: %s", names[0], values);
}

static const OdTable *named(OdArena *arena, const OdStep *step, const OdTable *from) {
    OdTable *grid = od_table_copy(arena, from);
    OdChart *area = od_arena_array(arena, OdChart, 1);
    char **rows = names_of(arena, step->rows, od_table_height(grid));
    char **columns = names_of(arena, step->columns, od_table_width(grid) - 1);

    *area = *from->as_area;
    area->table = grid;
    grid->as_area = area;
    if (step->caption)
        grid->caption = step->caption;
    if (rows && columns) {
        name_rows(grid, rows);
        name_columns(grid, columns);
        od_table_column(grid, 0)->label = od_printf(arena, "%s ↓  %s →", rows[0], columns[0]);
        grid->title = od_printf(arena, "%s × %s", rows[0], columns[0]);
        area->y_label = axis_label(arena, rows);
        area->x_label = axis_label(arena, columns);
    }
    return grid;
}

static void put_in_place(OdReport *view, const OdTable *table, const OdChart *chart,
                         const OdChart *renamed) {
    for (guint i = 0; i < view->blocks->len; i++) {
        OdBlock *block = &g_array_index(view->blocks, OdBlock, i);
        if (block->table == table)
            block->table = renamed->table;
        if (block->chart == chart)
            block->chart = renamed;
    }
}

/* `rows` and `columns` name its first two stages, sets or axes. */
static const OdChart *named_diagram(OdArena *arena, const OdStep *step, const OdChart *from) {
    const char *const names[] = {step->rows, step->columns};
    OdChart *chart = od_arena_array(arena, OdChart, 1);
    OdTable *table = od_table_copy(arena, from->table);

    *chart = *from;
    chart->table = table;
    if (step->caption)
        table->caption = step->caption;
    own_columns(table);
    for (int i = 0; i < (int)G_N_ELEMENTS(names); i++) {
        if (!names[i])
            continue;
        chart->diagram.names[i] =
            chart->kind == OD_CHART_VENN ? od_printf(arena, "%c: %s", 'A' + i, names[i]) : names[i];
        if (chart->kind == OD_CHART_TREE)
            od_table_column(table, 1 + i)->label = names[i];
    }
    if (chart->kind == OD_CHART_TWO_WAY)
        od_table_column(table, 0)->label =
            od_printf(arena, "%s ↓  %s →", chart->diagram.names[0], chart->diagram.names[1]);
    return chart;
}

/* `caption` is their title, and `rows` what they stand on. */
static const OdChart *named_bars(OdArena *arena, const OdStep *step, const OdChart *from) {
    OdChart *chart = od_arena_array(arena, OdChart, 1);
    *chart = *from;
    if (step->caption) {
        chart->title = step->caption;
        chart->hides_legend |= chart->series_count == 1;
    }
    if (step->rows)
        chart->x_label = step->rows;
    return chart;
}

static void name_card(const OdStep *step, OdReport *view) {
    const OdBlock *card = od_step_card(step, view);
    if (!card)
        return;
    const OdTable *table = od_block_table(card);
    if (card->chart && od_chart_is_diagram(card->chart))
        put_in_place(view, table, card->chart, named_diagram(view->arena, step, card->chart));
    else if (card->chart && card->chart->kind == OD_CHART_BARS)
        put_in_place(view, table, card->chart, named_bars(view->arena, step, card->chart));
    else if (table->as_area)
        put_in_place(view, table, table->as_area, named(view->arena, step, table)->as_area);
}

/* Only the far rows and columns go, so the others keep their names. */
static void crop(const OdStep *step, OdReport *view) {
    const OdBlock *card = od_step_card(step, view);
    if (!card || !card->table)
        return;
    const OdCell *corner = od_lesson_cell(view, step->corner);
    int place = 0;
    while (place < od_table_size(card->table) && od_table_at(card->table, place) != corner)
        place++;
    if (place == od_table_size(card->table))
        return;

    const int width = od_table_width(card->table), height = place / width + 1;
    int *rows = od_arena_array(view->arena, int, height);
    for (int row = 0; row < height; row++)
        rows[row] = row;
    od_report_replace_table(
        view, od_table_part(view->arena, card->table, rows, height, 0, place % width + 1));
}

/* Orange would say that they can be typed, which they can only on Roll It. */
static void settle_tallies(const OdStep *step, OdReport *view) {
    const OdTable *typed = od_report_table(view, OD_CLASS_TABLE_ID);
    if (!typed)
        return;
    OdTable *table = od_table_copy(view->arena, typed);
    table->title = _("The class’s results");
    if (step->rows) {
        own_columns(table);
        od_table_column(table, OD_TALLY_OUTCOME)->label = step->rows;
    }
    for (int row = 0; row < od_table_height(table); row++) {
        OdCell *count = od_cell_copy(view->arena, od_table_cell(table, row, OD_TALLY_COUNT));
        od_table_replace(table, row * od_table_width(table) + OD_TALLY_COUNT,
                         od_cell_tint(count, OD_ROLE_NONE, 0));
    }
    od_report_replace_table(view, table);
}

OdReport *od_step_view(const OdStep *step, OdReport *report) {
    OdReport *view = od_report_variant(report);
    for (guint i = 0; step->hides_marks && i < view->blocks->len; i++) {
        OdBlock *block = &g_array_index(view->blocks, OdBlock, i);
        if (block->chart && block->chart->kind == OD_CHART_BARS)
            block->chart = without_marks(view->arena, block->chart);
    }
    settle_tallies(step, view);
    if (step->rows || step->columns || step->caption)
        name_card(step, view);
    if (step->corner)
        crop(step, view);
    return view;
}

void od_step_clear_run(OdReport *view) {
    const OdChart *run = od_report_chart(view, "run");
    if (!run)
        return;
    OdChart *empty = od_arena_array(view->arena, OdChart, 1);
    OdTable *table = od_table_copy(view->arena, run->table);

    for (int row = 0; row < od_table_height(table); row++)
        od_table_replace(table, row * od_table_width(table) + OD_TRIAL_ROLLED,
                         od_cell_text(view->arena, ""));
    *empty = *run;
    empty->table = table;
    put_in_place(view, run->table, run, empty);
}

bool od_card_needs_title(const OdBlock *card) {
    return !card->chart || !od_chart_is_diagram(card->chart) || card->chart->diagram.out_of > 0;
}
