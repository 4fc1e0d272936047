/* A document that opens, in any format, can be checked, saved and opened again. */
#include "fuzz.h"

#include "files/document-file.h"
#include "frame/lesson/lesson.h"
#include "sheets/list.h"

/* Any step is tried on the report of one small setup, since its own may take long. */
static void try_step(const OdEntry *entry) {
    static OdEntry *small;
    static OdReport *report;
    if (!small) {
        g_autoptr(OdSetup) setup = od_setup_new(od_sheets[0]);
        small = od_entry_new(setup);
        report = od_step_report(small, NULL, NULL);
    }
    g_autoptr(GError) error = NULL;
    const bool sound = od_step_check(entry, report, &error);
    assert_outcome(sound, error);
    od_report_unref(od_step_hide(&entry->step, report));
}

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
        if (!od_step_is_plain(&od_document_entry(document, i)->step))
            try_step(od_document_entry(document, i));
    }
    return 0;
}
