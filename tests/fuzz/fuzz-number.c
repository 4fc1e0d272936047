/* A number that is read can be written out, and reads back the same. */
#include "fuzz.h"

#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

static void assert_reads_back(OdArena *arena, OdExact value, char written_mark, OdMark mark) {
    g_autoptr(GError) error = NULL;
    OdTypedNumber again;

    od_number_read(arena, od_keep(arena, od_exact_text(value, written_mark)), mark, &again, &error);
    g_assert_no_error(error);
    g_assert_true(mpq_equal(value, again.value));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *text = od_keep(arena, g_strndup((const char *)data, size));
    const OdMark proven = od_number_mark(text);

    for (OdMark mark = OD_MARK_UNKNOWN; mark <= OD_MARK_COMMA; mark++) {
        g_autoptr(GError) error = NULL;
        OdTypedNumber number;
        const bool read = od_number_read(arena, text, mark, &number, &error);

        assert_outcome(read, error);
        if (!read)
            continue;
        g_assert_true(proven == OD_MARK_UNKNOWN || strchr(text, ",."[proven == OD_MARK_POINT]));
        assert_reads_back(arena, number.value, '.', OD_MARK_UNKNOWN);
        assert_reads_back(arena, number.value, ',', OD_MARK_COMMA);
    }
    return 0;
}
