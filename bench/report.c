#include "report.h"

#include "base/file.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static bool missed;
static char scratch[] = "/tmp/pg-bench-XXXXXX";

void report_heading(const char *title)
{
    printf("\n%s\n", title);
    fflush(stdout);
}

static void report(const char *what, double value, const char *unit, const char *relation,
                   double target, bool met)
{
    printf("  %-52s %10.6g %-7s %s %-8g %s\n", what, value, unit, relation, target,
           met ? "ok" : "MISSED");
    fflush(stdout);
    missed = missed || !met;
}

void report_at_most(const char *what, double value, double target, const char *unit)
{
    report(what, value, unit, "<=", target, value <= target);
}

void report_at_least(const char *what, double value, double target, const char *unit)
{
    report(what, value, unit, ">=", target, value >= target);
}

void report_figure(const char *what, double value, const char *unit)
{
    printf("  %-52s %10.6g %s\n", what, value, unit);
    fflush(stdout);
}

int report_status(void)
{
    return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}

const char *bench_program(void)
{
    const char *path = getenv("BENCH_PROGRAM");
    return path ? path : "build/puzzlegames";
}

char *bench_data(const char *name)
{
    const char *folder = getenv("BENCH_DATA");
    char *path = g_build_filename(folder ? folder : ".", name, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return path;
    printf("  skipped: %s is missing (set BENCH_DATA)\n", path);
    g_free(path);
    return NULL;
}

static void remove_scratch(void)
{
    file_remove_folder(scratch);
}

const char *bench_scratch(void)
{
    static bool made;
    if (made)
        return scratch;
    if (!mkdtemp(scratch) || atexit(remove_scratch) != 0)
        abort();
    made = true;
    setenv("HOME", scratch, 1);
    unsetenv("XDG_STATE_HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CACHE_HOME");
    return scratch;
}

static int compare_doubles(const void *a, const void *b)
{
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double bench_median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[count / 2];
}

double bench_cpu_seconds(const struct rusage *usage)
{
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
}
