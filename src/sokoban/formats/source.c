#include "sokoban/formats/source.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/translate.h"
#include "sokoban/formats/chf.h"
#include "sokoban/formats/foreign.h"
#include "sokoban/formats/gzip.h"
#include "sokoban/formats/slc.h"
#include "sokoban/formats/sok.h"

#include <glib.h>
#include <string.h>

static bool has_levels(const CollectionReader *reader)
{
    return reader->collection->count > reader->first;
}

static bool unpack(Source *source, Span *bytes, CollectionReader *reader)
{
    source->packed = gzip_is_packed(*bytes);
    if (!source->packed)
        return true;
    const GzipOutcome outcome = gzip_unpack(*bytes, MEBIBYTES(reader->most_mib), &source->unpacked);
    if (outcome == GZIP_TOO_LARGE)
        return reader_add_bytes(reader, source->unpacked.length);
    *bytes = span_of_text(&source->unpacked);
    if (outcome == GZIP_DAMAGED)
        reader_warn(reader, span_count(*bytes, '\n') + 1,
                    _("the gzip data is damaged or cut short"));
    return true;
}

/* XML forbids control characters, but one in a title is no reason to lose a level. */
static bool read_xml(Source *source, const char *start, CollectionReader *reader)
{
    for (char *at = source->text.bytes; *at; at++)
        if ((uint8_t)*at < ' ' && *at != '\n' && *at != '\t')
            *at = '?';
    source->format = FORMAT_SLC;
    return slc_read(reader, span_of_text(&source->text), start);
}

/* The length of the marks, such as "> >", by which a reply quotes the line. */
static size_t quote_length(Span line)
{
    size_t length = *line.start == '>' ? strspn(line.start, "> ") : 0;
    while (length > 0 && line.start[length - 1] == ' ')
        length--;
    return length;
}

/* Whether most rows are quoted. A few may only be part of a comment. */
static bool is_quoted(Span text)
{
    if (!span_starts_with(text, ">") && !strstr(text.start, "\n>"))
        return false;
    int lead = 0;
    while (!span_is_empty(text)) {
        const Span line = span_next_line(&text);
        const size_t marks = quote_length(line);
        if (sok_is_row((Span){line.start + marks, line.end}))
            lead += marks > 0 ? 1 : -1;
    }
    return lead > 0;
}

/* Takes e-mail's quoting off the text, and keeps its lines where they are. A space after the marks
 * belongs to them only if every line has one. */
static void unquote(Source *source)
{
    bool spaced = true;
    for (Span rest = span_of_text(&source->text); !span_is_empty(rest);) {
        const Span line = span_next_line(&rest);
        const size_t marks = quote_length(line);
        spaced &= marks == 0 || marks == span_length(line) || line.start[marks] == ' ';
    }
    g_auto(Text) plain = {0};
    for (Span rest = span_of_text(&source->text); !span_is_empty(rest);) {
        Span line = span_next_line(&rest);
        const size_t marks = quote_length(line);
        line.start += marks + (spaced && marks > 0 && marks < span_length(line));
        text_add_bytes(&plain, line.start, span_length(line));
        text_add_char(&plain, '\n');
    }
    text_cut(&source->text, 0);
    text_add(&source->text, text_string(&plain));
}

static bool read_text(Source *source, CollectionReader *reader)
{
    const Span text = span_of_text(&source->text);
    const Span content = span_trimmed(text);
    if (span_starts_with(content, "<?xml") || span_starts_with(content, "<SokobanLevels"))
        return read_xml(source, content.start, reader);
    source->format = FORMAT_SOK;
    if (!sok_read_boards(reader, text))
        return false;
    if (has_levels(reader))
        return sok_read_notes(reader, text);
    const char *root = strstr(text.start, "<SokobanLevels");
    source->format = FORMAT_CHF;
    return root ? read_xml(source, root, reader) : chf_read(reader, text);
}

static bool fail_without_levels(const Source *source, const CollectionReader *reader,
                                size_t warnings)
{
    const Collection *collection = reader->collection;
    const Span text = span_trimmed(span_of_text(&source->text));
    if (collection->warning_count > warnings)
        return error_set(reader->error, "%s", collection->warnings[warnings]);
    if (span_is_empty(text))
        return file_error(reader->error, reader->file, 0,
                          _("it is empty, so there is no level to play"));
    const char *foreign = foreign_text(text);
    if (foreign)
        return file_error(reader->error, reader->file, 0, "%s", foreign);
    return file_error(reader->error, reader->file, 0, _("no Sokoban level was found in it"));
}

bool source_read(Source *source, Span bytes, CollectionReader *reader)
{
    const size_t warnings = reader->collection->warning_count;
    if (!unpack(source, &bytes, reader))
        return false;
    const char *foreign = foreign_binary(bytes);
    if (foreign)
        return file_error(reader->error, reader->file, 0, "%s", foreign);
    if (!encoding_to_utf8(bytes.start, span_length(bytes), &source->text, reader->error))
        return error_locate(reader->error, reader->file, 0);
    source->quoted = is_quoted(span_of_text(&source->text));
    if (source->quoted)
        unquote(source);
    const size_t size = span_length(bytes); /* decoding may have made it three times as large */
    return reader_add_bytes(reader, size > source->text.length ? size : source->text.length) &&
           read_text(source, reader) &&
           (has_levels(reader) || fail_without_levels(source, reader, warnings));
}

void source_free(Source *source)
{
    text_free(&source->unpacked);
    text_free(&source->text);
}
