/* --save and --add-to. */
#pragma once

#include "cli/options.h"
#include "cli/source.h"

/* Refuses what od_saving_write() would, and writes nothing. */
bool od_saving_check(const OdOptions *options, const OdSource *source, const OdSetup *setup,
                     GString *notes, GError **error);

/* Puts the setup into the files that the options name. A document that is changed is read afresh,
 * so what another program saved there during the work stays. */
bool od_saving_write(const OdOptions *options, const OdSource *source, const OdSetup *setup,
                     GError **error);
