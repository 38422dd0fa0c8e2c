/* The form of every stored file: "puzzlegames-FORMAT VERSION", then one "key value" a line. */
#ifndef STORE_DOCUMENT_H
#define STORE_DOCUMENT_H

#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#include <glib.h>
#include <stdbool.h>
#include <stddef.h>

/* A key is one word, in any case, and may repeat. A value is any string; line ends in it are
 * escaped. */
typedef struct {
    char *key;
    char *value;
} DocumentField;

/* Start with `Document document = {0}`. */
typedef struct {
    DocumentField *fields;
    size_t count;
    size_t capacity;
} Document;

typedef enum { DOCUMENT_READ, DOCUMENT_DAMAGED, DOCUMENT_NEWER } DocumentVerdict;

void document_add(Document *document, const char *key, const char *value);
void document_addf(Document *document, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);
/* Replaces the first value of that key, or adds one. NULL removes the key. */
void document_set(Document *document, const char *key, const char *value);
void document_set_int(Document *document, const char *key, int value);
/* Sets each key of `changes` in `document`. */
void document_overlay(Document *document, const Document *changes);
Document document_copy(const Document *document);
bool document_equal(const Document *a, const Document *b);
void document_free(Document *document);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Document, document_free)

/* The first value of that key, or `fallback` if it is absent or out of range. */
const char *document_get(const Document *document, const char *key, const char *fallback);
int document_get_int(const Document *document, const char *key, int low, int high, int fallback);

/* A game may have millions of "move" lines, so in memory all of them are one field: a list. */
#define DOCUMENT_MOVES "move"
void document_list_add(Text *list, const char *item);
/* Puts the list's first item in `item` and steps past it. False at the end. */
bool document_list_next(const char **list, Text *item);

void document_write(const Document *document, const char *format, int version, Text *out);
/* Fills an empty document only if all is well. `name` stands for the file in the error. */
DocumentVerdict document_read(const Text *bytes, const char *name, const char *format, int version,
                              Document *document, Error *error);

#endif
