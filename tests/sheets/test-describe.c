/* Each setup says itself in a player's words. */
#include "sheets/list.h"
#include "support/command.h"

static const char *described(const OdSetup *setup) {
    return setup->sheet->words.describe(arena, setup);
}

#define PLAIN_COVER "cover adds 3 under the old rule and 1 under the new"

static const struct {
    const char *setup, *words;
} cases[] = {
    {"duel 'v.name=Iron Guard' v.dice=2 v.fight=4 h.name=Orcs h.dice=2",
     "Iron Guard: 2 dice, Fight 4, against Orcs: 2 dice, Fight 3"},
    {"duel", "V: 1 die, Fight 3, against H: 1 die, Fight 3"},
    {"duel v.name=Elf v.elven=yes v.strike=d6 v.might=2 v.profile=strength=4 h.name=Orc "
     "h.2.name=Axe h.2.penalty=-1 h.3.name=Orc h.banner=yes",
     "Elf: 1 die, Fight 3, Elven-made, Might 2, Heroic Strike “D6 (2018)”, against 2 × Orc: 1 die, "
     "Fight 3; Axe: 1 die, Fight 3, Penalty “−1”, with a banner"},
    {"duel v.name=אורק",
     "\xe2\x80\x8e\xe2\x81\xa8אורק\xe2\x81\xa9: 1 die, Fight 3, against H: 1 die, Fight 3"},
    {"fight v.name=Hero v.fate=2 v.charge=knockdown h.trapped=yes",
     "Hero: Fight 3, Strength 3, Defence 5, Attacks 1, Wounds 1, Fate 2, Charge bonus “Knockdown”, "
     "against H: Fight 3, Strength 3, Defence 5, Attacks 1, Wounds 1, Trapped"},
    {"cover location=head", "Target number 7, from the front; " PLAIN_COVER},
    {"cover target=8 side=left weapon.1.damage=5 weapon.2.name=LRM weapon.2.damage=1 "
     "weapon.2.rack=20 weapon.2.group=5 weapon.2.modifier=-1 weapon.3.damage=5",
     "Target number 8, from the left; " PLAIN_COVER ". The volley: 2 × Weapon (5 damage); "
     "LRM (20 × 1 damage, in groups of 5, target number −1)"},
    {"dps", "200 damage every 2 s, Miss 0 %, Crit 0 %, Crit factor 2"},
    {"dps glance=40 dodge=6.5 item.1.name=Boots item.1.ap=42 item.1.crit=1 item.2.ap=0",
     "200 damage every 2 s, Miss 0 %, Dodge 6.5 %, Glance 40 %, Glance factor 0.65, Crit 0 %, Crit "
     "factor 2, 14 attack power for 1 DPS. 2 items: Boots (Attack power 42, Crit 1 %); Item 2"},
    {"dps item.2.name=Ring item.52.ap=1",
     "200 damage every 2 s, Miss 0 %, Crit 0 %, Crit factor 2, 14 attack power for 1 DPS. "
     "52 items: Item 1, Ring, Item 3 and 49 others"},
};

START_TEST(a_setup_says_itself) {
    ck_assert_str_eq(described(setup_of(cases[_i].setup)), cases[_i].words);
}
END_TEST

START_TEST(no_example_shows_a_key) {
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        for (const OdExample *example = (*sheet)->examples; example->title; example++) {
            g_autoptr(OdSetup) setup = od_setup_new_example(*sheet, example);
            const char *words = described(setup);
            /* A formula has its own signs and names. */
            const char *key = setup->cells ? "[a-z]\\.\\w" : "[=_]|[a-z]\\.\\w";
            ck_assert_msg(*words && !g_regex_match_simple(key, words, 0, 0), "“%s”", words);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_setup_says_itself, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, no_example_shows_a_key);
}
