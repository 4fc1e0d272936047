/* The duel of one model a side as formulas, which state the rules apart from the engine. */
#include "sheets/middle-earth/duel/parts.h"

#include "files/xlsx/xlsx.h"

/* Rows, as formulas count them. Each names the headers of its part. A row of the grid takes two:
 * the letters, then the chances. */
enum {
    HEADLINE = 4,
    GRID = 7,
    H_EDGE = GRID + 1,
    GRID_TOP = GRID + 2,
    GRID_END = GRID_TOP + 2 * OD_FACES - 1,
    SUMS = GRID_END + 1,
    INPUTS = GRID,
    FACES = INPUTS + 10,
    LOOKUP = SUMS + 5,
    TIES = LOOKUP + 10,
    FIGHTS = TIES + 9,
};

enum { TIE = OD_SIDES, OUTCOMES };
enum { LISTED_DICE = 10, FIGURE_HEIGHT = 36 };

/* In percent: the grid and the inputs then fit across a window of 1280 pixels. */
enum { ZOOM = 90 };

/* V's column among the inputs, the faces and the lookup table. H's is the next. */
#define SIDE_COLUMN 'L'

static const char *const letters[OUTCOMES] = {"V", "H", "T"};
static const OdRole roles[OUTCOMES] = {OD_ROLE_V, OD_ROLE_H, OD_ROLE_TIE};
static const OdLook chance = {.unit = OD_UNIT_CHANCE};
static const OdLook header = {OD_LOOK_HEADER};
static const OdLook label = {OD_LOOK_HEADER, .left = true};

bool od_duel_has_formulas(const OdSetup *setup) {
    const OdCombat *combat = setup->inputs;
    const OdDuel duel = od_combat_duel_all_in(combat);
    for (int s = 0; s < OD_SIDES; s++) {
        const OdCombatSide *side = &combat->side[s];
        const OdDuelist *rolling = &duel.side[s].model[0];
        if (side->records > 1 || rolling->dice != side->record[0].attacks ||
            rolling->weapon_penalty != OD_PENALTY_NONE)
            return false;
    }
    return !od_duel_has_rerolls(&duel);
}

static OdNumber cached(const OdBook *book, const char *table, int row, int column) {
    return od_table_cell(od_report_table(book->report, table), row, column)->number;
}

static const OdDuelist *model_of(const OdBook *book, int side) {
    return &od_setup_duel(book->arena, book->setup)->side[side].model[0];
}

static void add_side_headers(OdBook *book, int row, const char *corner) {
    od_book_text(book, OD_AT(SIDE_COLUMN - 1, row), label, corner);
    for (int s = 0; s < OD_SIDES; s++)
        od_book_text(book, OD_AT(SIDE_COLUMN + s, row), OD_LOOK(OD_LOOK_HEADER, .role = roles[s]),
                     letters[s]);
}

static void add_inputs(OdBook *book) {
    static const char *const fields[] = {"name",    "dice",  "fight", "elven",
                                         "penalty", "might", "strike"};
    add_side_headers(book, INPUTS, _("Inputs"));
    for (int i = 0; i < (int)G_N_ELEMENTS(fields); i++) {
        od_xlsx_labelled_input(book, OD_AT(SIDE_COLUMN - 1, INPUTS + 1 + i),
                               od_printf(book->arena, "v.1.%s", fields[i]));
        od_xlsx_input(book, OD_AT(SIDE_COLUMN + 1, INPUTS + 1 + i),
                      od_printf(book->arena, "h.1.%s", fields[i]));
    }
}

static void add_faces(OdBook *book) {
    od_book_text(book, OD_AT(SIDE_COLUMN - 1, FACES - 1), OD_LOOK(OD_LOOK_SECTION),
                 _("What a die scores"));
    add_side_headers(book, FACES, _("Face"));
    for (int face = 1; face <= OD_FACES; face++) {
        const int row = FACES + face;
        od_book_number(book, OD_AT(SIDE_COLUMN - 1, row), label, face);
        for (int s = 0; s < OD_SIDES; s++) {
            const char *side = od_side_key[s];
            od_book_formula(book, OD_AT(SIDE_COLUMN + s, row), OD_LOOK(OD_LOOK_CELL),
                            od_about(od_duelist_score(model_of(book, s), face)),
                            "MIN(6,MAX(1,$K%d+IF(%s_penalty=\"none\",0,IF(%s_penalty=\"keep6\","
                            "IF($K%d=6,0,-1),VALUE(%s_penalty))))+%s_might)",
                            row, side, side, row, side, side);
        }
    }
}

