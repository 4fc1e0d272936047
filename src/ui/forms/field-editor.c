#include "ui/forms/field-editor.h"

#include "report/number-text.h"
#include "report/text.h"
#include "ui/forms/ticks.h"
#include "ui/widgets/widgets.h"

struct _OdFieldEditor {
    AdwBin parent;
    OdCurrentSetup *current;
    OdKey key;
    GtkWidget *control;
    char *problem;
    bool went_back;   /* the problem is about a text that the control no longer shows */
    OdEntry *untyped; /* the entry from before the typing began; NULL while nobody types */
    guint era;
    bool syncing;
};

G_DEFINE_FINAL_TYPE(OdFieldEditor, od_field_editor, ADW_TYPE_BIN)

static void judge(OdFieldEditor *self, const GError *error) {
    if (!error && !self->problem)
        return;
    g_autofree char *label = od_key_label(self->key);
    self->went_back = false;
    g_free(self->problem);
    self->problem = error ? g_strdup_printf("%s: %s.", label, error->message) : NULL;
    od_widget_set_class(self->control, "error", error != NULL);
    g_signal_emit_by_name(self, "judged");
}

/* A number that only chooses a view is switched off by 0, and its box is then empty. */
static bool can_be_off(const OdField *field) {
    return field->is_view && field->kind == OD_FIELD_WHOLE && field->min == 0;
}

static gboolean show_off_as_empty(GtkSpinButton *spin) {
    if (gtk_spin_button_get_value_as_int(spin) != 0)
        return FALSE;
    od_editable_show(GTK_WIDGET(spin), "");
    return TRUE;
}

/* Where the locale has a decimal comma, "1,234" and "1.234" each have only one reading. */
static bool read_typed(OdFieldEditor *self, OdArena *arena, OdValue *value, GError **error) {
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->control));
    return od_field_read(arena, self->key.field, !*text && can_be_off(self->key.field) ? "0" : text,
                         od_decimal_mark() == ',' ? OD_MARK_COMMA : OD_MARK_UNKNOWN, value, error);
}

static void end_typing(OdFieldEditor *self) {
    g_clear_pointer(&self->untyped, od_entry_unref);
}

/* What is typed over a selection is a new attempt. */
static void on_selected(OdFieldEditor *self) {
    if (gtk_editable_get_selection_bounds(GTK_EDITABLE(self->control), NULL, NULL))
        end_typing(self);
}

/* The 25 on the way to a refused 250 was never meant, however slowly it was typed. */
static void take_back_typing(OdFieldEditor *self) {
    const OdValue value = od_setup_get(self->untyped->setup, self->key);
    od_current_setup_retract(self->current, self->key);
    if (od_setup_can_put(od_current_setup_get(self->current), self->key, value, NULL))
        od_current_setup_put(self->current, self->key, value);
}

static void on_edited(OdFieldEditor *self) {
    if (self->syncing || self->key.record < 0)
        return;
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GError) error = NULL;
    const OdChoice *choices = od_field_choices(self->key.field);
    OdValue value = {0};

    if (self->key.field->kind == OD_FIELD_SET)
        value.whole = od_ticks_get(self->control, self->key.field);
    else if (choices)
        value.whole = choices[gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control))].value;
    else
        read_typed(self, arena, &value, &error);

    if (!self->untyped && GTK_IS_EDITABLE(self->control))
        self->untyped = od_entry_ref(od_current_setup_entry(self->current));
    self->syncing = true;
    if (!error && od_setup_can_put(od_current_setup_get(self->current), self->key, value, &error))
        od_current_setup_put(self->current, self->key, value);
    else if (self->untyped)
        take_back_typing(self);
    else
        od_current_setup_retract(self->current, self->key);
    self->syncing = false;
    judge(self, error);
}

static void sync_control(OdFieldEditor *self) {
    const OdField *field = self->key.field;
    const OdValue value = od_setup_get(od_current_setup_get(self->current), self->key);
    if (field->kind == OD_FIELD_SET) {
        g_autofree char *label = od_key_label(self->key);
        od_ticks_set_name(self->control, field, label);
        od_ticks_set(self->control, field, value.whole);
        return;
    }
    if (od_field_choices(field)) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->control),
                                   od_field_choice_index(field, value));
        return;
    }
    g_autofree char *text = can_be_off(field) && value.whole == 0
                                ? g_strdup("")
                                : od_field_write(field, value, od_decimal_mark());
    if (field->kind == OD_FIELD_WHOLE)
        gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->control), value.whole);
    if (strcmp(text, gtk_editable_get_text(GTK_EDITABLE(self->control))) != 0)
        gtk_editable_set_text(GTK_EDITABLE(self->control), text);
}

/* The reason stays on show until the next edit. */
static void go_back(OdFieldEditor *self) {
    self->syncing = true;
    sync_control(self);
    self->syncing = false;
    if (!self->problem)
        return;
    g_autofree char *reason = self->problem;
    /* Translators: why a number is refused, and the number that is kept. */
    self->problem = g_strdup_printf(_("%s It stays at %s."), reason,
                                    gtk_editable_get_text(GTK_EDITABLE(self->control)));
    self->went_back = true;
    od_widget_set_class(self->control, "error", false);
    g_signal_emit_by_name(self, "judged");
}

/* Left to itself, a spin button would clamp 250 to 100, or drop it, in silence. */
static int on_spin_input(OdFieldEditor *self, double *number) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdValue value;
    if (read_typed(self, arena, &value, NULL)) {
        *number = value.whole;
        return TRUE;
    }
    if (self->key.record >= 0)
        go_back(self);
    return GTK_INPUT_ERROR;
}

