/* The real server, over real sockets. */
#include "base/str.h"
#include "net/hosting.h"
#include "net/protocol/tcp.h"
#include "net/protocol/wire_board.h"
#include "support/peer.h"
#include "support/test.h"

#include <fcntl.h>
#include <glib.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define UNHURRIED "--no-pause", "--turn", "1000"

/* A game between greedy players, in which every message to every player is checked. */
typedef struct {
    Peer *peers[WIRE_ROOM_SIZE]; /* NULL for one who has left */
    CheckersSeats seats;
    Checkers *game;
} Match;

static Match start_match(const Address *address, int players, CheckersVariant rules)
{
    Match match = {.seats = wire_seats(players)};
    match.game = until_test_ends(checkers_new(&match.seats, rules));
    peers_start_game(address, "match", match.peers, players);
    return match;
}

static int player_at(const Match *match, int seat)
{
    int player = 0;
    while (match->seats.seats[player] != seat)
        player++;
    return player;
}

static const char *ranking_of(const Match *match)
{
    const CheckersSeats ranking = checkers_ranking(match->game);
    Text names = {0};
    for (int i = 0; i < ranking.count; i++)
        text_addf(&names, i > 0 ? " p%d" : "p%d", player_at(match, ranking.seats[i]));
    return until_test_ends(text_take(&names));
}

static void expect_turn(const Match *match, const Checkers *before, int player)
{
    const int mover = checkers_turn(before);
    const int seat = match->seats.seats[player];
    Peer *peer = match->peers[player];
    Text path = {0};
    wire_write_path(checkers_last_path(match->game, mover), &path);
    if (seat != mover)
        peer_expect(peer, WIRE_MOVE, wire_seat_name(mover), text_string(&path));
    text_free(&path);
    if (checkers_status(before, seat) != checkers_status(match->game, seat))
        peer_expect(peer, WIRE_END_TURN, "", "");
    if (checkers_is_over(match->game))
        peer_expect(peer, WIRE_END_GAME, ranking_of(match), "");
    else
        peer_expect(peer, WIRE_START_TURN, wire_seat_name(checkers_turn(match->game)), NULL);
}

static void play_turn(const Match *match)
{
    const int seat = checkers_turn(match->game);
    const Checkers *before = until_test_ends(checkers_copy(match->game));
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, 1, CHECKERS_THINKING_MEMORY);
    CheckersMove move;
    ck_assert(checkers_choose_move(before, CHECKERS_GREEDY, &budget, &(Random){0}, &move));
    ck_assert(checkers_play_move(match->game, move, NULL));
    peer_send_move(match->peers[player_at(match, seat)], seat,
                   checkers_last_path(match->game, seat));
    for (int i = 0; i < match->seats.count; i++)
        if (match->peers[i])
            expect_turn(match, before, i);
}

static void play_out(const Match *match)
{
    while (!checkers_is_over(match->game))
        play_turn(match);
    ck_assert_int_eq(checkers_status(match->game, checkers_ranking(match->game).seats[0]),
                     CHECKERS_HOME);
}

START_TEST(whole_games_are_refereed)
{
    const int players[] = {2, 3, 4, 6};
    const TestServer server = test_server_start(WORDS(UNHURRIED));
    const Match match = start_match(&server.address, players[_i], CHECKERS_COURSE);
    play_out(&match);
    peer_send(match.peers[0], WIRE_JOIN, "match", "again");
    peer_expect(match.peers[0], WIRE_JOIN_REPLY, "", "");
    const char *log = test_server_stop(&server);
    ck_assert_contains(log, "Z room match: p1 joined from 127.0.0.1:");
    ck_assert_contains(log, until_test_ends(g_strdup_printf(": %s\n", ranking_of(&match))));
}
END_TEST

START_TEST(a_finished_player_leaves_unannounced_and_keeps_the_rank)
{
    const TestServer server = test_server_start(WORDS(UNHURRIED, "--rules", "course"));
    Match match = start_match(&server.address, 3, CHECKERS_COURSE);
    while (checkers_status(match.game, checkers_ranking(match.game).seats[0]) != CHECKERS_HOME)
        play_turn(&match);
    const int winner = player_at(&match, checkers_ranking(match.game).seats[0]);
    peer_close(match.peers[winner]);
    match.peers[winner] = NULL;
    test_server_wait_for_log(&server, " left\n");
    play_out(&match);
    test_server_stop(&server);
}
END_TEST

static void expect_refusal(Peer *peer, WireMessage request, WireFault fault)
{
    peer_send(peer, request.op, request.data1, request.data2);
    peer_expect_error(peer, fault);
}