static void add_lookup_column(OdBook *book, char column, int dice, OdRole role) {
    const OdTable *table = od_report_table(book->report, "lookup");
    const int source = od_table_find_column(table, od_printf(book->arena, "%d", dice));
    const OdLook look = {.unit = OD_UNIT_CHANCE, .role = role, .shade = role ? 0.15F : 0};

    for (int face = 1; face <= OD_FACES; face++)
        od_book_formula(book, OD_AT(column, LOOKUP + face), look,
                        cached(book, "lookup", face - 1, source),
                        "($A%d/6)^%c$%d-(($A%d-1)/6)^%c$%d", LOOKUP + face, column, LOOKUP,
                        LOOKUP + face, column, LOOKUP);
    od_book_formula(book, OD_AT(column, LOOKUP + OD_FACES + 1), look,
                    cached(book, "lookup", OD_FACES, source), "SUM(%c%d:%c%d)", column, LOOKUP + 1,
                    column, LOOKUP + OD_FACES);
}

static void add_lookup(OdBook *book) {
    od_book_text(book, OD_AT('A', LOOKUP - 1), OD_LOOK(OD_LOOK_SECTION), _("Best of N dice"));
    od_book_text(book, OD_AT('A', LOOKUP), label, _("Best die ↓  Dice →"));
    for (int face = 1; face <= OD_FACES; face++)
        od_book_number(book, OD_AT('A', LOOKUP + face), label, face);
    od_book_text(book, OD_AT('A', LOOKUP + OD_FACES + 1), label, _("Sum"));

    for (int dice = 1; dice <= LISTED_DICE; dice++) {
        od_book_number(book, OD_AT('A' + dice, LOOKUP), header, dice);
        add_lookup_column(book, 'A' + dice, dice, OD_ROLE_NONE);
    }
    /* A column of its own takes each side past the listed numbers of dice. */
    for (int s = 0; s < OD_SIDES; s++) {
        const int dice = model_of(book, s)->dice;
        const OdLook look = {OD_LOOK_HEADER, .role = roles[s]};
        od_book_text(book, OD_AT(SIDE_COLUMN + s, LOOKUP - 1), look,
                     od_printf(book->arena, _("%s rolls"), letters[s]));
        od_book_formula(book, OD_AT(SIDE_COLUMN + s, LOOKUP), look, od_about(dice), "%s_dice",
                        od_side_key[s]);
        add_lookup_column(book, SIDE_COLUMN + s, dice, roles[s]);
    }
}

/* A best score comes from every best die that scores it. `score` names the cell that holds it. */
static void add_edge(OdBook *book, OdAt at, int side, int index, const char *score) {
    const char column = SIDE_COLUMN + side;
    od_book_formula(book, at, OD_LOOK(.unit = OD_UNIT_CHANCE, .role = roles[side]),
                    cached(book, "scores", index, 1 + side),
                    "SUMIF($%c$%d:$%c$%d,%s,$%c$%d:$%c$%d)", column, FACES + 1, column,
                    FACES + OD_FACES, score, column, LOOKUP + 1, column, LOOKUP + OD_FACES);
}

static void add_grid_row(OdBook *book, int v) {
    const int row = GRID_TOP + 2 * v;
    const OdLook heading = {OD_LOOK_HEADER, .role = OD_ROLE_V, .left = true};

    od_book_merge(book, OD_AT('A', row), OD_AT('A', row + 1), heading);
    od_book_merge(book, OD_AT('B', row), OD_AT('B', row + 1), chance);
    od_book_number(book, OD_AT('A', row), heading, v + 1);
    add_edge(book, OD_AT('B', row), OD_V, v, od_printf(book->arena, "$A%d", row));

    for (int h = 0; h < OD_FACES; h++) {
        const int higher = v > h ? OD_V : OD_H;
        const int outcome = v == h ? TIE : higher;
        od_book_text(
            book, OD_AT('C' + h, row),
            OD_LOOK(.role = roles[outcome], .shade = 0.4F, .strong = true, .joins_below = true),
            letters[outcome]);
        od_book_formula(book, OD_AT('C' + h, row + 1),
                        OD_LOOK(.unit = OD_UNIT_CHANCE, .role = roles[outcome], .shade = 0.4F,
                                .joins_above = true),
                        cached(book, "chances", v, 1 + h), "$B%d*%c$%d", row, 'C' + h, H_EDGE);
    }
}

static void add_grid(OdBook *book) {
    od_book_headers(book, OD_AT('A', GRID),
                    (const char *[]){_("V’s best ↓  H’s best →"), _("Chance"), NULL});
    od_book_headers(book, OD_AT('A', H_EDGE), (const char *[]){_("Chance"), "", NULL});
    for (int i = 0; i < OD_FACES; i++) {
        od_book_number(book, OD_AT('C' + i, GRID), OD_LOOK(OD_LOOK_HEADER, .role = OD_ROLE_H),
                       i + 1);
        add_edge(book, OD_AT('C' + i, H_EDGE), OD_H, i,
                 od_printf(book->arena, "%c$%d", 'C' + i, GRID));
        add_grid_row(book, i);
    }
}

