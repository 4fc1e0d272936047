#include "chart/paper/worksheet-pages.h"

#include "chart/paper/card.h"
#include "frame/lesson/lesson.h"
#include "report/text.h"

#include <math.h>

/* The painters count in pixels. Their smallest type, of 12, comes out at 11 pt, and is the text. */
#define POINTS_PER_PIXEL (11.0 / 12)
#define BODY OD_TEXT_SMALL

#define FOOT_HEIGHT 26
#define LINE_HEIGHT 16
#define GAP 6
#define EXERCISE_GAP 18
/* Of a question, which has its number in the margin. */
#define INDENT 24
/* A line to write on is 8 mm from the next. */
#define RULE_GAP 25
#define ANSWER_WIDTH 360
#define TALLEST_CHART 190
#define TALLEST_SQUARE 300
/* A table that runs over several pages does not start in less room than this. */
#define LEAST_START 200

/* Of the width, for a card that has the words beside it. */
#define SIDE_CARD_SHARE 0.56
#define MOST_SIDE_CARD_SHARE 0.64
/* A diagram shrinks to its room. Any smaller, and its boxes are too small to write in. */
#define LEAST_DIAGRAM_SCALE 0.8

enum { LEAST_WORKING_LINES = 2, MOST_NARROW_BARS = 7 };

typedef enum { PIECE_TEXT, PIECE_RULE, PIECE_CARD } PieceKind;

typedef struct {
    PieceKind kind;
    int page;
    OdBox box;
    const char *text;
    OdTextStyle style;
    OdRole role;
    OdCard card;
    OdNotation notation;
} Piece;

struct OdWorksheetPages {
    OdArena *arena;
    const OdWorksheet *worksheet;
    OdCopy copy;
    OdCanvas ruler; /* has no `cr` */
    OdBox area;
    GArray *pieces;

    /* In pixels. The next piece goes at `y` on `page`, and must end by `bottom`. */
    double width, bottom, y;
    int page;
};

static void turn_page(OdWorksheetPages *self) {
    self->page++;
    self->y = 0;
}

static void make_room(OdWorksheetPages *self, double height) {
    if (self->y > 0 && self->y + height > self->bottom)
        turn_page(self);
}

/* The box's `y` counts from the place of the next piece, which stays where it is. */
static void place(OdWorksheetPages *self, Piece piece) {
    piece.page = self->page;
    piece.box.y += self->y;
    g_array_append_val(self->pieces, piece);
}

static void place_text(OdWorksheetPages *self, OdBox box, const char *text, OdTextStyle style,
                       OdRole role) {
    const char *whole = od_keep(self->arena, od_with_whole_sums(text));
    place(self,
          (Piece){.kind = PIECE_TEXT, .box = box, .text = whole, .style = style, .role = role});
}

static void place_rule(OdWorksheetPages *self, double x, double y, double width) {
    place(self, (Piece){.kind = PIECE_RULE, .box = {.x = x, .y = y, .width = width}});
}

static double height_of(const OdWorksheetPages *self, const char *text, OdTextStyle style,
                        double width) {
    g_autofree char *whole = od_with_whole_sums(text);
    return od_canvas_paragraph(&self->ruler, (OdBox){.width = width}, whole, style, (OdColour){0});
}

static char **lines_of(const OdWorksheetPages *self, const char *text) {
    return od_arena_keep(self->arena, g_strsplit(text, "\n", -1), (GDestroyNotify)g_strfreev);
}

/* Each paragraph takes as much room as it needs in either copy. */
static void add_paragraphs(OdWorksheetPages *self, const char *own, const char *other,
                           OdTextStyle style, OdRole role) {
    char **others = lines_of(self, other);
    for (char **line = lines_of(self, own); *line; line++) {
        double height = height_of(self, *line, style, self->width);
        if (*others)
            height = fmax(height, height_of(self, *others++, style, self->width));
        make_room(self, height);
        place_text(self, (OdBox){.width = self->width}, *line, style, role);
        self->y += height;
    }
}

static void add_text(OdWorksheetPages *self, const char *text, OdTextStyle style, OdRole role) {
    add_paragraphs(self, text, "", style, role);
}

/* A label with a line to write on after it. Returns where that line starts. */
static double place_field(OdWorksheetPages *self, double x, double width, const char *label) {
    const double start = x + od_canvas_text_width(&self->ruler, label, BODY) + GAP;
    place_text(self, (OdBox){.x = x, .y = RULE_GAP - LINE_HEIGHT, .width = width}, label, BODY,
               OD_ROLE_NONE);
    place_rule(self, start, RULE_GAP, x + width - start);
    return start;
}

