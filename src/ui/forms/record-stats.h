/* A model, a weapon or an item in one short line. */
#pragma once

#include "frame/sheet/setup.h"

/* "Attacks 2 · Defence 6 · Elven-made": the record's main numbers, and whatever else is off its
 * default. The caller frees it. */
char *od_record_stats(const OdSetup *setup, const OdGroup *group, int record);

/* How a model is written as on its card. Each is a list of field keys, with spaces between. */
typedef struct {
    const char *count; /* how many are alike */
    const char *stats; /* always shown, by their initials */
    const char *bare;  /* choices whose names need no label: "Lance" */
} OdStatKeys;

typedef struct {
    const char *count;    /* "×2"; empty for one */
    const char *stats;    /* "F3 S3 D5 A1 W1" */
    const char *options;  /* "Might 2 · Lance": whatever else is off its default */
    const char *in_words; /* all three, with nothing shortened */
} OdStatLine;

/* The texts are in the arena. */
OdStatLine od_stat_line(OdArena *arena, const OdSetup *setup, const OdGroup *group, int record,
                        OdStatKeys keys);

/* A field's label for use in a list: "Crit" for "Crit, %". The caller frees it. */
char *od_field_bare_label(const OdField *field);
