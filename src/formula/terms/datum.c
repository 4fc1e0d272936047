#include "formula/terms/datum.h"

#include <stdlib.h>
#include <string.h>

enum { OVERHEAD_BYTES = 20, BOX_STEPS = 150, MOST_TO_INSERT = 24 };

static const char *const ranks[OD_RANKS] = {"ace", "2", "3",  "4",    "5",     "6",   "7",
                                            "8",   "9", "10", "jack", "queen", "king"};
static const char *const suits[OD_SUITS] = {"clubs", "diamonds", "hearts", "spades"};

struct OdStore {
    OdArena *arena;
    OdEffort *effort;
    const OdStore *older;
    GHashTable *boxes;
    GArray *room; /* of OdAlike */
    int words;
    OdDatum suit[OD_SUITS];

    /* Since od_store_begin(). */
    OdArena *lasting_arena;
    GPtrArray *added;
    double bytes;
};

static uint64_t mixed(uint64_t hash, uint64_t more) {
    return (hash ^ (hash >> 29) ^ more) * UINT64_C(0x9E3779B97F4A7C15);
}

static guint box_hash(gconstpointer data) {
    const OdBox *box = data;
    uint64_t hash = 0;
    switch (box->kind) {
    case OD_BOX_NUMBER:
        for (size_t i = 0; i < mpz_size(mpq_numref(box->number)); i++)
            hash = mixed(hash, mpz_getlimbn(mpq_numref(box->number), (mp_size_t)i));
        for (size_t i = 0; i < mpz_size(mpq_denref(box->number)); i++)
            hash = mixed(hash, mpz_getlimbn(mpq_denref(box->number), (mp_size_t)i));
        break;
    case OD_BOX_WORD:
        return g_str_hash(box->word.text);
    case OD_BOX_POOL:
        for (int i = 0; i < box->pool.kinds; i++)
            hash = mixed(mixed(hash, box->pool.alike[i].item), box->pool.alike[i].count);
        break;
    case OD_BOX_MISTAKE:
        return g_direct_hash(box->mistake.term);
    }
    return hash >> 32;
}

static gboolean boxes_equal(gconstpointer one, gconstpointer other) {
    const OdBox *a = one, *b = other;
    if (a->kind != b->kind)
        return FALSE;
    switch (a->kind) {
    case OD_BOX_NUMBER:
        return mpq_equal(a->number, b->number);
    case OD_BOX_WORD:
        return g_str_equal(a->word.text, b->word.text);
    case OD_BOX_POOL:
        return a->pool.kinds == b->pool.kinds &&
               (a->pool.kinds == 0 ||
                memcmp(a->pool.alike, b->pool.alike, a->pool.kinds * sizeof(OdAlike)) == 0);
    case OD_BOX_MISTAKE:
        break;
    }
    return a->mistake.term == b->mistake.term && a->mistake.message == b->mistake.message;
}

OdStore *od_store_new(OdArena *arena, OdEffort *effort, const OdStore *older) {
    OdStore *store = od_arena_array(arena, OdStore, 1);
    *store = (OdStore){.arena = arena, .effort = effort, .older = older};
    store->words = older ? older->words : 0;
    store->boxes = od_arena_map(arena, box_hash, boxes_equal);
    store->room = od_arena_list(arena, OdAlike);
    return store;
}

void od_store_begin(OdStore *store) {
    store->lasting_arena = store->arena;
    store->arena = od_arena_new();
    store->added = g_ptr_array_new();
    store->bytes = 0;
}

void od_store_end(OdStore *store, bool keep) {
    if (keep) {
        od_arena_keep(store->lasting_arena, store->arena, (GDestroyNotify)od_arena_free);
    } else {
        for (guint i = 0; i < store->added->len; i++)
            g_hash_table_remove(store->boxes, store->added->pdata[i]);
        memset(store->suit, 0, sizeof(store->suit));
        od_effort_release(store->effort, store->bytes);
        od_arena_free(store->arena);
    }
    store->arena = store->lasting_arena;
    g_clear_pointer(&store->added, g_ptr_array_unref);
}

