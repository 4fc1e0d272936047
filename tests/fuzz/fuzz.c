#include "fuzz.h"

#include "files/setup-file.h"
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

void assert_survives_saving(const OdSetup *setup) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) saved = od_setup_encode(setup);
    g_autoptr(OdSetup) opened = od_setup_decode(saved, od_sheets, &error);

    g_assert_no_error(error);
    g_assert_true(od_setup_equal(setup, opened));
}
