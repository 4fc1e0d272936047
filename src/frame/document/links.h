/* Keeps the formulas of a document's setups in step with the tabs and the cells that they name.
 * Entries that must change give way to revised ones with the same ids. */
#pragma once

#include "frame/document/document.h"

/* Rewrites formulas, What Ifs and steps for each tab and cell that has another name than it had in
 * `before`, and then links the document. */
void od_document_follow(OdDocument *document, const OdDocument *before);

/* Has each setup carry the tabs that it names. Such a tab takes its label as its name, which then
 * depends neither on its inputs nor on the language. */
void od_document_link(OdDocument *document);
