/* Rosters as people keep them, through oddsheet-cli roster, --column and --encoding. */
#include "files/import/import.h"
#include "sheets/middle-earth/roster-form.h"
#include "sheets/middle-earth/wargear.h"
#include "support/command.h"

/* The CSV's columns under these keys: commas between rows, and a bar between keys. */
static const char *columns_of(const char *csv, const char *keys) {
    const GPtrArray *rows = read_csv(csv, ',');
    g_auto(GStrv) key = g_strsplit(keys, " ", -1);
    GString *values = g_string_new(NULL);

    for (int i = 0; key[i]; i++) {
        int column = 0;
        while (!g_str_equal(csv_field(rows, 0, column), key[i]))
            column++;
        g_string_append(values, i ? "|" : "");
        for (int row = 1; row < (int)rows->len; row++)
            g_string_append_printf(values, "%s%s", row > 1 ? "," : "",
                                   csv_field(rows, row, column));
    }
    return od_keep(arena, g_string_free(values, FALSE));
}

static const char *sample(const char *name) {
    return od_keep(arena, g_shell_quote(data_path(od_printf(arena, "rosters/%s", name))));
}

typedef struct {
    const char *table, *keys, *values;
    const char *note; /* NULL for none */
    const char *options;
} Case;

static const char *brought(const char *name) {
    return od_keep(arena, g_shell_quote(data_path(od_printf(arena, "brought/%s", name))));
}

static Run assert_read(const char *path, const Case *expected) {
    const Run run = run_cli(od_printf(arena, "roster %s --format csv %s", path,
                                      expected->options ? expected->options : ""));
    ck_assert_msg(run.status == 0, "%s", run.err);
    ck_assert_str_eq(columns_of(run.out, expected->keys), expected->values);
    if (expected->note)
        assert_contains(run.err, expected->note);
    else
        ck_assert_str_eq(run.err, "");
    return run;
}

static const Case files[] = {
    {"mount.csv", "name", "Reed pikeman,Fen raider", "“Marsh pony” (line 3, no Attacks)"},
    {"siege.csv", "name", "Reed pikeman,Fen raider",
     "“Old hermit” (line 6, no Fight), “Shade rider”"},
    {"stars.csv", "might fate", "3,3,0|3,0,0", "Warden Osk (Might 3*)"},
    {"stars.csv", "fate", "3,0,0", "Ash tyrant (Fate *)"},
    {"mwfw.csv", "might fate wounds", "3,0|1,0|2,2"},
    {"wargear.csv", "strike elven", "d3,none|yes,no", "Warden Osk (Strike die: D3"},
    {"dotted.csv", "fight defence points", "3|5|7", "“Wary”"},
    {"roster.json", "name defence", "Model 0,Model 1|5,5"},
    {"quotes.tsv", "name", "\"Longshanks\" Osk,Fen raider,Bowman 24\",Reed pikeman"},
    {"stray-byte.csv", "fight", "5,3", "windows-1252; choose another encoding (--encoding)"},
    {"stray-byte.csv", "name", "Édrun,Fen\uFFFDraider", "not letters", "--encoding utf-8"},
    {"two-defences.csv", "defence", "5,4", "columns 4 and 7"},
    {"same-name.csv", "name fight", "Fen raider,Fen raider (2)|3,4", "numbered"},
};

START_TEST(a_file_gives_its_profiles) {
    assert_read(sample(files[_i].table), &files[_i]);
}
END_TEST

static const Case brought_files[] = {
    {"att-wnd.csv", "fight strength defence attacks wounds", "4,4|5,4|8,3|3,1|3,1"},
    {"headings.csv", "name shoot points", "Marsh bowman|4|7"},
    {"horse.csv", "kind weapon qty", "cavalry,infantry|lance,hand|6,1", "Cavalry"},
    {"kind.json", "kind weapon", "monster,cavalry|hand,lance", "Monster"},
    {"rules.csv", "weapon burly damage", "two_handed,hand|yes,no|2,1", "2 Wounds"},
    {"wargear.csv", "weapon may", "hand,hand,hand,hand|two_handed,,,", "“Elven rope”"},
    {"wargear.csv", "elven kind banner penalty",
     "no,no,no,no|infantry,infantry,infantry,infantry|no,no,no,yes|none,none,none,-1", "Banner"},
    {"wargear.csv", "uncounted", ",,Elven rope, Monster Slayer,", "not counted"},
    {"priced.json", "weapon may", "hand,hand|,", "“equipment.options” is not used"},
    {"german.csv", "strike burly may", "d3|yes|shield+strike", "Burly"},
    {"grouped.json", "name fight", "Marsh reeve,Marsh levy,Hill thane|5,3,4"},
    {"mwfw.json", "might fate wounds", "2,0,1|1,0,1|2,1,1"},
    {"catalogue.cat", "name fight shoot defence attacks might fate", "Marsh reeve|5|4|6|2|2|1"},
    {"linked.gst", "name points kind", "Marsh reeve,Ford lancer|60,14|infantry,cavalry", "Lance"},
    {"linked.gst", "may damage uncounted", "shield+strike,|2,1|March,", "March"},
    {"army.ros", "name qty points", "Marsh reeve,Ford lancer|1,3|70,15", "Cavalry"},
    {"army.ros", "kind may weapon", "cavalry,cavalry|,shield|hand,lance", "Cavalry"},
};

