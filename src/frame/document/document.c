#include "frame/document/document.h"

#include "frame/cells/names.h"
#include "report/error.h"
#include "report/text.h"

OdDocument *od_document_new(void) {
    OdDocument *document = g_new0(OdDocument, 1);
    document->entries = g_ptr_array_new_with_free_func((GDestroyNotify)od_entry_unref);
    document->title = g_strdup("");
    return document;
}

OdDocument *od_document_copy(const OdDocument *document) {
    OdDocument *copy = od_document_new();
    for (int i = 0; i < od_document_count(document); i++)
        g_ptr_array_add(copy->entries, od_entry_ref(od_document_entry(document, i)));
    od_document_set_title(copy, document->title, NULL);
    copy->showing = document->showing;
    return copy;
}

void od_document_free(OdDocument *document) {
    g_ptr_array_unref(document->entries);
    g_free(document->title);
    g_free(document);
}

bool od_document_set_title(OdDocument *document, const char *title, GError **error) {
    return od_name_set(&document->title, title, error);
}

int od_document_count(const OdDocument *document) {
    return (int)document->entries->len;
}

const OdEntry *od_document_entry(const OdDocument *document, int index) {
    return g_ptr_array_index(document->entries, index);
}

int od_document_index(const OdDocument *document, guint id) {
    for (int i = 0; i < od_document_count(document); i++)
        if (od_document_entry(document, i)->id == id)
            return i;
    return -1;
}

const OdEntry *od_document_find(const OdDocument *document, guint id) {
    const int index = od_document_index(document, id);
    return index < 0 ? NULL : od_document_entry(document, index);
}

const OdEntry *od_document_showing(const OdDocument *document) {
    if (od_document_count(document) == 0)
        return NULL;
    return od_document_entry(document, MAX(0, od_document_index(document, document->showing)));
}

GPtrArray *od_document_entries_of(const OdDocument *document, const OdSheet *sheet) {
    GPtrArray *entries = g_ptr_array_new();
    for (int i = 0; i < od_document_count(document); i++)
        if (od_sheets_share_setups(od_document_entry(document, i)->setup->sheet, sheet))
            g_ptr_array_add(entries, g_ptr_array_index(document->entries, i));
    return entries;
}

OdDocument *od_document_part(const OdDocument *document, const OdSheet *sheet) {
    OdDocument *part = od_document_copy(document);
    for (int i = od_document_count(part) - 1; i >= 0; i--)
        if (!od_sheets_share_setups(od_document_entry(part, i)->setup->sheet, sheet))
            g_ptr_array_remove_index(part->entries, i);
    return part;
}

GPtrArray *od_document_compared_with(const OdDocument *document, const OdEntry *entry) {
    GPtrArray *entries = od_document_entries_of(document, entry->setup->sheet);
    for (int i = (int)entries->len - 1; i >= 0; i--) {
        const OdEntry *other = entries->pdata[i];
        if (other->id != entry->id &&
            (!entry->comparison || other->comparison != entry->comparison))
            g_ptr_array_remove_index(entries, i);
    }
    return entries;
}

int od_document_new_comparison(const OdDocument *document) {
    int highest = 0;
    for (int i = 0; i < od_document_count(document); i++)
        highest = MAX(highest, od_document_entry(document, i)->comparison);
    return highest + 1;
}

const OdEntry *od_baseline_among(const GPtrArray *entries) {
    for (guint i = 0; i < entries->len; i++) {
        const OdEntry *entry = entries->pdata[i];
        if (entry->is_baseline)
            return entry;
    }
    return entries->len ? entries->pdata[0] : NULL;
}

/* `wanted`, with a number after it if it is taken. Adds the result to the set, which borrows it. */
static char *claim(GHashTable *taken, const char *wanted) {
    char *label = g_strdup(wanted);
    for (int number = 2; g_hash_table_contains(taken, label); number++) {
        g_free(label);
        label = g_strdup_printf("%s (%d)", wanted, number);
    }
    g_hash_table_add(taken, label);
    return label;
}

char **od_document_labels(const OdDocument *document) {
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    char **labels = g_new0(char *, od_document_count(document) + 1);

    /* The user's own names go first, so that none of them is displaced. */
    for (int i = 0; i < od_document_count(document); i++)
        if (*od_document_entry(document, i)->name)
            labels[i] = claim(taken, od_document_entry(document, i)->name);
    for (int i = 0; i < od_document_count(document); i++) {
        const OdSetup *setup = od_document_entry(document, i)->setup;
        if (!labels[i])
            labels[i] = claim(taken, setup->sheet->words.name(scratch, setup));
    }
    return labels;
}

const GArray *od_tab_names(OdArena *arena, const OdDocument *document, guint id) {
    GArray *names = od_arena_list(arena, OdOfferedName);
    char **labels = od_arena_keep(arena, od_document_labels(document), (GDestroyNotify)g_strfreev);
    for (int i = 0; labels[i]; i++) {
        const OdOfferedName name = {.kind = OD_NAME_TAB,
                                    .text = od_formula_reference(arena, labels[i], ""),
                                    .label = labels[i]};
        if (od_document_entry(document, i)->id != id)
            g_array_append_val(names, name);
    }
    return names;
}

static GPtrArray *work_of(const OdDocument *document) {
    GPtrArray *work = g_ptr_array_new();
    for (int i = 0; i < od_document_count(document); i++)
        if (!od_document_entry(document, i)->is_example)
            g_ptr_array_add(work, g_ptr_array_index(document->entries, i));
    return work;
}

bool od_document_same_work(const OdDocument *a, const OdDocument *b) {
    g_autoptr(GPtrArray) first = work_of(a);
    g_autoptr(GPtrArray) second = work_of(b);
    bool same = first->len == second->len && g_str_equal(a->title, b->title);
    for (guint i = 0; same && i < first->len; i++)
        same = od_entry_equal(first->pdata[i], second->pdata[i]);
    return same;
}
