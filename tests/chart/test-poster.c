/* A card on the stage fills its room, and nothing of it is painted beyond that. */
#include "chart/paper/poster.h"
#include "chart/plots/paint-chart.h"
#include "frame/lesson/lesson.h"
#include "sheets/lessons/list.h"
#include "support/support.h"

/* The picture's room in a window of 1024 by 768, and in one of 1920 by 1080. */
static const OdBox rooms[] = {{.width = 615, .height = 696}, {.width = 1160, .height = 963}};

static OdBox ink_of(const OdBlock *card, OdNotation notation, OdBox room) {
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    g_autoptr(GHashTable) lit = g_hash_table_new(NULL, NULL);
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    const OdCanvas canvas = {
        .cr = cairo_create(surface), .typesetter = typesetter, .notation = notation};
    OdBox ink;

    od_paint_poster(&canvas, room.width, room.height, card, lit);
    ck_assert_int_eq(cairo_status(canvas.cr), CAIRO_STATUS_SUCCESS);
    cairo_recording_surface_ink_extents(surface, &ink.x, &ink.y, &ink.width, &ink.height);
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(surface);
    return ink;
}

static void assert_fills_its_rooms(const OdBlock *card, OdNotation notation, const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(rooms); i++) {
        const OdBox room = rooms[i], ink = ink_of(card, notation, room);
        /* Cairo rounds the extents outwards. */
        ck_assert_msg(
            od_box_contains(od_box_inset(room, -2, -2), ink.x, ink.y) &&
                od_box_contains(od_box_inset(room, -2, -2), ink.x + ink.width, ink.y + ink.height),
            "%s: %g x %g at %g, %g", name, ink.width, ink.height, ink.x, ink.y);
        ck_assert_msg(ink.width > 0.8 * room.width || ink.height > 0.8 * room.height,
                      "%s: only %g x %g", name, ink.width, ink.height);
    }
}

START_TEST(every_step_of_a_lesson_fills_its_room) {
    g_autoptr(OdDocument) lesson = od_built_in_lesson(_i);
    for (int i = 0; i < od_document_count(lesson); i++) {
        const OdEntry *entry = od_document_entry(lesson, i);
        g_autoptr(OdReport) report = od_step_report(entry, NULL, NULL);
        g_autoptr(OdReport) view = od_step_view(&entry->step, report);
        assert_fills_its_rooms(od_step_card(&entry->step, view), entry->step.notation, entry->name);
    }
}
END_TEST

START_TEST(a_table_of_any_length_fills_its_room) {
    static const int lengths[] = {1, 20, 100, 5000};
    g_autoptr(OdArena) arena = od_arena_new();
    OdTable *table = od_table_new(arena, "long", "A long table");

    od_table_add_column(table, "value", "Value");
    od_table_add_column(table, "chance", "Chance");
    for (int row = 0; row < lengths[_i]; row++) {
        od_table_add_index(table, row);
        od_table_add(table, od_cell_chance(arena, od_ratio(arena, 1, row + 1)));
    }
    assert_fills_its_rooms(&(OdBlock){.table = table}, OD_NOTATION_PERCENT, table->title);
}
END_TEST

/* A bar that reaches the top of the plot has its figure, 15 high, above that. */
START_TEST(the_whisker_clears_the_figures_of_flat_bars) {
    const OdChart *chart =
        od_step_card(&(OdStep){.card = "a_bars"}, report_of(setup_of("dice a=d5")))->chart;
    const OdPlot plot = {.area = {0, 100, 500, 200}, .x = {.low = 0.5, .high = 5.5}};
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    const OdCanvas canvas = {.cr = cairo_create(surface), .typesetter = typesetter};
    OdBox ink;

    /* Left of the mean's line, which does go down through the bars. */
    cairo_rectangle(canvas.cr, 0, 0, 200, 300);
    cairo_clip(canvas.cr);
    od_paint_spread(&canvas, &plot, chart);
    cairo_recording_surface_ink_extents(surface, &ink.x, &ink.y, &ink.width, &ink.height);
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(surface);
    ck_assert_double_gt(ink.height, 0);
    ck_assert_double_lt(ink.y + ink.height, plot.area.y - 15);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_whisker_clears_the_figures_of_flat_bars);
    tcase_add_loop_test(tests, every_step_of_a_lesson_fills_its_room, 0,
                        od_built_in_lesson_count());
    tcase_add_loop_test(tests, a_table_of_any_length_fills_its_room, 0, 4);
}
