/* A report's tables and charts on a worksheet. */
#include "files/xlsx/xlsx.h"

#include "report/text.h"

enum { WORKSHEET_COLUMNS = 16384, PROSE_WIDTH = 40 };

static void write_cell(OdBook *book, OdAt at, const OdCell *cell, bool is_prose, bool live) {
    OdLook look = {cell->heading ? OD_LOOK_HEADER : OD_LOOK_CELL, cell->unit, cell->role,
                   .left = at.column == 0 || is_prose, .wraps = is_prose};

    /* A shade or a mark tells of the exported setup, and would not follow a change of inputs. */
    if (!live) {
        look.shade = cell->shade;
        look.strong = cell->strong || cell->marked;
    }
    if (cell->unit == OD_UNIT_AMOUNT && (cell->heading || cell->places <= 0))
        look.unit = OD_UNIT_TEXT;
    od_book_cell(book, at, look, cell);
}

static void write_header(OdBook *book, OdAt at, const OdColumn *header) {
    od_book_text(book, at, OD_LOOK(OD_LOOK_HEADER, .role = header->role, .left = at.column == 0),
                 header->label);
    if (header->is_prose)
        worksheet_set_column(book->sheet, at.column, at.column, PROSE_WIDTH, NULL);
}

/* The table's first column, and then those from `first` up to `end`. */
static void write_band(OdBook *book, OdAt at, const OdTable *table, int first, int end, bool live) {
    const int rows = od_table_height(table);
    for (int row = -1; row < rows && od_job_advance(book->job, row + 1, rows); row++) {
        for (int place = 0; place <= end - first; place++) {
            const int column = place == 0 ? 0 : first + place - 1;
            const OdColumn *header = od_table_column(table, column);
            const OdAt to = {at.row + 1 + row, at.column + place};
            if (row < 0)
                write_header(book, to, header);
            else
                write_cell(book, to, od_table_cell(table, row, column), header->is_prose, live);
        }
    }
}

static int write_table(OdBook *book, OdAt at, const OdTable *table, bool live) {
    const int width = od_table_width(table), room = WORKSHEET_COLUMNS - at.column - 1;

    od_book_text(book, (OdAt){at.row - 1, at.column}, OD_LOOK(OD_LOOK_SECTION), table->title);
    for (int first = 1;; first += room) {
        const int end = MIN(first + room, width), next_row = at.row + 1 + od_table_height(table);
        write_band(book, at, table, first, end, live);
        if (end == width)
            return next_row;
        od_book_text(book, (OdAt){next_row + 1, at.column}, OD_LOOK(OD_LOOK_SECTION),
                     od_printf(book->arena, _("%s, continued"), table->title));
        at.row = next_row + 2;
    }
}

int od_xlsx_table(OdBook *book, OdAt at, const OdTable *table) {
    return write_table(book, at, table, false);
}

void od_xlsx_mark_live(OdBook *book, const char *id) {
    g_hash_table_add(book->live, (gpointer)id);
}

const OdTable *od_xlsx_live_table(OdBook *book, OdAt at, const char *id) {
    const OdTable *table = od_report_table(book->report, id);
    write_table(book, at, table, true);
    od_xlsx_mark_live(book, id);
    return table;
}

static void add_series(OdBook *book, lxw_chart *native, const OdChart *chart, int index, OdAt data,
                       int rows) {
    /* Colour is never the only thing that tells two lines apart. */
    static const uint8_t markers[] = {LXW_CHART_MARKER_CIRCLE, LXW_CHART_MARKER_SQUARE,
                                      LXW_CHART_MARKER_TRIANGLE, LXW_CHART_MARKER_DIAMOND};
    const char *sheet = book->sheet->name;
    const int column = data.column + chart->series[index];
    const OdRole own = od_table_column(chart->table, chart->series[index])->role;
    const lxw_color_t colour =
        od_book_colour(own ? own : (OdRole)(OD_ROLE_FIRST + index % (OD_ROLES - OD_ROLE_FIRST)));
    lxw_chart_series *series = chart_add_series(native, NULL, NULL);

    chart_series_set_name_range(series, sheet, data.row, column);
    chart_series_set_categories(series, sheet, data.row + 1, data.column, data.row + rows,
                                data.column);
    chart_series_set_values(series, sheet, data.row + 1, column, data.row + rows, column);
    if (chart->kind != OD_CHART_LINES) {
        chart_series_set_fill(series, &(lxw_chart_fill){.color = colour});
        return;
    }
    chart_series_set_line(series, &(lxw_chart_line){.color = colour, .width = 2});
    chart_series_set_marker_type(series, markers[index % G_N_ELEMENTS(markers)]);
    chart_series_set_marker_fill(series, &(lxw_chart_fill){.color = colour});
    chart_series_set_marker_line(series, &(lxw_chart_line){.color = colour});
}

/* libxlsxwriter takes a chart's text for a formula if it starts with an equals sign. */
static const char *inert(OdBook *book, const char *text) {
    return text ? od_printf(book->arena, "%s%s", *text == '=' ? " " : "", od_book_label(book, text))
                : NULL;
}

static bool plots_chances(const OdChart *chart) {
    /* A series may start with empty cells. */
    for (int row = 0; row < od_table_height(chart->table); row++) {
        const OdUnit unit = od_table_cell(chart->table, row, chart->series[0])->unit;
        if (unit == OD_UNIT_CHANCE || unit == OD_UNIT_CHANCE_GAIN)
            return true;
    }
    return false;
}

void od_xlsx_chart(OdBook *book, OdAt at, const OdChart *chart, OdAt data, int rows) {
    lxw_chart *native = workbook_add_chart(
        book->workbook, chart->kind == OD_CHART_LINES ? LXW_CHART_LINE : LXW_CHART_COLUMN);

    for (int i = 0; i < chart->series_count; i++)
        add_series(book, native, chart, i, data, rows);
    chart_title_set_name(native, inert(book, chart->title));
    chart_title_set_name_font(native, &(lxw_chart_font){.size = 12, .bold = true});
    chart_axis_set_name(native->x_axis, inert(book, chart->x_label));
    chart_axis_set_name(native->y_axis, inert(book, chart->y_label));
    if (plots_chances(chart))
        chart_axis_set_num_format(native->y_axis, "0%");
    chart_axis_set_label_position(native->x_axis, LXW_CHART_AXIS_LABEL_POSITION_LOW);
    chart_axis_major_gridlines_set_line(
        native->y_axis,
        &(lxw_chart_line){.color = od_book_colour(OD_ROLE_TIE), .transparency = 75});
    chart_legend_set_position(native, LXW_CHART_LEGEND_BOTTOM);
    od_book_check(book, worksheet_insert_chart(book->sheet, at.row, at.column, native));
}

void od_xlsx_bars(OdBook *book, OdAt at, OdChart chart, OdUnit unit, OdAt data, int rows) {
    /* One row of zeros stands in for the data, to give the unit. */
    OdTable *columns = od_table_new(book->arena, NULL, NULL);
    for (int i = 0; i <= chart.series[chart.series_count - 1]; i++) {
        od_table_add_column(columns, NULL, NULL);
        od_table_add(columns, od_cell_new(book->arena, unit, od_about(0)));
    }
    chart.table = columns;
    od_xlsx_chart(book, at, &chart, data, rows);
}
