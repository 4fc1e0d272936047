/* A shot or a volley in a player's words. */
#include "sheets/cover/parts.h"

#include "frame/sheet/phrases.h"
#include "games/battletech/aim.h"
#include "games/battletech/volley.h"
#include "report/text.h"

enum { MOST_NAMED = 3 };

static const char *const from_arc[] = {[OD_ARC_FRONT] = N_("from the front"),
                                       [OD_ARC_REAR] = N_("from the rear"),
                                       [OD_ARC_LEFT] = N_("from the left"),
                                       [OD_ARC_RIGHT] = N_("from the right")};

static const char *with_sign(OdArena *arena, int modifier) {
    return od_printf(arena, "%s%d", modifier < 0 ? "−" : "+", ABS(modifier));
}

/* "20 × 1 damage, in groups of 5". */
static const char *damage_words(OdArena *arena, const OdWeapon *weapon) {
    const char *words = weapon->rack > 1
                            /* Translators: so many projectiles, and the damage of each. */
                            ? od_printf(arena, _("%d × %d damage"), weapon->rack, weapon->damage)
                            : od_printf(arena, _("%d damage"), weapon->damage);
    if (weapon->rack > 1 && weapon->group > 1)
        words =
            od_phrases_join(arena, words, od_printf(arena, _("in groups of %d"), weapon->group));
    if (weapon->rack > 1 && weapon->cluster)
        words = od_phrases_join(
            arena, words,
            od_printf(arena, _("cluster roll %s"), with_sign(arena, weapon->cluster)));
    return words;
}

/* "LRM-20 (20 × 1 damage, in groups of 5, ranges 7/14/21, minimum 6)". */
static const char *weapon_words(OdArena *arena, const OdWeapon *weapon) {
    const char *words = damage_words(arena, weapon);
    if (weapon->long_range)
        words = od_phrases_join(arena, words,
                                od_printf(arena, _("ranges %d/%d/%d"), weapon->short_range,
                                          weapon->medium_range, weapon->long_range));
    if (weapon->long_range && weapon->minimum_range)
        words =
            od_phrases_join(arena, words, od_printf(arena, _("minimum %d"), weapon->minimum_range));
    if (weapon->modifier)
        words = od_phrases_join(arena, words,
                                od_printf(arena, _("target number %s%d"),
                                          weapon->modifier > 0 ? "+" : "−", ABS(weapon->modifier)));
    return od_printf(arena, "%s (%s)",
                     *weapon->name ? od_isolated(arena, weapon->name) : _("Weapon"), words);
}

const char *od_cover_describe(OdArena *arena, const OdSetup *setup) {
    const OdCover *cover = setup->inputs;
    const char **weapons = od_arena_array(arena, const char *, od_volley_weapons(cover));
    const char *shot =
        od_printf(arena,
                  /* Translators: the text is "from the front" or the like. */
                  _("Target number %d, %s; cover adds %d under the old rule and %d under the new"),
                  cover->target, _(from_arc[cover->side]), cover->modifier[OD_RULE_OLD],
                  cover->modifier[OD_RULE_NEW]);

    if (cover->weapons == 0)
        return shot;
    int count = 0;
    for (int i = 0; i < cover->weapons; i++)
        for (int alike = 0; alike < cover->weapon[i].count; alike++)
            weapons[count++] = weapon_words(arena, &cover->weapon[i]);
    const char *list = od_phrases_counted(arena, weapons, count);
    if (cover->range > 0)
        /* Translators: a sentence about the target, a range, and a list of weapons. */
        return od_printf(arena,
                         ngettext("%s. The volley, at %d hex: %s",
                                  "%s. The volley, at %d hexes: %s", cover->range),
                         shot, cover->range, list);
    /* Translators: a sentence about the target, and a list of weapons. */
    return od_printf(arena, _("%s. The volley: %s"), shot, list);
}

const char *od_weapon_title(OdArena *arena, const OdCover *cover, int record) {
    const OdWeapon *weapon = &cover->weapon[record];
    const char *name =
        *weapon->name ? weapon->name : od_printf(arena, "%s %d", _("Weapon"), record + 1);
    return weapon->count > 1 ? od_printf(arena, "%d × %s", weapon->count, name) : name;
}

