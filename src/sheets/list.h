/* The one list of sheets. */
#pragma once

#include "frame/sheet/setup.h"

/* NULL-terminated, in the order of the window's tabs. A new user lands on the first. */
extern const OdSheet *const od_sheets[];

/* The first sheet that has matchups. Rosters are read in the form of its profiles. */
const OdSheet *od_sheet_for_rosters(void);

/* The last sheet of that one's game, which Matchups follows among the pages. */
const OdSheet *od_sheet_before_matchups(void);

/* The first sheet that has a list to import. */
const OdSheet *od_sheet_for_lists(void);

/* NULL-terminated: the sheets that have matchups. The caller frees the list. */
const OdSheet **od_sheets_with_matchups(void);
