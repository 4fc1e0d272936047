/* One shot at a target in cover as formulas, which state the rules apart from the engine. */
#include "sheets/cover/parts.h"

#include "files/xlsx/xlsx.h"
#include "report/text.h"

enum { FACES = 6, SUM_COUNT = OD_HIGHEST_SUM - OD_LOWEST_SUM + 1, CHARTED_SIDES = 3 };

/* Rows, as formulas count them. Each but INPUTS names the headers of its part. */
enum {
    INPUTS = 4,
    SHOT = INPUTS + 7,
    HIT = SHOT + 1,
    DAMAGE = SHOT + 2,
    LOCATIONS = SHOT + 3,
    LOCATIONS_END = LOCATIONS + OD_LOCATIONS - 1,
    SUMS = LOCATIONS_END + 3,
    PUNCH = SUMS + SUM_COUNT + 3,
    TO_HIT = PUNCH + FACES + 3,
};

/* Where each roll lands, from the front or the rear, the left and the right. */
static const char *const hit_table[CHARTED_SIDES] = {"ct ra ra rl rt ct lt ll la la head",
                                                     "lt ll la la ll lt ct rt ra rl head",
                                                     "rt rl ra ra rl rt ct lt la ll head"};
static const char *const punch_table[CHARTED_SIDES] = {"la lt ct rt ra head", "lt lt ct la la head",
                                                       "rt rt ct ra ra head"};

static const OdLook chance = {.unit = OD_UNIT_CHANCE};
static const OdLook label = {OD_LOOK_HEADER, .left = true};

/* The chance that 2d6 makes `target`, which is a cell or a name, under the rule. */
static const char *to_hit(OdBook *book, OdRule rule, const char *target) {
    static const char *const added[OD_RULES] = {"", "+old_modifier", "+new_modifier"};
    return od_printf(book->arena, "SUMIF($A$%d:$A$%d,\">=\"&(%s%s),$B$%d:$B$%d)", SUMS + 1,
                     SUMS + SUM_COUNT, target, added[rule], SUMS + 1, SUMS + SUM_COUNT);
}

/* Columns E to G hold the rule's table, and D the column of it that the side picks. */
static void add_landings(OdBook *book, int top, OdRule rule) {
    const OdCover *cover = book->setup->inputs;
    const bool punch = rule == OD_RULE_OLD;

    od_book_headers(book, OD_AT('D', top),
                    (const char *[]){_("Lands on"), _("Front, rear"), _("Left"), _("Right"), NULL});
    for (int side = 0; side < CHARTED_SIDES; side++) {
        g_auto(GStrv) codes = g_strsplit((punch ? punch_table : hit_table)[side], " ", 0);
        for (int i = 0; codes[i]; i++)
            od_book_text(book, OD_AT('E' + side, top + 1 + i), OD_LOOK(OD_LOOK_CELL), codes[i]);
    }
    for (int i = 0; i < (punch ? FACES : SUM_COUNT); i++) {
        const int row = top + 1 + i, roll = i + (punch ? 1 : OD_LOWEST_SUM);
        od_book_text_formula(book, OD_AT('D', row), OD_LOOK(.strong = true),
                             od_location_choices[od_cover_location(cover->side, rule, roll)].id,
                             "IF(side=\"left\",F%d,IF(side=\"right\",G%d,E%d))", row, row, row);
    }
}

static void add_dice(OdBook *book) {
    const OdTable *sums = od_xlsx_live_table(book, OD_AT('A', SUMS), "sums");
    for (int i = 0; i < SUM_COUNT; i++) {
        const int row = SUMS + 1 + i;
        od_book_formula(book, OD_AT('B', row), chance, od_table_cell(sums, i, 1)->number,
                        "(6-ABS(A%d-7))/36", row);
        od_book_formula(book, OD_AT('C', row), chance, od_table_cell(sums, i, 2)->number,
                        "SUM(B$%d:B%d)", SUMS + 1, row);
    }
    add_landings(book, SUMS, OD_RULE_OPEN);

    od_book_text(book, OD_AT('A', PUNCH - 1), OD_LOOK(OD_LOOK_SECTION),
                 _("The punch table of the old rule"));
    od_book_headers(book, OD_AT('A', PUNCH), (const char *[]){_("Die"), _("Chance"), NULL});
    for (int face = 1; face <= FACES; face++) {
        od_book_number(book, OD_AT('A', PUNCH + face), label, face);
        od_book_formula(book, OD_AT('B', PUNCH + face), chance, od_about(1.0 / FACES), "1/6");
    }
    add_landings(book, PUNCH, OD_RULE_OLD);
}

