/* The spelling of a key, as `v.2.dice`. */
#pragma once

#include "frame/sheet/sheet.h"

/* Takes any letter case, and `v.dice` for `v.1.dice`. An error offers the nearest real key. */
bool od_key_read(const OdSheet *sheet, const char *text, OdKey *key, GError **error);

/* A key that the program itself spells, and that therefore exists. */
OdKey od_key(const OdSheet *sheet, const char *text);

/* "v.2.dice", or "v.N.dice" for a negative record. The caller frees it. */
char *od_key_text(OdKey key);

/* "V 2: Dice", translated. The caller frees it. */
char *od_key_label(OdKey key);

/* A message for someone who sees no keys: one that it starts with, before a colon, gives way to its
 * label. The caller frees it. */
char *od_key_reword(const OdSheet *sheet, const char *message);

/* The first record's key of this name, in a repeated group or in one that is not. Its group is NULL
 * if the sheet has none such. */
OdKey od_key_find(const OdSheet *sheet, const char *prefix, bool repeated, const char *name);

/* Whether both lead to one value, under whatever names. */
bool od_key_equal(OdKey a, OdKey b);
