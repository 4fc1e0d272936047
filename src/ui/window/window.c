#include "ui/window/window.h"

#include "files/setup-file.h"
#include "model/matchups.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/widgets.h"
#include "ui/window/dialogs.h"

struct _OdWindow {
    AdwApplicationWindow parent;
    OdViewState *view;
    OdRosterStore *store;
    OdOpenDocument *document;
    GHashTable *setups; /* by sheet id */

    GtkBox *switcher;
    GtkStack *pages;
    GtkLabel *formula;
    GtkWidget *warning;
    GtkMenuButton *open_button, *examples_button, *learn_button, *export_button;
    AdwToastOverlay *toasts;
};

G_DEFINE_FINAL_TYPE(OdWindow, od_window, ADW_TYPE_APPLICATION_WINDOW)

OdViewState *od_window_view(OdWindow *self) {
    return self->view;
}

OdRosterStore *od_window_rosters(OdWindow *self) {
    return self->store;
}

OdPage *od_window_page(OdWindow *self) {
    return OD_PAGE(gtk_stack_get_visible_child(self->pages));
}

const char *od_window_page_id(OdWindow *self) {
    return gtk_stack_get_visible_child_name(self->pages);
}

OdCurrentSetup *od_window_setup(OdWindow *self, const char *id) {
    return id ? g_hash_table_lookup(self->setups, id) : NULL;
}

void od_window_show_page(OdWindow *self, const char *id) {
    g_action_group_change_action_state(G_ACTION_GROUP(self), "page", g_variant_new_string(id));
}

void od_window_reclaim(OdWindow *self) {
    g_signal_emit_by_name(self, "reclaim");
}

void od_window_set_menu(OdWindow *self, OdWindowMenu menu, GtkMenuButtonCreatePopupFunc fill) {
    GtkMenuButton *const buttons[] = {[OD_MENU_OPEN] = self->open_button,
                                      [OD_MENU_EXAMPLES] = self->examples_button,
                                      [OD_MENU_LEARN] = self->learn_button,
                                      [OD_MENU_EXPORT] = self->export_button};
    gtk_menu_button_set_create_popup_func(buttons[menu], fill, self, NULL);
}

OdOpenDocument *od_window_document(OdWindow *self) {
    return self->document;
}

char *od_window_document_name(OdWindow *self) {
    const char *path = od_open_document_path(self->document);
    char *name = path ? g_filename_display_basename(path) : g_strdup(_("Untitled"));
    if (g_str_has_suffix(name, "." OD_SETUP_EXTENSION))
        *strrchr(name, '.') = '\0';
    return name;
}

void od_window_load(OdWindow *self, const OdSetup *setup) {
    od_window_reclaim(self);
    od_open_document_add(self->document, setup, false);
    od_window_show_page(self, setup->sheet->id);
}

void od_window_warn(OdWindow *self, const char *text) {
    od_label_show(self->warning, text);
}

void od_window_tell(OdWindow *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *markup = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);

    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_timeout(toast, 3);
    od_window_add_toast(self, toast);
}

