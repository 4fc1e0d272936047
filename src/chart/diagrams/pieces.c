#include "chart/diagrams/pieces.h"

#include "report/cell-text.h"

#include <math.h>
#include <string.h>

#define TOKEN_SIZE 22.0
#define TOKEN_GAP 6
#define LETTER_WIDTH 7.6
#define WIDEST_NAME 120
#define SMALLEST_TYPE 0.7
#define FADED 0.6
#define NUMERATOR_HEIGHT 16
#define COIN_FACE 0xf2cf63
#define COIN_RIM 0x8a6400

OdBox od_box_around(OdPoint middle, double width, double height) {
    return (OdBox){middle.x - width / 2, middle.y - height / 2, width, height};
}

void od_paint_words(const OdCanvas *canvas, OdBox box, const char *words, OdTextStyle style,
                    OdColour colour) {
    const double fit = box.width / (od_canvas_text_width(canvas, words, style) + 1);
    od_canvas_scaled_text(canvas, box, CLAMP(fit, SMALLEST_TYPE, 1), words, style, colour);
}

static void paint_fraction(const OdCanvas *canvas, OdBox box, const char *text, OdTextStyle style,
                           OdColour ink) {
    g_auto(GStrv) part = g_strsplit(text, "/", 2);
    const double x = box.x + box.width / 2, y = round(box.y + box.height / 2);
    const double widest = fmax(od_canvas_text_width(canvas, part[0], style),
                               od_canvas_text_width(canvas, part[1], style));
    const double bar = fmin(box.width, widest + 4);

    od_paint_words(canvas, (OdBox){box.x, y - NUMERATOR_HEIGHT, box.width, NUMERATOR_HEIGHT},
                   part[0], style, ink);
    od_canvas_fill(canvas, (OdBox){round(x - bar / 2), y, bar, 1}, 0, ink);
    od_paint_words(canvas, (OdBox){box.x, y + 1, box.width, NUMERATOR_HEIGHT}, part[1], style, ink);
}

void od_paint_figure(const OdCanvas *canvas, OdBox box, const OdCell *cell) {
    const OdTextStyle style = OD_TEXT_CENTRE | (cell->strong ? OD_TEXT_BOLD : OD_TEXT_PLAIN);
    const OdColour ink =
        cell->ruled_out || cell->hidden
            ? od_canvas_ink(canvas, FADED)
            : od_canvas_colour(canvas, cell->shade > 0 ? OD_ROLE_NONE : cell->role, 1);
    g_autofree char *text = od_cell_show(cell, canvas->notation);

    if (cell->hidden) {
        od_canvas_fill(canvas, box, 4, od_canvas_paper(canvas));
        od_canvas_outline(canvas, box, 4, 1, ink);
    }
    /* On paper the box is the line to write on. */
    if (*text == '_')
        return;
    if (strchr(text, '/') && box.height >= OD_FIGURE_HEIGHT)
        paint_fraction(canvas, box, text, style, ink);
    else
        od_paint_words(canvas, box, text, style, ink);
}

void od_paint_ground(const OdCanvas *canvas, OdBox box, double radius, const OdCell *cell) {
    if (cell->ruled_out) {
        cairo_save(canvas->cr);
        od_canvas_trace(canvas, box, radius);
        cairo_clip(canvas->cr);
        od_canvas_fill_hatched(canvas, box);
        cairo_restore(canvas->cr);
    } else if (cell->shade > 0) {
        od_canvas_fill(canvas, box, radius, od_canvas_shade(canvas, cell->role, cell->shade));
    }
}

bool od_is_ticked(const OdCell *cell) {
    return od_cell_is_lettered(cell) && strstr(cell->text, "✓");
}

void od_paint_tick(const OdCanvas *canvas, OdBox box, const OdCell *cell) {
    if (od_is_ticked(cell) || g_strcmp0(cell->text, "✗") == 0)
        od_paint_words(canvas, box, cell->text, OD_TEXT_BOLD | OD_TEXT_CENTRE,
                       od_canvas_ink(canvas, 1));
}

static void paint_coin(const OdCanvas *canvas, OdBox box, const char *side) {
    const OdColour rim = od_colour_from_hex(COIN_RIM, 1);
    char initial[8] = "";

    g_unichar_to_utf8(g_unichar_toupper(g_utf8_get_char(side)), initial);
    od_canvas_fill(canvas, box, box.width, od_colour_from_hex(COIN_FACE, 1));
    od_canvas_outline(canvas, box, box.width, 1.2, rim);
    od_canvas_outline(canvas, od_box_inset(box, 2.5, 2.5), box.width, 0.6, rim);
    od_canvas_text(canvas, box, initial, OD_TEXT_BOLD | OD_TEXT_SMALL | OD_TEXT_CENTRE,
                   od_colour_from_hex(0x4a3500, 1));
}

