#include "store/document.h"

#include "base/str.h"
#include "base/translate.h"

#include <glib.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static void add_owned(Document *document, char *key, char *value)
{
    if (document->count == document->capacity) {
        document->capacity = 2 * document->capacity + 8;
        document->fields = g_renew(DocumentField, document->fields, document->capacity);
    }
    DocumentField *field = &document->fields[document->count++];
    field->key = key;
    field->value = value;
}

void document_add(Document *document, const char *key, const char *value)
{
    add_owned(document, g_strdup(key), g_strdup(value));
}

void document_addf(Document *document, const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_owned(document, g_strdup(key), g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

static DocumentField *find(const Document *document, const char *key)
{
    for (size_t i = 0; i < document->count; i++)
        if (strcasecmp(document->fields[i].key, key) == 0)
            return &document->fields[i];
    return NULL;
}

static void remove_key(Document *document, const char *key)
{
    size_t kept = 0;
    for (size_t i = 0; i < document->count; i++) {
        const DocumentField field = document->fields[i];
        if (strcasecmp(field.key, key) == 0) {
            free(field.key);
            free(field.value);
        } else {
            document->fields[kept++] = field;
        }
    }
    document->count = kept;
}

void document_set(Document *document, const char *key, const char *value)
{
    DocumentField *field = find(document, key);
    if (!value)
        remove_key(document, key);
    else if (field)
        str_replace(&field->value, value);
    else
        document_add(document, key, value);
}

void document_set_int(Document *document, const char *key, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);
    document_set(document, key, text);
}

void document_overlay(Document *document, const Document *changes)
{
    for (size_t i = 0; i < changes->count; i++)
        document_set(document, changes->fields[i].key, changes->fields[i].value);
}

Document document_copy(const Document *document)
{
    Document copy = {0};
    for (size_t i = 0; i < document->count; i++)
        document_add(&copy, document->fields[i].key, document->fields[i].value);
    return copy;
}

bool document_equal(const Document *a, const Document *b)
{
    bool equal = a->count == b->count;
    for (size_t i = 0; equal && i < a->count; i++)
        equal = g_str_equal(a->fields[i].key, b->fields[i].key) &&
                g_str_equal(a->fields[i].value, b->fields[i].value);
    return equal;
}

void document_free(Document *document)
{
    for (size_t i = 0; i < document->count; i++) {
        free(document->fields[i].key);
        free(document->fields[i].value);
    }
    free(document->fields);
    *document = (Document){0};
}

const char *document_get(const Document *document, const char *key, const char *fallback)
{
    const DocumentField *field = find(document, key);
    return field ? field->value : fallback;
}

int document_get_int(const Document *document, const char *key, int low, int high, int fallback)
{
    int value = fallback;
    str_to_int(document_get(document, key, ""), low, high, &value);
    return value;
}

/* A list is held as it is in the file, but for the keys: escaped, with a newline after each. */
void document_list_add(Text *list, const char *item)
{
    for (const char *at = item; *at; at++) {
        if (*at == '\n' || *at == '\r' || *at == '\\')
            text_add(list, *at == '\n' ? "\\n" : *at == '\r' ? "\\r" : "\\\\");
        else
            text_add_char(list, *at);
    }
    text_add_char(list, '\n');
}

static void add_unescaped(Text *value, const char *at, const char *end)
{
    for (const char *escape; (escape = memchr(at, '\\', (size_t)(end - at))); at = escape + 1) {
        text_add_bytes(value, at, (size_t)(escape - at));
        escape += escape + 1 < end && strchr("nr\\", escape[1]);
        text_add_char(value, (char)(*escape == 'n' ? '\n' : *escape == 'r' ? '\r' : '\\'));
    }
    text_add_bytes(value, at, (size_t)(end - at));
}

bool document_list_next(const char **list, Text *item)
{
    const char *end = strchr(*list, '\n');
    if (!end)
        return false;
    text_cut(item, 0);
    add_unescaped(item, *list, end);
    *list = end + 1;
    return true;
}

void document_write(const Document *document, const char *format, int version, Text *out)
{
    text_addf(out, "puzzlegames-%s %d\n", format, version);
    for (size_t i = 0; i < document->count; i++) {
        const DocumentField *field = &document->fields[i];
        if (!g_str_equal(field->key, DOCUMENT_MOVES)) {
            text_addf(out, "%s ", field->key);
            document_list_add(out, field->value);
            continue;
        }
        for (const char *at = field->value, *end; (end = strchr(at, '\n')); at = end + 1) {
            text_add(out, DOCUMENT_MOVES " ");
            text_add_bytes(out, at, (size_t)(end + 1 - at));
        }
    }
}

static void read_fields(const char *text, Document *document)
{
    Text moves = {0};
    size_t moves_at = 0;
    for (const char *line = text + strspn(text, "\r\n"); *line; line += strspn(line, "\r\n")) {
        line += strspn(line, " \t");
        const size_t key_length = strcspn(line, " \t\r\n");
        const char *value =
            line + key_length + (line[key_length] == ' ' || line[key_length] == '\t');
        const char *end = value + strcspn(value, "\r\n");
        if (key_length == strlen(DOCUMENT_MOVES) && !memcmp(line, DOCUMENT_MOVES, key_length)) {
            if (moves.length == 0) {
                moves_at = document->count;
                add_owned(document, g_strdup(DOCUMENT_MOVES), NULL);
            }
            text_add_bytes(&moves, value, (size_t)(end - value));
            text_add_char(&moves, '\n');
        } else {
            Text plain = {0};
            add_unescaped(&plain, value, end);
            add_owned(document, g_strndup(line, key_length), text_take(&plain));
        }
        line = end;
    }
    if (moves.length > 0)
        document->fields[moves_at].value = text_take(&moves);
}

/* The version that the first line names, or 0 if it is not this format's. */
static int read_version(const char *text, const char *format)
{
    g_autofree char *line = g_strndup(text, strcspn(text, "\r\n"));
    g_autofree char *start = g_strdup_printf("puzzlegames-%s ", format);
    int version = 0;
    if (g_str_has_prefix(line, start))
        str_to_int(g_strstrip(line + strlen(start)), 1, INT_MAX, &version);
    return version;
}

DocumentVerdict document_read(const Text *bytes, const char *name, const char *format, int version,
                              Document *document, Error *error)
{
    const char *text = text_string(bytes);
    const bool binary = strlen(text) != bytes->length;
    if (g_str_has_prefix(text, byte_order_mark))
        text += strlen(byte_order_mark);
    const int found = read_version(text, format);
    if (found > version) {
        error_set(error, _("it was written by a newer version of puzzlegames"));
        error_locate(error, name, 1);
        return DOCUMENT_NEWER;
    }
    if (found == 0 || binary) {
        error_set(error, _("it is not a whole puzzlegames-%s file"), format);
        error_locate(error, name, found == 0);
        return DOCUMENT_DAMAGED;
    }
    read_fields(text + strcspn(text, "\r\n"), document);
    return DOCUMENT_READ;
}
