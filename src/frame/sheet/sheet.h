/* What a sheet is made of. All that differs from one sheet to another is a member of OdSheet. */
#pragma once

#include "core/job.h"
#include "core/pair-form.h"
#include "formula/formulas.h"
#include "frame/sheet/list-form.h"
#include "frame/sheet/profile.h"
#include "report/report.h"

typedef struct OdSheet OdSheet;
typedef struct OdDerivation OdDerivation;

/* Fields that share a prefix: `v.banner`; or, if repeated, a numbered one: `v.2.dice`. */
typedef struct {
    const char *prefix; /* "" for none */
    const char *label;  /* untranslated; may be NULL */
    const OdField *fields;
    size_t offset; /* of the struct, or of the array of records, in the sheet's inputs */

    size_t record_size; /* 0 unless repeated */
    size_t count_offset;
    int min, max;
    bool first_is_unnumbered; /* the first record's keys are spelt `a.count`, not `a.1.count` */

    /* Only among a sheet's derived groups. One without it gives other names to stored values. */
    const OdDerivation *derivation;
} OdGroup;

/* The address of one value in a setup. */
typedef struct {
    const OdGroup *group;
    int record; /* from 0 */
    const OdField *field;
    const char *cell; /* the name of the cell whose number it is, interned; or NULL */
} OdKey;

enum { OD_MAX_CELLS = 100, OD_MAX_CELL_NAME = 40, OD_MAX_CELL_INPUT = 1000000000 };

/* See setup-cells.h. */
typedef struct {
    const char *name, *formula;
    OdExact number; /* if the formula is a plain number; otherwise NULL */
} OdUserCell;

/* See setup-tabs.h. */
typedef GPtrArray OdTabs;

/* A sheet with a value for each of its fields. */
typedef struct {
    const OdSheet *sheet;
    void *inputs; /* the sheet's own struct */
    OdArena *arena;
    /* What a derived key was given and no input can hold, in words; or NULL. A copy has none. */
    const char *left_over;
    OdUserCell cell[OD_MAX_CELLS];
    int cells;
    OdTabs *tabs; /* those that its formulas name, as its document last saw them; or NULL */
} OdSetup;

/* How the fields of a group are read out of the stored inputs, and written back into them. */
struct OdDerivation {
    /* How many records there are. NULL for a group that goes by stored records. */
    int (*count)(const OdSetup *setup, const OdGroup *group);
    /* Gives a value even for a field that plays no part. */
    OdValue (*get)(const OdSetup *setup, OdKey key);
    /* Leaves the setup as it is if it cannot have the value. */
    bool (*put)(OdSetup *setup, OdKey key, OdValue value, GError **error);
    /* Whether the key plays a part in this setup. NULL if all always do. */
    bool (*matters)(const OdSetup *setup, OdKey key);
    /* Among several KEY=VALUE words, keys are set in the order of this number, from 0. */
    int turn;
};

enum { OD_LAST_TURN = 2 };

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

/* How a sheet takes the profiles of a roster. */
typedef struct {
    const OdListForm *form; /* of the roster */
    /* Makes the profile a side's model `record`. What it lacks gets a line in `notes`. */
    void (*take)(OdSetup *setup, const OdProfile *profile, int side, int record, GString *notes);
    /* A side's model `record`, in the arena. NULL for a sheet that holds only a part of a model. */
    OdProfile (*give)(OdArena *arena, const OdSetup *setup, int side, int record);
    /* The groups that hold each side's models, if those are not "v" and "h". */
    const char *prefix[2];
} OdProfileUse;

/* Two setups, of which one has V's model and the other H's, and a report for their results. */
typedef struct {
    const OdSetup *v, *h;
    OdReport *report;
} OdPair;

