#include "ui/teaching/actions.h"

#include "report/text.h"
#include "sheets/lessons/list.h"
#include "ui/widgets/widgets.h"

static void offer_worksheets(GSimpleAction *action, GVariant *target, gpointer window) {
    od_window_offer_worksheets(window);
}

static void add_lessons(GMenu *menu) {
    for (int index = 0; index < od_built_in_lesson_count();) {
        g_autofree char *ages = od_built_in_lesson_ages(index);
        g_autoptr(GMenu) group = g_menu_new();
        do {
            od_menu_add(ages ? group : menu, od_built_in_lesson_title(index), "win.lesson",
                        g_variant_new_uint32(index));
        } while (od_built_in_lesson_has_sequel(index++));
        if (ages)
            g_menu_append_submenu(menu, ages, G_MENU_MODEL(group));
    }
}

static void fill_menu(GtkMenuButton *button, gpointer window) {
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) own = g_menu_new();

    add_lessons(menu);
    g_menu_append(own, _("_Worksheets…"), "win.worksheets");
    g_menu_append(own, _("_Present This Document"), "win.present");
    g_menu_append(own, _("Lesson _Step…"), "win.lesson-step");
    g_menu_append_section(menu, NULL, G_MENU_MODEL(own));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void od_window_add_learn_menu(OdWindow *self) {
    static const GActionEntry actions[] = {{"worksheets", offer_worksheets}};
    od_window_set_menu(self, OD_MENU_LEARN, fill_menu);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
