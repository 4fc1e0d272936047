#include "chart/spots.h"

#include <math.h>

/* A ring round a thinner patch would make it look larger than its chance. */
#define THINNEST_RINGED 4
#define RING_WIDTH 2
#define TRACE_WIDTH 7
#define TRACE_OPACITY 0.45
/* A click this near to a line is on it. */
#define LINE_REACH 9
/* For the arrow keys, a step aside counts as so many steps ahead. */
#define COST_ASIDE 2

static OdPoint middle_of(const OdSpot *spot) {
    return (OdPoint){spot->box.x + spot->box.width / 2, spot->box.y + spot->box.height / 2};
}

static double distance(OdPoint a, OdPoint b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static bool has_line(const OdSpot *spot) {
    return distance(spot->from, spot->to) > 0;
}

static double distance_to_line(const OdSpot *spot, OdPoint point) {
    const OdPoint from = spot->from, run = {spot->to.x - from.x, spot->to.y - from.y};
    const double along =
        ((point.x - from.x) * run.x + (point.y - from.y) * run.y) / (run.x * run.x + run.y * run.y);
    const double share = CLAMP(along, 0, 1);
    return distance(point, (OdPoint){from.x + share * run.x, from.y + share * run.y});
}

static bool region_contains(const OdRegion *region, OdPoint point) {
    for (int i = 0; i < region->circles; i++)
        if ((distance(point, region->centre[i]) < region->radius) != region->inside[i])
            return false;
    return od_box_contains(region->frame, point.x, point.y);
}

static double distance_in_box(const OdSpot *spot, OdPoint point) {
    return od_box_contains(spot->box, point.x, point.y) ? distance(middle_of(spot), point)
                                                        : INFINITY;
}

static double distance_in_shape(const OdSpot *spot, OdPoint point) {
    if (has_line(spot) && distance_to_line(spot, point) <= LINE_REACH)
        return distance_to_line(spot, point);
    return region_contains(&spot->region, point) ? 0 : INFINITY;
}

static const OdSpot *nearest_by(const GArray *spots, OdPoint point,
                                double (*measure)(const OdSpot *spot, OdPoint point)) {
    const OdSpot *nearest = NULL;
    double least = INFINITY;
    for (guint i = 0; i < spots->len; i++) {
        const OdSpot *spot = &g_array_index(spots, OdSpot, i);
        const double away = measure(spot, point);
        if (away < least) {
            least = away;
            nearest = spot;
        }
    }
    return nearest;
}

const OdSpot *od_spot_at(const GArray *spots, double x, double y) {
    const OdSpot *boxed = nearest_by(spots, (OdPoint){x, y}, distance_in_box);
    return boxed ? boxed : nearest_by(spots, (OdPoint){x, y}, distance_in_shape);
}

const OdSpot *od_spot_beside(const GArray *spots, const OdSpot *from, OdPoint direction) {
    const OdSpot *nearest = NULL;
    double least = INFINITY;
    for (guint i = 0; i < spots->len; i++) {
        const OdSpot *spot = &g_array_index(spots, OdSpot, i);
        const double x = middle_of(spot).x - middle_of(from).x;
        const double y = middle_of(spot).y - middle_of(from).y;
        const double ahead = x * direction.x + y * direction.y;
        const double cost = ahead + COST_ASIDE * fabs(x * direction.y - y * direction.x);
        if (ahead >= 1 && cost < least) {
            least = cost;
            nearest = spot;
        }
    }
    return nearest;
}

static void trace_circle(cairo_t *cr, const OdRegion *region, int circle) {
    cairo_new_sub_path(cr);
    cairo_arc(cr, region->centre[circle].x, region->centre[circle].y, region->radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void od_clip_to_region(const OdCanvas *canvas, const OdRegion *region) {
    cairo_set_fill_rule(canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
    for (int i = 0; i < region->circles; i++) {
        cairo_new_path(canvas->cr);
        if (!region->inside[i])
            od_canvas_trace(canvas, region->frame, 0);
        trace_circle(canvas->cr, region, i);
        cairo_clip(canvas->cr);
    }
}

void od_trace_region_edges(const OdCanvas *canvas, const OdRegion *region) {
    od_canvas_trace(canvas, region->frame, 0);
    for (int i = 0; i < region->circles; i++)
        trace_circle(canvas->cr, region, i);
}

void od_mark_spot(const OdCanvas *canvas, const OdSpot *spot, OdColour colour) {
    const bool is_shaped = has_line(spot) || spot->region.circles > 0;
    OdColour pale = colour;
    pale.alpha *= TRACE_OPACITY;

    if (fmin(spot->box.width, spot->box.height) >= THINNEST_RINGED)
        od_canvas_outline(canvas, spot->box, is_shaped ? 4 : 0, RING_WIDTH, colour);
    if (has_line(spot))
        od_canvas_line(canvas, spot->from.x, spot->from.y, spot->to.x, spot->to.y, TRACE_WIDTH,
                       pale);
    if (spot->region.circles > 0) {
        cairo_save(canvas->cr);
        od_clip_to_region(canvas, &spot->region);
        od_trace_region_edges(canvas, &spot->region);
        od_canvas_use(canvas, colour);
        cairo_set_line_width(canvas->cr, TRACE_WIDTH);
        cairo_stroke(canvas->cr);
        cairo_restore(canvas->cr);
    }
}

void od_ring_lit_spots(const OdCanvas *canvas, const OdTable *table, GHashTable *lit) {
    for (guint i = 0; i < canvas->spots->len; i++) {
        const OdSpot *spot = &g_array_index(canvas->spots, OdSpot, i);
        if (g_hash_table_contains(lit, od_table_cell(table, spot->row, spot->column)))
            od_mark_spot(canvas, spot, od_canvas_colour(canvas, OD_ROLE_THIRD, 1));
    }
}
