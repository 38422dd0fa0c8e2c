/* Our clients with our room, joined by links that the test delays and cuts. */
#include "base/memory.h"
#include "net/client/client.h"
#include "net/protocol/wire_board.h"
#include "puzzlegames/random.h"
#include "support/room_rig.h"
#include "support/test.h"

enum { PEOPLE = WIRE_ROOM_SIZE + 1, GAMES = 200, GAMES_A_TEST = 50 };

/* Each connection has a port of its own, since the server may still believe in the one before. */
typedef struct {
    Client client;
    RigPort ports[2];
    int port;
    bool is_down;
} Person;

static const char *const names[] = {"小明", "José", "ann", "bob", "cat", "dan"};
static RoomRig rig;
static Person people[PEOPLE];
static int count;

static RigPort *port_of(Person *person)
{
    return &person->ports[person->port];
}

static void upload(Person *person)
{
    WireReader reader = {0};
    WireMessage message;
    wire_reader_add(&reader, text_string(&person->client.unsent), person->client.unsent.length);
    text_free(&person->client.unsent);
    while (wire_reader_next(&reader, &message) == WIRE_READ_MESSAGE)
        rig_deliver(&rig, port_of(person), &message);
    wire_reader_free(&reader);
}

static bool download_one(Person *person)
{
    WireMessage message;
    if (person->is_down || wire_reader_next(&port_of(person)->sent, &message) != WIRE_READ_MESSAGE)
        return false;
    client_receive(&person->client, &message, rig.now);
    return true;
}

static void settle(void)
{
    for (int i = 0; i < count; i++)
        upload(&people[i]);
    for (int i = 0; i < count; i++)
        while (download_one(&people[i])) {
        }
}

static void connect_person(Person *person)
{
    person->port = 1 - person->port;
    rig_cut(&rig, port_of(person));
    person->is_down = false;
    client_connected(&person->client, rig.now);
}

static void drop(Person *person, bool server_notices)
{
    client_disconnected(&person->client);
    person->is_down = true;
    if (server_notices)
        rig_cut(&rig, port_of(person));
}

static Client *arrive(const JoinRequest *request)
{
    Person *person = &people[count++];
    *person = (Person){0};
    client_init(&person->client, request);
    connect_person(person);
    settle();
    return &person->client;
}

static Client *watch(void)
{
    return arrive(&(JoinRequest){.room = "r", .name = "", .purpose = JOIN_TO_WATCH});
}

static void gather(int players, const RoomSettings *settings)
{
    rig_open(&rig, settings);
    count = 0;
    for (int i = 0; i < players; i++)
        arrive(&(JoinRequest){.room = "r", .name = names[i]});
}

static void begin(int players, const RoomSettings *settings)
{
    gather(players, settings);
    for (int i = 0; i < players; i++)
        client_ready(&people[i].client);
    settle();
}

static void move(Client *client)
{
    ck_assert(client_move(client, rig_greedy_move(client->game), rig.now));
}

static void play_out(void)
{
    while (room_is_running(rig.room)) {
        for (int i = 0; i < count; i++)
            if (client_may_move(&people[i].client))
                move(&people[i].client);
        settle();
    }
}

static void run_timer(void)
{
    rig_run_timer(&rig);
    settle();
}

static void assert_same_game(const Client *a, const Client *b)
{
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        if (checkers_piece_at(a->game, hole) != checkers_piece_at(b->game, hole))
            ck_abort_msg("the boards differ at hole %d", hole);
    ck_assert_uint_eq(a->history->len, b->history->len);
    ck_assert_int_eq(a->ranking.count, b->ranking.count);
    for (int i = 0; i < a->ranking.count; i++)
        ck_assert_int_eq(a->ranking.seats[i], b->ranking.seats[i]);
}

