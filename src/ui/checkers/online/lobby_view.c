#include "ui/checkers/online/lobby_view.h"

#include "base/numbers.h"
#include "net/protocol/wire_board.h"
#include "ui/checkers/board/players_panel.h"
#include "ui/checkers/board/seat_look.h"
#include "ui/checkers/board/star_view.h"
#include "ui/checkers/online/words.h"

#include <glib.h>

enum { ROWS_A_SEAT = 3, BANNER_ROWS = 2 };

static const Color faint = COLOR(0xA8A8A8, ANSI_WHITE);

/* Servers seat in order of joining. Those who have left unnamed may still be listed, so the
 * newest, ourselves among them, are the ones shown. */
typedef struct {
    CheckersSeats seats;
    const ClientMember *members;
    int count;
    int own; /* an index, or -1 */
} Seating;

static Seating seating_of(const OnlineSession *session)
{
    const Client *client = online_session_client(session);
    const int count = MIN(client->member_count, WIRE_ROOM_SIZE);
    int seats = MAX(online_session_seats(session), count);
    seats += wire_seats(seats).count == 0;
    const int hidden = client->member_count - count;
    return (Seating){wire_seats(seats), client->members + hidden, count,
                     MAX(client_find_member(client, client->name) - hidden, -1)};
}

static void draw_star(Frame *frame, const StarLayout *layout, const Seating *seating)
{
    Checkers *game = checkers_new(&seating->seats, CHECKERS_FAIR);
    for (int i = seating->count; i < seating->seats.count; i++)
        checkers_forfeit(game, seating->seats.seats[i]);
    const StarScene scene = star_scene_of(game);
    star_draw(frame, layout, &scene);
    checkers_free(game);
}

static void draw_seat(Frame *frame, Rect row, const Seating *seating, int index)
{
    const int seat = seating->seats.seats[index];
    const Style own = {seat_color(frame->look, seat), COLOR_NONE, STYLE_BOLD};
    const Style note = {faint, COLOR_NONE, 0};
    canvas_put(frame->canvas, row.x + 1, row.y, seat_glyph(frame->look, seat), own);
    row = (Rect){row.x + 3, row.y, row.width - 4, 1};
    if (index >= seating->count) {
        canvas_label(frame->canvas, row, ALIGN_LEFT, note, "Empty seat");
        return;
    }
    const ClientMember *member = &seating->members[index];
    canvas_label(frame->canvas, row, ALIGN_LEFT, own, member->name);
    row = rect_row(row, 1);
    if (member->ready)
        canvas_label(frame->canvas, row, ALIGN_LEFT,
                     (Style){frame->palette->chalk, COLOR_NONE, STYLE_BOLD}, "✓ ready");
    else
        canvas_label(frame->canvas, row, ALIGN_LEFT, note, "not ready");
    if (index == seating->own)
        canvas_label(frame->canvas, row, ALIGN_RIGHT, note, "you");
}

static void draw_card(Frame *frame, Rect room, const OnlineSession *session, const Seating *seating)
{
    const Client *client = online_session_client(session);
    const int rows = BANNER_ROWS + seating->seats.count * ROWS_A_SEAT;
    const Rect box = rect_centred(room, room.width, MIN(rows, room.height));
    const Style banner = frame_chosen_style(frame);
    canvas_fill(frame->canvas, box, ' ', (Style){COLOR_NONE, frame->palette->felt, 0});
    canvas_fill(frame->canvas, rect_row(box, 0), ' ', banner);
    if (client->phase == CLIENT_JOINING)
        canvas_label(frame->canvas, box, ALIGN_CENTRE, banner, "Connecting");
    else
        canvas_labelf(frame->canvas, box, ALIGN_CENTRE, banner, "%d in the lobby",
                      client_head_count(client));
    for (int i = 0; i < seating->seats.count; i++)
        draw_seat(frame, rect_row(box, BANNER_ROWS + i * ROWS_A_SEAT), seating, i);
}

static const char *advice(const OnlineSession *session)
{
    const int heads = client_head_count(online_session_client(session));
    if (!online_session_is_starting(session) && online_session_request(session)->hosts)
        return heads < online_session_seats(session)
                   ? "Wait for friends, or press Enter to start with computers in the empty seats."
                   : "Press Enter to start.";
    if (!online_session_is_starting(session))
        return "Press Enter once everyone is here. The game starts when all are ready.";
    if (heads == 1)
        return "Waiting for another player.";
    return wire_seats(heads).count == 0 ? "Five cannot play: one more must come, or one go."
                                        : "Waiting for the others to be ready.";
}

static void draw_words(Frame *frame, const OnlineSession *session)
{
    const Client *client = online_session_client(session);
    frame_title(frame, "online");
    frame_stat(frame, "Host", "%s", online_session_address(session));
    frame_stat(frame, "Room", "%s", client->room);
    if (client->unnamed_leavers > 0)
        frame_stat(frame, "Left, though listed", "%d", client->unnamed_leavers);
    if (client->phase == CLIENT_JOINING)
        frame_message(frame, TONE_PLAIN, "Connecting to %s. Esc cancels.",
                      online_session_address(session));
    else if (client->notice_count > 0)
        frame_message(frame, TONE_BAD, "%s", words_as_sentence(&client->notice).message);
    else
        frame_message(frame, TONE_PLAIN, "%s", advice(session));
}

void lobby_view_draw(Frame *frame, const OnlineSession *session)
{
    const Seating seating = seating_of(session);
    const int bottom = seating.seats.seats[MAX(seating.own, 0)];
    const int sixths = int_wrap(CHECKERS_BOTTOM_CAMP - bottom, CHECKERS_CAMPS);
    StarLayout layout;
    Rect card;
    if (!players_panel_lay_out(frame, sixths, &layout, &card))
        return;
    draw_star(frame, &layout, &seating);
    draw_card(frame, card, session, &seating);
    draw_words(frame, session);
}
