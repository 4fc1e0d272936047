/* A file as one setup. */
#pragma once

#include "files/document-file.h"

#define OD_SETUP_EXTENSION OD_DOCUMENT_EXTENSION

/* Errors name the file. Saving is atomic. The caller frees the setup. */
bool od_setup_save(const OdSetup *setup, const char *path, GError **error);
OdSetup *od_setup_load(const char *path, const OdSheet *const *sheets, GError **error);
