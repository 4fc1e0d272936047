/* One input of a sheet. Flags, help, files, validation and form rows all come from this. */
#pragma once

#include "formula/notation.h"
#include "report/number-read.h"

enum { OD_MAX_NAME = 200 };

typedef enum {
    OD_FIELD_TEXT,    /* const char * */
    OD_FIELD_WHOLE,   /* int */
    OD_FIELD_CHOICE,  /* int or enum */
    OD_FIELD_SET,     /* int: any of the choices, whose values are flags; "a+b", or "" for none */
    OD_FIELD_FLAG,    /* bool */
    OD_FIELD_NUMBER,  /* OdExact */
    OD_FIELD_FACTOR,  /* OdExact; 65% is 0.65 */
    OD_FIELD_PERCENT, /* OdExact, as typed: 20 and 20% are both 20 */
} OdFieldKind;

typedef struct {
    const char *id;
    const char *label;
    int value;
} OdChoice;

/* The form that a formula should have, though any text is stored. Its words are untranslated. */
typedef struct {
    OdFormulaUse use;
    const char *allowed;     /* follows "it must be" */
    const char *placeholder; /* shown where the text is empty */
} OdSyntax;

/* Labels and help are untranslated. A list of fields or choices ends with a zeroed one. */
typedef struct {
    const char *key;
    const char *key_in_setup; /* where a setup spells it otherwise than a list does; or NULL */
    const char *label;
    const char *help;
    OdFieldKind kind;
    size_t offset;
    const char *initial;
    int min, max;     /* a text has at most `max` characters, or OD_MAX_NAME if that is 0 */
    bool above_min;   /* `min` itself is not allowed */
    const char *step; /* a sensible small change of a number; 1 if NULL */
    const OdChoice *choices;
    const char *const *choice_notes; /* for each choice, what an open list adds; may be NULL */
    const OdSyntax *syntax;          /* of a text that is not free; otherwise NULL */
    /* For a whole number that may stand for another: the one that counts in this record. */
    int (*counted)(const void *record);
    bool is_name;       /* what its record is called */
    bool is_view;       /* chooses what the sheet shows, and changes no result */
    bool always_stated; /* even at its default, so that an added record is never passed over */
} OdField;

/* A field's value, in the member that its kind uses. Choices, sets and flags are in `whole`. */
typedef struct {
    int whole;
    OdExact number;
    const char *text;
} OdValue;

/* Reads and checks what a user typed. The value is in the arena. The error does not name the key.
 */
bool od_field_read(OdArena *arena, const OdField *field, const char *text, OdMark mark,
                   OdValue *value, GError **error);

/* The default, in the arena. */
OdValue od_field_initial(OdArena *arena, const OdField *field);

/* The text that reads back as `value`. The caller frees it. */
char *od_field_write(const OdField *field, OdValue value, char mark);

/* The value as a player reads it: a choice by its label, a number with the locale's mark. The
 * caller frees it. */
char *od_field_show(const OdField *field, OdValue value);

/* "a whole number from 1 to 100". The caller frees it. */
char *od_field_allowed(const OdField *field);

/* The choices of a choice or a flag, of which a value is exactly one. NULL for a set, and for all
 * else. */
const OdChoice *od_field_choices(const OdField *field);

/* The index of the choice that `value` is. */
int od_field_choice_index(const OdField *field, OdValue value);

/* Whether its key is one of these, which end with NULL. `keys` may be NULL. */
bool od_field_is_among(const OdField *field, const char *const *keys);

bool od_field_is_number(const OdField *field);
bool od_field_is_in_range(const OdField *field, OdExact number);

/* The value of a whole or a rational field. */
OdExact od_field_number(OdArena *arena, const OdField *field, OdValue value);

/* The one of the fields that names their record, or NULL. */
const OdField *od_fields_name(const OdField *fields);

/* The index of the field with this key, or -1. */
int od_fields_find(const OdField *fields, const char *key);
int od_fields_count(const OdField *fields);

/* Both must be values of one field. */
bool od_value_equal(OdValue a, OdValue b);

/* A value whose text or number is in the arena. */
OdValue od_value_copy(OdArena *arena, const OdField *field, OdValue value);

/* These reach into the struct that `offset` refers to. It borrows the value's text or number. */
OdValue od_field_load(const OdField *field, const char *record);
void od_field_store(const OdField *field, char *record, OdValue value);
