/* `rooms`, and what else our own programs can do with each other, over real sockets. */
#include "base/memory.h"
#include "net/client/secrets.h"
#include "net/hosting.h"
#include "net/protocol/wire_board.h"
#include "support/pane.h"
#include "support/peer.h"
#include "support/room_rig.h"
#include "support/test.h"

#include <signal.h>

#define UNHURRIED "--no-pause", "--turn", "none"

static const char *text_of(const Address *address)
{
    const AddressText written = address_text(address);
    return until_test_ends(g_strdup(written.text));
}

static void run_until(Link *link, ClientPhase phase)
{
    const Client *client = link_client(link);
    while (client->phase != phase && !client_is_done(client))
        link_wait_and_run(link, 0);
    ck_assert_msg(client->phase == phase, "%s", client->notice.message);
}

static Peer *ask(const Address *address, const JoinRequest *request)
{
    Peer *peer = peer_connect(address);
    g_auto(Text) frame = {0};
    join_request_write(&frame, request);
    ck_assert(peer_send_bytes(peer, frame.bytes, frame.length));
    return peer;
}

static Peer *enter(const Address *address, const JoinRequest *request)
{
    Peer *peer = ask(address, request);
    peer_skip_to(peer, WIRE_JOIN_REPLY);
    return peer;
}

static Process start_bot(const Address *address, const char *name)
{
    return process_start(program_words(WORDS("join", text_of(address), "--room", "r", "--name",
                                             name, "--bot", "medium", "--think", "2")),
                         NULL);
}

/* Plays until the game has so many moves and it is our turn, or to its end. */
static void play(Link *link, guint moves)
{
    Client *client = link_client(link);
    while (!client_is_done(client) && !(client_may_move(client) && client->history->len >= moves)) {
        if (client_may_move(client))
            client_move(client, rig_greedy_move(client->game), 0);
        client_ready(client);
        link_wait_and_run(link, 0);
    }
}

static void assert_same_board(const Checkers *a, const Checkers *b)
{
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        ck_assert_int_eq(checkers_piece_at(a, hole), checkers_piece_at(b, hole));
}

START_TEST(a_killed_program_comes_back_and_a_late_watcher_sees_the_same_board)
{
    const TestServer server = test_server_start(WORDS(UNHURRIED));
    Link *link = link_open(NULL, &server.address, &(JoinRequest){.room = "r", .name = "José"});
    const Client *client = link_client(link);
    run_until(link, CLIENT_IN_LOBBY);
    const Process killed = start_bot(&server.address, "小明");
    play(link, 20);
    wait_for_file(scratch_path("state/puzzlegames/online/seats"), "puzzlegames-seats 1\n");
    kill(killed.pid, SIGKILL);
    process_wait(&killed);
    while (!client->members[1].is_away)
        link_wait_and_run(link, 0);

    Link *watcher = link_open(NULL, &server.address,
                              &(JoinRequest){.room = "r", .name = "", .purpose = JOIN_TO_WATCH});
    run_until(watcher, CLIENT_PLAYING);
    assert_same_board(link_client(watcher)->game, client->game);

    const Process again = start_bot(&server.address, "小明");
    play(link, G_MAXUINT);
    run_until(watcher, CLIENT_RANKED);
    assert_same_board(link_client(watcher)->game, client->game);
    const Outcome outcome = process_wait(&again);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert(strstr(outcome.out, ". 小明\n") && strstr(outcome.out, ". José\n"));
    link_close(link);
    link_close(watcher);
    const char *log = test_server_stop(&server);
    ck_assert(strstr(log, "小明 is back") && !strstr(log, "forfeits"));
}
END_TEST

START_TEST(the_client_connects_again_by_itself_with_its_secret)
{
    static const char secret[] = "0123456789abcdef0123456789abcdef";
    Address address;
    const int listener = peer_listen(&address);
    const Process bot = start_bot(&address, "me");
    for (int visit = 0; visit < 2; visit++) {
        Peer *server = peer_accept(listener);
        const WireMessage join = peer_expect(server, WIRE_JOIN, "r", visit == 0 ? "me" : "");
        ck_assert_str_eq(join_request_read(&join).secret, visit == 0 ? "" : secret);
        g_auto(Text) frames = {0};
        wire_write_extra(&frames, WIRE_JOIN_REPLY, "ann", "1",
                         json_pack("{sisssb}", "version", 1, "secret", secret, "game", true));
        wire_write(&frames, WIRE_START_GAME, "me ann", "A D");
        wire_write(&frames, WIRE_START_TURN, "A", "0");
        peer_send_bytes(server, frames.bytes, frames.length);
        peer_expect(server, WIRE_MOVE, "A", NULL);
        if (visit == 1)
            peer_send(server, WIRE_END_GAME, "me ann", "");
        peer_close(server);
    }
    ck_assert_str_eq(process_wait(&bot).out, "1. me\n2. ann\n");
}
END_TEST

