#include "chart/table/table-layout.h"

#include "report/cell-text.h"

#include <math.h>
#include <string.h>

#define ROW_HEIGHT 25
#define LETTERED_ROW_HEIGHT 39
#define PADDING 8
#define LEAST_PADDING 5
/* Paper cannot shrink its type or scroll, and a tight table reads better than a split one. */
#define LEAST_STILL_PADDING 3
#define WIDEST_HEADING 230
#define WIDEST_LABEL 150
#define WIDEST_PROSE 560
#define NARROWEST_PROSE 130
#define NARROWEST_WORDS 64
/* Prose is not narrowed to its words if that takes more lines than about this. */
#define MOST_NARROW_LINES 3
/* A window scrolls sooner than wrap prose to more lines than about this, up to this width. */
#define MOST_LINES 7
#define WIDEST_WRAPPED 200
/* The eye loses a row if stretching adds more than this to a column, or goes past this width. */
#define MOST_EXTRA 110
#define WIDEST_STRETCH 1000
/* What a table of any width may add to each column. */
#define ROOMY_EXTRA 12
/* Beyond this many cells, widths come from a sample and all rows are one line high. */
#define MEASURED_CELLS 600
/* Beyond this many columns, a label's width is guessed from its count of letters. */
#define MEASURED_LABELS 150
/* Beyond this many columns, only so many rows are searched for a cell that is not blank. */
#define SEARCHED_COLUMNS 12
#define SAMPLED_ROWS 8

OdTextStyle od_cell_weight(const OdCell *cell) {
    return cell->strong || cell->marked || (cell->heading && cell->role) ? OD_TEXT_BOLD
                                                                         : OD_TEXT_PLAIN;
}

static bool is_terse(const OdTableLayout *layout, int column) {
    return layout->terse && od_table_column(layout->table, column)->numeric_id;
}

OdTextStyle od_table_layout_style(const OdTableLayout *layout, const OdCell *cell, int column) {
    return od_cell_weight(cell) | (is_terse(layout, column) ? OD_TEXT_SMALL : OD_TEXT_PLAIN);
}

const char *od_table_layout_label(const OdTableLayout *layout, int column) {
    const OdColumn *header = od_table_column(layout->table, column);
    return layout->brief && header->short_label ? header->short_label : header->label;
}

/* Takes the percent sign off the text, in a column that has no room for it. */
static char *shortened(const OdTableLayout *layout, int column, char *text) {
    if (is_terse(layout, column) && g_str_has_suffix(text, "%")) {
        char *end = &text[strlen(text) - 1];
        while (end > text && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
            end = g_utf8_prev_char(end);
        *end = '\0';
    }
    return text;
}

char *od_table_layout_text(const OdTableLayout *layout, const OdCanvas *canvas, int row,
                           int column) {
    return shortened(layout, column, od_table_show(layout->table, row, column, canvas->notation));
}

char *od_table_layout_column_chance(const OdTableLayout *layout, const OdCanvas *canvas,
                                    int column) {
    return shortened(layout, column,
                     od_cell_show(layout->table->column_chances[column - 1], canvas->notation));
}

/* Figures are tabular, so the longest text is the widest, and one measurement is enough. */
static double cells_width(const OdCanvas *canvas, const OdTableLayout *layout, int column,
                          int stride) {
    const OdTable *table = layout->table;
    g_autofree char *longest = g_strdup("");
    OdTextStyle style = OD_TEXT_PLAIN;

    for (int row = layout->rows - 1; row >= 0; row -= stride) {
        const OdCell *cell = od_table_cell(table, row, column);
        char *text = od_table_layout_text(layout, canvas, row, column);
        style |= od_table_layout_style(layout, cell, column);
        if (g_utf8_strlen(text, -1) > g_utf8_strlen(longest, -1)) {
            g_free(longest);
            longest = text;
        } else {
            g_free(text);
        }
    }
    double width = od_canvas_text_width(canvas, longest, style);
    /* A sample may have missed the longest. */
    if (stride > 1)
        width += PADDING;
    return width;
}

static double widest_word(const OdCanvas *canvas, const char *text, OdTextStyle style) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    double widest = 0;
    for (char **word = words; *word; word++)
        widest = fmax(widest, od_canvas_text_width(canvas, *word, style));
    return widest;
}

