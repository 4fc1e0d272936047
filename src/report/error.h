/* The errors that Oddsheet reports to its users. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define OD_ERROR (od_error_quark())
GQuark od_error_quark(void);

typedef enum { OD_ERROR_INPUT, OD_ERROR_OUTPUT, OD_ERROR_CANCELLED } OdErrorCode;

/* The exit status after an OD_ERROR_INPUT. */
enum { OD_EXIT_BAD_INPUT = 2 };

/* Sets an OD_ERROR_INPUT. Always false, to end a function with. */
#define od_refuse(error, ...) (g_set_error(error, OD_ERROR, OD_ERROR_INPUT, __VA_ARGS__), false)

/* Adds a line to remarks for the user, unless `notes` is NULL. */
void od_note(GString *notes, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The user's text, made valid and short enough to quote in a message. The caller frees it. */
char *od_excerpt(const char *text);

/* The candidate that `typed` is most like, from a NULL-terminated list; NULL if that is empty. */
const char *od_nearest_word(const char *typed, const char *const *candidates);

/* Whether so few letters differ that `typed` may be a slip for the word. */
bool od_may_be_slip(const char *typed, const char *word);
