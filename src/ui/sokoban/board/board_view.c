#include "ui/sokoban/board/board_view.h"

#include "base/numbers.h"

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

/* Jumps to put the focus in the middle, rather than redrawing everything on each step. */
static int follow(int first, int count, int focus)
{
    const int margin = MIN(SCROLL_MARGIN, count / 3);
    return focus < first + margin || focus >= first + count - margin ? focus - count / 2 : first;
}

static void lay_out(BoardView *view, const Look *look, Rect room, const BoardScene *scene)
{
    const Level *level = scene->level;
    const int largest = MIN(sprite_largest_scale(look), room.height / LEAST_SQUARES_HIGH);
    view->scale = int_clamp(scale_that_fits(level, room), 1, MAX(largest, 2));
    Rect shown = {view->shown.x, view->shown.y, MIN(level->width, room.width / 2),
                  MIN(level->height, room.height)};
    const bool resized = shown.width != view->shown.width || shown.height != view->shown.height;
    if (scene->focus != NO_SQUARE && (resized || scene->focus != view->focus)) {
        shown.x = follow(shown.x, shown.width, scene->focus % level->width);
        shown.y = follow(shown.y, shown.height, scene->focus / level->width);
    }
    shown.x = int_clamp(shown.x, 0, level->width - shown.width);
    shown.y = int_clamp(shown.y, 0, level->height - shown.height);
    view->shown = shown;
    view->place = rect_centred(room, 2 * view->scale * shown.width, view->scale * shown.height);
    view->width = level->width;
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

void board_view_draw(BoardView *view, Frame *frame, Rect room, const BoardScene *scene)
{
    const Level *level = scene->level;
    lay_out(view, frame->look, room, scene);
    g_autofree bool *drawn = find_drawn(level, scene->all_floor);
    for (int y = 0; y < view->shown.height; y++) {
        for (int x = 0; x < view->shown.width; x++) {
            const int square = (view->shown.y + y) * level->width + view->shown.x + x;
            const uint8_t mark = scene->marks ? scene->marks[square] : MARK_NONE;
            if (drawn[square] || mark != MARK_NONE)
                sprite_draw(frame, view->place.x + 2 * view->scale * x,
                            view->place.y + view->scale * y, view->scale, level->squares[square],
                            mark);
        }
    }
    draw_scroll_arrows(view, frame, level);
}

int board_view_square_at(const BoardView *view, int x, int y)
{
    if (!rect_contains(view->place, x, y))
        return NO_SQUARE;
    return (view->shown.y + (y - view->place.y) / view->scale) * view->width + view->shown.x +
           (x - view->place.x) / (2 * view->scale);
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
