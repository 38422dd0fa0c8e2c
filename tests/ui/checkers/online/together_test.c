/* The online screens with our own server: coming back, chat, the list of rooms and watching. */
#include "support/pane.h"
#include "support/peer.h"
#include "support/test.h"

#include <glib.h>

static TestServer server;
static AddressText where;

static void serve(const char *const *options)
{
    server = test_server_start(options);
    where = address_text(&server.address);
}

static Pane *join(const char *room, const char *name)
{
    return pane_start(WORDS("join", where.text, "--room", room, "--name", name, "--players", "2"));
}

static void pick_any_move(Pane *pane)
{
    pane_wait(pane, "pick a marble");
    pane_keys(pane, "Enter");
    pane_wait(pane, "ringed holes");
    pane_keys(pane, "Tab Enter");
}

START_TEST(a_player_whose_program_stops_is_stood_in_for_and_comes_back)
{
    serve(WORDS("--turn", "none"));
    Pane *ming = join("阁楼", "小明");
    pane_wait(ming, "1 in the lobby");
    Pane *jose = join("阁楼", "José");
    pick_any_move(ming);
    pane_wait(jose, "José: pick a marble");
    ck_assert_str_eq(pane_query(jose, "#{window_bell_flag}"), "1");
    wait_for_file(scratch_path("state/puzzlegames/online/seats"), "puzzlegames-seats");
    pane_quit(jose);
    pane_wait(ming, "José is away.");
    pane_keys(ming, "i");
    pane_wait(ming, "小明: pick a marble");
    jose = join("阁楼", "José");
    ck_assert_contains(pane_wait(jose, "小明 to move"), "Moves 1");
    pane_wait(ming, "José is back.");
    pane_quit(jose);
    pane_quit(ming);
    test_server_stop(&server);
}
END_TEST

START_TEST(the_lobby_has_a_hint_chat_and_second_thoughts)
{
    serve(NULL);
    peer_join(&server.address, "Attic", "lost");
    Pane *mia = pane_start(WORDS("join", where.text, "--room", "attic", "--name", "mia"));
    pane_wait(mia, "There is also a room Attic.");
    Pane *noor = join("attic", "noor");
    pane_wait(mia, "✓ ready");
    pane_keys(noor, "Enter");
    pane_wait_gone(mia, "✓ ready");
    pane_keys(noor, "c");
    pane_type(noor, "quiet, 100%s");
    pane_keys(noor, "Enter");
    pane_wait(mia, "noor: quiet, 100%s");
    pane_keys(mia, "x c");
    ck_assert_ptr_null(strstr(pane_wait(mia, "Send"), "quiet"));
    pane_quit(mia);
    pane_quit(noor);
    test_server_stop(&server);
}
END_TEST

START_TEST(the_result_leads_to_a_review_and_then_a_rematch)
{
    serve(WORDS("--turn", "none"));
    Pane *mia = join("attic", "mia");
    pane_wait(mia, "1 in the lobby");
    Pane *noor = join("attic", "noor");
    pick_any_move(mia);
    pane_wait(noor, "noor: pick a marble");
    pane_keys(noor, "q x");
    pane_wait_exit(noor);
    pane_wait(mia, "You win");
    pane_keys(mia, "v");
    pane_wait(mia, "Move 0 of 2");
    pane_keys(mia, "Escape");
    ck_assert_ptr_null(strstr(pane_wait(mia, "Play again"), "wants a rematch"));
    pane_keys(mia, "r");
    pane_wait(mia, "1 win");
    pane_quit(mia);
    test_server_stop(&server);
}
END_TEST

START_TEST(a_game_that_the_server_breaks_off_is_kept)
{
    serve(WORDS("--turn", "none"));
    Pane *mia = join("attic", "mia");
    pane_wait(mia, "1 in the lobby");
    Pane *noor = join("attic", "noor");
    pick_any_move(mia);
    pane_wait(noor, "noor: pick a marble");
    test_server_stop(&server);
    pane_wait(noor, "Disconnected");
    pane_hang_up(noor);
    pane_hang_up(mia);
    Pane *pane = pane_start((const char *const[]){NULL});
    pane_click_text(pane, "Chinese checkers");
    pane_click_text(pane, "Past games");
    ck_assert_contains(pane_wait(pane, "mia, noor; online"), "Unfinished");
    pane_quit(pane);
}
END_TEST

