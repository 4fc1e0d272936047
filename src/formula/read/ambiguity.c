#include "formula/read/ambiguity.h"

#include "report/text.h"

static bool are_several(const OdNode *dice) {
    const OdNode *count = dice->part[OD_PART_COUNT], *kept = dice->part[OD_PART_KEPT];
    const OdLexemeKind keep = dice->letters.keep;
    if (keep == OD_LEXEME_KEEP_HIGHEST || keep == OD_LEXEME_KEEP_LOWEST)
        return od_node_is_plain(kept, 2, G_MAXINT);
    return dice->letters.explode == OD_LEXEME_EXPLODE || (count && !od_node_is_plain(count, 0, 1));
}

static bool sets_dice_against_a_face(const OdNode *node) {
    if (node->kind != OD_SYNTAX_COMPARISON || node->count != 2)
        return false;
    const OdNode *dice = node->part[0];
    return dice->kind == OD_SYNTAX_DICE && !od_node_has_brackets(dice) && are_several(dice) &&
           od_node_is_plain(node->part[1], 1, od_node_sides(dice));
}

static bool wants_test(const OdNode *node, int part, bool is_test) {
    if (node->kind == OD_SYNTAX_OPERATOR)
        return node->symbol == OD_LEXEME_AND || node->symbol == OD_LEXEME_OR ||
               node->symbol == OD_LEXEME_NOT;
    if (node->kind != OD_SYNTAX_CALL)
        return false;
    switch (node->function) {
    case OD_FUNCTION_IF:
        return part == 0 || is_test;
    case OD_FUNCTION_REPEAT:
        return part == 1 && is_test;
    case OD_FUNCTION_POOL:
        return is_test;
    default:
        return node->function == OD_FUNCTION_COUNT || node->function == OD_FUNCTION_TRIES ||
               node->function == OD_FUNCTION_P;
    }
}

static const OdNode *find_ambiguous(const OdNode *node, bool is_test) {
    if (!node || (!is_test && sets_dice_against_a_face(node)))
        return node;
    const OdNode *found = NULL;
    for (int i = 0; i < node->count && !found; i++)
        found = find_ambiguous(node->part[i], wants_test(node, i, is_test));
    return found;
}

OdNode *od_parse_unambiguous(OdArena *arena, const char *text, OdFormulaUse use,
                             OdFormulaMistake *mistake) {
    OdNode *root = od_parse(arena, text, use, mistake);
    const OdNode *found = find_ambiguous(root, use == OD_USE_TEST);
    if (!found)
        return root;

    const OdTextSpan place = found->part[0]->place;
    const char *dice = od_span_text(arena, text, place);
    const char *test = od_span_text(arena, text, (OdTextSpan){place.end, found->inside.end});
    *mistake = (OdFormulaMistake){
        .message = od_printf(arena, _("Write %s to count the dice, or %s to test their total."),
                             od_printf(arena, "count(%s%s)", dice, test),
                             od_printf(arena, "sum(%s)%s", dice, test)),
        .place = found->inside};
    return NULL;
}
