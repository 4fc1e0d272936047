/* What is on screen at one moment, as every export takes it. It may go to any thread. */
#pragma once

#include "report/presentation.h"
#include "ui/window/window.h"

typedef struct {
    OdReport *report; /* its tables are sorted as on screen */
    OdPresentation presentation;
} OdShown;

/* If the results are out of date, says so and gives NULL. */
OdShown *od_shown_new(OdWindow *window);
void od_shown_free(OdShown *shown);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdShown, od_shown_free)
