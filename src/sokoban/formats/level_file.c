/* In SOK, what a line means depends on the lines round it. So the new text is read back, and a
 * level that comes out wrong is written afresh in the one form that means the same everywhere. */
#include "sokoban/formats/level_file.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "sokoban/formats/chf.h"
#include "sokoban/formats/gzip.h"
#include "sokoban/formats/slc.h"
#include "sokoban/formats/sok.h"

#include <string.h>

enum { MOST_READINGS = 8 };

typedef struct {
    const LevelFile *file;
    const Collection *wanted;
    const int *origins;
    LevelFormat format;
    Span text;
    bool *afresh; /* for each level, and last for the header */
    Text out;
} Rewrite;

bool level_file_open(LevelFile *file, const char *path, Error *error)
{
    *file = (LevelFile){.reader = reader_start(path, error)};
    Collection *collection = file->reader.collection;
    file->collection = collection;
    reader_start_file(&file->reader, path);
    if (!file_read(path, MEBIBYTES(COLLECTION_MAX_MIB), &file->bytes, error) ||
        !source_read(&file->source, span_of_text(&file->bytes), &file->reader))
        return false;
    for (size_t i = 0; i < collection->count; i++) {
        CollectionEntry *entry = &collection->entries[i];
        entry->has_strays = entry->problem && entry->level.width > 0;
    }
    str_replace(&collection->title, file->reader.title);
    str_replace(&collection->author, file->reader.author);
    str_replace(&collection->comments, file->reader.comments);
    return true;
}

void level_file_close(LevelFile *file)
{
    if (file->collection)
        reader_finish(&file->reader, false);
    source_free(&file->source);
    text_free(&file->bytes);
}

static const EntrySpans *place_of(const Rewrite *self, int index)
{
    return reader_place(&self->file->reader, (size_t)index);
}

static int old_count(const Rewrite *self)
{
    return (int)self->file->collection->count;
}

static const char *start_of(const Rewrite *self, int index)
{
    if (index == old_count(self))
        return self->text.end;
    const EntrySpans *place = place_of(self, index);
    return place->heading ? place->heading : place->board.start;
}

/* All that belongs to a level of the old file, without the blank lines after it. */
static Span text_of(const Rewrite *self, int index)
{
    if (self->format != FORMAT_SOK)
        return place_of(self, index)->board;
    const Span whole = {start_of(self, index), start_of(self, index + 1)};
    return (Span){whole.start, span_trimmed(whole).end};
}

/* What stands before a level of the old file, or after the last. */
static Span gap_before(const Rewrite *self, int index)
{
    return (Span){index > 0 ? text_of(self, index - 1).end : self->text.start,
                  start_of(self, index)};
}

static void add_span(Rewrite *self, Span span)
{
    text_add_bytes(&self->out, span.start, span_length(span));
}

/* Lines for people who read the file are in no entry, and must outlive a fresh start. */
static void add_hidden_lines(Rewrite *self, Span text)
{
    while (!span_is_empty(text)) {
        const Span line = span_next_line(&text);
        if (span_starts_with(span_trimmed(line), "::"))
            text_addf(&self->out, "%.*s\n", (int)span_length(line), line.start);
    }
}

static void end_paragraph(Text *out)
{
    while (out->length > 0 &&
           !g_str_has_suffix(out->bytes + out->length - MIN(out->length, 2), "\n\n"))
        text_add_char(out, '\n');
}

static bool has_same_header(const Collection *a, const Collection *b)
{
    return g_str_equal(a->title, b->title) && g_str_equal(a->author, b->author) &&
           g_str_equal(a->comments, b->comments);
}

