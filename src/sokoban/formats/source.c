#include "sokoban/formats/source.h"

#include "base/encoding.h"
#include "base/memory.h"
#include "sokoban/formats/chf.h"
#include "sokoban/formats/gzip.h"
#include "sokoban/formats/slc.h"
#include "sokoban/formats/sok.h"

#include <string.h>

static bool fail(const Reading *reading, const char *why)
{
    error_set(reading->error, "%s", why);
    return error_locate(reading->error, reading->file, 0);
}

static bool has_levels(const Reading *reading)
{
    return reading->collection->count > reading->first;
}

static bool unpack(Source *source, Span *bytes, Reading *reading)
{
    source->packed = gzip_is_packed(*bytes);
    if (!source->packed)
        return true;
    const GzipOutcome outcome =
        gzip_unpack(*bytes, MEBIBYTES(COLLECTION_MAX_MIB), &source->unpacked);
    if (outcome == GZIP_TOO_LARGE)
        return reading_add_bytes(reading, source->unpacked.length);
    *bytes = span_of_text(&source->unpacked);
    if (outcome == GZIP_DAMAGED) {
        Error warning;
        error_set(&warning, "the gzip data is damaged or cut short");
        error_locate(&warning, reading->file, span_count(*bytes, '\n') + 1);
        reading_warn(reading, &warning);
    }
    return true;
}

/* XML forbids control characters, but one in a title is no reason to lose a level. */
static bool read_xml(Source *source, const char *start, Reading *reading)
{
    for (char *at = source->text.bytes; *at; at++)
        if ((uint8_t)*at < ' ' && *at != '\n' && *at != '\t')
            *at = '?';
    source->format = FORMAT_SLC;
    return slc_read(reading, span_of_text(&source->text), start);
}

static bool read_text(Source *source, Reading *reading)
{
    const Span text = span_of_text(&source->text);
    const Span content = span_trimmed(text);
    if (span_starts_with(content, "<?xml") || span_starts_with(content, "<SokobanLevels"))
        return read_xml(source, content.start, reading);
    source->format = FORMAT_SOK;
    if (!sok_read_boards(reading, text))
        return false;
    if (has_levels(reading))
        return sok_read_notes(reading, text);
    const char *root = strstr(text.start, "<SokobanLevels");
    source->format = FORMAT_CHF;
    return root ? read_xml(source, root, reading) : chf_read(reading, text);
}

static bool fail_without_levels(const Source *source, const Reading *reading, size_t warnings)
{
    const Collection *collection = reading->collection;
    const Span text = span_trimmed(span_of_text(&source->text));
    if (collection->warning_count > warnings)
        return error_set(reading->error, "%s", collection->warnings[warnings]);
    if (span_is_empty(text))
        return fail(reading, "it is empty, so there is no level to play");
    if (span_starts_with(text, ">") && span_count(text, '#') > 0)
        return fail(reading, "no Sokoban level was found; take the '>' off the start of each line");
    return fail(reading, "no Sokoban level was found in it");
}

bool source_read(Source *source, Span bytes, Reading *reading)
{
    const size_t warnings = reading->collection->warning_count;
    if (!unpack(source, &bytes, reading))
        return false;
    if (!encoding_to_utf8(bytes.start, span_length(bytes), &source->text, reading->error))
        return error_locate(reading->error, reading->file, 0);
    const size_t size = span_length(bytes); /* decoding may have made it three times as large */
    return reading_add_bytes(reading, size > source->text.length ? size : source->text.length) &&
           read_text(source, reading) &&
           (has_levels(reading) || fail_without_levels(source, reading, warnings));
}

void source_free(Source *source)
{
    text_free(&source->unpacked);
    text_free(&source->text);
}
