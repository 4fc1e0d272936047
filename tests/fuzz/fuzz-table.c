/* The same bytes as a roster and as an item list. What is imported can be kept and used. */
#include "fuzz.h"

#include "files/import/import.h"
#include "report/error.h"
#include "sheets/middle-earth/model-fields.h"
#include "sheets/middle-earth/roster-form.h"
#include "sheets/sheets.h"

#include <gsf/gsf-outfile-zip.h>
#include <gsf/gsf-outfile.h>
#include <gsf/gsf-output-memory.h>
#include <string.h>

#define PART_MARK "@@"

enum { MOST_PARTS = 10 };

/* The window opens a profile through its edits. */
static void assert_usable(const OdRoster *roster) {
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(OdSetup) picked = od_setup_new(&od_fight_sheet);
    g_autoptr(OdSetup) setup = od_setup_new(&od_fight_sheet);

    od_fight_sheet.profiles.take(picked, &roster->model[0], OD_V, 0, NULL);
    od_setup_apply(setup, od_setup_edits(arena, picked, setup));
    g_assert_cmpstr(((const OdCombat *)setup->inputs)->side[OD_V].record[0].name, ==,
                    od_profile_name(&roster->model[0]));
}

static void read_as_roster(GBytes *contents, GString *notes) {
    g_autoptr(GError) error = NULL;
    g_autoptr(OdRoster) roster =
        od_import_roster(&od_roster_form, contents, "roster", notes, &error);

    assert_outcome(roster != NULL, error);
    if (roster)
        assert_usable(roster);
}

static void read_as_items(GBytes *contents, GString *notes) {
    g_autoptr(OdSetup) setup = od_setup_new(&od_dps_sheet);
    g_autoptr(OdReading) reading = od_reading_new(od_dps_sheet.list.form, contents, NULL);

    g_string_append(notes, reading->notes);
    if (reading->error) {
        g_autoptr(GError) error = g_error_new_literal(OD_ERROR, OD_ERROR_INPUT, reading->error);
        assert_outcome(false, error);
        return;
    }
    od_reading_put_items(reading, setup);
    assert_survives_saving(setup);
}

/* A changed zip rarely unpacks, so a text of parts is zipped here. Each has "@@", its path, a line
 * end and its contents. */
static GBytes *zipped(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup((const char *)data, size);
    g_auto(GStrv) parts = g_strsplit(text + strlen(PART_MARK), PART_MARK, MOST_PARTS);
    GsfOutput *sink = gsf_output_memory_new();
    GsfOutfile *zip = gsf_outfile_zip_new(sink, NULL);

    for (char **part = parts; *part; part++) {
        g_autofree char *path = g_strndup(*part, strcspn(*part, "\n"));
        if (!*path || !g_str_is_ascii(path))
            continue;
        GsfOutput *file = gsf_outfile_new_child(zip, path, FALSE);
        gsf_output_puts(file, *part + strlen(path));
        gsf_output_close(file);
        g_object_unref(file);
    }
    gsf_output_close(GSF_OUTPUT(zip));
    GBytes *contents =
        g_bytes_new(gsf_output_memory_get_bytes(GSF_OUTPUT_MEMORY(sink)), gsf_output_size(sink));
    g_object_unref(zip);
    g_object_unref(sink);
    return contents;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const bool has_parts =
        size > strlen(PART_MARK) && memcmp(data, PART_MARK, strlen(PART_MARK)) == 0;
    g_autoptr(GBytes) contents = has_parts ? zipped(data, size) : g_bytes_new(data, size);
    g_autoptr(GString) notes = g_string_new(NULL);

    read_as_roster(contents, notes);
    read_as_items(contents, notes);
    g_assert_true(g_utf8_validate(notes->str, -1, NULL));
    return 0;
}
