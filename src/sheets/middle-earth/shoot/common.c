#include "sheets/middle-earth/shoot/common.h"

#include "frame/sheet/phrases.h"

const char *od_shooter_name(OdArena *arena, const OdShooting *shooting, int record) {
    if (*shooting->shooter[record].name)
        return od_keep(arena, g_strdup(shooting->shooter[record].name));
    return shooting->shooters == 1 ? _("Shooters") : od_printf(arena, _("Shooters %d"), record + 1);
}

const char *od_roll_to_hit_words(OdArena *arena, const OdShooting *shooting, int record) {
    return od_printf(arena, "%d+", od_shooter_face_to_hit(shooting, &shooting->shooter[record]));
}

const char *od_roll_to_wound_words(OdArena *arena, const OdShooting *shooting, int record) {
    const OdToWound faces =
        od_blows_faces_needed(od_shooter_blow(shooting, &shooting->shooter[record]));
    if (faces.stages == 0 || faces.need[0] > OD_FACES)
        return "–";
    const char *first = od_printf(arena, "%d+", faces.need[0]);
    return faces.stages == 1 ? first : od_printf(arena, "%s/%d+", first, faces.need[1]);
}

const char *od_shooting_rolls_words(OdArena *arena, const OdShooting *shooting, OdRollWords words) {
    const char *said[OD_MAX_SHOOTERS + 1] = {NULL};
    const char *list = "";

    for (int record = 0, count = 0; record < shooting->shooters; record++) {
        const char *roll = words(arena, shooting, record);
        if (g_strv_contains(said, roll))
            continue;
        said[count++] = roll;
        list = od_phrases_join(arena, list, roll);
    }
    return list;
}

OdShootingCells od_shooting_cells(OdArena *arena, const OdShooting *shooting,
                                  const OdCasualties *casualties) {
    const OdShootingOdds odds = od_shooting_odds(arena, shooting, casualties);
    return (OdShootingCells){
        .mean_wounds = od_cell_explain(od_cell_amount(arena, odds.mean_wounds),
                                       _("each shot’s chance to wound, added up")),
        .mean_slain = od_cell_explain(od_cell_amount(arena, odds.mean_slain),
                                      _("each number of models slain times its chance, added up")),
        .slays_any = od_cell_explain(od_cell_chance(arena, odds.slays_any),
                                     _("the chance of enough wounds, after Fate, for one model")),
        .slays_all =
            od_cell_explain(od_cell_chance(arena, odds.slays_all),
                            _("the chance of enough wounds, after Fate, for every model"))};
}
