#include "chart/paper/card.h"

#include "chart/plots/paint-chart.h"
#include "chart/table/paint-table.h"
#include "report/text.h"

#include <math.h>

#define SIDE_NOTE_WIDTH 260
#define NARROWEST_CARD 240
/* A chart that is stretched to more than this times its width grows a little taller too. */
#define FLATTEST_STRETCH 1.4
#define MOST_GROWTH 1.15
/* A chart gives up this share of its width if two then fit a line. */
#define CHART_SLACK 0.15
/* A diagram cannot go on in parts, so it shrinks to what a page has room for. */
#define TALLEST_DIAGRAM 760
/* Its size where charts are kept low: two exercises then fit a page, with room to write. */
#define LOW_DIAGRAM 0.8

/* Of a larger table only the start is laid out, and its card says so. */
enum { MOST_COLUMNS = 101, MOST_CELLS = MOST_COLUMNS * 101 };

GArray *od_chosen_blocks(const OdReport *report, const OdBlock *only,
                         const OdPresentation *presentation) {
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(OdBlock));
    if (only)
        return g_array_append_vals(blocks, only, 1);
    for (guint i = 0; i < report->blocks->len; i++)
        if (od_presentation_shows(presentation, od_report_block(report, i)))
            g_array_append_vals(blocks, od_report_block(report, i), 1);
    return blocks;
}

static OdTableLayout *layout_of(const OdCanvas *canvas, const OdTable *table) {
    const int columns = MIN(od_table_width(table), MOST_COLUMNS);
    return od_table_layout_new_still(canvas, table,
                                     MIN(od_table_height(table), MOST_CELLS / columns), columns);
}

double od_card_natural_width(const OdCanvas *canvas, const OdBlock *block) {
    if (block->chart)
        return od_chart_natural_box(block->chart).width;
    if (block->note)
        return block->place == OD_PLACE_BESIDE ? SIDE_NOTE_WIDTH : INFINITY;
    g_autoptr(OdTableLayout) layout = layout_of(canvas, block->table);
    return fmax(NARROWEST_CARD, od_table_layout_natural_width(layout));
}

static bool has_bar_for_each_row(const OdCard *card) {
    return card->block.chart && card->block.chart->kind == OD_CHART_ROWS;
}

/* The card's chart with only the rows that are shown, in the arena. */
static const OdChart *shown_chart(OdArena *arena, const OdCard *card) {
    const OdChart *whole = card->block.chart;
    if (!has_bar_for_each_row(card))
        return whole;

    const OdSpan rows = card->rows;
    OdTable *table = od_table_new(arena, whole->table->id, whole->table->title);
    g_array_append_vals(table->columns, whole->table->columns->data, whole->table->columns->len);
    for (int row = rows.first; row < rows.end; row++)
        for (int column = 0; column < od_table_width(table); column++)
            od_table_add(table, od_table_cell(whole->table, row, column));
    if (whole->table->row_labels)
        table->row_labels = whole->table->row_labels + rows.first;

    OdChart *part = od_arena_array(arena, OdChart, 1);
    *part = *whole;
    part->table = table;
    if (whole->row_series)
        part->row_series = whole->row_series + rows.first;
    part->reference_row -= rows.first;
    if (whole->reference_row < rows.first || whole->reference_row >= rows.end) {
        part->reference_row = 0;
        part->reference_label = NULL;
    }
    return part;
}

static bool can_be_lower(const OdChart *chart) {
    return chart->kind == OD_CHART_LINES || chart->kind == OD_CHART_BARS ||
           chart->kind == OD_CHART_AREA || chart->kind == OD_CHART_TRIAL;
}

