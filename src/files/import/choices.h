/* What a user can decide about how a table is read. */
#pragma once

#include "frame/sheet/list-form.h"

typedef struct {
    const char *heading; /* in any letter case; NULL to go by `column` */
    int column;          /* from 0 */
    const char *key;     /* one of od_reading_keys(), or OD_KEY_UNREAD */
    const char *factor;  /* as typed, such as "1/20"; NULL or "" for none */
} OdColumnChoice;

/* What the user has decided. Zeroed, it leaves everything to the reader. */
typedef struct {
    const char *encoding;  /* NULL to detect it */
    const char *worksheet; /* its name in any letter case; NULL for the one with the best header */
    const OdColumnChoice *column;
    int columns;
    bool shared;         /* among several tables, so this one need not have each heading */
    bool in_preview;     /* so advice names its controls, and not options */
    bool takes_defaults; /* for a stat that has no column, unasked */
} OdImportChoices;

/* What a column can be read as: ids with untranslated labels, up to a zeroed one. In the arena. */
const OdChoice *od_reading_keys(OdArena *arena, const OdListForm *form);

/* Whether a column that is read as this key can have a factor. */
bool od_reading_takes_factor(const OdListForm *form, const char *key);
