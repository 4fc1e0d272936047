#include "ui/results/card-flow.h"

#include "ui/results/card-view.h"
#include "ui/widgets/widgets.h"

#define GAP 10
#define NARROWEST 240

struct _OdCardFlow {
    GtkWidget parent;
    GtkWidget *scroller;  /* the scrolled window that it is in */
    GtkWidget *to_reveal; /* weak */
};

G_DEFINE_FINAL_TYPE(OdCardFlow, od_card_flow, GTK_TYPE_WIDGET)

typedef struct {
    GtkWidget *end; /* the first card after it, or NULL */
    int count, used;
} Row;

static Row fill_row(GtkWidget *first, int width, int most_cards) {
    Row row = {.end = first, .used = -GAP};
    while (row.end && row.count < most_cards) {
        const int wanted = MIN(od_card_view_wanted_width(OD_CARD_VIEW(row.end)), width);
        if (row.count > 0 && row.used + GAP + wanted > width)
            break;
        row.used += GAP + wanted;
        row.count++;
        row.end = gtk_widget_get_next_sibling(row.end);
    }
    return row;
}

/* As many cards as fit; but three or more hand their last down to a card that would be alone. */
static Row row_from(GtkWidget *first, int width) {
    const Row full = fill_row(first, width, G_MAXINT);
    if (full.count < 3 || fill_row(full.end, width, 2).count != 1)
        return full;
    const Row shorter = fill_row(first, width, full.count - 1);
    return fill_row(shorter.end, width, 2).count == 2 ? shorter : full;
}

/* Puts the cards in rows, and shares out each row's spare width. Returns the height. */
static int flow(GtkWidget *cards, int width, bool place) {
    int y = 0;
    for (GtkWidget *first = gtk_widget_get_first_child(cards), *end; first; first = end) {
        const Row row = row_from(first, width);
        int height = 0;
        end = row.end;

        for (int pass = 0; pass <= place; pass++) {
            int x = 0;
            for (GtkWidget *card = first; card != end; card = gtk_widget_get_next_sibling(card)) {
                const int share = gtk_widget_get_next_sibling(card) == end
                                      ? width - x
                                      : od_card_view_wanted_width(OD_CARD_VIEW(card)) +
                                            (width - row.used) / row.count;
                int natural;
                gtk_widget_measure(card, GTK_ORIENTATION_VERTICAL, share, NULL, &natural, NULL,
                                   NULL);
                height = MAX(height, natural);
                if (pass == 1)
                    gtk_widget_size_allocate(card, &(GtkAllocation){x, y, share, height}, -1);
                x += share + GAP;
            }
        }
        y += height + GAP;
    }
    return MAX(0, y - GAP);
}

static void od_card_flow_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *minimum, int *natural, int *minimum_baseline,
                                 int *natural_baseline) {
    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = *natural = NARROWEST;
    else if (for_size >= 0)
        *minimum = *natural = flow(widget, MAX(for_size, NARROWEST), false);
}

static void od_card_flow_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
    flow(widget, width, true);
}

static GtkSizeRequestMode od_card_flow_get_request_mode(GtkWidget *widget) {
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Cards that are scrolled out of sight are not painted. */
static void od_card_flow_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
    GtkWidget *scroller = OD_CARD_FLOW(widget)->scroller;
    for (GtkWidget *card = gtk_widget_get_first_child(widget); card;
         card = gtk_widget_get_next_sibling(card)) {
        graphene_rect_t bounds;
        if (gtk_widget_compute_bounds(card, scroller, &bounds) &&
            bounds.origin.y < gtk_widget_get_height(scroller) &&
            bounds.origin.y + bounds.size.height > 0)
            gtk_widget_snapshot_child(widget, card, snapshot);
    }
}

static GtkAdjustment *scrolling(OdCardFlow *self) {
    return gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller));
}

