/* A tree that grows to the right. Chances stand on the branches, and multiply to the ends; counts
 * stand at the forks, as in a frequency tree. */
#include "chart/diagrams/diagrams.h"

#include "chart/diagrams/pieces.h"

#include <math.h>

#define HEADER_HEIGHT 20
#define NAME_GAP 7
#define MOST_EXTRA_WIDTH 100
/* With height to spare, the rows and their figures grow by up to this factor. */
#define MOST_GROWTH 1.3
#define END_GAP 14
#define TICK_WIDTH 26
#define END_WIDTH (OD_FIGURE_WIDTH + TICK_WIDTH + 8)
#define CHANCE_WIDTH 50
#define COUNT_HEIGHT 28

typedef struct {
    double pitch;  /* of the ends */
    double margin; /* above the first end's row, and below the last one's if it is `straight` */
    double figure_height, branch_width;
    /* A straight branch has its chance beside it. Where there is no room for that, a branch levels
     * out, and its chance stands on the level part. */
    bool straight;
} Style;

static const Style two_by_two = {
    .pitch = 68, .margin = 12, .figure_height = 34, .branch_width = 68, .straight = true};
static const Style roomy = {.pitch = 46, .margin = 18, .figure_height = 34, .branch_width = 92};
static const Style tight = {.pitch = 28, .margin = 12, .figure_height = 20, .branch_width = 92};
static const Style roomy_counts = {.pitch = 50, .margin = 4, .branch_width = 48, .straight = true};
static const Style tight_counts = {.pitch = 32, .margin = 4, .branch_width = 48, .straight = true};

enum { MOST_ROOMY_ENDS = 9 };

typedef struct {
    const OdCanvas *canvas;
    const OdTable *table;
    const OdDiagram *diagram;
    Style style;
    double top; /* of the ends */
    double growth;
    double name_width[OD_MAX_STAGES];
} Tree;

/* The rows from `first` up to, but not including, `end`, which share a branch of the stage. */
typedef struct {
    int stage, first, end;
} Branch;

static const OdFace *outcome_at(const OdDiagram *diagram, int row, int stage) {
    return diagram->outcomes[row * diagram->count + stage];
}

static const OdCell *end_of(const Tree *tree, int row) {
    return od_table_cell(tree->table, row, tree->diagram->count + 1);
}

static double natural_name_width(const OdChart *chart, int stage) {
    double width = 0;
    for (int row = 0; row < od_table_height(chart->table); row++)
        width = fmax(width, od_outcome_natural_width(outcome_at(&chart->diagram, row, stage)));
    return width;
}

/* Two stages, and no fork with more than two branches. */
static bool is_two_by_two(const OdChart *chart) {
    const int rows = od_table_height(chart->table);
    int forks = 0;
    for (int row = 0; row < rows; row++) {
        const OdFace *first = outcome_at(&chart->diagram, row, 0);
        forks += row == 0 || first != outcome_at(&chart->diagram, row - 1, 0);
        if (row >= 2 && first == outcome_at(&chart->diagram, row - 2, 0))
            return false;
    }
    return chart->diagram.count == 2 && forks <= 2;
}

static Style style_of(const OdChart *chart) {
    const bool is_roomy = od_table_height(chart->table) <= MOST_ROOMY_ENDS;
    if (chart->diagram.out_of)
        return is_roomy ? roomy_counts : tight_counts;
    if (is_two_by_two(chart))
        return two_by_two;
    return is_roomy ? roomy : tight;
}

/* What stands between a branch and the next fork besides the name. */
static double count_room(const OdDiagram *diagram) {
    return diagram->out_of ? OD_FIGURE_WIDTH + NAME_GAP : 0;
}

OdBox od_tree_natural_box(const OdChart *chart) {
    const OdDiagram *diagram = &chart->diagram;
    const Style style = style_of(chart);
    double width = diagram->out_of ? count_room(diagram) + TICK_WIDTH : END_GAP + END_WIDTH;
    for (int stage = 0; stage < diagram->count; stage++)
        width += style.branch_width + natural_name_width(chart, stage) + 2 * NAME_GAP +
                 count_room(diagram);
    return (OdBox){.width = width + 8,
                   .height = HEADER_HEIGHT + style.margin * (1 + style.straight) +
                             style.pitch * od_table_height(chart->table)};
}

static Branch branch_from(const Tree *tree, int stage, int first) {
    Branch branch = {.stage = stage, .first = first, .end = first + 1};
    while (branch.end < od_table_height(tree->table) &&
           outcome_at(tree->diagram, branch.end, stage) == outcome_at(tree->diagram, first, stage))
        branch.end++;
    return branch;
}