static double put_chart(const OdCanvas *canvas, const OdCard *card, OdBox box) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdChart *chart = shown_chart(arena, card);
    const OdBox natural = od_chart_natural_box(chart);
    const double stretch = box.width / natural.width;

    box.height = natural.height;
    if (od_chart_is_diagram(chart))
        box.height =
            round(fmin(box.height * fmin(stretch, card->tallest_chart > 0 ? LOW_DIAGRAM : 1),
                       TALLEST_DIAGRAM));
    else if (!has_bar_for_each_row(card))
        box.height = round(box.height * CLAMP(stretch / FLATTEST_STRETCH, 1, MOST_GROWTH));
    if (card->tallest_chart > 0 && can_be_lower(chart))
        box.height = fmin(box.height, card->tallest_chart);
    if (canvas->cr)
        od_paint_chart(canvas, box, chart);
    return box.height;
}

/* With the first column. */
static double shown_width(const OdCard *card) {
    const double *x = card->layout->x;
    return x[1] + x[card->columns.end] - x[card->columns.first];
}

/* A part is the whole table, scrolled. */
static double put_table(const OdCanvas *canvas, const OdCard *card, OdBox box) {
    OdTableLayout part = *card->layout;
    const double height = part.y[0] + part.y[card->rows.end] - part.y[card->rows.first];
    if (!canvas->cr)
        return height;

    part.scroll_x = part.x[card->columns.first] - part.x[1];
    part.scroll_y = part.y[card->rows.first] - part.y[0];
    cairo_save(canvas->cr);
    cairo_translate(canvas->cr, box.x, box.y);
    od_paint_table(canvas, &part, shown_width(card), height, card->lit);
    cairo_restore(canvas->cr);
    return height;
}

static char *title_of(const OdCard *card) {
    const char *title = card->block.chart ? card->block.chart->title : card->block.table->title;
    if (card->rows.first > 0 || card->columns.first > 1)
        return g_strdup_printf(_("%s (continued)"), title);
    return g_strdup(title);
}

static char *cut_notice(const OdCard *card) {
    const OdTable *table = card->block.chart ? card->block.chart->table : card->block.table;
    const OdTableLayout *layout = card->layout;
    /* Parts on other pages count as shown. */
    const int rows = layout && !card->cut ? layout->rows : card->rows.end;
    const int columns = layout && !card->cut ? layout->columns : card->columns.end;

    if (!layout && !(card->cut && has_bar_for_each_row(card)))
        return g_strdup("");
    if (rows == od_table_height(table) && columns == od_table_width(table))
        return g_strdup("");
    return g_strdup_printf(
        _("Cut to fit: %d of %d rows, and %d of %d columns. Export it as CSV for all of it."), rows,
        od_table_height(table), columns, od_table_width(table));
}

static void put_text(const OdCanvas *canvas, OdBox *box, const char *text, OdTextStyle style) {
    const OdColour ink = od_canvas_ink(canvas, style & OD_TEXT_SMALL ? 0.7 : 1);
    box->y += od_canvas_paragraph(canvas, *box, text, style, ink);
}

/* Returns the height. With a canvas that has no `cr`, it only measures. */
static double put_card(const OdCanvas *canvas, const OdCard *card) {
    OdBox box = card->box;
    if (!card->block.chart && !card->block.table) {
        put_text(canvas, &box, od_block_note(&card->block, canvas->notation), OD_TEXT_PLAIN);
        return box.y - card->box.y;
    }

    g_autofree char *title = title_of(card);
    g_autofree char *notice = cut_notice(card);
    const char *caption =
        card->block.chart ? od_chart_caption(card->block.chart) : card->block.table->caption;
    if (!card->is_untitled)
        put_text(canvas, &box, title, OD_TEXT_BOLD | card->title_style);
    if (caption)
        put_text(canvas, &box, caption, OD_TEXT_SMALL);
    put_text(canvas, &box, notice, OD_TEXT_SMALL | OD_TEXT_BOLD);
    if (card->layout)
        box.y += put_table(canvas, card, box);
    else if (card->block.chart)
        box.y += put_chart(canvas, card, box);
    return box.y - card->box.y;
}

void od_paint_card(const OdCanvas *canvas, const OdCard *card) {
    put_card(canvas, card);
}

