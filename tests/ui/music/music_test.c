#include "base/file.h"
#include "music/mpv.h"
#include "support/pane.h"
#include "support/test.h"

#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

static Pane *start_with(const char *mpv_options, const char *music)
{
    setenv(MPV_OPTIONS_VARIABLE, mpv_options, 1);
    return pane_start(music ? WORDS("slide", "--board", "ABC/DE_/GHF", "--music", music)
                            : WORDS("slide", "--board", "ABC/DE_/GHF"));
}

/* No track ends by itself, however slowly the test runs. */
static Pane *start(const char *music)
{
    return start_with("--ao=null --loop-file=inf", music);
}

/* A copy of a built-in tune. */
static const char *tune_named(const char *name)
{
    const char *folder = until_test_ends(g_path_get_dirname(program_path()));
    const char *tune = until_test_ends(g_build_filename(folder, "share/music/Pebbles.wav", NULL));
    Text bytes = {0};
    ck_assert(file_read(tune, SIZE_MAX / 2, &bytes, NULL));
    const char *path = scratch_bytes(name, bytes.bytes, bytes.length);
    text_free(&bytes);
    return path;
}

static bool title_bar_has(const char *screen, const void *text)
{
    const char *found = strstr(screen, text);
    return found && found < screen + strcspn(screen, "\n");
}

static bool title_bar_lacks(const char *screen, const void *text)
{
    return !title_bar_has(screen, text);
}

START_TEST(the_built_in_music_plays_on_under_the_game)
{
    Pane *pane = start(NULL);
    pane_keys(pane, "m");
    pane_wait(pane, "4 tracks");
    pane_wait(pane, "Nothing is playing");
    pane_wait(pane, "Volume 30");
    pane_keys(pane, "Down Enter");
    pane_wait_until(pane, title_bar_has, "♪ Lanterns");
    pane_wait(pane, "0:41");
    pane_keys(pane, "n");
    pane_wait_until(pane, title_bar_has, "♪ Pebbles");
    pane_keys(pane, "Space");
    pane_wait(pane, "Paused:");
    pane_wait_until(pane, title_bar_lacks, "♪");
    pane_keys(pane, "p p p m Right");
    pane_wait(pane, "Moves 1");
    pane_wait_until(pane, title_bar_has, "♪ Snowfall");
    pane_quit(pane);
}
END_TEST

START_TEST(the_mouse_works_the_controls)
{
    Pane *pane = start(NULL);
    pane_keys(pane, "m");
    pane_click_text(pane, "Pebbles");
    pane_wait_until(pane, title_bar_has, "♪ Pebbles");
    pane_click_text(pane, "▶▶");
    pane_wait_until(pane, title_bar_has, "♪ Snowfall");
    pane_click_text(pane, "Pause ]");
    pane_wait(pane, "Paused:");
    const Spot bar = pane_find(pane, "░");
    pane_drag(pane, (Spot[]){bar, {79, bar.y}}, 2);
    const Spot volume = pane_find(pane, "Volume 100 -");
    pane_click(pane, volume.x + (int)strlen("Volume 100 "), volume.y);
    pane_wait(pane, "Volume 95");
    pane_click(pane, 0, 3);
    pane_wait_gone(pane, "Volume");
    pane_quit(pane);
}
END_TEST

START_TEST(the_list_and_the_volume_are_remembered)
{
    tune_named("Music/album/second.wav");
    tune_named("Music/album/third.wav");
    Pane *pane = start(tune_named("-first.wav"));
    pane_keys(pane, "m + + Left");
    pane_wait(pane, "1 track ");
    pane_keys(pane, "f");
    pane_wait(pane, "album/");
    pane_keys(pane, "Up Up Enter");
    ck_assert_contains(pane_wait(pane, "3 tracks"), " album ");
    pane_keys(pane, "x"); /* the first track of what was added is the chosen one */
    pane_wait(pane, "2 tracks");
    pane_quit(pane);

    pane = start(NULL);
    pane_keys(pane, "m");
    const char *screen = pane_wait(pane, "2 tracks");
    ck_assert_contains(screen, "Volume 35");
    ck_assert_contains(screen, "Nothing is playing");
    ck_assert(strstr(screen, "-first") && !strstr(screen, "second") && strstr(screen, "third"));
    pane_keys(pane, "c y");
    pane_wait(pane, "0 tracks");
    pane_keys(pane, "Space");
    pane_wait_until(pane, title_bar_has, "♪");
    pane_quit(pane);
}
END_TEST