START_TEST(a_stored_secret_of_version_1_is_used)
{
    scratch_file("state/puzzlegames/online/seats", content_of("tests/samples/seats-1.txt"));
    Store *store = store_new();
    ck_assert_str_eq(
        secret_keeper(store, &(Address){"localhost", WIRE_PORT}, "attic", "mia").secret,
        "0123456789abcdef0123456789abcdef");
    ck_assert_str_eq(secret_keeper(store, &(Address){"localhost", 1}, "attic", "mia").secret, "");
    store_free(store);
}
END_TEST

static WireMessage hear_plainly(Peer *plain)
{
    WireMessage message;
    ck_assert(peer_receive(plain, &message));
    ck_assert(message.op >= WIRE_JOIN && message.op <= WIRE_ERROR && !message.extra);
    ck_assert(g_str_is_ascii(message.data1) && g_str_is_ascii(message.data2));
    return message;
}

START_TEST(a_plain_client_in_a_mixed_room_hears_only_the_course)
{
    const TestServer server = test_server_start(WORDS(UNHURRIED));
    Peer *plain = peer_join(&server.address, "r", "plain");
    Peer *ours = enter(&server.address, &(JoinRequest){.room = "r", .name = "José"});
    Peer *watcher =
        enter(&server.address, &(JoinRequest){.room = "r", .name = "", .purpose = JOIN_TO_WATCH});
    const WireOp requests[] = {WIRE_READY, WIRE_UNREADY, WIRE_CHAT, WIRE_REMATCH, WIRE_LEAVE};
    for (size_t i = 0; i < G_N_ELEMENTS(requests); i++)
        peer_send(ours, requests[i], "", "¡hola!");
    peer_skip_to(watcher, WIRE_LEAVE);
    const Process bot = start_bot(&server.address, "小明");
    peer_send(plain, WIRE_CHAT, "", "hello");
    peer_send(plain, WIRE_READY, "", "");

    const CheckersSeats seats = wire_seats(2);
    Checkers *game = until_test_ends(checkers_new(&seats, CHECKERS_COURSE));
    for (WireMessage heard; (heard = hear_plainly(plain)).op != WIRE_END_GAME;) {
        CheckersPath path;
        if (heard.op == WIRE_MOVE) {
            wire_read_path(heard.data2, &path);
            ck_assert(checkers_play_path(game, &path, NULL));
        } else if (heard.op == WIRE_START_TURN && g_str_equal(heard.data1, "A")) {
            ck_assert(checkers_play_move(game, rig_greedy_move(game), NULL));
            peer_send_move(plain, 0, checkers_last_path(game, 0));
        }
    }
    ck_assert_int_gt(checkers_turns_taken(game, 0), 20);
    ck_assert_int_eq(process_wait(&bot).status, 0);
    test_server_stop(&server);
}
END_TEST

START_TEST(rooms_lists_who_is_where)
{
    const TestServer server = test_server_start(WORDS(UNHURRIED));
    const char *where = text_of(&server.address);
    ck_assert_str_eq(run_program(WORDS("rooms", where)).out, "There are no rooms.\n");
    Peer *players[2];
    peers_start_game(&server.address, "a", players, 2);
    enter(&server.address, &(JoinRequest){.room = "阁楼", .name = "小明"});
    enter(&server.address, &(JoinRequest){.room = "den", .name = "spy", .unlisted = true});
    ck_assert_str_eq(run_program(WORDS("rooms", where)).out, "room  state    players\n"
                                                             "阁楼  waiting  小明\n"
                                                             "a     playing  p0 p1\n");
    json_t *first =
        json_loads(run_program(WORDS("rooms", where, "--json")).out, JSON_DISABLE_EOF_CHECK, NULL);
    json_t *expected = json_pack("{sss[s]sbsi}", "room", "阁楼", "players", "小明", "playing",
                                 false, "watchers", 0);
    ck_assert(json_equal(first, expected));
    json_decref(first);
    json_decref(expected);

    peer_expect(ask(&server.address, &(JoinRequest){.room = "A", .name = "n"}), WIRE_SIMILAR, "a",
                "");
    peer_expect(ask(&server.address, &(JoinRequest){.room = "Den", .name = "n"}), WIRE_JOIN_REPLY,
                "", "");
    test_server_stop(&server);
}
END_TEST

