#include "ui/teaching/actions.h"

#include "report/text.h"
#include "sheets/lessons/list.h"
#include "ui/document/actions.h"
#include "ui/widgets/widgets.h"

/* The actions here take the index of a built-in lesson, or this. */
#define THIS_DOCUMENT G_MAXUINT32

/* The caller frees it. */
static OdDocument *lesson_for(OdWindow *window, GVariant *target) {
    const guint index = g_variant_get_uint32(target);
    if (index < (guint)od_built_in_lesson_count())
        return od_built_in_lesson((int)index);
    return od_window_lesson(window);
}

static void open_copy(GSimpleAction *action, GVariant *target, gpointer window) {
    g_autoptr(OdDocument) lesson = lesson_for(window, target);
    od_window_open_copy(window, lesson);
}

static void print_worksheet(GSimpleAction *action, GVariant *target, gpointer window) {
    g_autoptr(OdDocument) lesson = lesson_for(window, target);
    od_window_print_worksheet(window, lesson, false);
}

static void print_answer_key(GSimpleAction *action, GVariant *target, gpointer window) {
    g_autoptr(OdDocument) lesson = lesson_for(window, target);
    od_window_print_worksheet(window, lesson, true);
}

/* `add_group` puts the lessons for some ages under their label. */
static void add_lessons(GMenu *menu, const char *action,
                        void (*add_group)(GMenu *, const char *, GMenuModel *)) {
    for (int index = 0; index < od_built_in_lesson_count();) {
        g_autofree char *ages = od_built_in_lesson_ages(index);
        g_autoptr(GMenu) group = g_menu_new();
        do {
            od_menu_add(ages ? group : menu, od_built_in_lesson_title(index), action,
                        g_variant_new_uint32(index));
        } while (od_built_in_lesson_has_sequel(index++));
        if (ages)
            add_group(menu, ages, G_MENU_MODEL(group));
    }
}

static void add_submenu(GMenu *menu, const char *label, const char *action, bool with_document) {
    g_autoptr(GMenu) submenu = g_menu_new();
    if (with_document)
        od_menu_add(submenu, _("This Document"), action, g_variant_new_uint32(THIS_DOCUMENT));
    add_lessons(submenu, action, g_menu_append_section);
    g_menu_append_submenu(menu, label, G_MENU_MODEL(submenu));
}

static void fill_menu(GtkMenuButton *button, gpointer window) {
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) own = g_menu_new();
    g_autoptr(GMenu) paper = g_menu_new();

    add_lessons(menu, "win.lesson", g_menu_append_submenu);
    g_menu_append(own, _("_Present This Document"), "win.present");
    g_menu_append(own, _("Lesson _Step…"), "win.lesson-step");
    add_submenu(own, _("Open a _Copy"), "win.copy-lesson", false);
    add_submenu(paper, _("Print or Save _Worksheet"), "win.print-worksheet", true);
    add_submenu(paper, _("Print or Save _Answer Key"), "win.print-answer-key", true);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(own));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(paper));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void od_window_add_learn_menu(OdWindow *self) {
    static const GActionEntry actions[] = {
        {"copy-lesson", open_copy, "u"},
        {"print-worksheet", print_worksheet, "u"},
        {"print-answer-key", print_answer_key, "u"},
    };
    od_window_set_menu(self, OD_MENU_LEARN, fill_menu);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
