#include "ui/page/tabs.h"

#include "ui/widgets/widgets.h"

#define WHEEL_STEP 80

struct _OdSetupTabs {
    GtkBox parent;
    OdCurrentSetup *current;
    OdOpenDocument *document;
    GtkWidget *row, *earlier, *later;
    GtkAdjustment *scrolling;
    GtkMenuButton *menu;
    GtkWidget *front;   /* the tab in front */
    GtkWidget *popover; /* made when it is first needed */
};

G_DEFINE_FINAL_TYPE(OdSetupTabs, od_setup_tabs, GTK_TYPE_BOX)

static gboolean reveal_front(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
    OdSetupTabs *self = OD_SETUP_TABS(widget);
    graphene_rect_t bounds;
    if (gtk_widget_get_width(self->front) == 0)
        return gtk_widget_get_mapped(self->front) ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
    if (gtk_widget_compute_bounds(self->front, self->row, &bounds))
        gtk_adjustment_clamp_page(self->scrolling, bounds.origin.x,
                                  bounds.origin.x + bounds.size.width);
    return G_SOURCE_REMOVE;
}

/* The next frame, since this is called while the tabs are being laid out. */
static gboolean show_arrows(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
    OdSetupTabs *self = OD_SETUP_TABS(widget);
    const bool overflows = gtk_adjustment_get_upper(self->scrolling) >
                           gtk_adjustment_get_page_size(self->scrolling) + 1;
    gtk_widget_set_visible(self->earlier, overflows);
    gtk_widget_set_visible(self->later, overflows);
    return reveal_front(widget, clock, data);
}

static void on_resized(OdSetupTabs *self) {
    if (self->front)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), show_arrows, NULL, NULL);
}

static gboolean on_wheel(OdSetupTabs *self, double right, double down) {
    gtk_adjustment_set_value(self->scrolling, gtk_adjustment_get_value(self->scrolling) +
                                                  WHEEL_STEP * (right + down));
    return GDK_EVENT_STOP;
}

/* Fills the tab `place`, or a new one if that is NULL. Returns the tab after it. */
static GtkWidget *put_tab(OdSetupTabs *self, GtkWidget *place, const OdEntry *entry,
                          const char *label) {
    const bool in_front = entry == od_open_document_front(self->document, entry->setup->sheet);
    if (!place) {
        place = od_setup_tab_new(self->document);
        g_signal_connect_swapped(place, "menu-wanted", G_CALLBACK(gtk_menu_button_popup),
                                 self->menu);
        gtk_box_append(GTK_BOX(self->row), place);
    }
    od_setup_tab_show(OD_SETUP_TAB(place), entry, label, in_front);
    if (in_front && place != self->front) {
        self->front = place;
        on_resized(self);
    }
    return gtk_widget_get_next_sibling(place);
}

static void refresh(OdSetupTabs *self) {
    const OdSheet *sheet = od_current_setup_get(self->current)->sheet;
    const OdEntry *front = od_open_document_front(self->document, sheet);
    g_autoptr(OdDocument) document = od_document_part(od_open_document_get(self->document), sheet);
    g_autoptr(OdArena) scratch = od_arena_new();
    g_auto(GStrv) labels = od_document_labels(document);
    GtkWidget *next = gtk_widget_get_first_child(self->row);

    for (int i = 0; i < od_document_count(document); i++)
        next = put_tab(self, next, od_document_entry(document, i), labels[i]);
    if (!od_document_find(document, front->id))
        next = put_tab(self, next, front, sheet->words.name(scratch, front->setup));
    while (next) {
        GtkWidget *stale = next;
        next = gtk_widget_get_next_sibling(next);
        gtk_box_remove(GTK_BOX(self->row), stale);
    }
}

void od_setup_tabs_bind(OdSetupTabs *self, OdCurrentSetup *current) {
    self->current = g_object_ref(current);
    self->document = g_object_ref(od_current_setup_document(current));
    g_signal_connect_object(self->document, "changed", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
}

void od_setup_tabs_edit(OdSetupTabs *self, bool on_note) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdSetup *setup = od_current_setup_get(self->current);
    graphene_rect_t tab;

    if (!self->popover) {
        self->popover = od_entry_popover_new(self->current);
        gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
    }
    if (gtk_widget_compute_bounds(self->front, GTK_WIDGET(self), &tab))
        gtk_popover_set_pointing_to(GTK_POPOVER(self->popover),
                                    &(GdkRectangle){(int)tab.origin.x, 0, (int)tab.size.width, 1});
    od_entry_popover_open(OD_ENTRY_POPOVER(self->popover), setup->sheet->words.name(scratch, setup),
                          on_note);
}

static void od_setup_tabs_dispose(GObject *object) {
    OdSetupTabs *self = OD_SETUP_TABS(object);
    self->front = NULL;
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    g_clear_object(&self->current);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(od_setup_tabs_parent_class)->dispose(object);
}

static void od_setup_tabs_class_init(OdSetupTabsClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = od_setup_tabs_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/setup-tabs.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdSetupTabs, row);
    gtk_widget_class_bind_template_child(widget_class, OdSetupTabs, earlier);
    gtk_widget_class_bind_template_child(widget_class, OdSetupTabs, later);
    gtk_widget_class_bind_template_child(widget_class, OdSetupTabs, scrolling);
    gtk_widget_class_bind_template_child(widget_class, OdSetupTabs, menu);
    gtk_widget_class_bind_template_callback(widget_class, on_resized);
    gtk_widget_class_bind_template_callback(widget_class, on_wheel);
}

static void od_setup_tabs_init(OdSetupTabs *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_popover_set_has_arrow(gtk_menu_button_get_popover(self->menu), FALSE);
    g_signal_connect(self, "map", G_CALLBACK(on_resized), NULL);
}
