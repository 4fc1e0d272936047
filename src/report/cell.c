#include "report/cell.h"

#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

enum { CHANCE_PLACES = 1, AMOUNT_PLACES = 2 };

OdCell *od_cell_new(OdArena *arena, OdUnit unit, OdNumber number) {
    OdCell *cell = od_arena_array(arena, OdCell, 1);
    cell->unit = unit;
    cell->number = number;
    cell->places = od_cell_is_chance(cell) ? CHANCE_PLACES : AMOUNT_PLACES;
    return cell;
}

OdCell *od_cell_text(OdArena *arena, const char *text) {
    OdCell *cell = od_cell_new(arena, OD_UNIT_TEXT, od_about(0));
    cell->text = text;
    return cell;
}

OdCell *od_cell_heading(OdArena *arena, const char *text) {
    OdCell *cell = od_cell_text(arena, text);
    cell->heading = true;
    return cell;
}

OdCell *od_cell_chance(OdArena *arena, OdExact chance) {
    return od_cell_new(arena, OD_UNIT_CHANCE, od_exactly(chance));
}

OdCell *od_cell_amount(OdArena *arena, OdExact amount) {
    return od_cell_new(arena, OD_UNIT_AMOUNT, od_exactly(amount));
}

OdCell *od_cell_count(OdArena *arena, long count) {
    OdCell *cell = od_cell_amount(arena, od_whole(arena, count));
    cell->places = 0;
    return cell;
}

OdCell *od_cell_index(OdArena *arena, OdExact value) {
    OdCell *cell = od_cell_amount(arena, value);
    cell->text = od_keep(arena, od_exact_text(value, od_decimal_mark()));
    cell->places = OD_NATURAL_PLACES;
    cell->heading = true;
    return cell;
}

OdCell *od_cell_copy(OdArena *arena, const OdCell *cell) {
    OdCell *copy = od_arena_array(arena, OdCell, 1);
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

OdCell *od_cell_depend(OdArena *arena, OdCell *cell, const OdCell *precedent) {
    OdPrecedent **last = &cell->precedents;
    while (*last)
        last = &(*last)->next;
    *last = od_arena_array(arena, OdPrecedent, 1);
    (*last)->cell = precedent;
    return cell;
}

OdCell *od_cell_derive(OdArena *arena, OdCell *cell, const char *formula, ...) {
    va_list precedents;
    va_start(precedents, formula);
    for (const char *mark = strchr(formula, '#'); mark; mark = strchr(mark + 1, '#'))
        od_cell_depend(arena, cell, va_arg(precedents, const OdCell *));
    va_end(precedents);
    cell->formula = formula;
    return cell;
}

OdCell *od_cell_explain(OdCell *cell, const char *words) {
    cell->formula = words;
    return cell;
}

void od_cell_accumulate(OdArena *arena, OdCell *total, const OdCell *part) {
    total->number = od_exactly(od_add(arena, total->number.exact, part->number.exact));
    od_cell_depend(arena, total, part);
}

bool od_cell_is_number(const OdCell *cell) {
    return cell->unit != OD_UNIT_TEXT;
}

double od_cell_drawn_value(const OdCell *cell) {
    return cell->hidden ? 0 : cell->number.value;
}

bool od_cell_is_lettered(const OdCell *cell) {
    return od_cell_is_number(cell) && cell->text && !cell->heading;
}

bool od_cell_has_total(const OdCell *cell) {
    return od_cell_is_lettered(cell) && strpbrk(cell->text, "0123456789");
}

OdCell *od_cell_plus(OdArena *arena, const OdCell *a, const OdCell *b) {
    OdCell *sum = od_cell_new(arena, a->unit, od_number_add(arena, a->number, b->number));
    sum->places = a->places;
    sum->over = a->over;
    return sum;
}

bool od_cell_is_chance(const OdCell *cell) {
    return cell->unit == OD_UNIT_CHANCE || cell->unit == OD_UNIT_CHANCE_GAIN;
}