/* How a sheet sets one profile against another. Its texts are untranslated. */
typedef struct {
    const char *label;  /* in the list of ways to compare */
    const char *result; /* the key of the result that a cell has unless another is asked for */
    /* The keys of the results that count the models' Points. NULL-terminated; may be NULL. */
    const char *const *in_points;
    /* Likewise those that, for one model against one, are the same number as an earlier result. */
    const char *const *repeats;
    const char *caption; /* what such a cell is */
    const char *terms;   /* a sentence on how the two meet, for any result */
    /* Makes the profile the one model of a side of a new setup, on those terms. */
    void (*take)(OdSetup *setup, const OdProfile *profile, int side);
    /* Clears what of the side cannot change a result, so that more models are alike. */
    void (*strip)(OdSetup *setup, int side);
    /* Gives the setup the H of another, from which it may borrow. */
    void (*join)(OdSetup *setup, const OdSetup *h);
    /* Finds the form of a pair, for the result `key`. True if it is that of the pair with its sides
     * swapped. */
    bool (*form)(const OdPair *pair, const char *key, OdPairForm *form);
    /* A quick way for pairs of one family; may be NULL. It adds `key` and the other side's like
     * result to each report, with the sides as the form has them. A pair whose report it leaves
     * empty is evaluated alone. It is called from several threads. */
    void (*evaluate_family)(const OdPair *pairs, int count, const char *key, OdJob *job);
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
    /* The result that Compare and the window's What If lead with, for a sheet where that depends on
     * the setup; otherwise NULL. It is one of `results`. */
    const char *(*leading_result)(const OdSetup *setup);
    /* Adds notes and warnings about two or more setups that the sheet accepts. May be NULL. */
    void (*remark)(const OdNamedSetup *setups, int count, OdReport *report);
    /* Words, in the arena, that stand for all the inputs of a named record. May be NULL. */
    const char *(*record_title)(OdArena *arena, const OdSetup *setup, int record);
} OdCompared;

/* What an input is called where it stands alone, away from its form. The label is untranslated. */
typedef struct {
    const char *key, *label;
} OdPlainLabel;

/* The keys, with spaces between, that a sheet lists even at their defaults: those without a prefix,
 * those of each record, and those of the group that shares the records' prefix. */
typedef struct {
    const char *of_setup, *of_record, *of_prefix;
} OdUsualKeys;

/* Sheets with the same `groups` are questions about one kind of setup, and share its tabs. */
typedef struct {
    size_t size; /* of the struct */
    const OdGroup *groups;
    /* Other ways to read and set the inputs, which are never saved. A key that is spelt as one of
     * `groups` takes its place. May be NULL. */
    const OdGroup *derived;
    /* For one of several questions; otherwise NULL. Other inputs are listed only if they are set.
     */
    const OdUsualKeys *usual;
    /* The keys of the texts that are built-in cells, ending with NULL. May be NULL. */
    const char *const *cell_keys;
    /* Such a sheet solves the user's cells with its own. These are its results, as formulas. */
    const OdFormula *formula_results;
    /* Refuses what no single field can: a limit on a sum, say. May be NULL. */
    bool (*check)(const OdSetup *setup, GError **error);
    /* The keys of all the fields that `check` reads, without their prefixes and ending with NULL.
     * A sweep of any other is checked only once. NULL if it may read them all. */
    const char *const *checked_keys;
} OdSheetInputs;

/* A setup in a player's words. The results are in the arena. */
typedef struct {
    /* A few words that name it after its models. */
    const char *(*name)(OdArena *arena, const OdSetup *setup);
    /* All of it, with the numbers that matter even at their defaults: "Iron Guard: Strength 4,
     * against Orcs: Strength 3". */
    const char *(*describe)(OdArena *arena, const OdSetup *setup);
    /* What a list shows under a record's name. NULL to show the record's inputs. */
    const char *(*describe_record)(OdArena *arena, const OdSetup *setup, const OdGroup *group,
                                   int record);
    const OdPlainLabel *plain_labels; /* for the inputs that a lesson offers; may be NULL */
} OdSheetWords;

