#include "formula/notation.h"

#include "formula/read/ambiguity.h"
#include "report/text.h"

#include <string.h>

enum { LONGEST_NAME = 40 };

const OdFormulaMistake *od_formula_check(OdArena *arena, const char *text, OdFormulaUse use) {
    OdFormulaMistake *mistake = od_arena_array(arena, OdFormulaMistake, 1);
    return od_parse_unambiguous(arena, text, use, mistake) ? NULL : mistake;
}

OdExact od_formula_plain_number(OdArena *arena, const char *text) {
    OdFormulaMistake mistake;
    const OdNode *node = od_parse(arena, text, OD_USE_CELL, &mistake);
    if (!node)
        return NULL;
    if (node->kind != OD_SYNTAX_OPERATOR || node->count != 1 || node->symbol == OD_LEXEME_NOT)
        return node->number;
    const OdExact size = node->part[0]->number;
    return size && node->symbol == OD_LEXEME_MINUS ? od_neg(arena, size) : size;
}

const OdFormulaName *od_formula_names(OdArena *arena, const char *text, int *count) {
    GArray *names = od_arena_keep(arena, g_array_new(TRUE, FALSE, sizeof(OdFormulaName)),
                                  (GDestroyNotify)g_array_unref);
    for (OdLexeme lexeme = od_scan_first(text), next; lexeme.kind != OD_LEXEME_END; lexeme = next) {
        next = od_scan_next(text, lexeme);
        if (lexeme.kind != OD_LEXEME_NAME || next.kind == OD_LEXEME_OPEN)
            continue;
        const OdFormulaName name = {.tab = od_lexeme_tab(arena, text, lexeme),
                                    .name = od_lexeme_name(arena, text, lexeme),
                                    .place = lexeme.place};
        g_array_append_val(names, name);
    }
    *count = (int)names->len;
    return &g_array_index(names, OdFormulaName, 0);
}

const char *od_formula_reference(OdArena *arena, const char *tab, const char *name) {
    if (!tab)
        return name;
    g_autoptr(GString) quoted = g_string_new(tab);
    g_string_replace(quoted, "'", "''", 0);
    return od_printf(arena, "'%s'!%s", quoted->str, name);
}

static bool same_tab(OdArena *arena, const char *one, const char *other) {
    return one && other ? g_str_equal(od_folded(arena, one), od_folded(arena, other))
                        : one == other;
}

static void replace(GString *text, OdTextSpan place, const char *with) {
    g_string_erase(text, place.start, place.end - place.start);
    g_string_insert(text, place.start, with);
}

/* A bare word that is spelt like the cell is renamed with it, and so keeps its meaning. */
const char *od_formula_rename(OdArena *arena, const char *text, const char *tab, const char *from,
                              const char *to) {
    static const char *const endings[] = {"", "_mean", "_variance", "_deviation", NULL};
    const char *old = od_folded(arena, from);
    GString *renamed = g_string_new(text);
    int count;
    const OdFormulaName *names = od_formula_names(arena, text, &count);

    for (int i = count - 1; i >= 0; i--) {
        const OdFormulaName *name = &names[i];
        if (!same_tab(arena, name->tab, tab) || !g_str_has_prefix(name->name, old))
            continue;
        const char *ending = name->name + strlen(old);
        if (g_strv_contains(endings, ending))
            replace(renamed, name->place,
                    od_formula_reference(arena, name->tab, od_printf(arena, "%s%s", to, ending)));
    }
    return od_keep(arena, g_string_free(renamed, FALSE));
}

const char *od_formula_rename_tab(OdArena *arena, const char *text, const char *from,
                                  const char *to) {
    GString *renamed = g_string_new(text);
    int count;
    const OdFormulaName *names = od_formula_names(arena, text, &count);
    for (int i = count - 1; i >= 0; i--)
        if (same_tab(arena, names[i].tab, from))
            replace(renamed, names[i].place, od_formula_reference(arena, to, names[i].name));
    return od_keep(arena, g_string_free(renamed, FALSE));
}

const char *od_formula_name_problem(OdArena *arena, const char *name) {
    const OdLexeme lexeme = od_scan_first(name);
    const bool is_all = lexeme.place.start == 0 && !name[lexeme.place.end];

    if (lexeme.kind == OD_LEXEME_DICE)
        return od_printf(arena, _("“%s” would be read as dice."), name);
    if ((is_all && lexeme.kind >= OD_LEXEME_AND && lexeme.kind <= OD_LEXEME_IN) ||
        od_function_named(name, false) != OD_FUNCTIONS)
        return od_printf(arena, _("“%s” already has a meaning in formulas."), name);
    if (!is_all || lexeme.kind != OD_LEXEME_NAME || lexeme.name_start > 0 || strchr(name, '.'))
        return _("A name starts with a letter, and has only letters, digits and _.");
    if (g_utf8_strlen(name, -1) > LONGEST_NAME)
        return od_printf(arena, _("A name has at most %d characters."), LONGEST_NAME);
    return NULL;
}

/* From right to left, so that the places that are still to come stay true. */
static void upgrade(GString *text, const OdNode *node, int start) {
    if (node->kind == OD_SYNTAX_DICE && od_node_is_d66(node))
        replace(text, node->part[OD_PART_SIDES]->place, "(66)");
    if (node->kind == OD_SYNTAX_OPERATOR)
        for (int i = node->count - 1; i >= 0; i--)
            upgrade(text, node->part[i], start);
    if (!node->implied)
        return;

    const OdNode *dice = node->part[0]->part[0], *count = dice->part[OD_PART_COUNT];
    const bool is_refused = node->place.start > start && !od_node_is_plain(count, 2, G_MAXINT);
    if (is_refused)
        g_string_insert_c(text, node->place.end, ')');
    upgrade(text, dice, start);
    if (is_refused)
        g_string_insert(text, node->place.start, "count(");
}

const char *od_formula_upgrade(OdArena *arena, const char *text, OdFormulaUse use) {
    const OdNode *roll = use == OD_USE_ROLL ? od_parse_released_roll(arena, text) : NULL;
    if (!roll)
        return text;
    GString *upgraded = g_string_new(text);
    upgrade(upgraded, roll, roll->place.start);
    return od_keep(arena, g_string_free(upgraded, FALSE));
}