static void add_head(OdWorksheetPages *self) {
    const double third = floor(self->width / 3);
    if (self->copy == OD_COPY_KEY) {
        place_text(self, (OdBox){.y = RULE_GAP - LINE_HEIGHT, .width = self->width},
                   _("Answer key"), OD_TEXT_BOLD, OD_ROLE_FOURTH);
    } else {
        place_field(self, 0, 2 * third - INDENT, _("Name:"));
        place_field(self, 2 * third, third, _("Date:"));
    }
    self->y += RULE_GAP + 2 * GAP;
    add_text(self, self->worksheet->title, OD_TEXT_LARGE | OD_TEXT_BOLD, OD_ROLE_NONE);
    self->y += 2 * GAP;
}

/* The card's width with the words beside it; 0 if it is too wide for that. */
static double side_width(const OdWorksheetPages *self, const OdBlock *block) {
    const double usual = floor(self->width * SIDE_CARD_SHARE);
    if (block->chart && od_chart_is_diagram(block->chart)) {
        const double least = ceil(od_card_natural_width(&self->ruler, block) * LEAST_DIAGRAM_SCALE);
        return least <= self->width * MOST_SIDE_CARD_SHARE ? fmax(usual, least) : 0;
    }
    if (block->chart) {
        const bool has_few_bars = block->chart->kind == OD_CHART_BARS &&
                                  od_table_height(block->chart->table) <= MOST_NARROW_BARS;
        return has_few_bars || block->chart->kind == OD_CHART_AREA ? usual : 0;
    }
    if (!block->table || !od_table_fits_screen(block->table))
        return 0;
    const double natural = od_card_natural_width(&self->ruler, block);
    return natural <= self->width * MOST_SIDE_CARD_SHARE ? fmax(usual, natural) : 0;
}

/* The key's card decides the layout of both copies. */
static OdCard key_card(OdWorksheetPages *self, const OdExercise *exercise, double width) {
    g_autoptr(GArray) blocks = od_chosen_blocks(NULL, &exercise->card[OD_COPY_KEY], NULL);
    g_autoptr(GArray) cards = od_cards_in_lines(self->arena, &self->ruler, blocks,
                                                (OdBox){.width = width, .height = INFINITY});
    OdCard card = g_array_index(cards, OdCard, 0);
    card.lit = exercise->lit;
    card.title_style = BODY;
    card.is_untitled = !od_card_needs_title(&card.block);
    card.tallest_chart = card.block.chart && card.block.chart->kind == OD_CHART_AREA
                             ? TALLEST_SQUARE
                             : TALLEST_CHART;
    return card;
}

static void place_card(OdWorksheetPages *self, const OdExercise *exercise, OdCard part) {
    part.block = exercise->card[self->copy];
    if (part.layout) {
        OdTableLayout *layout = od_arena_array(self->arena, OdTableLayout, 1);
        *layout = *part.layout;
        layout->table = part.block.table;
        part.layout = layout;
    }
    place(
        self,
        (Piece){.kind = PIECE_CARD, .box = part.box, .card = part, .notation = exercise->notation});
    self->y += part.box.height + GAP;
}

/* A table that is too large goes on in parts: down first, and then across. */
static void add_card(OdWorksheetPages *self, const OdExercise *exercise, OdCard rest) {
    const int first_row = rest.rows.first;
    for (;;) {
        const double whole = od_card_fitted(&self->ruler, rest, INFINITY).box.height;
        make_room(self, whole <= self->bottom ? whole : LEAST_START);

        const OdCard part = od_card_fitted(&self->ruler, rest, self->bottom - self->y);
        place_card(self, exercise, part);
        if (part.rows.end < rest.rows.end) {
            rest.rows.first = part.rows.end;
        } else if (part.columns.end < rest.columns.end) {
            rest.rows.first = first_row;
            rest.columns.first = part.columns.end;
        } else {
            return;
        }
    }
}

/* The room for a pupil's working is where the key has its explanation. */
static int working_lines(const OdWorksheetPages *self, const OdExercise *exercise) {
    const double height = height_of(self, exercise->explanation, BODY, self->width - INDENT);
    return MAX(LEAST_WORKING_LINES, (int)ceil((height + GAP) / RULE_GAP));
}

