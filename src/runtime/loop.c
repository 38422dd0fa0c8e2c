#include "runtime/loop.h"

#include "base/clock.h"
#include "runtime/events.h"

#include <glib.h>
#include <poll.h>

typedef enum { ENTRY_WATCH, ENTRY_TIMER, ENTRY_OBSERVER } EntryKind;

typedef struct {
    EntryKind kind;
    LoopCallback *callback; /* NULL once cancelled */
    void *data;
    struct event *event;
} Entry;

struct Loop {
    struct event_base *base;
    GPtrArray *entries;
};

static void cancel(Entry *entry)
{
    entry->callback = NULL;
    g_clear_pointer(&entry->event, event_free);
}

Loop *loop_new(void)
{
    Loop *loop = g_new0(Loop, 1);
    *loop = (Loop){events_new(), g_ptr_array_new_with_free_func(g_free)};
    return loop;
}

void loop_free(Loop *loop)
{
    for (guint i = 0; i < loop->entries->len; i++)
        cancel(loop->entries->pdata[i]);
    g_ptr_array_unref(loop->entries);
    event_base_free(loop->base);
    g_free(loop);
}

struct event_base *loop_base(const Loop *loop)
{
    return loop->base;
}

static void fire(evutil_socket_t descriptor, short what, void *data)
{
    (void)descriptor, (void)what;
    Entry *entry = data;
    LoopCallback *callback = entry->callback;
    if (entry->kind == ENTRY_TIMER)
        cancel(entry);
    callback(entry->data);
}

static Entry *add(Loop *loop, Entry entry)
{
    for (guint i = 0; i < loop->entries->len; i++) {
        Entry *old = loop->entries->pdata[i];
        if (old->kind == entry.kind && old->callback == entry.callback && old->data == entry.data)
            cancel(old);
    }
    Entry *added = g_memdup2(&entry, sizeof entry);
    g_ptr_array_add(loop->entries, added);
    return added;
}

void loop_watch(Loop *loop, int descriptor, short events, LoopCallback *callback, void *data)
{
    Entry *entry = add(loop, (Entry){ENTRY_WATCH, callback, data, NULL});
    const int what = (events & POLLIN ? EV_READ : 0) | (events & POLLOUT ? EV_WRITE : 0);
    entry->event = event_new(loop->base, descriptor, (short)(what | EV_PERSIST), fire, entry);
    event_add(entry->event, NULL);
}

void loop_after(Loop *loop, double seconds, LoopCallback *callback, void *data)
{
    Entry *entry = add(loop, (Entry){ENTRY_TIMER, callback, data, NULL});
    const struct timeval delay = clock_timeval(seconds);
    entry->event = evtimer_new(loop->base, fire, entry);
    evtimer_add(entry->event, &delay);
}

void loop_observe(Loop *loop, LoopCallback *callback, void *data)
{
    add(loop, (Entry){ENTRY_OBSERVER, callback, data, NULL});
}

void loop_notify(Loop *loop)
{
    const guint count = loop->entries->len;
    for (guint i = 0; i < count; i++) {
        const Entry *entry = loop->entries->pdata[i];
        if (entry->callback && entry->kind == ENTRY_OBSERVER)
            entry->callback(entry->data);
    }
}

/* cppcheck-suppress constParameter ; it takes the function for data */
void loop_cancel(Loop *loop, LoopCallback *callback, const void *data)
{
    for (guint i = 0; i < loop->entries->len; i++) {
        Entry *entry = loop->entries->pdata[i];
        if (entry->callback == callback && entry->data == data)
            cancel(entry);
    }
}

void loop_forget(Loop *loop, const void *data)
{
    for (guint i = 0; i < loop->entries->len; i++) {
        Entry *entry = loop->entries->pdata[i];
        if (entry->data == data)
            cancel(entry);
    }
}

void loop_turn(Loop *loop)
{
    for (guint i = loop->entries->len; i-- > 0;)
        if (!((const Entry *)loop->entries->pdata[i])->callback)
            g_ptr_array_remove_index(loop->entries, i);
    event_base_loop(loop->base, EVLOOP_ONCE);
}

void loop_end_turn(Loop *loop)
{
    event_base_loopbreak(loop->base);
}
