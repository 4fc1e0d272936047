/* One setup of a document, with all that the user keeps beside it. Reference-counted. It does not
 * change once it is in a document, so histories and threads can share it. */
#pragma once

#include "frame/document/step.h"
#include "frame/sheet/setup.h"

enum { OD_MAX_NOTE = 4000 };

/* The user's choices for a sweep. Each is NULL where the sheet's own suggestion stands. */
typedef struct {
    char *key[OD_SWEEP_AXES]; /* the second is "" for a sweep of one input */
    char *values[OD_SWEEP_AXES];
    char *result;
} OdWhatIf;

typedef struct {
    guint id; /* stays the same through edits; never 0, and not saved */
    OdSetup *setup;
    char *name; /* "" until the user gives one */
    char *note;
    OdWhatIf what_if;
    GVariant *tallies; /* a class's own, as in frame/document/class-tallies.h; NULL for none */
    OdStep step;       /* owns its texts */
    bool is_example;   /* never edited, so another may take its place */
    int comparison;    /* entries with one number, from 1, are compared; 0 for none */
    bool is_baseline;  /* what those others are set against */
} OdEntry;

/* With a copy of the setup, and an id of its own. */
OdEntry *od_entry_new(const OdSetup *setup);

/* A copy to change, with the same id. It no longer counts as an example. */
OdEntry *od_entry_revise(const OdEntry *entry);

/* The same with an id of its own. */
OdEntry *od_entry_duplicate(const OdEntry *entry);

/* The same entry as it asks another question, which the caller unrefs. */
OdEntry *od_entry_as(const OdEntry *entry, const OdSheet *sheet);

OdEntry *od_entry_ref(const OdEntry *entry);
void od_entry_unref(OdEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdEntry, od_entry_unref)

/* These refuse text that is too long or not text. A name is trimmed, and has one line. */
bool od_entry_set_name(OdEntry *entry, const char *name, GError **error);
bool od_entry_set_note(OdEntry *entry, const char *note, GError **error);
bool od_entry_set_step(OdEntry *entry, const OdStep *step, GError **error);

/* Replaces any allocated name by the rules of an entry's. */
bool od_name_set(char **name, const char *text, GError **error);

void od_entry_set_tally(OdEntry *entry, const char *outcome, int count);

/* Copies the choices. */
void od_entry_set_what_if(OdEntry *entry, const OdWhatIf *what_if);

/* Whether they hold the same work. Which question was last asked is none, but in a lesson. */
bool od_entry_equal(const OdEntry *a, const OdEntry *b);

/* Whether it holds nothing but its setup. */
bool od_entry_is_plain(const OdEntry *entry);
