#include "base/str.h"
#include "music/playlist.h"
#include "music/track_finder.h"
#include "support/test.h"

#include <glib.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* "TITLE=PATH|" for each track, with the scratch folder left off. Frees the list. */
static const char *summary_of(Playlist *playlist)
{
    const char *scratch = until_test_ends(path_absolute(scratch_path(".")));
    Text summary = {0};
    for (int i = 0; i < playlist->count; i++) {
        const char *path = playlist->tracks[i].path;
        text_addf(&summary, "%s=%s|", playlist->tracks[i].title,
                  g_str_has_prefix(path, scratch) ? path + strlen(scratch) + 1 : path);
    }
    playlist_free(playlist);
    return until_test_ends(text_take(&summary));
}

static const char *tracks_of(const char *path)
{
    Playlist found = {0};
    Error error;
    ck_assert_msg(track_finder_add(path, NULL, &found, &error), "%s", error.message);
    return summary_of(&found);
}

static const char *refusal_of(const char *path)
{
    Playlist found = {0};
    Error error;
    ck_assert(!track_finder_add(path, NULL, &found, &error));
    playlist_free(&found);
    return until_test_ends(g_strdup(error.message));
}

START_TEST(a_folder_gives_its_music_in_natural_order)
{
    const char *const names[] = {"m/10.ogg",    "m/2.MP3",    "m/cover.jpg",
                                 "m/.hid.flac", "m/list.m3u", "m/sub/a.opus"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        scratch_file(names[i], "x");
    ck_assert_int_eq(symlink("..", scratch_path("m/sub/up")), 0);
    ck_assert_int_eq(mkfifo(scratch_path("m/pipe.wav"), 0600), 0);
    ck_assert_str_eq(tracks_of(scratch_path("m")), "2=m/2.MP3|10=m/10.ogg|a=m/sub/a.opus|");
}
END_TEST

START_TEST(a_file_of_any_name_is_a_track_with_a_harmless_title)
{
    ck_assert_str_eq(tracks_of(scratch_file("-\033[2J\xFF.odd", "x")), "-?[2J?=-\033[2J\xFF.odd|");
}
END_TEST

static const char *const lists[] = {
    "#EXTINF:1,Caf\xC3\xA9, late\na.ogg\nsub/b c.ogg",
    "\xEF\xBB\xBF#EXTM3U\r\n#EXTINF:-1 x=\"1,2\", Caf\xC3\xA9, late\r\n a.ogg \r\n\r\nsub\\b "
    "c.ogg\r\n",
    "#extinf:1,Caf\xE9, late\r# a remark\r./a.ogg\ra.ogg\rlist.M3U\rsub\r",
    "#EXTINF:1,Caf\xC3\xA9, late\n%61.ogg\nsub/b%20c.ogg\n",
};

START_TEST(lists_read_alike_however_they_were_saved)
{
    scratch_file("a.ogg", "x");
    scratch_file("sub/b c.ogg", "x");
    ck_assert_str_eq(tracks_of(scratch_file("list.M3U", lists[_i])),
                     "Caf\xC3\xA9, late=a.ogg|b c=sub/b c.ogg|");
}
END_TEST

START_TEST(a_url_is_left_out_with_a_word_unless_it_names_a_file)
{
    const char *list = scratch_file("l.m3u8", "http://127.0.0.1/a.mp3\nFILE:///no/x%20y%.ogg\n");
    Playlist found = {0};
    Error error;
    ck_assert(!track_finder_add(list, NULL, &found, &error));
    ck_assert_contains(error.message, "A URL in the list was left out");
    ck_assert_str_eq(summary_of(&found), "x y%=/no/x y%.ogg|");
    ck_assert_contains(refusal_of("http://127.0.0.1/a.mp3"), "URLs are not played");
}
END_TEST

START_TEST(a_pls_list_plays_in_the_order_of_its_numbers)
{
    const char *list = scratch_file(
        "l.PLS",
        "\xEF\xBB\xBF[Playlist]\r\n; a note\r\nTitle2=A=B\r\nFile10=c.ogg\r\n"
        "file2 = sub\\b.ogg\r\nFile1=file:///no/a%20a.ogg\r\nLength1=-1\r\nNumberOfEntries=3\r\n");
    ck_assert_str_eq(tracks_of(list), "a a=/no/a a.ogg|A=B=sub/b.ogg|c=c.ogg|");
    ck_assert_contains(refusal_of(scratch_file("l.xspf", "<playlist/>")), "save it as M3U or PLS");
}
END_TEST

START_TEST(nothing_to_add_is_refused_with_the_name_and_cause)
{
    ck_assert_contains(refusal_of(scratch_path("gone.ogg")), "gone.ogg: No such file");
    scratch_file("papers/a.txt", "x");
    ck_assert_contains(refusal_of(scratch_path("papers")), "papers: there is no music");
    ck_assert_contains(refusal_of(scratch_file("e.m3u", "")), "e.m3u: there is no music");
    ck_assert_contains(refusal_of(scratch_bytes("b.m3u", "\1\0\0\0\0\2\0\3\4", 9)), "b.m3u: ");
    ck_assert_contains(refusal_of("/dev/null"), "neither a file nor a folder");
}
END_TEST

START_TEST(a_list_past_the_limit_names_it)
{
    Text list = {0};
    for (int i = 0; i <= PLAYLIST_MOST_TRACKS; i++)
        text_addf(&list, "/no-such-folder/%d.ogg\n", i);
    const char *path = scratch_file("long.m3u", until_test_ends(text_take(&list)));
    ck_assert_contains(refusal_of(path), "limit of 50000");
}
END_TEST

START_TEST(going_round_passes_over_tracks_with_problems)
{
    Playlist playlist = {0};
    ck_assert_int_eq(playlist_next_playable(&playlist, 0, 1), -1);
    ck_assert(playlist_add(&playlist, "/a", NULL) && playlist_add(&playlist, "/b", NULL));
    ck_assert(playlist_add(&playlist, "/c", NULL) && !playlist_add(&playlist, "/b", NULL));
    str_replace(&playlist.tracks[0].problem, "bad");
    ck_assert_int_eq(playlist_next_playable(&playlist, 2, 1), 1);
    ck_assert_int_eq(playlist_next_playable(&playlist, 1, -1), 2);
    playlist_remove(&playlist, 1);
    ck_assert_int_eq(playlist_next_playable(&playlist, 1, 1), 1);
    ck_assert(playlist_add(&playlist, "/b", NULL));
    playlist_free(&playlist);
}
END_TEST

static Playlist load_stored(void)
{
    Store *store = store_new();
    Playlist playlist = {0};
    ck_assert(stored_playlist_load(store, &playlist));
    store_free(store);
    return playlist;
}

START_TEST(the_first_stored_format_opens)
{
    scratch_file("state/puzzlegames/playlist", content_of("tests/samples/playlist-1.txt"));
    Playlist playlist = load_stored();
    ck_assert_contains(summary_of(&playlist),
                       "/music/Pebbles.wav|Rain on the roof=/music/01 rain.ogg|");
}
END_TEST

START_TEST(two_copies_keep_each_others_changes)
{
    Playlist tracks = {0};
    playlist_add(&tracks, "/a\n\xFF.ogg", "A");
    playlist_add(&tracks, "/b.ogg", NULL);
    playlist_add(&tracks, "/c.ogg", NULL);
    Store *const stores[] = {store_new(), store_new()};
    stored_playlist_add(stores[0], tracks.tracks, 2);
    stored_playlist_add(stores[1], tracks.tracks + 2, 1);
    stored_playlist_remove(stores[1], tracks.tracks + 1, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(stores); i++) {
        store_start(stores[i]);
        store_finish(stores[i]);
        store_free(stores[i]);
    }
    playlist_free(&tracks);
    Playlist playlist = load_stored();
    ck_assert_str_eq(summary_of(&playlist), "A=/a\n\xFF.ogg|c=/c.ogg|");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_pls_list_plays_in_the_order_of_its_numbers);
    tcase_add_test(tests, a_folder_gives_its_music_in_natural_order);
    tcase_add_test(tests, a_file_of_any_name_is_a_track_with_a_harmless_title);
    tcase_add_loop_test(tests, lists_read_alike_however_they_were_saved, 0, G_N_ELEMENTS(lists));
    tcase_add_test(tests, a_url_is_left_out_with_a_word_unless_it_names_a_file);
    tcase_add_test(tests, nothing_to_add_is_refused_with_the_name_and_cause);
    tcase_add_test(tests, a_list_past_the_limit_names_it);
    tcase_add_test(tests, going_round_passes_over_tracks_with_problems);
    tcase_add_test(tests, the_first_stored_format_opens);
    tcase_add_test(tests, two_copies_keep_each_others_changes);
}