START_TEST(a_long_list_is_cut_and_says_so)
{
    const TestServer server = test_server_start(NULL);
    for (int i = 0; i < 201; i++)
        peer_join(&server.address, until_test_ends(g_strdup_printf("r%d", i)), "n");
    ck_assert_contains(run_program(WORDS("rooms", text_of(&server.address))).err,
                       "only 200 of its 201 rooms");
    test_server_stop(&server);
}
END_TEST

START_TEST(rooms_says_what_another_server_lacks)
{
    Address address;
    const int listener = peer_listen(&address);
    const Process rooms = process_start(program_words(WORDS("rooms", text_of(&address))), NULL);
    Peer *server = peer_accept(listener);
    peer_expect(server, WIRE_JOIN, "", "");
    peer_send(server, _i == 0 ? WIRE_ERROR : WIRE_JOIN_REPLY, _i == 0 ? "INVALID_JOIN" : "", "");
    const Outcome outcome = process_wait(&rooms);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, "has no list of rooms");
}
END_TEST

/* Returns the secret of the first of the two. */
static const char *desert_a_game(const Address *address, const char *room)
{
    Peer *ann = ask(address, &(JoinRequest){.room = room, .name = "ann"});
    const char *secret =
        until_test_ends(g_strdup(extra_text(peer_skip_to(ann, WIRE_JOIN_REPLY).extra, "secret")));
    Peer *bob = enter(address, &(JoinRequest){.room = room, .name = "bob"});
    peer_send(ann, WIRE_READY, "", "");
    peer_send(bob, WIRE_READY, "", "");
    peer_skip_to(bob, WIRE_START_TURN);
    shutdown(ann->descriptor, SHUT_WR);
    shutdown(bob->descriptor, SHUT_WR);
    peer_skip_to_end(ann);
    peer_skip_to_end(bob);
    return secret;
}

START_TEST(only_so_many_deserted_rooms_are_kept)
{
    ServerSettings settings = server_defaults();
    settings.address.port = 0;
    settings.limits.deserted_rooms = 1;
    Hosting *hosting = hosting_start(&settings, NULL);
    const Address address = hosting_address(hosting);
    const char *kept = desert_a_game(&address, "kept");
    const char *lost = desert_a_game(&address, "lost");
    JoinRequest back = {.room = "lost", .name = "ann", .secret = lost, .purpose = JOIN_TO_RETURN};
    peer_expect_error(ask(&address, &back), WIRE_DECLINED);
    back.room = "kept";
    back.secret = kept;
    peer_expect(ask(&address, &back), WIRE_JOIN_REPLY, "bob", NULL);
    back.room = "next";
    back.secret = desert_a_game(&address, "next");
    peer_expect(ask(&address, &back), WIRE_JOIN_REPLY, "bob", NULL);
    hosting_stop(hosting);
}
END_TEST

/* The players step to and fro for longer than a watcher's buffers last. */
START_TEST(a_watcher_that_never_reads_delays_no_game)
{
    static const char *const steps[] = {"-4 5 -4 4", "4 -5 4 -4", "-4 4 -4 5", "4 -4 4 -5"};
    const TestServer server = test_server_start(WORDS(UNHURRIED, "--rules", "course"));
    Peer *players[2];
    peers_start_game(&server.address, "r", players, 2);
    enter(&server.address, &(JoinRequest){.room = "r", .name = "", .purpose = JOIN_TO_WATCH});
    for (int turn = 0; turn < EXTENSION_MOST_MOVES - 1; turn++) {
        peer_send(players[turn % 2], WIRE_MOVE, "", steps[turn % 4]);
        peer_expect(players[1 - turn % 2], WIRE_MOVE, NULL, steps[turn % 4]);
        peer_expect(players[0], WIRE_START_TURN, NULL, NULL);
        peer_expect(players[1], WIRE_START_TURN, NULL, NULL);
    }
    ck_assert_contains(test_server_stop(&server), "disconnected: it does not read");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_killed_program_comes_back_and_a_late_watcher_sees_the_same_board);
    tcase_add_test(tests, the_client_connects_again_by_itself_with_its_secret);
    tcase_add_test(tests, a_stored_secret_of_version_1_is_used);
    tcase_add_test(tests, a_plain_client_in_a_mixed_room_hears_only_the_course);
    tcase_add_test(tests, rooms_lists_who_is_where);
    tcase_add_test(tests, a_long_list_is_cut_and_says_so);
    tcase_add_loop_test(tests, rooms_says_what_another_server_lacks, 0, 2);
    tcase_add_test(tests, only_so_many_deserted_rooms_are_kept);
    tcase_add_test(tests, a_watcher_that_never_reads_delays_no_game);
}