static void add_sok_level(Rewrite *self, size_t index)
{
    const CollectionEntry *entry = &self->wanted->entries[index];
    const int origin = self->origins[index];
    const CollectionEntry *old = origin >= 0 ? &self->file->collection->entries[origin] : NULL;
    const EntrySpans *place = place_of(self, old ? origin : old_count(self) - 1);
    if (old && !self->afresh[index]) {
        sok_patch_level(text_of(self, origin), place, old, entry, &self->out);
        return;
    }
    if (old && entry_has_same_board(old, entry))
        add_span(self, place->board);
    else
        sok_write_board(&entry->level, span_count(place->board, '|') > 0, &self->out);
    text_add_char(&self->out, '\n');
    if (old)
        add_hidden_lines(self, text_of(self, origin));
    sok_write_notes(entry, &self->out);
    text_cut(&self->out, self->out.length - 1);
}

static bool has_same_notes(const Rewrite *self, const CollectionEntry *a, const CollectionEntry *b)
{
    bool same = g_str_equal(a->title, b->title) && g_str_equal(a->author, b->author) &&
                (self->file->keeps_old_titles ? g_str_has_suffix(a->comments, b->comments)
                                              : g_str_equal(a->comments, b->comments)) &&
                a->move_list_count == b->move_list_count;
    for (size_t i = 0; same && i < a->move_list_count; i++)
        same = g_str_equal(a->move_lists[i].title, b->move_lists[i].title) &&
               g_str_equal(a->move_lists[i].moves, b->move_lists[i].moves) &&
               g_str_equal(a->move_lists[i].comments, b->move_lists[i].comments);
    return same;
}

/* Whether the lines between a level and the next can stay, which needs no new line beside them. */
static bool keeps_gap(const Rewrite *self, size_t index)
{
    const int origin = self->origins[index];
    if (self->afresh[index])
        return false;
    if (index + 1 == self->wanted->count)
        return origin + 1 == old_count(self);
    return !self->afresh[index + 1] && self->origins[index + 1] == origin + 1 &&
           (span_count(gap_before(self, origin + 1), '\n') > 1 ||
            has_same_notes(self, &self->file->collection->entries[origin],
                           &self->wanted->entries[index]));
}

static void compose_sok(Rewrite *self)
{
    const LevelFile *file = self->file;
    const size_t count = self->wanted->count;
    const Span header = gap_before(self, 0);
    for (size_t i = 0; i < count; i++) {
        const int origin = self->origins[i];
        self->afresh[i] |=
            origin < 0 || !sok_can_patch(text_of(self, origin), place_of(self, origin),
                                         &file->collection->entries[origin],
                                         &self->wanted->entries[i], file->keeps_old_titles);
    }
    self->afresh[count] =
        self->afresh[count] ||
        !sok_patch_header(header, &file->reader.header, file->collection, self->wanted, &self->out);
    if (self->afresh[count]) {
        add_hidden_lines(self, header);
        sok_write_header(self->wanted, &self->out);
    }
    if (self->afresh[count] || self->afresh[0] || self->origins[0] != 0 ||
        !has_same_header(file->collection, self->wanted))
        end_paragraph(&self->out);
    for (size_t i = 0; i < count; i++) {
        add_sok_level(self, i);
        if (keeps_gap(self, i))
            add_span(self, gap_before(self, self->origins[i] + 1));
        else
            text_add(&self->out, i + 1 < count ? "\n\n" : "\n");
    }
}

static Span indent_of(const Rewrite *self, int index)
{
    Span indent = {start_of(self, index), start_of(self, index)};
    while (indent.start > self->text.start && strchr(" \t", indent.start[-1]))
        indent.start--;
    return indent;
}

static void add_slc_header(Rewrite *self)
{
    const Span header = gap_before(self, 0);
    const char *root = g_strstr_len(header.start, (gssize)span_length(header), "<SokobanLevels");
    const char *end = root ? memchr(root, '>', (size_t)(header.end - root)) : NULL;
    if (!end || has_same_header(self->file->collection, self->wanted)) {
        add_span(self, header);
        return;
    }
    add_span(self, (Span){header.start, end + 1});
    text_add_char(&self->out, '\n');
    slc_write_header(self->wanted, &self->out);
    add_span(self, indent_of(self, 0));
}

