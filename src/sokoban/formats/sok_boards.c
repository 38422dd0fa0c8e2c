/* Finds the boards in XSB and SOK text. */
#include "base/memory.h"
#include "sokoban/formats/run_length.h"
#include "sokoban/formats/sok.h"

#include <string.h>

enum {
    MOST_STRAY_BYTES = 3,
    TAB_COLUMNS = 8,
    /* Leaves room for rows padded with floor, which does not count towards the width. */
    MOST_BOARD_BYTES = 2 * (LEVEL_MAX_SIDE + 1) * (LEVEL_MAX_SIDE + 1)
};

static const char no_break_space[] = "\xC2\xA0"; /* what a web page has for floor */

typedef enum {
    LINE_TEXT,
    LINE_FILLER, /* a damaged row or one without a wall: part of a board only between real rows */
    LINE_ROW,    /* plain or run-length encoded */
    LINE_MANY_ROWS, /* divided by '|' */
} LineKind;

typedef enum { STRAY, WALL, THING, FLOOR, BAR, COUNT, CLASS_COUNT } CharacterClass;

/* A table, since every byte of a file passes through here. */
static const uint8_t classes[256] = {
    ['#'] = WALL,  ['.'] = THING,  ['$'] = THING, ['*'] = THING, ['@'] = THING, ['+'] = THING,
    ['b'] = THING, ['B'] = THING,  ['p'] = THING, ['P'] = THING, [' '] = FLOOR, ['-'] = FLOOR,
    ['_'] = FLOOR, ['\t'] = FLOOR, ['|'] = BAR,   ['0'] = COUNT, ['1'] = COUNT, ['2'] = COUNT,
    ['3'] = COUNT, ['4'] = COUNT,  ['5'] = COUNT, ['6'] = COUNT, ['7'] = COUNT, ['8'] = COUNT,
    ['9'] = COUNT, ['('] = COUNT,  [')'] = COUNT};

typedef struct {
    size_t of[CLASS_COUNT];
} SymbolCounts;

static SymbolCounts count_symbols(Span line)
{
    SymbolCounts counts = {0};
    for (const char *at = line.start; at < line.end && counts.of[STRAY] <= MOST_STRAY_BYTES; at++) {
        const CharacterClass class = classes[(uint8_t)*at];
        if (class == STRAY && span_starts_with((Span){at, line.end}, no_break_space))
            at++;
        else
            counts.of[class]++;
    }
    return counts;
}

/* Whether the first and last characters, apart from floor and counts, are both `symbol`. */
static bool is_edged_by(Span line, char symbol)
{
    while (!span_is_empty(line) && strchr(" \t-_|0123456789", *line.start))
        line.start++;
    while (!span_is_empty(line) && strchr(" \t-_|", line.end[-1]))
        line.end--;
    return !span_is_empty(line) && *line.start == symbol && line.end[-1] == symbol;
}

/* Letters without a wall beside them are more likely a title than boxes and a player. */
static bool is_wall_less_row(Span line, const SymbolCounts *counts)
{
    return counts->of[FLOOR] + counts->of[THING] > 0 &&
           strcspn(line.start, "bBpP\n") >= span_length(line);
}

static bool has_player_or_box(Span text)
{
    return span_count(text, '@') + span_count(text, '+') + span_count(text, '$') > 0;
}

/* A title such as "#50 (3)" has a wall too, but nothing else of a level. */
static bool is_damaged_row(Span line, const SymbolCounts *counts)
{
    return is_edged_by(line, '#') ||
           (counts->of[WALL] > 0 && counts->of[THING] > counts->of[STRAY] &&
            has_player_or_box(line));
}

static LineKind kind_of(Span line)
{
    if (span_is_empty(line))
        return LINE_TEXT;
    const SymbolCounts counts = count_symbols(line);
    if (counts.of[STRAY] > MOST_STRAY_BYTES)
        return LINE_TEXT;
    if (counts.of[BAR] >= SOK_LEAST_ROWS - 1 && counts.of[WALL] >= SOK_LEAST_ROWS &&
        counts.of[THING] > 0 && counts.of[STRAY] <= 1 && *line.start != ';')
        return LINE_MANY_ROWS; /* a board on one line, even if it is damaged */
    size_t size = 0;
    if (counts.of[STRAY] > 0 ||
        (counts.of[COUNT] > 0 && !run_length_measure(line.start, span_length(line), &size, NULL)))
        return is_damaged_row(line, &counts) ? LINE_FILLER : LINE_TEXT;
    if (counts.of[WALL] == 0 && !is_edged_by(line, '*') && !is_edged_by(line, 'B'))
        return is_wall_less_row(line, &counts) ? LINE_FILLER : LINE_TEXT;
    return counts.of[BAR] > (line.end[-1] == '|') ? LINE_MANY_ROWS : LINE_ROW;
}

bool sok_is_row(Span line)
{
    return kind_of(line) >= LINE_ROW;
}

/* Moves past the rows that follow `first`, and returns them all with it. */
static Span take_run(Span first, Span *rest, size_t *rows)
{
    Span run = first;
    size_t seen = *rows = 1;
    for (Span ahead = *rest; !span_is_empty(ahead);) {
        const Span line = span_next_line(&ahead);
        const LineKind kind = kind_of(line);
        if (kind == LINE_TEXT)
            break;
        seen += kind == LINE_MANY_ROWS ? span_count(line, '|') + 1 : 1;
        if (kind != LINE_FILLER) {
            run.end = line.end;
            *rest = ahead;
            *rows = seen;
        }
    }
    return run;
}

