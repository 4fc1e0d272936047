/* What the stage and the worksheets say around a step's own text, and how that text may wrap. */
#include "frame/lesson/lesson.h"

#include "report/cell-text.h"
#include "report/number-text.h"
#include "report/text.h"

#include <string.h>

/* In letters. A longer sum would not fit the stage's column. */
enum { LONGEST_UNBROKEN = 22 };

/* "15/36 = 5/12"; NULL if it is approximate, or long. */
static const char *fraction_words(OdArena *arena, const OdCell *answer) {
    const char *own = od_cell_fraction_words(arena, answer);
    if (!own)
        return NULL;
    const char *lowest = od_keep(arena, od_fraction_text(answer->number.exact, NULL));
    if (*own == '-')
        return od_printf(arena, "−%s", lowest + 1);
    return g_str_equal(own, lowest) ? own : od_printf(arena, "%s = %s", own, lowest);
}

char *od_step_answer_words(const OdStep *step, const OdCell *answer) {
    g_autoptr(OdArena) arena = od_arena_new();
    const char *usual = od_cell_words(arena, answer), *fraction = fraction_words(arena, answer);
    const bool is_whole = fraction && !strchr(fraction, '/');
    if (is_whole && !od_cell_is_chance(answer))
        return g_strdup(fraction);

    const char *first = usual, *second = fraction;
    if (step->notation == OD_NOTATION_FRACTION && fraction) {
        first = fraction;
        second = usual;
    } else if (step->notation != OD_NOTATION_PERCENT && step->notation != OD_NOTATION_FRACTION) {
        first = od_keep(arena, od_cell_show(answer, step->notation));
    }
    if (!second || is_whole)
        return g_strdup(first);
    /* Translators: one number in two ways, as in "1/4, or 25.0 %". */
    return g_strdup_printf(_("%s, or %s"), first, second);
}

char *od_step_words(const OdEntry *entry, bool asking, const OdSetup *setup,
                    const OdReport *report) {
    const OdStep *step = &entry->step;
    g_autofree char *own = od_step_fill(step, asking ? step->question : entry->note, setup, report);
    g_autoptr(OdArena) arena = od_arena_new();
    /* The report's own words may list the cell of a typed answer. */
    const char *scene = *entry->note ? "" : setup->sheet->words.describe(arena, setup);
    return g_strstrip(g_strjoin("\n", scene, own, NULL));
}

char *od_run_words(const OdReport *report, int rolls, OdNotation notation) {
    if (rolls == 0)
        return g_strdup(_("No rolls yet"));
    const OdChart *run = od_report_chart(report, "run");
    if (!run || od_table_height(run->table) == 0)
        return g_strdup_printf(ngettext("%d roll", "%d rolls", rolls), rolls);

    g_autoptr(OdArena) arena = od_arena_new();
    const int last = od_table_height(run->table) - 1;
    const OdCell *so_far = od_table_cell(run->table, last, OD_TRIAL_ROLLED);
    if (!od_cell_is_number(so_far))
        return g_strdup_printf(_("No roll fits yet. Ruled out: %d"), rolls);

    const int counted = (int)od_table_cell(run->table, last, OD_TRIAL_ROLLS)->number.value;
    const char *value = notation == OD_NOTATION_DECIMAL
                            ? od_keep(arena, od_cell_show(so_far, notation))
                            : od_cell_words(arena, so_far);
    if (!od_cell_is_chance(so_far))
        return g_strdup_printf(ngettext("%d roll: mean %s", "%d rolls: mean %s", counted), counted,
                               value);
    if (counted < rolls)
        return g_strdup_printf(ngettext("%.0f of %d roll that fits: %s. Ruled out: %d",
                                        "%.0f of %d rolls that fit: %s. Ruled out: %d", counted),
                               so_far->number.value * counted, counted, value, rolls - counted);
    return g_strdup_printf(ngettext("%.0f of %d roll: %s", "%.0f of %d rolls: %s", counted),
                           so_far->number.value * counted, counted, value);
}

static bool is_sign(const char *word) {
    static const char *const signs[] = {"+", "−", "-", "×", "÷", "=",
                                        "≈", "<", ">", "≤", "≥", NULL};
    return g_strv_contains(signs, word);
}

static long letters_in(const char *word) {
    return word ? g_utf8_strlen(word, (gssize)strcspn(word, "\n")) : 0;
}

char *od_with_whole_sums(const char *text) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    GString *joined = g_string_new(NULL);
    long unbroken = 0;
    bool in_chance = false; /* between the brackets of "P(A and B)" */

    for (char **word = words; *word; word++) {
        if (word > words) {
            const bool fits = unbroken + letters_in(word[1]) + 3 <= LONGEST_UNBROKEN;
            const bool holds = is_sign(word[-1]) || ((is_sign(*word) || in_chance) && fits);
            g_string_append(joined, holds ? "\u00a0" : " ");
            unbroken = holds ? unbroken + 1 : 0;
        }
        g_string_append(joined, *word);
        in_chance = (in_chance || strstr(*word, "P(")) && !strchr(*word, ')');
        const char *line = strrchr(*word, '\n');
        unbroken = line ? letters_in(line + 1) : unbroken + letters_in(*word);
    }
    return g_string_free(joined, FALSE);
}
