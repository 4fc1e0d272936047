#include "sheets/dice/mistakes.h"

#include "report/text.h"

char *od_dice_mistake_text(const OdDiceMistake *mistake) {
    switch (mistake->cause) {
    case OD_MISTAKE_NO_TERM:
        return g_strdup(_("dice such as 3d6, or a whole number, must stand here"));
    case OD_MISTAKE_NO_SIDES:
        return g_strdup(_("the number of sides must stand here, as in 3d6"));
    case OD_MISTAKE_NO_KEEP_END:
        return g_strdup(_("write kh to keep the highest dice, or kl for the lowest"));
    case OD_MISTAKE_NO_FACE:
        return g_strdup(_("the face to count from must stand here, as in 4d6>=5"));
    case OD_MISTAKE_COUNT_RELATION:
        return g_strdup(_("dice are counted with >= or <=, as in 4d6>=5"));
    case OD_MISTAKE_NO_SIGN:
        return g_strdup(_("only + or - can follow here"));
    case OD_MISTAKE_MANY_TERMS:
        return g_strdup_printf(_("a roll has at most %d terms"), mistake->limit);
    case OD_MISTAKE_NO_DICE:
        return g_strdup(_("there must be at least one die"));
    case OD_MISTAKE_MANY_DICE:
        return g_strdup_printf(_("a roll has at most %d dice in all"), mistake->limit);
    case OD_MISTAKE_SIDES:
        return g_strdup_printf(_("a die has %d to %d sides"), OD_DICE_LEAST_SIDES, mistake->limit);
    case OD_MISTAKE_KEEP:
        return g_strdup_printf(_("keep at least one die, and no more than the %d rolled"),
                               mistake->limit);
    case OD_MISTAKE_FACE:
        return g_strdup_printf(_("these dice show 1 to %d"), mistake->limit);
    case OD_MISTAKE_LARGE_NUMBER:
        return g_strdup_printf(_("a number can be at most %d"), mistake->limit);
    case OD_MISTAKE_NO_OPERAND:
        return g_strdup(_("a, b, a+b, a-b or a whole number must stand here"));
    case OD_MISTAKE_NO_RELATION:
        return g_strdup(_("one of >=, <=, >, <, = and != must stand here"));
    case OD_MISTAKE_LEFT_OVER:
        break;
    }
    return g_strdup(_("nothing can follow the comparison"));
}
