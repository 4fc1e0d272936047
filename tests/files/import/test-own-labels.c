/* Each heading and choice that the program shows, in English or in German, is read back. */
#include "support/support.h"

#include "files/import/reading.h"
#include "sheets/dps/inputs.h"
#include "sheets/middle-earth/roster-form.h"

static const struct {
    const OdListForm *form;
    bool in_german;
} cases[] = {
    {&od_item_form, false},
    {&od_item_form, true},
    {&od_roster_form, false},
    {&od_roster_form, true},
};

/* The catalogue has each text on one line. A label that it lacks, such as "4+", stays. */
static const char *shown(const char *label, bool in_german) {
    if (!in_german)
        return label;
    const char *entry = od_printf(arena, "\nmsgid \"%s\"\nmsgstr \"", label);
    const char *catalogue = read_file(data_path("../../po/de.po"));
    for (const char *at = catalogue; (at = strstr(at, entry)); at++) {
        const char *line_before = g_strrstr_len(catalogue, at - catalogue, "\n");
        const char *text = at + strlen(entry);
        if (!g_str_has_prefix(line_before, "\nmsgctxt"))
            return od_keep(arena, g_strndup(text, strcspn(text, "\"")));
    }
    ck_assert_msg(!g_ascii_isalpha(*label), "“%s” has no German", label);
    return label;
}

static const OdReading *reading_of(const OdListForm *form, const char *text) {
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return od_arena_keep(arena,
                         od_reading_new(form, bytes, &(OdImportChoices){.takes_defaults = true}),
                         (GDestroyNotify)od_reading_free);
}

START_TEST(every_heading_is_read) {
    const OdListForm *form = cases[_i].form;
    for (const OdChoice *key = od_reading_keys(arena, form); key->id; key++) {
        const char *label = shown(key->label, cases[_i].in_german);
        /* Lists have all of a model's keywords under this heading, and its kind is among them. */
        const char *wanted = g_str_equal(label, "Type") ? "keywords" : key->id;
        const char *spellings[] = {label, od_keep(arena, g_utf8_strup(label, -1))};
        for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
            const OdReading *reading =
                reading_of(form, od_printf(arena, "Name\t%s\nA\t\n", spellings[i]));
            ck_assert_msg(g_str_equal(reading->column[1].key, wanted), "“%s” is read as “%s”",
                          spellings[i], reading->column[1].key);
        }
    }
}
END_TEST

static void assert_read(const OdListForm *form, const OdField *field, const char *heading,
                        const char *cell, int wanted) {
    const OdReading *reading =
        reading_of(form, od_printf(arena, "Name\t%s\nA\t%s\n", heading, cell));
    ck_assert_msg(!reading->error && reading->value[field - form->fields].whole == wanted,
                  "“%s” under “%s” is misread: %s", cell, heading, reading->mistakes);
}

START_TEST(every_choice_is_read) {
    const OdListForm *form = cases[_i].form;
    const bool in_german = cases[_i].in_german;
    for (const OdField *field = form->fields; field->key; field++) {
        const char *heading = shown(field->label, in_german);
        const OdChoice *choices =
            field->kind == OD_FIELD_SET ? field->choices : od_field_choices(field);
        for (const OdChoice *choice = choices; choice && choice->id; choice++)
            assert_read(form, field, heading, shown(choice->label, in_german), choice->value);
        if (!choices || field->kind != OD_FIELD_SET)
            continue;
        assert_read(form, field, heading, shown("None", in_german), 0);
        assert_read(form, field, heading,
                    od_printf(arena, "%s, %s", shown(choices[0].label, in_german),
                              shown(choices[1].label, in_german)),
                    choices[0].value | choices[1].value);
    }
}
END_TEST

START_TEST(the_labels_of_rules_are_read_as_wargear) {
    static const char *const rules[][3] = {
        {"Heroic Strike", "may", "strike"},   {"Heroic Strength", "may", "strength"},
        {"Heroic Defence", "may", "defence"}, {"Burly", "burly", "yes"},
        {"Elven-made", "elven", "yes"},       {"Monstrous Charge", "monstrous_charge", "yes"},
        {"Lance", "weapon", "lance"},         {"Unarmed", "weapon", "unarmed"},
        {"Banner", "banner", "yes"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        const OdField *field =
            &od_roster_form.fields[od_fields_find(od_roster_form.fields, rules[i][1])];
        OdValue wanted;
        ck_assert(od_field_read(arena, field, rules[i][2], OD_MARK_POINT, &wanted, NULL));
        assert_read(&od_roster_form, field, "Wargear", shown(rules[i][0], true), wanted.whole);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_labels_of_rules_are_read_as_wargear);
    add_rows(tests, every_heading_is_read, cases);
    add_rows(tests, every_choice_is_read, cases);
}
