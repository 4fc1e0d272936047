/* A random walk through the life of documents and rosters, in two processes that share a home.
 * Beside it runs a plain model of what must be in each window and each file, and the two are
 * compared after every step. LIFE_STEPS sets the length of each walk. */
#include "files/document-file.h"
#include "support/support.h"
#include "ui/state/current-setup.h"
#include "ui/state/draft.h"
#include "ui/state/linked-file.h"
#include "ui/state/roster-file.h"
#include "ui/state/roster-store.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

enum { WALKS = 4, STEPS = 1000, PROCESSES = 2, FILES = 3, MOST_WINDOWS = 4, MOST_TABS = 5 };
enum { NO_FILE = -1, ROSTERS = 2, MODELS = 3 };

/* In the model a document is a text: the name typed into each tab, and a space after each. Texts
 * are interned, so equal ones are the same pointer. */
typedef const char *Text;

typedef struct {
    Text text;
    int file;
    Text known; /* what the file held when it was last read or written */
    bool modified;
} Model;

typedef struct {
    OdOpenDocument *document;
    OdDraft *draft;
    Model model;
    GPtrArray *past; /* the texts that Undo goes back to */
} Window;

typedef struct {
    GPtrArray *windows; /* NULL while it does not run */
    OdRosterStore *store;
    Text unwritten[ROSTERS][MODELS]; /* names that the file of rosters lacks */
} Process;

static const char *const paths[FILES] = {"a.oddsheet", "b.oddsheet", "c.oddsheet"};
static const char *const roster_titles[ROSTERS] = {"army", "enemy"};

static GRand *dice;
static int names_typed;
static const OdSheet *duel;
static Process processes[PROCESSES];
static bool disk_is_full;
static GString *trail;

/* The rest of the model. */
static Text file_texts[FILES]; /* NULL for no file */
static GHashTable *drafts;     /* a Model for each draft on disk, by its name */
static Text roster_names[ROSTERS][MODELS];

#define expect(condition)                                                                          \
    ck_assert_msg(condition, "not %s after: %s", #condition,                                       \
                  trail->str + (trail->len > 600 ? trail->len - 600 : 0))

static int roll(int sides) {
    return g_rand_int_range(dice, 0, sides);
}

static Text new_name(void) {
    return g_intern_string(od_printf(arena, "n%d", ++names_typed));
}

/* Check writes to a file too, so the disk is full only while the product is at work. */
static void limit_disk(bool limited) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = limited && disk_is_full ? 0 : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

static Text text_of(const OdDocument *document) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < od_document_count(document); i++) {
        const OdSetup *setup = od_document_entry(document, i)->setup;
        g_string_append_printf(text, "%s ", od_setup_get(setup, od_key(duel, "v.name")).text);
    }
    return g_intern_string(text->str);
}

static int tabs_in(Text text) {
    int tabs = 0;
    for (const char *letter = text; *letter; letter++)
        tabs += *letter == ' ';
    return tabs;
}

/* The text with one tab's name replaced, unless `name` is NULL, and that tab there `times` over. */
static Text rewritten(Text text, int place, const char *name, int times) {
    g_auto(GStrv) names = g_strsplit(text, " ", -1);
    g_autoptr(GString) result = g_string_new(NULL);
    for (int tab = 0; tab < MAX(1, tabs_in(text)); tab++)
        for (int time = 0; time < (tab == place ? times : 1); time++)
            g_string_append_printf(result, "%s ", tab == place && name ? name : names[tab]);
    return g_intern_string(result->str);
}

static void window_free(gpointer data) {
    Window *window = data;
    g_object_unref(window->document);
    od_draft_free(window->draft);
    g_ptr_array_unref(window->past);
    g_free(window);
}

