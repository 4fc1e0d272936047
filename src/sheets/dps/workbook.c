/* A swing as formulas, which state the rules apart from the engine. */
#include "sheets/dps/parts.h"

#include "files/xlsx/xlsx.h"
#include "report/text.h"
#include "sheets/dps/workbook-items.h"

/* Rows, as formulas count them. OUTCOMES names a header. */
enum {
    INPUTS = 4,
    OUTCOMES = INPUTS + 6,
    FIRST_SWING = OUTCOMES + 1,
    RESULTS = FIRST_SWING + OD_SWINGS + 2,
};

/* In a second. */
#define SWINGS "(1+haste/100)/speed"

static const OdLook chance = {.unit = OD_UNIT_CHANCE};
static const OdLook amount = {.unit = OD_UNIT_AMOUNT};

static void add_outcome(OdBook *book, const OdSwingTable *table, OdSwing swing) {
    OdArena *arena = book->arena;
    const OdDps *dps = book->setup->inputs;
    const int row = FIRST_SWING + (int)swing;
    OdExact damage = od_mul(arena, table->factor[swing], dps->damage);
    /* The header above the first outcome is text, which a sum passes over. */
    const char *left = od_printf(arena, "MAX(0,1-SUM(D$%d:D%d))", OUTCOMES, row - 1);

    od_book_text(book, OD_AT('A', row), OD_LOOK(OD_LOOK_HEADER, .left = true),
                 _(od_swing_label(swing)));
    if (swing == OD_HIT) {
        od_book_text(book, OD_AT('B', row), OD_LOOK(OD_LOOK_CELL), _("the rest"));
        od_book_number(book, OD_AT('C', row), OD_LOOK(OD_LOOK_CELL), 1);
        od_book_formula(book, OD_AT('D', row), chance, od_exactly(table->chance[swing]),
                        "ROUND(%s,14)", left);
        od_book_text(book, OD_AT('E', row), chance, "");
    } else {
        od_xlsx_input(book, OD_AT('B', row), od_swing_keys[swing]);
        od_xlsx_input(book, OD_AT('C', row), od_printf(arena, "%s_factor", od_swing_keys[swing]));
        od_book_formula(book, OD_AT('D', row), chance, od_exactly(table->chance[swing]),
                        "MAX(0,MIN(B%d/100,%s))", row, left);
        /* Rounding keeps a sum that is exactly at the cap from seeming just past it. */
        od_book_formula(book, OD_AT('E', row), chance,
                        od_exactly(od_sub(arena, table->asked[swing], table->chance[swing])),
                        "ROUND(B%d/100-D%d,14)", row, row);
    }
    od_book_formula(book, OD_AT('F', row), amount, od_exactly(damage), "C%d*damage", row);
    od_book_formula(book, OD_AT('G', row), amount,
                    od_exactly(od_mul(arena, damage, table->chance[swing])), "D%d*F%d", row, row);
}

static void add_outcomes(OdBook *book) {
    const OdDps *dps = book->setup->inputs;
    const OdSwingTable table = od_swing_table(book->arena, dps, od_dps_stats(book->arena, dps));

    od_book_text(book, OD_AT('A', OUTCOMES - 1), OD_LOOK(OD_LOOK_SECTION), _("What a swing does"));
    od_book_headers(book, OD_AT('A', OUTCOMES),
                    (const char *[]){_("Outcome"), _("Asked, %"), _("Factor"), _("Chance"),
                                     _("Past the cap"), _("Damage"), _("Adds"), NULL});
    for (OdSwing swing = 0; swing < OD_SWINGS; swing++)
        add_outcome(book, &table, swing);
    od_xlsx_bars(book, OD_AT('I', INPUTS),
                 (OdChart){OD_CHART_BARS, .title = _("What a swing does"), .x_label = _("Outcome"),
                           .y_label = _("Chance"), .series = {'D' - 'A'}, .series_count = 1},
                 OD_UNIT_CHANCE, OD_AT('A', OUTCOMES), OD_SWINGS);
    od_xlsx_mark_live(book, "outcomes");
}

/* What is taken from misses goes to the first outcome that the cap cuts short, or to plain hits. */
static const char *factor_after_miss(OdArena *arena) {
    const char *factor = "1";
    for (int swing = OD_CRIT; swing > OD_MISS; swing--)
        factor = od_printf(arena, "IF(E%d>0,%s_factor,%s)", FIRST_SWING + swing,
                           od_swing_keys[swing], factor);
    return factor;
}

static void add_results(OdBook *book) {
    OdArena *arena = book->arena;
    const int hit = FIRST_SWING + OD_HIT;
    const struct {
        const char *key, *formula;
    } results[] = {
        {"dps", "mean_damage*" SWINGS},
        {"mean_damage", od_printf(arena, "SUM(G%d:G%d)", FIRST_SWING, hit)},
        {"to_crit_cap", od_printf(arena, "D%d+D%d-crit/100", FIRST_SWING + OD_CRIT, hit)},
        {"to_hit_cap", "miss/100"},
        {"slope_damage", od_printf(arena, "SUMPRODUCT(C%d:C%d,D%d:D%d)*" SWINGS, FIRST_SWING, hit,
                                   FIRST_SWING, hit)},
        {"slope_crit", od_printf(arena, "IF(D%d>0,(crit_factor-1)*damage*" SWINGS ",0)", hit)},
        {"slope_miss", od_printf(arena, "IF(miss>0,(miss_factor-%s)*damage*" SWINGS ",0)",
                                 factor_after_miss(arena))},
        {"slope_speed", "-dps/speed"},
    };
    const OdLook label = {OD_LOOK_HEADER, .left = true};

    od_book_text(book, OD_AT('A', RESULTS - 1), OD_LOOK(OD_LOOK_SECTION), _("Results"));
    for (int i = 0; i < (int)G_N_ELEMENTS(results); i++) {
        const OdLook look = {.role = OD_ROLE_FIRST, .shade = i ? 0 : 0.2F, .strong = i == 0};
        const OdResult *result = od_report_result(book->report, results[i].key);
        od_book_merge(book, OD_AT('A', RESULTS + i), OD_AT('B', RESULTS + i), label);
        od_book_text(book, OD_AT('A', RESULTS + i), label, result->label);
        od_book_result(book, OD_AT('C', RESULTS + i), look, results[i].key, "%s",
                       results[i].formula);
    }
}

void od_dps_add_formulas(OdBook *book) {
    static const char *const inputs[] = {"damage", "speed", "haste", "ap_per_dps"};
    const OdDps *dps = book->setup->inputs;

    od_xlsx_add_live_sheet(book, "DPS", _("What is the mean damage of a swing?"));
    for (int i = 0; i < (int)G_N_ELEMENTS(inputs); i++)
        od_xlsx_labelled_input(book, OD_AT('A', INPUTS + i), inputs[i]);
    add_outcomes(book);
    add_results(book);
    if (dps->items > 0)
        od_dps_add_item_formulas(book);
}
