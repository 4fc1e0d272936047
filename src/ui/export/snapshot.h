/* What is on screen at one moment, as every export takes it. It may go to any thread. */
#pragma once

#include "report/presentation.h"
#include "ui/window/window.h"

typedef struct {
    OdReport *report; /* its tables are sorted as on screen */
    OdPresentation presentation;
} OdSnapshot;

/* If the results are out of date, says so and gives NULL. */
OdSnapshot *od_snapshot_new(OdWindow *window);
void od_snapshot_free(OdSnapshot *snapshot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdSnapshot, od_snapshot_free)
