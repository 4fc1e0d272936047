#include "games/middle-earth/shoot/shooting.h"

int od_shooter_shots(const OdShooting *shooting, const OdShooter *shooter) {
    return shooter->count * shooter->shots * shooting->turns;
}

int od_shooting_shots(const OdShooting *shooting) {
    int shots = 0;
    for (int i = 0; i < shooting->shooters; i++)
        shots += od_shooter_shots(shooting, &shooting->shooter[i]);
    return shots;
}

int od_shooter_face_to_hit(const OdShooting *shooting, const OdShooter *shooter) {
    if (shooting->blinding)
        return OD_FACES;
    return shooter->moved ? MIN(shooter->shoot + 1, OD_FACES) : shooter->shoot;
}

OdBlows od_shooter_blow(const OdShooting *shooting, const OdShooter *shooter) {
    return (OdBlows){.dice = 1,
                     .to_wound = od_to_wound(shooter->strength, shooting->target.defence),
                     .bonus = shooter->wound_bonus,
                     .reroll = shooter->wound_reroll};
}

static OdExact face_or_more(OdArena *arena, int face) {
    return od_ratio(arena, OD_FACES + 1 - face, OD_FACES);
}

OdShotChances od_shot_chances(OdArena *arena, const OdShooting *shooting,
                              const OdShooter *shooter) {
    OdExact stopped = od_complement(arena, face_or_more(arena, OD_PASSES_OBSTACLE));
    if (shooting->accuracy)
        stopped = od_mul(arena, stopped, stopped);
    return (OdShotChances){
        .hit = face_or_more(arena, od_shooter_face_to_hit(shooting, shooter)),
        .clear = od_pow(arena, od_complement(arena, stopped), shooting->in_the_way),
        .wound = od_blows_wounds(arena, od_shooter_blow(shooting, shooter)).of[1]};
}

OdExact od_shot_wounds(OdArena *arena, OdShotChances shot) {
    return od_mul(arena, od_mul(arena, shot.hit, shot.clear), shot.wound);
}
