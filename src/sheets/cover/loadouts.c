/* What Compare says about several volleys. */
#include "sheets/cover/parts.h"

#include "games/battletech/volley.h"
#include "report/text.h"

enum { TIED = -1, HARMLESS = -2 };

/* The setup with the most mean damage at this range; or TIED, or HARMLESS. */
static int best_at(const OdNamedSetup *setups, int count, OdRule rule, int range) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdExact most = od_whole(arena, 0);
    int best = HARMLESS;

    for (int i = 0; i < count; i++) {
        OdCover moved = *(const OdCover *)setups[i].setup->inputs;
        moved.range = range;
        OdExact mean = od_volley_mean_damage(arena, &moved, rule);
        const int order = mpq_cmp(mean, most);
        if (order > 0) {
            most = mean;
            best = i;
        } else if (order == 0 && best != HARMLESS) {
            best = TIED;
        }
    }
    return best;
}

/* "1–3, 7": the ranges whose entry in `best` is `who`. It may be empty. */
static const char *ranges_of(OdArena *arena, const int *best, int who) {
    GString *text = g_string_new(NULL);
    for (int range = 1; range <= OD_MAX_RANGE; range++) {
        if (best[range] != who)
            continue;
        const int first = range;
        while (range < OD_MAX_RANGE && best[range + 1] == who)
            range++;
        g_string_append_printf(text, "%s%d", text->len ? ", " : "", first);
        if (range > first)
            g_string_append_printf(text, "–%d", range);
    }
    return od_keep(arena, g_string_free(text, FALSE));
}

/* Sentences with a space before each; empty if no setup does any damage. */
static const char *where_each_wins(OdArena *arena, const OdNamedSetup *setups, int count,
                                   OdRule rule) {
    int best[OD_MAX_RANGE + 1] = {HARMLESS};
    for (int range = 1; range <= OD_MAX_RANGE; range++)
        best[range] = best_at(setups, count, rule, range);

    GString *text = g_string_new(NULL);
    for (int who = 0; who < count; who++) {
        const char *ranges = ranges_of(arena, best, who);
        if (*ranges)
            /* Translators: a setup's name, and ranges in hexes such as "1–3, 7". */
            g_string_append_printf(text, " %s",
                                   od_printf(arena, _("“%s” does the most at range %s."),
                                             od_isolated(arena, setups[who].name), ranges));
    }
    const char *tied = ranges_of(arena, best, TIED);
    if (*tied)
        g_string_append_printf(text, " %s",
                               od_printf(arena, _("The best are level at range %s."), tied));
    return od_keep(arena, g_string_free(text, FALSE));
}

static void add_winners(OdReport *report, const char *id, const char *opening,
                        const char *winners) {
    if (*winners)
        od_report_add_note(report, OD_PLACE_SHEET, id,
                           od_printf(report->arena, "%s%s", opening, winners));
}

static void say_where_each_wins(const OdNamedSetup *setups, int count, OdReport *report) {
    const char *open = where_each_wins(report->arena, setups, count, OD_RULE_OPEN),
               *old = where_each_wins(report->arena, setups, count, OD_RULE_OLD),
               *new = where_each_wins(report->arena, setups, count, OD_RULE_NEW);

    if (g_str_equal(open, old) && g_str_equal(open, new)) {
        add_winners(report, "best_by_range", _("Mean damage in the open and under both rules:"),
                    new);
        return;
    }
    add_winners(report, "best_by_range_open", _("Mean damage in the open:"), open);
    add_winners(report, "best_by_range_old", _("Mean damage under the old rule:"), old);
    add_winners(report, "best_by_range", _("Mean damage under the new rule:"), new);
}

static void warn_of_mixed_ranges(const OdNamedSetup *setups, int count, OdReport *report) {
    OdArena *arena = report->arena;
    const OdCover *first = setups[0].setup->inputs;
    for (int i = 1; i < count; i++) {
        const OdCover *other = setups[i].setup->inputs;
        if (other->range == first->range)
            continue;
        od_report_add_warning(
            report, "ranges_differ",
            od_printf(arena, _("The table mixes ranges: “%s” has Range %d and “%s” has Range %d."),
                      od_isolated(arena, setups[0].name), first->range,
                      od_isolated(arena, setups[i].name), other->range));
        return;
    }
}

void od_cover_remark(const OdNamedSetup *setups, int count, OdReport *report) {
    OdNamedSetup *volleys = od_arena_array(report->arena, OdNamedSetup, count);
    int found = 0;
    bool any_brackets = false, any_left_out = false;

    for (int i = 0; i < count; i++) {
        const OdCover *cover = setups[i].setup->inputs;
        if (cover->weapons > 0)
            volleys[found++] = setups[i];
        if (od_cover_longest_range(cover) > 0) {
            any_brackets = true;
            any_left_out |= cover->range == 0;
        }
    }
    if (found < 2 || !any_brackets)
        return;
    say_where_each_wins(volleys, found, report);
    if (found < count)
        return; /* The table then has single shots, which take no range. */
    warn_of_mixed_ranges(volleys, found, report);
    if (any_left_out)
        od_report_add_note(report, OD_PLACE_SHEET, "range_left_out",
                           _("Where Range is 0, the table leaves the range brackets out."));
}
