/* The client's state alone: the allowances that it makes for other servers. */
#include "net/client/bot.h"
#include "net/protocol/wire_board.h"
#include "support/test.h"

#include <glib.h>

static Client client;
static double now = 100;

static void hear(WireOp op, const char *data1, const char *data2)
{
    client_receive(&client, &(WireMessage){op, data1, data2, NULL}, now);
}

static const char *sent(void)
{
    return until_test_ends(text_take(&client.unsent));
}

static int hole(int x, int y)
{
    return checkers_hole_at_axial(x, y);
}

static int piece(int x, int y)
{
    return checkers_piece_at(client.game, hole(x, y));
}

static void enter_lobby(const char *names, const char *flags)
{
    client_init(&client, &(JoinRequest){.room = "r", .name = "me"});
    client_connected(&client, now);
    hear(WIRE_JOIN_REPLY, names, flags);
    sent();
}

static void start_game(const char *names, const char *seats)
{
    enter_lobby("", "");
    hear(WIRE_START_GAME, names, seats);
    hear(WIRE_START_TURN, "A", "0");
}

static void hop(void)
{
    ck_assert(
        client_move(&client, (CheckersMove){(uint8_t)hole(-4, 6), (uint8_t)hole(-4, 4)}, now));
}

static const char *ranking(void)
{
    Text names = {0};
    ck_assert_int_eq(client.phase, CLIENT_RANKED);
    for (int i = 0; i < client.ranking.count; i++)
        wire_add_word(&names, client_member_at(&client, client.ranking.seats[i])->name);
    return until_test_ends(text_take(&names));
}

START_TEST(only_join_is_sent_until_it_is_answered)
{
    client_init(&client, &(JoinRequest){.room = "r", .name = "me"});
    client_connected(&client, now);
    client_ready(&client);
    client_leave(&client);
    ck_assert_str_eq(sent(), "{\"data1\":\"r\",\"data2\":\"me\",\"op\":200000,"
                             "\"puzzlegames\":{\"version\":1,\"to\":\"play\",\"name\":\"me\","
                             "\"unlisted\":false}}\n");
    client_tick(&client, client.deadline);
    ck_assert_int_eq(client.phase, CLIENT_FAILED);
    ck_assert_contains(client.notice.message, "does not answer");
}
END_TEST

START_TEST(the_lobby_survives_vague_notices)
{
    enter_lobby("ann bob cat", "010");
    ck_assert(!client.members[0].ready && client.members[1].ready);
    hear(WIRE_LEAVE, "me", "");
    hear(WIRE_LEAVE, "stranger", "");
    hear(WIRE_READY, "stranger", "");
    hear(WIRE_UNKNOWN_OP, "ann", "");
    ck_assert_int_eq(client_head_count(&client), 4);
    hear(WIRE_LEAVE, "", "");
    hear(WIRE_LEAVE, "r", "");
    ck_assert_int_eq(client_head_count(&client), 2);
    hear(WIRE_JOIN, "bob", "");
    hear(WIRE_LEAVE, "ann", "");
    ck_assert_int_eq(client_head_count(&client), 2);
    ck_assert(!client.members[0].ready);
    client_leave(&client);
    ck_assert_str_eq(sent(), "");
}
END_TEST

START_TEST(peer_text_holds_no_control_characters)
{
    enter_lobby("a\033[2Jb", "0");
    ck_assert_str_eq(client.members[0].name, "a?[2Jb");
    hear(WIRE_ERROR, "\xE9\x94\x99\a", "");
    ck_assert_str_eq(client.notice.message, "the server says: \xE9\x94\x99?");
    hear(WIRE_ERROR, "400007", "");
    ck_assert_str_eq(client.notice.message, "the server says: something went wrong");
    hear(WIRE_CLOSE, "", "");
    ck_assert_int_eq(client.phase, CLIENT_FAILED);
}
END_TEST

START_TEST(a_start_without_proper_seats_is_an_error)
{
    const char *const starts[][2] = {
        {"me ann", "A"}, {"me ann", "A A"}, {"me ann", "A G"}, {"ann bob", "A D"}, {"", ""}};
    start_game(starts[_i][0], starts[_i][1]);
    ck_assert_int_eq(client.phase, CLIENT_FAILED);
}
END_TEST