static double label_width(const OdCanvas *canvas, const OdTableLayout *layout, int column) {
    const char *label = od_table_column(layout->table, column)->label;
    if (layout->tight)
        return widest_word(canvas, label, OD_HEADER_STYLE);
    if (layout->columns > MEASURED_LABELS)
        return od_canvas_text_width(canvas, "0", OD_HEADER_STYLE) *
               (double)(g_utf8_strlen(label, -1) + 1);
    return od_canvas_text_width(canvas, label, OD_HEADER_STYLE);
}

/* Room for the column's longest word, and for its longest text in a few lines. */
static double readable_width(const OdCanvas *canvas, const OdTableLayout *layout, int column) {
    double width = 0;
    for (int row = 0; row < layout->rows; row++) {
        const OdTextStyle style = od_cell_weight(od_table_cell(layout->table, row, column));
        g_autofree char *text = od_table_layout_text(layout, canvas, row, column);
        width = fmax(width, widest_word(canvas, text, style));
        width = fmax(width, od_canvas_text_width(canvas, text, style) / MOST_LINES);
    }
    return CLAMP(width + 2 * PADDING + 1, NARROWEST_PROSE, WIDEST_WRAPPED);
}

/* What the column comes down to when its prose is cut, or its label is the short one. */
static double narrowest_width(const OdCanvas *canvas, const OdTableLayout *layout, int column) {
    const OdColumn *header = od_table_column(layout->table, column);
    if (header->is_prose)
        return layout->scrolls ? readable_width(canvas, layout, column) : NARROWEST_PROSE;
    if (!header->short_label || layout->still)
        return layout->natural[column];
    return 2 * PADDING + fmax(od_canvas_text_width(canvas, header->short_label, OD_HEADER_STYLE),
                              cells_width(canvas, layout, column, 1));
}

static double header_width(const OdCanvas *canvas, const OdTableLayout *layout, int column) {
    const double label = label_width(canvas, layout, column);
    if (column == 0 || !layout->table->column_chances)
        return label;
    g_autofree char *chance = od_table_layout_column_chance(layout, canvas, column);
    return fmax(label, od_canvas_text_width(canvas, chance, OD_TEXT_SMALL));
}

static void measure_columns(const OdCanvas *canvas, OdTableLayout *layout) {
    const OdTable *table = layout->table;
    const int stride =
        layout->still ? 1 : 1 + MIN(layout->rows / 3, od_table_size(table) / MEASURED_CELLS);
    double widest = 0;

    for (int column = 0; column < layout->columns; column++) {
        const double header = header_width(canvas, layout, column);
        const double cells = column == 0 || od_table_column(table, column)->is_prose
                                 ? cells_width(canvas, layout, column, 1) + PADDING
                                 : cells_width(canvas, layout, column, stride);
        double most = layout->tight && column == 0 ? WIDEST_LABEL : WIDEST_HEADING;
        if (od_table_column(table, column)->is_prose)
            most = WIDEST_PROSE;
        layout->natural[column] =
            ceil(fmax(fmin(header, WIDEST_LABEL), fmin(cells, most))) + 2 * PADDING;
        if (od_table_column(table, column)->numeric_id)
            widest = fmax(widest, layout->natural[column]);
    }
    /* Numbered columns make a grid, which should be even. */
    for (int column = 0; column < layout->columns; column++) {
        if (od_table_column(table, column)->numeric_id)
            layout->natural[column] = widest;
        layout->narrowest[column] =
            fmin(layout->natural[column], narrowest_width(canvas, layout, column));
    }
}

/* Lets the rows' headings and the prose wrap until their columns are as wide as their words. */
static void narrow_to_words(const OdCanvas *canvas, OdTableLayout *layout) {
    for (int column = 0; column < layout->columns; column++) {
        if (column > 0 && !od_table_column(layout->table, column)->is_prose)
            continue;
        double widest = fmax(NARROWEST_WORDS, label_width(canvas, layout, column));
        for (int row = 0; row < layout->rows; row++) {
            const OdCell *cell = od_table_cell(layout->table, row, column);
            g_autofree char *text = od_table_layout_text(layout, canvas, row, column);
            const OdTextStyle style = od_table_layout_style(layout, cell, column);
            widest = fmax(widest, widest_word(canvas, text, style));
            if (column > 0)
                widest =
                    fmax(widest, od_canvas_text_width(canvas, text, style) / MOST_NARROW_LINES);
        }
        layout->narrowest[column] = fmin(layout->narrowest[column], widest + 2 * PADDING + 1);
    }
}

