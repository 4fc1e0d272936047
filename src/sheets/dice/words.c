#include "sheets/dice/words.h"

#include "games/dice/notation.h"

static const char *with_printed_signs(OdArena *arena, char *notation) {
    static const char *const signs[][2] = {{">=", "≥"}, {"<=", "≤"}, {"!=", "≠"}, {"-", "−"}};
    GString *text = g_string_new(od_keep(arena, notation));
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        g_string_replace(text, signs[i][0], signs[i][1], 0);
    return od_keep(arena, g_string_free(text, FALSE));
}

const char *od_dice_roll_signs(OdArena *arena, const OdDiceRoll *roll) {
    return with_printed_signs(arena, od_dice_roll_text(roll));
}

const char *od_dice_quantity_name(OdOperandKind kind) {
    static const char *const names[] = {[OD_OPERAND_A] = "a",
                                        [OD_OPERAND_B] = "b",
                                        [OD_OPERAND_SUM] = "a + b",
                                        [OD_OPERAND_DIFFERENCE] = "a − b",
                                        [OD_OPERAND_NUMBER] = ""};
    return names[kind];
}

static const char *operand_words(OdArena *arena, OdOperand operand) {
    return operand.kind == OD_OPERAND_NUMBER ? with_printed_signs(arena, od_operand_text(operand))
                                             : od_dice_quantity_name(operand.kind);
}

const char *od_dice_condition_words(OdArena *arena, const OdCondition *condition) {
    if (!condition->stated)
        return _("anything is rolled");
    const char *left = operand_words(arena, condition->left);
    const char *right = operand_words(arena, condition->right);

    switch (condition->is) {
    case OD_IS_AT_LEAST:
        return od_printf(arena, _("%s is at least %s"), left, right);
    case OD_IS_AT_MOST:
        return od_printf(arena, _("%s is at most %s"), left, right);
    case OD_IS_ABOVE:
        return od_printf(arena, _("%s is more than %s"), left, right);
    case OD_IS_BELOW:
        return od_printf(arena, _("%s is less than %s"), left, right);
    case OD_IS_EQUAL:
        return od_printf(arena, _("%s equals %s"), left, right);
    case OD_IS_UNEQUAL:
        return od_printf(arena, _("%s is not %s"), left, right);
    }
    g_assert_not_reached();
}

const char *od_dice_question_words(OdArena *arena, const OdDiceAsked *asked) {
    const char *event = od_dice_condition_words(arena, &asked->event);
    if (!asked->given.stated)
        return event;
    return od_printf(arena, _("%s, given that %s"), event,
                     od_dice_condition_words(arena, &asked->given));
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

const char *od_dice_roll_explained(OdArena *arena, const OdDiceRoll *roll) {
    const char *signs = od_dice_roll_signs(arena, roll);
    for (int i = 0; i < roll->term_count; i++)
        if (roll->term[i].count > 0 && roll->term[i].take != OD_TAKE_SUM)
            return od_printf(arena, "%s (%s)", roll_words(arena, roll), signs);
    return signs;
}

const char *od_dice_describe(OdArena *arena, const OdSetup *setup) {
    const OdDiceAsked asked = od_dice_asked(setup);
    const char *rolls = "";

    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        if (od_dice_shows(&asked, roll))
            rolls = od_printf(arena, "%s%s ", rolls,
                              od_printf(arena, _("Roll %s is %s."), roll == OD_ROLL_A ? "a" : "b",
                                        roll_words(arena, &asked.roll[roll])));
    return od_printf(arena, "%s%s", rolls,
                     od_printf(arena, _("The event: %s"), od_dice_question_words(arena, &asked)));
}

const char *od_dice_name(OdArena *arena, const OdSetup *setup) {
    const OdDiceAsked asked = od_dice_asked(setup);
    GString *name = g_string_new(NULL);

    for (int roll = 0; roll < OD_BOTH_ROLLS; roll++)
        if (od_dice_shows(&asked, roll))
            g_string_append_printf(name, "%s%s", name->len ? ", " : "",
                                   od_dice_roll_signs(arena, &asked.roll[roll]));
    if (asked.event.stated)
        g_string_append_printf(name, ": %s",
                               with_printed_signs(arena, od_condition_text(&asked.event)));
    const char *plain = od_keep(arena, g_string_free(name, FALSE));
    if (!asked.given.stated)
        return plain;
    return od_printf(arena, _("%s given %s"), plain,
                     with_printed_signs(arena, od_condition_text(&asked.given)));
}
