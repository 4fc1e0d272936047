#include "frame/lesson/step-choices.h"

#include "frame/lesson/cell-range.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

/* A longer list would be of no use to pick from. */
enum { MOST_CELLS = 500, MOST_LINES = 120 };

static void add(GArray *choices, const char *name, const char *label) {
    const OdStepChoice choice = {.name = name, .label = label};
    g_array_append_val(choices, choice);
}

GArray *od_step_choices_new(OdArena *arena, const char *nothing) {
    GArray *choices = od_arena_list(arena, OdStepChoice);
    add(choices, NULL, nothing);
    return choices;
}

int od_step_choices_find(const GArray *choices, const char *name) {
    for (guint i = 0; i < choices->len; i++)
        if (g_strcmp0(g_array_index(choices, OdStepChoice, i).name, name) == 0)
            return (int)i;
    return -1;
}

void od_step_choices_add_cards(OdArena *arena, GArray *choices, const OdReport *report) {
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (!od_block_is_card(block) || g_str_has_prefix(block->id, OD_ANSWER_CELL) ||
            od_step_choices_find(choices, block->id) >= 0)
            continue;
        const OdBlock *card = od_step_card(&(OdStep){.card = block->id}, report);
        add(choices, od_keep(arena, g_strdup(card->id)),
            card->chart ? od_printf(arena, _("Chart: %s"), card->chart->title)
                        : od_printf(arena, _("Table: %s"), card->table->title));
    }
}

/* The table of the step's card, or NULL; `id` is what a range calls it. */
static const OdTable *table_of(const OdStep *step, const OdReport *report, const char **id) {
    const OdBlock *card = od_step_card(step, report);
    if (!card)
        return NULL;
    const OdTable *table = od_block_table(card);
    *id = od_report_table(report, table->id) == table ? table->id : card->id;
    return table;
}

/* A row goes by its value where it has one, so that it stays the same row when an input moves. */
static const char *row_name(OdArena *arena, const OdTable *table, int row) {
    const OdCell *heading = od_table_cell(table, row, 0);
    const double value = heading->number.value;
    if (heading->heading && od_cell_is_number(heading) && value == round(value))
        return od_printf(arena, "@%.0f", value);
    return od_printf(arena, "%d", row);
}

static void add_cells(OdArena *arena, GArray *choices, const OdTable *table, const char *id) {
    for (int row = 0; row < od_table_height(table); row++) {
        for (int column = 1; column < od_table_width(table); column++) {
            if (!od_cell_is_number(od_table_cell(table, row, column)))
                continue;
            g_autofree char *place = od_table_place(table, row, column);
            add(choices, od_printf(arena, "%s[%s,%d]", id, row_name(arena, table, row), column),
                od_printf(arena, _("Cell: %s"), place));
        }
    }
}

/* With nothing given, the chance of that is there only for scripts. */
static bool applies(const OdResult *result, const OdReport *report) {
    for (int i = 0; i < report->headline.figures; i++)
        if (report->headline.figure[i].cell == result->cell)
            return true;
    return !g_str_equal(result->key, "given_chance");
}

void od_step_choices_add_values(OdArena *arena, GArray *choices, const OdStep *step,
                                const OdReport *report) {
    for (guint i = 0; i < report->results->len; i++) {
        const OdResult *result = od_report_result_at(report, i);
        if (od_cell_is_number(result->cell) && applies(result, report) &&
            !g_str_has_prefix(result->key, OD_ANSWER_CELL))
            add(choices, od_keep(arena, g_strdup(result->key)),
                od_keep(arena, g_strdup(result->label)));
    }
    const char *id;
    const OdTable *table = table_of(step, report, &id);
    if (table && od_table_size(table) <= MOST_CELLS)
        add_cells(arena, choices, table, id);
}

void od_step_choices_add_inputs(OdArena *arena, GArray *choices, const OdSetup *setup) {
    g_autoptr(GArray) keys = od_setup_offered_keys(setup);
    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        g_autofree char *label = od_setup_key_label(setup, key);
        add(choices, od_keep(arena, od_key_text(key)), od_printf(arena, _("Input: %s"), label));
    }
}

static bool has_marks(const OdTable *table) {
    for (int row = 0; row < od_table_height(table); row++)
        for (int column = 1; column < od_table_width(table); column++)
            if (od_table_cell(table, row, column)->marked ||
                od_table_cell(table, row, column)->strong)
                return true;
    return false;
}

void od_step_choices_add_ranges(OdArena *arena, GArray *choices, const OdStep *step,
                                const OdReport *report) {
    const char *id;
    const OdTable *table = table_of(step, report, &id);
    if (!table || od_table_width(table) < 2)
        return;

    const int last = od_table_width(table) - 1;
    add(choices, od_printf(arena, "%s[*,1-%d]", id, last), _("All cells"));
    if (has_marks(table))
        add(choices, od_printf(arena, "%s[*,1-%d]=*", id, last), _("The marked cells"));
    for (int column = 1; column <= MIN(last, MOST_LINES); column++)
        add(choices, od_printf(arena, "%s[*,%d]", id, column),
            od_printf(arena, _("Column: %s"), od_table_column(table, column)->label));
    for (int row = 0; row < MIN(od_table_height(table), MOST_LINES); row++) {
        g_autofree char *heading = od_table_show(table, row, 0, OD_NOTATION_PERCENT);
        add(choices, od_printf(arena, "%s[%s,1-%d]", id, row_name(arena, table, row), last),
            od_printf(arena, _("Row: %s"), heading));
    }
}

static bool means(const OdReport *report, const char *name, const GPtrArray *cells) {
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    return od_ranges_find(report, name, own, NULL) && own->len == cells->len &&
           memcmp(own->pdata, cells->pdata, cells->len * sizeof(gpointer)) == 0;
}

int od_step_choices_keep(OdArena *arena, GArray *choices, const char *name,
                         const OdReport *report) {
    const int known = od_step_choices_find(choices, name);
    if (known >= 0)
        return known;

    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    const bool has_cells = od_ranges_find(report, name, cells, NULL) && cells->len > 0;
    for (guint i = 0; has_cells && i < choices->len; i++) {
        OdStepChoice *choice = &g_array_index(choices, OdStepChoice, i);
        if (means(report, choice->name, cells)) {
            choice->name = name;
            return (int)i;
        }
    }
    add(choices, name,
        has_cells ? od_printf(arena,
                              ngettext("%u cell, as chosen before", "%u cells, as chosen before",
                                       cells->len),
                              cells->len)
                  : _("As chosen before"));
    return (int)choices->len - 1;
}