static bool has_lettered_cell(const OdTable *table, int row) {
    for (int column = 0; column < od_table_width(table); column++)
        if (od_cell_is_lettered(od_table_cell(table, row, column)))
            return true;
    return false;
}

static OdTableLayout *layout_new(const OdCanvas *canvas, const OdTable *table, int rows,
                                 int columns, bool still) {
    OdTableLayout *layout = g_new0(OdTableLayout, 1);
    *layout = (OdTableLayout){.table = table, .rows = rows, .columns = columns, .still = still};
    layout->x = g_new0(double, layout->columns + 1);
    layout->y = g_new0(double, layout->rows + 1);
    layout->natural = g_new0(double, layout->columns);
    layout->narrowest = g_new0(double, layout->columns);
    layout->order = g_new0(int, layout->rows + 1);

    layout->y[0] = table->column_chances ? LETTERED_ROW_HEIGHT : ROW_HEIGHT;
    for (int row = 0; row < layout->rows; row++) {
        const bool lettered =
            (still || od_table_size(table) <= MEASURED_CELLS) && has_lettered_cell(table, row);
        layout->y[row + 1] = layout->y[row] + (lettered ? LETTERED_ROW_HEIGHT : ROW_HEIGHT);
        layout->order[row] = row;
    }
    measure_columns(canvas, layout);
    od_table_layout_stretch(layout, 0);
    return layout;
}

OdTableLayout *od_table_layout_new(const OdCanvas *canvas, const OdTable *table) {
    return layout_new(canvas, table, od_table_height(table), od_table_width(table), false);
}

OdTableLayout *od_table_layout_new_still(const OdCanvas *canvas, const OdTable *table, int rows,
                                         int columns) {
    return layout_new(canvas, table, rows, columns, true);
}

void od_table_layout_set_terse(OdTableLayout *layout, const OdCanvas *canvas, bool terse) {
    layout->terse = terse;
    if (!layout->tight) /* That would undo the wrapping. */
        measure_columns(canvas, layout);
}

void od_table_layout_free(OdTableLayout *layout) {
    g_free(layout->x);
    g_free(layout->y);
    g_free(layout->natural);
    g_free(layout->narrowest);
    g_free(layout->order);
    g_free(layout);
}

double od_table_layout_natural_width(const OdTableLayout *layout) {
    double width = 0;
    for (int column = 0; column < layout->columns; column++)
        width += layout->natural[column];
    return width;
}

/* How much of its width a column can give up by cutting or wrapping its texts. */
static double slack_of(const OdTableLayout *layout, int column) {
    return layout->natural[column] - layout->narrowest[column];
}

static double all_slack(const OdTableLayout *layout) {
    double slack = 0;
    for (int column = 0; column < layout->columns; column++)
        slack += slack_of(layout, column);
    return slack;
}

double od_table_layout_least_width(const OdTableLayout *layout) {
    const int least = layout->still && !layout->scrolls ? LEAST_STILL_PADDING : LEAST_PADDING;
    return od_table_layout_natural_width(layout) - all_slack(layout) -
           2 * (PADDING - least) * layout->columns;
}

void od_table_layout_stretch(OdTableLayout *layout, double width) {
    const double natural = od_table_layout_natural_width(layout), slack = all_slack(layout);
    const double cut = CLAMP(natural - width, 0, slack);
    /* In a grid of coloured cells the eye keeps its row at any width. */
    const double most = layout->table->as_area ? width
                                               : CLAMP((WIDEST_STRETCH - natural) / layout->columns,
                                                       ROOMY_EXTRA, MOST_EXTRA);
    const double extra = width + 1 < od_table_layout_least_width(layout)
                             ? 0
                             : fmin((width - natural + cut) / layout->columns, most);
    double edge = 0;

    layout->brief = cut >= 1 && !layout->still;
    layout->padding = fmin(PADDING, floor(PADDING + extra / 2));
    for (int column = 0; column < layout->columns; column++) {
        edge += layout->natural[column] + extra;
        if (cut > 0)
            edge -= cut * slack_of(layout, column) / slack;
        layout->x[column + 1] = floor(edge + 1e-6);
    }
}

/* The height of a row that holds the text in this column. */
static double height_for(const OdCanvas *canvas, const OdTableLayout *layout, int column,
                         const char *text, OdTextStyle style) {
    const double width = layout->x[column + 1] - layout->x[column] - 2 * layout->padding;
    if (od_canvas_fits(canvas, text, style, width))
        return ROW_HEIGHT;
    return od_canvas_wrapped_height(canvas, text, style, width) + PADDING;
}

