#include "ui/picture/view.h"

#include <glib.h>
#include <string.h>

enum {
    SPACED_PIECE_ROWS = 5, /* smaller pieces cannot spare the room for gaps */
    MARGIN = 1,
    BETWEEN = 2, /* the tray and the reference */
    LEAST_REFERENCE = 4,
    DIALOG_COLUMNS = 32
};

typedef struct {
    uint32_t corners[4]; /* in reading order */
    uint32_t across;
    uint32_t down;
} Outline;

static const Outline thin = {{U'╭', U'╮', U'╰', U'╯'}, U'─', U'│'};
static const Outline heavy = {{U'╔', U'╗', U'╚', U'╝'}, U'═', U'║'};
static const Outline heavy_in_ascii = {{'#', '#', '#', '#'}, '#', '#'};

/* Sizes the pieces and the tray, which has a rim at the sides, and above and below if spaced. */
static PictureLayout fit_tray(const Image *image, const SwapBoard *board, Rect room, int gap)
{
    const int gap_columns = 2 * gap * (board->width - 1);
    const int gap_rows = gap * (board->height - 1);
    const PieceGrid grid =
        pieces_fit(image, board->width, board->height, room.width - gap_columns - 2,
                   room.height - gap_rows - 2 * gap);
    Rect pieces = rect_centred(room, grid.across * grid.columns + gap_columns,
                               grid.down * grid.rows + gap_rows);
    pieces.y += (room.height - pieces.height) % 2; /* a spare row looks better above */
    const int rim_rows = pieces.height + 2 <= room.height;
    return (PictureLayout){
        .grid = grid, .gap = gap, .pieces = pieces, .tray = rect_inset(pieces, -1, -rim_rows)};
}

PictureLayout picture_view_fit(const Picture *picture, const SwapBoard *board, Rect area)
{
    const Image *image = picture_image(picture);
    const int least_tray = board->width * PIECE_LEAST_COLUMNS + 2;
    const int shared = area.width - 2 * MARGIN - BETWEEN;
    const Rect room = {0, area.y, MAX(shared * 7 / 10, least_tray), area.height};
    PictureLayout layout = fit_tray(image, board, room, 1);
    if (layout.grid.rows < SPACED_PIECE_ROWS)
        layout = fit_tray(image, board, room, 0);
    layout.least_width = least_tray + LEAST_REFERENCE + 2 * MARGIN + BETWEEN;

    const Rect side = {0, area.y, MAX(shared - layout.tray.width, 1), MAX(area.height * 4 / 5, 1)};
    layout.reference = picture_place(picture, side);
    const int left =
        area.x + (area.width - layout.tray.width - BETWEEN - layout.reference.width) / 2;
    layout.tray.x = left;
    layout.pieces.x = left + 1;
    layout.reference.x = left + layout.tray.width + BETWEEN;
    layout.reference.y = layout.tray.y + (layout.tray.height - layout.reference.height) / 2;
    return layout;
}

static Rect place_of(const PictureLayout *layout, int cell)
{
    const PieceGrid grid = layout->grid;
    return (Rect){layout->pieces.x + cell % grid.across * (grid.columns + 2 * layout->gap),
                  layout->pieces.y + cell / grid.across * (grid.rows + layout->gap), grid.columns,
                  grid.rows};
}

int picture_view_cell_at(const PictureLayout *layout, int x, int y)
{
    if (!rect_contains(layout->pieces, x, y))
        return NO_CELL;
    const PieceGrid grid = layout->grid;
    const int column = (x - layout->pieces.x + layout->gap) / (grid.columns + 2 * layout->gap);
    const int row = (y - layout->pieces.y) / (grid.rows + layout->gap);
    return row * grid.across + column;
}

/* The line runs outside the place: in the gaps or, without any, over the neighbours' edges. */
static void draw_outline(Frame *frame, Rect place, const Outline *outline, Color color)
{
    const bool lost_among_characters = frame->look->ascii && frame->look->depth == DEPTH_NONE;
    const Style style = {color, frame->palette->felt,
                         lost_among_characters ? STYLE_REVERSE : STYLE_BOLD};
    const Rect box = rect_inset(place, -1, -1);
    for (int far = 0; far < 2; far++) {
        const int x = box.x + far * (box.width - 1);
        const int y = box.y + far * (box.height - 1);
        canvas_fill(frame->canvas, (Rect){x, place.y, 1, place.height}, outline->down, style);
        canvas_fill(frame->canvas, (Rect){place.x, y, place.width, 1}, outline->across, style);
        canvas_put(frame->canvas, box.x, y, outline->corners[2 * far], style);
        canvas_put(frame->canvas, box.x + box.width - 1, y, outline->corners[2 * far + 1], style);
    }
}

