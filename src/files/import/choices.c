#include "files/import/choices.h"

#include "report/text.h"

const OdChoice *od_reading_keys(OdArena *arena, const OdListForm *form) {
    GArray *keys = od_arena_keep(arena, g_array_new(TRUE, TRUE, sizeof(OdChoice)),
                                 (GDestroyNotify)g_array_unref);
    for (const OdField *field = form->fields; field->key; field++)
        g_array_append_vals(keys, &(OdChoice){.id = field->key, .label = field->label}, 1);
    for (const OdJoinedColumn *joined = form->joined; joined && joined->key; joined++)
        g_array_append_vals(keys, &(OdChoice){.id = joined->key, .label = joined->label}, 1);
    for (const OdChoice *list = form->word_lists; list && list->id; list++)
        g_array_append_val(keys, *list);
    return &g_array_index(keys, OdChoice, 0);
}

bool od_reading_takes_factor(const OdListForm *form, const char *key) {
    const int field = od_fields_find(form->fields, key);
    return field >= 0 && od_field_is_number(&form->fields[field]);
}
