/* Other programs' traffic: short transcripts of our own, and real recordings if they are at hand.
 * A line is "MILLISECONDS CLIENT > FRAME" towards the server, or the same with "<" from it. */
#include "net/client/client.h"
#include "net/protocol/wire_board.h"
#include "support/peer.h"
#include "support/test.h"

#include <glib.h>
#include <stdio.h>

#define RECORDINGS "../shared/data/protocol/"

typedef struct {
    char who[16];
    char direction;
    bool closes;
    WireMessage message;
    const char *rest;
    WireReader reader;
} Line;

static bool next_line(Line *line)
{
    while (*line->rest) {
        const char *start = line->rest;
        line->rest += strcspn(start, "\n") + 1;
        int frame = 0;
        if (sscanf(start, "%*d %15s %c %n", line->who, &line->direction, &frame) != 2)
            continue;
        line->closes = g_str_has_prefix(start + frame, "EOF");
        wire_reader_add(&line->reader, start + frame, (size_t)(line->rest - start - frame));
        if (wire_reader_next(&line->reader, &line->message) == WIRE_READ_MESSAGE || line->closes)
            return true;
    }
    wire_reader_free(&line->reader);
    return false;
}

/* The board as the frames alone give it, to hold against the client's. */
typedef struct {
    int pieces[CHECKERS_HOLES];
    CheckersPath unanswered;
} Board;

static void move_piece(Board *board, const CheckersPath *path)
{
    if (path->length == 0)
        return;
    const int piece = board->pieces[path->holes[0]];
    board->pieces[path->holes[0]] = CHECKERS_NONE;
    board->pieces[path->holes[path->length - 1]] = piece;
}

static void follow_on_board(Board *board, const WireMessage *message)
{
    CheckersPath path;
    if (message->op != WIRE_ERROR && message->op != WIRE_LEAVE)
        move_piece(board, &board->unanswered);
    board->unanswered.length = 0;
    if (message->op == WIRE_MOVE && wire_read_path(message->data2, &path) == WIRE_PATH_WHOLE)
        move_piece(board, &path);
    for (int hole = 0; hole < CHECKERS_HOLES; hole++) {
        const int camp = checkers_camp_of(hole);
        if (message->op == WIRE_START_GAME)
            board->pieces[hole] = camp >= 0 && strchr(message->data2, 'A' + camp) ? camp : -1;
        if (g_str_equal(message->data2, "-1") && board->pieces[hole] == message->data1[0] - 'A')
            board->pieces[hole] = CHECKERS_NONE;
    }
}

static void act(Client *client, Board *board, const WireMessage *message)
{
    if (message->op == WIRE_JOIN) {
        client_free(client);
        client_init(client, &(JoinRequest){.room = message->data1, .name = message->data2});
    } else if (message->op == WIRE_MOVE) {
        CheckersPath *path = &board->unanswered;
        wire_read_path(message->data2, path);
        client_move(client, (CheckersMove){path->holes[0], path->holes[path->length - 1]}, 1);
    }
}

static void follow(Client *client, Board *board, const WireMessage *message)
{
    client_receive(client, message, 1);
    follow_on_board(board, message);
    if (message->op != WIRE_START_TURN && message->op != WIRE_END_GAME)
        return;
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        ck_assert(checkers_piece_at(client->game, hole) == board->pieces[hole]);
    if (message->op == WIRE_START_TURN)
        ck_assert(client_may_move(client) == (wire_read_seat(message->data1) == client->seat));
}

static const char *outcome_for(const char *path, const char *who)
{
    Client client;
    Board board = {0};
    client_init(&client, &(JoinRequest){.room = "", .name = who});
    for (Line line = {.rest = content_of(path)}; next_line(&line);) {
        if (!g_str_equal(line.who, who))
            continue;
        if (line.closes)
            client_fail(&client, "closed");
        else if (line.direction == '>')
            act(&client, &board, &line.message);
        else
            follow(&client, &board, &line.message);
    }
    Text outcome = {0};
    text_addf(&outcome, "%d turns:", client.turns_begun);
    for (int i = 0; i < client.ranking.count; i++)
        wire_add_word(&outcome, client_member_at(&client, client.ranking.seats[i])->name);
    if (client.phase != CLIENT_RANKED)
        wire_add_word(&outcome, client.notice_count ? client.notice.message : "waiting");
    client_free(&client);
    return until_test_ends(text_take(&outcome));
}

