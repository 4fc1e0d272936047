#include "ui/import/import-preview.h"

#include "report/text.h"
#include "ui/import/import-columns.h"
#include "ui/widgets/editors.h"
#include "ui/widgets/widgets.h"

#include <adwaita.h>

#define PASTED_ENCODING "UTF-8"

/* The table is read again once typing has paused for so long. */
enum { PAUSE_MS = 200 };

static const struct {
    const char *name, *script;
} ENCODINGS[] = {
    {"UTF-8", N_("Unicode")},
    {"UTF-16LE", N_("Unicode")},
    {"UTF-16BE", N_("Unicode")},
    {"windows-1252", N_("Western European")},
    {"ISO-8859-15", N_("Western European")},
    {"macintosh", N_("Western European")},
    {"IBM850", N_("Western European")},
    {"windows-1250", N_("Central European")},
    {"ISO-8859-2", N_("Central European")},
    {"windows-1257", N_("Baltic")},
    {"windows-1251", N_("Cyrillic")},
    {"KOI8-R", N_("Cyrillic")},
    {"windows-1253", N_("Greek")},
    {"windows-1254", N_("Turkish")},
    {"windows-1255", N_("Hebrew")},
    {"windows-1256", N_("Arabic")},
    {"Shift_JIS", N_("Japanese")},
    {"EUC-JP", N_("Japanese")},
    {"GB18030", N_("Simplified Chinese")},
    {"Big5", N_("Traditional Chinese")},
    {"EUC-KR", N_("Korean")},
};

struct _OdImportPreview {
    GtkWindow parent;
    const OdListForm *form;
    GBytes *contents;
    bool is_roster, is_pasted, is_readable;
    OdPreviewAccepted accepted;
    guint pause;
    GtkWidget *import, *name, *summary, *questions, *errors, *notes, *skipped;
    GtkWidget *encoding, *worksheet; /* each NULL unless the file has such to choose */
    GPtrArray *worksheets;           /* their names */
    AdwBin *columns;
};

G_DEFINE_FINAL_TYPE(OdImportPreview, od_import_preview, GTK_TYPE_WINDOW)

OdReading *od_brought_table_read(const OdBroughtTable *table) {
    const OdImportChoices choices = {.encoding = table->file_name ? NULL : PASTED_ENCODING,
                                     .in_preview = true};
    return od_reading_new(table->form, table->contents, &choices);
}

static OdImportColumns *columns_of(OdImportPreview *self) {
    return OD_IMPORT_COLUMNS(adw_bin_get_child(self->columns));
}

static const char *chosen_encoding(OdImportPreview *self) {
    if (self->is_pasted)
        return PASTED_ENCODING;
    if (!self->encoding)
        return NULL;
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->encoding));
    return chosen >= 1 && chosen <= G_N_ELEMENTS(ENCODINGS) ? ENCODINGS[chosen - 1].name : NULL;
}

static const char *chosen_worksheet(OdImportPreview *self) {
    const guint chosen =
        self->worksheet ? gtk_drop_down_get_selected(GTK_DROP_DOWN(self->worksheet)) : G_MAXUINT;
    return chosen < self->worksheets->len ? self->worksheets->pdata[chosen] : NULL;
}

static OdReading *read_as_chosen(OdImportPreview *self) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdImportChoices choices = od_import_columns_choices(columns_of(self), arena);
    choices.encoding = chosen_encoding(self);
    choices.worksheet = chosen_worksheet(self);
    choices.in_preview = true;
    return od_reading_new(self->form, self->contents, &choices);
}

/* NULL for items. The caller frees it. */
static char *typed_title(OdImportPreview *self) {
    return self->is_roster ? od_trimmed(gtk_editable_get_text(GTK_EDITABLE(self->name))) : NULL;
}

static void allow_import(OdImportPreview *self) {
    g_autofree char *title = typed_title(self);
    const bool nameless = title && !*title;
    if (self->name)
        od_widget_set_class(self->name, "error", nameless);
    gtk_widget_set_sensitive(self->import, self->is_readable && !nameless);
}