START_TEST(a_watcher_is_told_of_a_room_in_other_capitals)
{
    serve(NULL);
    peer_join(&server.address, "Attic", "noor");
    Pane *pane = pane_start(WORDS("join", where.text, "--room", "attic", "--watch"));
    pane_wait(pane, "a room Attic");
    pane_keys(pane, "Enter");
    pane_wait(pane, " watch ");
    pane_hang_up(pane);
    test_server_stop(&server);
}
END_TEST

START_TEST(a_guests_name_is_made_fit_for_the_wire)
{
    serve(NULL);
    peer_join(&server.address, "porch", "noor");
    Pane *pane = pane_start(WORDS("--kiosk", "--guest", "li-ann", "--server", where.text));
    pane_keys(pane, "Down Down Down");
    pane_click_text(pane, "Join online");
    pane_wait(pane, "noor");
    pane_keys(pane, "Enter Enter");
    ck_assert_contains(pane_wait(pane, "2 in the lobby"), "li_ann");
    pane_quit(pane);
    test_server_stop(&server);
}
END_TEST

static bool matches(const char *screen, const void *pattern)
{
    return g_regex_match_simple(pattern, screen, 0, 0);
}

START_TEST(the_clock_is_the_servers_and_running_out_costs_a_move)
{
    serve(_i == 0 ? WORDS("--turn", "900") : WORDS("--turn", "0.3", "--misses", "1000"));
    Pane *mia = join("attic", "mia");
    pane_wait(mia, "1 in the lobby");
    Pane *noor = join("attic", "noor");
    pane_wait_until(mia, matches,
                    _i == 0 ? "mia to move +8[0-9][0-9] s" : "the computer moved for you");
    pane_quit(mia);
    pane_quit(noor);
    test_server_stop(&server);
}
END_TEST

START_TEST(a_guest_sees_who_is_waiting_and_can_watch_but_not_host)
{
    serve(WORDS("--turn", "none"));
    Peer *players[2];
    peers_start_game(&server.address, "cellar", players, 2);
    peer_send(players[0], WIRE_MOVE, "A", "-4 5 -4 4");
    peer_join(&server.address, "porch", "noor");
    Pane *pane = pane_start(WORDS("--kiosk", "--server", where.text));
    pane_keys(pane, "Down Down Down");
    ck_assert_ptr_null(strstr(pane_wait(pane, "Join online"), "Host a game"));
    pane_click_text(pane, "Join online");
    pane_wait(pane, "waiting   noor");
    pane_keys(pane, "Down Enter");
    pane_wait(pane, "You are watching.");
    pane_wait(pane, "p1 to move");
    pane_keys(pane, "Escape");
    pane_click_text(pane, "Join online");
    pane_wait(pane, "waiting   noor");
    pane_keys(pane, "Enter Down C-u m i a Enter");
    ck_assert_contains(pane_wait(pane, "2 in the lobby"), "Room porch");
    pane_quit(pane);
    test_server_stop(&server);
}
END_TEST

START_TEST(a_kiosk_without_a_server_offers_no_online_play)
{
    Pane *pane = pane_start(WORDS("--kiosk"));
    pane_keys(pane, "Down Down Down");
    const char *screen = pane_wait(pane, "New game");
    ck_assert(!strstr(screen, "Join online") && !strstr(screen, "Host a game"));
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_player_whose_program_stops_is_stood_in_for_and_comes_back);
    tcase_add_test(tests, the_lobby_has_a_hint_chat_and_second_thoughts);
    tcase_add_test(tests, the_result_leads_to_a_review_and_then_a_rematch);
    tcase_add_test(tests, a_game_that_the_server_breaks_off_is_kept);
    tcase_add_test(tests, a_watcher_is_told_of_a_room_in_other_capitals);
    tcase_add_test(tests, a_guests_name_is_made_fit_for_the_wire);
    tcase_add_loop_test(tests, the_clock_is_the_servers_and_running_out_costs_a_move, 0, 2);
    tcase_add_test(tests, a_guest_sees_who_is_waiting_and_can_watch_but_not_host);
    tcase_add_test(tests, a_kiosk_without_a_server_offers_no_online_play);
}
