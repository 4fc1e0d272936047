#include "sheets/sheets.h"

#include "report/error.h"
#include "sheets/middle-earth/roster-form.h"
#include "sheets/middle-earth/setup.h"
#include "sheets/middle-earth/shoot/parts.h"

static const OdExample examples[] = {
    {N_("Twelve bows at a shield wall"),
     "shooter.count=12 target.count=12 target.defence=6",
     {{"shooter.name", N_("Archers")}, {"target.name", N_("Shield wall")}}},
    {N_("Wardens on the move, past a hedge"),
     "shooter.count=8 shooter.shoot=3 shooter.strength=3 shooter.moved=yes in_the_way=1 "
     "accuracy=yes turns=2 target.defence=4",
     {{"shooter.name", N_("Wood wardens")}, {"target.name", N_("Raiders")}}},
    {N_("Poisoned bows and crossbows at a captain"),
     "shooter.count=8 shooter.wound_reroll=ones shooter.2.count=6 shooter.2.strength=4 "
     "shooter.2.crossbow=yes turns=2 "
     "target.count=1 target.defence=6 target.wounds=2 target.fate=1",
     {{"shooter.name", N_("Dune archers")},
      {"shooter.2.name", N_("Crossbowmen")},
      {"target.name", N_("Captain")}}},
    {N_("Four turns to stop a troll"),
     "shooter.count=10 shooter.strength=4 shooter.crossbow=yes turns=4 target.count=1 "
     "target.defence=7 target.wounds=3",
     {{"shooter.name", N_("Crossbowmen")}, {"target.name", N_("Hill troll")}}},
    {N_("A horde shoots into a blinding light"),
     "shooter.count=24 shooter.shoot=5 blinding=yes turns=3 target.count=16",
     {{"shooter.name", N_("Cave archers")}, {"target.name", N_("Spearmen")}}},
    {0},
};

static bool check(const OdSetup *setup, GError **error) {
    const OdShooting *shooting = setup->inputs;
    const int shots = od_shooting_shots(shooting);
    for (int i = 0; i < shooting->shooters; i++)
        if (shooting->shooter[i].crossbow && shooting->shooter[i].moved)
            return od_refuse(error, _("shooter.%d.moved: a crossbow cannot be fired after moving"),
                             i + 1);
    if (shots > OD_MAX_SHOTS)
        return od_refuse(error,
                         _("that is %d shots over all turns, and the limit is %d; take fewer "
                           "models, shots or turns"),
                         shots, OD_MAX_SHOTS);
    return true;
}

static void evaluate(const OdSetup *setup, const char *key, OdReport *report, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdShooting *shooting = setup->inputs;
    od_shoot_add_chain(shooting, od_casualties_new(scratch, &shooting->target), report);
}

static void build(const OdSetup *setup, OdReport *report, OdJob *job) {
    g_autoptr(OdArena) scratch = od_arena_new();
    const OdShooting *shooting = setup->inputs;
    const OdCasualties *casualties = od_casualties_new(scratch, &shooting->target);
    const OdTable *records = od_shoot_add_chain(shooting, casualties, report);

    if (od_job_cancelled(job))
        return;
    od_shoot_add_kills(shooting, casualties, report);
    od_shoot_add_variants(shooting, casualties, report, job);
    /* Of one group, the funnel has every roll. */
    od_report_add_table(report, shooting->shooters > 1 ? OD_PLACE_SHEET : OD_PLACE_NONE, records);
}

const OdSheet od_shoot_sheet = {
    .id = "shoot",
    .title = NC_("sheet", "Shoot"),
    .summary = N_("How many does a Middle-earth volley slay?"),
    .game = OD_MIDDLE_EARTH,
    .headline = "mean_slain",
    .inputs = {.size = sizeof(OdShooting),
               .groups = od_shoot_groups,
               .derived = od_shoot_derived,
               .check = check},
    .examples = examples,
    .what_if = {.keys = {"target.defence", "shooter.strength"}, .evaluate = evaluate},
    .compared = {.results = {{.key = "mean_slain", .label = N_("Mean models slain")},
                             {.key = "slays_any", .label = N_("Any slain")},
                             {.key = "slays_all", .label = N_("All slain")},
                             {.key = "mean_wounds", .label = N_("Mean wounds")}},
                 .curves = {{.table = "kills",
                             .column = "at_least",
                             .title = N_("At least so many are slain"),
                             .y_label = N_("Chance")},
                            {.table = "defences",
                             .column = "mean_slain",
                             .title = N_("Against every Defence"),
                             .y_label = N_("Mean models slain")},
                            {.table = "turns",
                             .column = "mean_slain",
                             .title = N_("Kills by turn"),
                             .y_label = N_("Mean models slain")}}},
    .profiles = {.form = &od_roster_form,
                 .take = od_shoot_take_profile,
                 .prefix = {"shooter", "target"}},
    .words = {.name = od_shoot_name, .describe = od_shoot_describe},
    .build = build,
    .rolling = {.roll = od_shoot_roll},
};