START_TEST(a_brought_file_gives_its_profiles) {
    assert_read(brought(brought_files[_i].table), &brought_files[_i]);
}
END_TEST

static const char *matchups_of(const char *name, const char *options) {
    const Run run = run_cli(od_printf(arena, "matchups %s %s", brought(name), options));
    ck_assert_msg(run.status == 0, "%s", run.err);
    return run.out;
}

/* One die each and the same Fight, with no penalty for the smith's weapon. */
START_TEST(a_master_forged_weapon_costs_nothing) {
    ck_assert_str_eq(csv_field(read_csv(matchups_of("rules.csv", "--format csv"), ','), 1, 2),
                     "0.5");
}
END_TEST

/* Two dice beat one of the same Fight 143/216 of the time: (6 × 143/216 + 1/2) / 7 = 161/252, and
 * (6 × 1/2 + 73/216) / 7 = 721/1512. */
START_TEST(a_ranking_weighs_each_enemy_by_qty) {
    const GPtrArray *rows = read_csv(matchups_of("horse.csv", "--table ranking --format csv"), ',');
    ck_assert_double_eq_tol(g_ascii_strtod(csv_field(rows, 1, 2), NULL), 161.0 / 252, 1e-9);
    ck_assert_double_eq_tol(g_ascii_strtod(csv_field(rows, 2, 2), NULL), 721.0 / 1512, 1e-9);
}
END_TEST

START_TEST(a_model_without_points_has_no_swing) {
    const GPtrArray *rows =
        read_csv(matchups_of("blank-points.csv", "--by combat --format csv"), ',');
    ck_assert_str_eq(csv_field(rows, 1, 3), "");
    ck_assert_str_eq(csv_field(rows, 3, 1), "");
    assert_contains(matchups_of("blank-points.csv", "--by combat"), "Top of the ranking: Hero");
    rows =
        read_csv(matchups_of("blank-points.csv", "--by combat --result v_wins --format csv"), ',');
    ck_assert_str_eq(csv_field(rows, 3, 3), "0.5");
}
END_TEST

START_TEST(a_page_keeps_the_notes_of_its_import) {
    assert_contains(matchups_of("wargear.csv", "--format html"), "Elven rope");
}
END_TEST

START_TEST(a_picked_model_shows_what_is_not_counted) {
    g_autoptr(OdRoster) roster = read_roster(data_path("brought/wargear.csv"));
    for (const char *const *id = (const char *const[]){"duel", "combat", "fight", NULL}; *id;
         id++) {
        OdSetup *setup = setup_of(*id);
        setup->sheet->profiles.take(setup, &roster->model[2], OD_V, 0, NULL);
        assert_contains(note_of(report_of(setup), "uncounted"),
                        "Hunter: Elven rope, Monster Slayer");
    }
}
END_TEST

START_TEST(a_missing_stat_is_asked_about) {
    write_file("army.csv", "Name,F,S,D,Swings,W,Courage\nOrc,3,3,4,2,1,5\n");
    assert_refused(&(Refusal){"matchups army.csv", {"Attacks", "--column 'Swings=attacks'"}});
    assert_read("army.csv", &(Case){"", "attacks", "2", "Courage", "--column swings=attacks"});
    assert_read("army.csv", &(Case){"", "attacks", "1", "the default, 1", "--column swings="});
    assert_refused(
        &(Refusal){od_printf(arena, "roster %s", brought("no-stats.json")), {"none of Fight"}});
}
END_TEST

START_TEST(what_was_read_changes_the_odds) {
    assert_contains(cli_output(od_printf(arena, "matchups %s", sample("mwfw.csv"))), "81.0 %");
    assert_contains(cli_output(od_printf(arena, "matchups %s", sample("wargear.csv"))), "45.4 %");
}
END_TEST

