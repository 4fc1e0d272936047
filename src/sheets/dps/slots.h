/* Keeps what is worn, and the best set, to what a character can wear. */
#pragma once

#include "frame/sheet/sheet.h"
#include "games/rpg/wardrobe.h"

/* Warns of slots that the rules keep apart, though their names say that they are one. */
void od_dps_warn_of_split_slots(const OdWardrobe *wardrobe, OdReport *report);

/* Where the item's slot is overfull, takes another item off; but a second ring, say, makes its
 * slot one that holds two. Items without a slot are left for the check to refuse. */
void od_dps_make_room(OdSetup *setup, int item);
