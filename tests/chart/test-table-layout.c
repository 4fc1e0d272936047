/* How a table's columns share the room. */
#include "chart/table-layout.h"
#include "support/support.h"

static OdTableLayout *layout_of(const OdTable *table, double width) {
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    OdTableLayout *layout = od_table_layout_new(&(OdCanvas){.typesetter = typesetter}, table);
    od_table_layout_stretch(layout, width);
    return od_arena_keep(arena, layout, (GDestroyNotify)od_table_layout_free);
}

static OdTable *name_and(const char *text) {
    OdTable *table = od_table_new(arena, "table", "");
    od_table_add_column(table, "name", "Name");
    od_table_add_column(table, "text", "Text");
    od_table_add(table, od_cell_heading(arena, "Sword"));
    od_table_add(table, od_cell_text(arena, text));
    return table;
}

START_TEST(a_narrow_table_is_not_pulled_across_a_wide_screen) {
    ck_assert_double_lt(layout_of(name_and("50 %"), 1600)->x[2], 400);
}

START_TEST(a_terse_grid_keeps_the_per_cent_sign_at_its_edges_only) {
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    const OdCanvas canvas = {.typesetter = typesetter};
    OdTableLayout *layout = layout_of(table_of(report_of(setup_of("duel")), "board"), 0);
    const double full_width = od_table_layout_least_width(layout);

    od_table_layout_set_terse(layout, &canvas, true);
    /* One die each: an edge is 1/6 and a cell 1/36. */
    g_autofree char *edge = od_table_layout_text(layout, &canvas, 1, 1),
                    *cell = od_table_layout_text(layout, &canvas, 1, 2);
    ck_assert(g_str_has_prefix(edge, "16.7") && g_str_has_suffix(edge, "%"));
    ck_assert_str_eq(cell, "2.78");
    ck_assert_double_lt(od_table_layout_least_width(layout), full_width);
}

START_TEST(the_duels_grid_fills_its_card_on_the_first_screen) {
    const OdTableLayout *layout = layout_of(table_of(report_of(setup_of("duel")), "board"), 880);
    ck_assert_double_eq(layout->x[layout->columns], 880);
}

START_TEST(prose_takes_room_and_gives_it_up_first) {
    OdTable *table = name_and(od_keep(arena, g_strnfill(200, 'n')));
    od_table_column(table, 1)->is_prose = true;
    const OdTableLayout *wide = layout_of(table, 880), *narrow = layout_of(table, 300);
    ck_assert_double_gt(wide->x[2] - wide->x[1], 500);
    ck_assert_double_eq(narrow->x[2], 300);
    ck_assert_double_eq(narrow->x[1], narrow->natural[0]);
}

START_TEST(squeezed_columns_stay_ten_pixels_apart) {
    OdTableLayout *layout = layout_of(table_of(report_of(setup_of("duel")), "lookup"), 0);
    od_table_layout_stretch(layout, od_table_layout_least_width(layout));
    ck_assert_double_ge(2 * layout->padding, 10);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, squeezed_columns_stay_ten_pixels_apart);
    tcase_add_test(tests, a_narrow_table_is_not_pulled_across_a_wide_screen);
    tcase_add_test(tests, the_duels_grid_fills_its_card_on_the_first_screen);
    tcase_add_test(tests, a_terse_grid_keeps_the_per_cent_sign_at_its_edges_only);
    tcase_add_test(tests, prose_takes_room_and_gives_it_up_first);
}
