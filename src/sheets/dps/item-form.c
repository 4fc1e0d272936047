#include "sheets/dps/inputs.h"

#include "games/rpg/dps.h"
#include "games/rpg/slot-names.h"
#include "report/error.h"
#include "report/text.h"

#include <math.h>
#include <string.h>

/* Few items give more than this, in percent, so a larger number is likely a rating. */
enum { LARGEST_USUAL_CHANCE = 10, LARGEST_USUAL_HASTE = 30 };

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const OdAlias aliases[] = {
    {"item", "name"},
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
    {"criticalstrikerating", "crit"},
    {"meleecritrating", "crit"},
    {"meleehitrating", "hit"},
    {"equipped", "worn"},
    {"isequipped", "worn"},
    {"wearing", "worn"},
    {"gegenstand", "name"},
    {"platz", "slot"},
    {"ausrüstungsplatz", "slot"},
    {"angriffskraft", "ap"},
    {"ak", "ap"},
    {"schaden", "damage"},
    {"krit", "crit"},
    {"kritchance", "crit"},
    {"kritischetrefferchance", "crit"},
    {"kritwertung", "crit"},
    {"kritischetrefferwertung", "crit"},
    {"treffer", "hit"},
    {"trefferchance", "hit"},
    {"trefferwertung", "hit"},
    {"schlagdauer", "speed"},
    {"geschwindigkeit", "speed"},
    {"tempo", "haste"},
    {"tempowertung", "haste"},
    {"waffenschaden", "weapon_damage"},
    {"schlagdauerderwaffe", "weapon_speed"},
    {"waffentempo", "weapon_speed"},
    {"waffengeschwindigkeit", "weapon_speed"},
    {"angelegt", "worn"},
    {"ausgerüstet", "worn"},
    {"getragen", "worn"},
    {0},
};

static OdGrip hand_of(const OdReviewedRecord *record) {
    return od_slot_hand(od_listed_value(record, "slot")->text);
}

static void put_in_hand(const OdReviewedRecord *record, OdGrip hand) {
    OdValue *slot = od_listed_value(record, "slot");
    slot->text = od_hand_name(hand, slot->text);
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
    int tempo; /* see tempo_column() */
} DamageColumns;

/* "Tempo" is haste, but German games print a weapon's speed under that word too. It may be either
 * in a list that has no other speed. */
static int tempo_column(const OdListReview *list) {
    const int at = column_read_as(list, "haste");
    const bool may_be_speed = at >= 0 && !list->column[at].chosen &&
                              g_ascii_strcasecmp(list->column[at].heading, "Tempo") == 0 &&
                              column_read_as(list, "speed") < 0 &&
                              column_read_as(list, "weapon_speed") < 0;
    return may_be_speed ? at : -1;
}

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
        od_listed_value(record, key)->number =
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
    od_listed_value(record, to)->number = od_listed_value(record, from)->number;
    od_listed_value(record, from)->number = od_whole(arena, 0);
}

/* Lists head a weapon's damage and speed just as they do a bonus to them. */
static void settle_weapon(const OdListReview *list, OdReviewedRecord *record, DamageColumns at) {
    const OdGrip kind = hand_of(record);
    take_range(list, record, "weapon_damage", at.weapon_damage);
    const bool has_own_damage = od_sign(od_listed_value(record, "weapon_damage")->number) > 0;
    const bool has_range =
        take_range(list, record, "damage", at.damage) ||
        (!has_own_damage &&
         take_mean(list, record, "damage", cell_at(record, at.least), cell_at(record, at.most)));

    const bool may_be_weapon =
        od_sign(od_listed_value(record, "damage")->number) > 0 &&
        !od_slot_is_known(list->arena, od_listed_value(record, "slot")->text);

    if (at.tempo >= 0 && !strchr(record->cell[at.tempo], '%') &&
        od_sign(od_listed_value(record, "haste")->number) > 0 &&
        (has_range || has_own_damage ||
         (kind != OD_NO_HAND && od_sign(od_listed_value(record, "damage")->number) > 0)))
        move_number(list->arena, record, "haste", "weapon_speed");
    if (!od_listed_is_weapon(record) &&
        (kind != OD_NO_HAND || has_range || has_own_damage || may_be_weapon) &&
        mpq_cmp_si(od_listed_value(record, "speed")->number, 1, 1) >= 0)
        move_number(list->arena, record, "speed", "weapon_speed");
    if (record->skipped)
        return;
    if (!od_listed_is_weapon(record)) {
        if (has_own_damage)
            record->skipped = _("It is a weapon without a speed");
    } else if (kind == OD_OFF_HAND || kind == OD_RANGED) {
        record->skipped = _("Only the main hand’s weapon swings");
    } else if (!has_own_damage && od_sign(od_listed_value(record, "damage")->number) > 0) {
        move_number(list->arena, record, "damage", "weapon_damage");
    } else if (!has_own_damage) {
        record->skipped = _("It is a weapon without damage");
    }
}

