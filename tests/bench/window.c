/* What a change costs in the real window, counted in bare repaints of that window. */
#include "frame/sweep/sweep.h"
#include "report/text.h"
#include "sheets/list.h"
#include "stopwatch.h"
#include "ui/application.h"
#include "ui/document/autosave.h"
#include "ui/forms/sweep-panel.h"
#include "ui/new-window.h"
#include "ui/results/table-view.h"

enum { ROUNDS = 200, EXAMPLE_ROUNDS = 100, FORMULA_ROUNDS = 20, SLOW_ROUNDS = 5 };
enum { MOST_REPAINTS = 2, MOST_HERO_REPAINTS = 10, MOST_SLOW_PART_REPAINTS = 10 };
enum { MOST_DICE_REPAINTS = 10 };

/* The first widget of this type that is on show, or NULL. */
static GtkWidget *find(GtkWidget *widget, GType type) {
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find(child, type);
    return found;
}

static void judge(const char *what, Timing timing, Timing bare, int most) {
    const double repaints = timing.p99 / bare.median;
    g_print("%s: median %.1f ms, 99th percentile %.1f ms; a bare repaint: %.1f ms\n"
            "  %.2f median repaints at the 99th percentile (target: at most %d): %s\n"
            "  processor time at the 99th percentile: %.1f ms\n",
            what, timing.median, timing.p99, bare.median, repaints, most,
            repaints <= most ? "met" : "MISSED", timing.busy_p99);
}

static void report(OdWindow *window, const char *what, Timing timing) {
    judge(what, timing, stopwatch_time(window, ROUNDS, stopwatch_repaint, NULL), MOST_REPAINTS);
}

static void change_input(OdWindow *window, int round, gpointer data) {
    const OdAxis *axis = data;
    od_current_setup_put(od_window_setup(window, od_window_page_id(window)), axis->key,
                         axis->value[round % axis->count]);
}

/* Steps through the values that the sheet itself suggests for its main input. */
static void time_changes(OdWindow *window, const OdSheet *sheet) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(OdSetup) setup = od_setup_new_example(sheet, &sheet->examples[0]);
    g_autofree char *values = od_sweep_suggest(setup, od_key(sheet, sheet->what_if.keys[0]));
    const char *specs[] = {od_printf(arena, "%s=%s", sheet->what_if.keys[0], values), NULL};
    OdSweep sweep;
    if (!od_sweep_read(arena, setup, specs, &sweep, NULL))
        g_error("Cannot sweep %s", specs[0]);

    od_window_load(window, setup);
    report(window, od_printf(arena, "%s, changing %s", sheet->id, specs[0]),
           stopwatch_time_first(window, ROUNDS, change_input, &sweep.axis[0]));
}

/* Each example, with a whole number going to and fro between its own value and one less. */
static void time_examples(OdWindow *window, const char *id, const char *key) {
    const OdSheet *sheet = od_sheet_find(od_sheets, id, NULL);
    g_autoptr(OdArena) arena = od_arena_new();

    for (const OdExample *example = sheet->examples; example->title; example++) {
        g_autoptr(OdSetup) setup = od_setup_new_example(sheet, example);
        const int own = od_setup_get(setup, od_key(sheet, key)).whole;
        const char *specs[] = {od_printf(arena, "%s=%d..%d", key, own - 1, own), NULL};
        OdSweep sweep;
        if (!od_sweep_read(arena, setup, specs, &sweep, NULL))
            g_error("Cannot sweep %s", specs[0]);

        od_window_load(window, setup);
        const Timing bare = stopwatch_time(window, EXAMPLE_ROUNDS, stopwatch_repaint, NULL);
        judge(od_printf(arena, "%s, %s", id, example->title),
              stopwatch_time_first(window, EXAMPLE_ROUNDS, change_input, &sweep.axis[0]), bare,
              MOST_REPAINTS);
        if (sheet->add_slow_part)
            judge("  with its slow part",
                  stopwatch_time(window, EXAMPLE_ROUNDS, change_input, &sweep.axis[0]), bare,
                  MOST_SLOW_PART_REPAINTS);
    }
}

static void swap_sides(OdWindow *window, int round, gpointer data) {
    od_current_setup_swap_sides(od_window_setup(window, od_window_page_id(window)));
}

