#include "chart/plots/plot.h"

#include <math.h>

#define LINE 18
#define FEW_SERIES 4
/* Less than this share of a value or a step is only the error of floating point. */
#define NOISE 1e-9

OdScale od_scale_spanning(double low, double high, int ticks, bool percent) {
    const bool spread = high - low > NOISE * fmax(fabs(high), 1e-280);
    if (!spread)
        high = low + (percent ? 0.01 : fmax(1, fabs(low) / 100));
    const OdRoundStep round = od_round_step((high - low) / ticks);
    const double step = round.digit * pow(10, round.power);
    return (OdScale){.low = floor(low / step + NOISE) * step,
                     .high = ceil(high / step - NOISE) * step,
                     .step = step,
                     .percent = percent};
}

char *od_scale_text(const OdCanvas *canvas, const OdScale *scale, double value) {
    if (fabs(value) < scale->step / 1000)
        value = 0;
    const char *sign = value < 0 ? "−" : "";
    if (scale->percent && canvas->notation != OD_NOTATION_DECIMAL)
        return g_strdup_printf("%s%.7g %%", sign, fabs(value) * 100);
    return g_strdup_printf("%s%.7g", sign, fabs(value));
}

double od_plot_x(const OdPlot *plot, double value) {
    return plot->area.x + plot->area.width * (value - plot->x.low) / (plot->x.high - plot->x.low);
}

double od_plot_y(const OdPlot *plot, double value) {
    return plot->area.y + plot->area.height * (plot->y.high - value) / (plot->y.high - plot->y.low);
}

OdBox od_plot_titles(const OdCanvas *canvas, OdBox box, const OdChart *chart, double tick_width) {
    const OdTextStyle style = OD_TEXT_SMALL | OD_TEXT_CENTRE;
    const double left = LINE + 4 + tick_width + 6;
    const OdBox area = {box.x + left, box.y + 8, box.width - left - 10,
                        box.height - 8 - 2 * LINE - 4};

    od_canvas_text(canvas, (OdBox){area.x, box.y + box.height - LINE, area.width, LINE},
                   chart->x_label, style, od_canvas_ink(canvas, 0.7));
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, round(box.x), round(area.y + area.height));
    cairo_rotate(canvas->cr, -G_PI_2);
    od_canvas_text(canvas, (OdBox){-8, 0, area.height + 16, LINE}, chart->y_label, style,
                   od_canvas_ink(canvas, 0.7));
    cairo_restore(canvas->cr);
    return area;
}

int od_scale_ticks(const OdScale *scale) {
    return (int)floor((scale->high - scale->low) / scale->step + 1e-6) + 1;
}

OdPlot od_plot_frame(const OdCanvas *canvas, OdBox box, const OdChart *chart, OdScale y) {
    double widest = 0;
    for (int i = 0; i < od_scale_ticks(&y); i++) {
        g_autofree char *text = od_scale_text(canvas, &y, y.low + i * y.step);
        widest = fmax(widest, od_canvas_text_width(canvas, text, OD_TEXT_SMALL));
    }

    const OdPlot plot = {.area = od_plot_titles(canvas, box, chart, widest), .y = y};
    for (int i = 0; i < od_scale_ticks(&y); i++) {
        const double value = y.low + i * y.step, at = round(od_plot_y(&plot, value));
        g_autofree char *text = od_scale_text(canvas, &y, value);
        od_canvas_fill(canvas, (OdBox){plot.area.x, at, plot.area.width, 1}, 0,
                       od_canvas_ink(canvas, fabs(value) < y.step / 2 ? 0.35 : 0.09));
        od_canvas_text(canvas, (OdBox){plot.area.x - 6 - widest, at - LINE / 2.0, widest, LINE},
                       text, OD_TEXT_SMALL | OD_TEXT_RIGHT, od_canvas_ink(canvas, 0.7));
    }
    return plot;
}

void od_plot_x_label(const OdCanvas *canvas, const OdPlot *plot, double x, double room,
                     const char *text, bool marked) {
    od_canvas_text(canvas, (OdBox){x - room / 2, plot->area.y + plot->area.height + 3, room, LINE},
                   text, OD_TEXT_SMALL | OD_TEXT_CENTRE | (marked ? OD_TEXT_BOLD : 0),
                   od_canvas_ink(canvas, marked ? 1 : 0.7));
}

