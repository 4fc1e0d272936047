#include "files/setup-file.h"

#include "files/disk.h"
#include "report/error.h"
#include "report/text.h"

bool od_setup_save(const OdSetup *setup, const char *path, GError **error) {
    g_autoptr(OdDocument) document = od_document_new();
    g_autoptr(OdEntry) entry = od_entry_new(setup);
    return od_document_put(document, entry, 0, error) && od_document_save(document, path, error);
}

OdSetup *od_setup_load(const char *path, const OdSheet *const *sheets, GError **error) {
    g_autoptr(OdDocument) document = od_document_load(path, sheets, NULL, error);
    if (!document)
        return NULL;
    if (od_document_count(document) > 0)
        return od_setup_copy(od_document_showing(document)->setup);
    g_set_error_literal(error, OD_ERROR, OD_ERROR_INPUT, _("the document has no setups"));
    od_disk_blame(path, error);
    return NULL;
}
