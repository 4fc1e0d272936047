/* How rolled dice share their card. */
#include "chart/plots/paint-chart.h"
#include "frame/run/trial.h"
#include "support/support.h"

static const OdBox card = {.width = 440, .height = 190};

/* The places of two handfuls of so many dice each. */
static const OdSpot *dice_of(int each) {
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    GArray *spots = od_arena_keep(arena, g_array_new(FALSE, FALSE, sizeof(OdSpot)),
                                  (GDestroyNotify)g_array_unref);
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    const OdCanvas canvas = {.cr = cairo_create(surface), .typesetter = typesetter, .spots = spots};
    OdTable *table = od_dice_table_new(arena);

    for (int die = 0; die < 2 * each; die++)
        od_dice_table_add(table, die < each ? "V" : "H", OD_ROLE_NONE, 3, 0, 3, false);
    od_paint_chart(&canvas, card, od_chart_new(OD_CHART_DICE, "dice", "", table));
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(surface);
    ck_assert_int_eq((int)spots->len, 2 * (long)each);
    return &g_array_index(spots, OdSpot, 0);
}

START_TEST(a_few_dice_lie_large_in_one_line_across_the_middle) {
    const OdSpot *dice = dice_of(2);
    const OdBox first = dice[0].box, last = dice[3].box;
    ck_assert_double_gt(first.height, card.height / 3);
    ck_assert_double_eq(first.y, last.y);
    ck_assert_double_eq_tol(first.x, card.width - last.x - last.width, 2);
}

START_TEST(any_number_of_dice_stay_on_the_card_and_apart) {
    const OdSpot *dice = dice_of(_i);
    for (int i = 0; i < 2 * _i; i++) {
        const OdBox die = dice[i].box;
        ck_assert(od_box_contains(card, die.x, die.y));
        ck_assert(od_box_contains(card, die.x + die.width, die.y + die.height));
        for (int j = 0; j < i; j++) {
            const OdBox other = dice[j].box;
            ck_assert(ABS(die.x - other.x) > die.width || ABS(die.y - other.y) > die.height);
        }
    }
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_few_dice_lie_large_in_one_line_across_the_middle);
    tcase_add_loop_test(tests, any_number_of_dice_stay_on_the_card_and_apart, 1, 25);
}
