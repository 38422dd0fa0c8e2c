#include "net/hosting.h"

#include "runtime/thread.h"

#include <errno.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct Hosting {
    Server *server;
    Address address;
    pthread_t thread;
    int stop[2]; /* the server runs until the second end is shut down */
};

typedef struct {
    Link *link;
    BotSettings settings;
} Bot;

static void *serve(void *context)
{
    const Hosting *hosting = context;
    server_run(hosting->server, hosting->stop[0]);
    return NULL;
}

static Address local_address(const Server *server)
{
    const Address address = server_address(server);
    const bool everywhere = g_str_equal(address.host, "::") || g_str_equal(address.host, "0.0.0.0");
    return everywhere ? (Address){"127.0.0.1", address.port} : address;
}

static bool start_thread(Hosting *hosting, Error *error)
{
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, hosting->stop) != 0)
        return error_set(error, "cannot start the server: %s", strerror(errno));
    if (thread_start(&hosting->thread, serve, hosting))
        return true;
    close(hosting->stop[0]);
    close(hosting->stop[1]);
    return error_set(error, "cannot start a thread for the server");
}

Hosting *hosting_start(const ServerSettings *settings, Error *error)
{
    Server *server = server_open(settings, error);
    if (!server)
        return NULL;
    Hosting *hosting = g_new0(Hosting, 1);
    hosting->server = server;
    hosting->address = local_address(server);
    if (start_thread(hosting, error))
        return hosting;
    server_close(server);
    free(hosting);
    return NULL;
}

void hosting_stop(Hosting *hosting)
{
    if (!hosting)
        return;
    shutdown(hosting->stop[1], SHUT_WR);
    pthread_join(hosting->thread, NULL);
    server_close(hosting->server);
    close(hosting->stop[0]);
    close(hosting->stop[1]);
    free(hosting);
}

Address hosting_address(const Hosting *hosting)
{
    return hosting->address;
}

static void free_bot(Bot *bot)
{
    link_close(bot->link);
    free(bot);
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
    /* Connecting here, not on the thread, so that it cannot reach a later server on this port. */
    Bot *bot = g_new0(Bot, 1);
    *bot = (Bot){link_open(&hosting->address, room, name), *settings};
    pthread_t thread;
    if (!thread_start(&thread, play, bot)) {
        free_bot(bot);
        return error_set(error, "cannot start a thread for a computer player");
    }
    pthread_detach(thread);
    return true;
}