START_TEST(errors_outside_a_game)
{
    const TestServer server = test_server_start(WORDS(UNHURRIED));
    Peer *peer = peer_connect(&server.address);
    expect_refusal(peer, (WireMessage){WIRE_READY, "a", "", NULL}, WIRE_NOT_IN_ROOM);
    expect_refusal(peer, (WireMessage){WIRE_MOVE, "A", "-4 5 -4 4", NULL}, WIRE_NOT_IN_ROOM);
    expect_refusal(peer, (WireMessage){WIRE_LEAVE, "r", "a", NULL}, WIRE_NOT_IN_ROOM);
    expect_refusal(peer, (WireMessage){WIRE_ERROR + 1, "", "", NULL}, WIRE_INVALID_REQ);
    expect_refusal(peer, (WireMessage){WIRE_START_GAME, "a", "A", NULL}, WIRE_INVALID_REQ);

    peer_join(&server.address, "r", "taken");
    for (int i = 0; i < WIRE_ROOM_SIZE; i++)
        peer_join(&server.address, "full", wire_seat_name(i));
    const char *const joins[][2] = {{"r", "taken"},
                                    {"r", ""},
                                    {"r", "a b"},
                                    {"r", "twenty_one_characters"},
                                    {"", "a"},
                                    {"r\033[2J", "a"},
                                    {until_test_ends(g_strdup_printf("%65s", "r")), "a"},
                                    {"full", "a"}};
    for (size_t i = 0; i < G_N_ELEMENTS(joins); i++)
        expect_refusal(peer, (WireMessage){WIRE_JOIN, joins[i][0], joins[i][1], NULL},
                       WIRE_INVALID_JOIN);

    peer_send(peer, WIRE_JOIN, "salle \xC3\xA9 %s%n", "a");
    peer_expect(peer, WIRE_JOIN_REPLY, "", "");
    expect_refusal(peer, (WireMessage){WIRE_MOVE, "A", "-4 5 -4 4", NULL}, WIRE_ROOM_NOT_RUNNING);
    expect_refusal(peer, (WireMessage){WIRE_JOIN, "r", "a", NULL}, WIRE_OTHER_ERROR);
    const char *log = test_server_stop(&server);
    ck_assert_contains(log, "room salle \xC3\xA9 %s%n: a joined");
    ck_assert_ptr_null(strchr(log, '\033'));
}
END_TEST

