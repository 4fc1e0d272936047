/* The steps that can be undone and redone, for states of any kind. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { OD_UNDO, OD_REDO } OdTravel;

typedef struct {
    GPtrArray *steps[2]; /* by OdTravel; the nearest state is last */
} OdHistory;

OdHistory od_history_new(GDestroyNotify free_state);
void od_history_clear(OdHistory *history);

/* Takes the state that has just been left, and forgets what could be redone. */
void od_history_record(const OdHistory *history, gpointer before);

bool od_history_can_travel(const OdHistory *history, OdTravel direction);

/* Takes the current state and gives the one to go to, which is the same if there is no step. */
gpointer od_history_travel(const OdHistory *history, OdTravel direction, gpointer current);

/* Gives the state that was last recorded, as if it never had been. There must be one. */
gpointer od_history_take_back(const OdHistory *history);
