/* --column and --encoding, as choices for reading a table. */
#pragma once

#include "cli/options.h"
#include "files/import/reading.h"

/* The choices are in the arena, and borrow from the options. */
bool od_options_import(OdArena *arena, const OdOptions *options, OdImportChoices *choices,
                       GError **error);
