#include "cli/parts.h"

#include "files/disk.h"
#include "files/document-file.h"
#include "report/error.h"
#include "report/text.h"
#include "sheets/list.h"

#include <glib/gstdio.h>

typedef struct {
    const OdOptions *options;
    const OdSource *source;
    const OdSetup *setup;
    GString *notes;
} Saving;

/* The entry with another setup. What was chosen for one sheet does not go to another. */
static OdEntry *with_setup(const OdEntry *entry, const OdSetup *setup) {
    OdEntry *revised = od_entry_revise(entry);
    if (setup->sheet != entry->setup->sheet)
        od_step_clear(&revised->step);
    if (!od_sheets_share_setups(setup->sheet, entry->setup->sheet)) {
        od_entry_set_what_if(revised, &(OdWhatIf){0});
        revised->comparison = 0;
        revised->is_baseline = false;
    }
    od_setup_free(revised->setup);
    revised->setup = od_setup_copy(setup);
    return revised;
}

/* The opened document as it is now, with the setup in place of the one that it started from. */
static OdDocument *saved_in_place(const Saving *saving, GError **error) {
    const OdSource *source = saving->source;
    g_auto(GStrv) labels = od_document_labels(source->document);
    const char *label = labels[od_document_index(source->document, source->entry->id)];
    g_auto(OdSource) now = {0};
    if (!od_source_open(&now, saving->options->save, label, NULL, error))
        return NULL;

    g_autoptr(OdEntry) entry = with_setup(now.entry, saving->setup);
    return od_document_put(now.document, entry, 0, error) ? g_steal_pointer(&now.document) : NULL;
}

/* What would be lost with the file, beyond one plain setup of this sheet; NULL if nothing. */
static const char *loss_in(const char *path, const OdSheet *sheet, OdArena *arena) {
    g_autoptr(GString) not_understood = g_string_new(NULL);
    g_autoptr(OdDocument) old = od_document_load(path, od_sheets, not_understood, NULL);
    if (!old || not_understood->len > 0)
        return _("something that Oddsheet cannot read");
    if (*old->title)
        return _("a lesson");
    if (od_document_count(old) > 1)
        return _("several setups");

    const OdEntry *only = od_document_showing(old);
    if (only && only->setup->sheet != sheet)
        return od_printf(arena, _("a setup of %s"), only->setup->sheet->id);
    if (only && !od_entry_is_plain(only))
        return _("a setup with a name, a note, a What If or a lesson step");
    return NULL;
}

/* A script may save over its own earlier file, but over nothing else. */
static bool check_replaceable(const char *path, const OdSheet *sheet, GError **error) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *loss = od_disk_would_replace(path) ? loss_in(path, sheet, arena) : NULL;
    g_autofree char *name = g_filename_display_name(path);
    return !loss || od_refuse(error,
                              _("--save: %s holds %s, which would be lost; choose another file, "
                                "remove this one first, or add to a document with --add-to and "
                                "--name"),
                              name, loss);
}

/* What --save writes. */
static OdDocument *saved_document(const Saving *saving, GError **error) {
    const OdSource *source = saving->source;
    if (source->entry &&
        od_disk_same_file(od_paths_document(saving->options), saving->options->save))
        return saved_in_place(saving, error);
    if (!check_replaceable(saving->options->save, saving->setup->sheet, error))
        return NULL;

    g_autoptr(OdDocument) document =
        source->entry ? od_document_copy(source->document) : od_document_new();
    g_autoptr(OdEntry) entry =
        source->entry ? with_setup(source->entry, saving->setup) : od_entry_new(saving->setup);
    document->showing = entry->id;
    return od_document_put(document, entry, 0, error) ? g_steal_pointer(&document) : NULL;
}

/* An empty file, as mktemp leaves it, is as good as none. */
static OdDocument *load_or_start(const char *path, GString *notes, GError **error) {
    GStatBuf status;
    if (g_stat(path, &status) != 0 || status.st_size == 0)
        return od_document_new();
    return od_document_load(path, od_sheets, notes, error);
}

