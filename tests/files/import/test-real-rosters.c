/* Rosters as people keep them, through oddsheet-cli roster, --column and --encoding. */
#include "files/import/reading.h"
#include "sheets/middle-earth/roster-form.h"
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
    {"dotted.csv", "fight defence points", "3|5|7"},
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
    {"Name,F,Wargear\nA,3,\"Elven cloak, Shieldwall, Balance\"", "elven may weapon", "no||hand"},
    {"Name,F,Options\nA,3,Lance", "weapon", "hand", "“Options”, is not used"},
    {"Name,F,Elven,Wargear\nA,3,no,Elven sword", "elven", "no"},
    {"Name,F,mount.name\nA,3,Pony", "name", "A", "“mount.name”, is not used"},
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
    add_rows(tests, a_table_is_read_as_meant, tables);
    add_rows(tests, a_mistake_is_refused, refusals);
    tcase_add_test(tests, items_take_columns_too);
    tcase_add_test(tests, unknown_headings_can_be_chosen_by_place);
}