static void draw_arrows(Frame *frame, Rect place, const char *arrows)
{
    const unsigned flags = frame->look->depth == DEPTH_NONE ? STYLE_REVERSE : STYLE_BOLD;
    canvas_label(frame->canvas, rect_centred(place, 2, 1), ALIGN_LEFT,
                 (Style){frame->palette->ink, frame->palette->hint, flags}, arrows);
}

/* One line round both pieces, and arrows across the edge that they share. */
static void draw_hint(Frame *frame, const PictureLayout *layout, int a, int b)
{
    const Rect first = place_of(layout, MIN(a, b));
    const Rect second = place_of(layout, MAX(a, b));
    const Rect both = {first.x, first.y, second.x + second.width - first.x,
                       second.y + second.height - first.y};
    draw_outline(frame, both, &thin, frame->palette->hint);
    draw_arrows(frame, both, first.y == second.y ? "←→" : "↑↓");
}

static void draw_far_hint(Frame *frame, Rect place)
{
    draw_outline(frame, place, &thin, frame->palette->hint);
    draw_arrows(frame, place, "←→");
}

static void draw_outlines(Frame *frame, const PictureLayout *layout, const SwapBoard *board,
                          const PictureMarks *marks)
{
    int a, b;
    if (marks->cursor != NO_CELL)
        draw_outline(frame, place_of(layout, marks->cursor), &thin, frame->palette->cursor);
    if (marks->hint && swap_move_read(marks->hint, &a, &b)) {
        if (swap_board_adjacent(board, a, b)) {
            draw_hint(frame, layout, a, b);
        } else {
            draw_far_hint(frame, place_of(layout, a));
            draw_far_hint(frame, place_of(layout, b));
        }
    }
    if (marks->picked != NO_CELL)
        draw_outline(frame, place_of(layout, marks->picked),
                     frame->look->ascii ? &heavy_in_ascii : &heavy, frame->palette->reach);
}

static void draw_cell(Frame *frame, const PictureLayout *layout, Picture *picture,
                      const SwapBoard *board, const bool *numbered, int cell)
{
    const Rect place = place_of(layout, cell);
    const int piece = board->pieces[cell];
    picture_draw_piece(frame, picture, layout->grid, piece, place.x, place.y, numbered[piece]);
}

void picture_view_draw(Frame *frame, const PictureLayout *layout, Picture *picture,
                       const SwapBoard *board, const PictureMarks *marks)
{
    picture_draw(frame, picture, layout->reference);
    bool numbered[SWAP_MAX_CELLS];
    if (marks->numbers)
        memset(numbered, true, sizeof numbered);
    else
        picture_find_twins(picture, frame->look, layout->grid, board->looks, numbered);

    const Rect clip = canvas_clip(frame->canvas, layout->tray);
    /* In the cursor's style, so that moving it sends no changes of colour. */
    canvas_fill(frame->canvas, layout->tray, ' ',
                (Style){frame->palette->cursor, frame->palette->felt, STYLE_BOLD});
    for (int cell = 0; cell < swap_board_cells(board); cell++)
        draw_cell(frame, layout, picture, board, numbered, cell);
    draw_outlines(frame, layout, board, marks);
    if (swap_board_adjacent(board, marks->picked, marks->cursor)) {
        /* Neither outline may hide any of the two pieces that are about to swap. */
        draw_cell(frame, layout, picture, board, numbered, marks->picked);
        draw_cell(frame, layout, picture, board, numbered, marks->cursor);
    }
    frame->canvas->clip = clip;
}

Rect picture_view_draw_won(Frame *frame, Picture *picture)
{
    Rect room = rect_inset(frame->area, MARGIN, MARGIN);
    room.width = MAX(room.width + MARGIN - DIALOG_COLUMNS, room.width / 2);
    const Rect place = picture_place(picture, room);
    picture_draw(frame, picture, place);
    return place;
}