static void add_sums(OdBook *book) {
    static const char *const keys[OUTCOMES] = {"v_outright", "h_outright", "tie"};
    const char *const labels[OUTCOMES] = {_("V is higher"), _("H is higher"), _("Tied")};

    od_book_text(book, OD_AT('I', SUMS - 1), header, _("Total"));
    for (int outcome = 0; outcome < OUTCOMES; outcome++) {
        const int row = SUMS + outcome;
        od_book_text(book, OD_AT('A', row), label, labels[outcome]);
        od_book_text(book, OD_AT('B', row), OD_LOOK(OD_LOOK_HEADER, .role = roles[outcome]),
                     letters[outcome]);
        for (int h = 0; h < OD_FACES; h++)
            od_book_formula(book, OD_AT('C' + h, row), chance,
                            cached(book, "summary", outcome, 1 + h),
                            "SUMIF(%c$%d:%c$%d,$B%d,$B$%d:$B$%d)*%c$%d", 'C' + h, GRID_TOP, 'C' + h,
                            GRID_END, row, GRID_TOP, GRID_END, 'C' + h, H_EDGE);
        od_book_result(book, OD_AT('I', row),
                       OD_LOOK(.role = roles[outcome], .shade = 0.2F, .strong = true),
                       keys[outcome], "SUM(C%d:H%d)", row, row);
    }
}

static void add_fights(OdBook *book) {
    const OdTies ties = od_ties(od_setup_duel(book->arena, book->setup)->side);

    od_book_text(book, OD_AT('A', FIGHTS - 1), OD_LOOK(OD_LOOK_SECTION),
                 _("Fight after the Strike"));
    od_book_text(book, OD_AT('A', FIGHTS), label, _("Fight"));
    od_book_text(book, OD_AT('L', FIGHTS), header, _("Strike die"));
    for (int fight = 1; fight <= OD_MAX_FIGHT; fight++)
        od_book_number(book, OD_AT('A' + fight, FIGHTS), header, fight);

    for (int s = 0; s < OD_SIDES; s++) {
        const int row = FIGHTS + 1 + s;
        const char *side = od_side_key[s];
        od_book_text(book, OD_AT('A', row), OD_LOOK(OD_LOOK_HEADER, .role = roles[s], .left = true),
                     letters[s]);
        od_book_formula(book, OD_AT('L', row), OD_LOOK(OD_LOOK_CELL),
                        od_about(model_of(book, s)->strike),
                        "IF(%s_strike=\"d6\",6,IF(%s_strike=\"d3\",3,0))", side, side);
        for (int fight = 1; fight <= OD_MAX_FIGHT; fight++) {
            const char *gap = od_printf(book->arena, "%c$%d-%s_fight", 'A' + fight, FIGHTS, side);
            /* The highest Fight takes every roll that would reach or pass it. */
            const char *rolls =
                fight < OD_MAX_FIGHT
                    ? od_printf(book->arena, "IF(AND(%s>=1,%s<=$L%d),1,0)", gap, gap, row)
                    : od_printf(book->arena, "MAX(0,$L%d+1-MAX(1,%s))", row, gap);
            od_book_formula(book, OD_AT('A' + fight, row), chance,
                            od_about((double)ties.fight[s][fight] / (double)ties.rolls[s]),
                            "IF($L%d=0,IF(%s=0,1,0),%s/$L%d)", row, gap, rolls, row);
        }
    }
}

static void add_ties(OdBook *book) {
    static const char *const h_is[OD_STANDINGS] = {
        [OD_V_AHEAD] = "\"<\"&", [OD_LEVEL] = "", [OD_H_AHEAD] = "\">\"&"};
    const int all = TIES + 1 + OD_STANDINGS;

    od_xlsx_live_table(book, OD_AT('A', TIES), "ties");
    for (int standing = 0; standing < OD_STANDINGS; standing++) {
        const int row = TIES + 1 + standing;
        od_book_formula(book, OD_AT('B', row), chance, cached(book, "ties", standing, 1),
                        "SUMPRODUCT(B%d:K%d,SUMIF(B%d:K%d,%sB%d:K%d,B%d:K%d))", FIGHTS + 1,
                        FIGHTS + 1, FIGHTS, FIGHTS, h_is[standing], FIGHTS, FIGHTS, FIGHTS + 2,
                        FIGHTS + 2);
        od_book_formula(book, OD_AT('D', row), chance, cached(book, "ties", standing, 3), "B%d*C%d",
                        row, row);
    }
    od_book_formula(book, OD_AT('C', TIES + 1 + OD_LEVEL), chance,
                    cached(book, "ties", OD_LEVEL, 2),
                    "IF(v_elven=h_elven,1/2,IF(v_elven=\"yes\",2/3,1/3))");
    od_book_formula(book, OD_AT('B', all), chance, cached(book, "ties", OD_STANDINGS, 1),
                    "SUM(B%d:B%d)", TIES + 1, all - 1);
    od_book_result(book, OD_AT('D', all), OD_LOOK(.strong = true), "v_tie_share", "SUM(D%d:D%d)",
                   TIES + 1, all - 1);
}

