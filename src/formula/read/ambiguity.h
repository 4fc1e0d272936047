/* 3d8>=6 counts dice in some tools and asks about their total in others, so we do not guess. */
#pragma once

#include "formula/read/syntax.h"

/* Like od_parse(), but refuses such a comparison wherever a yes or no is not clearly wanted. */
OdNode *od_parse_unambiguous(OdArena *arena, const char *text, OdFormulaUse use,
                             OdFormulaMistake *mistake);
