#include "ui/teaching/actions.h"

#include "frame/lesson/lesson.h"
#include "frame/run/tallies.h"
#include "report/text.h"
#include "sheets/lessons/list.h"
#include "sheets/list.h"
#include "ui/document/actions.h"
#include "ui/teaching/stage-parts.h"
#include "ui/widgets/dialogs.h"

enum { NO_STEP = -1 };

/* The check of a lesson's steps. It runs beside the first of them, so a slow one delays nothing. */
typedef struct {
    OdDocument *lesson;
    OdJob job;
} Check;

typedef struct {
    GtkEventController *keys; /* the window's; NULL while no lesson is on */
    GTask *check;             /* NULL once it is done or unwanted */
    int chosen, current;      /* built-in lessons: the one from the menu, and where it has led to */
    OdStage *built_in;        /* the stage, while `current` is on it; otherwise NULL */
    int left_at;              /* the step of `current` to take up again */
} Presenting;

static Presenting *presenting_of(OdWindow *window) {
    return g_object_get_data(G_OBJECT(window), "presenting");
}

static void drop_check(OdWindow *window) {
    Presenting *self = presenting_of(window);
    if (!self->check)
        return;
    Check *check = g_task_get_task_data(self->check);
    od_job_cancel(&check->job);
    g_clear_object(&self->check);
}

static void set_built_in(OdWindow *window, OdStage *stage) {
    GAction *copy = g_action_map_lookup_action(G_ACTION_MAP(window), "copy-lesson");
    presenting_of(window)->built_in = stage;
    g_simple_action_set_enabled(G_SIMPLE_ACTION(copy), stage != NULL);
}

static void leave(OdWindow *window) {
    Presenting *self = presenting_of(window);
    if (!self->keys)
        return;
    if (self->built_in)
        self->left_at = od_stage_step(self->built_in);
    set_built_in(window, NULL);
    drop_check(window);
    gtk_widget_remove_controller(GTK_WIDGET(window), g_steal_pointer(&self->keys));
    od_window_show_alone(window, NULL);
}

static void check_free(gpointer data) {
    Check *check = data;
    od_document_free(check->lesson);
    g_free(check);
}

