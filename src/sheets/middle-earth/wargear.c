#include "sheets/middle-earth/wargear.h"

#include "sheets/middle-earth/model-fields.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define WEAPON (OD_ONE_HANDED | OD_BOTH_HANDS)

/* An entry is a weapon with a few qualities, or a few things that "and" joins. A longer text is a
 * sentence. */
enum { MOST_PARTS = 6, LONGEST_ENTRY = 120 };

/* The rest of a longer list is one entry, which is not counted. */
enum { MOST_ENTRIES = 200 };

/* What an entry stands for. */
typedef struct {
    const OdWargear *part[MOST_PARTS];
    int parts;
    int traits;
} Meaning;

typedef struct {
    const char *text;
    Meaning meaning;
    bool uncounted;
} Entry;

struct OdKit {
    OdArena *arena;
    GArray *entries;
};

/* In lower case and without accents, with one space between words. The caller frees it. */
static char *plain_words(const char *text) {
    g_autofree char *ascii = g_str_to_ascii(text, "C");
    GString *words = g_string_new(NULL);
    for (const char *letter = ascii; *letter; letter++) {
        if (g_ascii_isalnum(*letter))
            g_string_append_c(words, g_ascii_tolower(*letter));
        else if (*letter == '&' || *letter == '+')
            g_string_append(words, "and");
        else if (*letter != '\'' && words->len && words->str[words->len - 1] != ' ')
            g_string_append_c(words, ' ');
    }
    return g_strchomp(g_string_free(words, FALSE));
}

static gpointer index_names(gpointer unused) {
    GHashTable *by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (const OdWargear *row = od_wargear; row->english; row++) {
        g_autofree char *all =
            g_strconcat(row->english, *row->german ? "|" : "", row->german, NULL);
        g_auto(GStrv) names = g_strsplit(all, "|", -1);
        for (char **name = names; *name; name++) {
            g_autofree char *words = plain_words(*name);
            g_hash_table_insert(by_name, (gpointer)g_intern_string(words), (gpointer)row);
        }
    }
    return by_name;
}

/* The row that the first `length` bytes of the words name, or NULL. */
static const OdWargear *find_row(const char *words, size_t length) {
    static GOnce once = G_ONCE_INIT;
    GHashTable *by_name = g_once(&once, index_names, NULL);
    g_autofree char *whole = g_strndup(words, length);

    for (const char *const *ending = WORDS("", "s", "e", "n", "en", "er", "es"); *ending;
         ending++) {
        if (!g_str_has_suffix(whole, *ending))
            continue;
        g_autofree char *stem = g_strndup(whole, length - strlen(*ending));
        const OdWargear *row = g_hash_table_lookup(by_name, stem);
        /* "Blader" is no blade: only a quality is declined. */
        if (row && (!g_str_equal(*ending, "er") || (row->traits & OD_QUALITY)))
            return row;
    }
    return NULL;
}

static bool add_part(Meaning *meaning, const OdWargear *row) {
    if (meaning->parts == MOST_PARTS)
        return false;
    meaning->part[meaning->parts++] = row;
    meaning->traits |= row->traits;
    return true;
}

/* Adds a name, or a weapon after its qualities, to the meaning. A quality says how it is held. */
static bool read_thing(const char *words, Meaning *meaning, int qualities) {
    const OdWargear *row = find_row(words, strlen(words));
    if (row && (!qualities || (row->traits & (WEAPON | OD_QUALITY)))) {
        const int before = meaning->traits;
        const bool added = add_part(meaning, row);
        if (qualities & WEAPON)
            meaning->traits = before | (row->traits & ~WEAPON);
        return added;
    }
    for (const char *space = strchr(words, ' '); space; space = strchr(space + 1, ' ')) {
        const OdWargear *quality = find_row(words, space - words);
        Meaning longer = *meaning;
        if (quality && (quality->traits & OD_QUALITY) && add_part(&longer, quality) &&
            read_thing(space + 1, &longer, qualities | quality->traits)) {
            *meaning = longer;
            return true;
        }
    }
    return false;
}

