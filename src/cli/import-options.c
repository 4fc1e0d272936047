#include "cli/parts.h"

#include "report/error.h"
#include "report/text.h"

#include <string.h>

/* A heading may hold "=", and a key may not. */
static bool read_column(OdArena *arena, const char *typed, OdColumnChoice *choice, GError **error) {
    const char *equals = strrchr(typed, '=');
    const char *star = equals ? strchr(equals, '*') : NULL;
    if (!equals || equals == typed || (star && (!star[1] || star == equals + 1)) ||
        !g_utf8_validate(typed, -1, NULL))
        return od_refuse(error, _("--column: “%s” is not HEADING=KEY or HEADING=KEY*FACTOR"),
                         od_keep(arena, od_excerpt(typed)));

    *choice =
        (OdColumnChoice){.heading = od_keep(arena, g_strndup(typed, equals - typed)),
                         .key = od_keep(arena, g_strndup(equals + 1, strcspn(equals + 1, "*"))),
                         .factor = star ? star + 1 : NULL};
    return true;
}

bool od_options_import(OdArena *arena, const OdOptions *options, OdImportChoices *choices,
                       GError **error) {
    const int count = options->columns ? (int)g_strv_length(options->columns) : 0;
    OdColumnChoice *column = od_arena_array(arena, OdColumnChoice, count + 1);

    for (int i = 0; i < count; i++)
        if (!read_column(arena, options->columns[i], &column[i], error))
            return false;
    *choices = (OdImportChoices){
        .encoding = options->encoding,
        .worksheet =
            options->worksheet ? od_keep(arena, g_utf8_make_valid(options->worksheet, -1)) : NULL,
        .column = column,
        .columns = count};
    return true;
}
