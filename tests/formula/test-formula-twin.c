/* The solver and the roller against a twin that lists every throw. */
#include "support/formula-twin.h"
#include "support/support.h"

#include "formula/throw.h"

enum { SEEDS = 10, SETS_PER_SEED = 400, ROLLS = 20 };

static const char *described(OdArena *work, const Twin *twin) {
    return od_printf(work, "c0=%s  c1=%s  c2=%s  c3=%s", twin->text[0], twin->text[1],
                     twin->text[2], twin->text[3]);
}

static char *key_of(const double *values, int cells) {
    GString *key = g_string_new(NULL);
    for (int i = 0; i < TWIN_CELLS; i++)
        if (cells & 1 << i)
            g_string_append_printf(key, "%.17g ", values[i] + 0.0);
    return g_string_free(key, FALSE);
}

/* From the values of the cells whose bits are set to their chance. */
static GHashTable *listed(OdArena *work, const Twin *twin, int cells) {
    GHashTable *chances = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    mpq_ptr one = od_arena_rational(work);
    for (int i = 0; i < twin->throws; i++) {
        char *key = key_of(twin->throw[i].value, cells);
        mpq_ptr chance = g_hash_table_lookup(chances, key);
        chance = chance ? chance : od_arena_rational(work);
        mpq_set_ui(one, 1, twin->throw[i].one_in);
        mpq_add(chance, chance, one);
        g_hash_table_insert(chances, key, chance);
    }
    return od_arena_keep(work, chances, (GDestroyNotify)g_hash_table_unref);
}

static void check_joint(OdArena *work, const Twin *twin, OdFormulas *formulas,
                        const OdQuantity *const *all, int cells) {
    const OdQuantity *some[TWIN_CELLS];
    int count = 0;
    for (int i = 0; i < TWIN_CELLS; i++)
        if (cells & 1 << i)
            some[count++] = all[i];
    const OdJoint *joint = od_formulas_joint(formulas, some, count);
    GHashTable *wanted = listed(work, twin, cells);
    bool agrees = joint && joint->rows == (int)g_hash_table_size(wanted);

    for (int row = 0; agrees && row < joint->rows; row++) {
        double values[TWIN_CELLS] = {0};
        const int *index = &joint->index[row * count];
        for (int i = 0; i < TWIN_CELLS; i++)
            if (cells & 1 << i)
                values[i] = mpq_get_d(all[i]->odds->value[*index++].number);
        g_autofree char *key = key_of(values, cells);
        OdExact chance = g_hash_table_lookup(wanted, key);
        agrees = chance && mpq_equal(chance, od_quotient(work, &joint->weight[row], joint->total));
    }
    if (!agrees)
        ck_abort_msg("Cells %d differ: %s", cells, described(work, twin));
}

static void check_rolls(OdArena *work, const Twin *twin, OdFormulas *formulas,
                        const OdQuantity *const *all, GRand *random) {
    const int every_cell = (1 << TWIN_CELLS) - 1;
    GHashTable *possible = listed(work, twin, every_cell);
    OdThrow *throw = od_throw_new(work, formulas, all, TWIN_CELLS);
    for (int roll = 0; roll < ROLLS; roll++) {
        double values[TWIN_CELLS];
        od_throw_again(throw, random);
        for (int i = 0; i < TWIN_CELLS; i++)
            values[i] = mpq_get_d(od_throw_value(work, throw, i).number);
        g_autofree char *key = key_of(values, every_cell);
        if (!g_hash_table_contains(possible, key))
            ck_abort_msg("%s cannot be rolled: %s", key, described(work, twin));
    }
}

static void check_set(OdArena *work, const Twin *twin, GRand *random) {
    OdFormula cells[TWIN_CELLS + 1] = {[TWIN_CELLS] = {"bag", TWIN_BAG}};
    const int turn = g_rand_int_range(random, 0, TWIN_CELLS);
    for (int i = 0; i < TWIN_CELLS; i++)
        cells[(i + turn) % TWIN_CELLS] = (OdFormula){od_printf(work, "c%d", i), twin->text[i],
                                                     twin->is_test[i] ? OD_USE_TEST : OD_USE_CELL};
    OdFormulas *formulas = od_formulas_solve(work, cells, TWIN_CELLS + 1, NULL, NULL);

    const OdQuantity *all[TWIN_CELLS];
    const OdFormulaMistake *mistake = NULL;
    for (int i = TWIN_CELLS - 1; i >= 0; i--) {
        all[i] = od_formulas_cell(formulas, (i + turn) % TWIN_CELLS);
        mistake = all[i]->mistake ? all[i]->mistake : mistake;
    }
    if (twin->can_go_wrong != (mistake != NULL))
        ck_abort_msg("%s %s", mistake ? mistake->message : "No mistake:", described(work, twin));
    if (mistake)
        return;
    for (int i = 0; i < TWIN_CELLS; i++)
        check_joint(work, twin, formulas, all, 1 << i);
    check_joint(work, twin, formulas, all, 3 << 2);
    check_joint(work, twin, formulas, all, g_rand_int_range(random, 1, 1 << TWIN_CELLS));
    check_rolls(work, twin, formulas, all, random);
}

START_TEST(random_formulas_with_shared_cells) {
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    for (int checked = 0; checked < SETS_PER_SEED;) {
        g_autoptr(OdArena) work = od_arena_new();
        const Twin *twin = twin_new(work, random);
        if (twin)
            check_set(work, twin, random);
        checked += twin != NULL;
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, random_formulas_with_shared_cells, 0, SEEDS);
}
