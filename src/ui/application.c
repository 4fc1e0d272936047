#include "ui/application.h"

#include "config.h"
#include "core/platform.h"
#include "frame/matchups/matchups.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/document/actions.h"
#include "ui/launch.h"
#include "ui/new-window.h"

#include <stdlib.h>

static const struct {
    const char *action;
    const char *keys[4];
} shortcuts[] = {
    {"app.quit", {"<Control>q"}},
    {"app.new", {"<Control>n"}},
    {"window.close", {"<Control><Shift>w"}},
    {"win.new-setup", {"<Control><Shift>n"}},
    {"win.duplicate", {"<Control>d"}},
    {"win.rename", {"F2"}},
    {"win.close-setup", {"<Control>w"}},
    {"win.next-setup(1)", {"<Control>Page_Down"}},
    {"win.next-setup(-1)", {"<Control>Page_Up"}},
    {"win.move-setup(1)", {"<Control><Shift>Page_Down"}},
    {"win.move-setup(-1)", {"<Control><Shift>Page_Up"}},
    {"win.compare", {"<Control>k"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.swap", {"<Control>t"}},
    {"win.export(('csv','',''))", {"<Control>e"}},
    {"win.notation(0)", {"<Control>1"}},
    {"win.notation(1)", {"<Control>2"}},
    {"win.notation(2)", {"<Control>3"}},
    {"win.notation(3)", {"<Control>4"}},
    {"win.open", {"<Control>o"}},
    {"win.print", {"<Control>p"}},
    {"win.area", {"<Control>g"}},
    {"win.zoom(1)", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {"win.zoom(-1)", {"<Control>minus", "<Control>KP_Subtract"}},
    {"win.zoom(0)", {"<Control>0", "<Control>KP_0"}},
    {"win.help", {"F1"}},
    {"win.present", {"F5"}},
    {"win.full-screen", {"F11"}},
    {"win.focus-inputs", {"F6"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.paste", {"<Control><Shift>v"}},
};

static void show_about(GSimpleAction *action, GVariant *target, gpointer data) {
    adw_show_about_window(gtk_application_get_active_window(data), "application-name", "Oddsheet",
                          "application-icon", OD_APP_ID, "version", OD_VERSION, "license-type",
                          GTK_LICENSE_MIT_X11, "comments",
                          _("Exact odds for tabletop and role-playing games."),
                          "translator-credits", _("translator-credits"), NULL);
}

static void new_window(GSimpleAction *action, GVariant *target, gpointer data) {
    gtk_window_present(GTK_WINDOW(od_window_new_empty(data)));
}

static void quit(GSimpleAction *action, GVariant *target, gpointer data) {
    od_windows_quit(data);
}

static gboolean on_told_to_end(gpointer data) {
    od_windows_quit_at_once(data);
    /* The print dialog waits in a main loop of its own, which quitting would not leave. */
    if (g_main_depth() > 1)
        exit(EXIT_SUCCESS);
    g_application_quit(data);
    return G_SOURCE_CONTINUE;
}

static void switch_style(AdwStyleManager *manager, GParamSpec *property, GtkStyleProvider *style) {
    GdkDisplay *display = gdk_display_get_default();
    gboolean wanted;

    g_object_get(manager, property->name, &wanted, NULL);
    gtk_style_context_remove_provider_for_display(display, style);
    if (wanted)
        gtk_style_context_add_provider_for_display(display, style,
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

/* Applies styles/PROPERTY.css while that property of the style manager holds. libadwaita 1.9 warns
 * when it is left to load such a variant, and GTK 4.8 lacks the media queries that it suggests. */
static void follow_style(const char *property) {
    AdwStyleManager *manager = adw_style_manager_get_default();
    GtkCssProvider *style = gtk_css_provider_new();
    g_autofree char *path = g_strdup_printf("/app/oddsheet/Oddsheet/styles/%s.css", property);
    g_autofree char *signal = g_strconcat("notify::", property, NULL);

    gtk_css_provider_load_from_resource(style, path);
    g_object_set_data_full(G_OBJECT(manager), path, style, g_object_unref);
    g_signal_connect(manager, signal, G_CALLBACK(switch_style), style);
    switch_style(manager, g_object_class_find_property(G_OBJECT_GET_CLASS(manager), property),
                 GTK_STYLE_PROVIDER(style));
}

static void set_page_key(GtkApplication *application, const char *id, int number) {
    g_autofree char *action = g_strconcat("win.page::", id, NULL);
    g_autofree char *key = g_strdup_printf("<Alt>%d", number);
    gtk_application_set_accels_for_action(application, action, (const char *[]){key, NULL});
}

static void number_pages(GtkApplication *application) {
    int number = 1;
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        set_page_key(application, (*sheet)->id, number++);
        if (*sheet == od_sheet_before_matchups())
            set_page_key(application, OD_MATCHUPS_ID, number++);
    }
}

static void on_startup(GtkApplication *application) {
    static const GActionEntry actions[] = {
        {"about", show_about}, {"new", new_window}, {"quit", quit}};
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_application_set_accels_for_action(application, shortcuts[i].action, shortcuts[i].keys);
    number_pages(application);
    gtk_window_set_default_icon_name(OD_APP_ID);
    follow_style("dark");
    follow_style("high-contrast");
    od_when_told_to_end(on_told_to_end, application);
}

static void on_activate(GtkApplication *application) {
    od_launch(application, &(OdCommand){0});
}

static int on_command_line(GtkApplication *application, GApplicationCommandLine *line) {
    g_auto(GStrv) words = g_application_command_line_get_arguments(line, NULL);
    g_auto(OdCommand) command = {0};
    g_autoptr(GError) error = NULL;

    /* The sender has checked the words, but it may be another release than this one. */
    if (words[0] && !od_command_read(&command, (const char *const *)&words[1], NULL, &error)) {
        g_application_command_line_printerr(line, "oddsheet: %s\n", error->message);
        return OD_EXIT_BAD_INPUT;
    }
    od_launch(application, &command);
    return EXIT_SUCCESS;
}

GtkApplication *od_application_new(void) {
    GtkApplication *application =
        GTK_APPLICATION(adw_application_new(OD_APP_ID, G_APPLICATION_HANDLES_COMMAND_LINE));
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "command-line", G_CALLBACK(on_command_line), NULL);
    return application;
}
