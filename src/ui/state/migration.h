/* The state folder of the releases without documents: SHEET.oddsheet files and window.ini. */
#pragma once

#include "ui/state/draft.h"

/* A draft of all that it holds, which supersedes those files; the caller frees it. NULL if there
 * are none, or another process has them. A file that cannot be read is set aside, and gets a line
 * in `problems`. */
OdDraft *od_migration_claim(GString *problems);
