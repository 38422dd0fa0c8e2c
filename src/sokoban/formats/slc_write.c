#include "sokoban/formats/slc.h"

#include "base/utf8.h"
#include "sokoban/formats/sok.h"

#include <glib.h>

static void add_escaped(Span text, bool only_ascii, Text *out)
{
    g_autofree char *valid = g_strndup(text.start, span_length(text));
    if (!g_utf8_validate(valid, -1, NULL))
        utf8_make_printable(valid);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar code = g_utf8_get_char(at);
        if (code == '&')
            text_add(out, "&amp;");
        else if (code == '<')
            text_add(out, "&lt;");
        else if (code == '>')
            text_add(out, "&gt;");
        else if (code == '"')
            text_add(out, "&quot;");
        else if (!utf8_is_printable(code) || code == 0xFFFE || code == 0xFFFF)
            text_add_char(out, '?'); /* XML has no way to say these */
        else if (code >= 0x80 && only_ascii)
            text_addf(out, "&#%u;", code);
        else
            text_add_bytes(out, at, (size_t)(g_utf8_next_char(at) - at));
    }
}

static void add_attribute(const char *name, const char *value, bool only_ascii, Text *out)
{
    if (*value == '\0')
        return;
    text_addf(out, " %s=\"", name);
    add_escaped(span_of(value), only_ascii, out);
    text_add_char(out, '"');
}

static void add_element(const char *name, Span value, Text *out)
{
    text_addf(out, "  <%s>", name);
    add_escaped(value, false, out);
    text_addf(out, "</%s>\n", name);
}

void slc_write_level(const CollectionEntry *entry, size_t number, Span indent, bool only_ascii,
                     Text *out)
{
    const Level *level = &entry->level;
    const RowRange range = rows_in_use(level);
    text_add(out, "<Level");
    if (*entry->title == '\0')
        text_addf(out, " Id=\"%zu\"", number);
    add_attribute("Id", entry->title, only_ascii, out);
    text_addf(out, " Width=\"%d\" Height=\"%d\"", range.width, range.end - range.first);
    add_attribute("Copyright", entry->author, only_ascii, out);
    text_add(out, ">\n");
    for (int y = range.first; y < range.end; y++) {
        text_add_bytes(out, indent.start, span_length(indent));
        text_add(out, "  <L>");
        rows_add(level, y, ' ', out);
        text_add(out, "</L>\n");
    }
    text_add_bytes(out, indent.start, span_length(indent));
    text_add(out, "</Level>");
}

/* The first "Email:" and "Url:" lines of the comments have elements of their own. */
static void add_comments(Span comments, Text *out)
{
    Span email = {0};
    Span url = {0};
    const char *separator = "";
    text_add(out, "  <Description>");
    while (!span_is_empty(comments)) {
        const Span line = span_next_line(&comments);
        if ((!email.start && span_has_key(line, "Email", &email)) ||
            (!url.start && span_has_key(line, "Url", &url)))
            continue;
        text_add(out, separator);
        add_escaped(line, false, out);
        separator = "\n";
    }
    text_add(out, "</Description>\n");
    if (email.start)
        add_element("Email", email, out);
    if (url.start)
        add_element("Url", url, out);
}

void slc_write_header(const Collection *collection, Text *out)
{
    int width = 0;
    int height = 0;
    for (size_t i = 0; i < collection->count; i++) {
        const RowRange range = rows_in_use(&collection->entries[i].level);
        width = MAX(width, range.width);
        height = MAX(height, range.end - range.first);
    }
    add_element("Title", span_of(collection->title), out);
    add_comments(span_of(collection->comments), out);
    text_add(out, "  <LevelCollection");
    if (*collection->author == '\0') /* the schema requires it */
        text_add(out, " Copyright=\"\"");
    add_attribute("Copyright", collection->author, false, out);
    text_addf(out, " MaxWidth=\"%d\" MaxHeight=\"%d\">\n", width, height);
}

void slc_write(const Collection *collection, Text *out)
{
    static const char indent[] = "    ";
    text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<SokobanLevels>\n");
    slc_write_header(collection, out);
    for (size_t i = 0; i < collection->count; i++) {
        text_add(out, indent);
        slc_write_level(&collection->entries[i], i + 1, span_of(indent), false, out);
        text_add_char(out, '\n');
    }
    text_add(out, "  </LevelCollection>\n</SokobanLevels>\n");
}
