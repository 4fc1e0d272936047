#include "sheets/dps/workbook-items.h"

#include "files/xlsx/xlsx.h"
#include "games/rpg/swap.h"
#include "report/text.h"
#include "sheets/dps/common.h"
#include "sheets/dps/inputs.h"

const char *const od_swing_keys[OD_HIT] = {"miss",   "dodge", "parry", "evade",
                                           "glance", "block", "crit"};

/* The rows of the two worksheets' headers, and that of the worn items' sums on Swaps. */
enum { ITEMS = 5, WORN_SUMS = 5, SWAPS = 8 };

enum { MOST_CHARTED_ITEMS = 20, TWO_LINES_HIGH = 30 };

/* The columns of Items. */
enum {
    NAME = 'A',
    ESTIMATE,
    GAIN,
    AP,
    DAMAGE,
    CRIT,
    HIT,
    SPEED,
    HASTE,
    WEAPON_DAMAGE,
    WEAPON_SPEED,
    SLOT,
    WORN,
    REPLACES,
};

/* The columns of Swaps. The vector is in the order of OdStat, and the chances in that of OdSwing.
 */
enum {
    PUT_ON = 'A',
    TAKE_OFF,
    VECTOR,
    CHANCES = VECTOR + OD_STATS,
    SWAP_ESTIMATE = CHANCES + OD_SWINGS,
    SWAP_GAIN,
};

/* A row of Swaps. */
typedef struct {
    OdChange change;
    int row;
} Trial;

typedef struct {
    OdBook *book;
    OdArena *arena;
    const OdDps *dps;
    const OdWardrobe *wardrobe;
} Writer;

static const OdLook gain = {.unit = OD_UNIT_GAIN};

static int row_of(int item) {
    return ITEMS + 1 + item;
}

static const char *input(const Writer *self, char column, int item) {
    return od_printf(self->arena, "Items!%c%d", column, row_of(item));
}

/* What goes on less what comes off. */
static const char *change(const Writer *self, char column, Trial trial) {
    const int others[] = {trial.change.other_on, trial.change.off, trial.change.other_off};
    const char *on = input(self, column, trial.change.on), *sum = on;
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (others[i] != OD_NO_ITEM)
            sum = od_printf(self->arena, "%s%c%s", sum, self->dps->item[others[i]].worn ? '-' : '+',
                            input(self, column, others[i]));
    return sum == on ? on : od_printf(self->arena, "(%s)", sum);
}

/* The cell of Swaps with the worn items' sum of one of the columns from AP to SPEED. */
static const char *worn_sum(const Writer *self, char column) {
    return od_printf(self->arena, "$%c$%d", 'B' + column - AP, WORN_SUMS);
}

/* The new weapon's speed over the old one's. */
static const char *ratio(const Writer *self, int weapon) {
    const int old = self->wardrobe->weapon;
    return od_printf(self->arena, "%s/%s", input(self, WEAPON_SPEED, weapon),
                     old == OD_NO_ITEM ? "speed" : input(self, WEAPON_SPEED, old));
}

static const char *damage_change(const Writer *self, Trial trial) {
    OdArena *arena = self->arena;
    const char *flat = change(self, DAMAGE, trial);
    const char *from_ap = od_printf(arena, "%s*speed/ap_per_dps", change(self, AP, trial));
    const int weapon = od_change_weapon(self->dps, trial.change);
    if (weapon == OD_NO_ITEM)
        return od_printf(arena, "%s+%s", flat, from_ap);

    /* All but the old weapon and the items' flat damage grows with the length of a swing. */
    const int old = self->wardrobe->weapon;
    const char *grows = old == OD_NO_ITEM
                            ? od_printf(arena, "%s*speed/ap_per_dps", worn_sum(self, AP))
                            : od_printf(arena, "damage-%s-%s", worn_sum(self, DAMAGE),
                                        input(self, WEAPON_DAMAGE, old));
    return od_printf(arena, "%s+%s*(%s+%s)+%s+%s-damage", input(self, WEAPON_DAMAGE, weapon),
                     ratio(self, weapon), grows, from_ap, worn_sum(self, DAMAGE), flat);
}

