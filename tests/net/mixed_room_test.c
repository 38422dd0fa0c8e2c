/* One whole game over real sockets: a plain client, a program of ours that is killed and started
 * again, and a watcher who comes late. */
#include "net/client/link.h"
#include "net/protocol/wire_board.h"
#include "puzzlegames/checkers_player.h"
#include "support/pane.h"
#include "support/peer.h"
#include "support/test.h"

#include <signal.h>

enum { TURNS_BEFORE_THE_KILL = 8 };

static TestServer server;

static Process start_bot(void)
{
    return process_start(
        program_words(WORDS("join", address_text(&server.address).text, "--room", "r", "--name",
                            "小明", "--bot", "easy", "--think", "1")),
        NULL);
}

static Process kill_and_start_again(const Process *bot)
{
    wait_for_file(scratch_path("state/puzzlegames/online/seats"), "puzzlegames-seats");
    kill(bot->pid, SIGKILL);
    process_wait(bot);
    test_server_wait_for_log(&server, "小明 is away");
    return start_bot();
}

static Link *watch(void)
{
    Link *link = link_open(NULL, &server.address,
                           &(JoinRequest){.room = "r", .name = "", .purpose = JOIN_TO_WATCH});
    while (link_client(link)->phase == CLIENT_JOINING)
        link_wait_and_run(link, 0);
    return link;
}

static void assert_same_board(const Checkers *a, const Checkers *b)
{
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        ck_assert_int_eq(checkers_piece_at(a, hole), checkers_piece_at(b, hole));
}

static void take_turn(const Peer *peer, Checkers *game, Random *random)
{
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, 1, CHECKERS_THINKING_MEMORY);
    CheckersMove move;
    const int seat = checkers_turn(game);
    ck_assert(checkers_choose_move(game, CHECKERS_EASY, &budget, random, &move));
    ck_assert(checkers_play_move(game, move, NULL));
    peer_send_move(peer, seat, checkers_last_path(game, seat));
}

START_TEST(it_is_played_to_the_end_and_all_agree)
{
    server = test_server_start(WORDS("--turn", "none", "--no-pause"));
    Peer *plain = peer_join(&server.address, "r", "plain");
    peer_send(plain, WIRE_READY, "plain", "");
    Process bot = start_bot();
    const CheckersSeats seats = wire_seats(2);
    Checkers *game = until_test_ends(checkers_new(&seats, CHECKERS_COURSE));
    Random random = random_from_seed(1);
    Link *watcher = NULL;
    for (WireMessage message = {0}; message.op != WIRE_END_GAME;) {
        ck_assert(peer_receive(plain, &message));
        ck_assert(message.op >= WIRE_JOIN && message.op < WIRE_ERROR && !message.extra);
        CheckersPath path;
        if (message.op == WIRE_MOVE) {
            ck_assert_int_eq(wire_read_path(message.data2, &path), WIRE_PATH_WHOLE);
            ck_assert(checkers_play_path(game, &path, NULL));
        }
        if (message.op != WIRE_START_TURN || wire_read_seat(message.data1) != seats.seats[0])
            continue;
        if (checkers_turns_taken(game, seats.seats[0]) == TURNS_BEFORE_THE_KILL) {
            bot = kill_and_start_again(&bot);
            watcher = watch();
            assert_same_board(link_client(watcher)->game, game);
        }
        take_turn(plain, game, &random);
    }
    const Outcome outcome = process_wait(&bot);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_ptr_null(strstr(outcome.out, "forfeited"));
    while (!client_is_done(link_client(watcher)))
        link_wait_and_run(watcher, 0);
    assert_same_board(link_client(watcher)->game, game);
    link_close(watcher);
    ck_assert_contains(test_server_stop(&server), "小明 is back");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, it_is_played_to_the_end_and_all_agree);
}
