#include "chart/canvas.h"

#include "report/text.h"

#include <math.h>

#define REMEMBERED_LINES 4096
#define PARAGRAPH_GAP 4
#define HATCH_GAP 7
#define ALIGNMENTS (OD_TEXT_CENTRE | OD_TEXT_RIGHT)

#define LIGHT_PAPER 0xffffff
#define DARK_PAPER 0x303030
/* High contrast multiplies the ink's opacity by this. */
#define DEEPER_INK 2.5
/* The opacity of the fullest shade. It is softer in the dark style and in high contrast. */
#define FULL_SHADE 0.6
#define SOFT_FULL_SHADE 0.46

enum { SMALL_PIXELS = 12, PLAIN_PIXELS = 14, LARGE_PIXELS = 24 };

typedef struct {
    guint32 on_light, on_dark;
} Hue;

/* V and H are blue and vermilion, which stay apart in every common kind of colour blindness. */
static const Hue palette[OD_ROLES] = {
    [OD_ROLE_NONE] = {0x24262b, 0xf4f4f6},  [OD_ROLE_V] = {0x1a66c7, 0x78b1f5},
    [OD_ROLE_H] = {0xc64600, 0xffa068},     [OD_ROLE_TIE] = {0x66646f, 0xb5b3be},
    [OD_ROLE_FIRST] = {0x0b7a63, 0x54d1b0}, [OD_ROLE_SECOND] = {0x8a3fb3, 0xd49bf0},
    [OD_ROLE_THIRD] = {0x946a00, 0xf0cb58}, [OD_ROLE_FOURTH] = {0xbd2549, 0xfa8ba2},
};

/* For series that have no role. They take the hues of the first roles last, since those mean
 * something on a sheet. */
static const Hue lime = {0x5f9400, 0xa8dc4a}, pink = {0xd94fb0, 0xff9be0},
                 cyan = {0x0099b8, 0x6fe3f7}, brown = {0x5e4033, 0xd2b8a8};

struct OdTypesetter {
    PangoContext *context;
    PangoFontDescription *font;
    PangoAttrList *figures;
    GHashTable *lines;
};

OdTypesetter *od_typesetter_new(const PangoFontDescription *font) {
    OdTypesetter *typesetter = g_new0(OdTypesetter, 1);
    typesetter->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    typesetter->font = pango_font_description_from_string("Cantarell, Sans");
    typesetter->figures = pango_attr_list_new();
    typesetter->lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);

    if (font)
        pango_font_description_set_family(typesetter->font,
                                          pango_font_description_get_family(font));
    pango_attr_list_insert(typesetter->figures, pango_attr_font_features_new("tnum"));

    /* Unhinted widths do not change with the scale, so one measurement serves every zoom. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(typesetter->context, options);
    cairo_font_options_destroy(options);
    return typesetter;
}

void od_typesetter_free(OdTypesetter *typesetter) {
    g_hash_table_unref(typesetter->lines);
    pango_attr_list_unref(typesetter->figures);
    pango_font_description_free(typesetter->font);
    g_object_unref(typesetter->context);
    g_free(typesetter);
}

static int font_pixels(OdTextStyle style) {
    if (style & OD_TEXT_LARGE)
        return LARGE_PIXELS;
    return style & OD_TEXT_SMALL ? SMALL_PIXELS : PLAIN_PIXELS;
}

static PangoAlignment alignment_of(OdTextStyle style) {
    if (style & OD_TEXT_RIGHT)
        return PANGO_ALIGN_RIGHT;
    return style & OD_TEXT_CENTRE ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT;
}

/* The typesetter keeps the layout. A `width` of -1 is unlimited. */
static PangoLayout *typeset(OdTypesetter *typesetter, const char *text, OdTextStyle style,
                            int width) {
    g_autofree char *key = g_strdup_printf(
        "%d %d %s", style & OD_TEXT_WRAP ? style : style & ~ALIGNMENTS, width, text);
    PangoLayout *layout = g_hash_table_lookup(typesetter->lines, key);
    if (layout)
        return layout;

    pango_font_description_set_absolute_size(typesetter->font, font_pixels(style) * PANGO_SCALE);
    pango_font_description_set_weight(typesetter->font, style & OD_TEXT_BOLD ? PANGO_WEIGHT_BOLD
                                                                             : PANGO_WEIGHT_NORMAL);

    layout = pango_layout_new(typesetter->context);
    pango_layout_set_font_description(layout, typesetter->font);
    pango_layout_set_attributes(layout, typesetter->figures);
    pango_layout_set_single_paragraph_mode(layout, !(style & OD_TEXT_WRAP));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    if (style & OD_TEXT_WRAP)
        pango_layout_set_alignment(layout, alignment_of(style));
    else
        pango_layout_set_ellipsize(layout, style & OD_TEXT_NAME ? PANGO_ELLIPSIZE_MIDDLE
                                                                : PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, width < 0 ? -1 : width * PANGO_SCALE);
    g_autofree char *wrappable = style & OD_TEXT_WRAP ? od_wrappable(text) : NULL;
    g_autofree char *printable = od_printable(wrappable ? wrappable : text);
    pango_layout_set_text(layout, printable, -1);

    if (g_hash_table_size(typesetter->lines) >= REMEMBERED_LINES)
        g_hash_table_remove_all(typesetter->lines);
    g_hash_table_insert(typesetter->lines, g_steal_pointer(&key), layout);
    return layout;
}

