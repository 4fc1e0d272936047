/* Small things that several widgets need. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define OD_RESOURCE(name) "/app/oddsheet/Oddsheet/" name

/* A label that starts at the left and wraps. `css_class` may be NULL. */
GtkWidget *od_paragraph_new(const char *css_class);

/* A label of one line that needs no width, and asks for at most so many characters. With
 * OD_WHOLE_TEXT it is never shortened. */
enum { OD_WHOLE_TEXT = -1 };
GtkWidget *od_line_new(int widest_characters);

/* Sets the text, if it differs, and hides the label while that is NULL or empty. */
void od_label_show(GtkWidget *label, const char *text);

/* Sets an entry's text, if it differs. */
void od_editable_show(GtkWidget *editable, const char *text);

void od_widget_set_name(GtkWidget *widget, const char *accessible_name);
void od_widget_set_class(GtkWidget *widget, const char *css_class, bool present);
void od_widget_remove_children(GtkWidget *widget);

/* Adds the controller, and calls `handler` with the widget as its first argument. */
void od_widget_listen(GtkWidget *widget, GtkEventController *controller, const char *signal,
                      GCallback handler);

/* The same before the widget's children hear of the event. */
void od_widget_listen_first(GtkWidget *widget, GtkEventController *controller, const char *signal,
                            GCallback handler);

/* For a widget that the focus leaves: whether the user has only gone to another window. */
bool od_widget_keeps_focus(GtkWidget *widget);

/* Has these keys activate the action. They come before an entry's own, so that Undo, say, means the
 * same wherever the cursor is. */
void od_widget_add_shortcut(GtkWidget *widget, const char *keys, GtkShortcutAction *action);

/* Each spin button in the widget leaves the wheel to its scrolled window until it has the focus,
 * and then selects its number. */
void od_widget_guard_spin_buttons(GtkWidget *widget);

/* A drop-down whose list ticks the current choice, and whose button shortens its text to fit. */
GtkWidget *od_drop_down_new(void);

/* The same with a button that takes the room for its whole text: never for a user's text. */
GtkWidget *od_drop_down_new_uncut(void);

/* Gives the list of either kind a search field, which matches anywhere in a choice. */
void od_drop_down_enable_search(GtkWidget *drop_down);

/* Fills a grid's first two columns with a label and a drop-down. Returns the drop-down. */
GtkWidget *od_grid_add_drop_down(GtkGrid *grid, int row, const char *label);

/* The label at the start of a form's row. */
GtkWidget *od_field_name_new(const char *text);

/* Makes the drop-down offer these texts. */
void od_drop_down_offer(GtkWidget *drop_down, const GPtrArray *texts);

/* The same for a list; unchanged entries at either end stay as they are. */
void od_string_list_assign(GtkStringList *list, const GPtrArray *texts);

/* Words beside a choice in the open list, but not on the button. They must outlive the choice. */
void od_drop_down_annotate(GtkWidget *drop_down, guint index, const char *note);

/* Rows of one line of plain text, for a list of GtkStringObject. */
GtkListItemFactory *od_text_factory_new(int widest_characters);

/* Keeps a page of a stack from screen readers while another page covers it. */
void od_widget_speak_only_on_show(GtkWidget *widget);

/* Adds an item whose label is shown as it is, underscores and all. Sinks a floating target. */
void od_menu_add(GMenu *menu, const char *label, const char *action, GVariant *target);