static OdNumber in_36(int ways) {
    return od_about((double)ways / OD_TWO_DICE_WAYS);
}

/* The rule's results, and further right the share of its hits that each of them takes. */
static void add_rule(OdBook *book, OdRule rule) {
    const OdCover *cover = book->setup->inputs;
    const char *id = od_rule_choices[rule].id;
    const char result = 'B' + rule, share = 'F' + rule;
    const int first = (rule == OD_RULE_OLD ? PUNCH : SUMS) + 1;
    const int last = rule == OD_RULE_OLD ? PUNCH + FACES : SUMS + SUM_COUNT;
    const OdLook header = {OD_LOOK_HEADER, .role = od_rule_role(rule)};
    const OdLook strong = {.role = header.role, .shade = 0.2F, .strong = true};

    od_book_text(book, OD_AT(result, SHOT), header, _(od_rule_choices[rule].label));
    od_book_text(book, OD_AT(share, HIT), header, _(od_rule_choices[rule].label));
    od_book_result(book, OD_AT(result, HIT), strong, od_printf(book->arena, "%s_hit", id), "%s",
                   to_hit(book, rule, "target"));
    od_book_result(book, OD_AT(result, DAMAGE), strong, od_printf(book->arena, "%s_damage", id),
                   "%s_hit*%c%d", id, share, DAMAGE);
    od_book_formula(book, OD_AT(share, DAMAGE), chance,
                    in_36(od_cover_damage_ways(cover->side, rule)), "SUM(%c%d:%c%d)", share,
                    LOCATIONS, share, LOCATIONS_END);

    for (OdLocation location = 0; location < OD_LOCATIONS; location++) {
        const int row = LOCATIONS + (int)location;
        const char *lands = od_printf(book->arena, "SUMIF($D$%d:$D$%d,$E%d,$B$%d:$B$%d)", first,
                                      last, row, first, last);
        if (rule == OD_RULE_NEW)
            lands = od_printf(book->arena, "IF(OR($E%d=\"ll\",$E%d=\"rl\"),0,%s)", row, row, lands);
        od_book_formula(book, OD_AT(share, row), chance,
                        in_36(od_cover_location_ways(cover->side, rule, location)), "%s", lands);
        od_book_result(book, OD_AT(result, row), chance,
                       od_printf(book->arena, "%s_%s", id, od_location_choices[location].id),
                       "%s_hit*%c%d", id, share, row);
    }
}

static void add_shot(OdBook *book) {
    od_book_text(book, OD_AT('A', SHOT - 1), OD_LOOK(OD_LOOK_SECTION), _("One shot"));
    od_book_text(book, OD_AT('F', SHOT), OD_LOOK(OD_LOOK_NOTE), _("Of the shots that hit"));
    od_book_text(book, OD_AT('A', SHOT), label, _("Chance"));
    od_book_text(book, OD_AT('A', HIT), label, _("Hits"));
    od_book_text(book, OD_AT('A', DAMAGE), label, _("Does damage"));
    for (int i = 0; i < OD_LOCATIONS; i++) {
        od_book_text(book, OD_AT('A', LOCATIONS + i), label, _(od_location_choices[i].label));
        od_book_text(book, OD_AT('E', LOCATIONS + i), OD_LOOK(OD_LOOK_HEADER),
                     od_location_choices[i].id);
    }
    for (OdRule rule = 0; rule < OD_RULES; rule++)
        add_rule(book, rule);
    od_xlsx_mark_live(book, "locations");
}

