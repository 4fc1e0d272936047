/* Reading and writing files, and failing to. Permissions do not stop root, so a write is made to
 * fail with a limit on file size or a full device. */
#include "files/disk.h"
#include "support/command.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

static void limit_file_size(gpointer unused) {
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
}

static void fill_standard_output(gpointer unused) {
    dup2(open("/dev/full", O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
}

static int count_files(void) {
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    int count = 0;
    while (g_dir_read_name(folder))
        count++;
    return count;
}

START_TEST(a_failed_write_leaves_the_old_file_whole) {
    write_file("odds.csv", "old");
    const Run run = run_cli_after(limit_file_size, "duel -o odds.csv");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "cannot write odds.csv");
    ck_assert_str_eq(read_file("odds.csv"), "old");
    ck_assert_int_eq(count_files(), 1);
}
END_TEST

START_TEST(bad_input_leaves_the_old_file_whole) {
    write_file("odds.csv", "old");
    ck_assert_int_eq(run_cli("duel v.dice=0 -o odds.csv").status, 2);
    ck_assert_str_eq(read_file("odds.csv"), "old");
}
END_TEST

START_TEST(a_full_standard_output_is_a_failure) {
    const Run run = run_cli_after(fill_standard_output, "duel");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "No space left");
}
END_TEST

static const char *const unwritable[] = {"missing/odds.csv", "folder"};

START_TEST(an_unwritable_path_is_named) {
    ck_assert_int_eq(g_mkdir("folder", 0700), 0);
    const Run run = run_cli(od_printf(arena, "duel -o %s", unwritable[_i]));
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, od_printf(arena, "cannot write %s", unwritable[_i]));
}
END_TEST

enum { NOBODY = 65534 };

START_TEST(a_read_only_folder_gets_the_blame) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = g_bytes_new_static("new", 3);
    const bool is_root = geteuid() == 0;
    ck_assert_int_eq(g_mkdir("locked", 0700), 0);
    write_file("locked/odds.csv", "old");
    ck_assert(g_chmod("locked/odds.csv", 0666) == 0 && g_chmod("locked", 0555) == 0 &&
              g_chmod(".", 0755) == 0);

    ck_assert(!is_root || seteuid(NOBODY) == 0);
    const bool passed = od_disk_check_writable("locked/odds.csv", NULL);
    const bool written = od_disk_write("locked/odds.csv", contents, &error);
    ck_assert(!is_root || seteuid(0) == 0);
    ck_assert_int_eq(g_chmod("locked", 0700), 0);

    ck_assert(!passed && !written);
    assert_contains(error->message, "/locked is read-only");
    ck_assert_str_eq(read_file("locked/odds.csv"), "old");
}
END_TEST

START_TEST(replacing_keeps_a_link_and_the_mode) {
    GStatBuf status;
    write_file("real.csv", "old");
    ck_assert(g_chmod("real.csv", 0640) == 0 && symlink("real.csv", "link.csv") == 0);

    cli_output("duel --table grid -o link.csv");
    ck_assert(g_file_test("link.csv", G_FILE_TEST_IS_SYMLINK));
    assert_contains(read_file("real.csv"), "v_score");
    ck_assert_int_eq(g_stat("real.csv", &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777, 0640);
    ck_assert_int_eq(count_files(), 2);
}
END_TEST

/* Only root can set up another user's file. For anyone else this checks the user's own. */
START_TEST(replacing_keeps_the_owner_and_the_group) {
    GStatBuf before, after;
    cli_output("duel --save w");
    ck_assert(geteuid() != 0 || chown("w", NOBODY, NOBODY - 1) == 0);
    ck_assert(g_chmod("w", 0660) == 0 && g_stat("w", &before) == 0);

    cli_output("duel v.dice=2 --save w");
    ck_assert_int_eq(g_stat("w", &after), 0);
    ck_assert_uint_ne(after.st_ino, before.st_ino);
    ck_assert_uint_eq(after.st_uid, before.st_uid);
    ck_assert_uint_eq(after.st_gid, before.st_gid);
    ck_assert_uint_eq(after.st_mode, before.st_mode);
}
END_TEST

START_TEST(a_lock_that_is_held_is_refused_until_it_is_given_back) {
    g_autoptr(GError) error = NULL;
    const int held = od_disk_lock("w", NULL);
    ck_assert_int_ge(held, 0);
    ck_assert_int_eq(od_disk_lock("w", &error), -1);
    assert_contains(error->message, "cannot write w: another program holds a lock");

    od_disk_unlock(held);
    const int next = od_disk_lock("w", NULL);
    ck_assert_int_ge(next, 0);
    od_disk_unlock(next);
    ck_assert_int_ge(od_disk_lock("missing/w", NULL), 0);
}
END_TEST

START_TEST(adding_says_that_it_waits_and_then_gives_up) {
    const int held = od_disk_lock("w", NULL);
    const Run run = run_cli("duel --add-to w --name Axe");
    od_disk_unlock(held);
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "waiting up to 20 s");
    assert_contains(run.err, "cannot write w: another program holds a lock");
    ck_assert_int_eq(count_files(), 0);
}
END_TEST

