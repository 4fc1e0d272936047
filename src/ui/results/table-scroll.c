#include "ui/results/table-scroll.h"

#include <math.h>

#define WHEEL_STEP 60
/* The page keeps this much in sight above and below the cursor. */
#define CURSOR_MARGIN 40
/* The wheel stays with the page until that has rested this long. */
#define PAGE_REST (500 * G_TIME_SPAN_MILLISECOND)

/* From where to where an adjustment must reach to show a cell beside the fixed headings. */
typedef struct {
    double start, end;
} Span;

static GtkAdjustment *adjustment(const OdTableScroll *scroll, GtkOrientation along) {
    return gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(scroll->bar[along]));
}

/* False for a heading, which is always in view. */
static bool find_span(const OdTableLayout *layout, OdSquare cell, GtkOrientation along,
                      Span *span) {
    if (along == GTK_ORIENTATION_HORIZONTAL && cell.column > 0 && cell.column < layout->columns) {
        *span = (Span){layout->x[cell.column] - layout->x[1], layout->x[cell.column + 1]};
        return true;
    }
    if (along == GTK_ORIENTATION_VERTICAL && cell.row >= 0 && cell.row < layout->rows) {
        *span = (Span){layout->y[cell.row] - layout->y[0], layout->y[cell.row + 1]};
        return true;
    }
    return false;
}

void od_table_scroll_reveal(OdTableScroll *scroll, const OdTableLayout *layout, OdSquare cell) {
    Span span;
    for (GtkOrientation along = 0; along < G_N_ELEMENTS(scroll->bar); along++)
        if (find_span(layout, cell, along, &span))
            gtk_adjustment_clamp_page(adjustment(scroll, along), span.start, span.end);
}

/* The place nearest to `wanted` at which a whole row or column follows the headings. */
static double whole_cells(const OdTableLayout *layout, GtkOrientation along, double wanted) {
    const bool across = along == GTK_ORIENTATION_HORIZONTAL;
    const double *edge = across ? &layout->x[1] : layout->y;
    const int count = across ? layout->columns - 1 : layout->rows;
    int first = 0;

    while (first + 1 < count && (edge[first] + edge[first + 1]) / 2 - edge[0] < wanted)
        first++;
    return edge[first] - edge[0];
}

/* The row goes near the top, since a small window shows only the upper part of a table. */
static void aim(const OdTableScroll *scroll, const OdTableLayout *layout, GtkOrientation along) {
    static const double share_before[] = {
        [GTK_ORIENTATION_HORIZONTAL] = 0.5, [GTK_ORIENTATION_VERTICAL] = 0.25};
    GtkAdjustment *range = adjustment(scroll, along);
    const double at = gtk_adjustment_get_value(range), page = gtk_adjustment_get_page_size(range);
    Span span;

    if (!find_span(layout, scroll->focal, along, &span) ||
        (span.start >= at && span.end <= at + page))
        return;
    const double spare = page - (span.end - span.start);
    gtk_adjustment_set_value(range,
                             whole_cells(layout, along, span.start - spare * share_before[along]));
}

void od_table_scroll_allocate(OdTableScroll *scroll, const OdTableLayout *layout, double scale,
                              const int room[2], const bool is_needed[2]) {
    const GtkAllocation place[] = {{0, room[1], room[0], OD_SCROLLBAR},
                                   {room[0], 0, OD_SCROLLBAR, room[1]}};
    const double whole[] = {layout->x[layout->columns], layout->y[layout->rows]};

    scroll->is_placing = true;
    for (GtkOrientation along = 0; along < G_N_ELEMENTS(scroll->bar); along++) {
        GtkAdjustment *range = adjustment(scroll, along);
        const double page = is_needed[along] ? room[along] / scale : whole[along];
        gtk_adjustment_configure(range, gtk_adjustment_get_value(range), 0, whole[along],
                                 WHEEL_STEP, page, page);
        if (!scroll->is_users)
            aim(scroll, layout, along);
        gtk_widget_set_child_visible(scroll->bar[along], is_needed[along]);
        gtk_widget_measure(scroll->bar[along], along, -1, NULL, NULL, NULL, NULL);
        if (is_needed[along])
            gtk_widget_size_allocate(scroll->bar[along], &place[along], -1);
    }
    scroll->is_placing = false;
}

