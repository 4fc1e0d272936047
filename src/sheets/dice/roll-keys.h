/* The derived keys of a roll: a.count, a.2.sides, a.plus and so on. */
#pragma once

#include "frame/sheet/sheet.h"
#include "sheets/dice/plain.h"

/* One term of dice. Its number in a key does not count the whole numbers before it. */
typedef struct {
    int count, sides, take, keep, face;
} OdTermKeys;

extern const OdField od_term_fields[];

/* The sum of a roll's whole numbers. */
extern const OdField od_plus_fields[];

/* The members of an OdDerivation for each of those. */
int od_term_keys_count(const char *text);
int od_term_key_get(const char *text, int record, const OdField *field);
char *od_term_key_put(const char *text, int record, const OdField *field, int value,
                      GError **error);
bool od_term_key_matters(const char *text, int record, const OdField *field);
int od_plus_key_get(const char *text, int record, const OdField *field);
char *od_plus_key_put(const char *text, int record, const OdField *field, int value,
                      GError **error);
