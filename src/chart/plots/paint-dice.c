/* Dice as they fell. Neighbouring rows with the same role are one handful. */
#include "chart/plots/paint-chart.h"

#include "chart/diagrams/pieces.h"
#include "core/die.h"

#include <math.h>

/* A table without the last column has plain dice. */
enum { WHO, FACE, NEW_FACE, SCORE, SIDES };

enum { MOST_CARD_LINES = 3 };

#define NATURAL_WIDTH 300
#define HANDFUL_HEIGHT 95
#define TITLE_HEIGHT 20
#define LARGEST_DIE 76
#define SMALLEST_DIE 6
#define SMALLEST_WITH_REMARK 24
/* Handfuls that lie side by side have at least this much width, and this much between them. */
#define NARROWEST_HANDFUL 130
#define HANDFUL_GAP 16
/* A die's place is this much wider and taller than the die, which leaves room for its score. */
#define WIDER 1.2
#define TALLER 1.45
/* The size of a die on which a numeral needs no scaling. */
#define NUMERAL_DIE 30.0
/* Of a card's size, for the words on it. */
#define WORD_SHARE 0.8

static int number_at(const OdTable *table, int row, int column) {
    return (int)od_table_cell(table, row, column)->number.value;
}

static void paint_numeral(const OdCanvas *canvas, OdBox box, int face, OdColour colour) {
    g_autofree char *numeral = g_strdup_printf("%d", face);
    od_canvas_scaled_text(canvas, box, box.width / NUMERAL_DIE, numeral,
                          OD_TEXT_BOLD | OD_TEXT_CENTRE, colour);
}

static void paint_die(const OdCanvas *canvas, OdBox box, int face, int sides, OdColour colour,
                      bool filled) {
    const OdColour ink = filled ? od_canvas_paper(canvas) : colour;
    if (filled)
        od_canvas_fill(canvas, box, box.width / 5, colour);
    else
        od_canvas_outline(canvas, box, box.width / 5, fmax(1, box.width / 24), colour);
    if (sides == OD_FACES)
        od_canvas_pips(canvas, box, face, ink);
    else
        paint_numeral(canvas, box, face, ink);
}

/* What is no coin and no counter is a card, with a line for each of its words. */
static void paint_word(const OdCanvas *canvas, OdBox box, const char *word, OdColour colour) {
    const OdTextStyle style = OD_TEXT_BOLD | OD_TEXT_CENTRE;
    const OdFace face = od_face_of_word(word);
    if (face.token != OD_TOKEN_NONE) {
        od_paint_token(canvas, box, &face);
        return;
    }
    g_auto(GStrv) lines = g_strsplit(word, " ", MOST_CARD_LINES);
    const int count = (int)g_strv_length(lines);
    double scale = box.width / NUMERAL_DIE * WORD_SHARE / MAX(count - 1, 1);
    for (int i = 0; i < count; i++)
        scale = fmin(scale, WORD_SHARE * box.width / od_canvas_text_width(canvas, lines[i], style));

    od_canvas_outline(canvas, box, box.width / 10, fmax(1, box.width / 24), colour);
    box = od_box_inset(box, 0, box.height * (1 - WORD_SHARE) / 2);
    box.height /= MAX(count, 1);
    for (int i = 0; i < count; i++, box.y += box.height)
        od_canvas_scaled_text(canvas, box, scale, lines[i], style, colour);
}

/* The largest size at which so many dice fit under the box's title. */
static int die_size(OdBox box, int dice) {
    for (int size = LARGEST_DIE; size > SMALLEST_DIE; size--) {
        const double across = floor(box.width / (size * WIDER));
        const double down = floor((box.height - TITLE_HEIGHT) / (size * TALLER));
        if (across * down >= dice)
            return size;
    }
    return SMALLEST_DIE;
}

/* What stands under a die. The caller frees it. */
static char *remark_on(int face, int score, bool rolled_again) {
    if (rolled_again)
        return g_strdup("↻");
    return score == face ? g_strdup("") : g_strdup_printf("→ %d", score);
}

/* A die that was rolled again takes two places. */
static int places_in(const OdTable *table, int first, int end) {
    int places = 0;
    for (int row = first; row < end; row++)
        places += number_at(table, row, NEW_FACE) > 0 ? 2 : 1;
    return places;
}

