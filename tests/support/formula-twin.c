#include "formula-twin.h"

#include "report/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ITEMS = 200, MOST_PICKS = 24, BAG_SIZE = 6, DEPTH = 3 };

typedef enum { NUMBER, TEST, POOL, SORTS } Sort;

typedef enum {
    CONSTANT,
    DIE,
    SPIN,
    DRAW_ONE,
    CELL,
    PLUS,
    MINUS,
    TIMES,
    HALF,
    LARGER,
    SMALLER,
    CHOICE,
    TOTAL,
    TOP,
    MATCHES,
    STRAIGHT,
    DIFFERENT,
    COUNT_FROM,
    COUNT_EVEN,
    FEW,
    QUOTIENT,
    SECOND,
    AT_LEAST,
    EQUAL,
    BETWEEN,
    AMONG,
    BOTH,
    EITHER,
    NOT,
    CHANCE,
    DICE,
    REROLLED,
    SOME_DICE,
    DRAW,
    REPEAT,
    JOIN,
    HIGHEST,
    LOWEST,
} Kind;

/* In `text`, # is a number from 1 to `most`, and N, T and P are parts of those sorts. */
typedef struct {
    Kind kind;
    Sort sort;
    const char *text;
    int most;
} Form;

static const Form forms[] = {
    {CONSTANT, NUMBER, "#", 5},
    {DIE, NUMBER, "d#", 4},
    {DIE, NUMBER, "d#", 14},
    {SPIN, NUMBER, "d{-1, 2:2, 9}"},
    {DRAW_ONE, NUMBER, "draw(bag)"},
    {PLUS, NUMBER, "(N+N)"},
    {PLUS, NUMBER, "(N+N)"},
    {MINUS, NUMBER, "(N-N)"},
    {TIMES, NUMBER, "(N*N)"},
    {HALF, NUMBER, "(floor(N)/2)"},
    {LARGER, NUMBER, "max(N, N)"},
    {SMALLER, NUMBER, "min(N, N)"},
    {CHOICE, NUMBER, "if(T, N, N)"},
    {TOTAL, NUMBER, "sum(P)"},
    {TOTAL, NUMBER, "sum(P)"},
    {TOP, NUMBER, "highest(P)"},
    {MATCHES, NUMBER, "matches(P)"},
    {STRAIGHT, NUMBER, "straight(P)"},
    {DIFFERENT, NUMBER, "different(P)"},
    {COUNT_FROM, NUMBER, "count(P>=N)"},
    {COUNT_EVEN, NUMBER, "count(even(P))"},
    {AT_LEAST, TEST, "(N>=N)"},
    {AT_LEAST, TEST, "(N>=N)"},
    {EQUAL, TEST, "(N=N)"},
    {BETWEEN, TEST, "(N<N<=N)"},
    {AMONG, TEST, "(N in {1, 3..4})"},
    {BOTH, TEST, "(T and T)"},
    {EITHER, TEST, "(T or T)"},
    {NOT, TEST, "(not T)"},
    {CHANCE, TEST, "chance(1/#)", 3},
    {DICE, POOL, "#d3", 5},
    {DICE, POOL, "#d4", 3},
    {DICE, POOL, "#d2", 4},
    {REROLLED, POOL, "#d3ro1", 2},
    {DRAW, POOL, "draw(bag, #)", 3},
    {SOME_DICE, POOL, "(mod(floor(N), 3))d3"},
    {REPEAT, POOL, "repeat(#, N)", 3},
    {JOIN, POOL, "pool(P, P)"},
    {JOIN, POOL, "pool(P, N)"},
    {CHOICE, POOL, "if(T, P, P)"},
    {HIGHEST, POOL, "highest(P, #)", 3},
    {LOWEST, POOL, "lowest(P, #)", 3},
    {FEW, POOL, "highest(P, mod(floor(N), 3))"},
};

/* These can go wrong, and stand only for a whole cell or one of its branches. */
static const Form risky_forms[] = {{QUOTIENT, NUMBER, "floor(N/N)"}, {SECOND, NUMBER, "nth(P, 2)"}};
static const Form guarded_form = {CHOICE, NUMBER, "if(T, R, N)"};

typedef struct Phrase {
    Kind kind;
    int number; /* what # stands for, or which cell */
    int sides;
    const struct Phrase *part[3];
} Phrase;

typedef struct {
    OdArena *arena;
    GRand *random;
    GString *text;
    Sort sort[TWIN_CELLS];
    int cell;
} Writer;

static const Phrase *write_any(Writer *writer, Sort sort, int depth);

static int below(const Writer *writer, size_t end) {
    return g_rand_int_range(writer->random, 0, (int)end);
}

