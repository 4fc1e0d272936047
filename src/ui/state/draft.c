#include "ui/state/draft.h"

#include "core/platform.h"
#include "files/disk.h"
#include "files/document-file.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/list.h"
#include "ui/state/storage.h"

#include <glib/gstdio.h>
#include <string.h>

#define DRAFT_SUFFIX ".draft"
#define LOCK_SUFFIX ".lock"
#define GROUP "Draft"

enum { NO_LOCK = -1, FORMAT = 3 };

static char *folder_path(void) {
    char *folder = od_storage_path(OD_STORAGE_STATE, "drafts");
    g_mkdir_with_parents(folder, 0700);
    return folder;
}

static char *path_of(const char *name, const char *suffix) {
    g_autofree char *folder = folder_path();
    return g_strconcat(folder, G_DIR_SEPARATOR_S, name, suffix, NULL);
}

/* The lock is on a file of its own, since each write replaces the draft's. False only if another
 * holds it: where there can be no lock, the work still has to be kept. */
static bool take_lock(OdDraft *draft) {
    g_autofree char *path = path_of(draft->name, LOCK_SUFFIX);
    if (draft->lock == NO_LOCK)
        draft->lock = od_lock_open_file(path);
    return draft->lock == NO_LOCK || od_lock_try(draft->lock);
}

static void remove_file(const OdDraft *draft, const char *suffix) {
    g_autofree char *path = path_of(draft->name, suffix);
    g_unlink(path);
}

OdDraft *od_draft_new(void) {
    OdDraft *draft = g_new0(OdDraft, 1);
    *draft = (OdDraft){.document = od_document_new(),
                       .looks = g_key_file_new(),
                       .supersedes = g_ptr_array_new_with_free_func(g_free),
                       .name = g_uuid_string_random(),
                       .lock = NO_LOCK};
    return draft;
}

void od_draft_free(OdDraft *draft) {
    if (draft->lock != NO_LOCK)
        g_close(draft->lock, NULL);
    od_document_free(draft->document);
    g_free(draft->file);
    g_free(draft->checksum);
    g_key_file_unref(draft->looks);
    g_ptr_array_unref(draft->supersedes);
    g_free(draft->name);
    g_free(draft->written);
    g_free(draft);
}

/* A saved document counts all its setups as work, but a draft must know which are only examples. */
static void put_examples(GKeyFile *keys, const OdDocument *document) {
    int places[OD_MAX_SETUPS];
    gsize count = 0;
    for (int i = 0; i < od_document_count(document); i++)
        if (od_document_entry(document, i)->is_example)
            places[count++] = i;
    g_key_file_set_integer_list(keys, GROUP, "examples", places, count);
}

static void read_examples(GKeyFile *keys, OdDocument *document) {
    gsize count = 0;
    g_autofree int *places = g_key_file_get_integer_list(keys, GROUP, "examples", &count, NULL);
    for (gsize i = 0; i < count; i++) {
        if (places[i] < 0 || places[i] >= od_document_count(document))
            continue;
        g_autoptr(OdEntry) entry = od_entry_revise(od_document_entry(document, places[i]));
        entry->is_example = true;
        od_document_put(document, entry, 0, NULL);
    }
}

/* The document comes last, so that a draft that is cut anywhere is known for that. */
static char *encode(const OdDraft *draft, GError **error) {
    g_autoptr(GBytes) document = od_document_count(draft->document)
                                     ? od_document_encode(draft->document, error)
                                     : g_bytes_new_static("none", strlen("none"));
    if (!document)
        return NULL;
    g_autofree char *text = g_strndup(g_bytes_get_data(document, NULL), g_bytes_get_size(document));
    g_autofree char *uri = draft->file ? g_filename_to_uri(draft->file, NULL, NULL) : NULL;
    g_autoptr(GKeyFile) keys = g_key_file_new();

    g_key_file_set_integer(keys, GROUP, "format", FORMAT);
    if (uri) {
        g_key_file_set_string(keys, GROUP, "file", uri);
        g_key_file_set_boolean(keys, GROUP, "saved", !draft->modified);
    }
    if (draft->checksum)
        g_key_file_set_string(keys, GROUP, "checksum", draft->checksum);
    put_examples(keys, draft->document);
    g_key_file_set_string(keys, GROUP, "document", text);

    g_autofree char *looks = g_key_file_to_data(draft->looks, NULL, NULL);
    g_autofree char *rest = g_key_file_to_data(keys, NULL, NULL);
    return g_strconcat(g_strchomp(looks), "\n\n", rest, NULL);
}

static OdDocument *decode_document(GKeyFile *keys) {
    g_autofree char *text = g_key_file_get_string(keys, GROUP, "document", NULL);
    if (!text)
        return NULL;
    if (g_str_equal(text, "none"))
        return od_document_new();
    g_autoptr(GBytes) contents = g_bytes_new_static(text, strlen(text));
    return od_document_decode(contents, od_sheets, NULL, NULL);
}