/* A section is a box of a heading and a label, and is hidden while it has nothing to say. */
static void show_section(GtkWidget *section, const char *text) {
    g_autofree char *lines = g_strchomp(g_strdup(text ? text : ""));
    od_label_show(gtk_widget_get_next_sibling(gtk_widget_get_first_child(section)), lines);
    gtk_widget_set_visible(section, *lines != '\0');
}

/* Notes are written to follow "note: ", and wrap, so each gets a bullet and a capital. */
static void show_notes(OdImportPreview *self, const char *notes) {
    g_auto(GStrv) lines = g_strsplit(notes, "\n", -1);
    g_autoptr(GString) list = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        if (!**line)
            continue;
        g_string_append_unichar(g_string_append(list, "• "),
                                g_unichar_toupper(g_utf8_get_char(*line)));
        g_string_append_printf(list, "%s\n", g_utf8_next_char(*line));
    }
    show_section(self->notes, list->str);
}

static void show_skipped(OdImportPreview *self, const OdReading *reading) {
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int i = 0; i < reading->skipped_rows; i++) {
        const OdSkippedRow *row = &reading->skipped[i];
        if (*row->name)
            g_string_append_printf(lines, _("Line %d, %s: %s"), row->line, row->name, row->why);
        else
            g_string_append_printf(lines, _("Line %d: %s"), row->line, row->why);
        g_string_append_c(lines, '\n');
    }
    show_section(self->skipped, lines->str);
}

static char *summary_of(OdImportPreview *self, const OdReading *reading) {
    const int count = reading->records;
    if (*reading->questions && !*reading->mistakes)
        return g_strdup(_("This table needs your answer first."));
    if (reading->error)
        return g_strdup(_("Nothing can be imported yet."));
    if (self->is_roster)
        return g_strdup_printf(
            ngettext("%d model will be imported.", "%d models will be imported.", count), count);
    return g_strdup_printf(
        ngettext("%d item will be imported.", "%d items will be imported.", count), count);
}

static void show_outcome(OdImportPreview *self, const OdReading *reading) {
    g_autofree char *summary = summary_of(self, reading);
    od_label_show(self->summary, summary);
    show_section(self->questions, reading->questions);
    show_section(self->errors, reading->mistakes);
    show_notes(self, reading->other_notes);
    show_skipped(self, reading);
    self->is_readable = !reading->error;
    allow_import(self);
}

static void on_pause(gpointer data);

static void on_choice(OdImportPreview *self) {
    g_clear_handle_id(&self->pause, g_source_remove);
    self->pause = g_timeout_add_once(PAUSE_MS, on_pause, self);
}

static void start_columns(OdImportPreview *self, const OdReading *reading) {
    OdImportColumns *columns = od_import_columns_new(reading);
    g_signal_connect_object(columns, "changed", G_CALLBACK(on_choice), self, G_CONNECT_SWAPPED);
    adw_bin_set_child(self->columns, GTK_WIDGET(columns));
}

/* Shows and returns the reading for what is now chosen. The caller frees it. */
static OdReading *read_again(OdImportPreview *self) {
    OdReading *reading = read_as_chosen(self);

    g_clear_handle_id(&self->pause, g_source_remove);
    if (!od_import_columns_update(columns_of(self), reading)) {
        /* Another encoding or worksheet has given other columns, for which the old choices do not
         * hold. */
        const OdImportChoices afresh = {.encoding = chosen_encoding(self),
                                        .worksheet = chosen_worksheet(self),
                                        .in_preview = true};
        od_reading_free(reading);
        reading = od_reading_new(self->form, self->contents, &afresh);
        start_columns(self, reading);
    }
    show_outcome(self, reading);
    return reading;
}

static void on_pause(gpointer data) {
    OdImportPreview *self = data;
    self->pause = 0;
    od_reading_free(read_again(self));
}

