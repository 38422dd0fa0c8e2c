#include "sokoban/rules/drawing.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "puzzlegames/sokoban_editor.h"

#include <string.h>

static bool is_edge(const Level *level, int x, int y)
{
    return x == 0 || y == 0 || x == level->width - 1 || y == level->height - 1;
}

static bool is_framed(const Level *level)
{
    for (int i = 0; i < level->width * level->height; i++)
        if (is_edge(level, i % level->width, i / level->width) && level->squares[i] != SQUARE_WALL)
            return false;
    return true;
}

Level editor_room(int width, int height)
{
    const Level room = level_new(width, height);
    for (int i = 0; i < width * height; i++)
        room.squares[i] = is_edge(&room, i % width, i / width) ? SQUARE_WALL : 0;
    return room;
}

Level drawing_resized(const Level *level, int width, int height)
{
    const int frame = is_framed(level) ? 1 : 0;
    const Level result = frame ? editor_room(width, height) : level_new(width, height);
    for (int y = 0; y < MIN(height, level->height) - frame; y++)
        for (int x = 0; x < MIN(width, level->width) - frame; x++)
            result.squares[y * width + x] = level->squares[y * level->width + x];
    return result;
}

Level drawing_shifted(const Level *level, int right, int down)
{
    const int width = level->width;
    const Level result = level_new(width, level->height);
    for (int i = 0; i < width * level->height; i++) {
        const int x = int_wrap(i % width + right, width);
        const int y = int_wrap(i / width + down, level->height);
        result.squares[y * width + x] = level->squares[i];
    }
    return result;
}

bool drawing_put(Level *level, int x, int y, int square)
{
    if (square < 0 || x < 0 || y < 0 || x >= level->width || y >= level->height ||
        level->squares[y * level->width + x] == square)
        return false;
    for (int i = 0; (square & SQUARE_PLAYER) && i < level->width * level->height; i++)
        level->squares[i] &= (uint8_t)~SQUARE_PLAYER;
    level->squares[y * level->width + x] = (uint8_t)square;
    return true;
}

void drawing_fill(Level *level, Region region, uint8_t square)
{
    for (int y = region.y; y < region.y + region.height; y++)
        memset(level->squares + y * level->width + region.x, square, (size_t)region.width);
}

Level drawing_part(const Level *level, Region region)
{
    const Level part = level_new(region.width, region.height);
    for (int y = 0; y < region.height; y++)
        memcpy(part.squares + y * part.width,
               level->squares + (region.y + y) * level->width + region.x, (size_t)region.width);
    return part;
}

Level drawing_stamped(const Level *level, const Level *block, int x, int y)
{
    Level result = level_new(int_clamp(x + block->width, level->width, LEVEL_MAX_SIDE),
                             int_clamp(y + block->height, level->height, LEVEL_MAX_SIDE));
    const int kept = level_player(block) >= 0 ? ~SQUARE_PLAYER : ~0;
    for (int i = 0; i < level->width * level->height; i++)
        result.squares[i / level->width * result.width + i % level->width] =
            (uint8_t)(level->squares[i] & kept);
    for (int row = 0; row < MIN(block->height, result.height - y); row++)
        memcpy(result.squares + (y + row) * result.width + x, block->squares + row * block->width,
               (size_t)MIN(block->width, result.width - x));
    return result;
}

static Level without_margin(const Level *level)
{
    int left = level->width;
    int top = level->height;
    int right = 0;
    int bottom = 0;
    for (int i = 0; i < level->width * level->height; i++) {
        if (level->squares[i] == 0)
            continue;
        left = MIN(left, i % level->width);
        right = MAX(right, i % level->width);
        top = MIN(top, i / level->width);
        bottom = i / level->width;
    }
    return drawing_part(level, (Region){left, top, right - left + 1, bottom - top + 1});
}

/* Every square of `inside` must be clear of the edge. The result has only what is inside, and a
 * wall on each square that touches that, even at a corner. */
