#include "sheets/middle-earth/combat/choices-words.h"

#include "frame/sheet/phrases.h"
#include "report/cell-text.h"
#include "sheets/middle-earth/combat/common.h"

/* A longer list of the foe's mixes is cut short. */
enum { MOST_LISTED = 4 };

static const struct {
    const char *id, *label;
} heroics[] = {
    [OD_HEROIC_STRIKE] = {.id = "strike", .label = N_("Heroic Strike")},
    [OD_HEROIC_STRENGTH] = {.id = "strength", .label = N_("Heroic Strength")},
    [OD_HEROIC_DEFENCE] = {.id = "defence", .label = N_("Heroic Defence")},
};

bool od_ranks_by_fight(const OdChoiceWorths *worths, int side) {
    return worths->is_for_fight && worths->survives[side];
}

static int likeliest_first(gconstpointer first, gconstpointer second, gpointer data) {
    const double *survives = data;
    const double lead = survives[*(const int *)first] - survives[*(const int *)second];
    return (lead < -OD_LEAST_DIFFERENCE) - (lead > OD_LEAST_DIFFERENCE);
}

/* The sort is stable, so this turn settles what is equal. */
const int *od_order_by_fight(OdArena *arena, const OdChoiceWorths *worths, int side) {
    const int count = worths->choices->mixes[side];
    int *order = od_arena_array(arena, int, count);
    for (int i = 0; i < count; i++)
        order[i] = i;
    g_qsort_with_data(order, count, sizeof *order, likeliest_first,
                      (gpointer)worths->survives[side]);
    return order;
}

static bool fights_two_handed(const OdCombatSide *side, int record) {
    return !side->shielding && side->record[record].weapon == OD_TWO_HANDED;
}

const char *od_mix_words(OdArena *arena, const OdCombat *combat, int side, const OdMix *mix) {
    const char *words = mix->side.shielding ? C_("choice", "Shield") : "";
    for (int i = 0; i < mix->side.records; i++) {
        const OdModel *own = &mix->side.record[i];
        const char *part =
            od_phrases_join(arena, fights_two_handed(&mix->side, i) ? _("Two-handed") : "",
                            own->heroic == OD_HEROIC_NONE ? "" : _(heroics[own->heroic].label));
        if (*part && od_combat_engaged(&mix->side) > own->count)
            part =
                od_printf(arena, "%s (%s)", part, od_combat_record_words(arena, combat, side, i));
        words = od_phrases_join(arena, words, part);
    }
    return *words ? words : _("Just fight");
}

const char *od_mix_id(OdArena *arena, const OdMix *mix) {
    GString *id = g_string_new(mix->side.shielding ? "shield" : "fight");
    for (int i = 0; i < mix->side.records; i++) {
        const OdHeroic heroic = mix->side.record[i].heroic;
        if (fights_two_handed(&mix->side, i))
            g_string_append_printf(id, "+%d.two_handed", i + 1);
        if (heroic != OD_HEROIC_NONE)
            g_string_append_printf(id, "+%d.%s", i + 1, heroics[heroic].id);
    }
    return od_keep(arena, g_string_free(id, FALSE));
}

/* What the advice for one side is made from. */
typedef struct {
    OdArena *arena;
    const OdCombat *combat;
    const OdCombatChoices *choices;
    int side;
} Advice;

static const char *quoted(const Advice *advice, int side, int mix) {
    return od_printf(
        advice->arena, _("“%s”"),
        od_mix_words(advice->arena, advice->combat, side, &advice->choices->mix[side][mix]));
}

/* How many of the foe's mixes this one is the best answer to. */
static int answered_by(const Advice *advice, int own) {
    int count = 0;
    for (int foe = 0; foe < advice->choices->mixes[!advice->side]; foe++)
        count += advice->choices->mix[!advice->side][foe].answer == own;
    return count;
}

/* Those mixes in words: "“Shield” or “Two-handed”". */
static const char *answered_words(const Advice *advice, int own) {
    const int foes = !advice->side, unlisted = answered_by(advice, own) - MOST_LISTED;
    const char *words = NULL;

    for (int foe = 0, listed = 0; foe < advice->choices->mixes[foes] && listed < MOST_LISTED;
         foe++) {
        if (advice->choices->mix[foes][foe].answer != own)
            continue;
        const char *next = quoted(advice, foes, foe);
        words = listed++ ? od_printf(advice->arena, _("%s or %s"), words, next) : next;
    }
    if (unlisted <= 0)
        return words;
    return od_printf(advice->arena, ngettext("%s or %d other", "%s or %d others", unlisted), words,
                     unlisted);
}

static int most_frequent_answer(const Advice *advice) {
    int most = 0;
    for (int own = 1; own < advice->choices->mixes[advice->side]; own++)
        if (answered_by(advice, own) > answered_by(advice, most))
            most = own;
    return most;
}