static Window *add_window(Process *process, OdDraft *draft, Model model) {
    Window *window = g_new0(Window, 1);
    *window = (Window){od_open_document_new(), draft, model, g_ptr_array_new()};
    od_linked_file_restore(window->document, draft);
    od_open_document_show_sheet(window->document, duel);
    g_ptr_array_add(process->windows, window);
    return window;
}

static Window *add_empty_window(Process *process) {
    return add_window(process, od_draft_new(),
                      (Model){.text = g_intern_string(""), .file = NO_FILE});
}

static void write_draft(Process *process, Window *window) {
    od_linked_file_describe(window->document, window->draft);
    limit_disk(true);
    const bool written = od_draft_write(window->draft, NULL);
    limit_disk(false);
    expect(written || disk_is_full);
    if (written)
        g_hash_table_insert(drafts, g_strdup(window->draft->name),
                            g_memdup2(&window->model, sizeof(Model)));
}

static void change_model(Window *window, Text text) {
    Model *model = &window->model;
    model->text = text;
    model->modified = model->file == NO_FILE ? *text != '\0' : text != model->known;
}

/* Goes to any tab, and returns its place. */
static int pick_tab(const Window *window) {
    const int place = roll(MAX(1, tabs_in(window->model.text)));
    if (*window->model.text)
        od_open_document_show(window->document,
                              od_document_entry(od_open_document_get(window->document), place)->id);
    return place;
}

static void edit(Process *process, Window *window) {
    const int place = pick_tab(window);
    const Text name = new_name();
    g_autoptr(OdCurrentSetup) current = od_current_setup_new(window->document, duel);

    od_current_setup_apply(current, od_printf(arena, "v.name=%s", name));
    g_ptr_array_add(window->past, (gpointer)window->model.text);
    change_model(window, rewritten(window->model.text, place, name, 1));
}

static void duplicate(Process *process, Window *window) {
    if (!*window->model.text || tabs_in(window->model.text) == MOST_TABS)
        return;
    const int place = pick_tab(window);
    od_open_document_duplicate(window->document, duel);
    g_ptr_array_add(window->past, (gpointer)window->model.text);
    change_model(window, rewritten(window->model.text, place, NULL, 2));
}

static void undo(Process *process, Window *window) {
    expect(od_open_document_can_travel(window->document, OD_UNDO) == (window->past->len > 0));
    od_open_document_travel(window->document, OD_UNDO);
    if (window->past->len)
        change_model(window, g_ptr_array_steal_index(window->past, window->past->len - 1));
}

static void save_to(Process *process, Window *window, int file) {
    if (!*window->model.text)
        return;
    limit_disk(true);
    const bool saved = od_linked_file_save(window->document, paths[file], NULL);
    limit_disk(false);
    expect(saved == !disk_is_full);
    if (saved) {
        file_texts[file] = window->model.text;
        window->model = (Model){.text = file_texts[file], .file = file, .known = file_texts[file]};
    }
}

/* Half of those who are asked say no. */
static void save(Process *process, Window *window) {
    const int file = window->model.file;
    if (file == NO_FILE)
        return;
    const bool asks = od_linked_file_state(window->document) != OD_FILE_KNOWN;
    expect(asks || !file_texts[file] || file_texts[file] == window->model.known);
    if (!asks || roll(2))
        save_to(process, window, file);
}

static void save_as(Process *process, Window *window) {
    save_to(process, window, roll(FILES));
}

static void open_file(Process *process, Window *window) {
    const int file = roll(FILES);
    g_autoptr(OdFileCopy) copy = od_file_copy_read(paths[file], NULL, NULL);
    expect(!copy == !file_texts[file]);
    if (!copy || process->windows->len == MOST_WINDOWS)
        return;
    window = add_empty_window(process);
    od_linked_file_adopt(window->document, copy);
    window->model = (Model){.text = file_texts[file], .file = file, .known = file_texts[file]};
}

static void new_window(Process *process, Window *window) {
    if (process->windows->len < MOST_WINDOWS)
        add_empty_window(process);
}

