#include "ui/slide/view.h"

#include "base/utf8.h"
#include "ui/app/font.h"

#include <glib.h>

enum { TALLEST_TILE = 12, FRAME_COLUMNS = 3, FRAME_ROWS = 2, WIDEST_DIGITS = 7, WIDEST_LETTER = 5 };

typedef struct {
    Rect place; /* with the gap to its right and below */
    SlideWord label;
    Color color;
    bool home;
    char hint;
} Tile;

/* Twice the height looks square; the smallest need a little more for two digits. */
static int tile_width_for(int height)
{
    return height <= 2 ? height + 3 : 2 * height;
}

SlideLayout slide_view_fit(const SlideBoard *board, Rect room)
{
    int height = TALLEST_TILE;
    for (; height > 1; height--) {
        const bool framed = height > 2; /* small tiles are worth more than a frame */
        if (board->height * height + framed * FRAME_ROWS <= room.height &&
            board->width * tile_width_for(height) + framed * FRAME_COLUMNS <= room.width)
            break;
    }
    SlideLayout layout = {.tile_width = tile_width_for(height), .tile_height = height};
    const int columns = board->width * layout.tile_width;
    const int rows = board->height * height;
    const bool framed = columns + FRAME_COLUMNS <= room.width && rows + FRAME_ROWS <= room.height;
    layout.tray = rect_centred(room, columns + framed * FRAME_COLUMNS, rows + framed * FRAME_ROWS);
    layout.tiles = (Rect){layout.tray.x + 2 * framed, layout.tray.y + framed, columns, rows};
    return layout;
}

/* A cell's tile, with the gap to its right and below. */
static Rect place_of(const SlideLayout *layout, int cell)
{
    const int across = layout->tiles.width / layout->tile_width;
    return (Rect){layout->tiles.x + cell % across * layout->tile_width,
                  layout->tiles.y + cell / across * layout->tile_height, layout->tile_width,
                  layout->tile_height};
}

int slide_view_cell_at(const SlideLayout *layout, int x, int y)
{
    if (!rect_contains(layout->tiles, x, y))
        return -1;
    return (y - layout->tiles.y) / layout->tile_height *
               (layout->tiles.width / layout->tile_width) +
           (x - layout->tiles.x) / layout->tile_width;
}

static uint32_t arrow_for(char step)
{
    return step == 'U' ? U'▲' : step == 'D' ? U'▼' : step == 'L' ? U'◀' : U'▶';
}

static void draw_tray(Frame *frame, const SlideLayout *layout)
{
    const Rect tray = layout->tray;
    const bool framed = tray.y != layout->tiles.y;
    const Style felt = {COLOR_NONE, frame->palette->felt, 0};
    if (framed && look_has_pixels(frame->look)) {
        const Rect pixels = {tray.x, 2 * tray.y, tray.width, 2 * tray.height - 1};
        canvas_pixels(frame->canvas, pixels, frame->palette->frame);
        canvas_pixels(frame->canvas, rect_inset(pixels, 1, 1), frame->palette->felt);
        return;
    }
    canvas_fill(frame->canvas, tray, ' ', felt);
    if (framed)
        canvas_border(frame->canvas, tray, (Style){frame->palette->tile, COLOR_NONE, 0});
}

static void draw_label(Frame *frame, const Tile *tile, Rect row, Style style)
{
    const int width = utf8_width(tile->label.text);
    const int x = row.x + (row.width - width + 1) / 2;
    canvas_text(frame->canvas, x, row.y, style, tile->label.text);
    if (tile->hint)
        canvas_put(frame->canvas, MAX(x - 2, row.x), row.y, arrow_for(tile->hint), style);
}

/* Gives a whole row of the face one pair of colours: each change of pair costs the terminal some
 * twenty bytes, on every move. */
static Style paint_row(Canvas *canvas, const Tile *tile, int y, Color ink)
{
    const Style style = {ink, tile->color, 0};
    canvas_fill(canvas, (Rect){tile->place.x, y, tile->place.width - 1, 1}, ' ', style);
    return style;
}

