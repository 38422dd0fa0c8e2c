#include "support/pane.h"
#include "support/peer.h"
#include "support/test.h"

#include <glib.h>
#include <stdio.h>

static const char *text_of(const Address *address)
{
    const AddressText written = address_text(address);
    return until_test_ends(g_strdup(written.text));
}

static Pane *join(const Address *address, const char *name)
{
    return pane_start(
        WORDS("join", text_of(address), "--room", "attic", "--name", name, "--think", "2"));
}

/* The test plays the server, and has just begun a game in which mia has seat A and the turn. */
static Peer *begin_game(int listener, Pane *pane)
{
    Peer *server = peer_accept(listener);
    peer_expect(server, WIRE_JOIN, "attic", "mia");
    peer_send(server, WIRE_JOIN_REPLY, "", "");
    peer_send(server, WIRE_START_GAME, "mia noor omar", "A C E");
    peer_send(server, WIRE_START_TURN, "A", "0");
    pane_wait(pane, "mia to move");
    return server;
}

static void pick_any_move(Pane *pane)
{
    pane_keys(pane, "Enter");
    pane_wait(pane, "ringed holes");
    pane_keys(pane, "Tab Enter");
}

START_TEST(two_clients_play_each_other)
{
    const TestServer server = test_server_start(WORDS("--no-pause", "--turn", "1000"));
    Pane *mia = join(&server.address, "mia");
    pane_wait(mia, "1 in the lobby");
    Pane *noor = join(&server.address, "noor");
    pane_wait(mia, "2 in the lobby");
    pane_keys(mia, "Enter");
    pane_wait(noor, "✓ ready");
    pane_keys(noor, "Enter");

    pane_wait(mia, "mia: pick a marble");
    pick_any_move(mia);
    pane_wait(noor, "noor: pick a marble");
    pick_any_move(noor);
    pane_wait(noor, "Moves 1");
    pane_wait(mia, "mia: pick a marble");
    pane_keys(mia, "v");
    pane_wait(mia, "The last move of mia");

    pane_keys(mia, "o");
    pane_wait(mia, "Moves 2");
    pane_keys(mia, "o");
    pane_wait_gone(mia, "Take back");
    pane_keys(noor, "o");
    pane_wait(mia, "mia: pick a marble");
    pane_keys(mia, "o");

    const bool mia_won = strstr(pane_wait(mia, "2nd "), "You win");
    ck_assert_contains(pane_wait(noor, "2nd "), mia_won ? "mia wins" : "You win");
    test_server_wait_for_log(&server, mia_won ? "ended: mia noor" : "ended: noor mia");
    pane_keys(mia, "r");
    ck_assert_contains(pane_wait(mia, "✓ ready"), "1 win");
    pane_wait(noor, "mia wants a rematch.");
    pane_keys(noor, "r");
    pane_wait(noor, "noor: pick a marble");
    pane_keys(mia, "Escape");
    pane_wait(mia, "You would forfeit");
    pane_keys(mia, "x");
    pick_any_move(noor);
    pane_wait(noor, mia_won ? "Score: noor 1, mia 1" : "Score: noor 2, mia 0");
    pane_quit(mia);
    pane_quit(noor);
    ck_assert_ptr_null(strstr(test_server_stop(&server), "refused"));
}
END_TEST

START_TEST(refusals_forfeits_and_the_ranking_are_put_in_words)
{
    Address address;
    const int listener = peer_listen(&address);
    Pane *pane = join(&address, "mia");
    Peer *server = begin_game(listener, pane);
    pick_any_move(pane);
    peer_expect(server, WIRE_MOVE, "A", NULL);
    pane_wait(pane, "Moves 1");
    peer_send(server, WIRE_ERROR, "INVALID_MOVE", "");
    ck_assert_contains(pane_wait(pane, "The server refused that move."), "Moves 0");
    peer_send(server, WIRE_MOVE, "A", "-1");
    pane_wait(pane, "Time is up: you forfeit.");
    peer_send(server, WIRE_MOVE, "C", "-1");
    peer_send(server, WIRE_END_GAME, "A C E", "");
    peer_close(server);
    pane_wait(pane, "omar wins");
    ck_assert_int_lt(pane_find(pane, "noor  forfeited").y, pane_find(pane, "mia   forfeited").y);
    pane_quit(pane);
}
END_TEST

START_TEST(a_game_that_the_server_calls_off_is_shown_as_over)
{
    Address address;
    const int listener = peer_listen(&address);
    Pane *pane = join(&address, "mia");
    peer_send(begin_game(listener, pane), WIRE_END_GAME, "noor mia omar", "");
    ck_assert_contains(pane_wait(pane, "noor wins"), "Nobody got nearer home.");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Game over");
    pane_quit(pane);
}
END_TEST