/* Returns the number of its rows. */
static int add_to_hit(OdBook *book) {
    const OdTable *table = od_xlsx_live_table(book, OD_AT('A', TO_HIT), "to_hit");

    for (int rule = 0; rule < OD_RULES; rule++) {
        const int change = OD_RULES + rule;
        if (rule != OD_RULE_OPEN)
            od_book_text(book, OD_AT('A' + change, TO_HIT),
                         OD_LOOK(OD_LOOK_HEADER, .role = od_rule_role(rule)),
                         rule == OD_RULE_OLD ? _("Old change") : _("New change"));
        for (int i = 0; i < od_table_height(table); i++) {
            const int row = TO_HIT + 1 + i;
            od_book_formula(book, OD_AT('B' + rule, row), chance,
                            od_table_cell(table, i, 1 + rule)->number, "%s",
                            to_hit(book, rule, od_printf(book->arena, "$A%d", row)));
            if (rule != OD_RULE_OPEN)
                od_book_formula(
                    book, OD_AT('A' + change, row), OD_LOOK(.unit = OD_UNIT_CHANCE_GAIN),
                    od_table_cell(table, i, change)->number, "%c%d-$B%d", 'B' + rule, row, row);
        }
    }
    return od_table_height(table);
}

/* The table `id` is the chance to hit times a share: that in `share_row`, or if that is 0, that of
 * the chosen location. */
static void add_harm(OdBook *book, int top, const char *id, int share_row) {
    const OdTable *table = od_xlsx_live_table(book, OD_AT('A', top), id);

    for (int rule = 0; rule < OD_RULES; rule++) {
        const char column = 'F' + rule;
        const char *share =
            share_row ? od_printf(book->arena, "%c$%d", column, share_row)
                      : od_printf(book->arena, "SUMIF($E$%d:$E$%d,location,%c$%d:%c$%d)", LOCATIONS,
                                  LOCATIONS_END, column, LOCATIONS, column, LOCATIONS_END);
        for (int i = 0; i < od_table_height(table); i++)
            od_book_formula(book, OD_AT('B' + rule, top + 1 + i), chance,
                            od_table_cell(table, i, 1 + rule)->number, "%c%d*%s", 'B' + rule,
                            TO_HIT + 1 + i, share);
    }
}

/* Charts run down the right of the worksheet, in the order of their `place`. */
static void add_chart(OdBook *book, int place, const OdChart *chart, int top) {
    od_xlsx_chart(book, OD_AT('J', INPUTS + place * OD_XLSX_CHART_ROWS), chart, OD_AT('A', top),
                  od_table_height(chart->table));
}

static void add_curves(OdBook *book) {
    static const struct {
        const char *id;
        int share_row;
    } harms[] = {
        {"damage", DAMAGE}, {"head", LOCATIONS + OD_HEAD}, {"ct", LOCATIONS + OD_CT}, {"location"}};
    const int stride = add_to_hit(book) + 3;
    int place = 0;

    add_chart(book, place++, od_report_chart(book->report, "to_hit"), TO_HIT);
    for (int i = 0; i < (int)G_N_ELEMENTS(harms); i++) {
        const int top = TO_HIT + (i + 1) * stride;
        OdChart chart = *od_report_chart(book->report, harms[i].id);
        add_harm(book, top, harms[i].id, harms[i].share_row);
        /* The report's title names the location, which the user may now change. */
        if (!harms[i].share_row) {
            chart.title = _("The chance of a hit on the chosen location");
            od_book_text(book, OD_AT('A', top - 1), OD_LOOK(OD_LOOK_SECTION), chart.title);
        }
        add_chart(book, place++, &chart, top);
    }
    add_chart(book, place++, od_report_chart(book->report, "change"), TO_HIT);
    add_chart(book, place, od_report_chart(book->report, "cdf"), SUMS);
}

void od_cover_add_formulas(OdBook *book) {
    static const char *const keys[] = {"target", "side", "old_modifier", "new_modifier",
                                       "location"};

    od_xlsx_add_live_sheet(book, "Cover", _("What is partial cover worth?"));
    for (int i = 0; i < (int)G_N_ELEMENTS(keys); i++)
        od_xlsx_labelled_input(book, OD_AT('A', INPUTS + i), keys[i]);
    add_shot(book);
    add_dice(book);
    add_curves(book);
}
