#include "ui/state/history.h"

#define MOST_STEPS 200

OdHistory od_history_new(GDestroyNotify free_state) {
    return (OdHistory){
        {g_ptr_array_new_with_free_func(free_state), g_ptr_array_new_with_free_func(free_state)}};
}

void od_history_clear(OdHistory *history) {
    g_clear_pointer(&history->steps[OD_UNDO], g_ptr_array_unref);
    g_clear_pointer(&history->steps[OD_REDO], g_ptr_array_unref);
}

void od_history_record(const OdHistory *history, gpointer before) {
    GPtrArray *past = history->steps[OD_UNDO];
    g_ptr_array_add(past, before);
    if (past->len > MOST_STEPS)
        g_ptr_array_remove_index(past, 0);
    g_ptr_array_set_size(history->steps[OD_REDO], 0);
}

bool od_history_can_travel(const OdHistory *history, OdTravel direction) {
    return history->steps[direction]->len > 0;
}

gpointer od_history_travel(const OdHistory *history, OdTravel direction, gpointer current) {
    GPtrArray *from = history->steps[direction];
    if (from->len == 0)
        return current;
    g_ptr_array_add(history->steps[direction == OD_UNDO ? OD_REDO : OD_UNDO], current);
    return g_ptr_array_steal_index(from, from->len - 1);
}

gpointer od_history_take_back(const OdHistory *history) {
    GPtrArray *past = history->steps[OD_UNDO];
    return g_ptr_array_steal_index(past, past->len - 1);
}
