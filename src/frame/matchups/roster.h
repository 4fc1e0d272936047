/* A list of named profiles. Reference-counted, and unchanging once it is filled. */
#pragma once

#include "frame/sheet/profile.h"

enum { OD_MAX_ROSTER_MODELS = 2000 };

typedef struct {
    OdArena *arena;
    const char *title;
    OdProfile *model;
    int models;
} OdRoster;

/* Empty, for a reader to fill. */
OdRoster *od_roster_new(const char *title);
OdRoster *od_roster_ref(OdRoster *roster);
void od_roster_unref(OdRoster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdRoster, od_roster_unref)

/* A copy with another title. The caller unrefs it. */
OdRoster *od_roster_retitled(const OdRoster *roster, const char *title);

/* A copy in which `added`, unless it is NULL, stands for the `removed` models from `at` on. The
 * caller unrefs it. */
OdRoster *od_roster_spliced(const OdRoster *roster, int at, int removed, const OdProfile *added);

/* Whether both have the same models in the same order, whatever their titles. */
bool od_roster_same_models(const OdRoster *a, const OdRoster *b);

/* A copy of `base` with the changed values of two rosters that were made from it. The caller unrefs
 * it. NULL if they changed one value in two ways, or if either added, removed or moved a model. */
OdRoster *od_roster_merged(const OdRoster *base, const OdRoster *ours, const OdRoster *theirs);

/* `text` if it is not among `taken`, or else the first of "text (2)", "text (3)"... that is not. It
 * is shortened to fit a name. The caller frees it. */
char *od_roster_unused_text(const char *text, GPtrArray *taken);

/* A copy with one more model at `at`, under a name that no other has. The caller unrefs it. NULL,
 * with an error, if the roster is full. */
OdRoster *od_roster_with_model(const OdRoster *roster, int at, const OdProfile *model,
                               GError **error);

/* A copy in which one value of one model is what the user typed. The caller unrefs it. NULL, with
 * an error, if that is not allowed, or is a name that is empty or another model's. */
OdRoster *od_roster_with_value(const OdRoster *roster, int model, int field, const char *text,
                               GError **error);
