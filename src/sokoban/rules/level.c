#include "puzzlegames/sokoban_level.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/str.h"
#include "base/translate.h"

#include <glib.h>
#include <string.h>

static int area_of(const Level *level)
{
    return level->width * level->height;
}

Level level_new(int width, int height)
{
    return (Level){width, height, g_malloc0((size_t)(width * height))};
}

Level level_copy(const Level *level)
{
    return (Level){level->width, level->height, g_memdup2(level->squares, (size_t)area_of(level))};
}

void level_free(Level *level)
{
    g_free(level->squares);
    *level = (Level){0};
}

char level_square_symbol(uint8_t square)
{
    const bool goal = square & SQUARE_GOAL;
    if (square & SQUARE_WALL)
        return '#';
    if (square & SQUARE_PLAYER)
        return goal ? '+' : '@';
    if (square & SQUARE_BOX)
        return goal ? '*' : '$';
    return goal ? '.' : ' ';
}

int level_symbol_square(char symbol)
{
    switch (symbol) {
    case ' ':
    case '-':
    case '_':
        return 0;
    case '#':
        return SQUARE_WALL;
    case '.':
        return SQUARE_GOAL;
    case '$':
    case 'b':
        return SQUARE_BOX;
    case '*':
    case 'B':
        return SQUARE_BOX | SQUARE_GOAL;
    case '@':
    case 'p':
        return SQUARE_PLAYER;
    case '+':
    case 'P':
        return SQUARE_PLAYER | SQUARE_GOAL;
    default:
        return -1;
    }
}

static const char *next_row(const char *row, size_t length)
{
    return row[length] ? row + length + 1 : row + length;
}

bool level_read(const char *rows, Level *level, Error *error)
{
    int width = 0;
    int height = 0;
    for (const char *row = rows; *row;) {
        const size_t length = strcspn(row, "|\n");
        if (length > LEVEL_MAX_SIDE || ++height > LEVEL_MAX_SIDE)
            return error_set(error, _("the level is larger than the limit of %d x %d"),
                             LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
        for (size_t x = 0; x < length; x++)
            if (level_symbol_square(row[x]) < 0)
                return error_set(error, _("'%c' in row %d is not a board character"), row[x],
                                 height);
        width = MAX(width, (int)length);
        row = next_row(row, length);
    }
    if (width == 0)
        return error_set(error, _("the level is empty"));

    *level = level_new(width, height);
    for (uint8_t *squares = level->squares; *rows; squares += width) {
        const size_t length = strcspn(rows, "|\n");
        for (size_t x = 0; x < length; x++)
            squares[x] = (uint8_t)level_symbol_square(rows[x]);
        rows = next_row(rows, length);
    }
    return true;
}

static void write_part(const Level *level, int left, int top, int right, int bottom, Text *line)
{
    for (int y = top; y <= bottom; y++) {
        if (y > top)
            text_add_char(line, '|');
        for (int x = left; x <= right; x++) {
            const uint8_t square = level->squares[y * level->width + x];
            text_add_char(line, (char)(square ? level_square_symbol(square) : '-'));
        }
    }
}

void level_write(const Level *level, Text *line)
{
    write_part(level, 0, 0, level->width - 1, level->height - 1, line);
}

int level_count(const Level *level, uint8_t bits)
{
    int count = 0;
    for (int i = 0; i < area_of(level); i++)
        count += (level->squares[i] & bits) == bits;
    return count;
}

int level_player(const Level *level)
{
    for (int i = 0; i < area_of(level); i++)
        if (level->squares[i] & SQUARE_PLAYER)
            return i;
    return -1;
}

int level_mark_inside(const Level *level, bool *inside)
{
    const int width = level->width;
    const int player = level_player(level);
    for (int i = 0; i < area_of(level); i++)
        inside[i] = false;
    if (player < 0)
        return -1;

    int *queue = g_new0(int, (size_t)area_of(level));
    int queued = 0;
    int gap = -1;
    queue[queued++] = player;
    inside[player] = true;
    for (int done = 0; done < queued; done++) {
        const int at = queue[done];
        const int x = at % width;
        const int y = at / width;
        const int neighbours[] = {x > 0 ? at - 1 : -1, x < width - 1 ? at + 1 : -1,
                                  y > 0 ? at - width : -1, y < level->height - 1 ? at + width : -1};
        for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++) {
            const int next = neighbours[i];
            if (next < 0) {
                gap = gap < 0 ? at : gap;
            } else if (!inside[next] && !(level->squares[next] & SQUARE_WALL)) {
                inside[next] = true;
                queue[queued++] = next;
            }
        }
    }
    g_free(queue);
    return gap;
}

static bool check_walls(const Level *level, bool *inside, Error *problem)
{
    const int width = level->width;
    const int gap = level_mark_inside(level, inside);
    if (gap >= 0)
        return error_set(problem, _("the wall is open at row %d, column %d"), gap / width + 1,
                         gap % width + 1);
    for (int i = 0; i < area_of(level); i++) {
        const uint8_t square = level->squares[i];
        if (!inside[i] && (square == SQUARE_BOX || square == SQUARE_GOAL))
            return error_set(problem,
                             square == SQUARE_BOX
                                 ? _("the box at row %d, column %d is walled off from the player")
                                 : _("the goal at row %d, column %d is walled off from the player"),
                             i / width + 1, i % width + 1);
    }
    return true;
}

bool level_check(const Level *level, Error *problem)
{
    const int players = level_count(level, SQUARE_PLAYER);
    const int boxes = level_count(level, SQUARE_BOX);
    const int goals = level_count(level, SQUARE_GOAL);
    if (players == 0)
        return error_set(problem, _("there is no player"));
    if (players > 1)
        return error_set(problem, _("there are %d players"), players);
    if (boxes == 0)
        return error_set(problem, _("there is no box"));
    if (boxes != goals && boxes == 1)
        return error_set(problem, _("it has 1 box but %d goals"), goals);
    if (boxes != goals)
        return error_set(problem,
                         P_("it has %d boxes but %d goal", "it has %d boxes but %d goals", goals),
                         boxes, goals);
    bool *inside = g_new0(bool, (size_t)area_of(level));
    const bool sound = check_walls(level, inside, problem);
    g_free(inside);
    return sound;
}

Level level_turned(const Level *level, int quarter_turns, bool mirrored)
{
    const int turns = int_wrap(quarter_turns, 4);
    const int width = level->width;
    const int height = level->height;
    Level turned = turns % 2 ? level_new(height, width) : level_new(width, height);
    for (int i = 0; i < area_of(level); i++) {
        const int x = mirrored ? width - 1 - i % width : i % width;
        const int y = i / width;
        const int new_x[] = {x, height - 1 - y, width - 1 - x, y};
        const int new_y[] = {y, x, height - 1 - y, width - 1 - x};
        turned.squares[new_y[turns] * turned.width + new_x[turns]] = level->squares[i];
    }
    return turned;
}

uint64_t level_fingerprint(const Level *level)
{
    int left = level->width;
    int top = level->height;
    int right = -1;
    int bottom = -1;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            if (level->squares[y * level->width + x]) {
                left = MIN(left, x);
                right = MAX(right, x);
                top = MIN(top, y);
                bottom = y;
            }
        }
    }
    g_auto(Text) line = {0};
    write_part(level, left, top, right, bottom, &line);
    return str_hash(text_string(&line));
}