static void od_card_flow_root(GtkWidget *widget) {
    OdCardFlow *self = OD_CARD_FLOW(widget);
    GTK_WIDGET_CLASS(od_card_flow_parent_class)->root(widget);
    self->scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    g_signal_connect_object(scrolling(self), "value-changed", G_CALLBACK(gtk_widget_queue_draw),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(scrolling(self), "changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}

static void reveal(OdCardFlow *self, GtkWidget *card);

/* The keyboard's focus scrolls into view. The pointer's must not: it would slide mid-click. */
static gboolean od_card_flow_focus(GtkWidget *widget, GtkDirectionType direction) {
    const gboolean inside = GTK_WIDGET_CLASS(od_card_flow_parent_class)->focus(widget, direction);
    if (inside)
        reveal(OD_CARD_FLOW(widget), gtk_widget_get_focus_child(widget));
    return inside;
}

static void od_card_flow_dispose(GObject *object) {
    g_clear_weak_pointer(&OD_CARD_FLOW(object)->to_reveal);
    od_widget_remove_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(od_card_flow_parent_class)->dispose(object);
}

static void od_card_flow_class_init(OdCardFlowClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = od_card_flow_dispose;
    widget_class->get_request_mode = od_card_flow_get_request_mode;
    widget_class->measure = od_card_flow_measure;
    widget_class->size_allocate = od_card_flow_size_allocate;
    widget_class->snapshot = od_card_flow_snapshot;
    widget_class->root = od_card_flow_root;
    widget_class->focus = od_card_flow_focus;
    gtk_widget_class_set_css_name(widget_class, "cardflow");
}

static void od_card_flow_init(OdCardFlow *self) {
    g_object_set(self, "vexpand", FALSE, "hexpand", FALSE, NULL);
}

static GtkWidget *find_card(GtkWidget *card, const OdBlock *block) {
    while (card && !od_card_view_fits(OD_CARD_VIEW(card), block))
        card = gtk_widget_get_next_sibling(card);
    return card;
}

void od_card_flow_show(OdCardFlow *self, OdViewState *view, OdReport *report, OdPlace place) {
    GtkWidget *cards = GTK_WIDGET(self), *next = gtk_widget_get_first_child(cards);

    for (guint i = 0; i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (block->place != place)
            continue;
        GtkWidget *card = find_card(next, block);
        if (!card)
            card = GTK_WIDGET(od_card_view_new(view, block));
        od_card_view_show(OD_CARD_VIEW(card), report, block);
        if (card == next)
            next = gtk_widget_get_next_sibling(next);
        else
            gtk_widget_insert_before(card, cards, next);
    }
    while (next) {
        GtkWidget *stale = next;
        next = gtk_widget_get_next_sibling(next);
        gtk_widget_unparent(stale);
    }
    for (GtkWidget *card = gtk_widget_get_first_child(cards); card;
         card = gtk_widget_get_next_sibling(card))
        od_card_view_share_order(OD_CARD_VIEW(card));
}

static gboolean scroll_when_placed(GtkWidget *widget, GdkFrameClock *clock, gpointer ticks) {
    OdCardFlow *self = OD_CARD_FLOW(widget);
    graphene_rect_t bounds;
    /* The first tick comes before the layout that follows a new report. */
    if ((*(int *)ticks)++ == 0)
        return G_SOURCE_CONTINUE;
    if (self->to_reveal && gtk_widget_compute_bounds(self->to_reveal, self->scroller, &bounds)) {
        const double top = gtk_adjustment_get_value(scrolling(self)) + bounds.origin.y;
        gtk_adjustment_clamp_page(scrolling(self), top - GAP, top + bounds.size.height + GAP);
    }
    return G_SOURCE_REMOVE;
}

static void reveal(OdCardFlow *self, GtkWidget *card) {
    g_set_weak_pointer(&self->to_reveal, card);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_when_placed, g_new0(int, 1), g_free);
}
