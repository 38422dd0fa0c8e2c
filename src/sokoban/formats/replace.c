/* Changes or adds one level of a file, and leaves every other byte of it alone. */
#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/str.h"
#include "sokoban/formats/chf.h"
#include "sokoban/formats/gzip.h"
#include "sokoban/formats/slc.h"
#include "sokoban/formats/sok.h"
#include "sokoban/formats/source.h"

#include <glib.h>
#include <string.h>

enum { MOST_CHANGES = 4 };

typedef struct {
    LevelChange *change;
    bool appends;
    Source source;
    const CollectionEntry *old;
    EntrySpans place;
    Text board;
    Text fields; /* new "Key: value" lines */
    TextChange changes[MOST_CHANGES];
    size_t change_count;
} Replacement;

/* Keeps the changes in order of their places. */
static void add_change(Replacement *replacement, Span span, const char *text)
{
    const char *base = replacement->source.text.bytes;
    const TextChange change = {(size_t)(span.start - base), (size_t)(span.end - base), text};
    size_t at = replacement->change_count++;
    for (; at > 0 && replacement->changes[at - 1].start > change.start; at--)
        replacement->changes[at] = replacement->changes[at - 1];
    replacement->changes[at] = change;
}

static bool follows_colon(const Replacement *replacement, Span value)
{
    const Span before = span_trimmed((Span){replacement->source.text.bytes, value.start});
    return !span_is_empty(before) && strchr(":=", before.end[-1]) &&
           span_count((Span){before.end, value.start}, '\n') == 0;
}

/* A value after its key changes where it stands. Any other title could turn into moves or a row
 * there, so it gives way to a "Title:" line. */
static void change_field(Replacement *replacement, const char *key, Span place, const char *old,
                         const char *value)
{
    if (g_str_equal(old, value))
        return;
    const bool in_place = !span_is_empty(place) && follows_colon(replacement, place);
    if (!span_is_empty(place) && (in_place || *value == '\0'))
        add_change(replacement, place, value);
    else
        text_addf(&replacement->fields, "\n%s: %s", key, value);
}

static void plan_sok(Replacement *replacement)
{
    const LevelChange *change = replacement->change;
    const CollectionEntry *old = replacement->old;
    const EntrySpans place = replacement->place;
    const bool encoded = span_count(place.board, '|') > 0;
    sok_write_board(change->level, encoded, &replacement->board);
    add_change(replacement, place.board, text_string(&replacement->board));
    change_field(replacement, "Title", place.title, old->title, change->title);
    change_field(replacement, "Author", place.author, old->author, change->author);
    if (replacement->fields.length == 0)
        return;

    /* The new lines must not change the meaning of the line that was under the board. */
    Span rest = {place.board.end, span_of_text(&replacement->source.text).end};
    span_next_line(&rest);
    const Span under = span_next_line(&rest);
    const bool is_footing = place.title.start >= under.start && place.title.end == under.end &&
                            !follows_colon(replacement, place.title);
    if (is_footing && g_str_equal(old->title, change->title) && *change->title)
        text_addf(&replacement->fields, "\nTitle: %s", change->title);
    if (!span_is_empty(under) && !is_footing && span_count(under, ':') == 0)
        text_add_char(&replacement->fields, '\n');
    const char *at = is_footing ? under.end : place.board.end;
    add_change(replacement, (Span){at, at}, replacement->fields.bytes);
}

/* It always gets a title, or it could take the last note of the level before for one. */
static void plan_last_sok(Replacement *replacement)
{
    const LevelChange *change = replacement->change;
    const Span text = span_of_text(&replacement->source.text);
    Text *added = &replacement->board;
    text_add(added, text.end[-1] == '\n' ? "\n" : "\n\n");
    sok_write_board(change->level, span_count(replacement->place.board, '|') > 0, added);
    if (*change->title)
        text_addf(added, "\nTitle: %s\n", change->title);
    else
        text_addf(added, "\nTitle: %zu\n", change->index + 1);
    if (*change->author)
        text_addf(added, "Author: %s\n", change->author);
    add_change(replacement, (Span){text.end, text.end}, added->bytes);
}

static void plan_slc(Replacement *replacement)
{
    const LevelChange *change = replacement->change;
    const Span element = replacement->place.board;
    Span indent = {element.start, element.start};
    while (indent.start > replacement->source.text.bytes && strchr(" \t", indent.start[-1]))
        indent.start--;
    g_autoptr(Collection) alone = collection_new("");
    CollectionEntry *entry = collection_add(alone, change->level, change->title);
    str_replace(&entry->author, change->author);
    if (replacement->appends)
        text_addf(&replacement->board, "\n%.*s", (int)span_length(indent), indent.start);
    slc_write_level(entry, change->index + 1, indent, true, &replacement->board);
    add_change(replacement, (Span){replacement->appends ? element.end : element.start, element.end},
               replacement->board.bytes);
}

