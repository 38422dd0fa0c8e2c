/* The real mpv plays into a named pipe. The tracks are square waves, told apart by their height. */
#include "music/mpv.h"
#include "music/player.h"
#include "runtime/jobs.h"
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RATE = 8000, LOUD = 20000, SOFT = 5000 };

typedef struct {
    struct event_base *events;
    struct event *listener;
    Jobs *jobs;
    Store *store;
    Settings settings;
    Player *player;
    int pipe;
    int height; /* of the last sample heard */
    size_t samples_heard;
} Room;

static void listen_to_pipe(evutil_socket_t pipe, short what, void *data)
{
    (void)what;
    Room *room = data;
    int16_t samples[512];
    const ssize_t count = read(pipe, samples, sizeof samples) / (ssize_t)sizeof *samples;
    if (count > 0) {
        room->height = abs(samples[count - 1]);
        room->samples_heard += (size_t)count;
    }
}

static void open_room(Room *room, const char *more_options)
{
    const char *pipe = scratch_path("pcm");
    ck_assert(mkfifo(pipe, 0600) == 0 || errno == EEXIST);
    setenv(MPV_OPTIONS_VARIABLE,
           until_test_ends(g_strdup_printf(
               "--ao=pcm --ao-pcm-waveheader=no --audio-format=s16 --ao-pcm-file=%s %s", pipe,
               more_options)),
           1);
    signal(SIGPIPE, SIG_IGN);
    *room = (Room){.events = events_new(),
                   .store = store_new(),
                   .pipe = open(pipe, O_RDWR | O_NONBLOCK | O_CLOEXEC)};
    store_start(room->store);
    room->jobs = jobs_new(room->events);
    room->settings = settings_load(room->store);
    room->player = player_new(room->jobs, &room->settings);
    room->listener =
        event_new(room->events, room->pipe, EV_READ | EV_PERSIST, listen_to_pipe, room);
    event_add(room->listener, NULL);
}

static bool has_child(void)
{
    return waitpid(-1, NULL, WNOHANG) >= 0;
}

static void close_room(Room *room)
{
    player_free(room->player);
    ck_assert(!has_child());
    jobs_free(room->jobs);
    store_finish(room->store);
    settings_free(&room->settings);
    store_free(room->store);
    event_free(room->listener);
    event_base_free(room->events);
    close(room->pipe);
}

#define RUN_UNTIL(room, condition) \
    while (!(condition))           \
    event_base_loop((room)->events, EVLOOP_ONCE)

/* In Sun's format, whose header is six big-endian numbers and then any tags. */
static const char *tagged_square_wave(const char *name, int height, const char *tags)
{
    const uint8_t start = (uint8_t)(24 + strlen(tags) + 1);
    const uint8_t header[] = {'.', 's', 'n', 'd', 0, 0, 0,          start,      255, 255, 255, 255,
                              0,   0,   0,   3,   0, 0, RATE / 256, RATE % 256, 0,   0,   0,   1};
    Text file = {0};
    text_add_bytes(&file, header, sizeof header);
    text_add_bytes(&file, tags, strlen(tags) + 1);
    for (int i = 0; i < RATE * 3; i++) {
        const uint16_t sample = (uint16_t)(i / 10 % 2 ? height : -height);
        text_add_bytes(&file, (uint8_t[]){(uint8_t)(sample >> 8), (uint8_t)sample}, 2);
    }
    const char *path = scratch_bytes(name, file.bytes, file.length);
    text_free(&file);
    return path;
}

static const char *square_wave(const char *name, int height)
{
    return tagged_square_wave(name, height, "");
}

static void add(Room *room, const char *path)
{
    player_add(room->player, path);
    RUN_UNTIL(room, !room->player->reading);
}

/* mpv's gain is the cube of the volume. */
static void hear(Room *room, int height)
{
    const double volume = room->player->volume / 100.0;
    const int expected = (int)(height * volume * volume * volume);
    room->height = -100;
    RUN_UNTIL(room, abs(room->height - expected) <= 2 + expected / 50);
}

