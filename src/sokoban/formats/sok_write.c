#include "base/memory.h"
#include "sokoban/formats/run_length.h"
#include "sokoban/formats/sok.h"

#include <string.h>

enum { MOVES_PER_LINE = 70 };

static int rows_length(const Level *level, int y)
{
    int length = level->width;
    while (length > 0 && level->squares[y * level->width + length - 1] == 0)
        length--;
    return length;
}

RowRange rows_in_use(const Level *level)
{
    RowRange range = {0};
    for (int y = 0; y < level->height; y++) {
        const int length = rows_length(level, y);
        if (length == 0)
            continue;
        range.first = range.end == 0 ? y : range.first;
        range.end = y + 1;
        range.width = MAX(range.width, length);
    }
    return range;
}

void rows_add(const Level *level, int y, char floor, Text *out)
{
    char row[LEVEL_MAX_SIDE];
    const int length = MAX(1, rows_length(level, y));
    for (int x = 0; x < length; x++) {
        const uint8_t square = level->squares[y * level->width + x];
        row[x] = (char)(square ? level_square_symbol(square) : floor);
    }
    text_add_bytes(out, row, (size_t)length);
}

static bool is_real_row(const Level *level, int y)
{
    g_auto(Text) row = {0};
    rows_add(level, y, ' ', &row);
    return sok_is_row(span_of(row.bytes));
}

bool sok_can_hold(const Level *level)
{
    const RowRange range = rows_in_use(level);
    return range.end - range.first >= SOK_LEAST_ROWS && is_real_row(level, range.first) &&
           is_real_row(level, range.end - 1);
}

void sok_write_board(const Level *level, bool encoded, Text *out)
{
    const RowRange range = rows_in_use(level);
    g_auto(Text) row = {0};
    for (int y = range.first; y < range.end; y++) {
        if (y > range.first)
            text_add_char(out, encoded ? '|' : '\n');
        text_cut(&row, 0);
        rows_add(level, y, encoded || rows_length(level, y) == 0 ? '-' : ' ', &row);
        if (encoded)
            run_length_encode(row.bytes, row.length, out);
        else
            text_add(out, row.bytes);
    }
}

static void add_field(const char *key, const char *value, Text *out)
{
    if (*value)
        text_addf(out, "%s: %s\n", key, value);
}

/* Inside a block no line is taken for a title, a row or moves. */
void sok_write_comments(const char *comments, Text *out)
{
    if (*comments == '\0')
        return;
    text_add(out, "Comment:\n");
    for (Span rest = span_of(comments); !span_is_empty(rest);) {
        const Span line = span_next_line(&rest);
        if (span_has_key(line, "Comment", NULL) || sok_ends_comment_block(line))
            text_add(out, "; ");
        text_add_bytes(out, line.start, span_length(line));
        text_add_char(out, '\n');
    }
    text_add(out, "Comment-End:\n");
}

void sok_write_moves(const StoredMoves *list, Text *out)
{
    text_addf(out, "\n%s\n", *list->title ? list->title : "Moves");
    for (const char *rest = list->moves; *rest;) {
        size_t length = strnlen(rest, MOVES_PER_LINE);
        while ((rest[length] & 0xC0) == 0x80) /* a damaged list may hold any character */
            length++;
        text_add_bytes(out, rest, length);
        text_add_char(out, '\n');
        rest += length;
    }
    sok_write_comments(list->comments, out);
}

void sok_write_header(const Collection *collection, Text *out)
{
    add_field("Collection", collection->title, out);
    add_field("Author", collection->author, out);
    sok_write_comments(collection->comments, out);
}

void sok_write_notes(const CollectionEntry *entry, Text *out)
{
    add_field("Title", entry->title, out);
    add_field("Author", entry->author, out);
    sok_write_comments(entry->comments, out);
    for (size_t list = 0; list < entry->move_list_count; list++)
        sok_write_moves(&entry->move_lists[list], out);
}

void sok_write(const Collection *collection, bool encoded, Text *out)
{
    const size_t start = out->length;
    sok_write_header(collection, out);
    for (size_t i = 0; i < collection->count; i++) {
        if (out->length > start)
            text_add_char(out, '\n');
        sok_write_board(&collection->entries[i].level, encoded, out);
        text_add_char(out, '\n');
        sok_write_notes(&collection->entries[i], out);
    }
}
