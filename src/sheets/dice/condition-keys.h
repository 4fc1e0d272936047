/* The derived keys of a condition: event.left, event.is, event.right and event.number. */
#pragma once

#include "frame/sheet/sheet.h"
#include "sheets/dice/plain.h"

/* They differ only in that `given` may be nothing. */
extern const OdField od_event_fields[];
extern const OdField od_given_fields[];

/* The members of an OdDerivation for either. */
int od_condition_key_get(const char *text, int record, const OdField *field);
char *od_condition_key_put(const char *text, int record, const OdField *field, int value,
                           GError **error);
bool od_condition_key_matters(const char *text, int record, const OdField *field);

/* Whether the field is `number`, and the text is not plain but compares one thing with a whole
 * number. That key then works, although the others do not. */
bool od_condition_key_is_target(const char *text, const OdField *field);
