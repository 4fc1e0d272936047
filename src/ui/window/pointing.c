#include "ui/window/actions.h"

#include "frame/cells/names.h"
#include "frame/sheet/setup-cells.h"
#include "report/text.h"
#include "ui/cells/cell-list.h"
#include "ui/forms/field-editor.h"
#include "ui/page/tabs.h"
#include "ui/results/headline-view.h"
#include "ui/results/table-view.h"
#include "ui/widgets/widgets.h"

static OdCurrentSetup *shown(OdWindow *self) {
    return od_window_setup(self, od_window_page_id(self));
}

static OdFormulaEntry *entry_wanting_name(OdWindow *self) {
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    GtkWidget *entry = focus ? gtk_widget_get_ancestor(focus, OD_TYPE_FORMULA_ENTRY) : NULL;
    return entry && od_formula_entry_wants_name(OD_FORMULA_ENTRY(entry)) ? OD_FORMULA_ENTRY(entry)
                                                                         : NULL;
}

/* The setup of another question about the same tabs, if the widget is a button that turns to it. */
static OdCurrentSetup *question_of(OdWindow *self, GtkWidget *widget) {
    if (!GTK_IS_ACTIONABLE(widget) ||
        g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)), "win.page") != 0)
        return NULL;
    OdCurrentSetup *other = od_window_setup(
        self,
        g_variant_get_string(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(widget)), NULL));
    return other && od_sheets_share_setups(od_current_setup_get(other)->sheet,
                                           od_current_setup_get(shown(self))->sheet)
               ? other
               : NULL;
}

/* The typing moves to the bar, which stays in view. False unless the widget leads elsewhere. */
static bool roam(OdWindow *self, OdFormulaEntry *entry, GtkWidget *widget) {
    OdCurrentSetup *question = question_of(self, widget);

    if (!question && !OD_IS_SETUP_TAB(widget))
        return false;
    od_formula_bar_roam(od_window_formula_bar(self), entry);
    if (question)
        od_window_show_page(self, od_current_setup_get(question)->sheet->id);
    else
        od_open_document_show(od_window_document(self), od_setup_tab_id(OD_SETUP_TAB(widget)));
    return true;
}

/* False unless the widget shows something that a user may take for a result or an input. `name` is
 * NULL if it has none. */
static bool find_name(OdWindow *self, OdArena *arena, GtkWidget *widget, graphene_point_t at,
                      const char **name) {
    const OdSetup *setup = od_current_setup_get(shown(self));
    const OdReport *report = od_page_report(od_window_page(self));
    GtkWidget *headline = gtk_widget_get_ancestor(widget, OD_TYPE_HEADLINE_VIEW);

    if (OD_IS_CELL_ROW(widget)) {
        *name = od_setup_cell(setup, od_cell_row_index(OD_CELL_ROW(widget))).name;
    } else if (OD_IS_FIELD_EDITOR(widget)) {
        *name = od_input_name(arena, setup, od_field_editor_key(OD_FIELD_EDITOR(widget)));
    } else if (OD_IS_TABLE_VIEW(widget) &&
               gtk_widget_compute_point(GTK_WIDGET(self), widget, &at, &at)) {
        const OdCell *cell = od_table_view_cell_at(OD_TABLE_VIEW(widget), at.x, at.y);
        *name = cell ? od_result_name(report, cell) : NULL;
    } else if (headline && GTK_IS_BUTTON(widget)) {
        *name = od_result_name(report, od_headline_view_cell(OD_HEADLINE_VIEW(headline), widget));
    } else {
        return false;
    }
    return true;
}

static bool point_at(OdWindow *self, OdFormulaEntry *entry, GtkWidget *widget,
                     graphene_point_t at) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *name;

    if (roam(self, entry, widget))
        return true;
    if (!find_name(self, arena, widget, at, &name))
        return false;
    if (name)
        od_formula_entry_insert(entry, name);
    else
        od_window_tell(self, _("A formula has no name for that"));
    return true;
}

static bool is_own_row(OdFormulaEntry *entry, GtkWidget *widget) {
    return OD_IS_CELL_ROW(widget) && !od_formula_entry_is_roaming(entry) &&
           od_cell_row_index(OD_CELL_ROW(widget)) == od_formula_entry_index(entry);
}

static void on_pressed(OdWindow *self, int presses, double x, double y, GtkGesture *click) {
    OdFormulaEntry *entry = entry_wanting_name(self);
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(click));

    /* A click in a popover passes through the window too. */
    if (!entry || gdk_event_get_surface(event) != gtk_native_get_surface(GTK_NATIVE(self)))
        return;
    for (GtkWidget *widget = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
         widget && !GTK_IS_SCROLLBAR(widget) && !is_own_row(entry, widget);
         widget = gtk_widget_get_parent(widget)) {
        if (point_at(self, entry, widget, GRAPHENE_POINT_INIT(x, y))) {
            gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
            return;
        }
    }
}

/* A spin button has no use for the sign. */
static bool takes_text(GtkWidget *focus) {
    return GTK_IS_TEXT_VIEW(focus) ||
           (GTK_IS_TEXT(focus) && !GTK_IS_SPIN_BUTTON(gtk_widget_get_parent(focus))) ||
           (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER));
}

static gboolean on_key(OdWindow *self, guint key, guint code, GdkModifierType state) {
    if ((key != GDK_KEY_equal && key != GDK_KEY_KP_Equal) ||
        (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) || !shown(self) ||
        !gtk_widget_get_mapped(GTK_WIDGET(od_window_formula_bar(self))) ||
        takes_text(gtk_window_get_focus(GTK_WINDOW(self))))
        return GDK_EVENT_PROPAGATE;
    od_formula_bar_add_cell(od_window_formula_bar(self));
    return GDK_EVENT_STOP;
}

void od_window_add_pointing(OdWindow *self) {
    od_widget_listen_first(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(gtk_gesture_click_new()),
                           "pressed", G_CALLBACK(on_pressed));
    od_widget_listen_first(GTK_WIDGET(self), gtk_event_controller_key_new(), "key-pressed",
                           G_CALLBACK(on_key));
}