/* Eight different models and 100 dice a side, with a banner, a re-roll, Might and Strikes. */
static OdSetup *worst_duel(void) {
    static const char *const penalties[] = {"none", "-1", "-2", "keep6"};
    g_autoptr(GString) edits = g_string_new("v.banner=yes h.banner=yes v.reroll=yes h.reroll=yes");
    OdSetup *setup = od_setup_new(od_sheet_find(od_sheets, "duel", NULL));

    for (int side = 0; side < 2; side++) {
        for (int model = 0; model < 8; model++) {
            g_autofree char *prefix = g_strdup_printf(" %c.%d.", "vh"[side], model + 1);
            g_string_append_printf(edits, " @dice=%d @fight=%d @might=%d @penalty=%s @strike=%s",
                                   9 + model, 1 + model, (model + side) % 3,
                                   penalties[(model + model / 4) % 4], model % 2 ? "d3" : "d6");
            g_string_append_printf(edits, " @elven=%s", model % 3 == side ? "yes" : "no");
            g_string_replace(edits, " @", prefix, 0);
        }
    }
    od_setup_apply(setup, edits->str);
    return setup;
}

static void time_worst_duel(OdWindow *window) {
    g_autoptr(OdSetup) setup = worst_duel();
    if (!od_setup_check(setup, NULL))
        g_error("The worst duel is not legal");
    od_window_load(window, setup);
    const Timing duel = stopwatch_time(window, SLOW_ROUNDS, swap_sides, NULL),
                 bare = stopwatch_time(window, ROUNDS, stopwatch_repaint, NULL);

    g_print("The worst duel: %.1f ms, or %.1f repaints of %.1f ms\n"
            "  processor time: %.1f ms on the main thread, painting included, and %.1f ms off it\n"
            "  (target: the main thread does at most one repaint's work besides painting): %s\n",
            duel.median, duel.median / bare.median, bare.median, duel.main_thread,
            duel.other_threads,
            duel.main_thread - bare.main_thread <= bare.median ? "met" : "MISSED");
}

#define HERO(side)                                                                                 \
    side ".attacks=3 " side ".wounds=3 " side ".fate=3 " side ".might=3 " side ".strike=d6 " side  \
         ".fight=6 " side ".strength=4 " side ".defence=7 "

static void time_heroes(OdWindow *window) {
    g_autoptr(OdSetup) setup = od_setup_new(od_sheet_find(od_sheets, "fight", NULL));
    od_setup_apply(setup, HERO("v") HERO("h") "v.elven=yes");
    od_window_load(window, setup);
    const Timing fight = stopwatch_time(window, ROUNDS, swap_sides, NULL),
                 bare = stopwatch_time(window, ROUNDS, stopwatch_repaint, NULL);
    judge("Two heroes", fight, bare, MOST_HERO_REPAINTS);
}

#define CHAMPION(model)                                                                            \
    model ".attacks=3 " model ".wounds=3 " model ".fate=3 " model ".might=3 " model                \
          ".fight=6 " model ".strength=4 " model ".defence=7 "

/* The whole report, with the sides swapped each time. */
static void time_groups(OdWindow *window) {
    static const struct {
        const char *what, *sheet, *inputs;
        int rounds, most_repaints;
    } cases[] = {
        {"A hero against 6 warriors", "fight", CHAMPION("v") "h.count=6", EXAMPLE_ROUNDS, 10},
        {"A hero against 12 warriors of two kinds", "fight",
         CHAMPION("v") "h.count=6 h.2.count=6 h.2.strength=4 h.2.defence=6", 20, 100},
        {"Two heroes against a monster, one turn", "combat",
         CHAMPION("v") CHAMPION(
             "v.2") "h.kind=monster h.attacks=3 h.fight=7 h.strength=7 h.defence=7 h.wounds=6",
         EXAMPLE_ROUNDS, 5},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OdSetup) setup = od_setup_new(od_sheet_find(od_sheets, cases[i].sheet, NULL));
        od_setup_apply(setup, cases[i].inputs);
        od_window_load(window, setup);
        const Timing change = stopwatch_time(window, cases[i].rounds, swap_sides, NULL),
                     bare = stopwatch_time(window, EXAMPLE_ROUNDS, stopwatch_repaint, NULL);
        judge(cases[i].what, change, bare, cases[i].most_repaints);
    }
}

