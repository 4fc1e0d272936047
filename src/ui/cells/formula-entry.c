#include "ui/cells/typing.h"

#include "formula/notation.h"
#include "frame/sheet/setup-cells.h"
#include "report/number-read.h"
#include "report/text.h"
#include "ui/cells/things.h"
#include "ui/widgets/widgets.h"

typedef struct {
    guint entry;  /* the id of the formula's tab; 0 while nobody types */
    char *before; /* the formula as it was; NULL for a cell that is new */
    bool is_roaming;
} Typing;

struct _OdFormulaEntry {
    GtkEntry parent;
    const char *sign;
    OdCurrentSetup *current;
    int index;
    Typing typing;
    char *refusal;            /* why the text could not be stored, or NULL */
    OdCompletion *completion; /* made when it is first needed */
    bool is_storing, is_syncing;
    guint offer; /* an idle source, or 0 */
};

G_DEFINE_FINAL_TYPE(OdFormulaEntry, od_formula_entry, GTK_TYPE_ENTRY)

static const char *text_of(OdFormulaEntry *self) {
    return gtk_editable_get_text(GTK_EDITABLE(self));
}

/* Where the formula starts in the text. */
static const char *past_sign(const char *text) {
    text += strspn(text, " ");
    text += *text == '=';
    return text + strspn(text, " ");
}

static OdSetupCell cell_of(OdFormulaEntry *self) {
    return od_setup_cell(od_current_setup_get(self->current), self->index);
}

static OdOpenDocument *document_of(OdFormulaEntry *self) {
    return od_current_setup_document(self->current);
}

int od_formula_entry_index(OdFormulaEntry *self) {
    if (!self->current || (!self->typing.is_roaming &&
                           self->index >= od_setup_cell_count(od_current_setup_get(self->current))))
        return -1;
    return self->index;
}

bool od_formula_entry_is_roaming(OdFormulaEntry *self) {
    return self->typing.is_roaming;
}

static const OdSolvedCell *solved(OdFormulaEntry *self) {
    return od_formula_entry_index(self) < 0 || self->typing.is_roaming
               ? NULL
               : od_current_setup_solved(self->current, self->index);
}

const char *od_formula_entry_mistake(OdFormulaEntry *self) {
    if (self->refusal)
        return self->refusal;
    return solved(self) ? solved(self)->mistake : NULL;
}

bool od_formula_entry_is_wrong(OdFormulaEntry *self) {
    const OdSolvedCell *cell = solved(self);

    if (self->refusal || !cell || !cell->mistake)
        return self->refusal != NULL;
    return cell->end < (int)strlen(cell->formula) ||
           !od_open_document_is_typed_in(document_of(self));
}

/* Where something is missing at the end, the last character stands for the place. */
static PangoAttrList *marks_for(const char *text, const OdSolvedCell *cell) {
    const char *formula = past_sign(text), *stop = formula + strlen(cell->formula);
    const char *start = MIN(formula + cell->start, g_utf8_prev_char(stop));
    const char *end = MAX(formula + cell->end, g_utf8_next_char(start));
    PangoAttribute *const attributes[] = {pango_attr_underline_new(PANGO_UNDERLINE_ERROR),
                                          pango_attr_weight_new(PANGO_WEIGHT_BOLD),
                                          pango_attr_background_new(G_MAXUINT16, 0, 0),
                                          pango_attr_background_alpha_new(G_MAXUINT16 / 5)};
    PangoAttrList *marks = pango_attr_list_new();

    for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++) {
        attributes[i]->start_index = start - text;
        attributes[i]->end_index = end - text;
        pango_attr_list_insert(marks, attributes[i]);
    }
    return marks;
}

static void judge(OdFormulaEntry *self) {
    const OdSolvedCell *cell = solved(self);
    const bool has_place = od_formula_entry_is_wrong(self) && !self->refusal && *cell->formula &&
                           g_str_has_prefix(past_sign(text_of(self)), cell->formula);
    g_autoptr(PangoAttrList) marks = has_place ? marks_for(text_of(self), cell) : NULL;

    if (marks || gtk_entry_get_attributes(GTK_ENTRY(self)))
        gtk_entry_set_attributes(GTK_ENTRY(self), marks);
    od_widget_set_class(GTK_WIDGET(self), "mistaken", od_formula_entry_is_wrong(self));
    g_signal_emit_by_name(self, "judged");
}

