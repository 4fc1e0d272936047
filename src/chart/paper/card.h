/* A block with its title, laid out for a picture or a page, where nothing can be scrolled. */
#pragma once

#include "chart/table/table-layout.h"
#include "report/presentation.h"

#define OD_CARD_GAP 22

/* From `first` up to, but not including, `end`. */
typedef struct {
    int first, end;
} OdSpan;

typedef struct {
    OdBlock block;
    const OdTableLayout *layout; /* NULL unless the block is a table */
    OdBox box;
    /* The part that is shown, of a table or of a chart with a bar for each row. The header and
     * column 0 are in every part. */
    OdSpan rows, columns;
    bool cut; /* no other card shows the rest, and this one says so */

    /* These may be left zeroed. After a change, od_card_fitted() measures the card again. */
    GHashTable *lit;         /* the cells to ring */
    OdTextStyle title_style; /* besides bold */
    bool is_untitled;
    double tallest_chart; /* for the kinds of chart that can be made lower */
} OdCard;

/* The blocks to show: `only`, or the chosen cards if it is NULL. An array of OdBlock. */
GArray *od_chosen_blocks(const OdReport *report, const OdBlock *only,
                         const OdPresentation *presentation);

/* The width at which the block reads well; infinite for a note that takes a line of its own. */
double od_card_natural_width(const OdCanvas *canvas, const OdBlock *block);

/* Sets the blocks side by side, as many to a line as fit `room`; one that is too large has a line
 * to itself. An array of OdCard, whose `y` is 0, and whose `x` is 0 at the start of each line.
 * Their layouts are in the arena. */
GArray *od_cards_in_lines(OdArena *arena, const OdCanvas *canvas, const GArray *blocks, OdBox room);

/* The cards of the line that starts with card `first`, and the height of the tallest. */
OdSpan od_cards_line(const GArray *cards, int first, double *height);

/* The card without the last of its columns and rows that do not fit. At least one of each stays. */
OdCard od_card_fitted(const OdCanvas *canvas, OdCard card, double height);

/* Paints it in its box. */
void od_paint_card(const OdCanvas *canvas, const OdCard *card);
