/* Rolls one setup, run after run, and solves it only for the first. It is safe across threads. */
#pragma once

#include "frame/sheet/setup.h"

typedef struct OdRoller OdRoller;

/* For a copy of the setup, whose sheet must have dice to roll. Reference-counted. */
OdRoller *od_roller_new(const OdSetup *setup);
OdRoller *od_roller_ref(OdRoller *roller);
void od_roller_unref(OdRoller *roller);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OdRoller, od_roller_unref)

/* Whether it is for an equal setup. */
bool od_roller_fits(const OdRoller *roller, const OdSetup *setup);

/* Adds a run to a built report of its setup, unless the job is cancelled. */
void od_roller_add_run(OdRoller *roller, OdRolls rolls, OdReport *report, OdJob *job);
