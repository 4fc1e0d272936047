#include "frame/cells/plain-test.h"

#include "frame/cells/plain.h"
#include "report/text.h"

const char *const od_plain_signs[] = {
    [OD_IS_EQUAL] = "=", [OD_IS_UNEQUAL] = "!=", [OD_IS_MORE] = ">",    [OD_IS_AT_LEAST] = ">=",
    [OD_IS_LESS] = "<",  [OD_IS_AT_MOST] = "<=", [OD_IS_EVEN] = "even", [OD_IS_ODD] = "odd"};

/* A side is anything without a comparison or a word of logic outside its brackets and quotes. */
static const char pattern[] = "\\G\\s*(?<join>(?:and|or)\\b)?\\s*(?<not>not\\b)?\\s*"
                              "(?:(?<parity>even|odd)\\((?<of>(?&inside))\\)"
                              "|(?<left>(?&side))\\s*(?<sign>!=|>=|<=|[=<>])\\s*(?<right>(?&side)))"
                              "\\s*(?=\\b(?:and|or)\\b|$)"
                              "(?(DEFINE)(?<inside>(?:[^()\"]++|\"[^\"]*\"|\\((?&inside)\\))*+)"
                              "(?<side>(?:\\s*+(?:(?!(?:and|or|not|in)\\b)[\\w.]++|[-+*/"
                              "^%]|\"[^\"]*\"|\\((?&inside)\\)))++))";

static const char *part(OdArena *arena, const GMatchInfo *match, const char *name) {
    char *text = g_match_info_fetch_named(match, name);
    return text ? od_keep(arena, g_strstrip(text)) : "";
}

static OdPlainClause clause_of(OdArena *arena, const GMatchInfo *match) {
    const char *parity = part(arena, match, "parity");
    const char *sign = *parity ? parity : part(arena, match, "sign");
    OdPlainClause clause = {.after_or = g_ascii_strcasecmp(part(arena, match, "join"), "or") == 0,
                            .negated = *part(arena, match, "not") != '\0',
                            .left = part(arena, match, *parity ? "of" : "left"),
                            .right = part(arena, match, "right")};

    while (g_ascii_strcasecmp(sign, od_plain_signs[clause.relation]) != 0)
        clause.relation++;
    return clause;
}

bool od_plain_test_read(OdArena *arena, const char *formula, GArray *clauses) {
    g_autoptr(GMatchInfo) match = od_plain_match(pattern, formula);
    int end = 0;

    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        const OdPlainClause clause = clause_of(arena, match);
        if (clauses->len == 0 && *part(arena, match, "join"))
            return false;
        g_array_append_val(clauses, clause);
        g_match_info_fetch_pos(match, 0, NULL, &end);
    }
    return formula[end] == '\0';
}

const char *od_plain_test_text(OdArena *arena, const GArray *clauses) {
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < clauses->len; i++) {
        const OdPlainClause *clause = &g_array_index(clauses, OdPlainClause, i);
        if (i > 0)
            g_string_append(text, clause->after_or ? " or " : " and ");
        if (clause->negated)
            g_string_append(text, "not ");
        if (clause->relation >= OD_IS_EVEN)
            g_string_append_printf(text, "%s(%s)", od_plain_signs[clause->relation], clause->left);
        else
            g_string_append_printf(text, "%s%s%s", clause->left, od_plain_signs[clause->relation],
                                   clause->right);
    }
    return od_keep(arena, g_string_free(text, FALSE));
}
