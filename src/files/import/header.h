/* What the columns of a roster or an item list mean. */
#pragma once

#include "files/import/choices.h"
#include "files/import/rows.h"

typedef struct {
    const char *key;              /* one of od_reading_keys(), or OD_KEY_UNREAD */
    int field;                    /* its index in the form's fields, or -1 */
    const OdJoinedColumn *joined; /* or NULL */
    const OdColumnChoice *choice; /* NULL if the heading alone decided */
    OdExact factor;               /* or NULL */
} OdMeaning;

/* The text's rows. Its header is the row with the most known or chosen headings, if that is two or
 * more. Everything is in the arena. */
OdRows od_header_find(OdArena *arena, const OdListForm *form, const OdImportChoices *choices,
                      const char *text);

/* The meaning of each of the row's cells, in the arena, even if lines are added to `mistakes`. */
const OdMeaning *od_header_read(OdArena *arena, const OdListForm *form,
                                const OdImportChoices *choices, const OdRow *row, GString *notes,
                                GString *mistakes);

/* Whether the column is the field's own, or is joined and has a part for it. */
bool od_meaning_gives(const OdListForm *form, const OdMeaning *meaning, int field);
