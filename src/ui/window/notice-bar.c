#include "ui/window/notice-bar.h"

#include "ui/widgets/widgets.h"

enum { LETTERS_A_LINE = 60 };
enum { LEAST_SECONDS = 3, UNDO_SECONDS = 6, LETTERS_READ_A_SECOND = 10, PATIENCE_MS = 500 };

typedef struct {
    const char *title;
    OdJob *job;
} Work;

struct _OdNoticeBar {
    GtkBox parent;
    GtkWidget *message_strip, *undo, *work_strip;
    GtkLabel *message, *work_title;
    guint message_timer, work_timer;
    GArray *works; /* the latest is last, and is the one that is named */
};

G_DEFINE_FINAL_TYPE(OdNoticeBar, od_notice_bar, GTK_TYPE_BOX)

static void hide_message(OdNoticeBar *self) {
    g_clear_handle_id(&self->message_timer, g_source_remove);
    gtk_widget_set_visible(self->message_strip, FALSE);
}

static void on_message_read(gpointer data) {
    OdNoticeBar *self = data;
    self->message_timer = 0;
    hide_message(self);
}

static void show_message(OdNoticeBar *self, const char *text, bool with_undo, guint seconds) {
    g_clear_handle_id(&self->message_timer, g_source_remove);
    gtk_label_set_text(self->message, text);
    /* A centred label that may wrap is given little more than its least width. */
    const bool is_long = g_utf8_strlen(text, -1) > LETTERS_A_LINE;
    gtk_label_set_wrap(self->message, is_long);
    gtk_label_set_width_chars(self->message, is_long ? LETTERS_A_LINE : -1);
    gtk_widget_set_visible(self->undo, with_undo);
    gtk_widget_set_visible(self->message_strip, TRUE);
    self->message_timer = g_timeout_add_once(seconds * 1000, on_message_read, self);
}

void od_notice_bar_tell(OdNoticeBar *self, const char *text) {
    const guint seconds = g_utf8_strlen(text, -1) / LETTERS_READ_A_SECOND;
    show_message(self, text, false, MAX(LEAST_SECONDS, seconds));
}

void od_notice_bar_offer_undo(OdNoticeBar *self, const char *text) {
    show_message(self, text, true, UNDO_SECONDS);
}

void od_notice_bar_withdraw_undo(OdNoticeBar *self) {
    if (gtk_widget_get_visible(self->undo))
        hide_message(self);
}

static const Work *latest_work(OdNoticeBar *self) {
    return self->works->len ? &g_array_index(self->works, Work, self->works->len - 1) : NULL;
}

static void show_work(OdNoticeBar *self) {
    const Work *work = latest_work(self);
    if (work)
        gtk_label_set_text(self->work_title, work->title);
    gtk_widget_set_visible(self->work_strip, work != NULL);
}

static void on_patience_over(gpointer data) {
    OdNoticeBar *self = data;
    self->work_timer = 0;
    show_work(self);
}

void od_notice_bar_begin_work(OdNoticeBar *self, const char *title, OdJob *job) {
    const Work work = {.title = title, .job = job};
    g_array_append_val(self->works, work);
    if (gtk_widget_get_visible(self->work_strip))
        show_work(self);
    else if (!self->work_timer)
        self->work_timer = g_timeout_add_once(PATIENCE_MS, on_patience_over, self);
}

void od_notice_bar_end_work(OdNoticeBar *self, const OdJob *job) {
    for (guint i = 0; i < self->works->len; i++)
        if (g_array_index(self->works, Work, i).job == job)
            g_array_remove_index(self->works, i);
    if (self->works->len == 0)
        g_clear_handle_id(&self->work_timer, g_source_remove);
    if (gtk_widget_get_visible(self->work_strip))
        show_work(self);
}

static void cancel_work(OdNoticeBar *self) {
    if (latest_work(self))
        od_job_cancel(latest_work(self)->job);
}

static void od_notice_bar_finalize(GObject *object) {
    OdNoticeBar *self = OD_NOTICE_BAR(object);
    g_clear_handle_id(&self->message_timer, g_source_remove);
    g_clear_handle_id(&self->work_timer, g_source_remove);
    g_array_unref(self->works);
    G_OBJECT_CLASS(od_notice_bar_parent_class)->finalize(object);
}

static void od_notice_bar_class_init(OdNoticeBarClass *klass) {
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = od_notice_bar_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, OD_RESOURCE("ui/notice-bar.ui"));
    gtk_widget_class_bind_template_child(widget_class, OdNoticeBar, message_strip);
    gtk_widget_class_bind_template_child(widget_class, OdNoticeBar, message);
    gtk_widget_class_bind_template_child(widget_class, OdNoticeBar, undo);
    gtk_widget_class_bind_template_child(widget_class, OdNoticeBar, work_strip);
    gtk_widget_class_bind_template_child(widget_class, OdNoticeBar, work_title);
    gtk_widget_class_bind_template_callback(widget_class, hide_message);
    gtk_widget_class_bind_template_callback(widget_class, cancel_work);
}

static void od_notice_bar_init(OdNoticeBar *self) {
    self->works = g_array_new(FALSE, FALSE, sizeof(Work));
    gtk_widget_init_template(GTK_WIDGET(self));
}
