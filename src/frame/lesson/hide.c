/* A step's report as it is before the answer. Only what changes is copied. */
#include "frame/lesson/lesson.h"

#include "report/cell-text.h"
#include "report/spread.h"
#include "report/text.h"

#include <string.h>

#define BLANK_SHADE 0.12

typedef struct {
    OdArena *arena;
    GHashTable *secrets;  /* a set of cells */
    GHashTable *by_value; /* the labelled ones among them, by the address of their exact value */
    GHashTable *copies;   /* of cells, tables and charts, by their originals */
    const OdCell *answer; /* may be NULL */
    GHashTable
        *letters; /* the set of cells whose letter or total is secret, and not their chance */
} Hider;

/* A restyled copy of a cell shares its value and its label. */
static bool is_secret(const Hider *self, const OdCell *cell) {
    const OdCell *original = g_hash_table_lookup(self->by_value, cell->number.exact);
    return g_hash_table_contains(self->secrets, cell) ||
           (original && original->label == cell->label);
}

static bool equals_answer(const Hider *self, const OdCell *cell) {
    return self->answer && od_cell_is_number(cell) && !cell->heading &&
           cell->number.value == self->answer->number.value;
}

static bool working_tells(const Hider *self, const OdCell *cell) {
    for (const OdPrecedent *next = cell->precedents; next; next = next->next)
        if (is_secret(self, next->cell))
            return true;
    return false;
}

/* Whether the number stands in the text, and not just as a part of a longer one. */
static bool has_number(const char *text, const char *number) {
    for (const char *at = strstr(text, number); at && *number; at = strstr(at + 1, number))
        if ((at == text || !g_ascii_isdigit(at[-1])) && !g_ascii_isdigit(at[strlen(number)]))
            return true;
    return false;
}

/* The text, or NULL if it states the answer. */
static const char *unless_telling(const Hider *self, const char *text) {
    if (!text || !self->answer || !od_cell_is_number(self->answer))
        return text;
    g_autofree char *fraction = od_cell_show(self->answer, OD_NOTATION_FRACTION);
    const bool tells =
        has_number(text, fraction) || has_number(text, od_cell_words(self->arena, self->answer));
    return tells ? NULL : text;
}

static OdCell *without_working(OdArena *arena, const OdCell *cell) {
    OdCell *copy = od_cell_copy(arena, cell);
    copy->formula = NULL;
    copy->precedents = NULL;
    return copy;
}

static OdCell *masked(OdArena *arena, const OdCell *cell) {
    OdCell *copy = without_working(arena, cell);
    copy->shown = "?";
    copy->hidden = true;
    /* A word's colour would tell it. */
    return od_cell_is_number(cell) ? copy : od_cell_tint(copy, OD_ROLE_TIE, BLANK_SHADE);
}

/* Its colour would tell the letter. */
static OdCell *without_letter(OdArena *arena, const OdCell *cell) {
    OdCell *copy = od_cell_tint(od_cell_copy(arena, cell), OD_ROLE_TIE, BLANK_SHADE);
    copy->text = "?";
    copy->hidden = true;
    return copy;
}

static const OdCell *hide_cell(const Hider *self, const OdCell *cell) {
    OdCell *copy = g_hash_table_lookup(self->copies, cell);
    if (copy)
        return copy;
    if (is_secret(self, cell))
        copy = masked(self->arena, cell);
    else if (g_hash_table_contains(self->letters, cell))
        copy = without_letter(self->arena, cell);
    else if (working_tells(self, cell))
        copy = without_working(self->arena, cell);
    else
        return cell;
    g_hash_table_insert(self->copies, (OdCell *)cell, copy);
    return copy;
}

static const OdCell *const *hide_cells(const Hider *self, const OdCell *const *cells, int count) {
    const OdCell **hidden = od_arena_array(self->arena, const OdCell *, count);
    for (int i = 0; i < count; i++)
        hidden[i] = hide_cell(self, cells[i]);
    return hidden;
}

static OdTable *hide_table(const Hider *self, const OdTable *table) {
    OdTable *copy = g_hash_table_lookup(self->copies, table);
    if (copy)
        return copy;
    copy = od_table_new(self->arena, table->id, table->title);
    GPtrArray *cells = copy->cells;
    *copy = *table;
    copy->arena = self->arena;
    copy->cells = cells;
    copy->caption = unless_telling(self, table->caption);
    for (int i = 0; i < od_table_size(table); i++)
        od_table_add(copy, (OdCell *)hide_cell(self, od_table_at(table, i)));
    if (table->row_chances) {
        copy->row_chances = hide_cells(self, table->row_chances, od_table_height(table));
        copy->column_chances = hide_cells(self, table->column_chances, od_table_width(table) - 1);
    }
    g_hash_table_insert(self->copies, (OdTable *)table, copy);
    return copy;
}