START_TEST(a_move_picked_in_the_pause_waits_for_the_turn)
{
    Address address;
    const int listener = peer_listen(&address);
    Pane *pane = join(&address, "mia");
    Peer *server = begin_game(listener, pane);
    peer_send(server, WIRE_START_TURN, "E", "0");
    pane_wait(pane, "omar to move");
    peer_send(server, WIRE_MOVE, "E", "-4 -1 -4 0");
    pane_wait(pane, "mia: pick a marble");
    pick_any_move(pane);
    ck_assert_contains(pane_wait_gone(pane, "ringed holes"), "Moves 0");
    peer_send(server, WIRE_START_TURN, "A", "0");
    peer_expect(server, WIRE_MOVE, "A", NULL);
    pane_quit(pane);
}
END_TEST

START_TEST(leaving_a_game_asks_first)
{
    Address address;
    const int listener = peer_listen(&address);
    Pane *pane = join(&address, "mia");
    Peer *server = begin_game(listener, pane);
    pane_keys(pane, _i == 0 ? "Escape" : "q");
    pane_wait(pane, "You would forfeit");
    pane_keys(pane, "x");
    peer_expect(server, WIRE_LEAVE, "attic", "mia");
    if (_i == 1) {
        ck_assert_int_eq(pane_wait_exit(pane).status, 0);
        return;
    }
    pane_wait(pane, "Sliding puzzle");
    pane_quit(pane);
}
END_TEST

START_TEST(a_lost_connection_returns_to_the_form)
{
    Address address;
    const int listener = peer_listen(&address);
    Pane *pane = join(&address, "mia");
    peer_close(begin_game(listener, pane));
    pane_wait(pane, "The server closed the connection.");
    pane_keys(pane, "Enter");
    ck_assert_contains(pane_wait(pane, "Join a game"), text_of(&address));
    pane_keys(pane, "Down Down ! Enter");
    pane_wait(pane, "A player's name takes");
    pane_keys(pane, "BSpace 2 Enter");
    peer_expect(peer_accept(listener), WIRE_JOIN, "attic", "mia2");
    pane_quit(pane);
}
END_TEST

START_TEST(a_refused_connection_says_so)
{
    const Address address = peer_dead_address();
    Pane *pane = join(&address, "mia");
    ck_assert_contains(pane_wait(pane, "Cannot join"), "refused");
    pane_keys(pane, "Enter");
    pane_wait(pane, "Join a game");
    pane_keys(pane, "C-c");
    ck_assert_int_eq(pane_wait_exit(pane).status, 0);
}
END_TEST

START_TEST(connecting_can_be_cancelled)
{
    Address address;
    const int listener = peer_listen(&address);
    Pane *pane = join(&address, "mia");
    Peer *server = peer_accept(listener);
    pane_wait(pane, "Esc cancels");
    pane_keys(pane, "Escape");
    pane_wait(pane, "Sliding puzzle");
    peer_skip_to_end(server);
    pane_quit(pane);
}
END_TEST

static void choose_in_menu(Pane *pane, const char *choice)
{
    pane_keys(pane, "Down Down Down");
    pane_click_text(pane, choice);
}

static Address address_shown(Pane *pane)
{
    char text[32];
    Address address;
    const char *screen = pane_wait(pane, "1 in the lobby");
    ck_assert_contains(screen, "Host 127.0.0.1:");
    ck_assert_int_eq(sscanf(strstr(screen, "Host 127"), "Host %31s", text), 1);
    ck_assert(address_parse(text, &address, NULL));
    return address;
}

START_TEST(a_host_can_cancel_host_again_and_fill_the_seats)
{
    Pane *pane = pane_start((const char *const[]){NULL});
    choose_in_menu(pane, "Host a game");
    pane_wait(pane, "this machine only");
    pane_keys(pane, "C-u m i a Down Down Right Right Down Down Down Down Down 0 Enter");
    const Address address = address_shown(pane);
    Peer *early = peer_join(&address, "friends", "early");
    pane_wait(pane, "early");
    pane_keys(pane, "Escape");
    peer_skip_to_end(early);

    pane_click_text(pane, "Host a game");
    pane_wait(pane, "this machine only");
    pane_keys(pane, "Up");
    pane_type(pane, until_test_ends(g_strdup_printf("%d", address.port)));
    pane_keys(pane, "Enter");
    ck_assert_int_eq(address_shown(pane).port, address.port);
    Peer *friend = peer_join(&address, "friends", "noor");
    peer_send(friend, WIRE_READY, "noor", "");
    pane_wait(pane, "✓ ready");
    pane_keys(pane, "Enter");
    ck_assert_str_eq(peer_skip_to(friend, WIRE_START_GAME).data1, "mia noor easy_1 easy_2");
    pane_wait(pane, " to move");
    pane_keys(pane, "Escape");
    pane_wait(pane, "You are the host");
    pane_keys(pane, "x");
    peer_skip_to_end(friend);
    pane_quit(pane);
}
END_TEST

