/* Text on the clipboard that is written, off the main thread, only when it is pasted. */
#pragma once

#include <gdk/gdk.h>

/* Called in another thread, once for each paste. */
typedef GBytes *(*OdTextMaker)(gconstpointer data);

/* Takes `data`, which is destroyed once something else is copied. */
void od_clipboard_put_text_on_paste(GdkClipboard *clipboard, OdTextMaker make, gpointer data,
                                    GDestroyNotify destroy);
