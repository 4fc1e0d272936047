#include "ui/forms/baseline-row.h"

#include "report/text.h"
#include "ui/widgets/widgets.h"

#define WIDTH 380

struct _OdBaselineRow {
    GtkGrid parent;
    OdOpenDocument *document;
    const OdSheet *sheet;
    GtkWidget *drop_down;
    bool syncing;
};

G_DEFINE_FINAL_TYPE(OdBaselineRow, od_baseline_row, GTK_TYPE_GRID)

static void on_chosen(OdBaselineRow *self) {
    g_autoptr(GPtrArray) entries =
        od_document_entries_of(od_open_document_get(self->document), self->sheet);
    const guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->drop_down));
    if (self->syncing || chosen >= entries->len)
        return;
    const OdEntry *entry = entries->pdata[chosen];
    od_open_document_set_baseline(self->document, entry->id);
}

static void refresh(OdBaselineRow *self) {
    g_autoptr(OdDocument) document =
        od_document_part(od_open_document_get(self->document), self->sheet);
    const OdEntry *baseline = od_document_baseline(document, self->sheet);
    g_auto(GStrv) labels = od_document_labels(document);
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    guint chosen = 0;

    for (int i = 0; i < od_document_count(document); i++) {
        if (od_document_entry(document, i) == baseline)
            chosen = i;
        g_ptr_array_add(own, labels[i]);
    }
    self->syncing = true;
    od_drop_down_offer(self->drop_down, own);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->drop_down), chosen);
    self->syncing = false;
    gtk_widget_set_visible(GTK_WIDGET(self), own->len > 1);
}

static void od_baseline_row_finalize(GObject *object) {
    g_object_unref(OD_BASELINE_ROW(object)->document);
    G_OBJECT_CLASS(od_baseline_row_parent_class)->finalize(object);
}

static void od_baseline_row_class_init(OdBaselineRowClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_baseline_row_finalize;
}

static void od_baseline_row_init(OdBaselineRow *self) {
    g_object_set(self, "column-spacing", 8, "halign", GTK_ALIGN_START, "width-request", WIDTH,
                 NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "controls");
    self->drop_down = od_grid_add_drop_down(GTK_GRID(self), 0, _("Baseline"));
    g_signal_connect_swapped(self->drop_down, "notify::selected", G_CALLBACK(on_chosen), self);
}

GtkWidget *od_baseline_row_new(OdOpenDocument *document, const OdSheet *sheet) {
    OdBaselineRow *self = g_object_new(OD_TYPE_BASELINE_ROW, NULL);
    self->document = g_object_ref(document);
    self->sheet = sheet;
    g_signal_connect_object(document, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}
