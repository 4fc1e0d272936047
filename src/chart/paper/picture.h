/* A report, or one card of it, as a single picture under its caption. */
#pragma once

#include "chart/canvas.h"
#include "report/presentation.h"

typedef struct OdPicture OdPicture;

/* Lays out the block, or the chosen cards if it is NULL. The report must outlive the picture. */
OdPicture *od_picture_new(const OdReport *report, const OdBlock *only,
                          const OdPresentation *presentation);
void od_picture_free(OdPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdPicture, od_picture_free)

/* In whole pixels, from the origin. */
OdBox od_picture_box(const OdPicture *picture);

/* Paints it in light colours, on white. */
void od_picture_paint(const OdPicture *picture, cairo_t *cr);
