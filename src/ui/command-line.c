#include "ui/command-line.h"

#include "report/error.h"
#include "report/text.h"
#include "sheets/list.h"

static bool names_a_file(const char *word) {
    return !od_sheet_find(od_sheets, word, NULL) &&
           (strpbrk(word, "./") || g_file_test(word, G_FILE_TEST_EXISTS));
}

bool od_command_read(OdCommand *command, const char *const *words, GString *notes, GError **error) {
    if (!words[0])
        return true;
    if (names_a_file(words[0])) {
        command->path = g_canonicalize_filename(words[0], NULL);
        return !words[1] || od_refuse(error, _("open one file at a time, with nothing after it"));
    }
    command->sheet = od_sheet_find(od_sheets, words[0], error);
    if (!command->sheet || !words[1])
        return command->sheet != NULL;

    command->setup = od_setup_new(command->sheet);
    return od_setup_assign(command->setup, &words[1], notes, error) &&
           od_setup_check(command->setup, error);
}

void od_command_clear(OdCommand *command) {
    g_clear_pointer(&command->setup, od_setup_free);
    g_clear_pointer(&command->path, g_free);
}
