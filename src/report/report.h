/* All that a sheet has to say about one setup. It does not change once it is handed out. */
#pragma once

#include "report/chart.h"
#include "report/solved-cell.h"

/* Where the window puts a block. */
typedef enum {
    OD_PLACE_SHEET,
    OD_PLACE_BESIDE, /* under the inputs */
    OD_PLACE_SWEEP,
    OD_PLACE_ROLL,
    OD_PLACE_FORM, /* the window has it already, so it is only for exports and lessons */
    OD_PLACE_NONE, /* a view or a chart shows it already */
} OdPlace;

/* One of a table, a chart or a note. */
typedef struct {
    const char *id;
    OdPlace place;
    const OdTable *table;
    const OdChart *chart;
    const char *note;
    const char *in_fractions; /* the note for that notation, or NULL if it is the same */
    bool is_reason;           /* the note says how the headline comes about */
    bool warning;             /* the note tells of something left out */
    bool pending;             /* it holds the place of a block that is still to be worked out */
} OdBlock;

typedef struct {
    const char *key;
    const char *label;
    const OdCell *cell;
} OdResult;

enum { OD_MAX_FIGURES = 4, OD_MAX_SEGMENTS = 8 };

/* The big numbers at the top, and a bar of shares that add up to 1. */
typedef struct {
    OdResult figure[OD_MAX_FIGURES];
    int figures;
    OdResult segment[OD_MAX_SEGMENTS];
    int segments;
} OdHeadline;

/* A way to look at the same odds, which the window offers as a button. */
typedef struct {
    const char *label;
    const char *edits; /* the KEY=VALUE words that a press applies */
    bool is_on;
    bool stands_apart; /* it is not one of the row of which only one is on */
} OdViewChoice;

enum { OD_MAX_VIEW_CHOICES = 6 };

typedef struct {
    OdArena *arena;
    const char *sheet; /* its id */
    const char *title;
    const OdTable *inputs;   /* key and value; NULL where there is no setup */
    const char *setup_words; /* what was asked, in a player's words; never NULL */
    OdHeadline headline;
    OdViewChoice view[OD_MAX_VIEW_CHOICES];
    int views;
    GArray *results;
    GArray *blocks;
    const OdSolvedCell *cells; /* one for each cell of the setup, in its order */
    int cell_count;
} OdReport;

/* Reference-counted; the report owns its arena. */
OdReport *od_report_new(const char *sheet, const char *title);
OdReport *od_report_ref(OdReport *report);
void od_report_unref(OdReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdReport, od_report_unref)

/* A report with the same contents and a list of blocks of its own. It keeps `report` alive. */
OdReport *od_report_variant(OdReport *report);

/* Puts the table in place of the one with its id. */
void od_report_replace_table(OdReport *report, const OdTable *table);

/* Puts the table's rows in the order given, and those of each OD_CHART_ROWS that is drawn from it.
 */
void od_report_reorder(OdReport *report, const OdTable *table, const int *order);

/* Names a result, and gives the cell the label if it has none. Returns `cell`. */
OdCell *od_report_add_result(OdReport *report, const char *key, const char *label, OdCell *cell);

/* Puts a named result in the headline, under a short label. */
void od_report_add_figure(OdReport *report, const char *key, const char *label);
void od_report_add_segment(OdReport *report, const char *label, const OdCell *cell);

/* Blocks are shown in the order in which they are added. */
void od_report_add_table(OdReport *report, OdPlace place, const OdTable *table);
void od_report_add_chart(OdReport *report, OdPlace place, const OdChart *chart);
void od_report_add_note(OdReport *report, OdPlace place, const char *id, const char *note);
void od_report_add_warning(OdReport *report, const char *id, const char *note);

/* Adds the note that says how the headline comes about. `in_fractions` may be NULL. */
void od_report_add_reason(OdReport *report, const char *id, const char *note,
                          const char *in_fractions);

/* Marks the blocks from this index on as pending. */
void od_report_mark_pending(OdReport *report, guint first);

/* Whether any block is pending. */
bool od_report_is_pending(const OdReport *report);

/* Takes the pending blocks out. */
void od_report_drop_pending(OdReport *report);

/* A variant in which each pending block has the contents of `other`'s block with its id, and is
 * still pending; or NULL unless each has one of the same size. It keeps both reports alive. */
OdReport *od_report_with_stand_ins(OdReport *report, OdReport *other);

/* A variant with the blocks of `rest` in place of the pending ones. It keeps both reports alive. */
OdReport *od_report_completed(OdReport *report, OdReport *rest);

const OdBlock *od_report_block(const OdReport *report, guint index);
const OdResult *od_report_result_at(const OdReport *report, guint index);

/* These ignore letter case, and give NULL for an unknown name. */
const OdResult *od_report_result(const OdReport *report, const char *key);
const OdTable *od_report_table(const OdReport *report, const char *id);
const OdChart *od_report_chart(const OdReport *report, const char *id);

/* A table as its card has it, which may be trimmed. */
const OdTable *od_report_shown_table(const OdReport *report, const char *id);

/* The results as a table of key, value and meaning, in the arena. */
OdTable *od_report_results_table(OdArena *arena, const OdReport *report);

/* The block's table, or its chart's; NULL for a note. */
const OdTable *od_block_table(const OdBlock *block);

/* The block's table if it holds data, and is not just a view of other tables. */
const OdTable *od_block_data(const OdBlock *block);

/* The block's note as it reads in the notation, or NULL if it is no note. */
const char *od_block_note(const OdBlock *block, OdNotation notation);
