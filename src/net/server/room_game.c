/* A room's referee and its clock. */
#include "net/server/room_state.h"

#include "base/memory.h"
#include "base/translate.h"
#include "net/protocol/wire_board.h"
#include "puzzlegames/checkers_player.h"

#include <math.h>

/* Every other room waits while the computer thinks. */
static const double computer_seconds = 0.002;
static const double stand_in_seconds = 0.5;

static Member *member_at(Room *room, int seat)
{
    Member *member = room->members;
    while (member->seat != seat)
        member++;
    return member;
}

static Member *member_in_turn(Room *room)
{
    return member_at(room, checkers_turn(room->game));
}

static bool has_plain_client(const Room *room)
{
    for (int i = 0; i < room->count; i++)
        if (room->members[i].client && !room->members[i].is_extended)
            return true;
    return false;
}

/* The settings count here, because a plain client changes only the rule for who is home. */
static bool has_stalled(const Room *room)
{
    return (room->settings->rules == CHECKERS_FAIR && checkers_lacks_progress(room->game)) ||
           room->record.move_count >= EXTENSION_MOST_MOVES;
}

/* Under the fair rules, one player's move can bring another home. */
static void announce_arrivals(Room *room)
{
    for (int i = 0; i < room->count; i++) {
        Member *member = &room->members[i];
        if (member->known_home || checkers_status(room->game, member->seat) != CHECKERS_HOME)
            continue;
        member->known_home = true;
        room_tell(room, member->client, WIRE_END_TURN, "", "");
        room_log(room, "%s is home", member->name);
    }
}

/* For a plain client the room is gone. Ours stay for a rematch, which the next in turn begins. */
static void return_to_lobby(Room *room)
{
    Member staying[WIRE_ROOM_SIZE];
    int count = 0;
    for (int i = 1; i <= room->count; i++) {
        Member *member = &room->members[i % room->count];
        member->was_ready = member->has_stand_in = false;
        if (member->client)
            (member->is_extended ? room->callbacks->waits
                                 : room->callbacks->released)(member->client);
        if (member->is_extended && (member->client || member->is_away))
            staying[count++] = *member;
    }
    for (room->count = 0; room->count < count; room->count++)
        room->members[room->count] = staying[room->count];
    for (const GSList *each = room->watchers; each; each = each->next)
        room->callbacks->waits(each->data);
    room->callbacks->set_timer(room->owner, EXTENSION_HOLD_SECONDS);
}

static void end_game(Room *room)
{
    const CheckersSeats ranking = checkers_ranking(room->game);
    g_auto(Text) plain_names = {0};
    g_auto(Text) names = {0};
    for (int i = 0; i < ranking.count; i++) {
        wire_add_word(&plain_names, member_at(room, ranking.seats[i])->plain_name);
        wire_add_word(&names, member_at(room, ranking.seats[i])->name);
    }
    member_at(room, ranking.seats[0])->wins++;
    room->phase = ROOM_IN_LOBBY;
    room_tell_status(room, TO_OURS);
    wire_write(&room->record.ending, WIRE_END_GAME, text_string(&plain_names), "");
    room_send(room, TO_ALL, NULL, &room->record.ending);
    room_log(room, "game ended%s: %s", has_stalled(room) ? " for lack of progress" : "",
             text_string(&names));
    g_clear_pointer(&room->game, checkers_free);
    return_to_lobby(room);
}

static void record(Room *room, const char *move)
{
    wire_add_word(&room->record.moves, move);
    room->record.move_count++;
}

/* Some clients take a forfeit to be the current player's, and some remove the pieces of whoever
 * leaves. So a seat forfeits only in its own turn, and its leaving is announced after that. */
static void forfeit(Room *room, Member *member)
{
    checkers_forfeit(room->game, member->seat);
    record(room, wire_seat_name(member->seat));
    room_tell_all(room, NULL, WIRE_MOVE, wire_seat_name(member->seat), WIRE_FORFEIT);
    if (!member->client)
        room_tell_all(room, NULL, WIRE_LEAVE, member->plain_name, "");
    room_log(room, "%s forfeits %s", member->name, member->client ? "on time" : "by leaving");
    member->is_away = member->has_stand_in = false;
}

