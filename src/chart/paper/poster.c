#include "chart/paper/poster.h"

#include "chart/plots/paint-chart.h"
#include "chart/spots.h"
#include "chart/table/paint-table.h"
#include "frame/lesson/lesson.h"
#include "report/text.h"

#include <math.h>

/* Titles and notes are set as if the room were about this large. */
#define TITLE_ROOM 350
#define TITLE_GAP 6
/* A table of a few cells is set no larger than if its room were this large. */
#define LEAST_TABLE_ROOM 230
/* Bars and lines get this much width. The less it is, the larger their labels once it is scaled. */
#define SERIES_WIDTH 360
/* Bars get up to this much, if each then has room for its figure. */
#define WIDEST_BARS 560
#define AXIS_WIDTH 64
/* A smaller square than is natural has larger labels once it is scaled. */
#define AREA_SIZE 310
/* Room for three dice of the largest size. */
#define DICE_WIDTH 180
/* How much taller than is natural a chart and a table's rows may be drawn. */
#define TALLEST_CHART 2.0
#define TALLEST_ROWS 1.7
#define STRIP_GAP 18
/* A further strip must make the type this much larger. */
#define WORTH_A_STRIP 1.25

/* Nobody could read more from a screen. */
enum { MOST_COLUMNS = 41, MOST_CELLS = MOST_COLUMNS * 41, MOST_STRIPS = 6 };
enum { LEAST_TIGHT_COLUMNS = 7 };

typedef struct {
    int strips, rows; /* the rows of each strip */
    double scale;
} Folding;

/* Asks which cell is painted at a point of the surface. */
typedef struct {
    double x, y;
    int place;
} Probe;

static int shown_columns(const OdTable *table) {
    return MIN(od_table_width(table), MOST_COLUMNS);
}

static int shown_rows(const OdTable *table) {
    return MIN(od_table_height(table), MOST_CELLS / shown_columns(table));
}

/* The height of the strip that starts at the row `first`, with its header. */
static double strip_height(const OdTableLayout *layout, int first, int rows) {
    return layout->y[0] + layout->y[MIN(first + rows, layout->rows)] - layout->y[first];
}

/* A wide table of figures gives up most of its padding for larger type. */
static double needed_width(const OdTableLayout *layout) {
    bool is_tight = layout->columns >= LEAST_TIGHT_COLUMNS;
    for (int column = 0; column < layout->columns; column++)
        is_tight &= !od_table_column(layout->table, column)->is_prose;
    return is_tight ? od_table_layout_least_width(layout) + layout->columns
                    : od_table_layout_natural_width(layout);
}

static Folding fold(const OdTableLayout *layout, OdBox room, int strips) {
    const int rows = MAX(1, (layout->rows + strips - 1) / strips);
    const double width = strips * (needed_width(layout) + STRIP_GAP) - STRIP_GAP;
    double height = layout->y[0];

    for (int first = 0; first < layout->rows; first += rows)
        height = fmax(height, strip_height(layout, first, rows));
    return (Folding){
        .strips = strips, .rows = rows, .scale = fmin(room.width / width, room.height / height)};
}

static Folding best_folding(const OdTableLayout *layout, OdBox room) {
    Folding best = fold(layout, room, 1);
    for (int strips = 2; strips <= MOST_STRIPS; strips++) {
        const Folding folding = fold(layout, room, strips);
        if (folding.scale > best.scale * WORTH_A_STRIP)
            best = folding;
    }
    best.scale = fmin(best.scale, fmin(room.width, room.height) / LEAST_TABLE_ROOM);
    return best;
}

/* Shares spare height out among the rows of a table that is in one strip. */
static void heighten_rows(OdTableLayout *layout, double height) {
    const double body = layout->y[layout->rows] - layout->y[0];
    const double growth = CLAMP((height - layout->y[0]) / fmax(body, 1), 1, TALLEST_ROWS);
    for (int row = 1; row <= layout->rows; row++)
        layout->y[row] = layout->y[0] + floor((layout->y[row] - layout->y[0]) * growth);
}

