#include "ui/results/selection.h"

#include "files/export/cell-memo.h"
#include "files/export/export.h"
#include "report/cell-text.h"
#include "report/number-text.h"
#include "report/text.h"

#define PAGE_ROWS 15
#define MOST_SUMMED 2500

OdSelection od_selection_corners(OdSelection selection) {
    const OdSquare a = selection.anchor, b = selection.cursor;
    return (OdSelection){{MIN(a.row, b.row), MIN(a.column, b.column)},
                         {MAX(a.row, b.row), MAX(a.column, b.column)}};
}

bool od_selection_is_range(OdSelection selection) {
    return selection.anchor.row != selection.cursor.row ||
           selection.anchor.column != selection.cursor.column;
}

static OdSquare inside(OdSquare square, const OdTableLayout *layout) {
    return (OdSquare){CLAMP(square.row, -1, layout->rows - 1),
                      CLAMP(square.column, 0, layout->columns - 1)};
}

void od_selection_clamp(OdSelection *selection, const OdTableLayout *layout) {
    *selection =
        (OdSelection){inside(selection->anchor, layout), inside(selection->cursor, layout)};
}

OdSelection od_selection_all(const OdTableLayout *layout) {
    return (OdSelection){.anchor = {layout->rows - 1, layout->columns - 1}, .cursor = {-1, 0}};
}

static bool is_page_key(guint key) {
    return key == GDK_KEY_Page_Up || key == GDK_KEY_KP_Page_Up || key == GDK_KEY_Page_Down ||
           key == GDK_KEY_KP_Page_Down;
}

bool od_selection_press(OdSelection *selection, const OdTableLayout *layout, guint key,
                        GdkModifierType state) {
    const bool control = state & GDK_CONTROL_MASK;
    const int far = layout->rows + layout->columns, step = control ? far : 1,
              corner = control ? far : 0;
    const struct {
        guint key, keypad;
        OdSquare by;
    } moves[] = {
        {GDK_KEY_Up, GDK_KEY_KP_Up, {-step, 0}},
        {GDK_KEY_Down, GDK_KEY_KP_Down, {step, 0}},
        {GDK_KEY_Left, GDK_KEY_KP_Left, {0, -step}},
        {GDK_KEY_Right, GDK_KEY_KP_Right, {0, step}},
        {GDK_KEY_Home, GDK_KEY_KP_Home, {-corner, -far}},
        {GDK_KEY_End, GDK_KEY_KP_End, {corner, far}},
        {GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, {-PAGE_ROWS, 0}},
        {GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, {PAGE_ROWS, 0}},
    };

    if ((state & GDK_ALT_MASK) || (control && is_page_key(key)))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (key != moves[i].key && key != moves[i].keypad)
            continue;
        selection->cursor = inside((OdSquare){selection->cursor.row + moves[i].by.row,
                                              selection->cursor.column + moves[i].by.column},
                                   layout);
        if (!(state & GDK_SHIFT_MASK))
            selection->anchor = selection->cursor;
        return true;
    }
    return false;
}

static char *copied_text(const OdTableLayout *layout, OdSquare at, OdNotation notation) {
    const OdCell *cell = at.row < 0 ? NULL : od_table_layout_cell(layout, at.row, at.column);
    if (!cell || !od_cell_is_number(cell)) {
        g_autofree char *shown =
            cell ? od_table_show(layout->table, layout->order[at.row], at.column, notation)
                 : g_strdup(od_table_column(layout->table, at.column)->label);
        return g_strdelimit(od_inert_text(shown), "\t\r\n", ' ');
    }
    if (notation != OD_NOTATION_FRACTION || !cell->number.exact)
        return od_cell_data(cell, od_decimal_mark());

    g_autofree char *fraction = od_fraction_text(cell->number.exact, cell->over);
    return g_strconcat(strchr(fraction, '/') ? "=" : "", fraction, NULL);
}

