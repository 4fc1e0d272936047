/* What was made of a table that someone brought, for them to check before it is used. */
#pragma once

#include "files/import/choices.h"
#include "files/import/findings.h"
#include "frame/matchups/roster.h"
#include "frame/sheet/setup.h"

/* Never NULL. `choices` may be NULL, and is not kept. */
OdReading *od_reading_new(const OdListForm *form, GBytes *contents, const OdImportChoices *choices);
void od_reading_free(OdReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdReading, od_reading_free)

/* The roster of a reading without an error. The caller unrefs it. */
OdRoster *od_reading_roster(const OdReading *reading, const char *title);

/* Replaces the setup's list with the items of a reading, without an error, of its sheet's form.
 * Its entries join those that the setup has. */
void od_reading_put_items(const OdReading *reading, OdSetup *setup);

/* The same, but after the items that are there, whose names for kinds it takes. A name that the
 * list already has gets a number. Past the list's limit it changes nothing. */
bool od_reading_add_items(const OdReading *reading, OdSetup *setup, GError **error);
