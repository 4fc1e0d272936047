/* How a table scrolls, within a page that scrolls too. */
#pragma once

#include "ui/results/selection.h"

#include <gtk/gtk.h>

/* A scrollbar's thickness. */
#define OD_SCROLLBAR 12

typedef struct {
    GtkWidget *table;
    GtkWidget *bar[2];   /* by GtkOrientation */
    OdSquare focal;      /* is kept in view, */
    bool is_users;       /* until the user has scrolled */
    bool is_placing;     /* it is being moved, and not by the user */
    GtkAdjustment *page; /* while the table is on show on one; else NULL */
    gint64 page_moved;   /* when it last did */
} OdTableScroll;

/* Gives the table its scrollbars as children, and calls `moved` with the table whenever it scrolls.
 * The struct must live as long as the table. */
void od_table_scroll_init(OdTableScroll *scroll, GtkWidget *table, GCallback moved);

/* Places the scrollbars around the `room` that the cells have. `is_needed` says which are shown. */
void od_table_scroll_allocate(OdTableScroll *scroll, const OdTableLayout *layout, double scale,
                              const int room[2], const bool is_needed[2]);

/* Scrolls the table just far enough to show the cell. */
void od_table_scroll_reveal(OdTableScroll *scroll, const OdTableLayout *layout, OdSquare cell);

/* Scrolls the page to show this stretch of the table's height, with a margin. */
void od_table_scroll_page_to(const OdTableScroll *scroll, double top, double bottom);

/* Tells the layout how far it is scrolled. */
void od_table_scroll_apply(const OdTableScroll *scroll, OdTableLayout *layout);
