/* Two or three circles in a frame. They always overlap, so an empty region shows its 0. */
#include "chart/diagrams/diagrams.h"

#include "chart/diagrams/pieces.h"
#include "chart/spots.h"

#include <math.h>
#include <string.h>

#define WIDTH 470
#define MARGIN 12
#define NAME_HEIGHT 22
#define TICK_HEIGHT 16
#define TICK_WIDTH 24
/* Lists of up to so many bytes fit the regions of two sets in full-sized type. */
#define SHORT_LIST 24

typedef struct {
    OdPoint middle;
    double width; /* that the values have */
} Place;

typedef struct {
    double height, radius;
    OdPoint centre[OD_MAX_VENN_SETS];
    Place region[1 << OD_MAX_VENN_SETS];
} Plan;

static const Plan two_sets = {
    .height = 290,
    .radius = 116,
    .centre = {{142, 154}, {268, 154}},
    .region = {{{205, 154}, 88}, {{90, 154}, 104}, {{320, 154}, 104}, {{425, 230}, 80}},
};

static const Plan three_sets = {
    .height = 400,
    .radius = 116,
    .centre = {{175, 152}, {295, 152}, {235, 256}},
    .region = {{{235, 187}, 76},
               {{235, 100}, 70},
               {{163, 230}, 60},
               {{122, 126}, 92},
               {{307, 230}, 60},
               {{348, 126}, 92},
               {{235, 314}, 140},
               {{410, 350}, 100}},
};

static const Plan *plan_of(const OdChart *chart) {
    return chart->diagram.count == 2 ? &two_sets : &three_sets;
}

OdBox od_venn_natural_box(const OdChart *chart) {
    return (OdBox){.width = WIDTH, .height = plan_of(chart)->height};
}

static OdRegion region_of(const OdChart *chart, int row, OdPoint origin) {
    const Plan *plan = plan_of(chart);
    OdRegion region = {.frame = {origin.x + 1, origin.y + 4, WIDTH - 2, plan->height - 5},
                       .radius = plan->radius,
                       .circles = chart->diagram.count};

    for (int set = 0; set < region.circles; set++) {
        region.centre[set] =
            (OdPoint){origin.x + plan->centre[set].x, origin.y + plan->centre[set].y};
        region.inside[set] = od_venn_is_inside(region.circles, row, set);
    }
    return region;
}

/* "" if they are not listed, or are for the pupil to write in. */
static const char *values_in(const OdTable *table, int row) {
    if (od_table_width(table) <= OD_VENN_VALUES)
        return "";
    const OdCell *values = od_table_cell(table, row, OD_VENN_VALUES);
    return values->hidden ? "" : values->text;
}

static OdTextStyle list_size(const OdChart *chart) {
    for (int row = 0; row < od_table_height(chart->table); row++)
        if (chart->diagram.count > 2 || strlen(values_in(chart->table, row)) > SHORT_LIST)
            return OD_TEXT_SMALL;
    return OD_TEXT_PLAIN;
}

/* The values stand above the figure, and the tick beside it. */
static OdBox paint_contents(const OdCanvas *canvas, const OdChart *chart, int row, OdPoint origin) {
    const Place *place = &plan_of(chart)->region[row];
    const OdCell *cell = od_table_cell(chart->table, row, OD_VENN_CHANCE);
    const char *values = values_in(chart->table, row);
    const OdTextStyle style = list_size(chart) | OD_TEXT_CENTRE | OD_TEXT_WRAP;
    const double above =
        *values ? od_canvas_wrapped_height(canvas, values, style, place->width) : 0;
    const OdPoint middle = {origin.x + place->middle.x, origin.y + place->middle.y};
    const OdBox figure =
        od_box_around((OdPoint){middle.x, middle.y + round((above - TICK_HEIGHT / 2.0) / 2)},
                      OD_FIGURE_WIDTH - 4, OD_FIGURE_HEIGHT);

    od_canvas_text(canvas,
                   (OdBox){middle.x - place->width / 2, figure.y - above, place->width, above},
                   values, style, od_canvas_ink(canvas, cell->ruled_out ? 0.6 : 0.8));
    od_paint_figure(canvas, figure, cell);
    od_paint_tick(
        canvas,
        (OdBox){middle.x - TICK_WIDTH / 2.0, figure.y + figure.height - 1, TICK_WIDTH, TICK_HEIGHT},
        cell);
    return figure;
}

/* A's and B's above their circles, and C's below. */
static void paint_names(const OdCanvas *canvas, const OdChart *chart, OdBox frame) {
    const double half = frame.width / 2 - 1.5 * MARGIN, top = frame.y + 5;
    const OdBox boxes[OD_MAX_VENN_SETS] = {
        {frame.x + MARGIN, top, half, NAME_HEIGHT},
        {frame.x + frame.width - MARGIN - half, top, half, NAME_HEIGHT},
        {frame.x + MARGIN, frame.y + frame.height - NAME_HEIGHT - 5, half, NAME_HEIGHT},
    };

    for (int set = 0; set < chart->diagram.count && set < OD_MAX_VENN_SETS; set++)
        od_paint_words(canvas, boxes[set], chart->diagram.names[set],
                       OD_TEXT_BOLD | (set == 2 ? OD_TEXT_RIGHT : OD_TEXT_CENTRE),
                       od_canvas_ink(canvas, 1));
}

static void paint(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const OdPoint origin = {round((box.width - WIDTH) / 2),
                            round((box.height - plan_of(chart)->height) / 2)};
    const OdRegion any = region_of(chart, 0, origin);

    for (int row = 0; row < od_table_height(chart->table); row++) {
        OdSpot spot = {
            .row = row, .column = OD_VENN_CHANCE, .region = region_of(chart, row, origin)};
        cairo_save(canvas->cr);
        od_clip_to_region(canvas, &spot.region);
        od_paint_ground(canvas, any.frame, 0, od_table_cell(chart->table, row, OD_VENN_CHANCE));
        cairo_restore(canvas->cr);
        spot.box = paint_contents(canvas, chart, row, origin);
        od_canvas_add_shaped_spot(canvas, &spot);
    }
    od_trace_region_edges(canvas, &any);
    od_canvas_use(canvas, od_canvas_ink(canvas, 0.85));
    cairo_set_line_width(canvas->cr, 1.6);
    cairo_stroke(canvas->cr);
    paint_names(canvas, chart, any.frame);
}

void od_paint_venn(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    od_paint_fitted(canvas, box, od_venn_natural_box(chart), chart, paint);
}
