#include "tiles/slide/list.h"

#include "tiles/common/grid.h"

#include <glib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define GAPS " \t,;\""

enum { FEWEST_NUMBERED_CELLS = 6, MOST_NUMBERS_IN_TITLE = 5 };

static int count_numbers(const char *line)
{
    int count = 0;
    for (; (line = strpbrk(line, DIGITS)); line += strspn(line, DIGITS))
        count++;
    return count;
}

/* A sentence or a row of column names, with nothing of a board about it. */
static bool is_title(const char *line)
{
    line += strspn(line, GAPS);
    if (strncasecmp(line, "id", 2) == 0 && line[2] != '\0' && strchr(GAPS, line[2]))
        return true;
    return line[0] >= 'A' && line[0] <= 'Z' && line[1] >= 'a' && line[1] <= 'z' &&
           !strpbrk(line, "_/") && count_numbers(line) <= MOST_NUMBERS_IN_TITLE;
}

/* Published test sets have lines of `id tiles length`. Gives a copy of the tiles, or NULL if the
 * line is not of that form or might as well be a whole board. */
static char *tiles_between_id_and_length(const char *line)
{
    if (line[strspn(line, DIGITS GAPS)] != '\0')
        return NULL;
    bool present[SLIDE_MAX_CELLS + 1] = {0};
    const char *second = line;
    const char *last = line;
    int count = 0;
    for (line += strspn(line, GAPS); *line; line += strspn(line, GAPS)) {
        last = line;
        if (++count == 2)
            second = line;
        const int number = tile_grid_read_number(&line, SLIDE_MAX_CELLS - 1);
        if (number >= 0)
            present[number] = true;
    }
    int lowest_absent = 0;
    while (present[lowest_absent])
        lowest_absent++;
    if (count - 2 < FEWEST_NUMBERED_CELLS || lowest_absent == count)
        return NULL;
    return g_strdup_printf("%.*s", (int)(last - second), second);
}

static bool read_board(SlideList *list, const char *line, SlideBoard *board, Error *error)
{
    if (slide_board_read(board, line, list->width, list->height, error))
        return true;
    g_autofree char *tiles = tiles_between_id_and_length(line);
    const bool read = tiles && slide_board_read(board, tiles, list->width, list->height,
                                                list->numbered ? error : NULL);
    list->numbered |= read;
    return read;
}

SlideLine slide_list_read(SlideList *list, char *line, SlideBoard *board, Error *error)
{
    list->line++;
    line[strcspn(line, "#")] = '\0';
    g_strstrip(line);
    if (line[strspn(line, GAPS)] == '\0' || g_str_has_prefix(line, "//") ||
        g_str_has_prefix(line, "```") || g_str_has_prefix(line, "sep="))
        return SLIDE_LINE_SKIPPED;
    const bool read = read_board(list, line, board, error);
    if (!read && !list->begun && is_title(line))
        return SLIDE_LINE_SKIPPED;
    list->begun = true;
    return read ? SLIDE_LINE_BOARD : SLIDE_LINE_INVALID;
}
