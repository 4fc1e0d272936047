#include "files/disk.h"

#include "core/platform.h"
#include "report/error.h"
#include "report/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

static bool fail(GError **error, OdErrorCode code, const char *path, int cause) {
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, OD_ERROR, code,
                code == OD_ERROR_INPUT ? _("cannot read %s: %s") : _("cannot write %s: %s"), name,
                g_strerror(cause));
    return false;
}

bool od_disk_blame(const char *path, GError **error) {
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", name);
    return false;
}

GBytes *od_disk_read(const char *path, GError **error) {
    FILE *file = g_fopen(path, "rb");
    if (!file) {
        fail(error, OD_ERROR_INPUT, path, errno);
        return NULL;
    }

    g_autofree char *contents = g_malloc(OD_MAX_FILE_BYTES + 1);
    const size_t length = fread(contents, 1, OD_MAX_FILE_BYTES + 1, file);
    const int cause = ferror(file) ? errno : 0;
    fclose(file);

    if (cause) {
        fail(error, OD_ERROR_INPUT, path, cause);
        return NULL;
    }
    if (length > OD_MAX_FILE_BYTES) {
        g_autofree char *name = g_filename_display_name(path);
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("%s is larger than the limit of %d MiB"),
                    name, OD_MAX_FILE_MIB);
        return NULL;
    }
    return g_bytes_new(contents, length);
}

/* Where a chain of links ends, whether or not there is a file yet. The chain must have no loop. */
static char *follow_links(const char *path) {
    g_autofree char *link = g_file_read_link(path, NULL);
    if (!link)
        return g_strdup(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *beside = g_build_filename(folder, link, NULL);
    return follow_links(g_path_is_absolute(link) ? link : beside);
}

/* The folder in which the file really lies, or would. The caller frees it. */
static char *folder_of(const char *path) {
    g_autofree char *target = follow_links(path);
    return g_path_get_dirname(target);
}

/* Whether there is a file at this path, or could be: its links have no loop. */
static bool is_reachable(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0 || errno == ENOENT;
}

bool od_disk_same_file(const char *a, const char *b) {
    if (g_file_test(a, G_FILE_TEST_EXISTS))
        return g_file_test(a, G_FILE_TEST_IS_REGULAR) && od_paths_are_one_file(a, b);
    if (!is_reachable(a) || !is_reachable(b))
        return false;

    g_autofree char *target_a = follow_links(a), *target_b = follow_links(b);
    g_autofree char *name_a = g_path_get_basename(target_a);
    g_autofree char *name_b = g_path_get_basename(target_b);
    g_autofree char *folder_a = folder_of(a), *folder_b = folder_of(b);
    return g_str_equal(name_a, name_b) && od_paths_are_one_file(folder_a, folder_b);
}

enum { LOCK_NOT_POSSIBLE = G_MAXINT, LOCK_WAIT_MS = 1000, LOCK_RETRY_MS = 5 };

/* False if somebody else holds the lock throughout. */
static bool wait_for_lock(int descriptor) {
    const gint64 end = g_get_monotonic_time() + LOCK_WAIT_MS * G_TIME_SPAN_MILLISECOND;
    while (!od_lock_try(descriptor)) {
        if (g_get_monotonic_time() >= end)
            return false;
        g_usleep(LOCK_RETRY_MS * G_TIME_SPAN_MILLISECOND);
    }
    return true;
}

int od_disk_lock(const char *path, GError **error) {
    /* The file itself cannot hold the lock, since saving puts another in its place. */
    g_autofree char *folder = is_reachable(path) ? folder_of(path) : NULL;
    const int descriptor = folder ? od_lock_open_folder(folder) : -1;
    if (descriptor < 0)
        return LOCK_NOT_POSSIBLE;
    if (wait_for_lock(descriptor))
        return descriptor;

    g_close(descriptor, NULL);
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, OD_ERROR, OD_ERROR_OUTPUT,
                _("cannot write %s: another program holds a lock on its folder"), name);
    return -1;
}

void od_disk_unlock(int lock) {
    if (lock >= 0 && lock != LOCK_NOT_POSSIBLE)
        g_close(lock, NULL);
}

typedef enum { WAY_NONE, WAY_STANDARD_OUTPUT, WAY_IN_PLACE, WAY_BY_DRAFT } Way;

/* How the path can be written to. WAY_NONE sets the error. */
static Way choose_way(const char *path, GError **error) {
    GStatBuf old;
    const bool exists = g_stat(path, &old) == 0;

    if (!exists && errno == ENOENT && *path)
        return WAY_BY_DRAFT;
    /* As /dev/stdout, the output may lead to a file that the shell is appending to. */
    if (exists && od_path_is_standard_output(path))
        return WAY_STANDARD_OUTPUT;
    if (exists && g_file_test(path, G_FILE_TEST_IS_DIR))
        errno = EISDIR;
    else if (exists && od_path_is_writable(path))
        return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? WAY_BY_DRAFT : WAY_IN_PLACE;
    fail(error, OD_ERROR_OUTPUT, path, errno);
    return WAY_NONE;
}

/* Makes an empty file beside the path's own, and gives its descriptor, or -1. The caller frees
 * its path, `draft`. */