/* The whole report for a large roll, while the number that is added to it goes to and fro. */
static Timing time_roll(OdWindow *window, const char *inputs, int rounds) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(OdSetup) setup = od_setup_new(od_sheet_find(od_sheets, "dice", NULL));
    const char *specs[] = {"a.plus=1,2", NULL};
    OdSweep sweep;
    if (!od_sweep_read(arena, setup, specs, &sweep, NULL))
        g_error("Cannot sweep %s", specs[0]);

    od_setup_apply(setup, inputs);
    od_window_load(window, setup);
    return stopwatch_time(window, rounds, change_input, &sweep.axis[0]);
}

static void time_large_rolls(OdWindow *window) {
    static const char *const rolls[] = {"a=100d100", "a=100d20kh50", "a=100d100 event=a>=5100",
                                        "a=100d20kh50 event=a>=780"};
    for (size_t i = 0; i < G_N_ELEMENTS(rolls); i++) {
        const Timing roll = time_roll(window, rolls[i], EXAMPLE_ROUNDS);
        judge(rolls[i], roll, stopwatch_time(window, EXAMPLE_ROUNDS, stopwatch_repaint, NULL),
              MOST_DICE_REPAINTS);
    }
    const Timing worst =
        time_roll(window, "a=100d100kh50 b=100d100kh50 given=a+b>=7500", SLOW_ROUNDS);
    g_print("100d100kh50 against the same, given their sum: %.1f ms\n"
            "  processor time: %.1f ms on the main thread, painting included, and %.1f ms off it\n",
            worst.median, worst.main_thread, worst.other_threads);
}

static void retype(OdWindow *window, int round, gpointer data) {
    OdCurrentSetup *current = od_window_setup(window, od_window_page_id(window));
    const char *const *formulas = data;
    od_current_setup_put(current, od_key(od_current_setup_get(current)->sheet, "event"),
                         (OdValue){.text = formulas[round % 2]});
}

/* Each example, while its event is turned into its opposite and back. */
static void time_dice_examples(OdWindow *window) {
    const OdSheet *sheet = od_sheet_find(od_sheets, "dice", NULL);
    g_autoptr(OdArena) arena = od_arena_new();

    for (const OdExample *example = sheet->examples; example->title; example++) {
        g_autoptr(OdSetup) setup = od_setup_new_example(sheet, example);
        const char *event = od_setup_get(setup, od_key(sheet, "event")).text;
        const char *formulas[] = {od_printf(arena, "not (%s)", event), event};

        od_window_load(window, setup);
        const Timing bare = stopwatch_time(window, EXAMPLE_ROUNDS, stopwatch_repaint, NULL);
        judge(od_printf(arena, "dice, %s", example->title),
              stopwatch_time(window, EXAMPLE_ROUNDS, retype, formulas), bare, MOST_REPAINTS);
    }
}

/* Large questions of every kind that the solver has a method for. */
static void time_large_formulas(OdWindow *window) {
    static const char *const questions[] = {
        "a=60d60",
        "a=90d20kh45",
        "a=lowest(highest(70d20,55),40)",
        "a=20d10!!kh10",
        "a=highest(pool(45d6,45d8,45d10,45d12),70)",
        "a=matches(150d20)",
        "a=straight(80d40)",
        "a=count(roll>=8)*matches(roll)-count(roll=1) cell.1.name=roll cell.1.formula=40d10",
        "a=(8d20)d20",
        "a=repeat(200,if(d20>=11,2d6+3,0))",
        "a=highest(repeat(110,4d6kh3),55)",
        "a=highest(draw(bag,120),60) cell.1.name=bag cell.1.formula={1..30:12}",
    };
    const char *events[] = {"a>=1", "a>=2"};
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++) {
        g_autoptr(OdSetup) setup = od_setup_new(od_sheet_find(od_sheets, "dice", NULL));
        od_setup_apply(setup, questions[i]);
        od_window_load(window, setup);
        const Timing bare = stopwatch_time(window, FORMULA_ROUNDS, stopwatch_repaint, NULL);
        judge(questions[i], stopwatch_time(window, FORMULA_ROUNDS, retype, events), bare,
              MOST_DICE_REPAINTS);
    }
}