static void set_text(OdFormulaEntry *self, const char *text) {
    self->is_syncing = true;
    od_editable_show(GTK_WIDGET(self), text);
    self->is_syncing = false;
}

static void show_formula(OdFormulaEntry *self) {
    if (od_formula_entry_index(self) >= 0) {
        g_autofree char *text = g_strconcat(self->sign, cell_of(self).formula, NULL);
        set_text(self, text);
    }
    g_clear_pointer(&self->refusal, g_free);
    judge(self);
}

static void close_completion(OdFormulaEntry *self) {
    g_clear_handle_id(&self->offer, g_source_remove);
    if (self->completion)
        gtk_popover_popdown(GTK_POPOVER(self->completion));
}

static void forget_typing(OdFormulaEntry *self) {
    g_free(self->typing.before);
    self->typing = (Typing){0};
    close_completion(self);
}

static void begin_typing(OdFormulaEntry *self) {
    if (self->typing.entry)
        return;
    od_open_document_end_topic(document_of(self));
    self->typing = (Typing){.entry = od_current_setup_entry(self->current)->id,
                            .before = g_strdup(cell_of(self).formula)};
}

static void come_home(OdFormulaEntry *self) {
    if (!self->typing.is_roaming)
        return;
    self->is_storing = true;
    od_open_document_show(document_of(self), self->typing.entry);
    self->is_storing = false;
    self->typing.is_roaming = false;
}

static void store(OdFormulaEntry *self, const char *formula) {
    g_autoptr(OdSetup) next = od_setup_copy(od_current_setup_get(self->current));

    if (formula)
        od_setup_put(next, cell_of(self).key, (OdValue){.text = formula});
    else
        od_setup_remove_cell(next, self->index);
    self->is_storing = true;
    od_current_setup_store(self->current, next, OD_TYPING);
    self->is_storing = false;
}

/* Saving, or a visit to another tab, ends a step of the history, so retracting may not be enough.
 */
static void take_back(OdFormulaEntry *self) {
    if (!self->typing.entry)
        return;
    come_home(self);
    self->is_storing = true;
    od_open_document_retract(document_of(self), OD_TYPING);
    self->is_storing = false;
    if (od_formula_entry_index(self) >= 0)
        store(self, self->typing.before);
}

static void end_typing(OdFormulaEntry *self) {
    if (!self->typing.entry)
        return;
    come_home(self);
    if (!self->typing.before && !*cell_of(self).formula)
        take_back(self);
    od_open_document_end_topic(document_of(self));
    forget_typing(self);
    if (!self->refusal)
        show_formula(self);
    /* What was only unfinished is now wrong, in every entry that shows it. */
    if (self->current)
        g_signal_emit_by_name(self->current, "solved");
}

/* The cursor moves only after the text has changed. */
static void offer_completion(gpointer data) {
    OdFormulaEntry *self = data;

    self->offer = 0;
    if (!self->completion)
        self->completion = od_completion_new(GTK_ENTRY(self));
    od_completion_offer(self->completion, self->current, self->index);
}

static void on_typed(OdFormulaEntry *self) {
    if (self->is_syncing || od_formula_entry_index(self) < 0)
        return;
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GError) error = NULL;
    OdValue value;

    come_home(self);
    begin_typing(self);
    g_clear_pointer(&self->refusal, g_free);
    if (od_field_read(arena, cell_of(self).key.field, past_sign(text_of(self)), OD_MARK_UNKNOWN,
                      &value, &error))
        store(self, value.text);
    else
        self->refusal = g_strdup(error->message);
    judge(self);
    if (!self->offer && gtk_widget_get_focus_child(GTK_WIDGET(self)))
        self->offer = g_idle_add_once(offer_completion, self);
}

/* Its tab may have been closed meanwhile, or the typing undone. */
static bool can_come_home(OdFormulaEntry *self) {
    const OdEntry *home =
        od_document_find(od_open_document_get(document_of(self)), self->typing.entry);
    g_autofree char *typed = od_trimmed(past_sign(text_of(self)));

    return home && self->index < od_setup_cell_count(home->setup) &&
           g_str_equal(od_setup_cell(home->setup, self->index).formula, typed);
}