OdColour od_colour_from_hex(guint32 hex, double alpha) {
    return (OdColour){.red = (hex >> 16) / 255.0,
                      .green = (hex >> 8 & 0xff) / 255.0,
                      .blue = (hex & 0xff) / 255.0,
                      .alpha = alpha};
}

OdColour od_canvas_ink(const OdCanvas *canvas, double alpha) {
    return od_canvas_colour(canvas, OD_ROLE_NONE,
                            canvas->high_contrast ? fmin(1, alpha * DEEPER_INK) : alpha);
}

OdColour od_canvas_paper(const OdCanvas *canvas) {
    return od_colour_from_hex(canvas->dark ? DARK_PAPER : LIGHT_PAPER, 1);
}

OdColour od_canvas_colour(const OdCanvas *canvas, OdRole role, double alpha) {
    return od_colour_from_hex(canvas->dark ? palette[role].on_dark : palette[role].on_light, alpha);
}

OdColour od_canvas_series_colour(const OdCanvas *canvas, int series, double alpha) {
    const Hue hues[] = {cyan,
                        palette[OD_ROLE_THIRD],
                        pink,
                        lime,
                        brown,
                        palette[OD_ROLE_FOURTH],
                        palette[OD_ROLE_SECOND],
                        palette[OD_ROLE_FIRST]};
    const Hue hue = hues[series % (int)G_N_ELEMENTS(hues)];
    return od_colour_from_hex(canvas->dark ? hue.on_dark : hue.on_light, alpha);
}

OdColour od_canvas_shade(const OdCanvas *canvas, OdRole role, double shade) {
    const bool soft = canvas->dark || canvas->high_contrast;
    return od_canvas_colour(canvas, role, shade * (soft ? SOFT_FULL_SHADE : FULL_SHADE));
}

void od_canvas_use(const OdCanvas *canvas, OdColour colour) {
    cairo_set_source_rgba(canvas->cr, colour.red, colour.green, colour.blue, colour.alpha);
}

void od_canvas_trace(const OdCanvas *canvas, OdBox box, double radius) {
    radius = fmin(radius, fmin(box.width, box.height) / 2);
    cairo_new_path(canvas->cr);
    if (radius <= 0) {
        cairo_rectangle(canvas->cr, box.x, box.y, box.width, box.height);
        return;
    }
    const OdBox centres = od_box_inset(box, radius, radius);
    const double right = centres.x + centres.width, bottom = centres.y + centres.height;
    cairo_arc(canvas->cr, right, bottom, radius, 0, G_PI_2);
    cairo_arc(canvas->cr, centres.x, bottom, radius, G_PI_2, G_PI);
    cairo_arc(canvas->cr, centres.x, centres.y, radius, G_PI, 3 * G_PI_2);
    cairo_arc(canvas->cr, right, centres.y, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(canvas->cr);
}

void od_canvas_fill(const OdCanvas *canvas, OdBox box, double radius, OdColour colour) {
    od_canvas_trace(canvas, box, radius);
    od_canvas_use(canvas, colour);
    cairo_fill(canvas->cr);
}

static void stroke(const OdCanvas *canvas, double width, OdColour colour) {
    od_canvas_use(canvas, colour);
    cairo_set_line_width(canvas->cr, width);
    cairo_stroke(canvas->cr);
}

void od_canvas_outline(const OdCanvas *canvas, OdBox box, double radius, double width,
                       OdColour colour) {
    od_canvas_trace(canvas, od_box_inset(box, width / 2, width / 2), radius);
    stroke(canvas, width, colour);
}

void od_canvas_line(const OdCanvas *canvas, double x0, double y0, double x1, double y1,
                    double width, OdColour colour) {
    cairo_new_path(canvas->cr);
    cairo_move_to(canvas->cr, x0, y0);
    cairo_line_to(canvas->cr, x1, y1);
    stroke(canvas, width, colour);
}

/* The share of a box's spare width that lies to the left of its text. */
static double share_on_left(OdTextStyle style) {
    if (style & OD_TEXT_RIGHT)
        return 1;
    return style & OD_TEXT_CENTRE ? 0.5 : 0;
}

void od_canvas_text(const OdCanvas *canvas, OdBox box, const char *text, OdTextStyle style,
                    OdColour colour) {
    if (!*text || box.width < 4)
        return;
    const bool limited = (style & OD_TEXT_WRAP) || !od_canvas_fits(canvas, text, style, box.width);
    PangoLayout *layout = typeset(canvas->typesetter, text, style, limited ? (int)box.width : -1);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);

    /* Pango aligns the lines of wrapped text itself. */
    const double along = style & OD_TEXT_WRAP ? 0 : share_on_left(style);
    const double down = style & OD_TEXT_WRAP ? 0 : 0.5;
    od_canvas_use(canvas, colour);
    cairo_move_to(canvas->cr, round(box.x + along * (box.width - width)),
                  round(box.y + down * (box.height - height)));
    pango_cairo_show_layout(canvas->cr, layout);
    cairo_new_path(canvas->cr);
}