static void add_answer(OdWorksheetPages *self, const OdExercise *exercise, const char *label) {
    const double width = self->width - INDENT;
    const int lines = working_lines(self, exercise);
    const bool is_key = self->copy == OD_COPY_KEY;
    const bool explains_here = (lines + 1) * RULE_GAP <= self->bottom / 2;
    const int room = explains_here ? lines : LEAST_WORKING_LINES;

    make_room(self, (room + 1) * RULE_GAP);
    if (is_key && explains_here)
        place_text(self, (OdBox){.x = INDENT, .y = GAP, .width = width}, exercise->explanation,
                   BODY, OD_ROLE_FOURTH);
    for (int line = 1; !is_key && line <= room; line++)
        place_rule(self, INDENT, line * RULE_GAP, width);
    self->y += room * RULE_GAP;

    const double start = place_field(self, INDENT, fmin(width, ANSWER_WIDTH), label);
    if (is_key)
        place_text(self,
                   (OdBox){.x = start, .y = RULE_GAP - LINE_HEIGHT, .width = self->width - start},
                   exercise->answer, BODY | OD_TEXT_BOLD, OD_ROLE_FOURTH);
    /* A long answer takes a second line. */
    self->y += RULE_GAP - LINE_HEIGHT +
               fmax(LINE_HEIGHT + GAP,
                    height_of(self, exercise->answer, BODY | OD_TEXT_BOLD, self->width - start));

    /* One that would fill the page follows instead, and may run on to the next. */
    if (!explains_here) {
        const guint first = self->pieces->len;
        add_text(self, exercise->explanation, BODY, OD_ROLE_FOURTH);
        if (!is_key)
            g_array_set_size(self->pieces, first);
    }
}

static void add_question(OdWorksheetPages *self, const OdExercisePart *part) {
    const double width = self->width - INDENT;
    const double height = height_of(self, part->text, BODY | OD_TEXT_BOLD, width);

    self->y += GAP;
    make_room(self, height);
    place_text(self, (OdBox){.width = self->width}, part->label, BODY | OD_TEXT_BOLD, OD_ROLE_NONE);
    place_text(self, (OdBox){.x = INDENT, .width = width}, part->text, BODY | OD_TEXT_BOLD,
               OD_ROLE_NONE);
    self->y += height;
}

static void add_parts(OdWorksheetPages *self, const OdExercise *exercise, bool with_card) {
    const OdExercisePart *part = od_exercise_parts(self->arena, exercise, self->copy);
    for (; part->kind != OD_PART_END; part++) {
        if (part->kind == OD_PART_HEADING)
            add_text(self, part->text, OD_TEXT_BOLD, OD_ROLE_NONE);
        else if (part->kind == OD_PART_WORDS)
            add_paragraphs(self, part->text, part->other_text, BODY, OD_ROLE_NONE);
        else if (part->kind == OD_PART_QUESTION)
            add_question(self, part);
        else if (part->kind == OD_PART_ANSWER)
            add_answer(self, exercise, part->label);
        else if (with_card)
            add_card(self, exercise, key_card(self, exercise, self->width));
    }
}

typedef void Arrangement(OdWorksheetPages *self, const OdExercise *exercise);

static void add_stacked(OdWorksheetPages *self, const OdExercise *exercise) {
    add_parts(self, exercise, true);
}

/* Only for an exercise that then fits the page. */
static void add_side_by_side(OdWorksheetPages *self, const OdExercise *exercise) {
    const double top = self->y, width = self->width;
    OdCard card = key_card(self, exercise, side_width(self, &exercise->card[OD_COPY_KEY]));

    card.box.x = width - card.box.width;
    add_card(self, exercise, card);
    const double card_bottom = self->y;

    self->y = top;
    self->width = card.box.x - EXERCISE_GAP;
    add_parts(self, exercise, false);
    self->width = width;
    self->y = fmax(self->y, card_bottom);
}

/* Tries it out from the top of a page. Infinite if it needs more than one. */
static double height_when(const OdWorksheetPages *self, Arrangement *arrange,
                          const OdExercise *exercise) {
    const guint pieces = self->pieces->len;
    OdWorksheetPages trial = *self;
    trial.y = 0;
    arrange(&trial, exercise);
    g_array_set_size(self->pieces, pieces);
    return trial.page == self->page ? trial.y : INFINITY;
}

