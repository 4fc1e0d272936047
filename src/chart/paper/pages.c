#include "chart/paper/pages.h"

#include "chart/paper/caption.h"
#include "chart/paper/card.h"
#include "report/text.h"

#include <math.h>

/* The painters count in pixels. Their smallest type, of 12, comes out at 9 pt. */
#define POINTS_PER_PIXEL 0.75
#define FOOT_HEIGHT 28
#define NUMBER_HEIGHT 16
/* A card that runs over several pages does not start in less room than this. */
#define LEAST_START 240

struct OdPages {
    OdArena *arena;
    OdCanvas ruler; /* has no `cr` */
    OdCaption caption;
    bool opens_large; /* the first page has the full caption, and not the running one */
    OdBox area;
    GPtrArray *pages; /* each an array of OdCard */

    /* In pixels. Cards go between `top` and `bottom`, and the next one at `y`. */
    double width, top, bottom, y;
};

static void start_page(OdPages *self) {
    g_ptr_array_add(self->pages, g_array_new(FALSE, FALSE, sizeof(OdCard)));
    self->y = self->top;
}

static GArray *last_page(const OdPages *self) {
    return self->pages->pdata[self->pages->len - 1];
}

static void make_room(OdPages *self, double height) {
    if (self->y + height <= self->bottom)
        return;
    if (last_page(self)->len > 0) {
        start_page(self);
    } else {
        /* Rather than leave the full caption alone on the first page. */
        self->opens_large = self->opens_large && self->pages->len > 1;
        self->y = self->top;
    }
}

static void place(OdPages *self, OdCard card) {
    card.box.y = self->y;
    g_array_append_val(last_page(self), card);
}

/* Places all the rows of as many columns as fit. Returns the next column. */
static int place_strip(OdPages *self, OdCard rest) {
    const double room = self->bottom - self->top;
    OdCard part = od_card_fitted(&self->ruler, rest, INFINITY);

    make_room(self, part.box.height <= room ? part.box.height : LEAST_START);
    for (;;) {
        part = od_card_fitted(&self->ruler, rest, self->bottom - self->y);
        place(self, part);
        if (part.rows.end == rest.rows.end)
            break;
        rest.rows.first = part.rows.end;
        start_page(self);
    }
    self->y += part.box.height + OD_CARD_GAP;
    return part.columns.end;
}

/* A card that has a line to itself may be too large for a page, either way. */
static void place_alone(OdPages *self, OdCard rest) {
    do
        rest.columns.first = place_strip(self, rest);
    while (rest.columns.first < rest.columns.end);
}

static void place_lines(OdPages *self, const GArray *cards) {
    for (OdSpan line = {0}; line.end < (int)cards->len;) {
        double height;
        line = od_cards_line(cards, line.end, &height);
        if (line.end - line.first == 1) {
            place_alone(self, g_array_index(cards, OdCard, line.first));
            continue;
        }
        make_room(self, height);
        for (int i = line.first; i < line.end; i++)
            place(self, g_array_index(cards, OdCard, i));
        self->y += height + OD_CARD_GAP;
    }
}

OdPages *od_pages_new(const OdReport *report, const OdBlock *only,
                      const OdPresentation *presentation, OdBox area) {
    OdPages *self = g_new0(OdPages, 1);
    self->arena = od_arena_new();
    self->ruler =
        (OdCanvas){.typesetter = od_typesetter_new(NULL), .notation = presentation->notation};
    self->caption = od_caption_new(self->arena, report, only, presentation);
    self->area = area;
    self->pages = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    self->width = floor(area.width / POINTS_PER_PIXEL);
    self->top = od_put_running_caption(&self->ruler, &self->caption, self->width);
    self->bottom = floor(area.height / POINTS_PER_PIXEL) - FOOT_HEIGHT;

    g_autoptr(GArray) blocks = od_chosen_blocks(report, only, presentation);
    g_autoptr(GArray) cards =
        od_cards_in_lines(self->arena, &self->ruler, blocks,
                          (OdBox){.width = self->width, .height = self->bottom - self->top});
    start_page(self);
    self->opens_large = true;
    self->y = od_put_caption(&self->ruler, &self->caption, self->width);
    place_lines(self, cards);
    return self;
}

void od_pages_free(OdPages *pages) {
    g_ptr_array_unref(pages->pages);
    od_typesetter_free(pages->ruler.typesetter);
    od_arena_free(pages->arena);
    g_free(pages);
}

int od_pages_count(const OdPages *pages) {
    return (int)pages->pages->len;
}

void od_pages_paint(const OdPages *pages, cairo_t *cr, int page) {
    g_return_if_fail(page >= 0 && page < od_pages_count(pages));
    const GArray *cards = pages->pages->pdata[page];
    g_autofree char *number = g_strdup_printf(_("Page %d of %d"), page + 1, od_pages_count(pages));
    const OdBox foot = {0, pages->bottom + FOOT_HEIGHT - NUMBER_HEIGHT, pages->width,
                        NUMBER_HEIGHT};
    OdCanvas canvas = pages->ruler;
    canvas.cr = cr;

    cairo_save(cr);
    cairo_translate(cr, pages->area.x, pages->area.y);
    cairo_scale(cr, POINTS_PER_PIXEL, POINTS_PER_PIXEL);
    if (page == 0 && pages->opens_large)
        od_put_caption(&canvas, &pages->caption, pages->width);
    else
        od_put_running_caption(&canvas, &pages->caption, pages->width);
    for (guint i = 0; i < cards->len; i++)
        od_paint_card(&canvas, &g_array_index(cards, OdCard, i));
    od_canvas_text(&canvas, foot, number, OD_TEXT_SMALL | OD_TEXT_RIGHT,
                   od_canvas_ink(&canvas, 0.7));
    cairo_restore(cr);
}
