/* What stands above every picture and page: the title, the setup in words, and the answer. */
#pragma once

#include "chart/canvas.h"
#include "report/presentation.h"

typedef struct {
    const char *title, *words, *answer;
    const char *reason; /* for the answer, or NULL */
    const OdHeadline *headline;
} OdCaption;

/* Its texts are in the arena, and it borrows the report's headline. Above `only` one card,
 * which may be NULL, it gives the reason for the answer too. */
OdCaption od_caption_new(OdArena *arena, const OdReport *report, const OdBlock *only,
                         const OdPresentation *presentation);

/* These paint from the origin, and return the height with a gap below. With a canvas that has no
 * `cr` they only measure. The first has the answer in large figures, the second in a line. */
double od_put_caption(const OdCanvas *canvas, const OdCaption *caption, double width);
double od_put_running_caption(const OdCanvas *canvas, const OdCaption *caption, double width);
