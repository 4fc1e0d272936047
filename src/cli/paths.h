/* Checks on the files that a command line names, made before any work. */
#pragma once

#include "cli/options.h"

/* Refuses an output that would destroy an input, another output or a document, or whose extension
 * promises a format that it would not have. */
bool od_paths_check(const OdOptions *options, GError **error);

/* Fails if one of the outputs cannot be written. */
bool od_paths_check_writable(const OdOptions *options, GError **error);

/* The document that `open`, `compare` or `lesson` reads, or NULL. */
const char *od_paths_document(const OdOptions *options);

/* The file that --output names; NULL for the standard output. */
const char *od_paths_output(const OdOptions *options);
