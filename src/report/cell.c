#include "report/cell.h"

#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

OdCell *od_cell_new(OdPool *pool, OdUnit unit, OdNumber number) {
    OdCell *cell = od_pool_array(pool, OdCell, 1);
    cell->unit = unit;
    cell->number = number;
    cell->places = unit == OD_UNIT_CHANCE || unit == OD_UNIT_CHANCE_GAIN ? 1 : 2;
    return cell;
}

OdCell *od_cell_text(OdPool *pool, const char *text) {
    OdCell *cell = od_cell_new(pool, OD_UNIT_TEXT, od_about(0));
    cell->text = text;
    return cell;
}

OdCell *od_cell_heading(OdPool *pool, const char *text) {
    OdCell *cell = od_cell_text(pool, text);
    cell->heading = true;
    return cell;
}

OdCell *od_cell_chance(OdPool *pool, OdExact chance) {
    return od_cell_new(pool, OD_UNIT_CHANCE, od_exactly(chance));
}

OdCell *od_cell_amount(OdPool *pool, OdExact amount) {
    return od_cell_new(pool, OD_UNIT_AMOUNT, od_exactly(amount));
}

OdCell *od_cell_count(OdPool *pool, long count) {
    OdCell *cell = od_cell_amount(pool, od_whole(pool, count));
    cell->places = 0;
    return cell;
}

OdCell *od_cell_index(OdPool *pool, OdExact value) {
    OdCell *cell = od_cell_amount(pool, value);
    cell->text = od_keep(pool, od_exact_text(value, od_decimal_mark()));
    cell->places = OD_NATURAL_PLACES;
    cell->heading = true;
    return cell;
}

OdCell *od_cell_copy(OdPool *pool, const OdCell *cell) {
    OdCell *copy = od_pool_array(pool, OdCell, 1);
    *copy = *cell;
    return copy;
}

OdCell *od_cell_tint(OdCell *cell, OdRole role, double shade) {
    cell->role = role;
    cell->shade = (float)CLAMP(shade, 0, 1);
    return cell;
}

OdCell *od_cell_label(OdCell *cell, const char *label) {
    cell->label = label;
    return cell;
}

OdCell *od_cell_depend(OdPool *pool, OdCell *cell, const OdCell *precedent) {
    OdPrecedent **last = &cell->precedents;
    while (*last)
        last = &(*last)->next;
    *last = od_pool_array(pool, OdPrecedent, 1);
    (*last)->cell = precedent;
    return cell;
}

OdCell *od_cell_derive(OdPool *pool, OdCell *cell, const char *formula, ...) {
    va_list precedents;
    va_start(precedents, formula);
    for (const char *mark = strchr(formula, '#'); mark; mark = strchr(mark + 1, '#'))
        od_cell_depend(pool, cell, va_arg(precedents, const OdCell *));
    va_end(precedents);
    cell->formula = formula;
    return cell;
}

void od_cell_accumulate(OdPool *pool, OdCell *total, const OdCell *part) {
    total->number = od_exactly(od_add(pool, total->number.exact, part->number.exact));
    od_cell_depend(pool, total, part);
}

bool od_cell_is_number(const OdCell *cell) {
    return cell->unit != OD_UNIT_TEXT;
}

bool od_cell_is_lettered(const OdCell *cell) {
    return od_cell_is_number(cell) && cell->text && !cell->heading;
}

OdCell *od_cell_plus(OdPool *pool, const OdCell *a, const OdCell *b) {
    OdCell *sum = od_cell_new(pool, a->unit,
                              a->number.exact && b->number.exact
                                  ? od_exactly(od_add(pool, a->number.exact, b->number.exact))
                                  : od_about(a->number.value + b->number.value));
    sum->places = a->places;
    sum->over = a->over;
    return sum;
}

bool od_cell_is_chance(const OdCell *cell) {
    return cell->unit == OD_UNIT_CHANCE || cell->unit == OD_UNIT_CHANCE_GAIN;
}