enum { OUR_TRANSCRIPTS = 3 };

static const struct {
    const char *path, *clients, *outcome;
} outcomes[] = {
    {"tests/net/transcripts/team4.txt", "mia", "4 turns: mia noor omar"},
    {"tests/net/transcripts/team9.txt", "mia", "4 turns: mia pia omar noor"},
    {"tests/net/transcripts/team6.txt", "mia", "3 turns: closed"},
    {RECORDINGS "game-2p-team4.txt", "alice bob", "91 turns: alice bob"},
    {RECORDINGS "game-3p-team9.txt", "alice bob carol", "162 turns: alice bob carol"},
    {RECORDINGS "timeout-team9.txt", "alice bob carol", "4 turns: carol alice bob"},
    {RECORDINGS "leave-timeout-team4.txt", "alice", "5 turns: alice bob carol"},
    {RECORDINGS "leave-timeout-team4.txt", "bob", "4 turns: closed"},
    {RECORDINGS "leave-timeout-team4.txt", "carol", "2 turns: closed"},
    {RECORDINGS "leave-timeout-team4.txt", "dave erin", "0 turns: closed"},
    {RECORDINGS "errors-team4.txt", "alice", "2 turns: the server refused that move"},
    {RECORDINGS "errors-team4.txt", "bob", "2 turns: it is not your turn"},
    {RECORDINGS "errors-team4.txt", "carol", "0 turns: the game in that room has already begun"},
    {RECORDINGS "errors-team9.txt", "alice", "2 turns: the server refused that move"},
    {RECORDINGS "errors-team9.txt", "bob", "2 turns: it is not your turn"},
    {RECORDINGS "errors-team9.txt", "carol", "0 turns: waiting"},
};

START_TEST(our_client_follows_other_servers)
{
    char who[16];
    for (const char *rest = outcomes[_i].clients; wire_next_word(&rest, who, sizeof who);)
        ck_assert_str_eq(outcome_for(outcomes[_i].path, who), outcomes[_i].outcome);
}
END_TEST

/* In both recorded games the players finish in the order of their seats. */
START_TEST(recorded_games_have_the_same_winners_on_our_server)
{
    const int players = 2 + _i % 2;
    const char *path =
        players == 2 ? RECORDINGS "game-2p-team4.txt" : RECORDINGS "game-3p-team9.txt";
    const TestServer server = test_server_start(
        WORDS("--no-pause", "--turn", "1000", "--rules", _i < 2 ? "course" : "fair"));
    Peer *peers[3];
    peers_start_game(&server.address, "r", peers, players);
    WireMessage answer = {0};
    for (Line line = {.rest = content_of(path)}; next_line(&line);) {
        if (line.direction != '>' || line.message.op != WIRE_MOVE)
            continue;
        ck_assert_int_ne(answer.op, WIRE_END_GAME);
        const int mover = wire_read_seat(line.message.data1) * players / CHECKERS_CAMPS;
        peer_send(peers[mover], WIRE_MOVE, line.message.data1, line.message.data2);
        for (int i = 0; i < players; i++) {
            do
                ck_assert(peer_receive(peers[i], &answer) && answer.op != WIRE_ERROR);
            while (answer.op != WIRE_START_TURN && answer.op != WIRE_END_GAME);
        }
    }
    ck_assert_int_eq(answer.op, WIRE_END_GAME);
    ck_assert_str_eq(answer.data1, players == 2 ? "p0 p1" : "p0 p1 p2");
    test_server_stop(&server);
}
END_TEST

void add_tests(TCase *tests)
{
    const bool recorded = g_file_test(RECORDINGS, G_FILE_TEST_IS_DIR);
    tcase_add_loop_test(tests, our_client_follows_other_servers, 0,
                        recorded ? (int)G_N_ELEMENTS(outcomes) : OUR_TRANSCRIPTS);
    if (recorded)
        tcase_add_loop_test(tests, recorded_games_have_the_same_winners_on_our_server, 0, 4);
}
