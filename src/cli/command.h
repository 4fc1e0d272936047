/* From the command and its words to a request. */
#pragma once

#include "cli/options.h"

/* The caller frees the request. Remarks for the user are added to `notes`. */
OdRequest *od_command_request(const OdOptions *options, GString *notes, GError **error);
