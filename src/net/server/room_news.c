/* What a room says, and to whom. A plain client hears only the course's frames. */
#include "net/server/room_state.h"

#include "base/memory.h"
#include "net/protocol/wire_board.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { HISTORY_BYTES_A_FRAME = 4000 };

void room_log(const Room *room, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *event = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    room->callbacks->log(room->owner, event);
}

void room_tell(const Room *room, void *client, WireOp op, const char *data1, const char *data2)
{
    g_auto(Text) frame = {0};
    wire_write(&frame, op, data1, data2);
    if (client)
        room->callbacks->send(client, &frame);
}

/* Players first, so that no number of watchers comes before them. */
void room_send(const Room *room, unsigned audience, const Member *except, const Text *frames)
{
    for (int i = 0; i < room->count; i++) {
        const Member *member = &room->members[i];
        if (member->client && member != except &&
            (audience & (member->is_extended ? TO_EXTENDED : TO_PLAIN)))
            room->callbacks->send(member->client, frames);
    }
    for (const GSList *each = room->watchers; each && (audience & TO_WATCHERS); each = each->next)
        room->callbacks->send(each->data, frames);
}

void room_tell_all(const Room *room, const Member *except, WireOp op, const char *data1,
                   const char *data2)
{
    g_auto(Text) frame = {0};
    wire_write(&frame, op, data1, data2);
    room_send(room, TO_ALL, except, &frame);
}

static void write_turn(const Room *room, Text *frames)
{
    char time[24];
    snprintf(time, sizeof time, "%lld", room->callbacks->unix_time(room->owner));
    wire_write(frames, WIRE_START_TURN, wire_seat_name(checkers_turn(room->game)), time);
}

void room_tell_turn(const Room *room)
{
    g_auto(Text) frame = {0};
    write_turn(room, &frame);
    room_send(room, TO_ALL, NULL, &frame);
}

static json_int_t milliseconds(double seconds)
{
    return (json_int_t)ceil(fmin(seconds * 1000, G_MAXINT));
}

static void write_status(const Room *room, Text *frames)
{
    json_t *members = json_array();
    for (int i = 0; i < room->count; i++) {
        const Member *member = &room->members[i];
        if (member->client || member->is_away)
            json_array_append_new(members,
                                  json_pack("{sssssbsbsbsbsisi}", "id", member->plain_name, "name",
                                            member->name, "plain", !member->is_extended, "ready",
                                            member->ready, "away", member->is_away, "stand_in",
                                            member->has_stand_in, "misses", member->misses, "wins",
                                            member->wins));
    }
    json_t *status = json_pack(
        "{sosIsisi}", "members", members, "turn_ms", milliseconds(room->settings->turn_seconds),
        "misses", room->settings->misses, "watchers", (int)g_slist_length(room->watchers));
    const double left = room_seconds_left(room);
    if (left >= 0)
        json_object_set_new(status, "left_ms", json_integer(MAX(milliseconds(left), 1)));
    wire_write_extra(frames, WIRE_STATUS, "", "", status);
}

void room_tell_status(const Room *room, unsigned audience)
{
    g_auto(Text) frame = {0};
    write_status(room, &frame);
    room_send(room, audience, NULL, &frame);
}

/* The moves come before the start, so that the client can swap the whole game in at once. */
static void write_game(const Room *room, Text *frames)
{
    const Text *moves = &room->record.moves;
    for (size_t done = 0; done < moves->length; done += HISTORY_BYTES_A_FRAME) {
        g_autofree char *part = g_strndup(moves->bytes + done, HISTORY_BYTES_A_FRAME);
        wire_write(frames, WIRE_HISTORY, part, "");
    }
    text_add(frames, text_string(&room->record.opening));
    if (room->phase == ROOM_IN_TURN)
        write_turn(room, frames);
}

void room_welcome(const Room *room, void *client, const Member *member, bool with_game)
{
    g_auto(Text) names = {0};
    g_auto(Text) flags = {0};
    for (int i = 0; i < room->count; i++) {
        if (&room->members[i] == member)
            continue;
        wire_add_word(&names, room->members[i].plain_name);
        text_add_char(&flags, room->members[i].was_ready ? '1' : '0');
    }
    const bool is_extended = !member || member->is_extended;
    json_t *extra = is_extended ? json_pack("{sisssb}", "version", EXTENSION_VERSION, "secret",
                                            member ? member->secret : "", "game", with_game)
                                : NULL;
    g_auto(Text) frames = {0};
    wire_write_extra(&frames, WIRE_JOIN_REPLY, text_string(&names), text_string(&flags), extra);
    if (with_game)
        write_game(room, &frames);
    if (is_extended)
        write_status(room, &frames);
    if (with_game)
        text_add(&frames, text_string(&room->record.ending));
    room->callbacks->send(client, &frames);
    (room_is_running(room) ? room->callbacks->game_began : room->callbacks->waits)(client);
}

json_t *room_listing(const Room *room)
{
    json_t *names = json_array();
    for (int i = 0; i < room->count; i++)
        if (room->members[i].client || room->members[i].is_away)
            json_array_append_new(names, json_string(room->members[i].name));
    return json_pack("{sosbsi}", "players", names, "playing", room_is_running(room), "watchers",
                     (int)g_slist_length(room->watchers));
}
