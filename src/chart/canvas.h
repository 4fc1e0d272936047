/* A cairo context with Oddsheet's colours and text. The same painters serve screen and files. */
#pragma once

#include "report/cell.h"

#include <pango/pangocairo.h>

typedef struct {
    double red, green, blue, alpha;
} OdColour;

typedef struct {
    double x, y, width, height;
} OdBox;

typedef enum {
    OD_TEXT_PLAIN = 0,
    OD_TEXT_BOLD = 1 << 0,
    OD_TEXT_SMALL = 1 << 1,
    OD_TEXT_LARGE = 1 << 2,
    OD_TEXT_CENTRE = 1 << 3,
    OD_TEXT_RIGHT = 1 << 4,
    OD_TEXT_WRAP = 1 << 5, /* from the top of the box, in as many lines as it takes */
    OD_TEXT_NAME = 1 << 6, /* is cut in its middle, since names often differ only at their ends */
} OdTextStyle;

/* Shapes text in one font, and remembers recent lines. One thread at a time. */
typedef struct OdTypesetter OdTypesetter;

/* `font` may be NULL for the default sans serif. */
OdTypesetter *od_typesetter_new(const PangoFontDescription *font);
void od_typesetter_free(OdTypesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdTypesetter, od_typesetter_free)

typedef struct {
    double x, y;
} OdPoint;

enum { OD_MAX_CIRCLES = 3 };

/* The part of a frame that lies inside some circles of one size, and outside the others. */
typedef struct {
    OdBox frame;
    double radius;
    int circles;
    OdPoint centre[OD_MAX_CIRCLES];
    bool inside[OD_MAX_CIRCLES];
} OdRegion;

/* Where a cell was drawn, for hovering and clicking. */
typedef struct {
    OdBox box;
    int row, column;
    /* A line or a region may stand for the cell too. Each is zeroed if there is none. */
    OdPoint from, to;
    OdRegion region;
} OdSpot;

typedef struct {
    cairo_t *cr; /* may be NULL for measuring */
    OdTypesetter *typesetter;
    bool dark;
    bool high_contrast;
    OdNotation notation;
    GArray *spots; /* of OdSpot; NULL if nobody asks */
    /* Part-way through a change: each cell's earlier value, or NULL, and how far it has come. */
    const double *before;
    double progress;
} OdCanvas;

/* The text colour at an opacity; high contrast deepens it. */
OdColour od_canvas_ink(const OdCanvas *canvas, double alpha);
OdColour od_canvas_paper(const OdCanvas *canvas);

/* From 0xRRGGBB. */
OdColour od_colour_from_hex(guint32 hex, double alpha);

/* A role's colour, strong enough for text at an alpha of 1. The ink for OD_ROLE_NONE. */
OdColour od_canvas_colour(const OdCanvas *canvas, OdRole role, double alpha);

/* The colour of a series that has no role, counting from 0. It is never V's or H's. */
OdColour od_canvas_series_colour(const OdCanvas *canvas, int series, double alpha);

/* The fill for a shade of 0 to 1, on which the ink stays readable. */
OdColour od_canvas_shade(const OdCanvas *canvas, OdRole role, double shade);

void od_canvas_use(const OdCanvas *canvas, OdColour colour);
void od_canvas_fill(const OdCanvas *canvas, OdBox box, double radius, OdColour colour);
void od_canvas_outline(const OdCanvas *canvas, OdBox box, double radius, double width,
                       OdColour colour);
void od_canvas_line(const OdCanvas *canvas, double x0, double y0, double x1, double y1,
                    double width, OdColour colour);

/* Grey with slanting lines, for what is ruled out. */
void od_canvas_fill_hatched(const OdCanvas *canvas, OdBox box);

/* The pips of a die's face, from 0 to 6. */
void od_canvas_pips(const OdCanvas *canvas, OdBox box, int face, OdColour colour);

/* Leaves a rounded rectangle as the current path. */
void od_canvas_trace(const OdCanvas *canvas, OdBox box, double radius);

/* One line, centred on the box's height and shortened to its width. Never read as markup. */
void od_canvas_text(const OdCanvas *canvas, OdBox box, const char *text, OdTextStyle style,
                    OdColour colour);

/* The same, in type `scale` times as large. */
void od_canvas_scaled_text(const OdCanvas *canvas, OdBox box, double scale, const char *text,
                           OdTextStyle style, OdColour colour);

double od_canvas_text_width(const OdCanvas *canvas, const char *text, OdTextStyle style);
bool od_canvas_fits(const OdCanvas *canvas, const char *text, OdTextStyle style, double width);
double od_canvas_wrapped_height(const OdCanvas *canvas, const char *text, OdTextStyle style,
                                double width);

/* Wraps the text from the top of the box. Returns its height with a small gap below, or 0 if it is
 * empty. With a canvas that has no `cr`, it only measures. */
double od_canvas_paragraph(const OdCanvas *canvas, OdBox box, const char *text, OdTextStyle style,
                           OdColour colour);

void od_canvas_add_spot(const OdCanvas *canvas, OdBox box, int row, int column);
void od_canvas_add_shaped_spot(const OdCanvas *canvas, const OdSpot *spot);

OdBox od_box_inset(OdBox box, double x, double y);
bool od_box_contains(OdBox box, double x, double y);
