/* The options that say what to write, and in which form. */
#pragma once

#include "cli/options.h"
#include "files/export/export.h"

/* What to export. It borrows from the options, and refuses one that would have no effect. */
bool od_options_export(const OdOptions *options, OdExport *export, GError **error);

/* The format that is named, or else that of the output's extension, or else text. */
bool od_options_format(const OdOptions *options, OdFormat *format, GError **error);
