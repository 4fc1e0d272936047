#include "ui/cells/typing.h"

#include "formula/notation.h"
#include "frame/cells/names.h"
#include "frame/sheet/setup-cells.h"
#include "report/text.h"
#include "ui/cells/things.h"
#include "ui/widgets/widgets.h"

enum { MOST_OFFERS = 8, WIDEST_HELP = 36 };

/* A word of so many characters is also sought inside names: "wins" finds v_wins. */
enum { LEAST_INNER_WORD = 3 };

typedef struct {
    const char *text, *help;
    const char *shown; /* in place of the text, or NULL */
} Offer;

struct _OdCompletion {
    GtkPopover parent;
    GtkListBox *list;
    GPtrArray *texts; /* of the rows */
    int start;        /* of the word, in characters */
    bool was_steered;
};

G_DEFINE_FINAL_TYPE(OdCompletion, od_completion, GTK_TYPE_POPOVER)

static GtkEditable *entry_of(OdCompletion *self) {
    return GTK_EDITABLE(gtk_widget_get_parent(GTK_WIDGET(self)));
}

/* The name, or the start of a tab's in quotes, that ends at the cursor. NULL if there is none, or
 * the cursor is within it. */
static const char *word_at_cursor(OdArena *arena, GtkEditable *entry) {
    const char *text = gtk_editable_get_text(entry);
    const int position = gtk_editable_get_position(entry);
    const char *before = od_keep(arena, g_utf8_substring(text, 0, position));
    g_autoptr(GRegex) regex = g_regex_new(
        "^(?:[^'\"]|'[^']*'|\"[^\"]*\")*?('[^']*|(?<![\\w.])[^\\W\\d][\\w.]*)$", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (g_unichar_isalnum(g_utf8_get_char(text + strlen(before))) ||
        !g_regex_match(regex, before, 0, &match))
        return NULL;
    return od_keep(arena, g_match_info_fetch(match, 1));
}

static void add_names(GArray *offers, const GArray *names, const char *own) {
    for (guint i = 0; i < names->len; i++) {
        const OdOfferedName *name = &g_array_index(names, OdOfferedName, i);
        const Offer offer = {name->text, name->label};
        if (!od_same_name(name->text, own))
            g_array_append_val(offers, offer);
    }
}

static void add_words(OdArena *arena, GArray *offers, const OdSetup *setup) {
    const GArray *subjects = od_subjects(arena, setup);

    for (guint i = 0; i < subjects->len; i++) {
        const OdSubject *subject = &g_array_index(subjects, OdSubject, i);
        for (guint word = 0; subject->is_word && word < subject->values->len; word++) {
            const Offer offer = {subject->values->pdata[word]};
            g_array_append_val(offers, offer);
        }
    }
}

static GArray *all_offers(OdArena *arena, OdCurrentSetup *current, int index) {
    const OdEntry *entry = od_current_setup_entry(current);
    const OdDocument *document = od_open_document_get(od_current_setup_document(current));
    const char *own = od_setup_cell(entry->setup, index).name;
    GArray *offers = g_array_new(FALSE, FALSE, sizeof(Offer));

    add_names(offers, od_setup_names(arena, entry->setup, od_current_setup_report(current)), own);
    add_names(offers, od_tab_names(arena, document, entry->id), own);
    for (int i = 0; od_formula_function(i); i++) {
        const OdFormulaFunction *function = od_formula_function(i);
        const Offer offer = {
            od_printf(arena, function->takes_brackets ? "%s(" : "%s", function->name),
            _(function->help), function->example};
        g_array_append_val(offers, offer);
    }
    add_words(arena, offers, entry->setup);
    return offers;
}

static void add_row(OdCompletion *self, const Offer *offer) {
    if (self->texts->len == MOST_OFFERS ||
        g_ptr_array_find_with_equal_func(self->texts, offer->text, g_str_equal, NULL))
        return;
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18);
    GtkWidget *text = od_line_new(OD_WHOLE_TEXT), *help = od_line_new(WIDEST_HELP);

    od_label_show(text, offer->shown ? offer->shown : offer->text);
    od_label_show(help, offer->help);
    gtk_label_set_xalign(GTK_LABEL(help), 1);
    gtk_widget_add_css_class(text, "monospace");
    gtk_widget_add_css_class(help, "part-name");
    gtk_box_append(GTK_BOX(line), text);
    gtk_box_append(GTK_BOX(line), help);
    gtk_list_box_append(self->list, line);
    g_ptr_array_add(self->texts, g_strdup(offer->text));
}

