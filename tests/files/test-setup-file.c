/* Files of one setup. The files in data/format-1 are the record of format 1: never rewrite them. */
#include "files/document-file.h"
#include "support/command.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *const recorded[] = {
    "duel 'v.name=Iron Guard' v.dice=2 v.fight=4 'v.2.name=Éowyn \"the fair\"' v.2.fight=5 "
    "v.2.might=1 v.2.strike=d3 v.2.elven=yes v.banner=yes h.name=Orcs h.dice=2 h.penalty=-1 "
    "h.reroll=yes",
    "fight v.name=Rider v.attacks=2 v.fight=4 v.strength=4 v.defence=6 v.wounds=2 v.fate=1 "
    "v.might=1 v.strike=d6 v.charge=knockdown v.wound_bonus=1 h.name=Orc h.wound_reroll=ones "
    "h.trapped=yes h.banner=yes h.penalty=keep6",
    "cover target=8 side=left old_modifier=2 rule=old location=head 'weapon.name=LRM 10' "
    "weapon.damage=1 weapon.rack=10 weapon.group=5 weapon.2.name=Laser weapon.2.modifier=-2",
    "dps crit=20 miss=8.6 speed=7/3 glance=24 "
    "'item.1.name=Keen boots' item.1.slot=Feet item.1.ap=42 item.1.crit=1 "
    "'item.2.name=Heavy boots' item.2.slot=Feet item.2.ap=70 "
    "'item.3.name=Steady ring' item.3.slot=Ring item.3.ap=10 item.3.hit=2 "
    "'item.4.name=Lucky ring' item.4.slot=Ring item.4.crit=2.5 "
    "'item.5.name=Quick gloves' item.5.slot=Hands item.5.damage=1 item.5.crit=1 item.5.hit=1 "
    "item.5.speed=-0.03 'item.6.name=Iron gloves' item.6.slot=Hands item.6.ap=36 item.6.damage=4",
};

static const char *record_of(const char *sheet) {
    return data_path(od_printf(arena, "format-1/%s.oddsheet", sheet));
}

static bool save(const OdSetup *setup, const char *path) {
    g_autoptr(OdDocument) document = od_document_new();
    g_autoptr(OdEntry) entry = od_entry_new(setup);
    return od_document_put(document, entry, 0, NULL) && od_document_save(document, path, NULL);
}

static void assert_holds(const char *path, const OdSetup *wanted) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(OdDocument) opened = od_document_load(path, od_sheets, notes, &error);
    ck_assert_msg(opened, "%s", error->message);
    ck_assert_str_eq(notes->str, "");
    ck_assert_int_eq(od_document_count(opened), 1);
    ck_assert(od_setup_equal(od_document_showing(opened)->setup, wanted));
}

START_TEST(format_1_opens_whole) {
    const OdSetup *wanted = setup_of(recorded[_i]);
    assert_holds(record_of(wanted->sheet->id), wanted);
}
END_TEST

START_TEST(every_example_survives_saving) {
    for (const OdSheet *const *sheet = od_sheets; *sheet; sheet++) {
        for (const OdExample *example = (*sheet)->examples; example->title; example++) {
            g_autoptr(OdSetup) setup = od_setup_new_example(*sheet, example);
            ck_assert(save(setup, "saved"));
            assert_holds("saved", setup);
        }
    }
}
END_TEST

START_TEST(the_command_line_saves_and_opens_with_changes) {
    cli_output("duel v.fight=4 h.dice=2 'v.name=<b>& =1+1' --save guard.oddsheet");
    JsonNode *json = cli_json("open guard.oddsheet v.dice=2");
    ck_assert_str_eq(json_text(json, "results/v_wins/exact"), "791/1296");
    ck_assert_str_eq(json_text(json, "inputs/v.1.name"), "<b>& =1+1");
}
END_TEST

START_TEST(a_file_cut_anywhere_is_refused) {
    const char *whole = read_file(record_of("duel"));
    for (const char *cut = whole + 1; cut <= strrchr(whole, '}'); cut++) {
        g_autoptr(GBytes) part = g_bytes_new(whole, cut - whole);
        g_autoptr(GError) error = NULL;
        ck_assert_ptr_null(od_document_decode(part, od_sheets, NULL, &error));
        assert_contains(error->message, "cut short");
    }
}
END_TEST

#define HEAD "{\"format\": \"oddsheet\", \"version\": "
#define INPUTS HEAD "1, \"sheet\": \"duel\", \"inputs\": {"

