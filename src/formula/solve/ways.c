#include "formula/solve/ways.h"

#include <math.h>
#include <string.h>

enum { FIRST_ROOM = 8, NEW_WAYS_STEPS = 300, NEW_ROW_STEPS = 120 };

/* A table of more rows no longer fits the processor's caches. */
enum { MOST_QUICK_ROWS = 1 << 17, SLOW_ROW_STEPS = 250 };

static const mp_limb_t one_limb = 1;

OdWays *od_ways_new(OdEffort *effort, int width, mpz_srcptr total) {
    OdWays *ways = g_new(OdWays, 1);
    *ways = (OdWays){.effort = effort, .width = width};
    mpz_init_set(ways->total, total);
    od_effort_spend(effort, NEW_WAYS_STEPS);
    return ways;
}

OdWays *od_ways_certain(OdEffort *effort, int width, OdDatum value) {
    mpz_t one;
    OdWays *ways = od_ways_new(effort, width, mpz_roinit_n(one, &one_limb, 1));
    g_autofree OdDatum *values = g_new(OdDatum, width + 1);
    for (int i = 0; i < width; i++)
        values[i] = value;
    mpz_set_ui(od_ways_append(ways, values), 1);
    return ways;
}

OdWays *od_ways_copy(const OdWays *ways) {
    OdWays *copy = od_ways_new(ways->effort, ways->width, ways->total);
    od_ways_expect(copy, ways->rows);
    for (int row = 0; row < ways->rows; row++)
        mpz_set(od_ways_append(copy, od_ways_row(ways, row)), &ways->weight[row]);
    return od_ways_finish(copy);
}

void od_ways_free(OdWays *ways) {
    if (!ways)
        return;
    for (int row = 0; row < ways->rows; row++)
        mpz_clear(&ways->weight[row]);
    mpz_clear(ways->total);
    od_effort_release(ways->effort, ways->bytes);
    g_free(ways->data);
    g_free(ways->weight);
    g_free(ways->slot);
    g_free(ways);
}

OdWays *od_ways_finish(OdWays *ways) {
    if (ways && ways->effort->stopped)
        g_clear_pointer(&ways, od_ways_free);
    return ways;
}

/* False if the work has stopped. The first rows are always allowed, so that there is one. */
static bool grow(OdWays *ways, int more) {
    const double limbs = (double)mpz_size(ways->total);
    const double bytes = more * (sizeof(mp_limb_t) * (ways->width + limbs) + 64);
    if (ways->room > 0 && (!od_effort_has_room(ways->effort, bytes) ||
                           !od_effort_spend(ways->effort, more * (NEW_ROW_STEPS + 3 * limbs))))
        return false;
    od_effort_hold(ways->effort, bytes);
    ways->bytes += bytes;
    ways->room += more;
    ways->data = g_renew(OdDatum, ways->data, (size_t)ways->room * ways->width + 1);
    ways->weight = g_realloc_n(ways->weight, ways->room, sizeof(mpz_t));
    return true;
}

void od_ways_expect(OdWays *ways, int rows) {
    if (grow(ways, FIRST_ROOM) && rows > ways->room)
        grow(ways, rows - ways->room);
}

/* Once the work has stopped, the first row takes whatever has no room. */
static int append(OdWays *ways, const OdDatum *values) {
    if (ways->rows == ways->room && !grow(ways, MAX(ways->room / 2, FIRST_ROOM)))
        return 0;
    OdDatum *row = ways->data + (size_t)ways->rows * ways->width;
    for (int i = 0; i < ways->width; i++)
        row[i] = values[i];
    mpz_init(&ways->weight[ways->rows]);
    return ways->rows++;
}

mpz_ptr od_ways_append(OdWays *ways, const OdDatum *values) {
    const int row = append(ways, values);
    return &ways->weight[row];
}

/* The slot that has these values, or the empty one where they belong. */
static inline int *slot_of(const OdWays *ways, const OdDatum *values) {
    uint64_t hash = 0;
    for (int i = 0; i < ways->width; i++)
        hash = ((hash >> 32) ^ hash ^ (uint64_t)values[i]) * UINT64_C(0x9E3779B97F4A7C15);

    const size_t mask = ((size_t)1 << ways->slot_bits) - 1;
    for (size_t at = hash >> (64 - ways->slot_bits);; at = (at + 1) & mask) {
        if (!ways->slot[at])
            return &ways->slot[at];
        const OdDatum *row = od_ways_row(ways, ways->slot[at] - 1);
        int same = 0;
        while (same < ways->width && row[same] == values[same])
            same++;
        if (same == ways->width)
            return &ways->slot[at];
    }
}

