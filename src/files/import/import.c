#include "files/import/import.h"

#include "files/disk.h"
#include "files/import/rows.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

int od_import_likeness(const OdListForm *form, GBytes *contents) {
    g_autoptr(OdArena) arena = od_arena_new();
    return od_table_find(arena, form, &(OdImportChoices){0}, contents).rows.score;
}

/* NULL after an error. */
static OdReading *read_usable(const OdListForm *form, GBytes *contents,
                              const OdImportChoices *choices, GString *notes, GError **error) {
    g_autoptr(OdReading) reading = od_reading_new(form, contents, choices);
    if (notes)
        g_string_append(notes, reading->notes);
    if (!reading->error)
        return g_steal_pointer(&reading);
    g_set_error_literal(error, OD_ERROR, OD_ERROR_INPUT, reading->error);
    return NULL;
}

OdRoster *od_import_roster(const OdListForm *form, GBytes *contents, const char *title,
                           GString *notes, GError **error) {
    g_autoptr(OdReading) reading = read_usable(form, contents, NULL, notes, error);
    return reading ? od_reading_roster(reading, title) : NULL;
}

OdReading *od_import_file(const OdListForm *form, const char *path, const OdImportChoices *choices,
                          GString *notes, GError **error) {
    g_autoptr(GBytes) contents = od_disk_read(path, error);
    if (!contents)
        return NULL;
    OdReading *reading = read_usable(form, contents, choices, notes, error);
    if (!reading)
        od_disk_blame(path, error);
    return reading;
}

char *od_import_title(const char *path) {
    char *title = g_filename_display_basename(path);
    char *dot = strrchr(title, '.');
    if (dot && dot > title)
        *dot = '\0';
    return title;
}
