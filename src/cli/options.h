/* The command line, parsed. */
#pragma once

#include "files/export/export.h"

#define OD_OPEN_COMMAND "open"

typedef struct {
    char **words; /* the command and what follows it; NULL if there is none */
    char *format, *output, *table, *chart, *result, *items, *save, *by, *roll, *seed;
    char *setup, *add_to, *name, *sheet;
    char **sweeps;
    gboolean decimal_comma, help, version;
} OdOptions;

bool od_options_read(OdOptions *options, char **argv, GError **error);
void od_options_clear(OdOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OdOptions, od_options_clear)

/* Whether the first word is this one, in any letter case. */
bool od_options_command_is(const OdOptions *options, const char *command);

/* Refuses an option that does not go with the command. */
bool od_options_check_command(const OdOptions *options, GError **error);

/* What to export. It borrows from the options. */
bool od_options_export(const OdOptions *options, OdExport *export, GError **error);

/* The list of options for --help. The caller frees it. */
char *od_options_help(void);