/* Text as a formula spells it. */
static const char *quoted(OdArena *arena, const char *text) {
    GString *inside = g_string_new(text);
    g_string_replace(inside, "\"", "\"\"", 0);
    return od_printf(arena, "\"%s\"", od_keep(arena, g_string_free(inside, FALSE)));
}

/* The headline's label, following the name that is typed in the workbook. */
static const char *wins_formula(const OdBook *book, int s) {
    OdArena *arena = book->arena;
    const char *side = od_side_key[s], *name = model_of(book, s)->name;

    /* "{}" stands for the name, inside the marks that today's name needs. */
    g_autoptr(GString) slot = g_string_new(*name ? od_isolated(arena, name) : "{}");
    if (*name)
        g_string_replace(slot, name, "{}", 1);
    return od_printf(arena,
                     "IF(OR(%s_name=\"\",EXACT(%s_name,\"V\"),EXACT(%s_name,\"H\")),"
                     "%s,SUBSTITUTE(%s,\"{}\",%s_name))",
                     side, side, side, quoted(arena, od_duel_wins_label(arena, letters[s])),
                     quoted(arena, od_duel_wins_label(arena, slot->str)), side);
}

static void add_headline(OdBook *book, int s, char first, char last) {
    const char *side = od_side_key[s], *key = od_printf(book->arena, "%s_wins", side);
    const OdLook name = {.role = roles[s], .shade = 0.2F, .strong = true, .joins_below = true};
    const OdLook figure = {OD_LOOK_FIGURE, .role = roles[s], .shade = 0.2F, .joins_above = true};

    od_book_merge(book, OD_AT(first, HEADLINE), OD_AT(last, HEADLINE), name);
    od_book_merge(book, OD_AT(first, HEADLINE + 1), OD_AT(last, HEADLINE + 1), figure);
    od_book_text_formula(book, OD_AT(first, HEADLINE), name,
                         od_report_result(book->report, key)->label, "%s", wins_formula(book, s));
    od_book_result(book, OD_AT(first, HEADLINE + 1), figure, key, "%s_outright+tie*%s", side,
                   s == OD_V ? "v_tie_share" : "(1-v_tie_share)");
}

static void add_scores(OdBook *book) {
    const OdAt at = OD_AT('F', TIES);

    od_xlsx_live_table(book, at, "scores");
    for (int s = 0; s < OD_SIDES; s++) {
        od_book_text(book, OD_AT('G' + s, TIES), OD_LOOK(OD_LOOK_HEADER, .role = roles[s]),
                     letters[s]);
        for (int i = 0; i < OD_FACES; i++)
            add_edge(book, OD_AT('G' + s, TIES + 1 + i), s, i,
                     od_printf(book->arena, "$F%d", TIES + 1 + i));
    }
    od_xlsx_chart(book, OD_AT('B', FIGHTS + 4), od_report_chart(book->report, "scores"), at,
                  OD_FACES);
}

void od_duel_add_formulas(OdBook *book) {
    static const char *const redrawn[] = {"grid", "chances", "summary", "lookup", "strike"};

    od_xlsx_add_live_sheet(book, "Duel", _("Who wins this duel?"));
    worksheet_set_row(book->sheet, OD_AT('A', HEADLINE + 1).row, FIGURE_HEIGHT, NULL);
    worksheet_set_zoom(book->sheet, ZOOM);
    worksheet_fit_to_pages(book->sheet, 1, 1);
    add_headline(book, OD_V, 'A', 'D');
    add_headline(book, OD_H, 'E', 'I');
    add_inputs(book);
    add_faces(book);
    add_grid(book);
    add_sums(book);
    add_lookup(book);
    add_ties(book);
    add_scores(book);
    add_fights(book);
    for (size_t i = 0; i < G_N_ELEMENTS(redrawn); i++)
        od_xlsx_mark_live(book, redrawn[i]);
}
