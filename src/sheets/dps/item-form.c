#include "sheets/dps/item-form.h"

#include "games/rpg/gear.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/dps/item-fields.h"

#include <string.h>

/* No item gives more crit or hit than this, in percent, so a larger number is likely a rating. */
#define LARGEST_USUAL_CHANCE 5

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef enum { OTHER_SLOT, MAIN_HAND, TWO_HANDS, OFF_HAND, RANGED, FINGER, TRINKET } SlotKind;

static const OdAlias aliases[] = {{"item", "name"},
                                  {"itemname", "name"},
                                  {"itemslot", "slot"},
                                  {"attackpower", "ap"},
                                  {"dmg", "damage"},
                                  {"critchance", "crit"},
                                  {"hitchance", "hit"},
                                  {"critrating", "crit"},
                                  {"hitrating", "hit"},
                                  {"weaponspeed", "speed"},
                                  {0}};

/* The letters alone, in lower case: "Finger 1" gives "finger". */
static const char *letters_of(OdArena *arena, const char *text) {
    GString *word = g_string_new(NULL);
    for (; *text; text++)
        if (g_ascii_isalpha(*text))
            g_string_append_c(word, g_ascii_tolower(*text));
    return od_keep(arena, g_string_free(word, FALSE));
}

static OdValue *value_of(const OdReviewedRecord *record, const char *key) {
    return &record->value[od_fields_find(od_item_fields, key)];
}

static SlotKind slot_kind(OdArena *arena, const OdReviewedRecord *record) {
    const char *word = letters_of(arena, value_of(record, "slot")->text);
    if (g_strv_contains(WORDS("mainhand", "onehand", "onehanded", "mh", "weapon"), word))
        return MAIN_HAND;
    if (g_strv_contains(WORDS("twohand", "twohands", "twohanded", "twohander"), word) ||
        g_ascii_strcasecmp(value_of(record, "slot")->text, "2h") == 0)
        return TWO_HANDS;
    if (g_strv_contains(WORDS("offhand", "oh", "heldinoffhand", "shield"), word))
        return OFF_HAND;
    if (g_strv_contains(WORDS("ranged", "thrown", "wand"), word))
        return RANGED;
    /* Without a number, a slot is what its author says it is: one place. */
    if (!strpbrk(value_of(record, "slot")->text, "12"))
        return OTHER_SLOT;
    if (g_strv_contains(WORDS("finger", "ring"), word))
        return FINGER;
    return g_str_equal(word, "trinket") ? TRINKET : OTHER_SLOT;
}

/* Where the dash of a range such as 153-256 is, or else the text's length. */
static size_t before_dash(const char *text) {
    const size_t length = strspn(text, G_CSET_DIGITS "., ");
    const bool dash = text[length] == '-' || g_str_has_prefix(text + length, "–");
    return length > 0 && dash ? length : strlen(text);
}

static size_t value_length(const OdField *field, const char *text) {
    return g_str_equal(field->key, "damage") ? before_dash(text) : strlen(text);
}

static int column_read_as(const OdListReview *list, const char *key) {
    for (int column = 0; column < list->columns; column++)
        if (g_str_equal(list->column[column].key, key))
            return column;
    return -1;
}

/* Takes the unread column with one of these headings. -1 if there is none. */
static int claim_column(OdListReview *list, const char *const *words) {
    for (int at = 0; at < list->columns; at++) {
        OdReviewedColumn *column = &list->column[at];
        const char *dot = strrchr(column->heading, '.');
        if (!*column->key && !column->chosen &&
            (g_strv_contains(words, letters_of(list->arena, column->heading)) ||
             (dot && g_strv_contains(words, letters_of(list->arena, dot))))) {
            column->explained = true;
            return at;
        }
    }
    return -1;
}

/* The columns that say what a weapon deals; -1 for those that are missing. */
typedef struct {
    int least, most, damage;
} DamageColumns;