static void draw_large_label(Frame *frame, const Tile *tile, Rect face, int scale)
{
    Canvas *canvas = frame->canvas;
    const int x = face.x + (face.width - font_width(tile->label.text) * scale + 1) / 2;
    const int y = face.y + (face.height - FONT_HEIGHT * scale + 1) / 2;
    for (int row = y / 2; 2 * row < y + FONT_HEIGHT * scale; row++)
        paint_row(canvas, tile, row, frame->palette->ink);
    font_draw(canvas, x, y, scale, frame->palette->ink, tile->label.text);

    /* Also as text, like a playing card's corner, for whatever reads the screen aloud. */
    const int top = tile->place.y;
    const Color faint = color_with_ansi(color_darker(tile->color, 33), ANSI_BLACK);
    canvas_text(canvas, face.x + 1, top, paint_row(canvas, tile, top, faint), tile->label.text);
    if (tile->hint)
        canvas_put(canvas, face.x + face.width - 2, top, arrow_for(tile->hint),
                   (Style){.fg = frame->palette->ink});
}

/* `label_width` is that of the board's widest label, so that all tiles get the same size. */
static void draw_solid_tile(Frame *frame, const Tile *tile, int label_width)
{
    Canvas *canvas = frame->canvas;
    const Rect place = tile->place;
    const Rect face = {place.x, 2 * place.y, place.width - 1, MAX(2 * place.height - 2, 2)};
    canvas_pixels(canvas, face, tile->color);
    if (place.height > 1)
        canvas_pixels(canvas, (Rect){face.x, face.y + face.height, face.width, 1},
                      color_darker(tile->color, 33));

    const int scale = MIN((face.width - 2) / label_width, face.height / 8);
    const int middle = place.y + (place.height - 1) / 2;
    if (scale > 0)
        draw_large_label(frame, tile, face, scale);
    else
        draw_label(frame, tile, (Rect){face.x, middle, face.width, 1},
                   paint_row(canvas, tile, middle, frame->palette->ink));
}

/* Without half blocks a tile is a patch of colour with a gap below; without colour, an outline. */
static void draw_plain_tile(Frame *frame, const Tile *tile)
{
    Canvas *canvas = frame->canvas;
    const Rect place = tile->place;
    const bool colorless = frame->look->depth == DEPTH_NONE;
    const bool boxed = colorless && place.height >= 3;
    const Rect face = {place.x, place.y, place.width - 1, MAX(place.height - !boxed, 1)};
    Style style = {frame->palette->ink, tile->color,
                   colorless && (!boxed || tile->hint) ? STYLE_REVERSE : 0};
    canvas_fill(canvas, face, ' ', style);
    if (boxed)
        canvas_border(canvas, face, style);
    if (colorless)
        style.flags |= STYLE_BOLD | (tile->home ? STYLE_UNDERLINE : 0);
    draw_label(frame, tile, rect_row(rect_inset(face, boxed, 0), (face.height - 1) / 2), style);
}

static Color color_of(const Palette *palette, SlideScheme scheme, const SlideBoard *board, int cell,
                      bool home)
{
    static const Color bands[] = {COLOR(0xFF8787, ANSI_RED), COLOR(0xFFD75F, ANSI_YELLOW),
                                  COLOR(0x87D787, ANSI_GREEN), COLOR(0x87AFFF, ANSI_WHITE),
                                  COLOR(0xD787FF, ANSI_MAGENTA)};
    if (scheme == SCHEME_PLAIN)
        return home ? palette->tile_home : palette->tile;
    /* Counted from the side that is solved first, which is the one away from the gap. */
    const int goal = slide_board_home(board, board->tiles[cell]);
    const int place = board->goal == SLIDE_GOAL_FIRST ? slide_board_cells(board) - 1 - goal : goal;
    const int row = place / board->width;
    const int band = scheme == SCHEME_ROWS ? row : MIN(row, place % board->width);
    const Color color = bands[band % (int)G_N_ELEMENTS(bands)];
    return band < (int)G_N_ELEMENTS(bands) ? color : color_lighter(color, 55);
}