/* Such as "Horse and lance". All of them must be known. */
static bool read_things(const char *words, Meaning *meaning) {
    if (read_thing(words, meaning, 0))
        return true;
    for (const char *const *joint = WORDS(" and ", " with ", " und ", " mit "); *joint; joint++) {
        for (const char *at = strstr(words, *joint); at; at = strstr(at + 1, *joint)) {
            g_autofree char *first = g_strndup(words, at - words);
            Meaning all = *meaning;
            if (read_thing(first, &all, 0) && read_things(at + strlen(*joint), &all)) {
                *meaning = all;
                return true;
            }
        }
    }
    return false;
}

/* Without a count such as "2x". */
static const char *after_count(const char *words) {
    const char *rest = words + strspn(words, G_CSET_DIGITS);
    return rest > words && g_str_has_prefix(rest, "x ") ? rest + 2 : words;
}

/* What is in brackets may be a quality, the weapon that a rule goes with, or what a strange weapon
 * counts as. Anything else there is a condition or a price, and then the entry sets nothing. */
static bool read_entry(const char *text, Meaning *meaning) {
    if (strlen(text) > LONGEST_ENTRY)
        return false;
    const char *bracket = text + strcspn(text, "([");
    g_autofree char *before = g_strndup(text, bracket - text);
    g_autofree char *head = plain_words(before);
    g_autofree char *remark = plain_words(bracket);
    g_autofree char *turned = g_strconcat(remark, " ", after_count(head), NULL);
    Meaning weapon = {0};

    if (g_strv_contains(WORDS("", "active", "passive", "aktiv", "passiv", "included"), remark))
        return read_things(after_count(head), meaning);
    if (read_thing(turned, meaning, 0))
        return true;
    if (!read_thing(remark, &weapon, 0) || !(weapon.traits & WEAPON))
        return false;
    if (!read_things(head, meaning))
        *meaning = weapon;
    return true;
}

OdKit *od_kit_new(OdArena *arena) {
    OdKit *kit = od_arena_array(arena, OdKit, 1);
    kit->arena = arena;
    kit->entries = od_arena_list(arena, Entry);
    return kit;
}

static bool add_keywords(OdKit *kit, const char *text) {
    g_auto(GStrv) words = g_strsplit_set(text, " /", MOST_ENTRIES);
    bool any = false;
    for (char **word = words; *word; word++) {
        Entry entry = {0};
        if (!read_entry(*word, &entry.meaning) || !(entry.meaning.traits & OD_KEYWORD))
            continue;
        entry.text = od_printf(kit->arena, "%s", *word);
        g_array_append_val(kit->entries, entry);
        any = true;
    }
    return any;
}

/* A comma in brackets ends nothing. */
static size_t entry_length(const char *list) {
    size_t length = 0;
    for (int depth = 0; list[length] && list[length] != '\n'; length++) {
        depth += (list[length] == '(') - (depth > 0 && list[length] == ')');
        if (depth == 0 && strchr(",;|", list[length]))
            break;
    }
    return length;
}

bool od_kit_add(OdKit *kit, const char *list, bool are_keywords) {
    bool any = false;
    for (int entries = 1; *list; entries++, list += *list != '\0') {
        g_autofree char *written =
            g_strndup(list, entries < MOST_ENTRIES ? entry_length(list) : strlen(list));
        Entry entry = {.text = od_keep(kit->arena, od_trimmed(written))};
        list += strlen(written);
        if (g_strv_contains(WORDS("", "-", "–", "—", "none", "None", "n/a", "keine"), entry.text))
            continue;
        entry.uncounted = !read_entry(entry.text, &entry.meaning);
        any |= !entry.uncounted;
        if (entry.uncounted && are_keywords)
            any |= add_keywords(kit, entry.text);
        else
            g_array_append_val(kit->entries, entry);
    }
    return any;
}

/* A profile that is being set. */
typedef struct {
    OdArena *arena;
    OdValue *value;
    bool *settled; /* for each field */
} Profile;

