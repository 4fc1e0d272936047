#include "games/middle-earth/combat/purse.h"

OdPurses od_purses(const OdCombat *combat) {
    OdPurses purses = {.count = 1};
    for (int s = 0; s < OD_SIDES; s++) {
        purses.spenders[s] = od_combat_spenders(&combat->side[s], purses.record[s]);
        for (int k = 0; k < purses.spenders[s]; k++) {
            purses.most.of[s][k] = combat->side[s].record[purses.record[s][k]].might;
            purses.stride.of[s][k] = purses.count;
            purses.count *= purses.most.of[s][k] + 1;
        }
    }
    purses.full = purses.count - 1;
    return purses;
}

OdMight od_purse_might(const OdPurses *purses, int purse) {
    OdMight might = {0};
    for (int s = 0; s < OD_SIDES; s++)
        for (int k = 0; k < purses->spenders[s]; k++)
            might.of[s][k] = purse / purses->stride.of[s][k] % (purses->most.of[s][k] + 1);
    return might;
}

int od_purse_total(const OdPurses *purses, int purse, int side) {
    const OdMight might = od_purse_might(purses, purse);
    int total = 0;
    for (int k = 0; k < purses->spenders[side]; k++)
        total += might.of[side][k];
    return total;
}
