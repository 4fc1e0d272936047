/* `.oddsheet` files: JSON with a format version and every input. The same in every locale. */
#pragma once

#include "model/setup.h"

#define OD_SETUP_EXTENSION "oddsheet"
enum { OD_SETUP_VERSION = 1 };

/* The caller unrefs the bytes. */
GBytes *od_setup_encode(const OdSetup *setup);

/* The caller frees the setup. A cut, foreign or newer file is refused with the reason. */
OdSetup *od_setup_decode(GBytes *contents, const OdSheet *const *sheets, GError **error);

/* The same with a file, which errors name. Saving is atomic. */
bool od_setup_save(const OdSetup *setup, const char *path, GError **error);
OdSetup *od_setup_load(const char *path, const OdSheet *const *sheets, GError **error);
