/* The two sides of any contest, named after the axes of a grid: V goes down it and H across. */
#pragma once

/* They index every array of two, and `!side` is the other one. */
enum { OD_V, OD_H, OD_SIDES };
_Static_assert(OD_V == 0 && OD_H == 1, "!side must be the other side");
