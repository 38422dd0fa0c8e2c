#include "ui/sokoban/board/board_view.h"

#include "base/numbers.h"
#include "sokoban/rules/direction.h"

#include <glib.h>

/* However tiny the level, the room stays this many squares high. */
enum { LEAST_SQUARES_HIGH = 6, SCROLL_MARGIN = 2, WHEEL_ROWS = 3 };

static const struct {
    int dx;
    int dy;
    const char *text;
} arrows[SCROLL_ARROWS] = {{-1, 0, "←←"}, {1, 0, "→→"}, {0, -1, "↑↑"}, {0, 1, "↓↓"}};

static int scale_that_fits(const Level *level, Rect room)
{
    return MIN(room.width / (2 * level->width), room.height / level->height);
}

/* The level's size as it is shown; without squares. */
static Level turned_size(int width, int height, int orientation)
{
    return orientation % 2 ? (Level){height, width, NULL} : (Level){width, height, NULL};
}

/* The level's square that is shown in column x of row y. */
static int square_shown_at(const BoardView *view, int x, int y)
{
    const int turns = view->orientation % DIRECTIONS;
    const int columns[] = {x, y, view->width - 1 - x, view->width - 1 - y};
    const int rows[] = {y, view->height - 1 - x, view->height - 1 - y, x};
    const bool mirrored = view->orientation & BOARD_MIRRORED;
    return rows[turns] * view->width +
           (mirrored ? view->width - 1 - columns[turns] : columns[turns]);
}

static Rect where_shown(const BoardView *view, int square)
{
    const int column = square % view->width;
    const int x = view->orientation & BOARD_MIRRORED ? view->width - 1 - column : column;
    const int y = square / view->width;
    const int columns[] = {x, view->height - 1 - y, view->width - 1 - x, y};
    const int rows[] = {y, x, view->height - 1 - y, view->width - 1 - x};
    return (Rect){columns[view->orientation % DIRECTIONS], rows[view->orientation % DIRECTIONS], 1,
                  1};
}

static int mirror_direction(int orientation, int direction)
{
    const bool across = direction == LEFT || direction == RIGHT;
    return orientation & BOARD_MIRRORED && across ? opposite(direction) : direction;
}

int board_direction_of(int orientation, int dx, int dy)
{
    const int shown = dx < 0 ? LEFT : dx > 0 ? RIGHT : dy < 0 ? UP : DOWN;
    return mirror_direction(orientation, int_wrap(shown - orientation, DIRECTIONS));
}

void board_view_fold(Frame *frame, const BoardScene *scene)
{
    const Level size = turned_size(scene->level->width, scene->level->height, scene->orientation);
    Rect folded = frame->area;
    folded.height += FRAME_FOLDED_ROWS;
    const int scale = scale_that_fits(&size, frame->area);
    if (scale < 2 && scale_that_fits(&size, folded) > scale)
        frame_fold(frame);
}

/* Jumps to put the focus in the middle, rather than redrawing everything on each step. */
static int follow(int first, int count, int focus)
{
    const int margin = MIN(SCROLL_MARGIN, count / 3);
    return focus < first + margin || focus >= first + count - margin ? focus - count / 2 : first;
}

static void lay_out(BoardView *view, const Look *look, Rect room, const BoardScene *scene)
{
    const bool turned = view->orientation != scene->orientation;
    view->width = scene->level->width;
    view->height = scene->level->height;
    view->orientation = scene->orientation;
    const Level size = turned_size(view->width, view->height, view->orientation);
    const Level *level = &size;
    const int largest = MIN(sprite_largest_scale(look), room.height / LEAST_SQUARES_HIGH);
    view->scale = int_clamp(scale_that_fits(level, room), 1, MAX(largest, 2));
    Rect shown = {view->shown.x, view->shown.y, MIN(level->width, room.width / 2),
                  MIN(level->height, room.height)};
    const bool resized = shown.width != view->shown.width || shown.height != view->shown.height;
    if (scene->focus != NO_SQUARE && (resized || turned || scene->focus != view->focus)) {
        const Rect focus = where_shown(view, scene->focus);
        shown.x = follow(shown.x, shown.width, focus.x);
        shown.y = follow(shown.y, shown.height, focus.y);
    }
    shown.x = int_clamp(shown.x, 0, level->width - shown.width);
    shown.y = int_clamp(shown.y, 0, level->height - shown.height);
    view->shown = shown;
    view->place = rect_centred(room, 2 * view->scale * shown.width, view->scale * shown.height);
    view->focus = scene->focus;
}

/* Which squares are drawn. The caller frees the array. */
static bool *find_drawn(const Level *level, bool all_floor)
{
    const int area = level->width * level->height;
    bool *drawn = g_new0(bool, (size_t)area);
    level_mark_inside(level, drawn);
    for (int i = 0; i < area; i++)
        drawn[i] = drawn[i] || all_floor || level->squares[i] != 0;
    return drawn;
}