/* Release 1.1 could empty a restored window and leave it tied to its file, so the changes in one of
 * its drafts may not have started from that file. A draft with no work in it follows the file
 * again; any other forgets that it knew the file, and so asks before it replaces it. */
static void distrust_changes(OdDraft *draft) {
    g_autoptr(OdDocument) empty = od_document_new();
    g_clear_pointer(&draft->checksum, g_free);
    od_document_set_title(empty, draft->document->title, NULL);
    draft->modified = !od_document_same_work(draft->document, empty);
}

/* Leaves the draft as it was if the file cannot be read. */
static bool read_file(OdDraft *draft, const char *path) {
    g_autoptr(GKeyFile) keys = g_key_file_new();
    OdDocument *document =
        g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL) ? decode_document(keys) : NULL;
    if (!document)
        return false;

    g_autofree char *uri = g_key_file_get_string(keys, GROUP, "file", NULL);
    read_examples(keys, document);
    od_document_free(draft->document);
    draft->document = document;
    draft->file = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    draft->checksum = g_key_file_get_string(keys, GROUP, "checksum", NULL);
    draft->modified = !g_key_file_get_boolean(keys, GROUP, "saved", NULL);
    if (draft->modified && !g_key_file_has_key(keys, GROUP, "format", NULL))
        distrust_changes(draft);
    draft->written = g_key_file_to_data(keys, NULL, NULL);
    g_key_file_remove_group(keys, GROUP, NULL);
    g_key_file_unref(draft->looks);
    draft->looks = g_steal_pointer(&keys);
    return true;
}

OdDraft *od_draft_claim(const char *name, GString *problems) {
    g_autoptr(OdDraft) draft = od_draft_new();
    g_autofree char *path = path_of(name, DRAFT_SUFFIX);

    g_free(draft->name);
    draft->name = g_strdup(name);
    if (!take_lock(draft))
        return NULL;
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !read_file(draft, path))
        od_storage_report_unreadable(path, problems);
    return g_steal_pointer(&draft);
}

static gint64 time_written(const char *name) {
    g_autofree char *path = path_of(name, DRAFT_SUFFIX);
    return od_path_time_written(path);
}

static int oldest_first(gconstpointer a, gconstpointer b) {
    const gint64 first = time_written(*(char *const *)a), second = time_written(*(char *const *)b);
    return (first > second) - (first < second);
}

static GPtrArray *list_names(void) {
    g_autofree char *folder = folder_path();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, DRAFT_SUFFIX))
            g_ptr_array_add(names, g_strndup(name, strlen(name) - strlen(DRAFT_SUFFIX)));
    g_ptr_array_sort(names, oldest_first);
    return names;
}

GPtrArray *od_drafts_claim(GString *problems) {
    g_autoptr(GPtrArray) names = list_names();
    GPtrArray *drafts = g_ptr_array_new();

    for (guint i = 0; i < names->len; i++) {
        g_autoptr(OdDraft) draft = od_draft_claim(names->pdata[i], problems);
        if (draft && od_draft_is_stored(draft))
            g_ptr_array_add(drafts, g_steal_pointer(&draft));
        else if (draft)
            remove_file(draft, LOCK_SUFFIX);
    }
    return drafts;
}

bool od_draft_is_stored(const OdDraft *draft) {
    return draft->written != NULL;
}

static void put_superseded_away(OdDraft *draft) {
    for (guint i = 0; i < draft->supersedes->len; i++)
        g_free(od_storage_set_aside(draft->supersedes->pdata[i], "old"));
    g_ptr_array_set_size(draft->supersedes, 0);
}

bool od_draft_write(OdDraft *draft, GError **error) {
    g_autofree char *text = encode(draft, error);
    if (!text)
        return false;
    /* It can be another's only if there was no room for a lock when it was claimed. */
    if (!take_lock(draft)) {
        g_close(draft->lock, NULL);
        draft->lock = NO_LOCK;
        g_free(draft->name);
        draft->name = g_uuid_string_random();
        take_lock(draft);
    }

    g_autofree char *path = path_of(draft->name, DRAFT_SUFFIX);
    if (g_strcmp0(text, draft->written) != 0 || !g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
        if (!od_disk_write(path, contents, error))
            return false;
        g_free(draft->written);
        draft->written = g_steal_pointer(&text);
    }
    put_superseded_away(draft);
    return true;
}

void od_draft_delete(OdDraft *draft) {
    if (!take_lock(draft))
        return;
    put_superseded_away(draft);
    remove_file(draft, DRAFT_SUFFIX);
    remove_file(draft, LOCK_SUFFIX);
}
