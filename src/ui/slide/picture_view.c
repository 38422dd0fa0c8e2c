#include "ui/slide/picture_view.h"

#include "ui/picture/pieces.h"

SlideLayout slide_picture_fit(const Picture *picture, const SlideBoard *board, Rect room)
{
    const PieceGrid grid = pieces_fit(picture_image(picture), board->width, board->height,
                                      room.width - 2, room.height - 2);
    const Rect tiles = rect_centred(room, grid.across * grid.columns, grid.down * grid.rows);
    return (SlideLayout){rect_inset(tiles, -1, -1), tiles, grid.columns, grid.rows};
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
        const Rect place = slide_view_place(layout, cell);
        const int piece = won ? cell : board->tiles[cell] - 1;
        if (piece >= 0)
            picture_draw_piece(frame, picture, grid, piece, place.x, place.y,
                               !won && (numbered || twins[piece]));
        else /* left empty, it would pass for a piece of night sky or of snow */
            canvas_fill(frame->canvas, place, frame->look->ascii ? '/' : U'╱',
                        frame_muted_style(frame));
    }
    if (hint) {
        const Rect mark =
            rect_centred(slide_view_place(layout, slide_board_mover(board, hint)), 3, 1);
        const Style style = {frame->palette->ink, frame->palette->hint,
                             frame->look->depth == DEPTH_NONE ? STYLE_REVERSE : 0};
        canvas_fill(frame->canvas, mark, ' ', style);
        canvas_put(frame->canvas, mark.x + 1, mark.y, slide_view_arrow(hint), style);
    }
}
