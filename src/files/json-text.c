#include "files/json-text.h"

#include "report/error.h"
#include "report/text.h"

#include <string.h>

#define BLANKS " \t\n"
#define NUMBER_STARTS "+-." G_CSET_DIGITS

/* The length of the string, number or single character that the text starts with. */
static size_t token_length(const char *text) {
    if (strchr(NUMBER_STARTS, *text))
        return strspn(text, NUMBER_STARTS G_CSET_a_2_z G_CSET_A_2_Z);
    if (*text != '"')
        return 1;

    size_t length = 1;
    while (text[length] && text[length] != '"')
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return text[length] ? length + 1 : length;
}

/* The parser would end the string there. */
static bool has_null_escape(const char *token, size_t length) {
    for (size_t i = 0; i < length; i += token[i] == '\\' ? 2 : 1)
        if (strncmp(token + i, "\\u0000", strlen("\\u0000")) == 0)
            return true;
    return false;
}

const char *od_json_skip_blanks(const char *text) {
    return text + strspn(text, BLANKS);
}

OdJsonFault od_json_prepare(const char *text, GString *out) {
    int depth = 0;

    for (size_t length; *text; text += length) {
        const char *quote = strchr(NUMBER_STARTS, *text) ? "\"" : "";
        length = token_length(text);
        depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
        if (depth > OD_MAX_JSON_DEPTH)
            return OD_JSON_TOO_DEEP;
        /* The parser knows these, and they could hide brackets from the count. */
        if (strchr("'/#", *text))
            return OD_JSON_HAS_COMMENT;
        if (has_null_escape(text, length))
            return OD_JSON_HAS_NULL;
        g_string_append(out, quote);
        g_string_append_len(out, text, (gssize)length);
        g_string_append(out, quote);
        /* The parser would take a second object in place of the first. */
        if (depth == 0 && !strchr(BLANKS, *text))
            return *od_json_skip_blanks(text + 1) ? OD_JSON_GOES_ON : OD_JSON_SOUND;
    }
    return OD_JSON_CUT_SHORT;
}

bool od_json_refuse(OdJsonFault fault, GError **error) {
    if (fault == OD_JSON_TOO_DEEP)
        return od_refuse(error, _("the JSON is nested deeper than the limit of %d levels"),
                         OD_MAX_JSON_DEPTH);
    if (fault == OD_JSON_HAS_COMMENT)
        return od_refuse(error, _("the file is damaged: JSON has no comments or single quotes"));
    if (fault == OD_JSON_HAS_NULL)
        return od_refuse(error, _("the file is damaged: %s"), "\\u0000");
    if (fault == OD_JSON_GOES_ON)
        return od_refuse(error, _("the file is damaged: there is more after the JSON’s end"));
    return od_refuse(error, _("the file is cut short"));
}

bool od_json_refuse_damage(const GError *cause, GError **error) {
    g_autofree char *why = g_utf8_make_valid(cause ? cause->message : "", -1);
    /* The parser's messages start "<data>:LINE:COLUMN". */
    if (g_str_has_prefix(why, "<data>:"))
        return od_refuse(error, _("the file is damaged at line %s"), why + strlen("<data>:"));
    return od_refuse(error, _("the file is damaged: %s"), why);
}
