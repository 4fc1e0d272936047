#include "frame/sheet/profile.h"

const char *od_profile_name(const OdProfile *profile) {
    return profile->values[od_fields_name(profile->fields) - profile->fields].text;
}

OdValue od_profile_value(const OdProfile *profile, const char *key) {
    return profile->values[od_fields_find(profile->fields, key)];
}

OdProfile od_profile_load(OdArena *arena, const OdField *fields, const char *record) {
    OdValue *values = od_arena_array(arena, OdValue, od_fields_count(fields));
    for (int i = 0; fields[i].key; i++)
        values[i] = od_field_load(&fields[i], record);
    return (OdProfile){fields, values};
}

void od_profile_store(const OdProfile *profile, char *record) {
    for (int i = 0; profile->fields[i].key; i++)
        od_field_store(&profile->fields[i], record, profile->values[i]);
}

OdProfile od_profile_unnamed(OdArena *arena, const OdProfile *profile) {
    OdValue *values = od_arena_array(arena, OdValue, od_fields_count(profile->fields));
    for (int i = 0; profile->fields[i].key; i++)
        values[i] = profile->fields[i].is_name || profile->fields[i].is_view
                        ? od_field_initial(arena, &profile->fields[i])
                        : profile->values[i];
    return (OdProfile){profile->fields, values};
}

OdProfile od_profile_without(OdArena *arena, const OdProfile *profile, const char *key) {
    const OdField *fields = profile->fields;
    OdValue *values = od_arena_array(arena, OdValue, od_fields_count(fields));
    for (int i = 0; fields[i].key; i++)
        values[i] = g_str_equal(fields[i].key, key) ? od_field_initial(arena, &fields[i])
                                                    : profile->values[i];
    return (OdProfile){fields, values};
}

OdProfile od_profile_initial(OdArena *arena, const OdField *fields) {
    OdValue *values = od_arena_array(arena, OdValue, od_fields_count(fields));
    for (int i = 0; fields[i].key; i++)
        values[i] = od_field_initial(arena, &fields[i]);
    return (OdProfile){fields, values};
}
