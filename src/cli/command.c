#include "cli/parts.h"

#include "files/disk.h"
#include "files/import/import.h"
#include "frame/matchups/matchups.h"
#include "frame/sheet/setup-cells.h"
#include "frame/sheet/setup-tabs.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/list.h"

static const OdSheet *find_matchups_sheet(const char *id, GError **error) {
    g_autofree const OdSheet **sheets = od_sheets_with_matchups();
    const OdSheet *sheet = id ? od_sheet_find(sheets, id, NULL) : sheets[0];
    if (sheet)
        return sheet;

    g_autofree char *quoted = od_excerpt(id);
    g_autofree char *ids = od_sheet_ids(sheets, _(" or "));
    g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("--by: “%s” is not allowed; it must be %s"),
                quoted, ids);
    return NULL;
}

static OdReading *read_table(const OdOptions *options, const OdListForm *form, const char *path,
                             GString *notes, GError **error) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdImportChoices choices;
    if (!od_options_import(arena, options, &choices, error))
        return NULL;
    choices.shared = od_options_takes_rosters(options) && options->words[2];
    return od_import_file(form, path, &choices, notes, error);
}

static OdRoster *read_roster(const OdOptions *options, const OdSheet *by, const char *path,
                             GString *notes, GError **error) {
    g_autoptr(OdReading) reading = read_table(options, by->profiles.form, path, notes, error);
    g_autofree char *title = od_import_title(path);
    return reading ? od_reading_roster(reading, title) : NULL;
}

static OdRequest *matchups_request(const OdOptions *options, GString *notes, GError **error) {
    char **paths = &options->words[1];
    if (!paths[0] || (paths[1] && paths[2])) {
        g_set_error_literal(error, OD_ERROR, OD_ERROR_INPUT, _("matchups takes one roster or two"));
        return NULL;
    }
    const OdSheet *by = find_matchups_sheet(options->by, error);
    if (!by)
        return NULL;
    if (options->without_might && !by->matchups.might_key) {
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("%s does not go with --by %s"),
                    "--without-might", by->id);
        return NULL;
    }

    g_autoptr(OdRoster) v = read_roster(options, by, paths[0], notes, error);
    if (!v)
        return NULL;
    g_autoptr(OdRoster) h =
        paths[1] ? read_roster(options, by, paths[1], notes, error) : od_roster_ref(v);
    if (!h)
        return NULL;

    OdRequest *request = od_request_new_matchups(v, h, by);
    request->result = g_strdup(options->result);
    request->without_might = options->without_might;
    return request;
}

/* The setups that last asked the sheet's question, with those that they are compared with; or else
 * all that it can be asked of. The caller unrefs the array. */
static GPtrArray *entries_to_compare(const OdDocument *document, const OdSheet *sheet) {
    g_autoptr(GPtrArray) all = od_document_entries_of(document, sheet);
    g_autoptr(GPtrArray) chosen = g_ptr_array_new();

    for (guint i = 0; i < all->len; i++) {
        g_autoptr(GPtrArray) others = od_document_compared_with(document, all->pdata[i]);
        bool is_asked = false;
        for (guint k = 0; k < others->len; k++)
            is_asked = is_asked || ((const OdEntry *)others->pdata[k])->setup->sheet == sheet;
        if (is_asked)
            g_ptr_array_add(chosen, all->pdata[i]);
    }
    return g_ptr_array_ref(chosen->len ? chosen : all);
}

static void refuse_no_setups(const OdDocument *document, const OdSheet *sheet, GError **error) {
    g_autoptr(GString) used = g_string_new(NULL);
    for (const OdSheet *const *other = od_sheets; *other; other++) {
        g_autoptr(GPtrArray) entries = od_document_entries_of(document, *other);
        if (entries->len)
            g_string_append_printf(used, "%s%s", used->len ? ", " : "", (*other)->id);
    }
    g_set_error(error, OD_ERROR, OD_ERROR_INPUT,
                _("there is no setup of %s; the document has setups of: %s"), sheet->id, used->str);
}

static OdRequest *comparison_request(const OdOptions *options, OdSource *source, GString *notes,
                                     GError **error) {
    const char *path = options->words[1];
    if (!path || options->words[2]) {
        g_set_error_literal(error, OD_ERROR, OD_ERROR_INPUT, _("compare takes one document"));
        return NULL;
    }
    if (!od_source_open(source, path, NULL, notes, error))
        return NULL;

    const OdSheet *sheet = options->sheet ? od_sheet_find(od_sheets, options->sheet, error)
                                          : source->entry->setup->sheet;
    if (!sheet)
        return NULL;
    g_autoptr(GPtrArray) entries = entries_to_compare(source->document, sheet);
    if (entries->len)
        return od_request_new_comparison(source->document, entries, sheet);
    refuse_no_setups(source->document, sheet, error);
    od_disk_blame(path, error);
    return NULL;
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

static OdSetup *asked_of(const OdSetup *setup, const char *id, GError **error) {
    const OdSheet *sheet = id ? od_sheet_find(od_sheets, id, error) : setup->sheet;
    if (!sheet)
        return NULL;
    if (od_sheets_share_setups(sheet, setup->sheet))
        return od_setup_as(setup, sheet);
    g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("--sheet: %s cannot be asked of a setup of %s"),
                sheet->id, setup->sheet->id);
    return NULL;
}

