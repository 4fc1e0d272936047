/* What the words after `oddsheet` ask for. */
#pragma once

#include "frame/sheet/setup.h"

/* All NULL if there are no words. */
typedef struct {
    const OdSheet *sheet;
    OdSetup *setup; /* of that sheet; NULL shows the sheet as it was */
    char *path;     /* absolute; instead of a sheet */
} OdCommand;

/* Fills a zeroed command, which the caller clears. `notes` may be NULL. */
bool od_command_read(OdCommand *command, const char *const *words, GString *notes, GError **error);

void od_command_clear(OdCommand *command);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OdCommand, od_command_clear)
