#include "sheets/dice/parts.h"

#include "report/text.h"
#include "sheets/dice/features.h"
#include "sheets/dice/fields.h"

/* A two-way table has at most so many rows, and so many columns, beside its totals. */
enum { MOST_ENDS = 32, MOST_TWO_WAY = 5 };
/* Counts start out of this many trials, unless fewer make them all whole. */
enum { USUAL_TRIALS = 1000 };

static const OdSampleSpace *two_way_space(const OdSampleSpace *stages, const OdSampleSpace *tests) {
    if (stages && stages->features == 2 && stages->feature[0].count <= MOST_TWO_WAY &&
        stages->feature[1].count <= MOST_TWO_WAY)
        return stages;
    return tests && tests->features == 2 ? tests : NULL;
}

/* What a teacher would draw; OD_PICTURE_AUTO if nothing fits. */
static OdPictureKind usual_picture(const bool *fits, const OdSampleSpace *stages) {
    if (stages && (stages->features > 2 || !od_space_is_independent(stages)))
        return OD_PICTURE_TREE;
    for (OdPictureKind kind = OD_PICTURE_GRID; kind < OD_PICTURES; kind++)
        if (fits[kind])
            return kind;
    return OD_PICTURE_AUTO;
}

static void add_switch(const bool *fits, OdPictureKind lead, OdPictureKind usual, bool turned,
                       OdReport *report) {
    for (OdPictureKind kind = OD_PICTURE_GRID; kind < OD_PICTURES; kind++)
        if (fits[kind])
            report->view[report->views++] = (OdViewChoice){
                .label = _(od_dice_pictures[kind].label),
                .edits = od_printf(report->arena, "picture=%s",
                                   kind == usual ? "auto" : od_dice_pictures[kind].id),
                .is_on = kind == lead};
    if (report->views == 1)
        report->views = 0;
    if (lead == OD_PICTURE_TREE)
        report->view[report->views++] = (OdViewChoice){.label = _("Turn Round"),
                                                       .edits = turned ? "turned=no" : "turned=yes",
                                                       .is_on = turned,
                                                       .stands_apart = true};
}

static void add_counts_switch(const OdSampleSpace *space, OdReport *report) {
    mpz_srcptr whole = od_space_denominator(space);
    const long trials = mpz_cmp_ui(whole, USUAL_TRIALS) < 0 ? mpz_get_si(whole) : USUAL_TRIALS;
    report->view[report->views++] = (OdViewChoice){
        .label = _("As Counts"),
        .edits = od_printf(report->arena, "out_of=%ld", space->out_of > 0 ? 0 : trials),
        .is_on = space->out_of > 0,
        .stands_apart = true};
}

static void take_grid_off_sheet(OdReport *report) {
    for (guint i = 0; i < report->blocks->len; i++) {
        OdBlock *block = &g_array_index(report->blocks, OdBlock, i);
        if (g_str_equal(block->id, od_dice_pictures[OD_PICTURE_GRID].id))
            block->place = OD_PLACE_NONE;
    }
}

static void add_relations(const OdSampleSpace *tests, OdReport *report) {
    const OdBlock note = {.id = "relation",
                          .place = OD_PLACE_SHEET,
                          .note = od_venn_relations(tests, OD_NOTATION_PERCENT),
                          .in_fractions = od_venn_relations(tests, OD_NOTATION_FRACTION)};
    g_array_append_val(report->blocks, note);
}

static const OdSampleSpace *out_of(int trials, OdSampleSpace *space) {
    if (space)
        space->out_of = trials;
    return space;
}

void od_dice_add_pictures(const OdDiceSolved *solved, OdReport *report) {
    /* If what is given cannot happen, a warning says so, and a picture would be all grey. */
    if (!solved->event || !od_report_result(report, "chance"))
        return;
    const OdDiceInputs *inputs = solved->cells->setup->inputs;
    const OdSampleSpace *stages = out_of(inputs->out_of, od_space_of_stages(solved, MOST_ENDS));
    const OdSampleSpace *tests = out_of(inputs->out_of, od_space_of_tests(solved));
    const OdSampleSpace *two_way = two_way_space(stages, tests);
    const OdChart *const charts[OD_PICTURES] = {
        [OD_PICTURE_TREE] = stages ? od_tree_new(stages, inputs->turned) : NULL,
        [OD_PICTURE_VENN] = tests ? od_venn_new(tests, od_region_values(solved)) : NULL,
        [OD_PICTURE_TWO_WAY] = two_way ? od_two_way_new(two_way) : NULL,
    };
    bool fits[OD_PICTURES] = {
        [OD_PICTURE_GRID] = od_report_table(report, od_dice_pictures[OD_PICTURE_GRID].id) != NULL};

    for (OdPictureKind kind = OD_PICTURE_TREE; kind < OD_PICTURES; kind++)
        fits[kind] = charts[kind] != NULL;
    const OdPictureKind usual = usual_picture(fits, stages);
    const OdPictureKind lead = fits[inputs->picture] ? inputs->picture : usual;

    if (lead != OD_PICTURE_GRID)
        take_grid_off_sheet(report);
    if (lead == OD_PICTURE_VENN)
        add_relations(tests, report);
    for (OdPictureKind kind = OD_PICTURE_TREE; kind < OD_PICTURES; kind++) {
        if (!charts[kind])
            continue;
        od_report_add_chart(report, kind == lead ? OD_PLACE_SHEET : OD_PLACE_NONE, charts[kind]);
        od_report_add_table(report, OD_PLACE_NONE, charts[kind]->table);
    }
    add_switch(fits, lead, usual, inputs->turned, report);

    const OdSampleSpace *const spaces[OD_PICTURES] = {
        [OD_PICTURE_TREE] = stages, [OD_PICTURE_VENN] = tests, [OD_PICTURE_TWO_WAY] = two_way};
    if (spaces[lead])
        add_counts_switch(spaces[lead], report);
}
