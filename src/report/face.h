/* Coins, counters and dice, as pictures show them. */
#pragma once

#include <glib.h>

typedef enum { OD_TOKEN_NONE, OD_TOKEN_COIN, OD_TOKEN_COUNTER, OD_TOKEN_DIE } OdToken;

/* What can come up, and the thing that is drawn beside its name. */
typedef struct {
    const char *name;
    OdToken token;
    guint32 colour; /* of a counter: 0xRRGGBB */
    int face;       /* of a die */
} OdFace;

/* A counter for a colour, a coin for its sides, and no token for any other word. */
OdFace od_face_of_word(const char *name);
