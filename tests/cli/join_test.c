/* The client with its socket, and `join --bot`. */
#include "net/hosting.h"
#include "support/peer.h"
#include "support/test.h"

#include <glib.h>

static const JoinRequest request = {.room = "r", .name = "me"};

static Process start_bot_of(const char *level, const Address *address, const char *name,
                            const char *players)
{
    const AddressText where = address_text(address);
    return process_start(program_words(WORDS("join", where.text, "--room", "r", "--name", name,
                                             "--bot", level, "--think", "2", "--players", players)),
                         NULL);
}

static Process start_bot(const Address *address, const char *name, const char *players)
{
    return start_bot_of("medium", address, name, players);
}

static const Client *run_until(Link *link, ClientPhase phase)
{
    const Client *client = link_client(link);
    while (client->phase != phase && !client_is_done(client))
        link_wait_and_run(link, 0);
    ck_assert_msg(client->phase == phase, "%s", client->notice.message);
    return client;
}

START_TEST(bots_play_a_game_and_agree_on_the_ranking)
{
    const TestServer server = test_server_start(WORDS("--no-pause", "--turn", "1000"));
    const char *const names[] = {"ann", "bob", "cat"};
    Process bots[3];
    for (int i = 0; i < 3; i++)
        bots[i] = start_bot(&server.address, names[i], "3");
    const Outcome first = process_wait(&bots[0]);
    ck_assert_int_eq(first.status, 0);
    for (int i = 1; i < 3; i++) {
        const Outcome outcome = process_wait(&bots[i]);
        ck_assert_int_eq(outcome.status, 0);
        ck_assert_str_eq(outcome.out, first.out);
    }
    const char *log = test_server_stop(&server);
    ck_assert_contains(first.out, "\n3. ");
    ck_assert_contains(log, until_test_ends(g_strdup_printf("%.3s is home", first.out + 3)));
    ck_assert(!strstr(log, "refused") && !strstr(log, "forfeits"));
}
END_TEST

START_TEST(a_beginner_plays_a_whole_game_and_loses_it)
{
    const TestServer server = test_server_start(WORDS("--no-pause", "--turn", "1000"));
    const Process beginner = start_bot_of("beginner", &server.address, "ann", "2");
    const Process medium = start_bot(&server.address, "bob", "2");
    const Outcome outcome = process_wait(&beginner);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_contains(outcome.out, "2. ann");
    ck_assert_int_eq(process_wait(&medium).status, 0);
    const char *log = test_server_stop(&server);
    ck_assert(!strstr(log, "refused") && !strstr(log, "forfeits"));
}
END_TEST

START_TEST(a_bot_tries_again_after_a_refusal_and_reports_a_lost_server)
{
    Address address;
    const int listener = peer_listen(&address);
    const Process bot = start_bot(&address, "me", "2");
    Peer *peer = peer_accept(listener);
    peer_expect(peer, WIRE_JOIN, "r", "me");
    peer_send(peer, WIRE_JOIN_REPLY, "ann", "1");
    peer_expect(peer, WIRE_READY, "me", "");
    peer_send(peer, WIRE_START_GAME, "ann me", "D A");
    peer_send(peer, WIRE_START_TURN, "A", "0");
    peer_expect(peer, WIRE_MOVE, "A", NULL);
    peer_send(peer, WIRE_ERROR, "INVALID_MOVE", "");
    peer_expect(peer, WIRE_MOVE, "A", NULL);
    peer_close(peer);
    const Outcome outcome = process_wait(&bot);
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_str_eq(outcome.err, "puzzlegames: the server closed the connection\n");
}
END_TEST

START_TEST(a_refused_join_says_why)
{
    const TestServer server = test_server_start(NULL);
    peer_join(&server.address, "r", "ann");
    const Process bot = start_bot(&server.address, "ann", "2");
    const Outcome outcome = process_wait(&bot);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, "that name is taken");
    test_server_stop(&server);
}
END_TEST

START_TEST(a_refused_connection_says_so)
{
    const Address address = peer_dead_address();
    Link *link = link_open(NULL, &address, &request);
    ck_assert_contains(run_until(link, CLIENT_FAILED)->notice.message, "is a server running");
    link_close(link);
}
END_TEST

