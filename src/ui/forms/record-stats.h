/* A model, a weapon or an item in one short line. */
#pragma once

#include "frame/sheet/setup.h"

/* "Attacks 2 · Defence 6 · Elven-made": the record's main numbers, and whatever else is off its
 * default. The caller frees it. */
char *od_record_stats(const OdSetup *setup, const OdGroup *group, int record);

/* A field's label for use in a list: "Crit" for "Crit, %". The caller frees it. */
char *od_field_bare_label(const OdField *field);
