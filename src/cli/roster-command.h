/* oddsheet-cli roster: a roster as it was read. */
#pragma once

#include "cli/options.h"
#include "files/export/export.h"

/* The output, which the caller unrefs. Remarks for the user are added to `notes`. */
GBytes *od_roster_command(const OdOptions *options, const OdExport *export, GString *notes,
                          GError **error);
