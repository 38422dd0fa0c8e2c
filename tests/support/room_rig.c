#include "support/room_rig.h"

#include "base/memory.h"
#include "puzzlegames/checkers_player.h"
#include "support/test.h"

static void on_send(void *port, const Text *frames)
{
    wire_reader_add(&((RigPort *)port)->sent, frames->bytes, frames->length);
}

static void on_inside(void *port)
{
    ((RigPort *)port)->is_inside = true;
}

static void on_released(void *port)
{
    ((RigPort *)port)->is_inside = false;
}

static void on_set_timer(void *owner, double seconds)
{
    RoomRig *rig = owner;
    rig->timer_at = seconds < 0 ? -1 : rig->now + seconds;
}

static double on_now(void *rig)
{
    return ((const RoomRig *)rig)->now;
}

static long long on_unix_time(void *rig)
{
    return (long long)on_now(rig);
}

static void on_log(void *rig, const char *event)
{
    (void)rig, (void)event;
}

void rig_open(RoomRig *rig, const RoomSettings *settings)
{
    static const RoomCallbacks callbacks = {on_send,      on_inside, on_inside,    on_released,
                                            on_set_timer, on_now,    on_unix_time, on_log};
    *rig = (RoomRig){.settings = *settings, .now = 1000, .timer_at = -1};
    rig->room = room_new(&rig->settings, &callbacks, rig);
}

WireFault rig_deliver(RoomRig *rig, RigPort *port, const WireMessage *message)
{
    Error why;
    WireFault fault;
    if (message->op == WIRE_JOIN) {
        const JoinRequest request = join_request_read(message);
        fault = room_join(rig->room, port, &request, &why);
    } else if (port->is_inside) {
        fault = room_request(rig->room, port, message, &why);
    } else {
        fault = wire_refuse(&why, WIRE_NOT_IN_ROOM, "join a room first");
    }
    if (fault != WIRE_NO_FAULT) {
        g_auto(Text) frame = {0};
        wire_write_error(&frame, fault, why.message);
        on_send(port, &frame);
    }
    return fault;
}

void rig_cut(RoomRig *rig, RigPort *port)
{
    if (port->is_inside)
        room_lose(rig->room, port);
    port->is_inside = false;
    wire_reader_free(&port->sent);
}

void rig_run_timer(RoomRig *rig)
{
    ck_assert_double_ge(rig->timer_at, 0);
    rig->now = MAX(rig->now, rig->timer_at);
    rig->timer_at = -1;
    room_on_timer(rig->room);
}

CheckersMove rig_greedy_move(const Checkers *game)
{
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, 1, CHECKERS_THINKING_MEMORY);
    CheckersMove move = {0};
    checkers_choose_move(game, CHECKERS_GREEDY, &budget, &(Random){0}, &move);
    return move;
}
