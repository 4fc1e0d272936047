/* What a chart shows. Its numbers are a table's, so it can always be read and exported as one. */
#pragma once

#include "report/face.h"
#include "report/table.h"

typedef enum {
    OD_CHART_LINES,    /* the first column along x, a line for each series */
    OD_CHART_BARS,     /* the same with bars; any overlay is a table of spreads (spread.h) */
    OD_CHART_HEAT,     /* every cell as a patch in its own colour */
    OD_CHART_OUTLINE,  /* a figure for each series; the rows are its parts */
    OD_CHART_CONTOURS, /* x down the first column, y in the columns' ids; arrows in the overlay */
    OD_CHART_AREA,     /* a square shared out among the cells, which add up to 1 */
    OD_CHART_DICE, /* a die a row: whose, its face, its face after a re-roll, its score, and perhaps
                      its sides */
    OD_CHART_TRIAL,  /* rolls, the mean so far, the exact mean, and its band's two ends */
    OD_CHART_ROWS,   /* a level bar for each row of one series, with its name and its value */
    OD_CHART_FUNNEL, /* amounts that dwindle from row to row, and the step that leads to each */
    /* The diagrams of a textbook. Their cells that are cases of the event have a mark as a letter.
     */
    OD_CHART_TREE,    /* a path a row: its name, the branch of each stage, and its end */
    OD_CHART_VENN,    /* a region a row, in the order of a truth table that starts with "in all" */
    OD_CHART_TWO_WAY, /* the last row and the last column are totals */
} OdChartKind;

/* The columns of an OD_CHART_VENN. The last, the values that lie in the region, may be missing. */
enum { OD_VENN_REGION, OD_VENN_CHANCE, OD_VENN_VALUES };

enum { OD_MAX_STAGES = 4, OD_MAX_VENN_SETS = 3 };

typedef struct {
    /* A tree's stages, a Venn diagram's sets, or a two-way table's rows and columns. */
    const char *names[OD_MAX_STAGES];
    int count;
    /* A tree has one for each row and stage, row by row, and rows that share a branch have the same
     * one. A two-way table has one for each row and then for each column, without the totals. */
    const OdFace *const *outcomes;
    int out_of; /* the cells are counts out of so many trials; 0 if they are chances */
} OdDiagram;

/* The columns of an OD_CHART_FUNNEL. The first row has no step, and no share of the row before. */
enum { OD_FUNNEL_STAGE, OD_FUNNEL_AMOUNT, OD_FUNNEL_STEP, OD_FUNNEL_SHARE };

/* The columns of an OD_CHART_TRIAL. */
enum { OD_TRIAL_ROLLS, OD_TRIAL_ROLLED, OD_TRIAL_EXACT, OD_TRIAL_LOW, OD_TRIAL_HIGH };

/* An overlay of arrows has a name, x and y in each row: the point, the gradient, then the rest. */
enum { OD_FIRST_ARROW = 2 };

enum { OD_MAX_SERIES = 8, OD_NO_SERIES = -1 };

/* A rounded box of an OD_CHART_OUTLINE, with a name of a few letters, untranslated. */
typedef struct {
    const char *name;
    double x, y, width, height, radius;
} OdOutlinePart;

/* It has a part for each row of the chart's table. */
typedef struct {
    const OdOutlinePart *parts;
    double width, height;
    bool mirrored;
} OdOutline;

typedef struct OdChart {
    OdChartKind kind;
    const char *id;
    const char *title;
    const char *x_label;
    const char *y_label;
    const OdTable *table;
    const OdTable *overlay;
    OdOutline outline;
    OdDiagram diagram;
    /* Column numbers. A series takes its name and its colour from its column. */
    int series[OD_MAX_SERIES];
    int series_count;
    bool overlaid;     /* lines may coincide, so all but the first are dashed */
    bool is_wide;      /* it takes a row of the window to itself */
    bool hides_legend; /* of lines or bars: the title and the axes say all that it would */

    /* For an OD_CHART_BARS of a distribution: its mean and its standard deviation, marked along x.
     * Either may be NULL, and a cell that is no number is not marked. */
    const OdCell *mean, *deviation;
    /* With this, the legend of a lone series names the bars whose cells are `strong`, and the other
     * bars are hollow; an area has the shades of its cells. May be NULL. */
    const char *strong_label;

    /* For an OD_CHART_ROWS. Each row takes the colour and the marker of a series of the charts
     * beside it, or has OD_NO_SERIES. A line through all the bars marks one row's value. */
    const int *row_series;
    int reference_row;
    const char *reference_label;
} OdChart;

/* `digit` times 10 to the `power`. */
typedef struct {
    int digit, power;
} OdRoundStep;

/* The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is not below `rough`. */
OdRoundStep od_round_step(double rough);

/* The chart is in the table's arena. */
OdChart *od_chart_new(OdChartKind kind, const char *id, const char *title, const OdTable *table);

/* Whether it is a tree, a Venn diagram or a two-way table. */
bool od_chart_is_diagram(const OdChart *chart);

/* A line on how to read it, or NULL. */
const char *od_chart_caption(const OdChart *chart);

/* Whether that row of a Venn diagram of so many sets lies inside the set. */
bool od_venn_is_inside(int sets, int row, int set);

/* Plots `count` columns from `first` on, with the first column's label along x. */
void od_chart_plot(OdChart *chart, int first, int count, const char *y_label);

/* An OD_CHART_ROWS with all its rows in the order given, in the arena. It borrows from `chart`. */
OdChart *od_chart_reordered(OdArena *arena, const OdChart *chart, const int *order);
