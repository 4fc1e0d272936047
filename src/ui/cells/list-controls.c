#include "ui/cells/controls.h"

#include "report/number-read.h"
#include "report/text.h"
#include "ui/widgets/widgets.h"

/* A longer list is easier to edit as a text, and stays within a formula's length. */
enum { MOST_LINES = 20, LONGEST_THING = 30, MOST_PICKS = 20 };

typedef struct {
    GtkWidget *box, *thing, *count, *remover;
} Line;

struct _OdListControls {
    OdControls parent;
    Line line[MOST_LINES]; /* each is made when it is first needed */
    GtkWidget *lines, *adder;
    GtkWidget *picking, *picks, *put_back;
};

G_DEFINE_FINAL_TYPE(OdListControls, od_list_controls, OD_TYPE_CONTROLS)

static bool fits(OdSetupCell cell) {
    g_autoptr(OdArena) arena = od_arena_new();
    OdPlainList list;

    if (od_plain_list_read(arena, cell.formula, &list))
        return !od_cell_is_test(cell) && list.items->len <= MOST_LINES;
    return od_cell_is_list(cell);
}

static OdSetupCell cell_of(OdListControls *self) {
    return od_setup_cell(od_controls_setup(OD_CONTROLS(self)),
                         od_controls_index(OD_CONTROLS(self)));
}

static OdPlainList list_of(OdListControls *self, OdArena *arena) {
    OdPlainList list;
    od_plain_list_read(arena, cell_of(self).formula, &list);
    return list;
}

static OdPlainItem *item_at(const OdPlainList *list, guint index) {
    return &g_array_index(list->items, OdPlainItem, index);
}

static guint line_of(OdListControls *self, GtkWidget *control) {
    guint index = 0;
    while (self->line[index].box != gtk_widget_get_parent(control))
        index++;
    return index;
}

static bool holds(const OdPlainList *list, const char *thing) {
    for (guint i = 0; i < list->items->len; i++)
        if (od_same_name(item_at(list, i)->thing, thing))
            return true;
    return false;
}

/* An event that asks for red goes on asking for that thing when it becomes green. */
static void on_thing_typed(OdListControls *self, GtkWidget *entry) {
    OdControls *controls = OD_CONTROLS(self);
    if (od_controls_are_following(controls))
        return;
    g_autoptr(OdArena) arena = od_arena_new();
    g_autoptr(OdSetup) next = od_setup_copy(od_controls_setup(controls));
    const OdPlainList list = list_of(self, arena);
    OdPlainItem *item = item_at(&list, line_of(self, entry));
    const char *typed = od_keep(arena, od_trimmed(gtk_editable_get_text(GTK_EDITABLE(entry))));
    const char *thing = od_thing_spelling(arena, next, typed);
    const bool is_taken = !od_same_name(thing, item->thing) && holds(&list, thing);

    od_widget_set_class(entry, "error", is_taken);
    gtk_widget_set_tooltip_text(entry, is_taken ? _("The list has this already") : NULL);
    if (!*typed || is_taken)
        return;
    od_respell_thing(next, od_controls_index(controls), item->thing, thing);
    item->thing = thing;
    od_setup_put(next, cell_of(self).key, (OdValue){.text = od_plain_list_text(arena, &list)});
    od_controls_store(controls, next);
}

static void on_count_edited(OdListControls *self, GtkWidget *spin) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdPlainList list = list_of(self, arena);

    item_at(&list, line_of(self, spin))->count = od_controls_spin_value(spin);
    od_controls_write(OD_CONTROLS(self), od_plain_list_text(arena, &list));
}

static void on_remove(OdListControls *self, GtkWidget *button) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdPlainList list = list_of(self, arena);
    const guint line = line_of(self, button);

    /* A button acts a moment after a key has pressed it. */
    if (line >= list.items->len || list.items->len == 1)
        return;
    g_array_remove_index(list.items, line);
    od_controls_write(OD_CONTROLS(self), od_plain_list_text(arena, &list));
    od_controls_follow(OD_CONTROLS(self));
}

/* The next number after a number, and otherwise another colour. */
static const char *fresh_thing(OdArena *arena, const OdSetup *setup, const OdPlainList *list) {
    const char *const colours[] = {_("red"), _("blue"), _("green"), _("yellow"), _("white")};
    const char *last = item_at(list, list->items->len - 1)->thing, *thing = last;
    const bool is_number = od_plain_is_number(last);

    for (int i = 0; holds(list, thing); i++) {
        if (is_number)
            thing = od_printf(arena, "%.0f", g_ascii_strtod(last, NULL) + i + 1);
        else if (i < (int)G_N_ELEMENTS(colours))
            thing = od_thing_spelling(arena, setup, colours[i]);
        else
            thing = od_thing_spelling(arena, setup, od_printf(arena, "%c", 'A' + i));
    }
    return thing;
}

static void on_add(OdListControls *self) {
    g_autoptr(OdArena) arena = od_arena_new();
    const OdPlainList list = list_of(self, arena);
    const OdPlainItem item = {fresh_thing(arena, od_controls_setup(OD_CONTROLS(self)), &list), 1};

    if (list.items->len == MOST_LINES)
        return;
    g_array_append_val(list.items, item);
    od_controls_write(OD_CONTROLS(self), od_plain_list_text(arena, &list));
    od_controls_follow(OD_CONTROLS(self));
    gtk_widget_grab_focus(self->line[list.items->len - 1].thing);
}

