#include "files/import/decode.h"

#include "files/disk.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

#define SNIFFED_BYTES 256

static bool starts_with(const char *data, gsize size, const char *magic) {
    return size >= strlen(magic) && memcmp(data, magic, strlen(magic)) == 0;
}

static const char *encoding_of(const char *data, gsize size) {
    gsize zeros[2] = {0, 0};
    const gsize sniffed = MIN(size, SNIFFED_BYTES);

    for (gsize i = 0; i < sniffed; i++)
        zeros[i % 2] += data[i] == '\0';
    /* Without a mark, UTF-16 shows itself by the zero in each ASCII letter. */
    if (starts_with(data, size, "\xFF\xFE") || (zeros[1] > sniffed / 4 && zeros[0] == 0))
        return "UTF-16LE";
    if (starts_with(data, size, "\xFE\xFF") || (zeros[0] > sniffed / 4 && zeros[1] == 0))
        return "UTF-16BE";
    return starts_with(data, size, "\xEF\xBB\xBF") || g_utf8_validate_len(data, size, NULL)
               ? "UTF-8"
               : "WINDOWS-1252";
}

static bool check_kind(const char *data, gsize size, GError **error) {
    if (size > OD_MAX_FILE_BYTES)
        return od_refuse(error, _("it is larger than the limit of %d MiB"), OD_MAX_FILE_MIB);
    if (starts_with(data, size, "PK\x03\x04") || starts_with(data, size, "\xD0\xCF\x11\xE0"))
        return od_refuse(error, _("this is a workbook (.xlsx, .ods or .xls); save it as CSV, or "
                                  "copy its cells and paste them"));
    return size > 0 || od_refuse(error, _("it is empty"));
}

char *od_decode(GBytes *contents, GError **error) {
    gsize size, length = 0;
    const char *data = g_bytes_get_data(contents, &size);
    if (!check_kind(data, size, error))
        return NULL;

    g_autofree char *text =
        g_convert(data, (gssize)size, "UTF-8", encoding_of(data, size), NULL, &length, NULL);
    if (!text || !g_utf8_validate_len(text, length, NULL)) {
        g_set_error_literal(error, OD_ERROR, OD_ERROR_INPUT,
                            _("this is not text in UTF-8, UTF-16 or Windows-1252"));
        return NULL;
    }

    const char *from = text;
    char *to = text;
    while (g_str_has_prefix(from, "\xEF\xBB\xBF"))
        from += 3;
    for (; *from; from++) {
        if (!(*from == '\r' && from[1] == '\n'))
            *to++ = *from == '\r' ? '\n' : *from;
    }
    /* DOS marks the end of a file, and may pad it with more marks. */
    while (to > text && to[-1] == '\x1A')
        to--;
    *to = '\0';
    return g_steal_pointer(&text);
}