static void on_import(OdImportPreview *self) {
    g_autoptr(OdReading) reading = read_again(self);
    g_autofree char *title = typed_title(self);
    if (gtk_widget_get_sensitive(self->import))
        self->accepted(GTK_WINDOW(self), reading, title);
}

static void add_header_bar(OdImportPreview *self, const char *file_name) {
    const char *title = self->is_roster ? _("Import a Roster") : _("Import Items");
    GtkWidget *bar =
        g_object_new(GTK_TYPE_HEADER_BAR, "show-title-buttons", FALSE, "title-widget",
                     adw_window_title_new(title, file_name ? file_name : _("Pasted text")), NULL);
    GtkWidget *cancel = gtk_button_new_with_mnemonic(_("_Cancel"));

    self->import = gtk_button_new_with_mnemonic(_("_Import"));
    od_widget_set_name(self->import, _("Import"));
    od_widget_set_name(cancel, _("Cancel"));
    gtk_widget_add_css_class(self->import, "suggested-action");
    g_signal_connect_swapped(cancel, "clicked", G_CALLBACK(gtk_window_close), self);
    g_signal_connect_swapped(self->import, "clicked", G_CALLBACK(on_import), self);
    gtk_header_bar_pack_start(GTK_HEADER_BAR(bar), cancel);
    gtk_header_bar_pack_end(GTK_HEADER_BAR(bar), self->import);
    g_object_set(self, "title", title, "titlebar", bar, "default-widget", self->import, NULL);
}

static void add_name(OdImportPreview *self, GtkGrid *grid, const char *title) {
    self->name = g_object_new(GTK_TYPE_ENTRY, "text", title, "max-length", OD_MAX_NAME, "hexpand",
                              TRUE, "activates-default", TRUE, NULL);
    od_widget_set_name(self->name, _("Roster name"));
    g_signal_connect_swapped(self->name, "changed", G_CALLBACK(allow_import), self);
    g_signal_connect(self->name, "changed", G_CALLBACK(od_editor_mark_changed), NULL);
    gtk_grid_attach(grid, od_field_name_new(_("Roster name")), 0, 0, 1, 1);
    gtk_grid_attach(grid, self->name, 1, 0, 1, 1);
}

static void add_encoding(OdImportPreview *self, GtkGrid *grid, const char *detected) {
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(labels, detected ? g_strdup_printf(_("Automatic (%s)"), detected)
                                     : g_strdup(_("Automatic")));
    for (size_t i = 0; i < G_N_ELEMENTS(ENCODINGS); i++)
        g_ptr_array_add(labels,
                        g_strdup_printf("%s (%s)", _(ENCODINGS[i].script), ENCODINGS[i].name));
    self->encoding = od_grid_add_drop_down(grid, 1, _("Encoding"));
    od_drop_down_offer(self->encoding, labels);
    g_signal_connect_swapped(self->encoding, "notify::selected", G_CALLBACK(on_choice), self);
}

static void add_worksheets(OdImportPreview *self, GtkGrid *grid, const OdReading *reading) {
    guint read = 0;
    for (guint i = 0; i < reading->worksheets->len; i++)
        g_ptr_array_add(self->worksheets, g_strdup(reading->worksheets->pdata[i]));
    g_ptr_array_find_with_equal_func(self->worksheets, reading->worksheet, g_str_equal, &read);
    self->worksheet = od_grid_add_drop_down(grid, 1, C_("workbook", "Worksheet"));
    od_drop_down_offer(self->worksheet, self->worksheets);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->worksheet), read);
    g_signal_connect_swapped(self->worksheet, "notify::selected", G_CALLBACK(on_choice), self);
}

static void leave_unread(OdImportPreview *self) {
    od_import_columns_leave_unread(columns_of(self));
}

