/* The inputs of the Dice sheet: four texts, and the derived keys that are views of them. */
#pragma once

#include "frame/sheet/sheet.h"

typedef enum {
    OD_PICTURE_AUTO,
    OD_PICTURE_GRID,
    OD_PICTURE_TREE,
    OD_PICTURE_VENN,
    OD_PICTURE_TWO_WAY,
    OD_PICTURES
} OdPictureKind;

/* By their kinds. A picture's table has the same id. */
extern const OdChoice od_dice_pictures[];

/* The texts are formulas, which may be empty or have mistakes. */
typedef struct {
    const char *a, *b;
    const char *event, *given;
    OdPictureKind picture;
    bool turned;
    int out_of;
} OdDiceInputs;

/* For the sheet's `groups` and `derived`. */
extern const OdGroup od_dice_groups[];
extern const OdGroup od_dice_derived[];
