/* Records of any kind, as a table sees them: a roster's models, or a setup's items. */
#pragma once

#include "frame/sheet/field.h"

/* Each function is given `owner`. A field is one of `fields`. */
typedef struct {
    const OdField *fields;
    const OdField *group_by; /* a text that keeps its records together; may be NULL */
    gpointer owner;
    int (*count)(gpointer owner);
    OdValue (*get)(gpointer owner, int record, const OdField *field);
    /* Whether the value plays no part, and so is shown only under the cursor. May be NULL. */
    bool (*is_moot)(gpointer owner, int record, const OdField *field);
    /* Takes what the user typed, and has the table shown again; or refuses it. */
    bool (*put)(gpointer owner, int record, const OdField *field, const char *text, GError **error);
    /* What to call a record, even one without a name. The caller frees it. */
    char *(*title)(gpointer owner, int record);
} OdRecords;

typedef struct {
    int record;
    int group; /* from 0, in the order in which the groups first occur */
} OdListedRecord;

/* An OdListedRecord, group by group, for each record whose name or group's name
 * od_name_matches() `search`, and for the record `kept`, which may be -1. The caller frees it. */
GArray *od_records_list(const OdRecords *records, const char *search, int kept);
