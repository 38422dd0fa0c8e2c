#include "ui/checkers/board/players_panel.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "ui/checkers/board/seat_look.h"

#include <glib.h>

enum { PANEL_LEAST_WIDTH = 22, PANEL_MOST_WIDTH = 34 };
enum { ROWS_A_PLAYER = 3 };
/* Distance sums, of ten pieces and of fifteen. */
enum { START_SUM = 140, HOME_SUM = 20, LARGE_START_SUM = 200, LARGE_HOME_SUM = 40 };

bool players_panel_lay_out(Frame *frame, int sixths, StarLayout *star, Rect *room)
{
    const Rect area = frame->area;
    *star =
        star_fit(frame->look, STAR_FULL_SIZE,
                 (Rect){area.x, area.y, area.width - PANEL_LEAST_WIDTH - 1, area.height}, sixths);
    const int spare = area.width - star->box.width - PANEL_LEAST_WIDTH;
    const int gap = int_clamp(spare / 4, 1, 6);
    const int width = MIN(PANEL_LEAST_WIDTH + spare / 3, PANEL_MOST_WIDTH);
    star->box.x = area.x + (area.width - star->box.width - gap - width) / 2;
    *room = (Rect){star->box.x + star->box.width + gap, area.y, width, area.height};
    return frame_require(frame, star->box.width + PANEL_LEAST_WIDTH + 1, star->box.height);
}

const char *players_panel_name(const PlayersPanel *panel, const Look *look, int seat)
{
    return panel->names[seat] ? panel->names[seat] : seat_name(look, seat);
}

static void draw_banner(Frame *frame, Rect row, const PlayersPanel *panel, int turn)
{
    const Palette *palette = frame->palette;
    Style style = frame_chosen_style(frame);
    if (turn != CHECKERS_NONE && frame->look->depth != DEPTH_NONE)
        style = (Style){palette->ink, seat_color(frame->look, turn),
                        frame->look->depth == DEPTH_8 ? 0 : STYLE_BOLD};
    canvas_fill(frame->canvas, row, ' ', style);
    row = rect_inset(row, 1, 0);
    if (turn == CHECKERS_NONE) {
        canvas_label(frame->canvas, row, ALIGN_CENTRE, style, _("Game over"));
        return;
    }
    if (panel->seconds_left >= 0)
        row.width -= 1 + canvas_labelf(frame->canvas, row, ALIGN_RIGHT, style, _("%d s"),
                                       panel->seconds_left);
    /* In parts, so that a long name is what gets cut. */
    g_auto(GStrv) parts = g_strsplit(_("%s to move"), "%s", 2);
    const char *after = parts[1] ? parts[1] : "";
    int used = canvas_label(frame->canvas, row, ALIGN_LEFT, style, parts[0]);
    const Rect name = {row.x + used, row.y, row.width - used - utf8_width(after), 1};
    used += canvas_label(frame->canvas, name, ALIGN_LEFT, style,
                         players_panel_name(panel, frame->look, turn));
    canvas_text(frame->canvas, row.x + used, row.y, style, after);
}

static void draw_progress(Frame *frame, Rect row, const Checkers *game, int seat)
{
    const Style done = {seat_color(frame->look, seat), COLOR_NONE, 0};
    const Style to_go = {COLOR(0x585858, ANSI_WHITE), COLOR_NONE, 0};
    const Style words = {frame->palette->chalk, COLOR_NONE, 0};
    const CheckersStatus status = checkers_status(game, seat);
    if (status == CHECKERS_FORFEITED) {
        canvas_label(frame->canvas, row, ALIGN_LEFT, words, _("Forfeited"));
    } else if (status == CHECKERS_HOME) {
        const int moves = checkers_turns_taken(game, seat);
        canvas_labelf(frame->canvas, row, ALIGN_LEFT, done,
                      /* Translators: %s is a place, such as 1st. */
                      P_("%s, in %d move", "%s, in %d moves", moves),
                      seat_place_name(checkers_place(game, seat)), moves);
    } else {
        const int width =
            row.width - 1 -
            canvas_labelf(frame->canvas, row, ALIGN_RIGHT, words, "%d/%d",
                          checkers_pieces_home(game, seat), checkers_piece_count(game));
        const bool is_large = checkers_piece_count(game) > CHECKERS_PIECES;
        const int start = is_large ? LARGE_START_SUM : START_SUM;
        const int home = is_large ? LARGE_HOME_SUM : HOME_SUM;
        const int come = width * (start - checkers_distance_sum(game, seat)) / (start - home);
        for (int i = 0; i < width; i++)
            canvas_put(frame->canvas, row.x + i, row.y,
                       i >= come            ? U'─'
                       : frame->look->ascii ? U'='
                                            : U'━',
                       i < come ? done : to_go);
    }
}

static void draw_player(Frame *frame, Rect row, const PlayersPanel *panel, const Checkers *game,
                        int seat)
{
    const Style own = {seat_color(frame->look, seat), COLOR_NONE, STYLE_BOLD};
    const Style note = {COLOR(0xA8A8A8, ANSI_WHITE), COLOR_NONE, 0};
    if (seat == checkers_turn(game))
        canvas_put(frame->canvas, row.x, row.y, U'▸', own);
    canvas_put(frame->canvas, row.x + 1, row.y, seat_glyph(frame->look, seat), own);
    row = (Rect){row.x + 3, row.y, row.width - 4, 1};
    const int used = 1 + canvas_label(frame->canvas, row, ALIGN_LEFT, own,
                                      players_panel_name(panel, frame->look, seat));
    canvas_label(frame->canvas, (Rect){row.x + used, row.y, row.width - used, 1}, ALIGN_RIGHT, note,
                 panel->notes[seat] ? panel->notes[seat] : "");
    draw_progress(frame, rect_row(row, 1), game, seat);
}

Rect players_panel_draw(Frame *frame, Rect room, const PlayersPanel *panel, const Checkers *game)
{
    const CheckersSeats *seats = checkers_seats(game);
    const Rect box =
        rect_centred(room, room.width, MIN(2 + seats->count * ROWS_A_PLAYER, room.height));
    /* On felt, because some of the players' colours do not show on a light page. */
    canvas_fill(frame->canvas, box, ' ', (Style){COLOR_NONE, frame->palette->felt, 0});
    draw_banner(frame, rect_row(box, 0), panel, checkers_turn(game));
    for (int i = 0; i < seats->count; i++)
        draw_player(frame, rect_row(box, 2 + i * ROWS_A_PLAYER), panel, game, seats->seats[i]);
    return box;
}

int players_panel_seat_at(Rect box, const Checkers *game, int x, int y)
{
    const CheckersSeats *seats = checkers_seats(game);
    const int index = (y - box.y - 2) / ROWS_A_PLAYER;
    const bool is_player = rect_contains(box, x, y) && y >= box.y + 2 && index < seats->count;
    return is_player ? seats->seats[index] : CHECKERS_NONE;
}
