/* Every call that is not ISO C or a library's. Another system needs another platform.c. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Until it is left, this thread is in the C locale: for a library that prints numbers itself. */
typedef struct OdCLocale OdCLocale;
OdCLocale *od_c_locale_enter(void);
void od_c_locale_leave(OdCLocale *locale);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdCLocale, od_c_locale_leave)

bool od_locale_has_decimal_comma(void);

/* In millimetres; A4 where the system does not say. */
typedef struct {
    unsigned width, height;
} OdPaperSize;
OdPaperSize od_locale_paper(void);

/* A folder of files that come with the program: the one called `built` while it runs from its build
 * folder, and else `installed`. The caller frees the path. */
char *od_shipped_folder(const char *built, const char *installed);

/* Makes a limit on file size an error to report, like a full disk, and not the program's end. */
void od_survive_file_size_limit(void);

/* Has the main loop call `handler` when the program is told to end. A signal that was set to be
 * ignored, as by nohup, stays so. */
void od_when_told_to_end(GSourceFunc handler, void *data);

bool od_stderr_is_terminal(void);

/* Whether the shell has put this program in the background of that terminal. */
bool od_runs_in_background(void);

/* Paths. Links are followed. */

bool od_paths_are_one_file(const char *a, const char *b);
bool od_path_is_standard_output(const char *path);

/* False sets errno. */
bool od_path_is_writable(const char *path);

/* In microseconds; 0 if there is no such file. */
gint64 od_path_time_written(const char *path);

/* Descriptors, which g_close() closes. A failure gives -1 or false, and sets errno. */

enum { OD_STANDARD_OUTPUT = 1 };

/* For writing to what is there already. */
int od_descriptor_open(const char *path);

/* A new file, whose name replaces the XXXXXX in `pattern`. */
int od_descriptor_open_unique(char *pattern);

/* A new file of which nothing is left unless it is given a name. Not every folder can have one. */
int od_descriptor_open_nameless(const char *folder);
bool od_descriptor_give_name(int descriptor, const char *path);

/* Gives it the mode of the file at `path`, if there is one, and its owner and group if allowed. */
void od_descriptor_copy_permissions(int descriptor, const char *path);

bool od_descriptor_write(int descriptor, const char *bytes, size_t length);

/* Waits until what was written is on the disk. */
bool od_descriptor_sync(int descriptor);

/* Something to lock: a folder, or a private file that is made if it is missing. */
int od_lock_open_folder(const char *path);
int od_lock_open_file(const char *path);

/* Holds the lock until the descriptor is closed. False only if another holds it. */
bool od_lock_try(int descriptor);