START_TEST(a_name_is_looked_up_aside_and_can_be_cancelled)
{
    const TestServer server = test_server_start(NULL);
    const Address named = {"localhost", server.address.port};
    link_close(link_open(NULL, &named, &request));
    Link *link = link_open(NULL, &named, &request);
    run_until(link, CLIENT_IN_LOBBY);
    test_server_stop(&server);
    ck_assert_str_eq(run_until(link, CLIENT_FAILED)->notice.message,
                     "the server says: it is shutting down");
    link_close(link);
}
END_TEST

START_TEST(the_client_reads_frames_cut_at_every_byte)
{
    Address address;
    const int listener = peer_listen(&address);
    Text bytes = {0};
    wire_write(&bytes, WIRE_JOIN_REPLY, "ann", "1");
    text_add(&bytes, "rubbish\n\r\n");
    wire_write(&bytes, WIRE_START_GAME, "ann me", "A D");
    for (size_t cut = 1; cut < bytes.length; cut++) {
        Link *link = link_open(NULL, &address, &request);
        Peer *peer = peer_accept(listener);
        while (!link_is_connected(link) || link_client(link)->unsent.length > 0)
            link_wait_and_run(link, 0);
        peer_expect(peer, WIRE_JOIN, "r", "me");
        peer_send_bytes(peer, bytes.bytes, cut);
        link_wait_and_run(link, 0);
        peer_send_bytes(peer, bytes.bytes + cut, bytes.length - cut);
        run_until(link, CLIENT_PLAYING);
        link_close(link);
        peer_expect(peer, WIRE_LEAVE, "r", "me");
        peer_close(peer);
    }
    text_free(&bytes);
}
END_TEST

START_TEST(an_endless_line_ends_the_connection)
{
    Address address;
    const int listener = peer_listen(&address);
    Link *link = link_open(NULL, &address, &request);
    peer_send_bytes(peer_accept(listener), until_test_ends(g_malloc0(9000)), 9000);
    ck_assert_contains(run_until(link, CLIENT_FAILED)->notice.message, "longer than 8 KiB");
    link_close(link);
}
END_TEST

START_TEST(hosting_again_on_the_same_port_starts_clean)
{
    ServerSettings settings = server_defaults();
    settings.address.port = 0;
    for (int round = 0; round < 2; round++) {
        Hosting *hosting = hosting_start(&settings, NULL);
        ck_assert_ptr_nonnull(hosting);
        settings.address = hosting_address(hosting);
        Peer *host = peer_connect(&settings.address);
        peer_send(host, WIRE_JOIN, "r", "host");
        peer_expect(host, WIRE_JOIN_REPLY, "", "");
        ck_assert(hosting_add_bot(hosting, "r", "bot", &(BotSettings){.players = 2}, NULL));
        peer_expect(host, WIRE_JOIN, "bot", "");
        peer_expect(host, WIRE_READY, "bot", "");
        hosting_stop(hosting);
    }
}
END_TEST

static const char *const bad_options[][3] = {
    {"--name", "a b", "a player's name takes"},
    {"--room", "", "a room's name takes"},
    {"--players", "5", "2, 3, 4 or 6"},
    {"--bot", "greedy", "greedy"},
    {"--think", "0", "--think"},
};

START_TEST(bad_options_are_refused_before_connecting)
{
    Address address;
    peer_listen(&address);
    const AddressText where = address_text(&address);
    const Outcome outcome =
        run_program(WORDS("join", where.text, "--room", "r", "--name", "n", "--bot", "easy",
                          bad_options[_i][0], bad_options[_i][1]));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, bad_options[_i][2]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, bots_play_a_game_and_agree_on_the_ranking);
    tcase_add_test(tests, a_beginner_plays_a_whole_game_and_loses_it);
    tcase_add_test(tests, a_bot_tries_again_after_a_refusal_and_reports_a_lost_server);
    tcase_add_test(tests, a_refused_join_says_why);
    tcase_add_test(tests, a_refused_connection_says_so);
    tcase_add_test(tests, a_name_is_looked_up_aside_and_can_be_cancelled);
    tcase_add_test(tests, the_client_reads_frames_cut_at_every_byte);
    tcase_add_test(tests, an_endless_line_ends_the_connection);
    tcase_add_test(tests, hosting_again_on_the_same_port_starts_clean);
    tcase_add_loop_test(tests, bad_options_are_refused_before_connecting, 0,
                        G_N_ELEMENTS(bad_options));
}
