/* Labels keep apart, and inside their chart. */
#include "chart/plots/label-room.h"
#include "support/support.h"

#include <math.h>

enum { LABELS = 9, SEEDS = 20 };

static const OdBox area = {.x = 0, .y = 0, .width = 400, .height = 220};

static bool are_apart(OdBox a, OdBox b) {
    return fmax(a.x, b.x) >= fmin(a.x + a.width, b.x + b.width) ||
           fmax(a.y, b.y) >= fmin(a.y + a.height, b.y + b.height);
}

START_TEST(labels_of_one_point_all_find_room) {
    g_auto(OdLabelRoom) room = od_label_room(area);
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    const double x = g_rand_double_range(random, 50, 350), y = g_rand_double_range(random, 40, 180);
    OdBox label[LABELS];

    for (int i = 0; i < LABELS; i++) {
        label[i] = (OdBox){.x = x, .y = y, .width = 90, .height = 15};
        ck_assert(od_label_room_take_near(&room, &label[i], g_rand_double_range(random, -3, 3)));
        ck_assert(label[i].x >= 0 && label[i].x + label[i].width <= area.width);
        ck_assert(label[i].y >= 0 && label[i].y + label[i].height <= area.height);
        for (int earlier = 0; earlier < i; earlier++)
            ck_assert(are_apart(label[i], label[earlier]));
    }
}
END_TEST

START_TEST(a_full_chart_takes_no_label) {
    g_auto(OdLabelRoom) room = od_label_room(area);
    OdBox label = {.x = 200, .y = 100, .width = 20, .height = 15};
    od_label_room_block(&room, area);
    ck_assert(!od_label_room_take_near(&room, &label, 0));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, labels_of_one_point_all_find_room, 0, SEEDS);
    tcase_add_test(tests, a_full_chart_takes_no_label);
}