static void kill_and_restart(Person *person)
{
    const Client old = person->client;
    client_free(&person->client);
    client_init(&person->client, &(JoinRequest){.room = old.room,
                                                .name = old.name,
                                                .secret = old.secret,
                                                .purpose = old.purpose});
    connect_person(person);
}

/* Frames in flight either way are lost with a connection, and the clock runs out at any moment. */
static int stumble(Person *person, Random *random)
{
    Client *client = &person->client;
    const int luck = random_below(random, 400);
    if (person->is_down && luck < 60) {
        (luck < 10 ? kill_and_restart : connect_person)(person);
    } else if (person->is_down) {
        return 0;
    } else if (luck < 2 && !client_is_done(client) && client->is_extended) {
        drop(person, luck == 0);
        return 1;
    } else if (luck < 4 && room_is_running(rig.room) && rig.timer_at < rig.now + 20) {
        rig_run_timer(&rig);
    } else if (luck < 10 && client->phase == CLIENT_PLAYING && client->seat != CHECKERS_NONE) {
        for (int i = 0; i < client->member_count; i++)
            if (client->members[i].is_away && !client->members[i].has_stand_in)
                client_let_computer_stand_in(client, &client->members[i]);
    } else if (luck < 120) {
        upload(person);
    } else if (!download_one(person) && client_may_move(client)) {
        move(client);
    }
    return 0;
}

static bool all_have_finished(void)
{
    for (int i = 0; i < count; i++)
        if (!client_is_done(&people[i].client))
            return false;
    return true;
}

START_TEST(boards_agree_however_connections_drop)
{
    static const int sizes[] = {2, 2, 3, 2, 4, 2, 3, 2, 2, 6};
    int drops = 0;
    for (int game = _i * GAMES_A_TEST; game < (_i + 1) * GAMES_A_TEST; game++) {
        Random random = random_from_seed((uint64_t)game);
        begin(sizes[game % 10], &(RoomSettings){CHECKERS_FAIR, 15, true, 1000});
        /* It never drops, so it has seen each move as the server played it. */
        Person witness = {0};
        client_init(&witness.client,
                    &(JoinRequest){.room = "r", .name = "", .purpose = JOIN_TO_WATCH});
        connect_person(&witness);
        upload(&witness);
        watch();
        while (!all_have_finished())
            drops += stumble(&people[random_below(&random, count)], &random);
        while (download_one(&witness)) {
        }
        for (int i = 0; i < count; i++) {
            const Client *client = &people[i].client;
            ck_assert_msg(client->phase == CLIENT_RANKED, "%d: %s", game, client->notice.message);
            ck_assert(checkers_status(client->game, client->seat) != CHECKERS_FORFEITED);
            assert_same_game(client, &witness.client);
            client_free(&people[i].client);
            wire_reader_free(&people[i].ports[0].sent);
            wire_reader_free(&people[i].ports[1].sent);
        }
        client_free(&witness.client);
        room_free(rig.room);
    }
    ck_assert_int_gt(drops, 5 * GAMES_A_TEST);
}
END_TEST

static const RoomSettings usual = {CHECKERS_FAIR, 15, true, 0};
static Client *const first = &people[0].client;
static Client *const second = &people[1].client;

START_TEST(the_clock_stops_for_a_player_who_is_away_but_not_for_ever)
{
    begin(2, &usual);
    ck_assert_double_eq(second->turn_ends, rig.now + 15);
    rig.now += 5;
    drop(&people[0], true);
    settle();
    ck_assert(second->members[0].is_away);
    ck_assert_double_eq(second->turn_ends, rig.now + EXTENSION_HOLD_SECONDS);
    rig.now += 100;
    connect_person(&people[0]);
    settle();
    ck_assert(client_may_move(first) && !second->members[0].is_away);
    ck_assert_double_eq(first->turn_ends, rig.now + 10);
    drop(&people[0], true);
    ck_assert_double_eq(rig.timer_at, rig.now + EXTENSION_HOLD_SECONDS - 100);
    run_timer();
    ck_assert_int_eq(checkers_status(second->game, 0), CHECKERS_FORFEITED);
    connect_person(&people[0]);
    settle();
    ck_assert_contains(first->notice.message, "no seat is held");
}
END_TEST

