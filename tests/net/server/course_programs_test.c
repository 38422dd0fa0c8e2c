/* Clients with the habits of two of the course's programs, in a room with the server's defaults. */
#include "base/memory.h"
#include "net/protocol/wire_board.h"
#include "net/server/server.h"
#include "puzzlegames/checkers_player.h"
#include "support/room_rig.h"
#include "support/test.h"

/* Team 4's misses whatever comes while it shows a move. Team 9's works out the turn by itself,
 * under the course's rules. These clients do both. */
typedef struct {
    RigPort port;
    Checkers *game;
    int seat;
    double deaf_until;
    bool saw_the_end;
} CourseClient;

static const double seconds_a_hop = 0.5;
static RoomRig rig;
static Random choices;
static bool target_was_shared;

static void show(CourseClient *client, const CheckersPath *path)
{
    ck_assert(checkers_play_path(client->game, path, NULL));
    client->deaf_until = rig.now + seconds_a_hop * (path->length - 1);
}

static void take_turn(CourseClient *client)
{
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, 1, CHECKERS_THINKING_MEMORY);
    CheckersMove move;
    CheckersPath path;
    ck_assert(checkers_choose_move(client->game, CHECKERS_EASY, &budget, &choices, &move));
    ck_assert(checkers_find_path(client->game, move.from, move.to, &path));
    show(client, &path);
    g_auto(Text) text = {0};
    wire_write_path(&path, &text);
    const WireMessage message = {WIRE_MOVE, wire_seat_name(client->seat), text_string(&text), NULL};
    ck_assert_int_eq(rig_deliver(&rig, &client->port, &message), WIRE_NO_FAULT);
}

static bool shares_full_target(const Checkers *game, int seat)
{
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        if (checkers_camp_of(hole) == checkers_target(seat) &&
            checkers_piece_at(game, hole) == CHECKERS_NONE)
            return false;
    return checkers_pieces_home(game, seat) % CHECKERS_PIECES != 0;
}

static void read_frames(CourseClient *client)
{
    WireMessage message;
    CheckersPath path;
    while (wire_reader_next(&client->port.sent, &message) == WIRE_READ_MESSAGE) {
        ck_assert(message.op >= WIRE_JOIN && message.op < WIRE_ERROR && !message.extra);
        ck_assert_msg(rig.now >= client->deaf_until, "op %d was missed", message.op);
        if (message.op == WIRE_MOVE) {
            ck_assert_int_eq(wire_read_path(message.data2, &path), WIRE_PATH_WHOLE);
            show(client, &path);
        } else if (message.op == WIRE_START_TURN) {
            ck_assert_int_eq(wire_read_seat(message.data1), checkers_turn(client->game));
            target_was_shared |= shares_full_target(client->game, client->seat);
        }
        client->saw_the_end = message.op == WIRE_END_GAME;
    }
}

static void play_game(int players)
{
    const CheckersSeats seats = wire_seats(players);
    const RoomSettings defaults = server_defaults().room;
    CourseClient clients[WIRE_ROOM_SIZE] = {0};
    rig_open(&rig, &defaults);
    for (int i = 0; i < players; i++) {
        clients[i].game = checkers_new(&seats, CHECKERS_COURSE);
        clients[i].seat = seats.seats[i];
        rig_deliver(&rig, &clients[i].port,
                    &(WireMessage){WIRE_JOIN, "r", wire_seat_name(i), NULL});
    }
    for (int i = 0; i < players; i++)
        rig_deliver(&rig, &clients[i].port, &(WireMessage){WIRE_READY, "", "", NULL});
    for (bool is_pause = false;; is_pause = !is_pause) {
        for (int i = 0; i < players; i++)
            read_frames(&clients[i]);
        if (!room_is_running(rig.room))
            break;
        if (is_pause)
            rig_run_timer(&rig);
        for (int i = 0; i < players && !is_pause; i++)
            if (checkers_turn(clients[i].game) == clients[i].seat)
                take_turn(&clients[i]);
    }
    for (int i = 0; i < players; i++) {
        ck_assert(clients[i].saw_the_end);
        checkers_free(clients[i].game);
    }
    room_free(rig.room);
}

START_TEST(they_finish_their_games)
{
    static const int players[] = {2, 3, 4, 6};
    choices = random_from_seed((uint64_t)_i);
    play_game(players[_i]);
}
END_TEST

START_TEST(a_stranger_in_a_full_target_sends_nobody_home)
{
    choices = random_from_seed(17); /* today, its first game has the case */
    for (int games = 0; !target_was_shared; games++) {
        ck_assert_int_lt(games, 100);
        play_game(6);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, they_finish_their_games, 0, 4);
    tcase_add_test(tests, a_stranger_in_a_full_target_sends_nobody_home);
}
