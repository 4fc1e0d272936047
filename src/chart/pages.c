#include "chart/pages.h"

#include "chart/handout.h"

struct OdPages {
    const OdReport *report;
    OdBlock only;
    OdBox area;
};

OdPages *od_pages_new(const OdReport *report, const OdBlock *only,
                      const OdPresentation *presentation, OdBox area) {
    OdPages *pages = g_new0(OdPages, 1);
    *pages = (OdPages){.report = report, .only = only ? *only : (OdBlock){0}, .area = area};
    return pages;
}

void od_pages_free(OdPages *pages) {
    g_free(pages);
}

int od_pages_count(const OdPages *pages) {
    return 1;
}

void od_pages_paint(const OdPages *pages, cairo_t *cr, int page) {
    od_paint_page(cr, pages->area, pages->report,
                  pages->only.table || pages->only.chart ? &pages->only : NULL);
}
