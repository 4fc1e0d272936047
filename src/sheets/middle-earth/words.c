#include "sheets/middle-earth/words.h"

const char *od_model_words(OdArena *arena, const char *name, int side, const char *phrases) {
    return od_printf(arena, "%s: %s", od_isolated(arena, od_side_name(name, side)), phrases);
}

/* Those phrases that are set, of choices whose labels speak for themselves: "Cavalry", "Lance". */
static const char *bare_choices(OdArena *arena, const OdModel *model, const char *const *keys) {
    const char *list = "";
    for (const char *const *key = keys; *key; key++) {
        const OdField *field = od_model_field(*key);
        const OdValue value = od_field_load(field, (const char *)model);
        if (value.whole != od_field_initial(arena, field).whole)
            list = od_phrases_join(arena, list, od_keep(arena, od_field_show(field, value)));
    }
    return list;
}

const char *od_model_phrases(OdArena *arena, const OdModel *model, const char *const *always,
                             const char *const *never) {
    static const char *const bare[] = {"role", "kind", "weapon", "heroic", NULL};
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "count");
    g_strv_builder_addv(builder, (const char **)bare);
    g_strv_builder_addv(builder, (const char **)never);
    g_auto(GStrv) unsaid = g_strv_builder_end(builder);
    const OdPhrasing phrasing = {.always = always, .never = (const char *const *)unsaid};

    return od_phrases_join(arena,
                           od_record_phrases(arena, od_model_fields, (const char *)model, phrasing),
                           bare_choices(arena, model, bare));
}

const char *od_stat_line(OdArena *arena, const OdSetup *setup, const OdGroup *group, int record) {
    static const char *const stats[] = {"fight", "strength", "defence", "attacks", "wounds", NULL};
    const OdModel *model = &od_key_side(setup, (OdKey){.group = group})->record[record];
    OdModel options = *model;
    const char *line = model->count > 1 ? od_printf(arena, "×%d\u2002", model->count) : "";

    for (const char *const *key = stats; *key; key++) {
        const OdField *field = od_model_field(*key);
        g_autofree char *initial = g_utf8_substring(_(field->label), 0, 1);
        line = od_printf(arena, "%s%s%d\u2002", line, initial,
                         od_field_load(field, (const char *)model).whole);
    }
    options.may = 0;
    return od_printf(arena, "%s%s", line, od_model_phrases(arena, &options, NULL, stats));
}

const char *od_side_words(OdArena *arena, const char *const *models, int count,
                          const OdCombatSide *side) {
    const char *words = od_phrases_counted(arena, models, count);
    if (od_combat_has_banner(side))
        /* Translators: the models of one side, with their numbers. */
        words = od_printf(arena, _("%s, with a banner"), words);
    /* Translators: the models of one side, with their numbers. */
    return side->shielding ? od_printf(arena, _("%s, shielding"), words) : words;
}

const char *od_against_words(OdArena *arena, const char *v, const char *h) {
    /* Translators: two sides, each with its numbers. */
    return od_printf(arena, _("%s, against %s"), v, h);
}

const char *od_models_name(OdArena *arena, int side, int models, const char *first,
                           const char *second) {
    if (models == 1 || !*first)
        return od_printf(arena, "%s", od_side_name(first, side));
    if (models == 2 && *second)
        /* Translators: the names of two models on one side. */
        return od_printf(arena, _("%s and %s"), first, second);
    return od_printf(arena, ngettext("%s and %d other", "%s and %d others", models - 1), first,
                     models - 1);
}

void od_add_uncounted(const OdCombat *combat, OdReport *report) {
    OdArena *arena = report->arena;
    g_autoptr(GString) note = g_string_new(NULL);
    for (int side = 0; side < OD_SIDES; side++) {
        for (int i = 0; i < combat->side[side].records; i++) {
            const OdModel *model = &combat->side[side].record[i];
            if (!*model->uncounted)
                continue;
            g_string_append_printf(note, _("Not counted for %s: %s"),
                                   od_isolated(arena, od_side_name(model->name, side)),
                                   od_isolated(arena, model->uncounted));
            g_string_append(note, ". ");
        }
    }
    if (note->len)
        od_report_add_note(report, OD_PLACE_SHEET, "uncounted",
                           od_printf(arena, "%s", g_strchomp(note->str)));
}