static const char *speed_change(const Writer *self, Trial trial) {
    const int weapon = od_change_weapon(self->dps, trial.change);
    if (weapon == OD_NO_ITEM)
        return change(self, SPEED, trial);
    return od_printf(self->arena, "(%s-1)*(speed-%s)+%s", ratio(self, weapon),
                     worn_sum(self, SPEED), change(self, SPEED, trial));
}

static const char *name_of(const Writer *self, int item) {
    const char *name = self->dps->item[item].name;
    return *name ? name : od_printf(self->arena, "#%d", item + 1);
}

static const char *name_formula(const Writer *self, int item) {
    const char *name = input(self, NAME, item);
    return od_printf(self->arena, "IF(%s=\"\",\"#%d\",%s)", name, item + 1, name);
}

/* What `words` gives for each of two items that is not OD_NO_ITEM, with `joint` between. */
static const char *joined(const Writer *self, const char *(*words)(const Writer *, int),
                          const char *joint, int first, int second) {
    const bool has_first = first != OD_NO_ITEM, has_second = second != OD_NO_ITEM;
    return od_printf(self->arena, "%s%s%s", has_first ? words(self, first) : "",
                     has_first && has_second ? joint : "", has_second ? words(self, second) : "");
}

static const char *names_of(const Writer *self, int first, int second) {
    return joined(self, name_of, " + ", first, second);
}

static void add_names(const Writer *self, OdAt at, int first, int second) {
    const OdLook look = {.left = true};
    const char *names = names_of(self, first, second);
    if (*names)
        od_book_text_formula(self->book, at, look, names, "%s",
                             joined(self, name_formula, "&\" + \"&", first, second));
    else
        od_book_text(self->book, at, look, "");
}

static const char *asked_after(OdArena *arena, OdSwing swing, int row) {
    if (swing == OD_HIT)
        return "1";
    if (swing != OD_MISS && swing != OD_CRIT)
        return od_printf(arena, "%s/100", od_swing_keys[swing]);
    return od_printf(arena, "%s/100+%c%d", od_swing_keys[swing],
                     VECTOR + (swing == OD_MISS ? OD_STAT_MISS : OD_STAT_CRIT), row);
}

/* Writes the chance of each outcome after the swap. Returns the mean of their factors. */
static const char *add_chances(const Writer *self, int row, OdStats stats) {
    OdArena *arena = self->arena;
    const OdSwingTable table = od_swing_table(arena, self->dps, stats);
    GString *mean = g_string_new(NULL);

    for (int swing = 0; swing < OD_SWINGS; swing++) {
        const int column = CHANCES + swing;
        const char *left =
            swing == OD_MISS ? "1"
                             : od_printf(arena, "1-SUM($%c%d:%c%d)", CHANCES, row, column - 1, row);
        od_book_formula(self->book, OD_AT(column, row), OD_LOOK(.unit = OD_UNIT_CHANCE),
                        od_exactly(table.chance[swing]), "MAX(0,MIN(%s,%s))",
                        asked_after(arena, swing, row), left);
        g_string_append_printf(mean, "%c%d", column, row);
        if (swing != OD_HIT)
            g_string_append_printf(mean, "*%s_factor+", od_swing_keys[swing]);
    }
    return od_keep(arena, g_string_free(mean, FALSE));
}

