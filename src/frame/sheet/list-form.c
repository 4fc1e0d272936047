#include "frame/sheet/list-form.h"

const char *od_alias_find(const OdAlias *aliases, const char *word) {
    for (const OdAlias *alias = aliases; alias->heading; alias++)
        if (g_str_equal(alias->heading, word))
            return alias->key;
    return word;
}