static void close_window(Process *process, Window *window) {
    const Model *model = &window->model;
    const bool is_in_file = model->file != NO_FILE && file_texts[model->file] == model->text;
    const bool is_overwritten = model->file != NO_FILE && file_texts[model->file] &&
                                file_texts[model->file] != model->known;
    expect(od_linked_file_lacks_work(window->document) || !*model->text || is_in_file ||
           is_overwritten);
    if (process->windows->len == 1)
        return;
    g_hash_table_remove(drafts, window->draft->name);
    od_draft_delete(window->draft);
    g_ptr_array_remove(process->windows, window);
}

static void change_on_disk(Process *process, Window *window) {
    const int file = roll(FILES);
    const Text name = new_name();
    if (roll(3) == 0) {
        g_unlink(paths[file]);
        file_texts[file] = NULL;
        return;
    }
    write_file(paths[file], od_printf(arena,
                                      "{\"format\": \"oddsheet\", \"version\": 1, \"sheet\": "
                                      "\"duel\", \"inputs\": {\"v.name\": \"%s\"}}",
                                      name));
    file_texts[file] = rewritten("", 0, name, 1);
}

static void fill_or_free_disk(Process *process, Window *window) {
    disk_is_full = !disk_is_full && roll(3) == 0;
}

static OdRoster *roster_in(const OdStoredRosters *stored, int roster) {
    const guint index = od_stored_rosters_find(stored, roster_titles[roster]);
    expect(index > 0);
    return stored->rosters->pdata[index];
}

static void note_roster_write(Process *process) {
    if (!od_roster_store_failure(process->store))
        for (int roster = 0; roster < ROSTERS; roster++)
            for (int model = 0; model < MODELS; model++)
                if (process->unwritten[roster][model])
                    roster_names[roster][model] =
                        g_steal_pointer(&process->unwritten[roster][model]);
}

/* The first model is either process's to rename, so long as the last new name has been seen. Each
 * has another to itself, so that their changes to one roster do not clash. */
static void rename_model(Process *process, Window *window) {
    const int roster = roll(ROSTERS), own = 1 + (int)(process - processes);
    const OdRoster *before = roster_in(od_roster_store_contents(process->store), roster);
    const bool is_shared_free =
        !disk_is_full && g_intern_string(od_profile_name(before->model)) == roster_names[roster][0];
    const int model = is_shared_free && roll(2) ? 0 : own;
    const Text name = new_name();
    g_autoptr(OdRoster) after = od_roster_with_value(
        before, model, od_fields_find(before->model->fields, "name"), name, NULL);
    const guint index = od_roster_store_find(process->store, before->title);

    limit_disk(true);
    od_roster_store_replace(process->store, index, after);
    limit_disk(false);
    expect(!od_roster_store_failure(process->store) == !disk_is_full);
    process->unwritten[roster][model] = name;
    note_roster_write(process);
}

static void tick(Process *process, Window *window) {
    const OdStoredRosters now = *od_roster_store_contents(process->store);
    limit_disk(true);
    od_roster_store_choose(process->store, now.chosen, now.by, NULL, !now.without_might);
    if (roll(2))
        od_roster_store_travel(process->store, OD_UNDO);
    limit_disk(false);
    note_roster_write(process);
}

static void kill_process(Process *process, Window *window) {
    g_clear_pointer(&process->windows, g_ptr_array_unref);
    g_clear_object(&process->store);
    *process = (Process){0};
}

static void quit(Process *process, Window *window) {
    limit_disk(true);
    const bool has_rosters = od_roster_store_flush(process->store);
    limit_disk(false);
    expect(has_rosters || disk_is_full);
    note_roster_write(process);
    for (guint i = 0; i < process->windows->len; i++)
        write_draft(process, process->windows->pdata[i]);
    kill_process(process, window);
}

