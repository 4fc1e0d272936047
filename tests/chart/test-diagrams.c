/* Where the diagrams put their cells, and which one a click or an arrow key reaches. */
#include "chart/plots/paint-chart.h"
#include "chart/spots.h"
#include "sheets/dice/sample-space.h"
#include "support/support.h"

static const OdFace counters[] = {
    {.name = "red", .token = OD_TOKEN_COUNTER, .colour = 0xd8262c},
    {.name = "blue", .token = OD_TOKEN_COUNTER, .colour = 0x1c66d0},
    {.name = "green", .token = OD_TOKEN_COUNTER, .colour = 0x26a269},
};
static const char *const phrases[] = {"it is red", "it is blue", "it is green"};

/* Draws that are put back, of counters that are all as likely. The first and the last are alike in
 * the event. */
static OdSampleSpace draws(int stages, int colours, int out_of) {
    OdSampleSpace space = {.arena = arena, .features = stages, .event = "alike", .out_of = out_of};
    int paths = 1;

    space.all = od_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(OdSample)),
                              (GDestroyNotify)g_array_unref);
    for (int stage = 0; stage < stages; stage++) {
        space.feature[stage] =
            (OdFeature){.name = "draw", .outcomes = counters, .phrases = phrases, .count = colours};
        paths *= colours;
    }
    for (int path = 0; path < paths; path++) {
        OdSample one = {.chance = od_ratio(arena, 1, paths), .is_given = true};
        for (int stage = 0, rest = path; stage < stages; stage++, rest /= colours)
            one.path.of[stage] = rest % colours;
        one.is_event = one.path.of[0] == one.path.of[stages - 1];
        g_array_append_val(space.all, one);
    }
    return space;
}

static const GArray *spots_in(const OdChart *chart, OdBox box) {
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    GArray *spots = od_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(OdSpot)),
                                  (GDestroyNotify)g_array_unref);
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    const OdCanvas canvas = {.cr = cairo_create(surface), .typesetter = typesetter, .spots = spots};

    od_paint_chart(&canvas, box, chart);
    ck_assert_int_eq(cairo_status(canvas.cr), CAIRO_STATUS_SUCCESS);
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(surface);
    return spots;
}

static const struct {
    OdChartKind kind;
    int stages, colours, out_of;
    int figures;
} shapes[] = {
    {OD_CHART_TREE, 2, 2, 0, 2 + 4 + 4},
    {OD_CHART_TREE, 2, 3, 0, 3 + 9 + 9},
    {OD_CHART_TREE, 3, 2, 0, 2 + 4 + 8 + 8},
    {OD_CHART_TREE, 3, 3, 0, 3 + 9 + 27 + 27},
    {OD_CHART_TREE, 4, 2, 0, 2 + 4 + 8 + 16 + 16},
    {OD_CHART_TREE, 2, 2, 100, 2 + 4},
    {OD_CHART_TREE, 3, 3, 270, 3 + 9 + 27},
    {OD_CHART_VENN, 2, 2, 0, 4},
    {OD_CHART_VENN, 3, 2, 80, 8},
    {OD_CHART_TWO_WAY, 2, 3, 0, 16},
};

static const OdChart *chart_of(int shape) {
    const OdSampleSpace space =
        draws(shapes[shape].stages, shapes[shape].colours, shapes[shape].out_of);
    if (shapes[shape].kind == OD_CHART_TREE)
        return od_tree_new(&space, false);
    return shapes[shape].kind == OD_CHART_VENN ? od_venn_new(&space, NULL) : od_two_way_new(&space);
}

static bool overlap(OdBox a, OdBox b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

START_TEST(each_figure_has_a_place_of_its_own_in_any_box) {
    const OdChart *chart = chart_of(_i);
    const OdBox boxes[] = {od_chart_natural_box(chart), {30, 50, 250, 700}, {5, 9, 1500, 400}};

    for (size_t each = 0; each < G_N_ELEMENTS(boxes); each++) {
        const GArray *spots = spots_in(chart, boxes[each]);
        ck_assert_int_eq((int)spots->len, shapes[_i].figures);
        for (guint i = 0; i < spots->len; i++) {
            const OdSpot *spot = &g_array_index(spots, OdSpot, i);
            const OdBox box = spot->box;
            ck_assert(od_box_contains(boxes[each], box.x, box.y));
            ck_assert(od_box_contains(boxes[each], box.x + box.width, box.y + box.height));
            ck_assert_ptr_eq(od_spot_at(spots, box.x + box.width / 2, box.y + box.height / 2),
                             spot);
            for (guint j = 0; j < i; j++)
                ck_assert(!overlap(box, g_array_index(spots, OdSpot, j).box));
        }
    }
}

START_TEST(the_arrow_keys_reach_every_figure) {
    static const OdPoint arrows[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    const OdChart *chart = chart_of(_i);
    const GArray *spots = spots_in(chart, od_chart_natural_box(chart));
    g_autoptr(GPtrArray) reached = g_ptr_array_new();

    g_ptr_array_add(reached, spots->data);
    for (guint i = 0; i < reached->len; i++) {
        for (size_t arrow = 0; arrow < G_N_ELEMENTS(arrows); arrow++) {
            const OdSpot *next = od_spot_beside(spots, reached->pdata[i], arrows[arrow]);
            if (next && !g_ptr_array_find(reached, next, NULL))
                g_ptr_array_add(reached, (gpointer)next);
        }
    }
    ck_assert_uint_eq(reached->len, spots->len);
}

START_TEST(a_click_on_a_branch_finds_its_chance) {
    const GArray *spots = spots_in(chart_of(0), (OdBox){20, 30, 1000, 600});
    const OdSpot *branch = &g_array_index(spots, OdSpot, 0);
    const double x = 0.1 * branch->from.x + 0.9 * branch->to.x;
    const double y = 0.1 * branch->from.y + 0.9 * branch->to.y;

    ck_assert(!od_box_contains(branch->box, x, y));
    ck_assert_ptr_eq(od_spot_at(spots, x, y + 3), branch);
    ck_assert_int_eq(branch->column, 1);
    ck_assert_ptr_null(od_spot_at(spots, 21, 31));
}

START_TEST(a_click_anywhere_in_a_region_finds_it) {
    const OdSampleSpace space = draws(2, 2, 0);
    const GArray *spots = spots_in(od_venn_new(&space, NULL), (OdBox){100, 0, 940, 580});
    const OdRegion *sets = &g_array_index(spots, OdSpot, 0).region;
    const OdPoint a = sets->centre[0], b = sets->centre[1];

    ck_assert_int_eq(od_spot_at(spots, (a.x + b.x) / 2, a.y - 0.7 * sets->radius)->row, 0);
    ck_assert_int_eq(od_spot_at(spots, a.x - 0.95 * sets->radius, a.y)->row, 1);
    ck_assert_int_eq(od_spot_at(spots, b.x, b.y + 0.95 * sets->radius)->row, 2);
    ck_assert_int_eq(od_spot_at(spots, 110, 570)->row, 3);
    ck_assert_ptr_null(od_spot_at(spots, 90, 570));
}

void add_tests(TCase *tests) {
    add_rows(tests, each_figure_has_a_place_of_its_own_in_any_box, shapes);
    add_rows(tests, the_arrow_keys_reach_every_figure, shapes);
    tcase_add_test(tests, a_click_on_a_branch_finds_its_chance);
    tcase_add_test(tests, a_click_anywhere_in_a_region_finds_it);
}
