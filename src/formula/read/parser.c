/* Recursive descent, from the loosest operator to the tightest. Each function gives NULL once
 * there is a mistake. */
#include "formula/read/syntax.h"

#include "report/text.h"

#include <string.h>

typedef struct {
    OdArena *arena;
    const char *text;
    OdLexeme next, taken;
    int level;
    int roll_start; /* where the terms of a or b begin; -1 in any other formula */
    bool released;
    OdFormulaMistake *mistake;
} Parser;

static OdNode *read_formula(Parser *parser);
static OdNode *read_signed(Parser *parser);

bool od_node_has_brackets(const OdNode *node) {
    return node->place.start != node->inside.start;
}

bool od_node_is_plain(const OdNode *node, long least, long most) {
    return node && node->kind == OD_SYNTAX_NUMBER && !od_node_has_brackets(node) &&
           mpz_cmp_ui(mpq_denref(node->number), 1) == 0 &&
           mpq_cmp_si(node->number, least, 1) >= 0 && mpq_cmp_si(node->number, most, 1) <= 0;
}

bool od_node_is_d66(const OdNode *dice) {
    return od_node_is_plain(dice->part[OD_PART_SIDES], 66, 66);
}

long od_node_sides(const OdNode *dice) {
    const OdNode *sides = dice->part[OD_PART_SIDES];
    if (!sides)
        return dice->letters.odd_sides == OD_LEXEME_PERCENT ? 100 : 0;
    const bool is_number = sides->kind == OD_SYNTAX_NUMBER &&
                           mpz_cmp_ui(mpq_denref(sides->number), 1) == 0 &&
                           mpz_fits_sint_p(mpq_numref(sides->number));
    return is_number ? mpz_get_si(mpq_numref(sides->number)) : 0;
}

static bool take(Parser *parser, OdLexemeKind kind) {
    if (parser->next.kind != kind)
        return false;
    parser->taken = parser->next;
    parser->next = od_scan_next(parser->text, parser->taken);
    return true;
}

static OdNode *blame(const Parser *parser, OdTextSpan place, const char *message) {
    *parser->mistake = (OdFormulaMistake){.message = message, .place = place};
    return NULL;
}

static OdNode *blame_next(const Parser *parser, const char *message) {
    if (parser->next.kind == OD_LEXEME_UNCLOSED)
        message = parser->text[parser->next.place.start] == '\''
                      ? _("Another tab’s result is written 'Tab'!name.")
                      : _("This word needs its closing quote.");
    return blame(parser, parser->next.place, message);
}

static OdTextSpan since(const Parser *parser, int start) {
    return (OdTextSpan){start, parser->taken.place.end};
}

static const char *text_of(const Parser *parser, OdTextSpan place) {
    return od_span_text(parser->arena, parser->text, place);
}

static OdNode *blame_ambiguous(const Parser *parser, OdTextSpan place, const char *one,
                               const char *other) {
    return blame(
        parser, place,
        od_printf(parser->arena, _("This can be read in two ways. Write %s or %s."), one, other));
}

/* It reaches from `start` to the end of what was last taken. */
static OdNode *node_new(const Parser *parser, OdNodeKind kind, int start, int count,
                        OdNode *const *parts) {
    OdNode *node = od_arena_array(parser->arena, OdNode, 1);
    node->kind = kind;
    node->place = node->inside = since(parser, start);
    node->count = count;
    if (count > 0)
        node->part =
            memcpy(od_arena_array(parser->arena, OdNode *, count), parts, count * sizeof(OdNode *));
    return node;
}

/* `left` is NULL for an operator that stands before its only part. */
static OdNode *operator_new(const Parser *parser, OdLexeme symbol, OdNode *left, OdNode *right) {
    if (!right)
        return NULL;
    OdNode *node =
        left ? node_new(parser, OD_SYNTAX_OPERATOR, left->place.start, 2, (OdNode *[]){left, right})
             : node_new(parser, OD_SYNTAX_OPERATOR, symbol.place.start, 1, &right);
    node->symbol = symbol.kind;
    return node;
}

static OdNode *read_deeper(Parser *parser, OdNode *(*read)(Parser *)) {
    if (parser->level == OD_FORMULA_MOST_LEVELS)
        return blame(parser, parser->taken.place,
                     od_printf(parser->arena, _("A formula has at most %d levels."),
                               OD_FORMULA_MOST_LEVELS));
    parser->level++;
    OdNode *node = read(parser);
    parser->level--;
    return node;
}