static int open_draft(const char *path, char **draft, GError **error) {
    g_autofree char *folder = folder_of(path);
    *draft = g_build_filename(folder, ".oddsheet-XXXXXX", NULL);
    const int descriptor = od_descriptor_open_unique(*draft);
    if (descriptor >= 0)
        return descriptor;

    const int cause = errno;
    g_autofree char *name = g_filename_display_name(path);
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *place = g_filename_display_name(whole);
    if (cause == EACCES)
        g_set_error(error, OD_ERROR, OD_ERROR_OUTPUT,
                    _("cannot write %s: the folder %s is read-only, and saving safely takes a new "
                      "file in it"),
                    name, place);
    else
        fail(error, OD_ERROR_OUTPUT, path, cause);
    return -1;
}

/* g_file_set_contents() would replace a link or a read-only file, and name its temporary file in
 * errors; g_file_replace() overwrites in place when it cannot make one. */
struct OdDiskFile {
    char *path;
    Way way;        /* WAY_NONE until the first piece */
    int descriptor; /* -1 for none of its own */
    char *draft;    /* NULL while there is none, or it has no name */
};

OdDiskFile *od_disk_file_new(const char *path) {
    OdDiskFile *file = g_new0(OdDiskFile, 1);
    *file = (OdDiskFile){.path = g_strdup(path), .descriptor = -1};
    return file;
}

static bool name_draft(OdDiskFile *file) {
    g_autofree char *folder = folder_of(file->path), *unique = g_uuid_string_random();
    file->draft = g_strdup_printf("%s/.oddsheet-%s", folder, unique);
    return od_descriptor_give_name(file->descriptor, file->draft);
}

static bool begin(OdDiskFile *file, GError **error) {
    file->way = file->path ? choose_way(file->path, error) : WAY_STANDARD_OUTPUT;
    if (file->way == WAY_NONE || file->way == WAY_STANDARD_OUTPUT)
        return file->way != WAY_NONE;
    /* A device or a pipe cannot be replaced, only written to. */
    if (file->way == WAY_IN_PLACE) {
        file->descriptor = od_descriptor_open(file->path);
        return file->descriptor >= 0 || fail(error, OD_ERROR_OUTPUT, file->path, errno);
    }

    /* Nothing is left of a nameless draft if the program is interrupted. */
    g_autofree char *folder = folder_of(file->path);
    file->descriptor = od_descriptor_open_nameless(folder);
    if (file->descriptor < 0)
        file->descriptor = open_draft(file->path, &file->draft, error);
    if (file->descriptor >= 0)
        od_descriptor_copy_permissions(file->descriptor, file->path);
    return file->descriptor >= 0;
}

bool od_disk_file_add(OdDiskFile *file, const char *bytes, size_t length, GError **error) {
    if (file->way == WAY_NONE && !begin(file, error))
        return false;
    const int descriptor = file->way == WAY_STANDARD_OUTPUT ? OD_STANDARD_OUTPUT : file->descriptor;
    const char *name = file->path ? file->path : _("the standard output");
    return od_descriptor_write(descriptor, bytes, length) ||
           fail(error, OD_ERROR_OUTPUT, name, errno);
}

bool od_disk_file_finish(OdDiskFile *file, GError **error) {
    if (file->way != WAY_BY_DRAFT)
        return true;
    g_autofree char *target = follow_links(file->path);
    if (!od_descriptor_sync(file->descriptor) || (!file->draft && !name_draft(file)) ||
        g_rename(file->draft, target) != 0)
        return fail(error, OD_ERROR_OUTPUT, file->path, errno);
    g_clear_pointer(&file->draft, g_free);
    return true;
}

void od_disk_file_free(OdDiskFile *file) {
    if (file->descriptor >= 0) {
        g_close(file->descriptor, NULL);
        if (file->draft)
            g_unlink(file->draft);
    }
    g_free(file->draft);
    g_free(file->path);
    g_free(file);
}

bool od_disk_write(const char *path, GBytes *contents, GError **error) {
    g_autoptr(OdDiskFile) file = od_disk_file_new(path);
    return od_disk_file_add(file, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents),
                            error) &&
           od_disk_file_finish(file, error);
}

bool od_disk_check_writable(const char *path, GError **error) {
    const Way way = choose_way(path, error);
    if (way != WAY_BY_DRAFT)
        return way != WAY_NONE;

    g_autofree char *draft = NULL;
    const int descriptor = open_draft(path, &draft, error);
    if (descriptor < 0)
        return false;
    g_close(descriptor, NULL);
    g_unlink(draft);
    return true;
}

bool od_disk_would_replace(const char *path) {
    GStatBuf old;
    return choose_way(path, NULL) == WAY_BY_DRAFT && g_stat(path, &old) == 0 && old.st_size > 0;
}

char *od_disk_name_for(const char *title, const char *otherwise) {
    /* Of the 255 bytes in a name, this leaves room for a card's id and an extension. */
    enum { LONGEST_BYTES = 160 };
    g_autoptr(GString) name = g_string_new(NULL);

    for (const char *at = title; *at && name->len < LONGEST_BYTES; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        const bool is_gap = g_unichar_iscntrl(letter) || strchr(" /\\:*?\"<>|", *at);
        if (is_gap && name->len && !g_str_has_suffix(name->str, " "))
            g_string_append_c(name, ' ');
        else if (!is_gap && (name->len || !strchr(".~", *at)))
            g_string_append_unichar(name, letter);
    }
    return g_strdup(name->len ? g_strchomp(name->str) : otherwise);
}
