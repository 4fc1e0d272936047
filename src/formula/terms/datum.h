/* Any value that a formula can have, in one machine word. Equal values are equal words, so a row of
 * them is quick to hash and compare. */
#pragma once

#include "core/exact.h"
#include "formula/terms/effort.h"

#include <stdint.h>

/* Twice a whole number, plus 1; or the address of a box, which a store keeps only one of. */
typedef int64_t OdDatum;
enum { OD_NO_DATUM = 0, OD_DATUM_ZERO = 1, OD_DATUM_ONE = 3 };

/* Whole numbers of a smaller size need no box. */
enum { OD_SMALL_BITS = 61 };
#define OD_SMALL_LIMIT (INT64_C(1) << OD_SMALL_BITS)

enum { OD_RANKS = 13, OD_SUITS = 4 };

typedef enum { OD_BOX_NUMBER, OD_BOX_WORD, OD_BOX_POOL, OD_BOX_MISTAKE } OdBoxKind;

/* So many of one item. */
typedef struct {
    OdDatum item;
    int64_t count;
} OdAlike;

typedef struct {
    OdBoxKind kind;
    union {
        OdExact number;
        struct {
            const char *text;
            int order;
            int rank, suit; /* the rank is 0 unless it is a card */
        } word;
        struct {
            const OdAlike *alike; /* from the highest item down */
            int kinds;
        } pool;
        /* A mistake is a value too, so that a branch that is not taken can have one. */
        struct {
            const char *message; /* not yet translated */
            const struct OdTerm *term;
        } mistake;
    };
} OdBox;

typedef struct OdStore OdStore;

/* `older`, which may be NULL, keeps the values that it has. A store on top of another is a throw's,
 * which never compares pools, so it does not look for an equal one. */
OdStore *od_store_new(OdArena *arena, OdEffort *effort, const OdStore *older);

/* Values that are new between these two calls can be given up, with their memory. */
void od_store_begin(OdStore *store);
void od_store_end(OdStore *store, bool keep);

static inline bool od_is_small(OdDatum datum) {
    return datum & 1;
}

static inline OdDatum od_small(int64_t whole) {
    return 2 * whole + 1;
}

static inline int64_t od_small_value(OdDatum small) {
    return small >> 1;
}

static inline const OdBox *od_box(OdDatum datum) {
    return (const OdBox *)(intptr_t)datum;
}

static inline bool od_is_mistake(OdDatum datum) {
    return !od_is_small(datum) && od_box(datum)->kind == OD_BOX_MISTAKE;
}

/* Whether it is a whole number from `least` to the largest int. */
static inline bool od_is_int_from(OdDatum datum, int64_t least) {
    return od_is_small(datum) && od_small_value(datum) >= least &&
           od_small_value(datum) <= G_MAXINT;
}

static inline bool od_is_int(OdDatum datum) {
    return od_is_int_from(datum, -G_MAXINT);
}

OdDatum od_datum_number(OdStore *store, OdExact number);
OdDatum od_datum_word(OdStore *store, const char *text);
OdDatum od_datum_card(OdStore *store, int rank, int suit);
OdDatum od_datum_suit(OdStore *store, int suit);
OdDatum od_datum_mistake(OdStore *store, const struct OdTerm *term, const char *message);

/* Room to gather the items of a pool in, until the next call. */
OdAlike *od_store_room(OdStore *store, int count);

/* Sorts `alike`, which may name an item twice, or with a count of 0. If an item is a mistake, so is
 * the pool. */
OdDatum od_datum_pool(OdStore *store, OdAlike *alike, int count);

/* Room for reading a small number as a rational. It needs no clearing. */
typedef struct {
    mpq_t number;
    mp_limb_t limbs[sizeof(int64_t) / sizeof(mp_limb_t)];
} OdNumberRoom;

/* The datum is a number. The result may point into `room`. */
OdExact od_datum_exact(OdDatum datum, OdNumberRoom *room);

/* od_datum_order() of two that differ and are not both small. */
int od_boxed_order(OdDatum a, OdDatum b);

/* Below 0, 0 or above 0. Numbers rise; then come cards by rank, and words as first met. */
static inline int od_datum_order(OdDatum a, OdDatum b) {
    return a == b || od_is_small(a & b) ? (a > b) - (a < b) : od_boxed_order(a, b);
}