/* A window without changes of its own shows its file as that is now. Any other that finds its file
 * changed or gone has work that is nowhere else. */
static Model restored(Model model) {
    const Text now = model.file == NO_FILE ? NULL : file_texts[model.file];
    if (now && !model.modified)
        model.text = model.known = now;
    else if (model.file != NO_FILE && now != model.known)
        model.modified = true;
    return model;
}

static bool is_open(const char *draft) {
    for (const Process *process = processes; process < processes + PROCESSES; process++)
        for (guint i = 0; process->windows && i < process->windows->len; i++)
            if (g_str_equal(((Window *)process->windows->pdata[i])->draft->name, draft))
                return true;
    return false;
}

static void start(Process *process) {
    g_autoptr(GString) problems = g_string_new(NULL);
    g_autoptr(GPtrArray) claimed = od_drafts_claim(problems);

    process->windows = g_ptr_array_new_with_free_func(window_free);
    process->store = od_roster_store_new();
    expect(problems->len == 0);
    for (guint i = 0; i < claimed->len; i++) {
        OdDraft *draft = claimed->pdata[i];
        const Model *model = g_hash_table_lookup(drafts, draft->name);
        expect(model && !is_open(draft->name));
        add_window(process, draft, restored(*model));
    }
    if (process->windows->len == 0)
        add_empty_window(process);

    g_autoptr(GList) names = g_hash_table_get_keys(drafts);
    for (const GList *name = names; name; name = name->next)
        expect(is_open(name->data));
}

static void compare_window(const Window *window) {
    const Model *model = &window->model;
    const char *path = od_open_document_path(window->document);
    expect(text_of(od_open_document_get(window->document)) == model->text);
    expect(model->file == NO_FILE ? !path : path && g_str_has_suffix(path, paths[model->file]));
    expect(od_open_document_is_modified(window->document) || !model->modified);
}

static void compare_rosters(void) {
    g_autoptr(OdRoster) example = od_roster_new("");
    g_autoptr(OdStoredRosters) stored = od_stored_rosters_new(example);
    expect(od_roster_file_read(stored, NULL) && stored->rosters->len == 1 + ROSTERS);
    for (int roster = 0; roster < ROSTERS; roster++) {
        const OdRoster *read = roster_in(stored, roster);
        for (int model = 0; model < MODELS; model++)
            expect(g_intern_string(od_profile_name(&read->model[model])) ==
                   roster_names[roster][model]);
    }
}

static void compare(void) {
    for (const Process *process = processes; process < processes + PROCESSES; process++)
        for (guint i = 0; process->windows && i < process->windows->len; i++)
            compare_window(process->windows->pdata[i]);
    for (int file = 0; file < FILES; file++) {
        g_autoptr(OdDocument) document = od_document_load(paths[file], od_sheets, NULL, NULL);
        expect((document ? text_of(document) : NULL) == file_texts[file]);
    }
    compare_rosters();
}

static const struct {
    const char *name;
    void (*take)(Process *process, Window *window);
    int weight;
} steps[] = {
    {"edit", edit, 6},
    {"duplicate", duplicate, 2},
    {"undo", undo, 2},
    {"autosave", write_draft, 4},
    {"save", save, 4},
    {"save-as", save_as, 2},
    {"open", open_file, 2},
    {"new-window", new_window, 1},
    {"close", close_window, 4},
    {"change-on-disk", change_on_disk, 1},
    {"disk", fill_or_free_disk, 2},
    {"rename-model", rename_model, 2},
    {"tick", tick, 1},
    {"quit", quit, 2},
    {"kill", kill_process, 1},
};

static void take_any_step(void) {
    const int number = roll(PROCESSES);
    Process *process = &processes[number];
    if (!process->windows) {
        g_string_append_printf(trail, " %d:start", number);
        start(process);
        return;
    }
    size_t step;
    do
        step = roll(G_N_ELEMENTS(steps));
    while (roll(6) >= steps[step].weight);
    const int window = roll((int)process->windows->len);
    g_string_append_printf(trail, " %d.%d:%s", number, window, steps[step].name);
    steps[step].take(process, process->windows->pdata[window]);
}

