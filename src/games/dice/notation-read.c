#include "games/dice/notation.h"

#include "games/dice/scanner.h"

#include <glib.h>

typedef struct {
    const char *text;
    OdToken next;
    OdToken taken; /* the one before `next` */
    OdDiceMistake *mistake;
} Reader;

static Reader reader_of(const char *text, OdDiceMistake *mistake) {
    return (Reader){.text = text, .next = od_dice_scan(text, 0), .mistake = mistake};
}

static bool take(Reader *reader, OdTokenKind kind) {
    if (reader->next.kind != kind)
        return false;
    reader->taken = reader->next;
    reader->next = od_dice_scan(reader->text, reader->taken.end);
    return true;
}

static bool take_letter(Reader *reader, char letter) {
    return reader->next.letter == letter && take(reader, OD_TOKEN_LETTER);
}

static bool take_sign(Reader *reader) {
    return take(reader, OD_TOKEN_PLUS) || take(reader, OD_TOKEN_MINUS);
}

/* These three are always false, to end a function with. */
static bool blame(const Reader *reader, OdDiceMistake mistake) {
    if (reader->mistake)
        *reader->mistake = mistake;
    return false;
}

static bool blame_next(const Reader *reader, OdMistakeCause cause) {
    return blame(reader, (OdDiceMistake){
                             .cause = cause, .start = reader->next.start, .end = reader->next.end});
}

/* Blames all that was taken from byte `start` on. */
static bool blame_since(const Reader *reader, int start, OdMistakeCause cause, int limit) {
    return blame(
        reader,
        (OdDiceMistake){.cause = cause, .start = start, .end = reader->taken.end, .limit = limit});
}

/* Judges the number that was just taken. */
static bool check_number(const Reader *reader, int least, int most, OdMistakeCause cause) {
    if (reader->taken.number >= least && reader->taken.number <= most)
        return true;
    return blame_since(reader, reader->taken.start, cause, most);
}

/* What follows the k. */
static bool read_keep(Reader *reader, OdDiceTerm *term) {
    if (take_letter(reader, 'h'))
        term->take = OD_TAKE_HIGHEST;
    else if (take_letter(reader, 'l'))
        term->take = OD_TAKE_LOWEST;
    else
        return blame_since(reader, reader->taken.start, OD_MISTAKE_NO_KEEP_END, 0);

    term->keep = 1;
    if (!take(reader, OD_TOKEN_NUMBER))
        return true;
    term->keep = reader->taken.number;
    return check_number(reader, 1, term->count, OD_MISTAKE_KEEP);
}

/* What follows a relation. */
static bool read_face(Reader *reader, OdDiceTerm *term) {
    if (reader->taken.relation == OD_IS_AT_LEAST)
        term->take = OD_TAKE_AT_LEAST;
    else if (reader->taken.relation == OD_IS_AT_MOST)
        term->take = OD_TAKE_AT_MOST;
    else
        return blame_since(reader, reader->taken.start, OD_MISTAKE_COUNT_RELATION, 0);

    if (!take(reader, OD_TOKEN_NUMBER))
        return blame_next(reader, OD_MISTAKE_NO_FACE);
    term->face = reader->taken.number;
    return check_number(reader, 1, term->sides, OD_MISTAKE_FACE);
}

/* What follows the d. */
static bool read_dice(Reader *reader, OdDiceTerm *term) {
    if (!take(reader, OD_TOKEN_NUMBER))
        return blame_next(reader, OD_MISTAKE_NO_SIDES);
    if (!check_number(reader, OD_DICE_LEAST_SIDES, OD_DICE_MOST_SIDES, OD_MISTAKE_SIDES))
        return false;
    term->sides = reader->taken.number;

    if (take_letter(reader, 'k'))
        return read_keep(reader, term);
    if (take(reader, OD_TOKEN_RELATION))
        return read_face(reader, term);
    return true;
}

