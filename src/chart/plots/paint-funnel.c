/* A post for each row, as tall as its amount, and a stream that narrows from one to the next. */
#include "chart/plots/paint-chart.h"

#include "report/cell-text.h"

#include <math.h>

#define LINE 18
#define GAP 6
#define POST_WIDTH 14
#define SHORTEST_POST 2
/* The room on either side of the outer posts, for their names. */
#define MARGIN 44
/* Two lines stand above the posts, and two below the streams. */
#define TEXT_HEIGHT (2 * LINE + GAP)

typedef struct {
    const OdCanvas *canvas;
    const OdTable *table;
    OdBox area;   /* from the middle of the first post to that of the last */
    double pitch; /* from one post to the next */
} Funnel;

static const OdCell *amount_of(const Funnel *self, int row) {
    return od_table_cell(self->table, row, OD_FUNNEL_AMOUNT);
}

static OdBox post_of(const Funnel *self, int row) {
    const double share = amount_of(self, row)->number.value / amount_of(self, 0)->number.value;
    const double height = share > 0 ? fmax(SHORTEST_POST, self->area.height * share) : 0;
    return (OdBox){round(self->area.x + row * self->pitch - POST_WIDTH / 2.0),
                   self->area.y + (self->area.height - height) / 2, POST_WIDTH, height};
}

static OdColour colour_of(const Funnel *self, int row, double alpha) {
    return od_canvas_colour(self->canvas, amount_of(self, row)->role, alpha);
}

/* The stream that ends at this row's post, with its step and its share below it. */
static void paint_stream(const Funnel *self, int row) {
    const OdCanvas *canvas = self->canvas;
    const OdBox from = post_of(self, row - 1), to = post_of(self, row);
    const double left = from.x + from.width, middle = (left + to.x) / 2;
    const double from_bottom = from.y + from.height, to_bottom = to.y + to.height;

    cairo_new_path(canvas->cr);
    cairo_move_to(canvas->cr, left, from.y);
    cairo_curve_to(canvas->cr, middle, from.y, middle, to.y, to.x, to.y);
    cairo_line_to(canvas->cr, to.x, to_bottom);
    cairo_curve_to(canvas->cr, middle, to_bottom, middle, from_bottom, left, from_bottom);
    od_canvas_use(canvas, colour_of(self, row, 0.24));
    cairo_fill(canvas->cr);

    const OdCell *step = od_table_cell(self->table, row, OD_FUNNEL_STEP);
    g_autofree char *share =
        od_cell_show(od_table_cell(self->table, row, OD_FUNNEL_SHARE), canvas->notation);
    OdBox line = {left, self->area.y + self->area.height + GAP, to.x - left, LINE};
    od_canvas_text(canvas, line, step->text, OD_TEXT_SMALL | OD_TEXT_CENTRE,
                   od_canvas_ink(canvas, 1));
    od_canvas_add_spot(canvas, (OdBox){line.x, line.y, line.width, 2 * LINE}, row, OD_FUNNEL_SHARE);
    line.y += LINE;
    od_canvas_text(canvas, line, share, OD_TEXT_SMALL | OD_TEXT_CENTRE, od_canvas_ink(canvas, 0.7));
}

static void paint_post(const Funnel *self, int row) {
    const OdCanvas *canvas = self->canvas;
    const OdBox post = post_of(self, row);
    const double width = fmin(self->pitch, 2 * MARGIN);
    g_autofree char *amount = od_cell_show(amount_of(self, row), canvas->notation);
    OdBox line = {post.x + (post.width - width) / 2, self->area.y - TEXT_HEIGHT, width, LINE};

    od_canvas_fill(canvas, post, fmin(3, post.height / 2), colour_of(self, row, 1));
    od_canvas_add_spot(canvas, (OdBox){line.x, line.y, width, TEXT_HEIGHT + self->area.height}, row,
                       OD_FUNNEL_AMOUNT);
    od_canvas_text(canvas, line, od_table_row_label(self->table, row),
                   OD_TEXT_SMALL | OD_TEXT_CENTRE, od_canvas_ink(canvas, 0.7));
    line.y += LINE;
    od_canvas_text(canvas, line, amount, OD_TEXT_BOLD | OD_TEXT_CENTRE, colour_of(self, row, 1));
}

void od_paint_funnel(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const int rows = od_table_height(chart->table);
    Funnel self = {
        .canvas = canvas, .table = chart->table, .area = od_box_inset(box, MARGIN, TEXT_HEIGHT)};

    if (rows < 2 || self.area.width <= 0)
        return;
    self.pitch = self.area.width / (rows - 1);
    for (int row = 1; row < rows; row++)
        paint_stream(&self, row);
    for (int row = 0; row < rows; row++)
        paint_post(&self, row);
}
