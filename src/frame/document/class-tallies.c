#include "frame/document/class-tallies.h"

int od_tallies_get(GVariant *tallies, const char *outcome) {
    int count = 0;
    if (tallies)
        g_variant_lookup(tallies, outcome, "i", &count);
    return count;
}

GVariant *od_tallies_with(GVariant *tallies, const char *outcome, int count) {
    g_auto(GVariantDict) changed = G_VARIANT_DICT_INIT(tallies);
    if (count > 0)
        g_variant_dict_insert(&changed, outcome, "i", count);
    else
        g_variant_dict_remove(&changed, outcome);
    g_autoptr(GVariant) result = g_variant_ref_sink(g_variant_dict_end(&changed));
    return g_variant_n_children(result) > 0 ? g_steal_pointer(&result) : NULL;
}

bool od_tallies_equal(GVariant *a, GVariant *b) {
    if (!a || !b || g_variant_n_children(a) != g_variant_n_children(b))
        return a == b;
    for (gsize i = 0; i < g_variant_n_children(a); i++) {
        g_autofree char *outcome = NULL;
        g_variant_get_child(a, i, "{sv}", &outcome, NULL);
        if (od_tallies_get(a, outcome) != od_tallies_get(b, outcome))
            return false;
    }
    return true;
}
