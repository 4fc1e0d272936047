#include "chart/paper/caption.h"

#include "chart/plots/paint-chart.h"
#include "report/cell-text.h"
#include "report/text.h"

#include <math.h>

#define GAP 10
#define SHARES_HEIGHT 26

/* In letters. A longer text would leave a page no room for its cards. */
enum { LONGEST_TITLE = 200, LONGEST_WORDS = 2000, LONGEST_RUNNING_WORDS = 500 };

static char *shortened(const char *text, long letters) {
    if (g_utf8_strlen(text, -1) <= letters)
        return g_strdup(text);
    g_autofree char *start = g_utf8_substring(text, 0, letters);
    return g_strconcat(start, "…", NULL);
}

OdCaption od_caption_new(OdArena *arena, const OdReport *report, const OdBlock *only,
                         const OdPresentation *presentation) {
    const char *title = od_presentation_title(presentation, report);
    const char *reason = only ? od_presentation_reason(presentation, report) : NULL;
    return (OdCaption){.title = od_keep(arena, shortened(title, LONGEST_TITLE)),
                       .words = od_keep(arena, shortened(report->setup_words, LONGEST_WORDS)),
                       .answer = od_keep(arena, od_presentation_answer(presentation, report)),
                       .reason = reason ? od_keep(arena, shortened(reason, LONGEST_WORDS)) : NULL,
                       .headline = &report->headline};
}

static OdTextStyle figure_alignment(int figure, int figures) {
    if (figure == 0)
        return OD_TEXT_PLAIN;
    return figure == figures - 1 ? OD_TEXT_RIGHT : OD_TEXT_CENTRE;
}

/* The labels side by side, and under them the values. Returns the height. */
static double put_figures(const OdCanvas *canvas, const OdHeadline *headline, double y,
                          double width) {
    const int count = headline->figures;
    const double step = (width + GAP) / count;
    double labels = 0, values = 0;

    for (int i = 0; i < count; i++)
        labels =
            fmax(labels, od_canvas_paragraph(canvas, (OdBox){i * step, y, step - GAP, 0},
                                             headline->figure[i].label, figure_alignment(i, count),
                                             od_canvas_ink(canvas, 1)));
    for (int i = 0; i < count; i++) {
        const OdCell *cell = headline->figure[i].cell;
        g_autofree char *value = od_cell_show(cell, canvas->notation);
        OdTextStyle style = figure_alignment(i, count) | OD_TEXT_BOLD;
        if (od_canvas_text_width(canvas, value, OD_TEXT_BOLD | OD_TEXT_LARGE) < step - GAP)
            style |= OD_TEXT_LARGE;
        values = fmax(values,
                      od_canvas_paragraph(canvas, (OdBox){i * step, y + labels, step - GAP, 0},
                                          value, style, od_canvas_colour(canvas, cell->role, 1)));
    }
    return labels + values;
}

double od_put_caption(const OdCanvas *canvas, const OdCaption *caption, double width) {
    const OdHeadline *headline = caption->headline;
    double y = od_canvas_paragraph(canvas, (OdBox){0, 0, width, 0}, caption->title,
                                   OD_TEXT_BOLD | OD_TEXT_LARGE, od_canvas_ink(canvas, 1));

    y += od_canvas_paragraph(canvas, (OdBox){0, y, width, 0}, caption->words, OD_TEXT_PLAIN,
                             od_canvas_ink(canvas, 0.8));
    if (headline->figures)
        y += GAP + put_figures(canvas, headline, y + GAP, width);
    if (headline->segments) {
        if (canvas->cr)
            od_paint_shares(canvas, (OdBox){0, y, width, SHARES_HEIGHT}, headline);
        y += SHARES_HEIGHT;
    }
    if (caption->reason)
        y += GAP + od_canvas_paragraph(canvas, (OdBox){0, y + GAP, width, 0}, caption->reason,
                                       OD_TEXT_PLAIN, od_canvas_ink(canvas, 0.8));
    return y + 2 * GAP;
}

double od_put_running_caption(const OdCanvas *canvas, const OdCaption *caption, double width) {
    g_autofree char *words = shortened(caption->words, LONGEST_RUNNING_WORDS);
    double y = od_canvas_paragraph(canvas, (OdBox){0, 0, width, 0}, caption->title, OD_TEXT_BOLD,
                                   od_canvas_ink(canvas, 1));

    y += od_canvas_paragraph(canvas, (OdBox){0, y, width, 0}, words, OD_TEXT_SMALL,
                             od_canvas_ink(canvas, 0.8));
    y += od_canvas_paragraph(canvas, (OdBox){0, y, width, 0}, caption->answer,
                             OD_TEXT_SMALL | OD_TEXT_BOLD, od_canvas_ink(canvas, 0.8));
    if (canvas->cr)
        od_canvas_fill(canvas, (OdBox){0, y + 2, width, 1}, 0, od_canvas_ink(canvas, 0.25));
    return y + 2 * GAP;
}
