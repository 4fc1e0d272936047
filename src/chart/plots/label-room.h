/* Places for labels in a chart, so that none lies on another. */
#pragma once

#include "chart/canvas.h"

typedef struct {
    OdBox area;
    GArray *taken; /* of OdBox */
} OdLabelRoom;

/* An area with nothing in it yet. */
OdLabelRoom od_label_room(OdBox area);
void od_label_room_clear(OdLabelRoom *room);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OdLabelRoom, od_label_room_clear)

/* Keeps labels off the box. */
void od_label_room_block(OdLabelRoom *room, OdBox box);

/* Takes the box if it is free and inside the area. */
bool od_label_room_take(OdLabelRoom *room, OdBox box);

/* Moves the label, whose x and y are the point that it names, to the nearest free place, and takes
 * that. Of places equally near, it prefers the one towards `angle`. False if there is none. */
bool od_label_room_take_near(OdLabelRoom *room, OdBox *label, double angle);
