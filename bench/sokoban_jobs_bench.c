/* How "solve sokoban" spreads a collection over two threads. This is wall time, so it needs two
 * idle cores. BENCH_BASELINE names another puzzlegames to run beside it. */
#include "base/clock.h"
#include "report.h"

#include <glib.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

static double wall_seconds(const char *program, const char *path, const char *seconds,
                           const char *jobs)
{
    const char *const words[] = {program, "solve",  "sokoban", path, "--time",
                                 seconds, "--jobs", jobs,      NULL};
    g_auto(GStrv) arguments = g_strdupv((char **)words);
    const double start = clock_now();
    const bool ran = g_spawn_sync(NULL, arguments, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                                  NULL, NULL, NULL, NULL);
    return ran ? clock_now() - start : NAN;
}

static void measure(const char *title, const char *file, const char *seconds)
{
    report_heading(title);
    g_autofree char *path = bench_data(file);
    if (!path)
        return;
    const double one = wall_seconds(bench_program(), path, seconds, "1");
    const double two = wall_seconds(bench_program(), path, seconds, "2");
    report_figure("one job", one, "s");
    report_figure("two jobs", two, "s");
    report_at_most("two over one", two / one, 0.6, "x");
    const char *baseline = getenv("BENCH_BASELINE");
    if (baseline)
        report_figure("baseline: two over one",
                      wall_seconds(baseline, path, seconds, "2") /
                          wall_seconds(baseline, path, seconds, "1"),
                      "x");
}

int main(void)
{
    measure("Sokoban jobs: XSokoban, 10 s a level", "sokoban/xsokoban.txt", "10");
    measure("Sokoban jobs: Sasquatch I, 1 s a level", "sokoban/sasquatch1.txt", "1");
    return report_status();
}
