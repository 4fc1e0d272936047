/* A formula said in words, so that its writer can see how it was read. */
#include "formula/set.h"

#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

enum { LONGEST_EXACT_TEXT = 24, SIGNIFICANT_DIGITS = 6 };

typedef struct {
    OdArena *arena;
    const char *source;
} Speaker;

static const char *say(const Speaker *speaker, const OdNode *node);

static const char *as_written(const Speaker *speaker, const OdNode *node) {
    return od_span_text(speaker->arena, speaker->source, node->inside);
}

/* Puts the texts in for the {1}, {2} and {3} of a translated phrase. */
static const char *filled(const Speaker *speaker, const char *phrase, const char *const *texts) {
    GString *words = g_string_new(NULL);
    for (; *phrase; phrase++) {
        if (phrase[0] == '{' && phrase[1] >= '1' && phrase[1] <= '3' && phrase[2] == '}') {
            g_string_append(words, texts[phrase[1] - '1'] ? texts[phrase[1] - '1'] : "");
            phrase += 2;
        } else {
            g_string_append_c(words, *phrase);
        }
    }
    return od_keep(speaker->arena, g_string_free(words, FALSE));
}

static const char *of_two(const Speaker *speaker, const char *phrase, const char *one,
                          const char *other) {
    return filled(speaker, phrase, (const char *[]){one, other, NULL});
}

static bool is_denied_comparison(const OdNode *node) {
    return node->symbol == OD_LEXEME_NOT && node->part[0]->kind == OD_SYNTAX_COMPARISON &&
           node->part[0]->count == 2;
}

/* In brackets where it was written in them, or where its end would not be clear. */
static const char *say_part(const Speaker *speaker, const OdNode *node) {
    const bool is_compound = node->kind == OD_SYNTAX_OPERATOR || node->kind == OD_SYNTAX_COMPARISON;
    const bool is_open = (node->kind == OD_SYNTAX_CALL && node->function == OD_FUNCTION_IF) ||
                         (node->symbol == OD_LEXEME_NOT && !is_denied_comparison(node));
    const char *words = say(speaker, node);
    return is_open || (is_compound && od_node_has_brackets(node))
               ? od_printf(speaker->arena, "(%s)", words)
               : words;
}

static const char *say_all(const Speaker *speaker, const OdNode *node) {
    const char *words = say_part(speaker, node->part[0]);
    for (int i = 1; i < node->count; i++)
        words = of_two(speaker, i < node->count - 1 ? "{1}, {2}" : _("{1} and {2}"), words,
                       say_part(speaker, node->part[i]));
    return words;
}

static const char *comparison_phrase(OdComparisonSign sign) {
    static const char *const phrases[] = {
        [OD_SIGN_BELOW] = N_("{1} is less than {2}"),
        [OD_SIGN_EQUAL] = N_("{1} equals {2}"),
        [OD_SIGN_AT_MOST] = N_("{1} is at most {2}"),
        [OD_SIGN_ABOVE] = N_("{1} is more than {2}"),
        [OD_SIGN_UNEQUAL] = N_("{1} is not {2}"),
        [OD_SIGN_AT_LEAST] = N_("{1} is at least {2}"),
    };
    return _(phrases[sign]);
}

static const char *sign_text(OdComparisonSign sign) {
    static const char *const signs[] = {
        [OD_SIGN_BELOW] = "< ", [OD_SIGN_EQUAL] = "",     [OD_SIGN_AT_MOST] = "≤ ",
        [OD_SIGN_ABOVE] = "> ", [OD_SIGN_UNEQUAL] = "≠ ", [OD_SIGN_AT_LEAST] = "≥ "};
    return signs[sign];
}

/* Only a comparison of two parts can be denied. */
static const char *say_comparison(const Speaker *speaker, const OdNode *node, bool denied) {
    OdNode *const *part = node->part;
    if (node->count == 3 && node->sign[0] == OD_SIGN_AT_MOST && node->sign[1] == OD_SIGN_AT_MOST)
        return filled(speaker, _("{2} is from {1} to {3}"),
                      (const char *[]){say_part(speaker, part[0]), say_part(speaker, part[1]),
                                       say_part(speaker, part[2])});

    const char *words = NULL, *left = say_part(speaker, part[0]);
    for (int i = 1; i < node->count; i++) {
        const char *right = say_part(speaker, part[i]);
        const OdComparisonSign sign =
            denied ? OD_ALL_OUTCOMES - node->sign[i - 1] : node->sign[i - 1];
        const bool is_word = part[i]->term && part[i]->term->sort == OD_SORT_WORD;
        const char *one = of_two(
            speaker, is_word && sign == OD_SIGN_EQUAL ? _("{1} is {2}") : comparison_phrase(sign),
            left, right);
        words = words ? of_two(speaker, _("{1} and {2}"), words, one) : one;
        /* Saying a middle part twice at every level would double the words each time. */
        left = as_written(speaker, part[i]);
    }
    return words;
}