static void on_setup_changed(OdFormulaEntry *self) {
    if (self->is_storing || (self->typing.is_roaming && can_come_home(self)))
        return;
    forget_typing(self);
    show_formula(self);
}

static void hold(OdFormulaEntry *self, OdCurrentSetup *current, int index) {
    self->index = index;
    if (current == self->current)
        return;
    if (self->current)
        g_signal_handlers_disconnect_by_data(self->current, self);
    g_set_object(&self->current, current);
    if (!current)
        return;
    g_signal_connect_swapped(current, "changed", G_CALLBACK(on_setup_changed), self);
    g_signal_connect_swapped(current, "solved", G_CALLBACK(judge), self);
}

void od_formula_entry_bind(OdFormulaEntry *self, OdCurrentSetup *current, int index) {
    end_typing(self);
    hold(self, current, index);
    if (!current)
        set_text(self, "");
    show_formula(self);
}

int od_formula_add_blank(OdCurrentSetup *current, GtkWidget *teller) {
    /* Any other typing ends first, which may remove a cell. */
    gtk_root_set_focus(gtk_widget_get_root(teller), NULL);
    g_autoptr(OdSetup) next = od_setup_copy(od_current_setup_get(current));
    g_autoptr(GError) error = NULL;

    if (!od_add_named(next, C_("cell name", "cell"), "", &error)) {
        gtk_widget_activate_action(teller, "win.tell", "s", error->message);
        return -1;
    }
    od_open_document_end_topic(od_current_setup_document(current));
    od_current_setup_store(current, next, OD_TYPING);
    /* A document that is full takes no first edit of an example. */
    return od_current_setup_get(current)->cells == next->cells ? od_setup_cell_count(next) - 1 : -1;
}

void od_formula_entry_focus(OdFormulaEntry *self) {
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self));
    gtk_editable_set_position(GTK_EDITABLE(self), -1);
}

void od_formula_entry_fill_blank(OdFormulaEntry *self) {
    self->typing = (Typing){.entry = od_current_setup_entry(self->current)->id};
    od_formula_entry_focus(self);
}

bool od_formula_entry_wants_name(OdFormulaEntry *self) {
    const char *text = text_of(self);
    int start;

    if (!self->typing.entry)
        return false;
    gtk_editable_get_selection_bounds(GTK_EDITABLE(self), &start, NULL);
    g_autofree char *before = g_utf8_substring(text, 0, start);
    /* Whoever clears a formula and clicks elsewhere is done with it. */
    if (!*before)
        return !self->typing.before;
    return g_regex_match_simple("([-+*/^(,=<>|:{]|\\b(and|or|not)\\s)\\s*$", before,
                                G_REGEX_CASELESS, 0);
}

/* The label of the tab in front, as its tab shows it. */
static const char *front_label(OdFormulaEntry *self, OdArena *arena) {
    const OdDocument *document = od_open_document_get(document_of(self));
    g_auto(GStrv) labels = od_document_labels(document);
    const int index = od_document_index(document, od_current_setup_entry(self->current)->id);
    return od_printf(arena, "%s", labels[index]);
}

void od_formula_entry_insert(OdFormulaEntry *self, const char *name) {
    g_autoptr(OdArena) arena = od_arena_new();
    GtkEditable *editable = GTK_EDITABLE(self);
    const char *text = od_current_setup_entry(self->current)->id == self->typing.entry
                           ? od_printf(arena, "%s", name)
                           : od_formula_reference(arena, front_label(self, arena), name);

    gtk_editable_delete_selection(editable);
    int position = gtk_editable_get_position(editable);
    gtk_editable_insert_text(editable, text, -1, &position);
    gtk_editable_set_position(editable, position);
    close_completion(self);
}

void od_formula_entry_roam(OdFormulaEntry *self, OdFormulaEntry *other, OdCurrentSetup *current) {
    const Typing typing = other->typing;
    g_autofree char *text =
        g_strconcat(*text_of(other) == '=' ? "" : self->sign, text_of(other), NULL);
    const int from_end =
        (int)g_utf8_strlen(text_of(other), -1) - gtk_editable_get_position(GTK_EDITABLE(other));

    other->typing = (Typing){0};
    close_completion(other);
    hold(self, current, other->index);
    self->typing = typing;
    self->typing.is_roaming = true;
    set_text(self, text);
    od_formula_entry_focus(self);
    gtk_editable_set_position(GTK_EDITABLE(self), (int)g_utf8_strlen(text, -1) - from_end);
}