static void add_trial(const Writer *self, Trial trial) {
    OdArena *arena = self->arena;
    const OdWardrobe *wardrobe = self->wardrobe;
    const OdStats vector = od_swap_for(arena, wardrobe, trial.change).vector,
                  after = od_stats_add(arena, wardrobe->now, vector);
    const char *const formulas[OD_STATS] = {
        [OD_STAT_DAMAGE] = damage_change(self, trial),
        [OD_STAT_CRIT] = od_printf(arena, "%s/100", change(self, CRIT, trial)),
        [OD_STAT_MISS] = od_printf(arena, "-%s/100", change(self, HIT, trial)),
        [OD_STAT_SPEED] = speed_change(self, trial),
        [OD_STAT_HASTE] = od_printf(arena, "%s/100", change(self, HASTE, trial))};
    const char *part[OD_STATS];

    add_names(self, OD_AT(PUT_ON, trial.row), trial.change.on, trial.change.other_on);
    add_names(self, OD_AT(TAKE_OFF, trial.row), trial.change.off, trial.change.other_off);
    for (int stat = 0; stat < OD_STATS; stat++) {
        const bool is_amount = stat == OD_STAT_DAMAGE || stat == OD_STAT_SPEED;
        part[stat] = od_printf(arena, "%c%d", VECTOR + stat, trial.row);
        od_book_formula(self->book, OD_AT(VECTOR + stat, trial.row),
                        OD_LOOK(.unit = is_amount ? OD_UNIT_GAIN : OD_UNIT_CHANCE_GAIN),
                        od_exactly(vector.at[stat]), "%s", formulas[stat]);
    }
    od_book_formula(
        self->book, OD_AT(SWAP_ESTIMATE, trial.row), gain,
        od_exactly(od_stats_dot(arena, vector, wardrobe->gradient)),
        "%s*slope_damage+%s*slope_crit+%s*slope_miss+%s*slope_speed+%s*mean_damage/speed",
        part[OD_STAT_DAMAGE], part[OD_STAT_CRIT], part[OD_STAT_MISS], part[OD_STAT_SPEED],
        part[OD_STAT_HASTE]);
    /* The program refuses a swing that takes no time, so the formula gives no number for one. */
    od_book_formula(
        self->book, OD_AT(SWAP_GAIN, trial.row), gain,
        od_exactly(od_sub(arena, od_dps_value(arena, self->dps, after), wardrobe->dps_now)),
        "IF(speed+%s>0,(%s)*(damage+%s)*(1+haste/100+%s)/(speed+%s)-dps,NA())", part[OD_STAT_SPEED],
        add_chances(self, trial.row, after), part[OD_STAT_DAMAGE], part[OD_STAT_HASTE],
        part[OD_STAT_SPEED]);
}

/* Fills in the ways to put the item on, in the rows from `row` down, and counts them. */
static int trials_of(const Writer *self, int item, int row, Trial trial[OD_MOST_HELD]) {
    const OdItemSlot *slot = &self->wardrobe->slot[self->wardrobe->slot_of[item]];
    if (self->dps->item[item].worn)
        return 0;
    if (slot->wearing < slot->holds) {
        trial[0] = (Trial){od_change_with_hands(self->wardrobe, item, OD_NO_ITEM), row};
        return trial[0].change.on != OD_NO_ITEM;
    }
    for (int i = 0; i < slot->wearing; i++)
        trial[i] = (Trial){od_change_with_hands(self->wardrobe, item, slot->worn[i]), row + i};
    return slot->wearing;
}

/* That column of the item's best swap. Rounding keeps a tie a tie, which the first one takes. */
static const char *of_best(const Writer *self, char column, int row, int trials) {
    if (trials < 2)
        return trials ? od_printf(self->arena, "Swaps!%c%d", column, row) : "0";
    return od_printf(self->arena, "IF(ROUND(Swaps!%c%d-Swaps!%c%d,10)>0,Swaps!%c%d,Swaps!%c%d)",
                     SWAP_GAIN, row + 1, SWAP_GAIN, row, column, row + 1, column, row);
}

