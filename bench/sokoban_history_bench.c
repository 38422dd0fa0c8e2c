/* Long work on one level, as the CPU time that the program takes from a key to its frame. */
#include "base/memory.h"
#include "play/sokoban/level_session.h"
#include "play/sokoban/library.h"
#include "play/sokoban/snapshots.h"
#include "pty.h"
#include "puzzlegames/random.h"
#include "report.h"

#include <math.h>
#include <time.h>

enum { MOVES = 100000, SNAPSHOTS = 1000, SNAPSHOT_MOVES = 1000, ROUNDS = 5, LEVEL = 12 };

/* With one history entry for each step, as by keys, which is the slowest to cross. */
static void wander(Game *game, size_t moves, Random *random)
{
    while (game_history_played(game) < moves) {
        game_play(game, (const char[]){"lurd"[random_below(random, 4)], '\0'}, NULL);
        if (game_is_won(game))
            game_undo(game);
    }
}

static void store_long_work(void)
{
    Random random = random_from_seed(1);
    Store *store = store_new();
    store_start(store);
    Collection *collection = collection_read("levels/" LIBRARY_FIRST ".sok", NULL);
    const Level *level = &collection->entries[LEVEL - 1].level;
    Session *session = level_session_open(store, collection, LEVEL, NULL);
    wander(session->game, MOVES, &random);
    session_save(store, session);
    session_free(session);
    Snapshots *snapshots = snapshots_open(store, level);
    for (int i = 0; i < SNAPSHOTS; i++) {
        Game *game = sokoban_game_new(level, NULL);
        Text steps = {0};
        wander(game, SNAPSHOT_MOVES, &random);
        sokoban_write_attempt(game, &steps);
        g_auto(Snapshot) snapshot = {g_strdup_printf("Idea %d", i + 1), text_take(&steps),
                                     .played = SNAPSHOT_MOVES};
        snapshots_add(snapshots, &snapshot);
        game_free(game);
    }
    snapshots_close(snapshots);
    collection_free(collection);
    store_free(store);
}

static double cpu_ms(const Pty *pty)
{
    clockid_t clock;
    struct timespec time;
    if (clock_getcpuclockid(pty->pid, &clock) != 0 || clock_gettime(clock, &time) != 0)
        return NAN;
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/* The median of each key's rounds, and of those the slowest. The keys end where they began. */
static double slowest_ms(Pty *pty, const char *const *keys, size_t count)
{
    double(*times)[ROUNDS] = g_malloc0_n(count, sizeof *times);
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < count; i++) {
            const double before = cpu_ms(pty);
            const bool shown = pty_press(pty, keys[i]).bytes > 0;
            const double taken = cpu_ms(pty) - before;
            times[i][round] = shown && taken > 0 ? taken : INFINITY;
        }
    }
    double slowest = 0;
    for (size_t i = 0; i < count; i++)
        slowest = fmax(slowest, bench_median(times[i], ROUNDS));
    g_free(times);
    return slowest;
}

int main(void)
{
    static const char *const in_play[] = {",", "[", "\033OH", ".", "]", "\033OF"};
    static const char *const in_history[] = {"t",       "\033OH", "99999\r", "[",
                                             "50000\r", "\r",     "\033OF"};
    static const char *const in_list[] = {"f", "\033OF", "f"};
    bench_scratch();
    store_long_work();
    report_heading("Long work on a Sokoban level (CPU time from the key to the screen)");
    Pty pty = pty_start(
        (const char *const[]){bench_program(), "sokoban", LIBRARY_FIRST, "--level", "12", NULL});
    const double missing = isinf(pty_wait_for(&pty, "100000")) ? INFINITY : 0;
    pty_first_frame(&pty);
    report_at_most("the slowest jump in 100,000 moves, on the board",
                   missing + slowest_ms(&pty, in_play, G_N_ELEMENTS(in_play)), 20, "ms");
    report_at_most("the same in the history",
                   missing + slowest_ms(&pty, in_history, G_N_ELEMENTS(in_history)), 20, "ms");
    const double unlisted = isinf(pty_seconds_until(&pty, "f", "Idea 1000")) ? INFINITY : 0;
    pty_press(&pty, "f");
    report_at_most("listing 1,000 snapshots of 1,000 moves",
                   unlisted + slowest_ms(&pty, in_list, G_N_ELEMENTS(in_list)), 50, "ms");
    pty_end(&pty);
    return report_status();
}
