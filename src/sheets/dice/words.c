#include "sheets/dice/words.h"

#include "frame/cells/cells.h"
#include "frame/cells/plain.h"
#include "frame/sheet/phrases.h"
#include "frame/sheet/setup-cells.h"
#include "report/text.h"
#include "sheets/dice/asked.h"
#include "sheets/dice/draws.h"
#include "sheets/dice/plain.h"

/* In letters. A tab has no room for more. */
enum { LONGEST_NAME = 48 };

static const char *operand_words(OdArena *arena, OdOperand operand) {
    static const char *const names[] = {[OD_OPERAND_A] = "a",
                                        [OD_OPERAND_B] = "b",
                                        [OD_OPERAND_SUM] = "a + b",
                                        [OD_OPERAND_DIFFERENCE] = "a − b"};
    return operand.kind == OD_OPERAND_NUMBER
               ? od_formula_printed(arena, od_printf(arena, "%d", operand.number))
               : names[operand.kind];
}

const char *od_dice_test_words(OdArena *arena, const char *formula) {
    const OdCondition condition = od_plain_condition(formula);
    if (!condition.stated)
        return *formula ? od_formula_printed(arena, formula) : _("anything is rolled");
    return od_relation_words(arena, operand_words(arena, condition.left), condition.is,
                             operand_words(arena, condition.right));
}

static const char *term_words(OdArena *arena, const OdDiceTerm *term) {
    if (term->count == 0)
        return od_printf(arena, "%d", term->number);
    const char *dice =
        od_printf(arena, ngettext("%d die with %d sides", "%d dice with %d sides", term->count),
                  term->count, term->sides);

    switch (term->take) {
    case OD_TAKE_SUM:
        return term->count == 1 ? dice : od_printf(arena, _("the sum of %s"), dice);
    case OD_TAKE_HIGHEST:
        return term->keep == 1
                   ? od_printf(arena, _("the highest of %s"), dice)
                   : od_printf(arena, _("the sum of the highest %d of %s"), term->keep, dice);
    case OD_TAKE_LOWEST:
        return term->keep == 1
                   ? od_printf(arena, _("the lowest of %s"), dice)
                   : od_printf(arena, _("the sum of the lowest %d of %s"), term->keep, dice);
    case OD_TAKE_AT_LEAST:
        return od_printf(arena, _("how many of %s show %d or more"), dice, term->face);
    case OD_TAKE_AT_MOST:
        return od_printf(arena, _("how many of %s show %d or less"), dice, term->face);
    }
    g_assert_not_reached();
}

static const char *roll_words(OdArena *arena, const OdDiceRoll *roll) {
    const char *words = term_words(arena, &roll->term[0]);
    if (roll->term[0].negative)
        words = od_printf(arena, _("minus %s"), words);
    for (int i = 1; i < roll->term_count; i++)
        words = od_printf(arena, roll->term[i].negative ? _("%s, minus %s") : _("%s, plus %s"),
                          words, term_words(arena, &roll->term[i]));
    return words;
}

const char *od_dice_roll_explained(OdArena *arena, const char *formula) {
    const OdDiceRoll roll = od_plain_roll(formula);
    const char *signs = od_formula_printed(arena, formula);
    for (int i = 0; i < roll.term_count; i++)
        if (roll.term[i].count > 0 && roll.term[i].take != OD_TAKE_SUM)
            return od_printf(arena, "%s (%s)", roll_words(arena, &roll), signs);
    return signs;
}

static const char *cell_sentence(OdArena *arena, const OdSetup *setup, int index) {
    const OdSetupCell cell = od_setup_cell(setup, index);
    const char *printed = od_formula_printed(arena, cell.formula);
    OdPlainPick pick;
    if (od_plain_pick_read(arena, cell.formula, &pick))
        return od_printf(arena,
                         pick.put_back ? _("%s is one from %s, put back.")
                                       : _("%s is one from %s, not put back."),
                         cell.name, pick.list);
    if (!cell.is_built_in)
        return od_printf(arena, "%s = %s.", cell.name, printed);
    const OdDiceRoll roll = od_plain_roll(cell.formula);
    return od_printf(arena, _("Roll %s is %s."), cell.name,
                     roll.term_count ? roll_words(arena, &roll) : printed);
}