static GtkWidget *leave_button_new(OdImportPreview *self) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Leave the Marked Columns Out"),
                                     "halign", GTK_ALIGN_START, "margin-top", 4, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(leave_unread), self);
    return button;
}

static GtkWidget *add_section(GtkBox *box, const char *heading) {
    GtkWidget *section = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *title = od_paragraph_new("heading");

    od_label_show(title, heading);
    gtk_box_append(GTK_BOX(section), title);
    gtk_box_append(GTK_BOX(section), od_paragraph_new(NULL));
    gtk_box_append(box, section);
    return section;
}

static GtkBox *new_part(void) {
    return g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                        "margin-start", 18, "margin-end", 18, "margin-top", 12, "margin-bottom", 12,
                        NULL);
}

static GtkWidget *scrolled(GtkBox *part) {
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", part, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "min-content-height", 100,
                        NULL);
}

/* The outcome scrolls by itself, so it stays in sight whichever column is being changed. */
static void add_body(OdImportPreview *self, const OdBroughtTable *table, const OdReading *reading) {
    GtkBox *choices = new_part(), *outcome = new_part();
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);

    if (self->is_roster)
        add_name(self, grid, table->title);
    if (reading->worksheet)
        add_worksheets(self, grid, reading);
    else if (!self->is_pasted && reading->is_text)
        add_encoding(self, grid, reading->encoding);
    gtk_widget_set_visible(GTK_WIDGET(grid), gtk_widget_get_first_child(GTK_WIDGET(grid)) != NULL);
    self->columns = ADW_BIN(adw_bin_new());
    gtk_box_append(choices, GTK_WIDGET(grid));
    gtk_box_append(choices, GTK_WIDGET(self->columns));

    self->summary = od_paragraph_new("title-4");
    gtk_box_append(outcome, self->summary);
    self->questions = add_section(outcome, _("Questions"));
    gtk_widget_add_css_class(gtk_widget_get_first_child(self->questions), "warning");
    gtk_box_append(GTK_BOX(self->questions), leave_button_new(self));
    self->errors = add_section(outcome, _("Errors"));
    gtk_widget_add_css_class(self->errors, "error");
    self->skipped = add_section(outcome, _("Skipped rows"));
    self->notes = add_section(outcome, _("Notes"));

    gtk_window_set_child(GTK_WINDOW(self),
                         g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "start-child", scrolled(choices), "end-child",
                                      scrolled(outcome), "shrink-start-child", FALSE,
                                      "shrink-end-child", FALSE, "position", 400, NULL));
}

void od_import_preview_present(GtkWindow *parent, const OdBroughtTable *table,
                               const OdReading *reading, OdPreviewAccepted accepted) {
    OdImportPreview *self = g_object_new(OD_TYPE_IMPORT_PREVIEW, "transient-for", parent, "modal",
                                         TRUE, "destroy-with-parent", TRUE, "default-width", 680,
                                         "default-height", 680, NULL);

    self->form = table->form;
    self->contents = g_bytes_ref(table->contents);
    self->is_roster = table->title != NULL;
    self->is_pasted = table->file_name == NULL;
    self->accepted = accepted;
    add_header_bar(self, table->file_name);
    add_body(self, table, reading);
    start_columns(self, reading);
    show_outcome(self, reading);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(self->name ? self->name : self->import);
}

static void dispose(GObject *object) {
    OdImportPreview *self = OD_IMPORT_PREVIEW(object);
    G_OBJECT_CLASS(od_import_preview_parent_class)->dispose(object);
    g_clear_handle_id(&self->pause, g_source_remove);
    g_clear_pointer(&self->contents, g_bytes_unref);
    g_clear_pointer(&self->worksheets, g_ptr_array_unref);
}

static void od_import_preview_class_init(OdImportPreviewClass *class) {
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                        NULL);
}

static void od_import_preview_init(OdImportPreview *self) {
    self->worksheets = g_ptr_array_new_with_free_func(g_free);
    od_editor_add(GTK_WINDOW(self));
}
