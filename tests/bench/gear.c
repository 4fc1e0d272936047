/* What a change to a character with a long list of items costs, counted in bare repaints. */
#include "games/rpg/best-set.h"
#include "report/text.h"
#include "sheets/list.h"
#include "stopwatch.h"
#include "ui/application.h"
#include "ui/document/autosave.h"
#include "ui/new-window.h"

enum { ROUNDS = 20, MOST_REPAINTS = 20 };
/* The first slot is the weapons', and the next two hold two. */
enum { SLOTS = 17, PAIRS = 2 };
enum { FULL_BUDGET = 80 };

/* Like a game's: whole ratings out of a budget that varies, on up to three of four stats. Up to
 * a third of it goes on stats that do no damage, unless every item has the full budget. */
static void add_item(GString *edits, GRand *random, int index, int least_budget) {
    static const struct {
        const char *key;
        int times, over;
    } stats[] = {{"ap", 2, 1}, {"crit", 10, 221}, {"hit", 10, 158}, {"haste", 10, 158}};
    const int slot = index % SLOTS, number = index + 1;
    int rating[G_N_ELEMENTS(stats)] = {0};
    int budget = g_rand_int_range(random, least_budget, FULL_BUDGET + 1);
    if (least_budget < FULL_BUDGET)
        budget -= g_rand_int_range(random, 0, budget / 3 + 1);

    for (int draw = 0; draw < 3; draw++) {
        const int share = draw == 2 ? budget : g_rand_int_range(random, 0, budget + 1);
        rating[g_rand_int_range(random, 0, G_N_ELEMENTS(stats))] += share;
        budget -= share;
    }
    g_string_append_printf(edits, " item.%d.slot=s%d", number, slot);
    for (size_t i = 0; i < G_N_ELEMENTS(stats); i++)
        g_string_append_printf(edits, " item.%d.%s=%d/%d", number, stats[i].key,
                               rating[i] * stats[i].times, stats[i].over);
    if (slot == 0) {
        const int tenths = g_rand_int_range(random, 13, 39);
        g_string_append_printf(edits, " item.%d.weapon_speed=%d/10 item.%d.weapon_damage=%d",
                               number, tenths, number,
                               tenths * g_rand_int_range(random, least_budget + 20, 101) / 10);
    }
    if (index < SLOTS || (index < 2 * SLOTS && slot > 0 && slot <= PAIRS))
        g_string_append_printf(edits, " item.%d.worn=yes", number);
}

static OdSetup *character(int items, int least_budget) {
    g_autoptr(GRand) random = g_rand_new_with_seed(items);
    g_autoptr(GString) edits = g_string_new(
        "damage=700 speed=2.6 crit=30 miss=2 dodge=6.5 glance=24 haste=20 pairs=s1,s2");
    OdSetup *setup = od_setup_new(od_sheet_find(od_sheets, "dps", NULL));

    for (int i = 0; i < items; i++)
        add_item(edits, random, i, least_budget);
    od_setup_apply(setup, edits->str);
    if (!od_setup_check(setup, NULL))
        g_error("The list of %d items is not legal", items);
    return setup;
}

static void change_crit(OdWindow *window, int round, gpointer data) {
    const OdSetup *setup = data;
    g_autoptr(OdArena) arena = od_arena_new();
    od_current_setup_put(od_window_setup(window, od_window_page_id(window)),
                         od_key(setup->sheet, "crit"),
                         (OdValue){.number = od_whole(arena, 31 + round % 2)});
}

/* In milliseconds. */
static double time_search(const OdSetup *setup) {
    g_autoptr(OdArena) arena = od_arena_new();
    const gint64 start = g_get_monotonic_time();
    OdBestSet best;
    if (!od_best_set(arena, setup->inputs, &best, NULL))
        g_error("The list has too many items");
    const double time = (double)(g_get_monotonic_time() - start) / 1000;

    if (od_sign(best.margin) > 0)
        g_print("The next list's set has %.3f DPS, and none beats it by more than %.3f.\n",
                mpq_get_d(best.set.dps), mpq_get_d(best.margin));
    return time;
}

static void time_list(OdWindow *window, int items, int least_budget, bool has_target) {
    g_autoptr(OdSetup) setup = character(items, least_budget);
    const double search = time_search(setup);

    od_window_load(window, setup);
    stopwatch_settle(window);
    const Timing change = stopwatch_time(window, ROUNDS, change_crit, setup);
    const Timing bare = stopwatch_time(window, ROUNDS, stopwatch_repaint, NULL);
    const double repaints = change.median / bare.median;

    g_print(
        "%d items%s: the search alone %.1f ms; from a change to the best set painted %.1f ms, or "
        "%.1f repaints of %.1f ms\n"
        "  processor time: %.1f ms on the main thread, painting included, and %.1f ms off it\n",
        items, least_budget == FULL_BUDGET ? " on one exact budget" : "", search, change.median,
        repaints, bare.median, change.main_thread, change.other_threads);
    if (has_target)
        g_print("  (target: at most %d repaints): %s\n", MOST_REPAINTS,
                repaints <= MOST_REPAINTS ? "met" : "MISSED");
}

int main(void) {
    od_language_init();
    g_autoptr(GtkApplication) application = od_application_new();
    if (!g_application_register(G_APPLICATION(application), NULL, NULL))
        return EXIT_FAILURE;

    OdWindow *window = od_window_new_empty(application);
    od_window_show_page(window, "dps");
    gtk_window_present(GTK_WINDOW(window));
    time_list(window, SLOTS * 10, 70, true);
    time_list(window, SLOTS * 10, FULL_BUDGET, true);
    time_list(window, 700, 40, true);
    time_list(window, 5000, 10, false);
    od_autosave_detach(window, OD_DELETE_DRAFT);
    gtk_window_destroy(GTK_WINDOW(window));
    return EXIT_SUCCESS;
}
