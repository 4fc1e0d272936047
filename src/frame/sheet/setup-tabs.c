#include "frame/sheet/setup-tabs.h"

#include "frame/sheet/setup-cells.h"
#include "frame/sheet/setup.h"

#include <string.h>

/* The first tab is the one that carries them all, and has no setup here. */
typedef struct {
    char *name;
    OdSetup *setup;
    GMutex lock;
    GHashTable *results; /* a report for each question that was asked */
} Tab;

static void tab_free(gpointer data) {
    Tab *tab = data;
    g_hash_table_unref(tab->results);
    g_mutex_clear(&tab->lock);
    g_clear_pointer(&tab->setup, od_setup_free);
    g_free(tab->name);
    g_free(tab);
}

static Tab *add_tab(OdTabs *tabs, const char *name) {
    Tab *tab = g_new0(Tab, 1);
    tab->name = g_strdup(name);
    tab->results = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)od_report_unref);
    g_mutex_init(&tab->lock);
    g_ptr_array_add(tabs, tab);
    return tab;
}

static Tab *tab_at(const OdTabs *tabs, guint index) {
    return tabs->pdata[index];
}

OdTabs *od_tabs_new(const char *own_name) {
    OdTabs *tabs = g_ptr_array_new_with_free_func(tab_free);
    add_tab(tabs, own_name);
    return tabs;
}

void od_tabs_add(OdTabs *tabs, const char *name, const OdSetup *setup) {
    Tab *tab = add_tab(tabs, name);
    tab->setup = od_setup_copy(setup);
    od_setup_carry(tab->setup, NULL);
}

bool od_tabs_equal(const OdTabs *a, const OdTabs *b) {
    if (!a || !b || a == b)
        return a == b;
    bool equal = a->len == b->len;
    for (guint i = 0; equal && i < a->len; i++)
        equal = g_str_equal(tab_at(a, i)->name, tab_at(b, i)->name) &&
                (i == 0 || od_setup_same_inputs(tab_at(a, i)->setup, tab_at(b, i)->setup));
    return equal;
}

bool od_setup_equal(const OdSetup *a, const OdSetup *b) {
    return a->sheet == b->sheet && od_setup_same_inputs(a, b) && od_tabs_equal(a->tabs, b->tabs);
}

const OdSetup *od_setup_tab(const OdSetup *setup, const char *name) {
    const Tab *found = NULL;
    for (guint i = 0; setup->tabs && i < setup->tabs->len; i++) {
        const Tab *tab = tab_at(setup->tabs, i);
        if (g_str_equal(tab->name, name) || (!found && od_same_name(tab->name, name)))
            found = tab;
    }
    if (!found)
        return NULL;
    return found->setup ? found->setup : setup;
}

const OdReport *od_tabs_results(OdTabs *tabs, const OdSetup *setup, const OdSheet *question,
                                OdJob *job) {
    guint index = 0;
    while (tab_at(tabs, index)->setup != setup)
        index++;
    Tab *tab = tab_at(tabs, index);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&tab->lock);

    if (!g_hash_table_contains(tab->results, question)) {
        g_autoptr(OdReport) report = od_setup_ask(setup, question, OD_EVERY_RESULT, job);
        if (od_job_cancelled(job))
            return NULL;
        g_hash_table_insert(tab->results, (gpointer)question, g_steal_pointer(&report));
    }
    return g_hash_table_lookup(tab->results, question);
}

bool od_setup_may_name_tabs(const OdSetup *setup) {
    for (int i = 0; i < od_setup_cell_count(setup); i++)
        if (strchr(od_setup_cell(setup, i).formula, '!'))
            return true;
    return false;
}

void od_setup_carry(OdSetup *setup, OdTabs *tabs) {
    OdTabs *before = setup->tabs;
    setup->tabs = tabs ? g_ptr_array_ref(tabs) : NULL;
    g_clear_pointer(&before, g_ptr_array_unref);
}