/* Each follows the headings "S,D,A,W," and, in every row, their values. */
static const Case tables[] = {
    {"Name,F,Pts\nA,3/4+,7\nB,4/-,", "fight shoot points", "3,4|4,none|7,0"},
    {"Name,F,Sv,Cost\nA,3,5+,9", "shoot points", "5|9"},
    {"Name,F,Points\nA,3,5 each", "points", "0", "A (Points 5 each)"},
    {"Name,F,M/W/F\nA,3,3*/2/**", "might fate", "3|0", "A (Fate **)"},
    {"Name,F,Mount Defence,monstrous_charge,Kind\nA,3,5,yes,Cavalry",
     "mount_defence monstrous_charge kind", "5|yes|cavalry"},
    {"Name,F,Wargear,Unit Type\nA,3,\"Lance, Shields\",\"Hero, Cavalry\"", "weapon may kind",
     "lance|shield|cavalry", "taken from words"},
    {"Name,F,Unit Type\nA,3,\"Hero, Monster, Cavalry\"", "kind", "mounted_monster",
     "taken from words"},
    {"Name,F,Special Rules,Weapon\nA,3,Burly; Heroic Defence,Two-handed axe", "burly may weapon",
     "yes|defence|two_handed", "Weapon: Two-handed"},
    {"Name,F,Wargear\nA,3,\"Elven cloak, Shieldwall, Balance\"", "elven may weapon", "no||hand",
     "“Elven cloak”, “Shieldwall”, “Balance”"},
    {"Profile,F,Qty\nA,3,6x", "name qty", "A|6"},
    {"Name,F,Profile,Points,Base Points\nA,3,Hero,9,7", "name points", "A|9",
     "“Profile”, “Base Points”"},
    {"Name,F,Keywords\nA,3,Man Rohan Cavalry Warrior\nB,3,Infantry/Cavalry", "kind",
     "cavalry,infantry", "Cavalry"},
    {"Name,F,Wargear\nA,3,War spear\nB,3,Horse and war spear", "weapon", "hand,lance", "Lance"},
    {"Name,F,Wargear\nA,2,Warg\nB,4,Armoured horse", "fight strength mount_defence", "3,4|4,3|4,5",
     "Strength: 4"},
    {"Name,F,Wargear\nA,3,Elven hand-and-a-half weapon\nB,3,Elbische Anderthalbhänderwaffe",
     "elven weapon may", "yes,yes|hand,hand|two_handed,two_handed", "Elven"},
    {"Name,F,Wargear\nA,3,Unarmed\nB,3,Unarmed; Claws and teeth (hand weapons)\nC,3,Axe "
     "(two-handed)",
     "weapon", "unarmed,hand,two_handed", "Unarmed"},
    {"Name,F,Wargear\nA,3,Shield (+1 point); Shield Throw; Hatred (Elf)", "may uncounted",
     "|Shield (+1 point), Shield Throw, Hatred (Elf)", "not counted"},
    {"Name,F,Rules\nA,3,Poisoned Attacks (Fangs)\nB,3,Poisoned Attacks (bow)\nC,3,Venom\nD,3,Fluch "
     "der Könige",
     "wound_reroll", "ones,none,failed,failed", "Natural 1s"},
    {"Name,F,Rules\nA,3,Drain Soul\nB,3,Lord of the West (Active)", "damage reroll wound_reroll",
     "slay,1|no,yes|none,one", "Slays"},
    {"Name,F,Rules\nA,3,Poisoned Attacks; Bane of Kings", "wound_reroll uncounted",
     "failed|Poisoned Attacks", "not counted"},
    {"Name,F,Options\nA,3,Lance", "weapon", "hand", "“Options” is not used"},
    {"Name,F,Elven,Wargear\nA,3,no,Elven sword", "elven uncounted", "no|Elven sword",
     "not counted"},
    {"Name,F,mount.name\nA,3,Pony", "name", "A", "“mount.name” is not used"},
    {"Name,F\nA,3\nA,3\nA (2),3", "name", "A,A (3),A (2)", "numbered"},
    {"Wer,Kampf\nA,5", "name fight", "A|5", NULL, "--column wer=name --column Kampf=fight"},
    {"Name,F,Pts,Gear\nA,3,7,4", "points", "9", NULL, "--column gear=points*1/2"},
    {"Name,F,M,Might\nA,3,6,1", "might", "0", NULL, "--column might= --column m="},
};

START_TEST(a_table_is_read_as_meant) {
    g_auto(GStrv) lines = g_strsplit(tables[_i].table, "\n", -1);
    g_autofree char *text = g_strjoinv("\n3,4,1,1,", lines);
    write_file("army.csv", od_printf(arena, "S,D,A,W,%s", text));
    const Run run = assert_read("army.csv", &tables[_i]);

    write_file("again.csv", run.out);
    ck_assert_str_eq(cli_output("roster again.csv --format csv"), run.out);
}
END_TEST