void od_window_add_toast(OdWindow *self, AdwToast *toast) {
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

OdReport *od_window_current_report(OdWindow *self) {
    if (od_page_is_current(od_window_page(self)))
        return od_page_report(od_window_page(self));
    od_window_tell(self, _("The results do not match the inputs yet"));
    return NULL;
}

static void focus_inputs(GSimpleAction *action, GVariant *target, gpointer data) {
    od_page_focus_inputs(od_window_page(data));
}

static void show_title(OdWindow *self) {
    g_autofree char *name = od_window_document_name(self);
    g_autofree char *title = g_strconcat(od_open_document_is_modified(self->document) ? "• " : "",
                                         name, " – Oddsheet", NULL);
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static void on_rosters_failed(OdWindow *self, const char *message) {
    od_dialog_message(GTK_WINDOW(self), _("Could Not Remember the Rosters"), message);
}

static void change_page(GSimpleAction *action, GVariant *state, gpointer data) {
    OdWindow *self = data;
    const char *id = g_variant_get_string(state, NULL);
    OdCurrentSetup *current = od_window_setup(self, id);
    if (!current && !g_str_equal(id, OD_MATCHUPS_ID))
        return;

    if (g_strcmp0(id, od_window_page_id(self)) != 0)
        od_window_reclaim(self);
    if (!gtk_stack_get_child_by_name(self->pages, id))
        gtk_stack_add_named(self->pages, GTK_WIDGET(od_page_new(self->view, self->store, current)),
                            id);
    gtk_stack_set_visible_child_name(self->pages, id);
    g_simple_action_set_state(action, state);
    if (current)
        od_open_document_show_sheet(self->document, od_current_setup_get(current)->sheet);
}

static void change_notation(GSimpleAction *action, GVariant *state, gpointer data) {
    od_view_state_set_notation(
        od_window_view(data),
        CLAMP(g_variant_get_int32(state), OD_NOTATION_PERCENT, OD_NOTATION_ONE_IN));
    g_simple_action_set_state(action, state);
}

static void show_working(OdWindow *self) {
    const char *working = od_view_state_working(self->view);
    gtk_label_set_text(self->formula,
                       *working ? working : _("Select a cell to see how it is worked out"));
}

static gboolean on_formula_tooltip(GtkLabel *formula, int x, int y, gboolean keyboard,
                                   GtkTooltip *tooltip) {
    gtk_tooltip_set_text(tooltip, gtk_label_get_text(formula));
    return pango_layout_is_ellipsized(gtk_label_get_layout(formula));
}

static void add_tab(OdWindow *self, const char *id, const char *title, const char *summary) {
    GtkWidget *tab = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", title, "tooltip-text", summary,
                                  "has-frame", FALSE, "action-target", g_variant_new_string(id),
                                  "action-name", "win.page", NULL);
    /* A long translation must not make the window wider than a small screen. */
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(tab))), PANGO_ELLIPSIZE_END);
    gtk_box_append(self->switcher, tab);
}

static void od_window_finalize(GObject *object) {
    g_object_unref(OD_WINDOW(object)->view);
    g_object_unref(OD_WINDOW(object)->store);
    g_object_unref(OD_WINDOW(object)->document);
    g_hash_table_unref(OD_WINDOW(object)->setups);
    G_OBJECT_CLASS(od_window_parent_class)->finalize(object);
}

static void od_window_class_init(OdWindowClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = od_window_finalize;
    g_signal_new("reclaim", OD_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/window.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, formula);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, warning);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, examples_button);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, learn_button);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, export_button);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, toasts);
    gtk_widget_class_bind_template_callback(widget_class, on_formula_tooltip);
}

static void od_window_init(OdWindow *self) {
    static const GActionEntry actions[] = {
        {"page", NULL, "s", "''", change_page},
        {"focus-inputs", focus_inputs},
        {"notation", NULL, "i", "0", change_notation},
    };

    self->view = od_view_state_new();
    self->store = od_roster_store_new();
    self->document = od_open_document_new();
    self->setups = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_object_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);

    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        g_hash_table_insert(self->setups, (gpointer)(*sheet)->id,
                            od_current_setup_new(self->document, *sheet));
        add_tab(self, (*sheet)->id, od_sheet_title(*sheet), _((*sheet)->summary));
    }
    add_tab(self, OD_MATCHUPS_ID, _("Matchups"),
            _("Every model of one roster against every model of another"));
    g_signal_connect_object(self->store, "failed", G_CALLBACK(on_rosters_failed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(show_title), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->view, "selected", G_CALLBACK(show_working), self,
                            G_CONNECT_SWAPPED);
}

OdWindow *od_window_new(GtkApplication *application) {
    return g_object_new(OD_TYPE_WINDOW, "application", application, NULL);
}
