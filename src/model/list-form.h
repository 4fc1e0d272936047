/* A kind of table that people bring, such as a roster: its fields, and how people head them. */
#pragma once

#include "model/field.h"

/* Headings are matched as plain words: lower-case letters and digits. */
typedef struct {
    const char *heading, *key;
} OdAlias;

enum { OD_JOINED_PARTS = 3 };

/* One column for several fields, with slashes between their values. */
typedef struct {
    const char *key;
    const char *part[OD_JOINED_PARTS]; /* each one's field; NULL for one that is not used */
} OdJoinedColumn;

typedef struct {
    const OdField *fields;
    const char *usual_headings; /* to suggest where there are none */
    const OdAlias *aliases;     /* ends with a zeroed one */
    /* An empty cell of these keys is an error, and not a default. NULL-terminated; may be NULL. */
    const char *const *needed;
    OdJoinedColumn joined; /* its key is NULL if there is none */
    bool keeps_bare_names; /* a row with only a name is a record, and not a section's heading */

    /* Rewrites the plain words that only their neighbours explain. May be NULL. */
    void (*settle_headings)(const char **words, int count);
    /* Why a settled word still cannot be read, translated; or NULL if it can. May be NULL. */
    const char *(*doubt)(const char *word);
    /* How many bytes of a cell are the field's own value. May be NULL, for all of them. */
    size_t (*value_length)(const OdField *field, const char *text);
} OdListForm;

/* The key that a plain word stands for, or else the word. */
const char *od_alias_find(const OdAlias *aliases, const char *word);
