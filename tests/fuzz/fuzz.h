/* What the libFuzzer targets share. A broken promise aborts. */
#pragma once

#include "frame/document/document.h"

#include <stdint.h>

/* Each target defines this. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A reader either succeeds, or blames the input in a message that can be shown. */
void assert_outcome(bool read, const GError *error);

/* Saving it and opening it again changes nothing. */
void assert_document_survives_saving(const OdDocument *document);
void assert_survives_saving(const OdSetup *setup);
