#include "cli/parts.h"

#include "files/import/import.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/list.h"

static OdTable *roster_table(OdArena *arena, const OdReading *reading) {
    const OdField *fields = reading->form->fields;
    const int count = od_fields_count(fields);
    OdTable *table = od_table_new(arena, OD_ROSTER_COMMAND, _("Roster"));

    for (int i = 0; i < count; i++)
        od_table_add_column(table, fields[i].key, _(fields[i].label));
    for (int i = 0; i < reading->records * count; i++) {
        const OdField *field = &fields[i % count];
        const OdValue value = reading->value[i];
        if (field->is_name)
            od_table_add(table, od_cell_heading(arena, value.text));
        else if (od_field_is_number(field))
            od_table_add(table, od_cell_index(arena, od_field_number(arena, field, value)));
        else
            od_table_add(table,
                         od_cell_text(arena, od_keep(arena, od_field_write(field, value, '.'))));
    }
    return table;
}

static OdTable *columns_table(OdArena *arena, const OdReading *reading) {
    OdTable *table = od_table_new(arena, "columns", _("Columns"));
    od_table_add_column(table, "column", _("Column"));
    od_table_add_column(table, "heading", _("Heading"));
    od_table_add_column(table, "key", _("Read as"));
    od_table_add_column(table, "factor", _("Factor"));
    for (int i = 0; i < reading->columns; i++) {
        const OdReadColumn *column = &reading->column[i];
        od_table_add_index(table, i + 1);
        od_table_add(table, od_cell_text(arena, column->heading));
        od_table_add(table, od_cell_text(arena, column->key));
        od_table_add(table, od_cell_text(arena, column->factor ? column->factor : ""));
    }
    return table;
}

static OdTable *skipped_table(OdArena *arena, const OdReading *reading) {
    OdTable *table = od_table_new(arena, "skipped", _("Skipped rows"));
    od_table_add_column(table, "line", _("Line"));
    od_table_add_column(table, "name", _("Name"));
    od_table_add_column(table, "why", _("Why"));
    for (int i = 0; i < reading->skipped_rows; i++) {
        od_table_add_index(table, reading->skipped[i].line);
        od_table_add(table, od_cell_text(arena, reading->skipped[i].name));
        od_table_add(table, od_cell_text(arena, reading->skipped[i].why));
    }
    return table;
}

/* Plain CSV is the roster alone, so that it can be imported again. */
static GBytes *export_reading(const OdReading *reading, const OdExport *export, GError **error) {
    const OdLanguage before = od_language_switch(od_export_language(export));
    g_autoptr(OdReport) report = od_report_new(OD_ROSTER_COMMAND, _("Roster"));
    OdExport chosen = *export;

    if (export->format == OD_FORMAT_CSV && !export->as_shown && !export->table && !export->chart)
        chosen.table = OD_ROSTER_COMMAND;
    if (reading->worksheet)
        report->setup_words =
            od_printf(report->arena, _("Read from the worksheet “%s”"), reading->worksheet);
    else
        report->setup_words = od_printf(report->arena, _("Read as %s"),
                                        reading->encoding ? reading->encoding : "BattleScribe");
    od_report_add_table(report, OD_PLACE_SHEET, roster_table(report->arena, reading));
    od_report_add_table(report, OD_PLACE_SHEET, columns_table(report->arena, reading));
    if (reading->skipped_rows || export->table)
        od_report_add_table(report, OD_PLACE_SHEET, skipped_table(report->arena, reading));
    GBytes *contents = od_export(report, &chosen, error);
    od_language_switch(before);
    return contents;
}

GBytes *od_roster_command(const OdOptions *options, const OdExport *export, GString *notes,
                          GError **error) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdImportChoices choices;
    if (!options->words[1] || options->words[2]) {
        g_set_error_literal(error, OD_ERROR, OD_ERROR_INPUT, _("roster takes one file"));
        return NULL;
    }
    if (!od_options_import(arena, options, &choices, error))
        return NULL;

    g_autoptr(OdReading) reading = od_import_file(od_sheet_for_rosters()->profiles.form,
                                                  options->words[1], &choices, notes, error);
    return reading ? export_reading(reading, export, error) : NULL;
}