START_TEST(a_refused_move_is_taken_back)
{
    start_game("ann me", "D A");
    hop();
    ck_assert_str_eq(sent(), "{\"data1\":\"A\",\"data2\":\"-4 6 -4 4\",\"op\":200007}\n");
    ck_assert(!client_may_move(&client) && piece(-4, 4) == 0);
    hear(WIRE_ERROR, "INVALID_MOVE", "whatever");
    ck_assert(client_may_move(&client) && piece(-4, 4) == CHECKERS_NONE);
    ck_assert_str_eq(client.notice.message, "the server refused that move");
    ck_assert_int_eq(client.refusals, 1);
}
END_TEST

START_TEST(an_unanswered_move_is_sent_again)
{
    start_game("me ann", "A D");
    hop();
    const char *first = sent();
    client_tick(&client, now + 1);
    ck_assert_str_eq(sent(), "");
    client_tick(&client, now + 4);
    ck_assert_str_eq(sent(), first);
    hear(WIRE_ERROR, "400004", "");
    hear(WIRE_START_TURN, "D", "0");
    ck_assert_int_eq(piece(-4, 4), 0);
    ck_assert_int_eq(client.notice_count, 0);
    ck_assert_double_eq(client.deadline, 0);
}
END_TEST

START_TEST(a_move_that_crosses_the_forfeit_draws_no_complaint)
{
    start_game("me ann bob", "A C E");
    hop();
    hear(WIRE_MOVE, "A", "-1");
    hear(WIRE_START_TURN, "C", "0");
    hear(WIRE_ERROR, "400004", "");
    ck_assert_int_eq(piece(-4, 4), CHECKERS_NONE);
    ck_assert_int_eq(client.notice_count, 0);
}
END_TEST

START_TEST(only_the_server_ends_a_turn)
{
    start_game("me ann", "A D");
    client_tick(&client, now + 1000);
    ck_assert(client_may_move(&client));
    ck_assert_str_eq(sent(), "");
}
END_TEST

START_TEST(relayed_moves_count_by_their_ends)
{
    start_game("me ann", "A D");
    hop();
    hear(WIRE_MOVE, "A", "-4 6 -4 4");
    ck_assert_int_eq(checkers_turns_taken(client.game, 0), 1);
    hear(WIRE_MOVE, "D", "4 -8 9 9 0 0");
    ck_assert(piece(0, 0) == 3 && piece(4, -8) == CHECKERS_NONE);
    hear(WIRE_MOVE, "D", "-4 4 -4 3");
    ck_assert_int_eq(piece(-4, 3), 0);
    hear(WIRE_MOVE, "D", "0 0");
    hear(WIRE_MOVE, "D", "0 0 -4 3");
    hear(WIRE_MOVE, "D", "1 1 2 2");
    ck_assert(piece(0, 0) == 3 && piece(-4, 3) == 0 && piece(2, 2) == CHECKERS_NONE);
    hear(WIRE_START_TURN, "A", "0");
    ck_assert(client_may_move(&client));
}
END_TEST

START_TEST(pieces_go_on_a_forfeit_and_not_on_leaving)
{
    start_game("me ann bob", "A C E");
    hear(WIRE_LEAVE, "ann", "");
    hear(WIRE_JOIN, "late", "");
    ck_assert_int_eq(piece(8, -4), 2);
    ck_assert_int_eq(client.member_count, 3);
    hear(WIRE_MOVE, "C", "-1");
    ck_assert_int_eq(piece(8, -4), CHECKERS_NONE);
    client_leave(&client);
    ck_assert_str_eq(sent(), "{\"data1\":\"r\",\"data2\":\"me\",\"op\":200002}\n");
}
END_TEST

START_TEST(a_finished_player_follows_on_without_moving)
{
    start_game("me ann bob", "A C E");
    hear(WIRE_END_TURN, "", "");
    hear(WIRE_START_TURN, "A", "0");
    ck_assert(!client_may_move(&client));
    ck_assert(!client_has_arrived(&client, &client.members[0]));
    hear(WIRE_MOVE, "C", "5 -4 4 -4");
    ck_assert_int_eq(piece(4, -4), 2);
}
END_TEST

