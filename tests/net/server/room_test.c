/* The room alone, for what depends on the moment at which things happen. */
#include "net/protocol/wire_board.h"
#include "net/server/room.h"
#include "puzzlegames/random.h"
#include "support/test.h"

#include <glib.h>

static Text heard[WIRE_ROOM_SIZE];
static double timer_seconds;
static int released;
static RoomSettings settings;
static Room *room;
static bool all_are_ours;
static bool one_is_ours;

static void on_send(void *client, const Text *frames)
{
    static const char *const ops[] = {"JOIN", "REPLY", "LEAVE", "CLOSE", "READY",
                                      "GAME", "TURN",  "MOVE",  "HOME",  "END"};
    WireReader reader = {0};
    WireMessage message;
    wire_reader_add(&reader, frames->bytes, frames->length);
    while (wire_reader_next(&reader, &message) == WIRE_READ_MESSAGE)
        if (message.op < WIRE_ERROR)
            text_addf(client, "%s(%s,%s)", ops[message.op - WIRE_JOIN], message.data1,
                      message.data2);
    wire_reader_free(&reader);
}

static void on_game_began(void *client)
{
    released--;
    (void)client;
}

static void on_game_ended(void *client)
{
    released++;
    (void)client;
}

static void on_waits(void *client)
{
    (void)client;
}

static double on_now(void *owner)
{
    (void)owner;
    return 0;
}

static void on_set_timer(void *owner, double seconds)
{
    (void)owner;
    timer_seconds = seconds;
}

static long long on_unix_time(void *owner)
{
    (void)owner;
    return 7;
}

static void on_log(void *owner, const char *event)
{
    (void)owner;
    ck_assert_ptr_null(strchr(event, '\n'));
}

/* What a player has heard since the last look. */
static const char *news(int player)
{
    return until_test_ends(text_take(&heard[player]));
}

static WireFault request(int player, WireOp op, const char *data2)
{
    return room_request(room, &heard[player], &(WireMessage){op, "", data2, NULL}, NULL);
}

static void gather(int players, CheckersVariant rules, bool pauses)
{
    static const RoomCallbacks callbacks = {on_send,      on_waits, on_game_began, on_game_ended,
                                            on_set_timer, on_now,   on_unix_time,  on_log};
    settings = (RoomSettings){rules, 15, pauses, 0};
    room = room_new(&settings, &callbacks, NULL);
    for (int i = 0; i < players; i++) {
        const char *name = until_test_ends(g_strdup_printf("p%d", i));
        const JoinRequest join = {.name = name,
                                  .plain_name = name,
                                  .is_extended = all_are_ours || (i == 0 && one_is_ours)};
        ck_assert(!room_join(room, &heard[i], &join, NULL));
    }
    for (int i = 0; i < players; i++)
        ck_assert(!request(i, WIRE_READY, ""));
    for (int i = 0; i < players; i++)
        news(i);
}

static WireFault play_path(int player, const CheckersPath *path)
{
    Text text = {0};
    wire_write_path(path, &text);
    return request(player, WIRE_MOVE, until_test_ends(text_take(&text)));
}

static void step(int player, uint8_t from, uint8_t to)
{
    ck_assert(!play_path(player, &(CheckersPath){2, {from, to}}));
}

START_TEST(the_next_turn_waits_for_the_move_to_be_shown)
{
    gather(2, CHECKERS_FAIR, true);
    ck_assert(!request(0, WIRE_MOVE, "-4 6 -4 4"));
    ck_assert_str_eq(news(1), "MOVE(A,-4 6 -4 4)");
    ck_assert_double_eq_tol(timer_seconds, 0.8, 1e-9);
    ck_assert_int_eq(request(1, WIRE_MOVE, "4 -5 4 -4"), WIRE_OUTTURN_MOVE);
    room_on_timer(room);
    ck_assert_str_eq(news(0), "TURN(D,7)");
    ck_assert_double_eq(timer_seconds, 15);
}
END_TEST

START_TEST(a_refused_move_leaves_the_clock_running)
{
    gather(2, CHECKERS_FAIR, false);
    timer_seconds = 0;
    ck_assert_int_eq(request(0, WIRE_MOVE, "0 1 0 1"), WIRE_INVALID_MOVE);
    ck_assert_double_eq(timer_seconds, 0);
}
END_TEST

START_TEST(leaving_in_the_pause_forfeits_after_it)
{
    gather(2, CHECKERS_FAIR, true);
    ck_assert(!request(0, WIRE_MOVE, "-4 5 -4 4"));
    room_lose(room, &heard[1]);
    ck_assert_str_eq(news(0), "");
    room_on_timer(room);
    ck_assert_str_eq(news(0), "TURN(D,7)MOVE(D,-1)LEAVE(p1,)END(p0 p1,)");
    ck_assert(room_is_finished(room));
    ck_assert_int_eq(released, -1);
}
END_TEST