START_TEST(sound_comes_out_once_asked_and_follows_the_volume)
{
    Room room;
    open_room(&room, "");
    add(&room, square_wave("a.au", LOUD));
    ck_assert(!has_child());
    ck_assert_int_eq(room.player->volume, 30);
    player_play_or_pause(room.player);
    hear(&room, LOUD);
    const int quiet = room.height;
    player_set_volume(room.player, 80);
    hear(&room, LOUD);
    ck_assert_int_gt(room.height, 10 * quiet);
    close_room(&room);

    open_room(&room, "");
    ck_assert_int_eq(room.player->volume, 80);
    ck_assert_int_eq(room.player->playlist.count, 1);
    ck_assert_int_eq(room.player->state, PLAYER_STOPPED);
    close_room(&room);
}
END_TEST

/* Unless it is paused, mpv fills the pipe for ever, and the test runs out of time here. */
static void hear_silence(Room *room)
{
    for (size_t heard = SIZE_MAX; heard != room->samples_heard;) {
        heard = room->samples_heard;
        event_base_loopexit(room->events, &(struct timeval){.tv_usec = 400000});
        event_base_dispatch(room->events);
    }
}

START_TEST(pause_next_and_previous_work)
{
    Room room;
    open_room(&room, "--loop-file=inf"); /* so that only a skip changes the track */
    add(&room, square_wave("a.au", LOUD));
    add(&room, square_wave("b.au", SOFT));
    player_play(room.player, 0);
    hear(&room, LOUD);
    player_play_or_pause(room.player);
    hear_silence(&room);
    ck_assert_int_eq(room.player->state, PLAYER_PAUSED);
    player_play_or_pause(room.player);
    hear(&room, LOUD);

    player_skip(room.player, 1);
    ck_assert_int_eq(room.player->current, 1);
    hear(&room, SOFT);
    player_skip(room.player, -1);
    ck_assert_int_eq(room.player->current, 0);
    hear(&room, LOUD);
    ck_assert(!room.player->playlist.tracks[0].problem && !room.player->playlist.tracks[1].problem);
    close_room(&room);
}
END_TEST

START_TEST(the_list_plays_round_past_bad_tracks_whatever_their_names)
{
    Room room;
    open_room(&room, "");
    add(&room, square_wave("--version \"%41\n\xFF.au", LOUD));
    add(&room, scratch_file("text.mp3", "This is not music.\n"));
    add(&room, scratch_file("list.m3u", "gone.ogg\n"));
    square_wave("elsewhere.au", LOUD);
    add(&room, scratch_file("leads-elsewhere.mp3", "#EXTM3U\nelsewhere.au\n"));
    add(&room, square_wave("http://127.0.0.1/b.au", SOFT));
    player_play(room.player, 0);
    hear(&room, LOUD);
    hear(&room, SOFT);
    hear(&room, LOUD);
    const Track *tracks = room.player->playlist.tracks;
    ck_assert(!tracks[0].problem && tracks[1].problem && tracks[3].problem && !tracks[4].problem);
    ck_assert_str_eq(tracks[2].problem, "there is no such file");
    close_room(&room);
}
END_TEST

START_TEST(the_whole_list_plays_again_once_its_disk_is_back)
{
    Room room;
    open_room(&room, "");
    add(&room, scratch_file("list.m3u", "a.au\nb.au\n"));
    player_play(room.player, 0);
    RUN_UNTIL(&room, room.player->state == PLAYER_STOPPED);
    square_wave("a.au", LOUD);
    square_wave("b.au", SOFT);
    player_play(room.player, 0);
    ck_assert_ptr_null(room.player->playlist.tracks[1].problem);
    hear(&room, SOFT);
    close_room(&room);
}
END_TEST

START_TEST(a_playing_track_goes_by_the_title_in_its_tags)
{
    Room room;
    open_room(&room, "--loop-file=inf");
    add(&room, tagged_square_wave("01.au", LOUD, "Title=Human \033[2JBehaviour\n"));
    add(&room, square_wave("02.au", SOFT));
    player_play(room.player, 0);
    RUN_UNTIL(&room, mpv_title(room.player->mpv));
    ck_assert_str_eq(player_title(room.player), "Human ?[2JBehaviour");
    player_skip(room.player, 1);
    hear(&room, SOFT);
    ck_assert_str_eq(player_title(room.player), "02");
    close_room(&room);
}
END_TEST