START_TEST(a_link_to_nothing_gets_its_file) {
    ck_assert(g_mkdir("folder", 0700) == 0 && symlink("folder/hop.csv", "link.csv") == 0 &&
              symlink("new.csv", "folder/hop.csv") == 0);
    cli_output("duel --table grid -o link.csv");
    ck_assert(g_file_test("link.csv", G_FILE_TEST_IS_SYMLINK));
    assert_contains(read_file("folder/new.csv"), "v_score");
}
END_TEST

START_TEST(a_loop_of_links_is_refused) {
    ck_assert_int_eq(symlink("link.csv", "link.csv"), 0);
    const Run run = run_cli("duel -o link.csv");
    ck_assert_int_eq(run.status, 1);
    assert_contains(run.err, "cannot write link.csv");
    ck_assert(g_file_test("link.csv", G_FILE_TEST_IS_SYMLINK));
}
END_TEST

START_TEST(reading_stops_at_8_mib) {
    g_autoptr(GError) error = NULL;
    write_file("large", "");
    ck_assert_int_eq(truncate("large", 8 << 20), 0);
    g_autoptr(GBytes) contents = od_disk_read("large", NULL);
    ck_assert_uint_eq(g_bytes_get_size(contents), 8 << 20);

    ck_assert_int_eq(truncate("large", (8 << 20) + 1), 0);
    ck_assert_ptr_null(od_disk_read("large", &error));
    assert_contains(error->message, "8 MiB");
}
END_TEST

START_TEST(a_missing_file_is_named) {
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(od_disk_read("absent.csv", &error));
    assert_contains(error->message, "cannot read absent.csv");
}
END_TEST

START_TEST(a_title_makes_a_plain_file_name) {
    ck_assert_str_eq(od_keep(arena, od_disk_name_for("Khamûl & Uglúk", "duel")), "Khamûl & Uglúk");
    ck_assert_str_eq(od_keep(arena, od_disk_name_for("../Week 3: 1/6?", "duel")), "Week 3 1 6");
    ck_assert_str_eq(od_keep(arena, od_disk_name_for(" /.", "duel")), "duel");
    ck_assert_uint_eq(
        strlen(od_keep(arena, od_disk_name_for(od_keep(arena, g_strnfill(300, 'n')), "duel"))),
        160);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_title_makes_a_plain_file_name);
    tcase_add_test(tests, a_failed_write_leaves_the_old_file_whole);
    tcase_add_test(tests, bad_input_leaves_the_old_file_whole);
    tcase_add_test(tests, a_full_standard_output_is_a_failure);
    add_rows(tests, an_unwritable_path_is_named, unwritable);
    tcase_add_test(tests, a_read_only_folder_gets_the_blame);
    tcase_add_test(tests, replacing_keeps_a_link_and_the_mode);
    tcase_add_test(tests, replacing_keeps_the_owner_and_the_group);
    tcase_add_test(tests, a_lock_that_is_held_is_refused_until_it_is_given_back);
    tcase_add_test(tests, adding_says_that_it_waits_and_then_gives_up);
    tcase_add_test(tests, a_link_to_nothing_gets_its_file);
    tcase_add_test(tests, a_loop_of_links_is_refused);
    tcase_add_test(tests, reading_stops_at_8_mib);
    tcase_add_test(tests, a_missing_file_is_named);
}
