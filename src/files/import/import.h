/* Rosters and item lists, as people save or paste them. Errors give line, column and cause; lines
 * on what was skipped or looks odd are added to `notes`, which may be NULL. */
#pragma once

#include "model/setup.h"
#include "sheets/roster.h"

/* Whether the headings are those of an item list, and not of a roster. */
bool od_import_holds_items(GBytes *contents, bool if_unclear);

/* The caller unrefs the roster. */
OdRoster *od_import_roster(GBytes *contents, const char *title, GString *notes, GError **error);

/* Replaces the items of a DPS setup, which stays as it was if there is an error. */
bool od_import_items(OdSetup *setup, GBytes *contents, GString *notes, GError **error);

/* The same from a file, which errors name. A roster's title is the file's name. */
OdRoster *od_import_roster_file(const char *path, GString *notes, GError **error);
bool od_import_items_file(OdSetup *setup, const char *path, GString *notes, GError **error);