START_TEST(errors_in_a_game)
{
    const TestServer server = test_server_start(WORDS(UNHURRIED));
    Peer *peers[2];
    peers_start_game(&server.address, "r", peers, 2);
    expect_refusal(peer_connect(&server.address), (WireMessage){WIRE_JOIN, "r", "late", NULL},
                   WIRE_ROOM_IS_RUNNING);
    expect_refusal(peers[1], (WireMessage){WIRE_MOVE, "A", "-4 5 -4 4", NULL}, WIRE_OUTTURN_MOVE);
    expect_refusal(peers[1], (WireMessage){WIRE_READY, "p1", "", NULL}, WIRE_OTHER_ERROR);
    const char *const paths[] = {"-1",        "0 1 0 1",        "",
                                 "-4 5",      "-4 5 -4 3",      "-4 6 -4 5",
                                 "4 -5 4 -4", "-4 6 -4 4 -4 6", "-4 6 -4 4 -4 3",
                                 "-4 5 -5 5", "-4 6 9 9 -4 4",  "-4 5 -4 4 0"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        expect_refusal(peers[0], (WireMessage){WIRE_MOVE, "A", paths[i], NULL}, WIRE_INVALID_MOVE);
    peer_send(peers[0], WIRE_MOVE, "D", "-4 5 -4 4");
    peer_expect(peers[1], WIRE_MOVE, "A", "-4 5 -4 4");
    const WireMessage turn = peer_expect(peers[1], WIRE_START_TURN, "D", NULL);
    uint64_t began = 0;
    ck_assert(str_to_u64(turn.data2, &began));
    ck_assert_double_eq_tol((double)began, (double)time(NULL), 300);
    test_server_stop(&server);
}
END_TEST

START_TEST(a_silent_player_forfeits)
{
    const TestServer server = test_server_start(WORDS("--turn", "0.05"));
    Peer *peers[3];
    peers_start_game(&server.address, "r", peers, 3);
    for (int i = 0; i < 3; i++) {
        peer_expect(peers[i], WIRE_MOVE, "A", "-1");
        peer_expect(peers[i], WIRE_START_TURN, "C", NULL);
        peer_expect(peers[i], WIRE_MOVE, "C", "-1");
        peer_expect(peers[i], WIRE_END_GAME, "p2 p1 p0", "");
    }
    ck_assert_contains(test_server_stop(&server), "room r: p0 forfeits on time\n");
}
END_TEST

START_TEST(leaving_the_lobby_frees_the_seat_and_may_start_the_game)
{
    const TestServer server = test_server_start(WORDS(UNHURRIED));
    Peer *ann = peer_join(&server.address, "r", "ann");
    Peer *bob = peer_join(&server.address, "r", "bob");
    peer_expect(ann, WIRE_JOIN, "bob", "");
    peer_send(ann, WIRE_READY, "bob", "");
    peer_expect(bob, WIRE_READY, "ann", "");
    peer_send(bob, WIRE_LEAVE, "bob", "r");
    peer_send(bob, WIRE_JOIN, "r", "cat");
    peer_expect(bob, WIRE_JOIN_REPLY, "ann", "1");
    Peer *dan = peer_join(&server.address, "r", "dan");
    peer_send(dan, WIRE_READY, "", "");
    peer_expect(dan, WIRE_READY, "dan", "");
    peer_close(bob);

    peer_expect(ann, WIRE_READY, "ann", "");
    peer_expect(ann, WIRE_LEAVE, "bob", "");
    peer_expect(ann, WIRE_JOIN, "cat", "");
    peer_expect(ann, WIRE_JOIN, "dan", "");
    peer_expect(ann, WIRE_READY, "dan", "");
    peer_expect(ann, WIRE_LEAVE, "cat", "");
    peer_expect(ann, WIRE_START_GAME, "ann dan", "A D");
    test_server_stop(&server);
}
END_TEST

START_TEST(a_leaver_forfeits_in_turn_and_is_announced_after)
{
    const TestServer server = test_server_start(WORDS(UNHURRIED));
    Peer *peers[3];
    peers_start_game(&server.address, "r", peers, 3);
    if (_i == 0)
        peer_close(peers[1]);
    else
        peer_send(peers[1], WIRE_LEAVE, "r", "p1");
    test_server_wait_for_log(&server, "p1 left");
    peer_send(peers[0], WIRE_MOVE, "A", "-4 5 -4 4");
    peer_expect(peers[2], WIRE_MOVE, "A", "-4 5 -4 4");
    peer_expect(peers[2], WIRE_START_TURN, "C", NULL);
    peer_expect(peers[2], WIRE_MOVE, "C", "-1");
    peer_expect(peers[2], WIRE_LEAVE, "p1", "");
    peer_expect(peers[2], WIRE_START_TURN, "E", NULL);
    test_server_stop(&server);
}
END_TEST

START_TEST(frames_may_be_split_and_joined_at_every_byte)
{
    const TestServer server = test_server_start(WORDS(UNHURRIED));
    Peer *witness = peer_join(&server.address, "other", "witness");
    Text bytes = {0};
    wire_write(&bytes, WIRE_JOIN, "\xC3\xA9", "a");
    wire_write(&bytes, WIRE_READY, "a", "");
    wire_write(&bytes, WIRE_LEAVE, "", "");
    wire_write(&bytes, WIRE_LEAVE, "", "");
    for (size_t cut = 1; cut <= bytes.length; cut++) {
        Peer *peer = peer_connect(&server.address);
        /* Once the witness has had two answers, the server has read the first part by itself. */
        peer_send_bytes(peer, bytes.bytes, cut);
        for (int i = 0; i < 2; i++)
            expect_refusal(witness, (WireMessage){WIRE_MOVE, "", "", NULL}, WIRE_ROOM_NOT_RUNNING);
        peer_send_bytes(peer, bytes.bytes + cut, bytes.length - cut);
        peer_expect(peer, WIRE_JOIN_REPLY, "", "");
        peer_expect(peer, WIRE_READY, "a", "");
        peer_expect_error(peer, WIRE_NOT_IN_ROOM);
        peer_close(peer);
        if (cut % 50 == 0)
            witness = peer_join(&server.address, until_test_ends(g_strdup_printf("%zu", cut)), "w");
    }
    text_free(&bytes);
    test_server_stop(&server);
}
END_TEST

/* Each kind of bad client must be dropped, with a reason, and returns only then. */

static void expect_drop(Peer *peer, const char *reason)
{
    WireMessage message;
    do
        message = peer_skip_to(peer, WIRE_ERROR);
    while (wire_fault_read(message.data1) != WIRE_OTHER_ERROR);
    ck_assert_contains(message.data2, reason);
    peer_skip_to_end(peer);
}

static void send_rubbish(Peer *peer, const Match *match)
{
    static const char rubbish[] = "GET / HTTP/1.1\r\n\0\xFF\xFE\n[[[[[[\n";
    peer_send_bytes(peer, rubbish, sizeof rubbish - 1);
    play_turn(match);
    for (int i = 0; i < 3; i++)
        peer_expect_error(peer, WIRE_INVALID_REQ);
    peer_send_bytes(peer, until_test_ends(g_malloc0(WIRE_LONGEST_LINE + 1)), WIRE_LONGEST_LINE + 1);
    expect_drop(peer, "longer than 8 KiB");
}

static void send_until_dropped(const Peer *peer, const Match *match, const char *line)
{
    Text lines = {0};
    while (lines.length < 4000)
        text_add(&lines, line);
    int rounds = 0;
    for (; peer_send_bytes(peer, lines.bytes, lines.length); rounds++) {
        ck_assert_int_lt(rounds, 5000);
        if (rounds < 20)
            play_turn(match);
    }
    text_free(&lines);
}

static void flood(Peer *peer, const Match *match)
{
    send_until_dropped(peer, match, "\n");
}

static void never_read(Peer *peer, const Match *match)
{
    send_until_dropped(peer, match, "?\n");
}

static void trickle(Peer *peer, const Match *match)
{
    for (int i = 0; i < 10 && peer_send_bytes(peer, " ", 1); i++)
        play_turn(match);
    peer_skip_to_end(peer);
}

static void never_join(Peer *peer, const Match *match)
{
    play_turn(match);
    expect_drop(peer, "no room was joined");
}

static void never_ready(Peer *peer, const Match *match)
{
    peer_send(peer, WIRE_JOIN, "r", "idler");
    play_turn(match);
    expect_drop(peer, "no game started");
}

static void keep_knocking(Peer *peer, const Match *match)
{
    for (int i = 0; i < 20; i++) {
        play_turn(match);
        expect_refusal(peer, (WireMessage){WIRE_JOIN, "match", "x", NULL}, WIRE_ROOM_IS_RUNNING);
    }
    expect_drop(peer, "too many refused");
}

static const struct {
    void (*misbehave)(Peer *peer, const Match *match);
    const char *logged;
    ServerLimits changes; /* zero where the usual limit stays */
} bad_clients[] = {
    {send_rubbish, "a line was longer", {.burst_lines = 0}},
    {flood, "too many requests", {.burst_lines = 0}},
    {never_read, "it does not read", {.burst_lines = 1e9}},
    {trickle, "no room was joined", {.seconds_without_room = 3}},
    {never_join, "no room was joined", {.seconds_without_room = 3}},
    {never_ready, "no game started", {.seconds_in_lobby = 3}},
    {keep_knocking, "too many refused", {.burst_lines = 0}},
};

static void replace_if_set(double *limit, double value)
{
    if (value > 0)
        *limit = value;
}

START_TEST(a_bad_client_harms_only_itself)
{
    const char *log = scratch_file("log", "");
    ServerSettings settings = server_defaults();
    settings.address.port = 0;
    settings.room = (RoomSettings){CHECKERS_FAIR, 1000, false, 0};
    settings.log_descriptor = open(log, O_WRONLY);
    const ServerLimits *changes = &bad_clients[_i].changes;
    replace_if_set(&settings.limits.burst_lines, changes->burst_lines);
    replace_if_set(&settings.limits.seconds_without_room, changes->seconds_without_room);
    replace_if_set(&settings.limits.seconds_in_lobby, changes->seconds_in_lobby);
    Hosting *hosting = hosting_start(&settings, NULL);
    const Address address = hosting_address(hosting);

    const Match match = start_match(&address, 2, CHECKERS_COURSE);
    bad_clients[_i].misbehave(peer_connect(&address), &match);
    play_out(&match);
    hosting_stop(hosting);
    ck_assert_contains(content_of(log), until_test_ends(g_strdup_printf(" disconnected: %s",
                                                                        bad_clients[_i].logged)));
}
END_TEST

START_TEST(running_out_of_descriptors_refuses_only_newcomers)
{
    const TestServer server = test_server_of(process_start(
        WORDS("prlimit", "--nofile=24", program_path(), "serve", "--port", "0", UNHURRIED), NULL));
    const Match match = start_match(&server.address, 2, CHECKERS_COURSE);
    Peer *first = peer_join(&server.address, "r", "first");
    Peer *last = NULL;
    for (int i = 0; i < 24; i++)
        last = peer_connect(&server.address);
    expect_drop(last, "the server is full");
    play_out(&match);
    peer_close(first);
    test_server_wait_for_log(&server, "first left");
    peer_join(&server.address, "r", "next");
    ck_assert_contains(test_server_stop(&server), "turned away");
}
END_TEST

static int unread_pipe(void)
{
    const char *fifo = scratch_path("fifo");
    ck_assert_int_eq(mkfifo(fifo, 0600), 0);
    return open(fifo, O_RDWR);
}

static int unread_terminal(void)
{
    const int far_end = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(far_end >= 0 && grantpt(far_end) == 0 && unlockpt(far_end) == 0);
    return open(ptsname(far_end), O_WRONLY | O_NOCTTY);
}

START_TEST(a_log_that_nobody_reads_stops_no_game)
{
    ServerSettings settings = server_defaults();
    settings.address.port = 0;
    settings.room = (RoomSettings){CHECKERS_FAIR, 1000, false, 0};
    settings.limits.burst_lines = 1e9;
    settings.log_descriptor = _i == 0 ? unread_pipe() : unread_terminal();
    Hosting *hosting = hosting_start(&settings, NULL);
    const Address address = hosting_address(hosting);
    Peer *noisy = peer_connect(&address);
    for (int i = 0; i < 2000; i++)
        expect_refusal(noisy, (WireMessage){WIRE_READY, "", "", NULL}, WIRE_NOT_IN_ROOM);
    const Match match = start_match(&address, 2, CHECKERS_COURSE);
    play_out(&match);
    hosting_stop(hosting);
}
END_TEST

START_TEST(stopping_says_goodbye_and_frees_the_port)
{
    const TestServer server = test_server_start(NULL);
    ck_assert_str_eq(server.address.host, "127.0.0.1");
    const char *port = until_test_ends(g_strdup_printf("%d", server.address.port));
    const Outcome second = run_program(WORDS("serve", "--port", port));
    ck_assert_int_eq(second.status, 2);
    ck_assert_contains(second.err, "already in use");

    Peer *peer = peer_join(&server.address, "r", "a");
    ck_assert_contains(test_server_stop(&server), "Z stopped\n");
    expect_drop(peer, "it is shutting down");
    const TestServer again = test_server_start(WORDS("--port", port));
    peer_join(&again.address, "r", "a");
    test_server_stop(&again);
}
END_TEST

START_TEST(it_listens_on_ipv6)
{
    const TestServer server = test_server_start(WORDS("--listen", "::1"));
    peer_join(&server.address, "r", "a");
    ck_assert_contains(test_server_stop(&server), "listening on [::1]:");
}
END_TEST

START_TEST(bad_options_are_refused)
{
    const char *const options[][2] = {
        {"--port", "65536"}, {"--turn", "0"}, {"--rules", "house"}, {"--listen", "a b"}};
    const Outcome outcome =
        run_program(WORDS("serve", "--port", "0", options[_i][0], options[_i][1]));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, options[_i][1]);
}
END_TEST

