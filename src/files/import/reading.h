/* What was made of a table that someone brought, for them to check before it is used. */
#pragma once

#include "model/list-form.h"
#include "model/roster.h"
#include "model/setup.h"

typedef struct {
    const char *heading; /* in any letter case; NULL to go by `column` */
    int column;          /* from 0 */
    const char *key;     /* one of od_reading_keys(), or OD_KEY_UNREAD */
    const char *factor;  /* as typed, such as "1/20"; NULL or "" for none */
} OdColumnChoice;

/* What the user has decided. Zeroed, it leaves everything to the reader. */
typedef struct {
    const char *encoding; /* NULL to detect it */
    const OdColumnChoice *column;
    int columns;
    bool shared; /* among several tables, so this one need not have each heading */
} OdImportChoices;

typedef struct {
    const char *heading;
    const char *sample; /* its first value, shortened; or "" */
    const char *key;    /* one of od_reading_keys(), or OD_KEY_UNREAD */
    const char *factor; /* as it was chosen, or NULL */
} OdReadColumn;

typedef struct {
    int line;
    const char *name; /* shortened; may be "" */
    const char *why;  /* translated */
} OdSkippedRow;

/* After an error, it still has all that was found out. Everything is in its arena. */
typedef struct {
    OdArena *arena;
    const OdListForm *form;
    const char *text;     /* in UTF-8; NULL if the bytes are not text */
    const char *encoding; /* NULL likewise */
    OdReadColumn *column;
    int columns; /* 0 if no header was found */
    OdSkippedRow *skipped;
    int skipped_rows;
    const char *notes;    /* a line for each remark; may be "" */
    const char *error;    /* NULL if it can be used; otherwise a line for each mistake */
    bool needs_judgement; /* there is an error or a note */
    OdValue *value;       /* record by record, in the order of the form's fields */
    int records;
} OdReading;

/* Never NULL. `choices` may be NULL, and is not kept. */
OdReading *od_reading_new(const OdListForm *form, GBytes *contents, const OdImportChoices *choices);
void od_reading_free(OdReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdReading, od_reading_free)

/* What a column can be read as: ids with untranslated labels, up to a zeroed one. In the arena. */
const OdChoice *od_reading_keys(OdArena *arena, const OdListForm *form);

/* Whether a column that is read as this key can have a factor. */
bool od_reading_takes_factor(const OdListForm *form, const char *key);

/* The roster of a reading without an error. The caller unrefs it. */
OdRoster *od_reading_roster(const OdReading *reading, const char *title);

/* Replaces the setup's list with the items of a reading, without an error, of its sheet's form. */
void od_reading_put_items(const OdReading *reading, OdSetup *setup);
