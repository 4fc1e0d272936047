#include "cli/parts.h"

#include "files/disk.h"
#include "files/document-file.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/lessons/list.h"
#include "sheets/list.h"

#include <string.h>

/* Each step has its own card and notation. */
static bool check_options(const OdOptions *options, GError **error) {
    const struct {
        const char *name;
        bool given;
    } unused[] = {
        {.name = "--table", .given = options->table},
        {.name = "--chart", .given = options->chart},
        {.name = "--cards", .given = options->cards},
        {.name = "--as-shown", .given = options->as_shown},
        {.name = "--notation", .given = options->notation},
        {.name = "--bom", .given = options->bom},
        {.name = "--decimal-comma", .given = options->decimal_comma},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(unused); i++)
        if (unused[i].given)
            return od_refuse(error, _("%s does not go with %s"), unused[i].name, OD_LESSON_COMMAND);
    if (options->title && !g_utf8_validate(options->title, -1, NULL))
        return od_refuse(error, _("--title: the text is not valid UTF-8"));
    if (options->words[1] && options->words[2])
        return od_refuse(error, _("lesson takes one number or one document"));
    return od_options_check_command(options, error);
}

static GBytes *list_lessons(const OdOptions *options, OdFormat format, GError **error) {
    if (options->answers || options->title || format != OD_FORMAT_TEXT) {
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT,
                    _("name a lesson by its number, from 1 to %d, or a document"),
                    od_built_in_lesson_count());
        return NULL;
    }
    GString *out = g_string_new(NULL);
    for (int i = 0; i < od_built_in_lesson_count(); i++) {
        g_autofree char *ages = od_built_in_lesson_ages(i);
        g_string_append_printf(out, "%d  %s", od_built_in_lesson_number(i),
                               od_built_in_lesson_title(i));
        if (ages)
            g_string_append_printf(out, " (%s)", ages);
        g_string_append_c(out, '\n');
    }
    return g_string_free_to_bytes(out);
}

static bool is_number(const char *word) {
    return *word && word[strspn(word, "0123456789")] == '\0';
}

static OdDocument *built_in(const char *word, GError **error) {
    guint64 number;
    if (g_ascii_string_to_unsigned(word, 10, 1, (guint64)od_built_in_lesson_count(), &number, NULL))
        return od_built_in_lesson(od_built_in_lesson_find((int)number));

    g_autofree char *quoted = od_excerpt(word);
    g_set_error(error, OD_ERROR, OD_ERROR_INPUT,
                _("there is no lesson %s; the lessons go from 1 to %d"), quoted,
                od_built_in_lesson_count());
    return NULL;
}

GBytes *od_lesson_command(const OdOptions *options, GString *notes, GError **error) {
    const char *word = options->words[1];
    OdFormat format;
    if (!check_options(options, error) || !od_options_format(options, &format, error) ||
        !od_worksheet_check_format(format, error) || !od_paths_check(options, error) ||
        !od_paths_check_writable(options, error))
        return NULL;
    if (!word)
        return list_lessons(options, format, error);

    g_autoptr(OdDocument) document =
        is_number(word) ? built_in(word, error) : od_document_load(word, od_sheets, notes, error);
    if (!document)
        return NULL;

    g_autofree char *name = od_document_name(word);
    g_autoptr(OdWorksheet) worksheet = od_worksheet_new(document, name, NULL, error);
    if (!worksheet) {
        od_disk_blame(word, error);
        return NULL;
    }
    if (options->title && *options->title)
        worksheet->title = options->title;
    return od_export_worksheet(worksheet, options->answers ? OD_COPY_KEY : OD_COPY_PUPIL, format,
                               error);
}
