/* The other tabs that a setup's formulas name, directly or in turn. A setup carries them as its
 * document last saw them, so that it decides its report alone. Safe across threads. */
#pragma once

#include "frame/sheet/sheet.h"

/* Empty. `own_name` is that of the tab that will carry them. The caller unrefs the array. */
OdTabs *od_tabs_new(const char *own_name);

/* Adds a copy of the setup. Only for tabs that no setup carries yet. */
void od_tabs_add(OdTabs *tabs, const char *name, const OdSetup *setup);

/* Either may be NULL. */
bool od_tabs_equal(const OdTabs *a, const OdTabs *b);

/* The setup that its formulas mean by this name, in any letter case; perhaps itself. Or NULL. */
const OdSetup *od_setup_tab(const OdSetup *setup, const char *name);

/* All the results of a question about one of the tabs, which are worked out once. They last as long
 * as `tabs`. NULL if the job was cancelled. */
const OdReport *od_tabs_results(OdTabs *tabs, const OdSetup *setup, const OdSheet *question,
                                OdJob *job);

/* A quick test that spares most setups any work: false only if no formula names a tab. */
bool od_setup_may_name_tabs(const OdSetup *setup);

/* `tabs` may be NULL. */
void od_setup_carry(OdSetup *setup, OdTabs *tabs);
