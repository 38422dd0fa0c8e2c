/* XSB and SOK: boards as rows of characters, plain or run-length encoded, with text around them. */
#ifndef SOKOBAN_FORMATS_SOK_H
#define SOKOBAN_FORMATS_SOK_H

#include "sokoban/formats/reader.h"

enum { SOK_LEAST_ROWS = 3 };

/* Adds an entry for each board. */
bool sok_read_boards(CollectionReader *reader, Span text);
/* Shares out the text between those boards: titles, authors, comments and move lists. */
bool sok_read_notes(CollectionReader *reader, Span text);

/* Whether a board could start or end with this line. */
bool sok_is_row(Span line);
bool sok_ends_comment_block(Span line);
/* If `line` opens a "Comment:" block that `*rest` closes, moves past it and gives its lines. */
bool sok_skip_comment_block(Span line, Span *rest, Span *block);

/* The part of a level that is written: all but the bare floor above, below and to the right. */
typedef struct {
    int first;
    int end;
    int width;
} RowRange;

RowRange rows_in_use(const Level *level);
/* Adds a row, as SLC holds it too, without its trailing floor; an empty row is one `floor`. */
void rows_add(const Level *level, int y, char floor, Text *out);

/* Whether the board would be found again in a file. */
bool sok_can_hold(const Level *level);
/* `encoded` boards take one line each. A lone board comes without a last newline. */
void sok_write(const Collection *collection, bool encoded, Text *out);
void sok_write_board(const Level *level, bool encoded, Text *out);
/* The parts of that, each as whole lines. A move list starts with a blank one. */
void sok_write_header(const Collection *collection, Text *out);
void sok_write_notes(const CollectionEntry *entry, Text *out);
void sok_write_comments(const char *comments, Text *out);
void sok_write_moves(const StoredMoves *list, Text *out);

/* Whether the level's text can be made to say `wanted` without being written afresh. */
bool sok_can_patch(Span text, const EntrySpans *place, const CollectionEntry *old,
                   const CollectionEntry *wanted, bool keeps_old_title);
/* Each adds `text`, which was read as `old`, with as few changes as make it say `wanted`. The
 * header may turn out to need writing afresh: then it adds nothing, and returns false. */
void sok_patch_level(Span text, const EntrySpans *place, const CollectionEntry *old,
                     const CollectionEntry *wanted, Text *out);
bool sok_patch_header(Span text, const EntrySpans *place, const Collection *old,
                      const Collection *wanted, Text *out);

#endif