static void draw_scroll_arrows(BoardView *view, Frame *frame, const Level *level)
{
    const Rect place = view->place;
    const Rect shown = view->shown;
    const bool goes_on[SCROLL_ARROWS] = {shown.x > 0, level->width > shown.x + shown.width,
                                         shown.y > 0, level->height > shown.y + shown.height};
    for (int i = 0; i < SCROLL_ARROWS; i++) {
        const int x = place.x + (arrows[i].dx + 1) * (place.width - 2) / 2;
        const int y = place.y + (arrows[i].dy + 1) * (place.height - 1) / 2;
        view->arrows[i] = goes_on[i] ? (Rect){x, y, 2, 1} : (Rect){0};
        if (goes_on[i])
            canvas_text(frame->canvas, x, y, frame_chosen_style(frame), arrows[i].text);
    }
}

static uint8_t mark_of(const BoardScene *scene, int square)
{
    const int width = scene->level->width;
    int mark = scene->marks ? scene->marks[square] : MARK_NONE;
    const int arrow = (mark & ~MARK_FLAGS) - MARK_LEFT;
    if (arrow >= LEFT && arrow <= DOWN)
        mark +=
            (mirror_direction(scene->orientation, arrow) + scene->orientation) % DIRECTIONS - arrow;
    if (scene->grid && (square % width + square / width) % 2)
        mark |= MARK_GRID;
    return (uint8_t)(scene->dead && scene->dead[square] ? mark | MARK_DEAD : mark);
}

void board_view_draw(BoardView *view, Frame *frame, Rect room, const BoardScene *scene)
{
    const Level *level = scene->level;
    lay_out(view, frame->look, room, scene);
    g_autofree bool *drawn = find_drawn(scene->plan ? scene->plan : level, scene->all_floor);
    for (int y = 0; y < view->shown.height; y++) {
        for (int x = 0; x < view->shown.width; x++) {
            const int square = square_shown_at(view, view->shown.x + x, view->shown.y + y);
            const uint8_t mark = mark_of(scene, square);
            if (drawn[square] || level->squares[square] || (mark & ~MARK_GRID) != MARK_NONE)
                sprite_draw(frame, view->place.x + 2 * view->scale * x,
                            view->place.y + view->scale * y, view->scale, level->squares[square],
                            mark);
        }
    }
    const Level size = turned_size(view->width, view->height, view->orientation);
    draw_scroll_arrows(view, frame, &size);
}

int board_view_square_at(const BoardView *view, int x, int y)
{
    if (!rect_contains(view->place, x, y))
        return NO_SQUARE;
    return square_shown_at(view, view->shown.x + (x - view->place.x) / (2 * view->scale),
                           view->shown.y + (y - view->place.y) / view->scale);
}

bool board_view_wheel(BoardView *view, const Mouse *mouse)
{
    const int turn = (mouse->kind == MOUSE_WHEEL_DOWN) - (mouse->kind == MOUSE_WHEEL_UP);
    view->shown.y += turn * WHEEL_ROWS;
    return turn != 0;
}

bool board_view_press_arrow(BoardView *view, int x, int y)
{
    for (int i = 0; i < SCROLL_ARROWS; i++) {
        if (rect_contains(view->arrows[i], x, y)) {
            view->shown.x += arrows[i].dx * view->shown.width / 2;
            view->shown.y += arrows[i].dy * view->shown.height / 2;
            return true;
        }
    }
    return false;
}

static void draw_dot(Frame *frame, int x, int half_row, uint8_t square)
{
    if (look_has_pixels(frame->look))
        canvas_pixel(frame->canvas, x, half_row, sprite_color(frame->palette, square));
    else
        canvas_put(frame->canvas, x, half_row / 2, (uint32_t)level_square_symbol(square),
                   (Style){sprite_color(frame->palette, square), COLOR_NONE, 0});
}

/* One pixel or character for each square, or for each few. */
static void draw_miniature(Frame *frame, Rect room, const Level *level)
{
    const int per_row = look_has_pixels(frame->look) ? 2 : 1;
    const int rows = room.height * per_row;
    const int stride =
        MAX((level->width + room.width - 1) / room.width, (level->height + rows - 1) / rows);
    const int width = (level->width + stride - 1) / stride;
    const int height = (level->height + stride - 1) / stride;
    const Rect place = rect_centred(room, width, (height + per_row - 1) / per_row);
    g_autofree bool *drawn = find_drawn(level, false);
    /* Walls come first and the player last, so that what matters most ends on top. */
    const uint8_t layers[] = {0, SQUARE_WALL, SQUARE_GOAL, SQUARE_BOX, SQUARE_PLAYER};
    for (size_t layer = 0; layer < G_N_ELEMENTS(layers); layer++)
        for (int i = 0; i < level->width * level->height; i++)
            if (drawn[i] && (layer == 0 ? !level->squares[i] : level->squares[i] & layers[layer]))
                draw_dot(frame, place.x + i % level->width / stride,
                         2 * place.y + i / level->width / stride * 2 / per_row, level->squares[i]);
}

void board_view_draw_whole(Frame *frame, Rect room, const Level *level)
{
    if (level->width == 0 || room.width < 1 || room.height < 1)
        return;
    if (scale_that_fits(level, room) > 0)
        board_view_draw(&(BoardView){0}, frame, room,
                        &(BoardScene){.level = level, .focus = NO_SQUARE});
    else
        draw_miniature(frame, room, level);
}
