#include "cli/options.h"

#include "frame/matchups/matchups.h"
#include "frame/request.h"
#include "report/error.h"
#include "report/text.h"

/* Values are taken as file names, which are bytes, so that they pass in any locale. */
static GOptionContext *new_context(OdOptions *options) {
    const GOptionEntry entries[] = {
        {"format", 0, 0, G_OPTION_ARG_FILENAME, &options->format,
         _("text, csv, json, markdown, html, xlsx, svg, png or pdf"), "FORMAT"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
         _("Write to a file, in the format of its extension"), "FILE"},
        {"table", 0, 0, G_OPTION_ARG_FILENAME, &options->table, _("Only this table"), "ID"},
        {"chart", 0, 0, G_OPTION_ARG_FILENAME, &options->chart, _("Only this chart"), "ID"},
        {"cards", 0, 0, G_OPTION_ARG_FILENAME, &options->card_list,
         _("Only these cards of a picture, a page or a file as shown"), "ID,ID"},
        {"as-shown", 0, 0, G_OPTION_ARG_NONE, &options->as_shown,
         _("CSV or Markdown for people: the cards as they are on screen"), NULL},
        {"title", 0, 0, G_OPTION_ARG_FILENAME, &options->title,
         _("The title of a picture, a page or a file as shown"), "TEXT"},
        {"notation", 0, 0, G_OPTION_ARG_FILENAME, &options->notation,
         _("Chances as percent, decimal, fraction or odds"), "NOTATION"},
        {"bom", 0, 0, G_OPTION_ARG_NONE, &options->bom,
         _("Start CSV with the mark that Excel needs"), NULL},
        {"decimal-comma", 0, 0, G_OPTION_ARG_NONE, &options->decimal_comma,
         _("CSV with semicolons and decimal commas"), NULL},
        {"cell", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->cells,
         _("Add a cell of your own, or change one; any number of times"), "NAME=FORMULA"},
        {"sweep", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->sweeps,
         _("Vary an input: FROM..TO[:STEP] or A,B,C; once or twice"), "KEY=VALUES"},
        {"result", 0, 0, G_OPTION_ARG_FILENAME, &options->result,
         _("The result to sweep, or for matchups to show"), "KEY"},
        {"items", 0, 0, G_OPTION_ARG_FILENAME, &options->items,
         _("Read the sheet’s items from a table"), "FILE"},
        {"column", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->columns,
         _("Read a table’s column as this key, or as KEY*FACTOR"), "HEADING=KEY"},
        {"encoding", 0, 0, G_OPTION_ARG_FILENAME, &options->encoding,
         _("A table’s encoding, such as windows-1252"), "NAME"},
        {"worksheet", 0, 0, G_OPTION_ARG_FILENAME, &options->worksheet,
         _("Read this worksheet of a workbook"), "NAME"},
        {"by", 0, 0, G_OPTION_ARG_FILENAME, &options->by,
         _("For matchups: the sheet to compare by"), "SHEET"},
        {"without-might", 0, 0, G_OPTION_ARG_NONE, &options->without_might,
         _("For matchups, where --by allows it: leave Might out"), NULL},
        {"roll", 0, 0, G_OPTION_ARG_FILENAME, &options->roll,
         _("Also roll real dice this many times"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &options->seed,
         _("The same seed gives the same rolls"), "S"},
        {"save", 0, 0, G_OPTION_ARG_FILENAME, &options->save, _("Also write the setup"), "FILE"},
        {"setup", 0, 0, G_OPTION_ARG_FILENAME, &options->setup,
         _("For open: this setup of the document"), "NAME"},
        {"add-to", 0, 0, G_OPTION_ARG_FILENAME, &options->add_to,
         _("Also put the setup into this document"), "FILE"},
        {"name", 0, 0, G_OPTION_ARG_FILENAME, &options->name,
         _("With --add-to: what to call the setup"), "NAME"},
        {"sheet", 0, 0, G_OPTION_ARG_FILENAME, &options->sheet,
         _("For open and compare: the question to ask of the setups"), "SHEET"},
        {"answers", 0, 0, G_OPTION_ARG_NONE, &options->answers,
         _("For lesson: the answer key, in place of the worksheet"), NULL},
        {"help", 'h', 0, G_OPTION_ARG_NONE, &options->help,
         _("Show this help, or a sheet’s keys, tables and charts"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, _("Show the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->words, NULL, NULL},
        {0},
    };
    GOptionContext *context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, entries, NULL);
    return context;
}

/* GLib would keep the last of two values in silence. */
static bool check_repeats(char **argv, GError **error) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (; *argv; argv++) {
        char *name =
            g_str_equal(*argv, "-o") ? g_strdup("--output") : g_strndup(*argv, strcspn(*argv, "="));
        if (!g_hash_table_add(seen, name) && g_str_has_prefix(name, "--") &&
            !g_str_equal(name, "--cell") && !g_str_equal(name, "--sweep") &&
            !g_str_equal(name, "--column"))
            return od_refuse(error, _("%s is given twice"), name);
    }
    return true;
}

static char **split_ids(const char *list) {
    g_autofree char *lower = g_ascii_strdown(list, -1);
    char **ids = g_strsplit(lower, ",", -1);
    for (char **id = ids; *id; id++)
        g_strstrip(*id);
    return ids;
}

bool od_options_read(OdOptions *options, char **argv, GError **error) {
    g_autoptr(GOptionContext) context = new_context(options);
    g_auto(GStrv) arguments = g_strdupv(argv);
    g_autoptr(GError) cause = NULL;

    if (!g_option_context_parse_strv(context, &arguments, &cause))
        return od_refuse(error, _("%s; see oddsheet-cli --help"), cause->message);
    if (options->result && !options->sweeps && !od_options_command_is(options, OD_MATCHUPS_ID))
        return od_refuse(error, _("%s goes with %s"), "--result", "--sweep");
    if (options->seed && !options->roll)
        return od_refuse(error, _("%s goes with %s"), "--seed", "--roll");
    if (options->name && !options->add_to)
        return od_refuse(error, _("%s goes with %s"), "--name", "--add-to");
    if (options->add_to && !options->name)
        return od_refuse(error, _("%s goes with %s"), "--add-to", "--name");
    if (options->card_list)
        options->cards = split_ids(options->card_list);
    return check_repeats(argv, error);
}

bool od_options_command_is(const OdOptions *options, const char *command) {
    return options->words && g_ascii_strcasecmp(options->words[0], command) == 0;
}

const char *od_options_table_command(const OdOptions *options) {
    if (od_options_command_is(options, OD_MATCHUPS_ID))
        return OD_MATCHUPS_ID;
    if (od_options_command_is(options, OD_ROSTER_COMMAND))
        return OD_ROSTER_COMMAND;
    if (od_options_command_is(options, OD_LESSON_COMMAND))
        return OD_LESSON_COMMAND;
    return od_options_command_is(options, OD_COMPARISON_ID) ? OD_COMPARISON_ID : NULL;
}

bool od_options_takes_rosters(const OdOptions *options) {
    return od_options_command_is(options, OD_MATCHUPS_ID) ||
           od_options_command_is(options, OD_ROSTER_COMMAND);
}

bool od_options_check_command(const OdOptions *options, GError **error) {
    const struct {
        const char *name;
        bool given;
        const char *command; /* NULL for any that works out one setup */
    } uses[] = {
        {.name = "--cell", .given = options->cells},
        {.name = "--sweep", .given = options->sweeps},
        {.name = "--items", .given = options->items},
        {.name = "--save", .given = options->save},
        {.name = "--add-to", .given = options->add_to},
        {.name = "--roll", .given = options->roll},
        {.name = "--by", .given = options->by, .command = OD_MATCHUPS_ID},
        {.name = "--without-might", .given = options->without_might, .command = OD_MATCHUPS_ID},
        {.name = "--setup", .given = options->setup, .command = OD_OPEN_COMMAND},
        {.name = "--sheet",
         .given = options->sheet && !od_options_command_is(options, OD_COMPARISON_ID),
         .command = OD_OPEN_COMMAND},
        {.name = "--answers", .given = options->answers, .command = OD_LESSON_COMMAND},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(uses); i++) {
        if (!uses[i].given)
            continue;
        if (uses[i].command && !od_options_command_is(options, uses[i].command))
            return od_refuse(error, _("%s goes with %s"), uses[i].name, uses[i].command);
        if (!uses[i].command && od_options_table_command(options))
            return od_refuse(error, _("%s does not go with %s"), uses[i].name,
                             od_options_table_command(options));
    }
    if ((options->columns || options->encoding || options->worksheet) && !options->items &&
        !od_options_takes_rosters(options))
        return od_refuse(error, _("%s goes with roster, matchups or --items"),
                         options->columns    ? "--column"
                         : options->encoding ? "--encoding"
                                             : "--worksheet");
    return true;
}

void od_options_clear(OdOptions *options) {
    char *const texts[] = {options->format,   options->output, options->table, options->chart,
                           options->result,   options->items,  options->save,  options->by,
                           options->roll,     options->seed,   options->setup, options->add_to,
                           options->name,     options->sheet,  options->title, options->notation,
                           options->card_list};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_strfreev(options->words);
    g_strfreev(options->cells);
    g_strfreev(options->sweeps);
    g_strfreev(options->columns);
    g_free(options->encoding);
    g_free(options->worksheet);
    g_strfreev(options->cards);
}

char *od_options_help(void) {
    OdOptions unused = {0};
    g_autoptr(GOptionContext) context = new_context(&unused);
    g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
    /* GLib's own usage line would miss the commands. */
    return g_strchomp(g_strdup(strstr(help, "\n\n") + 2));
}