/* In the middle of the box. */
static void paint_handful(const OdCanvas *canvas, OdBox box, const OdTable *table, int first,
                          int end, int size) {
    const OdCell *who = od_table_cell(table, first, WHO);
    const OdColour colour = od_canvas_colour(canvas, who->role, 1);
    const int places = places_in(table, first, end);
    const int across = MAX(1, MIN((int)(box.width / (size * WIDER)), places));
    const int lines = (places + across - 1) / across;
    const double left = box.x + (box.width - size * (across * WIDER - (WIDER - 1))) / 2;
    const double top = box.y + fmax(0, box.height - TITLE_HEIGHT - lines * size * TALLER) / 2;

    od_canvas_text(canvas, (OdBox){box.x, top, box.width, TITLE_HEIGHT - 4}, who->text,
                   OD_TEXT_BOLD | OD_TEXT_SMALL | OD_TEXT_CENTRE, colour);
    for (int row = first, place = 0; row < end; row++) {
        const int last = number_at(table, row, NEW_FACE) ? NEW_FACE : FACE;
        const int sides = od_table_width(table) > SIDES ? number_at(table, row, SIDES) : OD_FACES;
        for (int column = FACE; column <= last; column++, place++) {
            const int line = place / across, face = number_at(table, row, column);
            const OdBox die = {round(left + place % across * size * WIDER),
                               round(top + TITLE_HEIGHT + line * size * TALLER), size, size};
            g_autofree char *remark = remark_on(face, number_at(table, row, SCORE), column < last);

            if (od_cell_is_number(od_table_cell(table, row, FACE)))
                paint_die(canvas, die, face, sides,
                          column < last ? od_canvas_ink(canvas, 0.3) : colour,
                          column == last && od_table_cell(table, row, SCORE)->strong);
            else
                paint_word(canvas, die, od_table_cell(table, row, FACE)->text, colour);
            if (size >= SMALLEST_WITH_REMARK)
                od_canvas_text(
                    canvas, (OdBox){die.x - 2, die.y + size, size + 4, size * (TALLER - 1)}, remark,
                    OD_TEXT_SMALL | OD_TEXT_BOLD | OD_TEXT_CENTRE, od_canvas_ink(canvas, 1));
            od_canvas_add_spot(canvas, die, row, column == last ? SCORE : FACE);
        }
    }
}

static bool roll_together(const OdCell *who, const OdCell *other) {
    return who->role == other->role && g_str_equal(who->text, other->text);
}

static int end_of_handful(const OdTable *table, int first) {
    int end = first;
    while (end < od_table_height(table) &&
           roll_together(od_table_cell(table, end, WHO), od_table_cell(table, first, WHO)))
        end++;
    return end;
}

static int count_handfuls(const OdTable *table) {
    int handfuls = 0;
    for (int first = 0; first < od_table_height(table); first = end_of_handful(table, first))
        handfuls++;
    return handfuls;
}

static int most_places(const OdTable *table) {
    int most = 0;
    for (int first = 0; first < od_table_height(table); first = end_of_handful(table, first))
        most = MAX(most, places_in(table, first, end_of_handful(table, first)));
    return most;
}

/* A lone handful has as much room as two. */
OdBox od_dice_natural_box(const OdChart *chart) {
    return (OdBox){0, 0, NATURAL_WIDTH, HANDFUL_HEIGHT * MAX(count_handfuls(chart->table), 2)};
}

/* The room of a handful, when `across` of them lie side by side. */
static OdBox handful_box(OdBox box, int index, int handfuls, int across) {
    const int lines = (handfuls + across - 1) / across, line = index / across;
    const double width = box.width / MIN(across, handfuls - line * across);
    const double height = box.height / lines;
    return od_box_inset(
        (OdBox){box.x + index % across * width, box.y + line * height, width, height},
        across > 1 ? HANDFUL_GAP / 2.0 : 0, 0);
}

/* All dice have one size. Handfuls lie side by side, each in one line, if that makes it larger. */
void od_paint_dice(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const OdTable *table = chart->table;
    const int handfuls = count_handfuls(table), places = most_places(table);
    const int most_across = MIN(handfuls, MAX(1, (int)(box.width / NARROWEST_HANDFUL)));
    int across = 1, size = 0;

    for (int tried = 1; tried <= most_across; tried++) {
        const OdBox room = handful_box(box, 0, handfuls, tried);
        const int in_one_line = (int)(room.width / (places * WIDER));
        const int fitting = MIN(die_size(room, places), tried > 1 ? in_one_line : LARGEST_DIE);
        if (fitting > size) {
            size = fitting;
            across = tried;
        }
    }
    for (int index = 0, first = 0; index < handfuls; index++) {
        const int end = end_of_handful(table, first);
        paint_handful(canvas, handful_box(box, index, handfuls, across), table, first, end, size);
        first = end;
    }
}
