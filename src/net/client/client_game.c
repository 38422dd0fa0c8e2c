/* The server is the referee: the board here follows it, even against the rules. */
#include "net/client/client_parts.h"

#include "base/memory.h"
#include "base/str.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "net/protocol/wire_board.h"

#include <glib.h>
#include <string.h>

/* The slowest known server answers a move after half a second for each hop. */
static const double answer_seconds = 3;
static const double answer_seconds_a_hop = 0.5;
/* One server never ends its games. */
static const double ranking_seconds = 5;

void client_copy_text(char *copy, size_t size, const char *text)
{
    g_strlcpy(copy, text, size);
    /* The cut may have split a character. */
    utf8_make_printable(copy);
}

ClientMember client_new_member(const char *id, int seat)
{
    ClientMember member = {.seat = seat};
    client_copy_text(member.id, sizeof member.id, id);
    client_copy_text(member.name, sizeof member.name, id);
    return member;
}

int client_find_member(const Client *client, const char *id)
{
    const ClientMember wanted = client_new_member(id, CHECKERS_NONE);
    for (int i = 0; i < client->member_count; i++)
        if (g_str_equal(client->members[i].id, wanted.id))
            return i;
    return -1;
}

static int index_of_seat(const Client *client, int seat)
{
    for (int i = 0; i < client->member_count && seat != CHECKERS_NONE; i++)
        if (client->members[i].seat == seat)
            return i;
    return -1;
}

const ClientMember *client_member_at(const Client *client, int seat)
{
    const int index = index_of_seat(client, seat);
    return index < 0 ? NULL : &client->members[index];
}

static bool read_players(Client *client, const WireMessage *start)
{
    const char *ids = start->data1;
    const char *seats = start->data2;
    const char *names = extra_text(start->extra, "names");
    char word[CLIENT_NAME_SIZE];
    char letter[4];
    const Client lobby = *client; /* it has the score, of which no message here tells */
    client->member_count = client->unnamed_leavers = 0;
    while (wire_next_word(&ids, word, sizeof word)) {
        wire_next_word(&seats, letter, sizeof letter);
        const int seat = wire_read_seat(letter);
        if (seat == CHECKERS_NONE || client_member_at(client, seat))
            return false;
        ClientMember *member = &client->members[client->member_count++];
        *member = client_new_member(word, seat);
        const int known = client_find_member(&lobby, word);
        member->wins = known < 0 ? 0 : lobby.members[known].wins;
        if (wire_next_word(&names, word, sizeof word))
            client_copy_text(member->name, sizeof member->name, word);
        else if (g_str_equal(member->id, client->id.text))
            client_copy_text(member->name, sizeof member->name, client->name);
    }
    return client->member_count > 0;
}

static void record(Client *client, int seat)
{
    const ClientMove move = {seat, *checkers_last_path(client->game, seat)};
    if (client->history->len < EXTENSION_MOST_MOVES + CHECKERS_CAMPS)
        g_array_append_val(client->history, move);
}

/* A word of the history is a seat that forfeits, or a move's first and last hole. */
static bool replay(Client *client, char *word)
{
    int seat = wire_read_seat(word);
    char *dash = strchr(word, '-');
    int from, to;
    CheckersPath path;
    if (dash)
        *dash = '\0';
    if (dash && str_to_int(word, 0, CHECKERS_HOLES, &from) &&
        str_to_int(dash + 1, 0, CHECKERS_HOLES, &to) &&
        checkers_find_path(client->game, from, to, &path) &&
        checkers_force_path(client->game, &path))
        seat = checkers_last_mover(client->game);
    else if (!checkers_forfeit(client->game, seat))
        return false;
    record(client, seat);
    return true;
}

static void note_arrivals(Client *client)
{
    for (int i = 0; i < client->member_count; i++)
        client->members[i].home |=
            checkers_status(client->game, client->members[i].seat) == CHECKERS_HOME;
}

void client_game_start(Client *client, const WireMessage *start)
{
    const bool watches = client->purpose == JOIN_TO_WATCH;
    const bool is_seated = read_players(client, start);
    const int own = watches ? -1 : client_find_member(client, client->id.text);
    if (!is_seated || (own < 0 && !watches)) {
        client_fail(client, _("the server began a game without a proper seat for everyone"));
        return;
    }
    CheckersSeats order = {0};
    for (int seat = 0; seat < CHECKERS_CAMPS; seat++)
        if (client_member_at(client, seat))
            order.seats[order.count++] = seat;
    /* Unless we are told, the stricter rules, so that nobody is home here who must move there. */
    client->rules = extra_flag(start->extra, "fair") ? CHECKERS_FAIR : CHECKERS_COURSE;
    checkers_free(client->game);
    g_clear_pointer(&client->before_move, checkers_free);
    client->game = checkers_new(&order, client->rules);
    g_array_set_size(client->history, 0);
    client->seat = watches ? CHECKERS_NONE : client->members[own].seat;
    client->phase = CLIENT_PLAYING;
    client->turn = CHECKERS_NONE;
    client->turn_is_open = client->is_cut_off = client->awaits_game = false;
    client->ranking.count = 0;
    client->deadline = 0;
    char word[8];
    for (const char *rest = text_string(&client->backlog);
         wire_next_word(&rest, word, sizeof word);)
        if (!replay(client, word))
            client_fail(client, _("the server sent a game that cannot be replayed"));
    text_free(&client->backlog);
    note_arrivals(client);
}