static const Phrase *write_form(Writer *writer, const Form *form, int depth) {
    Phrase *phrase = od_arena_array(writer->arena, Phrase, 1);
    *phrase = (Phrase){.kind = form->kind, .number = 1 + below(writer, MAX(form->most, 1))};
    if (g_str_has_prefix(form->text, "#d"))
        phrase->sides = g_ascii_digit_value(form->text[2]);

    const Phrase **part = phrase->part;
    for (const char *at = form->text; *at; at++) {
        if (*at == '#')
            g_string_append_printf(writer->text, "%d", phrase->number);
        else if (*at == 'R')
            *part++ = write_form(writer, &risky_forms[below(writer, 2)], depth - 1);
        else if (g_ascii_isupper(*at))
            *part++ = write_any(writer, *at == 'N' ? NUMBER : *at == 'T' ? TEST : POOL, depth - 1);
        else
            g_string_append_c(writer->text, *at);
    }
    return phrase;
}

static const Phrase *write_any(Writer *writer, Sort sort, int depth) {
    const int cell = writer->cell > 0 ? below(writer, writer->cell) : 0;
    if (writer->cell > 0 && depth < DEPTH && writer->sort[cell] == sort && below(writer, 5) > 0) {
        Phrase *name = od_arena_array(writer->arena, Phrase, 1);
        *name = (Phrase){.kind = CELL, .number = cell};
        g_string_append_printf(writer->text, "c%d", cell);
        return name;
    }
    const bool is_last = depth <= 0 || (depth < DEPTH && below(writer, 3) == 0);
    for (;;) {
        const Form *form = &forms[below(writer, G_N_ELEMENTS(forms))];
        if (form->sort == sort && !(is_last && strpbrk(form->text, "NTP")))
            return write_form(writer, form, depth);
    }
}

/* From the highest down. A number or a test is one item. */
typedef struct {
    int count;
    double item[MOST_ITEMS];
} Items;

/* Like a mileage counter, the picks go through every throw in turn. */
typedef struct {
    int pick[MOST_PICKS], out_of[MOST_PICKS];
    int known, used;
    bool too_many, wrong;
    int bag[BAG_SIZE], in_bag;
    Items cell[TWIN_CELLS];
} Player;

static int pick(Player *player, int out_of) {
    if (player->used == MOST_PICKS) {
        player->too_many = true;
        return 0;
    }
    if (player->used == player->known)
        player->pick[player->known++] = 0;
    player->out_of[player->used] = out_of;
    return player->pick[player->used++];
}

static bool next_throw(Player *player) {
    while (player->known > 0 &&
           ++player->pick[player->known - 1] == player->out_of[player->known - 1])
        player->known--;
    return player->known > 0;
}

static double draw(Player *player) {
    if (player->in_bag == 0) {
        player->wrong = true;
        return 1;
    }
    const int place = pick(player, player->in_bag), drawn = player->bag[place];
    player->bag[place] = player->bag[--player->in_bag];
    return drawn;
}

static void add(Items *items, double item) {
    int place = items->count++;
    g_assert_cmpint(place, <, MOST_ITEMS);
    for (; place > 0 && items->item[place - 1] < item; place--)
        items->item[place] = items->item[place - 1];
    items->item[place] = item;
}

static double total(const Items *items) {
    double sum = 0;
    for (int i = 0; i < items->count; i++)
        sum += items->item[i];
    return sum;
}

static int how_many(const Items *items, double value) {
    int found = 0;
    for (int i = 0; i < items->count; i++)
        found += items->item[i] == value;
    return found;
}

static double summary(Kind kind, const Items *items, double threshold) {
    double result = 0;
    for (int i = 0; i < items->count; i++) {
        const double item = items->item[i];
        int run = 1;
        while (kind == STRAIGHT && how_many(items, item + run) > 0)
            run++;
        if (kind == MATCHES || kind == STRAIGHT)
            result = MAX(result, kind == MATCHES ? how_many(items, item) : run);
        else if (kind == DIFFERENT)
            result += i == 0 || items->item[i - 1] != item;
        else
            result += kind == COUNT_FROM ? item >= threshold : fmod(item, 2) == 0;
    }
    return result;
}

static double one_value(Player *player, const Phrase *phrase, const Items *part) {
    const double a = total(&part[0]), b = total(&part[1]), c = total(&part[2]);
    switch (phrase->kind) {
    case CONSTANT:
        return phrase->number;
    case DIE:
        return 1 + pick(player, phrase->number);
    case SPIN:
        return (const int[]){-1, 2, 2, 9}[pick(player, 4)];
    case DRAW_ONE:
        return draw(player);
    case CHANCE:
        return pick(player, phrase->number) == 0;
    case PLUS:
    case MINUS:
        return phrase->kind == PLUS ? a + b : a - b;
    case TIMES:
        return a * b;
    case HALF:
        return floor(a) / 2;
    case LARGER:
    case EITHER:
        return MAX(a, b);
    case SMALLER:
    case BOTH:
        return MIN(a, b);
    case TOTAL:
        return a;
    case TOP:
        return part->count > 0 ? part->item[0] : 0;
    case QUOTIENT:
        player->wrong |= b == 0;
        return b == 0 ? 0 : floor(a / b);
    case SECOND:
        player->wrong |= part->count < 2;
        return part->count < 2 ? 0 : part->item[1];
    case AT_LEAST:
        return a >= b;
    case EQUAL:
        return a == b;
    case BETWEEN:
        return a < b && b <= c;
    case AMONG:
        return a == 1 || a == 3 || a == 4;
    case NOT:
        return a == 0;
    default:
        return summary(phrase->kind, part, b);
    }
}