static size_t shared_tabs(Span board)
{
    size_t least = span_length(board);
    while (!span_is_empty(board) && least > 0) {
        const Span line = span_next_line(&board);
        size_t tabs = 0;
        while (tabs < least && line.start + tabs < line.end && line.start[tabs] == '\t')
            tabs++;
        least = tabs;
    }
    return least;
}

/* Adds the line with spaces for its tabs and no-break spaces, and a newline for each '|'. */
static void add_spaced(Span line, Text *spaced)
{
    size_t column = 0;
    for (const char *at = line.start; at < line.end && spaced->length <= MOST_BOARD_BYTES;) {
        size_t taken = 1;
        size_t columns = 1;
        if (*at == '\t') {
            columns = TAB_COLUMNS - column % TAB_COLUMNS;
            text_addf(spaced, "%*s", (int)columns, "");
        } else if (*at == '|') {
            text_add_char(spaced, '\n');
        } else if (span_starts_with((Span){at, line.end}, no_break_space)) {
            taken = strlen(no_break_space);
            text_add_char(spaced, ' ');
        } else {
            while (at + taken < line.end && at[taken] >= ' ' && at[taken] < '|')
                taken++;
            text_add_bytes(spaced, at, columns = taken);
        }
        at += taken;
        column += columns;
    }
}

static void expand_board(Span board, Text *rows, CollectionEntry *entry)
{
    const size_t indent = shared_tabs(board);
    g_auto(Text) spaced = {0};
    while (!span_is_empty(board) && !entry->problem) {
        Span line = span_next_line(&board);
        line.start += indent;
        text_cut(&spaced, 0);
        add_spaced(line, &spaced);
        const size_t length = spaced.length;
        size_t size = 0;
        Error problem;
        if (length <= MOST_BOARD_BYTES &&
            !run_length_measure(text_string(&spaced), length, &size, &problem))
            reader_set_problem(entry, entry->line, "%s", problem.message);
        else if (length > MOST_BOARD_BYTES || rows->length > MOST_BOARD_BYTES ||
                 !run_length_expand(text_string(&spaced), length, MOST_BOARD_BYTES, rows, NULL))
            reader_set_too_large(entry);
        else if (size == 0 || rows->bytes[rows->length - 1] != '\n')
            text_add_char(rows, '\n');
    }
}

static bool is_plain(Span board)
{
    for (const char *at = board.start; at < board.end; at++)
        if (classes[(uint8_t)*at] >= BAR || *at == '\t' || *at == *no_break_space)
            return false;
    return true;
}

static bool add_board(CollectionReader *reader, Span board, size_t line)
{
    if (!reader_add_entry(reader, line, board))
        return false;
    if (is_plain(board))
        return reader_set_rows(reader, board, line);
    CollectionEntry *entry = reader_last_entry(reader);
    g_auto(Text) rows = {0};
    expand_board(board, &rows, entry);
    if (entry->problem) /* the work was done all the same, and must stay bounded */
        return reader_add_squares(reader, rows.length);
    return reader_set_rows(reader, span_of_text(&rows), span_count(board, '|') == 0 ? line : 0);
}

static size_t rows_on(Span line)
{
    return span_count((Span){line.start, line.end - 1}, '|') + 1;
}

bool sok_ends_comment_block(Span line)
{
    return span_has_key(line, "Comment-End", NULL) || span_has_key(line, "Comment_End", NULL);
}

bool sok_skip_comment_block(Span line, Span *rest, Span *block)
{
    if (!span_has_key(line, "Comment", NULL))
        return false;
    for (Span ahead = *rest; !span_is_empty(ahead);) {
        const char *start = ahead.start;
        const Span next = span_next_line(&ahead);
        if (span_has_key(next, "Comment", NULL))
            break;
        if (sok_ends_comment_block(next)) {
            *block = (Span){rest->start, start};
            *rest = ahead;
            return true;
        }
    }
    return false;
}

static bool is_whole_level(Span line)
{
    return !span_is_empty(line) && rows_on(line) >= SOK_LEAST_ROWS &&
           strcspn(line.start, "@+pP\n") < span_length(line);
}

/* A list of one-line levels needs no blank lines: a second player shows where the next begins. */
static bool is_listed_level(Span line, Span before, Span after)
{
    return is_whole_level(line) &&
           (is_whole_level(before) || is_whole_level(span_next_line(&after)));
}

/* Two rows with a player or a box are what damage has left of a level, which must not vanish. */
static bool is_board(Span run, size_t rows)
{
    return rows >= SOK_LEAST_ROWS || (rows == SOK_LEAST_ROWS - 1 && has_player_or_box(run));
}

bool sok_read_boards(CollectionReader *reader, Span text)
{
    const char *counted = text.start;
    size_t line_number = 1;
    for (Span line = {0}; !span_is_empty(text);) {
        const Span before = line;
        Span board = line = span_next_line(&text);
        Span comment;
        const LineKind kind = kind_of(board);
        if (kind < LINE_ROW) {
            sok_skip_comment_block(board, &text, &comment);
            continue;
        }
        size_t rows = 1;
        const size_t first_rows = rows_on(board);
        const bool grouped = kind == LINE_MANY_ROWS && span_count(board, '(') > 0;
        if (!is_listed_level(board, before, text))
            board = take_run(board, &text, &rows);
        if (!is_board(board, first_rows + rows - 1) && !grouped)
            continue;
        line_number += span_count((Span){counted, board.start}, '\n');
        counted = board.start;
        if (!add_board(reader, board, line_number))
            return false;
    }
    return true;
}
