#include "ui/forms/rows.h"

#include "frame/sheet/sides.h"
#include "report/text.h"
#include "ui/widgets/widgets.h"

struct _OdSideLists {
    GtkBox parent;
    GtkWidget *label, *lists;
    OdRecordList *list[OD_SIDES];
};

G_DEFINE_FINAL_TYPE(OdSideLists, od_side_lists, GTK_TYPE_BOX)

static bool any_model_added(const OdSetup *setup) {
    for (int s = 0; s < OD_SIDES; s++) {
        const OdGroup *models = od_sheet_records(setup->sheet, od_side_key[s]);
        if (od_setup_count(setup, models) > models->min)
            return true;
    }
    return false;
}

static void arrange(OdSideLists *self, OdCurrentSetup *current) {
    const bool stacked = any_model_added(od_current_setup_get(current));
    gtk_widget_set_visible(self->label, !stacked);
    gtk_box_set_homogeneous(GTK_BOX(self->lists), !stacked);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->lists),
                                   stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
    for (int s = 0; s < OD_SIDES; s++) {
        g_autofree char *title = g_strdup_printf("%s: %s", od_side_letter[s], _("Models"));
        od_record_list_set_title(self->list[s], stacked ? title : NULL);
    }
}

void od_side_lists_bind(OdSideLists *self, OdCurrentSetup *current) {
    for (int s = 0; s < OD_SIDES; s++)
        od_record_list_bind(self->list[s], current);
    g_signal_connect_object(current, "changed", G_CALLBACK(arrange), self, G_CONNECT_SWAPPED);
    arrange(self, current);
}

static void od_side_lists_class_init(OdSideListsClass *klass) {
}

static void od_side_lists_init(OdSideLists *self) {
    self->label = od_field_name_new(_("Models"));
    self->lists = g_object_new(GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, NULL);
    for (int s = 0; s < OD_SIDES; s++) {
        self->list[s] = g_object_new(OD_TYPE_RECORD_LIST, "group", od_side_key[s], "add-label",
                                     _("+ Add"), NULL);
        gtk_widget_add_css_class(GTK_WIDGET(self->list[s]), s == OD_V ? "side-v" : "side-h");
        gtk_box_append(GTK_BOX(self->lists), GTK_WIDGET(self->list[s]));
    }
    gtk_box_set_spacing(GTK_BOX(self), 6);
    gtk_box_append(GTK_BOX(self), self->label);
    gtk_box_append(GTK_BOX(self), self->lists);
}
