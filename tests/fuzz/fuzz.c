#include "fuzz.h"

#include "files/document-file.h"
#include "report/error.h"
#include "sheets/list.h"

void assert_outcome(bool read, const GError *error) {
    if (read) {
        g_assert_no_error(error);
        return;
    }
    g_assert_true(g_error_matches(error, OD_ERROR, OD_ERROR_INPUT));
    g_assert_true(*error->message && g_utf8_validate(error->message, -1, NULL));
}

void assert_document_survives_saving(const OdDocument *document) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GBytes) saved = od_document_encode(document, &error);
    g_assert_no_error(error);
    g_autoptr(OdDocument) opened = od_document_decode(saved, od_sheets, notes, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(notes->str, ==, "");

    const int count = od_document_count(document);
    g_assert_cmpint(od_document_count(opened), ==, count);
    g_assert_cmpstr(opened->title, ==, document->title);
    for (int i = 0; i < count; i++) {
        const OdEntry *before = od_document_entry(document, i);
        const OdEntry *after = od_document_entry(opened, i);
        g_assert_true(od_entry_equal(before, after));
        g_assert_true(before->is_example == after->is_example);
        g_assert_true((before == od_document_showing(document)) ==
                      (after == od_document_showing(opened)));
    }
}

void assert_survives_saving(const OdSetup *setup) {
    g_autoptr(OdDocument) document = od_document_new();
    g_autoptr(OdEntry) entry = od_entry_new(setup);
    g_assert_true(od_document_put(document, entry, 0, NULL));
    assert_document_survives_saving(document);
}
