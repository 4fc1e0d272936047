/* Short messages that float over the bottom of a window.
 *
 * The bar is two strips that last as long as it does: one for the latest message and one for work
 * under way. A message only changes a strip's text. Nothing is made, queued or animated, so no
 * order or speed of messages can leave the bar half way between two states. */
#pragma once

#include "core/job.h"

#include <gtk/gtk.h>

#define OD_TYPE_NOTICE_BAR (od_notice_bar_get_type())
G_DECLARE_FINAL_TYPE(OdNoticeBar, od_notice_bar, OD, NOTICE_BAR, GtkBox)

/* Shows plain text in place of the last message, for as long as it takes to read. */
void od_notice_bar_tell(OdNoticeBar *self, const char *text);

/* The same with an Undo button, until it is withdrawn. */
void od_notice_bar_offer_undo(OdNoticeBar *self, const char *text);
void od_notice_bar_withdraw_undo(OdNoticeBar *self);

/* Work that is not over in a moment is named, beside a button that cancels it. The title and the
 * job are borrowed until the work is ended. */
void od_notice_bar_begin_work(OdNoticeBar *self, const char *title, OdJob *job);
void od_notice_bar_end_work(OdNoticeBar *self, const OdJob *job);
