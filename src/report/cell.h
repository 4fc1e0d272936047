/* One value of a report, with how it came about. Several tables may show the same cell. */
#pragma once

#include "core/exact.h"

typedef enum {
    OD_UNIT_TEXT,
    OD_UNIT_AMOUNT,
    OD_UNIT_GAIN, /* an amount with its sign */
    OD_UNIT_CHANCE,
    OD_UNIT_CHANCE_GAIN,
} OdUnit;

/* Whom or what a cell speaks of. Each role keeps one colour everywhere. */
typedef enum {
    OD_ROLE_NONE,
    OD_ROLE_V,
    OD_ROLE_H,
    OD_ROLE_TIE,
    OD_ROLE_FIRST,
    OD_ROLE_SECOND,
    OD_ROLE_THIRD,
    OD_ROLE_FOURTH,
    OD_ROLES
} OdRole;

/* Drafts keep these by their numbers. */
typedef enum {
    OD_NOTATION_PERCENT,
    OD_NOTATION_FRACTION,
    OD_NOTATION_ONE_IN,
    OD_NOTATION_DECIMAL,
    OD_NOTATIONS
} OdNotation;

/* For `places`: as many decimals as the number has, up to six significant digits. */
enum { OD_NATURAL_PLACES = -1 };

typedef struct OdCell OdCell;

typedef struct OdPrecedent {
    const OdCell *cell;
    struct OdPrecedent *next;
} OdPrecedent;

struct OdCell {
    OdUnit unit;
    OdNumber number;
    /* The whole of a text cell; in a number cell, a letter shown above the number. */
    const char *text;
    const char *shown; /* what a reader sees in place of a text cell's `text`, or NULL */
    int places;
    bool is_decimal; /* an amount that is rounded even among fractions */
    mpz_srcptr over; /* the denominator that a player would count in: 36 for 9/36 */

    OdRole role;
    float shade;  /* 0 to 1: how deeply the role's colour fills the cell */
    bool heading; /* names its row or column */
    bool strong;
    bool marked;    /* belongs to the current setup */
    bool ruled_out; /* it is known not to have happened, and is greyed */
    bool hidden;    /* a lesson has not yet revealed it */
    bool is_case;   /* one of the outcomes that a picture of an event is made of */
    bool counts;    /* such an outcome that is in the event */

    const char *label;   /* what the value is, in words */
    const char *formula; /* each '#' stands for the next precedent; NULL for their sum */
    OdPrecedent *precedents;
    const char *inputs; /* keys that it is computed from, with spaces between */
};

/* Cells are in the arena, and borrow their strings and numbers. */
OdCell *od_cell_new(OdArena *arena, OdUnit unit, OdNumber number);
OdCell *od_cell_text(OdArena *arena, const char *text);
OdCell *od_cell_heading(OdArena *arena, const char *text);
OdCell *od_cell_chance(OdArena *arena, OdExact chance);
OdCell *od_cell_amount(OdArena *arena, OdExact amount);
OdCell *od_cell_count(OdArena *arena, long count);

/* A row's heading that is a number to a chart and a spreadsheet, and a string in JSON. */
OdCell *od_cell_index(OdArena *arena, OdExact value);

/* A cell that can be restyled. It shares the working, which must be complete by now. */
OdCell *od_cell_copy(OdArena *arena, const OdCell *cell);

/* These return `cell`, so that they nest. */
OdCell *od_cell_tint(OdCell *cell, OdRole role, double shade);
OdCell *od_cell_label(OdCell *cell, const char *label);
OdCell *od_cell_depend(OdArena *arena, OdCell *cell, const OdCell *precedent);

/* Sets the formula. One precedent follows for each '#' in it. */
OdCell *od_cell_derive(OdArena *arena, OdCell *cell, const char *formula, ...);

/* For a figure with no short formula: words that follow "=", such as "the chance of a tie". */
OdCell *od_cell_explain(OdCell *cell, const char *words);

/* Adds an exact cell to an exact total, and to the total's working. */
void od_cell_accumulate(OdArena *arena, OdCell *total, const OdCell *part);

/* A new cell in the unit of `a`, exact if both are. */
OdCell *od_cell_plus(OdArena *arena, const OdCell *a, const OdCell *b);

/* A number with a letter above it. */
bool od_cell_is_lettered(const OdCell *cell);

/* One whose letter is a number, such as the total of two dice. */
bool od_cell_has_total(const OdCell *cell);

bool od_cell_is_number(const OdCell *cell);

/* The length of its bar. A hidden one has none, which could be read off the axis. */
double od_cell_drawn_value(const OdCell *cell);

/* A chance, or a change in one. */
bool od_cell_is_chance(const OdCell *cell);