START_TEST(removing_the_playing_track_goes_on_to_the_next)
{
    Room room;
    open_room(&room, "");
    add(&room, square_wave("a.au", LOUD));
    add(&room, square_wave("b.au", SOFT));
    player_play(room.player, 1);
    player_remove(room.player, 1);
    hear(&room, LOUD);
    player_remove(room.player, 0);
    ck_assert_int_eq(room.player->state, PLAYER_STOPPED);
    ck_assert(!has_child());
    close_room(&room);
}
END_TEST

START_TEST(trouble_stops_the_music_and_is_explained)
{
    static const struct {
        const char *variable;
        const char *value;
        const char *explanation;
    } troubles[] = {
        {"PATH", "/no-such-folder", "mpv, which is not installed"},
        {MPV_OPTIONS_VARIABLE, "--ao=pcm --ao-pcm-file=/no-such-folder/pcm", "no sound device"},
        {MPV_OPTIONS_VARIABLE, "--no-such-option", "mpv quit"},
        {MPV_OPTIONS_VARIABLE, "--ao=null --demuxer=mf", "None of the tracks"},
    };
    Room room;
    open_room(&room, "");
    setenv(troubles[_i].variable, troubles[_i].value, 1);
    add(&room, square_wave("a.au", LOUD));
    player_play_or_pause(room.player);
    RUN_UNTIL(&room, room.player->state == PLAYER_STOPPED);
    ck_assert_contains(room.player->trouble.message, troubles[_i].explanation);
    ck_assert(!has_child());
    close_room(&room);
}
END_TEST

START_TEST(an_mpv_without_lua_plays)
{
    /* Such a build quits at the options of its scripts, which it does not know. */
    const char *stand_in = scratch_file(
        "bin/mpv", "#!/bin/sh\n"
                   "case $* in *ytdl* | *-scripts* | *-osc* | *-load-*) exit 1 ;; esac\n"
                   "PATH=${PATH#*:} exec mpv \"$@\"\n");
    ck_assert_int_eq(chmod(stand_in, 0700), 0);
    setenv("PATH", until_test_ends(g_strconcat(scratch_path("bin"), ":", getenv("PATH"), NULL)), 1);
    Room room;
    open_room(&room, "");
    add(&room, square_wave("a.au", LOUD));
    player_play_or_pause(room.player);
    hear(&room, LOUD);
    ck_assert_int_eq(room.player->state, PLAYER_PLAYING);
    close_room(&room);
}
END_TEST

START_TEST(clearing_a_stale_list_leaves_what_another_copy_added)
{
    Room stale;
    open_room(&stale, "");
    add(&stale, square_wave("a.au", LOUD));
    Room room;
    open_room(&room, "");
    add(&room, square_wave("b.au", SOFT));
    close_room(&room);
    player_clear(stale.player);
    close_room(&stale);
    open_room(&room, "");
    ck_assert_int_eq(room.player->playlist.count, 1);
    ck_assert_str_eq(room.player->playlist.tracks[0].title, "b");
    close_room(&room);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, sound_comes_out_once_asked_and_follows_the_volume);
    tcase_add_test(tests, pause_next_and_previous_work);
    tcase_add_test(tests, the_list_plays_round_past_bad_tracks_whatever_their_names);
    tcase_add_test(tests, the_whole_list_plays_again_once_its_disk_is_back);
    tcase_add_test(tests, a_playing_track_goes_by_the_title_in_its_tags);
    tcase_add_test(tests, removing_the_playing_track_goes_on_to_the_next);
    tcase_add_loop_test(tests, trouble_stops_the_music_and_is_explained, 0, 4);
    tcase_add_test(tests, an_mpv_without_lua_plays);
    tcase_add_test(tests, clearing_a_stale_list_leaves_what_another_copy_added);
}
