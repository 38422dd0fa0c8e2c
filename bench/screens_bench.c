/* How light and quick the screens are, beside nbfifteen from Debian's nbsdgames. */
#include "pty.h"
#include "report.h"

#include <glib.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { STARTS = 15, ROUNDS = 5, IDLE_MILLISECONDS = 2000, SMALLEST_SIDE = 2, LARGEST_SIDE = 10 };

#define PROGRAM(...) ((const char *const[]){bench_program(), __VA_ARGS__, NULL})

static const char peer[] = "/usr/games/nbfifteen";

static double median_start_milliseconds(const char *const *words, double *peak_mebibytes)
{
    double times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        Pty pty = pty_start(words);
        times[i] = pty_first_frame(&pty).seconds * 1000;
        *peak_mebibytes = fmax(*peak_mebibytes, pty_peak_mebibytes(&pty));
        pty_end(&pty);
    }
    return bench_median(times, STARTS);
}

static void measure_starts(void)
{
    static const char *const commands[][3] = {
        {NULL}, {"slide"}, {"sokoban"}, {"checkers", "--players", "2"}};
    double allowed = 15;
    double peer_memory = 0;
    if (g_file_test(peer, G_FILE_TEST_EXISTS)) {
        const double time =
            median_start_milliseconds((const char *const[]){peer, NULL}, &peer_memory);
        report_figure("first frame: nbfifteen", time, "ms");
        report_figure("peak memory: nbfifteen", peer_memory, "MiB");
        allowed = fmax(allowed, 2 * time);
    }
    double memory = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        char *what =
            g_strdup_printf("first frame: %s", commands[i][0] ? commands[i][0] : "the menu");
        report_at_most(what,
                       median_start_milliseconds(
                           PROGRAM(commands[i][0], commands[i][1], commands[i][2]), &memory),
                       allowed, "ms");
        free(what);
    }
    report_at_most("peak memory, the most of those", memory, 8, "MiB");
}

/* The most bytes that any key of a round trip costs. Each key's least over the rounds is taken,
 * because the clock's tick can join any one frame. */
static double most_bytes(const char *const *words, const char *keys)
{
    Pty pty = pty_start(words);
    pty_first_frame(&pty);
    const size_t count = strlen(keys);
    double *least = g_new0(double, count);
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < count; i++) {
            const double bytes = (double)pty_press(&pty, (const char[]){keys[i], '\0'}).bytes;
            least[i] = round == 0 ? bytes : fmin(least[i], bytes);
        }
    }
    double most = 0;
    for (size_t i = 0; i < count; i++)
        most = fmax(most, least[i]);
    free(least);
    pty_end(&pty);
    return most;
}

static void measure_bytes(void)
{
    report_at_most("a tile's move, 3x3",
                   most_bytes(PROGRAM("slide", "--board", "ABC/G_E/HDF"), "wsswadda"), 499,
                   "bytes");
    report_at_most("a tile's move, 4x4",
                   most_bytes(PROGRAM("slide", "--size", "4x4", "--board",
                                      "1 2 3 4 5 0 7 8 9 6 10 12 13 14 11 15"),
                              "wsswadda"),
                   499, "bytes");
    report_at_most("a cursor move in checkers",
                   most_bytes(PROGRAM("checkers", "--players", "2"), "wadswdas"), 499, "bytes");
    report_at_most("a cursor move in the picture puzzle",
                   most_bytes(PROGRAM("picture", "--seed", "1"), "dsaw"), 499, "bytes");
}

static void measure_menu(void)
{
    Pty pty = pty_start(PROGRAM(NULL));
    pty_first_frame(&pty);
    const long sleeps = pty_sleeps(&pty);
    poll(NULL, 0, IDLE_MILLISECONDS);
    report_at_most("wake-ups in an idle menu, in 2 s", (double)(pty_sleeps(&pty) - sleeps), 0, "");
    pty_press(&pty, "?");
    report_at_most("Esc", pty_press(&pty, "\033").seconds * 1000, 50, "ms");
    pty_end(&pty);
}

static void measure_first_hints(void)
{
    double slowest = 0;
    for (int side = SMALLEST_SIDE; side <= LARGEST_SIDE; side++) {
        char *size = g_strdup_printf("%dx%d", side, side);
        Pty pty = pty_start(PROGRAM("slide", "--size", size, "--seed", "1"));
        pty_wait_for(&pty, "Moves");
        slowest = fmax(slowest, pty_seconds_until(&pty, "i", "Hint:"));
        pty_end(&pty);
        free(size);
    }
    report_at_most("a first sliding hint, key to screen, 2x2 to 10x10", slowest * 1000, 100, "ms");
}

int main(void)
{
    report_heading("Screens at 80x24 in 256 colours, in wall time");
    measure_starts();
    measure_first_hints(); /* before anything has cached the tables */
    measure_bytes();
    measure_menu();
    return report_status();
}