/* NULL if the text is not a damage. */
static OdExact read_damage(const OdListReview *list, const char *text) {
    const OdField *field = &od_item_fields[od_fields_find(od_item_fields, "damage")];
    OdValue value;
    return od_field_read(list->arena, field, od_keep(list->arena, od_trimmed(text)), list->mark,
                         &value, NULL)
               ? value.number
               : NULL;
}

/* Gives the item the mean of its range of damage. False if it has none. */
static bool take_range(const OdListReview *list, OdReviewedRecord *record, DamageColumns at) {
    const char *least = at.least < 0 ? "" : record->cell[at.least];
    const char *most = at.most < 0 ? "" : record->cell[at.most];
    const char *range = at.damage < 0 ? "" : record->cell[at.damage];
    const size_t dash = before_dash(range);

    if (range[dash]) {
        least = od_keep(list->arena, g_strndup(range, dash));
        most = g_utf8_next_char(range + dash);
    }
    if (!least[strspn(least, "0-")] && !most[strspn(most, "0-")])
        return false;

    OdExact low = read_damage(list, least), high = read_damage(list, most);
    if (low && high)
        value_of(record, "damage")->number =
            od_div(list->arena, od_add(list->arena, low, high), od_whole(list->arena, 2));
    else
        record->skipped = _("Its least and most damage are not two numbers");
    return true;
}

static void settle_weapon(const OdListReview *list, OdReviewedRecord *record, DamageColumns at) {
    const SlotKind kind = slot_kind(list->arena, record);
    const bool held = kind == MAIN_HAND || kind == TWO_HANDS || kind == OFF_HAND || kind == RANGED;
    const bool has_range = take_range(list, record, at);
    const bool stated = column_read_as(list, "weapon") >= 0;
    OdValue *weapon = value_of(record, "weapon");

    if (!stated)
        weapon->whole =
            (held || has_range) && mpq_cmp_si(value_of(record, "speed")->number, 1, 1) >= 0;
    if (!weapon->whole || record->skipped)
        return;
    if (kind == OFF_HAND || kind == RANGED)
        record->skipped = _("Only the main hand’s weapon swings");
    else if (od_sign(value_of(record, "damage")->number) <= 0)
        record->skipped = _("It is a weapon without damage");
}

/* The same text for items with the same stats and name, however its spaces are spelled. */
static char *identity_of(const OdReviewedRecord *record) {
    GString *identity = g_string_new(NULL);
    g_autofree char *name = g_utf8_normalize(value_of(record, "name")->text, -1, G_NORMALIZE_ALL);

    for (int i = 0; od_item_fields[i].key; i++) {
        if (!od_field_is_number(&od_item_fields[i]))
            continue;
        g_autofree char *number = od_field_write(&od_item_fields[i], record->value[i], '.');
        g_string_append_printf(identity, "%s ", number);
    }
    return g_string_free(g_string_append(identity, name), FALSE);
}

/* Lists name each ring once for each finger. `slot` is what they all get. */
static void pair_slots(OdListReview *list, SlotKind kind, const char *slot) {
    g_autoptr(GHashTable) listed_in = g_hash_table_new(g_str_hash, g_str_equal);

    for (OdReviewedRecord *record = list->record; record < list->record + list->records; record++) {
        if (record->skipped || slot_kind(list->arena, record) != kind)
            continue;
        char *identity = od_arena_keep(list->arena, identity_of(record), g_free);
        const int place = strchr(value_of(record, "slot")->text, '2') ? 2 : 1;
        const int earlier = GPOINTER_TO_INT(g_hash_table_lookup(listed_in, identity));
        if (earlier && earlier != place)
            record->skipped = _("It is already listed for the other slot of its pair");
        else
            g_hash_table_insert(listed_in, identity, GINT_TO_POINTER(place));
        value_of(record, "slot")->text = od_printf(list->arena, "%s" OD_HOLDS_TWO, slot);
    }
}