static gboolean on_key(OdFormulaEntry *self, guint key) {
    if (self->offer) {
        g_source_remove(self->offer);
        offer_completion(self);
    }
    if (self->completion && od_completion_press(self->completion, key))
        return GDK_EVENT_STOP;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right || key == GDK_KEY_Home || key == GDK_KEY_End)
        close_completion(self);
    if (key != GDK_KEY_Escape)
        return GDK_EVENT_PROPAGATE;
    take_back(self);
    forget_typing(self);
    show_formula(self);
    g_signal_emit_by_name(self, "done");
    return GDK_EVENT_STOP;
}

/* A formula that is mended is as good as new. */
static bool is_first_formula(OdFormulaEntry *self) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *before = self->typing.before;

    return self->typing.entry && (!before || od_formula_check(arena, before, OD_USE_CELL));
}

static void lead_if_first(OdFormulaEntry *self) {
    come_home(self);
    if (!is_first_formula(self) || od_formula_entry_mistake(self) || !*cell_of(self).formula)
        return;
    g_autoptr(OdSetup) next = od_setup_copy(od_current_setup_get(self->current));
    g_autoptr(OdCurrentSetup) current = g_object_ref(self->current);

    if (!od_lead_with_cell(next, self->index, solved(self)->kind == OD_SOLVED_CHANCE))
        return;
    /* This ends the typing, as any change from outside does, and may take the cell away. */
    od_current_setup_store(current, next, OD_TYPING);
    od_open_document_end_topic(od_current_setup_document(current));
}

static void on_activate(OdFormulaEntry *self) {
    lead_if_first(self);
    end_typing(self);
    gtk_editable_set_position(GTK_EDITABLE(self), -1);
    g_signal_emit_by_name(self, "done");
}

/* The typing goes on while the user is only in another window. */
static void on_focus_left(OdFormulaEntry *self) {
    close_completion(self);
    if (!od_widget_keeps_focus(GTK_WIDGET(self)))
        end_typing(self);
}

static void od_formula_entry_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
    OdFormulaEntry *self = OD_FORMULA_ENTRY(widget);

    GTK_WIDGET_CLASS(od_formula_entry_parent_class)->size_allocate(widget, width, height, baseline);
    if (self->completion)
        gtk_popover_present(GTK_POPOVER(self->completion));
}

static void od_formula_entry_dispose(GObject *object) {
    OdFormulaEntry *self = OD_FORMULA_ENTRY(object);

    forget_typing(self);
    hold(self, NULL, 0);
    g_clear_pointer(&self->refusal, g_free);
    if (self->completion)
        gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->completion)));
    G_OBJECT_CLASS(od_formula_entry_parent_class)->dispose(object);
}

static void od_formula_entry_class_init(OdFormulaEntryClass *klass) {
    G_OBJECT_CLASS(klass)->dispose = od_formula_entry_dispose;
    GTK_WIDGET_CLASS(klass)->size_allocate = od_formula_entry_size_allocate;
    g_signal_new("judged", OD_TYPE_FORMULA_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("done", OD_TYPE_FORMULA_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void od_formula_entry_init(OdFormulaEntry *self) {
    GtkWidget *widget = GTK_WIDGET(self);

    g_object_set(self, "width-chars", 4, "max-width-chars", 4, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(widget, "formula");
    od_widget_listen_first(widget, gtk_event_controller_key_new(), "key-pressed",
                           G_CALLBACK(on_key));
    od_widget_listen(widget, gtk_event_controller_focus_new(), "leave", G_CALLBACK(on_focus_left));
    g_signal_connect(self, "changed", G_CALLBACK(on_typed), NULL);
    g_signal_connect(self, "activate", G_CALLBACK(on_activate), NULL);
}

OdFormulaEntry *od_formula_entry_new(const char *sign) {
    OdFormulaEntry *self = g_object_new(OD_TYPE_FORMULA_ENTRY, NULL);
    self->sign = sign;
    return self;
}
