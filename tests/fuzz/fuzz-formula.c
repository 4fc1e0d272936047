/* Each line is a cell. It is refused at a place in its text, or has chances that add up to 1, which
 * agree with the joint table of all cells and with what is rolled. */
#include "fuzz.h"

#include "formula/throw.h"
#include "report/text.h"

#include <string.h>

enum { CELLS = 4, MOST_MILLISECONDS = 300 };

static bool find_outside(void *data, const char *tab, const char *name, OdNumber *number,
                         const char **why) {
    *number = tab ? od_about(0.3) : od_exactly(od_ratio(data, 2, 3));
    return g_str_equal(name, "x");
}

static void assert_mistake(const char *text, const OdFormulaMistake *mistake) {
    const OdTextSpan place = mistake->place;
    g_assert_true(*mistake->message);
    g_assert_true(0 <= place.start && place.start <= place.end);
    g_assert_cmpuint(place.end, <=, strlen(text));
    g_assert_true(g_utf8_validate(text + place.start, place.end - place.start, NULL));
    g_assert_true(g_utf8_validate(mistake->message, -1, NULL));
}

static void check_text(OdArena *arena, const char *text, OdFormulaUse use) {
    const OdFormulaMistake *mistake = od_formula_check(arena, text, use);
    if (mistake)
        assert_mistake(text, mistake);
    od_formula_plain_number(arena, text);
    od_formula_name_problem(arena, text);
    od_formula_upgrade(arena, text, use);
    od_formula_rename(arena, od_formula_rename_tab(arena, text, "Tab", "It's"), NULL, "a", "other");
}

static void check_quantity(OdArena *arena, OdFormulas *formulas, const OdQuantity *quantity) {
    if (quantity->mistake) {
        assert_mistake(quantity->text, quantity->mistake);
        return;
    }
    g_assert_true(g_utf8_validate(od_formulas_words(formulas, quantity), -1, NULL));
    g_assert_true(g_utf8_validate(od_formulas_working(formulas, quantity), -1, NULL));
    od_formulas_rests_on(formulas, &quantity, 1, true);
    od_formulas_sides(formulas, quantity);
    if (quantity->kind == OD_QUANTITY_YES_NO)
        od_formulas_tests(formulas, quantity);

    const OdOdds *odds = quantity->odds;
    for (int i = 0; odds && i < odds->size; i++)
        g_assert_cmpint(mpz_sgn(&odds->weight[i]), ==, 1);
    g_assert_true(!odds || od_odds_chance(arena, odds, 0, odds->size).value == 1);
}

static void check_together(OdArena *arena, OdFormulas *formulas, const OdQuantity *const *cells,
                           int count) {
    const OdJoint *joint = od_formulas_joint(formulas, cells, count);
    if (!joint || joint->approximate)
        return;
    for (int i = 0; i < count; i++) {
        const OdOdds *odds = cells[i]->odds;
        mpz_ptr sums = od_arena_integers(arena, odds->size);
        for (int row = 0; row < joint->rows; row++)
            mpz_addmul(&sums[joint->index[row * count + i]], &joint->weight[row], odds->total);
        for (int place = 0; place < odds->size; place++) {
            mpz_submul(&sums[place], &odds->weight[place], joint->total);
            g_assert_cmpint(mpz_sgn(&sums[place]), ==, 0);
        }
    }

    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    OdThrow *throw = od_throw_new(arena, formulas, cells, count);
    od_throw_again(throw, dice);
    od_throw_items(arena, throw, &(int){0});
    for (int i = 0; i < count; i++) {
        const OdOutcome rolled = od_throw_value(arena, throw, i);
        const OdOutcome listed = cells[i]->odds->value[od_throw_place(throw, i)];
        g_assert_true(rolled.word ? g_str_equal(rolled.word, listed.word)
                                  : mpq_equal(rolled.number, listed.number));
    }
}

static void check_cells(const char *text, OdJob *job) {
    static const OdFormula uses[CELLS] = {
        {"a"}, {"b", .use = OD_USE_ROLL}, {"c"}, {"e", .use = OD_USE_TEST}};
    g_autoptr(OdArena) arena = od_arena_new();
    g_auto(GStrv) lines = g_strsplit(text, "\n", CELLS);
    OdFormula cells[CELLS];
    int count = 0, valued = 0;
    for (; lines[count]; count++) {
        cells[count] = (OdFormula){uses[count].name, lines[count], uses[count].use};
        check_text(arena, lines[count], uses[count].use);
    }

    OdFormulas *formulas = od_formulas_solve(
        arena, cells, count, &(OdOutside){.find = find_outside, .data = arena}, job);
    const OdQuantity *with_values[CELLS];
    for (int i = 0; formulas && i < count; i++) {
        const OdQuantity *cell = od_formulas_cell(formulas, i);
        check_quantity(arena, formulas, cell);
        if (cell->odds && cell->kind != OD_QUANTITY_LIST)
            with_values[valued++] = cell;
    }
    if (valued > 0)
        check_together(arena, formulas, with_values, valued);
}

typedef struct {
    OdJob job;
    GAsyncQueue *finished;
} Watch;

/* Long work is cancelled, which tries that at every point and keeps the fuzzer quick. */
static void *watch(void *data) {
    Watch *watched = data;
    if (!g_async_queue_timeout_pop(watched->finished, MOST_MILLISECONDS * G_TIME_SPAN_MILLISECOND))
        od_job_cancel(&watched->job);
    return NULL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    g_autoptr(GAsyncQueue) finished = g_async_queue_new();
    Watch watched = {.finished = finished};
    GThread *watcher = g_thread_new("watch", watch, &watched);
    check_cells(text, &watched.job);
    g_async_queue_push(finished, &watched);
    g_thread_join(watcher);
    return 0;
}
