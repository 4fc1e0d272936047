/* What a sheet is made of, and the list of sheets. */
#pragma once

#include "core/job.h"
#include "model/field.h"
#include "report/report.h"

/* Fields that share a prefix: `v.banner`; or, if repeated, a numbered one: `v.2.dice`. */
typedef struct {
    const char *prefix; /* "" for none */
    const char *label;  /* untranslated; may be NULL */
    const OdField *fields;
    size_t offset; /* of the struct, or of the array of records, in the sheet's inputs */

    size_t record_size; /* 0 unless repeated */
    size_t count_offset;
    int min, max;
} OdGroup;

enum { OD_MAX_EXAMPLE_NAMES = 8 };

typedef struct {
    const char *title; /* untranslated, as are the names */
    const char *edits; /* KEY=VALUE words */
    struct {
        const char *key, *name;
    } names[OD_MAX_EXAMPLE_NAMES];
} OdExample;

enum { OD_MAX_ROLLS = 10000000 };

/* A run of real dice. The same seed gives the same run. */
typedef struct {
    int count;
    guint32 seed;
} OdRolls;

typedef struct OdSheet OdSheet;

/* A sheet with a value for each of its fields. */
typedef struct {
    const OdSheet *sheet;
    void *inputs; /* the sheet's own struct */
    OdArena *arena;
} OdSetup;

/* Lists end with a zeroed entry. A cancelled job may leave a report half made. */
struct OdSheet {
    const char *id;
    const char *title;    /* untranslated, in the context "sheet" */
    const char *summary;  /* untranslated */
    const char *headline; /* the key of the main result */
    size_t size;
    const OdGroup *groups;
    const OdExample *examples; /* the first is the one that the window opens on */
    const char *sweep_keys[2]; /* what the window first offers to sweep */

    /* Refuses what no single field can: a limit on a sum, say. May be NULL. */
    bool (*check)(const OdSetup *setup, GError **error);
    /* Adds the result `key`, and may add others, as cheaply as it can. */
    void (*evaluate)(const OdSetup *setup, const char *key, OdReport *report, OdJob *job);
    /* Adds every result, the headline, and all tables, charts and notes. */
    void (*build)(const OdSetup *setup, OdReport *report, OdJob *job);
    /* Adds a run of at least one roll to a built report. May be NULL. */
    void (*roll)(const OdSetup *setup, OdRolls rolls, OdReport *report, OdJob *job);
};

/* NULL-terminated, in the order of the window's tabs. */
extern const OdSheet *const od_sheets[];

const OdSheet *od_sheet_find(const char *id, GError **error);

/* Translated. In many languages the sheet "Fight" and the stat are different words. */
const char *od_sheet_title(const OdSheet *sheet);

/* The repeated group with this prefix, or NULL. */
const OdGroup *od_sheet_records(const OdSheet *sheet, const char *prefix);
