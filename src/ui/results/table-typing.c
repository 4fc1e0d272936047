#include "ui/results/table-parts.h"

#include "frame/document/class-tallies.h"

static void tell(OdViewState *view, const OdTableLayout *layout, int row, int count) {
    g_autofree char *outcome = g_strdup(od_table_layout_cell(layout, row, 0)->text);
    g_signal_emit_by_name(view, "tallied", outcome, count);
}

bool od_typing_press(OdTyping *typing, OdSelection *selection, const OdTableLayout *layout,
                     OdViewState *view, guint key, GdkModifierType state) {
    const OdSquare at = selection->cursor;
    const OdTyping before = *typing;
    const int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));

    /* Some keyboards need Shift for a digit. */
    if (key != GDK_KEY_Shift_L && key != GDK_KEY_Shift_R)
        typing->is_under_way = false;
    if (at.row < 0 || !od_table_column(layout->table, at.column)->is_typed ||
        (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return false;

    if (digit >= 0 || key == GDK_KEY_BackSpace) {
        const int so_far = before.is_under_way ? before.count : 0;
        const int count = digit >= 0 ? so_far * 10 + digit : so_far / 10;
        *typing = (OdTyping){.is_under_way = true, .count = count <= OD_MAX_TALLY ? count : so_far};
        tell(view, layout, at.row, typing->count);
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete) {
        const int first = MAX(0, MIN(at.row, selection->anchor.row));
        for (int row = first; row <= MAX(at.row, selection->anchor.row); row++)
            tell(view, layout, row, 0);
    } else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        selection->cursor.row = MIN(at.row + 1, layout->rows - 1);
        selection->anchor = selection->cursor;
    } else {
        return false;
    }
    return true;
}
