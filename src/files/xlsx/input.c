/* The cells that a user changes: orange to type in, blue to choose from. */
#include "files/xlsx/xlsx.h"

#include "report/text.h"

void od_xlsx_add_live_sheet(OdBook *book, const char *name, const char *title) {
    od_book_add_sheet(book, name, title,
                      _("Type in the orange cells and choose in the blue ones. The rest of this "
                        "worksheet follows by formulas."));
}

static void limit_to_choices(OdBook *book, const OdChoice *choices, lxw_data_validation *rule) {
    int count = 0;
    while (choices[count].id)
        count++;
    const char **ids = od_arena_array(book->arena, const char *, count + 1);
    for (int i = 0; i < count; i++)
        ids[i] = choices[i].id;
    rule->validate = LXW_VALIDATION_TYPE_LIST;
    /* The list is char ** in libxlsxwriter 1.1.4 and const char ** in 1.2. Neither writes to it. */
    rule->value_list = (void *)ids;
}

static void limit_to_range(const OdField *field, lxw_data_validation *rule) {
    rule->validate =
        field->kind == OD_FIELD_WHOLE ? LXW_VALIDATION_TYPE_INTEGER : LXW_VALIDATION_TYPE_DECIMAL;
    rule->criteria = LXW_VALIDATION_CRITERIA_BETWEEN;
    /* A range includes its ends, so an open one starts a hair higher. */
    rule->minimum_number = field->min + (field->above_min ? 1e-12 : 0);
    rule->maximum_number = field->max;
}

/* One rule for so many cells from `at` down: libxlsxwriter counts a worksheet's rules in a byte. */
static void validate(OdBook *book, OdAt at, int rows, const OdField *field) {
    if (field->kind == OD_FIELD_TEXT || field->kind == OD_FIELD_SET || rows == 0)
        return;
    g_autofree char *allowed = od_field_allowed(field);
    g_autofree char *refusal = g_strdup_printf(_("This must be %s."), allowed);
    lxw_data_validation rule = {.ignore_blank = LXW_VALIDATION_OFF,
                                .input_message = (char *)_(field->help),
                                .error_message = refusal};

    if (od_field_choices(field))
        limit_to_choices(book, od_field_choices(field), &rule);
    else
        limit_to_range(field, &rule);
    od_book_check(book, worksheet_data_validation_range(book->sheet, at.row, at.column,
                                                        at.row + rows - 1, at.column, &rule));
}

static void write_value(OdBook *book, OdAt at, OdKey key) {
    const OdField *field = key.field;
    const OdLook look = {od_field_choices(field) ? OD_LOOK_CHOSEN : OD_LOOK_TYPED,
                         .left = at.column == 0};
    g_autofree char *text = od_setup_text(book->setup, key);
    gint64 whole;

    if (od_field_is_number(field))
        od_book_number(
            book, at, look,
            od_nearest_double(od_field_number(book->arena, field, od_setup_get(book->setup, key))));
    /* Choosing "-1" from a list enters a number, so the first value is one too. */
    else if (look.kind == OD_LOOK_CHOSEN &&
             g_ascii_string_to_signed(text, 10, G_MININT, G_MAXINT, &whole, NULL))
        od_book_number(book, at, look, (double)whole);
    else
        od_book_text(book, at, look, text);
}

void od_xlsx_input(OdBook *book, OdAt at, const char *key) {
    const OdKey found = od_key(book->setup->sheet, key);
    write_value(book, at, found);
    validate(book, at, 1, found.field);
    od_book_name(book, at, key);
}

void od_xlsx_input_column(OdBook *book, OdAt at, const char *first_key, const bool *wanted) {
    OdKey key = od_key(book->setup->sheet, first_key);
    const int records = od_setup_count(book->setup, key.group);

    validate(book, at, records, key.field);
    for (; key.record < records; key.record++, at.row++) {
        if (wanted && !wanted[key.record])
            continue;
        write_value(book, at, key);
        od_book_name(book, at, od_keep(book->arena, od_key_text(key)));
    }
}

void od_xlsx_labelled_input(OdBook *book, OdAt at, const char *key) {
    od_book_text(book, at, OD_LOOK(OD_LOOK_HEADER, .left = true),
                 _(od_key(book->setup->sheet, key).field->label));
    od_xlsx_input(book, (OdAt){at.row, at.column + 1}, key);
}
