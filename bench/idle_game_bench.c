/* What a game of a million moves costs while its clock runs and nobody plays. */
#include "play/session.h"
#include "pty.h"
#include "puzzlegames/slide.h"
#include "puzzlegames/sokoban.h"
#include "report.h"

#include <glib.h>
#include <math.h>
#include <time.h>

enum { MOVES = 1000000, IDLE_SECONDS = 10 };

static void save_long_game(const GameRules *rules, const char *start, const char *there,
                           const char *back)
{
    g_autoptr(Session) session = session_new(game_new(rules, start, NULL), rules->name);
    for (int i = 0; i < MOVES; i++)
        game_play(session->game, i % 2 ? back : there, NULL);
    Store *store = store_new();
    store_start(store);
    session_save(store, session);
    store_free(store);
}

static double cpu_seconds(pid_t pid)
{
    clockid_t clock;
    struct timespec time;
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0)
        return NAN;
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void measure(const char *game, const char *heading)
{
    report_heading(heading);
    Pty pty = pty_start((const char *const[]){bench_program(), game, NULL});
    report_at_most("resuming", pty_wait_for(&pty, "1000000"), 3, "s");
    pty_seconds_until(&pty, "u", "999999");
    g_usleep(G_USEC_PER_SEC); /* for that move's save */
    const double before = cpu_seconds(pty.pid);
    g_usleep((gulong)IDLE_SECONDS * G_USEC_PER_SEC);
    report_at_most("idle", 100 * (cpu_seconds(pty.pid) - before) / IDLE_SECONDS, 1, "% of a core");
    report_at_most("peak memory", pty_peak_mebibytes(&pty), 100, "MiB");
    pty_end(&pty);
}

int main(void)
{
    bench_scratch();
    save_long_game(&sokoban_rules, "#######|#@-$-.#|#######", "r", "l");
    save_long_game(&slide_rules, "3x3 any ABC/DE_/GHF", "R", "L");
    measure("sokoban", "Sokoban: a game of a million moves, left running");
    measure("slide", "The sliding puzzle: a game of a million moves, left running");
    return report_status();
}
