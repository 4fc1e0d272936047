/* Shooting in Middle-earth: who shoots at whom, and what one shot has to roll. */
#pragma once

#include "games/middle-earth/wounds/wounding.h"

enum {
    OD_MAX_SHOOTERS = 8,       /* records */
    OD_MAX_MODELS_ALIKE = 100, /* in one record, or in the target */
    OD_MAX_SHOTS_EACH = 3,
    OD_MAX_OBSTACLES = 3,
    OD_MAX_SHOOTING_TURNS = 10,
    OD_MAX_SHOTS = 2000,    /* over all turns */
    OD_PASSES_OBSTACLE = 4, /* on this face or more */
};

/* Models that shoot alike. */
typedef struct {
    const char *name;
    int count;
    int shots; /* of each model, each turn */
    int shoot; /* the lowest face that hits, standing still */
    bool moved;
    bool crossbow; /* never with `moved` */
    int strength;
    int wound_bonus;
    OdWoundReroll wound_reroll; /* never OD_REROLL_ONE */
} OdShooter;

/* A line of models that are alike. */
typedef struct {
    const char *name;
    int count, defence, wounds, fate;
} OdShotTarget;

typedef struct {
    OdShooter shooter[OD_MAX_SHOOTERS];
    int shooters;
    int in_the_way;
    bool accuracy, blinding;
    int turns;
    OdShotTarget target;
} OdShooting;

/* The shots of one record, over all turns. */
int od_shooter_shots(const OdShooting *shooting, const OdShooter *shooter);

/* The shots of every record, over all turns. */
int od_shooting_shots(const OdShooting *shooting);

/* The lowest face that hits: from 2 to 6. */
int od_shooter_face_to_hit(const OdShooting *shooting, const OdShooter *shooter);

/* The die that one hit rolls to wound. */
OdBlows od_shooter_blow(const OdShooting *shooting, const OdShooter *shooter);

/* The chances of a shot's three steps, each given the ones before. They are in the arena. */
typedef struct {
    OdExact hit, clear, wound;
} OdShotChances;

OdShotChances od_shot_chances(OdArena *arena, const OdShooting *shooting, const OdShooter *shooter);

/* The chance that a shot passes all three. */
OdExact od_shot_wounds(OdArena *arena, OdShotChances shot);
