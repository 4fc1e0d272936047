#include "sheets/dice/draws.h"

#include "frame/cells/plain.h"
#include "frame/sheet/setup-cells.h"
#include "report/text.h"

#include <string.h>

static const struct {
    const char *heading, *subject, *taken;
} ordinals[OD_MOST_TOLD_DRAWS] = {
    {N_("First draw"), N_("the first"), N_("One is taken")},
    {N_("Second draw"), N_("the second"), N_("Two are taken")},
    {N_("Third draw"), N_("the third"), N_("Three are taken")},
    {N_("Fourth draw"), N_("the fourth"), N_("Four are taken")},
    {N_("Fifth draw"), N_("the fifth"), N_("Five are taken")},
};

static const char *unquoted(OdArena *arena, const char *thing) {
    return *thing == '"' ? od_keep(arena, g_strndup(thing + 1, strlen(thing) - 2)) : thing;
}

static const char *contents_of(OdArena *arena, const GArray *items) {
    const char *words = NULL;
    for (guint i = 0; i < items->len; i++) {
        const OdPlainItem *item = &g_array_index(items, OdPlainItem, i);
        const char *some =
            od_printf(arena, od_plain_is_number(item->thing) ? _("%d marked %s") : "%d %s",
                      item->count, unquoted(arena, item->thing));
        words = words
                    ? od_printf(arena, i + 1 < items->len ? "%s, %s" : _("%s and %s"), words, some)
                    : some;
    }
    return words;
}

/* A bare word in a list may be a cell's name, and then stands for its value. */
static bool names_a_cell(const OdSetup *setup, const GArray *items) {
    for (guint i = 0; i < items->len; i++)
        if (od_setup_find_cell(setup, g_array_index(items, OdPlainItem, i).thing) >= 0)
            return true;
    return false;
}

const OdDraws *od_draws_find(OdArena *arena, const OdSetup *setup) {
    OdDraws *draws = od_arena_array(arena, OdDraws, 1);
    *draws = (OdDraws){.arena = arena, .setup = setup, .list = -1};

    for (int i = 0; i < od_setup_cell_count(setup); i++) {
        OdPlainPick pick;
        if (!od_plain_pick_read(arena, od_setup_cell(setup, i).formula, &pick))
            continue;
        const int list = od_setup_find_cell(setup, pick.list);
        if (draws->count == OD_MOST_TOLD_DRAWS ||
            (draws->count > 0 && (list != draws->list || pick.put_back != draws->put_back)))
            return NULL;
        draws->list = list;
        draws->put_back = pick.put_back;
        draws->cell[draws->count++] = i;
    }
    if (draws->list < 0)
        return NULL;

    const char *formula = od_setup_cell(setup, draws->list).formula;
    OdPlainList list;
    if (od_same_name(formula, "deck"))
        return draws;
    if (!od_plain_list_read(arena, formula, &list) || list.is_spun ||
        names_a_cell(setup, list.items))
        return NULL;
    draws->contents = contents_of(arena, list.items);
    return draws;
}

/* Which draw the cell is, from 0; or -1. */
static int turn_of(const OdDraws *draws, int cell) {
    for (int turn = 0; draws && turn < draws->count; turn++)
        if (draws->cell[turn] == cell)
            return turn;
    return -1;
}

static const char *name_of(const OdDraws *draws, int turn) {
    return od_setup_cell(draws->setup, draws->cell[turn]).name;
}

static bool go_by_turn(const OdDraws *draws) {
    return draws && od_setup_cell(draws->setup, draws->cell[0]).is_built_in;
}

bool od_draws_have(const OdDraws *draws, int cell) {
    return draws && (cell == draws->list || turn_of(draws, cell) >= 0);
}

static const char *holding(const OdDraws *draws) {
    const char *name = od_setup_cell(draws->setup, draws->list).name;
    if (!draws->contents)
        return _("A deck has 52 cards.");
    if (od_same_name(name, "bag") || od_same_name(name, C_("cell name", "bag")))
        return od_printf(draws->arena, _("A bag holds %s."), draws->contents);
    return od_printf(draws->arena, _("“%s” holds %s."), name, draws->contents);
}

const char *od_draws_story(const OdDraws *draws, bool with_names) {
    if (!draws)
        return NULL;
    OdArena *arena = draws->arena;
    const char *taken = _(ordinals[draws->count - 1].taken), *names = name_of(draws, 0);

    for (int turn = 1; turn < draws->count; turn++)
        names = od_printf(arena, "%s, %s", names, name_of(draws, turn));
    if (with_names)
        taken = od_printf(arena, "%s (%s)", taken, names);
    if (draws->count > 1)
        taken = od_printf(arena, draws->put_back ? _("%s, each put back") : _("%s, not put back"),
                          taken);
    return od_printf(arena, "%s %s.", holding(draws), taken);
}

const char *od_draws_heading(const OdDraws *draws, int cell) {
    const int turn = turn_of(draws, cell);
    if (turn < 0 || !go_by_turn(draws))
        return NULL;
    return od_printf(draws->arena, "%s (%s)", _(ordinals[turn].heading), name_of(draws, turn));
}

static int turn_named(const OdDraws *draws, const char *name) {
    return turn_of(draws, od_setup_find_cell(draws->setup, name));
}

/* Whether the names, between commas or plus signs, are those of all the draws in turn. */
static bool are_all(const OdDraws *draws, const char *names, const char *between) {
    g_auto(GStrv) each = g_strsplit(names, between, -1);
    for (int turn = 0; each[turn]; turn++)
        if (turn_named(draws, g_strstrip(each[turn])) != turn)
            return false;
    return (int)g_strv_length(each) == draws->count;
}

