/* The pieces of a page of HTML that needs nothing else. */
#pragma once

#include "files/export/output.h"
#include "report/report.h"

/* All that comes before <body>. */
void od_html_put_head(GString *out, const char *title, const char *style_sheet);

/* <tag attributes>text</tag>; nothing if there is no text. */
void od_html_put_element(GString *out, const char *tag, const char *attributes, const char *text);

/* A note as a paragraph, or a table or a chart as a <section> under its title. */
void od_html_put_block(OdOutput *output, const OdBlock *block, OdNotation notation);