/* The exact line and its band shrink onto the rolled line. */
static void hide_band(const Hider *self, OdTable *run) {
    for (int row = 0; row < od_table_height(run); row++)
        for (int column = OD_TRIAL_EXACT; column <= OD_TRIAL_HIGH; column++)
            od_table_replace(run, row * od_table_width(run) + column,
                             masked(self->arena, od_table_cell(run, row, OD_TRIAL_ROLLED)));
}

static bool is_run_towards_secret(const Hider *self, const OdChart *chart) {
    return chart->kind == OD_CHART_TRIAL && od_table_height(chart->table) > 0 &&
           is_secret(self, od_table_cell(chart->table, 0, OD_TRIAL_EXACT));
}

static const OdCell *mark_unless_telling(const Hider *self, const OdCell *mark) {
    return mark && !is_secret(self, mark) && !equals_answer(self, mark) &&
                   !working_tells(self, mark)
               ? mark
               : NULL;
}

static bool has_hidden_bar(const OdChart *chart) {
    for (int row = 0; row < od_table_height(chart->table); row++)
        if (od_table_cell(chart->table, row, chart->series[0])->hidden)
            return true;
    return false;
}

static const OdChart *hide_chart(const Hider *self, const OdChart *chart) {
    OdChart *copy = g_hash_table_lookup(self->copies, chart);
    if (copy)
        return copy;
    OdTable *table = hide_table(self, chart->table);
    copy = od_arena_array(self->arena, OdChart, 1);
    *copy = *chart;
    copy->table = table;
    copy->overlay = chart->overlay ? hide_table(self, chart->overlay) : NULL;
    copy->mean = mark_unless_telling(self, chart->mean);
    copy->deviation = mark_unless_telling(self, chart->deviation);
    /* A list of weights in the title would give the missing bar. */
    if (chart->kind == OD_CHART_BARS && strchr(chart->title, '{') && has_hidden_bar(copy))
        copy->title = chart->x_label;
    /* A mean under the bars may be the answer, or tell it. */
    if (od_chart_spreads(chart))
        copy->overlay = NULL;
    if (is_run_towards_secret(self, chart)) {
        hide_band(self, table);
        copy->series_count = 1;
        copy->title = _("The rolls so far");
    }
    g_hash_table_insert(self->copies, (OdChart *)chart, copy);
    return copy;
}

/* Notes go, since they reason towards the results. A warning stays. */
static void hide_blocks(const Hider *self, const OdReport *report, OdReport *hidden) {
    g_array_set_size(hidden->blocks, 0);
    for (guint i = 0; i < report->blocks->len; i++) {
        OdBlock block = *od_report_block(report, i);
        if (block.note && !block.warning)
            continue;
        if (block.chart)
            block.chart = hide_chart(self, block.chart);
        if (block.table) {
            OdTable *table = hide_table(self, block.table);
            table->as_area = block.table->as_area ? hide_chart(self, block.table->as_area) : NULL;
            block.table = table;
        }
        g_array_append_val(hidden->blocks, block);
    }
}

static void hide_results(const Hider *self, const OdReport *report, OdReport *hidden) {
    g_array_unref(hidden->results);
    hidden->results = g_array_copy(report->results);
    for (guint i = 0; i < hidden->results->len; i++) {
        OdResult *result = &g_array_index(hidden->results, OdResult, i);
        result->cell = hide_cell(self, result->cell);
    }
    /* One figure of a headline is often the rest of another. */
    for (int i = 0; i < hidden->headline.figures; i++)
        hidden->headline.figure[i].cell = masked(self->arena, report->headline.figure[i].cell);
    hidden->headline.segments = 0;
}

static const OdCell *palest_possible(const OdTable *table) {
    const OdCell *palest = NULL;
    for (int i = 0; i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        if (cell->is_case && !cell->ruled_out && (!palest || cell->shade < palest->shade))
            palest = cell;
    }
    return palest;
}

/* A cell's text is a mark, or a number that a mark may follow. */
static const char *without_mark(OdArena *arena, const OdCell *cell) {
    if (!od_cell_has_total(cell))
        return "·";
    return od_keep(arena, g_strndup(cell->text, strcspn(cell->text, " ")));
}

/* Every case that is still possible looks alike. Returns whether any is ruled out. */
static bool level_cells(OdArena *arena, OdTable *table) {
    const OdCell *palest = palest_possible(table);
    bool rules_out = false;
    for (int i = 0; palest && i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        rules_out |= cell->ruled_out;
        if (!cell->is_case || cell->ruled_out)
            continue;
        OdCell *level = od_cell_tint(od_cell_copy(arena, cell), palest->role, palest->shade);
        level->strong = level->counts = false;
        if (od_cell_is_lettered(cell) && !g_str_equal(cell->text, "?"))
            level->text = without_mark(arena, cell);
        od_table_replace(table, i, level);
    }
    return rules_out;
}