/* Whether it is short enough to stand beside a sign. */
static bool is_symbolic(const OdNode *node) {
    if (node->kind != OD_SYNTAX_OPERATOR)
        return node->kind == OD_SYNTAX_NUMBER || node->kind == OD_SYNTAX_NAME;
    return is_symbolic(node->part[0]) && is_symbolic(node->part[node->count - 1]);
}

static const char *operator_phrase(const OdNode *node) {
    switch (node->symbol) {
    case OD_LEXEME_AND:
        return _("{1} and {2}");
    case OD_LEXEME_OR:
        return _("{1} or {2}");
    case OD_LEXEME_NOT:
        return _("it is not true that {1}");
    case OD_LEXEME_IN:
        return _("{1} is one of {2}");
    case OD_LEXEME_PLUS:
        return node->count == 1 ? "{1}" : is_symbolic(node) ? "{1} + {2}" : _("{1}, plus {2}");
    case OD_LEXEME_MINUS:
        if (node->count == 1)
            return is_symbolic(node) ? "−{1}" : _("minus {1}");
        return is_symbolic(node) ? "{1} − {2}" : _("{1}, minus {2}");
    case OD_LEXEME_TIMES:
        return is_symbolic(node) ? "{1} × {2}" : _("{1} times {2}");
    case OD_LEXEME_DIVIDE:
        return is_symbolic(node) ? "{1} / {2}" : _("{1} divided by {2}");
    default:
        return _("{1} to the power of {2}");
    }
}

static const char *say_plain_dice(const Speaker *speaker, const OdNode *node) {
    const OdNode *count = node->part[OD_PART_COUNT], *sides = node->part[OD_PART_SIDES];
    const bool is_one = !count || od_node_is_plain(count, 1, 1);
    const char *how_many = count ? say_part(speaker, count) : "1";
    if (count && count->kind != OD_SYNTAX_NUMBER && count->kind != OD_SYNTAX_NAME)
        how_many = od_printf(speaker->arena, "(%s)", say(speaker, count));

    const char *faces = node->letters.odd_sides == OD_LEXEME_FUDGE ? "−1, 0, 1"
                        : sides                                    ? say_part(speaker, sides)
                                                                   : "100";
    if (od_node_is_d66(node))
        return of_two(speaker,
                      is_one ? _("a die for tens and a die for units")
                             : _("{1} pairs of dice for tens and units"),
                      how_many, NULL);
    if (node->letters.odd_sides == OD_LEXEME_FUDGE || (sides && sides->term->op == OD_OP_LIST))
        return of_two(speaker,
                      is_one ? _("1 die with the faces {2}") : _("{1} dice with the faces {2}"),
                      how_many, faces);
    return of_two(speaker, is_one ? _("1 die with {2} sides") : _("{1} dice with {2} sides"),
                  how_many, faces);
}

static const char *say_dice(const Speaker *speaker, const OdNode *node) {
    const OdDiceLetters letters = node->letters;
    const OdNode *kept = node->part[OD_PART_KEPT];
    const char *words = say_plain_dice(speaker, node);
    if (letters.reroll)
        words = of_two(speaker,
                       letters.reroll == OD_LEXEME_REROLL_ONCE ? _("{1} (re-rolling {2} once)")
                                                               : _("{1} (always re-rolling {2})"),
                       words,
                       od_printf(speaker->arena, "%s%s", sign_text(letters.reroll_sign),
                                 as_written(speaker, node->part[OD_PART_REROLLED])));
    if (letters.explode)
        words = of_two(speaker,
                       letters.explode == OD_LEXEME_EXPLODE
                           ? _("{1} (the top face brings another die)")
                           : _("{1} (the top face is rolled again and added)"),
                       words, NULL);

    const bool is_one = !kept || od_node_is_plain(kept, 1, 1);
    const char *phrase = "{1}";
    if (letters.keep == OD_LEXEME_KEEP_HIGHEST)
        phrase = is_one ? _("the highest of {1}") : _("the highest {2} of {1}");
    else if (letters.keep == OD_LEXEME_KEEP_LOWEST)
        phrase = is_one ? _("the lowest of {1}") : _("the lowest {2} of {1}");
    else if (letters.keep == OD_LEXEME_DROP_HIGHEST)
        phrase = is_one ? _("{1} without the highest") : _("{1} without the highest {2}");
    else if (letters.keep == OD_LEXEME_DROP_LOWEST)
        phrase = is_one ? _("{1} without the lowest") : _("{1} without the lowest {2}");
    return of_two(speaker, phrase, words, kept ? as_written(speaker, kept) : NULL);
}