void od_plot_x_ticks(const OdCanvas *canvas, const OdPlot *plot) {
    const double first = ceil(plot->x.low / plot->x.step - NOISE) * plot->x.step;
    for (int i = 0; first + i * plot->x.step <= plot->x.high + plot->x.step * 1e-6; i++) {
        g_autofree char *text = od_scale_text(canvas, &plot->x, first + i * plot->x.step);
        od_plot_x_label(canvas, plot, od_plot_x(plot, first + i * plot->x.step), 80, text, false);
    }
}

OdRole od_series_role(const OdChart *chart, int series) {
    const OdRole role = od_table_column(chart->table, chart->series[series])->role;
    return role ? role : (OdRole)(OD_ROLE_FIRST + series % (OD_ROLES - OD_ROLE_FIRST));
}

OdColour od_series_colour(const OdCanvas *canvas, const OdChart *chart, int series, double alpha) {
    const OdRole role = od_table_column(chart->table, chart->series[series])->role;
    return role ? od_canvas_colour(canvas, role, alpha)
                : od_canvas_series_colour(canvas, series, alpha);
}

void od_plot_marker(const OdCanvas *canvas, double x, double y, double radius, int series,
                    OdColour colour) {
    static const struct {
        int corners;
        double turn, size;
        double notch; /* how far every other corner is drawn in */
    } shapes[OD_MAX_SERIES] = {
        {.corners = 12, .turn = 0, .size = 1},                         /* a circle */
        {.corners = 4, .turn = G_PI_4, .size = 1.25},                  /* a square */
        {.corners = 3, .turn = -G_PI_2, .size = 1.35},                 /* a triangle */
        {.corners = 4, .turn = 0, .size = 1.3},                        /* a diamond */
        {.corners = 3, .turn = G_PI_2, .size = 1.35},                  /* a triangle on its tip */
        {.corners = 10, .turn = -G_PI_2, .size = 1.55, .notch = 0.55}, /* a star */
        {.corners = 8, .turn = G_PI_4, .size = 1.6, .notch = 0.65},    /* a cross */
        {.corners = 3, .turn = 0, .size = 1.35},                       /* an arrowhead */
    };
    const int shape = series % (int)G_N_ELEMENTS(shapes);

    cairo_new_path(canvas->cr);
    for (int corner = 0; corner < shapes[shape].corners; corner++) {
        const double angle = shapes[shape].turn + 2 * G_PI * corner / shapes[shape].corners;
        const double reach =
            radius * shapes[shape].size * (corner % 2 ? 1 - shapes[shape].notch : 1);
        cairo_line_to(canvas->cr, x + reach * cos(angle), y + reach * sin(angle));
    }
    od_canvas_use(canvas, colour);
    cairo_fill(canvas->cr);
}

OdBox od_plot_legend(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    /* Many long names go two to a line, so that they leave room for the plot. */
    const double room = chart->series_count > FEW_SERIES ? box.width / 2 - 24 : box.width - 16;
    double x = 0, y = 0;
    for (int series = 0; series < chart->series_count; series++) {
        const char *label = chart->strong_label
                                ? chart->strong_label
                                : od_table_column(chart->table, chart->series[series])->label;
        const double width = fmin(od_canvas_text_width(canvas, label, OD_TEXT_SMALL), room);
        if (x > 0 && x + 16 + width > box.width) {
            x = 0;
            y += LINE;
        }
        od_plot_marker(canvas, box.x + x + 6, box.y + y + LINE / 2.0, 4.5, series,
                       od_series_colour(canvas, chart, series, 1));
        od_canvas_text(canvas, (OdBox){box.x + x + 16, box.y + y, width, LINE}, label,
                       OD_TEXT_SMALL, od_canvas_ink(canvas, 1));
        x += 16 + width + 14;
    }
    return (OdBox){box.x, box.y + y + LINE + 2, box.width, box.height - y - LINE - 2};
}