static void settle_hands(OdListReview *list) {
    bool two_hander = false;
    int weapons = 0;

    for (int i = 0; i < list->records; i++)
        two_hander |=
            !list->record[i].skipped && slot_kind(list->arena, &list->record[i]) == TWO_HANDS;
    for (OdReviewedRecord *record = list->record; record < list->record + list->records; record++) {
        const SlotKind kind = slot_kind(list->arena, record);
        if (record->skipped)
            continue;
        weapons += value_of(record, "weapon")->whole;
        if (kind == MAIN_HAND || kind == TWO_HANDS || value_of(record, "weapon")->whole)
            value_of(record, "slot")->text = "Weapon";
        else if (kind == OFF_HAND && two_hander)
            record->skipped = _("The off hand is not free with a two-hand weapon");
    }
    if (weapons > 0 && column_read_as(list, "weapon") < 0)
        od_note(
            list->notes,
            ngettext("%d item is a weapon: its mean damage and speed replace the character’s",
                     "%d items are weapons: their mean damage and speed replace the character’s",
                     weapons),
            weapons);
}

static void warn_of_ratings(const OdListReview *list, const char *key) {
    const int at = column_read_as(list, key);
    if (at < 0 || list->column[at].scaled)
        return;

    const char *heading = list->column[at].heading;
    bool rating = strstr(letters_of(list->arena, heading), "rating") != NULL;
    for (int i = 0; i < list->records && !strchr(heading, '%'); i++)
        rating |= !strchr(list->record[i].cell[at], '%') &&
                  mpq_cmp_si(value_of(&list->record[i], key)->number, LARGEST_USUAL_CHANCE, 1) > 0;
    if (rating)
        od_note(
            list->notes,
            _("“%s” looks like a rating, but is read in percent; if 20 of it make 1 %%, give it "
              "a factor: --column '%s=%s*1/20'"),
            heading, heading, key);
}

static bool holds_numbers(const OdListReview *list, int column) {
    bool any = false;
    for (int i = 0; i < list->records; i++) {
        const char *text = list->record[i].cell[column];
        OdTypedNumber number;
        if (!*text || g_str_equal(text, "-"))
            continue;
        if (!od_number_read(list->arena, text, OD_MARK_POINT, &number, NULL) &&
            !od_number_read(list->arena, text, OD_MARK_COMMA, &number, NULL))
            return false;
        any = true;
    }
    return any;
}

static void warn_of_unread_numbers(OdListReview *list) {
    for (int at = 0; at < list->columns; at++) {
        OdReviewedColumn *column = &list->column[at];
        if (*column->key || !*column->heading || column->chosen || column->explained ||
            !holds_numbers(list, at))
            continue;
        column->explained = true;
        od_note(list->notes,
                _("column %d, “%s”, holds numbers that are not counted; if each is worth 2 attack "
                  "power, say so: --column '%s=ap*2'"),
                at + 1, column->heading, column->heading);
    }
}

static void review(OdListReview *list) {
    const DamageColumns at = {
        .least = claim_column(
            list, WORDS("mindmg", "mindamage", "minimumdamage", "dmgmin", "damagemin", "min")),
        .most = claim_column(
            list, WORDS("maxdmg", "maxdamage", "maximumdamage", "dmgmax", "damagemax", "max")),
        .damage = column_read_as(list, "damage")};

    for (int i = 0; i < list->records; i++)
        settle_weapon(list, &list->record[i], at);
    settle_hands(list);
    pair_slots(list, FINGER, "Finger");
    pair_slots(list, TRINKET, "Trinket");
    warn_of_ratings(list, "crit");
    warn_of_ratings(list, "hit");
    warn_of_unread_numbers(list);
}

const OdListForm od_item_form = {
    .fields = od_item_fields,
    .usual_headings = "Name, Slot, AP, Damage, Crit, Hit, Speed",
    .most_rows = OD_MAX_ITEMS,
    .aliases = aliases,
    /* An item with no stats is the empty hand to compare others with. */
    .keeps_bare_names = true,
    .value_length = value_length,
    .review = review,
};
