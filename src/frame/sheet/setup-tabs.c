#include "frame/sheet/setup-tabs.h"

#include "frame/sheet/setup-cells.h"
#include "frame/sheet/setup.h"

#include <string.h>

typedef struct {
    char *name;
    OdSetup *setup;
    GHashTable *results; /* a report for each question that was asked */
} Tab;

struct OdTabs {
    char *own_name;
    GArray *tabs;
    GMutex lock; /* of all `results` */
};

static void clear_tab(gpointer data) {
    Tab *tab = data;
    g_hash_table_unref(tab->results);
    od_setup_free(tab->setup);
    g_free(tab->name);
}

OdTabs *od_tabs_new(const char *own_name) {
    OdTabs *tabs = g_atomic_rc_box_new0(OdTabs);
    tabs->own_name = g_strdup(own_name);
    tabs->tabs = g_array_new(FALSE, FALSE, sizeof(Tab));
    g_array_set_clear_func(tabs->tabs, clear_tab);
    g_mutex_init(&tabs->lock);
    return tabs;
}

OdTabs *od_tabs_ref(OdTabs *tabs) {
    return g_atomic_rc_box_acquire(tabs);
}

static void clear(gpointer data) {
    OdTabs *tabs = data;
    g_free(tabs->own_name);
    g_array_unref(tabs->tabs);
    g_mutex_clear(&tabs->lock);
}

void od_tabs_unref(OdTabs *tabs) {
    g_atomic_rc_box_release_full(tabs, clear);
}

static Tab *tab_at(const OdTabs *tabs, guint index) {
    return &g_array_index(tabs->tabs, Tab, index);
}

void od_tabs_add(OdTabs *tabs, const char *name, const OdSetup *setup) {
    const Tab tab = {.name = g_strdup(name),
                     .setup = od_setup_copy(setup),
                     .results =
                         g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)od_report_unref)};
    od_setup_carry(tab.setup, NULL);
    g_array_append_val(tabs->tabs, tab);
}

bool od_tabs_equal(const OdTabs *a, const OdTabs *b) {
    if (!a || !b || a == b)
        return a == b;
    bool equal = a->tabs->len == b->tabs->len && g_str_equal(a->own_name, b->own_name);
    for (guint i = 0; equal && i < a->tabs->len; i++)
        equal = g_str_equal(tab_at(a, i)->name, tab_at(b, i)->name) &&
                od_setup_same_inputs(tab_at(a, i)->setup, tab_at(b, i)->setup);
    return equal;
}

const OdSetup *od_setup_tab(const OdSetup *setup, const char *name) {
    const OdTabs *tabs = setup->tabs;
    if (!tabs)
        return NULL;
    for (guint i = 0; i < tabs->tabs->len; i++)
        if (g_str_equal(tab_at(tabs, i)->name, name))
            return tab_at(tabs, i)->setup;
    if (od_same_name(tabs->own_name, name))
        return setup;
    for (guint i = 0; i < tabs->tabs->len; i++)
        if (od_same_name(tab_at(tabs, i)->name, name))
            return tab_at(tabs, i)->setup;
    return NULL;
}

const OdReport *od_tabs_results(OdTabs *tabs, const OdSetup *tab, const OdSheet *question,
                                OdJob *job) {
    guint index = 0;
    while (tab_at(tabs, index)->setup != tab)
        index++;
    GHashTable *known = tab_at(tabs, index)->results;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&tabs->lock);

    if (!g_hash_table_contains(known, question)) {
        g_autoptr(OdReport) report = od_setup_ask(tab, question, OD_EVERY_RESULT, job);
        if (od_job_cancelled(job))
            return NULL;
        g_hash_table_insert(known, (gpointer)question, g_steal_pointer(&report));
    }
    return g_hash_table_lookup(known, question);
}

bool od_setup_may_name_tabs(const OdSetup *setup) {
    for (int i = 0; i < od_setup_cell_count(setup); i++)
        if (strchr(od_setup_cell(setup, i).formula, '!'))
            return true;
    return false;
}

void od_setup_carry(OdSetup *setup, OdTabs *tabs) {
    OdTabs *before = setup->tabs;
    setup->tabs = tabs ? od_tabs_ref(tabs) : NULL;
    g_clear_pointer(&before, od_tabs_unref);
}
