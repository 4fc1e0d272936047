#include "ui/teaching/stage-parts.h"

#include "chart/canvas.h"

#include <math.h>

/* The style sheet's sizes suit a window of this size, and so do the lengths below. */
#define USUAL_WIDTH 1024.0
#define USUAL_HEIGHT 768.0
#define MARGIN 22
/* The share of the width that words and controls take, and of its height that the controls may. */
#define COLUMN_SHARE 0.35
#define CONTROLS_SHARE 0.55
/* A part that does not fit is shrunk by this factor until it does. */
#define SHRINKING 0.95
#define LEAST_SCALE 0.1

static int least_size(GtkWidget *part, GtkOrientation orientation, int for_size) {
    int least;
    gtk_widget_measure(part, orientation, for_size, &least, NULL, NULL, NULL);
    return least;
}

/* The width to lay the part out in, before it is scaled. */
static int inner_width(GtkWidget *part, double width, double scale) {
    const int least = least_size(part, GTK_ORIENTATION_HORIZONTAL, -1);
    return MAX(least, (int)(width / scale));
}

static int inner_height(GtkWidget *part, double width, double scale) {
    return least_size(part, GTK_ORIENTATION_VERTICAL, inner_width(part, width, scale));
}

/* The largest scale up to `scale` at which the part fits the room. */
static double fitting_scale(GtkWidget *part, OdBox room, double scale) {
    while (scale > LEAST_SCALE && (inner_width(part, room.width, scale) * scale > room.width ||
                                   inner_height(part, room.width, scale) * scale > room.height))
        scale *= SHRINKING;
    return scale;
}

/* Puts the part at the top of the room, or at its foot. Returns the height that it takes. */
static double place(GtkWidget *part, OdBox room, double largest_scale, GtkAlign align) {
    const double scale = fitting_scale(part, room, largest_scale);
    const int height = inner_height(part, room.width, scale);
    const double y = align == GTK_ALIGN_END ? room.y + room.height - height * scale : room.y;
    GskTransform *transform =
        gsk_transform_translate(NULL, &GRAPHENE_POINT_INIT(round(room.x), round(y)));

    gtk_widget_allocate(part, inner_width(part, room.width, scale), height, -1,
                        gsk_transform_scale(transform, (float)scale, (float)scale));
    return height * scale;
}

/* The picture scales itself. */
static void place_picture(GtkWidget *picture, OdBox room) {
    const int width = least_size(picture, GTK_ORIENTATION_HORIZONTAL, -1);
    const int height = least_size(picture, GTK_ORIENTATION_VERTICAL, -1);
    const GtkAllocation allocation = {.x = (int)room.x,
                                      .y = (int)room.y,
                                      .width = MAX(width, (int)room.width),
                                      .height = MAX(height, (int)room.height)};
    gtk_widget_size_allocate(picture, &allocation, -1);
}

static void allocate(GtkWidget *stage, int width, int height, int baseline) {
    GtkWidget *bar = gtk_widget_get_first_child(stage);
    GtkWidget *words = gtk_widget_get_next_sibling(bar);
    GtkWidget *controls = gtk_widget_get_next_sibling(words);
    /* A wide screen has a wide column, which takes larger type than its height alone would give. */
    const double scale = sqrt(width / USUAL_WIDTH * height / USUAL_HEIGHT);
    const double margin = MARGIN * scale;
    const double top =
        place(bar, (OdBox){.width = width, .height = height}, scale, GTK_ALIGN_START);
    const OdBox room = {
        .x = margin, .y = top, .width = width - 2 * margin, .height = height - top - margin};
    const double column = room.width * COLUMN_SHARE, most = room.height * CONTROLS_SHARE;

    const double taken = place(
        controls,
        (OdBox){.x = room.x, .y = room.y + room.height - most, .width = column, .height = most},
        scale, GTK_ALIGN_END);
    place(
        words,
        (OdBox){.x = room.x, .y = room.y, .width = column, .height = room.height - taken - margin},
        scale, GTK_ALIGN_START);
    place_picture(gtk_widget_get_last_child(stage), (OdBox){.x = room.x + column + margin,
                                                            .y = room.y,
                                                            .width = room.width - column - margin,
                                                            .height = room.height});
}

/* It makes do with any size. */
static void measure(GtkWidget *stage, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
    *minimum = *natural = 1;
}

GtkLayoutManager *od_stage_layout_new(void) {
    return gtk_custom_layout_new(NULL, measure, allocate);
}
