/* Records as a table to type in. It has widgets only for the rows in sight, and scrolling gives
 * them other records. The columns up to the name stay in sight when the others scroll sideways.
 * Emits "refused" with a message, and "moved" when the current record may be another. */
#pragma once

#include "ui/forms/grid/records.h"

#include <gtk/gtk.h>

#define OD_TYPE_RECORD_GRID (od_record_grid_get_type())
G_DECLARE_FINAL_TYPE(OdRecordGrid, od_record_grid, OD, RECORD_GRID, GtkBox)

typedef struct {
    const char *first; /* the keys of the first columns, with spaces between; the name is one */
    /* For a form: it has those columns alone and a few rows, and takes each key as it is typed. */
    bool narrow;
    bool numbered; /* each row starts with its record's number, from 1 */
} OdGridLayout;

/* The records' owner must outlive it. */
OdRecordGrid *od_record_grid_new(const OdRecords *records, OdGridLayout layout);

/* Shows the records as they now are. It must follow every change to them. */
void od_record_grid_show(OdRecordGrid *self);

/* Lists only the records with this text in their names or their groups'. */
void od_record_grid_search(OdRecordGrid *self, const char *text);

/* How many records are listed. */
int od_record_grid_listed(OdRecordGrid *self);

/* The index of the record whose row is marked, or -1. */
int od_record_grid_current(OdRecordGrid *self);

/* The record listed after the current one, or else the one before it; -1 if there is none. */
int od_record_grid_neighbour(OdRecordGrid *self);

/* Marks a record, even one that the search leaves out, and scrolls to it. */
void od_record_grid_reveal(OdRecordGrid *self, int record);

/* The same, and puts the cursor in its name. */
void od_record_grid_go_to(OdRecordGrid *self, int record);

/* The same for the first record that is listed, if there is one. */
void od_record_grid_go_to_first(OdRecordGrid *self);

/* Takes what is being typed. If that is refused, the cell goes back to its value: then false. */
bool od_record_grid_commit(OdRecordGrid *self);

/* Drops what is being typed. False if there is nothing. */
bool od_record_grid_cancel(OdRecordGrid *self);