/* The event and what is given, if both can be told in words about the draws; otherwise NULL. */
static const char *question_about(const OdDraws *draws, const OdSetup *setup) {
    const char *given = od_setup_cell(setup, OD_DICE_GIVEN).formula;
    const char *words = od_draws_test_words(draws, od_setup_cell(setup, OD_DICE_EVENT).formula);
    if (!words || !*given)
        return words;
    const char *known = od_draws_test_words(draws, given);
    return known ? od_printf(draws->arena, _("%s, given that %s"), words, known) : NULL;
}

const char *od_dice_describe(OdArena *arena, const OdSetup *setup) {
    const char *event = od_setup_cell(setup, OD_DICE_EVENT).formula;
    const char *given = od_setup_cell(setup, OD_DICE_GIVEN).formula;
    const bool *asked = od_dice_cells_asked(arena, setup);
    const OdDraws *draws = od_draws_find(arena, setup);
    const char *told = question_about(draws, setup);
    if (told)
        return od_printf(arena, "%s %s.", od_draws_story(draws, false),
                         od_printf(arena, _("The event: %s"), told));

    GString *text = g_string_new(NULL);
    if (draws && (asked[draws->list] || !*event))
        g_string_append_printf(text, "%s ", od_draws_story(draws, true));
    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        const bool is_shown = i < OD_BOTH_ROLLS ? od_dice_shows(setup, i)
                                                : i >= OD_DICE_BUILT_IN && (asked[i] || !*event);
        if (is_shown && !od_draws_have(draws, i))
            g_string_append_printf(text, "%s ", cell_sentence(arena, setup, i));
    }
    const char *question = od_dice_test_words(arena, event);
    if (*given)
        question =
            od_printf(arena, _("%s, given that %s"), question, od_dice_test_words(arena, given));
    if (*event)
        g_string_append_printf(text, _("The event: %s"), question);
    return od_keep(arena, g_strchomp(g_string_free(text, FALSE)));
}

/* A plain roll or comparison has one spelling, however it was typed. */
static const char *signs_of(OdArena *arena, const OdSetup *setup, int index) {
    const char *formula = od_setup_cell(setup, index).formula;
    if (index < OD_BOTH_ROLLS) {
        const OdDiceRoll roll = od_plain_roll(formula);
        formula = roll.term_count ? od_keep(arena, od_plain_roll_text(&roll)) : formula;
    } else {
        const OdCondition test = od_plain_condition(formula);
        formula = test.stated ? od_keep(arena, od_plain_condition_text(&test)) : formula;
    }
    return od_formula_printed(arena, formula);
}

static const char *name_in_signs(OdArena *arena, const OdSetup *setup) {
    const char *event = signs_of(arena, setup, OD_DICE_EVENT);
    const char *given = signs_of(arena, setup, OD_DICE_GIVEN);
    const char *name = "";

    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        if (od_dice_shows(setup, roll))
            name = od_phrases_join(arena, name, signs_of(arena, setup, roll));
    if (*event)
        name = *name ? od_printf(arena, "%s: %s", name, event) : event;
    if (*given)
        name = od_printf(arena, _("%s given %s"), name, given);
    if (!*name)
        name = setup->cells && *setup->cell[0].name ? setup->cell[0].name
                                                    : od_sheet_title(setup->sheet);
    return name;
}

/* "3 red and 8 blue: both are red", without the question if that is too long or has no words. NULL
 * unless the first roll is a draw that the question is about. */
static const char *name_of_draws(OdArena *arena, const OdSetup *setup) {
    const OdDraws *draws = od_draws_find(arena, setup);
    if (!od_draws_heading(draws, OD_DICE_A) || !od_dice_cells_asked(arena, setup)[draws->list])
        return NULL;
    const char *things = draws->contents ? draws->contents : _("Cards");
    const char *told = question_about(draws, setup);
    const char *name = told ? od_printf(arena, "%s: %s", things, told) : things;
    return g_utf8_strlen(name, -1) > LONGEST_NAME ? things : name;
}

const char *od_dice_name(OdArena *arena, const OdSetup *setup) {
    const char *name = name_of_draws(arena, setup);
    if (!name)
        name = name_in_signs(arena, setup);
    if (g_utf8_strlen(name, -1) > LONGEST_NAME)
        name = od_printf(arena, "%s…", od_keep(arena, g_utf8_substring(name, 0, LONGEST_NAME - 1)));
    return name;
}
