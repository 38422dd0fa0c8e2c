#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/str.h"
#include "sokoban/formats/sok.h"

Collection *collection_parse(const void *bytes, size_t count, const char *name, Error *error)
{
    Reading reading = reading_start(name, error);
    reading_start_file(&reading, name);
    Text text = {0};
    bool done = encoding_to_utf8(bytes, count, &text, error) || error_locate(error, name, 0);
    const Span all = span_of(text_string(&text));
    done = done && sok_read_boards(&reading, all) && sok_read_notes(&reading, all);
    if (done && reading.collection->count == 0)
        done = error_set(error, "no Sokoban level was found in it") || error_locate(error, name, 0);
    str_replace(&reading.collection->title, reading.title);
    str_replace(&reading.collection->author, reading.author);
    str_replace(&reading.collection->comments, reading.comments);
    text_free(&text);
    return reading_finish(&reading, done);
}

Collection *collection_read(const char *path, Error *error)
{
    Text bytes = {0};
    Collection *collection = file_read(path, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, error)
                                 ? collection_parse(text_string(&bytes), bytes.length, path, error)
                                 : NULL;
    text_free(&bytes);
    return collection;
}
