/* What a page's files share. */
#pragma once

#include "ui/forms/matchups-form.h"
#include "ui/forms/roll-panel.h"
#include "ui/forms/sweep-panel.h"
#include "ui/page/page.h"
#include "ui/page/progress-line.h"
#include "ui/page/tabs.h"
#include "ui/page/view-switch.h"
#include "ui/results/card-flow.h"
#include "ui/results/headline-view.h"
#include "ui/state/runner.h"

struct _OdPage {
    GtkBox parent;
    OdViewState *view;
    OdCurrentSetup *current;
    OdEntry *entry; /* the one that was last in front */
    OdRosterStore *store;
    OdMatchupsForm *matchups; /* NULL on a sheet's page */
    OdRunner *runner;
    OdRequest *running, *request;
    OdReport *report;
    OdReport *pending; /* while its slow part is being worked out */
    bool filling_in;   /* `report` is a preview of the running work */
    guint answered;    /* the id of the entry that `report` is about */
    bool is_held;      /* `report` is the last good one, while a formula has a mistake */
    bool is_left;      /* the matchups went out of sight, and do no work there */
    bool is_put_off;   /* a recompute waits for them to come back */
    guint recompute, ticker;

    OdHeadlineView *headline;
    GtkWidget *answer; /* holds the headline */
    GtkBox *other_answers;
    OdViewSwitch *view_switch;
    GtkStack *tabs;
    GtkBox *question_row, *inputs;
    OdCardFlow *sheet_cards, *side_cards, *compare_cards, *sweep_cards, *roll_cards;
    GtkBox *compare_box, *sweep_box, *roll_box;
    /* These three are made when they are first shown. */
    GtkWidget *compare_panel;
    OdSweepPanel *sweep_panel;
    OdRollPanel *roll_panel;
    GtkStackPage *compare_tab, *sweep_tab, *roll_tab;
    OdSetupTabs *setups;
    GtkWidget *question, *note, *duplicate;
    OdProgressLine *progress;
    GtkWidget *problem, *busy, *tab_switcher;
};

/* page-results.c */

/* Whether the tab of this name, such as "sweep", is in front. */
bool od_page_on_tab(OdPage *self, const char *name);

/* Shows the big figures of the page's report. */
void od_page_show_headline(OdPage *self);

/* Shows or hides all that comes from a report. */
void od_page_show_results(OdPage *self, bool shown);

/* Shows this report in place of the last. Takes the reference. */
void od_page_put_report(OdPage *self, OdReport *report);

/* page-work.c */

/* Ending cancels what is running and drops every report. It can be done twice. */
void od_page_begin_work(OdPage *self);
void od_page_end_work(OdPage *self);

/* However many edits come in together, there is one recompute, before the next frame. */
void od_page_queue_recompute(OdPage *self);

/* Stops what is running, and says that the results are not whole. */
void od_page_cancel(OdPage *self);

/* For matchups that go out of sight and come back: their work goes on where it stopped. */
void od_page_pause(OdPage *self);
void od_page_resume(OdPage *self);
