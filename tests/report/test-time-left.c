/* The time that work has to go, from made-up clocks. */
#include "report/time-left.h"
#include "support/support.h"

static const char *left_after(OdPace *pace, double share, double seconds) {
    od_pace_record(pace, share, (gint64)(seconds * G_TIME_SPAN_SECOND));
    char *words = od_time_left(pace);
    return words ? od_keep(arena, words) : "";
}

START_TEST(the_pace_so_far_gives_the_time_left) {
    OdPace pace = {0};
    ck_assert_str_eq(left_after(&pace, 0, 100), "");
    ck_assert_str_eq(left_after(&pace, 0.125, 100.25), "");
    ck_assert_str_eq(left_after(&pace, 0.25, 110), "about 30 s left");
    ck_assert_str_eq(left_after(&pace, 0.5, 400), "about 5 min left");
}

START_TEST(a_new_stage_has_its_own_pace) {
    OdPace pace = {0};
    left_after(&pace, 0, 0);
    left_after(&pace, 1, 60);
    ck_assert_str_eq(left_after(&pace, 0.25, 61), "");
    ck_assert_str_eq(left_after(&pace, 0.5, 63), "about 4 s left");
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_pace_so_far_gives_the_time_left);
    tcase_add_test(tests, a_new_stage_has_its_own_pace);
}