void od_table_scroll_apply(const OdTableScroll *scroll, OdTableLayout *layout) {
    layout->scroll_x =
        round(gtk_adjustment_get_value(adjustment(scroll, GTK_ORIENTATION_HORIZONTAL)));
    layout->scroll_y =
        round(gtk_adjustment_get_value(adjustment(scroll, GTK_ORIENTATION_VERTICAL)));
}

/* The adjustment of the page, and where the table lies on it. NULL if it is on none. */
static GtkAdjustment *find_page(const OdTableScroll *scroll, Span *table) {
    GtkWidget *viewport = gtk_widget_get_ancestor(scroll->table, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;

    if (!viewport || !gtk_widget_compute_bounds(
                         scroll->table, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &bounds))
        return NULL;
    *table = (Span){bounds.origin.y, bounds.origin.y + bounds.size.height};
    return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
}

void od_table_scroll_page_to(const OdTableScroll *scroll, double top, double bottom) {
    Span table;
    GtkAdjustment *page = find_page(scroll, &table);
    if (page)
        gtk_adjustment_clamp_page(page, table.start + top - CURSOR_MARGIN,
                                  table.start + bottom + CURSOR_MARGIN);
}

static void on_scrolled(OdTableScroll *scroll) {
    scroll->is_users |= !scroll->is_placing;
}

static void on_page_moved(OdTableScroll *scroll) {
    scroll->page_moved = g_get_monotonic_time();
}

static void follow_page(OdTableScroll *scroll) {
    GtkWidget *viewport = gtk_widget_get_ancestor(scroll->table, GTK_TYPE_VIEWPORT);
    if (!viewport)
        return;
    scroll->page = g_object_ref(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)));
    g_signal_connect_swapped(scroll->page, "value-changed", G_CALLBACK(on_page_moved), scroll);
}

static void leave_page(OdTableScroll *scroll) {
    if (scroll->page)
        g_signal_handlers_disconnect_by_data(scroll->page, scroll);
    g_clear_object(&scroll->page);
}

/* The page keeps the wheel while it is moving, so that a table that comes under the pointer does
 * not catch it. It also has it while the table's end is out of sight that way. */
static bool is_pages_turn(const OdTableScroll *scroll, double down) {
    Span table;
    GtkAdjustment *page = find_page(scroll, &table);
    if (!page)
        return false;
    if (g_get_monotonic_time() - scroll->page_moved < PAGE_REST)
        return true;
    const double top = gtk_adjustment_get_value(page);
    return down > 0 ? table.end > ceil(top + gtk_adjustment_get_page_size(page))
                    : table.start < floor(top);
}

/* At the table's end, the page takes over. */
static gboolean on_wheel(OdTableScroll *scroll, double right, double down,
                         GtkEventControllerScroll *wheel) {
    const bool sideways =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(wheel)) & GDK_SHIFT_MASK;
    const double step =
        gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_STEP : 1;
    const double by[] = {sideways ? down : right, sideways ? right : down};
    const bool is_upright =
        fabs(by[GTK_ORIENTATION_VERTICAL]) > fabs(by[GTK_ORIENTATION_HORIZONTAL]);
    bool moved = false;

    if (is_upright && is_pages_turn(scroll, by[GTK_ORIENTATION_VERTICAL]))
        return GDK_EVENT_PROPAGATE;
    for (GtkOrientation along = 0; along < G_N_ELEMENTS(by); along++) {
        const double before = gtk_adjustment_get_value(adjustment(scroll, along));
        gtk_adjustment_set_value(adjustment(scroll, along), before + by[along] * step);
        moved |= gtk_adjustment_get_value(adjustment(scroll, along)) != before;
    }
    return moved;
}

void od_table_scroll_init(OdTableScroll *scroll, GtkWidget *table, GCallback moved) {
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

    *scroll = (OdTableScroll){.table = table};
    for (GtkOrientation along = 0; along < G_N_ELEMENTS(scroll->bar); along++) {
        scroll->bar[along] = gtk_scrollbar_new(along, NULL);
        gtk_widget_set_parent(scroll->bar[along], table);
        g_signal_connect_swapped(adjustment(scroll, along), "value-changed",
                                 G_CALLBACK(on_scrolled), scroll);
        g_signal_connect_swapped(adjustment(scroll, along), "value-changed", moved, table);
    }
    g_signal_connect_swapped(table, "map", G_CALLBACK(follow_page), scroll);
    g_signal_connect_swapped(table, "unmap", G_CALLBACK(leave_page), scroll);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), scroll);
    gtk_widget_add_controller(table, wheel);
}
