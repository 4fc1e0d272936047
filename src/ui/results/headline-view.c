#include "ui/results/headline-view.h"

#include "chart/plots/paint-chart.h"
#include "report/cell-text.h"
#include "ui/widgets/widgets.h"

#define BAR_HEIGHT 30
/* A figure of more characters is set smaller, so that a narrow window does not cut it. */
#define LONGEST_LARGE_FIGURE 8
/* In characters, all together. */
#define LONGEST_NAMES_BESIDE_BAR 56

struct _OdHeadlineView {
    GtkBox parent;
    OdViewState *view;
    OdReport *report;
    int chosen;
    GtkWidget *row, *bar;
    struct {
        GtkWidget *button, *name, *value;
    } figure[OD_MAX_FIGURES];
};

G_DEFINE_FINAL_TYPE(OdHeadlineView, od_headline_view, GTK_TYPE_BOX)

static void explain(OdHeadlineView *self) {
    const OdHeadline *headline = &self->report->headline;
    if (self->chosen >= headline->figures)
        self->chosen = 0;
    od_view_state_select(
        self->view, GTK_WIDGET(self),
        self->chosen < headline->figures ? headline->figure[self->chosen].cell : NULL, NULL, NULL);
}

static int figure_of(OdHeadlineView *self, GtkWidget *button) {
    int index = 0;
    while (self->figure[index].button != button)
        index++;
    return index;
}

const OdCell *od_headline_view_cell(OdHeadlineView *self, GtkWidget *button) {
    return self->report->headline.figure[figure_of(self, button)].cell;
}

static void on_clicked(OdHeadlineView *self, GtkWidget *button) {
    self->chosen = figure_of(self, button);
    explain(self);
}

static void light_precedents(OdHeadlineView *self) {
    const OdHeadline *headline = &self->report->headline;
    for (int i = 0; i < headline->figures; i++)
        od_widget_set_class(
            self->figure[i].button, "lit",
            od_view_state_owner(self->view) != GTK_WIDGET(self) &&
                g_hash_table_contains(od_view_state_lit(self->view), headline->figure[i].cell));
}

static void draw_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
    OdHeadlineView *self = data;
    const double scale = od_view_state_scale(self->view);
    OdCanvas canvas = od_view_state_canvas(self->view);
    canvas.cr = cr;
    cairo_scale(cr, scale, scale);
    od_paint_shares(&canvas, (OdBox){0, 0, width / scale, height / scale}, &self->report->headline);
}

static void show_figure(OdHeadlineView *self, int index, const OdResult *figure) {
    static const char *const role_class[OD_ROLES] = {"role-none",  "role-v",     "role-h",
                                                     "role-tie",   "role-first", "role-second",
                                                     "role-third", "role-fourth"};
    GtkWidget *value = self->figure[index].value;
    g_autofree char *text = od_cell_show(figure->cell, od_view_state_notation(self->view));
    g_autofree char *both = g_strdup_printf("%s: %s", figure->label, text);

    od_label_show(self->figure[index].name, figure->label);
    od_label_show(value, text);
    od_widget_set_name(self->figure[index].button, both);
    gtk_accessible_update_property(GTK_ACCESSIBLE(value), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   figure->key, -1);
    for (OdRole role = 0; role < OD_ROLES; role++)
        od_widget_set_class(value, role_class[role], role == figure->cell->role);
}

/* Two figures have the bar between them. More, or long names, would leave it no room. */
static bool is_bar_below(const OdHeadline *headline) {
    long characters = 0;
    for (int i = 0; i < headline->figures; i++)
        characters += g_utf8_strlen(headline->figure[i].label, -1);
    return headline->figures > 2 || characters > LONGEST_NAMES_BESIDE_BAR;
}

