#include "tiles/slide/list.h"

#include "base/translate.h"
#include "tiles/common/grid.h"
#include "tiles/slide/board_text.h"

#include <glib.h>
#include <string.h>

#define DIGITS "0123456789"
#define GAPS " \t,;\""
#define RULES "+-=|:[](){}─│┌┬┐├┼┤└┴┘" /* what the lines round a grid's rows are made of */

enum { FEWEST_NUMBERED_CELLS = 6, MOST_NUMBERS_IN_TITLE = 5, SHORTEST_LIKELY_BOARD = 9 };

/* Lines that may make a grid together. */
typedef struct {
    GString *text;
    int count;
    size_t lengths[SLIDE_MAX_SIDE]; /* of the text, up to each row's end */
    const char *ends[SLIDE_MAX_SIDE];
} Rows;

/* A copy of the line without its comment. Moves to the next. */
static char *take_line(const char **cursor)
{
    char *line = g_strndup(*cursor, strcspn(*cursor, "#\n"));
    *cursor += strcspn(*cursor, "\n");
    *cursor += **cursor == '\n';
    return g_strstrip(line);
}

static bool is_rule(const char *line)
{
    return *line != '\0' && line[strspn(line, GAPS RULES)] == '\0';
}

static int count_numbers(const char *line)
{
    int count = 0;
    for (; (line = strpbrk(line, DIGITS)); line += strspn(line, DIGITS))
        count++;
    return count;
}

/* Whether three in four of its letters would be right in a board of that many. */
static bool is_nearly_a_board(const char *line)
{
    uint32_t seen = 0;
    int letters = 0;
    for (; *line; line++) {
        if (g_ascii_isalpha(*line)) {
            seen |= 1U << (g_ascii_tolower(*line) - 'a');
            letters++;
        }
    }
    const uint32_t fitting = seen & ((2U << MIN(letters, SLIDE_MAX_LETTERS)) - 1);
    return 4 * __builtin_popcount(fitting) >= 3 * letters;
}

/* A sentence or a row of column names, with nothing of a board about it. */
static bool is_title(const char *line)
{
    line += strspn(line, GAPS);
    if (is_nearly_a_board(line))
        return false;
    if (g_ascii_strncasecmp(line, "id", 2) == 0 && line[2] != '\0' && strchr(GAPS, line[2]))
        return true;
    return g_ascii_isupper(line[0]) && g_ascii_islower(line[1]) && !strpbrk(line, "_/") &&
           count_numbers(line) <= MOST_NUMBERS_IN_TITLE;
}

/* Published test sets have an id before the tiles, and figures such as the length after them. */
static bool read_numbered(const SlideList *list, const char *line, SlideBoard *board, Error *error)
{
    if (line[strspn(line, DIGITS GAPS)] != '\0')
        return false;
    const char *starts[SLIDE_MAX_CELLS + 3];
    bool present[SLIDE_MAX_CELLS + 1] = {0};
    int count = 0;
    for (line += strspn(line, GAPS); *line && count < SLIDE_MAX_CELLS + 2;
         line += strspn(line, GAPS)) {
        starts[count++] = line;
        const int number = tile_grid_read_number(&line, SLIDE_MAX_CELLS - 1);
        if (number >= 0)
            present[number] = true;
    }
    starts[count] = line;
    int lowest_absent = 0;
    while (present[lowest_absent])
        lowest_absent++;
    if (count - 2 < FEWEST_NUMBERED_CELLS || lowest_absent == count) /* it may be a whole board */
        return false;
    /* Only after 4x4 and 5x5 is any number of figures too unlikely to be a slip. */
    const int tile_counts[] = {25, 16, count - 2};
    for (size_t i = 0; i < G_N_ELEMENTS(tile_counts); i++) {
        if (tile_counts[i] >= count)
            continue;
        g_autofree char *tiles =
            g_strndup(starts[1], (size_t)(starts[1 + tile_counts[i]] - starts[1]));
        if (slide_board_read(board, tiles, list->width, list->height,
                             list->numbered ? error : NULL))
            return true;
    }
    return false;
}

static bool read_line(SlideList *list, const char *line, SlideBoard *board, Error *error)
{
    if (slide_board_read(board, line, list->width, list->height, error))
        return true;
    const bool read = read_numbered(list, line, board, error);
    list->numbered |= read;
    return read;
}

/* Takes rows of about one length, so that a slip in one is told as a fault of the whole grid.
 * Returns whether the text ran out first. */
static bool gather_rows(const char *cursor, Rows *rows)
{
    g_string_truncate(rows->text, 0);
    rows->count = 0;
    for (int first = 0; rows->count < SLIDE_MAX_SIDE;) {
        if (*cursor == '\0')
            return true;
        g_autofree char *line = take_line(&cursor);
        if (is_rule(line))
            continue;
        const int length = slide_row_length(line);
        first = first > 0 ? first : length;
        if (length < SLIDE_MIN_SIDE || length > SLIDE_MAX_SIDE || abs(length - first) > 1)
            break;
        g_string_append_printf(rows->text, "%s\n", line);
        rows->lengths[rows->count] = rows->text->len;
        rows->ends[rows->count++] = cursor;
    }
    return false;
}