/* Its swaps are in the rows from `first` down. Returns their number. */
static int add_item(const Writer *self, int item, int first) {
    OdBook *book = self->book;
    const int row = row_of(item);
    Trial trial[OD_MOST_HELD];
    const int trials = trials_of(self, item, first, trial);

    od_book_result(book, OD_AT(ESTIMATE, row), OD_LOOK(OD_LOOK_CELL),
                   od_printf(self->arena, "item_%d_estimate", item + 1), "%s",
                   of_best(self, SWAP_ESTIMATE, first, trials));
    od_book_result(book, OD_AT(GAIN, row), OD_LOOK(.strong = true),
                   od_printf(self->arena, "item_%d_gain", item + 1), "%s",
                   of_best(self, SWAP_GAIN, first, trials));
    od_book_text(book, OD_AT(SLOT, row), OD_LOOK(OD_LOOK_CELL), self->dps->item[item].slot);
    od_book_text(book, OD_AT(WORN, row), OD_LOOK(OD_LOOK_CELL),
                 self->dps->item[item].worn ? "yes" : "");
    const OdChange best = od_swap(self->arena, self->wardrobe, item).change;
    const char *replaced = names_of(self, best.off, best.other_off);
    if (*replaced)
        od_book_text_formula(book, OD_AT(REPLACES, row), OD_LOOK(.left = true), replaced, "%s",
                             of_best(self, TAKE_OFF, first, trials));
    else
        od_book_text(book, OD_AT(REPLACES, row), OD_LOOK(OD_LOOK_CELL), "");
    return trials;
}

static void add_inputs(const Writer *self) {
    static const char *const keys[] = {"item.1.ap",  "item.1.damage", "item.1.crit",
                                       "item.1.hit", "item.1.speed",  "item.1.haste"};
    bool *weapons = od_arena_array(self->arena, bool, self->dps->items);

    od_xlsx_input_column(self->book, OD_AT(NAME, row_of(0)), "item.1.name", NULL);
    for (int i = 0; i < (int)G_N_ELEMENTS(keys); i++)
        od_xlsx_input_column(self->book, OD_AT(AP + i, row_of(0)), keys[i], NULL);
    for (int i = 0; i < self->dps->items; i++) {
        weapons[i] = od_item_is_weapon(&self->dps->item[i]);
        od_book_text(self->book, OD_AT(WEAPON_DAMAGE, row_of(i)), OD_LOOK(OD_LOOK_CELL), "");
        od_book_text(self->book, OD_AT(WEAPON_SPEED, row_of(i)), OD_LOOK(OD_LOOK_CELL), "");
    }
    if (self->wardrobe->weapon_slot == OD_NO_SLOT)
        return;
    od_xlsx_input_column(self->book, OD_AT(WEAPON_DAMAGE, row_of(0)), "item.1.weapon_damage",
                         weapons);
    od_xlsx_input_column(self->book, OD_AT(WEAPON_SPEED, row_of(0)), "item.1.weapon_speed",
                         weapons);
}

static void add_items(const Writer *self) {
    OdBook *book = self->book;
    const int items = self->dps->items;
    const bool all_charted = items <= MOST_CHARTED_ITEMS;

    od_xlsx_add_live_sheet(book, "Items", _("Which item is better?"));
    od_book_text(book, OD_AT('A', 3), OD_LOOK(OD_LOOK_NOTE),
                 _("The slots, what is worn and which items are weapons are values: change them in "
                   "Oddsheet. Each gain is worked out on the worksheet Swaps."));
    od_book_headers(book, OD_AT('A', ITEMS),
                    (const char *[]){_("Item"), _("Estimate"), _("True gain"), _("Attack power"),
                                     _("Damage"), _("Crit, %"), _("Hit, %"), _("Speed"),
                                     _("Haste, %"), _("Weapon damage"), _("Weapon speed"),
                                     _("Slot"), _("Worn"), _("Replaces"), NULL});
    worksheet_set_row(book->sheet, ITEMS - 1, TWO_LINES_HIGH, NULL);
    worksheet_freeze_panes(book->sheet, ITEMS, 1);
    add_inputs(self);
    for (int item = 0, row = SWAPS + 1; item < items; item++)
        row += add_item(self, item, row);

    od_xlsx_bars(book, all_charted ? OD_AT('B', ITEMS + items + 2) : OD_AT(REPLACES + 2, ITEMS + 1),
                 (OdChart){OD_CHART_BARS,
                           .title = all_charted ? _("What each item adds") : _("The first items"),
                           .x_label = _("Item"), .y_label = _("DPS"), .series = {1, 2},
                           .series_count = 2},
                 OD_UNIT_GAIN, OD_AT('A', ITEMS), MIN(items, MOST_CHARTED_ITEMS));
    od_xlsx_mark_live(book, "items");
}

