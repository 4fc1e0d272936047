/* The window in which a form's table has room for all its columns. */
#pragma once

#include "ui/forms/record-table.h"

/* Its edits are steps of the document's history, and its Undo goes back to where it was opened. */
void od_record_window_present(OdRecordTable *narrow, OdCurrentSetup *current);