static OdDatum find(const OdStore *store, const OdBox *box) {
    const OdDatum found = (intptr_t)g_hash_table_lookup(store->boxes, box);
    return found || !store->older ? found : find(store->older, box);
}

static void *copy(OdStore *store, const void *memory, size_t size) {
    od_effort_hold(store->effort, (double)size + OVERHEAD_BYTES);
    store->bytes += (double)size + OVERHEAD_BYTES;
    void *room = od_arena_alloc(store->arena, size);
    return size ? memcpy(room, memory, size) : room;
}

static OdDatum add(OdStore *store, const OdBox *box) {
    OdBox *kept = copy(store, box, sizeof(OdBox));
    if (store->added)
        g_ptr_array_add(store->added, kept);
    od_effort_spend(store->effort, 3 * BOX_STEPS);
    g_hash_table_add(store->boxes, kept);
    return (intptr_t)kept;
}

static void copy_integer(OdStore *store, mpz_ptr kept, mpz_srcptr integer) {
    const mp_size_t size = (mp_size_t)mpz_size(integer);
    mpz_roinit_n(kept, copy(store, mpz_limbs_read(integer), size * sizeof(mp_limb_t)),
                 mpz_sgn(integer) * size);
}

OdDatum od_datum_number(OdStore *store, OdExact number) {
    if (mpz_cmp_ui(mpq_denref(number), 1) == 0 &&
        mpz_sizeinbase(mpq_numref(number), 2) <= OD_SMALL_BITS) {
        int64_t size = 0;
        mpz_export(&size, NULL, 1, sizeof(size), 0, 0, mpq_numref(number));
        return od_small(mpq_sgn(number) * size);
    }

    OdBox box = {.kind = OD_BOX_NUMBER, .number = number};
    od_effort_spend(store->effort, BOX_STEPS);
    const OdDatum found = find(store, &box);
    if (found)
        return found;
    mpq_ptr kept = copy(store, number, sizeof(mpq_t));
    copy_integer(store, mpq_numref(kept), mpq_numref(number));
    copy_integer(store, mpq_denref(kept), mpq_denref(number));
    box.number = kept;
    return add(store, &box);
}

/* A card is the word "7 of hearts", however that was come by. */
static void read_card(OdBox *box) {
    const char *of = strstr(box->word.text, " of ");
    for (int suit = 0; of && suit < OD_SUITS; suit++)
        for (int rank = 0; rank < OD_RANKS; rank++)
            if (box->word.text + strlen(ranks[rank]) == of &&
                g_str_has_prefix(box->word.text, ranks[rank]) &&
                g_str_equal(of + strlen(" of "), suits[suit])) {
                box->word.rank = rank + 1;
                box->word.suit = suit;
                box->word.order = (rank - OD_RANKS) * OD_SUITS + suit;
            }
}

OdDatum od_datum_word(OdStore *store, const char *text) {
    OdBox box = {.kind = OD_BOX_WORD, .word = {.text = text}};
    const OdDatum found = find(store, &box);
    if (found)
        return found;
    box.word.text = copy(store, text, strlen(text) + 1);
    box.word.order = store->words++;
    read_card(&box);
    return add(store, &box);
}

OdDatum od_datum_card(OdStore *store, int rank, int suit) {
    g_autofree char *text = g_strconcat(ranks[rank - 1], " of ", suits[suit], NULL);
    return od_datum_word(store, text);
}

OdDatum od_datum_suit(OdStore *store, int suit) {
    for (int i = 0; i < OD_SUITS && !store->suit[OD_SUITS - 1]; i++)
        store->suit[i] = od_datum_word(store, suits[i]);
    return store->suit[suit];
}

OdDatum od_datum_mistake(OdStore *store, const struct OdTerm *term, const char *message) {
    const OdBox box = {.kind = OD_BOX_MISTAKE, .mistake = {.message = message, .term = term}};
    const OdDatum found = find(store, &box);
    return found ? found : add(store, &box);
}

