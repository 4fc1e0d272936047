/* A table in HTML that carries its own colours, and the pieces that a page shares with it. */
#pragma once

#include "chart/canvas.h"
#include "files/export/output.h"
#include "report/table.h"

/* HTML has the colours of the light style. */
extern const OdCanvas od_html_canvas;

/* Adds text as text: nothing in it is markup. */
void od_html_put_text(GString *out, const char *text);

/* Adds "#rrggbb": the colour as it looks on the paper. */
void od_html_put_colour(GString *out, OdColour colour);

/* Adds the <table>. `caption` is markup for a row across its top, or NULL. */
void od_html_put_table(OdOutput *output, const OdTable *table, const char *caption,
                       OdNotation notation);

/* The same without the row of headers. */
void od_html_put_cells(OdOutput *output, const OdTable *table, OdNotation notation);