static const struct {
    const char *names, *given, *read;
} rankings[] = {
    {"me ann bob", "bob me ann", "bob me ann"},
    {"me ann bob", "C E A", "bob me ann"},
    {"me ann bob", "bob", "bob me ann"},
    {"me ann bob", "bob bob nobody me", "bob me ann"},
    {"E me A", "A E", "A E me"},
};

START_TEST(the_ranking_is_read_in_every_dialect)
{
    start_game(rankings[_i].names, "A C E");
    hear(WIRE_MOVE, "C", "-1");
    hear(WIRE_END_GAME, rankings[_i].given, "");
    client_fail(&client, "closed");
    ck_assert_str_eq(ranking(), rankings[_i].read);
}
END_TEST

START_TEST(a_decided_game_ends_even_if_the_server_never_says_so)
{
    start_game("ann me", "A D");
    hear(WIRE_MOVE, "A", "-1");
    ck_assert_int_eq(client.phase, CLIENT_PLAYING);
    client_tick(&client, client.deadline);
    ck_assert_str_eq(ranking(), "me ann");
}
END_TEST

START_TEST(a_patient_bot_waits_for_the_last_move_to_be_shown)
{
    start_game("ann me", "A D");
    hear(WIRE_MOVE, "A", "-4 6 -4 4");
    hear(WIRE_START_TURN, "D", "0");
    ck_assert_double_eq_tol(bot_earliest_move(&client, true), now + 0.8, 1e-9);
    ck_assert_double_eq(bot_earliest_move(&client, false), now);
}
END_TEST

START_TEST(a_bot_stops_short_of_a_path_that_would_crash_peers)
{
    const char *const ladder[] = {"-3 7 -3 4", "-4 6 -2 3", "-3 6 -1 1", "-2 6 0 -1",
                                  "-3 4 1 -3", "4 -8 8 -4", "2 -6 7 -4"};
    start_game("me ann", "A D");
    for (size_t i = 0; i < G_N_ELEMENTS(ladder); i++)
        hear(WIRE_MOVE, "D", ladder[i]);
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, 1, CHECKERS_THINKING_MEMORY);
    CheckersMove best;
    CheckersPath path;
    ck_assert(checkers_choose_move(client.game, CHECKERS_GREEDY, &budget, &(Random){0}, &best));
    ck_assert(checkers_find_path(client.game, best.from, best.to, &path));
    ck_assert(!wire_path_is_safe(&path));
    const CheckersMove safe = bot_vet_move(&client, best);
    ck_assert(checkers_find_path(client.game, safe.from, safe.to, &path));
    ck_assert(wire_path_is_safe(&path));
    ck_assert_int_eq(path.length, 8);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_join_is_sent_until_it_is_answered);
    tcase_add_test(tests, the_lobby_survives_vague_notices);
    tcase_add_test(tests, peer_text_holds_no_control_characters);
    tcase_add_loop_test(tests, a_start_without_proper_seats_is_an_error, 0, 5);
    tcase_add_test(tests, a_refused_move_is_taken_back);
    tcase_add_test(tests, an_unanswered_move_is_sent_again);
    tcase_add_test(tests, a_move_that_crosses_the_forfeit_draws_no_complaint);
    tcase_add_test(tests, only_the_server_ends_a_turn);
    tcase_add_test(tests, relayed_moves_count_by_their_ends);
    tcase_add_test(tests, pieces_go_on_a_forfeit_and_not_on_leaving);
    tcase_add_test(tests, a_finished_player_follows_on_without_moving);
    tcase_add_loop_test(tests, the_ranking_is_read_in_every_dialect, 0, G_N_ELEMENTS(rankings));
    tcase_add_test(tests, a_decided_game_ends_even_if_the_server_never_says_so);
    tcase_add_test(tests, a_patient_bot_waits_for_the_last_move_to_be_shown);
    tcase_add_test(tests, a_bot_stops_short_of_a_path_that_would_crash_peers);
}
