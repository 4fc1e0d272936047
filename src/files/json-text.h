/* JSON text, made safe for JSON-GLib to parse. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The parser recurses, so a file of nothing but brackets would overflow the stack. */
enum { OD_MAX_JSON_DEPTH = 32 };

typedef enum {
    OD_JSON_SOUND,
    OD_JSON_TOO_DEEP,
    OD_JSON_HAS_COMMENT,
    OD_JSON_HAS_NULL,
    OD_JSON_GOES_ON,
    OD_JSON_CUT_SHORT,
} OdJsonFault;

/* Copies one whole object or list and puts its numbers in quotes, since the parser would take 010
 * for 8, wrap a long number round, and pass a decimal through a double. */
OdJsonFault od_json_prepare(const char *text, GString *out);

/* Sets the error that explains a fault, and returns false. */
bool od_json_refuse(OdJsonFault fault, GError **error);

/* The same for an error of the parser, which may be NULL. */
bool od_json_refuse_damage(const GError *cause, GError **error);

/* The text from its first character that is not white space. */
const char *od_json_skip_blanks(const char *text);
