#include "ui/forms/model-menu.h"

#include "report/text.h"
#include "sheets/list.h"
#include "ui/forms/profile-saver.h"
#include "ui/widgets/widgets.h"

static void append_item(GMenu *menu, const char *label, const char *action, GVariant *target) {
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static void fill_menu(GtkMenuButton *button, gpointer current) {
    if (gtk_menu_button_get_menu_model(button))
        return;
    const OdSheet *own = od_current_setup_get(current)->sheet;
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GMenu) menu = g_menu_new(), sheets = g_menu_new(), saves = g_menu_new();

    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++)
        if (*sheet != own && (*sheet)->profiles.give)
            append_item(sheets, od_printf(arena, _("Open in %s"), _((*sheet)->title)),
                        "win.open-in", g_variant_new_string((*sheet)->id));
    for (int side = 0; side < OD_SIDES; side++)
        append_item(
            saves, od_printf(arena, _("Save %s to Roster…"), _(od_profile_group(own, side)->label)),
            "saver.open", g_variant_new_int32(side));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(sheets));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(saves));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

GtkWidget *od_model_menu_new(OdCurrentSetup *current, OdRosterStore *store) {
    GtkWidget *saver = od_profile_saver_new(current, store);
    GtkWidget *button = g_object_new(
        GTK_TYPE_MENU_BUTTON, "label", _("Send To"), "has-frame", FALSE, "tooltip-text",
        _("Open these models on another sheet, or save one to a roster"), NULL);

    od_widget_set_name(button, _("Send To"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), fill_menu, g_object_ref(current),
                                          g_object_unref);
    gtk_widget_add_css_class(saver, "model-menu");
    gtk_widget_set_hexpand(saver, FALSE);
    gtk_widget_set_valign(saver, GTK_ALIGN_CENTER);
    adw_bin_set_child(ADW_BIN(saver), button);
    return saver;
}
