/* The keys of the stage, which work wherever the focus is. */
#pragma once

#include "ui/teaching/stage.h"

/* For the stage's window, from which the caller removes it when the stage goes. It also keeps the
 * window's shortcuts from the document that is out of sight. */
GtkEventController *od_stage_keys_new(OdStage *stage);
