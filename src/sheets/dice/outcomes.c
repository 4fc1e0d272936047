/* What a branch, a row or a set is called, and the coin, counter or die beside it. */
#include "sheets/dice/features.h"

#include "core/die.h"
#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

/* A heading has room for this much of a formula. */
enum { LONGEST_HEADING = 16 };

static bool is_plain_die(const OdQuantity *stage) {
    return g_regex_match_simple("^[ =]*1?[dw]6 *$", stage->text, G_REGEX_CASELESS, 0);
}

static OdFace outcome_called(const char *name, const OdQuantity *stage) {
    OdFace outcome = od_face_of_word(name);
    guint64 face;

    if (is_plain_die(stage) && g_ascii_string_to_unsigned(name, 10, 1, OD_FACES, &face, NULL))
        outcome = (OdFace){.name = name, .token = OD_TOKEN_DIE, .face = (int)face};
    return outcome;
}

static const char *spoken_name(OdArena *arena, const OdQuantity *cell) {
    return od_keep(arena, g_strdelimit(g_strdup(cell->name), "_", ' '));
}

bool od_has_own_name(const OdDiceSolved *solved, const OdQuantity *test) {
    return test->name && test != solved->event && test != solved->given;
}

/* A letter says nothing by itself. */
const char *od_stage_name(OdArena *arena, const OdQuantity *cell) {
    if (strlen(cell->name) == 1 && g_utf8_strlen(cell->text, -1) <= LONGEST_HEADING)
        return od_printf(arena, "%s: %s", cell->name, cell->text);
    return spoken_name(arena, cell);
}

const char *od_outcome_name(OdArena *arena, const OdQuantity *quantity, int place) {
    const char *word = quantity->odds->value[place].word;
    return word ? word
                : od_keep(arena,
                          od_exact_text(quantity->odds->value[place].number, od_decimal_mark()));
}

static const char *negated(OdArena *arena, const char *name) {
    return od_printf(arena, _("not %s"), name);
}

static OdFeature feature_of(OdArena *arena, const OdQuantity *stage, const char *const *names,
                            int count) {
    OdFace *outcomes = od_arena_array(arena, OdFace, count);
    const char **phrases = od_arena_array(arena, const char *, count);

    for (int i = 0; i < count; i++) {
        outcomes[i] = outcome_called(names[i], stage);
        phrases[i] = od_printf(arena, _("%s is %s"), spoken_name(arena, stage), names[i]);
    }
    return (OdFeature){.name = od_stage_name(arena, stage),
                       .outcomes = outcomes,
                       .phrases = phrases,
                       .count = count};
}

OdFeature od_value_feature(OdArena *arena, const OdQuantity *stage, const OdQuantity *shown) {
    const char **names = od_arena_array(arena, const char *, shown->odds->size);
    for (int i = 0; i < shown->odds->size; i++)
        names[i] = od_outcome_name(arena, shown, i);
    return feature_of(arena, stage, names, shown->odds->size);
}

/* The "ace" of rank(card)=ace, or NULL if the test has another form. */
static const char *wanted_value(const OdDiceSolved *solved, const OdQuantity *test) {
    const OdQuantities sides = od_formulas_sides(solved->formulas, test);
    if (sides.count != 2 || sides.at[1]->random ||
        !g_regex_match_simple("^[^<>!=]+==? *\"?[\\w ]+\"?$", test->text, 0, 0))
        return NULL;
    if (sides.at[1]->kind == OD_QUANTITY_WORD || sides.at[1]->name)
        return od_outcome_name(solved->arena, sides.at[1], 0);
    return sides.at[1]->text;
}

static OdFeature yes_or_no(OdArena *arena, const char *name, const char *yes, const char *no) {
    OdFace *outcomes = od_arena_array(arena, OdFace, 2);
    const char **phrases = od_arena_array(arena, const char *, 2);

    outcomes[0].name = yes;
    outcomes[1].name = no;
    phrases[0] = name;
    phrases[1] = negated(arena, strchr(name, ' ') ? od_printf(arena, "(%s)", name) : name);
    return (OdFeature){.name = name, .outcomes = outcomes, .phrases = phrases, .count = 2};
}

OdFeature od_test_feature(const OdDiceSolved *solved, const OdQuantity *stage,
                          const OdQuantity *test) {
    OdArena *arena = solved->arena;
    if (od_has_own_name(solved, test)) {
        const char *name = spoken_name(arena, test);
        OdFeature feature = yes_or_no(arena, name, name, negated(arena, name));
        feature.name = od_printf(arena, _("%s?"), name);
        return feature;
    }
    const char *wanted = stage ? wanted_value(solved, test) : NULL;
    if (wanted)
        return feature_of(arena, stage, (const char *[]){wanted, negated(arena, wanted)}, 2);
    const char *told = od_draws_test_words(solved->draws, test->text);
    return yes_or_no(arena, told ? told : od_formulas_words(solved->formulas, test), _("yes"),
                     _("no"));
}

/* "3 to 6" for a run of numbers, "not 6" for all but one, and otherwise a list. */
static const char *class_name(OdArena *arena, const OdFeature *feature, bool is_number,
                              const int *classes, int group) {
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    int first = -1, last = -1, other = 0;

    for (int i = 0; i < feature->count; i++) {
        if (classes[i] != group) {
            other = i;
            continue;
        }
        first = first < 0 ? i : first;
        last = i;
        g_ptr_array_add(names, (char *)feature->outcomes[i].name);
    }
    const int members = (int)names->len;
    if (members > 1 && members == feature->count - 1)
        return negated(arena, feature->outcomes[other].name);
    if (is_number && members > 2 && members == last - first + 1)
        return od_printf(arena, _("%s to %s"), feature->outcomes[first].name,
                         feature->outcomes[last].name);
    g_ptr_array_add(names, NULL);
    return od_keep(arena, g_strjoinv(", ", (char **)names->pdata));
}

OdFeature od_folded_feature(OdArena *arena, const OdFeature *feature, const OdQuantity *stage,
                            const OdQuantity *shown, const int *classes, int count) {
    const char **names = od_arena_array(arena, const char *, count);
    for (int group = 0; group < count; group++)
        names[group] = class_name(arena, feature, shown->kind != OD_QUANTITY_WORD, classes, group);

    OdFeature folded = feature_of(arena, stage, names, count);
    folded.ways = feature->ways;
    return folded;
}
