/* Formats 2 and 3 have a group for each roster, with its title, its number of models, the keys of
 * its fields, and a list of values for each model. Format 1 had the text of each imported table.
 * That has another file name, since release 1.0 drops what it does not know from its own. */
#include "ui/state/roster-file.h"

#include "files/import/reading.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/state/storage.h"

#include <string.h>

#define FILE_NAME "rosters-2.ini"
#define FORMAT_1_NAME "rosters.ini"
#define HEAD "Oddsheet"
#define CHOICES "Matchups"

enum { FIRST_FORMAT = 2, FORMAT = 3 };

/* One of the two files, as far as it could be parsed. */
typedef struct {
    GKeyFile *keys;
    char *path;
    char *aside; /* where it went, if it is damaged */
    bool existed;
} File;

static void file_clear(File *file) {
    g_key_file_unref(file->keys);
    g_free(file->path);
    g_free(file->aside);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(File, file_clear)

static File file_open(const char *name) {
    File file = {.path = od_storage_path(OD_STORAGE_DATA, name)};
    file.existed = g_file_test(file.path, G_FILE_TEST_EXISTS);
    file.keys = od_storage_read_keys(OD_STORAGE_DATA, name, &file.aside);
    return file;
}

static void report_damage(File *file, bool whole, GString *problems) {
    if (!whole && !file->aside)
        file->aside = od_storage_set_aside(file->path, "unreadable");
    if (file->aside)
        od_note(problems,
                _("Their file is damaged, so some may be missing. It has been kept as %s."),
                file->aside);
}

static const OdListForm *roster_form(void) {
    return od_sheet_for_rosters()->profiles.form;
}

/* A value that is missing or wrong stays at its default, and clears `whole`. */
static OdProfile read_model(OdArena *arena, GStrv keys, GStrv texts, bool *whole) {
    const OdField *fields = roster_form()->fields;
    OdValue *values = od_arena_array(arena, OdValue, od_fields_count(fields));

    for (int field = 0; fields[field].key; field++)
        values[field] = od_field_initial(arena, &fields[field]);
    if (g_strv_length(keys) != g_strv_length(texts))
        *whole = false;
    for (int i = 0; keys[i] && texts[i]; i++) {
        const int field = od_fields_find(fields, keys[i]);
        OdValue value = {0};
        if (field >= 0 &&
            od_field_read(arena, &fields[field], texts[i], OD_MARK_POINT, &value, NULL))
            values[field] = value;
        else
            *whole = false;
    }
    return (OdProfile){.fields = fields, .values = values};
}

static OdRoster *read_roster(GKeyFile *file, const char *group, const char *title, bool *whole) {
    g_auto(GStrv) keys = g_key_file_get_string_list(file, group, "keys", NULL, NULL);
    g_auto(GStrv) lines = g_key_file_get_keys(file, group, NULL, NULL);
    OdRoster *roster = od_roster_new(title);

    roster->model = od_arena_array(roster->arena, OdProfile, g_strv_length(lines));
    for (char **line = lines; keys && *line && roster->models < OD_MAX_ROSTER_MODELS; line++) {
        if (!g_str_has_prefix(*line, "model-"))
            continue;
        g_auto(GStrv) texts = g_key_file_get_string_list(file, group, *line, NULL, NULL);
        if (texts)
            roster->model[roster->models++] = read_model(roster->arena, keys, texts, whole);
    }
    if (!keys || roster->models != g_key_file_get_integer(file, group, "models", NULL))
        *whole = false;
    return roster;
}

/* False if any is damaged. */
static bool read_rosters(const File *file, GPtrArray *rosters) {
    g_auto(GStrv) groups = g_key_file_get_groups(file->keys, NULL);
    const int format = g_key_file_get_integer(file->keys, HEAD, "format", NULL);
    bool whole = format >= FIRST_FORMAT && format <= FORMAT;
    int found = 0;

    for (char **group = groups; *group; group++) {
        if (!g_str_has_prefix(*group, "Roster "))
            continue;
        g_autofree char *title = g_key_file_get_string(file->keys, *group, "title", NULL);
        found++;
        if (!title)
            whole = false;
        else
            g_ptr_array_add(rosters, read_roster(file->keys, *group, title, &whole));
    }
    return !file->existed ||
           (whole && found == g_key_file_get_integer(file->keys, HEAD, "rosters", NULL));
}

/* Release 1.0 passed over columns that are read now, such as Points, so they may hold anything. If
 * the table is refused, its columns are taken one by one, leaving out those that are to blame. */
static OdRoster *read_format_1_table(GBytes *table, const char *title) {
    g_autoptr(OdReading) whole =
        od_reading_new(roster_form(), table, &(OdImportChoices){.takes_defaults = true});
    if (!whole->error)
        return od_reading_roster(whole, title);

    OdColumnChoice *unread = od_arena_array(whole->arena, OdColumnChoice, whole->columns + 1);
    OdImportChoices choices = {.column = unread, .takes_defaults = true};
    OdRoster *roster = NULL;
    for (int column = 0; column < whole->columns; column++)
        if (*whole->column[column].key &&
            !g_str_equal(whole->column[column].key, od_fields_name(roster_form()->fields)->key))
            unread[choices.columns++] = (OdColumnChoice){.column = column, .key = OD_KEY_UNREAD};
    for (int i = 0; i < choices.columns; i++) {
        unread[i].key = whole->column[unread[i].column].key;
        g_autoptr(OdReading) trial = od_reading_new(roster_form(), table, &choices);
        if (trial->error) {
            unread[i].key = OD_KEY_UNREAD;
        } else {
            g_clear_pointer(&roster, od_roster_unref);
            roster = od_reading_roster(trial, title);
        }
    }
    return roster;
}

/* False if any cannot be read. */
static bool read_format_1_rosters(GKeyFile *file, OdStoredRosters *contents) {
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    bool whole = true;

    for (char **group = groups; *group; group++) {
        if (g_str_equal(*group, CHOICES))
            continue;
        g_autofree char *title = g_key_file_get_string(file, *group, "title", NULL);
        g_autofree char *text = g_key_file_get_string(file, *group, "table", NULL);
        g_autofree char *unused =
            od_stored_rosters_unused_title(contents, title ? title : *group, NULL);
        g_autoptr(GBytes) table = text ? g_bytes_new(text, strlen(text)) : NULL;
        OdRoster *roster = table ? read_format_1_table(table, unused) : NULL;
        if (roster)
            g_ptr_array_add(contents->rosters, roster);
        else
            whole = false;
    }
    return whole;
}

/* Format 1 has a switch "by-ID" in place of "by". */
static void read_choices(GKeyFile *file, OdStoredRosters *contents) {
    g_autofree const OdSheet **sheets = od_sheets_with_matchups();
    g_autofree char *by = g_key_file_get_string(file, CHOICES, "by", NULL);
    g_autofree char *result = g_key_file_get_string(file, CHOICES, "result", NULL);

    contents->by = sheets[0];
    for (const OdSheet **sheet = sheets; *sheet; sheet++) {
        g_autofree char *key = g_strconcat("by-", (*sheet)->id, NULL);
        if (g_strcmp0(by, (*sheet)->id) == 0 || g_key_file_get_boolean(file, CHOICES, key, NULL))
            contents->by = *sheet;
    }
    for (int s = 0; s < OD_SIDES; s++)
        contents->chosen[s] = MIN(g_key_file_get_uint64(file, CHOICES, od_side_key[s], NULL),
                                  contents->rosters->len - 1);
    contents->result = g_intern_string(result);
    contents->without_might = g_key_file_get_boolean(file, CHOICES, "without-might", NULL);
}

static void put_texts(GKeyFile *file, const char *group, const char *key, const GPtrArray *texts) {
    g_key_file_set_string_list(file, group, key, (const char *const *)texts->pdata, texts->len);
}

static void put_roster(GKeyFile *file, guint number, const OdRoster *roster) {
    const OdField *fields = roster_form()->fields;
    g_autofree char *group = g_strdup_printf("Roster %u", number);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);

    g_key_file_set_string(file, group, "title", roster->title);
    g_key_file_set_integer(file, group, "models", roster->models);
    for (int i = 0; fields[i].key; i++)
        g_ptr_array_add(texts, g_strdup(fields[i].key));
    put_texts(file, group, "keys", texts);
    for (int model = 0; model < roster->models; model++) {
        g_autofree char *key = g_strdup_printf("model-%d", model + 1);
        g_ptr_array_set_size(texts, 0);
        for (int i = 0; fields[i].key; i++)
            g_ptr_array_add(texts, od_field_write(&fields[i], roster->model[model].values[i], '.'));
        put_texts(file, group, key, texts);
    }
}

