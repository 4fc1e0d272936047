/* One result of any sheet, over the values of one or two of its inputs. */
#pragma once

#include "frame/sheet/setup.h"

enum { OD_MAX_SWEEP_CELLS = 40000 };

typedef struct {
    OdKey key;
    int count;
    const OdValue *value;
} OdAxis;

typedef struct {
    OdAxis axis[OD_SWEEP_AXES];
    int axes;
} OdSweep;

/* Reads one or two of `KEY=FROM..TO[:STEP]` or `KEY=A,B,C`, from a NULL-terminated list. The values
 * are in the arena. */
bool od_sweep_read(OdArena *arena, const OdSetup *setup, const char *const *specs, OdSweep *sweep,
                   GError **error);

/* Values worth trying for a key, as they would follow "KEY="; none for a text or a set. The caller
 * frees the text. */
char *od_sweep_suggest(const OdSetup *setup, OdKey key);

/* Adds the table and the chart `sweep` to the setup's report. NULL means the headline result. */
bool od_sweep_add(const OdSweep *sweep, const char *result, const OdSetup *setup, OdReport *report,
                  OdJob *job, GError **error);

/* The result with the key that a user typed. An error offers the nearest key. */
const OdResult *od_find_result(const OdReport *report, const char *key, GError **error);
