/* Random edits of every kind in the real window. Any warning is fatal, memory must stay flat, and
 * the window must be finalised at the end. Usage: soak EDITS [MOST_GROWTH_PERCENT] */
#include "frame/matchups/matchups.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/application.h"
#include "ui/cells/things.h"
#include "ui/new-window.h"
#include "ui/window/window.h"

#include <malloc.h>
#include <stdlib.h>

/* Whole numbers stay near their least, so that no single fight takes seconds. */
enum { SEED = 20, WHOLE_VALUES = 4, MOST_RECORDS = 6 };

static int below(GRand *random, int count) {
    return g_rand_int_range(random, 0, count);
}

static int any_set(const OdField *field, GRand *random) {
    int set = 0;
    for (const OdChoice *choice = field->choices; choice->id; choice++)
        if (g_rand_boolean(random))
            set |= choice->value;
    return set;
}

static void edit_a_value(OdCurrentSetup *current, GRand *random) {
    static const char *const names[] = {
        "", "=1+1", "<b>&", "Ünïcödé ⚔",
        "A name that is far too long for the room that it is given"};
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(GArray) keys = od_setup_offered_keys(od_current_setup_get(current));
    if (keys->len == 0)
        return;
    const OdKey key = g_array_index(keys, OdKey, below(random, (int)keys->len));
    const OdChoice *choices = od_field_choices(key.field);
    OdValue value = {key.field->min +
                     below(random, MIN(WHOLE_VALUES, key.field->max - key.field->min + 1))};
    int count = 0;

    while (choices && choices[count].id)
        count++;
    if (key.field->kind == OD_FIELD_SET)
        value.whole = any_set(key.field, random);
    else if (choices)
        value.whole = choices[below(random, count)].value;
    else if (key.field->kind == OD_FIELD_TEXT)
        value.text = names[below(random, G_N_ELEMENTS(names))];
    else if (key.field->kind != OD_FIELD_WHOLE)
        value.number = od_ratio(arena, key.field->above_min + below(random, 200), 4);
    od_current_setup_put(current, key, value);
}

static void edit_records(OdCurrentSetup *current, GRand *random) {
    const OdSetup *setup = od_current_setup_get(current);
    for (const OdGroup *group = setup->sheet->inputs.groups; group->fields; group++) {
        if (!group->record_size || g_rand_boolean(random))
            continue;
        if (od_setup_count(setup, group) < MOST_RECORDS && g_rand_boolean(random))
            od_current_setup_add_record(current, group, "");
        else
            od_current_setup_remove_record(current, group);
        return;
    }
}

/* Things, formulas that are right, wrong or have controls, and their removal. */
static void edit_cells(OdCurrentSetup *current, GRand *random) {
    static const char *const formulas[] = {"3",   "2d6kh1+1", "{x:1, y:2}",     "1/0",
                                           "3 +", "",         "a>2 or not b=3", "draw(bag)"};
    g_autoptr(OdSetup) next = od_setup_copy(od_current_setup_get(current));
    const int count = od_setup_cell_count(next), kind = count ? below(random, 3) : 0;

    if (kind == 0 && count < MOST_RECORDS)
        od_add_thing(next, below(random, OD_THING_COUNTS + 1), NULL);
    else if (kind == 1)
        od_setup_put(next, od_setup_cell(next, below(random, count)).key,
                     (OdValue){.text = formulas[below(random, G_N_ELEMENTS(formulas))]});
    else
        od_remove_cell(next, below(random, count));
    od_current_setup_store(current, next, NULL);
}

static const char *any_page(GRand *random) {
    int sheets = 0;
    while (od_sheets[sheets])
        sheets++;
    const int page = below(random, sheets + 1);
    return page < sheets ? od_sheets[page]->id : OD_MATCHUPS_ID;
}

static void act(OdWindow *window, GRand *random) {
    static const char *const plain[] = {"swap",        "undo",        "undo",      "redo",
                                        "area",        "duplicate",   "new-setup", "close-setup",
                                        "close-setup", "close-setup", "compare"};
    OdCurrentSetup *current = od_window_setup(window, od_window_page_id(window));
    GActionGroup *actions = G_ACTION_GROUP(window);
    const int kind = below(random, 100);

    if (kind < 4 || !current)
        od_window_show_page(window, any_page(random));
    else if (kind < 6)
        g_action_group_activate_action(
            actions, "example", g_variant_new("(si)", od_window_page_id(window), below(random, 4)));
    else if (kind < 8)
        g_action_group_activate_action(actions, "notation",
                                       g_variant_new_int32(below(random, OD_NOTATIONS)));
    else if (kind < 11 && od_current_setup_get(current)->sheet->rolling.roll)
        od_page_show_tab(od_window_page(window),
                         (const char *[]){"sheet", "sheet", "sweep", "roll"}[below(random, 4)]);
    else if (kind < 20)
        g_action_group_activate_action(actions, plain[below(random, G_N_ELEMENTS(plain))], NULL);
    else if (kind < 22)
        g_action_group_activate_action(actions,
                                       g_rand_boolean(random) ? "next-setup" : "move-setup",
                                       g_variant_new_int32(below(random, 3) - 1));
    else if (kind < 30)
        edit_records(current, random);
    else if (kind < 40)
        edit_cells(current, random);
    else
        edit_a_value(current, random);
}

/* Freed pages go back to the system first, so that this is what the program holds on to. */
static double resident_mib(void) {
    g_autofree char *status = NULL;
    malloc_trim(0);
    g_file_get_contents("/proc/self/status", &status, NULL, NULL);
    return g_ascii_strtod(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL) / 1024;
}

static void settle(OdWindow *window) {
    while (od_page_is_busy(od_window_page(window)) || g_main_context_pending(NULL))
        g_main_context_iteration(NULL, TRUE);
}

int main(int argc, char **argv) {
    const int edits = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 0;
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    double halfway = 0;

    od_language_init();
    g_autoptr(GtkApplication) application = od_application_new();
    if (edits < 2 || !g_application_register(G_APPLICATION(application), NULL, NULL))
        return EXIT_FAILURE;
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);

    OdWindow *window = od_window_new_with_actions(application);
    od_window_show_page(window, od_sheets[0]->id);
    gtk_window_present(GTK_WINDOW(window));
    for (int edit = 0; edit < edits; edit++) {
        act(window, random);
        settle(window);
        /* By then the caches and the undo history are full. */
        if (edit == edits / 2)
            halfway = resident_mib();
    }

    const double growth = 100 * (resident_mib() / halfway - 1);
    g_print("%d random edits raised no warning\n", edits);
    if (argc > 2)
        g_print("  memory: %.1f MiB halfway and %.1f MiB at the end, %+.1f %% (target: at most %s "
                "%%): %s\n",
                halfway, resident_mib(), growth, argv[2],
                growth <= g_ascii_strtod(argv[2], NULL) ? "met" : "MISSED");

    gpointer watched[] = {window,
                          od_window_page(window),
                          od_window_view(window),
                          od_window_formula_bar(window),
                          od_window_setup(window, "duel"),
                          od_window_document(window)};
    for (size_t i = 0; i < G_N_ELEMENTS(watched); i++)
        g_object_add_weak_pointer(watched[i], &watched[i]);
    gtk_window_destroy(GTK_WINDOW(window));
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    for (size_t i = 0; i < G_N_ELEMENTS(watched); i++)
        if (watched[i])
            g_error("A %s outlives its window", G_OBJECT_TYPE_NAME(watched[i]));
    return EXIT_SUCCESS;
}
