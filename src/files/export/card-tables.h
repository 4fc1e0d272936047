/* A report's cards as a reader sees them, in the form of plain tables. */
#pragma once

#include "report/presentation.h"

/* The blocks to write, as `const OdBlock *`: `only`, or else those that the presentation shows.
 * The caller unrefs the array. */
GPtrArray *od_cards_to_write(const OdReport *report, const OdBlock *only,
                             const OdPresentation *presentation);

/* A card's tables, NULL-terminated and in the arena. A chart gives the columns that it plots. A
 * table of lettered cells gives one with the letters, and one with the numbers. A note has none. */
const OdTable *const *od_card_tables(OdArena *arena, const OdBlock *block);

/* Whether the block is a bar chart of a table that is among `blocks` too, whole or as a view. */
bool od_card_is_repeat(const GPtrArray *blocks, const OdBlock *block);
