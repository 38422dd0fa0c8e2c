#include "net/hosting.h"

#include "base/translate.h"

#include <event2/thread.h>
#include <glib.h>

struct Hosting {
    Server *server;
    GThread *thread;
};

typedef struct {
    Link *link;
    BotSettings settings;
} Bot;

static void *serve(void *server)
{
    server_run(server);
    return NULL;
}

Hosting *hosting_start(const ServerSettings *settings, Error *error)
{
    evthread_use_pthreads();
    Server *server = server_open(settings, error);
    if (!server)
        return NULL;
    const Hosting hosting = {server, g_thread_try_new("server", serve, server, NULL)};
    if (hosting.thread)
        return g_memdup2(&hosting, sizeof hosting);
    error_set(error, _("cannot start a thread for the server"));
    server_close(server);
    return NULL;
}

void hosting_stop(Hosting *hosting)
{
    if (!hosting)
        return;
    server_stop(hosting->server);
    g_thread_join(hosting->thread);
    server_close(hosting->server);
    g_free(hosting);
}

Address hosting_address(const Hosting *hosting)
{
    const Address address = server_address(hosting->server);
    const bool everywhere = g_str_equal(address.host, "::") || g_str_equal(address.host, "0.0.0.0");
    return everywhere ? (Address){"127.0.0.1", address.port} : address;
}

static void free_bot(Bot *bot)
{
    link_close(bot->link);
    g_free(bot);
}

static void *play(void *context)
{
    Bot *bot = context;
    bot_play(bot->link, &bot->settings);
    free_bot(bot);
    return NULL;
}

bool hosting_add_bot(const Hosting *hosting, const char *room, const char *name,
                     const BotSettings *settings, Error *error)
{
    const Address address = hosting_address(hosting);
    /* Connecting here, not on the thread, so that it cannot reach a later server on this port. */
    Bot *bot = g_new0(Bot, 1);
    *bot = (Bot){link_open(NULL, &address, &(JoinRequest){.room = room, .name = name}), *settings};
    GThread *thread = g_thread_try_new("bot", play, bot, NULL);
    if (!thread) {
        free_bot(bot);
        return error_set(error, _("cannot start a thread for a computer player"));
    }
    g_thread_unref(thread);
    return true;
}
