#include "sokoban/formats/gzip.h"

#include "base/translate.h"

#define ZLIB_CONST
#include <zlib.h>

enum { GZIP_WINDOW = MAX_WBITS + 16, MEMORY_LEVEL = 8, CHUNK_BYTES = 65536 };

bool gzip_is_packed(Span bytes)
{
    return span_starts_with(bytes, "\x1F\x8B");
}

/* Runs inflate or deflate for one chunk of output. */
static int add_chunk(int (*step)(z_streamp, int), int flush, z_stream *stream, Text *out)
{
    Bytef chunk[CHUNK_BYTES];
    stream->next_out = chunk;
    stream->avail_out = sizeof chunk;
    const int status = step(stream, flush);
    text_add_bytes(out, chunk, sizeof chunk - stream->avail_out);
    stream->next_out = NULL;
    return status;
}

GzipOutcome gzip_unpack(Span bytes, size_t limit, Text *plain)
{
    z_stream stream = {.next_in = (const Bytef *)bytes.start, .avail_in = (uInt)span_length(bytes)};
    int status = inflateInit2(&stream, GZIP_WINDOW);
    while (status == Z_OK && plain->length <= limit) {
        status = add_chunk(inflate, Z_NO_FLUSH, &stream, plain);
        /* Packed files may have been joined end to end. */
        if (status == Z_STREAM_END &&
            gzip_is_packed((Span){bytes.end - stream.avail_in, bytes.end}))
            status = inflateReset(&stream);
    }
    inflateEnd(&stream);
    if (plain->length > limit)
        return GZIP_TOO_LARGE;
    return status == Z_STREAM_END ? GZIP_WHOLE : GZIP_DAMAGED;
}

bool gzip_pack(Text *text, Error *error)
{
    z_stream stream = {.next_in = (const Bytef *)text_string(text), .avail_in = (uInt)text->length};
    Text packed = {0};
    int status = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                              Z_DEFAULT_STRATEGY);
    while (status == Z_OK)
        status = add_chunk(deflate, Z_FINISH, &stream, &packed);
    deflateEnd(&stream);
    text_free(text);
    *text = packed;
    return status == Z_STREAM_END || error_set(error, _("gzip failed: %s"), zError(status));
}