enum { OD_SWEEP_AXES = 2 };

/* For `evaluate`: every result, with its label. */
#define OD_EVERY_RESULT ""

typedef struct {
    /* Adds the result `key`, and may add others, as cheaply as it can. */
    void (*evaluate)(const OdSetup *setup, const char *key, OdReport *report, OdJob *job);
    const char *keys[OD_SWEEP_AXES]; /* what the window first offers to vary */
    /* The key and values, in the arena, that take the place of the first of `keys` for this setup.
     * It may be NULL, and so may its result. */
    const char *(*first_axis)(OdArena *arena, const OdSetup *setup, const char **values);
    /* A sentence, in the arena, to read beside a sweep of this result. It may be NULL, and so may
     * its result. */
    const char *(*remark)(OdArena *arena, const OdSetup *setup, const char *result);
} OdSheetWhatIf;

typedef struct {
    /* Solves what all the runs of a setup share, in the arena; gives NULL if it is cancelled. The
     * result must not keep the job. May be NULL. */
    void *(*prepare)(OdArena *arena, const OdSetup *setup, OdJob *job);
    /* Adds a run of at least one roll to a built report. `prepared` is from `prepare`, outlives the
     * report, and serves one run at a time. */
    void (*roll)(const OdSetup *setup, void *prepared, OdRolls rolls, OdReport *report, OdJob *job);
} OdSheetRolling;

/* Lists end with a zeroed entry. A cancelled job may leave a report half made. */
struct OdSheet {
    const char *id;
    const char *title;         /* untranslated, in the context "sheet" */
    const char *summary;       /* untranslated */
    const char *game;          /* untranslated; the sheets of one game are grouped under it */
    const char *headline;      /* the key of the main result */
    const OdExample *examples; /* the first is the one that the window opens on */
    /* Setups, as KEY=VALUE words, with the results and cards that neither the defaults nor an
     * example has, so that the help can list them. It ends with NULL, and may be NULL. */
    const char *const *rare_setups;

    /* Adds every result, the headline, and all tables, charts and notes. */
    void (*build)(const OdSetup *setup, OdReport *report, OdJob *job);
    /* Where `build` leaves blocks pending: adds those that take their place to an empty report. */
    void (*add_slow_part)(const OdSetup *setup, OdReport *rest, OdJob *job);

    OdSheetInputs inputs;
    OdSheetWords words;
    OdSheetWhatIf what_if;
    OdCompared compared;

    /* Each of these is left zeroed by a sheet that has no such thing. */
    OdSheetRolling rolling;
    OdProfileUse profiles;
    OdMatchupRule matchups; /* needs `profiles` */
    OdListImport list;
    OdLiveWorkbook workbook;
};

/* Whether both are questions about one kind of setup. A sheet shares its setups with itself. */
bool od_sheets_share_setups(const OdSheet *a, const OdSheet *b);

/* From a NULL-terminated list, in any letter case. An error offers the nearest id. */
const OdSheet *od_sheet_find(const OdSheet *const *sheets, const char *id, GError **error);

/* Their ids, with a separator between. The caller frees the text. */
char *od_sheet_ids(const OdSheet *const *sheets, const char *separator);

/* Translated. It has a context, since a sheet may share its English name with an input. */
const char *od_sheet_title(const OdSheet *sheet);

/* The key that the sheet's `leading_result` gives, or else its headline. */
const char *od_leading_result(const OdSetup *setup);

/* The user's own cells, on any sheet: the keys cell.N.name and cell.N.formula. Any text is stored
 * as a formula, and its mistakes are found when it is solved. */
extern const OdGroup od_cell_group;

/* Walks a sheet's `groups`, and after them od_cell_group. Then it gives NULL. */
const OdGroup *od_next_group(const OdGroup *group);

/* The repeated group with this prefix, or NULL. */
const OdGroup *od_sheet_records(const OdSheet *sheet, const char *prefix);
