/* A speed-solver's years of solves, from the key that asks for them until they are on screen. */
#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "pty.h"
#include "puzzlegames/slide.h"
#include "report.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DAYS = 1000, SOLVES_A_DAY = 100, MOVES = 100, RUNS = 5 };

static void add_solve(Text *day, int64_t ended, Random *random)
{
    SlideBoard board = slide_board_ordered(4, 4, SLIDE_GOAL_CORNER, SLIDE_NUMBERS);
    slide_board_shuffle(&board, random);
    text_addf(day, "solve %" PRId64 " %d solved 4x4-numbers-corner-uniform ", ended,
              9000 + random_below(random, 9000));
    for (int i = 0; i < MOVES; i++)
        text_add_char(day, "UDLR"[random_below(random, 4)]);
    for (int i = 0; i < MOVES; i++)
        text_addf(day, "%c%d", i == 0 ? ' ' : ',', 40 + random_below(random, 200));
    text_add_char(day, ' ');
    slide_board_write_position(&board, day);
    text_add_char(day, '\n');
}

static void write_days(void)
{
    Random random = random_from_seed(1);
    for (int64_t day = 0; day < DAYS; day++) {
        g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc((19000 + day) * 86400);
        g_autofree char *name = g_date_time_format(date, "times/%F");
        g_autofree char *path = path_of_user(PATH_STATE, name);
        g_auto(Text) text = {0};
        text_add(&text, "puzzlegames-times 1\n");
        for (int i = 0; i < SOLVES_A_DAY; i++)
            add_solve(&text, (g_date_time_to_unix(date) + 60 * i) * 1000, &random);
        if (!file_make_parents(path, NULL) ||
            !g_file_set_contents_full(path, text.bytes, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL))
            abort();
    }
}

int main(void)
{
    report_heading("Sliding solves: 100,000 of 100 moves each, over 1,000 days");
    bench_scratch();
    write_days();
    double seconds[RUNS];
    for (int run = 0; run < RUNS; run++) {
        Pty pty = pty_start((const char *[]){bench_program(), NULL});
        pty_first_frame(&pty);
        pty_press(&pty, "\033OC\033OC\033OC");
        seconds[run] = pty_seconds_until(&pty, "\r", "100000");
        pty_end(&pty);
    }
    report_at_most("from the menu to their list and averages", bench_median(seconds, RUNS), 0.2,
                   "s");
    return report_status();
}