/* NULL, and no mistake, if none comes next. */
static OdNode *take_number(Parser *parser) {
    if (!take(parser, OD_LEXEME_NUMBER))
        return NULL;
    OdNode *node = node_new(parser, OD_SYNTAX_NUMBER, parser->taken.place.start, 0, NULL);
    node->number = od_lexeme_number(parser->arena, parser->text, parser->taken);
    return node;
}

/* Each of these follows its opening bracket or its name. */
static OdNode *read_brackets(Parser *parser) {
    const int start = parser->taken.place.start;
    OdNode *node = read_deeper(parser, read_formula);
    if (!node)
        return NULL;
    if (!take(parser, OD_LEXEME_CLOSE))
        return blame_next(parser, _("A closing bracket should stand here."));
    node->place = since(parser, start);
    return node;
}

static OdNode *read_entry(Parser *parser) {
    OdNode *parts[OD_ENTRY_PARTS] = {read_formula(parser)};
    if (!parts[OD_ENTRY_FIRST])
        return NULL;
    const OdLexemeKind marks[] = {
        [OD_ENTRY_LAST] = OD_LEXEME_RANGE, [OD_ENTRY_WEIGHT] = OD_LEXEME_COLON};
    for (int i = OD_ENTRY_LAST; i < OD_ENTRY_PARTS; i++) {
        if (!take(parser, marks[i]))
            continue;
        parts[i] = read_formula(parser);
        if (!parts[i])
            return NULL;
    }
    return node_new(parser, OD_SYNTAX_ENTRY, parts[OD_ENTRY_FIRST]->place.start, OD_ENTRY_PARTS,
                    parts);
}

static OdNode *read_series(Parser *parser, OdNodeKind kind, int start, OdLexemeKind separator) {
    const bool is_list = kind == OD_SYNTAX_LIST;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    do {
        OdNode *part = read_deeper(parser, is_list ? read_entry : read_formula);
        if (!part)
            return NULL;
        g_ptr_array_add(parts, part);
    } while (take(parser, separator));

    if (take(parser, is_list ? OD_LEXEME_CLOSE_LIST : OD_LEXEME_CLOSE))
        return node_new(parser, kind, start, (int)parts->len, (OdNode **)parts->pdata);
    if (separator == OD_LEXEME_GIVEN)
        return blame_next(parser,
                          _("A closing bracket should stand here, or | and what is given."));
    return blame_next(parser, is_list ? _("A comma or a closing brace should stand here.")
                                      : _("A comma or a closing bracket should stand here."));
}

static OdNode *read_list(Parser *parser) {
    return read_series(parser, OD_SYNTAX_LIST, parser->taken.place.start, OD_LEXEME_COMMA);
}

static OdNode *read_name(Parser *parser) {
    const OdLexeme lexeme = parser->taken;
    const char *name = od_lexeme_name(parser->arena, parser->text, lexeme);
    const char *tab = od_lexeme_tab(parser->arena, parser->text, lexeme);
    if (tab || !take(parser, OD_LEXEME_OPEN)) {
        OdNode *node = node_new(parser, OD_SYNTAX_NAME, lexeme.place.start, 0, NULL);
        node->name = name;
        node->tab = tab;
        return node;
    }

    const OdFunctionId id = od_function_named(name, true);
    if (id == OD_FUNCTIONS)
        return blame(parser, lexeme.place,
                     od_printf(parser->arena, _("There is no function “%s”."), name));
    OdNode *call = read_series(parser, OD_SYNTAX_CALL, lexeme.place.start,
                               id == OD_FUNCTION_P ? OD_LEXEME_GIVEN : OD_LEXEME_COMMA);
    if (!call)
        return NULL;
    const OdFormulaFunction *function = od_formula_function(id);
    if (call->count < function->least || call->count > function->most)
        return blame(parser, call->place,
                     od_printf(parser->arena, _("“%s” is used like this: %s."), function->name,
                               function->example));
    call->function = id;
    return call;
}

static OdNode *read_reroll(Parser *parser, OdDiceLetters *letters, int start) {
    const OdLexeme letter = parser->taken;
    letters->reroll = letter.kind;
    letters->reroll_sign = take(parser, OD_LEXEME_COMPARISON) ? parser->taken.sign : OD_SIGN_EQUAL;
    OdNode *face = take_number(parser);
    if (!face)
        return blame_next(parser, _("The face that is re-rolled should stand here."));
    if (letter.kind != OD_LEXEME_REROLL)
        return face;

    const char *dice = text_of(parser, (OdTextSpan){start, letter.place.end});
    const char *faces = text_of(parser, since(parser, letter.place.end));
    return blame(parser, since(parser, start),
                 od_printf(parser->arena,
                           _("Write %s to re-roll once, or %s to re-roll until it is not so."),
                           od_printf(parser->arena, "%so%s", dice, faces),
                           od_printf(parser->arena, "%sr%s", dice, faces)));
}

