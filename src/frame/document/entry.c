#include "frame/document/entry.h"

#include "frame/document/class-tallies.h"
#include "report/error.h"
#include "report/text.h"

static guint next_id(void) {
    static atomic_uint last;
    return ++last;
}

OdEntry *od_entry_new(const OdSetup *setup) {
    OdEntry *entry = g_atomic_rc_box_new0(OdEntry);
    *entry = (OdEntry){
        .id = next_id(), .setup = od_setup_copy(setup), .name = g_strdup(""), .note = g_strdup("")};
    return entry;
}

OdEntry *od_entry_revise(const OdEntry *entry) {
    OdEntry *copy = g_atomic_rc_box_new0(OdEntry);
    *copy = (OdEntry){.id = entry->id,
                      .setup = od_setup_copy(entry->setup),
                      .name = g_strdup(entry->name),
                      .note = g_strdup(entry->note),
                      .tallies = entry->tallies ? g_variant_ref(entry->tallies) : NULL,
                      .comparison = entry->comparison,
                      .is_baseline = entry->is_baseline};
    od_entry_set_what_if(copy, &entry->what_if);
    od_step_assign(&copy->step, &entry->step);
    return copy;
}

OdEntry *od_entry_duplicate(const OdEntry *entry) {
    OdEntry *copy = od_entry_revise(entry);
    copy->id = next_id();
    copy->is_baseline = false;
    return copy;
}

OdEntry *od_entry_as(const OdEntry *entry, const OdSheet *sheet) {
    if (entry->setup->sheet == sheet)
        return od_entry_ref(entry);

    OdEntry *copy = od_entry_revise(entry);
    copy->is_example = entry->is_example;
    copy->setup->sheet = sheet;
    return copy;
}

OdEntry *od_entry_ref(const OdEntry *entry) {
    return g_atomic_rc_box_acquire((OdEntry *)entry);
}

static void clear(gpointer data) {
    OdEntry *entry = data;
    od_setup_free(entry->setup);
    g_free(entry->name);
    g_free(entry->note);
    g_clear_pointer(&entry->tallies, g_variant_unref);
    od_entry_set_what_if(entry, &(OdWhatIf){0});
    od_step_clear(&entry->step);
}

void od_entry_unref(OdEntry *entry) {
    g_atomic_rc_box_release_full(entry, clear);
}

static void replace(char **place, const char *text) {
    char *copy = g_strdup(text);
    g_free(*place);
    *place = copy;
}

bool od_name_set(char **name, const char *text, GError **error) {
    g_autoptr(OdArena) scratch = od_arena_new();
    OdValue value;
    if (!od_field_read(scratch, &(OdField){.kind = OD_FIELD_TEXT}, text, OD_MARK_UNKNOWN, &value,
                       error))
        return false;
    replace(name, value.text);
    g_strdelimit(*name, "\t\n\v\f\r", ' ');
    return true;
}

bool od_entry_set_name(OdEntry *entry, const char *name, GError **error) {
    return od_name_set(&entry->name, name, error);
}

bool od_entry_set_note(OdEntry *entry, const char *note, GError **error) {
    if (!g_utf8_validate(note, -1, NULL))
        return od_refuse(error, _("the text is not valid UTF-8"));
    if (g_utf8_strlen(note, -1) > OD_MAX_NOTE)
        return od_refuse(error, _("a note has at most %d characters"), OD_MAX_NOTE);
    replace(&entry->note, note);
    return true;
}

bool od_entry_set_step(OdEntry *entry, const OdStep *step, GError **error) {
    for (const OdStepText *each = od_step_texts; each->name; each++)
        if (od_step_text(step, each) && g_utf8_strlen(od_step_text(step, each), -1) > OD_MAX_NOTE)
            return od_refuse(error, _("each text of a step has at most %d characters"),
                             OD_MAX_NOTE);
    od_step_assign(&entry->step, step);
    return true;
}

void od_entry_set_tally(OdEntry *entry, const char *outcome, int count) {
    g_autoptr(GVariant) before = entry->tallies;
    entry->tallies = od_tallies_with(before, outcome, count);
}

void od_entry_set_what_if(OdEntry *entry, const OdWhatIf *what_if) {
    for (int axis = 0; axis < OD_SWEEP_AXES; axis++) {
        replace(&entry->what_if.key[axis], what_if->key[axis]);
        replace(&entry->what_if.values[axis], what_if->values[axis]);
    }
    replace(&entry->what_if.result, what_if->result);
}

static bool same_what_if(const OdWhatIf *a, const OdWhatIf *b) {
    for (int axis = 0; axis < OD_SWEEP_AXES; axis++)
        if (g_strcmp0(a->key[axis], b->key[axis]) != 0 ||
            g_strcmp0(a->values[axis], b->values[axis]) != 0)
            return false;
    return g_strcmp0(a->result, b->result) == 0;
}

bool od_entry_equal(const OdEntry *a, const OdEntry *b) {
    if (a == b)
        return true;
    return g_str_equal(a->name, b->name) && g_str_equal(a->note, b->note) &&
           same_what_if(&a->what_if, &b->what_if) && od_tallies_equal(a->tallies, b->tallies) &&
           a->comparison == b->comparison && a->is_baseline == b->is_baseline &&
           od_step_equal(&a->step, &b->step) &&
           (od_step_is_plain(&a->step) || a->setup->sheet == b->setup->sheet) &&
           od_setup_same_inputs(a->setup, b->setup);
}

bool od_entry_is_plain(const OdEntry *entry) {
    return !*entry->name && !*entry->note && !entry->tallies &&
           same_what_if(&entry->what_if, &(OdWhatIf){0}) && od_step_is_plain(&entry->step);
}
