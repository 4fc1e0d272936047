/* The parts of oddsheet-cli, each in a file of its own. */
#pragma once

#include "cli/options.h"
#include "cli/source.h"
#include "core/job.h"
#include "files/export/export.h"
#include "files/import/reading.h"
#include "frame/request.h"
#include "frame/sheet/sheet.h"

#include <glib.h>

/* paths.c: Checks on the files that a command line names, made before any work. */

/* Refuses an output that would destroy an input or another output, and an --output that is no place
 * for an export. */
bool od_paths_check(const OdOptions *options, GError **error);

/* Fails if one of the outputs cannot be written. */
bool od_paths_check_writable(const OdOptions *options, GError **error);

/* The document that `open`, `compare` or `lesson` reads, or NULL. */
const char *od_paths_document(const OdOptions *options);

/* The file that --output names; NULL for the standard output. */
const char *od_paths_output(const OdOptions *options);

/* command.c: From the command and its words to a request. */

/* The caller frees the request, and clears `source`, which gets the document that was opened, if
 * any. Remarks for the user are added to `notes`. */
OdRequest *od_command_request(const OdOptions *options, OdSource *source, GString *notes,
                              GError **error);

/* export-options.c: The options that say what to write, and in which form. */

/* What to export. It borrows from the options, and refuses one that would have no effect. */
bool od_options_export(const OdOptions *options, OdExport *export, GError **error);

/* The format that is named, or else that of the output's extension, or else text. */
bool od_options_format(const OdOptions *options, OdFormat *format, GError **error);

/* help.c: The text of --help. The caller frees it. */

char *od_help(void);

/* The sheet's keys, results, tables, charts and examples. */
char *od_help_sheet(const OdSheet *sheet);

/* import-options.c: --column and --encoding, as choices for reading a table. */

/* The choices are in the arena, and borrow from the options. */
bool od_options_import(OdArena *arena, const OdOptions *options, OdImportChoices *choices,
                       GError **error);

/* lesson-command.c: `oddsheet-cli lesson`: a worksheet, its key, or the list of the built-in
 * lessons. */

/* Checks the whole command line, and gives what to write. The caller unrefs it. */
GBytes *od_lesson_command(const OdOptions *options, GString *notes, GError **error);

/* roster-command.c: oddsheet-cli roster: a roster as it was read. */

/* The output, which the caller unrefs. Remarks for the user are added to `notes`. */
GBytes *od_roster_command(const OdOptions *options, const OdExport *export, GString *notes,
                          GError **error);

/* saving.c: --save and --add-to. */

/* Refuses what od_saving_write() would, and writes nothing. */
bool od_saving_check(const OdOptions *options, const OdSource *source, const OdSetup *setup,
                     GString *notes, GError **error);

/* Puts the setup into the files that the options name. A document that is changed is read afresh,
 * so what another program saved there during the work stays. */
bool od_saving_write(const OdOptions *options, const OdSource *source, const OdSetup *setup,
                     GError **error);

/* The document that --add-to would write, or else the opened one, with the setup in it as the entry
 * `id`. The caller frees it. */
OdDocument *od_saving_home(const OdOptions *options, const OdSource *source, const OdSetup *setup,
                           guint *id, GError **error);

/* progress.c: A line on standard error that says how far long work is, and how long it has to go.
 */

typedef struct OdProgress OdProgress;

/* Follows the job from a thread of its own. NULL if standard error is no terminal that can redraw a
 * line. Work that is done within a second shows nothing. */
OdProgress *od_progress_start(const OdJob *job);

/* Wipes the line. */
void od_progress_end(OdProgress *progress);
