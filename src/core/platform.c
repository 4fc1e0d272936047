#include "core/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gstdio.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

#define OPEN_FILES "/proc/self/fd"

struct OdCLocale {
    locale_t own, before;
};

OdCLocale *od_c_locale_enter(void) {
    OdCLocale *locale = g_new0(OdCLocale, 1);
    locale->own = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    locale->before = uselocale(locale->own);
    return locale;
}

void od_c_locale_leave(OdCLocale *locale) {
    uselocale(locale->before);
    freelocale(locale->own);
    g_free(locale);
}

bool od_locale_has_decimal_comma(void) {
    return nl_langinfo(RADIXCHAR)[0] == ',';
}

OdPaperSize od_locale_paper(void) {
#ifdef __GLIBC__
    /* The C library hands these numbers over in the place of strings. */
    const union {
        const char *string;
        unsigned millimetres;
    } width = {nl_langinfo(_NL_PAPER_WIDTH)}, height = {nl_langinfo(_NL_PAPER_HEIGHT)};
    return (OdPaperSize){.width = width.millimetres, .height = height.millimetres};
#else
    return (OdPaperSize){.width = 210, .height = 297};
#endif
}

char *od_shipped_folder(const char *built, const char *installed) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *from_program = g_build_filename("..", "..", built, NULL);
    g_autofree char *folder = program ? g_canonicalize_filename(from_program, program) : NULL;
    return g_strdup(folder && g_file_test(folder, G_FILE_TEST_IS_DIR) ? folder : installed);
}

void od_survive_file_size_limit(void) {
    signal(SIGXFSZ, SIG_IGN);
}

void od_when_told_to_end(GSourceFunc handler, void *data) {
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction before;
        if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            g_unix_signal_add(signals[i], handler, data);
    }
}

bool od_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}

bool od_runs_in_background(void) {
    const pid_t front = tcgetpgrp(STDERR_FILENO);
    return front > 0 && front != getpgrp();
}

static bool leads_to(const char *path, const GStatBuf *file) {
    GStatBuf own;
    return g_stat(path, &own) == 0 && own.st_dev == file->st_dev && own.st_ino == file->st_ino;
}

bool od_paths_are_one_file(const char *a, const char *b) {
    GStatBuf file;
    return g_stat(a, &file) == 0 && leads_to(b, &file);
}

bool od_path_is_standard_output(const char *path) {
    GStatBuf output;
    return fstat(STDOUT_FILENO, &output) == 0 && leads_to(path, &output);
}

bool od_path_is_writable(const char *path) {
    return g_access(path, W_OK) == 0;
}

gint64 od_path_time_written(const char *path) {
    GStatBuf file;
    if (g_stat(path, &file) != 0)
        return 0;
    return file.st_mtim.tv_sec * G_USEC_PER_SEC + file.st_mtim.tv_nsec / 1000;
}

int od_descriptor_open(const char *path) {
    return g_open(path, O_WRONLY | O_CLOEXEC, 0);
}

int od_descriptor_open_unique(char *pattern) {
    return g_mkstemp_full(pattern, O_WRONLY | O_CLOEXEC, 0666);
}

int od_descriptor_open_nameless(const char *folder) {
#ifdef O_TMPFILE
    if (g_file_test(OPEN_FILES, G_FILE_TEST_IS_DIR))
        return g_open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
#endif
    errno = ENOTSUP;
    return -1;
}

bool od_descriptor_give_name(int descriptor, const char *path) {
    g_autofree char *open = g_strdup_printf(OPEN_FILES "/%d", descriptor);
    return linkat(AT_FDCWD, open, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

void od_descriptor_copy_permissions(int descriptor, const char *path) {
    GStatBuf old;
    if (g_stat(path, &old) != 0)
        return;
    /* Only root may give a file away, but any member of a group may give it to that group. */
    const bool keeps_group = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                             fchown(descriptor, (uid_t)-1, old.st_gid) == 0;
    /* Another group must not gain rights that its members did not have. */
    const mode_t as_others = (old.st_mode & S_IRWXO) << 3;
    fchmod(descriptor, old.st_mode & (S_IRWXU | (keeps_group ? S_IRWXG : as_others) | S_IRWXO));
}

bool od_descriptor_write(int descriptor, const char *bytes, size_t length) {
    while (length > 0) {
        const ssize_t written = write(descriptor, bytes, length);
        if (written < 0 && errno != EINTR)
            return false;
        bytes += MAX(written, 0);
        length -= MAX(written, 0);
    }
    return true;
}

bool od_descriptor_sync(int descriptor) {
    return fsync(descriptor) == 0;
}

int od_lock_open_folder(const char *path) {
    return g_open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
}

int od_lock_open_file(const char *path) {
    return g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}

bool od_lock_try(int descriptor) {
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}