static void make_rosters(void) {
    g_autoptr(OdRosterStore) store = od_roster_store_new();
    const OdRoster *example = od_roster_store_contents(store)->rosters->pdata[0];
    for (int roster = 0; roster < ROSTERS; roster++) {
        g_autoptr(OdRoster) few =
            od_roster_spliced(example, MODELS, example->models - MODELS, NULL);
        g_autoptr(OdRoster) titled = od_roster_retitled(few, roster_titles[roster]);
        od_roster_store_add(store, titled);
        for (int model = 0; model < MODELS; model++)
            roster_names[roster][model] = g_intern_string(od_profile_name(&example->model[model]));
    }
}

static void set_up(void) {
    const char *home = od_keep(arena, g_get_current_dir());
    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_setenv("XDG_STATE_HOME", home, TRUE);
    signal(SIGXFSZ, SIG_IGN);
    duel = od_sheet_find(od_sheets, "duel", NULL);
    drafts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    trail = g_string_new(NULL);
}

static void tear_down(void) {
    for (int i = 0; i < PROCESSES; i++)
        kill_process(&processes[i], NULL);
    g_clear_pointer(&dice, g_rand_free);
    g_hash_table_unref(drafts);
    g_string_free(trail, TRUE);
}

START_TEST(windows_and_files_hold_what_the_model_does) {
    const char *wanted = g_getenv("LIFE_STEPS");
    dice = g_rand_new_with_seed(_i);
    make_rosters();
    for (gint64 left = wanted ? g_ascii_strtoll(wanted, NULL, 10) : STEPS; left > 0; left--) {
        take_any_step();
        compare();
    }
}
END_TEST

/* As release 1.1 left them: the first came back empty, and the second was then typed in. */
static const struct {
    const char *document, *text;
    OdFileState state;
} emptied[] = {
    {"none", "Saved ", OD_FILE_KNOWN},
    {"{\"format\": \"oddsheet\", \"version\": 1, \"sheet\": \"duel\", \"inputs\": "
     "{\"v.name\": \"Typed\"}}",
     "Typed ", OD_FILE_UNSEEN},
};

START_TEST(a_draft_that_was_emptied_does_not_replace_its_file_unasked) {
    static const char saved[] = "{\"format\": \"oddsheet\", \"version\": 1, \"sheet\": \"duel\", "
                                "\"inputs\": {\"v.name\": \"Saved\"}}";
    write_file(paths[0], saved);
    g_mkdir_with_parents("oddsheet/drafts", 0700);
    write_file(
        "oddsheet/drafts/old.draft",
        od_printf(arena,
                  "[Draft]\nfile=file://%s\nchecksum=%s\nsaved=false\nexamples=\n"
                  "document=%s\n",
                  od_keep(arena, g_canonicalize_filename(paths[0], NULL)),
                  od_keep(arena, g_compute_checksum_for_string(G_CHECKSUM_SHA256, saved, -1)),
                  emptied[_i].document));
    for (int starts = 0; starts < 2; starts++) {
        g_autoptr(OdDraft) draft = od_draft_claim("old", NULL);
        g_autoptr(OdOpenDocument) document = od_open_document_new();
        od_linked_file_restore(document, draft);
        ck_assert_str_eq(text_of(od_open_document_get(document)), emptied[_i].text);
        ck_assert_int_eq(od_linked_file_state(document), emptied[_i].state);
        od_linked_file_describe(document, draft);
        ck_assert(od_draft_write(draft, NULL));
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, windows_and_files_hold_what_the_model_does, 0, WALKS);
    add_rows(tests, a_draft_that_was_emptied_does_not_replace_its_file_unasked, emptied);
}
