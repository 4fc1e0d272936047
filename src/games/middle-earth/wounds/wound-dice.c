#include "games/middle-earth/wounds/wound-dice.h"

/* Falls are numbered in mixed radix, one digit for each shortfall. */
typedef struct {
    int most[OD_FACES], stride[OD_FACES];
    int count;
} Numbering;

int od_dice_pips(OdDiceByPips dice) {
    int pips = 0;
    for (int each = 1; each < OD_FACES; each++)
        pips += each * dice.by[each];
    return pips;
}

static Numbering number_falls(int dice, int might) {
    Numbering numbering = {.count = 1};
    for (int gap = 0; gap < OD_FACES; gap++) {
        numbering.most[gap] = gap == 0 ? dice : MIN(dice, might / gap);
        numbering.stride[gap] = numbering.count;
        numbering.count *= numbering.most[gap] + 1;
    }
    return numbering;
}

static int digit(const Numbering *numbering, int fall, int gap) {
    return fall / numbering->stride[gap] % (numbering->most[gap] + 1);
}

static int with_die(const Numbering *numbering, int fall, int gap) {
    return digit(numbering, fall, gap) < numbering->most[gap] ? fall + numbering->stride[gap]
                                                              : fall;
}

/* With a single re-roll, the worst failed die so far is held aside: `chance` then has a block of
 * falls for each shortfall that is held, starting with none. Takes `chance`. */
static double *roll_die(const Numbering *numbering, double *chance, int holds, OdShortfalls die) {
    const int size = holds * numbering->count;
    double *next = g_new0(double, size);
    for (int at = 0; at < size; at++) {
        if (chance[at] == 0)
            continue;
        const int held = at / numbering->count, fall = at % numbering->count;
        for (int gap = 0; gap < OD_FACES; gap++) {
            int next_held = held, next_fall = fall;
            if (holds > 1 && gap > held) {
                next_held = gap;
                if (held > 0)
                    next_fall = with_die(numbering, fall, held);
            } else {
                next_fall = with_die(numbering, fall, gap);
            }
            next[next_held * numbering->count + next_fall] += chance[at] * die.of[gap];
        }
    }
    g_free(chance);
    return next;
}

static void list_falls(GArray *falls, const Numbering *numbering, const double *chance,
                       bool reroll_left) {
    for (int at = 0; at < numbering->count; at++) {
        OdWoundFall fall = {.single_reroll_left = reroll_left, .chance = chance[at]};
        if (fall.chance == 0)
            continue;
        for (int gap = 0; gap < OD_FACES; gap++)
            fall.short_by.by[gap] = digit(numbering, at, gap);
        g_array_append_val(falls, fall);
    }
}

GArray *od_wound_falls(OdBlows blows, OdWoundStage stage, int might) {
    const int holds = stage.single_reroll_left ? OD_FACES : 1;
    GArray *falls = g_array_new(FALSE, FALSE, sizeof(OdWoundFall));
    int dice = 0;

    for (int paid = 0; paid < OD_FACES; paid++)
        dice += stage.paid.by[paid];
    const Numbering numbering = number_falls(dice, might);
    g_autofree double *chance = g_new0(double, holds *numbering.count);
    chance[0] = 1;
    for (int paid = 0; paid < OD_FACES; paid++)
        for (int i = 0; i < stage.paid.by[paid]; i++)
            chance =
                roll_die(&numbering, chance, holds, od_blows_shortfalls(blows, stage.index, paid));
    list_falls(falls, &numbering, chance, stage.single_reroll_left);

    /* The held die is rolled again. The re-roll is left only while no Might has been paid. */
    if (stage.single_reroll_left) {
        g_autofree double *rerolled = g_new0(double, numbering.count);
        for (int at = numbering.count; at < holds * numbering.count; at++)
            rerolled[at % numbering.count] += chance[at];
        rerolled = roll_die(&numbering, rerolled, 1, od_blows_shortfalls(blows, stage.index, 0));
        list_falls(falls, &numbering, rerolled, false);
    }
    return falls;
}
