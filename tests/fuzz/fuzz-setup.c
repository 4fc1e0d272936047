/* A setup file that opens can be checked, saved and opened again. */
#include "fuzz.h"

#include "files/setup-file.h"
#include "sheets/list.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(GBytes) contents = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(OdSetup) setup = od_setup_decode(contents, od_sheets, &error);

    assert_outcome(setup != NULL, error);
    if (setup) {
        assert_survives_saving(setup);
        const bool sound = od_setup_check(setup, &error);
        assert_outcome(sound, error);
    }
    return 0;
}
