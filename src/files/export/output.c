#include "files/export/output.h"

#include "report/error.h"
#include "report/text.h"

enum { PIECE_BYTES = 256 << 10 };

static void pass_on(OdOutput *output, size_t length) {
    if (!output->drain || output->error)
        return;
    /* The export may be in the plain language, but an error is for the user. */
    const OdLanguage before = od_language_switch(OD_LANGUAGE_USER);
    output->drain(output->text->str, length, output->data, &output->error);
    od_language_switch(before);
    g_string_erase(output->text, 0, (gssize)length);
}

bool od_output_next_row(OdOutput *output, int row, int rows) {
    if (output->text->len > PIECE_BYTES)
        pass_on(output, output->text->len - 1);
    return od_job_advance(output->job, row, rows) && !output->error;
}

bool od_output_finish(OdOutput *output, GError **error) {
    if (!output->error && od_job_cancelled(output->job))
        g_set_error_literal(&output->error, OD_ERROR, OD_ERROR_CANCELLED, _("Cancelled"));
    pass_on(output, output->text->len);
    if (!output->error)
        return true;
    g_propagate_error(error, g_steal_pointer(&output->error));
    return false;
}
