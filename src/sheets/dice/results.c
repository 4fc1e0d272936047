/* The chance of the event, counted in throws, and each roll's mean and spread. */
#include "sheets/dice/parts.h"

#include "report/cell-text.h"

/* A sentence gives no count of throws with more digits than this. */
#define MOST_DIGITS 9

/* A roll that is not shown multiplies every count alike, and nobody would count its throws. */
static mpz_srcptr shown_ways(OdArena *arena, const OdDiceSolved *solved, mpz_srcptr ways) {
    mpz_ptr shown = od_arena_integer(arena);
    mpz_set(shown, ways);
    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        if (!od_dice_shows(&solved->asked, roll))
            mpz_divexact(shown, shown, solved->roll[roll].odds->ways.total);
    return shown;
}

static OdCell *share(OdArena *arena, OdExact chance, mpz_srcptr over, const char *label) {
    OdCell *cell = od_cell_label(od_cell_chance(arena, chance), label);
    cell->over = over;
    return cell;
}

static const char *digits(OdArena *arena, mpz_srcptr count) {
    return mpz_get_str(od_arena_alloc(arena, mpz_sizeinbase(count, 10) + 2), 10, count);
}

static void add_reason(const OdDiceAsked *asked, const OdEventWays *ways, OdReport *report) {
    OdArena *arena = report->arena;
    if (mpz_sizeinbase(ways->all, 10) > MOST_DIGITS)
        return;
    const char *event = od_dice_condition_words(arena, &asked->event);
    const char *all = digits(arena, ways->all), *both = digits(arena, ways->both);

    od_report_add_reason(
        report, "why",
        asked->given.stated
            ? od_printf(arena,
                        _("Knowing that %s leaves %s of the %s equally likely throws. In %s of "
                          "those, %s."),
                        od_dice_condition_words(arena, &asked->given), digits(arena, ways->given),
                        all, both, event)
            : od_printf(arena, _("In %s of the %s equally likely throws, %s."), both, all, event),
        NULL);
}

/* The bar shares out the throws that are left, so that it agrees with the figure beside it. */
static void add_segments(const OdCell *chance, OdReport *report) {
    OdArena *arena = report->arena;
    OdCell *rest = share(arena, od_complement(arena, chance->number.exact), chance->over,
                         _("The event does not happen"));

    od_cell_derive(arena, rest, "1 − #", chance);
    od_report_add_segment(report, _("Yes"), chance);
    od_report_add_segment(report, _("No"), od_cell_tint(rest, OD_ROLE_NOT_EVENT, 0));
}

static void add_chances(const OdDiceSolved *solved, OdReport *report) {
    OdArena *arena = report->arena;
    const OdDiceAsked *asked = &solved->asked;
    const OdEventOdds odds = od_event_odds(arena, &solved->question);
    const OdEventWays ways = {.all = shown_ways(arena, solved, odds.ways.all),
                              .given = shown_ways(arena, solved, odds.ways.given),
                              .both = shown_ways(arena, solved, odds.ways.both)};
    const char *known = od_dice_condition_words(arena, &asked->given);
    const char *question = od_dice_question_words(arena, asked);
    const char *counted = _("the throws in which that is so, out of all throws");
    OdCell *given = od_cell_explain(share(arena, odds.given, ways.all, NULL), counted);
    OdCell *both = od_cell_explain(share(arena, odds.both, ways.all, question), counted);

    od_cell_tint(both, OD_ROLE_EVENT, 0)->inputs = "a b event";
    given->inputs = "a b given";
    if (odds.chance) {
        OdCell *chance = both;
        if (asked->given.stated) {
            both->label = od_printf(arena, _("%s and %s"),
                                    od_dice_condition_words(arena, &asked->event), known);
            chance =
                od_cell_tint(share(arena, odds.chance, ways.given, question), OD_ROLE_EVENT, 0);
            od_cell_derive(arena, chance, "(#) ÷ (#)", both, given)->inputs = "a b event given";
        }
        od_report_add_result(report, "chance", od_printf(arena, _("Chance that %s"), question),
                             chance);
        od_report_add_figure(report, "chance", question);
        add_segments(chance, report);
        add_reason(asked, &ways, report);
    } else {
        od_report_add_warning(
            report, "impossible",
            od_printf(arena,
                      _("With these dice it cannot happen that %s, so there is no chance given "
                        "that."),
                      known));
    }
    od_report_add_result(report, "given_chance",
                         asked->given.stated ? od_printf(arena, _("Chance that %s"), known)
                                             : _("Chance of what is given"),
                         given);
    if (asked->given.stated)
        od_report_add_figure(report, "given_chance",
                             od_printf(arena, _("What is given: %s"), known));
}

static void add_moments(const OdDiceQuantity *roll, OdReport *report) {
    OdArena *arena = report->arena;
    const char *id = roll->id;

    roll->mean->inputs = roll->variance->inputs = id;
    od_report_add_result(report, od_printf(arena, "%s_mean", id),
                         od_printf(arena, _("Mean of %s"), id),
                         od_cell_tint(roll->mean, roll->role, 0));
    od_report_add_result(report, od_printf(arena, "%s_variance", id),
                         od_printf(arena, _("Variance of %s"), id), roll->variance);
    od_report_add_result(report, od_printf(arena, "%s_deviation", id),
                         od_printf(arena, _("Spread (standard deviation) of %s"), id),
                         roll->deviation);
}

void od_dice_add_results(const OdDiceSolved *solved, OdReport *report) {
    add_chances(solved, report);
    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        add_moments(&solved->roll[roll], report);
}
