#include "base/language.h"
#include "base/translate.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "net/server/server.h"

#include <glib.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MOST_MISSES = 1000 };

static bool read_turn(const Arguments *arguments, double *seconds, Error *error)
{
    if (g_strcmp0(arguments_text(arguments, "turn"), "none") != 0)
        return arguments_seconds(arguments, "turn", seconds, error);
    *seconds = 0;
    return true;
}

static bool read_settings(const Arguments *arguments, ServerSettings *settings, Error *error)
{
    static const char *const rule_names[] = {"fair", "course", NULL};
    static const CheckersVariant rules[] = {CHECKERS_FAIR, CHECKERS_COURSE};
    int chosen = 0;
    const char *listen = arguments_text(arguments, "listen");
    if ((listen && !address_parse(listen, &settings->address, error)) ||
        !arguments_int(arguments, "port", 0, ADDRESS_LAST_PORT, &settings->address.port, error) ||
        !read_turn(arguments, &settings->room.turn_seconds, error) ||
        !arguments_int(arguments, "misses", 0, MOST_MISSES, &settings->room.misses, error) ||
        !arguments_choice(arguments, "rules", rule_names, &chosen, error))
        return false;
    settings->room.rules = rules[chosen];
    settings->room.pauses = !arguments_has(arguments, "no-pause");
    settings->log_descriptor = STDOUT_FILENO;
    return true;
}

/* Each player takes a descriptor, and the usual soft limit is only 1024. */
static void allow_all_descriptors(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

static Status run(const Arguments *arguments, Error *error)
{
    ServerSettings settings = server_defaults();
    if (!read_settings(arguments, &settings, error))
        return STATUS_UNUSABLE;
    allow_all_descriptors();
    Server *server = server_open(&settings, error);
    if (!server)
        return STATUS_UNUSABLE;
    language_choose(LANGUAGE_ENGLISH); /* for the log and the wire */
    /* Games go on when the reader of the log goes away. */
    signal(SIGPIPE, SIG_IGN);
    server_stop_on_signals(server);
    const Address address = server_address(server);
    printf("listening on %s\n", address_text(&address).text);
    fflush(stdout);
    server_run(server);
    server_close(server);
    return STATUS_DONE;
}

static const Option options[] = {
    {"listen", "ADDR", N_("the address to listen on (127.0.0.1); :: or 0.0.0.0 lets everyone in")},
    {"port", "N", N_("the port (16666); 0 picks a free one")},
    {"turn", "SECONDS", N_("the time for a move (15), or none")},
    {"misses", "N", N_("turns in a row that the computer plays for someone out of time (0)")},
    {"no-pause", NULL, N_("do not wait for other programs to show a move before the next turn")},
    {"rules", "fair|course", N_("fair, the default, adds two rules that make every game end")},
    {0},
};

const Command serve_command = {
    .name = "serve",
    .summary = N_("Run a Chinese checkers server"),
    .options = options,
    .run = run,
};
