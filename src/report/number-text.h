/* Numbers as text, rounded exactly, half away from zero. The caller frees every result. */
#pragma once

#include "core/exact.h"

/* The decimal mark of this thread's locale: '.' or ','. */
char od_decimal_mark(void);

/* Every digit. */
char *od_integer_text(mpz_srcptr integer);

/* With exactly `places` decimals. */
char *od_fixed_text(OdExact value, int places, char mark);

/* To `digits` significant digits without trailing zeros; with an exponent if very small. */
char *od_significant_text(OdExact value, int digits, char mark);

/* Without loss: "2.5" where the decimal ends, otherwise "1/3". */
char *od_exact_text(OdExact value, char mark);

/* "791/1296", or "3". If `over` is given and is a multiple of the denominator, it is used. */
char *od_fraction_text(OdExact value, mpz_srcptr over);

/* "61.0 %". A chance that is not 0 or 1 is never rounded to either: "<0.1 %", ">99.9 %". */
char *od_percent_text(OdExact chance, int places);

/* "0.610", with the same bounds; "0.25" where that is all of it. */
char *od_decimal_text(OdExact chance, int places);

/* "1 in 36". */
char *od_one_in_text(OdExact chance);
