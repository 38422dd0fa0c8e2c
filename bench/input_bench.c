/* What a large paste and a large playlist cost. */
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/paths.h"
#include "music/playlist.h"
#include "pty.h"
#include "report.h"

#include <math.h>
#include <sys/wait.h>

static double seconds_to_paste(size_t count, const char *answer)
{
    Pty pty = pty_start((const char *const[]){bench_program(), "sokoban", "first-steps", NULL});
    pty_first_frame(&pty);
    g_autofree char *blanks = g_strnfill(count, ' ');
    g_autofree char *paste =
        g_strconcat("\033[200~#####\n#@$.#\n#####\nTitle: Zyxwv\n\n;", blanks, "\033[201~", NULL);
    const double seconds = pty_seconds_until(&pty, paste, answer);
    pty_end(&pty);
    return seconds;
}

static double seconds_to_remove_and_quit(void)
{
    g_auto(Text) list = {0};
    text_addf(&list, "puzzlegames-playlist 1\n");
    for (int i = 0; i < PLAYLIST_MOST_TRACKS; i++)
        text_addf(&list, "track /music/album %d/track %d.ogg\ntitle Track %d\n", i / 10, i, i);
    g_autofree char *path = path_of_user(PATH_STATE, "playlist");
    if (!file_make_parents(path, NULL) || !file_write(path, list.bytes, list.length, NULL))
        return INFINITY;
    Pty pty = pty_start((const char *const[]){bench_program(), NULL});
    pty_first_frame(&pty);
    pty_seconds_until(&pty, "m", "Track");
    const double started = clock_now();
    pty_press(&pty, "xxxxxxxxxxxxxxxxxxxx\x03");
    waitid(P_PID, (id_t)pty.pid, &(siginfo_t){0}, WEXITED | WNOWAIT);
    const double seconds = clock_now() - started;
    pty_end(&pty);
    g_auto(Text) left = {0};
    return file_read(path, MEBIBYTES(32), &left, NULL) && left.length < list.length ? seconds
                                                                                    : INFINITY;
}

int main(void)
{
    report_heading("Pastes and playlists");
    report_at_most("a paste of 10 MB", seconds_to_paste(10000000, "Zyxwv"), 1, "s");
    report_at_most("a paste of 18 MiB refused", seconds_to_paste(MEBIBYTES(18), "limit"), 1, "s");
    report_at_most("removing 20 of 50,000 tracks and quitting", seconds_to_remove_and_quit(), 0.5,
                   "s");
    return report_status();
}
