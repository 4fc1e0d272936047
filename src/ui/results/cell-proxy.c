#include "ui/results/table-parts.h"

#include "report/cell-text.h"
#include "ui/widgets/widgets.h"

#define MOST_PROXIES 160

struct _OdCellProxy {
    GtkWidget parent;
};

G_DEFINE_FINAL_TYPE(OdCellProxy, od_cell_proxy, GTK_TYPE_WIDGET)

static void od_cell_proxy_class_init(OdCellProxyClass *klass) {
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void od_cell_proxy_init(OdCellProxy *self) {
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}

void od_cell_proxies_resize(GtkWidget *parent, GPtrArray *proxies, guint count) {
    while (proxies->len > count)
        gtk_widget_unparent(g_ptr_array_steal_index(proxies, proxies->len - 1));
    while (proxies->len < count) {
        GtkWidget *proxy = g_object_new(OD_TYPE_CELL_PROXY, NULL);
        g_ptr_array_add(proxies, proxy);
        gtk_widget_set_parent(proxy, parent);
    }
}

void od_cell_proxy_name(GtkWidget *proxy, const OdCell *cell, const char *place,
                        const char *value) {
    const bool lettered = od_cell_is_lettered(cell);
    g_autofree char *name = g_strdup_printf("%s: %s%s%s", place, lettered ? cell->text : "",
                                            lettered ? " " : "", value);
    od_widget_set_name(proxy, name);
}

void od_cell_proxy_allocate(GtkWidget *proxy, OdBox box, double scale) {
    const GtkAllocation place = {(int)(box.x * scale), (int)(box.y * scale),
                                 (int)(box.width * scale), (int)(box.height * scale)};
    gtk_widget_measure(proxy, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(proxy, &place, -1);
}

void od_cell_proxies_update(GtkWidget *parent, GPtrArray *proxies, const OdTableLayout *layout,
                            OdNotation notation) {
    const int cells = od_table_size(layout->table);

    od_cell_proxies_resize(parent, proxies, cells <= MOST_PROXIES ? cells : 0);
    for (guint i = 0; i < proxies->len; i++) {
        const int row = layout->order[(int)i / layout->columns], column = (int)i % layout->columns;
        g_autofree char *place = od_table_place(layout->table, row, column);
        g_autofree char *value = od_table_show(layout->table, row, column, notation);
        od_cell_proxy_name(proxies->pdata[i], od_table_cell(layout->table, row, column), place,
                           value);
    }
}

void od_cell_proxies_allocate(const GPtrArray *proxies, const OdTableLayout *layout, double scale) {
    for (guint i = 0; i < proxies->len; i++) {
        const OdBox box =
            (int)i < od_table_size(layout->table)
                ? od_table_layout_box(layout, (int)i / layout->columns, (int)i % layout->columns)
                : (OdBox){0};
        od_cell_proxy_allocate(proxies->pdata[i], box, scale);
    }
}
