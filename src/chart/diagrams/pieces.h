/* What the diagrams are made of: figures, and outcomes with their coins, counters and dice. */
#pragma once

#include "chart/canvas.h"
#include "report/chart.h"

#define OD_FIGURE_WIDTH 58.0
/* A figure this tall has room for a fraction with one number above the other. */
#define OD_FIGURE_HEIGHT 34.0

/* The cell's number in the middle of the box, smaller if need be; or a box to write it in. */
void od_paint_figure(const OdCanvas *canvas, OdBox box, const OdCell *cell);

/* The cell's colour, or grey if it is ruled out. */
void od_paint_ground(const OdCanvas *canvas, OdBox box, double radius, const OdCell *cell);

/* Whether the cell is a case of the event, wholly or in part, and is shown to be. */
bool od_is_ticked(const OdCell *cell);

/* In the middle of the box: the cell's tick, or the cross for one that a pupil should not have set.
 */
void od_paint_tick(const OdCanvas *canvas, OdBox box, const OdCell *cell);

/* About what the name and its token need, since a natural size is asked for without a font. */
double od_outcome_natural_width(const OdFace *outcome);

/* The coin, counter or die alone, as large as the square box. */
void od_paint_token(const OdCanvas *canvas, OdBox box, const OdFace *outcome);

/* Its token and its name. Of `style`, only OD_TEXT_CENTRE and OD_TEXT_BOLD count. */
void od_paint_outcome(const OdCanvas *canvas, OdBox box, const OdFace *outcome, OdTextStyle style,
                      bool faded);

/* One line in the middle of the box's height, in smaller type sooner than cut short. */
void od_paint_words(const OdCanvas *canvas, OdBox box, const char *words, OdTextStyle style,
                    OdColour colour);

OdBox od_box_around(OdPoint middle, double width, double height);

/* Has `paint` draw into a box at the origin that is at least as large as `natural`, and scales that
 * to fill `box`. It is enlarged only as far as both directions have room. */
void od_paint_fitted(const OdCanvas *canvas, OdBox box, OdBox natural, const OdChart *chart,
                     void (*paint)(const OdCanvas *canvas, OdBox box, const OdChart *chart));
