/* Whole files, read and written safely. Errors name the file. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { OD_MAX_FILE_MIB = 8, OD_MAX_FILE_BYTES = OD_MAX_FILE_MIB << 20 };

/* The contents, which the caller unrefs. A file past the limit is refused. */
GBytes *od_disk_read(const char *path, GError **error);

/* Replaces the file in one step: after a failure or a crash, the old one is whole. The mode is
 * kept, and so are the owner and group if this user may set them. A NULL path means standard
 * output. */
bool od_disk_write(const char *path, GBytes *contents, GError **error);

/* The same in pieces. Nothing is touched before the first piece, and a file that is freed before it
 * is finished leaves the old one as it was. */
typedef struct OdDiskFile OdDiskFile;
OdDiskFile *od_disk_file_new(const char *path);
bool od_disk_file_add(OdDiskFile *file, const char *bytes, size_t length, GError **error);
bool od_disk_file_finish(OdDiskFile *file, GError **error);
void od_disk_file_free(OdDiskFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdDiskFile, od_disk_file_free)

/* Fails as od_disk_write() would, as far as that can be told without writing. */
bool od_disk_check_writable(const char *path, GError **error);

/* Whether od_disk_write() would put an end to a file that is not empty. */
bool od_disk_would_replace(const char *path);

/* Whether both paths lead to one ordinary file, which need not exist yet. */
bool od_disk_same_file(const char *a, const char *b);

/* Takes the lock that keeps other processes from changing this file, and gives a number of 0 or
 * more for od_disk_unlock(). If the lock is still held elsewhere after a second, it gives -1 and
 * sets the error. All files of a folder share one lock, so hold one at a time. Where there can be
 * no lock, as in a folder that is missing, it succeeds without one. */
int od_disk_lock(const char *path, GError **error);

/* Does nothing with -1. */
void od_disk_unlock(int lock);

/* Puts the file's name before an error that is set. Always false. */
bool od_disk_blame(const char *path, GError **error);

/* The start of a file's name for any title: visible, short, and allowed on other systems too.
 * It is `otherwise` if nothing of the title is left. The caller frees it. */
char *od_disk_name_for(const char *title, const char *otherwise);
