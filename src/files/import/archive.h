/* The files in a zip archive, and the XML in them. */
#pragma once

#include "files/import/row.h"

enum { OD_MAX_ARCHIVED_FILES = 2000 };

typedef struct OdArchive OdArchive;

bool od_is_archive(GBytes *contents);

/* In the arena. NULL, before anything is unpacked, if it is damaged or past a limit. */
OdArchive *od_archive_open(OdArena *arena, GBytes *contents, GError **error);

/* Paths have slashes between their folders, and none at the start. */
bool od_archive_has(const OdArchive *archive, const char *path);

/* The path of its only file; NULL if it has more, or none. */
const char *od_archive_only_path(const OdArchive *archive);

/* Unpacks a file, which the caller unrefs. Each can be taken only once. */
GBytes *od_archive_take(OdArchive *archive, const char *path, GError **error);

/* The start of an element. Names are without their prefixes. It lasts for one call of a handler. */
typedef struct {
    const char *name;
    int line;
    const unsigned char **attribute; /* as libxml2 lists them */
    int attributes;
} OdXmlTag;

/* The attribute's value, in the arena; or NULL. */
const char *od_xml_attribute(OdArena *arena, const OdXmlTag *tag, const char *name);

/* Only `start` is needed. It gives false to have all of the element passed over, with its end. */
typedef struct {
    bool (*start)(void *reader, const OdXmlTag *tag);
    void (*text)(void *reader, const char *text, int length);
    void (*end)(void *reader, const char *name);
} OdXmlHandlers;

/* Whether the bytes start with a tag, after any byte order mark and white space. */
bool od_is_xml(GBytes *contents);

bool od_xml_read(GBytes *contents, const OdXmlHandlers *handlers, void *reader, GError **error);

/* The same for a file that is taken from the archive. */
bool od_archive_read_xml(OdArchive *archive, const char *path, const OdXmlHandlers *handlers,
                         void *reader, GError **error);
