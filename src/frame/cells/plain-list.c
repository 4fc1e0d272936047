#include "frame/cells/plain.h"

#include "report/text.h"

#define NUMBER "-?\\d+(?:\\.\\d+)?"
#define NAME "[^\\W\\d]\\w*"
#define QUOTED "\"[^\"]*\""

static const char *part(OdArena *arena, const GMatchInfo *match, int number) {
    char *text = g_match_info_fetch(match, number);
    return text ? od_keep(arena, text) : "";
}

static bool read_items(OdArena *arena, const char *text, GArray *items) {
    g_autoptr(GMatchInfo) match = od_plain_match(
        "\\G\\s*(" NUMBER "|" NAME "|" QUOTED ")\\s*(?::\\s*(\\d{1,6})\\s*)?(,|$)", text);

    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        const char *count = part(arena, match, 2);
        const OdPlainItem item = {part(arena, match, 1),
                                  *count ? (int)g_ascii_strtoll(count, NULL, 10) : 1};
        g_array_append_val(items, item);
        if (!*part(arena, match, 3))
            return true;
    }
    return false;
}

bool od_plain_list_read(OdArena *arena, const char *formula, OdPlainList *list) {
    g_autoptr(GMatchInfo) match =
        od_plain_match("^\\s*(spin\\s*\\(\\s*)?\\{(.*)\\}\\s*(?(1)\\))\\s*$", formula);

    if (!g_match_info_matches(match))
        return false;
    list->is_spun = *part(arena, match, 1) != '\0';
    list->items = od_arena_list(arena, OdPlainItem);
    return read_items(arena, part(arena, match, 2), list->items);
}

const char *od_plain_list_text(OdArena *arena, const OdPlainList *list) {
    g_autoptr(GString) items = g_string_new(NULL);

    for (guint i = 0; i < list->items->len; i++) {
        const OdPlainItem *item = &g_array_index(list->items, OdPlainItem, i);
        g_string_append_printf(items, "%s%s:%d", i ? ", " : "", item->thing, item->count);
    }
    return od_printf(arena, list->is_spun ? "spin({%s})" : "{%s}", items->str);
}

bool od_plain_is_number(const char *thing) {
    return g_regex_match_simple("^" NUMBER "$", thing, 0, 0);
}

bool od_plain_pick_read(OdArena *arena, const char *formula, OdPlainPick *pick) {
    g_autoptr(GMatchInfo) match =
        od_plain_match("^\\s*(?:draw|(spin))\\s*\\(\\s*(" NAME ")\\s*\\)\\s*$", formula);

    if (!g_match_info_matches(match))
        return false;
    *pick = (OdPlainPick){part(arena, match, 2), *part(arena, match, 1) != '\0'};
    return true;
}

const char *od_plain_pick_text(OdArena *arena, OdPlainPick pick) {
    return od_printf(arena, "%s(%s)", pick.put_back ? "spin" : "draw", pick.list);
}

const char *od_plain_respell(OdArena *arena, const char *formula, const char *from,
                             const char *to) {
    g_autoptr(GMatchInfo) match = od_plain_match(QUOTED "|'[^']*'|[\\w.]+", formula);
    GString *text = g_string_new(NULL);
    int done = 0;

    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start, end;
        if (g_ascii_strcasecmp(part(arena, match, 0), from) != 0)
            continue;
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_string_append(g_string_append_len(text, formula + done, start - done), to);
        done = end;
    }
    return od_keep(arena, g_string_free(g_string_append(text, formula + done), FALSE));
}
