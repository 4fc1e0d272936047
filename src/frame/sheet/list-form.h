/* A kind of table that people bring, such as a roster: its fields, and how people head them. */
#pragma once

#include "frame/sheet/list-review.h"

/* Headings are matched as plain words: lower-case letters and digits. */
typedef struct {
    const char *heading, *key;
} OdAlias;

/* A choice's label, and what the German window shows for it. */
typedef struct {
    const char *english, *german;
} OdGermanLabel;

#define OD_KEY_UNREAD ""

/* The column in which a form with kinds gets the names of a record's groups, one on each line. */
#define OD_GROUP_HEADING "(group)"

enum { OD_JOINED_PARTS = 4 };

/* One column for several fields, with slashes or colons between their values. */
typedef struct {
    const char *key;
    const char *label;   /* untranslated */
    const char *example; /* of a cell */
    int parts;
    const char *part[OD_JOINED_PARTS]; /* each one's field; NULL for one that is not used */
} OdJoinedColumn;

typedef struct {
    const OdField *fields;
    const char *usual_headings; /* to suggest where there are none */
    int most_rows;              /* under the header */
    const OdAlias *aliases;     /* ends with a zeroed one */
    /* A table is read alike in any language of the program's, so the catalogue cannot serve. Ends
     * with a zeroed one; may be NULL. */
    const OdGermanLabel *german_choices;
    /* A row that lacks a value for one of these keys is skipped. NULL-terminated; may be NULL. */
    const char *const *needed;
    /* People head other things with these keys too, so a cell that cannot be read is left to the
     * review, and refuses nothing. NULL-terminated; may be NULL. */
    const char *const *lenient;
    /* The keys, of whole numbers and choices, that every record has a value of its own for, so that
     * a default is only a guess. NULL-terminated; may be NULL. */
    const char *const *stats;
    /* Plain words for numbers that are known to be none of the fields. Likewise. */
    const char *const *idle;
    const OdJoinedColumn *joined; /* ends with a zeroed one; may be NULL */
    /* The keys of columns that list words, for the review to read. Likewise. */
    const OdChoice *word_lists;
    /* Plain words for what a record has that has stats of its own. NULL-terminated; may be NULL. */
    const char *const *asides;
    /* A number of the first key may have a slash and a value of the second after it. */
    const char *before_slash, *after_slash;
    /* The key of the sheet's text, a list with commas, that gets a review's entries. May be NULL.
     */
    const char *entries_key;
    /* The key of a text that sorts records into kinds, and what all the names of one kind have in
     * common, in the arena. Added records take the name that the list has. Both may be NULL. */
    const char *kind_key;
    const char *(*kind_of)(OdArena *arena, const char *name);
    bool has_stars;        /* a star marks a special rule, beside a number or in its place */
    bool names_differ;     /* records with one name are numbered */
    bool keeps_bare_names; /* a row with only a name is a record, and not a section's heading */

    /* Rewrites the plain words that only their neighbours explain. May be NULL. */
    void (*settle_headings)(const char **words, int count);
    /* Why a settled word still cannot be read, translated; or NULL if it can. May be NULL. */
    const char *(*doubt)(const char *word);
    /* How many bytes of a cell are a number's own. May be NULL, for all of them. */
    size_t (*value_length)(const OdField *field, const char *text);
    /* Settles what no single cell says, once all are read. */
    void (*review)(OdListReview *list);
    /* Whether a field plays no part in a record with these values. Only a roster needs it. */
    bool (*is_moot)(const OdValue *values, const OdField *field);
} OdListForm;

/* The key that a plain word stands for, or else the word. */
const char *od_alias_find(const OdAlias *aliases, const char *word);
