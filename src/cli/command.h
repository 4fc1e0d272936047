/* From the command and its words to a request. */
#pragma once

#include "cli/options.h"
#include "cli/source.h"
#include "frame/request.h"

/* The caller frees the request, and clears `source`, which gets the document that was opened, if
 * any. Remarks for the user are added to `notes`. */
OdRequest *od_command_request(const OdOptions *options, OdSource *source, GString *notes,
                              GError **error);
