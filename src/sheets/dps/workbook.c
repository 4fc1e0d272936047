/* A swing and the items as formulas, which state the rules apart from the engine. */
#include "sheets/dps/parts.h"

#include "files/xlsx/xlsx.h"
#include "report/text.h"

/* Rows, as formulas count them. OUTCOMES and ITEMS name headers; ITEMS is on its own worksheet. */
enum {
    INPUTS = 4,
    OUTCOMES = INPUTS + 5,
    FIRST_SWING = OUTCOMES + 1,
    RESULTS = FIRST_SWING + OD_SWINGS + 2,
    ITEMS = 5,
};

enum { MOST_CHARTED_ITEMS = 20 };

/* An item's columns. After its change in damage comes the chance of each outcome with it. */
#define ESTIMATE_COLUMN 'B'
#define ITEM_INPUT_COLUMN 'D'
#define DAMAGE_COLUMN 'I'
#define SWING_COLUMN 'J'

static const char *const keys[OD_HIT] = {"miss",   "dodge", "parry", "evade",
                                         "glance", "block", "crit"};
static const OdLook chance = {.unit = OD_UNIT_CHANCE};
static const OdLook amount = {.unit = OD_UNIT_AMOUNT};

/* A chart whose data is only on the worksheet. One row of zeros stands in, to give the unit. */
static void add_bars(OdBook *book, OdAt at, OdChart chart, OdUnit unit, OdAt data, int rows) {
    OdTable *columns = od_table_new(book->arena, NULL, NULL);
    for (int i = 0; i <= chart.series[chart.series_count - 1]; i++) {
        od_table_add_column(columns, NULL, NULL);
        od_table_add(columns, od_cell_new(book->arena, unit, od_about(0)));
    }
    chart.table = columns;
    od_xlsx_chart(book, at, &chart, data, rows);
}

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
        od_xlsx_input(book, OD_AT('B', row), keys[swing]);
        od_xlsx_input(book, OD_AT('C', row), od_printf(arena, "%s_factor", keys[swing]));
        od_book_formula(book, OD_AT('D', row), chance, od_exactly(table->chance[swing]),
                        "MIN(B%d/100,%s)", row, left);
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
    add_bars(book, OD_AT('I', INPUTS),
             (OdChart){OD_CHART_BARS, .title = _("What a swing does"), .x_label = _("Outcome"),
                       .y_label = _("Chance"), .series = {'D' - 'A'}, .series_count = 1},
             OD_UNIT_CHANCE, OD_AT('A', OUTCOMES), OD_SWINGS);
    od_xlsx_mark_live(book, "outcomes");
}

/* What is taken from misses goes to the first outcome that the cap cuts short, or to plain hits. */
static const char *factor_after_miss(OdArena *arena) {
    const char *factor = "1";
    for (int swing = OD_CRIT; swing > OD_MISS; swing--)
        factor =
            od_printf(arena, "IF(E%d>0,%s_factor,%s)", FIRST_SWING + swing, keys[swing], factor);
    return factor;
}

static void add_results(OdBook *book) {
    OdArena *arena = book->arena;
    const int hit = FIRST_SWING + OD_HIT;
    const struct {
        const char *key, *formula;
    } results[] = {
        {"dps", "mean_damage/speed"},
        {"mean_damage", od_printf(arena, "SUM(G%d:G%d)", FIRST_SWING, hit)},
        {"to_crit_cap", od_printf(arena, "D%d+D%d-crit/100", FIRST_SWING + OD_CRIT, hit)},
        {"to_hit_cap", "miss/100"},
        {"slope_damage",
         od_printf(arena, "SUMPRODUCT(C%d:C%d,D%d:D%d)/speed", FIRST_SWING, hit, FIRST_SWING, hit)},
        {"slope_crit", od_printf(arena, "IF(D%d>0,(crit_factor-1)*damage/speed,0)", hit)},
        {"slope_miss",
         od_printf(arena, "IF(miss>0,(miss_factor-%s)*damage/speed,0)", factor_after_miss(arena))},
        {"slope_speed", "-dps/speed"},
    };
    const OdLook label = {OD_LOOK_HEADER, .left = true};

    od_book_text(book, OD_AT('A', RESULTS - 1), OD_LOOK(OD_LOOK_SECTION), _("Results"));
    for (int i = 0; i < (int)G_N_ELEMENTS(results); i++) {
        const OdLook look = {.role = OD_ROLE_FIRST, .shade = i ? 0 : 0.2F, .strong = i == 0};
        od_book_merge(book, OD_AT('A', RESULTS + i), OD_AT('B', RESULTS + i), label);
        od_book_text(book, OD_AT('A', RESULTS + i), label,
                     od_report_result(book->report, results[i].key)->label);
        od_book_result(book, OD_AT('C', RESULTS + i), look, results[i].key, "%s",
                       results[i].formula);
    }
}

static const char *asked_with_item(OdArena *arena, OdSwing swing, int row) {
    switch (swing) {
    case OD_MISS:
        return od_printf(arena, "(miss-G%d)/100", row);
    case OD_CRIT:
        return od_printf(arena, "(crit+F%d)/100", row);
    case OD_HIT:
        return "1";
    default:
        return od_printf(arena, "%s/100", keys[swing]);
    }
}

