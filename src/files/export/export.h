/* A report as the bytes of a file, in any format. */
#pragma once

#include "core/language.h"
#include "files/export/output.h"
#include "frame/lesson/worksheet.h"
#include "frame/request.h"
#include "report/presentation.h"

typedef enum {
    OD_FORMAT_TEXT,
    OD_FORMAT_CSV,
    OD_FORMAT_JSON,
    OD_FORMAT_MARKDOWN,
    OD_FORMAT_XLSX,
    OD_FORMAT_SVG,
    OD_FORMAT_PNG,
    OD_FORMAT_PDF,
    OD_FORMAT_HTML,
    OD_FORMATS
} OdFormat;

typedef struct {
    OdFormat format;
    const char *table; /* the id of the only table to export, or NULL */
    const char *chart; /* the same for a chart; data formats get its table */
    bool decimal_comma;
    bool as_shown; /* CSV and Markdown for people: the cards as they are on screen */
    bool bom;      /* CSV starts with the mark that Excel needs */
    OdPresentation presentation;
} OdExport;

/* The language in which its report is to be made and written. */
OdLanguage od_export_language(const OdExport *export);

const char *od_format_name(OdFormat format);
const char *od_format_extension(OdFormat format);
bool od_format_find(const char *name, OdFormat *format, GError **error);

/* False if the path's extension is not that of a format. */
bool od_format_for_path(const char *path, OdFormat *format);

/* Whether the format is the same in every locale, so its report is made under the plain one. */
bool od_format_is_plain(OdFormat format);

/* Whether the export has the cards of the screen: a picture, a page, or a file as shown. */
bool od_export_has_cards(const OdExport *export);

/* Whether people read the export, so that it follows the notation. */
bool od_export_is_for_people(const OdExport *export);

/* The file's contents, which the caller unrefs. A workbook made this way holds only values. */
GBytes *od_export(const OdReport *report, const OdExport *export, GError **error);

/* The same, to an output. Whatever is refused is refused before the first byte. */
bool od_export_to(OdOutput *output, const OdReport *report, const OdExport *export, GError **error);

/* Runs the request under the output's job, in the locale that the format asks for, and exports its
 * report. Lines that warn of something left out are added to `notes`, which may be NULL. */
bool od_export_request(OdOutput *output, const OdRequest *request, const OdExport *export,
                       GString *notes, GError **error);

/* Refuses a format that a worksheet cannot have. */
bool od_worksheet_check_format(OdFormat format, GError **error);

/* A worksheet or its key as the contents of a file, which the caller unrefs. */
GBytes *od_export_worksheet(const OdWorksheet *worksheet, OdCopy copy, OdFormat format,
                            GError **error);

/* The writers, each in a file of its own. With `only` NULL they write the whole report. */
void od_write_csv(OdOutput *output, const OdReport *report, const OdTable *only,
                  bool decimal_comma);
void od_write_json(OdOutput *output, const OdReport *report, const OdTable *only);
void od_write_text(OdOutput *output, const OdReport *report, const OdTable *only,
                   OdNotation notation);
void od_write_markdown(OdOutput *output, const OdReport *report, const OdTable *only,
                       OdNotation notation);
bool od_write_picture(GString *out, const OdReport *report, const OdBlock *only,
                      const OdPresentation *presentation, OdFormat format, GError **error);

/* These write the title, the setup in words and the headline, and then `only` or every card. */
void od_write_shown_csv(OdOutput *output, const OdReport *report, const OdBlock *only,
                        const OdPresentation *presentation, bool decimal_comma);
void od_write_shown_markdown(OdOutput *output, const OdReport *report, const OdBlock *only,
                             const OdPresentation *presentation);
void od_write_html_page(OdOutput *output, const OdReport *report, const OdBlock *only,
                        const OdPresentation *presentation);

/* A bare <table> in ASCII that carries its own colours, to be pasted. The table need not be one of
 * the report's. If it has a title, it gets a caption with the setup in words and the answer. */
void od_write_html_table(OdOutput *output, const OdReport *report, const OdTable *table,
                         const OdPresentation *presentation);

/* A worksheet in text, Markdown or HTML, and on paper. */
void od_write_worksheet(GString *out, const OdWorksheet *worksheet, OdCopy copy, OdFormat format);
bool od_write_worksheet_pdf(GString *out, const OdWorksheet *worksheet, OdCopy copy,
                            GError **error);

/* Text that a spreadsheet would run as a formula gets a leading apostrophe. The caller frees it. */
char *od_inert_text(const char *text);
