/* The headlines of the other questions that a setup can be asked, each a button that leads there.
 */
#pragma once

#include "ui/state/current-setup.h"
#include "ui/state/view-state.h"

#define OD_TYPE_OTHER_ANSWER (od_other_answer_get_type())
G_DECLARE_FINAL_TYPE(OdOtherAnswer, od_other_answer, OD, OTHER_ANSWER, GtkButton)

/* The buttons show only for a setup that goes beyond the first question's inputs, since their
 * figures would otherwise rest on stats that nobody typed. */
void od_other_answers_add(GtkBox *line, OdCurrentSetup *current, OdViewState *view);