static const struct {
    const char *text, *reason;
} refused[] = {
    {"", "empty"},
    {"Name,Fight\nOrc,3\n", "not an Oddsheet setup"},
    {"{\"name\": \"other\", \"version\": 1}", "not an Oddsheet setup"},
    {HEAD "4, \"sheets\": []}", "newer Oddsheet, in format version 4"},
    {HEAD "1, \"sheet\": \"duel\"}", "“inputs”"},
    {HEAD "1,\n\"sheet\": \"duel\",}", "damaged at line 2"},
    {"{}\n" HEAD "1, \"sheet\": \"duel\", \"inputs\": {}}", "more after"},
    {HEAD "1, \"sheet\": \"chess\", \"inputs\": {}}", "chess"},
    {HEAD "1, \"sheet\": \"duel\", \"inputs\": {\"v.dice\": \"0\"}}", "from 1 to 100"},
    {HEAD "1, \"sheet\": \"duel\", \"inputs\": {\"v.dise\": \"2\"}}", "v.dice"},
    {HEAD "1, \"sheet\": \"dps\", \"inputs\": {\"crit\": [1]}}", "in quotes"},
    {HEAD "1, // mine\n \"sheet\": \"duel\", \"inputs\": {}}", "no comments"},
    {HEAD "010, \"sheet\": \"duel\", \"inputs\": {}}", "format version 10"},
    {INPUTS "\"v.dice\": 0x10}}", "“0x10”"},
    {INPUTS "\"v.dice\": 18446744073709551618}}", "“18446744073709551618”"},
    {INPUTS "\"v.dice\": \"2\\u00003\"}}", "damaged"},
    {INPUTS "\"v.name=a\": \"b\"}}", "no key"},
};

static const struct {
    const char *text, *setup, *note;
} typed[] = {
    {INPUTS "\"v.dice\":010}}", "duel v.dice=10", ""},
    {INPUTS "\"v.dice\": 09, \"v.penalty\": -01}}", "duel v.dice=9 v.penalty=-1", ""},
    {INPUTS "\"v.name\": 007, \"v.elven\": true}}", "duel v.name=007 v.elven=yes", ""},
    {HEAD "1.0, \"sheet\": \"dps\", \"inputs\": {\"crit\": 0.1}}", "dps crit=1/10", ""},
    {INPUTS "\"v.dice\": 2, \"v.dice\": 3}}", "duel v.dice=3", "v.dice is given twice"},
    {INPUTS "\"v.dice\": 2, \"V.1.dice\": 3}}", "duel v.dice=3", "V.1.dice is given twice"},
    {INPUTS "\"v.dice\": 2}, \"inputs\": {}}", "duel", "inputs is given twice"},
    {INPUTS "\"v.3.dice\": 2}}", "duel v.3.dice=2", "v.2 is not given"},
};

START_TEST(a_file_typed_by_hand_means_what_it_says) {
    g_autoptr(GString) notes = g_string_new(NULL);
    write_file("typed", typed[_i].text);
    g_autoptr(OdDocument) opened = od_document_load("typed", od_sheets, notes, NULL);

    ck_assert(opened &&
              od_setup_equal(od_document_showing(opened)->setup, setup_of(typed[_i].setup)));
    assert_contains(notes->str, typed[_i].note);
    ck_assert(*typed[_i].note || notes->len == 0);
}
END_TEST

START_TEST(a_bad_file_is_refused_with_the_reason) {
    write_file("bad.oddsheet", refused[_i].text);
    assert_refused(&(Refusal){"open bad.oddsheet", {"bad.oddsheet: ", refused[_i].reason}});
}
END_TEST

static void die(int signal_number) {
    raise(SIGKILL);
}

/* The kernel signals a write past the limit on file size, which puts the kill at a known byte. */
static const rlim_t bytes_before_the_kill[] = {0, 1, 200, 400};

START_TEST(a_kill_in_mid_save_loses_nothing) {
    const OdSetup *before = setup_of(recorded[0]), *after = setup_of(recorded[1]);
    int status;
    ck_assert(save(before, "work"));

    const pid_t saver = fork();
    if (saver == 0) {
        signal(SIGXFSZ, die);
        setrlimit(RLIMIT_FSIZE,
                  &(struct rlimit){bytes_before_the_kill[_i], bytes_before_the_kill[_i]});
        _exit(save(after, "work"));
    }
    ck_assert_int_eq(waitpid(saver, &status, 0), saver);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    assert_holds("work", before);

    ck_assert(save(after, "work"));
    assert_holds("work", after);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, a_file_typed_by_hand_means_what_it_says, typed);
    add_rows(tests, format_1_opens_whole, recorded);
    tcase_add_test(tests, every_example_survives_saving);
    tcase_add_test(tests, the_command_line_saves_and_opens_with_changes);
    tcase_add_test(tests, a_file_cut_anywhere_is_refused);
    add_rows(tests, a_bad_file_is_refused_with_the_reason, refused);
    add_rows(tests, a_kill_in_mid_save_loses_nothing, bytes_before_the_kill);
}