/* Re-rolling and exploding, in either order, and then keeping. False if there is a mistake. */
static bool read_letters(Parser *parser, OdDiceLetters *letters, OdNode **parts, int start) {
    for (;;) {
        if (!letters->explode &&
            (take(parser, OD_LEXEME_EXPLODE) || take(parser, OD_LEXEME_COMPOUND))) {
            letters->explode = parser->taken.kind;
        } else if (!letters->reroll &&
                   (take(parser, OD_LEXEME_REROLL_ONCE) || take(parser, OD_LEXEME_REROLL_ALWAYS) ||
                    take(parser, OD_LEXEME_REROLL))) {
            parts[OD_PART_REROLLED] = read_reroll(parser, letters, start);
            if (!parts[OD_PART_REROLLED])
                return false;
        } else {
            break;
        }
    }
    if (take(parser, OD_LEXEME_KEEP_HIGHEST) || take(parser, OD_LEXEME_KEEP_LOWEST) ||
        take(parser, OD_LEXEME_DROP_HIGHEST) || take(parser, OD_LEXEME_DROP_LOWEST)) {
        letters->keep = parser->taken.kind;
        parts[OD_PART_KEPT] = take_number(parser);
    }
    return true;
}

/* Judges what follows the dice, and the numbers that are written in them. */
static OdNode *check_dice(Parser *parser, OdNode *dice) {
    const OdNode *count = dice->part[OD_PART_COUNT], *kept = dice->part[OD_PART_KEPT];
    const OdLexemeKind next = parser->next.kind;

    if (take(parser, OD_LEXEME_DICE)) {
        const char *first = text_of(parser, dice->place);
        const OdNode *number = take_number(parser);
        const char *rest = number ? text_of(parser, number->place) : "1";
        return blame_ambiguous(parser, since(parser, dice->place.start),
                               od_printf(parser->arena, "%sdl%s", first, rest),
                               od_printf(parser->arena, "(%s)d%s", first, rest));
    }
    if (next == OD_LEXEME_EXPLODE || (next >= OD_LEXEME_COMPOUND && next <= OD_LEXEME_REROLL))
        return blame_next(parser, _("Dice re-roll, explode and then keep, each at most once, as in "
                                    "4d6ro1!!kh3."));
    if (kept && (!count || od_node_is_plain(count, 1, G_MAXINT))) {
        const long most = count ? mpz_get_si(mpq_numref(count->number)) : 1;
        if (!od_node_is_plain(kept, 1, most))
            return blame(
                parser, kept->place,
                od_printf(parser->arena, _("A number from 1 to %ld should stand here."), most));
    }
    return dice;
}

/* What follows the d. `count` may be NULL. */
static OdNode *read_dice(Parser *parser, OdNode *count) {
    const int start = count ? count->place.start : parser->taken.place.start;
    OdNode *parts[OD_DICE_PARTS] = {[OD_PART_COUNT] = count};
    OdDiceLetters letters = {0};

    if (take(parser, OD_LEXEME_PERCENT) || take(parser, OD_LEXEME_FUDGE))
        letters.odd_sides = parser->taken.kind;
    else if (take(parser, OD_LEXEME_OPEN))
        parts[OD_PART_SIDES] = read_brackets(parser);
    else if (take(parser, OD_LEXEME_OPEN_LIST))
        parts[OD_PART_SIDES] = read_list(parser);
    else if (parser->next.kind == OD_LEXEME_NUMBER)
        parts[OD_PART_SIDES] = take_number(parser);
    else
        return blame_next(parser, _("The number of sides should stand here, as in 3d6."));
    if ((!letters.odd_sides && !parts[OD_PART_SIDES]) ||
        !read_letters(parser, &letters, parts, start))
        return NULL;

    OdNode *dice = node_new(parser, OD_SYNTAX_DICE, start, OD_DICE_PARTS, parts);
    dice->letters = letters;
    return check_dice(parser, dice);
}