static void probe_strip(const OdCanvas *canvas, const OdTableLayout *layout, OdBox strip,
                        Probe *probe) {
    double x = probe->x, y = probe->y;
    cairo_device_to_user(canvas->cr, &x, &y);
    if (od_box_contains(strip, x, y) && od_table_layout_row_at(layout, y) >= 0)
        probe->place = od_table_layout_row_at(layout, y) * od_table_width(layout->table) +
                       od_table_layout_column_at(layout, x);
}

static void paint_table(const OdCanvas *canvas, OdBox room, const OdTable *table, GHashTable *lit,
                        Probe *probe) {
    g_autoptr(OdTableLayout) layout =
        od_table_layout_new_still(canvas, table, shown_rows(table), shown_columns(table));
    od_table_layout_wrap(layout, canvas, od_table_layout_natural_width(layout));
    const Folding folding = best_folding(layout, room);
    const double pitch = (room.width / folding.scale + STRIP_GAP) / folding.strips;

    od_table_layout_stretch(layout, pitch - STRIP_GAP);
    if (folding.strips == 1)
        heighten_rows(layout, room.height / folding.scale);
    const double width = layout->x[layout->columns];

    cairo_translate(canvas->cr, room.x, room.y);
    cairo_scale(canvas->cr, folding.scale, folding.scale);
    cairo_translate(canvas->cr, (pitch - STRIP_GAP - width) / 2, 0);
    for (int first = 0; first < layout->rows; first += folding.rows) {
        layout->scroll_y = layout->y[first] - layout->y[0];
        const OdBox strip = {.width = width, .height = strip_height(layout, first, folding.rows)};
        od_paint_table(canvas, layout, strip.width, strip.height, lit);
        if (probe)
            probe_strip(canvas, layout, strip, probe);
        cairo_translate(canvas->cr, pitch, 0);
    }
}

static double bars_width(const OdCanvas *canvas, const OdChart *chart) {
    const int bars = od_table_height(chart->table);
    double width = SERIES_WIDTH;
    for (int row = 0; chart->series_count == 1 && row < bars && width <= WIDEST_BARS; row++) {
        g_autofree char *figure =
            od_table_show(chart->table, row, chart->series[0], canvas->notation);
        g_strchomp(g_strdelimit(figure, "%", ' '));
        width = fmax(width,
                     AXIS_WIDTH + bars * (od_canvas_text_width(canvas, figure, OD_TEXT_SMALL) + 2));
    }
    return width <= WIDEST_BARS ? width : SERIES_WIDTH;
}

static void probe_spots(const OdCanvas *canvas, const OdTable *table, Probe *probe) {
    double x = probe->x, y = probe->y;
    cairo_device_to_user(canvas->cr, &x, &y);
    const OdSpot *spot = od_spot_at(canvas->spots, x, y);
    if (spot)
        probe->place = spot->row * od_table_width(table) + spot->column;
}

static void paint_chart(const OdCanvas *canvas, OdBox room, const OdChart *chart, GHashTable *lit,
                        Probe *probe) {
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(OdSpot));
    OdCanvas spotting = *canvas;
    OdBox natural = od_chart_natural_box(chart);

    if (chart->kind == OD_CHART_BARS)
        natural.width = fmax(natural.width, bars_width(canvas, chart));
    else if (chart->kind == OD_CHART_LINES)
        natural.width = fmax(natural.width, SERIES_WIDTH);
    else if (chart->kind == OD_CHART_TRIAL)
        natural.width = SERIES_WIDTH;
    else if (chart->kind == OD_CHART_AREA)
        natural.width = natural.height = AREA_SIZE;
    else if (chart->kind == OD_CHART_DICE)
        natural.width = DICE_WIDTH;
    const double scale = fmin(room.width / natural.width, room.height / natural.height);
    const OdBox box = {.width = room.width / scale,
                       .height = fmin(room.height / scale, natural.height * TALLEST_CHART)};

    spotting.spots = spots;
    cairo_translate(canvas->cr, room.x, room.y + (room.height - box.height * scale) / 2);
    cairo_scale(canvas->cr, scale, scale);
    od_paint_chart(&spotting, box, chart);
    if (probe)
        probe_spots(&spotting, chart->table, probe);
    od_ring_lit_spots(&spotting, chart->table, lit);
}