/* The text lasts until the memo is next used. */
static const char *recalled_text(GHashTable *memo, const OdTableLayout *layout, OdSquare at,
                                 OdNotation notation) {
    /* The text of a heading may depend on its place. */
    const OdCell *cell =
        at.row < 0 || at.column == 0 ? NULL : od_table_layout_cell(layout, at.row, at.column);
    const char *known = cell ? g_hash_table_lookup(memo, cell) : NULL;
    return known ? known : od_cell_memo_keep(memo, cell, copied_text(layout, at, notation));
}

char *od_selection_text(OdSelection selection, const OdTableLayout *layout, OdNotation notation) {
    const OdSelection range = od_selection_corners(selection);
    g_autoptr(GHashTable) memo = od_cell_memo_new();
    GString *out = g_string_new(NULL);

    for (OdSquare at = range.anchor; at.row <= range.cursor.row; at.row++) {
        for (at.column = range.anchor.column; at.column <= range.cursor.column; at.column++) {
            const char *text = recalled_text(memo, layout, at, notation);
            g_string_append_c(g_string_append(out, text),
                              at.column < range.cursor.column ? '\t' : '\n');
        }
    }
    return g_string_free(g_string_truncate(out, out->len - 1), FALSE);
}

/* An apostrophe would show in a forum, so a word joiner keeps a text from becoming a formula. */
static void append_shown(GString *out, const char *text, bool is_number) {
    g_autofree char *inert = od_inert_text(text);
    g_autofree char *line = g_strdelimit(g_strdup(text), "\t\r\n", ' ');
    if (!is_number && !g_str_equal(inert, text))
        g_string_append(out, "\u2060");
    g_string_append(out, line);
}

static void append_shown_cell(GString *out, const OdTableLayout *layout, OdSquare at,
                              OdNotation notation) {
    if (at.row < 0) {
        append_shown(out, od_table_column(layout->table, at.column)->label, false);
        return;
    }
    const OdCell *cell = od_table_layout_cell(layout, at.row, at.column);
    g_autofree char *text =
        od_table_show(layout->table, layout->order[at.row], at.column, notation);
    if (od_cell_is_lettered(cell) && !cell->heading) {
        append_shown(out, cell->text, false);
        g_string_append_c(out, ' ');
    }
    append_shown(out, text, at.column > 0 && od_cell_is_number(cell) && !cell->shown);
}

static void append_line(GString *out, const char *text) {
    if (!text || !*text)
        return;
    append_shown(out, text, false);
    g_string_append_c(out, '\n');
}

char *od_shown_table_text(const OdTableLayout *layout, const OdReport *report,
                          const OdPresentation *presentation) {
    g_autofree char *answer = od_presentation_answer(presentation, report);
    GString *out = g_string_new(NULL);
    append_line(out, layout->table->title);
    append_line(out, report->setup_words);
    append_line(out, answer);
    append_line(out, layout->table->caption);
    g_string_append_c(out, '\n');
    for (OdSquare at = {.row = -1}; at.row < layout->rows; at.row++) {
        for (at.column = 0; at.column < layout->columns; at.column++) {
            append_shown_cell(out, layout, at, presentation->notation);
            g_string_append_c(out, at.column + 1 < layout->columns ? '\t' : '\n');
        }
    }
    return g_string_free(g_string_truncate(out, out->len - 1), FALSE);
}

char *od_selection_sum(OdSelection selection, const OdTableLayout *layout, OdNotation notation) {
    const OdSelection range = od_selection_corners(selection);
    g_autoptr(OdArena) arena = od_arena_new();
    OdCell *sum = NULL;
    int count = 0;

    for (int row = MAX(range.anchor.row, 0); row <= range.cursor.row; row++) {
        for (int column = range.anchor.column; column <= range.cursor.column; column++) {
            const OdCell *cell = od_table_layout_cell(layout, row, column);
            if (!od_cell_is_number(cell) || cell->heading)
                continue;
            if (++count > MOST_SUMMED || (sum && sum->unit != cell->unit))
                return NULL;
            sum = sum ? od_cell_plus(arena, sum, cell) : od_cell_copy(arena, cell);
        }
    }
    return count < 2 ? NULL
                     : g_strdup_printf(_("Sum of %d cells: %s"), count,
                                       od_keep(arena, od_cell_show(sum, notation)));
}
