#include "ui/forms/offer-list.h"

#include "frame/document/step.h"
#include "report/text.h"
#include "ui/widgets/widgets.h"

#include <string.h>

enum { RANGE_INDENT = 28 };

typedef struct {
    OdOffer offer;
    GtkWidget *tick;
    GtkWidget *from, *to; /* NULL unless it is a whole number */
} Row;

static GArray *rows_of(GtkWidget *list) {
    return g_object_get_data(G_OBJECT(list), "rows");
}

static GtkWidget *add_end(GtkWidget *line, const char *word, GtkAdjustment *range,
                          const char *name) {
    GtkWidget *spin = gtk_spin_button_new(range, 1, 0);
    od_widget_set_name(spin, name);
    gtk_box_append(GTK_BOX(line), gtk_label_new(word));
    gtk_box_append(GTK_BOX(line), spin);
    return spin;
}

/* The range always takes in the value that the step starts from. */
static void add_range(GtkWidget *list, Row *row, int value, const char *label) {
    const OdField *field = row->offer.key.field;
    g_autofree char *from = g_strdup_printf(_("%s: from"), label);
    g_autofree char *to = g_strdup_printf(_("%s: to"), label);
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "spacing", 6, "margin-start", RANGE_INDENT, NULL);

    row->from = add_end(line, C_("range", "from"),
                        gtk_adjustment_new(row->offer.min, field->min, value, 1, 1, 0), from);
    row->to = add_end(line, C_("range", "to"),
                      gtk_adjustment_new(row->offer.max, value, field->max, 1, 1, 0), to);
    g_object_bind_property(row->tick, "active", line, "visible", G_BINDING_SYNC_CREATE);
    gtk_box_append(GTK_BOX(list), line);
}

static void add_row(GtkWidget *list, const OdSetup *setup, OdOffer offer, bool ticked) {
    GArray *rows = rows_of(list);
    for (guint i = 0; i < rows->len; i++)
        if (od_key_equal(g_array_index(rows, Row, i).offer.key, offer.key))
            return;

    g_autofree char *label = od_setup_key_label(setup, offer.key);
    GtkWidget *text = od_paragraph_new(NULL);
    g_object_set(text, "label", label, "hexpand", TRUE, NULL);
    Row row = {.offer = offer,
               .tick = g_object_new(GTK_TYPE_CHECK_BUTTON, "child", text, "active", ticked, NULL)};
    od_widget_set_name(row.tick, label);
    gtk_box_append(GTK_BOX(list), row.tick);
    if (offer.key.field->kind == OD_FIELD_WHOLE)
        add_range(list, &row, od_setup_get(setup, offer.key).whole, label);
    g_array_append_val(rows, row);
}

/* An input whose range no longer fits the setup is offered whole. */
static void add_offered(GtkWidget *list, const OdSetup *setup, const char *word) {
    g_autofree char *key = g_strndup(word, strcspn(word, "="));
    g_autoptr(GArray) offers = od_step_offers(&(OdStep){.inputs = word}, setup, NULL);
    if (!offers)
        offers = od_step_offers(&(OdStep){.inputs = key}, setup, NULL);
    if (offers && offers->len > 0)
        add_row(list, setup, g_array_index(offers, OdOffer, 0), true);
}

GtkWidget *od_offer_list_new(const OdSetup *setup, const char *inputs, GCallback on_changed,
                             gpointer data) {
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_auto(GStrv) words = g_strsplit(inputs ? inputs : "", " ", -1);
    g_autoptr(GArray) keys = od_setup_offered_keys(setup);

    g_object_set_data_full(G_OBJECT(list), "rows", rows, (GDestroyNotify)g_array_unref);
    for (char **word = words; *word; word++)
        add_offered(list, setup, *word);
    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        const bool is_unused = key.field->syntax && !*od_setup_get(setup, key).text;
        if (!key.field->is_name && !is_unused)
            add_row(list, setup,
                    (OdOffer){.key = key, .min = key.field->min, .max = key.field->max}, false);
    }

    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        g_signal_connect_object(row->tick, "toggled", on_changed, data, G_CONNECT_SWAPPED);
        if (!row->from)
            continue;
        g_signal_connect_object(row->from, "value-changed", on_changed, data, G_CONNECT_SWAPPED);
        g_signal_connect_object(row->to, "value-changed", on_changed, data, G_CONNECT_SWAPPED);
    }
    od_widget_guard_spin_buttons(list);
    return list;
}

char *od_offer_list_get(GtkWidget *list) {
    const GArray *rows = rows_of(list);
    GString *words = g_string_new(NULL);
    for (guint i = 0; i < rows->len; i++) {
        const Row *row = &g_array_index(rows, Row, i);
        if (!gtk_check_button_get_active(GTK_CHECK_BUTTON(row->tick)))
            continue;
        OdOffer offer = row->offer;
        g_autofree char *key = od_key_text(offer.key);
        if (row->from) {
            offer.min = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(row->from));
            offer.max = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(row->to));
        }
        g_string_append_printf(words, "%s%s", words->len ? " " : "", key);
        if (offer.narrowed || offer.min != offer.key.field->min ||
            offer.max != offer.key.field->max)
            g_string_append_printf(words, "=%d..%d", offer.min, offer.max);
    }
    return g_string_free(words, FALSE);
}
