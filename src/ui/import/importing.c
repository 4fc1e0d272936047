#include "ui/import/importing.h"

#include "files/disk.h"
#include "files/import/import.h"
#include "frame/matchups/matchups.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/import/import-preview.h"
#include "ui/widgets/dialogs.h"

#define TABLE_EXTENSIONS "csv tsv txt xlsx xlsm ods cat catz gst gstz ros rosz"

/* The functions that finish an import start `from` the preview, or the window if there was none. */
static OdWindow *window_of(GtkWindow *from) {
    return OD_WINDOW(OD_IS_WINDOW(from) ? from : gtk_window_get_transient_for(from));
}

static void finish(GtkWindow *from, const char *page_id) {
    od_window_show_page(window_of(from), page_id);
    if (OD_IS_IMPORT_PREVIEW(from))
        gtk_window_destroy(from);
}

static void store_roster(GtkWindow *from, OdAnswer answer, gpointer subject) {
    OdWindow *self = window_of(from);
    OdRoster *roster = subject;
    /* Another window may have changed the rosters while the question was open. */
    const guint namesake = od_roster_store_find(od_window_rosters(self), roster->title);

    od_window_reclaim(self);
    if (namesake && answer == OD_ANSWER_DESTRUCTIVE)
        od_roster_store_replace(od_window_rosters(self), namesake, roster);
    else
        od_roster_store_add(od_window_rosters(self), roster);
    finish(from, OD_MATCHUPS_ID);
}

static void accept_roster(GtkWindow *from, const OdReading *reading, const char *title) {
    g_autoptr(OdRoster) roster = od_reading_roster(reading, title);
    if (!od_roster_store_find(od_window_rosters(window_of(from)), roster->title)) {
        store_roster(from, OD_ANSWER_SAFE, roster);
        return;
    }
    g_autofree char *body = g_strdup_printf(
        _("There is already a roster named “%s”. Replacing it discards any edits to it."), title);
    const OdQuestion question = {.heading = _("Replace the Roster?"),
                                 .body = body,
                                 .destructive = _("_Replace"),
                                 .safe = _("_Keep Both")};
    od_dialog_ask_about(from, &question, store_roster, g_steal_pointer(&roster),
                        (GDestroyNotify)od_roster_unref);
}

/* The setup as either answer would leave it: the reading is gone by the time that one is given. */
typedef struct {
    OdSetup *replaced, *added;
    int had;          /* items, before any were added */
    GError *too_long; /* why nothing can be added, or NULL */
} Outcomes;

static void outcomes_free(gpointer data) {
    Outcomes *outcomes = data;
    od_setup_free(outcomes->replaced);
    od_setup_free(outcomes->added);
    g_clear_error(&outcomes->too_long);
    g_free(outcomes);
}

static void store_items(GtkWindow *from, const OdSetup *setup, int first_new) {
    od_window_reclaim(window_of(from));
    OdCurrentSetup *current = od_window_setup(window_of(from), setup->sheet->id);
    od_current_setup_revise(current, setup);
    od_current_setup_move_cursor(current, od_sheet_records(setup->sheet, setup->sheet->list.prefix),
                                 first_new);
    finish(from, setup->sheet->id);
}

static void on_items_answer(GtkWindow *from, OdAnswer answer, gpointer subject) {
    const Outcomes *outcomes = subject;
    if (answer == OD_ANSWER_DESTRUCTIVE)
        store_items(from, outcomes->replaced, 0);
    else if (outcomes->too_long)
        od_dialog_message(from, _("Could Not Add the Items"), outcomes->too_long->message);
    else
        store_items(from, outcomes->added, outcomes->had);
}

/* The items of an example that was never edited are nobody's work, and give way unasked. */
static void accept_items(GtkWindow *from, const OdReading *reading, const char *title) {
    const OdSheet *sheet = od_sheet_for_lists();
    od_window_reclaim(window_of(from));

    const OdEntry *entry = od_current_setup_entry(od_window_setup(window_of(from), sheet->id));
    const int had = od_setup_count(entry->setup, od_sheet_records(sheet, sheet->list.prefix));
    g_autoptr(OdSetup) replaced = od_setup_copy(entry->setup);
    od_reading_put_items(reading, replaced);
    if (had == 0 || entry->is_example) {
        store_items(from, replaced, 0);
        return;
    }

    Outcomes *outcomes = g_new(Outcomes, 1);
    *outcomes = (Outcomes){
        .replaced = g_steal_pointer(&replaced), .added = od_setup_copy(entry->setup), .had = had};
    od_reading_add_items(reading, outcomes->added, &outcomes->too_long);
    g_autofree char *body =
        g_strdup_printf(ngettext("The list already has %d item. Replacing discards it.",
                                 "The list already has %d items. Replacing discards them.", had),
                        had);
    g_autofree char *both =
        g_strconcat(body, " ", _("Adding numbers any name that is already taken."), NULL);
    const OdQuestion question = {.heading = _("Add to the List, or Replace It?"),
                                 .body = both,
                                 .destructive = _("_Replace"),
                                 .safe = _("_Add")};
    od_dialog_ask_about(from, &question, on_items_answer, outcomes, outcomes_free);
}

