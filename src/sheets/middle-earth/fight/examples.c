/* The examples of the fight sheet. Their profiles are invented. */
#include "sheets/middle-earth/fight/parts.h"

#define CAPTAIN(side)                                                                              \
    side ".attacks=2 " side ".fight=4 " side ".strength=4 " side ".defence=6 " side                \
         ".wounds=2 " side ".fate=1 "
#define LORD(side)                                                                                 \
    side ".attacks=3 " side ".fight=6 " side ".strength=4 " side ".defence=7 " side                \
         ".wounds=3 " side ".fate=3 " side ".might=3 " side ".strike=d6 "

const OdExample od_fight_examples[] = {
    {N_("Two captains"),
     CAPTAIN("v") CAPTAIN("h") "v.might=2 v.strike=d3 h.might=1 h.strike=d3",
     {{"v.name", N_("Captain")}, {"h.name", N_("Orc chief")}}},
    {N_("Two captains, one with a banner"),
     CAPTAIN("v") CAPTAIN("h") "v.might=2 v.strike=d3 h.might=1 h.strike=d3 h.banner=yes",
     {{"v.name", N_("Captain")}, {"h.name", N_("Orc chief")}}},
    {N_("Warrior against orc"),
     "v.defence=6 h.strength=4 h.defence=6",
     {{"v.name", N_("Warrior")}, {"h.name", N_("Orc")}}},
    {N_("A cavalry charge"),
     CAPTAIN("v") CAPTAIN("h") "v.charge=knockdown",
     {{"v.name", N_("Rider")}, {"h.name", N_("Orc chief")}}},
    {N_("A Striking Elf lord against a drake"),
     LORD("v") "v.elven=yes v.reroll=yes v.wound_reroll=one h.attacks=4 h.fight=6 h.strength=7 "
               "h.defence=7 h.wounds=6 h.fate=1 h.might=1",
     {{"v.name", N_("Elf lord")}, {"h.name", N_("Drake")}}},
    {N_("A captain who must Strike"),
     "v.attacks=3 v.fight=4 v.strength=4 v.defence=6 v.might=3 v.strike=d6 h.attacks=3 h.fight=5 "
     "h.strength=4",
     {{"v.name", N_("Captain")}, {"h.name", N_("Assassin")}}},
    {N_("Two great heroes"),
     LORD("v") LORD("h") "v.elven=yes h.strength=5",
     {{"v.name", N_("Elf lord")}, {"h.name", N_("Warlord")}}},
    {N_("A hero against a mob"),
     "v.attacks=3 v.fight=6 v.strength=4 v.defence=7 v.wounds=3 v.fate=1 v.might=2 v.trapped=yes "
     "h.count=6 h.strength=4",
     {{"v.name", N_("Hero")}, {"h.name", N_("Orcs")}}},
    {N_("Two heroes against a troll"),
     CAPTAIN("v")
         CAPTAIN("v.2") "v.fight=5 v.might=2 v.may=strike+strength v.2.might=1 "
                        "h.kind=monster h.attacks=3 h.fight=7 h.strength=7 h.defence=8 h.wounds=4",
     {{"v.name", N_("Prince")}, {"v.2.name", N_("Captain")}, {"h.name", N_("Troll")}}},
    {0},
};