/* The caller frees it. */
static char *cut_notice(const OdTable *table) {
    if (shown_rows(table) == od_table_height(table) &&
        shown_columns(table) == od_table_width(table))
        return g_strdup("");
    return g_strdup_printf(_("Cut to fit: %d of %d rows, and %d of %d columns."), shown_rows(table),
                           od_table_height(table), shown_columns(table), od_table_width(table));
}

static void put_words(const OdCanvas *canvas, OdBox *box, const char *text, OdTextStyle style) {
    box->y += od_canvas_paragraph(canvas, *box, text ? text : "", style, od_canvas_ink(canvas, 1));
}

/* Returns the height that the words take. */
static double paint_words(const OdCanvas *canvas, double width, double height,
                          const OdBlock *block) {
    const double scale = fmin(width, height) / TITLE_ROOM;
    OdBox box = {.width = width / scale};

    cairo_save(canvas->cr);
    cairo_scale(canvas->cr, scale, scale);
    if (block->chart) {
        if (od_card_needs_title(block))
            put_words(canvas, &box, block->chart->title, OD_TEXT_BOLD);
        put_words(canvas, &box, od_chart_caption(block->chart), OD_TEXT_SMALL);
        if (block->chart->kind == OD_CHART_TRIAL && block->chart->series_count > 1)
            put_words(canvas, &box, _("About 19 runs in 20 end inside the grey band."),
                      OD_TEXT_SMALL);
    } else if (block->table) {
        g_autofree char *notice = cut_notice(block->table);
        put_words(canvas, &box, block->table->title, OD_TEXT_BOLD);
        put_words(canvas, &box, block->table->caption, OD_TEXT_SMALL);
        put_words(canvas, &box, notice, OD_TEXT_SMALL | OD_TEXT_BOLD);
    } else {
        put_words(canvas, &box, od_block_note(block, canvas->notation), OD_TEXT_LARGE);
    }
    cairo_restore(canvas->cr);
    return (box.y + TITLE_GAP) * scale;
}

static void paint(const OdCanvas *canvas, double width, double height, const OdBlock *block,
                  GHashTable *lit, Probe *probe) {
    if (width < 1 || height < 1)
        return;
    const double top = paint_words(canvas, width, height, block);
    const OdBox room = {.y = top, .width = width, .height = height - top};
    if (room.height < 1)
        return;

    cairo_save(canvas->cr);
    if (block->chart)
        paint_chart(canvas, room, block->chart, lit, probe);
    else if (block->table)
        paint_table(canvas, room, block->table, lit, probe);
    cairo_restore(canvas->cr);
}

void od_paint_poster(const OdCanvas *canvas, double width, double height, const OdBlock *block,
                     GHashTable *lit) {
    paint(canvas, width, height, block, lit, NULL);
}

int od_poster_place_at(const OdCanvas *canvas, double width, double height, const OdBlock *block,
                       double x, double y) {
    g_autoptr(GHashTable) unlit = g_hash_table_new(NULL, NULL);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    OdCanvas unseen = *canvas;
    Probe probe = {.x = x, .y = y, .place = -1};

    unseen.cr = cairo_create(surface);
    paint(&unseen, width, height, block, unlit, &probe);
    cairo_destroy(unseen.cr);
    cairo_surface_destroy(surface);
    return probe.place;
}