/* The file's name without its extension or, for pasted text, a title that no roster has yet. */
static char *suggest_title(OdWindow *self, const char *file_name) {
    if (file_name) {
        const char *dot = strrchr(file_name, '.');
        return dot && dot > file_name ? g_strndup(file_name, dot - file_name) : g_strdup(file_name);
    }
    char *title = g_strdup(_("Pasted roster"));
    for (int number = 2; od_roster_store_find(od_window_rosters(self), title); number++) {
        g_free(title);
        title = g_strdup_printf("%s %d", _("Pasted roster"), number);
    }
    return title;
}

/* Imports a file's contents or, if `path` is NULL, pasted text: as items or as a roster. */
static void import(OdWindow *self, const char *path, GBytes *contents, bool items) {
    g_autofree char *file_name = path ? g_filename_display_basename(path) : NULL;
    g_autofree char *title = items ? NULL : suggest_title(self, file_name);
    const OdBroughtTable table = {.form = items ? od_sheet_for_lists()->list.form
                                                : od_sheet_for_rosters()->profiles.form,
                                  .contents = contents,
                                  .file_name = file_name,
                                  .title = title};
    const OdPreviewAccepted accept = items ? accept_items : accept_roster;
    g_autoptr(OdReading) reading = od_brought_table_read(&table);
    const bool needs_name = !items && !path;

    /* Without an encoding, a worksheet or a column there is nothing to choose. */
    if (reading->error && reading->columns == 0 && !(path && reading->is_text) &&
        reading->worksheets->len < 2)
        od_dialog_message(GTK_WINDOW(self), _("Could Not Import"), reading->error);
    else if (reading->needs_judgement || needs_name)
        od_import_preview_present(GTK_WINDOW(self), &table, reading, accept);
    else
        accept(GTK_WINDOW(self), reading, title);
}

/* NULL, after a message, if it cannot be read. */
static GBytes *read_file(OdWindow *self, const char *path) {
    g_autoptr(GError) error = NULL;
    GBytes *contents = od_disk_read(path, &error);
    if (!contents)
        od_dialog_message(GTK_WINDOW(self), _("Could Not Import"), error->message);
    return contents;
}

/* Where the user has not said which it is, the headings decide, and failing them the page. */
static bool holds_items(OdWindow *self, GBytes *contents) {
    const OdSheet *sheet = od_sheet_for_lists();
    const int lead = od_import_likeness(sheet->list.form, contents) -
                     od_import_likeness(od_sheet_for_rosters()->profiles.form, contents);
    return lead ? lead > 0 : g_strcmp0(od_window_page_id(self), sheet->id) == 0;
}

bool od_path_is_table(const char *path) {
    g_auto(GStrv) extensions = g_strsplit(TABLE_EXTENSIONS " xls", " ", -1);
    g_autofree char *extension =
        g_ascii_strdown(strrchr(path, '.') ? strrchr(path, '.') + 1 : "", -1);
    return g_strv_contains((const char *const *)extensions, extension);
}

bool od_file_has_headings(const char *path) {
    g_autoptr(GBytes) contents = od_disk_read(path, NULL);
    return contents && MAX(od_import_likeness(od_sheet_for_lists()->list.form, contents),
                           od_import_likeness(od_sheet_for_rosters()->profiles.form, contents)) > 1;
}

void od_window_import(OdWindow *self, const char *path) {
    g_autoptr(GBytes) contents = read_file(self, path);
    if (contents)
        import(self, path, contents, holds_items(self, contents));
}

static bool wants_items(GVariant *kind) {
    return g_str_equal(g_variant_get_string(kind, NULL), "items");
}

static void on_import_chosen(GtkWindow *window, const char *path, GVariant *kind) {
    g_autoptr(GBytes) contents = read_file(OD_WINDOW(window), path);
    if (contents)
        import(OD_WINDOW(window), path, contents, wants_items(kind));
}

static void import_chosen(GSimpleAction *action, GVariant *kind, gpointer data) {
    od_dialog_choose(data, _("Import"), NULL, TABLE_EXTENSIONS " json", on_import_chosen, kind);
}

static void on_pasted(GObject *clipboard, GAsyncResult *result, gpointer data) {
    g_autoptr(OdWindow) self = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_autoptr(GBytes) pasted = g_bytes_new(text, text ? strlen(text) : 0);
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        import(self, NULL, pasted, holds_items(self, pasted));
}

static void paste(GSimpleAction *action, GVariant *target, gpointer data) {
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(data), NULL, on_pasted,
                                  g_object_ref(data));
}

void od_window_add_import_actions(OdWindow *self) {
    static const GActionEntry actions[] = {{"import", import_chosen, "s"}, {"paste", paste}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