static void index_rows(OdWays *ways) {
    ways->slot_bits = (int)g_bit_storage(ways->rows + FIRST_ROOM) + 2;
    g_free(ways->slot);
    ways->slot = g_new0(int, (size_t)1 << ways->slot_bits);
    for (int row = 0; row < ways->rows; row++)
        *slot_of(ways, od_ways_row(ways, row)) = row + 1;
    ways->indexed = ways->rows;
}

int od_ways_place(OdWays *ways, const OdDatum *values) {
    if (ways->indexed != ways->rows || 2 * (size_t)ways->rows + 1 >= (size_t)1 << ways->slot_bits)
        index_rows(ways);
    if (ways->rows > MOST_QUICK_ROWS)
        ways->effort->steps += SLOW_ROW_STEPS;
    int *slot = slot_of(ways, values);
    if (*slot)
        return *slot - 1;
    const int row = append(ways, values);
    if (ways->indexed < ways->rows)
        *slot = ways->indexed = ways->rows;
    return row;
}

void od_ways_add(OdWays *ways, const OdDatum *values, mpz_srcptr a, mpz_srcptr b) {
    const int row = od_ways_place(ways, values);
    mpz_addmul(&ways->weight[row], a, b);
}

double od_ways_add_steps(const OdWays *ways, mpz_srcptr most_a, mpz_srcptr most_b) {
    return 20 + 5 * ways->width +
           od_product_steps((double)mpz_size(most_a), (double)mpz_size(most_b));
}

static int row_order(gconstpointer a, gconstpointer b, gpointer data) {
    const OdWays *ways = data;
    const OdDatum *one = od_ways_row(ways, *(const int *)a);
    const OdDatum *other = od_ways_row(ways, *(const int *)b);
    int order = 0;
    for (int i = 0; i < ways->width && order == 0; i++)
        order = od_datum_order(one[i], other[i]);
    return order;
}

void od_ways_sort(OdWays *ways) {
    bool is_sorted = true;
    for (int row = 1; row < ways->rows && is_sorted; row++)
        is_sorted = row_order(&(int){row - 1}, &row, ways) < 0;
    if (is_sorted || !od_effort_spend(ways->effort, 30 * ways->rows * log2(ways->rows)))
        return;

    g_autoptr(GArray) order = g_array_sized_new(FALSE, FALSE, sizeof(int), ways->rows);
    for (int row = 0; row < ways->rows; row++)
        g_array_append_val(order, row);
    g_array_sort_with_data(order, row_order, ways);

    const size_t row_size = sizeof(OdDatum) * ways->width;
    g_autofree OdDatum *data = g_memdup2(ways->data, row_size * ways->rows);
    g_autofree mpz_ptr weight = g_memdup2(ways->weight, sizeof(mpz_t) * ways->rows);
    for (int row = 0; row < ways->rows; row++) {
        const size_t from = g_array_index(order, int, row);
        memcpy(ways->data + (size_t)row * ways->width, data + from * ways->width, row_size);
        ways->weight[row] = weight[from];
    }
    ways->indexed = 0;
}

void od_ways_cancel(OdWays *ways) {
    mpz_t common;
    mpz_init_set(common, ways->total);
    for (int row = 0; row < ways->rows && mpz_cmp_ui(common, 1) > 0; row++)
        mpz_gcd(common, common, &ways->weight[row]);
    if (mpz_cmp_ui(common, 1) > 0) {
        for (int row = 0; row < ways->rows; row++)
            mpz_divexact(&ways->weight[row], &ways->weight[row], common);
        mpz_divexact(ways->total, ways->total, common);
    }
    mpz_clear(common);
}

OdDatum od_ways_mistake(const OdWays *ways) {
    for (size_t i = 0; i < (size_t)ways->rows * ways->width; i++)
        if (od_is_mistake(ways->data[i]))
            return ways->data[i];
    return OD_NO_DATUM;
}
