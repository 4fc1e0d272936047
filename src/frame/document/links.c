#include "frame/document/links.h"

#include "formula/notation.h"
#include "frame/sheet/setup-cells.h"
#include "frame/sheet/setup-tabs.h"
#include "frame/sheet/setup.h"
#include "report/error.h"
#include "report/text.h"

static const OdSetup *setup_at(const OdDocument *document, int index) {
    return od_document_entry(document, index)->setup;
}

/* Others may share the entry, so a copy takes its place. */
static OdEntry *revise(OdDocument *document, int index) {
    OdEntry *old = document->entries->pdata[index];
    OdEntry *copy = od_entry_revise(old);
    copy->is_example = old->is_example;
    document->entries->pdata[index] = copy;
    od_entry_unref(old);
    return copy;
}

static bool may_have_links(const OdDocument *document) {
    for (int i = 0; i < od_document_count(document); i++)
        if (setup_at(document, i)->tabs || od_setup_may_name_tabs(setup_at(document, i)))
            return true;
    return false;
}

static int find_label(char **labels, const char *name) {
    for (int i = 0; labels[i]; i++)
        if (g_str_equal(labels[i], name))
            return i;
    for (int i = 0; labels[i]; i++)
        if (od_same_name(labels[i], name))
            return i;
    return -1;
}

/* Marks the tabs that the setup names, and those that they name in turn. True if it names any. */
static bool reach(const OdDocument *document, char **labels, int index, bool *reached) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdSetup *setup = setup_at(document, index);
    bool any = false;
    for (int cell = 0; cell < od_setup_cell_count(setup); cell++) {
        int count = 0;
        const OdFormulaName *names =
            od_formula_names(arena, od_setup_cell(setup, cell).formula, &count);
        for (int i = 0; i < count; i++) {
            const int tab = names[i].tab ? find_label(labels, names[i].tab) : -1;
            any = any || tab >= 0;
            if (tab >= 0 && !reached[tab]) {
                reached[tab] = true;
                reach(document, labels, tab, reached);
            }
        }
    }
    return any;
}

static void link_entry(OdDocument *document, char **labels, int index) {
    bool reached[OD_MAX_SETUPS] = {0};
    g_autoptr(GPtrArray) tabs =
        reach(document, labels, index, reached) ? od_tabs_new(labels[index]) : NULL;

    for (int tab = 0; labels[tab]; tab++) {
        if (!reached[tab])
            continue;
        if (tab != index)
            od_tabs_add(tabs, labels[tab], setup_at(document, tab));
        if (!g_str_equal(od_document_entry(document, tab)->name, labels[tab])) {
            OdEntry *named = revise(document, tab);
            od_entry_set_name(named, labels[tab], NULL);
            named->is_example = false;
        }
    }
    if (!od_tabs_equal(tabs, setup_at(document, index)->tabs))
        od_setup_carry(revise(document, index)->setup, tabs);
}

void od_document_link(OdDocument *document) {
    if (!may_have_links(document))
        return;
    g_auto(GStrv) labels = od_document_labels(document);
    for (int i = 0; labels[i]; i++)
        link_entry(document, labels, i);
}

/* Renames a cell of `tab` in every formula; or, if that is NULL, a tab. */
static void rename_in_formulas(OdDocument *document, const char *tab, const char *from,
                               const char *to) {
    g_autoptr(OdArena) arena = od_arena_new();
    for (int i = 0; i < od_document_count(document); i++) {
        for (int at = 0; at < od_setup_cell_count(setup_at(document, i)); at++) {
            const OdSetupCell cell = od_setup_cell(setup_at(document, i), at);
            const char *text = tab ? od_formula_rename(arena, cell.formula, tab, from, to)
                                   : od_formula_rename_tab(arena, cell.formula, from, to);
            if (!g_str_equal(text, cell.formula))
                od_setup_put(revise(document, i)->setup, cell.key, (OdValue){.text = text});
        }
    }
}

/* Only the tabs that formulas name have a label that matters, and those have it as their name. */
static void follow_tabs(OdDocument *document, const OdDocument *before) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_auto(GStrv) labels = od_document_labels(document);
    g_auto(GStrv) earlier = od_document_labels(before);
    const char *interim[OD_MAX_SETUPS] = {0};

    /* One tab may take the label that another has just left, so each goes by way of its id. */
    for (int i = 0; labels[i]; i++) {
        const guint id = od_document_entry(document, i)->id;
        const int was = od_document_index(before, id);
        if (was < 0 || g_str_equal(earlier[was], labels[i]) ||
            !*od_document_entry(before, was)->name)
            continue;
        interim[i] = od_printf(arena, "\u2060%u", id);
        rename_in_formulas(document, NULL, earlier[was], interim[i]);
    }
    for (int i = 0; labels[i]; i++)
        if (interim[i])
            rename_in_formulas(document, NULL, interim[i], labels[i]);
}

