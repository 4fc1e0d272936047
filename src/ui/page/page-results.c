/* Puts a page's report on its cards. */
#include "ui/page/page-private.h"

#include "frame/compare/comparison.h"
#include "report/text.h"

const char *od_page_view(OdPage *self) {
    return gtk_stack_get_visible_child_name(self->tabs);
}

bool od_page_on_tab(OdPage *self, const char *name) {
    return g_strcmp0(od_page_view(self), name) == 0;
}

static void show_comparison(OdPage *self) {
    const OdTable *setups = od_report_table(self->report, OD_COMPARISON_CARD_ID);
    od_card_flow_show(self->compare_cards, self->view, self->report, OD_PLACE_SHEET);
    gtk_widget_set_visible(self->duplicate, setups && od_table_height(setups) == 1);
}

void od_page_show_headline(OdPage *self) {
    od_headline_view_show(self->headline, self->view, self->report);
}

void od_page_show_results(OdPage *self, bool shown) {
    OdCardFlow *const flows[] = {self->sheet_cards, self->side_cards, self->sweep_cards,
                                 self->roll_cards};
    for (size_t i = 0; i < G_N_ELEMENTS(flows); i++)
        gtk_widget_set_visible(GTK_WIDGET(flows[i]), shown);
    gtk_widget_set_visible(self->answer, shown);
    /* They are of one setup. */
    gtk_widget_set_visible(GTK_WIDGET(self->other_answers), !od_page_on_tab(self, "compare"));
    od_view_switch_show(self->view_switch, self->current,
                        shown && od_page_on_tab(self, "sheet") ? self->report : NULL);
}

/* Lays the page's report out on the tab in front. */
static void show_report(OdPage *self) {
    od_page_show_results(self, true);
    if (od_page_on_tab(self, "sweep"))
        od_card_flow_show(self->sweep_cards, self->view, self->report, OD_PLACE_SWEEP);
    else if (od_page_on_tab(self, "compare"))
        show_comparison(self);
    else if (od_page_on_tab(self, "roll"))
        od_card_flow_show(self->roll_cards, self->view, self->report, OD_PLACE_ROLL);
    else
        od_card_flow_show(self->sheet_cards, self->view, self->report, OD_PLACE_SHEET);
    if (self->request->sweeps)
        od_sweep_panel_follow(self->sweep_panel, self->request, self->report);
    if (self->request->rolls.count)
        od_roll_panel_carry_on(self->roll_panel);
    od_card_flow_show(self->side_cards, self->view, self->report, OD_PLACE_BESIDE);
    gtk_widget_set_visible(GTK_WIDGET(self->side_cards),
                           gtk_widget_get_first_child(GTK_WIDGET(self->side_cards)) != NULL);
    od_page_show_headline(self);
    g_signal_emit_by_name(self, "shown");
}

void od_page_put_report(OdPage *self, OdReport *report) {
    g_clear_pointer(&self->report, od_report_unref);
    self->report = report;
    show_report(self);
}