static OdCard card_new(OdArena *arena, const OdCanvas *canvas, const OdBlock *block, OdBox box) {
    OdCard card = {.block = *block, .box = box, .columns = {1, 1}};
    if (block->table) {
        OdTableLayout *layout = layout_of(canvas, block->table);
        od_table_layout_wrap(layout, canvas, box.width);
        card.layout = od_arena_keep(arena, layout, (GDestroyNotify)od_table_layout_free);
        card.rows.end = layout->rows;
        card.columns.end = layout->columns;
    } else if (has_bar_for_each_row(&card)) {
        card.rows.end = od_table_height(block->chart->table);
        card.columns.end = od_table_width(block->chart->table);
    }
    card.box.height = put_card(canvas, &card);
    return card;
}

OdCard od_card_fitted(const OdCanvas *canvas, OdCard card, double height) {
    while (card.layout && card.columns.end > card.columns.first + 1 &&
           shown_width(&card) > card.box.width + 1)
        card.columns.end--;

    /* Bisects for the last row. */
    int fitting = MIN(card.rows.first + 1, card.rows.end), too_far = card.rows.end + 1;
    while (too_far - fitting > 1) {
        card.rows.end = (fitting + too_far) / 2;
        if (put_card(canvas, &card) <= height)
            fitting = card.rows.end;
        else
            too_far = card.rows.end;
    }
    card.rows.end = fitting;
    card.box.height = put_card(canvas, &card);
    return card;
}

/* The tables under the inputs are alike, one for each side, and so get the same width. */
static bool is_side_table(const OdBlock *block) {
    return block->table && block->place == OD_PLACE_BESIDE;
}

/* The width that the block asks of a line: all of it if the block is too large for the room. */
static double claim_of(const OdCanvas *canvas, const OdBlock *block, OdBox room) {
    const double half = floor((room.width - OD_CARD_GAP) / 2);
    double natural = od_card_natural_width(canvas, block);
    if (block->chart && natural > half && natural * (1 - CHART_SLACK) <= half)
        natural = half;
    if (is_side_table(block))
        natural = fmax(natural, half);
    if (natural >= room.width || (block->chart && block->chart->is_wide))
        return room.width;
    g_autoptr(OdArena) arena = od_arena_new();
    const OdCard card = card_new(arena, canvas, block, (OdBox){.width = natural});
    return card.box.height > room.height ? room.width : natural;
}

static bool starts_line(const GArray *blocks, guint index) {
    const OdBlock *block = &g_array_index(blocks, OdBlock, index);
    return is_side_table(block) &&
           g_array_index(blocks, OdBlock, index - 1).place != OD_PLACE_BESIDE;
}

GArray *od_cards_in_lines(OdArena *arena, const OdCanvas *canvas, const GArray *blocks,
                          OdBox room) {
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(OdCard));
    double *claims = od_arena_array(arena, double, blocks->len + 1);
    for (guint i = 0; i < blocks->len; i++)
        claims[i] = claim_of(canvas, &g_array_index(blocks, OdBlock, i), room);

    while (cards->len < blocks->len) {
        const guint first = cards->len;
        guint end = first + 1;
        double spare = room.width - claims[first], x = 0;
        while (end < blocks->len && !starts_line(blocks, end) && OD_CARD_GAP + claims[end] <= spare)
            spare -= OD_CARD_GAP + claims[end++];

        for (guint i = first; i < end; i++) {
            const OdBlock *block = &g_array_index(blocks, OdBlock, i);
            const double extra = is_side_table(block) ? 0 : spare / (end - first);
            const OdBox box = {.x = x, .width = floor(claims[i] + extra)};
            const OdCard card = card_new(arena, canvas, block, box);
            g_array_append_val(cards, card);
            x += box.width + OD_CARD_GAP;
        }
    }
    return cards;
}

OdSpan od_cards_line(const GArray *cards, int first, double *height) {
    OdSpan line = {first, first};
    *height = 0;
    do {
        *height = fmax(*height, g_array_index(cards, OdCard, line.end).box.height);
        line.end++;
    } while (line.end < (int)cards->len && g_array_index(cards, OdCard, line.end).box.x > 0);
    return line;
}