static void on_setup_changed(OdFieldEditor *self) {
    if (self->syncing)
        return;
    end_typing(self);
    const bool moved = self->era != od_current_setup_era(self->current);
    const bool holds_mistake = self->problem && !self->went_back;
    if (!moved && (holds_mistake || gtk_widget_get_focus_child(GTK_WIDGET(self))))
        return;
    self->era = od_current_setup_era(self->current);
    self->key.record = od_current_setup_cursor(self->current, self->key.group);
    gtk_widget_set_sensitive(GTK_WIDGET(self), self->key.record >= 0);
    if (self->key.record < 0)
        return;

    g_autofree char *label = od_key_label(self->key);
    od_widget_set_name(self->control, label);
    /* An empty name would leave no sign of which record the form is on. */
    if (self->key.field->is_name)
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->control), label);
    self->syncing = true;
    sync_control(self);
    self->syncing = false;
    judge(self, NULL);
}

/* The caret stays where it is while the user is only in another window. */
static void on_focus_left(GtkWidget *entry) {
    if (!od_widget_keeps_focus(entry))
        gtk_editable_set_position(GTK_EDITABLE(entry), 0);
}

static void tell_whole_text(GtkEditable *entry) {
    const char *text = gtk_editable_get_text(entry);
    gtk_widget_set_tooltip_text(GTK_WIDGET(entry), *text ? text : NULL);
}

/* A name may be longer than its box. */
static void keep_readable(GtkWidget *entry) {
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(on_focus_left), entry, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(entry, focus);
    g_signal_connect(entry, "changed", G_CALLBACK(tell_whole_text), NULL);
}

static void watch_typing(OdFieldEditor *self, GtkWidget *entry) {
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_object(focus, "leave", G_CALLBACK(end_typing), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(entry, focus);
    g_signal_connect_swapped(entry, GTK_IS_SPIN_BUTTON(entry) ? "value-changed" : "activate",
                             G_CALLBACK(end_typing), self);
    g_signal_connect_swapped(entry, "notify::selection-bound", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(entry, "notify::cursor-position", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(entry, "notify::text", G_CALLBACK(on_edited), self);
}

static GtkWidget *new_control(OdFieldEditor *self, const OdField *field) {
    if (field->kind == OD_FIELD_SET) {
        gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_FILL);
        return od_ticks_new(field, G_CALLBACK(on_edited), self);
    }
    if (od_field_choices(field)) {
        g_autoptr(GPtrArray) labels = g_ptr_array_new();
        GtkWidget *drop_down = od_drop_down_new_uncut();
        for (const OdChoice *choice = od_field_choices(field); choice->id; choice++)
            g_ptr_array_add(labels, _(choice->label));
        od_drop_down_offer(drop_down, labels);
        for (guint i = 0; field->choice_notes && i < labels->len; i++)
            if (field->choice_notes[i])
                od_drop_down_annotate(drop_down, i, _(field->choice_notes[i]));
        g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_edited), self);
        return drop_down;
    }

    GtkWidget *entry = field->kind == OD_FIELD_WHOLE
                           ? gtk_spin_button_new_with_range(field->min, field->max, 1)
                           : gtk_entry_new();
    g_object_set(entry, "width-chars", 2, "max-width-chars", 2, NULL);
    if (field->kind == OD_FIELD_WHOLE) {
        g_object_set(entry, "numeric", FALSE, "update-policy", GTK_UPDATE_IF_VALID, NULL);
        g_signal_connect_swapped(entry, "input", G_CALLBACK(on_spin_input), self);
        od_widget_guard_spin_buttons(entry);
    }
    if (can_be_off(field)) {
        gtk_text_set_placeholder_text(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(entry))),
                                      C_("number", "off"));
        g_signal_connect(entry, "output", G_CALLBACK(show_off_as_empty), NULL);
    }
    if (field->kind == OD_FIELD_TEXT)
        keep_readable(entry);
    watch_typing(self, entry);
    return entry;
}

static void od_field_editor_finalize(GObject *object) {
    g_object_unref(OD_FIELD_EDITOR(object)->current);
    g_free(OD_FIELD_EDITOR(object)->problem);
    end_typing(OD_FIELD_EDITOR(object));
    G_OBJECT_CLASS(od_field_editor_parent_class)->finalize(object);
}

static void od_field_editor_class_init(OdFieldEditorClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_field_editor_finalize;
    g_signal_new("judged", OD_TYPE_FIELD_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "editor");
}

static void od_field_editor_init(OdFieldEditor *self) {
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}

OdFieldEditor *od_field_editor_new(OdCurrentSetup *current, OdKey key) {
    OdFieldEditor *self =
        g_object_new(OD_TYPE_FIELD_EDITOR, "tooltip-text", _(key.field->help), NULL);
    self->current = g_object_ref(current);
    self->key = key;
    self->control = new_control(self, key.field);
    adw_bin_set_child(ADW_BIN(self), self->control);
    g_signal_connect_object(current, "changed", G_CALLBACK(on_setup_changed), self,
                            G_CONNECT_SWAPPED);
    on_setup_changed(self);
    return self;
}

OdKey od_field_editor_key(OdFieldEditor *self) {
    return self->key;
}

const char *od_field_editor_problem(OdFieldEditor *self) {
    return self->problem;
}

void od_field_editor_set_blank(OdFieldEditor *self, bool blank) {
    gtk_widget_set_visible(self->control, !blank);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), !blank);
}