START_TEST(a_host_can_fill_the_seats_with_beginners)
{
    Pane *pane = pane_start((const char *const[]){NULL});
    choose_in_menu(pane, "Host a game");
    pane_wait(pane, "this machine only");
    pane_keys(pane, "C-u m i a Down Down Down Left Down Down Down Down 0 Enter");
    pane_wait(pane, "1 in the lobby");
    pane_keys(pane, "Enter");
    ck_assert_contains(pane_wait(pane, "pick a marble"), "beginner_1");
    pane_keys(pane, "Escape");
    pane_wait(pane, "You are the host");
    pane_keys(pane, "x");
    pane_click_text(pane, "Host a game");
    ck_assert_contains(pane_wait(pane, "this machine only"), "beginner");
    pane_keys(pane, "C-c");
    ck_assert_int_eq(pane_wait_exit(pane).status, 0);
}
END_TEST

START_TEST(hosting_on_a_port_in_use_says_so)
{
    Address address;
    peer_listen(&address);
    Pane *pane = pane_start((const char *const[]){NULL});
    choose_in_menu(pane, "Host a game");
    pane_wait(pane, "this machine only");
    pane_keys(pane, "C-u m i a Up");
    pane_type(pane, until_test_ends(g_strdup_printf("%d", address.port)));
    pane_keys(pane, "Enter");
    ck_assert_contains(pane_wait(pane, "Cannot start"), "already");
    pane_keys(pane, "Enter");
    pane_wait(pane, "this machine only");
    pane_keys(pane, "C-c");
    ck_assert_int_eq(pane_wait_exit(pane).status, 0);
}
END_TEST

START_TEST(the_form_remembers_the_last_visit)
{
    Address address;
    const int listener = peer_listen(&address);
    Pane *pane = join(&address, "mia");
    begin_game(listener, pane);
    pane_quit(pane);
    pane = pane_start((const char *const[]){NULL});
    choose_in_menu(pane, "Join online");
    ck_assert_contains(pane_wait(pane, "Join a game"), text_of(&address));
    pane_keys(pane, "Enter");
    begin_game(listener, pane);
    pane_quit(pane);
}
END_TEST

START_TEST(a_guest_joins_the_kiosks_server_without_seeing_a_host_field)
{
    Address address;
    const int listener = peer_listen(&address);
    Pane *pane = pane_start(WORDS("--kiosk", "--server", text_of(&address)));
    choose_in_menu(pane, "Join online");
    Peer *asked = peer_accept(listener);
    peer_expect(asked, WIRE_JOIN, "", "");
    peer_send(asked, WIRE_ERROR, "400003", "");
    pane_wait(pane, "which has no list of rooms");
    pane_keys(pane, "Enter");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Join a game"), address.host));
    pane_keys(pane, "C-u a t t i c Down m i a Enter");
    begin_game(listener, pane);
    pane_quit(pane);
}
END_TEST

START_TEST(a_guest_cannot_choose_the_host)
{
    Address address;
    peer_listen(&address);
    const Address allowed = peer_dead_address();
    const Outcome outcome = run_program(WORDS("join", text_of(&address), "--room", "r", "--name",
                                              "n", "--kiosk", "--server", text_of(&allowed)));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, "guests");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, two_clients_play_each_other);
    tcase_add_test(tests, refusals_forfeits_and_the_ranking_are_put_in_words);
    tcase_add_test(tests, a_game_that_the_server_calls_off_is_shown_as_over);
    tcase_add_test(tests, a_move_picked_in_the_pause_waits_for_the_turn);
    tcase_add_loop_test(tests, leaving_a_game_asks_first, 0, 2);
    tcase_add_test(tests, a_lost_connection_returns_to_the_form);
    tcase_add_test(tests, a_refused_connection_says_so);
    tcase_add_test(tests, connecting_can_be_cancelled);
    tcase_add_test(tests, a_host_can_cancel_host_again_and_fill_the_seats);
    tcase_add_test(tests, a_host_can_fill_the_seats_with_beginners);
    tcase_add_test(tests, hosting_on_a_port_in_use_says_so);
    tcase_add_test(tests, the_form_remembers_the_last_visit);
    tcase_add_test(tests, a_guest_joins_the_kiosks_server_without_seeing_a_host_field);
    tcase_add_test(tests, a_guest_cannot_choose_the_host);
}