/* By the number of arguments: one, and more. */
static const char *const call_phrases[OD_FUNCTIONS][2] = {
    [OD_FUNCTION_IF] = {NULL, N_("if {1}, then {2}, and otherwise {3}")},
    [OD_FUNCTION_SUM] = {N_("the sum of {1}")},
    [OD_FUNCTION_HIGHEST] = {N_("the highest of {1}"), N_("the highest {2} of {1}")},
    [OD_FUNCTION_LOWEST] = {N_("the lowest of {1}"), N_("the lowest {2} of {1}")},
    [OD_FUNCTION_NTH] = {NULL, N_("number {2} from the top of {1}")},
    [OD_FUNCTION_COUNT] = {N_("how often {1}")},
    [OD_FUNCTION_MATCHES] = {N_("the most that are alike among {1}")},
    [OD_FUNCTION_STRAIGHT] = {N_("the longest run among {1}")},
    [OD_FUNCTION_DIFFERENT] = {N_("the number of different values among {1}")},
    [OD_FUNCTION_POOL] = {"{1}"},
    [OD_FUNCTION_REPEAT] = {NULL, N_("{1} rolls of {2}")},
    [OD_FUNCTION_CHANCE] = {N_("a chance of {1} comes true")},
    [OD_FUNCTION_TRIES] = {N_("the number of tries until {1}")},
    [OD_FUNCTION_SPIN] = {N_("a spin of {1}")},
    [OD_FUNCTION_DRAW] = {N_("one drawn from {1}"), N_("{2} drawn from {1}")},
    [OD_FUNCTION_RANK] = {N_("the rank of {1}")},
    [OD_FUNCTION_SUIT] = {N_("the suit of {1}")},
    [OD_FUNCTION_P] = {N_("the chance that {1}"), N_("the chance that {1}, given that {2}")},
    [OD_FUNCTION_MEAN] = {N_("the mean of {1}")},
    [OD_FUNCTION_VARIANCE] = {N_("the variance of {1}")},
    [OD_FUNCTION_DEVIATION] = {N_("the standard deviation of {1}")},
    [OD_FUNCTION_MIN] = {N_("the lowest of {1}")},
    [OD_FUNCTION_MAX] = {N_("the highest of {1}")},
    [OD_FUNCTION_ABS] = {N_("{1} without its sign")},
    [OD_FUNCTION_FLOOR] = {N_("{1}, rounded down")},
    [OD_FUNCTION_CEIL] = {N_("{1}, rounded up")},
    [OD_FUNCTION_ROUND] = {N_("{1}, rounded"), N_("{1}, rounded to {2} places")},
    [OD_FUNCTION_MOD] = {NULL, N_("the remainder of {1} divided by {2}")},
    [OD_FUNCTION_EVEN] = {N_("{1} is even")},
    [OD_FUNCTION_ODD] = {N_("{1} is odd")},
    [OD_FUNCTION_SQRT] = {N_("the square root of {1}")},
    [OD_FUNCTION_CHOOSE] = {NULL, N_("the ways to choose {2} of {1}")},
    [OD_FUNCTION_FACTORIAL] = {N_("the factorial of {1}")},
};

static const char *say_call(const Speaker *speaker, const OdNode *call) {
    const char *const *phrases = call_phrases[call->function];
    const OdNode *test = call->part[0];
    if (call->function == OD_FUNCTION_COUNT && test->kind == OD_SYNTAX_COMPARISON &&
        test->count == 2 && test->part[0]->term->size)
        return of_two(speaker, _("how many of {1} show {2}"), say_part(speaker, test->part[0]),
                      od_printf(speaker->arena, "%s%s", sign_text(test->sign[0]),
                                say_part(speaker, test->part[1])));
    static const char *const places[] = {N_("the highest of {1}"), N_("the second highest of {1}"),
                                         N_("the third highest of {1}")};
    if (call->function == OD_FUNCTION_NTH &&
        od_node_is_plain(call->part[1], 1, G_N_ELEMENTS(places)))
        return of_two(speaker, _(places[mpz_get_si(mpq_numref(call->part[1]->number)) - 1]),
                      say_part(speaker, call->part[0]), NULL);
    if (call->count == 1 || !phrases[1])
        return of_two(speaker, _(phrases[0]), say_all(speaker, call), NULL);

    const char *texts[3] = {NULL};
    for (int i = 0; i < call->count; i++) {
        const OdNode *part = call->part[i];
        texts[i] = call->function == OD_FUNCTION_REPEAT && i == 1 && part->count > 0 &&
                           part->kind != OD_SYNTAX_DICE
                       ? od_printf(speaker->arena, "(%s)", say(speaker, part))
                       : say_part(speaker, part);
    }
    return filled(speaker, _(phrases[1]), texts);
}