static void place_bar(OdHeadlineView *self, bool below) {
    GtkWidget *box = below ? GTK_WIDGET(self) : self->row;
    if (gtk_widget_get_parent(self->bar) == box)
        return;
    g_autoptr(GtkWidget) bar = g_object_ref(self->bar);
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(bar)), bar);
    gtk_box_insert_child_after(GTK_BOX(box), bar, gtk_widget_get_first_child(box));
}

static void refresh(OdHeadlineView *self) {
    const OdHeadline *headline = &self->report->headline;
    const bool bar_below = is_bar_below(headline);
    bool any_long = false;

    place_bar(self, bar_below);
    for (int i = 0; i < OD_MAX_FIGURES; i++) {
        gtk_widget_set_visible(self->figure[i].button, i < headline->figures);
        gtk_widget_set_hexpand(self->figure[i].button, headline->segments == 0 || bar_below);
        if (i >= headline->figures)
            continue;
        show_figure(self, i, &headline->figure[i]);
        any_long |= g_utf8_strlen(gtk_label_get_text(GTK_LABEL(self->figure[i].value)), -1) >
                    LONGEST_LARGE_FIGURE;
    }
    od_widget_set_class(GTK_WIDGET(self), "long", any_long);
    gtk_widget_set_visible(GTK_WIDGET(self), headline->figures > 0);
    gtk_widget_set_visible(self->bar, headline->segments > 0);
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self->bar),
                                        (int)(BAR_HEIGHT * od_view_state_scale(self->view)));
    gtk_widget_queue_draw(self->bar);
}

void od_headline_view_show(OdHeadlineView *self, OdViewState *view, OdReport *report) {
    OdReport *before = self->report;
    self->report = od_report_ref(report);
    g_clear_pointer(&before, od_report_unref);
    if (g_set_object(&self->view, view)) {
        g_signal_connect_object(view, "restyled", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
        g_signal_connect_object(view, "selected", G_CALLBACK(light_precedents), self,
                                G_CONNECT_SWAPPED);
    }

    refresh(self);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        (!od_view_state_owner(view) || od_view_state_owner(view) == GTK_WIDGET(self)))
        explain(self);
}

static void od_headline_view_finalize(GObject *object) {
    g_clear_object(&OD_HEADLINE_VIEW(object)->view);
    g_clear_pointer(&OD_HEADLINE_VIEW(object)->report, od_report_unref);
    G_OBJECT_CLASS(od_headline_view_parent_class)->finalize(object);
}

static void od_headline_view_class_init(OdHeadlineViewClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_headline_view_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "headline");
}

static GtkWidget *add_line(GtkWidget *box, const char *css_class) {
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                    "max-width-chars", 22, "single-line-mode", TRUE, NULL);
    gtk_widget_add_css_class(label, css_class);
    gtk_box_append(GTK_BOX(box), label);
    return label;
}

static void od_headline_view_init(OdHeadlineView *self) {
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    self->row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(self), self->row);
    for (int i = 0; i < OD_MAX_FIGURES; i++) {
        GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        self->figure[i].name = add_line(lines, "name");
        self->figure[i].value = add_line(lines, "figure");
        g_object_set(self->figure[i].name, "single-line-mode", FALSE, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "width-chars", 6, "lines", 3, "ellipsize",
                     PANGO_ELLIPSIZE_END, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 28,
                     "vexpand", TRUE, "valign", GTK_ALIGN_END, NULL);
        gtk_widget_set_vexpand(lines, FALSE);
        self->figure[i].button = g_object_new(GTK_TYPE_BUTTON, "child", lines, "has-frame", FALSE,
                                              "visible", FALSE, NULL);
        g_signal_connect_swapped(self->figure[i].button, "clicked", G_CALLBACK(on_clicked), self);
        gtk_box_append(GTK_BOX(self->row), self->figure[i].button);
    }
    self->bar = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                             "content-width", 40, "visible", FALSE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->bar), draw_bar, self, NULL);
    gtk_box_insert_child_after(GTK_BOX(self->row), self->bar, self->figure[0].button);
}
