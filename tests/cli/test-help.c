/* A sheet's help against the tables and charts that its setups really have. */
#include "support/command.h"

/* Setups that are more than one input away from the defaults. */
static const char *const further[] = {
    "combat v.may=strike v.might=1 h.may=strike h.might=1",
    "combat v.shielding=yes v.2.role=support",
    "combat h.shielding=yes h.2.role=support",
    "dps block=10",
    "dice a=100d20 b=100d20 event=a+b>9",
    "dice a=30d6 b=30d6 event=a-b>0 given=a>b",
};

static void note_if_missing(GString *missing, const char *help, const char *heading,
                            const char *id) {
    const char *start = strstr(help, heading);
    g_autofree char *list = g_strndup(start, strstr(start + 1, "\n\n") - start);
    const char *entry = od_printf(arena, "%s%s ", heading, id);
    if (!strstr(list, od_printf(arena, "\n  %s ", id)) && !strstr(missing->str, entry))
        g_string_append(missing, entry);
}

static bool is_of_a_users_cell(const OdSetup *setup, const char *id) {
    for (int i = 0; i < setup->cells; i++)
        if (g_str_equal(id, setup->cell[i].name) ||
            g_str_equal(id, od_printf(arena, "%s_bars", setup->cell[i].name)))
            return true;
    return false;
}

static void check_setup(const OdSetup *setup, const char *help, GString *missing) {
    g_autoptr(OdRequest) request = od_request_new_sheet(setup);
    g_autoptr(OdReport) report = od_request_compute(request, NULL, NULL);

    for (guint i = 0; report && i < report->blocks->len; i++) {
        const OdBlock *block = od_report_block(report, i);
        if (is_of_a_users_cell(setup, block->id))
            continue;
        if (block->table)
            note_if_missing(missing, help, "\nTables:", block->id);
        if (block->chart)
            note_if_missing(missing, help, "\nCharts:", block->id);
        if (block->place != OD_PLACE_NONE)
            note_if_missing(missing, help, "\nCards:", block->id);
    }
}

static void check_value(const OdSetup *base, OdKey key, int value, const char *help,
                        GString *missing) {
    g_autoptr(OdSetup) setup = od_setup_copy(base);
    od_setup_put(setup, key, (OdValue){.whole = value});
    check_setup(setup, help, missing);
}

/* Every other value of each choice and flag, and the next of each whole number. */
static void check_neighbours(const OdSetup *base, const char *help, GString *missing) {
    g_autoptr(GArray) keys = od_setup_keys(base);
    for (guint i = 0; i < keys->len; i++) {
        const OdKey key = g_array_index(keys, OdKey, i);
        const int value = od_setup_get(base, key).whole;
        if (key.field->kind == OD_FIELD_FLAG)
            check_value(base, key, !value, help, missing);
        if (key.field->kind == OD_FIELD_WHOLE && value < key.field->max)
            check_value(base, key, value + 1, help, missing);
        for (const OdChoice *choice = key.field->choices; choice && choice->id; choice++)
            check_value(base, key, choice->value, help, missing);
    }
}

START_TEST(help_lists_every_table_chart_and_card) {
    const OdSheet *sheet = od_sheets[_i];
    const char *help = cli_output(od_printf(arena, "%s --help", sheet->id));
    g_autoptr(GString) missing = g_string_new(NULL);

    check_neighbours(setup_of(sheet->id), help, missing);
    for (const OdExample *example = sheet->examples; example->title; example++) {
        g_autoptr(OdSetup) setup = od_setup_new_example(sheet, example);
        if (!sheet->profiles.give)
            check_neighbours(setup, help, missing);
        od_setup_swap_sides(setup);
        check_setup(setup, help, missing);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(further); i++)
        if (g_str_has_prefix(further[i], sheet->id))
            check_setup(setup_of(further[i]), help, missing);
    ck_assert_msg(missing->len == 0, "the help of %s lacks%s", sheet->id, missing->str);
}
END_TEST

void add_tests(TCase *tests) {
    for (int i = 0; od_sheets[i]; i++)
        tcase_add_loop_test(tests, help_lists_every_table_chart_and_card, i, i + 1);
}
