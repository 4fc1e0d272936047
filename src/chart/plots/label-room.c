#include "chart/plots/label-room.h"

#include <math.h>

/* Places are tried on rings around the point, from the inside out. */
enum { RINGS = 16, PLACES_ON_RING = 16 };
#define FIRST_RING 6
#define RING_STEP 9

OdLabelRoom od_label_room(OdBox area) {
    return (OdLabelRoom){.area = area, .taken = g_array_new(FALSE, FALSE, sizeof(OdBox))};
}

void od_label_room_clear(OdLabelRoom *room) {
    g_clear_pointer(&room->taken, g_array_unref);
}

void od_label_room_block(OdLabelRoom *room, OdBox box) {
    g_array_append_val(room->taken, box);
}

static bool overlap(OdBox a, OdBox b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

bool od_label_room_take(OdLabelRoom *room, OdBox box) {
    if (!od_box_contains(room->area, box.x, box.y) ||
        !od_box_contains(room->area, box.x + box.width, box.y + box.height))
        return false;
    for (guint i = 0; i < room->taken->len; i++)
        if (overlap(box, g_array_index(room->taken, OdBox, i)))
            return false;
    od_label_room_block(room, box);
    return true;
}

/* The label, with its near edge or corner at this distance from its point. */
static OdBox moved(OdBox label, double angle, double distance) {
    const double right = cos(angle), down = sin(angle), larger = fmax(fabs(right), fabs(down));
    label.x += distance * right + (right / larger - 1) * label.width / 2;
    label.y += distance * down + (down / larger - 1) * label.height / 2;
    return label;
}

bool od_label_room_take_near(OdLabelRoom *room, OdBox *label, double angle) {
    for (int ring = 0; ring < RINGS; ring++) {
        for (int place = 0; place < PLACES_ON_RING; place++) {
            /* 0, -1, 1, -2, 2 and so on. */
            const int turn = place % 2 ? -(place + 1) / 2 : place / 2;
            const OdBox tried = moved(*label, angle + turn * 2 * G_PI / PLACES_ON_RING,
                                      FIRST_RING + ring * RING_STEP);
            if (od_label_room_take(room, tried)) {
                *label = tried;
                return true;
            }
        }
    }
    return false;
}