/* Row -1 is the header. */
static double wrapped_row_height(const OdCanvas *canvas, const OdTableLayout *layout, int row) {
    double height =
        layout->table->row_chances || (row >= 0 && has_lettered_cell(layout->table, row))
            ? LETTERED_ROW_HEIGHT
            : ROW_HEIGHT;
    for (int column = 0; column < layout->columns; column++) {
        g_autofree char *text = row < 0
                                    ? g_strdup(od_table_column(layout->table, column)->label)
                                    : od_table_show(layout->table, row, column, canvas->notation);
        const OdTextStyle style =
            row < 0
                ? OD_HEADER_STYLE
                : od_table_layout_style(layout, od_table_cell(layout->table, row, column), column);
        height = fmax(height, height_for(canvas, layout, column, text, style));
    }
    return height;
}

void od_table_layout_wrap(OdTableLayout *layout, const OdCanvas *canvas, double width) {
    layout->tight = false;
    measure_columns(canvas, layout);
    if (od_table_layout_natural_width(layout) > width) {
        layout->tight = true;
        measure_columns(canvas, layout);
    }
    if (layout->table->row_entries && od_table_layout_least_width(layout) > width)
        narrow_to_words(canvas, layout);
    od_table_layout_stretch(layout, width);

    layout->y[0] = wrapped_row_height(canvas, layout, -1);
    for (int row = 0; row < layout->rows; row++)
        layout->y[row + 1] =
            layout->y[row] + wrapped_row_height(canvas, layout, layout->order[row]);
}

static bool is_blank(const OdCell *cell) {
    return !od_cell_is_number(cell) && !*cell->text;
}

const OdCell *od_table_layout_sample(const OdTableLayout *layout, int column) {
    const int searched =
        layout->columns > SEARCHED_COLUMNS ? MIN(layout->rows, SAMPLED_ROWS) : layout->rows;
    const OdCell *cell = NULL;
    for (int i = 0; i < searched; i++) {
        cell = od_table_cell(layout->table, (layout->rows / 2 + i) % layout->rows, column);
        if (!is_blank(cell))
            break;
    }
    return cell;
}

typedef struct {
    const OdTable *table;
    int column, direction;
} Sort;

static int compare_rows(gconstpointer first, gconstpointer second, gpointer data) {
    const Sort *sort = data;
    const OdCell *a = od_table_cell(sort->table, *(const int *)first, sort->column);
    const OdCell *b = od_table_cell(sort->table, *(const int *)second, sort->column);
    if (is_blank(a) || is_blank(b))
        return is_blank(a) - is_blank(b);
    if (!od_cell_is_number(a) && !od_cell_is_number(b))
        return sort->direction * g_utf8_collate(a->text, b->text);
    if (a->number.value < b->number.value)
        return sort->direction;
    if (a->number.value > b->number.value)
        return -sort->direction;
    return 0;
}

void od_table_layout_sort(OdTableLayout *layout, int column, bool reverse) {
    Sort sort = {.table = layout->table, .column = column, .direction = reverse ? -1 : 1};
    for (int row = 0; row < layout->rows; row++)
        layout->order[row] = row;
    if (column >= 0 && column < layout->columns)
        g_qsort_with_data(layout->order, layout->rows, sizeof(int), compare_rows, &sort);
}

const OdCell *od_table_layout_cell(const OdTableLayout *layout, int row, int column) {
    return od_table_cell(layout->table, layout->order[row], column);
}

OdBox od_table_layout_box(const OdTableLayout *layout, int row, int column) {
    const double x = layout->x[column] - (column > 0 ? layout->scroll_x : 0);
    const double width = layout->x[column + 1] - layout->x[column];
    if (row < 0)
        return (OdBox){x, 0, width, layout->y[0]};
    return (OdBox){x, layout->y[row] - layout->scroll_y, width,
                   layout->y[row + 1] - layout->y[row]};
}

static int span_at(const double *edges, int count, double place) {
    int index = 0;
    while (index + 1 < count && edges[index + 1] <= place)
        index++;
    return index;
}

int od_table_layout_row_at(const OdTableLayout *layout, double y) {
    if (y < layout->y[0] || layout->rows == 0)
        return -1;
    return span_at(layout->y, layout->rows, y + layout->scroll_y);
}

int od_table_layout_column_at(const OdTableLayout *layout, double x) {
    return x < layout->x[1] ? 0 : span_at(layout->x, layout->columns, x + layout->scroll_x);
}