static bool suits_side_by_side(const OdWorksheetPages *self, const OdExercise *exercise,
                               double room) {
    return side_width(self, &exercise->card[OD_COPY_KEY]) > 0 &&
           height_when(self, add_side_by_side, exercise) <=
               fmin(room, height_when(self, add_stacked, exercise));
}

/* An exercise that fits a page is not split, unless that would leave the title alone on one. */
static void add_exercise(OdWorksheetPages *self, const OdExercise *exercise) {
    const bool is_first = exercise == self->worksheet->exercises;
    const double room = is_first ? self->bottom - self->y : self->bottom;
    self->ruler.notation = exercise->notation;
    Arrangement *arrange =
        suits_side_by_side(self, exercise, room) ? add_side_by_side : add_stacked;

    if (!is_first) {
        const double height = height_when(self, arrange, exercise);
        make_room(self, isinf(height) ? 2 * LEAST_START : height);
    }
    if (self->y > 0)
        place_rule(self, 0, -EXERCISE_GAP / 2.0, self->width);
    arrange(self, exercise);
    self->y += EXERCISE_GAP;
}

OdWorksheetPages *od_worksheet_pages_new(const OdWorksheet *worksheet, OdCopy copy, OdBox area) {
    OdWorksheetPages *self = g_new0(OdWorksheetPages, 1);
    *self = (OdWorksheetPages){.arena = od_arena_new(),
                               .worksheet = worksheet,
                               .copy = copy,
                               .ruler = {.typesetter = od_typesetter_new(NULL)},
                               .area = area,
                               .pieces = g_array_new(FALSE, FALSE, sizeof(Piece)),
                               .width = floor(area.width / POINTS_PER_PIXEL),
                               .bottom = floor(area.height / POINTS_PER_PIXEL) - FOOT_HEIGHT};
    add_head(self);
    for (int i = 0; i < worksheet->count; i++)
        add_exercise(self, &worksheet->exercises[i]);
    return self;
}

void od_worksheet_pages_free(OdWorksheetPages *pages) {
    g_array_unref(pages->pieces);
    od_typesetter_free(pages->ruler.typesetter);
    od_arena_free(pages->arena);
    g_free(pages);
}

int od_worksheet_pages_count(const OdWorksheetPages *pages) {
    return pages->page + 1;
}

static void paint_piece(OdCanvas canvas, const Piece *piece) {
    const OdBox box = piece->box;
    OdCard card = piece->card;

    switch (piece->kind) {
    case PIECE_TEXT:
        od_canvas_paragraph(&canvas, box, piece->text, piece->style,
                            od_canvas_colour(&canvas, piece->role, 1));
        break;
    case PIECE_RULE:
        od_canvas_line(&canvas, box.x, box.y, box.x + box.width, box.y, 0.6,
                       od_canvas_ink(&canvas, 0.5));
        break;
    case PIECE_CARD:
        canvas.notation = piece->notation;
        card.box = box;
        od_paint_card(&canvas, &card);
        break;
    }
}

static void paint_foot(const OdWorksheetPages *pages, const OdCanvas *canvas, int page) {
    g_autofree char *number =
        g_strdup_printf(_("Page %d of %d"), page + 1, od_worksheet_pages_count(pages));
    const OdColour ink = od_canvas_ink(canvas, 0.7);
    OdBox foot = {.y = pages->bottom + FOOT_HEIGHT - LINE_HEIGHT,
                  .width = pages->width,
                  .height = LINE_HEIGHT};

    od_canvas_text(canvas, foot, number, BODY | OD_TEXT_RIGHT, ink);
    foot.width -= od_canvas_text_width(canvas, number, BODY) + INDENT;
    g_autofree char *title = od_worksheet_name(pages->worksheet, pages->copy);
    od_canvas_text(canvas, foot, title, BODY, ink);
}

void od_worksheet_pages_paint(const OdWorksheetPages *pages, cairo_t *cr, int page) {
    OdCanvas canvas = pages->ruler;
    canvas.cr = cr;

    cairo_save(cr);
    cairo_translate(cr, pages->area.x, pages->area.y);
    cairo_scale(cr, POINTS_PER_PIXEL, POINTS_PER_PIXEL);
    for (guint i = 0; i < pages->pieces->len; i++) {
        const Piece *piece = &g_array_index(pages->pieces, Piece, i);
        if (piece->page == page)
            paint_piece(canvas, piece);
    }
    paint_foot(pages, &canvas, page);
    cairo_restore(cr);
}
