#include "ui/results/card-view.h"

#include "report/text.h"
#include "ui/results/chart-view.h"
#include "ui/results/diagram-view.h"
#include "ui/results/export-menu.h"
#include "ui/results/table-view.h"
#include "ui/widgets/widgets.h"

#define PADDING 24
#define NARROWEST 250
#define TITLE_LINES 3

struct _OdCardView {
    GtkBox parent;
    OdViewState *view;
    OdReport *report;
    const OdBlock *block;
    OdArena *sorted; /* holds the chart in its table's order; may be NULL */
    GtkWidget *title, *caption, *contents;
    GtkWidget *area; /* stands in for the contents while the view state asks for it; may be NULL */
};

G_DEFINE_FINAL_TYPE(OdCardView, od_card_view, GTK_TYPE_BOX)

static void od_card_view_finalize(GObject *object) {
    g_clear_pointer(&OD_CARD_VIEW(object)->report, od_report_unref);
    g_clear_pointer(&OD_CARD_VIEW(object)->sorted, od_arena_free);
    g_object_unref(OD_CARD_VIEW(object)->view);
    G_OBJECT_CLASS(od_card_view_parent_class)->finalize(object);
}

static void od_card_view_class_init(OdCardViewClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_card_view_finalize;
}

static void od_card_view_init(OdCardView *self) {
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

static void fill_menu(GtkMenuButton *button, gpointer data) {
    OdCardView *self = data;
    g_autoptr(GMenuModel) menu =
        od_export_menu_for_block(self->block, self->area && gtk_widget_get_visible(self->area));
    gtk_menu_button_set_menu_model(button, menu);
}

static bool has_area(const OdBlock *block) {
    return block->table && block->table->as_area;
}

static void show_area(OdCardView *self, OdViewState *view) {
    gtk_widget_set_visible(self->area, od_view_state_as_area(view));
    gtk_widget_set_visible(self->contents, !od_view_state_as_area(view));
}

static void add_area(OdCardView *self, OdViewState *view) {
    GtkWidget *heading = gtk_widget_get_first_child(GTK_WIDGET(self));
    GtkWidget *toggle =
        g_object_new(GTK_TYPE_SWITCH, "action-name", "win.area", "valign", GTK_ALIGN_CENTER, NULL);

    od_widget_set_name(toggle, _("Chance as area"));
    gtk_box_insert_child_after(GTK_BOX(heading), toggle, self->title);
    gtk_box_insert_child_after(GTK_BOX(heading),
                               g_object_new(GTK_TYPE_LABEL, "label", _("Chance as area"),
                                            "css-classes", (const char *[]){"field-name", NULL},
                                            "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                               self->title);
    self->area = od_chart_view_new(view);
    gtk_box_append(GTK_BOX(self), self->area);
    g_signal_connect_object(view, "restyled", G_CALLBACK(show_area), self, G_CONNECT_SWAPPED);
    show_area(self, view);
}

static void add_heading(OdCardView *self) {
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *menu = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                   "has-frame", FALSE, "tooltip-text", _("Export or Copy"), NULL);

    self->title = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                               PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL);
    self->caption = od_paragraph_new("remark");
    gtk_widget_add_css_class(self->title, "heading");
    od_widget_set_name(menu, _("Export or Copy"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu), fill_menu, self, NULL);
    gtk_box_append(GTK_BOX(row), self->title);
    gtk_box_append(GTK_BOX(row), menu);
    gtk_box_append(GTK_BOX(self), row);
    gtk_box_append(GTK_BOX(self), self->caption);
}

static void show_note(OdCardView *self) {
    if (!self->block)
        return;
    g_autofree char *note =
        od_wrappable(od_block_note(self->block, od_view_state_notation(self->view)));
    od_label_show(self->contents, note);
}

static void follow_order(OdCardView *self, const OdTable *table, const int *order) {
    const OdChart *chart = self->block->chart;
    if (!chart || chart->kind != OD_CHART_ROWS || chart->table != table)
        return;
    OdArena *before = self->sorted;
    self->sorted = od_arena_new();
    od_chart_view_show(OD_CHART_VIEW(self->contents),
                       od_chart_reordered(self->sorted, chart, order));
    g_clear_pointer(&before, od_arena_free);
}

void od_card_view_share_order(OdCardView *self) {
    const int *order =
        self->block->table ? od_table_view_order(OD_TABLE_VIEW(self->contents)) : NULL;
    if (!order)
        return;
    for (GtkWidget *card = gtk_widget_get_first_child(gtk_widget_get_parent(GTK_WIDGET(self)));
         card; card = gtk_widget_get_next_sibling(card))
        if (OD_IS_CARD_VIEW(card))
            follow_order(OD_CARD_VIEW(card), self->block->table, order);
}

static GtkWidget *contents_new(OdViewState *view, const OdBlock *block) {
    if (block->chart)
        return od_chart_is_diagram(block->chart) ? od_diagram_view_new(view)
                                                 : od_chart_view_new(view);
    return block->table ? od_table_view_new(view) : od_paragraph_new("numeric");
}

OdCardView *od_card_view_new(OdViewState *view, const OdBlock *block) {
    OdCardView *self = g_object_new(OD_TYPE_CARD_VIEW, NULL);
    self->view = g_object_ref(view);
    if (block->note)
        g_signal_connect_object(view, "restyled", G_CALLBACK(show_note), self, G_CONNECT_SWAPPED);
    else
        add_heading(self);
    /* These have no caption to say what a cut title leaves out. */
    if (block->chart || (block->table && block->place == OD_PLACE_BESIDE))
        g_object_set(self->title, "single-line-mode", FALSE, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "lines", TITLE_LINES, NULL);
    self->contents = contents_new(view, block);
    gtk_widget_add_css_class(GTK_WIDGET(self), block->warning ? "problem"
                                               : block->note  ? "note"
                                                              : "block");
    gtk_box_append(GTK_BOX(self), self->contents);
    if (block->table)
        g_signal_connect_object(self->contents, "sorted", G_CALLBACK(od_card_view_share_order),
                                self, G_CONNECT_SWAPPED);
    if (has_area(block))
        add_area(self, view);
    return self;
}

bool od_card_view_fits(OdCardView *self, const OdBlock *block) {
    return g_str_equal(block->id, self->block->id) && !block->table == !self->block->table &&
           !block->chart == !self->block->chart && block->warning == self->block->warning &&
           has_area(block) == has_area(self->block);
}

static void show_caption(OdCardView *self, const OdBlock *block) {
    const OdTable *table = block->table;
    g_autofree char *both =
        table && table->caption ? g_strjoin(" ", table->caption, table->hint, NULL) : NULL;
    od_label_show(self->caption, table ? both : od_chart_caption(block->chart));
}

void od_card_view_show(OdCardView *self, OdReport *report, const OdBlock *block) {
    OdReport *before = self->report;
    self->report = od_report_ref(report);
    self->block = block;

    if (block->note) {
        show_note(self);
    } else {
        od_label_show(self->title, block->table ? block->table->title : block->chart->title);
        show_caption(self, block);
        if (block->table)
            od_table_view_show(OD_TABLE_VIEW(self->contents), report, block->table);
        else if (OD_IS_DIAGRAM_VIEW(self->contents))
            od_diagram_view_show(OD_DIAGRAM_VIEW(self->contents), block->chart);
        else
            od_chart_view_show(OD_CHART_VIEW(self->contents), block->chart);
    }
    if (self->area && block->table)
        od_chart_view_show(OD_CHART_VIEW(self->area), block->table->as_area);
    g_clear_pointer(&before, od_report_unref);
}

/* A sheet's main grid and a list of setups fit themselves to the width that they are given. */
static bool takes_whole_row(const OdBlock *block) {
    if (block->table)
        return block->table->row_entries || (block->table->view_of && block->table->as_area);
    return block->note || block->chart->is_wide;
}

int od_card_view_wanted_width(OdCardView *self) {
    int width;
    if (takes_whole_row(self->block))
        return G_MAXINT;
    gtk_widget_measure(self->contents, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
    return MAX(width, NARROWEST) + PADDING;
}