static double seconds_waited(const Room *room)
{
    return room->callbacks->now(room->owner) - room->wait_began;
}

/* Negative for a wait without an end. */
static double length_of_wait(const Room *room)
{
    if (room->wait == WAIT_FOR_STAND_IN)
        return stand_in_seconds;
    for (int i = 0; i < room->count && room->wait == WAIT_FOR_RETURN; i++)
        if (room->members[i].seat == checkers_turn(room->game))
            return fmax(room->members[i].hold_left, 0);
    return room->settings->turn_seconds > 0 ? fmax(room->turn_left, 0) : -1;
}

double room_seconds_left(const Room *room)
{
    if (room->phase != ROOM_IN_TURN || room->wait == WAIT_FOR_STAND_IN || length_of_wait(room) < 0)
        return -1;
    return fmax(length_of_wait(room) - seconds_waited(room), 0);
}

/* The clock stops for a player who is away, unless a plain client is there, which counts on. */
static void begin_wait(Room *room, const Member *member)
{
    const bool clock_can_stop = !has_plain_client(room) || room->settings->turn_seconds == 0;
    room->wait = member->is_away && clock_can_stop ? WAIT_FOR_RETURN : WAIT_FOR_MOVE;
    if (member->has_stand_in && !room_is_deserted(room))
        room->wait = WAIT_FOR_STAND_IN;
    room->wait_began = room->callbacks->now(room->owner);
    room->callbacks->set_timer(room->owner, length_of_wait(room));
}

static void begin_turn(Room *room)
{
    announce_arrivals(room);
    while (!checkers_is_over(room->game) && !has_stalled(room)) {
        Member *member = member_in_turn(room);
        const bool plays_on = member->client || member->is_away;
        /* There is no message for a pass, so a player without a move is simply skipped. */
        if (plays_on && checkers_pass(room->game, NULL)) {
            room_log(room, "%s cannot move", member->name);
            continue;
        }
        room_tell_turn(room);
        if (plays_on) {
            room->phase = ROOM_IN_TURN;
            room->turn_left = room->settings->turn_seconds;
            begin_wait(room, member);
            if (member->is_away)
                room_tell_status(room, TO_OURS);
            return;
        }
        forfeit(room, member);
    }
    end_game(room);
}

void room_review_turn(Room *room)
{
    if (room->phase != ROOM_IN_TURN)
        return;
    Member *member = member_in_turn(room);
    if (room->wait == WAIT_FOR_MOVE)
        room->turn_left -= seconds_waited(room);
    else if (room->wait == WAIT_FOR_RETURN)
        member->hold_left -= seconds_waited(room);
    if (member->client || member->is_away) {
        begin_wait(room, member);
    } else {
        forfeit(room, member);
        begin_turn(room);
    }
}

void room_begin_game(Room *room)
{
    const CheckersSeats seats = wire_seats(room->count);
    g_auto(Text) plain_names = {0};
    g_auto(Text) names = {0};
    g_auto(Text) letters = {0};
    for (int i = 0; i < room->count; i++) {
        Member *member = &room->members[i];
        member->seat = seats.seats[i];
        member->ready = member->known_home = false;
        member->misses = 0;
        member->hold_left = EXTENSION_HOLD_SECONDS;
        wire_add_word(&plain_names, member->plain_name);
        wire_add_word(&names, member->name);
        wire_add_word(&letters, wire_seat_name(member->seat));
        room->callbacks->game_began(member->client);
    }
    for (const GSList *each = room->watchers; each; each = each->next)
        room->callbacks->game_began(each->data);
    /* A course program keeps its own count of who is home. */
    const CheckersVariant rules = has_plain_client(room) ? CHECKERS_COURSE : room->settings->rules;
    room->game = checkers_new(&seats, rules);
    RoomRecord *latest = &room->record;
    text_cut(&latest->opening, 0);
    text_cut(&latest->moves, 0);
    text_cut(&latest->ending, 0);
    latest->move_count = 0;
    wire_write_extra(
        &latest->opening, WIRE_START_GAME, text_string(&plain_names), text_string(&letters),
        json_pack("{sssb}", "names", text_string(&names), "fair", rules == CHECKERS_FAIR));
    room_send(room, TO_OURS, NULL, &latest->opening);
    g_auto(Text) plain = {0};
    wire_write(&plain, WIRE_START_GAME, text_string(&plain_names), text_string(&letters));
    room_send(room, TO_PLAIN, NULL, &plain);
    room_log(room, "game began: %s", text_string(&names));
    begin_turn(room);
}