static int up_to_two(double number) {
    return (int)(floor(number) - 3 * floor(floor(number) / 3));
}

static void play(Player *player, const Phrase *phrase, Items *result) {
    g_assert(phrase);
    const Kind kind = phrase->kind;
    Items part[3];
    part[0].count = part[1].count = part[2].count = result->count = 0;
    for (int i = 0; i < (kind == CHOICE ? 1 : 3) && phrase->part[i] && kind != REPEAT; i++)
        play(player, phrase->part[i], &part[i]);

    if (kind == CELL) {
        *result = player->cell[phrase->number];
    } else if (kind == CHOICE) {
        play(player, phrase->part[total(part) != 0 ? 1 : 2], result);
    } else if (kind == JOIN) {
        *result = part[0];
        for (int i = 0; i < part[1].count; i++)
            add(result, part[1].item[i]);
    } else if (kind == HIGHEST || kind == LOWEST || kind == FEW) {
        const int kept =
            MIN(kind == FEW ? up_to_two(total(&part[1])) : phrase->number, part->count);
        for (int i = 0; i < part->count; i++)
            if (kind == LOWEST ? i >= part->count - kept : i < kept)
                add(result, part->item[i]);
    } else if (kind == SOME_DICE) {
        for (int i = up_to_two(total(part)); i > 0; i--)
            add(result, 1 + pick(player, 3));
    } else if (kind == DRAW || kind == REPEAT) {
        for (int i = 0; i < phrase->number; i++) {
            if (kind == REPEAT)
                play(player, phrase->part[0], part);
            add(result, kind == DRAW ? draw(player) : total(part));
        }
    } else if (kind == DICE || kind == REROLLED) {
        for (int i = 0; i < phrase->number; i++) {
            const int face = 1 + pick(player, phrase->sides);
            add(result, kind == REROLLED && face == 1 ? 1 + pick(player, phrase->sides) : face);
        }
    } else {
        add(result, one_value(player, phrase, part));
    }
}

static const Phrase *write_cell(Writer *writer, Twin *twin) {
    const int cell = writer->cell, odds = below(writer, 20);
    const Sort sort = cell < 2 ? below(writer, 2) * POOL : below(writer, 2) * TEST;
    const int depth = cell < 2 ? below(writer, DEPTH) : DEPTH - below(writer, 2);
    g_string_truncate(writer->text, 0);
    const Phrase *phrase = sort != NUMBER || odds > 2 ? write_any(writer, sort, depth)
                           : odds > 0                 ? write_form(writer, &guarded_form, depth)
                                      : write_form(writer, &risky_forms[below(writer, 2)], depth);
    writer->sort[cell] = sort;
    twin->is_test[cell] = sort == TEST;
    twin->text[cell] = od_printf(writer->arena, "%s", writer->text->str);
    return phrase;
}

const Twin *twin_new(OdArena *arena, GRand *random) {
    Twin *twin = od_arena_array(arena, Twin, 1);
    g_autoptr(GString) text = g_string_new(NULL);
    Writer writer = {.arena = arena, .random = random, .text = text};
    const Phrase *cells[TWIN_CELLS];
    for (; writer.cell < TWIN_CELLS; writer.cell++)
        cells[writer.cell] = write_cell(&writer, twin);

    Player player = {0};
    do {
        memcpy(player.bag, (const int[]){1, 1, 2, 3, 3, 5}, sizeof(player.bag));
        player.in_bag = BAG_SIZE;
        player.used = 0;
        for (int i = 0; i < TWIN_CELLS; i++) {
            play(&player, cells[i], &player.cell[i]);
            twin->throw [twin->throws].value[i] = total(&player.cell[i]);
        }
        double one_in = 1;
        for (int i = 0; i < player.used; i++)
            one_in *= player.out_of[i];
        if (player.too_many || one_in > 4 * TWIN_MOST_THROWS ||
            twin->throws == TWIN_MOST_THROWS - 1)
            return NULL;
        twin->throw [twin->throws++].one_in = (unsigned long)one_in;
    } while (next_throw(&player));
    twin->can_go_wrong = player.wrong;
    return twin;
}