static double level_of(const Tree *tree, int first, int end) {
    return round(tree->top + tree->style.pitch * (first + end) / 2);
}

/* An end of the event that the branch leads to, or NULL. */
static const OdCell *ticked_end(const Tree *tree, Branch branch) {
    for (int row = branch.first; row < branch.end; row++)
        if (od_is_ticked(end_of(tree, row)))
            return end_of(tree, row);
    return NULL;
}

static void paint_line(const Tree *tree, Branch branch, const OdSpot *spot, OdPoint to,
                       bool ruled_out) {
    const OdCanvas *canvas = tree->canvas;
    const OdCell *ticked = ticked_end(tree, branch);
    static const double dashes[] = {3, 5};

    cairo_save(canvas->cr);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    if (ruled_out)
        cairo_set_dash(canvas->cr, dashes, G_N_ELEMENTS(dashes), 0);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(canvas->cr, ticked ? 3.2 : 1.3);
    od_canvas_use(canvas, ticked ? od_canvas_colour(canvas, ticked->role, 1)
                                 : od_canvas_ink(canvas, ruled_out ? 0.35 : 0.75));
    cairo_move_to(canvas->cr, spot->from.x, spot->from.y);
    cairo_line_to(canvas->cr, spot->to.x, spot->to.y);
    cairo_line_to(canvas->cr, to.x, to.y);
    cairo_stroke(canvas->cr);
    cairo_restore(canvas->cr);
}

/* On the outer side of a straight branch, or above the level part of another. */
static OdBox chance_box(const Tree *tree, OdPoint from, OdPoint to) {
    const double height = tree->style.figure_height * tree->growth;
    const double slope = (to.y - from.y) / (to.x - from.x);
    if (!tree->style.straight)
        return (OdBox){to.x - CHANCE_WIDTH, to.y - height - 3, CHANCE_WIDTH, height};

    const double clearance = height / 2 + fabs(slope) * CHANCE_WIDTH / 2 + 2;
    return od_box_around(
        (OdPoint){round((from.x + to.x) / 2),
                  round((from.y + to.y) / 2 + (slope > 0 ? clearance : -clearance))},
        CHANCE_WIDTH, height);
}

static void paint_chance(const Tree *tree, OdBox box, const OdCell *cell) {
    cairo_t *cr = tree->canvas->cr;
    cairo_save(cr);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, tree->growth, tree->growth);
    od_paint_figure(tree->canvas,
                    (OdBox){.width = box.width / tree->growth, .height = tree->style.figure_height},
                    cell);
    cairo_restore(cr);
}

static void paint_count(const Tree *tree, OdBox box, const OdCell *cell) {
    od_paint_ground(tree->canvas, box, box.height / 2, cell);
    if (!cell->hidden)
        od_canvas_outline(tree->canvas, box, box.height / 2, 1.2,
                          od_canvas_ink(tree->canvas, cell->ruled_out ? 0.35 : 0.75));
    od_paint_figure(tree->canvas, od_box_inset(box, cell->hidden ? 0 : 4, 0), cell);
}

static OdBox count_box(double x, double y) {
    return (OdBox){x, y - COUNT_HEIGHT / 2.0, OD_FIGURE_WIDTH, COUNT_HEIGHT};
}

static void paint_end(const Tree *tree, int row, double x) {
    const OdCell *cell = end_of(tree, row);
    const double y = level_of(tree, row, row + 1),
                 height = tree->style.figure_height * tree->growth + 6;
    const OdBox box = {x + END_GAP, y - height / 2, END_WIDTH, height};

    od_paint_ground(tree->canvas, box, 6, cell);
    paint_chance(tree, (OdBox){box.x + 6, box.y + 3, OD_FIGURE_WIDTH, height - 6}, cell);
    od_paint_tick(tree->canvas, (OdBox){box.x + 6 + OD_FIGURE_WIDTH, box.y, TICK_WIDTH, height},
                  cell);
    od_canvas_add_spot(tree->canvas, box, row, tree->diagram->count + 1);
}

