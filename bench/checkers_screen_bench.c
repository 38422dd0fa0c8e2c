/* What the Chinese checkers screen costs to start and to steer. */
#include "pty.h"
#include "report.h"

#include <glib.h>
#include <math.h>

#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"

static double most_bytes_a_cursor_move(Pty *pty)
{
    static const char *const keys[] = {RIGHT, DOWN, UP, UP, UP, LEFT, LEFT, UP, RIGHT, "\t", "\t"};
    double most = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        most = fmax(most, (double)pty_press(pty, keys[i]).bytes);
    return most;
}

int main(void)
{
    report_heading("Chinese checkers: the screen, with six people at 80x24");
    Pty pty = pty_start((const char *const[]){bench_program(), "checkers", "--players", "6", NULL});
    report_figure("first frame", 1000 * pty_first_frame(&pty).seconds, "ms");
    report_at_most("a cursor move", most_bytes_a_cursor_move(&pty), 500, "bytes");
    pty_press(&pty, "\r");
    report_at_most("a cursor move with a marble held", most_bytes_a_cursor_move(&pty), 500,
                   "bytes");
    report_at_most("peak memory", pty_peak_mebibytes(&pty), 8, "MiB");
    pty_end(&pty);
    return report_status();
}
