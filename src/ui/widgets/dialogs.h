/* Choosing files, asking and showing errors. What later versions of GTK replace is all in here. */
#pragma once

#include <gtk/gtk.h>

/* Called only if a file was chosen. */
typedef void (*OdPathChosen)(GtkWindow *window, const char *path, GVariant *data);

/* With a `suggested_name` it asks where to save, otherwise what to open. `extensions` are
 * separated by spaces. `data` may be NULL or floating. */
void od_dialog_choose(GtkWindow *window, const char *title, const char *suggested_name,
                      const char *extensions, OdPathChosen chosen, GVariant *data);

void od_dialog_message(GtkWindow *window, const char *heading, const char *body);

/* Beside Cancel it has two buttons, with these labels. Without `safe`, Cancel is the default. */
typedef struct {
    const char *heading, *body;
    const char *destructive, *safe;
} OdQuestion;

typedef enum { OD_ANSWER_DESTRUCTIVE, OD_ANSWER_SAFE } OdAnswer;

/* Not called after Cancel. */
typedef void (*OdAnswered)(GtkWindow *window, OdAnswer answer, GVariant *data);

/* `data` may be NULL or floating. */
void od_dialog_ask(GtkWindow *window, const OdQuestion *question, OdAnswered answered,
                   GVariant *data);

/* The same about what no GVariant can hold. The subject is freed with the dialog, answered or not.
 */
typedef void (*OdAnsweredAbout)(GtkWindow *window, OdAnswer answer, gpointer subject);
void od_dialog_ask_about(GtkWindow *window, const OdQuestion *question, OdAnsweredAbout answered,
                         gpointer subject, GDestroyNotify free_subject);

/* Shows controls that take effect as they are used, above a button Done. */
void od_dialog_form(GtkWindow *window, const char *heading, GtkWidget *form);
