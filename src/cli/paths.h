/* Checks on the files that a command line names, made before any work. */
#pragma once

#include "cli/options.h"

/* Refuses an output that would destroy an input or another output, and an --output that is no place
 * for an export. */
bool od_paths_check(const OdOptions *options, GError **error);

/* Fails if one of the outputs cannot be written. */
bool od_paths_check_writable(const OdOptions *options, GError **error);

/* The document that `open`, `compare` or `lesson` reads, or NULL. */
const char *od_paths_document(const OdOptions *options);

/* The file that --output names; NULL for the standard output. */
const char *od_paths_output(const OdOptions *options);
