/* The cells of a table of matchups. A reader sees few of four million, so each is made when it is
 * first asked for. While the grid is being solved, a blank may turn into a number. */
#pragma once

#include "frame/matchups/pair-grid.h"

/* The kind of a model whose row or column stays blank. */
enum { OD_NO_KIND = -1 };

/* The models of a roster that take part. */
typedef struct {
    OdProfile *model;
    int *kind_of;
    int models;
} OdPairAxis;

typedef struct {
    OdPairGrid grid;
    OdPairAxis side[OD_SIDES];
    /* The sides break even at a half or else at 0. Above that a number takes this colour. */
    bool is_even_at_half;
    OdRole above;
} OdPairs;

/* A row for each of V's models: its name, and then a cell for each of H's. The source is in the
 * arena, and borrows the pairs. */
const OdCellSource *od_pair_cells(OdArena *arena, const OdPairs *pairs);

/* The number of two models, without making a cell. False if they have none, or none yet. */
bool od_pair_number(const OdPairs *pairs, int v, int h, OdNumber *number);