bool client_may_move(const Client *client)
{
    return client->phase == CLIENT_PLAYING && client->turn_is_open && !client->is_cut_off &&
           client->turn == client->seat && checkers_turn(client->game) == client->seat &&
           !client_member_at(client, client->seat)->home;
}

static void send_move(Client *client, double now)
{
    const CheckersPath *path = checkers_last_path(client->game, client->seat);
    g_auto(Text) text = {0};
    wire_write_path(path, &text);
    /* With its number, a move that comes too late cannot be taken for a later turn's. */
    json_t *number =
        client->is_extended ? json_pack("{si}", "move", (int)client->history->len + 1) : NULL;
    wire_write_extra(&client->unsent, WIRE_MOVE, wire_seat_name(client->seat), text_string(&text),
                     number);
    if (!client->is_extended)
        client->deadline = now + answer_seconds + answer_seconds_a_hop * (path->length - 1);
}

bool client_move(Client *client, CheckersMove move, double now)
{
    if (!client_may_move(client))
        return false;
    Checkers *after = checkers_copy(client->game);
    if (!checkers_play_move(after, move, NULL)) {
        checkers_free(after);
        return false;
    }
    client->before_move = client->game;
    client->game = after;
    client->turn_is_open = false;
    client->repeated_move = false;
    send_move(client, now);
    return true;
}

static void keep_move(Client *client)
{
    if (client->before_move)
        record(client, client->seat);
    g_clear_pointer(&client->before_move, checkers_free);
    client->deadline = 0;
}

static void take_back_move(Client *client)
{
    if (!client->before_move)
        return;
    checkers_free(client->game);
    client->game = g_steal_pointer(&client->before_move);
    client->deadline = 0;
    client->turn_is_open = true;
}

bool client_game_refused(Client *client, WireFault fault)
{
    /* A move that came too late: the forfeit has said it all. */
    if (fault != WIRE_OTHER_ERROR &&
        checkers_status(client->game, client->seat) == CHECKERS_FORFEITED)
        return false;
    /* The first copy did arrive, only late. */
    if (fault == WIRE_OUTTURN_MOVE && client->repeated_move)
        return false;
    client->refusals += client->before_move != NULL;
    take_back_move(client);
    return true;
}

static bool target_is_full(const Checkers *game, int seat)
{
    for (int hole = 0; hole < CHECKERS_HOLES; hole++)
        if (checkers_camp_of(hole) == checkers_target(seat) &&
            checkers_piece_at(game, hole) == CHECKERS_NONE)
            return false;
    return checkers_pieces_home(game, seat) > 0;
}

bool client_has_arrived(const Client *client, const ClientMember *member)
{
    return member->home && target_is_full(client->game, member->seat);
}

/* Only the player concerned is told of a finish. One under the fair rules shows to the others as
 * a seat that is skipped. */
static void notice_skipped_seats(Client *client, int next)
{
    if (client->turn == CHECKERS_NONE)
        return;
    for (int seat = (client->turn + 1) % CHECKERS_CAMPS; seat != next;
         seat = (seat + 1) % CHECKERS_CAMPS) {
        const int index = index_of_seat(client, seat);
        if (index >= 0 && target_is_full(client->game, seat))
            client->members[index].home = true;
    }
}

static void begin_turn(Client *client, int seat, double now)
{
    const int index = index_of_seat(client, seat);
    if (index < 0)
        return;
    keep_move(client);
    notice_skipped_seats(client, seat);
    if (checkers_force_turn(client->game, seat) && seat != client->seat)
        client->members[index].home = false;
    client->turn = seat;
    client->turns_begun++;
    client->turn_is_open = true;
    client->turn_began = now;
    client->turn_ends = client->turn_seconds > 0 ? now + client->turn_seconds : 0;
    client->refusals = 0;
}

static void follow_forfeit(Client *client, int seat)
{
    if (seat == client->seat)
        take_back_move(client);
    keep_move(client);
    if (!checkers_forfeit(client->game, seat))
        return;
    record(client, seat);
    if (seat == client->turn)
        client->turn_is_open = false;
}