static bool read_term(Reader *reader, int dice_left, OdDiceTerm *term) {
    const int start = reader->next.start;
    const bool numbered = take(reader, OD_TOKEN_NUMBER);
    const int number = numbered ? reader->taken.number : 1;

    if (!take_letter(reader, 'd') && !take_letter(reader, 'w')) {
        if (!numbered)
            return blame_next(reader, OD_MISTAKE_NO_TERM);
        term->number = number;
        return check_number(reader, 0, OD_DICE_MOST_NUMBER, OD_MISTAKE_LARGE_NUMBER);
    }
    if (number == 0)
        return blame_since(reader, start, OD_MISTAKE_NO_DICE, 0);
    if (number > dice_left)
        return blame_since(reader, start, OD_MISTAKE_MANY_DICE, OD_DICE_MOST_DICE);
    term->count = number;
    return read_dice(reader, term);
}

bool od_dice_roll_read(const char *text, OdDiceRoll *roll, OdDiceMistake *mistake) {
    Reader reader = reader_of(text, mistake);
    OdDiceRoll read = {0};

    take_sign(&reader);
    do {
        const int start = reader.next.start;
        OdDiceTerm term = {.negative = reader.taken.kind == OD_TOKEN_MINUS};
        if (!read_term(&reader, OD_DICE_MOST_DICE - od_dice_roll_count(&read), &term))
            return false;
        if (read.term_count == OD_DICE_MOST_TERMS)
            return blame_since(&reader, start, OD_MISTAKE_MANY_TERMS, OD_DICE_MOST_TERMS);
        read.term[read.term_count++] = term;
    } while (take_sign(&reader));

    if (reader.next.kind != OD_TOKEN_END)
        return blame_next(&reader, OD_MISTAKE_NO_SIGN);
    *roll = read;
    return true;
}

static bool read_signed_number(Reader *reader, OdOperand *operand) {
    const bool negative = take_sign(reader) && reader->taken.kind == OD_TOKEN_MINUS;
    if (!take(reader, OD_TOKEN_NUMBER))
        return blame_next(reader, OD_MISTAKE_NO_OPERAND);
    operand->kind = OD_OPERAND_NUMBER;
    operand->number = negative ? -reader->taken.number : reader->taken.number;
    return check_number(reader, 0, OD_DICE_MOST_NUMBER, OD_MISTAKE_LARGE_NUMBER);
}

static bool read_operand(Reader *reader, OdOperand *operand) {
    const int start = reader->next.start;
    if (take_letter(reader, 'a'))
        operand->kind = OD_OPERAND_A;
    else if (take_letter(reader, 'b'))
        operand->kind = OD_OPERAND_B;
    else if (!read_signed_number(reader, operand))
        return false;
    if (!take_sign(reader))
        return true;

    const bool minus = reader->taken.kind == OD_TOKEN_MINUS;
    if (operand->kind == OD_OPERAND_A && take_letter(reader, 'b')) {
        operand->kind = minus ? OD_OPERAND_DIFFERENCE : OD_OPERAND_SUM;
        return true;
    }
    if (operand->kind == OD_OPERAND_B && !minus && take_letter(reader, 'a')) {
        operand->kind = OD_OPERAND_SUM;
        return true;
    }
    /* Any other sum, such as a+1, is blamed as a whole. */
    if (!take(reader, OD_TOKEN_NUMBER))
        take(reader, OD_TOKEN_LETTER);
    return blame_since(reader, start, OD_MISTAKE_NO_OPERAND, 0);
}

static bool read_comparison(Reader *reader, OdCondition *condition) {
    if (!read_operand(reader, &condition->left))
        return false;
    if (!take(reader, OD_TOKEN_RELATION))
        return blame_next(reader, OD_MISTAKE_NO_RELATION);
    condition->is = reader->taken.relation;
    if (!read_operand(reader, &condition->right))
        return false;
    if (reader->next.kind != OD_TOKEN_END)
        return blame_next(reader, OD_MISTAKE_LEFT_OVER);
    return true;
}

bool od_condition_read(const char *text, OdCondition *condition, OdDiceMistake *mistake) {
    Reader reader = reader_of(text, mistake);
    OdCondition read = {.stated = reader.next.kind != OD_TOKEN_END};
    if (read.stated && !read_comparison(&reader, &read))
        return false;
    *condition = read;
    return true;
}
