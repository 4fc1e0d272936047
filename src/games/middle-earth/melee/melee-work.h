/* Estimates what a melee takes to solve, without solving any of it. */
#pragma once

#include "games/middle-earth/combat/combat.h"

/* The steps are those of od_combat_work(). */
typedef struct {
    double steps, bytes;
} OdMeleeWork;

#define OD_MAX_MELEE_STEPS 2e9
#define OD_MAX_MELEE_BYTES 1e9

/* For a legal combat, solved and with its odds followed. */
OdMeleeWork od_melee_work(const OdCombat *combat);

bool od_melee_fits(OdMeleeWork work);

typedef enum {
    OD_CUT_COUNT, /* at a count of 1, the whole record */
    OD_CUT_WOUNDS,
    OD_CUT_FATE,
    OD_CUT_MIGHT,
    OD_CUT_ATTACKS,
    OD_CUT_MOUNT_WOUNDS,
    OD_CUTS
} OdCutKind;

typedef struct {
    OdCutKind kind;
    int side, record;
} OdCut;

/* For a melee that does not fit: the input that saves the most when it is halved. */
OdCut od_melee_best_cut(const OdCombat *combat);