/* A word or a number; NULL for anything else. */
static const char *value_words(const OdDraws *draws, const char *side) {
    g_autoptr(GMatchInfo) match = od_plain_match("^(\\d+|[^\\W\\d]\\w*|\"[^\"]*\")$", side);
    return g_match_info_matches(match) && od_setup_cell_of_result(draws->setup, side) < 0 &&
                   od_setup_find_cell(draws->setup, side) < 0
               ? unquoted(draws->arena, side)
               : NULL;
}

/* What a side says of the draws; NULL if it is not just about them. */
static const char *subject_words(const OdDraws *draws, const char *side) {
    OdArena *arena = draws->arena;
    g_autoptr(GMatchInfo) card = od_plain_match("^(suit|rank)\\((\\w+)\\)$", side);
    g_autoptr(GMatchInfo) count = od_plain_match("^count\\(pool\\((.*)\\)=(.*)\\)$", side);
    const int turn = turn_named(draws, side);

    if (turn >= 0)
        return draws->count == 1 ? _("the one taken") : _(ordinals[turn].subject);
    if (g_match_info_matches(card)) {
        const char *whose = subject_words(draws, od_keep(arena, g_match_info_fetch(card, 2)));
        const bool is_suit = g_ascii_tolower(*side) == 's';
        return whose ? od_printf(arena, is_suit ? _("the suit of %s") : _("the rank of %s"), whose)
                     : NULL;
    }
    if (g_match_info_matches(count)) {
        const char *what = value_words(draws, od_keep(arena, g_match_info_fetch(count, 2)));
        return what && are_all(draws, od_keep(arena, g_match_info_fetch(count, 1)), ",")
                   ? od_printf(arena, _("the number of %s"), what)
                   : NULL;
    }
    return are_all(draws, side, "+") ? _("the sum") : NULL;
}

const char *od_relation_words(OdArena *arena, const char *left, OdPlainRelation is,
                              const char *right) {
    switch (is) {
    case OD_IS_EQUAL:
        return od_printf(arena, _("%s equals %s"), left, right);
    case OD_IS_UNEQUAL:
        return od_printf(arena, _("%s is not %s"), left, right);
    case OD_IS_MORE:
        return od_printf(arena, _("%s is more than %s"), left, right);
    case OD_IS_AT_LEAST:
        return od_printf(arena, _("%s is at least %s"), left, right);
    case OD_IS_LESS:
        return od_printf(arena, _("%s is less than %s"), left, right);
    case OD_IS_AT_MOST:
        return od_printf(arena, _("%s is at most %s"), left, right);
    case OD_IS_EVEN:
        return od_printf(arena, _("%s is even"), left);
    case OD_IS_ODD:
        return od_printf(arena, _("%s is odd"), left);
    }
    g_assert_not_reached();
}

static const char *clause_words(const OdDraws *draws, const OdPlainClause *clause) {
    static const OdPlainRelation opposite[] = {
        [OD_IS_EQUAL] = OD_IS_UNEQUAL, [OD_IS_UNEQUAL] = OD_IS_EQUAL, [OD_IS_MORE] = OD_IS_AT_MOST,
        [OD_IS_AT_LEAST] = OD_IS_LESS, [OD_IS_LESS] = OD_IS_AT_LEAST, [OD_IS_AT_MOST] = OD_IS_MORE,
        [OD_IS_EVEN] = OD_IS_ODD,      [OD_IS_ODD] = OD_IS_EVEN};
    OdArena *arena = draws->arena;
    const OdPlainRelation is = clause->negated ? opposite[clause->relation] : clause->relation;
    const char *left = subject_words(draws, clause->left);
    const char *other = subject_words(draws, clause->right);
    const char *right = other ? other : value_words(draws, clause->right);
    if (!left || (!right && is < OD_IS_EVEN))
        return NULL;

    if (is == OD_IS_EQUAL)
        return od_printf(arena, other ? _("%s is the same as %s") : _("%s is %s"), left, right);
    if (is == OD_IS_UNEQUAL && other)
        return od_printf(arena, _("%s differs from %s"), left, right);
    return od_relation_words(arena, left, is, right);
}

/* The "red" of a=red and b=red, or NULL. */
static const char *wanted_of_all(const OdDraws *draws, const GArray *clauses) {
    if (draws->count < 2 || (int)clauses->len != draws->count)
        return NULL;
    const char *wanted = g_array_index(clauses, OdPlainClause, 0).right;
    for (int turn = 0; turn < draws->count; turn++) {
        const OdPlainClause *clause = &g_array_index(clauses, OdPlainClause, turn);
        if (clause->after_or || clause->negated || clause->relation != OD_IS_EQUAL ||
            turn_named(draws, clause->left) != turn || !g_str_equal(clause->right, wanted))
            return NULL;
    }
    return value_words(draws, wanted);
}

const char *od_draws_test_words(const OdDraws *draws, const char *formula) {
    g_autoptr(GArray) clauses = g_array_new(FALSE, FALSE, sizeof(OdPlainClause));
    if (!go_by_turn(draws) || !od_plain_test_read(draws->arena, formula, clauses))
        return NULL;
    const char *wanted = wanted_of_all(draws, clauses), *words = NULL;
    if (wanted)
        return od_printf(draws->arena, draws->count == 2 ? _("both are %s") : _("all are %s"),
                         wanted);

    for (guint i = 0; i < clauses->len; i++) {
        const OdPlainClause *clause = &g_array_index(clauses, OdPlainClause, i);
        const char *one = clause_words(draws, clause);
        if (!one)
            return NULL;
        words = words ? od_printf(draws->arena,
                                  clause->after_or ? C_("either of two events", "%s, or %s")
                                                   : _("%s and %s"),
                                  words, one)
                      : one;
    }
    return words;
}