static OdNode *read_value(Parser *parser) {
    if (take(parser, OD_LEXEME_DICE))
        return read_dice(parser, NULL);
    if (take(parser, OD_LEXEME_NAME))
        return read_name(parser);
    if (take(parser, OD_LEXEME_OPEN_LIST))
        return read_list(parser);
    if (take(parser, OD_LEXEME_WORD)) {
        OdNode *word = node_new(parser, OD_SYNTAX_WORD, parser->taken.place.start, 0, NULL);
        word->name = od_lexeme_word(parser->arena, parser->text, parser->taken);
        return word;
    }

    OdNode *node = take_number(parser);
    if (node && take(parser, OD_LEXEME_PERCENT)) {
        node->number = od_div(parser->arena, node->number, od_whole(parser->arena, 100));
        node->place = node->inside = since(parser, node->place.start);
        return node;
    }
    if (!node && !take(parser, OD_LEXEME_OPEN))
        return blame_next(parser, _("A number, dice or a name should stand here."));
    if (!node)
        node = read_brackets(parser);
    return node && take(parser, OD_LEXEME_DICE) ? read_dice(parser, node) : node;
}

static OdNode *read_signed(Parser *parser) {
    if (take(parser, OD_LEXEME_MINUS) || take(parser, OD_LEXEME_PLUS)) {
        const OdLexeme sign = parser->taken;
        return operator_new(parser, sign, NULL, read_deeper(parser, read_signed));
    }
    OdNode *base = read_value(parser);
    if (!base || !take(parser, OD_LEXEME_POWER))
        return base;
    const OdLexeme symbol = parser->taken;
    return operator_new(parser, symbol, base, read_deeper(parser, read_signed));
}

/* Parts that are joined from left to right by either of two symbols. */
static OdNode *read_chain(Parser *parser, OdNode *(*read)(Parser *), OdLexemeKind one,
                          OdLexemeKind other) {
    OdNode *node = read(parser);
    while (node && (take(parser, one) || take(parser, other))) {
        const OdLexeme symbol = parser->taken;
        node = operator_new(parser, symbol, node, read(parser));
    }
    return node;
}

static OdNode *read_product(Parser *parser) {
    return read_chain(parser, read_signed, OD_LEXEME_TIMES, OD_LEXEME_DIVIDE);
}

/* If what comes next makes these dice a term such as 4d6>=6, takes it and gives the face. */
static OdNode *take_counted_face(Parser *parser, const OdNode *dice, OdComparisonSign *sign) {
    const OdDiceLetters letters = dice->letters;
    if (dice->kind != OD_SYNTAX_DICE || od_node_has_brackets(dice) || letters.keep ||
        letters.reroll || letters.explode)
        return NULL;

    Parser ahead = *parser;
    *sign = ahead.next.sign;
    if (!take(&ahead, OD_LEXEME_COMPARISON) ||
        (*sign != OD_SIGN_AT_LEAST && *sign != OD_SIGN_AT_MOST))
        return NULL;
    OdNode *face = take_number(&ahead);
    const OdLexemeKind after = ahead.next.kind;
    if (!od_node_is_plain(face, 1, od_node_sides(dice)) ||
        (after != OD_LEXEME_END && after != OD_LEXEME_PLUS && after != OD_LEXEME_MINUS))
        return NULL;
    *parser = ahead;
    return face;
}

/* A term of a or b, where 4d6>=6 counts dice. */
static OdNode *read_roll_term(Parser *parser) {
    OdNode *term = read_product(parser);
    if (!term)
        return NULL;
    OdNode **slot =
        term->kind == OD_SYNTAX_OPERATOR && term->count == 1 && !od_node_has_brackets(term)
            ? &term->part[0]
            : &term;
    OdNode *dice = *slot;
    OdComparisonSign *sign = od_arena_array(parser->arena, OdComparisonSign, 1);
    OdNode *face = take_counted_face(parser, dice, sign);
    if (!face)
        return term;

    const int start = dice->place.start;
    const OdNode *count = dice->part[OD_PART_COUNT];
    if (!parser->released && start > parser->roll_start &&
        (!count || od_node_is_plain(count, 1, 1))) {
        const char *before = text_of(parser, (OdTextSpan){parser->roll_start, start});
        const char *die = text_of(parser, dice->place);
        const char *test = text_of(parser, since(parser, dice->place.end));
        return blame_ambiguous(parser, since(parser, parser->roll_start),
                               od_printf(parser->arena, "%scount(%s%s)", before, die, test),
                               od_printf(parser->arena, "(%s%s)%s", before, die, test));
    }
    OdNode *test = node_new(parser, OD_SYNTAX_COMPARISON, start, 2, (OdNode *[]){dice, face});
    test->sign = sign;
    *slot = node_new(parser, OD_SYNTAX_CALL, start, 1, &test);
    (*slot)->function = OD_FUNCTION_COUNT;
    (*slot)->implied = true;
    term->place.end = term->inside.end = test->place.end;
    return term;
}