static void compose_slc(Rewrite *self)
{
    add_slc_header(self);
    for (size_t i = 0; i < self->wanted->count; i++) {
        const CollectionEntry *entry = &self->wanted->entries[i];
        const int origin = self->origins[i];
        const CollectionEntry *old = origin >= 0 ? &self->file->collection->entries[origin] : NULL;
        const Span indent = indent_of(self, MAX(origin, 0));
        if (origin > 0 && (i > 0 || !span_is_empty(span_trimmed(gap_before(self, origin)))))
            add_span(self, gap_before(self, origin));
        else if (i > 0)
            text_addf(&self->out, "\n%.*s", (int)span_length(indent), indent.start);
        if (old && entry_has_same_board(old, entry) && g_str_equal(old->title, entry->title) &&
            g_str_equal(old->author, entry->author))
            add_span(self, text_of(self, origin));
        else
            slc_write_level(entry, i + 1, indent, true, &self->out);
    }
    add_span(self, gap_before(self, old_count(self)));
}

static void compose_chf(Rewrite *self)
{
    for (int i = 0; i < old_count(self); i++) {
        const CollectionEntry *entry = &self->wanted->entries[i];
        add_span(self, gap_before(self, i));
        if (entry_has_same_board(&self->file->collection->entries[i], entry)) {
            add_span(self, text_of(self, i));
        } else {
            chf_write_rows(&entry->level, &self->out);
            text_cut(&self->out, self->out.length - 1);
        }
    }
    add_span(self, gap_before(self, old_count(self)));
}

/* Only the lines from the first change to the last are encoded anew. */
static bool encode(const Rewrite *self, Text *bytes, Error *error)
{
    const Source *source = &self->file->source;
    if (source->quoted) { /* none of its lines can stay */
        text_add(bytes, text_string(&self->out));
        return true;
    }
    const Text *plain = source->packed ? &source->unpacked : &self->file->bytes;
    const Span old = self->text;
    const Span new = span_of_text(&self->out);
    const size_t shorter = MIN(span_length(old), span_length(new));
    size_t head = 0;
    size_t tail = 0;
    for (size_t i = 0; i < shorter && old.start[i] == new.start[i]; i++)
        head = old.start[i] == '\n' ? i + 1 : head;
    for (size_t i = 1; head + i <= shorter && *(old.end - i) == *(new.end - i); i++)
        tail = *(old.end - i) == '\n' ? i : tail;
    g_autofree char *middle = g_strndup(new.start + head, span_length(new) - head - tail);
    const TextChange change = {head, span_length(old) - tail, middle};
    return encoding_change(plain->bytes, plain->length, &change, 1, bytes, error);
}

/* The header and the levels count round in a circle. False if that one was marked already. */
static bool mark(Rewrite *self, size_t index)
{
    bool *afresh = &self->afresh[index % (self->wanted->count + 1)];
    const bool is_new = !*afresh;
    *afresh = true;
    return is_new;
}

/* Returns whether anything came out wrong that a fresh start could mend. */
static bool mark_misread(Rewrite *self, const Collection *read, bool all)
{
    const size_t count = self->wanted->count;
    g_autoptr(GArray) wrong = g_array_new(false, false, sizeof(size_t));
    for (size_t i = 0; self->format == FORMAT_SOK && i <= count; i++) {
        const bool right = i < count
                               ? has_same_notes(self, &read->entries[i], &self->wanted->entries[i])
                               : has_same_header(read, self->wanted);
        if (!right)
            g_array_append_val(wrong, i);
    }
    bool marked = false;
    for (guint i = 0; i < wrong->len; i++)
        marked |= mark(self, g_array_index(wrong, size_t, i));
    /* What is afresh and still wrong has taken a line of a neighbour's. */
    for (guint i = 0, more = !marked; more && i < wrong->len; i++) {
        marked |= mark(self, g_array_index(wrong, size_t, i) + 1);
        marked |= mark(self, g_array_index(wrong, size_t, i) + count);
    }
    if (marked && all)
        memset(self->afresh, true, (count + 1) * sizeof *self->afresh);
    return marked;
}

