#include "ui/window/window.h"

#include "files/document-file.h"
#include "frame/matchups/matchups.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus-guard.h"
#include "ui/widgets/widgets.h"

/* Below this many pixels the header bar has icons in place of some words. */
#define NARROW 1180
/* Below this, so have the menus that a newcomer needs most. */
#define CRAMPED 1000

struct _OdWindow {
    AdwApplicationWindow parent;
    OdViewState *view;
    OdRosterStore *store;
    OdOpenDocument *document;
    GHashTable *setups; /* by sheet id */

    OdPageSwitcher *switcher;
    GtkWidget *name, *narrow_name;
    GtkStack *pages;
    OdFormulaBar *formula;
    GtkWidget *warning;
    GtkMenuButton *open_button, *examples_button, *learn_button, *export_button;
    GtkWidget *workspace; /* all that the template holds */
    GtkWidget *guest;     /* what is shown in its place, or NULL */
    OdNoticeBar *notices; /* owned, since work may end after the window has closed */
    bool cramped;
};

G_DEFINE_FINAL_TYPE(OdWindow, od_window, ADW_TYPE_APPLICATION_WINDOW)

OdViewState *od_window_view(OdWindow *self) {
    return self->view;
}

OdFormulaBar *od_window_formula_bar(OdWindow *self) {
    return self->formula;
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

void od_window_show_alone(OdWindow *self, GtkWidget *guest) {
    GtkBox *content = GTK_BOX(gtk_widget_get_parent(self->workspace));
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    if (self->guest)
        gtk_box_remove(content, self->guest);
    self->guest = guest;
    gtk_widget_set_visible(self->workspace, !guest);
    if (guest)
        gtk_box_append(content, guest);
}

/* Puts the template's content into a box, where a guest can join it. */
static void make_room_for_guest(OdWindow *self) {
    AdwApplicationWindow *window = ADW_APPLICATION_WINDOW(self);
    g_autoptr(GtkWidget) workspace = g_object_ref(adw_application_window_get_content(window));
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    adw_application_window_set_content(window, content);
    gtk_box_append(GTK_BOX(content), workspace);
    self->workspace = workspace;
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
    return path ? od_document_name(path) : g_strdup(_("Untitled"));
}

static void show_what_was_loaded(OdWindow *self, const OdSheet *sheet) {
    od_window_show_page(self, sheet->id);
    if (g_str_equal(od_page_view(od_window_page(self)), "compare"))
        od_page_show_tab(od_window_page(self), "sheet");
}

void od_window_load(OdWindow *self, const OdSetup *setup) {
    od_window_reclaim(self);
    od_open_document_add(self->document, setup, false);
    show_what_was_loaded(self, setup->sheet);
}

void od_window_warn(OdWindow *self, const char *text) {
    od_label_show(self->warning, text);
}

OdNoticeBar *od_window_notices(OdWindow *self) {
    return self->notices;
}

void od_window_tell(OdWindow *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    od_notice_bar_tell(self->notices, text);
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
    const bool modified = od_open_document_is_modified(self->document);
    g_autofree char *name = od_window_document_name(self);
    g_autofree char *title = g_strconcat(modified ? "• " : "", name, " – Oddsheet", NULL);
    g_autofree char *state = NULL;

    if (modified)
        state = g_strdup_printf(_("%s · not saved"), name);
    else if (od_open_document_path(self->document))
        state = g_strdup_printf(_("%s · saved"), name);
    else
        state = g_strdup(name);
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    if (!g_str_equal(state, gtk_label_get_text(GTK_LABEL(self->name)))) {
        gtk_label_set_text(GTK_LABEL(self->name), state);
        gtk_label_set_text(GTK_LABEL(self->narrow_name), state);
    }
}

static void on_document_changed(OdWindow *self) {
    od_notice_bar_withdraw_undo(self->notices);
    show_title(self);
}

static void dress_button(GtkMenuButton *button, const char *label, const char *icon, bool narrow) {
    g_autoptr(GString) plain = g_string_new(label);
    g_string_replace(plain, "_", "", 0);
    if (narrow)
        gtk_menu_button_set_icon_name(button, icon);
    else
        gtk_menu_button_set_label(button, label);
    gtk_widget_set_tooltip_text(GTK_WIDGET(button), narrow ? plain->str : NULL);
    od_widget_set_name(GTK_WIDGET(button), plain->str);
}

static void set_cramped(OdWindow *self, bool cramped) {
    if (cramped == self->cramped)
        return;
    self->cramped = cramped;
    od_page_switcher_set_narrow(self->switcher, cramped);
    dress_button(self->learn_button, _("_Learn"), "accessories-dictionary-symbolic", cramped);
}

static void select_headline(OdWindow *self) {
    od_page_select_headline(od_window_page(self));
}

static void on_focus_moved(GtkWindow *window, GParamSpec *property, OdFormulaBar *bar) {
    od_formula_bar_follow_focus(bar, gtk_window_get_focus(window));
}

static void on_layout(OdWindow *self, int width, int height) {
    od_formula_bar_fit(self->formula);
    set_cramped(self, width < CRAMPED);
    const bool narrow = width < NARROW;
    if (narrow == gtk_widget_has_css_class(GTK_WIDGET(self), "narrow"))
        return;
    od_widget_set_class(GTK_WIDGET(self), "narrow", narrow);
    gtk_widget_set_visible(self->name, !narrow);
    gtk_widget_set_visible(self->narrow_name, narrow);
    dress_button(self->examples_button, _("E_xamples"), "view-list-symbolic", narrow);
}

static void on_realize(OdWindow *self) {
    g_signal_connect_object(gtk_native_get_surface(GTK_NATIVE(self)), "layout",
                            G_CALLBACK(on_layout), self, G_CONNECT_SWAPPED);
}

static void on_rosters_failed(OdWindow *self, const char *message) {
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    /* Every window hears of it, and one says so. */
    if (application && gtk_application_get_active_window(application) == GTK_WINDOW(self))
        od_dialog_message(GTK_WINDOW(self), _("Could Not Remember the Rosters"), message);
}

/* Compare, What If or Roll It stays in view when another question is asked of the same setup. */
static const char *shared_view(OdWindow *self, OdCurrentSetup *next) {
    OdCurrentSetup *now = od_window_setup(self, od_window_page_id(self));
    if (!now || !next ||
        !od_sheets_share_setups(od_current_setup_get(now)->sheet,
                                od_current_setup_get(next)->sheet))
        return NULL;
    return od_page_view(od_window_page(self));
}

static void change_page(GSimpleAction *action, GVariant *state, gpointer data) {
    OdWindow *self = data;
    const char *id = g_variant_get_string(state, NULL);
    OdCurrentSetup *current = od_window_setup(self, id);
    if (!current && !g_str_equal(id, OD_MATCHUPS_ID))
        return;

    if (g_strcmp0(id, od_window_page_id(self)) != 0)
        od_window_reclaim(self);
    const char *view = shared_view(self, current);
    od_formula_bar_follow(self->formula, current);
    if (!gtk_stack_get_child_by_name(self->pages, id))
        gtk_stack_add_named(self->pages, GTK_WIDGET(od_page_new(self->view, self->store, current)),
                            id);
    gtk_stack_set_visible_child_name(self->pages, id);
    if (view)
        od_page_show_tab(od_window_page(self), view);
    od_page_switcher_follow(self->switcher, id);
    g_simple_action_set_state(action, state);
    if (current)
        od_open_document_show_sheet(self->document, od_current_setup_get(current)->sheet);
}

static void change_notation(GSimpleAction *action, GVariant *state, gpointer data) {
    od_view_state_set_notation(od_window_view(data),
                               CLAMP(g_variant_get_int32(state), 0, OD_NOTATIONS - 1));
    g_simple_action_set_state(action, state);
}

static void od_window_finalize(GObject *object) {
    g_object_unref(OD_WINDOW(object)->notices);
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
    g_type_ensure(OD_TYPE_FORMULA_BAR);
    g_type_ensure(OD_TYPE_NOTICE_BAR);
    g_type_ensure(OD_TYPE_PAGE_SWITCHER);
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/window.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, name);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, narrow_name);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, formula);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, warning);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, open_button);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, examples_button);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, learn_button);
    gtk_widget_class_bind_template_child(widget_class, OdWindow, export_button);
    gtk_widget_class_bind_template_child_full(widget_class, "notices", FALSE, 0);
}

