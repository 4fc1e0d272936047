#include "files/import/parts.h"

#include <string.h>

/* In lower case, with one space on each side of every word, and commas between a list's entries. */
static char *spaced_words(const char *text) {
    GString *words = g_string_new(" ");
    for (; *text; text++) {
        if (g_ascii_isalnum(*text)) {
            g_string_append_c(words, g_ascii_tolower(*text));
            continue;
        }
        if (words->str[words->len - 1] != ' ')
            g_string_append_c(words, ' ');
        if (strchr(",;\n", *text))
            g_string_append(words, ", ");
    }
    return g_string_free(g_string_append_c(words, ' '), FALSE);
}

static bool starts_with(const char *words, const char *phrase) {
    const size_t length = strlen(phrase);
    if (strncmp(words, phrase, length) != 0)
        return false;
    return words[length] == ' ' || (words[length] == 's' && words[length + 1] == ' ');
}

bool od_phrases_find(const OdPhrase *phrases, const char *text, bool *found) {
    g_autofree char *words = spaced_words(text);
    bool any = false;

    for (const char *space = words; space; space = strchr(space + 1, ' ')) {
        for (int i = 0; phrases[i].phrase; i++) {
            if (!starts_with(space + 1, phrases[i].phrase))
                continue;
            if (!phrases[i].key) {
                space += strlen(phrases[i].phrase);
                break;
            }
            found[i] = any = true;
        }
    }
    return any;
}