/* `sender` is NULL for the computer's move, which its player too must hear of. */
static void play(Room *room, const Member *sender, const CheckersPath *path)
{
    const Member *mover = member_in_turn(room);
    checkers_play_path(room->game, path, NULL);
    g_autofree char *ends = g_strdup_printf("%d-%d", path->holes[0], path->holes[path->length - 1]);
    record(room, ends);
    g_auto(Text) text = {0};
    wire_write_path(path, &text);
    room_tell_all(room, sender, WIRE_MOVE, wire_seat_name(mover->seat), text_string(&text));
    room_log(room, sender ? "%s moved %s" : "the computer moved for %s: %s", mover->name,
             text_string(&text));
    if (room->settings->pauses && has_plain_client(room)) {
        room->phase = ROOM_IN_PAUSE;
        room->callbacks->set_timer(room->owner, wire_path_seconds(path));
    } else {
        begin_turn(room);
    }
}

static void play_by_computer(Room *room)
{
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, computer_seconds, CHECKERS_THINKING_MEMORY);
    Random random = random_from_seed((uint64_t)room->record.move_count);
    CheckersMove move = {0};
    checkers_choose_move(room->game, CHECKERS_MEDIUM, &budget, &random, &move);
    move = wire_safe_move(room->game, move);
    CheckersPath path;
    checkers_find_path(room->game, move.from, move.to, &path);
    play(room, NULL, &path);
}

static bool read_legal_path(const Checkers *game, const char *text, CheckersPath *path)
{
    if (wire_read_path(text, path) != WIRE_PATH_WHOLE || !checkers_check_path(game, path, NULL))
        return false;
    return wire_path_is_safe(path) ||
           checkers_find_path(game, path->holes[0], path->holes[path->length - 1], path);
}

WireFault room_move(Room *room, Member *mover, const WireMessage *message, Error *why)
{
    /* It crossed the computer's move or a forfeit, which has told the sender all. */
    const int number = extra_count(message->extra, "move");
    if (mover->is_extended && number > 0 && number <= room->record.move_count)
        return wire_refuse(why, WIRE_DECLINED, N_("that move came too late"));
    if (!room_is_running(room))
        return wire_refuse(why, WIRE_ROOM_NOT_RUNNING, "the game has not begun");
    if (room->phase != ROOM_IN_TURN || checkers_turn(room->game) != mover->seat)
        return wire_refuse(why, WIRE_OUTTURN_MOVE, "it is not your turn");
    CheckersPath path;
    if (!read_legal_path(room->game, message->data2, &path))
        return wire_refuse(why, WIRE_INVALID_MOVE,
                           "a move is one step, or a chain of hops, by a piece of your own");
    if (mover->misses > 0) {
        mover->misses = 0;
        room_tell_status(room, TO_OURS);
    }
    play(room, mover, &path);
    return WIRE_NO_FAULT;
}

void room_on_game_timer(Room *room)
{
    if (room->phase == ROOM_IN_PAUSE) {
        begin_turn(room);
        return;
    }
    Member *member = member_in_turn(room);
    if (room->wait == WAIT_FOR_STAND_IN) {
        play_by_computer(room);
    } else if (room->wait == WAIT_FOR_MOVE && member->is_extended &&
               member->misses < room->settings->misses) {
        /* A plain client could not be told of a move in its own seat. */
        member->misses++;
        room_tell_status(room, TO_OURS);
        play_by_computer(room);
    } else {
        forfeit(room, member);
        begin_turn(room);
    }
}
