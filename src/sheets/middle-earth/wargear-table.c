/* The names are those of the 2024 edition, and some of 2018. A plural or a German ending needs no
 * name of its own. */
#include "sheets/middle-earth/wargear.h"

#define EITHER (OD_ONE_HANDED | OD_BOTH_HANDS)
#define MORE OD_PARTLY_COUNTED

/* A rider fights with the better Fight and Strength of itself and its mount. */
#define MOUNT(fight, strength, defence, wounds)                                                    \
    "kind=cavalry fight>" #fight " strength>" #strength " mount_defence=" #defence                 \
    " mount_wounds=" #wounds " mount_strength=" #strength

const OdWargear od_wargear[] = {
    /* Keywords */
    {"Monster", "Monster", OD_KEYWORD, "kind=monster"},
    {"Infantry", "Infanterie", OD_KEYWORD | OD_ON_FOOT},
    {"Cavalry|Mounted", "Kavallerie|Beritten", OD_KEYWORD, "kind=cavalry"},
    {"Hero|Warrior|Unique", "Held|Krieger|Einzigartig", OD_KEYWORD},
    {"Chariot|War Beast", "Streitwagen|Kriegsbestie", OD_KEYWORD | MORE},

    /* Heroic actions */
    {"Heroic Strike|Strike", "Heroischer Hieb|Heldenhieb|Hieb", 0, "strike=d3 may=strike"},
    {"Heroic Strength|Strength", "Heroische Stärke|Heldenstärke|Stärke", 0, "may=strength"},
    {"Heroic Defence|Heroic Defense|Defence|Defense",
     "Heroische Verteidigung|Heldenverteidigung|Verteidigung", 0, "may=defence"},

    /* Special rules */
    {"Burly", "Bullig|Kräftig", OD_KEYWORD, "burly=yes"},
    {"Monstrous Charge", "Monströser Ansturm", 0, "monstrous_charge=yes"},
    {"Drain Soul", "Seelenraub", 0, "damage=slay"},
    {"Mighty Blow", "Mächtiger Hieb", 0, "damage=2"},
    {"Bane of Kings", "Fluch der Könige", 0, "wound_reroll=failed"},
    {"Oblivious to Pain", "Schmerzunempfindlich", 0, "shrug=self"},
    {"Horse Lord", "Pferdeherr", MORE, "shrug=mount"},
    {"Venom", "Gift", MORE, "wound_reroll=failed"},
    {"Lord of the West", "Herr des Westens", 0, "reroll=yes wound_reroll=one"},
    {"Poisoned Attacks|Poisoned Weapons", "Vergiftete Waffen|Vergiftete Attacken", 0,
     "wound_reroll=ones"},
    {"Weapon Master", "Waffenmeister", OD_ONE_HANDED},

    /* Qualities of a weapon */
    {"Elven|Elven-made|Elf", "Elbisch|Elben", OD_QUALITY, "elven=yes"},
    {"Master-forged|Masterforged", "Meisterlich|Meisterhaft", OD_QUALITY, "burly=yes"},
    {"Two-handed|2-handed|2H", "Zweihändig|Zweihand", OD_QUALITY | OD_BOTH_HANDS},
    {"Hand-and-a-half", "Anderthalbhändig", OD_QUALITY | EITHER},
    {"Single-handed|One-handed", "Einhändig", OD_QUALITY | OD_ONE_HANDED},

    /* Weapons */
    {"Lance", "Lanze", OD_ONE_HANDED, "weapon=lance"},
    {"War spear", "Kampfspeer|Kriegsspeer", OD_ONE_HANDED | OD_LANCE_IF_MOUNTED},
    {"Weapon|Hand weapon|Two hand weapons|Sword|Blade|Dagger|Knife|Axe|Mace|Club|Hammer|Maul|Pick|"
     "Staff|Spear|Pike|Whip|Fangs|Claws|Teeth",
     "Waffe|Handwaffe|Zwei Handwaffen|Schwert|Klinge|Dolch|Messer|Axt|Streitkolben|Keule|Hammer|"
     "Stab|Speer|Pike|Peitsche|Reißzähne|Klauen|Zähne",
     OD_ONE_HANDED},
    {"Elven blade", "Elbenklinge", EITHER, "elven=yes"},
    {"Elven weapon", "Elbenwaffe|Elbenschwert", OD_ONE_HANDED, "elven=yes"},
    {"Greatsword|Great sword|Great axe", "Zweihänder|Zweihandwaffe|Zweihandschwert|Zweihandaxt",
     OD_BOTH_HANDS},
    {"Axe of Lossarnach|Boar Spear|Dunlending War Axe|Easterling Halberd|Long-bladed Spear|"
     "Pitchfork",
     "Anderthalbhänder|Anderthalbhänderwaffe|Axt von Lossarnach|Sauspieß|Kriegsaxt der Dunländer|"
     "Ostling-Hellebarde|Langblättriger Speer|Heugabel",
     EITHER},
    {"Staff of Power|Flail|Berserker Blade|Orcish Halberd",
     "Stab der Macht|Flegel|Berserkerklinge|Orkische Hellebarde", EITHER | MORE},
    {"Gúthwinë|Herugrim|Kalazâl|Morgul Blade|Riding Dagger", "Morgulmesser|Reiterdolch",
     OD_ONE_HANDED | MORE},
    {"Crushing Club", "Grobschlächtige Keule", OD_ONE_HANDED | MORE, "damage=2"},
    {"Mattock", "Hacke", OD_BOTH_HANDS | MORE},
    {"Wood Elf spear", "Waldelbenspeer", OD_ONE_HANDED, "elven=yes may=shield"},
    {"Elven Glaive|Sting", "Elbische Gleve|Stich", OD_ONE_HANDED | MORE, "elven=yes"},

    /* Weapons with names */
    {"Aiglos", "Aiglos", OD_ONE_HANDED, "elven=yes wound_bonus=1"},
    {"Andúril|Durtûz|Glamdring|Hadhafang|Orcrist", "", EITHER | MORE, "elven=yes"},
    {"Barazantathûl", "", OD_BOTH_HANDS, "burly=yes"},
    {"Narsil", "", OD_BOTH_HANDS | MORE, "burly=yes"},
    {"Durin’s Axe", "Durins Axt", OD_BOTH_HANDS, "burly=yes reroll=yes"},
    {"Noldorin Daggers", "Noldorin-Dolche", OD_ONE_HANDED, "elven=yes wound_reroll=ones"},
    {"The Emperor’s Glaive", "Die Gleve des Kaisers", OD_ONE_HANDED, "elven=yes may=shield"},
    {"The Warden’s Sword", "Das Schwert des Wächters", EITHER, "burly=yes"},
    {"White Sword of Gondor", "Weißes Schwert von Gondor", OD_BOTH_HANDS, "damage=2"},

    /* It comes after the weapons, since a model with any of them is armed. */
    {"Unarmed", "Unbewaffnet", 0, "weapon=unarmed"},

    /* Armour is in the profile's Defence already, and so is a shield. */
    {"Armour|Armor|Light armour|Heavy armour|Heavy armor|Dwarf armour|Heavy Dwarf armour|"
     "Mithril armour|Mithril Coat",
     "Rüstung|Leichte Rüstung|Schwere Rüstung|Zwergenrüstung|Schwere Zwergenrüstung|"
     "Mithrilrüstung|Mithrilkettenhemd"},
    {"Shield|Light shield", "Schild|Leichter Schild", 0, "may=shield"},
    {"The Oakenshield", "Der Eichenschild", MORE, "may=shield"},

    /* Banners. Those with names spare their bearers the penalty. */
    {"Banner", "Standarte|Banner", 0, "banner=yes penalty=-1"},
    {"Banner of Arwen Evenstar|Banner of Minas Tirith|Royal Standard of Rohan|The Serpent Banner|"
     "The Golden Throne",
     "Standarte von Arwen Abendstern|Banner von Minas Tirith|Königliche Standarte von Rohan|"
     "Die Schlangenstandarte|Der Goldene Thron",
     MORE, "banner=yes"},

    /* Mounts */
    {"Armoured horse|Armored horse", "Gepanzertes Pferd", 0, MOUNT(2, 3, 5, 1)},
    {"Horse", "Pferd", 0, MOUNT(2, 3, 4, 1)},
    {"Ashere|Brego|Firefoot|Snowmane", "Feuerfuß|Schneemähne", MORE, MOUNT(2, 3, 4, 1)},
    {"Felaróf|Galadhrim Steed", "Galadhrim-Ross", MORE, MOUNT(2, 3, 5, 1)},
    {"Asfaloth", "", MORE, MOUNT(3, 3, 4, 1)},
    {"Shadowfax", "Schattenfell", MORE, MOUNT(3, 4, 5, 1)},
    {"Spectral Steed", "Geisterpferd", MORE, MOUNT(2, 3, 6, 1)},
    {"Pony", "Pony", MORE, MOUNT(1, 3, 3, 1)},
    {"Warg|Fell Warg", "Warg|Düsterwarg", 0, MOUNT(3, 4, 4, 1)},
    {"The White Warg", "Der Weiße Warg", MORE, MOUNT(5, 5, 5, 2) " attacks>2"},
    {"Fell Beast", "Geflügelter Schatten", MORE, MOUNT(5, 6, 6, 3) " attacks>2 kind=monster"},
    {"Great Elk", "Großer Elch", MORE, MOUNT(4, 4, 5, 2)},
    {"War Boar", "Kriegswildschwein", MORE, MOUNT(4, 4, 6, 2)},
    {"War Camel", "Kriegskamel", MORE, MOUNT(2, 4, 4, 1)},
    {"War Goat", "Kriegswidder", MORE, MOUNT(2, 4, 5, 1)},
    {0},
};