static void add_answers(GString *text, const Advice *advice, const char *name) {
    const int usual = most_frequent_answer(advice), count = answered_by(advice, usual);
    if (count == advice->choices->mixes[!advice->side]) {
        g_string_append_printf(text, _("Best for %s this turn, whatever the foe chooses: %s."),
                               name, quoted(advice, advice->side, usual));
        return;
    }
    g_string_append_printf(text, _("The best choice for %s this turn depends on the foe’s."), name);
    for (int own = 0; own < advice->choices->mixes[advice->side]; own++) {
        if (answered_by(advice, own) == 0 || (own == usual && count > 1))
            continue;
        g_string_append_c(text, ' ');
        g_string_append_printf(text, _("Answer %s with %s."), answered_words(advice, own),
                               quoted(advice, advice->side, own));
    }
    if (count > 1) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text, _("Answer anything else with %s."),
                               quoted(advice, advice->side, usual));
    }
}

static void add_unranked(GString *text, OdArena *arena, const OdCombat *combat) {
    const char *words = od_choices_unranked(arena, combat);
    g_string_append_printf(text, "%s%s", text->len && *words ? " " : "", words);
}

/* What is best for the question that is not in view, if that is another choice. */
static void add_disagreement(GString *text, const Advice *advice, const OdChoiceWorths *worths) {
    OdArena *arena = advice->arena;
    const int side = advice->side, lasting = od_order_by_fight(arena, worths, side)[0];
    const OdMix *mix = advice->choices->mix[side];
    if (od_mix_odds_compare(mix[0].odds, mix[lasting].odds, advice->combat->goal, side) <= 0)
        return;

    const char *for_turn =
        od_cell_words(arena, od_cell_open_chance(arena, worths->survives[side][0]));
    const char *for_fight =
        od_cell_words(arena, od_cell_open_chance(arena, worths->survives[side][lasting]));
    g_string_append(text, text->len ? " " : "");
    if (worths->is_for_fight)
        g_string_append_printf(
            text,
            _("For %s, %s does better this turn, but wins the fight less often: %s against %s."),
            od_combat_side_words(arena, advice->combat, side), quoted(advice, side, 0), for_turn,
            for_fight);
    else
        g_string_append_printf(text, _("For the whole fight, %s beats %s: %s against %s."),
                               quoted(advice, side, lasting), quoted(advice, side, 0), for_fight,
                               for_turn);
}

static void add_best(GString *text, const Advice *advice, const OdChoiceWorths *worths) {
    const int side = advice->side;
    const char *name = od_combat_side_words(advice->arena, advice->combat, side);

    if (od_ranks_by_fight(worths, side))
        g_string_append_printf(
            text, _("Best for %s in the whole fight: %s."), name,
            quoted(advice, side, od_order_by_fight(advice->arena, worths, side)[0]));
    else if (advice->choices->crossed)
        add_answers(text, advice, name);
    else
        g_string_append_printf(text, _("Best for %s this turn: %s."), name,
                               quoted(advice, side, 0));
    if (worths->survives[side])
        add_disagreement(text, advice, worths);
}

const char *od_choices_advice(OdArena *arena, const OdCombat *combat,
                              const OdChoiceWorths *worths) {
    const OdCombatChoices *choices = worths->choices;
    GString *text = g_string_new(NULL);
    bool knows_fight = true;

    for (int s = 0; s < OD_SIDES; s++) {
        if (choices->mixes[s] == 1)
            continue;
        g_string_append(text, text->len ? " " : "");
        add_best(text, &(Advice){.arena = arena, .combat = combat, .choices = choices, .side = s},
                 worths);
        knows_fight = knows_fight && worths->survives[s];
    }
    if (!worths->is_for_fight && !choices->crossed && choices->mixes[OD_V] > 1 &&
        choices->mixes[OD_H] > 1)
        g_string_append_printf(
            text, " %s", _("It would take too long to check whether these depend on each other."));
    if (!knows_fight)
        g_string_append_printf(
            text, " %s", _("It would take too long to rank every choice for the whole fight."));
    add_unranked(text, arena, combat);
    return od_keep(arena, g_string_free(text, FALSE));
}

const char *od_choices_disagreements(OdArena *arena, const OdCombat *combat,
                                     const OdChoiceWorths *worths) {
    GString *text = g_string_new(NULL);
    for (int s = 0; s < OD_SIDES; s++)
        if (worths->survives[s])
            add_disagreement(
                text,
                &(Advice){.arena = arena, .combat = combat, .choices = worths->choices, .side = s},
                worths);
    add_unranked(text, arena, combat);
    return od_keep(arena, g_string_free(text, FALSE));
}
