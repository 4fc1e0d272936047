#include "frame/lesson/lesson.h"

#include "frame/lesson/cell-range.h"
#include "report/cell-text.h"
#include "report/text.h"

#define MARKED_SHADE 0.7

static bool is_filled(const OdCell *cell) {
    return !cell->heading && (od_cell_is_number(cell) || *cell->text);
}

/* Whether the only cases with a question mark would be those that count. */
static bool is_given_away(const OdStep *step, const OdReport *report) {
    const OdTable *table = od_step_table(step, report);
    const OdCell *answer = od_step_answer(step, report);
    bool points = false;
    if (!answer || step->find || step->blank || od_card_explains_cases(od_step_card(step, report)))
        return false;

    for (int i = 0; i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        if (!cell->is_case || cell->ruled_out || cell->number.value != answer->number.value)
            continue;
        if (!cell->counts)
            return false;
        points = true;
    }
    return points;
}

GArray *od_step_cases(const OdStep *step, const OdReport *report) {
    const OdTable *table = od_step_table(step, report);
    if (!table || !step->question || !od_step_hides_event(step, report) ||
        is_given_away(step, report))
        return NULL;

    g_autoptr(GArray) cases = g_array_new(FALSE, FALSE, sizeof(OdCase));
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    bool any_counts = false;

    od_ranges_find(report, step->find, named, NULL);
    for (int i = 0; i < od_table_size(table); i++) {
        const OdCell *cell = od_table_at(table, i);
        OdCase each = {.can_be_marked = cell->is_case && !cell->ruled_out, .counts = cell->counts};
        if (step->find)
            each = (OdCase){.can_be_marked = is_filled(cell),
                            .counts = g_ptr_array_find(named, cell, NULL)};
        each.is_empty = (cell->is_case || od_cell_is_chance(cell)) && od_cell_is_number(cell) &&
                        cell->number.value == 0;
        each.counts &= each.can_be_marked;
        any_counts |= each.counts;
        g_array_append_val(cases, each);
    }
    return any_counts ? g_steal_pointer(&cases) : NULL;
}

/* A total keeps its place before the sign, and a letter of the sheet's own stays as it is. */
static const char *with_sign(OdArena *arena, const OdCell *cell, const char *sign) {
    if (!cell->is_case || !od_cell_is_lettered(cell))
        return cell->text;
    return od_cell_has_total(cell) ? od_printf(arena, "%s %s", cell->text, sign) : sign;
}

/* For a cell that has no place for a tick. */
static void add_cross(OdArena *arena, OdCell *cell, OdNotation notation) {
    if (od_cell_is_lettered(cell))
        cell->text = od_printf(arena, "%s ✗", cell->text);
    else
        cell->shown = od_printf(arena, "%s ✗", od_keep(arena, od_cell_show(cell, notation)));
}

static bool is_wrongly_marked(OdCase each) {
    return each.is_marked && !each.counts && !each.is_empty;
}

void od_cases_show(const GArray *cases, bool checked, const OdStep *step, OdReport *hidden) {
    /* The hidden report has a copy of its own. */
    OdTable *table = (OdTable *)od_step_table(step, hidden);
    for (guint i = 0; i < cases->len; i++) {
        const OdCase each = g_array_index(cases, OdCase, i);
        if (!each.is_marked)
            continue;
        const bool is_wrong = checked && is_wrongly_marked(each);
        OdCell *cell = od_table_replace(table, (int)i,
                                        od_cell_copy(hidden->arena, od_table_at(table, (int)i)));
        cell->text = with_sign(hidden->arena, cell, is_wrong ? "✗" : "✓");
        if (is_wrong && (!cell->is_case || !od_cell_is_lettered(cell)))
            add_cross(hidden->arena, cell, step->notation);
        cell->strong = !is_wrong;
        cell->marked = !cell->is_case;
        od_cell_tint(cell, is_wrong ? OD_ROLE_FOURTH : OD_ROLE_FIRST, MARKED_SHADE);
    }
}

char *od_cases_verdict(const GArray *cases) {
    int right = 0, wrong = 0, missed = 0;
    for (guint i = 0; i < cases->len; i++) {
        const OdCase each = g_array_index(cases, OdCase, i);
        right += each.is_marked && !is_wrongly_marked(each);
        wrong += is_wrongly_marked(each);
        missed += !each.is_marked && each.counts && !each.is_empty;
    }
    if (wrong > 0)
        return g_strdup_printf(
            ngettext("%d of your marks does not count.", "%d of your marks do not count.", wrong),
            wrong);
    if (right == 0)
        return NULL;
    if (missed > 0)
        return g_strdup_printf(ngettext("Your marks are right, but %d is missing.",
                                        "Your marks are right, but %d are missing.", missed),
                               missed);
    return g_strdup(_("You marked just those that count."));
}
