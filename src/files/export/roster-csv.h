/* A roster as a table for other programs. */
#pragma once

#include "frame/matchups/roster.h"

/* CSV in UTF-8, headed by the keys of `fields`, which are its models'. The caller unrefs it. */
GBytes *od_roster_csv(const OdRoster *roster, const OdField *fields);