bool od_roster_file_write(const OdStoredRosters *contents, GError **error) {
    g_autoptr(GKeyFile) file = g_key_file_new();
    guint count = 0;

    g_key_file_set_integer(file, HEAD, "format", FORMAT);
    for (int s = 0; s < OD_SIDES; s++)
        g_key_file_set_uint64(file, CHOICES, od_side_key[s], contents->chosen[s]);
    g_key_file_set_string(file, CHOICES, "by", contents->by->id);
    if (contents->result)
        g_key_file_set_string(file, CHOICES, "result", contents->result);
    g_key_file_set_boolean(file, CHOICES, "without-might", contents->without_might);
    for (guint i = 1; i < contents->rosters->len; i++)
        put_roster(file, ++count, contents->rosters->pdata[i]);
    g_key_file_set_uint64(file, HEAD, "rosters", count);
    if (!od_storage_write_keys(OD_STORAGE_DATA, FILE_NAME, file, error))
        return false;

    g_autofree char *old = od_storage_path(OD_STORAGE_DATA, FORMAT_1_NAME);
    g_free(od_storage_set_aside(old, "old"));
    return true;
}

bool od_roster_file_read(OdStoredRosters *contents, GString *problems) {
    g_auto(File) file = file_open(FILE_NAME);
    g_auto(File) old = file_open(FORMAT_1_NAME);

    report_damage(&file, read_rosters(&file, contents->rosters), problems);
    report_damage(&old, read_format_1_rosters(old.keys, contents), problems);
    read_choices(file.existed ? file.keys : old.keys, contents);
    return file.existed && !file.aside && !old.existed;
}

char *od_roster_file_path(void) {
    return od_storage_path(OD_STORAGE_DATA, FILE_NAME);
}

char *od_roster_file_checksum(void) {
    g_autofree char *path = od_roster_file_path();
    g_autofree char *text = NULL;
    gsize length;
    return g_file_get_contents(path, &text, &length, NULL)
               ? g_compute_checksum_for_string(G_CHECKSUM_MD5, text, (gssize)length)
               : NULL;
}