static void plan_chf(Replacement *replacement)
{
    chf_write_rows(replacement->change->level, &replacement->board);
    text_cut(&replacement->board, replacement->board.length - 1);
    add_change(replacement, replacement->place.board, replacement->board.bytes);
}

static bool find_place(Replacement *replacement, const CollectionReader *reader, Error *error)
{
    LevelChange *change = replacement->change;
    const Collection *collection = reader->collection;
    const size_t index = replacement->appends ? collection->count - 1 : change->index;
    if (replacement->appends)
        change->index = collection->count;
    else if (index >= collection->count ||
             level_fingerprint(&collection->entries[index].level) != change->old_fingerprint)
        return error_set(error, "the level in the file has changed since it was opened");
    replacement->old = &collection->entries[index];
    replacement->place = *reader_place(reader, index);
    const bool cut_short = replacement->source.packed && collection->warning_count > 0;
    return (!span_is_empty(replacement->place.board) && !cut_short) ||
           error_set(error, "the file is too damaged to be changed safely");
}

static bool plan(Replacement *replacement, Error *error)
{
    const LevelFormat format = replacement->source.format;
    if (!collection_format_holds(format, replacement->change->level, error))
        return false;
    if (format == FORMAT_CHF && replacement->appends)
        return error_set(error, "a .chf file holds one level");
    if (format == FORMAT_CHF)
        plan_chf(replacement);
    else if (format == FORMAT_SLC)
        plan_slc(replacement);
    else if (replacement->appends)
        plan_last_sok(replacement);
    else
        plan_sok(replacement);
    return true;
}

/* Whether the new bytes give the new level, and every other level as it was. */
static bool reads_back(const Text *bytes, const Collection *old, const LevelChange *change,
                       Error *error)
{
    g_autoptr(Collection) changed = collection_parse(bytes->bytes, bytes->length, old->name, NULL);
    bool same = changed && changed->count == old->count + (change->index == old->count);
    for (size_t i = 0; same && i < changed->count; i++) {
        const CollectionEntry *entry = &changed->entries[i];
        const bool is_new = i == change->index;
        const Level *level = is_new ? change->level : &old->entries[i].level;
        same = level_fingerprint(&entry->level) == level_fingerprint(level) &&
               (is_new || g_str_equal(entry->title, old->entries[i].title));
    }
    return same || error_set(error, "the change would disturb the other levels of the file");
}

static bool change_bytes(Replacement *replacement, const Text *bytes,
                         const CollectionReader *reader, Text *changed, Error *error)
{
    const Source *source = &replacement->source;
    const Text *plain = source->packed ? &source->unpacked : bytes;
    return find_place(replacement, reader, error) && plan(replacement, error) &&
           encoding_change(plain->bytes, plain->length, replacement->changes,
                           replacement->change_count, changed, error) &&
           reads_back(changed, reader->collection, replacement->change, error) &&
           (!source->packed || gzip_pack(changed, error));
}

static bool change_file(const char *path, LevelChange *change, bool appends, Dropped *dropped,
                        Error *error)
{
    Replacement replacement = {.change = change, .appends = appends};
    CollectionReader reader = reader_start(path, error);
    reader_start_file(&reader, path);
    g_auto(Text) bytes = {0};
    g_auto(Text) changed = {0};
    const bool done = file_read(path, MEBIBYTES(COLLECTION_MAX_MIB), &bytes, error) &&
                      source_read(&replacement.source, span_of_text(&bytes), &reader) &&
                      (change_bytes(&replacement, &bytes, &reader, &changed, error) ||
                       error_locate(error, path, 0)) &&
                      file_write(path, changed.bytes, changed.length, error);
    const bool bare = replacement.source.format == FORMAT_CHF;
    if (dropped)
        *dropped = (Dropped){.titles = bare && *change->title, .authors = bare && *change->author};
    text_free(&replacement.board);
    text_free(&replacement.fields);
    source_free(&replacement.source);
    reader_finish(&reader, false);
    return done;
}

bool collection_replace(const char *path, const LevelChange *change, Dropped *dropped, Error *error)
{
    LevelChange copy = *change;
    return change_file(path, &copy, false, dropped, error);
}

bool collection_append(const char *path, LevelChange *change, Error *error)
{
    return change_file(path, change, true, NULL, error);
}
