#include "frame/matchups/pair-cells.h"

#include <math.h>

enum { NO_SLOT = -1, PAGE_SLOTS = 64 };

/* Even one pointer for each of four million slots would be felt, with several previews about. */
typedef struct {
    _Atomic(OdCell *) cell[PAGE_SLOTS];
} Page;

typedef struct {
    OdCellSource source;
    const OdPairs *pairs;
    double even, widest; /* the number with no tint, and how far from it the tint is deepest */
    OdCell *blank, **name;
    _Atomic(Page *) *page; /* NULL until one of its cells is made */
    GMutex lock;
    OdArena *arena; /* of the pages and their cells, under the lock */
} Cells;

static int slot_of(const OdPairs *pairs, int v, int h) {
    const int down = pairs->side[OD_V].kind_of[v], across = pairs->side[OD_H].kind_of[h];
    if (down == OD_NO_KIND || across == OD_NO_KIND)
        return NO_SLOT;
    return pairs->grid.slot[down * pairs->grid.kinds[OD_H] + across];
}

bool od_pair_number(const OdPairs *pairs, int v, int h, OdNumber *number) {
    const int slot = slot_of(pairs, v, h);
    return slot != NO_SLOT && od_pair_grid_number(&pairs->grid, slot, number);
}

/* A result on which the sides break even takes the leader's colour. Any other has one colour. */
static OdCell *tinted_cell(const Cells *self, OdNumber number) {
    const double lead = self->widest > 0 ? (number.value - self->even) / self->widest : 0;
    const OdRole leader = lead > 0 ? self->pairs->above : OD_ROLE_H;
    return od_cell_tint(od_cell_new(self->arena, self->pairs->grid.result->cell->unit, number),
                        fabs(lead) < 1e-9 ? OD_ROLE_TIE : leader, 0.06 + 0.9 * fabs(lead));
}

static OdCell *make_cell(Cells *self, int slot, OdNumber number) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&self->lock);
    if (!self->page[slot / PAGE_SLOTS])
        self->page[slot / PAGE_SLOTS] = od_arena_array(self->arena, Page, 1);
    Page *page = self->page[slot / PAGE_SLOTS];
    if (!page->cell[slot % PAGE_SLOTS])
        page->cell[slot % PAGE_SLOTS] = tinted_cell(self, number);
    return page->cell[slot % PAGE_SLOTS];
}

static OdCell *cell_at(void *data, int row, int column) {
    Cells *self = data;
    OdNumber number;

    if (column == 0)
        return self->name[row];
    const int slot = slot_of(self->pairs, row, column - 1);
    if (slot == NO_SLOT)
        return self->blank;
    const Page *page = self->page[slot / PAGE_SLOTS];
    if (page && page->cell[slot % PAGE_SLOTS])
        return page->cell[slot % PAGE_SLOTS];
    return od_pair_grid_number(&self->pairs->grid, slot, &number) ? make_cell(self, slot, number)
                                                                  : self->blank;
}

static void survey_numbers(Cells *self) {
    const OdPairs *pairs = self->pairs;
    double largest = 0;

    for (int v = 0; v < pairs->side[OD_V].models; v++) {
        for (int h = 0; h < pairs->side[OD_H].models; h++) {
            OdNumber number;
            if (!od_pair_number(pairs, v, h, &number))
                continue;
            self->source.numbers++;
            largest = MAX(largest, fabs(number.value));
        }
    }
    self->even = pairs->is_even_at_half ? 0.5 : 0;
    self->widest = pairs->is_even_at_half ? 0.5 : largest;
}

static void clear(gpointer data) {
    Cells *self = data;
    g_mutex_clear(&self->lock);
    od_arena_free(self->arena);
}

const OdCellSource *od_pair_cells(OdArena *arena, const OdPairs *pairs) {
    const OdPairAxis *down = &pairs->side[OD_V];
    Cells *self = od_arena_keep(arena, od_arena_array(arena, Cells, 1), clear);

    *self =
        (Cells){.source = {.height = down->models, .cell = cell_at, .data = self},
                .pairs = pairs,
                .blank = od_cell_text(arena, ""),
                .name = od_arena_array(arena, OdCell *, down->models),
                .page = od_arena_array(arena, _Atomic(Page *), pairs->grid.slots / PAGE_SLOTS + 1),
                .arena = od_arena_new()};
    g_mutex_init(&self->lock);
    for (int v = 0; v < down->models; v++)
        self->name[v] = od_cell_heading(arena, od_profile_name(&down->model[v]));
    survey_numbers(self);
    return &self->source;
}
