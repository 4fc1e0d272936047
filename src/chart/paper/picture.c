#include "chart/paper/picture.h"

#include "chart/paper/caption.h"
#include "chart/paper/card.h"

#include <math.h>

#define MARGIN 24
/* One card is as wide as a blog's column, and a whole sheet has room for two charts abreast. */
#define NARROWEST_CARD 640
#define NARROWEST_SHEET 960
/* A table that is larger still is cut, and says so. */
#define WIDEST_CARD 6400
#define TALLEST_CARD 8000

struct OdPicture {
    OdArena *arena;
    OdCanvas ruler; /* has no `cr` */
    OdCaption caption;
    GArray *cards;
    double width, height; /* inside the margins */
};

static double width_for(const OdCanvas *ruler, const GArray *blocks) {
    double width = blocks->len > 1 ? NARROWEST_SHEET : NARROWEST_CARD;
    for (guint i = 0; i < blocks->len; i++) {
        const OdBlock *block = &g_array_index(blocks, OdBlock, i);
        if (!block->note)
            width = fmax(width, od_card_natural_width(ruler, block));
    }
    return ceil(fmin(width, WIDEST_CARD));
}

static void stack_lines(OdPicture *self) {
    for (guint i = 0; i < self->cards->len; i++) {
        OdCard *card = &g_array_index(self->cards, OdCard, i);
        card->cut = true;
        *card = od_card_fitted(&self->ruler, *card, TALLEST_CARD);
    }
    double y = od_put_caption(&self->ruler, &self->caption, self->width), height;
    for (OdSpan line = {0}; line.end < (int)self->cards->len; y += height + OD_CARD_GAP) {
        line = od_cards_line(self->cards, line.end, &height);
        for (int i = line.first; i < line.end; i++)
            g_array_index(self->cards, OdCard, i).box.y = y;
    }
    self->height = ceil(y - OD_CARD_GAP);
}

OdPicture *od_picture_new(const OdReport *report, const OdBlock *only,
                          const OdPresentation *presentation) {
    g_autoptr(GArray) blocks = od_chosen_blocks(report, only, presentation);
    OdPicture *self = g_new0(OdPicture, 1);

    self->arena = od_arena_new();
    self->ruler =
        (OdCanvas){.typesetter = od_typesetter_new(NULL), .notation = presentation->notation};
    self->caption = od_caption_new(self->arena, report, only, presentation);
    self->width = width_for(&self->ruler, blocks);
    self->cards = od_cards_in_lines(self->arena, &self->ruler, blocks,
                                    (OdBox){.width = self->width, .height = TALLEST_CARD});
    stack_lines(self);
    return self;
}

void od_picture_free(OdPicture *picture) {
    g_array_unref(picture->cards);
    od_typesetter_free(picture->ruler.typesetter);
    od_arena_free(picture->arena);
    g_free(picture);
}

OdBox od_picture_box(const OdPicture *picture) {
    return (OdBox){.width = picture->width + 2 * MARGIN, .height = picture->height + 2 * MARGIN};
}

void od_picture_paint(const OdPicture *picture, cairo_t *cr) {
    OdCanvas canvas = picture->ruler;
    canvas.cr = cr;

    cairo_save(cr);
    od_canvas_fill(&canvas, od_picture_box(picture), 0, od_canvas_paper(&canvas));
    cairo_translate(cr, MARGIN, MARGIN);
    od_put_caption(&canvas, &picture->caption, picture->width);
    for (guint i = 0; i < picture->cards->len; i++)
        od_paint_card(&canvas, &g_array_index(picture->cards, OdCard, i));
    cairo_restore(cr);
}