static void add_worn_sums(const Writer *self) {
    const int first = row_of(0), last = row_of(self->dps->items - 1);
    OdExact sum[SPEED - AP + 1];

    for (size_t i = 0; i < G_N_ELEMENTS(sum); i++)
        sum[i] = od_whole(self->arena, 0);
    for (const OdItem *item = self->dps->item; item < self->dps->item + self->dps->items; item++) {
        const OdExact stats[] = {item->ap, item->damage, item->crit, item->hit, item->speed};
        for (size_t i = 0; item->worn && i < G_N_ELEMENTS(sum); i++)
            sum[i] = od_add(self->arena, sum[i], stats[i]);
    }
    od_book_headers(self->book, OD_AT('A', WORN_SUMS - 1),
                    (const char *[]){"", _("Attack power"), _("Damage"), _("Crit, %"), _("Hit, %"),
                                     _("Speed"), NULL});
    od_book_text(self->book, OD_AT('A', WORN_SUMS), OD_LOOK(OD_LOOK_HEADER, .left = true),
                 _("All that is worn"));
    for (int i = 0; i < (int)G_N_ELEMENTS(sum); i++)
        od_book_formula(self->book, OD_AT('B' + i, WORN_SUMS), gain, od_exactly(sum[i]),
                        "SUMIF(Items!%c%d:%c%d,\"yes\",Items!%c%d:%c%d)", WORN, first, WORN, last,
                        AP + i, first, AP + i, last);
}

static void add_swaps(const Writer *self) {
    OdBook *book = self->book;

    od_book_add_sheet(book, "Swaps", _("What does each swap change?"),
                      _("This worksheet follows DPS and Items by formulas. An item has a row for "
                        "each worn item that it could replace."));
    add_worn_sums(self);
    od_book_text(book, OD_AT(CHANCES, SWAPS - 1), OD_LOOK(OD_LOOK_NOTE),
                 _("The chance of each outcome after the swap"));
    od_book_headers(book, OD_AT('A', SWAPS),
                    (const char *[]){_("Put on"), _("Take off"), _("Δ damage"), _("Δ crit"),
                                     _("Δ miss"), _("Δ speed"), _("Δ haste"), NULL});
    for (int swing = 0; swing < OD_SWINGS; swing++)
        od_book_text(book, OD_AT(CHANCES + swing, SWAPS), OD_LOOK(OD_LOOK_HEADER),
                     _(od_swing_label(swing)));
    od_book_headers(book, OD_AT(SWAP_ESTIMATE, SWAPS),
                    (const char *[]){_("Estimate"), _("True gain"), NULL});
    worksheet_freeze_panes(book->sheet, SWAPS, 1);

    for (int item = 0, row = SWAPS + 1; item < self->dps->items; item++) {
        g_autoptr(OdArena) scratch = od_arena_new();
        Writer writer = *self;
        Trial trial[OD_MOST_HELD];
        const int trials = trials_of(self, item, row, trial);

        writer.arena = scratch;
        for (int i = 0; i < trials; i++)
            add_trial(&writer, trial[i]);
        row += trials;
    }
}

void od_dps_add_item_formulas(OdBook *book) {
    const OdDps *dps = od_dps_as_worn(book->arena, book->setup->inputs);
    const Writer self = {.book = book,
                         .arena = book->arena,
                         .dps = dps,
                         .wardrobe = od_wardrobe_new(book->arena, dps)};
    add_items(&self);
    add_swaps(&self);
}
