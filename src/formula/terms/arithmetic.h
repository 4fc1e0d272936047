/* The operations on numbers. */
#pragma once

#include "formula/terms/evaluate.h"

/* `op` is from OD_OP_ADD to OD_OP_COMPARE, and neither number is a mistake; `b` is ignored if it
 * takes only one. `term` has the sign of a comparison, and is blamed for any mistake. */
OdDatum od_calculate(OdEvaluator *evaluator, const OdTerm *term, OdOperation op, OdDatum a,
                     OdDatum b);
