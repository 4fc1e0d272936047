/* `oddsheet-cli lesson`: a worksheet, its key, or the list of the built-in lessons. */
#pragma once

#include "cli/options.h"

/* Checks the whole command line, and gives what to write. The caller unrefs it. */
GBytes *od_lesson_command(const OdOptions *options, GString *notes, GError **error);
