/* A document that opens, in any format, can be checked, saved and opened again. */
#include "fuzz.h"

#include "files/document-file.h"
#include "sheets/list.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) contents = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(OdDocument) document = od_document_decode(contents, od_sheets, notes, &error);

    assert_outcome(document != NULL, error);
    g_assert_true(g_utf8_validate(notes->str, -1, NULL));
    if (!document)
        return 0;

    assert_document_survives_saving(document);
    g_strfreev(od_document_labels(document));
    for (int i = 0; i < od_document_count(document); i++) {
        const bool sound = od_setup_check(od_document_entry(document, i)->setup, &error);
        assert_outcome(sound, error);
        g_clear_error(&error);
    }
    return 0;
}
