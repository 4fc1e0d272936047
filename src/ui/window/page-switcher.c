#include "ui/window/parts.h"

#include "frame/matchups/matchups.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/widgets/widgets.h"

typedef struct {
    const char *id, *title, *game;
    GtkWidget *button;
} Page;

struct _OdPageSwitcher {
    GtkBox parent;
    GtkWidget *games;
    GArray *pages;
    const Page *showing;
    bool narrow;
};

G_DEFINE_FINAL_TYPE(OdPageSwitcher, od_page_switcher, GTK_TYPE_BOX)

static const Page *page_at(OdPageSwitcher *self, guint index) {
    return &g_array_index(self->pages, Page, index);
}

static bool is_alone_in_game(OdPageSwitcher *self, const Page *page) {
    for (guint i = 0; i < self->pages->len; i++)
        if (page_at(self, i) != page && g_str_equal(page_at(self, i)->game, page->game))
            return false;
    return true;
}

/* A game's only page needs no button: the menu bears its name. */
static void show_game(OdPageSwitcher *self) {
    GtkMenuButton *button = GTK_MENU_BUTTON(self->games);
    const Page *showing = self->showing;
    const bool is_alone = is_alone_in_game(self, showing), named = is_alone || !self->narrow;

    /* The button's own label cannot shrink, and would keep the window from becoming narrow. */
    if (named)
        gtk_menu_button_set_child(button, g_object_new(GTK_TYPE_LABEL, "label",
                                                       is_alone ? showing->title : _(showing->game),
                                                       "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    else
        gtk_menu_button_set_icon_name(button, "view-grid-symbolic");
    gtk_menu_button_set_always_show_arrow(button, named);
    od_widget_set_name(self->games, _("All Sheets"));
    for (guint i = 0; i < self->pages->len; i++)
        gtk_widget_set_visible(page_at(self, i)->button,
                               !is_alone && g_str_equal(page_at(self, i)->game, showing->game));
}

void od_page_switcher_set_narrow(OdPageSwitcher *self, bool narrow) {
    self->narrow = narrow;
    show_game(self);
}

void od_page_switcher_follow(OdPageSwitcher *self, const char *id) {
    for (guint i = 0; i < self->pages->len; i++)
        if (g_str_equal(page_at(self, i)->id, id))
            self->showing = page_at(self, i);
    show_game(self);
}

static void fill_menu(GtkMenuButton *button, gpointer data) {
    OdPageSwitcher *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GHashTable) sections =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_object_unref);

    for (guint i = 0; i < self->pages->len; i++) {
        const Page *page = page_at(self, i);
        GMenu *section = g_hash_table_lookup(sections, page->game);
        if (!section) {
            section = g_menu_new();
            g_hash_table_insert(sections, (gpointer)page->game, section);
            g_menu_append_section(menu, _(page->game), G_MENU_MODEL(section));
        }
        od_menu_add(section, page->title, "win.page", g_variant_new_string(page->id));
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void add_page(OdPageSwitcher *self, Page page, const char *summary) {
    page.button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", page.title, "tooltip-text", summary,
                               "has-frame", FALSE, "action-target", g_variant_new_string(page.id),
                               "action-name", "win.page", NULL);
    /* A long translation must not make the window wider than a small screen. */
    gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(page.button))),
                            PANGO_ELLIPSIZE_END);
    gtk_box_append(GTK_BOX(self), page.button);
    g_array_append_val(self->pages, page);
}

static void od_page_switcher_finalize(GObject *object) {
    g_array_unref(OD_PAGE_SWITCHER(object)->pages);
    G_OBJECT_CLASS(od_page_switcher_parent_class)->finalize(object);
}

static void od_page_switcher_class_init(OdPageSwitcherClass *klass) {
    G_OBJECT_CLASS(klass)->finalize = od_page_switcher_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "pageswitcher");
}

static void od_page_switcher_init(OdPageSwitcher *self) {
    self->pages = g_array_new(FALSE, FALSE, sizeof(Page));
    self->games = g_object_new(GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, "tooltip-text",
                               _("All Sheets"), NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->games), fill_menu, self, NULL);
    gtk_box_append(GTK_BOX(self), self->games);

    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++)
        add_page(self, (Page){(*sheet)->id, od_sheet_title(*sheet), (*sheet)->game},
                 _((*sheet)->summary));
    add_page(self, (Page){OD_MATCHUPS_ID, _("Matchups"), od_sheet_for_rosters()->game},
             _("How does each model of one roster fare against each of another?"));
    self->showing = page_at(self, 0);
}
