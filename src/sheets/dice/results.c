/* The chance of the event, counted in throws, and each roll's mean and spread. */
#include "sheets/dice/parts.h"

#include "frame/cells/names.h"
#include "report/number-text.h"
#include "report/text.h"

/* A sentence gives no count of throws with more digits than this. */
#define MOST_DIGITS 9

static OdCell *share(OdArena *arena, OdNumber chance, mpz_srcptr over, const char *label) {
    OdCell *cell = od_cell_label(od_cell_new(arena, OD_UNIT_CHANCE, chance), label);
    cell->over = over;
    return cell;
}

/* So many of `all` throws have that chance. NULL if `all` is. */
static mpz_srcptr throws_with(OdArena *arena, OdNumber chance, mpz_srcptr all) {
    if (!all || !chance.exact)
        return NULL;
    mpz_ptr throws = od_arena_integer(arena);
    mpz_mul(throws, all, mpq_numref(chance.exact));
    mpz_tdiv_q(throws, throws, mpq_denref(chance.exact));
    return throws;
}

static const char *digits(OdArena *arena, mpz_srcptr count) {
    return od_keep(arena, od_integer_text(count));
}

static void add_reason(const OdDiceSolved *solved, const OdEventChances *odds, mpz_srcptr throws,
                       OdReport *report) {
    OdArena *arena = report->arena;
    if (!throws || !odds->both.exact || !odds->given.exact ||
        mpz_sizeinbase(throws, 10) > MOST_DIGITS)
        return;
    const char *all = digits(arena, throws);
    const char *both = digits(arena, throws_with(arena, odds->both, throws));

    od_report_add_reason(
        report, "why",
        solved->given
            ? od_printf(arena,
                        _("Knowing that %s leaves %s of the %s equally likely throws. In %s of "
                          "those, %s."),
                        solved->given_words, digits(arena, throws_with(arena, odds->given, throws)),
                        all, both, solved->event_words)
            : od_printf(arena, _("In %s of the %s equally likely throws, %s."), both, all,
                        solved->event_words),
        NULL);
}

/* The bar shares out the throws that are left, so that it agrees with the figure beside it. */
static void add_segments(const OdCell *chance, OdReport *report) {
    OdArena *arena = report->arena;
    const OdNumber complement = od_number_complement(arena, chance->number);
    OdCell *rest = share(arena, complement, chance->over, _("The event does not happen"));

    od_cell_derive(arena, rest, "1 − #", chance);
    od_report_add_segment(report, _("Yes"), chance);
    od_report_add_segment(report, _("No"), od_cell_tint(rest, OD_ROLE_NOT_EVENT, 0));
}

static const char *how_counted(mpz_srcptr throws) {
    return throws ? _("the throws in which that is so, out of all throws")
                  : _("the chances of all the outcomes in which that is so, added up");
}

static void add_chance(const OdDiceSolved *solved, const OdEventChances *odds, const OdCell *given,
                       OdReport *report) {
    OdArena *arena = report->arena;
    mpz_srcptr throws = given->over;
    const char *question = solved->given ? od_printf(arena, _("%s, given that %s"),
                                                     solved->event_words, solved->given_words)
                                         : solved->event_words;
    OdCell *both = od_cell_explain(share(arena, odds->both, throws, question), how_counted(throws));
    OdCell *chance = both;

    od_cell_tint(both, OD_ROLE_EVENT, 0)->inputs = "a b event";
    if (solved->given) {
        both->label = od_printf(arena, _("%s and %s"), solved->event_words, solved->given_words);
        chance = share(arena, odds->chance, throws_with(arena, odds->given, throws), question);
        od_cell_tint(chance, OD_ROLE_EVENT, 0)->inputs = "a b event given";
        od_cell_derive(arena, chance, "(#) ÷ (#)", both, given);
    }
    od_report_add_result(report, "chance", od_printf(arena, _("Chance that %s"), question), chance);
    od_report_add_figure(report, "chance", question);
    solved->cells->solved[OD_DICE_EVENT].value = chance;
    add_segments(chance, report);
    add_reason(solved, odds, throws, report);
}

void od_dice_add_chances(const OdDiceSolved *solved, OdReport *report) {
    if (!solved->event)
        return;
    OdArena *arena = report->arena;
    const OdQuantity *question[] = {solved->event, solved->given};
    OdEventChances odds;

    if (!od_formulas_chance(solved->formulas, solved->event, solved->given, &odds)) {
        solved->cells->solved[OD_DICE_EVENT].mistake =
            _("The event and what is given are too much work together.");
        return;
    }
    mpz_srcptr throws = od_dice_throws(solved, question, G_N_ELEMENTS(question));
    OdCell *given = od_cell_explain(share(arena, odds.given, throws, NULL), how_counted(throws));

    given->inputs = "a b given";
    if (odds.possible)
        add_chance(solved, &odds, given, report);
    else
        od_report_add_warning(
            report, "impossible",
            od_printf(arena,
                      _("With these dice it cannot happen that %s, so there is no chance given "
                        "that."),
                      solved->given_words));
    od_report_add_result(report, "given_chance",
                         solved->given ? od_printf(arena, _("Chance that %s"), solved->given_words)
                                       : _("Chance of what is given"),
                         given);
    if (!solved->given)
        return;
    solved->cells->solved[OD_DICE_GIVEN].value = given;
    od_report_add_figure(report, "given_chance",
                         od_printf(arena, _("What is given: %s"), solved->given_words));
}

/* Without an event, the first cells that have a value to work out are the headline. */
static void lead_with_cells(const OdCells *cells, OdReport *report) {
    for (int i = 0; i < cells->count && report->headline.figures < OD_MAX_FIGURES; i++) {
        const OdCell *value = cells->solved[i].value;
        const bool is_input =
            i >= OD_DICE_BUILT_IN && cells->setup->cell[i - OD_DICE_BUILT_IN].number;
        if (value && !is_input)
            od_report_add_figure(report, od_result_name(report, value), value->label);
    }
}

void od_dice_add_results(const OdDiceSolved *solved, OdReport *report) {
    OdCells *cells = solved->cells;
    od_dice_add_chances(solved, report);
    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        if (cells->random[roll])
            od_random_value_add_results(cells->random[roll], report);
    od_cells_add_results(cells, report);
    if (!*cells->solved[OD_DICE_EVENT].formula)
        lead_with_cells(cells, report);
}