void slide_view_draw(Frame *frame, const SlideLayout *layout, const SlideBoard *board, char hint)
{
    const Palette *palette = frame->palette;
    const bool won = slide_board_is_won(board);
    const int hinted = hint ? slide_board_mover(board, hint) : -1;
    const bool two_digits = board->labels == SLIDE_NUMBERS && slide_board_cells(board) > 10;
    draw_tray(frame, layout);
    for (int cell = 0; cell < slide_board_cells(board); cell++) {
        if (board->tiles[cell] == SLIDE_BLANK)
            continue;
        Tile tile = {.place = place_of(layout, cell),
                     .label = slide_tile_name(board->labels, board->tiles[cell]),
                     .home = won || slide_board_home(board, board->tiles[cell]) == cell,
                     .hint = (char)(cell == hinted ? hint : 0)};
        tile.color =
            tile.hint ? palette->hint : color_of(palette, layout->scheme, board, cell, tile.home);
        if (look_has_pixels(frame->look))
            draw_solid_tile(frame, &tile, two_digits ? WIDEST_DIGITS : WIDEST_LETTER);
        else
            draw_plain_tile(frame, &tile);
    }
}

void slide_view_draw_goal(Frame *frame, const SlideLayout *layout, const SlideBoard *goal)
{
    const Palette *palette = frame->palette;
    Palette quiet = *palette;
    quiet.tile_home = COLOR(0xBCBCBC, ANSI_WHITE);
    quiet.tile = quiet.tile_home;
    quiet.frame = COLOR(0x585858, ANSI_BLACK);
    frame->palette = &quiet;
    slide_view_draw(frame, layout, goal, 0);
    frame->palette = palette;
}

SlideLayout slide_picture_fit(const Picture *picture, const SlideBoard *board, Rect room)
{
    const PieceGrid grid = pieces_fit(picture_image(picture), board->width, board->height,
                                      room.width - 2, room.height - 2);
    const Rect tiles = rect_centred(room, grid.across * grid.columns, grid.down * grid.rows);
    return (SlideLayout){rect_inset(tiles, -1, -1), tiles, grid.columns, grid.rows, SCHEME_PLAIN};
}

void slide_picture_draw(Frame *frame, const SlideLayout *layout, Picture *picture,
                        const SlideBoard *board, char hint, bool numbered)
{
    const PieceGrid grid = {board->width, board->height, layout->tile_width, layout->tile_height};
    const bool won = slide_board_is_won(board);
    bool twins[SLIDE_MAX_CELLS];
    picture_find_twins(picture, frame->look, grid, NULL, twins);
    canvas_border(frame->canvas, layout->tray, frame_muted_style(frame));
    for (int cell = 0; cell < slide_board_cells(board); cell++) {
        const Rect place = place_of(layout, cell);
        const int piece = won ? cell : board->tiles[cell] - 1;
        if (piece >= 0)
            picture_draw_piece(frame, picture, grid, piece, place.x, place.y,
                               !won && (numbered || twins[piece]));
        else /* left empty, it would pass for a piece of night sky or of snow */
            canvas_fill(frame->canvas, place, frame->look->ascii ? '/' : U'╱',
                        frame_muted_style(frame));
    }
    if (hint) {
        const Rect mark = rect_centred(place_of(layout, slide_board_mover(board, hint)), 3, 1);
        const Style style = {frame->palette->ink, frame->palette->hint,
                             frame->look->depth == DEPTH_NONE ? STYLE_REVERSE : 0};
        canvas_fill(frame->canvas, mark, ' ', style);
        canvas_put(frame->canvas, mark.x + 1, mark.y, arrow_for(hint), style);
    }
}