static void on_picks_edited(OdListControls *self) {
    OdControls *controls = OD_CONTROLS(self);
    if (od_controls_are_following(controls))
        return;
    g_autoptr(OdSetup) next = od_setup_copy(od_controls_setup(controls));
    g_autoptr(GError) error = NULL;

    if (od_set_picks(next, od_controls_index(controls), od_controls_spin_value(self->picks),
                     gtk_drop_down_get_selected(GTK_DROP_DOWN(self->put_back)) == 1, &error))
        od_controls_store(controls, next);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), "win.tell", "s", error->message);
}

static Line line_new(OdListControls *self) {
    const Line line = {.box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6),
                       .thing = g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4,
                                             "max-length", LONGEST_THING, "hexpand", TRUE, NULL),
                       .count = od_controls_spin_new(OD_CONTROLS(self), 0, OD_PLAIN_MOST,
                                                     G_CALLBACK(on_count_edited)),
                       .remover = od_controls_remover_new()};

    gtk_widget_set_hexpand(line.count, FALSE);
    g_signal_connect_swapped(line.thing, "changed", G_CALLBACK(on_thing_typed), self);
    g_signal_connect_swapped(line.remover, "clicked", G_CALLBACK(on_remove), self);
    gtk_box_append(GTK_BOX(line.box), line.count);
    gtk_box_append(GTK_BOX(line.box), line.thing);
    gtk_box_append(GTK_BOX(line.box), line.remover);
    gtk_box_append(GTK_BOX(self->lines), line.box);
    return line;
}

static void show_line(OdListControls *self, const OdPlainList *list, int index) {
    OdControls *controls = OD_CONTROLS(self);
    const OdPlainItem *item = item_at(list, index);
    const Line *line = &self->line[index];
    const size_t quoted = *item->thing == '"';
    g_autofree char *thing = g_strndup(item->thing + quoted, strlen(item->thing) - 2 * quoted);

    if (!line->box)
        self->line[index] = line_new(self);
    od_editable_show(line->thing, thing);
    od_widget_set_class(line->thing, "error", false);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(line->count), item->count);
    gtk_widget_set_sensitive(line->remover, list->items->len > 1);
    od_controls_name(controls, line->thing, _("Thing"), index + 1);
    od_controls_name(controls, line->count, _("Count"), index + 1);
    od_controls_name(controls, line->remover, _("Remove"), index + 1);
}

static void show_picks(OdListControls *self, OdArena *arena) {
    OdControls *controls = OD_CONTROLS(self);
    const OdSetup *setup = od_controls_setup(controls);
    const GArray *picks = od_list_picks(arena, setup, od_controls_index(controls));
    OdPlainPick first;

    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->picks), 0, MAX(MOST_PICKS, picks->len));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->picks), picks->len);
    if (picks->len &&
        od_plain_pick_read(arena, od_setup_cell(setup, g_array_index(picks, int, 0)).formula,
                           &first))
        gtk_drop_down_set_selected(GTK_DROP_DOWN(self->put_back), first.put_back);
    od_controls_name(controls, self->picks, _("How many are taken"), 0);
    od_controls_name(controls, self->put_back, _("Each is"), 0);
}

static void show(OdControls *controls, OdSetupCell cell) {
    OdListControls *self = OD_LIST_CONTROLS(controls);
    g_autoptr(OdArena) arena = od_arena_new();
    OdPlainList list;
    const int count = od_plain_list_read(arena, cell.formula, &list) ? (int)list.items->len : 0;

    for (int i = 0; i < MOST_LINES; i++) {
        if (i < count)
            show_line(self, &list, i);
        if (self->line[i].box)
            gtk_widget_set_visible(self->line[i].box, i < count);
    }
    gtk_widget_set_visible(self->lines, count > 0);
    gtk_widget_set_visible(self->adder, count > 0 && count < MOST_LINES);
    od_controls_name(controls, self->adder, _("Another kind"), 0);
    gtk_widget_set_visible(self->picking, od_cell_is_list(cell));
    show_picks(self, arena);
}

static void od_list_controls_class_init(OdListControlsClass *klass) {
    OD_CONTROLS_CLASS(klass)->fits = fits;
    OD_CONTROLS_CLASS(klass)->show = show;
}

static void od_list_controls_init(OdListControls *self) {
    g_autoptr(GPtrArray) ways = g_ptr_array_new();

    self->lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    self->adder = od_controls_adder_new(_("Another kind"));
    self->picking = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    self->picks =
        od_controls_spin_new(OD_CONTROLS(self), 0, MOST_PICKS, G_CALLBACK(on_picks_edited));
    self->put_back = od_drop_down_new_uncut();
    g_ptr_array_add(ways, _("not put back"));
    g_ptr_array_add(ways, _("put back"));
    od_drop_down_offer(self->put_back, ways);
    g_signal_connect_swapped(self->put_back, "notify::selected", G_CALLBACK(on_picks_edited), self);
    g_signal_connect_swapped(self->adder, "clicked", G_CALLBACK(on_add), self);

    gtk_widget_set_hexpand(self->picks, FALSE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "list");
    gtk_box_append(GTK_BOX(self->picking),
                   od_controls_part_new(C_("from a bag", "Taken"), self->picks));
    gtk_box_append(GTK_BOX(self->picking), od_controls_part_new(_("Each is"), self->put_back));
    gtk_box_append(GTK_BOX(self), self->lines);
    gtk_box_append(GTK_BOX(self), self->adder);
    gtk_box_append(GTK_BOX(self), self->picking);
}