void od_canvas_scaled_text(const OdCanvas *canvas, OdBox box, double scale, const char *text,
                           OdTextStyle style, OdColour colour) {
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, round(box.x), round(box.y));
    cairo_scale(canvas->cr, scale, scale);
    od_canvas_text(canvas, (OdBox){0, 0, box.width / scale, box.height / scale}, text, style,
                   colour);
    cairo_restore(canvas->cr);
}

double od_canvas_text_width(const OdCanvas *canvas, const char *text, OdTextStyle style) {
    int width;
    pango_layout_get_pixel_size(typeset(canvas->typesetter, text, style, -1), &width, NULL);
    return width;
}

bool od_canvas_fits(const OdCanvas *canvas, const char *text, OdTextStyle style, double width) {
    return od_canvas_text_width(canvas, text, style) <= width + 0.5;
}

double od_canvas_wrapped_height(const OdCanvas *canvas, const char *text, OdTextStyle style,
                                double width) {
    int height;
    pango_layout_get_pixel_size(typeset(canvas->typesetter, text, style | OD_TEXT_WRAP, (int)width),
                                NULL, &height);
    return height;
}

double od_canvas_paragraph(const OdCanvas *canvas, OdBox box, const char *text, OdTextStyle style,
                           OdColour colour) {
    if (!*text)
        return 0;
    if (canvas->cr)
        od_canvas_text(canvas, box, text, style | OD_TEXT_WRAP, colour);
    return od_canvas_wrapped_height(canvas, text, style, box.width) + PARAGRAPH_GAP;
}

void od_canvas_fill_hatched(const OdCanvas *canvas, OdBox box) {
    cairo_t *cr = canvas->cr;
    od_canvas_fill(canvas, box, 0, od_canvas_ink(canvas, 0.07));
    cairo_new_path(cr);
    /* Each line runs from the top or the right edge to the left or the bottom one. */
    for (int along = HATCH_GAP; along < box.width + box.height; along += HATCH_GAP) {
        cairo_move_to(cr, box.x + fmin(along, box.width), box.y + fmax(0, along - box.width));
        cairo_line_to(cr, box.x + fmax(0, along - box.height), box.y + fmin(along, box.height));
    }
    od_canvas_use(canvas, od_canvas_ink(canvas, 0.1));
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

void od_canvas_pips(const OdCanvas *canvas, OdBox box, int face, OdColour colour) {
    /* The pips of each face on a grid of three by three, row by row. */
    static const char *const pips[] = {
        [0] = ".........", [1] = "....o....", [2] = "..o...o..", [3] = "..o.o.o..",
        [4] = "o.o...o.o", [5] = "o.o.o.o.o", [6] = "o.oo.oo.o",
    };

    for (int place = 0; place < 9; place++) {
        const int across = place % 3, down = place / 3;
        const double radius = box.width / 11;
        if (pips[face][place] == 'o')
            od_canvas_fill(canvas,
                           (OdBox){box.x + box.width * (0.26 + 0.24 * across) - radius,
                                   box.y + box.height * (0.26 + 0.24 * down) - radius, 2 * radius,
                                   2 * radius},
                           radius, colour);
    }
}

void od_canvas_add_spot(const OdCanvas *canvas, OdBox box, int row, int column) {
    od_canvas_add_shaped_spot(canvas, &(OdSpot){.box = box, .row = row, .column = column});
}

void od_canvas_add_shaped_spot(const OdCanvas *canvas, const OdSpot *spot) {
    if (canvas->spots)
        g_array_append_vals(canvas->spots, spot, 1);
}

OdBox od_box_inset(OdBox box, double x, double y) {
    return (OdBox){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

bool od_box_contains(OdBox box, double x, double y) {
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}