static OdSetup *first_setup(const OdOptions *options, OdSource *source, GString *notes,
                            GError **error) {
    if (!od_options_command_is(options, OD_OPEN_COMMAND)) {
        const OdSheet *sheet = od_sheet_find(od_sheets, options->words[0], error);
        return sheet ? od_setup_new(sheet) : NULL;
    }
    if (options->words[1])
        return od_source_open(source, options->words[1], options->setup, notes, error)
                   ? asked_of(source->entry->setup, options->sheet, error)
                   : NULL;
    g_set_error_literal(error, OD_ERROR, OD_ERROR_INPUT, _("open takes the name of a saved setup"));
    return NULL;
}

static bool import_items(OdSetup *setup, const OdOptions *options, GString *notes, GError **error) {
    if (!setup->sheet->list.form)
        return od_refuse(error, _("only the %s sheet takes items"), od_sheet_for_lists()->id);
    g_autoptr(OdReading) reading =
        read_table(options, setup->sheet->list.form, options->items, notes, error);
    if (reading)
        od_reading_put_items(reading, setup);
    return reading != NULL;
}

/* A cell that the setup had from the start takes the formula. */
static bool put_cell(OdSetup *setup, const char *word, GHashTable *given, GError **error) {
    const char *equals = strchr(word, '=');
    g_autofree char *quoted = od_excerpt(word);
    if (!equals || !g_utf8_validate(word, -1, NULL))
        return od_refuse(error, _("“%s” is not of the form NAME=FORMULA"), quoted);
    g_autofree char *name = g_strstrip(g_strndup(word, equals - word));
    const int index = od_setup_find_cell(setup, name);

    if (!g_hash_table_add(given, g_utf8_casefold(name, -1)) || index < 0)
        return od_setup_add_cell(setup, name, equals + 1, error);
    g_autofree char *key = od_key_text(od_setup_cell(setup, index).key);
    return od_setup_set(setup, key, equals + 1, error);
}

static bool put_cells(OdSetup *setup, char **words, GError **error) {
    g_autoptr(GHashTable) given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (; words && *words; words++) {
        if (!put_cell(setup, *words, given, error)) {
            g_prefix_error(error, "--cell: ");
            return false;
        }
    }
    return true;
}

/* A new cell.N.name for a cell of the opened setup also rewrites the formulas that use it. */
static bool follow_renaming(OdSetup *setup, const OdSetup *opened, GError **error) {
    for (int i = 0; i < od_setup_cell_count(opened); i++) {
        const OdSetupCell was = od_setup_cell(opened, i);
        const char *name = od_setup_cell(setup, i).name;
        if (od_setup_find_cell(setup, was.name) >= 0)
            continue;
        od_setup_put(setup, od_cell_key(was.key.record, "name"), (OdValue){.text = was.name});
        if (!od_setup_rename_cell(setup, i, name, error))
            return false;
    }
    return true;
}

/* The names of the built-in cells, and of those that the opened setup did not have as they are.
 * A mistake in any other cell is only noted. */
static char **new_cells(const OdSetup *setup, const OdSetup *opened) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        const OdSetupCell cell = od_setup_cell(setup, i);
        const int was = opened ? od_setup_find_cell(opened, cell.name) : -1;
        if (cell.is_built_in || was < 0 ||
            !g_str_equal(cell.formula, od_setup_cell(opened, was).formula))
            g_strv_builder_add(names, cell.name);
    }
    return g_strv_builder_end(names);
}

/* The other tabs are those of the document that the setup is added to, or else opened from. */
static bool link_tabs(OdSetup *setup, const OdOptions *options, const OdSource *source,
                      GError **error) {
    if (!od_setup_may_name_tabs(setup) || (!options->add_to && !source->entry))
        return true;
    guint id = 0;
    g_autoptr(OdDocument) document = od_saving_home(options, source, setup, &id, error);
    if (document)
        od_setup_carry(setup, od_document_find(document, id)->setup->tabs);
    return document != NULL;
}

static OdRequest *sheet_request(const OdOptions *options, OdSource *source, GString *notes,
                                GError **error) {
    g_autoptr(OdSetup) setup = first_setup(options, source, notes, error);
    if (!setup || (options->items && !import_items(setup, options, notes, error)))
        return NULL;
    char **words = &options->words[od_options_command_is(options, OD_OPEN_COMMAND) ? 2 : 1];
    if (!put_cells(setup, options->cells, error) ||
        !od_setup_assign(setup, (const char *const *)words, notes, error) ||
        (source->entry && !follow_renaming(setup, source->entry->setup, error)) ||
        !link_tabs(setup, options, source, error))
        return NULL;

    if (setup->left_over)
        od_note(notes, _("Not used: %s"), setup->left_over);

    g_autoptr(OdRequest) request = od_request_new_sheet(setup);
    if (source->entry && source->entry->tallies)
        od_request_add_class(request, source->entry);
    request->sound_cells = new_cells(setup, source->entry ? source->entry->setup : NULL);
    request->sweeps = g_strdupv(options->sweeps);
    request->result = g_strdup(options->result);
    return read_rolls(options, &request->rolls, notes, error) ? g_steal_pointer(&request) : NULL;
}

OdRequest *od_command_request(const OdOptions *options, OdSource *source, GString *notes,
                              GError **error) {
    if (od_options_command_is(options, OD_MATCHUPS_ID))
        return matchups_request(options, notes, error);
    if (od_options_command_is(options, OD_COMPARISON_ID))
        return comparison_request(options, source, notes, error);
    return sheet_request(options, source, notes, error);
}