START_TEST(those_who_forfeit_rank_last_and_latest_first)
{
    gather(4, CHECKERS_FAIR, false);
    room_on_timer(room);
    ck_assert_str_eq(news(0), "MOVE(A,-1)TURN(B,7)");
    ck_assert_int_eq(request(0, WIRE_MOVE, "-4 5 -4 4"), WIRE_OUTTURN_MOVE);
    news(3);
    room_lose(room, &heard[0]);
    room_lose(room, &heard[1]);
    room_on_timer(room);
    ck_assert_str_eq(news(3), "LEAVE(p0,)MOVE(B,-1)LEAVE(p1,)TURN(D,7)MOVE(D,-1)END(p3 p2 p1 p0,)");
}
END_TEST

START_TEST(five_start_only_when_one_comes_or_goes)
{
    gather(5, CHECKERS_FAIR, false);
    ck_assert(!room_is_running(room));
    ck_assert(!request(0, WIRE_READY, ""));
    room_lose(room, &heard[1]);
    ck_assert_str_eq(news(0), "LEAVE(p1,)GAME(p0 p2 p3 p4,A B D E)TURN(A,7)");
    ck_assert_str_eq(news(1), "");
}
END_TEST

/* A walks into the one hole that D has left. */
START_TEST(a_blocked_target_wins_only_under_the_fair_rules_among_our_own)
{
    const uint8_t down[] = {5, 18, 31, 42, 52, 61, 71, 82, 93, 105, 114};
    const uint8_t up[] = {114, 106, 94, 83, 73, 63, 54, 44, 33, 21};
    all_are_ours = _i < 2;
    one_is_ours = _i == 2;
    gather(2, _i == 1 ? CHECKERS_COURSE : CHECKERS_FAIR, false);
    step(0, down[0], down[1]);
    for (size_t i = 1; i < G_N_ELEMENTS(up); i++) {
        step(1, up[i - 1], up[i]);
        news(0);
        step(0, down[i], down[i + 1]);
    }
    ck_assert_str_eq(news(0), _i == 0 ? "HOME(,)END(p0 p1,)" : "TURN(D,7)");
}
END_TEST

START_TEST(a_stalled_game_ends_only_under_the_fair_rules)
{
    const uint8_t holes[2][2] = {{6, 14}, {114, 106}};
    gather(2, _i == 0 ? CHECKERS_FAIR : CHECKERS_COURSE, false);
    int turns = 0;
    for (; turns < 200 && !room_is_finished(room); turns++)
        step(turns % 2, holes[turns % 2][turns / 2 % 2], holes[turns % 2][1 - turns / 2 % 2]);
    ck_assert_int_eq(turns, _i == 0 ? 62 : 200);
}
END_TEST

/* Makes the path too long for some peers, in a way that a shorter one could avoid. */
static bool extend_to_detour(const Checkers *game, CheckersPath *path)
{
    const int last = path->holes[path->length - 1];
    CheckersPath shortest;
    if (!wire_path_is_safe(path))
        return checkers_find_path(game, path->holes[0], last, &shortest) &&
               wire_path_is_safe(&shortest);
    path->length++;
    for (uint8_t hole = 0; hole < CHECKERS_HOLES; hole++) {
        path->holes[path->length - 1] = hole;
        if (checkers_check_path(game, path, NULL) && extend_to_detour(game, path))
            return true;
    }
    path->length--;
    return false;
}

static bool find_detour(const Checkers *game, CheckersPath *path)
{
    for (uint8_t hole = 0; hole < CHECKERS_HOLES; hole++) {
        *path = (CheckersPath){1, {hole}};
        if (checkers_piece_at(game, hole) == checkers_turn(game) && extend_to_detour(game, path))
            return true;
    }
    return false;
}

START_TEST(a_long_path_is_relayed_as_the_shortest)
{
    gather(6, CHECKERS_COURSE, false);
    const CheckersSeats seats = wire_seats(6);
    Checkers *game = until_test_ends(checkers_new(&seats, CHECKERS_COURSE));
    Random random = random_from_seed(1);
    CheckersPath path;
    while (!find_detour(game, &path)) {
        CheckersMove moves[CHECKERS_MAX_MOVES];
        const int seat = checkers_turn(game);
        const int count = checkers_list_moves(game, moves);
        ck_assert(checkers_play_move(game, moves[random_below(&random, count)], NULL));
        ck_assert(!play_path(seat, checkers_last_path(game, seat)));
    }
    const int other = (checkers_turn(game) + 1) % 6;
    news(other);
    ck_assert(!play_path(checkers_turn(game), &path));
    checkers_find_path(game, path.holes[0], path.holes[path.length - 1], &path);
    Text shortest = {0};
    wire_write_path(&path, &shortest);
    ck_assert_contains(news(other),
                       until_test_ends(g_strdup_printf(",%s)", text_string(&shortest))));
    text_free(&shortest);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_next_turn_waits_for_the_move_to_be_shown);
    tcase_add_test(tests, a_refused_move_leaves_the_clock_running);
    tcase_add_test(tests, leaving_in_the_pause_forfeits_after_it);
    tcase_add_test(tests, those_who_forfeit_rank_last_and_latest_first);
    tcase_add_test(tests, five_start_only_when_one_comes_or_goes);
    tcase_add_loop_test(tests, a_blocked_target_wins_only_under_the_fair_rules_among_our_own, 0, 4);
    tcase_add_loop_test(tests, a_stalled_game_ends_only_under_the_fair_rules, 0, 2);
    tcase_add_test(tests, a_long_path_is_relayed_as_the_shortest);
}
