/* Keeps the formulas of a document's setups in step with the tabs and the cells that they name.
 * od_document_put(), od_document_remove() and od_document_move() are here: they rewrite formulas,
 * What Ifs and steps for what is renamed, and link the document anew. Entries that must change give
 * way to revised ones with the same ids. */
#pragma once

#include "frame/document/document.h"

/* Has each setup carry the tabs that it names. Such a tab takes its label as its name, which then
 * depends neither on its inputs nor on the language. */
void od_document_link(OdDocument *document);
