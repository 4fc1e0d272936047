#include "report/presentation.h"

#include "report/cell-text.h"

const char *od_presentation_title(const OdPresentation *presentation, const OdReport *report) {
    return presentation->title && *presentation->title ? presentation->title : report->title;
}

bool od_presentation_shows(const OdPresentation *presentation, const OdBlock *block) {
    return block->place != OD_PLACE_NONE &&
           (!presentation->cards || g_strv_contains(presentation->cards, block->id));
}

char *od_presentation_answer(const OdPresentation *presentation, const OdReport *report) {
    GString *answer = g_string_new(NULL);
    for (int i = 0; i < report->headline.figures; i++) {
        const OdResult *figure = &report->headline.figure[i];
        g_autofree char *value = od_cell_show(figure->cell, presentation->notation);
        g_string_append_printf(answer, "%s%s %s", i ? ", " : "", figure->label, value);
    }
    return g_string_free(answer, FALSE);
}

const char *od_presentation_reason(const OdPresentation *presentation, const OdReport *report) {
    for (guint i = 0; i < report->blocks->len; i++)
        if (od_report_block(report, i)->is_reason)
            return od_block_note(od_report_block(report, i), presentation->notation);
    return NULL;
}
