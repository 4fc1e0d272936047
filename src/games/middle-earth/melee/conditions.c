#include "games/middle-earth/melee/conditions.h"

#include "core/hash.h"

#include <string.h>

G_STATIC_ASSERT(sizeof(OdHealth) % sizeof(guint64) == 0);

static guint hash_health(gconstpointer health) {
    return od_hash_words(health, sizeof(OdHealth));
}

static gboolean healths_equal(gconstpointer a, gconstpointer b) {
    return memcmp(a, b, sizeof(OdHealth)) == 0;
}

/* Fills in each model's record, and returns how many models there are. */
static int list_models(const OdCombatSide *side, int record_of[OD_MAX_COMBATANTS]) {
    int models = 0;
    for (int i = 0; i < side->records; i++)
        for (int alike = 0; alike < side->record[i].count; alike++)
            record_of[models++] = i;
    return models;
}

OdHealth od_side_health(const OdCombatSide *side) {
    int record_of[OD_MAX_COMBATANTS];
    const int models = list_models(side, record_of);
    OdHealth health = {0};
    for (int model = 0; model < models; model++) {
        const OdModel *own = &side->record[record_of[model]];
        health.life[model] = own->wounds + own->fate;
        health.mount[model] = od_is_mounted(own) ? own->mount_wounds : 0;
    }
    return health;
}

static int slain_of(const OdHealth *health, int models) {
    int slain = 0;
    for (int model = 0; model < models; model++)
        slain += health->life[model] == 0;
    return slain;
}

int od_conditions_lost(const OdConditions *conditions, int condition) {
    return slain_of(&conditions->health[condition], conditions->models);
}

int od_conditions_life(const OdConditions *conditions, int condition) {
    int life = 0;
    for (int model = 0; model < conditions->models; model++)
        life += conditions->health[condition].life[model];
    return life;
}

/* One supporter has stepped up for each model that is slain. Those that have are the first of their
 * record, which is also where the hurt are sorted to. */
static void find_engaged(const OdCombatSide *side, const OdHealth *health,
                         bool engaged[OD_MAX_COMBATANTS]) {
    int record_of[OD_MAX_COMBATANTS];
    const int models = list_models(side, record_of);
    int places = slain_of(health, models);

    for (int model = 0; model < models; model++) {
        const bool steps_up = side->record[record_of[model]].role == OD_SUPPORTING && places > 0;
        if (steps_up)
            places--;
        engaged[model] = health->life[model] > 0 &&
                         (steps_up || side->record[record_of[model]].role == OD_ENGAGED);
    }
}

/* In the one form that equal conditions share. */
static OdHealth tidied(const OdConditions *conditions, OdHealth health) {
    for (int model = 0; model < conditions->models; model++)
        if (health.life[model] == 0 || health.mount[model] == OD_RIDER_HAS_FALLEN)
            health.mount[model] = 0;
    od_health_sort(&health, conditions->record_of, conditions->models);
    return health;
}

int od_conditions_find(const OdConditions *conditions, OdHealth health) {
    health = tidied(conditions, health);
    const OdHealth *found = g_hash_table_lookup(conditions->numbers, &health);
    return found ? (int)(found - conditions->health) : -1;
}

/* The conditions in order of discovery. */
typedef struct {
    OdArena *scratch;
    GArray *found;
    GHashTable *seen;
} Search;

static void discover(const Search *search, OdHealth health) {
    if (g_hash_table_contains(search->seen, &health))
        return;
    OdHealth *key = od_arena_array(search->scratch, OdHealth, 1);
    *key = health;
    g_hash_table_add(search->seen, key);
    g_array_append_val(search->found, health);
}

/* Any loss is a series of single points, each off an engaged model or its mount. */
static void discover_losses(const Search *search, const OdConditions *conditions,
                            const OdCombatSide *side, OdHealth from) {
    bool engaged[OD_MAX_COMBATANTS] = {false};
    find_engaged(side, &from, engaged);
    for (int model = 0; model < conditions->models; model++) {
        if (!engaged[model])
            continue;
        OdHealth wounded = from, mount_wounded = from;
        wounded.life[model]--;
        discover(search, tidied(conditions, wounded));
        if (from.mount[model] > 0) {
            mount_wounded.mount[model]--;
            discover(search, tidied(conditions, mount_wounded));
        }
    }
}