/* Writes the chance of each outcome with the item. Returns the mean of their factors. */
static const char *add_item_swing(OdBook *book, int row, const OdSwingTable *table) {
    OdArena *arena = book->arena;
    GString *mean = g_string_new(NULL);

    for (int swing = 0; swing < OD_SWINGS; swing++) {
        const char column = SWING_COLUMN + swing;
        const char *left = swing == OD_MISS ? "1"
                                            : od_printf(arena, "1-SUM($%c%d:%c%d)", SWING_COLUMN,
                                                        row, column - 1, row);
        od_book_formula(book, OD_AT(column, row), chance, od_exactly(table->chance[swing]),
                        "MAX(0,MIN(%s,%s))", asked_with_item(arena, swing, row), left);
        g_string_append_printf(mean, "%c%d", column, row);
        if (swing != OD_HIT)
            g_string_append_printf(mean, "*%s_factor+", keys[swing]);
    }
    return od_keep(arena, g_string_free(mean, FALSE));
}

static void add_item(OdBook *book, int number) {
    OdArena *arena = book->arena;
    const OdDps *dps = book->setup->inputs;
    const int row = ITEMS + number;
    const OdStats vector = od_item_vector(arena, dps, &dps->item[number - 1]);
    const OdSwingTable table =
        od_swing_table(arena, dps, od_stats_add(arena, od_dps_stats(arena, dps), vector));
    const bool weapon = od_item_is_weapon(&dps->item[number - 1]);
    const char *slower = od_printf(arena, weapon ? "(H%d-speed)" : "H%d", row);

    od_book_formula(book, OD_AT(DAMAGE_COLUMN, row), OD_LOOK(.unit = OD_UNIT_GAIN),
                    od_exactly(vector.at[OD_STAT_DAMAGE]), "E%d%s+D%d*speed/ap_per_dps", row,
                    weapon ? "-damage" : "", row);
    od_book_result(book, OD_AT(ESTIMATE_COLUMN, row), OD_LOOK(OD_LOOK_CELL),
                   od_printf(arena, "item_%d_estimate", number),
                   "I%d*slope_damage+F%d/100*slope_crit-G%d/100*slope_miss+%s*slope_speed", row,
                   row, row, slower);
    /* The program refuses a swing that takes no time, so the formula gives no number for one. */
    od_book_result(book, OD_AT(ESTIMATE_COLUMN + 1, row), OD_LOOK(.strong = true),
                   od_printf(arena, "item_%d_gain", number),
                   "IF(speed+%s>0,(%s)*(damage+I%d)/(speed+%s)-dps,NA())", slower,
                   add_item_swing(book, row, &table), row, slower);
}

static void add_items(OdBook *book, int items) {
    static const char *const inputs[] = {"item.1.ap", "item.1.damage", "item.1.crit", "item.1.hit",
                                         "item.1.speed"};
    const bool all_charted = items <= MOST_CHARTED_ITEMS;

    od_xlsx_add_live_sheet(book, "Items", _("Which item is better?"));
    od_book_text(book, OD_AT(SWING_COLUMN, ITEMS - 1), OD_LOOK(OD_LOOK_NOTE),
                 _("The chance of each outcome with the item"));
    od_book_headers(book, OD_AT('A', ITEMS),
                    (const char *[]){_("Item"), _("Estimate"), _("True gain"), _("Attack power"),
                                     _("Damage"), _("Crit, %"), _("Hit, %"), _("Speed"),
                                     _("Δ damage"), NULL});
    for (int swing = 0; swing < OD_SWINGS; swing++)
        od_book_text(book, OD_AT(SWING_COLUMN + swing, ITEMS), OD_LOOK(OD_LOOK_HEADER),
                     _(od_swing_label(swing)));
    worksheet_freeze_panes(book->sheet, ITEMS, 1);
    od_xlsx_input_column(book, OD_AT('A', ITEMS + 1), "item.1.name");
    for (int i = 0; i < (int)G_N_ELEMENTS(inputs); i++)
        od_xlsx_input_column(book, OD_AT(ITEM_INPUT_COLUMN + i, ITEMS + 1), inputs[i]);
    for (int number = 1; number <= items; number++)
        add_item(book, number);

    add_bars(book,
             all_charted ? OD_AT('B', ITEMS + items + 2)
                         : OD_AT(SWING_COLUMN + OD_SWINGS + 1, ITEMS + 1),
             (OdChart){OD_CHART_BARS,
                       .title = all_charted ? _("What each item adds") : _("The first items"),
                       .x_label = _("Item"), .y_label = _("DPS"), .series = {1, 2},
                       .series_count = 2},
             OD_UNIT_GAIN, OD_AT('A', ITEMS), MIN(items, MOST_CHARTED_ITEMS));
    od_xlsx_mark_live(book, "items");
}

void od_dps_add_formulas(OdBook *book) {
    static const char *const inputs[] = {"damage", "speed", "ap_per_dps"};
    const OdDps *dps = book->setup->inputs;

    od_xlsx_add_live_sheet(book, "DPS", _("What is the mean damage of a swing?"));
    for (int i = 0; i < (int)G_N_ELEMENTS(inputs); i++)
        od_xlsx_labelled_input(book, OD_AT('A', INPUTS + i), inputs[i]);
    add_outcomes(book);
    add_results(book);
    if (dps->items > 0)
        add_items(book, dps->items);
}