static int highest_first(const void *a, const void *b) {
    return od_datum_order(((const OdAlike *)b)->item, ((const OdAlike *)a)->item);
}

/* Most pools are short, or nearly in order already. */
static void sort_items(OdAlike *alike, int count) {
    int in_order = 1;
    while (in_order < count && highest_first(&alike[in_order - 1], &alike[in_order]) <= 0)
        in_order++;
    if (count - in_order > MOST_TO_INSERT) {
        qsort(alike, count, sizeof(OdAlike), highest_first);
        return;
    }
    for (int i = in_order; i < count; i++) {
        const OdAlike next = alike[i];
        int place = i;
        for (; place > 0 && od_datum_order(alike[place - 1].item, next.item) < 0; place--)
            alike[place] = alike[place - 1];
        alike[place] = next;
    }
}

OdAlike *od_store_room(OdStore *store, int count) {
    if (store->room->len <= (guint)count)
        g_array_set_size(store->room, count + 1);
    return &g_array_index(store->room, OdAlike, 0);
}

static OdDatum pool_of_throw(const OdStore *store, const OdAlike *alike, int kinds) {
    OdBox *box = od_arena_alloc(store->arena, sizeof(OdBox) + kinds * sizeof(OdAlike));
    OdAlike *kept = (OdAlike *)(box + 1);
    for (int i = 0; i < kinds; i++)
        kept[i] = alike[i];
    *box = (OdBox){.kind = OD_BOX_POOL, .pool = {.alike = kept, .kinds = kinds}};
    return (intptr_t)box;
}

OdDatum od_datum_pool(OdStore *store, OdAlike *alike, int count) {
    od_effort_spend(store->effort, BOX_STEPS + 40.0 * count);
    sort_items(alike, count);
    int kinds = 0;
    for (int i = 0; i < count; i++) {
        if (alike[i].count == 0)
            continue;
        if (od_is_mistake(alike[i].item))
            return alike[i].item;
        if (kinds > 0 && alike[kinds - 1].item == alike[i].item)
            alike[kinds - 1].count += alike[i].count;
        else
            alike[kinds++] = alike[i];
    }

    if (store->older)
        return pool_of_throw(store, alike, kinds);
    OdBox box = {.kind = OD_BOX_POOL, .pool = {.alike = alike, .kinds = kinds}};
    const OdDatum found = find(store, &box);
    if (found)
        return found;
    box.pool.alike = copy(store, alike, kinds * sizeof(OdAlike));
    return add(store, &box);
}

OdExact od_datum_exact(OdDatum datum, OdNumberRoom *room) {
    static const mp_limb_t one = 1;
    if (!od_is_small(datum))
        return od_box(datum)->number;
    const int64_t whole = od_small_value(datum);
    const int limbs = G_N_ELEMENTS(room->limbs);
    for (int i = 0; i < limbs; i++)
        room->limbs[i] = (mp_limb_t)(ABS(whole) >> i * GMP_NUMB_BITS);
    mpz_roinit_n(mpq_numref(room->number), room->limbs, whole < 0 ? -limbs : limbs);
    mpz_roinit_n(mpq_denref(room->number), &one, 1);
    return room->number;
}

static OdBoxKind kind_of(OdDatum datum) {
    return od_is_small(datum) ? OD_BOX_NUMBER : od_box(datum)->kind;
}

int od_boxed_order(OdDatum a, OdDatum b) {
    if (kind_of(a) != kind_of(b))
        return (int)kind_of(a) - (int)kind_of(b);
    if (kind_of(a) == OD_BOX_WORD)
        return od_box(a)->word.order - od_box(b)->word.order;
    if (kind_of(a) != OD_BOX_NUMBER)
        return (a > b) - (a < b);
    OdNumberRoom room_a, room_b;
    return mpq_cmp(od_datum_exact(a, &room_a), od_datum_exact(b, &room_b));
}