static bool has_ipv6(void)
{
    const Endpoints found = address_look_up(&(Address){"::1", 0}, true);
    const int listener = tcp_listen(&found.items[0]);
    return listener >= 0 && close(listener) == 0;
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, whole_games_are_refereed, 0, 4);
    tcase_add_test(tests, a_finished_player_leaves_unannounced_and_keeps_the_rank);
    tcase_add_test(tests, errors_outside_a_game);
    tcase_add_test(tests, errors_in_a_game);
    tcase_add_test(tests, a_silent_player_forfeits);
    tcase_add_test(tests, leaving_the_lobby_frees_the_seat_and_may_start_the_game);
    tcase_add_loop_test(tests, a_leaver_forfeits_in_turn_and_is_announced_after, 0, 2);
    tcase_add_test(tests, frames_may_be_split_and_joined_at_every_byte);
    tcase_add_loop_test(tests, a_bad_client_harms_only_itself, 0, G_N_ELEMENTS(bad_clients));
    tcase_add_test(tests, running_out_of_descriptors_refuses_only_newcomers);
    tcase_add_loop_test(tests, a_log_that_nobody_reads_stops_no_game, 0, 2);
    tcase_add_test(tests, stopping_says_goodbye_and_frees_the_port);
    if (has_ipv6())
        tcase_add_test(tests, it_listens_on_ipv6);
    tcase_add_loop_test(tests, bad_options_are_refused, 0, 4);
}
