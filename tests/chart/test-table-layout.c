/* How a table's columns share the room. */
#include "chart/table/table-layout.h"
#include "support/support.h"

/* The room in a card of an 800x600 window. */
enum { NARROW_CARD = 408 };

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

START_TEST(a_column_takes_its_short_label_only_where_room_is_short) {
    OdTable *table = name_and("4");
    od_table_column(table, 1)->label = "Strength of the mount";
    od_table_column(table, 1)->short_label = "S";

    ck_assert_str_eq(od_table_layout_label(layout_of(table, 880), 1), "Strength of the mount");
    ck_assert_str_eq(od_table_layout_label(layout_of(table, 120), 1), "S");
}

static OdTable *list_of_setups(void) {
    static const guint entries[] = {1};
    OdTable *table = od_table_new(arena, "setups", "");
    table->row_entries = entries;
    od_table_add_column(table, "name", "Setup");
    od_table_add_column(table, "differences", "How it differs")->is_prose = true;
    for (int i = 0; i < 4; i++)
        od_table_add_column(table, "result", "Iron Guard to win");
    od_table_add(table, od_cell_heading(arena, "Iron Guard v Orcs (2)"));
    od_table_add(table, od_cell_text(arena, "The same as the baseline"));
    for (int i = 0; i < 4; i++)
        od_table_add(table, od_cell_text(arena, "61 %"));
    return table;
}

START_TEST(a_list_of_setups_wraps_to_fit_a_narrow_card_and_unwraps_again) {
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    const OdCanvas canvas = {.typesetter = typesetter};
    g_autoptr(OdTableLayout) layout = od_table_layout_new_still(&canvas, list_of_setups(), 1, 6);
    const double unwrapped_height = layout->y[1];

    od_table_layout_wrap(layout, &canvas, NARROW_CARD);
    od_table_layout_set_terse(layout, &canvas, true);
    ck_assert_double_le(od_table_layout_least_width(layout), NARROW_CARD);
    ck_assert_double_gt(layout->y[1], unwrapped_height);

    od_table_layout_wrap(layout, &canvas, 1200);
    ck_assert_double_eq(layout->y[1], unwrapped_height);
}

START_TEST(long_prose_is_not_set_a_word_to_a_line) {
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    const OdCanvas canvas = {.typesetter = typesetter};
    const OdTable *table = list_of_setups();
    od_table_cell(table, 0, 1)->text =
        "Fight 7, Strength 7, Defence 8, Attacks 3, Wounds 3, Might 3, Fate 3";
    g_autoptr(OdTableLayout) layout = od_table_layout_new_still(&canvas, table, 1, 6);

    od_table_layout_wrap(layout, &canvas, 200);
    ck_assert_double_ge(layout->x[2] - layout->x[1] - 2 * layout->padding,
                        od_canvas_text_width(&canvas, "Fight 7, Fate 3", OD_TEXT_PLAIN));
}

START_TEST(a_window_does_not_break_a_long_word) {
    g_autoptr(OdTypesetter) typesetter = od_typesetter_new(NULL);
    const OdCanvas canvas = {.typesetter = typesetter};
    const OdTable *table = name_and("Abblocken, Heldenverteidigung");
    od_table_column(table, 1)->is_prose = true;
    g_autoptr(OdTableLayout) layout = od_table_layout_new_still(&canvas, table, 1, 2);

    layout->scrolls = true;
    od_table_layout_wrap(layout, &canvas, 100);
    ck_assert_double_ge(layout->x[2] - layout->x[1] - 2 * layout->padding,
                        od_canvas_text_width(&canvas, "Heldenverteidigung", OD_TEXT_PLAIN));
}

START_TEST(blanks_sort_last_either_way_and_do_not_decide_a_columns_kind) {
    OdTable *table = name_and("");
    for (int row = 1; row < 40; row++) {
        od_table_add(table, od_cell_heading(arena, "Axe"));
        od_table_add(table,
                     row <= 2 ? od_cell_count(arena, row == 1 ? -1 : 5) : od_cell_text(arena, ""));
    }
    OdTableLayout *layout = layout_of(table, 880);

    od_table_layout_sort(layout, 1, false);
    ck_assert(layout->order[0] == 2 && layout->order[1] == 1);
    od_table_layout_sort(layout, 1, true);
    ck_assert(layout->order[0] == 1 && layout->order[1] == 2);
    ck_assert(od_cell_is_number(od_table_layout_sample(layout, 1)));
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_column_takes_its_short_label_only_where_room_is_short);
    tcase_add_test(tests, a_list_of_setups_wraps_to_fit_a_narrow_card_and_unwraps_again);
    tcase_add_test(tests, squeezed_columns_stay_ten_pixels_apart);
    tcase_add_test(tests, a_narrow_table_is_not_pulled_across_a_wide_screen);
    tcase_add_test(tests, the_duels_grid_fills_its_card_on_the_first_screen);
    tcase_add_test(tests, a_terse_grid_keeps_the_per_cent_sign_at_its_edges_only);
    tcase_add_test(tests, prose_takes_room_and_gives_it_up_first);
    tcase_add_test(tests, a_window_does_not_break_a_long_word);
    tcase_add_test(tests, long_prose_is_not_set_a_word_to_a_line);
    tcase_add_test(tests, blanks_sort_last_either_way_and_do_not_decide_a_columns_kind);
}