static bool is_echo(const Client *client, int seat, const CheckersPath *path)
{
    if (client->is_extended || seat != client->seat)
        return false;
    const CheckersPath *ours = checkers_last_path(client->game, client->seat);
    return ours->length > 0 && ours->holes[0] == path->holes[0] &&
           ours->holes[ours->length - 1] == path->holes[path->length - 1];
}

static void follow_move(Client *client, int seat, const char *text, double now)
{
    CheckersPath path;
    if (wire_read_path(text, &path) == WIRE_PATH_UNREADABLE)
        return;
    /* Our server tells of a move in our seat only if the computer has made it. */
    if (client->is_extended && seat == client->seat)
        take_back_move(client);
    keep_move(client);
    if (is_echo(client, seat, &path))
        return;
    if (checkers_force_path(client->game, &path)) {
        record(client, checkers_last_mover(client->game));
        client->shown_until = client->is_extended ? now : now + wire_path_seconds(&path);
    }
    /* One server lets a player move for another seat, and may still be waiting for us. */
    if (seat == client->turn)
        client->turn_is_open = false;
    else if (client->turn_is_open)
        checkers_force_turn(client->game, client->turn);
}

static void add_to_ranking(Client *client, int seat)
{
    CheckersSeats *ranking = &client->ranking;
    for (int i = 0; i < ranking->count; i++)
        if (ranking->seats[i] == seat)
            return;
    if (client_member_at(client, seat))
        ranking->seats[ranking->count++] = seat;
}

static bool lists_names(const Client *client, const char *list)
{
    char word[CLIENT_NAME_SIZE];
    while (wire_next_word(&list, word, sizeof word))
        if (client_find_member(client, word) < 0)
            return false;
    return true;
}

/* Servers list names or seats, put those who forfeited first or last, or leave them out. Our own
 * ranking, which ends with them, supplies the rest. */
static void end_game(Client *client, const char *list)
{
    keep_move(client);
    const bool by_name = lists_names(client, list);
    char word[CLIENT_NAME_SIZE];
    while (wire_next_word(&list, word, sizeof word)) {
        const int index = client_find_member(client, word);
        int seat = by_name ? CHECKERS_NONE : wire_read_seat(word);
        if (seat == CHECKERS_NONE && index >= 0)
            seat = client->members[index].seat;
        if (checkers_status(client->game, seat) != CHECKERS_FORFEITED)
            add_to_ranking(client, seat);
    }
    const CheckersSeats ours = checkers_ranking(client->game);
    for (int i = 0; i < ours.count; i++)
        add_to_ranking(client, ours.seats[i]);
    /* No seat is skipped after the last finish, which under the fair rules would go unnoticed. */
    for (int i = 0; i < client->member_count; i++)
        client->members[i].home |= target_is_full(client->game, client->members[i].seat);
    checkers_force_end(client->game);
    client->turn_is_open = false;
    client->phase = CLIENT_RANKED;
}

static void take_stock(Client *client, double now)
{
    if (client->before_move)
        return;
    note_arrivals(client);
    int playing = 0;
    for (int i = 0; i < client->member_count; i++)
        playing += checkers_status(client->game, client->members[i].seat) == CHECKERS_PLAYING;
    if (client->phase == CLIENT_PLAYING && !client->is_extended && playing < 2 &&
        playing < client->member_count)
        client->deadline = now + ranking_seconds;
}

void client_game_receive(Client *client, const WireMessage *message, double now)
{
    const int seat = wire_read_seat(message->data1);
    const int subject = client_find_member(client, message->data1);
    if (message->op == WIRE_START_TURN) {
        begin_turn(client, seat, now);
    } else if (message->op == WIRE_MOVE && g_str_equal(message->data2, WIRE_FORFEIT)) {
        follow_forfeit(client, seat);
    } else if (message->op == WIRE_MOVE) {
        follow_move(client, seat, message->data2, now);
    } else if (message->op == WIRE_END_TURN && client->seat != CHECKERS_NONE) {
        keep_move(client);
        client->members[index_of_seat(client, client->seat)].home = true;
    } else if (message->op == WIRE_END_GAME) {
        end_game(client, message->data1);
    } else if (message->op == WIRE_LEAVE && subject >= 0) {
        client->members[subject].left = client->members[subject].seat != client->seat;
    }
    take_stock(client, now);
}

/* Some servers lose a frame that arrives in two parts. The same move is sent again rather than
 * another, so that the board is right whichever copy counts. */
void client_game_time_out(Client *client, double now)
{
    if (client->before_move) {
        client->repeated_move = true;
        send_move(client, now);
    } else {
        end_game(client, "");
    }
}
