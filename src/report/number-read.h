/* Numbers as people type them, read straight into rationals. */
#pragma once

#include "core/exact.h"

enum { OD_MAX_DIGITS = 40 };

/* What is known of the decimal mark in the text around a number. */
typedef enum { OD_MARK_UNKNOWN, OD_MARK_POINT, OD_MARK_COMMA } OdMark;

typedef struct {
    OdExact value; /* as written: 20 for "20%" */
    bool percent;
} OdTypedNumber;

/* Reads 2.5, 2,5, 5/2, +3, 20%, 1e-3, 1,234.5 or a Unicode minus. The value is in the arena.
 * `mark` settles "1,234", which is otherwise refused as ambiguous. */
bool od_number_read(OdArena *arena, const char *text, OdMark mark, OdTypedNumber *number,
                    GError **error);

/* The decimal mark that this text proves to be in use, if it is a number and proves one. */
OdMark od_number_mark(const char *text);

/* A copy without spaces, of any kind, at either end. The caller frees it. */
char *od_trimmed(const char *text);
