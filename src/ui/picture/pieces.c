#include "ui/picture/pieces.h"

enum { ROOMY_PIECE = 9 /* columns from which a number gets a margin */ };

static const char numbers_setting[] = "picture.numbers";

bool picture_shows_numbers(App *app)
{
    const bool hard_to_make_out = app_look(app)->depth == DEPTH_NONE;
    return settings_get_int(app_settings(app), numbers_setting, 0, 1, hard_to_make_out);
}

void picture_switch_numbers(App *app)
{
    settings_set_int(app_settings(app), numbers_setting, !picture_shows_numbers(app));
}

static const Cells *cells_of(Picture *picture, const Look *look, PieceGrid grid)
{
    return picture_cells(picture, look, grid.across * grid.columns, grid.down * grid.rows);
}

void picture_draw_piece(Frame *frame, Picture *picture, PieceGrid grid, int piece, int x, int y,
                        bool numbered)
{
    const Cells *cells = cells_of(picture, frame->look, grid);
    for (int row = 0; row < grid.rows; row++)
        for (int column = 0; column < grid.columns; column++)
            picture_put_cell(frame, x + column, y + row,
                             pieces_cell(cells, grid, piece, column, row));
    if (!numbered)
        return;
    const unsigned flags = frame->look->depth == DEPTH_NONE ? STYLE_REVERSE : STYLE_BOLD;
    const Style style = {frame->palette->chalk, frame->palette->ink, flags};
    const char *margin = grid.columns >= ROOMY_PIECE ? " " : "";
    canvas_textf(frame->canvas, x, y, style, "%s%d%s", margin, piece + 1, margin);
}

void picture_find_twins(Picture *picture, const Look *look, PieceGrid grid, const uint8_t *looks,
                        bool *twins)
{
    const Cells *cells = cells_of(picture, look, grid);
    for (int a = 0; a < grid.across * grid.down; a++) {
        twins[a] = false;
        for (int b = 0; b < a; b++) {
            const bool settled = (twins[a] && twins[b]) || (looks && looks[a] == looks[b]);
            if (!settled && pieces_alike_on_screen(cells, grid, a, b))
                twins[a] = twins[b] = true;
        }
    }
}