START_TEST(the_computer_stands_in_until_the_player_is_back)
{
    begin(2, &usual);
    client_let_computer_stand_in(second, &second->members[0]);
    settle();
    ck_assert_contains(second->notice.message, "not away");
    drop(&people[0], true);
    client_let_computer_stand_in(second, &second->members[0]);
    settle();
    run_timer();
    move(second);
    kill_and_restart(&people[0]);
    settle();
    settle();
    ck_assert(client_may_move(first) && !second->members[0].has_stand_in);
    ck_assert_uint_eq(first->history->len, 2);
}
END_TEST

START_TEST(a_wrong_secret_gets_no_seat)
{
    begin(2, &usual);
    drop(&people[0], true);
    char nearly[sizeof first->secret];
    g_strlcpy(nearly, first->secret, sizeof nearly);
    nearly[EXTENSION_SECRET_LENGTH - 1] ^= 1;
    const char *const guesses[] = {NULL, "", "0", nearly};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(guesses); i++) {
        static RigPort port;
        const JoinRequest guess = {
            "r",   names[0], guesses[i / 2], i % 2 ? JOIN_TO_RETURN : JOIN_TO_PLAY,
            false, true,     first->id.text};
        ck_assert_int_ne(room_join(rig.room, &port, &guess, NULL), WIRE_NO_FAULT);
        ck_assert(!port.is_inside && port.sent.bytes.length == 0);
    }
    ck_assert_str_ne(first->secret, second->secret);
}
END_TEST

START_TEST(running_out_of_time_costs_moves_before_the_game)
{
    begin(2, &(RoomSettings){CHECKERS_FAIR, 30, true, 2});
    for (int miss = 1; miss <= 2; miss++) {
        /* This one crosses the computer's. */
        move(first);
        run_timer();
        ck_assert_int_eq(first->members[0].misses, miss);
        assert_same_game(first, second);
        move(second);
        settle();
    }
    run_timer();
    ck_assert_int_eq(checkers_status(first->game, 0), CHECKERS_FORFEITED);
}
END_TEST

START_TEST(a_room_may_have_no_clock_and_ours_has_no_pause)
{
    begin(2, &(RoomSettings){CHECKERS_FAIR, 0, true, 0});
    move(first);
    settle();
    ck_assert(client_may_move(second) && second->turn_ends == 0 && rig.timer_at < 0);
}
END_TEST

START_TEST(being_ready_can_be_taken_back)
{
    gather(2, &usual);
    client_ready(first);
    settle();
    ck_assert(second->members[0].ready);
    client_unready(first);
    client_ready(second);
    settle();
    ck_assert(!room_is_running(rig.room) && !second->members[0].ready);
    ck_assert_str_eq(second->members[0].name, "小明");
}
END_TEST

START_TEST(a_rematch_keeps_the_score_and_changes_the_first_player)
{
    begin(2, &usual);
    Client *watcher = watch();
    play_out();
    const bool first_won = first->ranking.seats[0] == first->seat;
    ck_assert(!first->members[0].ready && !first->members[1].ready);
    ck_assert(client_rematch(first) && client_rematch(second));
    settle();
    client_ready(first);
    client_ready(second);
    settle();
    ck_assert(client_may_move(second));
    ck_assert_int_eq(second->members[0].wins + second->members[1].wins, 1);
    move(second);
    ck_assert(client_rematch(watcher));
    settle();
    ck_assert_int_eq(client_member_at(watcher, first->seat)->wins, first_won);
    play_out();
    assert_same_game(watcher, first);
    ck_assert_int_eq(first->members[0].wins + first->members[1].wins, 2);
}
END_TEST

