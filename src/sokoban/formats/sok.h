/* XSB and SOK: boards as rows of characters, plain or run-length encoded, with text around them. */
#ifndef SOKOBAN_FORMATS_SOK_H
#define SOKOBAN_FORMATS_SOK_H

#include "sokoban/formats/reading.h"

/* Adds an entry for each board. */
bool sok_read_boards(Reading *reading, Span text);
/* Shares out the text between those boards: titles, authors, comments and move lists. */
bool sok_read_notes(Reading *reading, Span text);

/* If `line` opens a "Comment:" block that is closed in `*rest`, moves past it and gives its lines.
 */
bool sok_skip_comment_block(Span line, Span *rest, Span *block);

#endif
