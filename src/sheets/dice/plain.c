#include "sheets/dice/plain.h"

#include "formula/notation.h"
#include "report/text.h"

#include <string.h>

static const char *const takes[] = {[OD_TAKE_SUM] = "",
                                    [OD_TAKE_HIGHEST] = "kh",
                                    [OD_TAKE_LOWEST] = "kl",
                                    [OD_TAKE_AT_LEAST] = ">=",
                                    [OD_TAKE_AT_MOST] = "<="};

static const char *const operands[] = {[OD_OPERAND_A] = "a",
                                       [OD_OPERAND_B] = "b",
                                       [OD_OPERAND_SUM] = "a+b",
                                       [OD_OPERAND_DIFFERENCE] = "a-b"};

bool od_take_keeps(OdTake take) {
    return take == OD_TAKE_HIGHEST || take == OD_TAKE_LOWEST;
}

bool od_take_counts(OdTake take) {
    return take == OD_TAKE_AT_LEAST || take == OD_TAKE_AT_MOST;
}

/* In one spelling, in the arena. "" for a text with a mistake, which might lose it here. */
static const char *tidied(OdArena *arena, const char *text, OdFormulaUse use) {
    static const char *const spellings[][2] = {
        {" ", ""},   {"\t", ""},   {"\u00a0", ""}, {"−", "-"},     {"–", "-"},
        {"≥", ">="}, {"≤", "<="},  {"≠", "!="},    {"=>", ">="},   {"=<", "<="},
        {"==", "="}, {"<>", "!="}, {"w", "d"},     {"b+a", "a+b"},
    };
    GString *tidy = g_string_ascii_down(g_string_new(text + (*text == '=')));
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (strstr(tidy->str, spellings[i][0]))
            g_string_replace(tidy, spellings[i][0], spellings[i][1], 0);
    /* What is plain as it stands has no mistake, but for a count that reads two ways. */
    const bool is_doubtful =
        !g_str_equal(tidy->str, text) || (use == OD_USE_ROLL && strpbrk(text, "<>"));
    const char *result = od_keep(arena, g_string_free(tidy, FALSE));
    return is_doubtful && od_formula_check(arena, text, use) ? "" : result;
}

/* These move `at` past what they take. */
static bool take(const char **at, const char *word) {
    if (!g_str_has_prefix(*at, word))
        return false;
    *at += strlen(word);
    return true;
}

static bool take_number(const char **at, int least, int most, int *number) {
    char *end = NULL;
    const guint64 value = g_ascii_isdigit(**at) ? g_ascii_strtoull(*at, &end, 10) : 0;
    if (!end || value < (guint64)least || value > (guint64)most)
        return false;
    *number = (int)value;
    *at = end;
    return true;
}

/* The bare d66 is tens and units. */
static bool take_sides(const char **at, int *sides) {
    const bool bracketed = take(at, "(");
    return take_number(at, OD_DICE_LEAST_SIDES, OD_DICE_MOST_SIDES, sides) &&
           (bracketed ? take(at, ")") : *sides != 66);
}

static bool take_term(const char **at, OdDiceTerm *term) {
    const bool is_count = take(at, "count(");
    const bool numbered = take_number(at, 0, OD_DICE_MOST_NUMBER, &term->number);
    if (!take(at, "d"))
        return numbered && !is_count;

    term->count = numbered ? term->number : 1;
    term->keep = 1;
    if (term->count < 1 || term->count > OD_DICE_MOST_DICE || !take_sides(at, &term->sides))
        return false;
    for (OdTake how = OD_TAKE_HIGHEST; how <= OD_TAKE_AT_MOST && !term->take; how++)
        if (take(at, takes[how]))
            term->take = how;
    if (od_take_keeps(term->take))
        take_number(at, 1, term->count, &term->keep);
    if (od_take_counts(term->take))
        return take_number(at, 1, term->sides, &term->face) && (!is_count || take(at, ")"));
    return !is_count;
}

static char *terms_text(const OdDiceRoll *roll) {
    GString *text = g_string_new(NULL);
    for (const OdDiceTerm *term = roll->term; term < &roll->term[roll->term_count]; term++) {
        if (term->negative || term > roll->term)
            g_string_append_c(text, term->negative ? '-' : '+');
        if (term->count != 1)
            g_string_append_printf(text, "%d", term->count ? term->count : term->number);
        if (term->count > 0)
            g_string_append_printf(text, "d%d%s", term->sides, takes[term->take]);
        if (term->count > 0 && term->take != OD_TAKE_SUM)
            g_string_append_printf(text, "%d", od_take_keeps(term->take) ? term->keep : term->face);
    }
    return g_string_free(text, FALSE);
}

OdDiceRoll od_plain_roll(const char *text) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *at = tidied(arena, text, OD_USE_ROLL);
    OdDiceRoll roll = {0};

    while (*at) {
        OdDiceTerm term = {.negative = take(&at, "-")};
        const bool is_joined = term.negative || take(&at, "+") || roll.term_count == 0;
        if (!is_joined || roll.term_count == OD_DICE_MOST_TERMS || !take_term(&at, &term))
            return (OdDiceRoll){0};
        roll.term[roll.term_count++] = term;
    }
    return roll;
}

char *od_plain_roll_text(const OdDiceRoll *roll) {
    g_autoptr(OdArena) arena = od_arena_new();
    return g_strdup(od_formula_upgrade(arena, od_keep(arena, terms_text(roll)), OD_USE_ROLL));
}

static bool take_operand(const char **at, OdOperand *operand) {
    for (int kind = OD_OPERAND_DIFFERENCE; kind >= OD_OPERAND_A; kind--) {
        if (take(at, operands[kind])) {
            *operand = (OdOperand){.kind = (OdOperandKind)kind};
            return true;
        }
    }
    const bool negative = take(at, "-");
    if (!negative)
        take(at, "+");
    *operand = (OdOperand){.kind = OD_OPERAND_NUMBER};
    const bool found = take_number(at, 0, OD_DICE_MOST_NUMBER, &operand->number);
    operand->number *= negative ? -1 : 1;
    return found;
}

bool od_plain_operand(const char *text, OdOperand *operand) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *at = tidied(arena, text, OD_USE_CELL);
    return take_operand(&at, operand) && !*at;
}

static bool take_relation(const char **at, OdPlainRelation *relation) {
    const size_t length = strspn(*at, "<>!=");
    for (*relation = OD_IS_EQUAL; *relation < OD_IS_EVEN; ++*relation)
        if (strlen(od_plain_signs[*relation]) == length && take(at, od_plain_signs[*relation]))
            return true;
    return false;
}

OdCondition od_plain_condition(const char *text) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *at = tidied(arena, text, OD_USE_TEST);
    OdCondition read = {.stated = true};

    if (take_operand(&at, &read.left) && take_relation(&at, &read.is) &&
        take_operand(&at, &read.right) && !*at)
        return read;
    return (OdCondition){0};
}

static const char *operand_text(OdArena *arena, OdOperand operand) {
    return operand.kind == OD_OPERAND_NUMBER ? od_printf(arena, "%d", operand.number)
                                             : operands[operand.kind];
}

char *od_plain_condition_text(const OdCondition *condition) {
    g_autoptr(OdArena) arena = od_arena_new();
    if (!condition->stated)
        return g_strdup("");
    return g_strconcat(operand_text(arena, condition->left), od_plain_signs[condition->is],
                       operand_text(arena, condition->right), NULL);
}
