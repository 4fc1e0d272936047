/* What the columns of a roster or an item list mean. */
#pragma once

#include "files/import/choices.h"
#include "files/import/row.h"

typedef struct {
    const char *key;              /* one of od_reading_keys(), or OD_KEY_UNREAD */
    int field;                    /* its index in the form's fields, or -1 */
    const OdJoinedColumn *joined; /* or NULL */
    const OdColumnChoice *choice; /* NULL if the heading alone decided */
    OdExact factor;               /* or NULL */
    bool is_aside; /* it is unread, since it is about something else than the record */
    bool is_idle;  /* it is unread, and known to be none of the form's fields */
} OdMeaning;

/* What a reader needs to know of a name to tell records from what groups them. */
typedef enum {
    OD_HEADING_UNKNOWN,
    OD_HEADING_STAT,    /* a number that only a record has */
    OD_HEADING_JOINED,  /* several of those */
    OD_HEADING_WRAPPER, /* holds the stats of the record that it is in, as "stats" does */
    OD_HEADING_ASIDE,   /* holds those of something else, as "proc" does */
} OdHeadingRole;

/* The headings that a form knows, and those that the user has chosen. */
typedef struct {
    const OdListForm *form;
    const OdImportChoices *choices;
    GHashTable *role_of; /* the names that were asked about */
} OdHeadings;

/* It lasts as long as the arena. */
OdHeadings od_headings_new(OdArena *arena, const OdListForm *form, const OdImportChoices *choices);
OdHeadingRole od_heading_role(OdHeadings *headings, const char *name);

/* Whether the name is that of a cost in points. */
bool od_is_price(const char *name);

/* How many of the row's cells are known or chosen headings; 0 for just one. */
int od_header_score(const OdHeadings *headings, const OdRow *row);

/* The meaning of each of the row's cells, in the arena, even if lines are added to `mistakes`. */
const OdMeaning *od_header_read(OdArena *arena, const OdListForm *form,
                                const OdImportChoices *choices, const OdRow *row, GString *notes,
                                GString *mistakes);

/* Whether the column is the field's own, or is joined and has a part for it. */
bool od_meaning_gives(const OdListForm *form, const OdMeaning *meaning, int field);