START_TEST(every_name_of_wargear_is_known) {
    for (const OdWargear *row = od_wargear; row->english; row++) {
        g_auto(GStrv) names = g_strsplit(
            od_printf(arena, "%s%s%s", row->english, *row->german ? "|" : "", row->german), "|",
            -1);
        for (char **name = names; *name; name++)
            ck_assert_msg(od_kit_add(od_kit_new(arena), *name, false), "%s", *name);

        g_auto(GStrv) words = g_strsplit(row->sets ? row->sets : "", " ", -1);
        for (char **word = words; *word; word++)
            setup_of(od_printf(arena, "fight v.%s", g_strdelimit(*word, ">", '=')));
    }
}
END_TEST

static const Refusal refusals[] = {
    {"roster bad.csv",
     {"line 2, column 2 (F): “4x”", "line 2, column 3", "line 3, column 2 (F): “44”"}},
    {"roster", {"one file"}},
    {"roster army.csv -o army.csv", {"input"}},
    {"roster army.csv --sweep fight=1,2", {"--sweep", "roster"}},
    {"roster army.csv --column f", {"HEADING=KEY"}},
    {"roster army.csv --column f=fright", {"“fright”", "fight"}},
    {"roster army.csv --column x=fight", {"no column “x”"}},
    {"roster army.csv --column f=fight --column f=might", {"twice"}},
    {"roster army.csv --column f=elven*2", {"no factor"}},
    {"roster army.csv --column f=fight*x", {"factor"}},
    {"roster army.csv --column f=fight*4", {"line 2, column 2", "“12”"}},
    {"roster army.csv --encoding runes", {"runes"}},
    {"duel --column f=fight", {"--column", "roster"}},
};

START_TEST(a_mistake_is_refused) {
    write_file("army.csv", "Name,F\nOrc,3\n");
    write_file("bad.csv", "Name,F,S\nOrc,4x,big\nElf,44,3\n");
    assert_refused(&refusals[_i]);
}
END_TEST

START_TEST(items_take_columns_too) {
    write_file("items.csv", "Name,Str,Agi,AP\nBelt,40,20,2\n");
    ck_assert_str_eq(
        cli_output("dps --items items.csv --column str=ap*2 --column agi=crit*1/20 --format json"),
        cli_output("dps item.name=Belt item.ap=82 item.crit=1 --format json"));
}
END_TEST

static const OdReading *reading_of(const char *text, const OdImportChoices *choices) {
    g_autoptr(GBytes) contents = g_bytes_new(text, strlen(text));
    return od_arena_keep(arena, od_reading_new(&od_roster_form, contents, choices),
                         (GDestroyNotify)od_reading_free);
}

START_TEST(unknown_headings_can_be_chosen_by_place) {
    const char *text = "Wer;Kampf\nOrk;3\nPony;-";
    const OdReading *reading = reading_of(text, NULL);
    assert_contains(reading->error, "no header row");
    ck_assert_int_eq(reading->columns, 2);
    ck_assert_str_eq(reading->column[1].sample, "3");

    const OdColumnChoice chosen[] = {{.column = 0, .key = "name"}, {.column = 1, .key = "fight"}};
    reading = reading_of(text, &(OdImportChoices){.column = chosen, .columns = 2});
    ck_assert_ptr_null(reading->error);
    ck_assert(reading->needs_judgement);
    ck_assert_int_eq(reading->records, 1);
    ck_assert_int_eq(reading->skipped_rows, 1);
    ck_assert_str_eq(reading->skipped[0].name, "Pony");
    assert_contains(reading->notes, "line 3");
    ck_assert_ptr_null(strstr(reading->other_notes, "line 3"));
    ck_assert(!reading_of("Name,F,S,D,A,W\nOrc,3,3,4,1,1", NULL)->needs_judgement);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_file_gives_its_profiles, files);
    tcase_add_test(tests, what_was_read_changes_the_odds);
    add_rows(tests, a_brought_file_gives_its_profiles, brought_files);
    tcase_add_test(tests, a_master_forged_weapon_costs_nothing);
    tcase_add_test(tests, a_ranking_weighs_each_enemy_by_qty);
    tcase_add_test(tests, a_model_without_points_has_no_swing);
    tcase_add_test(tests, a_page_keeps_the_notes_of_its_import);
    tcase_add_test(tests, a_picked_model_shows_what_is_not_counted);
    tcase_add_test(tests, a_missing_stat_is_asked_about);
    tcase_add_test(tests, every_name_of_wargear_is_known);
    add_rows(tests, a_table_is_read_as_meant, tables);
    add_rows(tests, a_mistake_is_refused, refusals);
    tcase_add_test(tests, items_take_columns_too);
    tcase_add_test(tests, unknown_headings_can_be_chosen_by_place);
}