static void add_matches(OdCompletion *self, const GArray *offers, const char *word, bool inner) {
    g_autofree char *sought = g_utf8_casefold(word, -1);

    for (guint i = 0; i < offers->len; i++) {
        const Offer *offer = &g_array_index(offers, Offer, i);
        g_autofree char *text = g_utf8_casefold(offer->text, -1);
        if (inner ? strstr(text, sought) != NULL : g_str_has_prefix(text, sought))
            add_row(self, offer);
    }
}

static bool is_whole(const GArray *offers, const char *word) {
    for (guint i = 0; i < offers->len; i++)
        if (od_same_name(g_array_index(offers, Offer, i).text, word))
            return true;
    return false;
}

/* A name that is whole needs no help, and nor does the d of a die. */
static void fill(OdCompletion *self, OdCurrentSetup *current, int index) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *word = word_at_cursor(arena, entry_of(self));
    if (!word || od_same_name(word, "d"))
        return;
    g_autoptr(GArray) offers = all_offers(arena, current, index);
    const int length = (int)g_utf8_strlen(word, -1);

    if (is_whole(offers, word))
        return;
    self->start = gtk_editable_get_position(entry_of(self)) - length;
    add_matches(self, offers, word, false);
    if (length >= LEAST_INNER_WORD)
        add_matches(self, offers, word, true);
}

void od_completion_offer(OdCompletion *self, OdCurrentSetup *current, int index) {
    for (; self->texts->len > 0; g_ptr_array_remove_index(self->texts, 0))
        gtk_list_box_remove(self->list, GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, 0)));
    fill(self, current, index);
    self->was_steered = false;
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
    gtk_widget_set_visible(GTK_WIDGET(self), self->texts->len > 0);
}

static void take(OdCompletion *self, GtkListBoxRow *row) {
    GtkEditable *entry = entry_of(self);
    g_autofree char *text = g_strdup(self->texts->pdata[gtk_list_box_row_get_index(row)]);
    int position = self->start;

    gtk_popover_popdown(GTK_POPOVER(self));
    gtk_editable_delete_text(entry, position, gtk_editable_get_position(entry));
    gtk_editable_insert_text(entry, text, -1, &position);
    gtk_editable_set_position(entry, position);
}

bool od_completion_press(OdCompletion *self, guint key) {
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return false;
    GtkListBoxRow *chosen = gtk_list_box_get_selected_row(self->list);
    const int count = (int)self->texts->len;

    if (key == GDK_KEY_Up || key == GDK_KEY_Down) {
        const int next = gtk_list_box_row_get_index(chosen) + (key == GDK_KEY_Up ? count - 1 : 1);
        gtk_list_box_select_row(self->list,
                                gtk_list_box_get_row_at_index(self->list, next % count));
        self->was_steered = true;
    } else if (key == GDK_KEY_Tab ||
               (self->was_steered && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))) {
        take(self, chosen);
    } else if (key == GDK_KEY_Escape) {
        gtk_popover_popdown(GTK_POPOVER(self));
    } else {
        return false;
    }
    return true;
}

static void od_completion_finalize(GObject *object) {
    g_ptr_array_unref(OD_COMPLETION(object)->texts);
    G_OBJECT_CLASS(od_completion_parent_class)->finalize(object);
}

static void od_completion_class_init(OdCompletionClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_completion_finalize;
}

static void od_completion_init(OdCompletion *self) {
    self->texts = g_ptr_array_new_with_free_func(g_free);
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
    od_widget_set_name(GTK_WIDGET(self->list), _("Names and functions"));
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(take), self);
    /* The keyboard stays with the entry. */
    g_object_set(self, "child", self->list, "autohide", FALSE, "can-focus", FALSE, "has-arrow",
                 FALSE, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "completion");
}

OdCompletion *od_completion_new(GtkEntry *entry) {
    OdCompletion *self = g_object_new(OD_TYPE_COMPLETION, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self), GTK_WIDGET(entry));
    return self;
}
