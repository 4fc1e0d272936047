#include "games/dice/notation.h"

#include <glib.h>

/* Without its sign. */
static char *term_text(const OdDiceTerm *term) {
    static const char *const takes[] = {
        [OD_TAKE_HIGHEST] = "kh",
        [OD_TAKE_LOWEST] = "kl",
        [OD_TAKE_AT_LEAST] = ">=",
        [OD_TAKE_AT_MOST] = "<=",
    };
    if (term->count == 0)
        return g_strdup_printf("%d", term->number);

    GString *text = g_string_new(NULL);
    if (term->count != 1)
        g_string_append_printf(text, "%d", term->count);
    g_string_append_printf(text, "d%d", term->sides);
    if (term->take != OD_TAKE_SUM)
        g_string_append_printf(text, "%s%d", takes[term->take],
                               od_take_keeps(term->take) ? term->keep : term->face);
    return g_string_free(text, FALSE);
}

char *od_dice_roll_text(const OdDiceRoll *roll) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < roll->term_count; i++) {
        g_autofree char *term = term_text(&roll->term[i]);
        if (roll->term[i].negative)
            g_string_append_c(text, '-');
        else if (i > 0)
            g_string_append_c(text, '+');
        g_string_append(text, term);
    }
    return g_string_free(text, FALSE);
}

char *od_operand_text(OdOperand operand) {
    static const char *const names[] = {
        [OD_OPERAND_A] = "a",
        [OD_OPERAND_B] = "b",
        [OD_OPERAND_SUM] = "a+b",
        [OD_OPERAND_DIFFERENCE] = "a-b",
    };
    if (operand.kind == OD_OPERAND_NUMBER)
        return g_strdup_printf("%d", operand.number);
    return g_strdup(names[operand.kind]);
}

static const char *relation_text(OdRelation relation) {
    static const char *const signs[] = {
        [OD_IS_AT_LEAST] = ">=", [OD_IS_AT_MOST] = "<=", [OD_IS_ABOVE] = ">",
        [OD_IS_BELOW] = "<",     [OD_IS_EQUAL] = "=",    [OD_IS_UNEQUAL] = "!=",
    };
    return signs[relation];
}

char *od_condition_text(const OdCondition *condition) {
    if (!condition->stated)
        return g_strdup("");
    g_autofree char *left = od_operand_text(condition->left);
    g_autofree char *right = od_operand_text(condition->right);
    return g_strconcat(left, relation_text(condition->is), right, NULL);
}