/* False if the key has another value already. */
static bool set_key(const Profile *profile, const char *word) {
    const size_t sign = strcspn(word, "=>");
    g_autofree char *key = g_strndup(word, sign);
    const int index = od_fields_find(OD_ROSTER_FIELDS, key);
    const OdField *field = &OD_ROSTER_FIELDS[index];
    int *have = &profile->value[index].whole;
    OdValue wanted = {0};

    od_field_read(profile->arena, field, word + sign + 1, OD_MARK_POINT, &wanted, NULL);
    if (word[sign] == '>') {
        *have = MAX(*have, wanted.whole);
    } else if (field->kind == OD_FIELD_SET) {
        *have |= wanted.whole;
    } else if (!profile->settled[index]) {
        *have = wanted.whole;
        profile->settled[index] = true;
    } else if (g_str_equal(key, "kind") && *have != OD_INFANTRY && *have != wanted.whole) {
        /* One entry says that it rides, and another that it is a monster. */
        *have = OD_MOUNTED_MONSTER;
    } else {
        return *have == wanted.whole;
    }
    return true;
}

/* What a mount gives counts only if its bearer does become cavalry. */
static bool set_keys(const Profile *profile, const char *sets) {
    g_auto(GStrv) words = g_strsplit(sets, " ", -1);
    bool all = true;
    for (char **word = words; *word; word++) {
        all &= set_key(profile, *word);
        if (!all && g_str_has_prefix(*word, "kind="))
            break;
    }
    return all;
}

/* `traits` are those of the entries that come earlier in the table. */
static bool is_belied(const char *sets, int traits) {
    return ((traits & WEAPON) && g_str_equal(sets, "weapon=unarmed")) ||
           ((traits & OD_ON_FOOT) && g_str_equal(sets, "kind=cavalry"));
}

static int in_table_order(gconstpointer first, gconstpointer second) {
    const Meaning *a = &(*(const Entry *const *)first)->meaning;
    const Meaning *b = &(*(const Entry *const *)second)->meaning;
    return (int)(a->part[0] - b->part[0]);
}

/* A model that has a choice fights with one hand until it is told otherwise. */
static void choose_weapon(const Profile *profile, int traits) {
    const int kind = profile->value[od_fields_find(OD_ROSTER_FIELDS, "kind")].whole;
    if ((traits & OD_LANCE_IF_MOUNTED) && (kind == OD_CAVALRY || kind == OD_MOUNTED_MONSTER))
        set_key(profile, "weapon=lance");
    if ((traits & OD_BOTH_HANDS) &&
        ((traits & OD_ONE_HANDED) || !set_key(profile, "weapon=two_handed")))
        set_key(profile, "may=two_handed");
}

const GPtrArray *od_kit_apply(OdKit *kit, OdValue *value, const bool *stated) {
    g_autofree bool *settled = g_memdup2(stated, sizeof(bool) * od_fields_count(OD_ROSTER_FIELDS));
    const Profile profile = {.arena = kit->arena, .value = value, .settled = settled};
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    GPtrArray *uncounted = od_arena_pointers(kit->arena);
    int traits = 0;

    for (guint i = 0; i < kit->entries->len; i++)
        if (g_array_index(kit->entries, Entry, i).meaning.parts > 0)
            g_ptr_array_add(known, &g_array_index(kit->entries, Entry, i));
    g_ptr_array_sort(known, in_table_order);
    for (guint i = 0; i < known->len; i++) {
        Entry *entry = known->pdata[i];
        traits |= entry->meaning.traits;
        entry->uncounted = entry->meaning.traits & OD_PARTLY_COUNTED;
        for (int part = 0; part < entry->meaning.parts; part++) {
            const char *sets = entry->meaning.part[part]->sets;
            if (sets && (is_belied(sets, traits) || !set_keys(&profile, sets)))
                entry->uncounted = true;
        }
    }
    choose_weapon(&profile, traits);
    for (guint i = 0; i < kit->entries->len; i++)
        if (g_array_index(kit->entries, Entry, i).uncounted)
            g_ptr_array_add(uncounted, (gpointer)g_array_index(kit->entries, Entry, i).text);
    return uncounted;
}
