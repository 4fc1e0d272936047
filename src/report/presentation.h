/* How a report is set before people, in any format that they read. */
#pragma once

#include "report/report.h"

typedef struct {
    OdNotation notation;
    const char *title;        /* the user's own; NULL or "" for the report's */
    const char *const *cards; /* the ids of the blocks to show, NULL-terminated; NULL for all */
} OdPresentation;

const char *od_presentation_title(const OdPresentation *presentation, const OdReport *report);

/* Whether the block is on screen, and among the chosen cards. */
bool od_presentation_shows(const OdPresentation *presentation, const OdBlock *block);

/* The headline in a line: "Iron Guard to win 61.0 %, Orcs to win 39.0 %"; "" if the report has
 * none. The caller frees it. */
char *od_presentation_answer(const OdPresentation *presentation, const OdReport *report);

/* The note that says how the headline comes about, for the caption of a card that stands alone;
 * NULL if the report has none. */
const char *od_presentation_reason(const OdPresentation *presentation, const OdReport *report);
