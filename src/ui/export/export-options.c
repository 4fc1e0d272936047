#include "ui/export/actions.h"

#include "report/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

typedef struct {
    GHashTable *titles;   /* by title_key() */
    GHashTable *left_out; /* a set of card_key() */
} Options;

static Options *options_of(OdWindow *window) {
    return g_object_get_data(G_OBJECT(window), "export-options");
}

static void options_free(gpointer data) {
    Options *options = data;
    g_hash_table_unref(options->titles);
    g_hash_table_unref(options->left_out);
    g_free(options);
}

static const OdReport *report_of(OdWindow *window) {
    return od_page_report(od_window_page(window));
}

/* The setup that the report is about, or NULL if it is about several. */
static const OdEntry *entry_of(OdWindow *window) {
    if (od_page_request(od_window_page(window))->kind != OD_REQUEST_SHEET)
        return NULL;
    return od_current_setup_entry(od_window_setup(window, od_window_page_id(window)));
}

static char *title_key(OdWindow *window) {
    const OdEntry *entry = entry_of(window);
    return g_strdup_printf("%s %u", od_window_page_id(window), entry ? entry->id : 0);
}

static char *card_key(OdWindow *window, const char *id) {
    return g_strdup_printf("%s %s %s", od_window_page_id(window), report_of(window)->sheet, id);
}

static const char *typed_title(OdWindow *window) {
    g_autofree char *key = title_key(window);
    const char *title = g_hash_table_lookup(options_of(window)->titles, key);
    return title ? title : "";
}

static const char *usual_title(OdWindow *window) {
    const OdEntry *entry = entry_of(window);
    return entry && *entry->name ? entry->name : report_of(window)->title;
}

const char *od_export_options_own_title(OdWindow *window) {
    const OdEntry *entry = entry_of(window);
    return *typed_title(window) || !entry ? typed_title(window) : entry->name;
}

static bool is_left_out(OdWindow *window, const char *id) {
    g_autofree char *key = card_key(window, id);
    return g_hash_table_contains(options_of(window)->left_out, key);
}

OdPresentation od_export_options_get(OdWindow *window, OdArena *arena) {
    const OdReport *report = report_of(window);
    const char **cards = od_arena_array(arena, const char *, report->blocks->len + 1);
    int count = 0;

    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (block->place != OD_PLACE_NONE && !is_left_out(window, block->id))
            cards[count++] = od_keep(arena, g_strdup(block->id));
    }
    return (OdPresentation){.notation = od_view_state_notation(od_window_view(window)),
                            .title = od_keep(arena, g_strdup(od_export_options_own_title(window))),
                            .cards = cards};
}

/* A control has the key that it stands for as its name, so it holds whatever comes on screen. */
static void on_title(GtkWidget *entry, OdWindow *window) {
    g_hash_table_insert(options_of(window)->titles, g_strdup(gtk_widget_get_name(entry)),
                        od_trimmed(gtk_editable_get_text(GTK_EDITABLE(entry))));
}

static void on_card(GtkWidget *check, OdWindow *window) {
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
        g_hash_table_remove(options_of(window)->left_out, gtk_widget_get_name(check));
    else
        g_hash_table_add(options_of(window)->left_out, g_strdup(gtk_widget_get_name(check)));
}

static const char *card_label(const OdBlock *block) {
    if (block->note)
        return block->note;
    return block->table ? block->table->title : block->chart->title;
}

/* A table and its chart may share an id, and are then chosen together. */
static GtkWidget *new_card_list(OdWindow *window) {
    const OdReport *report = report_of(window);
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (block->place == OD_PLACE_NONE || !g_hash_table_add(listed, (gpointer)block->id))
            continue;
        g_autofree char *key = card_key(window, block->id);
        GtkWidget *label = od_paragraph_new(NULL);
        g_object_set(label, "max-width-chars", 40, "hexpand", TRUE, NULL);
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "name", key, "child", label,
                                        "active", !is_left_out(window, block->id), NULL);
        od_label_show(label, card_label(block));
        od_widget_set_name(check, card_label(block));
        g_signal_connect(check, "toggled", G_CALLBACK(on_card), window);
        gtk_box_append(GTK_BOX(list), check);
    }
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                        300, "overlay-scrolling", FALSE, NULL);
}

static void add_heading(GtkWidget *form, const char *text) {
    GtkWidget *label = od_paragraph_new("heading");
    od_label_show(label, text);
    gtk_box_append(GTK_BOX(form), label);
}

GtkWidget *od_export_options_form_new(OdWindow *window) {
    g_autofree char *key = title_key(window);
    GtkWidget *form = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *title = g_object_new(GTK_TYPE_ENTRY, "name", key, "text", typed_title(window),
                                    "placeholder-text", usual_title(window), "max-length",
                                    OD_MAX_NAME, "activates-default", TRUE, NULL);

    od_widget_set_name(title, _("Title"));
    g_signal_connect(title, "changed", G_CALLBACK(on_title), window);
    gtk_widget_add_css_class(form, "export-options");
    add_heading(form, _("Title"));
    gtk_box_append(GTK_BOX(form), title);
    add_heading(form, _("Cards when the whole sheet is exported or printed"));
    gtk_box_append(GTK_BOX(form), new_card_list(window));
    return form;
}

static void ask(GSimpleAction *action, GVariant *target, gpointer window) {
    if (od_window_current_report(window))
        od_dialog_form(window, _("Title and Cards"), od_export_options_form_new(window));
}

void od_window_add_export_options(OdWindow *window) {
    static const GActionEntry actions[] = {{"export-options", ask}};
    Options *options = g_new0(Options, 1);
    options->titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    options->left_out = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_object_set_data_full(G_OBJECT(window), "export-options", options, options_free);
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
}
