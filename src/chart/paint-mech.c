/* A BattleTech target for each series. The table's rows are its locations. */
#include "chart/paint-chart.h"

#include "chart/plot.h"
#include "games/battletech/cover.h"
#include "report/cell-text.h"
#include "report/text.h"

#include <math.h>

enum { WIDTH = 150, HEIGHT = 196, TITLE = 22 };

/* Seen from the front, where its right is on our left. */
static const struct {
    OdBox box;
    double radius;
    const char *name;
} parts[OD_LOCATIONS] = {
    [OD_HEAD] = {{58, 0, 34, 34}, 13, N_("HD")}, [OD_CT] = {{60, 36, 30, 76}, 6, N_("CT")},
    [OD_RT] = {{30, 32, 28, 66}, 8, N_("RT")},   [OD_LT] = {{92, 32, 28, 66}, 8, N_("LT")},
    [OD_RA] = {{0, 38, 28, 88}, 12, N_("RA")},   [OD_LA] = {{122, 38, 28, 88}, 12, N_("LA")},
    [OD_RL] = {{34, 114, 36, 82}, 9, N_("RL")},  [OD_LL] = {{80, 114, 36, 82}, 9, N_("LL")},
};

static void paint_one(const OdCanvas *canvas, OdBox box, const OdChart *chart, int series) {
    const double scale = fmin((box.width - 8) / WIDTH, (box.height - TITLE) / HEIGHT);
    const double left = box.x + (box.width - WIDTH * scale) / 2;
    const OdRole role = od_series_role(chart, series);
    const int column = chart->series[series];

    od_canvas_text(canvas, (OdBox){box.x, box.y, box.width, TITLE - 4},
                   od_table_column(chart->table, column)->label,
                   OD_TEXT_BOLD | OD_TEXT_SMALL | OD_TEXT_CENTRE,
                   od_canvas_colour(canvas, role, 1));
    for (OdLocation location = 0; location < OD_LOCATIONS; location++) {
        const OdCell *cell = od_table_cell(chart->table, (int)location, column);
        const OdBox plan = parts[location].box;
        const double x = chart->kind == OD_CHART_MECH_BACK ? WIDTH - plan.x - plan.width : plan.x;
        const OdBox part = {left + x * scale, box.y + TITLE + plan.y * scale, plan.width * scale,
                            plan.height * scale};
        const OdColour ink = od_canvas_ink(canvas, cell->number.value > 0 ? 1 : 0.55);
        g_autofree char *percent = cell->number.value > 0 && cell->number.value < 0.005
                                       ? g_strdup("<1%")
                                       : g_strdup_printf("%.0f%%", round(100 * cell->number.value));

        od_canvas_fill(canvas, part, parts[location].radius * scale,
                       od_canvas_shade(canvas, role, cell->shade));
        od_canvas_outline(canvas, part, parts[location].radius * scale, 1,
                          od_canvas_colour(canvas, role, cell->number.value > 0 ? 0.8 : 0.3));
        od_canvas_text(canvas,
                       (OdBox){part.x - 4, part.y + part.height / 2 - 14, part.width + 8, 14},
                       _(parts[location].name), OD_TEXT_SMALL | OD_TEXT_BOLD | OD_TEXT_CENTRE, ink);
        if (scale > 0.85)
            od_canvas_text(canvas,
                           (OdBox){part.x - 4, part.y + part.height / 2 - 1, part.width + 8, 14},
                           percent, OD_TEXT_SMALL | OD_TEXT_CENTRE, ink);
        od_canvas_add_spot(canvas, part, (int)location, column);
    }
}

void od_paint_mech(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const double width = box.width / chart->series_count;
    for (int series = 0; series < chart->series_count; series++)
        paint_one(canvas, (OdBox){box.x + series * width, box.y, width, box.height}, chart, series);
}
