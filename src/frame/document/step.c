#include "frame/document/step.h"

#include <math.h>

#include "frame/sheet/setup-cells.h"
#include "report/error.h"
#include "report/text.h"

#include <string.h>

const OdStepText od_step_texts[] = {
    {"card", offsetof(OdStep, card)},
    {"inputs", offsetof(OdStep, inputs)},
    {"label", offsetof(OdStep, label)},
    {"question", offsetof(OdStep, question)},
    {"answer", offsetof(OdStep, answer)},
    {"find", offsetof(OdStep, find)},
    {"lit", offsetof(OdStep, lit)},
    {"blank", offsetof(OdStep, blank)},
    {"corner", offsetof(OdStep, corner)},
    {"rows", offsetof(OdStep, rows)},
    {"columns", offsetof(OdStep, columns)},
    {"caption", offsetof(OdStep, caption)},
    {0},
};

const char *od_step_text(const OdStep *step, const OdStepText *which) {
    return G_STRUCT_MEMBER(const char *, step, which->offset);
}

void od_step_set_text(OdStep *step, const OdStepText *which, const char *text) {
    G_STRUCT_MEMBER(const char *, step, which->offset) = text;
}

void od_step_assign(OdStep *step, const OdStep *from) {
    for (const OdStepText *each = od_step_texts; each->name; each++) {
        const char *text = od_step_text(from, each);
        char *copy = text && *text ? g_strdup(text) : NULL;
        g_free((char *)od_step_text(step, each));
        od_step_set_text(step, each, copy);
    }
    step->notation = from->notation;
    step->hides_marks = from->hides_marks;
}

void od_step_clear(OdStep *step) {
    od_step_assign(step, &(OdStep){0});
}

bool od_step_equal(const OdStep *a, const OdStep *b) {
    for (const OdStepText *each = od_step_texts; each->name; each++)
        if (g_strcmp0(od_step_text(a, each), od_step_text(b, each)) != 0)
            return false;
    return a->notation == b->notation && a->hides_marks == b->hides_marks;
}

const char *od_step_typed_answer(const OdStep *step) {
    return step->answer && *step->answer == '=' ? step->answer + 1 : NULL;
}

bool od_step_is_plain(const OdStep *step) {
    return od_step_equal(step, &(OdStep){0});
}

char *od_offer_label(const OdOffer *offer, const OdSetup *setup) {
    const OdSheet *sheet = setup->sheet;
    if (offer->label)
        return g_strdup(offer->label);
    for (const OdPlainLabel *plain = sheet->words.plain_labels; plain && plain->key; plain++)
        if (od_key_equal(od_key(sheet, plain->key), offer->key))
            return g_strdup(_(plain->label));
    return od_setup_key_label(setup, offer->key);
}

static bool read_end(const char *text, const OdField *field, int *end) {
    gint64 number = 0;
    const bool read = g_ascii_string_to_signed(text, 10, field->min, field->max, &number, NULL);
    *end = (int)number;
    return read;
}

/* Reads "1..10". */
static bool narrow(OdOffer *offer, const char *range, const OdSetup *setup, GError **error) {
    const OdField *field = offer->key.field;
    g_autofree char *key = od_key_text(offer->key);
    g_autofree char *quoted = od_excerpt(range);
    g_auto(GStrv) ends = g_strsplit(range, "..", -1);

    if (!od_field_is_number(field))
        return od_refuse(error, _("%s: only a number can have a range"), key);
    if (g_strv_length(ends) != 2 || !read_end(ends[0], field, &offer->min) ||
        !read_end(ends[1], field, &offer->max) || offer->min >= offer->max)
        return od_refuse(error, _("%s: “%s” is not a rising range within %d..%d"), key, quoted,
                         field->min, field->max);

    g_autoptr(OdArena) arena = od_arena_new();
    OdExact value = od_field_number(arena, field, od_setup_get(setup, offer->key));
    if (mpq_cmp_si(value, offer->min, 1) < 0 || mpq_cmp_si(value, offer->max, 1) > 0)
        return od_refuse(error, _("%s: the step starts outside the range %s"), key, quoted);
    offer->narrowed = true;
    return true;
}

/* A cell has no range of its own. One that may be a chance stays one. */
static void range_around(OdOffer *offer, OdExact number) {
    enum { LEAST_REACH = 10 };
    const double value = mpq_get_d(number);
    const int reach = (int)CLAMP(2 * ceil(fabs(value)), LEAST_REACH, OD_MAX_CELL_INPUT);
    offer->min = value < 0 ? -reach : 0;
    offer->max = offer->key.field->step && value >= 0 && value <= 1 ? 1 : reach;
    offer->narrowed = true;
}

static bool read_offer(const char *word, const OdSetup *setup, OdOffer *offer, GError **error) {
    g_auto(GStrv) part = g_strsplit(word, "=", 2);
    if (!od_setup_key_read(setup, part[0], &offer->key, error))
        return false;
    if (offer->key.record >= od_setup_count(setup, offer->key.group))
        return od_refuse(error, _("%s: this setup has no such input"), part[0]);
    offer->min = offer->key.field->min;
    offer->max = offer->key.field->max;
    if (offer->key.cell && !part[1])
        range_around(offer, od_setup_get(setup, offer->key).number);
    return !part[1] || narrow(offer, part[1], setup, error);
}

GArray *od_step_offers(const OdStep *step, const OdSetup *setup, GError **error) {
    g_autoptr(GArray) offers = g_array_new(FALSE, FALSE, sizeof(OdOffer));
    g_auto(GStrv) words = g_strsplit(step->inputs ? step->inputs : "", " ", -1);
    for (char **word = words; *word; word++) {
        OdOffer offer = {0};
        if (!**word)
            continue;
        if (!read_offer(*word, setup, &offer, error))
            return NULL;
        g_array_append_val(offers, offer);
    }
    if (offers->len == 1)
        g_array_index(offers, OdOffer, 0).label = step->label;
    return g_steal_pointer(&offers);
}
