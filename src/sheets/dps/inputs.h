/* The inputs of the DPS sheet, and their checks. */
#pragma once

#include "frame/sheet/field.h"
#include "frame/sheet/list-form.h"
#include "frame/sheet/sheet.h"
#include "games/rpg/dps.h"
#include "games/rpg/wardrobe.h"

/* check.c: What no single input of the DPS sheet can judge. */

/* Refuses a slot with too much worn, and a set that cannot swing. */
bool od_dps_check(const OdSetup *setup, GError **error);

/* Warns of the items that have a weapon's damage but no speed, and so are not weapons. */
void od_dps_warn_of_unused_damage(const OdDps *dps, OdReport *report);

/* item-fields.c: The inputs of one item. */

enum { OD_HUGE_AMOUNT = 1000000000, OD_LONGEST_SWING = 1000000, OD_MOST_HASTE = 1000 };

/* Their offsets are into an OdItem. */
extern const OdField od_item_fields[];

/* item-form.c: Item lists as people bring them: weapons and ratings. */

/* Its fields are od_item_fields. */
extern const OdListForm od_item_form;

/* item-slots.c: The slots of such a list. */

OdValue *od_listed_value(const OdReviewedRecord *record, const char *key);
bool od_listed_is_weapon(const OdReviewedRecord *record);

/* An item's group is its slot, unless it names one itself. */
void od_items_take_groups(OdListReview *list);

/* Gives each slot one name, and finds those that hold two. */
void od_items_settle_slots(const OdListReview *list);

/* slots.c: Keeps what is worn, and the best set, to what a character can wear. */

/* Warns of slots that the rules keep apart, though their names say that they are one. */
void od_dps_warn_of_split_slots(const OdWardrobe *wardrobe, OdReport *report);

/* The inputs as they count: beside a worn two-hander, nothing is worn in the off hand. The result
 * is `dps`, or a copy in the arena. */
const OdDps *od_dps_as_worn(OdArena *arena, const OdDps *dps);

/* Says which ticks od_dps_as_worn() has taken away. */
void od_dps_warn_of_full_hands(const OdDps *typed, const OdWardrobe *wardrobe, OdReport *report);

/* Where the item's slot is overfull, takes another item off; but a second ring, say, makes its
 * slot one that holds two. Items without a slot are left for the check to refuse. */
void od_dps_make_room(OdSetup *setup, int item);
