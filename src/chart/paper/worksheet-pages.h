/* A worksheet on paper, in type of 11 pt or more. Its key has everything in the same place. */
#pragma once

#include "chart/canvas.h"
#include "frame/lesson/worksheet.h"

typedef struct OdWorksheetPages OdWorksheetPages;

/* `area` is where a page may be printed on, in points. The worksheet must outlive the pages. */
OdWorksheetPages *od_worksheet_pages_new(const OdWorksheet *worksheet, OdCopy copy, OdBox area);
void od_worksheet_pages_free(OdWorksheetPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdWorksheetPages, od_worksheet_pages_free)

/* At least 1. */
int od_worksheet_pages_count(const OdWorksheetPages *pages);

/* Pages count from 0. A unit of `cr` is a point. */
void od_worksheet_pages_paint(const OdWorksheetPages *pages, cairo_t *cr, int page);
