#include "ui/widgets/dialogs.h"

#include "report/text.h"

#include <adwaita.h>

typedef struct {
    OdPathChosen chosen;
    GVariant *data;
} Choice;

/* Where a file was last saved, from any window; NULL before the first. */
static char *last_folder;

static void remember_folder(GtkFileChooser *chooser, const char *path) {
    if (gtk_file_chooser_get_action(chooser) != GTK_FILE_CHOOSER_ACTION_SAVE)
        return;
    g_free(last_folder);
    last_folder = g_path_get_dirname(path);
}

static void suggest(GtkFileChooser *chooser, const char *name) {
    if (last_folder && g_file_test(last_folder, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GFile) folder = g_file_new_for_path(last_folder);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    gtk_file_chooser_set_current_name(chooser, name);
}

static void on_response(GtkNativeDialog *dialog, int response, Choice *choice) {
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog))
                                : NULL;
    GtkWindow *window = gtk_native_dialog_get_transient_for(dialog);

    if (file && window && g_file_peek_path(file)) {
        remember_folder(GTK_FILE_CHOOSER(dialog), g_file_peek_path(file));
        choice->chosen(window, g_file_peek_path(file), choice->data);
    } else if (file && window) {
        od_dialog_message(window, _("Not a Local File"),
                          _("Oddsheet reads and writes only files on this computer."));
    }
    g_clear_pointer(&choice->data, g_variant_unref);
    g_free(choice);
    g_object_unref(dialog);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *extensions) {
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    g_auto(GStrv) each = g_strsplit(extensions, " ", -1);
    gtk_file_filter_set_name(filter, name);
    for (char **extension = each; *extension; extension++)
        gtk_file_filter_add_suffix(filter, *extension);
    if (!*each)
        gtk_file_filter_add_pattern(filter, "*");
    gtk_file_chooser_add_filter(chooser, filter);
}

void od_dialog_choose(GtkWindow *window, const char *title, const char *suggested_name,
                      const char *extensions, OdPathChosen chosen, GVariant *data) {
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        title, window, suggested_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
        NULL, NULL);
    Choice *choice = g_new0(Choice, 1);
    *choice = (Choice){chosen, data ? g_variant_ref_sink(data) : NULL};

    add_filter(GTK_FILE_CHOOSER(dialog), extensions, extensions);
    add_filter(GTK_FILE_CHOOSER(dialog), _("All Files"), "");
    if (suggested_name)
        suggest(GTK_FILE_CHOOSER(dialog), suggested_name);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), choice);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void od_dialog_message(GtkWindow *window, const char *heading, const char *body) {
    GtkWidget *dialog = adw_message_dialog_new(window, heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

typedef struct {
    OdAnsweredAbout answered;
    gpointer subject;
    GDestroyNotify free_subject;
} Asker;

static void asker_free(gpointer data) {
    Asker *asker = data;
    asker->free_subject(asker->subject);
    g_free(asker);
}

static void on_answer(GObject *dialog, const char *response, GtkWindow *window) {
    const Asker *asker = g_object_get_data(dialog, "asker");
    /* The answer may destroy the window, which libadwaita 1.2 uses until the dialog is gone. */
    g_object_set_data_full(dialog, "parent", g_object_ref(window), g_object_unref);
    if (g_str_equal(response, "destructive"))
        asker->answered(window, OD_ANSWER_DESTRUCTIVE, asker->subject);
    else if (g_str_equal(response, "safe"))
        asker->answered(window, OD_ANSWER_SAFE, asker->subject);
}

void od_dialog_ask_about(GtkWindow *window, const OdQuestion *question, OdAnsweredAbout answered,
                         gpointer subject, GDestroyNotify free_subject) {
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, question->heading, question->body));
    Asker *asker = g_new0(Asker, 1);
    *asker = (Asker){.answered = answered, .subject = subject, .free_subject = free_subject};

    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "destructive",
                                     question->destructive, NULL);
    adw_message_dialog_set_response_appearance(dialog, "destructive", ADW_RESPONSE_DESTRUCTIVE);
    if (question->safe) {
        adw_message_dialog_add_response(dialog, "safe", question->safe);
        adw_message_dialog_set_response_appearance(dialog, "safe", ADW_RESPONSE_SUGGESTED);
    }
    adw_message_dialog_set_default_response(dialog, question->safe ? "safe" : "close");
    g_object_set_data_full(G_OBJECT(dialog), "asker", asker, asker_free);
    g_signal_connect_object(dialog, "response", G_CALLBACK(on_answer), window, G_CONNECT_DEFAULT);
    gtk_window_present(GTK_WINDOW(dialog));
}

typedef struct {
    OdAnswered answered;
    GVariant *data;
} VariantAsker;

static void variant_asker_free(gpointer subject) {
    VariantAsker *asker = subject;
    g_clear_pointer(&asker->data, g_variant_unref);
    g_free(asker);
}

static void answer_with_variant(GtkWindow *window, OdAnswer answer, gpointer subject) {
    const VariantAsker *asker = subject;
    asker->answered(window, answer, asker->data);
}

void od_dialog_ask(GtkWindow *window, const OdQuestion *question, OdAnswered answered,
                   GVariant *data) {
    VariantAsker *asker = g_new0(VariantAsker, 1);
    *asker = (VariantAsker){.answered = answered, .data = data ? g_variant_ref_sink(data) : NULL};
    od_dialog_ask_about(window, question, answer_with_variant, asker, variant_asker_free);
}

void od_dialog_form(GtkWindow *window, const char *heading, GtkWidget *form) {
    GtkWidget *dialog = adw_message_dialog_new(window, heading, NULL);
    adw_message_dialog_set_extra_child(ADW_MESSAGE_DIALOG(dialog), form);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("Done"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}
