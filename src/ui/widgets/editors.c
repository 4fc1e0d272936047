#include "ui/widgets/editors.h"

#include "report/text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus-guard.h"

/* An editor has data under the first name, and a changed one under both. */
#define IS_EDITOR "is-editor"
#define IS_CHANGED "is-changed"

static bool is_changed(GtkWindow *editor) {
    return g_object_get_data(G_OBJECT(editor), IS_CHANGED) != NULL;
}

/* The question or other dialog that is open over the editor, or NULL. */
static GtkWindow *dialog_over(GtkWindow *editor) {
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *each = windows; each; each = each->next)
        if (gtk_window_get_transient_for(each->data) == editor &&
            gtk_widget_get_visible(each->data))
            return each->data;
    return NULL;
}

static void discard(GtkWindow *editor, OdAnswer answer, GVariant *then_quit) {
    gtk_window_destroy(editor);
    /* The question still holds the editor, and GTK would let it point to a parent that is freed. */
    gtk_window_set_transient_for(editor, NULL);
    if (g_variant_get_boolean(then_quit))
        g_action_group_activate_action(G_ACTION_GROUP(g_application_get_default()), "quit", NULL);
}

static void ask_to_discard(GtkWindow *editor, bool then_quit) {
    GtkWindow *open_already = dialog_over(editor);
    gtk_window_present(open_already ? open_already : editor);
    if (open_already)
        return;
    g_autofree char *body = g_strdup_printf(_("What you have entered in “%s” will be lost."),
                                            gtk_window_get_title(editor));
    const OdQuestion question = {
        .heading = _("Discard the Changes?"), .body = body, .destructive = _("_Discard")};
    od_dialog_ask(editor, &question, discard, g_variant_new_boolean(then_quit));
}

static gboolean on_close_request(GtkWindow *editor) {
    if (!is_changed(editor))
        return GDK_EVENT_PROPAGATE;
    ask_to_discard(editor, false);
    return GDK_EVENT_STOP;
}

void od_editor_add(GtkWindow *dialog) {
    g_object_set_data(G_OBJECT(dialog), IS_EDITOR, GINT_TO_POINTER(TRUE));
    g_signal_connect(dialog, "close-request", G_CALLBACK(on_close_request), NULL);
    od_window_guard_focus(dialog);
}

void od_editor_mark_changed(GtkWidget *widget) {
    g_object_set_data(G_OBJECT(gtk_widget_get_root(widget)), IS_CHANGED, GINT_TO_POINTER(TRUE));
}

/* The caller frees the array, which holds a reference to each. */
static GPtrArray *open_editors(void) {
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    GPtrArray *editors = g_ptr_array_new_with_free_func(g_object_unref);
    for (const GList *each = windows; each; each = each->next)
        if (g_object_get_data(each->data, IS_EDITOR) && gtk_widget_get_visible(each->data))
            g_ptr_array_add(editors, g_object_ref(each->data));
    return editors;
}

void od_editors_close_unchanged(void) {
    g_autoptr(GPtrArray) editors = open_editors();
    for (guint i = 0; i < editors->len; i++)
        if (!is_changed(editors->pdata[i]))
            gtk_window_close(editors->pdata[i]);
}

bool od_editors_close_to_quit(void) {
    od_editors_close_unchanged();
    g_autoptr(GPtrArray) left = open_editors();
    if (left->len == 0)
        return true;
    GtkWindow *editor = left->pdata[0];
    if (is_changed(editor))
        ask_to_discard(editor, true);
    else
        gtk_window_present(editor); /* it has refused a value, and says why */
    return false;
}
