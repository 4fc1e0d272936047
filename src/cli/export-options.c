#include "cli/parts.h"

#include "report/error.h"
#include "report/text.h"

static bool read_notation(const char *name, OdNotation *notation, GError **error) {
    static const char *const names[] = {[OD_NOTATION_PERCENT] = "percent",
                                        [OD_NOTATION_FRACTION] = "fraction",
                                        [OD_NOTATION_ONE_IN] = "odds",
                                        [OD_NOTATION_DECIMAL] = "decimal"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_ascii_strcasecmp(name, names[i]) == 0) {
            *notation = (OdNotation)i;
            return true;
        }
    }
    g_autofree char *quoted = od_excerpt(name);
    return od_refuse(
        error, _("--notation: “%s” is not allowed; it must be percent, decimal, fraction or odds"),
        quoted);
}

static bool check_format(const OdOptions *options, const OdExport *export, GError **error) {
    const bool is_csv = export->format == OD_FORMAT_CSV;
    const char *with_cards = _("html, svg, png, pdf or --as-shown");
    const struct {
        const char *name;
        bool given, applies;
        const char *goes_with;
    } uses[] = {
        {.name = "--decimal-comma",
         .given = options->decimal_comma,
         .applies = is_csv,
         .goes_with = "--format csv"},
        {.name = "--bom", .given = options->bom, .applies = is_csv, .goes_with = "--format csv"},
        {.name = "--as-shown",
         .given = options->as_shown,
         .applies = is_csv || export->format == OD_FORMAT_MARKDOWN,
         .goes_with = _("--format csv or markdown")},
        {.name = "--title",
         .given = options->title,
         .applies = od_export_has_cards(export),
         .goes_with = with_cards},
        {.name = "--cards",
         .given = options->cards,
         .applies = od_export_has_cards(export),
         .goes_with = with_cards},
        {.name = "--notation",
         .given = options->notation,
         .applies = od_export_is_for_people(export),
         .goes_with = _("text, markdown, html, svg, png, pdf or --as-shown")},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(uses); i++)
        if (uses[i].given && !uses[i].applies)
            return od_refuse(error, _("%s goes with %s"), uses[i].name, uses[i].goes_with);
    return true;
}

static bool check_presentation(const OdOptions *options, GError **error) {
    if (options->title && !g_utf8_validate(options->title, -1, NULL))
        return od_refuse(error, _("--title: the text is not valid UTF-8"));
    if (options->cards && !options->cards[0])
        return od_refuse(error, _("--cards: name one card or more, with commas between"));
    if (options->cards && (options->table || options->chart))
        return od_refuse(error, _("%s does not go with %s"), "--cards",
                         options->table ? "--table" : "--chart");
    return true;
}

/* Where no part is named, some formats give the one that the command is about. */
static void choose_part(const OdOptions *options, OdExport *export) {
    if (export->format == OD_FORMAT_CSV && !export->as_shown)
        export->table = od_options_table_command(options);
    if (!options->sweeps || options->roll)
        return;
    /* Whoever asks for a sweep wants the sweep; the other formats have room for the rest too. */
    if (export->format == OD_FORMAT_SVG || export->format == OD_FORMAT_PNG)
        export->chart = "sweep";
    else if (export->format == OD_FORMAT_TEXT || export->format == OD_FORMAT_CSV ||
             export->format == OD_FORMAT_MARKDOWN)
        export->table = "sweep";
}

bool od_options_format(const OdOptions *options, OdFormat *format, GError **error) {
    if (options->format)
        return od_format_find(options->format, format, error);
    if (!options->output || !od_format_for_path(options->output, format))
        *format = OD_FORMAT_TEXT;
    return true;
}

bool od_options_export(const OdOptions *options, OdExport *export, GError **error) {
    *export = (OdExport){
        .table = options->table,
        .chart = options->chart,
        .decimal_comma = options->decimal_comma,
        .as_shown = options->as_shown,
        .bom = options->bom,
        .presentation = {.title = options->title, .cards = (const char *const *)options->cards},
    };
    if (!od_options_format(options, &export->format, error))
        return false;
    if (!check_format(options, export, error) || !check_presentation(options, error))
        return false;
    if (!options->table && !options->chart && !options->cards)
        choose_part(options, export);
    return !options->notation ||
           read_notation(options->notation, &export->presentation.notation, error);
}
