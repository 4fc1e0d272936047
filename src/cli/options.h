/* The command line, parsed. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define OD_LESSON_COMMAND "lesson"
#define OD_OPEN_COMMAND "open"
#define OD_ROSTER_COMMAND "roster"

typedef struct {
    char **words; /* the command and what follows it; NULL if there is none */
    char *format, *output, *table, *chart, *result, *items, *save, *by, *roll, *seed;
    char *setup, *add_to, *name, *sheet, *title, *notation, *card_list;
    char *encoding, *worksheet;
    char **sweeps, **columns, **cells;
    char **cards; /* the ids in `card_list` */
    gboolean as_shown, bom, decimal_comma, without_might, answers, help, version;
} OdOptions;

bool od_options_read(OdOptions *options, char **argv, GError **error);
void od_options_clear(OdOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OdOptions, od_options_clear)

/* Whether the first word is this one, in any letter case. */
bool od_options_command_is(const OdOptions *options, const char *command);

/* Whether the words after the command are rosters' files. */
bool od_options_takes_rosters(const OdOptions *options);

/* Refuses an option that does not go with the command. */
bool od_options_check_command(const OdOptions *options, GError **error);

/* The command, if it is about many setups rather than one sheet; otherwise NULL. */
const char *od_options_table_command(const OdOptions *options);

/* The list of options for --help. The caller frees it. */
char *od_options_help(void);