START_TEST(chat_stays_text_and_within_its_limits)
{
    begin(2, &usual);
    Client *watcher = watch();
    move(first);
    client_chat(first, until_test_ends(g_strnfill(EXTENSION_LONGEST_CHAT + 1, 'a')));
    for (int i = 0; i < 8; i++)
        client_chat(first, "hi\033[2J\n%s");
    client_chat(watcher, "psst");
    settle();
    ck_assert_uint_eq(second->chat.length, 5);
    ck_assert_str_eq(g_queue_peek_tail(&watcher->chat), "小明: hi?[2J %s");
    ck_assert_contains(first->notice.message, "too much chat");
    ck_assert_int_eq(second->notice_count, 0);
    assert_same_game(first, second);
    rig.now += 2;
    client_chat(first, "again");
    settle();
    ck_assert_uint_eq(second->chat.length, 6);
}
END_TEST

START_TEST(watchers_are_limited)
{
    static RigPort ports[ROOM_MOST_WATCHERS];
    begin(2, &usual);
    for (int i = 0; i < ROOM_MOST_WATCHERS; i++)
        ck_assert(!room_join(rig.room, &ports[i], &(JoinRequest){.purpose = JOIN_TO_WATCH}, NULL));
    ck_assert_contains(watch()->notice.message, "at most 100 watchers");
    ck_assert_int_eq(first->watchers, ROOM_MOST_WATCHERS);
}
END_TEST

/* Both sides step to and fro, which the course's rules allow. */
START_TEST(the_longest_game_ends_and_can_still_be_caught_up_with)
{
    const uint8_t holes[2][2] = {{6, 14}, {114, 106}};
    begin(2, &(RoomSettings){CHECKERS_COURSE, 15, true, 0});
    for (int turn = 0; room_is_running(rig.room); turn++) {
        const CheckersMove step = {holes[turn % 2][turn / 2 % 2],
                                   holes[turn % 2][1 - turn / 2 % 2]};
        client_move(&people[turn % 2].client, step, rig.now);
        settle();
    }
    ck_assert_uint_eq(first->history->len, EXTENSION_MOST_MOVES);
    assert_same_game(watch(), first);
}
END_TEST

START_TEST(names_may_be_in_any_script)
{
    const char *const good[] = {"小明", "José", "नमस्ते", "a_1",
                                "一二三四五六七八九十一二三四五六七八九十"};
    const char *const bad[] = {
        "", "a b", "a\033", "a\xE2\x80\xAE", "\xFF", "twenty_one_characters"};
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++)
        ck_assert(wire_check_name(good[i], NULL) && wire_check_room(good[i], NULL) &&
                  wire_check_plain_name(extension_plain_name(good[i]).text, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        ck_assert(!wire_check_name(bad[i], NULL));
    ck_assert(g_str_has_prefix(extension_plain_name("José").text, "Jose_"));
    ck_assert(!g_str_equal(extension_plain_name("小明").text, extension_plain_name("小红").text));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, boards_agree_however_connections_drop, 0, GAMES / GAMES_A_TEST);
    tcase_add_test(tests, the_clock_stops_for_a_player_who_is_away_but_not_for_ever);
    tcase_add_test(tests, the_computer_stands_in_until_the_player_is_back);
    tcase_add_test(tests, a_wrong_secret_gets_no_seat);
    tcase_add_test(tests, running_out_of_time_costs_moves_before_the_game);
    tcase_add_test(tests, a_room_may_have_no_clock_and_ours_has_no_pause);
    tcase_add_test(tests, being_ready_can_be_taken_back);
    tcase_add_test(tests, a_rematch_keeps_the_score_and_changes_the_first_player);
    tcase_add_test(tests, chat_stays_text_and_within_its_limits);
    tcase_add_test(tests, watchers_are_limited);
    tcase_add_test(tests, the_longest_game_ends_and_can_still_be_caught_up_with);
    tcase_add_test(tests, names_may_be_in_any_script);
}