const char *od_weapon_modifiers(OdArena *arena, const OdCover *cover, const OdWeapon *weapon) {
    static const char *const brackets[] = {[OD_BRACKET_SHORT] = N_("short range"),
                                           [OD_BRACKET_MEDIUM] = N_("medium range"),
                                           [OD_BRACKET_LONG] = N_("long range")};
    const OdAim aim = od_weapon_aim(cover, weapon);
    if (aim.bracket == OD_BRACKET_BEYOND)
        return _("out of range");

    const char *words = aim.bracket == OD_BRACKET_NONE ? "" : _(brackets[aim.bracket]);
    if (aim.for_bracket)
        words = od_printf(arena, "%s %s", words, with_sign(arena, aim.for_bracket));
    if (aim.for_minimum)
        words = od_phrases_join(
            arena, words, od_printf(arena, _("too close %s"), with_sign(arena, aim.for_minimum)));
    if (weapon->modifier)
        words = od_phrases_join(
            arena, words, od_printf(arena, _("weapon %s"), with_sign(arena, weapon->modifier)));
    return words;
}

const char *od_cover_describe_weapon(OdArena *arena, const OdSetup *setup, const OdGroup *group,
                                     int record) {
    const OdCover *cover = setup->inputs;
    const OdWeapon *weapon = &cover->weapon[record];
    const OdAim aim = od_weapon_aim(cover, weapon);
    const char *line = aim.bracket == OD_BRACKET_BEYOND
                           ? _("Out of range")
                           : od_printf(arena, _("Needs %d+"), aim.target);

    if (weapon->count > 1)
        line = od_printf(arena, "×%d · %s", weapon->count, line);
    return od_printf(arena, "%s · %s", line, damage_words(arena, weapon));
}

/* The name of a setup with one kind of weapon, or none. */
static const char *simple_name(OdArena *arena, const OdSetup *setup) {
    const OdCover *cover = setup->inputs;
    const int weapons = od_volley_weapons(cover);
    if (cover->weapons == 1 && *cover->weapon[0].name)
        return od_printf(arena, _("%s at %d+"), od_weapon_title(arena, cover, 0), cover->target);
    if (weapons > 0)
        return od_printf(arena, ngettext("%d weapon at %d+", "%d weapons at %d+", weapons), weapons,
                         cover->target);
    return od_printf(arena, _("A shot at %d+"), cover->target);
}

/* "PPC + 2 × LRM-20", which trails off after a few; NULL if a weapon has no name. */
static const char *loadout_words(OdArena *arena, const OdCover *cover) {
    OdCover merged = {0};
    for (int i = 0; i < cover->weapons; i++) {
        const OdWeapon *weapon = &cover->weapon[i];
        if (!*weapon->name)
            return NULL;
        int at = 0;
        while (at < merged.weapons && !g_str_equal(merged.weapon[at].name, weapon->name))
            at++;
        if (at < merged.weapons)
            merged.weapon[at].count += weapon->count;
        else
            merged.weapon[merged.weapons++] = *weapon;
    }
    const char *words = od_printf(arena, "%s", od_weapon_title(arena, &merged, 0));
    for (int i = 1; i < MIN(merged.weapons, MOST_NAMED); i++)
        words = od_printf(arena, "%s + %s", words, od_weapon_title(arena, &merged, i));
    return merged.weapons > MOST_NAMED ? od_printf(arena, "%s + …", words) : words;
}

const char *od_cover_name(OdArena *arena, const OdSetup *setup) {
    const OdCover *cover = setup->inputs;
    if (cover->weapons < 2)
        return simple_name(arena, setup);
    const char *loadout = loadout_words(arena, cover);
    if (loadout)
        return od_printf(arena, _("%s at %d+"), loadout, cover->target);
    return od_printf(arena, _("A volley of %d at %d+"), od_volley_weapons(cover), cover->target);
}