/* The most rows that make a board, or 0. */
static int read_grid(const SlideList *list, const Rows *rows, SlideBoard *board)
{
    for (int count = rows->count; count >= SLIDE_MIN_SIDE; count--) {
        g_autofree char *text = g_strndup(rows->text->str, rows->lengths[count - 1]);
        if (slide_board_read(board, text, list->width, list->height, NULL))
            return count;
    }
    return 0;
}

/* Whether the line is "3", "3 2" or "3x2", and the board under it has that size either way up. */
static bool is_size_of(const char *line, const SlideBoard *board)
{
    const int a = tile_grid_read_number(&line, SLIDE_MAX_SIDE);
    line += strspn(line, GAPS "xX");
    const int b = *line ? tile_grid_read_number(&line, SLIDE_MAX_SIDE) : a;
    return *line == '\0' && a >= SLIDE_MIN_SIDE && b >= SLIDE_MIN_SIDE &&
           (!board ||
            (a * b == slide_board_cells(board) && (a == board->width || b == board->width)));
}

/* Reads the board that starts at the cursor, and moves past it unless that gives SLIDE_LIST_END. */
static SlideListItem read_board(SlideList *list, const char **cursor, bool may_follow,
                                SlideBoard *board, Error *error)
{
    const char *next = *cursor;
    g_autofree char *line = take_line(&next);
    g_autoptr(GString) text = g_string_new("");
    Rows rows = {.text = text};
    const bool unfinished = gather_rows(*cursor, &rows) && may_follow;
    int count = read_grid(list, &rows, board);
    if (count == 0 && read_line(list, line, board, error)) {
        *cursor = next;
        return SLIDE_LIST_BOARD;
    }
    if (unfinished && (count == 0 || board->height < board->width))
        return SLIDE_LIST_END;
    if (count > 0) {
        *cursor = rows.ends[count - 1];
        return SLIDE_LIST_BOARD;
    }
    const int length = slide_row_length(line);
    const bool is_row =
        list->width > 0 ? length <= list->width + 1 : length + 1 < SHORTEST_LIKELY_BOARD;
    count = MIN(rows.count, list->height > 0 ? list->height : length);
    if (is_row && count >= SLIDE_MIN_SIDE) {
        g_string_truncate(text, rows.lengths[count - 1]);
        slide_board_read(board, text->str, list->width, list->height, error);
        next = rows.ends[count - 1];
    }
    *cursor = next;
    return SLIDE_LIST_INVALID;
}

/* The same, where the line is the board's size. */
static SlideListItem read_under_size(SlideList *list, const char *size, const char **cursor,
                                     bool may_follow, SlideBoard *board, Error *error)
{
    const char *start = *cursor;
    const SlideListItem as_row = read_board(list, cursor, may_follow, board, error);
    if (as_row == SLIDE_LIST_BOARD)
        return as_row;
    const char *under = start + strcspn(start, "\n");
    under += strspn(under, " \t\r\n");
    if (*under == '\0' && !may_follow)
        return as_row;
    const SlideListItem item =
        *under ? read_board(list, &under, may_follow, board, error) : SLIDE_LIST_END;
    *cursor = item == SLIDE_LIST_END ? start : under;
    if (item != SLIDE_LIST_BOARD || is_size_of(size, board))
        return item;
    error_set(error, _("the size is given as %s, but the board is %dx%d"), size, board->width,
              board->height);
    return SLIDE_LIST_INVALID;
}

/* After the first board, only a grid may have a title. */
static bool is_over_grid(const SlideList *list, const char *next)
{
    g_autoptr(GString) text = g_string_new("");
    Rows rows = {.text = text};
    SlideBoard board;
    gather_rows(next, &rows);
    return read_grid(list, &rows, &board) > 0;
}

SlideListItem slide_list_next(SlideList *list, const char **cursor, bool may_follow,
                              SlideBoard *board, Error *error)
{
    while (**cursor) {
        const char *start = *cursor;
        g_autofree char *line = take_line(cursor);
        if (*line == '\0' || is_rule(line) || g_str_has_prefix(line, "//") ||
            g_str_has_prefix(line, "```") || g_str_has_prefix(line, "sep=") ||
            (is_title(line) && (!list->begun || is_over_grid(list, *cursor)))) {
            list->lines_read++;
            continue;
        }
        *cursor = start;
        const SlideListItem item =
            is_size_of(line, NULL) ? read_under_size(list, line, cursor, may_follow, board, error)
                                   : read_board(list, cursor, may_follow, board, error);
        list->begun = true;
        list->line = list->lines_read + 1;
        for (; start < *cursor; start++)
            list->lines_read += *start == '\n';
        return item;
    }
    return SLIDE_LIST_END;
}
