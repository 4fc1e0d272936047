#include "ui/state/storage.h"

#include "files/disk.h"
#include "report/error.h"
#include "report/text.h"

#include <glib/gstdio.h>

#define UNREADABLE "unreadable"

char *od_storage_path(OdStorage storage, const char *name) {
    g_autofree char *folder = g_build_filename(storage == OD_STORAGE_DATA ? g_get_user_data_dir()
                                                                          : g_get_user_state_dir(),
                                               "oddsheet", NULL);
    g_mkdir_with_parents(folder, 0700);
    return g_build_filename(folder, name, NULL);
}

char *od_storage_set_aside(const char *path, const char *suffix) {
    g_autofree char *aside = g_strconcat(path, ".", suffix, NULL);
    for (int number = 2; g_file_test(aside, G_FILE_TEST_EXISTS); number++) {
        g_free(aside);
        aside = g_strdup_printf("%s.%d.%s", path, number, suffix);
    }
    return g_rename(path, aside) == 0 ? g_filename_display_name(aside) : NULL;
}

void od_storage_report_unreadable(const char *path, GString *problems) {
    g_autofree char *place = od_storage_set_aside(path, UNREADABLE);
    if (!place)
        place = g_filename_display_name(path);
    od_note(problems, _("Some of your earlier work cannot be read. It has been kept as %s."),
            place);
}

GKeyFile *od_storage_read_keys(OdStorage storage, const char *name, char **aside) {
    g_autofree char *path = od_storage_path(storage, name);
    GKeyFile *keys = g_key_file_new();
    g_autofree char *moved = g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL)
                                 ? NULL
                                 : od_storage_set_aside(path, UNREADABLE);
    if (aside)
        *aside = g_steal_pointer(&moved);
    return keys;
}

bool od_storage_write_keys(OdStorage storage, const char *name, GKeyFile *keys, GError **error) {
    g_autofree char *path = od_storage_path(storage, name);
    gsize length;
    char *text = g_key_file_to_data(keys, &length, NULL);
    g_autoptr(GBytes) contents = g_bytes_new_take(text, length);
    return od_disk_write(path, contents, error);
}