static void od_window_init(OdWindow *self) {
    static const GActionEntry actions[] = {
        {"page", NULL, "s", "''", change_page},
        {"focus-inputs", focus_inputs},
        {"notation", NULL, "i", "0", change_notation},
    };

    self->view = od_view_state_new();
    self->store = g_object_ref(od_roster_store_get_default());
    self->document = od_open_document_new();
    self->setups = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_object_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
    self->notices = OD_NOTICE_BAR(
        g_object_ref(gtk_widget_get_template_child(GTK_WIDGET(self), OD_TYPE_WINDOW, "notices")));
    make_room_for_guest(self);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);

    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++)
        g_hash_table_insert(self->setups, (gpointer)(*sheet)->id,
                            od_current_setup_new(self->document, *sheet));
    show_title(self);
    od_window_guard_focus(GTK_WINDOW(self));
    g_signal_connect(self, "realize", G_CALLBACK(on_realize), NULL);
    g_signal_connect_object(self->store, "failed", G_CALLBACK(on_rosters_failed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    od_formula_bar_bind(self->formula, self->view);
    g_signal_connect_object(self->formula, "released", G_CALLBACK(select_headline), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self, "notify::focus-widget", G_CALLBACK(on_focus_moved), self->formula,
                            0);
}

OdWindow *od_window_new(GtkApplication *application) {
    return g_object_new(OD_TYPE_WINDOW, "application", application, NULL);
}
