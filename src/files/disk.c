#include "files/disk.h"

#include "report/error.h"
#include "report/text.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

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

bool od_disk_send(int descriptor, const char *name, GBytes *contents, GError **error) {
    gsize left;
    const char *data = g_bytes_get_data(contents, &left);

    while (left > 0) {
        const ssize_t written = write(descriptor, data, left);
        if (written < 0 && errno != EINTR)
            return fail(error, OD_ERROR_OUTPUT, name, errno);
        data += MAX(written, 0);
        left -= MAX(written, 0);
    }
    return true;
}

/* A device or a pipe cannot be replaced, only written to. */
static bool write_in_place(const char *path, GBytes *contents, GError **error) {
    const int descriptor = g_open(path, O_WRONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return fail(error, OD_ERROR_OUTPUT, path, errno);
    const bool sent = od_disk_send(descriptor, path, contents, error);
    close(descriptor);
    return sent;
}

/* As /dev/stdout, the output may lead to a file that the shell is appending to. */
static bool is_standard_output(const GStatBuf *file) {
    GStatBuf output;
    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev &&
           output.st_ino == file->st_ino;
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

/* g_file_set_contents() would replace a link or a read-only file, and name its temporary file in
 * errors; g_file_replace() overwrites in place when it cannot make one. */
bool od_disk_write(const char *path, GBytes *contents, GError **error) {
    GStatBuf old;
    const bool exists = g_stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return fail(error, OD_ERROR_OUTPUT, path, errno);
    if (exists && is_standard_output(&old))
        return od_disk_send(STDOUT_FILENO, path, contents, error);
    if (exists && !S_ISREG(old.st_mode))
        return write_in_place(path, contents, error);
    if (exists && g_access(path, W_OK) != 0)
        return fail(error, OD_ERROR_OUTPUT, path, errno);

    g_autofree char *target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *draft = g_build_filename(folder, ".oddsheet-XXXXXX", NULL);
    const int descriptor = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return fail(error, OD_ERROR_OUTPUT, path, errno);

    if (exists)
        fchmod(descriptor, old.st_mode & 0777);
    bool done = od_disk_send(descriptor, path, contents, error);
    if (done && (fsync(descriptor) != 0 || g_rename(draft, target) != 0))
        done = fail(error, OD_ERROR_OUTPUT, path, errno);
    close(descriptor);
    if (!done)
        g_unlink(draft);
    return done;
}
