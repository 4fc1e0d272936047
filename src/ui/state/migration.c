#include "ui/state/migration.h"

#include "files/disk.h"
#include "files/document-file.h"
#include "sheets/list.h"
#include "ui/state/storage.h"

#define KEYS_FILE "window.ini"
#define WINDOW "Window"
#define VIEW "View"
#define FILES "Files"

static char *setup_path(const OdSheet *sheet) {
    g_autofree char *name = g_strconcat(sheet->id, "." OD_DOCUMENT_EXTENSION, NULL);
    return od_storage_path(OD_STORAGE_STATE, name);
}

/* Takes the path. */
static void add_if_there(GPtrArray *paths, char *path) {
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add(paths, path);
    else
        g_free(path);
}

static GPtrArray *find_files(void) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    add_if_there(paths, od_storage_path(OD_STORAGE_STATE, KEYS_FILE));
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++)
        add_if_there(paths, setup_path(*sheet));
    return paths;
}

/* The draft is named after what the files hold. So two processes ask for the same lock, and a crash
 * before the files are put away does not lead to a second draft. */
static char *name_draft(const GPtrArray *paths) {
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GBytes) contents = od_disk_read(paths->pdata[i], NULL);
        if (contents)
            g_checksum_update(checksum, g_bytes_get_data(contents, NULL),
                              (gssize)g_bytes_get_size(contents));
    }
    return g_strdup(g_checksum_get_string(checksum));
}

/* NULL if the sheet was never changed, or its file cannot be read. */
static OdEntry *read_entry(const OdSheet *sheet, GString *problems) {
    g_autofree char *path = setup_path(sheet);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return NULL;
    g_autoptr(OdDocument) document = od_document_load(path, od_sheets, NULL, NULL);
    if (document && od_document_count(document) == 1)
        return od_entry_revise(od_document_entry(document, 0));
    od_storage_report_unreadable(path, problems);
    return NULL;
}

/* Each sheet had a file of its own. Saving all the sheets over one of them would be a surprise, so
 * the document gets no file, and only the name is kept. */
static void name_after_file(OdEntry *entry, GKeyFile *keys) {
    g_autofree char *uri = g_key_file_get_string(keys, FILES, entry->setup->sheet->id, NULL);
    g_autofree char *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    if (!path)
        return;
    g_autofree char *name = od_document_name(path);
    od_entry_set_name(entry, name, NULL);
}

static void read_sweep(OdEntry *entry, GKeyFile *keys) {
    g_autofree char *vary = g_key_file_get_string(keys, VIEW, "vary", NULL);
    g_autofree char *against = g_key_file_get_string(keys, VIEW, "against", NULL);
    g_autofree char *down = g_key_file_get_string(keys, VIEW, "down", NULL);
    g_autofree char *across = g_key_file_get_string(keys, VIEW, "across", NULL);
    g_autofree char *show = g_key_file_get_string(keys, VIEW, "show", NULL);
    od_entry_set_what_if(
        entry, &(OdWhatIf){.key = {vary, against}, .values = {down, across}, .result = show});
}

static void add_sheet(OdDocument *document, const OdSheet *sheet, GKeyFile *keys,
                      GString *problems) {
    g_autofree char *page = g_key_file_get_string(keys, WINDOW, "page", NULL);
    const bool in_front = g_strcmp0(page, sheet->id) == 0;
    g_autoptr(OdEntry) entry = read_entry(sheet, problems);
    const bool was_changed = entry != NULL;

    /* The sweep may have been one of the opening example, which had no file. */
    if (!entry && in_front) {
        g_autoptr(OdSetup) example = od_setup_new_example(sheet, &sheet->examples[0]);
        entry = od_entry_new(example);
    }
    if (in_front)
        read_sweep(entry, keys);
    if (!entry || (!was_changed && od_entry_is_plain(entry)))
        return;
    name_after_file(entry, keys);
    od_document_put(document, entry, 0, NULL);
    if (in_front)
        document->showing = entry->id;
}

static void copy_key(GKeyFile *keys, const char *group, const char *key, GKeyFile *looks,
                     const char *new_key) {
    g_autofree char *value = g_key_file_get_value(keys, group, key, NULL);
    if (value)
        g_key_file_set_value(looks, OD_DRAFT_LOOKS, new_key, value);
}

static void fill(OdDraft *draft, GString *problems) {
    g_autoptr(GKeyFile) keys = od_storage_read_keys(OD_STORAGE_STATE, KEYS_FILE, NULL);
    g_auto(GStrv) names = g_key_file_get_keys(keys, WINDOW, NULL, NULL);

    for (char **name = names; name && *name; name++)
        copy_key(keys, WINDOW, *name, draft->looks, *name);
    copy_key(keys, VIEW, "tab", draft->looks, "view");
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++)
        add_sheet(draft->document, *sheet, keys, problems);
}

OdDraft *od_migration_claim(GString *problems) {
    g_autoptr(GPtrArray) paths = find_files();
    if (!paths->len)
        return NULL;
    g_autofree char *name = name_draft(paths);
    OdDraft *draft = od_draft_claim(name, problems);
    if (!draft)
        return NULL;

    if (!od_draft_is_stored(draft))
        fill(draft, problems);
    g_ptr_array_extend_and_steal(draft->supersedes, g_steal_pointer(&paths));
    return draft;
}
