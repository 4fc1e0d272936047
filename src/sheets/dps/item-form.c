#include "sheets/dps/inputs.h"

#include "games/rpg/dps.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/dps/slot-names.h"

#include <string.h>

/* Few items give more than this, in percent, so a larger number is likely a rating. */
enum { LARGEST_USUAL_CHANCE = 5, LARGEST_USUAL_HASTE = 30 };

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const OdAlias aliases[] = {{"item", "name"},
                                  {"itemname", "name"},
                                  {"itemslot", "slot"},
                                  {"attackpower", "ap"},
                                  {"dmg", "damage"},
                                  {"critchance", "crit"},
                                  {"hitchance", "hit"},
                                  {"critrating", "crit"},
                                  {"hitrating", "hit"},
                                  {"hasterating", "haste"},
                                  {"weapondmg", "weapon_damage"},
                                  {"equipped", "worn"},
                                  {"isequipped", "worn"},
                                  {"wearing", "worn"},
                                  {0}};

static OdValue *value_of(const OdReviewedRecord *record, const char *key) {
    return &record->value[od_fields_find(od_item_fields, key)];
}

static OdGrip hand_of(OdArena *arena, const OdReviewedRecord *record) {
    return od_slot_hand(arena, value_of(record, "slot")->text);
}

static bool is_weapon(const OdReviewedRecord *record) {
    return od_sign(value_of(record, "weapon_speed")->number) > 0;
}

/* Where the dash of a range such as 153-256 is, or else the text's length. */
static size_t before_dash(const char *text) {
    const size_t length = strspn(text, G_CSET_DIGITS "., ");
    const bool dash = text[length] == '-' || g_str_has_prefix(text + length, "–");
    return length > 0 && dash ? length : strlen(text);
}

static size_t value_length(const OdField *field, const char *text) {
    return g_str_has_suffix(field->key, "damage") ? before_dash(text) : strlen(text);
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
            (g_strv_contains(words, od_letters_of(list->arena, column->heading)) ||
             (dot && g_strv_contains(words, od_letters_of(list->arena, dot))))) {
            column->explained = true;
            return at;
        }
    }
    return -1;
}

