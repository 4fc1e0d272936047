/* What a sheet is made of. All that differs from one sheet to another is a member of OdSheet. */
#pragma once

#include "core/job.h"
#include "frame/sheet/list-form.h"
#include "frame/sheet/profile.h"
#include "report/report.h"

/* How the fields of a group are read out of a text, and written back into it. The text always has
 * the form of its syntax. A derived field is a whole number or a choice. */
typedef struct {
    const char *source; /* the key of the text */
    /* How many records the text has. NULL for a group that is not repeated. */
    int (*count)(const char *text);
    /* Gives a value even for a field that plays no part, or a record that the text lacks. */
    int (*get)(const char *text, int record, const OdField *field);
    /* The text with this value, which the caller frees; NULL if it cannot have it. */
    char *(*put)(const char *text, int record, const OdField *field, int value, GError **error);
    /* Whether the field plays a part in this text. NULL if all always do. */
    bool (*matters)(const char *text, int record, const OdField *field);
} OdDerivation;

/* Fields that share a prefix: `v.banner`; or, if repeated, a numbered one: `v.2.dice`. */
typedef struct {
    const char *prefix; /* "" for none */
    const char *label;  /* untranslated; may be NULL */
    const OdField *fields;
    size_t offset; /* of the struct, or of the array of records, in the sheet's inputs */

    size_t record_size; /* 0 unless repeated */
    size_t count_offset;
    int min, max;

    const OdDerivation *derivation; /* only among a sheet's `derived` */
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

/* How a sheet takes the profiles of a roster. */
typedef struct {
    const OdListForm *form; /* of the roster */
    /* The KEY=VALUE words, in the arena, that put the profile on a side as its model `record`. */
    const char *(*take)(OdArena *arena, const OdProfile *profile, int side, int record);
    /* The same for this very setup, whose other models may have to give way, with a line in
     * `notes`. A sheet that has it needs `take` only for matchups. */
    const char *(*take_onto)(OdArena *arena, const OdSetup *onto, const OdProfile *profile,
                             int side, int record, GString *notes);
    /* A side's model `record`, in the arena. What the sheet has no input for comes from `rest`;
     * what a profile has no room for gets a line in `notes`. */
    OdProfile (*give)(OdArena *arena, const OdSetup *setup, int side, int record,
                      const OdProfile *rest, GString *notes);
    /* The groups that hold each side's models, if those are not "v" and "h". */
    const char *prefix[2];
} OdProfileUse;

/* Two profiles that meet, and V's chance once that is worked out. */
typedef struct {
    const OdProfile *v, *h;
    OdNumber chance;
} OdPair;

/* How a sheet sets one profile against another. Its texts are untranslated. */
typedef struct {
    const char *label;   /* in the list of ways to compare */
    const char *result;  /* the key of the result that a cell has unless another is asked for */
    const char *caption; /* what such a cell is */
    const char *terms;   /* a sentence on how the two meet, for any result */
    /* A quick way to that result, for a sheet that has both of these. Pairs that can share work get
     * the same number from `family`, and go to `chances` together, which must be right for any
     * pairs. The chances are in the arena. Both are called from several threads. */
    guint (*family)(const OdPair *pair);
    void (*chances)(OdArena *arena, OdPair *pairs, int count, OdJob *job);
    /* The KEY=VALUE words, in the arena, for all of one side and nothing else. NULL if those of
     * `profiles.take` serve. */
    const char *(*take)(OdArena *arena, const OdSheet *sheet, const OdProfile *profile, int side);
    /* The profile's key that "without Might" clears, and the sentence that then says so. NULL
     * where Might cannot be left out. */
    const char *might_key, *without_might;
} OdMatchupRule;

/* A repeated group of a sheet that a table can fill. */
typedef struct {
    const char *prefix;
    const OdListForm *form;
    /* The keys whose values are the numbers of records, ending with NULL. May be NULL. */
    const char *const *number_keys;
    /* Changes what must give way to a flag of the record that the user has ticked. May be NULL. */
    void (*make_room)(OdSetup *setup, int record);
} OdListImport;

/* See files/xlsx/book.h. */
typedef struct OdBook OdBook;

/* A workbook whose results follow its inputs. */
typedef struct {
    bool (*expresses)(const OdSetup *setup); /* NULL if formulas express every setup */
    void (*add_formulas)(OdBook *book);
} OdLiveWorkbook;

enum { OD_MAX_COMPARED = 4 };

/* A result, with an untranslated label that fits any setup: it names no model. */
typedef struct {
    const char *key, *label;
} OdComparedResult;

/* A column of one of the sheet's tables, plotted over the table's first column with a series for
 * each setup that has it. The texts are untranslated, and name no model. */
typedef struct {
    const char *table, *column;
    const char *title, *y_label;
    const char *only_with; /* the result that the comparison must lead with; NULL for any */
    bool is_wide;          /* see OdChart */
    bool ends_at_zero;     /* past the last row of a setup's table, its value is 0 */
} OdComparedCurve;

/* One of the setups in a comparison. */
typedef struct {
    const char *name;
    const OdSetup *setup;
} OdNamedSetup;

/* What a comparison of setups shows. Places that are not needed are left zeroed. */
typedef struct {
    OdComparedResult results[OD_MAX_COMPARED]; /* the headline is the first */
    OdComparedCurve curves[OD_MAX_COMPARED];
    /* Adds notes and warnings about two or more setups that the sheet accepts. May be NULL. */
    void (*remark)(const OdNamedSetup *setups, int count, OdReport *report);
    /* Words, in the arena, that stand for all the inputs of a named record. May be NULL. */
    const char *(*record_title)(OdArena *arena, const OdSetup *setup, int record);
} OdCompared;

/* What an input is called where it stands alone, away from its form. The label is untranslated. */
typedef struct {
    const char *key, *label;
} OdPlainLabel;

/* Lists end with a zeroed entry. A cancelled job may leave a report half made. */
struct OdSheet {
    const char *id;
    const char *title;    /* untranslated, in the context "sheet" */
    const char *summary;  /* untranslated */
    const char *game;     /* untranslated; the sheets of one game are grouped under it */
    const char *headline; /* the key of the main result */
    size_t size;
    const OdGroup *groups;
    /* Keys that are views of a text among `groups`: read, set and swept like any other, but never
     * saved or listed among a setup's inputs. May be NULL. */
    const OdGroup *derived;
    const OdExample *examples; /* the first is the one that the window opens on */
    /* Setups, as KEY=VALUE words, with the results and cards that neither the defaults nor an
     * example has, so that the help can list them. It ends with NULL, and may be NULL. */
    const char *const *rare_setups;
    const char *sweep_keys[2];        /* what the window first offers to sweep */
    const OdPlainLabel *plain_labels; /* for the inputs that a lesson offers; may be NULL */
    OdCompared compared;

    /* A few words, in the arena, that name a setup after its models. */
    const char *(*name)(OdArena *arena, const OdSetup *setup);
    /* The key and values, in the arena, that take the place of the first of `sweep_keys` for this
     * setup. It may be NULL, and so may its result. */
    const char *(*first_sweep)(OdArena *arena, const OdSetup *setup, const char **values);
    /* The setup in a player's words, in the arena, with the numbers that matter even at their
     * defaults: "Iron Guard: Strength 4, against Orcs: Strength 3". */
    const char *(*describe)(OdArena *arena, const OdSetup *setup);
    /* What a list shows under a record's name, in the arena. NULL to show the record's inputs. */
    const char *(*describe_record)(OdArena *arena, const OdSetup *setup, int record);
    /* The result that Compare and the window's What If lead with, for a sheet where that depends on
     * the setup; otherwise NULL. It is one of `compared.results`. */
    const char *(*leading_result)(const OdSetup *setup);
    /* A sentence, in the arena, to read beside a sweep of this result. It may be NULL, and so may
     * its result. */
    const char *(*sweep_remark)(OdArena *arena, const OdSetup *setup, const char *result);
    /* Refuses what no single field can: a limit on a sum, say. May be NULL. */
    bool (*check)(const OdSetup *setup, GError **error);
    /* The keys of all the fields that `check` reads, without their prefixes and ending with NULL.
     * A sweep of any other is checked only once. NULL if it may read them all. */
    const char *const *checked_keys;
    /* Adds the result `key`, and may add others, as cheaply as it can. */
    void (*evaluate)(const OdSetup *setup, const char *key, OdReport *report, OdJob *job);
    /* Adds every result, the headline, and all tables, charts and notes. */
    void (*build)(const OdSetup *setup, OdReport *report, OdJob *job);
    /* The slow part, for a sheet whose `build` leaves blocks pending: adds the blocks that take
     * their place to an empty report. Otherwise NULL. */
    void (*finish)(const OdSetup *setup, OdReport *rest, OdJob *job);
    /* Solves what all the runs of a setup share, in the arena; gives NULL if it is cancelled. The
     * result must not keep the job. May be NULL. */
    void *(*prepare_rolls)(OdArena *arena, const OdSetup *setup, OdJob *job);
    /* Adds a run of at least one roll to a built report. May be NULL. `prepared` is from
     * `prepare_rolls`, outlives the report, and serves one run at a time. */
    void (*roll)(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report, OdJob *job);

    /* Each of these is left zeroed by a sheet that has no such thing. */
    OdProfileUse profiles;
    OdMatchupRule matchups; /* needs `profiles` */
    OdListImport list;
    OdLiveWorkbook workbook;
};

/* From a NULL-terminated list, in any letter case. An error offers the nearest id. */
const OdSheet *od_sheet_find(const OdSheet *const *sheets, const char *id, GError **error);

/* Their ids, with a separator between. The caller frees the text. */
char *od_sheet_ids(const OdSheet *const *sheets, const char *separator);

/* Translated. It has a context, since a sheet may share its English name with an input. */
const char *od_sheet_title(const OdSheet *sheet);

/* The key that the sheet's `leading_result` gives, or else its headline. */
const char *od_leading_result(const OdSetup *setup);

/* The group after this one, going through `groups` and then `derived`; NULL after the last. */
const OdGroup *od_sheet_next_group(const OdSheet *sheet, const OdGroup *group);

/* The repeated group with this prefix, or NULL. */
const OdGroup *od_sheet_records(const OdSheet *sheet, const char *prefix);
