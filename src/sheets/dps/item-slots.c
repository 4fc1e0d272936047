#include "sheets/dps/inputs.h"

#include "games/rpg/slot-names.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

OdValue *od_listed_value(const OdReviewedRecord *record, const char *key) {
    return &record->value[od_fields_find(od_item_fields, key)];
}

bool od_listed_is_weapon(const OdReviewedRecord *record) {
    return od_sign(od_listed_value(record, "weapon_speed")->number) > 0;
}

/* Of the names of nested groups, the innermost that is known as a slot, or else the innermost. */
static const char *slot_among(OdArena *arena, const char *groups) {
    g_auto(GStrv) names = g_strsplit(groups, "\n", -1);
    const char *slot = "";
    bool is_known = false;
    for (char **name = names; *name; name++) {
        const bool known = od_slot_is_known(arena, *name);
        if ((known || !is_known) &&
            !g_strv_contains(WORDS("items", "gear", "equipment", "data", "list", "slots",
                                   "gegenstaende", "ausruestung"),
                             od_letters_of(arena, *name)))
            slot = *name;
        is_known |= known;
    }
    return od_printf(arena, "%s", slot);
}

void od_items_take_groups(OdListReview *list) {
    const OdField *field = &od_item_fields[od_fields_find(od_item_fields, "slot")];
    for (int at = 0; at < list->columns; at++) {
        OdReviewedColumn *column = &list->column[at];
        if (!od_column_is_unread(column) || !g_str_equal(column->heading, OD_GROUP_HEADING))
            continue;
        column->explained = true;
        for (OdReviewedRecord *record = list->record; record < list->record + list->records;
             record++)
            if (!*od_listed_value(record, "slot")->text)
                od_field_read(list->arena, field, slot_among(list->arena, record->cell[at]),
                              list->mark, od_listed_value(record, "slot"), NULL);
    }
}

/* The same text for items with the same stats and name, however its spaces are spelled. */
static char *identity_of(const OdReviewedRecord *record) {
    GString *identity = g_string_new(NULL);
    g_autofree char *name =
        g_utf8_normalize(od_listed_value(record, "name")->text, -1, G_NORMALIZE_ALL);

    for (int i = 0; od_item_fields[i].key; i++) {
        if (!od_field_is_number(&od_item_fields[i]))
            continue;
        g_autofree char *number = od_field_write(&od_item_fields[i], record->value[i], '.');
        g_string_append_printf(identity, "%s ", number);
    }
    return g_string_free(g_string_append(identity, name), FALSE);
}

typedef enum { NOT_THE_PAIR, EITHER_PLACE, FIRST_PLACE, SECOND_PLACE } Place;

/* Which place a slot such as "Finger 2", "Left ring" or "Ring" names, by one of these words. */
static Place place_by(OdArena *arena, const char *const *names, const char *slot) {
    const char *word = od_letters_of(arena, slot), *digits = strpbrk(slot, G_CSET_DIGITS);

    for (const char *const *name = names; *name; name++) {
        const char *found = strstr(word, *name);
        if (!found)
            continue;
        const char *side = od_printf(arena, "%.*s%s%s", (int)(found - word), word,
                                     found + strlen(*name), digits ? digits : "");
        if (!*side || g_str_equal(side, "s"))
            return EITHER_PLACE;
        if (g_strv_contains(WORDS("1", "1)", "left", "links", "linker", "linkes"), side))
            return FIRST_PLACE;
        if (g_strv_contains(WORDS("2", "2)", "right", "rechts", "rechter", "rechtes"), side))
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
                   !(od_listed_value(first, "worn")->whole &&
                     od_listed_value(record, "worn")->whole)) {
            od_listed_value(first, "worn")->whole |= od_listed_value(record, "worn")->whole;
            record->skipped = _("It is already listed for the other slot of its pair");
        }
    }
}

/* A slot holds two if the list tells its places apart, or has two of its items worn. */
static void settle_pair(const OdListReview *list, const OdSlotNames *pair) {
    g_autoptr(OdArena) scratch = od_arena_new();
    Place *place = od_arena_array(scratch, Place, list->records + 1);
    const char *slot = NULL, *name = NULL;
    int items = 0, worn = 0;
    bool told_apart = false;

    for (int i = 0; i < list->records; i++) {
        const char *own = od_listed_value(&list->record[i], "slot")->text;
        if (list->record[i].skipped || od_listed_is_weapon(&list->record[i]))
            continue;
        const Place english = place_by(scratch, pair->words, own);
        place[i] = english != NOT_THE_PAIR ? english : place_by(scratch, pair->german_words, own);
        if (place[i] == NOT_THE_PAIR)
            continue;
        slot = own;
        name = english != NOT_THE_PAIR ? pair->slot : pair->german_slot;
        told_apart |= place[i] != EITHER_PLACE;
        worn += od_listed_value(&list->record[i], "worn")->whole;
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
            od_listed_value(&list->record[i], "slot")->text = name;
    g_ptr_array_add(list->entries, (gpointer)name);
    od_note(list->notes, _("“%s” is one slot that holds two items"), name);
}

/* All the names of one slot become the first of them. */
static void join_slot_names(const OdListReview *list) {
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GHashTable) first_of = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) joined = g_ptr_array_new();

    for (OdReviewedRecord *record = list->record; record < list->record + list->records; record++) {
        const char **slot = &od_listed_value(record, "slot")->text;
        const char *family = od_slot_family(scratch, *slot);
        const char *first = g_hash_table_lookup(first_of, family);
        if (!first) {
            g_hash_table_insert(first_of, (gpointer)family, (gpointer)*slot);
        } else if (g_ascii_strcasecmp(first, *slot) != 0) {
            if (g_hash_table_add(told, (gpointer)*slot))
                g_ptr_array_add(joined, (gpointer)od_printf(scratch, "%s = %s", *slot, first));
            *slot = first;
        }
    }
    if (joined->len)
        od_note(list->notes, _("these name one slot: %s"), od_short_list(scratch, joined));
}

void od_items_settle_slots(const OdListReview *list) {
    join_slot_names(list);
    for (const OdSlotNames *pair = od_slot_pairs; pair->slot; pair++)
        settle_pair(list, pair);
}