START_TEST(a_bad_track_is_marked_and_skipped)
{
    scratch_file("songs/a broken.mp3", "This is not music.\n");
    tune_named("songs/sound.wav");
    Pane *pane = start(scratch_path("songs"));
    pane_keys(pane, "m");
    pane_wait(pane, "2 tracks");
    pane_keys(pane, "Home Enter");
    pane_wait(pane, "cannot be played");
    pane_wait(pane, "✗ a broken");
    pane_wait_until(pane, title_bar_has, "♪ sound");
    pane_quit(pane);
}
END_TEST

START_TEST(without_sound_the_panel_says_so_and_the_game_goes_on)
{
    Pane *pane = start_with("--ao=pcm --ao-pcm-file=/no-such-folder/pcm", NULL);
    pane_keys(pane, "m Space");
    pane_wait(pane, "There is no sound device");
    pane_keys(pane, "m Up");
    ck_assert(!strstr(pane_wait(pane, "Solved"), "sound device"));
    pane_quit(pane);
}
END_TEST

START_TEST(a_missing_path_is_refused_before_the_screen_opens)
{
    const Outcome outcome = run_program(WORDS("slide", "--music", "http://127.0.0.1/a.ogg"));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.err, "http://127.0.0.1/a.ogg: URLs are not played");
}
END_TEST

/* Puts an mpv on the PATH that notes its process id and then becomes `command`. */
static void stand_in_for_mpv(const char *command)
{
    const char *path = getenv("PATH");
    const char *script = until_test_ends(g_strdup_printf(
        "#!/bin/sh\necho \"$$ started\" >\"$HOME/pid\"\ntrap '' HUP\nPATH='%s'\nexec %s\n", path,
        command));
    ck_assert_int_eq(chmod(scratch_file("bin/mpv", script), 0700), 0);
    setenv("PATH", until_test_ends(g_strdup_printf("%s:%s", scratch_path("bin"), path)), 1);
}

/* An orphan that has ended may wait long to be reaped. */
static bool is_running(pid_t pid)
{
    char *path = g_strdup_printf("/proc/%d/stat", (int)pid);
    Text status = {0};
    const bool running = file_read(path, 4096, &status, NULL) && !strstr(status.bytes, ") Z ");
    text_free(&status);
    g_free(path);
    return running;
}

enum { BY_QUIT, BY_CTRL_C, BY_HANG_UP, BY_KILL, WAYS_OUT };

static void leave(Pane *pane, int way)
{
    if (way == BY_HANG_UP) {
        pane_hang_up(pane);
        return;
    }
    if (way == BY_KILL)
        kill(pane_pid(pane), SIGKILL);
    else
        pane_keys(pane, way == BY_QUIT ? "q" : "C-c");
    pane_wait_exit(pane);
}

/* With the real mpv playing, and then with one that never gets as far as reading its socket. */
START_TEST(mpv_never_outlives_the_game)
{
    const bool is_real = _i < WAYS_OUT;
    stand_in_for_mpv(is_real ? "mpv \"$@\"" : "sleep 600");
    Pane *pane = start(tune_named("tune.wav"));
    pane_keys(pane, "m Space + +");
    pane_wait(pane, "Volume 40");
    if (is_real)
        pane_wait(pane, "0:39");
    wait_for_file(scratch_path("pid"), "started");
    const pid_t mpv = (pid_t)strtol(content_of(scratch_path("pid")), NULL, 10);
    ck_assert(is_running(mpv));
    leave(pane, _i % WAYS_OUT);
    while (is_running(mpv)) /* until the test runs out of time */
        poll(NULL, 0, 10);
}
END_TEST

START_TEST(a_guest_gets_no_music)
{
    Pane *pane = pane_start(WORDS("--kiosk"));
    pane_keys(pane, "m");
    pane_wait(pane, "not available to guests");
    pane_quit(pane);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_built_in_music_plays_on_under_the_game);
    tcase_add_test(tests, the_mouse_works_the_controls);
    tcase_add_test(tests, the_list_and_the_volume_are_remembered);
    tcase_add_test(tests, a_bad_track_is_marked_and_skipped);
    tcase_add_test(tests, without_sound_the_panel_says_so_and_the_game_goes_on);
    tcase_add_test(tests, a_missing_path_is_refused_before_the_screen_opens);
    tcase_add_loop_test(tests, mpv_never_outlives_the_game, 0, 2 * WAYS_OUT);
    tcase_add_test(tests, a_guest_gets_no_music);
}