/* All weapons get one of two slots' names, which say whether they take the off hand too. */
static void settle_hands(const OdListReview *list) {
    OdReviewedRecord *end = list->record + list->records;
    int weapons = 0;

    for (const OdReviewedRecord *record = list->record; record < end; record++)
        weapons += !record->skipped && od_listed_is_weapon(record);
    for (OdReviewedRecord *record = list->record; record < end; record++) {
        const OdGrip kind = hand_of(record);
        const bool in_main_hand = kind == OD_MAIN_HAND || kind == OD_TWO_HANDS;
        if (record->skipped)
            continue;
        if (in_main_hand && weapons > 0 && !od_listed_is_weapon(record))
            record->skipped = _("It is a weapon without a speed");
        else if (in_main_hand)
            put_in_hand(record, kind);
        else if (od_listed_is_weapon(record) && !*od_listed_value(record, "slot")->text)
            put_in_hand(record, OD_MAIN_HAND);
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

/* Whether it asked: of a column that is headed as a rating, or has a bare number above `usual`. */
static bool ask_of_rating(OdListReview *list, const char *key, int usual) {
    bool asked = false;
    for (OdReviewedColumn *column = list->column; column < list->column + list->columns; column++) {
        const char *heading = column->heading;
        if (!g_str_equal(column->key, key) || column->chosen || strchr(heading, '%'))
            continue;

        const char *letters = od_letters_of(list->arena, heading);
        const bool is_rating = strstr(letters, "rating") || strstr(letters, "wertung");
        for (int i = 0; i < list->records; i++) {
            const char *cell = list->record[i].cell[column - list->column];
            column->in_question |=
                !strchr(cell, '%') && (is_rating ? strpbrk(cell, "123456789") != NULL
                                                 : fabs(g_ascii_strtod(cell, NULL)) > usual);
        }
        if (column->in_question && list->in_preview)
            od_note(list->questions,
                    _("Is “%s” a rating? If 20 of it make 1 %%, set its Factor to 1/20; if it is "
                      "in percent, to 1."),
                    heading);
        else if (column->in_question)
            od_note(list->questions,
                    _("“%s” looks like a rating, which needs its factor: if 20 of it make 1 %%, "
                      "--column '%s=%s*1/20'; if it is in percent, --column '%s=%s'"),
                    heading, heading, key, heading, key);
        asked |= column->in_question;
    }
    return asked;
}

static void note_unread_numbers(OdListReview *list) {
    g_autoptr(GPtrArray) headings = g_ptr_array_new();
    g_autoptr(GPtrArray) asides = g_ptr_array_new();
    for (int at = 0; at < list->columns; at++) {
        OdReviewedColumn *column = &list->column[at];
        if (!od_column_is_unread(column) || column->explained || !od_column_holds_numbers(list, at))
            continue;
        column->explained = true;
        g_ptr_array_add(column->is_aside ? asides : headings, (gpointer)column->heading);
    }
    if (asides->len)
        od_note(list->notes, _("not counted, since they are no standing stats of the item: %s"),
                od_quoted_list(list->arena, asides));
    if (headings->len && list->in_preview)
        od_note(list->notes,
                _("these columns hold numbers that are not counted: %s. If each point is worth 2 "
                  "attack power, set Read as to Attack power and Factor to 2"),
                od_quoted_list(list->arena, headings));
    else if (headings->len)
        od_note(list->notes,
                _("these columns hold numbers that are not counted: %s. If each point is worth 2 "
                  "attack power, say so: --column '%s=ap*2'"),
                od_quoted_list(list->arena, headings), (const char *)headings->pdata[0]);
}

/* Some lists have one slot for all weapons, and say in another column which take two hands. */
static void take_grips(OdListReview *list) {
    const int at = claim_column(list, WORDS("hand", "hands", "handtype", "handedness", "twohanded",
                                            "haende", "zweihaendig", "zweihand"));
    for (OdReviewedRecord *record = list->record; at >= 0 && record < list->record + list->records;
         record++) {
        const char *cell = record->cell[at];
        if (od_slot_hand(cell) == OD_TWO_HANDS || g_str_equal(cell, "2") ||
            g_strv_contains(WORDS("yes", "true", "x", "ja", "wahr"),
                            od_letters_of(list->arena, cell)))
            put_in_hand(record, OD_TWO_HANDS);
    }
}

/* Shows a column as a weapon's if that is all that it has given. */
static void show_moved(OdListReview *list, int column, const char *from, const char *to) {
    bool moved = false;
    for (int i = 0; column >= 0 && i < list->records; i++) {
        const OdReviewedRecord *record = &list->record[i];
        if (record->skipped || !*record->cell[column])
            continue;
        if (od_sign(od_listed_value(record, from)->number) != 0)
            return;
        moved |= od_sign(od_listed_value(record, to)->number) != 0;
    }
    if (moved && column_read_as(list, to) < 0)
        list->column[column].became = to;
}

static void show_weapon_columns(OdListReview *list, DamageColumns at) {
    show_moved(list, column_read_as(list, "speed"), "speed", "weapon_speed");
    show_moved(list, at.tempo, "haste", "weapon_speed");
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
        .least =
            claim_column(list, WORDS("mindmg", "mindamage", "minimumdamage", "dmgmin", "damagemin",
                                     "min", "weapondamagemin", "minschaden", "mindestschaden")),
        .most =
            claim_column(list, WORDS("maxdmg", "maxdamage", "maximumdamage", "dmgmax", "damagemax",
                                     "max", "weapondamagemax", "maxschaden", "hoechstschaden")),
        .damage = column_read_as(list, "damage"),
        .weapon_damage = column_read_as(list, "weapon_damage"),
        .tempo = tempo_column(list)};

    od_items_take_groups(list);
    take_grips(list);
    for (int i = 0; i < list->records; i++)
        settle_weapon(list, &list->record[i], at);
    settle_hands(list);
    show_weapon_columns(list, at);
    od_items_settle_slots(list);

    const bool crit_rated = ask_of_rating(list, "crit", LARGEST_USUAL_CHANCE);
    const bool hit_rated = ask_of_rating(list, "hit", LARGEST_USUAL_CHANCE);
    /* Beside other ratings, any haste is likely one too. */
    ask_of_rating(list, "haste", crit_rated || hit_rated ? 0 : LARGEST_USUAL_HASTE);
    note_unread_numbers(list);
}

const OdListForm od_item_form = {
    .fields = od_item_fields,
    .usual_headings = "Name, Slot, AP, Damage, Crit, Hit, Speed",
    .most_rows = OD_MAX_ITEMS,
    .aliases = aliases,
    /* An item with no stats is the empty hand to compare others with. */
    .keeps_bare_names = true,
    .asides = WORDS("proc", "procs", "use", "onuse", "onhit", "effect", "effects", "buff",
                    "setbonus", "setbonuses", "socketbonus", "gem", "gems", "sockets", "enchant",
                    "enchants", "requires", "requirements", "pet"),
    .entries_key = "pairs",
    .kind_key = "slot",
    .kind_of = od_slot_family,
    .value_length = value_length,
    .review = review,
};
