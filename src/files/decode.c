#include "files/decode.h"

#include "files/disk.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

/* The most that one byte of any encoding takes in UTF-8. */
#define MOST_GROWTH 4
/* ICU is sure of UTF-8 only from the fourth letter beyond ASCII. With fewer it can prefer Latin-1
 * for English prose, so it is shown the bytes this many times. */
#define SHOWINGS 4

static bool starts_with(const char *data, gsize size, const char *magic) {
    return size >= strlen(magic) && memcmp(data, magic, strlen(magic)) == 0;
}

/* NULL if the bytes look like no text at all. */
static const char *detect(const char *data, gsize size) {
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = ucsdet_open(&status);
    g_autoptr(GString) shown = g_string_new(NULL);

    for (int i = 0; i < SHOWINGS; i++)
        g_string_append_len(shown, data, (gssize)size);
    ucsdet_setText(detector, shown->str, (int32_t)shown->len, &status);
    const UCharsetMatch *match = ucsdet_detect(detector, &status);
    const char *name = match ? g_intern_string(ucsdet_getName(match, &status)) : NULL;
    ucsdet_close(detector);
    /* ICU says Windows-1252 only for a sign such as ’ in the first 8,192 bytes. Latin-1 is the same
     * but for control codes in the places of those signs. Latin-5 is so to Windows-1254. */
    if (g_strcmp0(name, "ISO-8859-1") == 0)
        return "windows-1252";
    return g_strcmp0(name, "ISO-8859-9") == 0 ? "windows-1254" : name;
}

static bool check_kind(const char *data, gsize size, GError **error) {
    if (size > OD_MAX_FILE_BYTES)
        return od_refuse(error, _("it is larger than the limit of %d MiB"), OD_MAX_FILE_MIB);
    if (starts_with(data, size, "\xD0\xCF\x11\xE0"))
        return od_refuse(error, _("this is an .xls workbook, or one with a password; save it as "
                                  "a plain .xlsx, or copy its cells and paste them"));
    return size > 0 || od_refuse(error, _("it is empty"));
}

static char *convert(const char *data, gsize size, const char *encoding, GError **error) {
    UErrorCode status = U_ZERO_ERROR;
    const int32_t room = (int32_t)size * MOST_GROWTH + 1;
    g_autofree char *text = g_malloc(room);
    const int32_t length =
        ucnv_convert("UTF-8", encoding, text, room, data, (int32_t)size, &status);

    if (U_FAILURE(status)) {
        g_autofree char *valid = g_utf8_make_valid(encoding, -1);
        g_autofree char *quoted = od_excerpt(valid);
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT,
                    _("“%s” is not a known encoding; try UTF-8, UTF-16 or Windows-1252"), quoted);
        return NULL;
    }
    if (!g_utf8_validate_len(text, length, NULL)) {
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("this is not text in %s"), encoding);
        return NULL;
    }
    return g_strndup(text, length);
}

/* Takes off the marks at either end, and makes every line end a line feed. */
static void tidy(char *text) {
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
}

char *od_decode(GBytes *contents, const char *encoding, const char **found, GError **error) {
    gsize size;
    const char *data = g_bytes_get_data(contents, &size);
    if (!check_kind(data, size, error))
        return NULL;

    const char *name = encoding ? g_intern_string(encoding) : detect(data, size);
    if (!name) {
        g_set_error(error, OD_ERROR, OD_ERROR_INPUT, _("this is not text in any known encoding"));
        return NULL;
    }
    if (found)
        *found = name;
    char *text = convert(data, size, name, error);
    if (!text)
        return NULL;

    /* ICU calls plain ASCII Latin-1, which is not worth a word to anyone. */
    if (found && !encoding && strlen(text) == size && memcmp(text, data, size) == 0)
        *found = "UTF-8";
    tidy(text);
    return text;
}