/* Returns where the next fork is. In a frequency tree the last count is the end. */
static OdPoint paint_branch(const Tree *tree, Branch branch, OdPoint from) {
    const OdCanvas *canvas = tree->canvas;
    const OdDiagram *diagram = tree->diagram;
    const bool is_end = diagram->out_of && branch.stage == diagram->count - 1;
    const OdPoint to = {from.x + tree->style.branch_width,
                        level_of(tree, branch.first, branch.end)};
    const OdBox name = {to.x + NAME_GAP, to.y - 12, tree->name_width[branch.stage], 24};
    const double after = name.x + name.width + NAME_GAP;
    OdSpot spot = {
        .row = branch.first, .column = branch.stage + 1 + is_end, .from = from, .to = to};
    const OdCell *cell = od_table_cell(tree->table, spot.row, spot.column);

    if (!tree->style.straight)
        spot.to.x -= CHANCE_WIDTH + 2;
    paint_line(tree, branch, &spot, to, cell->ruled_out);
    od_paint_outcome(canvas, name, outcome_at(diagram, branch.first, branch.stage), OD_TEXT_PLAIN,
                     cell->ruled_out);
    if (diagram->out_of) {
        spot.box = count_box(after, to.y);
        paint_count(tree, spot.box, cell);
        od_paint_tick(canvas, (OdBox){after + OD_FIGURE_WIDTH, name.y, TICK_WIDTH, name.height},
                      cell);
    } else {
        spot.box = chance_box(tree, from, to);
        paint_chance(tree, spot.box, cell);
    }
    od_canvas_add_shaped_spot(canvas, &spot);
    return (OdPoint){after + (diagram->out_of ? OD_FIGURE_WIDTH : 0), to.y};
}

static void paint_fork(const Tree *tree, Branch fork, OdPoint at) {
    if (fork.stage == tree->diagram->count) {
        if (!tree->diagram->out_of)
            paint_end(tree, fork.first, at.x);
        return;
    }
    for (int row = fork.first; row < fork.end;) {
        const Branch branch = branch_from(tree, fork.stage, row);
        paint_fork(tree, (Branch){fork.stage + 1, branch.first, branch.end},
                   paint_branch(tree, branch, at));
        row = branch.end;
    }
    if (!tree->diagram->out_of)
        od_canvas_fill(tree->canvas, od_box_around(at, 6, 6), 3, od_canvas_ink(tree->canvas, 1));
}

static void paint_headers(const Tree *tree, double x) {
    const OdDiagram *diagram = tree->diagram;
    const OdTextStyle style = OD_TEXT_BOLD | OD_TEXT_SMALL | OD_TEXT_CENTRE;
    const OdColour ink = od_canvas_ink(tree->canvas, 0.7);
    const double y = tree->top - tree->style.margin - HEADER_HEIGHT, height = HEADER_HEIGHT - 2;

    for (int stage = 0; stage <= diagram->count - (diagram->out_of > 0); stage++) {
        const bool is_end = stage == diagram->count;
        const double width = is_end ? END_GAP + END_WIDTH
                                    : tree->style.branch_width + tree->name_width[stage] +
                                          2 * NAME_GAP + (diagram->out_of ? OD_FIGURE_WIDTH : 0);
        od_paint_words(tree->canvas, (OdBox){x + END_GAP, y, width - END_GAP, height},
                       od_table_column(tree->table, stage + 1)->label, style, ink);
        od_canvas_fill(tree->canvas, (OdBox){x + END_GAP, y + height, width - END_GAP, 1}, 0,
                       od_canvas_ink(tree->canvas, 0.16));
        x += width;
    }
}

static void paint(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    const OdDiagram *diagram = &chart->diagram;
    const int rows = od_table_height(chart->table);
    const double spare = box.width - od_tree_natural_box(chart).width;
    const double extra = floor(fmin(spare / diagram->count, MOST_EXTRA_WIDTH));
    Tree tree = {
        .canvas = canvas, .table = chart->table, .diagram = diagram, .style = style_of(chart)};
    const double body = od_tree_natural_box(chart).height - HEADER_HEIGHT;

    tree.growth = CLAMP((box.height - HEADER_HEIGHT) / body, 1, MOST_GROWTH);
    tree.style.pitch *= tree.growth;
    tree.style.margin *= tree.growth;
    const double top = round((box.height - HEADER_HEIGHT - body * tree.growth) / 2);
    tree.top = top + HEADER_HEIGHT + tree.style.margin;
    tree.style.branch_width += extra;
    OdPoint root = {round((spare - extra * diagram->count) / 2) + 4, level_of(&tree, 0, rows)};

    for (int stage = 0; stage < diagram->count; stage++)
        tree.name_width[stage] = natural_name_width(chart, stage);
    if (diagram->out_of) {
        g_autoptr(OdArena) arena = od_arena_new();
        paint_count(&tree, count_box(root.x, root.y), od_cell_count(arena, diagram->out_of));
        root.x += OD_FIGURE_WIDTH;
    }
    paint_headers(&tree, root.x);
    paint_fork(&tree, (Branch){.stage = 0, .first = 0, .end = rows}, root);
}

void od_paint_tree(const OdCanvas *canvas, OdBox box, const OdChart *chart) {
    od_paint_fitted(canvas, box, od_tree_natural_box(chart), chart, paint);
}
