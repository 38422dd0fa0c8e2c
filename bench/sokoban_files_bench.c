/* How fast the program opens large level files, and refuses those past a limit. */
#include "base/file.h"
#include "base/memory.h"
#include "base/str.h"
#include "puzzlegames/sokoban_collection.h"
#include "report.h"
#include "sokoban/formats/gzip.h"

#include <fcntl.h>
#include <glib.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEMORY_CAP_MIB = 512, ROUNDS = 3 };

static const char board[] = "  ###########\n###    #    #\n#  $ $ # .. #\n# # ##   .. ##\n"
                            "# $  ### #   #\n#  $   @ #   #\n## ### # ## ##\n #     #    #\n"
                            " ############\n";
static const char xml_start[] = "<SokobanLevels><LevelCollection>\n";

/* The CPU seconds of `levels PATH` under the memory cap, or INFINITY unless it ends as expected. */
static double time_levels(const char *path, bool refused)
{
    char *log = g_build_filename(bench_scratch(), "errors", NULL);
    const pid_t child = fork();
    if (child == 0) {
        const struct rlimit cap = {MEBIBYTES(MEMORY_CAP_MIB), MEBIBYTES(MEMORY_CAP_MIB)};
        setrlimit(RLIMIT_AS, &cap);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(open(log, O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
        execl(bench_program(), bench_program(), "levels", path, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    struct rusage usage = {0};
    const bool ended = wait4(child, &status, 0, &usage) == child && WIFEXITED(status);
    Text errors = {0};
    file_read(log, MEBIBYTES(64), &errors, NULL);
    const bool expected = refused ? strstr(text_string(&errors), "limit") != NULL : status == 0;
    text_free(&errors);
    g_free(log);
    const double seconds = bench_cpu_seconds(&usage);
    return ended && expected ? seconds : INFINITY;
}

static double best_time(const char *path, bool refused)
{
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++)
        best = fmin(best, time_levels(path, refused));
    return best;
}

static double time_opening(int count, const char *name)
{
    Collection *collection = collection_new("");
    Level level;
    level_read(board, &level, NULL);
    for (int i = 0; i < count; i++) {
        char *title = g_strdup_printf("Level %d", i + 1);
        str_replace(&collection_add(collection, &level, title)->author, "A. Writer");
        free(title);
    }
    char *path = g_build_filename(bench_scratch(), name, NULL);
    collection_write(collection, path, NULL, NULL);
    collection_free(collection);
    level_free(&level);
    const double seconds = best_time(path, false);
    free(path);
    return seconds;
}

static void report_opening(const char *name)
{
    const double small = time_opening(10000, name);
    char *what = g_strdup_printf("open and list 10,000 levels of %s", name);
    report_at_most(what, small, 0.3, "s");
    report_at_most("  ten times as many", time_opening(100000, name) / small, 15, "times");
    g_free(what);
}

/* A file of `start`, then `part` so many times, then `end`. */
typedef struct {
    const char *what;
    const char *start;
    const char *part;
    size_t times;
    const char *end;
    bool packed;
} Excess;

static const Excess excesses[] = {
    {"a file of 65 MiB", "", "#", MEBIBYTES(65), "", false},
    {"100 MiB in gzip", "", "####\n", MEBIBYTES(20), "", true},
    {"250,001 levels", "", "#####\n#@$.#\n#####\n\n", 250001, "", false},
    {"250,001 levels of 14 x 9 in gzip", "", NULL, 250001, "", true},
    {"250,001 levels of SLC", xml_start, "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n",
     250001, "", false},
    {"250,001 levels of .chf", "", "6,6,6,6,6;\n6,1,3,5,6;\n6,6,6,6,6;\n-1\n", 250001, "", false},
    {"80 MiB of boards by run length", "", "255#|#@$.250-#|252(#253-#|)255#\n\n", 1300, "", false},
    {"a row of 60 million walls", "", "#", 60000000, "\n#@$.#\n#####\n", true},
    {"a board of 12 million rows", "#@$.#\n", "#  #\n", 12000000, "", true},
    {"a .chf row of 30 million cells", "", "6,", 30000000, "6;\n-1", true},
    {"an SLC row of 60 million walls", "<SokobanLevels><Level><L>", "#", 60000000,
     "</L></Level></SokobanLevels>", true},
    {"a board of 10^18 walls by run length", "", "", 0, "999999999(999999999#|)#@$.#|5#\n", false},
    {"a solution of 10^18 moves", "5#|#@$.#|5#\n\nSolution\n", "", 0, "999999999(999999999R)\n",
     false},
    {"a solution of 11 million plain moves", "5#|#@$.#|5#\n\nSolution\n", "lrlrlrlrlr\n", 1100000,
     "", true},
    {"groups nested a million deep", "5#|#@$.#|5#\n\nSolution\nR", "(", 1000000, "R\n", false},
    {"XML nested ten million deep", xml_start, "<a>", 10000000, "", true},
};

static void report_refusal(const Excess *excess)
{
    Text text = {0};
    text_add(&text, excess->start);
    for (size_t i = 0; i < excess->times; i++)
        if (excess->part)
            text_add(&text, excess->part);
        else
            text_addf(&text, "%s\n", board);
    text_add(&text, excess->end);
    if (excess->packed)
        gzip_pack(&text, NULL);
    char *path = g_build_filename(bench_scratch(), "excess", NULL);
    file_write(path, text.bytes, text.length, NULL);
    text_free(&text);
    report_at_most(excess->what, time_levels(path, true), 1, "s");
    free(path);
}

int main(void)
{
    report_heading("Opening level files with the levels command, in CPU time");
    report_opening("a.sok");
    report_opening("a.slc");
    report_heading("Refusing input past a limit, in CPU time, with 512 MiB of address space");
    for (size_t i = 0; i < G_N_ELEMENTS(excesses); i++)
        report_refusal(&excesses[i]);
    return report_status();
}
