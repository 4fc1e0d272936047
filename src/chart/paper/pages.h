/* A report, or one card of it, on as many sheets of paper as it needs, in type of 9 pt or more. */
#pragma once

#include "chart/canvas.h"
#include "report/presentation.h"

/* The least blank edge of a page, in points: 12 mm. */
#define OD_PAGE_MARGIN (12 * 72 / 25.4)

typedef struct OdPages OdPages;

/* Lays out the block, or the chosen cards if it is NULL. `area` is where a page may be printed on,
 * in points. The report must outlive the pages; the other arguments need not. */
OdPages *od_pages_new(const OdReport *report, const OdBlock *only,
                      const OdPresentation *presentation, OdBox area);
void od_pages_free(OdPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdPages, od_pages_free)

/* At least 1. */
int od_pages_count(const OdPages *pages);

/* Pages count from 0. A unit of `cr` is a point. */
void od_pages_paint(const OdPages *pages, cairo_t *cr, int page);
