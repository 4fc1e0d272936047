#include "ui/forms/compare-panel.h"

#include "report/text.h"
#include "ui/widgets/widgets.h"

enum { BASELINE_WIDTH = 380, WIDEST_LABEL = 26 };

struct _OdComparePanel {
    GtkBox parent;
    OdOpenDocument *document;
    const OdSheet *sheet;
    GtkFlowBox *ticks;
    GtkWidget *baseline_row, *drop_down;
    bool syncing;
};

G_DEFINE_FINAL_TYPE(OdComparePanel, od_compare_panel, GTK_TYPE_BOX)

static GPtrArray *compared_entries(OdComparePanel *self) {
    return od_document_compared_with(od_open_document_get(self->document),
                                     od_open_document_front(self->document, self->sheet));
}

static void on_chosen(OdComparePanel *self) {
    g_autoptr(GPtrArray) entries = compared_entries(self);
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->drop_down));
    if (self->syncing || chosen >= entries->len)
        return;

    const OdEntry *entry = entries->pdata[chosen];
    od_open_document_set_baseline(self->document, entry->id);
}

static void on_ticked(OdComparePanel *self, GtkCheckButton *tick) {
    if (self->syncing)
        return;
    g_autoptr(GPtrArray) tabs =
        od_document_entries_of(od_open_document_get(self->document), self->sheet);
    GtkWidget *place = gtk_widget_get_parent(GTK_WIDGET(tick));
    const OdEntry *entry = tabs->pdata[gtk_flow_box_child_get_index(GTK_FLOW_BOX_CHILD(place))];
    od_open_document_set_compared(self->document, entry->id, gtk_check_button_get_active(tick));
}

static GtkWidget *tick_at(OdComparePanel *self, int index) {
    if (!gtk_flow_box_get_child_at_index(self->ticks, index)) {
        GtkWidget *tick =
            g_object_new(GTK_TYPE_CHECK_BUTTON, "child", od_line_new(WIDEST_LABEL), NULL);
        g_signal_connect_swapped(tick, "toggled", G_CALLBACK(on_ticked), self);
        gtk_flow_box_append(self->ticks, tick);
        gtk_widget_set_focusable(gtk_widget_get_parent(tick), FALSE);
    }
    return gtk_flow_box_child_get_child(gtk_flow_box_get_child_at_index(self->ticks, index));
}

static void refresh(OdComparePanel *self) {
    g_autoptr(OdDocument) tabs =
        od_document_part(od_open_document_get(self->document), self->sheet);
    g_autoptr(GPtrArray) compared = compared_entries(self);
    g_autoptr(GPtrArray) offered = g_ptr_array_new();
    g_auto(GStrv) labels = od_document_labels(tabs);
    const int count = od_document_count(tabs);
    guint baseline = 0;

    self->syncing = true;
    for (int i = 0; i < count; i++) {
        const OdEntry *entry = od_document_entry(tabs, i);
        const bool is_compared = g_ptr_array_find(compared, entry, NULL);
        GtkWidget *tick = tick_at(self, i);
        od_label_show(gtk_check_button_get_child(GTK_CHECK_BUTTON(tick)), labels[i]);
        od_widget_set_name(tick, labels[i]);
        gtk_check_button_set_active(GTK_CHECK_BUTTON(tick), is_compared);
        gtk_widget_set_sensitive(tick,
                                 entry != od_open_document_front(self->document, self->sheet));
        if (is_compared)
            g_ptr_array_add(offered, labels[i]);
    }
    while (gtk_flow_box_get_child_at_index(self->ticks, count))
        gtk_flow_box_remove(self->ticks, tick_at(self, count));
    g_ptr_array_find(compared, od_baseline_among(compared), &baseline);
    od_drop_down_offer(self->drop_down, offered);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->drop_down), baseline);
    self->syncing = false;
    gtk_widget_set_visible(self->baseline_row, offered->len > 1);
    gtk_widget_set_visible(GTK_WIDGET(self), count > 1);
}

static void od_compare_panel_finalize(GObject *object) {
    g_object_unref(OD_COMPARE_PANEL(object)->document);
    G_OBJECT_CLASS(od_compare_panel_parent_class)->finalize(object);
}

static void od_compare_panel_class_init(OdComparePanelClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_compare_panel_finalize;
}

static void od_compare_panel_init(OdComparePanel *self) {
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "controls");
    self->ticks = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                               "min-children-per-line", 2, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    self->baseline_row = g_object_new(GTK_TYPE_GRID, "column-spacing", 8, "halign", GTK_ALIGN_START,
                                      "width-request", BASELINE_WIDTH, NULL);
    self->drop_down = od_grid_add_drop_down(GTK_GRID(self->baseline_row), 0, _("Baseline"));
    g_signal_connect_swapped(self->drop_down, "notify::selected", G_CALLBACK(on_chosen), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->ticks));
    gtk_box_append(GTK_BOX(self), self->baseline_row);
}

GtkWidget *od_compare_panel_new(OdOpenDocument *document, const OdSheet *sheet) {
    OdComparePanel *self = g_object_new(OD_TYPE_COMPARE_PANEL, NULL);
    self->document = g_object_ref(document);
    self->sheet = sheet;
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
