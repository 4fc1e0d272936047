/* Oddsheet's documents in the desktop's list of recent files. */
#pragma once

#include <gtk/gtk.h>

/* `path` is absolute. */
void od_recent_files_add(const char *path);

/* The newest that still exist, each with `action` and its path. The caller unrefs the menu. */
GMenu *od_recent_files_menu(const char *action);