static Level walled(const Level *level, const bool *inside)
{
    const int width = level->width;
    g_auto(Level) result = level_new(width, level->height);
    for (int i = 0; i < width * level->height; i++) {
        for (int near = 0; inside[i] && near < 9; near++) {
            const int at = i + (near / 3 - 1) * width + near % 3 - 1;
            result.squares[at] = inside[at] ? level->squares[at] : SQUARE_WALL;
        }
    }
    return without_margin(&result);
}

bool drawing_tidy(const Level *level, Level *tidy, Error *error)
{
    if (!level_check(level, error))
        return false;
    bool *inside = g_new0(bool, (size_t)(level->width * level->height));
    level_mark_inside(level, inside);
    *tidy = walled(level, inside);
    g_free(inside);
    return true;
}

/* A level that grows as its solution is walked. The grid has room for the largest either way. */
enum { GRID_SIDE = 2 * LEVEL_MAX_SIDE + 1, GRID_AREA = GRID_SIDE * GRID_SIDE };
enum { GRID_MIDDLE = GRID_AREA / 2 };

typedef struct {
    uint8_t squares[GRID_AREA]; /* as the level starts */
    bool seen[GRID_AREA];
    bool has_box[GRID_AREA]; /* by now */
    int left, top, right, bottom;
} Walk;

static bool visit(Walk *walk, int square)
{
    walk->seen[square] = true;
    walk->left = MIN(walk->left, square % GRID_SIDE);
    walk->right = MAX(walk->right, square % GRID_SIDE);
    walk->top = MIN(walk->top, square / GRID_SIDE);
    walk->bottom = MAX(walk->bottom, square / GRID_SIDE);
    return MAX(walk->right - walk->left, walk->bottom - walk->top) + 3 <= LEVEL_MAX_SIDE;
}

static bool take_steps(Walk *walk, const char *steps, Error *error)
{
    static const char letters[] = "lurd";
    static const int offsets[] = {-1, -GRID_SIDE, 1, GRID_SIDE};
    int at = GRID_MIDDLE;
    walk->squares[at] = SQUARE_PLAYER;
    visit(walk, at);
    for (size_t i = 0; steps[i]; i++) {
        const char *letter = strchr(letters, g_ascii_tolower(steps[i]));
        if (!letter)
            return error_set(error, _("move %zu is not l, u, r or d"), i + 1);
        const int offset = offsets[letter - letters];
        const bool pushes = g_ascii_isupper(steps[i]);
        at += offset;
        if (pushes && !walk->seen[at]) {
            walk->squares[at] = SQUARE_BOX;
            walk->has_box[at] = true;
        }
        if (pushes && !walk->has_box[at])
            return error_set(error, _("move %zu pushes where there can be no box"), i + 1);
        if (walk->has_box[pushes ? at + offset : at])
            return error_set(error, _("move %zu runs into a box"), i + 1);
        if (!visit(walk, at) || (pushes && !visit(walk, at + offset)))
            return error_set(error, _("the level would be larger than the limit of %d x %d"),
                             LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
        walk->has_box[at] = false;
        walk->has_box[at + offset] |= pushes;
    }
    return strpbrk(steps, "LURD") ||
           error_set(error, _("no move is a push; write those as capitals"));
}

bool drawing_from_moves(const char *steps, Level *level, Error *error)
{
    Walk *walk = g_new0(Walk, 1);
    walk->left = walk->top = GRID_SIDE;
    const bool walked = take_steps(walk, steps, error);
    for (int i = 0; i < GRID_AREA; i++)
        walk->squares[i] |= walk->has_box[i] ? SQUARE_GOAL : 0;
    if (walked)
        *level = walled(&(Level){GRID_SIDE, GRID_SIDE, walk->squares}, walk->seen);
    g_free(walk);
    return walked;
}

void drawing_turn_moves(char *moves, int quarter_turns, bool mirrored)
{
    static const char clockwise[] = "urdlURDL";
    for (; *moves; moves++) {
        const char *letter = strchr(clockwise, *moves);
        const int index = letter ? (int)(letter - clockwise) : 0;
        if (letter)
            *moves =
                clockwise[index / 4 * 4 + int_wrap((mirrored ? -index : index) + quarter_turns, 4)];
    }
}
