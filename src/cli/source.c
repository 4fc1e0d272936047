#include "cli/source.h"

#include "files/disk.h"
#include "files/document-file.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/list.h"

const OdEntry *od_labelled_entry(const OdDocument *document, const char *label) {
    g_auto(GStrv) labels = od_document_labels(document);
    for (int i = 0; labels[i]; i++)
        if (g_str_equal(labels[i], label))
            return od_document_entry(document, i);
    return NULL;
}

static bool choose(OdSource *source, const char *label, GError **error) {
    if (od_document_count(source->document) == 0)
        return od_refuse(error, _("the document has no setups"));
    source->entry =
        label ? od_labelled_entry(source->document, label) : od_document_showing(source->document);
    if (source->entry)
        return true;

    g_auto(GStrv) labels = od_document_labels(source->document);
    g_autofree char *known = g_strjoinv("\n  ", labels);
    g_autofree char *quoted = od_excerpt(label);
    return od_refuse(error, _("there is no setup “%s”; the document has:\n  %s"), quoted, known);
}

bool od_source_open(OdSource *source, const char *path, const char *label, GString *notes,
                    GError **error) {
    source->document = od_document_load(path, od_sheets, notes, error);
    return source->document && (choose(source, label, error) || od_disk_blame(path, error));
}

void od_source_clear(OdSource *source) {
    g_clear_pointer(&source->document, od_document_free);
}
