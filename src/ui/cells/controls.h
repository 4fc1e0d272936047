/* Plain controls that write a cell's formula, so that nobody has to remember its punctuation. */
#pragma once

#include "ui/cells/things.h"
#include "ui/state/current-setup.h"

#include <gtk/gtk.h>

/* controls.c: What all kinds share. */
#define OD_TYPE_CONTROLS (od_controls_get_type())
G_DECLARE_DERIVABLE_TYPE(OdControls, od_controls, OD, CONTROLS, GtkBox)

struct _OdControlsClass {
    GtkBoxClass parent;
    /* Whether controls of this kind can say what the cell holds. */
    bool (*fits)(OdSetupCell cell);
    /* Sets the controls from a cell that fits. */
    void (*show)(OdControls *self, OdSetupCell cell);
};

/* Whether controls of the type fit the cell. */
bool od_controls_fit(GType type, OdSetupCell cell);

OdControls *od_controls_new(GType type, OdCurrentSetup *current, int index);

/* Whether the setup's change under way comes from these controls, which then stay as they are. */
bool od_controls_are_writing(OdControls *self);

/* Shows the cell, which must fit. */
void od_controls_follow(OdControls *self);

/* For each kind of controls: */

const OdSetup *od_controls_setup(OdControls *self);
int od_controls_index(OdControls *self);

/* Whether the controls are being set from the cell, so that their signals are no edits. */
bool od_controls_are_following(OdControls *self);

/* These edit the setup. Quick edits of one cell are one step of the history. */
void od_controls_write(OdControls *self, const char *formula);
void od_controls_store(OdControls *self, const OdSetup *setup);

/* Names a control after its cell for screen readers: "Roll a: Sides", or with a `number` from 1,
 * "bag: Count 2". */
void od_controls_name(OdControls *self, GtkWidget *control, const char *part, int number);

/* `edited` gets the controls and the spin button, whenever that comes to show a whole number of its
 * range, typed or stepped. */
GtkWidget *od_controls_spin_new(OdControls *self, int min, int max, GCallback edited);
int od_controls_spin_value(GtkWidget *spin);

/* Flat buttons: one that adds a line to the controls, and one that removes its own. */
GtkWidget *od_controls_adder_new(const char *label);
GtkWidget *od_controls_remover_new(void);

/* A control under a small name. */
GtkWidget *od_controls_part_new(const char *name, GtkWidget *control);

/* roll-controls.c: How many dice, of how many sides, and what is done with them. */
#define OD_TYPE_ROLL_CONTROLS (od_roll_controls_get_type())
G_DECLARE_FINAL_TYPE(OdRollControls, od_roll_controls, OD, ROLL_CONTROLS, OdControls)

/* Says that other formulas only pick from the dice. */
void od_roll_controls_set_never_added(OdRollControls *self, bool is_never_added);

/* list-controls.c: What a bag or a spinner holds, and how many are taken from a bag or a deck. */
#define OD_TYPE_LIST_CONTROLS (od_list_controls_get_type())
G_DECLARE_FINAL_TYPE(OdListControls, od_list_controls, OD, LIST_CONTROLS, OdControls)

/* test-controls.c: An event, as comparisons that are joined by and, or and not. */
#define OD_TYPE_TEST_CONTROLS (od_test_controls_get_type())
G_DECLARE_FINAL_TYPE(OdTestControls, od_test_controls, OD, TEST_CONTROLS, OdControls)