/* A duel with a chain of 100 cells that are not random, beside the same duel with none. */
static void time_plain_cells(OdWindow *window) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(OdSetup) setup = od_setup_new(od_sheet_find(od_sheets, "duel", NULL));
    od_setup_apply(setup, "v.dice=2");
    od_window_load(window, setup);
    const Timing bare = stopwatch_time(window, EXAMPLE_ROUNDS, stopwatch_repaint, NULL);
    const Timing without = stopwatch_time(window, EXAMPLE_ROUNDS, swap_sides, NULL);

    od_setup_apply(setup, "cell.1.name=c1 cell.1.formula=v_wins^2");
    for (int i = 2; i <= 100; i++)
        od_setup_apply(setup, od_printf(arena, "cell.%d.name=c%d cell.%d.formula=c%d+v_wins/%d", i,
                                        i, i, i - 1, i));
    od_window_load(window, setup);
    const Timing with = stopwatch_time(window, EXAMPLE_ROUNDS, swap_sides, NULL);
    const double repaints = (with.median - without.median) / bare.median;
    g_print("100 cells that are not random add %.1f ms, or %.2f repaints (target: under 1): %s\n",
            with.median - without.median, repaints, repaints < 1 ? "met" : "MISSED");
}

static void scroll(OdWindow *window, int round, gpointer data) {
    const double range = gtk_adjustment_get_upper(data) - gtk_adjustment_get_page_size(data);
    gtk_adjustment_set_value(data, range * (round + 1) / ROUNDS);
}

static void time_scrolling(OdWindow *window) {
    g_autoptr(OdSetup) setup = od_setup_new(od_sheet_find(od_sheets, "duel", NULL));
    od_window_load(window, setup);
    stopwatch_settle(window);
    od_page_show_tab(od_window_page(window), "sweep");
    stopwatch_settle(window);

    GtkGrid *panel = GTK_GRID(find(GTK_WIDGET(window), OD_TYPE_SWEEP_PANEL));
    for (int axis = 0; axis < OD_SWEEP_AXES; axis++)
        gtk_editable_set_text(GTK_EDITABLE(gtk_grid_get_child_at(panel, 2, axis)), "1..100");
    stopwatch_settle(window);

    /* A table's first two children are its scrollbars, and the second is the upright one. */
    GtkWidget *table = find(GTK_WIDGET(window), OD_TYPE_TABLE_VIEW);
    GtkWidget *bar = gtk_widget_get_next_sibling(gtk_widget_get_first_child(table));
    if (!gtk_widget_get_mapped(bar))
        g_error("The sweep does not scroll");
    report(
        window, "Scrolling a 100 x 100 sweep",
        stopwatch_time(window, ROUNDS, scroll, gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(bar))));
}

static void time_hard_cases(OdWindow *window) {
    time_examples(window, "combat", "h.defence");
    time_examples(window, "shoot", "target.defence");
    time_worst_duel(window);
    time_heroes(window);
    time_groups(window);
    time_large_rolls(window);
    time_scrolling(window);
}

/* With the ids of sheets as arguments, it times only a change on each of those. "groups" stands for
 * the combats of several models, and "formulas" for large formulas and many cells. */
int main(int argc, char **argv) {
    od_language_init();
    g_autoptr(GtkApplication) application = od_application_new();
    if (!g_application_register(G_APPLICATION(application), NULL, NULL))
        return EXIT_FAILURE;

    OdWindow *window = od_window_new_empty(application);
    od_window_show_page(window, od_sheets[0]->id);
    gtk_window_present(GTK_WINDOW(window));
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++)
        if (argc == 1 || g_strv_contains((const char *const *)argv, (*sheet)->id))
            time_changes(window, *sheet);
    if (argc == 1 || g_strv_contains((const char *const *)argv, "dice"))
        time_dice_examples(window);
    if (argc == 1 || g_strv_contains((const char *const *)argv, "formulas")) {
        time_large_formulas(window);
        time_plain_cells(window);
    }
    if (argc == 1)
        time_hard_cases(window);
    else if (g_strv_contains((const char *const *)argv, "groups"))
        time_groups(window);
    od_autosave_detach(window, OD_DELETE_DRAFT);
    gtk_window_destroy(GTK_WINDOW(window));
    return EXIT_SUCCESS;
}