static const char *say_itself(const Speaker *speaker, const OdNode *node) {
    switch (node->kind) {
    case OD_SYNTAX_BLANK:
        return _("anything is rolled");
    case OD_SYNTAX_NUMBER:
        /* This lowers the digits of x². */
        return od_keep(speaker->arena,
                       g_utf8_normalize(as_written(speaker, node), -1, G_NORMALIZE_NFKC));
    case OD_SYNTAX_WORD:
        return node->name;
    case OD_SYNTAX_NAME:
        return !node->cell && node->term && node->term->op == OD_OP_SPIN
                   ? _("a coin")
                   : as_written(speaker, node);
    case OD_SYNTAX_CALL:
        return say_call(speaker, node);
    case OD_SYNTAX_OPERATOR:
        if (is_denied_comparison(node))
            return say_comparison(speaker, node->part[0], true);
        return of_two(speaker, operator_phrase(node), say_part(speaker, node->part[0]),
                      node->count > 1 ? say_part(speaker, node->part[1]) : NULL);
    case OD_SYNTAX_COMPARISON:
        return say_comparison(speaker, node, false);
    case OD_SYNTAX_DICE:
        return say_dice(speaker, node);
    default:
        return as_written(speaker, node);
    }
}

/* The rolls a and b are totals by nature, so nobody needs to be told that. */
static const char *say(const Speaker *speaker, const OdNode *node) {
    const char *words = say_itself(speaker, node);
    const bool is_roll = node->cell && node->cell->use == OD_USE_ROLL;
    return node->totalled && !is_roll ? of_two(speaker, _("the sum of {1}"), words, NULL) : words;
}

const char *od_formulas_words(OdFormulas *formulas, const OdQuantity *quantity) {
    if (quantity->mistake)
        return "";
    const OdSolved *formula = od_solved(quantity);
    const Speaker speaker = {formulas->arena, formula->source};
    const char *words = say(&speaker, formula->root);
    if (formula->root->term->op != OD_OP_LIST)
        return words;
    return of_two(&speaker, quantity->random ? _("a spin of {1}") : _("the list {1}"), words, NULL);
}

static char *value_text(const OdTerm *constant) {
    OdNumberRoom room;
    OdExact number = od_datum_exact(constant->value, &room);
    g_autofree char *text = constant->approximate ? NULL : od_exact_text(number, '.');
    if (!text || strlen(text) > LONGEST_EXACT_TEXT) {
        g_free(text);
        text = od_significant_text(number, SIGNIFICANT_DIGITS, '.');
    }
    return strchr(text, '/') || od_sign(number) < 0 ? g_strdup_printf("(%s)", text)
                                                    : g_steal_pointer(&text);
}

/* From right to left, so that the places that are still to come stay true. */
static void put_in_values(GString *text, const OdNode *node) {
    const OdTerm *term = node->term;
    const bool is_measure = node->kind == OD_SYNTAX_CALL && node->function >= OD_FUNCTION_P &&
                            node->function <= OD_FUNCTION_DEVIATION;
    if ((node->kind == OD_SYNTAX_NAME || is_measure) && term && od_term_is_constant(term) &&
        !term->size && term->sort != OD_SORT_WORD && !od_is_mistake(term->value)) {
        g_autofree char *value = value_text(term);
        g_string_erase(text, node->inside.start, node->inside.end - node->inside.start);
        g_string_insert(text, node->inside.start, value);
        return;
    }
    for (int i = node->count - 1; i >= 0; i--)
        if (node->part[i])
            put_in_values(text, node->part[i]);
}

const char *od_formulas_working(OdFormulas *formulas, const OdQuantity *quantity) {
    const OdSolved *formula = od_solved(quantity);
    if (quantity->mistake)
        return quantity->text;
    const OdNode *root = formula->root;
    GString *text = g_string_new_len(formula->source, root->place.end);
    for (int i = root->count - 1; i >= 0; i--)
        if (root->part[i])
            put_in_values(text, root->part[i]);
    if (root->count == 0)
        put_in_values(text, root);
    g_string_erase(text, 0, root->place.start);
    return od_keep(formulas->arena, g_string_free(text, FALSE));
}