static OdNode *read_sum(Parser *parser) {
    const bool is_roll = parser->next.place.start == parser->roll_start;
    return read_chain(parser, is_roll ? read_roll_term : read_product, OD_LEXEME_PLUS,
                      OD_LEXEME_MINUS);
}

static OdNode *read_comparison(Parser *parser) {
    OdNode *first = read_sum(parser);
    if (first && take(parser, OD_LEXEME_IN)) {
        const OdLexeme symbol = parser->taken;
        return operator_new(parser, symbol, first, read_value(parser));
    }
    if (!first || parser->next.kind != OD_LEXEME_COMPARISON)
        return first;

    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    GArray *signs = od_arena_list(parser->arena, OdComparisonSign);
    g_ptr_array_add(parts, first);
    while (take(parser, OD_LEXEME_COMPARISON)) {
        g_array_append_val(signs, parser->taken.sign);
        OdNode *part = read_sum(parser);
        if (!part)
            return NULL;
        g_ptr_array_add(parts, part);
    }
    OdNode *node = node_new(parser, OD_SYNTAX_COMPARISON, first->place.start, (int)parts->len,
                            (OdNode **)parts->pdata);
    node->sign = &g_array_index(signs, OdComparisonSign, 0);
    return node;
}

static OdNode *read_denial(Parser *parser) {
    if (!take(parser, OD_LEXEME_NOT))
        return read_comparison(parser);
    const OdLexeme symbol = parser->taken;
    return operator_new(parser, symbol, NULL, read_deeper(parser, read_denial));
}

static OdNode *read_conjunction(Parser *parser) {
    return read_chain(parser, read_denial, OD_LEXEME_AND, OD_LEXEME_AND);
}

static OdNode *read_formula(Parser *parser) {
    return read_chain(parser, read_conjunction, OD_LEXEME_OR, OD_LEXEME_OR);
}

static const char *left_over_message(const Parser *parser) {
    const OdLexeme next = parser->next;
    if (next.kind == OD_LEXEME_CLOSE || next.kind == OD_LEXEME_CLOSE_LIST)
        return _("This bracket was never opened.");
    if (next.kind == OD_LEXEME_COMMA && parser->taken.kind == OD_LEXEME_NUMBER &&
        g_ascii_isdigit(parser->text[next.place.end]))
        return _("The decimal mark in a formula is a point.");
    if (next.kind == OD_LEXEME_NOT && od_scan_next(parser->text, next).kind == OD_LEXEME_IN)
        return _("Put “not” first, as in not a in {1, 2}.");
    return _("A sign such as +, *, >= or “and” should stand here.");
}

/* Where the text passes the limit on its length, or its end. */
static int allowed_length(const char *text) {
    int at = 0;
    for (int characters = 0; text[at] && characters < OD_FORMULA_MOST_CHARACTERS; characters++) {
        const bool valid = g_unichar_validate(g_utf8_get_char_validated(text + at, -1));
        at += valid ? g_utf8_skip[(guchar)text[at]] : 1;
    }
    return at;
}

static OdNode *parse(Parser *parser, OdFormulaUse use) {
    const int allowed = allowed_length(parser->text);
    if (parser->text[allowed])
        return blame(parser, (OdTextSpan){allowed, (int)strlen(parser->text)},
                     od_printf(parser->arena, _("A formula has at most %d characters."),
                               OD_FORMULA_MOST_CHARACTERS));

    parser->next = od_scan_first(parser->text);
    parser->roll_start = use == OD_USE_ROLL ? parser->next.place.start : -1;
    if (use == OD_USE_TEST && parser->next.kind == OD_LEXEME_END)
        return node_new(parser, OD_SYNTAX_BLANK, 0, 0, NULL);
    OdNode *node = read_formula(parser);
    if (node && parser->next.kind != OD_LEXEME_END)
        return blame_next(parser, left_over_message(parser));
    return node;
}

OdNode *od_parse(OdArena *arena, const char *text, OdFormulaUse use, OdFormulaMistake *mistake) {
    return parse(&(Parser){.arena = arena, .text = text, .mistake = mistake}, use);
}

OdNode *od_parse_released_roll(OdArena *arena, const char *text) {
    OdFormulaMistake mistake;
    return parse(&(Parser){.arena = arena, .text = text, .released = true, .mistake = &mistake},
                 OD_USE_ROLL);
}
