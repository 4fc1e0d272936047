/* A worksheet as a page of HTML that needs nothing else. */
#include "files/export/export.h"

#include "files/export/html-page.h"
#include "report/text.h"

static const char style_sheet[] =
    "body{margin:0 auto;padding:24px 16px;max-width:46rem;background:#fff;color:#24262b;\n"
    " font:11pt/1.4 system-ui,sans-serif;overflow-wrap:break-word;\n"
    " -webkit-print-color-adjust:exact;print-color-adjust:exact}\n"
    "h1{font-size:22pt;line-height:1.2}\n"
    "h2{margin:0;font-size:13pt;break-after:avoid}\n"
    "section h2{font-size:11pt}\n"
    "article{margin:20px 0;break-inside:avoid}\n"
    "p,section{margin:6px 0;white-space:pre-line}\n"
    "section{white-space:normal}\n"
    "table{min-width:60%}th,td{font-size:11pt!important}\n"
    "svg{display:block;max-width:100%;height:auto}\n"
    ".scroll{overflow-x:auto}\n"
    ".question{font-weight:bold}\n"
    ".working{min-height:16mm}\n"
    ".key{color:#bd2549}\n"
    "@media print{body{max-width:none;padding:0}.scroll{overflow:visible}}\n";

static void put_field(GString *out, const char *label, const char *answer) {
    g_string_append(out, "<div>");
    od_html_put_element(out, "span", "", label);
    if (answer)
        od_html_put_element(out, "b", "class=\"key\"", answer);
    else
        g_string_append(out, "______________________________");
    g_string_append(out, "</div>\n");
}

static const OdTable *with_rings(OdArena *arena, const OdTable *source, GHashTable *lit) {
    OdTable *table = od_table_copy(arena, source);
    for (guint i = 0; i < table->cells->len; i++) {
        if (!g_hash_table_contains(lit, table->cells->pdata[i]))
            continue;
        OdCell *ringed = od_cell_copy(arena, table->cells->pdata[i]);
        ringed->marked = true;
        if (ringed->shade == 0 && !ringed->role)
            od_cell_tint(ringed, OD_ROLE_THIRD, 0.25);
        table->cells->pdata[i] = ringed;
    }
    return table;
}

static void put_exercise(GString *out, const OdExercise *exercise, OdCopy copy) {
    g_autoptr(OdArena) arena = od_arena_new();
    const bool is_key = copy == OD_COPY_KEY;
    OdBlock card = exercise->card[copy];

    g_string_append(out, "<article>\n");
    od_html_put_element(out, "h2", "", exercise->heading);
    od_html_put_element(out, "p", "", exercise->setup_words);
    od_html_put_element(out, "p", "", exercise->text[copy]);
    if (card.table)
        card.table = with_rings(arena, card.table, exercise->lit);
    if (od_exercise_has_card(exercise))
        od_html_put_block(&(OdOutput){.text = out}, &card, exercise->notation);
    if (exercise->number)
        od_html_put_element(out, "p", "class=\"question\"",
                            od_printf(arena, "%d. %s", exercise->number, exercise->question));
    if (exercise->needs_room) {
        g_string_append(out, "<div class=\"working\">\n");
        od_html_put_element(out, "p", "class=\"key\"", is_key ? exercise->explanation : NULL);
        g_string_append(out, "</div>\n");
        put_field(out, _("Answer:"), is_key ? exercise->answer : NULL);
    }
    g_string_append(out, "</article>\n");
}

void od_write_worksheet_html(GString *out, const OdWorksheet *worksheet, OdCopy copy) {
    g_autofree char *name = od_worksheet_name(worksheet, copy);

    od_html_put_head(out, name, style_sheet);
    g_string_append(out, "<body>\n");
    if (copy == OD_COPY_KEY)
        od_html_put_element(out, "div", "class=\"key\"", _("Answer key"));
    else
        put_field(out, _("Name:"), NULL);
    od_html_put_element(out, "h1", "", worksheet->title);
    for (int i = 0; i < worksheet->count; i++)
        put_exercise(out, &worksheet->exercises[i], copy);
    g_string_append(out, "</body>\n</html>\n");
}