static void run_check(GTask *task, gpointer window, gpointer data, GCancellable *cancellable) {
    Check *check = data;
    GError *error = NULL;
    od_lesson_check(check->lesson, &check->job, &error);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

/* `data` is a reference to the window, which must not be dropped on the task's thread. */
static void on_checked(GObject *source, GAsyncResult *result, gpointer data) {
    g_autoptr(OdWindow) window = data;
    g_autoptr(GError) error = NULL;
    if (presenting_of(window)->check != G_TASK(result))
        return;
    g_clear_object(&presenting_of(window)->check);
    if (g_task_propagate_boolean(G_TASK(result), &error))
        return;
    leave(window);
    od_dialog_message(GTK_WINDOW(window), _("Could Not Present"), error->message);
}

static void start_check(OdWindow *window, const OdDocument *lesson) {
    Check *check = g_new0(Check, 1);
    GTask *task = g_task_new(NULL, NULL, on_checked, g_object_ref(window));
    check->lesson = od_document_copy(lesson);
    presenting_of(window)->check = task;
    g_task_set_task_data(task, check, check_free);
    g_task_run_in_thread(task, run_check);
}

static OdStage *present(OdWindow *window, const OdDocument *lesson, bool has_sequel) {
    Presenting *self = presenting_of(window);
    OdStage *stage = od_stage_new(lesson, has_sequel);

    leave(window);
    self->keys = od_stage_keys_new(stage);
    gtk_widget_add_controller(GTK_WIDGET(window), self->keys);
    od_window_show_alone(window, GTK_WIDGET(stage));
    start_check(window, lesson);
    return stage;
}

static void present_built_in(OdWindow *window, int index, bool at_end);

static void finish(OdWindow *window) {
    leave(window);
    presenting_of(window)->left_at = 0;
}

static void present_next(OdWindow *window) {
    present_built_in(window, presenting_of(window)->current + 1, false);
}

static void present_previous(OdWindow *window) {
    present_built_in(window, presenting_of(window)->current - 1, true);
}

static void present_built_in(OdWindow *window, int index, bool at_end) {
    const bool has_sequel = od_built_in_lesson_has_sequel(index);
    g_autoptr(OdDocument) lesson = od_built_in_lesson(index);
    OdStage *stage = present(window, lesson, has_sequel);

    presenting_of(window)->current = index;
    set_built_in(window, stage);
    g_signal_connect_swapped(stage, "finished", G_CALLBACK(has_sequel ? present_next : finish),
                             window);
    g_signal_connect_swapped(stage, "rewound", G_CALLBACK(present_previous), window);
    if (index > presenting_of(window)->chosen)
        od_stage_allow_rewinding(stage);
    if (at_end)
        od_stage_go_to(stage, od_document_count(lesson) - 1, true);
}

static void choose_built_in(GSimpleAction *action, GVariant *target, gpointer window) {
    if (g_variant_get_uint32(target) >= (guint)od_built_in_lesson_count())
        return;
    Presenting *self = presenting_of(window);
    leave(window);
    self->chosen = (int)g_variant_get_uint32(target);
    const int step = self->chosen == self->current ? self->left_at : 0;

    present_built_in(window, self->chosen, false);
    if (step > 0)
        od_stage_go_to(self->built_in, step, false);
}

static void copy_built_in(GSimpleAction *action, GVariant *target, gpointer window) {
    g_autoptr(OdDocument) lesson = od_built_in_lesson(presenting_of(window)->current);
    lesson->showing = od_document_entry(lesson, od_stage_step(presenting_of(window)->built_in))->id;
    leave(window);
    od_window_open_copy(window, lesson);
}

OdDocument *od_window_lesson(OdWindow *self) {
    OdDocument *lesson = od_open_document_to_save(od_window_document(self));
    g_autofree char *name = od_open_document_path(od_window_document(self))
                                ? od_window_document_name(self)
                                : g_strdup(C_("worksheet title", "Probability"));
    if (!*lesson->title)
        od_document_set_title(lesson, name, NULL);
    for (int i = 0; i < od_document_count(lesson); i++) {
        if (!od_step_is_plain(&od_document_entry(lesson, i)->step))
            continue;
        g_autoptr(OdEntry) entry = od_entry_revise(od_document_entry(lesson, i));
        entry->step.notation = od_view_state_notation(od_window_view(self));
        od_document_put(lesson, entry, 0, NULL);
    }
    return lesson;
}

/* On Roll It, the setup in front shows its class's tallies or else its run, unless it has been made
 * a step. Returns that step, or NO_STEP. */
static int follow_rolling(OdWindow *window, OdDocument *lesson) {
    if (g_strcmp0(od_page_view(od_window_page(window)), "roll") != 0)
        return NO_STEP;
    const OdSheet *sheet = od_sheet_find(od_sheets, od_window_page_id(window), NULL);
    const OdEntry *front = od_open_document_front(od_window_document(window), sheet);
    const int index = od_document_index(lesson, front->id);
    if (index < 0 || !od_step_is_plain(&front->step))
        return NO_STEP;

    g_autoptr(OdEntry) rolled = od_entry_revise(front);
    od_step_assign(&rolled->step,
                   &(OdStep){.card = front->tallies ? OD_CLASS_TABLE_ID : "run",
                             .notation = od_view_state_notation(od_window_view(window))});
    od_document_put(lesson, rolled, 0, NULL);
    return index;
}

static void present_document(GSimpleAction *action, GVariant *target, gpointer window) {
    g_autoptr(OdDocument) lesson = od_window_lesson(window);
    if (od_document_count(lesson) == 0) {
        od_window_tell(window, _("This document has no setups to present"));
        return;
    }
    const int rolled = follow_rolling(window, lesson);
    const OdRequest *request = od_page_request(od_window_page(window));
    const OdRolls rolls = request ? request->rolls : (OdRolls){0};
    OdStage *stage = present(window, lesson, false);

    g_signal_connect_swapped(stage, "finished", G_CALLBACK(leave), window);
    if (rolled > 0)
        od_stage_go_to(stage, rolled, false);
    if (rolled != NO_STEP && rolls.count > 1 &&
        od_step_is_rolled(&od_document_entry(lesson, rolled)->step))
        od_stage_take_up_rolls(stage, rolls);
}

static void leave_lesson(GSimpleAction *action, GVariant *target, gpointer window) {
    leave(window);
}

void od_window_add_presenting_actions(OdWindow *self) {
    static const GActionEntry actions[] = {
        {"lesson", choose_built_in, "u"},
        {"copy-lesson", copy_built_in},
        {"present", present_document},
        {"leave-lesson", leave_lesson},
    };
    g_object_set_data_full(G_OBJECT(self), "presenting", g_new0(Presenting, 1), g_free);
    g_signal_connect(self, "reclaim", G_CALLBACK(leave), NULL);
    g_signal_connect(self, "unrealize", G_CALLBACK(drop_check), NULL);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    set_built_in(self, NULL);
}