/* The columns that say what a weapon deals; -1 for those that are missing. */
typedef struct {
    int least, most, damage, weapon_damage;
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

/* Gives the key the mean of a range. False if there is none. */
static bool take_mean(const OdListReview *list, OdReviewedRecord *record, const char *key,
                      const char *least, const char *most) {
    if (!least[strspn(least, "0-")] && !most[strspn(most, "0-")])
        return false;

    OdExact low = read_damage(list, least), high = read_damage(list, most);
    if (low && high && od_sign(low) >= 0 && od_sign(high) >= 0)
        value_of(record, key)->number =
            od_div(list->arena, od_add(list->arena, low, high), od_whole(list->arena, 2));
    else
        record->skipped = _("Its least and most damage are not two numbers");
    return true;
}

static const char *cell_at(const OdReviewedRecord *record, int column) {
    return column < 0 ? "" : record->cell[column];
}

/* The same for a cell such as 153-256. */
static bool take_range(const OdListReview *list, OdReviewedRecord *record, const char *key,
                       int column) {
    const char *range = cell_at(record, column);
    const size_t dash = before_dash(range);
    return range[dash] && take_mean(list, record, key, od_keep(list->arena, g_strndup(range, dash)),
                                    g_utf8_next_char(range + dash));
}

static void move_number(OdArena *arena, const OdReviewedRecord *record, const char *from,
                        const char *to) {
    value_of(record, to)->number = value_of(record, from)->number;
    value_of(record, from)->number = od_whole(arena, 0);
}

/* Lists head a weapon's damage and speed just as they do a bonus to them. */
static void settle_weapon(const OdListReview *list, OdReviewedRecord *record, DamageColumns at) {
    const OdGrip kind = hand_of(list->arena, record);
    take_range(list, record, "weapon_damage", at.weapon_damage);
    const bool has_own_damage = od_sign(value_of(record, "weapon_damage")->number) > 0;
    const bool has_range =
        take_range(list, record, "damage", at.damage) ||
        (!has_own_damage &&
         take_mean(list, record, "damage", cell_at(record, at.least), cell_at(record, at.most)));

    if (!is_weapon(record) && (kind != OD_NO_HAND || has_range || has_own_damage) &&
        mpq_cmp_si(value_of(record, "speed")->number, 1, 1) >= 0)
        move_number(list->arena, record, "speed", "weapon_speed");
    if (record->skipped)
        return;
    if (!is_weapon(record)) {
        if (has_own_damage)
            record->skipped = _("It is a weapon without a speed");
    } else if (kind == OD_OFF_HAND || kind == OD_RANGED) {
        record->skipped = _("Only the main hand’s weapon swings");
    } else if (!has_own_damage && od_sign(value_of(record, "damage")->number) > 0) {
        move_number(list->arena, record, "damage", "weapon_damage");
    } else if (!has_own_damage) {
        record->skipped = _("It is a weapon without damage");
    }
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

typedef enum { NOT_THE_PAIR, EITHER_PLACE, FIRST_PLACE, SECOND_PLACE } Place;

/* Which of the pair's places a slot such as "Finger 2", "Left ring" or "Ring" names. */
static Place place_in(OdArena *arena, const OdSlotPair *pair, const OdReviewedRecord *record) {
    const char *slot = value_of(record, "slot")->text;
    const char *word = od_letters_of(arena, slot), *digits = strpbrk(slot, G_CSET_DIGITS);

    for (const char *const *name = pair->words; *name && !record->skipped; name++) {
        const char *found = strstr(word, *name);
        if (!found)
            continue;
        const char *side = od_printf(arena, "%.*s%s%s", (int)(found - word), word,
                                     found + strlen(*name), digits ? digits : "");
        if (!*side)
            return EITHER_PLACE;
        if (g_strv_contains(WORDS("1", "1)", "left"), side))
            return FIRST_PLACE;
        if (g_strv_contains(WORDS("2", "2)", "right"), side))
            return SECOND_PLACE;
    }
    return NOT_THE_PAIR;
}

/* Lists name each ring once for each finger. Only one who wears it on both has two. */
static void drop_repeats(const OdListReview *list, const Place *place) {
    g_autoptr(GHashTable) first_of = g_hash_table_new(g_str_hash, g_str_equal);

    for (int i = 0; i < list->records; i++) {
        OdReviewedRecord *record = &list->record[i];
        if (place[i] < FIRST_PLACE)
            continue;
        char *identity = od_arena_keep(list->arena, identity_of(record), g_free);
        const OdReviewedRecord *first = g_hash_table_lookup(first_of, identity);
        if (!first) {
            g_hash_table_insert(first_of, identity, record);
        } else if (place[first - list->record] != place[i] &&
                   !(value_of(first, "worn")->whole && value_of(record, "worn")->whole)) {
            value_of(first, "worn")->whole |= value_of(record, "worn")->whole;
            record->skipped = _("It is already listed for the other slot of its pair");
        }
    }
}

/* A slot holds two if the list tells its places apart, or has two of its items worn. */
static void settle_pair(const OdListReview *list, const OdSlotPair *pair) {
    g_autoptr(OdArena) scratch = od_arena_new();
    Place *place = od_arena_array(scratch, Place, list->records + 1);
    const char *slot = NULL;
    int items = 0, worn = 0;
    bool told_apart = false;

    for (int i = 0; i < list->records; i++) {
        place[i] =
            is_weapon(&list->record[i]) ? NOT_THE_PAIR : place_in(scratch, pair, &list->record[i]);
        if (place[i] == NOT_THE_PAIR)
            continue;
        slot = value_of(&list->record[i], "slot")->text;
        told_apart |= place[i] != EITHER_PLACE;
        worn += value_of(&list->record[i], "worn")->whole;
        items++;
    }
    if (!told_apart && worn < 2) {
        if (items > 1)
            od_note(list->notes,
                    _("if two items can be worn as “%s”, name it among the slots that hold two"),
                    slot);
        return;
    }
    drop_repeats(list, place);
    for (int i = 0; i < list->records; i++)
        if (place[i] != NOT_THE_PAIR)
            value_of(&list->record[i], "slot")->text = pair->slot;
    g_ptr_array_add(list->entries, (gpointer)pair->slot);
    od_note(list->notes, _("“%s” is one slot that holds two items"), pair->slot);
}

/* Leaves only what can be held together, whichever the best set takes. */
static void settle_hands(const OdListReview *list) {
    OdReviewedRecord *end = list->record + list->records;
    bool two_hander = false;
    int weapons = 0;

    for (const OdReviewedRecord *record = list->record; record < end; record++) {
        two_hander |= !record->skipped && hand_of(list->arena, record) == OD_TWO_HANDS;
        weapons += !record->skipped && is_weapon(record);
    }
    for (OdReviewedRecord *record = list->record; record < end; record++) {
        const OdGrip kind = hand_of(list->arena, record);
        const bool in_main_hand = kind == OD_MAIN_HAND || kind == OD_TWO_HANDS;
        if (record->skipped)
            continue;
        if (in_main_hand && weapons > 0 && !is_weapon(record))
            record->skipped = _("It is a weapon without a speed");
        else if (in_main_hand || (is_weapon(record) && !*value_of(record, "slot")->text))
            value_of(record, "slot")->text = "Weapon";
        else if (kind == OD_OFF_HAND && two_hander)
            record->skipped = _("It is for the off hand, and the best set could pair it with this "
                                "list’s two-hand weapon");
    }
    if (weapons > 0 && column_read_as(list, "weapon_speed") < 0)
        od_note(
            list->notes,
            ngettext(
                "%d item is a weapon: its mean damage and speed replace those of the one in hand",
                "%d items are weapons: their mean damage and speed replace those of the one in "
                "hand",
                weapons),
            weapons);
}

/* Whether it warned: of a column that is headed as a rating, or has a bare number above `usual`. */
static bool warn_of_rating(const OdListReview *list, const char *key, int usual) {
    const int at = column_read_as(list, key);
    if (at < 0 || list->column[at].scaled)
        return false;

    const char *heading = list->column[at].heading;
    bool rating = strstr(od_letters_of(list->arena, heading), "rating") != NULL;
    for (int i = 0; i < list->records && !strchr(heading, '%'); i++)
        rating |= !strchr(list->record[i].cell[at], '%') &&
                  mpq_cmp_si(value_of(&list->record[i], key)->number, usual, 1) > 0;
    if (rating && list->in_preview)
        od_note(list->notes,
                _("“%s” looks like a rating, but is read in percent; if 20 of it make 1 %%, set "
                  "its Factor to 1/20"),
                heading);
    else if (rating)
        od_note(
            list->notes,
            _("“%s” looks like a rating, but is read in percent; if 20 of it make 1 %%, give it "
              "a factor: --column '%s=%s*1/20'"),
            heading, heading, key);
    return rating;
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
        if (list->in_preview)
            od_note(list->notes,
                    _("column %d, “%s”, holds numbers that are not counted; if each is worth 2 "
                      "attack power, set Read as to Attack power and Factor to 2"),
                    at + 1, column->heading);
        else
            od_note(
                list->notes,
                _("column %d, “%s”, holds numbers that are not counted; if each is worth 2 attack "
                  "power, say so: --column '%s=ap*2'"),
                at + 1, column->heading, column->heading);
    }
}

/* Shows a column as a weapon's if that is all that it has given. */
static void show_moved(OdListReview *list, int column, const char *from, const char *to) {
    bool moved = false;
    for (int i = 0; column >= 0 && i < list->records; i++) {
        const OdReviewedRecord *record = &list->record[i];
        if (record->skipped || !*record->cell[column])
            continue;
        if (od_sign(value_of(record, from)->number) != 0)
            return;
        moved |= od_sign(value_of(record, to)->number) != 0;
    }
    if (moved && column_read_as(list, to) < 0)
        list->column[column].became = to;
}

static void show_weapon_columns(OdListReview *list, DamageColumns at) {
    show_moved(list, column_read_as(list, "speed"), "speed", "weapon_speed");
    show_moved(list, at.damage, "damage", "weapon_damage");
    if (at.least < 0 || at.most < 0)
        return;
    show_moved(list, at.least, "damage", "weapon_damage");
    show_moved(list, at.most, "damage", "weapon_damage");
    if (list->in_preview)
        od_note(list->notes, _("“%s” and “%s” count as their mean"), list->column[at.least].heading,
                list->column[at.most].heading);
}

static void review(OdListReview *list) {
    const DamageColumns at = {
        .least = claim_column(list, WORDS("mindmg", "mindamage", "minimumdamage", "dmgmin",
                                          "damagemin", "min", "weapondamagemin")),
        .most = claim_column(list, WORDS("maxdmg", "maxdamage", "maximumdamage", "dmgmax",
                                         "damagemax", "max", "weapondamagemax")),
        .damage = column_read_as(list, "damage"),
        .weapon_damage = column_read_as(list, "weapon_damage")};

    for (int i = 0; i < list->records; i++)
        settle_weapon(list, &list->record[i], at);
    settle_hands(list);
    show_weapon_columns(list, at);
    for (const OdSlotPair *pair = od_slot_pairs; pair->slot; pair++)
        settle_pair(list, pair);

    const bool crit_rated = warn_of_rating(list, "crit", LARGEST_USUAL_CHANCE);
    const bool hit_rated = warn_of_rating(list, "hit", LARGEST_USUAL_CHANCE);
    /* Beside other ratings, any haste is likely one too. */
    warn_of_rating(list, "haste", crit_rated || hit_rated ? 0 : LARGEST_USUAL_HASTE);
    warn_of_unread_numbers(list);
}

const OdListForm od_item_form = {
    .fields = od_item_fields,
    .usual_headings = "Name, Slot, AP, Damage, Crit, Hit, Speed",
    .most_rows = OD_MAX_ITEMS,
    .aliases = aliases,
    /* An item with no stats is the empty hand to compare others with. */
    .keeps_bare_names = true,
    .entries_key = "pairs",
    .kind_key = "slot",
    .kind_of = od_slot_family,
    .value_length = value_length,
    .review = review,
};