/* A new entry, which brings along the note and the What If of the setup that was opened. */
static OdEntry *named_entry(const Saving *saving, GError **error) {
    const OdEntry *opened = saving->source->entry;
    g_autoptr(OdEntry) copy = opened ? od_entry_duplicate(opened) : od_entry_new(saving->setup);
    g_autoptr(OdEntry) entry = with_setup(copy, saving->setup);

    if (od_entry_set_name(entry, saving->options->name, error) &&
        (*entry->name || od_refuse(error, _("it is empty"))))
        return g_steal_pointer(&entry);
    g_prefix_error(error, "--name: ");
    return NULL;
}

/* Setups that a script adds to one document are there to be compared. */
static int comparison_for(const OdDocument *document, const OdSheet *sheet) {
    for (int i = 0; i < od_document_count(document); i++)
        if (od_document_entry(document, i)->setup->sheet == sheet &&
            od_document_entry(document, i)->comparison)
            return od_document_entry(document, i)->comparison;
    return od_document_new_comparison(document);
}

/* What --add-to writes. A setup that is replaced keeps its place, its note and its What If. */
static OdDocument *extended_document(const Saving *saving, GError **error) {
    g_autoptr(OdEntry) added = named_entry(saving, error);
    g_autoptr(OdDocument) document =
        added ? load_or_start(saving->options->add_to, saving->notes, error) : NULL;
    if (!document)
        return NULL;

    const OdEntry *old = od_labelled_entry(document, added->name);
    g_autoptr(OdEntry) entry = old ? with_setup(old, saving->setup) : od_entry_ref(added);
    if (!old)
        entry->comparison = comparison_for(document, entry->setup->sheet);
    if (od_entry_set_name(entry, added->name, error) && od_document_put(document, entry, 0, error))
        return g_steal_pointer(&document);
    od_disk_blame(saving->options->add_to, error);
    return NULL;
}

OdDocument *od_saving_home(const OdOptions *options, const OdSource *source, const OdSetup *setup,
                           guint *id, GError **error) {
    if (options->add_to) {
        OdDocument *extended = extended_document(
            &(Saving){.options = options, .source = source, .setup = setup}, error);
        g_autofree char *name = NULL;
        if (extended && od_name_set(&name, options->name, NULL))
            *id = od_labelled_entry(extended, name)->id;
        return extended;
    }
    OdDocument *document = od_document_copy(source->document);
    g_autoptr(OdEntry) entry = with_setup(source->entry, setup);
    od_document_put(document, entry, 0, NULL);
    *id = entry->id;
    return document;
}

typedef OdDocument *(*Maker)(const Saving *saving, GError **error);

static bool can_make(Maker make, const Saving *saving, GError **error) {
    g_autoptr(OdDocument) document = make(saving, error);
    g_autoptr(GBytes) contents = document ? od_document_encode(document, error) : NULL;
    return contents != NULL;
}

/* Many commands may be adding to one document, so a turn can take far longer than one try. */
static int wait_for_turn(const char *path, GError **error) {
    enum { SECONDS = 20 };
    g_autofree char *name = g_filename_display_name(path);
    int lock = od_disk_lock(path, NULL);
    if (lock < 0) {
        g_autofree char *line =
            g_strdup_printf(_("waiting up to %d s for a lock on the folder of %s"), SECONDS, name);
        fprintf(stderr, "oddsheet-cli: %s\n", line);
    }
    for (int second = 1; lock < 0 && second <= SECONDS; second++)
        lock = od_disk_lock(path, second == SECONDS ? error : NULL);
    return lock;
}

static bool make_and_write(Maker make, const Saving *saving, const char *path, GError **error) {
    const int lock = wait_for_turn(path, error);
    if (lock < 0)
        return false;
    g_autoptr(OdDocument) document = make(saving, error);
    const bool written = document && od_document_save(document, path, error);
    od_disk_unlock(lock);
    return written;
}

bool od_saving_check(const OdOptions *options, const OdSource *source, const OdSetup *setup,
                     GString *notes, GError **error) {
    const Saving saving = {.options = options, .source = source, .setup = setup, .notes = notes};
    return (!options->save || can_make(saved_document, &saving, error)) &&
           (!options->add_to || can_make(extended_document, &saving, error));
}

bool od_saving_write(const OdOptions *options, const OdSource *source, const OdSetup *setup,
                     GError **error) {
    const Saving saving = {.options = options, .source = source, .setup = setup};
    return (!options->save || make_and_write(saved_document, &saving, options->save, error)) &&
           (!options->add_to || make_and_write(extended_document, &saving, options->add_to, error));
}
