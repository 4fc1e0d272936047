#include "formula/terms/dice.h"

#include "core/die.h"

static OdTerm *plain_die(OdBuilder *builder, const OdWrittenDice *dice) {
    if (dice->sides)
        return dice->sides->op == OD_OP_LIST ? od_term_spin(builder, dice->sides)
                                             : od_term_random(builder, OD_OP_DIE, dice->sides);
    OdTerm *six = od_term_whole(builder, OD_FACES);
    OdTerm *tens = od_term_of(builder, OD_OP_MULTIPLY, od_term_random(builder, OD_OP_DIE, six),
                              od_term_whole(builder, 10));
    return od_term_of(builder, OD_OP_ADD, tens, od_term_random(builder, OD_OP_DIE, six));
}

static OdTerm *top_face(OdBuilder *builder, const OdWrittenDice *dice) {
    if (!dice->sides)
        return od_term_whole(builder, 66);
    const OdItemList *list = dice->sides->op == OD_OP_LIST ? dice->sides->list : NULL;
    return list ? od_term_constant(builder, list->item[list->size - 1]) : dice->sides;
}

/* Ends a body in which `die` is rolled again for as long as it compares so with `face`. */
static OdTerm *end_unless(OdBuilder *builder, OdTerm *die, OdComparisonSign sign, OdTerm *face) {
    OdTerm *body = od_term_if(builder, od_term_compare(builder, die, sign, face),
                              od_term_constant(builder, OD_DATUM_AGAIN), die);
    return od_end_body(builder, OD_OP_UNTIL, NULL, body);
}

static OdTerm *rerolled_die(OdBuilder *builder, const OdWrittenDice *dice) {
    const OdComparisonSign sign = dice->letters.reroll_sign;
    if (dice->letters.reroll == OD_LEXEME_REROLL_ALWAYS) {
        od_begin_body(builder);
        return end_unless(builder, plain_die(builder, dice), sign, dice->rerolled);
    }
    OdTerm *first = plain_die(builder, dice);
    if (!dice->letters.reroll)
        return first;
    OdTerm *is_rerolled = od_term_compare(builder, first, sign, dice->rerolled);
    return od_term_if(builder, is_rerolled, plain_die(builder, dice), first);
}

/* An exploding die shows its top face some number of times, and then one of the others. Neither
 * tells anything of the other, so the two are rolled apart. */
static OdTerm *explosions(OdBuilder *builder, const OdWrittenDice *dice) {
    od_begin_body(builder);
    OdTerm *ends = od_term_compare(builder, rerolled_die(builder, dice), OD_SIGN_UNEQUAL,
                                   top_face(builder, dice));
    OdTerm *tries = od_end_body(builder, OD_OP_TRIES, NULL, ends);
    return od_term_of(builder, OD_OP_SUBTRACT, tries, od_term_whole(builder, 1));
}

static OdTerm *last_die(OdBuilder *builder, const OdWrittenDice *dice) {
    od_begin_body(builder);
    return end_unless(builder, rerolled_die(builder, dice), OD_SIGN_EQUAL, top_face(builder, dice));
}

static OdTerm *compounded_die(OdBuilder *builder, const OdWrittenDice *dice) {
    OdTerm *tops =
        od_term_of(builder, OD_OP_MULTIPLY, explosions(builder, dice), top_face(builder, dice));
    return od_term_of(builder, OD_OP_ADD, tops, last_die(builder, dice));
}

static OdTerm *for_each_die(OdBuilder *builder, const OdWrittenDice *dice,
                            OdTerm *(*make)(OdBuilder *, const OdWrittenDice *)) {
    if (!dice->count)
        return make(builder, dice);
    od_begin_body(builder);
    return od_end_body(builder, OD_OP_REPEAT, dice->count, make(builder, dice));
}

static OdTerm *with_further_dice(OdBuilder *builder, const OdWrittenDice *dice) {
    OdTerm *tops = od_term_summary(builder, OD_OP_SUM, for_each_die(builder, dice, explosions));
    od_begin_body(builder);
    OdTerm *parts[] = {od_end_body(builder, OD_OP_REPEAT, tops, top_face(builder, dice)), NULL};
    parts[1] = for_each_die(builder, dice, last_die);
    OdTerm *pool = od_term_join(builder, parts, G_N_ELEMENTS(parts));
    pool->explodes = true;
    return pool;
}

static OdTerm *kept_dice(OdBuilder *builder, const OdWrittenDice *dice, OdTerm *pool) {
    const OdLexemeKind letters = dice->letters.keep;
    OdTerm *count = dice->kept ? dice->kept : od_term_whole(builder, 1);
    if (letters == OD_LEXEME_DROP_HIGHEST || letters == OD_LEXEME_DROP_LOWEST) {
        OdTerm *rest = od_term_of(builder, OD_OP_SUBTRACT, od_term_size(builder, pool), count);
        count = od_term_of(builder, OD_OP_MAX, rest, od_term_whole(builder, 0));
    }
    const bool high = letters == OD_LEXEME_KEEP_HIGHEST || letters == OD_LEXEME_DROP_LOWEST;
    return od_term_keep(builder, high ? OD_OP_HIGHEST : OD_OP_LOWEST, pool, count);
}

OdTerm *od_term_dice(OdBuilder *builder, const OdWrittenDice *dice) {
    const OdLexemeKind explode = dice->letters.explode;
    OdTerm *pool = explode == OD_LEXEME_EXPLODE
                       ? with_further_dice(builder, dice)
                       : for_each_die(builder, dice, explode ? compounded_die : rerolled_die);
    pool->is_thrown = true;
    if (dice->sides && od_term_is_constant(dice->sides) && od_is_int(dice->sides->value))
        pool->sides = (int)od_small_value(dice->sides->value);
    return dice->letters.keep ? kept_dice(builder, dice, pool) : pool;
}
