#include "ui/teaching/stage-parts.h"

/* Quitting, the list of shortcuts, and what edits the text of a field. */
static bool is_harmless_with_control(guint key, GdkModifierType state) {
    switch (gdk_keyval_to_lower(key)) {
    case GDK_KEY_v:
        return !(state & GDK_SHIFT_MASK);
    case GDK_KEY_q:
    case GDK_KEY_question:
    case GDK_KEY_a:
    case GDK_KEY_c:
    case GDK_KEY_x:
    case GDK_KEY_BackSpace:
    case GDK_KEY_Left:
    case GDK_KEY_Right:
        return true;
    default:
        return false;
    }
}

static bool is_for_focus(OdStage *stage, guint key, GtkWidget *focus) {
    if (OD_IS_STAGE_PICTURE(focus))
        return key == GDK_KEY_Left || key == GDK_KEY_Right || key == GDK_KEY_space;
    if (!GTK_IS_TEXT(focus))
        return false;
    switch (key) {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
    case GDK_KEY_space:
        return *gtk_editable_get_text(GTK_EDITABLE(focus)) != '\0';
    case GDK_KEY_plus:
    case GDK_KEY_KP_Add:
    case GDK_KEY_equal:
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
        return !od_stage_prefers_nudging(stage, focus);
    default:
        return false;
    }
}

static gboolean on_key(OdStage *stage, guint key, guint code, GdkModifierType state) {
    if (state & GDK_CONTROL_MASK)
        return !is_harmless_with_control(key, state);
    if (state & GDK_ALT_MASK)
        return key != GDK_KEY_F4;
    if (is_for_focus(stage, key, gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(stage)))))
        return FALSE;

    switch (key) {
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
    case GDK_KEY_space:
        od_stage_forward(stage);
        return TRUE;
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
        od_stage_back(stage);
        return TRUE;
    case GDK_KEY_plus:
    case GDK_KEY_KP_Add:
    case GDK_KEY_equal:
        od_stage_nudge(stage, 1);
        return TRUE;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
        od_stage_nudge(stage, -1);
        return TRUE;
    case GDK_KEY_Escape:
        gtk_widget_activate_action(GTK_WIDGET(stage), "win.leave-lesson", NULL);
        return TRUE;
    default:
        /* Of the function keys only F11, for the full screen, is let through. */
        return key >= GDK_KEY_F1 && key <= GDK_KEY_F10;
    }
}

GtkEventController *od_stage_keys_new(OdStage *stage) {
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_object(keys, "key-pressed", G_CALLBACK(on_key), stage, G_CONNECT_SWAPPED);
    return keys;
}
