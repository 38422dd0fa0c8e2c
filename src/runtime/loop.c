#include "runtime/loop.h"

#include "base/clock.h"
#include "base/memory.h"

#include <math.h>
#include <poll.h>
#include <stdbool.h>
#include <stdlib.h>

typedef enum { ENTRY_WATCH, ENTRY_TIMER, ENTRY_OBSERVER } EntryKind;

typedef struct {
    EntryKind kind;
    LoopCallback *callback; /* NULL once cancelled */
    void *data;
    int descriptor;
    short events;
    double due;
} Entry;

/* Entries keep their index through a turn: the cancelled ones are swept out before the next. */
struct Loop {
    Entry *entries;
    size_t count;
    size_t capacity;
    bool turn_is_over;
};

static const double longest_sleep = 86400;

Loop *loop_new(void)
{
    return memory_new(1, sizeof(Loop));
}

void loop_free(Loop *loop)
{
    free(loop->entries);
    free(loop);
}

static void add(Loop *loop, Entry entry)
{
    for (size_t i = 0; i < loop->count; i++) {
        Entry *old = &loop->entries[i];
        if (old->kind == entry.kind && old->callback == entry.callback && old->data == entry.data)
            old->callback = NULL;
    }
    loop->entries = memory_grow(loop->entries, &loop->capacity, loop->count + 1, sizeof entry);
    loop->entries[loop->count++] = entry;
}

void loop_watch(Loop *loop, int descriptor, short events, LoopCallback *callback, void *data)
{
    add(loop, (Entry){ENTRY_WATCH, callback, data, descriptor, events, 0});
}

void loop_after(Loop *loop, double seconds, LoopCallback *callback, void *data)
{
    add(loop, (Entry){ENTRY_TIMER, callback, data, -1, 0, clock_now() + seconds});
}

void loop_observe(Loop *loop, LoopCallback *callback, void *data)
{
    add(loop, (Entry){ENTRY_OBSERVER, callback, data, -1, 0, 0});
}

void loop_notify(Loop *loop)
{
    const size_t count = loop->count;
    for (size_t i = 0; i < count; i++) {
        const Entry entry = loop->entries[i];
        if (entry.callback && entry.kind == ENTRY_OBSERVER)
            entry.callback(entry.data);
    }
}

/* cppcheck-suppress constParameter ; it takes the function for data */
void loop_cancel(Loop *loop, LoopCallback *callback, const void *data)
{
    for (size_t i = 0; i < loop->count; i++)
        if (loop->entries[i].callback == callback && loop->entries[i].data == data)
            loop->entries[i].callback = NULL;
}

void loop_forget(Loop *loop, const void *data)
{
    for (size_t i = 0; i < loop->count; i++)
        if (loop->entries[i].data == data)
            loop->entries[i].callback = NULL;
}

static void sweep(Loop *loop)
{
    size_t kept = 0;
    for (size_t i = 0; i < loop->count; i++)
        if (loop->entries[i].callback)
            loop->entries[kept++] = loop->entries[i];
    loop->count = kept;
}

static int milliseconds_to_sleep(const Loop *loop)
{
    double due = INFINITY;
    for (size_t i = 0; i < loop->count; i++)
        if (loop->entries[i].kind == ENTRY_TIMER)
            due = fmin(due, loop->entries[i].due);
    if (isinf(due))
        return -1;
    return (int)ceil(fmin(fmax(due - clock_now(), 0), longest_sleep) * 1000);
}

void loop_turn(Loop *loop)
{
    sweep(loop);
    const size_t count = loop->count;
    struct pollfd *polled = memory_new(count, sizeof *polled);
    for (size_t i = 0; i < count; i++)
        polled[i] = (struct pollfd){loop->entries[i].descriptor, loop->entries[i].events, 0};
    poll(polled, count, milliseconds_to_sleep(loop));

    const double now = clock_now();
    loop->turn_is_over = false;
    for (size_t i = 0; i < count && !loop->turn_is_over; i++) {
        const Entry entry = loop->entries[i];
        const bool due = entry.kind == ENTRY_TIMER && entry.due <= now;
        if (due)
            loop->entries[i].callback = NULL;
        if (entry.callback && (due || polled[i].revents != 0))
            entry.callback(entry.data);
    }
    free(polled);
}

void loop_end_turn(Loop *loop)
{
    loop->turn_is_over = true;
}