/* Its edge shows a white counter on paper, and a black one in the dark style. */
static void paint_counter(const OdCanvas *canvas, OdBox box, guint32 colour) {
    od_canvas_fill(canvas, box, box.width, od_colour_from_hex(colour, 1));
    od_canvas_outline(canvas, od_box_inset(box, 4, 4), box.width, 1,
                      od_colour_from_hex(0xffffff, 0.45));
    od_canvas_outline(canvas, box, box.width, 1, od_canvas_ink(canvas, 0.55));
}

static void paint_token(const OdCanvas *canvas, OdBox box, const OdFace *outcome) {
    if (outcome->token == OD_TOKEN_COIN) {
        paint_coin(canvas, box, outcome->name);
    } else if (outcome->token == OD_TOKEN_COUNTER) {
        paint_counter(canvas, box, outcome->colour);
    } else {
        od_canvas_outline(canvas, box, box.width / 5, 1.2, od_canvas_ink(canvas, 1));
        od_canvas_pips(canvas, box, outcome->face, od_canvas_ink(canvas, 1));
    }
}

void od_paint_token(const OdCanvas *canvas, OdBox box, const OdFace *outcome) {
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, box.x, box.y);
    cairo_scale(canvas->cr, box.width / TOKEN_SIZE, box.width / TOKEN_SIZE);
    paint_token(canvas, (OdBox){.width = TOKEN_SIZE, .height = TOKEN_SIZE}, outcome);
    cairo_restore(canvas->cr);
}

static double token_room(const OdFace *outcome) {
    return outcome->token == OD_TOKEN_NONE ? 0 : TOKEN_SIZE + TOKEN_GAP;
}

double od_outcome_natural_width(const OdFace *outcome) {
    return token_room(outcome) +
           fmin(WIDEST_NAME, ceil(LETTER_WIDTH * (double)g_utf8_strlen(outcome->name, -1)) + 2);
}

void od_paint_outcome(const OdCanvas *canvas, OdBox box, const OdFace *outcome, OdTextStyle style,
                      bool faded) {
    const OdTextStyle weight = style & OD_TEXT_BOLD;
    const double room = token_room(outcome);
    const double spare = box.width - room - od_canvas_text_width(canvas, outcome->name, weight) - 2;

    if (style & OD_TEXT_CENTRE)
        box = od_box_inset(box, fmax(0, spare / 2), 0);
    if (outcome->token != OD_TOKEN_NONE) {
        const OdBox token =
            od_box_around((OdPoint){round(box.x) + TOKEN_SIZE / 2, round(box.y + box.height / 2)},
                          TOKEN_SIZE, TOKEN_SIZE);
        OdColour veil = od_canvas_paper(canvas);
        veil.alpha = faded ? FADED : 0;
        paint_token(canvas, token, outcome);
        if (faded)
            od_canvas_fill(canvas, token, outcome->token == OD_TOKEN_DIE ? 0 : TOKEN_SIZE, veil);
    }
    od_paint_words(canvas, (OdBox){box.x + room, box.y, box.width - room, box.height},
                   outcome->name, weight, od_canvas_ink(canvas, faded ? FADED : 1));
}

static OdPoint placed_point(OdPoint point, OdBox box, double scale) {
    return (OdPoint){box.x + point.x * scale, box.y + point.y * scale};
}

static OdBox placed_box(OdBox inner, OdBox box, double scale) {
    return (OdBox){box.x + inner.x * scale, box.y + inner.y * scale, inner.width * scale,
                   inner.height * scale};
}

static void place_spot(OdSpot *spot, OdBox box, double scale) {
    spot->box = placed_box(spot->box, box, scale);
    spot->from = placed_point(spot->from, box, scale);
    spot->to = placed_point(spot->to, box, scale);
    spot->region.frame = placed_box(spot->region.frame, box, scale);
    spot->region.radius *= scale;
    for (int i = 0; i < spot->region.circles; i++)
        spot->region.centre[i] = placed_point(spot->region.centre[i], box, scale);
}

void od_paint_fitted(const OdCanvas *canvas, OdBox box, OdBox natural, const OdChart *chart,
                     void (*paint)(const OdCanvas *canvas, OdBox box, const OdChart *chart)) {
    const double scale = fmin(box.width / natural.width, box.height / natural.height);
    const guint first = canvas->spots ? canvas->spots->len : 0;
    if (box.width < 1 || box.height < 1)
        return;

    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, box.x, box.y);
    cairo_scale(canvas->cr, scale, scale);
    paint(canvas, (OdBox){0, 0, box.width / scale, box.height / scale}, chart);
    cairo_restore(canvas->cr);
    for (guint i = first; canvas->spots && i < canvas->spots->len; i++)
        place_spot(&g_array_index(canvas->spots, OdSpot, i), box, scale);
}