/* The charts of an event, and their tables, are copies by now. */
static void hide_event(const Hider *self, const OdReport *report) {
    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        OdTable *table = g_hash_table_lookup(self->copies, od_block_table(block));
        if (!table || !palest_possible(table))
            continue;
        table->caption = level_cells(self->arena, table) ? _("What is grey is ruled out.") : NULL;
        OdChart *chart = g_hash_table_lookup(self->copies, block->chart);
        if (chart)
            chart->hides_legend = true;
    }
}

const OdCell *od_common_chance(const OdTable *table) {
    const OdCell *first = NULL;
    for (int i = 0; table->as_area && i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        if (!od_cell_is_lettered(cell))
            continue;
        first = first ? first : cell;
        if (cell->number.value != first->number.value)
            return NULL;
    }
    return first;
}

static void keep_secret(const Hider *self, const OdCell *cell) {
    g_hash_table_add(self->secrets, (OdCell *)cell);
    if (cell->label && cell->number.exact)
        g_hash_table_insert(self->by_value, (mpq_ptr)cell->number.exact, (OdCell *)cell);
}

/* `cells` may be NULL. */
static void keep_equals_secret(const Hider *self, const OdCell *const *cells, int count) {
    for (int i = 0; cells && i < count; i++)
        if (equals_answer(self, cells[i]))
            keep_secret(self, cells[i]);
}

bool od_card_explains_cases(const OdBlock *card) {
    const OdChart *chart = card->chart;
    return chart &&
           ((chart->kind == OD_CHART_TREE && chart->diagram.out_of == 0) ||
            (chart->kind == OD_CHART_VENN && od_table_width(chart->table) > OD_VENN_VALUES));
}

/* A lone question mark would point at the case that is to be found. */
static void keep_cases_alike(const Hider *self, const OdTable *table) {
    bool hides_one = false;
    for (int i = 0; i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        hides_one |= cell->is_case && equals_answer(self, cell);
    }
    for (int i = 0; hides_one && i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        if (cell->is_case && !cell->ruled_out)
            keep_secret(self, cell);
    }
}

/* Whether a cell that equals the answer is taken to do so by chance: a run's line where it crosses
 * it, or the count at a tree's fork beside an answer that was typed. */
static bool is_coincidence(const OdStep *step, const OdBlock *card, int column) {
    if (g_strcmp0(step->card, "run") == 0)
        return column == OD_TRIAL_ROLLED;
    const OdChart *chart = card->chart;
    return od_step_typed_answer(step) && chart && chart->kind == OD_CHART_TREE &&
           chart->diagram.out_of > 0 && column < chart->diagram.count;
}

static void find_secrets(const Hider *self, const OdStep *step, const OdReport *report) {
    g_autoptr(GPtrArray) blanks = od_step_blanks(step, report);
    const OdTable *table = od_step_table(step, report);
    const bool is_even = table && od_common_chance(table);

    for (guint i = 0; i < blanks->len; i++) {
        const OdCell *cell = blanks->pdata[i];
        if (is_even && od_cell_is_lettered(cell) && !equals_answer(self, cell))
            g_hash_table_add(self->letters, (OdCell *)cell);
        else
            keep_secret(self, cell);
    }
    if (!table)
        return;

    const OdBlock *card = od_step_card(step, report);
    for (int i = 0; i < od_table_size(table); i++)
        if (equals_answer(self, od_table_at(table, i)) &&
            !is_coincidence(step, card, (int)(i % table->columns->len)))
            keep_secret(self, od_table_at(table, i));
    keep_equals_secret(self, table->row_chances, od_table_height(table));
    keep_equals_secret(self, table->column_chances, od_table_width(table) - 1);
    if (od_step_hides_event(step, report) && od_card_explains_cases(card))
        keep_cases_alike(self, table);
}

OdReport *od_step_hide(const OdStep *step, OdReport *report) {
    OdReport *hidden = od_report_variant(report);
    g_autoptr(GHashTable) secrets = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_value = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) letters = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
    const Hider hider = {.arena = hidden->arena,
                         .secrets = secrets,
                         .by_value = by_value,
                         .letters = letters,
                         .copies = copies,
                         .answer = od_step_answer(step, report)};

    find_secrets(&hider, step, report);
    hide_blocks(&hider, report, hidden);
    hide_results(&hider, report, hidden);
    /* A caption may count the cells that are to be found. */
    OdTable *table = g_hash_table_lookup(copies, od_step_table(step, report));
    if (table && step->find)
        table->caption = NULL;
    if (od_step_hides_event(step, report))
        hide_event(&hider, report);
    return hidden;
}
