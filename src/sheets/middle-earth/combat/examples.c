/* The examples of the combat sheet. Their profiles are invented. */
#include "sheets/middle-earth/combat/parts.h"

const OdExample od_combat_examples[] = {
    {N_("A shield wall against pikes"),
     "v.fight=4 v.defence=6 v.may=shield v.2.role=support v.2.fight=4 "
     "h.strength=4 h.defence=6 h.may=shield h.2.role=support h.2.count=2 h.2.strength=4",
     {{"v.name", N_("Shieldman")},
      {"v.2.name", N_("Spearman")},
      {"h.name", N_("Raider")},
      {"h.2.name", N_("Pikemen")}}},
    {N_("Shield or fight?"),
     "v.fight=4 v.defence=6 v.may=shield h.count=2 h.strength=4 h.may=two_handed",
     {{"v.name", N_("Warrior")}, {"h.name", N_("Orcs")}}},
    {N_("A lancer going for a Heroic Combat"),
     "goal=v_slays_all v.fight=5 v.strength=4 v.defence=7 v.attacks=2 v.wounds=2 v.might=2 "
     "v.fate=1 "
     "v.kind=cavalry v.weapon=lance v.charging=yes h.count=2 h.defence=6 h.may=shield",
     {{"v.name", N_("Lancer")}, {"h.name", N_("Orcs")}}},
    {N_("A hero trapped by four"),
     "v.fight=5 v.strength=4 v.defence=6 v.attacks=3 v.wounds=2 v.might=2 v.fate=1 v.trapped=yes "
     "v.may=shield+strike+strength+defence "
     "h.fight=5 h.strength=4 h.defence=6 h.attacks=2 h.wounds=2 h.fate=1 h.2.count=3 "
     "h.2.may=two_handed",
     {{"v.name", N_("Hero")}, {"h.name", N_("Orc chief")}, {"h.2.name", N_("Orcs")}}},
    {N_("A troll that Rends"),
     "v.fight=6 v.strength=7 v.defence=7 v.attacks=3 v.wounds=3 v.kind=monster v.weapon=rend "
     "h.fight=5 h.strength=4 h.defence=8 h.attacks=2 h.wounds=2 h.might=2 h.fate=1 "
     "h.may=shield+strike+defence h.2.fight=4 h.2.defence=7 h.2.may=shield+two_handed",
     {{"v.name", N_("Troll")}, {"h.name", N_("Dwarf lord")}, {"h.2.name", N_("Dwarf")}}},
    {N_("A transfixed hero"),
     "v.fight=6 v.strength=4 v.defence=5 v.attacks=2 v.wounds=2 v.might=1 v.fate=1 "
     "v.transfixed=yes v.trapped=yes "
     "h.fight=5 h.strength=4 h.defence=6 h.attacks=2 h.wounds=2 h.might=1 h.fate=1 "
     "h.may=strike+strength h.2.count=3 h.2.may=two_handed",
     {{"v.name", N_("Hero")}, {"h.name", N_("Orc chief")}, {"h.2.name", N_("Orcs")}}},
    {0},
};