static Collection *read_back(Rewrite *self, Text *bytes, Error *error)
{
    text_cut(&self->out, 0);
    text_cut(bytes, 0);
    if (self->format == FORMAT_SOK)
        compose_sok(self);
    else if (self->format == FORMAT_SLC)
        compose_slc(self);
    else
        compose_chf(self);
    if (!encode(self, bytes, error))
        return NULL;
    g_autoptr(Collection) read =
        collection_parse(bytes->bytes, bytes->length, self->file->collection->name, NULL);
    bool same = read && read->count == self->wanted->count;
    for (size_t i = 0; same && i < read->count; i++)
        same = entry_has_same_board(&read->entries[i], &self->wanted->entries[i]);
    if (same)
        return g_steal_pointer(&read);
    if (bytes->length > MEBIBYTES(COLLECTION_MAX_MIB))
        error_set(error, _("it would pass the limit of %d MiB"), COLLECTION_MAX_MIB);
    else
        error_set(error, _("the levels would not read back as they are drawn"));
    return NULL;
}

static bool can_rewrite(const Rewrite *self, Error *error)
{
    const Collection *old = self->file->collection;
    bool in_order = self->wanted->count >= old->count;
    bool damaged = self->file->source.packed && old->warning_count > 0;
    for (size_t i = 0; i < self->wanted->count; i++) {
        const CollectionEntry *entry = &self->wanted->entries[i];
        const int origin = self->origins[i];
        in_order = in_order && origin == (i < old->count ? (int)i : LEVEL_IS_NEW);
        if (origin >= 0 && entry_has_same_board(&old->entries[origin], entry))
            continue;
        damaged |= origin >= 0 && span_is_empty(place_of(self, origin)->board);
        Error cause;
        if (!collection_format_holds(self->format, &entry->level, &cause))
            return error_set(error, _("level %zu: %s"), i + 1, cause.message);
    }
    /* Where a damaged level ends is not known, so nothing can move past it. */
    for (int i = 0; i < old_count(self) && (!in_order || self->wanted->count > old->count); i++)
        damaged |=
            span_is_empty(place_of(self, i)->board) && (!in_order || i + 1 == old_count(self));
    if (damaged)
        return error_set(error, _("the file is too damaged to be changed safely"));
    if (self->format == FORMAT_CHF && (!in_order || self->wanted->count > old->count))
        return error_set(error, _("a .chf file holds one level"));
    return self->wanted->count > 0 || error_set(error, _("there is no level to write"));
}

Collection *level_file_rewrite(const LevelFile *file, const Collection *wanted, const int *origins,
                               Error *error)
{
    const char *path = file->collection->name;
    Rewrite self = {.file = file,
                    .wanted = wanted,
                    .origins = origins,
                    .format = file->source.format,
                    .text = span_of_text(&file->source.text),
                    .afresh = g_new0(bool, wanted->count + 1)};
    g_auto(Text) bytes = {0};
    g_autoptr(Collection) read = can_rewrite(&self, error) ? read_back(&self, &bytes, error) : NULL;
    for (int i = 1; read != NULL && mark_misread(&self, read, i == MOST_READINGS); i++) {
        collection_free(read);
        read = read_back(&self, &bytes, error);
    }
    g_free(self.afresh);
    text_free(&self.out);
    if (!read || (file->source.packed && !gzip_pack(&bytes, error))) {
        error_locate(error, path, 0);
        return NULL;
    }
    return file_write(path, bytes.bytes, bytes.length, error) ? g_steal_pointer(&read) : NULL;
}
