/* What a setup's cells stand for, as far as their formulas plainly say: dice, bags, picks from a
 * bag. Cells go by their index in the setup. Results are in the arena. */
#pragma once

#include "frame/sheet/setup-cells.h"
#include "ui/cells/plain.h"

/* things.c */

/* Whether it is the built-in event, or what is given. */
bool od_cell_is_test(OdSetupCell cell);

/* Whether it is a list to pick from: a bag, a table of counts or a deck. */
bool od_cell_is_list(OdSetupCell cell);

/* What the cell is called on screen: its name, or the label of one that is built in. */
const char *od_cell_title(OdSetupCell cell);

/* The indices of the cells that each pick one thing from the list, as int. */
const GArray *od_list_picks(OdArena *arena, const OdSetup *setup, int list);

/* How a formula spells a thing in a list: in quotes, if it would otherwise mean something else. */
const char *od_thing_spelling(OdArena *arena, const OdSetup *setup, const char *thing);

/* Something that an event can be about. */
typedef struct {
    const char *formula, *label;
    GPtrArray *values; /* those that are worth offering, as they are spelt */
    bool is_word;
} OdSubject;

/* Of OdSubject: each cell, the suit and rank of a card, and sums and counts over several cells. */
GArray *od_subjects(OdArena *arena, const OdSetup *setup);

/* adding.c: These refuse a cell past the limit, and may have changed the setup by then. */

typedef enum {
    OD_THING_NUMBER,
    OD_THING_DIE,
    OD_THING_COIN,
    OD_THING_SPINNER,
    OD_THING_BAG,
    OD_THING_CARDS,
    OD_THING_COUNTS,
} OdThing;

/* A list comes with picks from it. On a sheet that is still as it opened, those take the place of
 * its dice, and the event is about them. */
bool od_add_thing(OdSetup *setup, OdThing thing, GError **error);

/* On a sheet that is otherwise as it opened, the cell takes the place of the event and of the dice
 * that it does not use. A yes or no becomes the event. False if nothing was changed. */
bool od_lead_with_cell(OdSetup *setup, int index, bool is_yes_no);

/* Adds a cell of the user's own, named after `stem`. */
bool od_add_named(OdSetup *setup, const char *stem, const char *formula, GError **error);

/* One that is built in is emptied. The event and what is given stop asking about it, or a pick. */
void od_remove_cell(OdSetup *setup, int index);

/* Adds picks from the list, or removes the last, until there are so many. */
bool od_set_picks(OdSetup *setup, int list, int count, bool put_back, GError **error);

/* Gives a thing of the list another spelling in all other formulas, unless another list has it. */
void od_respell_thing(OdSetup *setup, int list, const char *from, const char *to);