static int total_of(const OdHealth *health) {
    int total = 0;
    for (int model = 0; model < OD_MAX_COMBATANTS; model++)
        total += health->life[model] + health->mount[model];
    return total;
}

static int weakest_first(gconstpointer a, gconstpointer b) {
    return total_of(a) - total_of(b);
}

const OdConditions *od_conditions_new(OdArena *arena, const OdCombatSide *side) {
    g_autoptr(OdArena) scratch = od_arena_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(hash_health, healths_equal);
    GArray *found = od_arena_list(arena, OdHealth);
    const Search search = {.scratch = scratch, .found = found, .seen = seen};
    OdConditions *conditions = od_arena_array(arena, OdConditions, 1);

    conditions->models = list_models(side, conditions->record_of);
    discover(&search, od_side_health(side));
    for (guint i = 0; i < found->len; i++) {
        discover_losses(&search, conditions, side, g_array_index(found, OdHealth, i));
        if (found->len > OD_MAX_CONDITIONS)
            return NULL;
    }
    g_array_sort(found, weakest_first);
    conditions->count = (int)found->len;
    conditions->health = &g_array_index(found, OdHealth, 0);
    conditions->numbers = od_arena_map(arena, hash_health, healths_equal);
    for (guint i = 0; i < found->len; i++)
        g_hash_table_add(conditions->numbers, &g_array_index(found, OdHealth, i));
    return conditions;
}

/* The ways in which models of one typed record can come to differ. */
typedef enum { RIDING, ON_FOOT, BEHIND, STANCES } Stance;

static Stance stance_of(const OdHealth *health, int model, bool engaged) {
    if (!engaged)
        return BEHIND;
    return health->mount[model] > 0 ? RIDING : ON_FOOT;
}

/* The record with none of its models in it yet. */
static OdModel record_for(const OdModel *typed, Stance stance, bool first_turn) {
    OdModel own = *typed;
    own.count = own.wounds = own.fate = own.mount_wounds = 0;
    own.role = stance == BEHIND ? OD_SUPPORTING : OD_ENGAGED;
    if (stance == ON_FOOT && od_is_mounted(typed)) {
        own.kind = OD_INFANTRY;
        own.weapon = own.weapon == OD_REND ? OD_HAND_WEAPON : own.weapon;
    }
    if (!first_turn) {
        own.heroic = OD_HEROIC_NONE;
        own.charge = OD_CHARGE_NONE;
        own.charging = own.prone = own.transfixed = false;
    }
    return own;
}

/* A record has the Wounds and the Fate of the least hurt of its models. */
static void add_model(OdLineUp *line_up, const OdModel *typed, const OdHealth *health, int model) {
    OdModel *own = &line_up->side.record[line_up->side.records - 1];
    own->count++;
    own->wounds = MAX(own->wounds, MIN(health->life[model], typed->wounds));
    own->fate = MAX(own->fate, health->life[model] - typed->wounds);
    own->mount_wounds = MAX(own->mount_wounds, health->mount[model]);
    if (own->role == OD_SUPPORTING)
        return;
    line_up->model_in[line_up->slots] = model;
    line_up->engaged.life[line_up->slots] = health->life[model];
    line_up->engaged.mount[line_up->slots++] = health->mount[model];
}

OdLineUp od_line_up(const OdCombatSide *typed, const OdHealth *health, bool first_turn) {
    OdLineUp line_up = {.side.shielding = first_turn && typed->shielding};
    OdCombatSide *side = &line_up.side;
    bool engaged[OD_MAX_COMBATANTS] = {false};

    find_engaged(typed, health, engaged);
    for (int i = 0, first = 0; i < typed->records; first += typed->record[i++].count) {
        for (Stance stance = 0; stance < STANCES; stance++) {
            const int record = side->records;
            for (int model = first; model < first + typed->record[i].count; model++) {
                if (health->life[model] == 0 || stance_of(health, model, engaged[model]) != stance)
                    continue;
                side->records = record + 1;
                if (side->record[record].count == 0)
                    side->record[record] = record_for(&typed->record[i], stance, first_turn);
                line_up.typed_record[record] = i;
                add_model(&line_up, &typed->record[i], health, model);
            }
        }
    }
    /* The banner outlives its bearer. */
    if (od_combat_has_banner(typed) && !od_combat_has_banner(side))
        side->record[0].banner = true;
    return line_up;
}
