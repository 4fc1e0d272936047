#include "ui/state/linked-file.h"

#include "core/platform.h"
#include "files/disk.h"
#include "files/document-file.h"
#include "sheets/list.h"

#define CHECKSUM_KEY "file-checksum"

static char *checksum_of(GBytes *contents) {
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
}

/* Reading a pipe or a terminal a second time could wait for ever. */
static bool is_ordinary_file(const char *path) {
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static bool has_checksum(const char *path, const char *checksum) {
    g_autoptr(GBytes) contents = is_ordinary_file(path) ? od_disk_read(path, NULL) : NULL;
    g_autofree char *found = contents ? checksum_of(contents) : NULL;
    return found && g_strcmp0(found, checksum) == 0;
}

static void link_to(OdOpenDocument *document, const char *path, const char *checksum,
                    const OdDocument *saved) {
    g_object_set_data_full(G_OBJECT(document), CHECKSUM_KEY, g_strdup(checksum), g_free);
    od_open_document_set_file(document, path, saved);
}

OdFileCopy *od_file_copy_read(const char *path, GString *notes, GError **error) {
    g_autoptr(GBytes) contents = od_disk_read(path, error);
    if (!contents)
        return NULL;
    OdDocument *document = od_document_decode(contents, od_sheets, notes, error);
    if (!document) {
        od_disk_blame(path, error);
        return NULL;
    }
    OdFileCopy *copy = g_new0(OdFileCopy, 1);
    *copy = (OdFileCopy){.path = g_canonicalize_filename(path, NULL),
                         .checksum = checksum_of(contents),
                         .document = document};
    return copy;
}

void od_file_copy_free(OdFileCopy *copy) {
    g_free(copy->path);
    g_free(copy->checksum);
    od_document_free(copy->document);
    g_free(copy);
}

void od_linked_file_adopt(OdOpenDocument *document, const OdFileCopy *copy) {
    od_open_document_reset(document, copy->document);
    link_to(document, copy->path, copy->checksum, copy->document);
}

void od_linked_file_clear(OdOpenDocument *document) {
    g_autoptr(OdDocument) empty = od_document_new();
    od_open_document_reset(document, empty);
    link_to(document, NULL, NULL, empty);
}

/* Without changes of its own the document follows the file. */
static void resume(OdOpenDocument *document, const char *path, const char *checksum,
                   bool modified) {
    if (!modified && has_checksum(path, checksum)) {
        link_to(document, path, checksum, od_open_document_get(document));
        return;
    }
    g_autoptr(OdFileCopy) copy =
        is_ordinary_file(path) ? od_file_copy_read(path, NULL, NULL) : NULL;
    if (copy && !modified)
        od_linked_file_adopt(document, copy);
    else if (copy && g_strcmp0(copy->checksum, checksum) == 0)
        link_to(document, path, checksum, copy->document);
    else
        link_to(document, path, checksum, NULL);
}

static const char *known_checksum(OdOpenDocument *document) {
    return g_object_get_data(G_OBJECT(document), CHECKSUM_KEY);
}

void od_linked_file_restore(OdOpenDocument *document, const OdDraft *draft) {
    od_open_document_reset(document, draft->document);
    if (draft->file)
        resume(document, draft->file, draft->checksum, draft->modified);
}

void od_linked_file_describe(OdOpenDocument *document, OdDraft *draft) {
    od_document_free(draft->document);
    g_free(draft->file);
    g_free(draft->checksum);
    draft->document = od_document_copy(od_open_document_get(document));
    draft->file = g_strdup(od_open_document_path(document));
    draft->checksum = g_strdup(known_checksum(document));
    draft->modified = od_open_document_is_modified(document);
}

void od_linked_file_follow(OdOpenDocument *document) {
    g_autofree char *path = g_strdup(od_open_document_path(document));
    if (!od_open_document_is_modified(document) && od_linked_file_state(document) != OD_FILE_KNOWN)
        resume(document, path, known_checksum(document), false);
}

bool od_linked_file_save(OdOpenDocument *document, const char *path, GError **error) {
    g_autoptr(OdDocument) saved = od_open_document_to_save(document);
    g_autoptr(GBytes) contents = od_document_encode(saved, error);
    if (!contents || !od_disk_write(path, contents, error))
        return false;

    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *checksum = checksum_of(contents);
    link_to(document, absolute, checksum, saved);
    return true;
}

bool od_linked_file_is(OdOpenDocument *document, const char *path) {
    const char *own_path = od_open_document_path(document);
    return own_path && od_paths_are_one_file(own_path, path);
}

OdFileState od_linked_file_state(OdOpenDocument *document) {
    const char *path = od_open_document_path(document), *checksum = known_checksum(document);
    if (!path || !g_file_test(path, G_FILE_TEST_EXISTS) || has_checksum(path, checksum))
        return OD_FILE_KNOWN;
    return checksum ? OD_FILE_CHANGED : OD_FILE_UNSEEN;
}

bool od_linked_file_lacks_work(OdOpenDocument *document) {
    const char *path = od_open_document_path(document);
    return od_open_document_is_modified(document) || (path && !is_ordinary_file(path));
}
