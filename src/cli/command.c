#include "cli/command.h"

#include "files/import/import.h"
#include "files/setup-file.h"
#include "report/error.h"
#include "sheets/duel/sheet.h"
#include "sheets/fight/sheet.h"
#include "sheets/matchups.h"

static bool is_command(const OdOptions *options, const char *name) {
    return g_ascii_strcasecmp(options->words[0], name) == 0;
}

static bool fill_matchups(OdRequest *request, const OdOptions *options, GString *notes,
                          GError **error) {
    char **paths = &options->words[1];
    const char *for_sheets = options->sweeps  ? "--sweep"
                             : options->items ? "--items"
                             : options->save  ? "--save"
                             : options->roll  ? "--roll"
                                              : NULL;

    if (for_sheets)
        return od_refuse(error, _("%s does not go with %s"), for_sheets, OD_MATCHUPS_ID);
    if (!paths[0] || (paths[1] && paths[2]))
        return od_refuse(error, _("matchups takes one roster or two"));
    request->by = options->by ? od_sheet_find(options->by, NULL) : &od_duel_sheet;
    if (request->by != &od_duel_sheet && request->by != &od_fight_sheet) {
        g_autofree char *quoted = od_excerpt(options->by);
        return od_refuse(error, _("--by: “%s” is not allowed; it must be duel or fight"), quoted);
    }

    request->roster[OD_V] = od_import_roster_file(paths[0], notes, error);
    if (request->roster[OD_V])
        request->roster[OD_H] = paths[1] ? od_import_roster_file(paths[1], notes, error)
                                         : od_roster_ref(request->roster[OD_V]);
    return request->roster[OD_H] != NULL;
}

static bool read_whole(const char *option, const char *text, guint64 min, guint64 max,
                       guint64 *value, GError **error) {
    g_autofree char *quoted = od_excerpt(text);
    return g_ascii_string_to_unsigned(text, 10, min, max, value, NULL) ||
           od_refuse(error, _("%s: “%s” is not allowed; it must be a whole number from %lu to %lu"),
                     option, quoted, (gulong)min, (gulong)max);
}

static bool read_rolls(const OdOptions *options, OdRolls *rolls, GString *notes, GError **error) {
    guint64 count = 0, seed = g_random_int();
    if ((options->roll && !read_whole("--roll", options->roll, 1, OD_MAX_ROLLS, &count, error)) ||
        (options->seed && !read_whole("--seed", options->seed, 0, G_MAXUINT32, &seed, error)))
        return false;
    if (options->roll && !options->seed)
        od_note(notes, _("add --seed %lu to roll the same again"), (gulong)seed);
    *rolls = (OdRolls){(int)count, (guint32)seed};
    return true;
}

static bool fill_sheet(OdRequest *request, const OdOptions *options, GString *notes,
                       GError **error) {
    char **words = &options->words[1];
    if (options->by)
        return od_refuse(error, _("%s goes with %s"), "--by", OD_MATCHUPS_ID);

    if (is_command(options, "open")) {
        if (!*words)
            return od_refuse(error, _("open takes the name of a saved setup"));
        request->setup = od_setup_load(*words++, error);
    } else {
        const OdSheet *sheet = od_sheet_find(options->words[0], error);
        request->setup = sheet ? od_setup_new(sheet) : NULL;
    }
    request->sweeps = g_strdupv(options->sweeps);
    request->result = g_strdup(options->result);
    return request->setup &&
           (!options->items ||
            od_import_items_file(request->setup, options->items, notes, error)) &&
           od_setup_assign(request->setup, (const char *const *)words, notes, error) &&
           read_rolls(options, &request->rolls, notes, error);
}

OdRequest *od_command_request(const OdOptions *options, GString *notes, GError **error) {
    g_autoptr(OdRequest) request = od_request_new(NULL);
    return (is_command(options, OD_MATCHUPS_ID) ? fill_matchups : fill_sheet)(request, options,
                                                                              notes, error)
               ? g_steal_pointer(&request)
               : NULL;
}