/* `pattern` matches what must stand before the name. NULL stays NULL. */
static const char *renamed(OdArena *arena, const char *pattern, const char *text, const char *from,
                           const char *to) {
    if (!text)
        return NULL;
    g_autofree char *name = g_regex_escape_string(from, -1);
    g_autofree char *whole = g_strconcat(
        pattern, name, "(?=(_mean|_variance|_deviation|_bars|_ranges)?(?![\\w.]))", NULL);
    g_autoptr(GRegex) regex = g_regex_new(whole, G_REGEX_CASELESS, 0, NULL);
    return od_keep(arena, g_regex_replace_literal(regex, text, -1, 0, to, 0, NULL));
}

static void rename_beside(OdEntry *entry, const char *from, const char *to) {
    static const char *const as_word = "(?<![^ ])", *const in_braces = "(?<=\\{)";
    g_autoptr(OdArena) arena = od_arena_new();
    OdWhatIf what_if = entry->what_if;
    OdStep step = entry->step;
    const char **const lists[] = {&step.card, &step.inputs, &step.answer, &step.lit, &step.blank};

    for (int axis = 0; axis < OD_SWEEP_AXES; axis++)
        what_if.key[axis] = (char *)renamed(arena, as_word, what_if.key[axis], from, to);
    what_if.result = (char *)renamed(arena, as_word, what_if.result, from, to);
    od_entry_set_what_if(entry, &what_if);

    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        *lists[i] = renamed(arena, as_word, *lists[i], from, to);
    step.question = renamed(arena, in_braces, step.question, from, to);
    od_entry_set_step(entry, &step, NULL);
    od_entry_set_note(entry, renamed(arena, in_braces, entry->note, from, to), NULL);
}

/* The one cell that has another name and is otherwise in its place, or -1. */
static int renamed_cell(const OdSetup *setup, const OdSetup *before) {
    int found = -1;
    for (int i = 0; setup->cells == before->cells && i < setup->cells; i++) {
        if (g_str_equal(setup->cell[i].name, before->cell[i].name))
            continue;
        if (found >= 0 || !*before->cell[i].name ||
            !g_str_equal(setup->cell[i].formula, before->cell[i].formula))
            return -1;
        found = i;
    }
    return found;
}

static void follow_cells(OdDocument *document, int index, const OdSetup *before) {
    const int cell = renamed_cell(setup_at(document, index), before);
    if (cell < 0)
        return;
    g_auto(GStrv) labels = od_document_labels(document);
    g_autofree char *to = g_strdup(setup_at(document, index)->cell[cell].name);
    rename_beside(revise(document, index), before->cell[cell].name, to);
    rename_in_formulas(document, labels[index], before->cell[cell].name, to);
}

/* Rewrites formulas, What Ifs and steps for each tab and cell that has another name than it had. */
static void follow(OdDocument *document, const OdDocument *before) {
    if (may_have_links(document))
        follow_tabs(document, before);
    for (int i = 0; i < od_document_count(document); i++) {
        const OdEntry *entry = od_document_entry(document, i);
        const OdEntry *was = entry->setup->cells ? od_document_find(before, entry->id) : NULL;
        if (was && was != entry)
            follow_cells(document, i, was->setup);
    }
    od_document_link(document);
}

bool od_document_put(OdDocument *document, const OdEntry *entry, guint after, GError **error) {
    int index = od_document_index(document, entry->id);
    if (index < 0 && od_document_count(document) == OD_MAX_SETUPS)
        return od_refuse(error, _("a document holds at most %d setups"), OD_MAX_SETUPS);

    g_autoptr(OdDocument) before = od_document_copy(document);
    OdEntry *kept = od_entry_ref(entry);
    if (index >= 0)
        g_ptr_array_remove_index(document->entries, index);
    else if (od_document_find(document, after))
        index = od_document_index(document, after) + 1;
    else
        index = od_document_count(document);
    g_ptr_array_insert(document->entries, index, kept);
    follow(document, before);
    return true;
}

void od_document_remove(OdDocument *document, guint id) {
    const int index = od_document_index(document, id);
    if (index < 0)
        return;
    g_autoptr(OdDocument) before = od_document_copy(document);
    g_ptr_array_remove_index(document->entries, index);
    follow(document, before);
}

void od_document_move(OdDocument *document, guint id, guint onto) {
    const int from = od_document_index(document, id), to = od_document_index(document, onto);
    if (from < 0 || to < 0)
        return;
    g_autoptr(OdDocument) before = od_document_copy(document);
    g_ptr_array_insert(document->entries, to, g_ptr_array_steal_index(document->entries, from));
    follow(document, before);
}
