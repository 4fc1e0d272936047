/* The part of setup.h that asks a sheet for its results. */
#include "frame/sheet/setup.h"

#include "core/language.h"

static const OdSheet *const *all_sheets;

void od_sheets_register(const OdSheet *const *sheets) {
    all_sheets = sheets;
}

OdReport *od_setup_ask(const OdSetup *setup, const OdSheet *question, const char *key,
                       const OdJob *job) {
    OdReport *report = od_report_new(question->id, NULL);
    const OdSetup *asked =
        od_arena_keep(report->arena, od_setup_as(setup, question), (GDestroyNotify)od_setup_free);
    question->what_if.evaluate(asked, key, report, &(OdJob){.whole = job});
    return report;
}

const OdSheet *od_sheet_question(const OdSheet *sheet, int index) {
    if (index == 0)
        return sheet;
    for (const OdSheet *const *other = all_sheets; other && *other; other++)
        if (*other != sheet && od_sheets_share_setups(*other, sheet) && --index == 0)
            return *other;
    return NULL;
}

const OdReport *od_sheet_sample(const OdSheet *sheet) {
    static GRecMutex lock;
    static GHashTable *samples[OD_LANGUAGE_PLAIN + 1];
    G_GNUC_UNUSED g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&lock);
    GHashTable **known = &samples[od_language()];

    if (!*known)
        *known = g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(*known, sheet)) {
        g_autoptr(OdSetup) defaults = od_setup_new(sheet);
        g_hash_table_insert(*known, (gpointer)sheet,
                            od_setup_ask(defaults, sheet, OD_EVERY_RESULT, NULL));
    }
    return g_hash_table_lookup(*known, sheet);
}

const OdSheet *od_question_with_result(const OdSheet *sheet, const char *key) {
    for (int i = 0; !sheet->inputs.cell_keys && od_sheet_question(sheet, i); i++)
        if (od_report_result(od_sheet_sample(od_sheet_question(sheet, i)), key))
            return od_sheet_question(sheet, i);
    return NULL;
}

const OdSheet *od_first_question(const OdSheet *sheet) {
    const OdSheet *const *first = all_sheets;
    while (*first && !od_sheets_share_setups(*first, sheet))
        first++;
    return *first ? *first : sheet;
}
