/* What is stored, in each version that has been released. */
#include "play/daily.h"
#include "play/session.h"
#include "puzzlegames/slide.h"
#include "runtime/jobs.h"
#include "store/settings.h"
#include "support/test.h"

#include <glib.h>
#include <unistd.h>

static Store *store_with(const char *sample, const char *place)
{
    scratch_file(place,
                 content_of(until_test_ends(g_build_filename("tests/samples", sample, NULL))));
    return store_new();
}

static void assert_no_warning_and_free(Store *store)
{
    Error warning;
    store_finish(store);
    ck_assert_msg(!store_take_warning(store, &warning), "%s", warning.message);
    store_free(store);
}

START_TEST(a_save_of_version_1_opens_with_its_whole_history)
{
    Store *store = store_with("save-slide-1.txt", "state/puzzlegames/saves/slide");
    Session *session = session_load(store, &slide_rules, "slide");
    ck_assert(session->helped);
    ck_assert_double_eq_tol(session_seconds(session), 61.5, 0.001);
    ck_assert_int_eq(slide_game_moves(session->game), 1);

    store_start(store);
    session_save(store, session);
    assert_no_warning_and_free(store);
    ck_assert_str_eq(content_of(scratch_path("state/puzzlegames/saves/slide")),
                     content_of("tests/samples/save-slide-1.txt"));

    ck_assert(game_redo(session->game));
    ck_assert(!game_redo(session->game));
    ck_assert(game_undo(session->game) && game_undo(session->game) && game_undo(session->game));
    ck_assert_int_eq(slide_game_moves(session->game), 2); /* from before the restart */
    session_free(session);
}
END_TEST

START_TEST(records_of_version_1_add_up_before_and_after_they_are_written)
{
    static const char key[] = "3x3-letters-any-uniform";
    Store *store = store_with("records-1.txt", "state/puzzlegames/records/slide");
    records_add(store, "slide", key, &(Win){"3x3 letters", 30, 20, false});
    records_add(store, "slide", key, &(Win){"3x3 letters", 1, 1, true});
    for (int written = 0; written < 2; written++) {
        const Record record = records_get(store, "slide", key);
        ck_assert(record.wins == 3 && record.helped_wins == 2);
        ck_assert(record.best_moves == 24 && record.best_milliseconds == 20000);
        store_start(store);
        store_finish(store);
    }
    assert_no_warning_and_free(store);
}
END_TEST

START_TEST(a_streak_of_version_1_spans_a_leap_day_and_ends_at_a_gap)
{
    Store *store = store_with("daily-1.txt", "state/puzzlegames/daily/slide");
    ck_assert_int_eq(daily_streak(store, "slide", "2024-03-02"), 3);
    ck_assert_int_eq(daily_streak(store, "slide", "2024-03-03"), 0);
    daily_add_win(store, "slide", "2024-03-01", &(Win){"again", 1, 1, false});
    Text line = {0};
    ck_assert(daily_describe(store, "slide", "2024-03-01", &line));
    ck_assert_str_eq(text_string(&line),
                     "puzzlegames daily slide 2024-03-01: 41 moves in 1:23, streak 3");
    text_free(&line);
    assert_no_warning_and_free(store);
}
END_TEST

START_TEST(settings_of_version_1_open)
{
    Store *store = store_with("settings-1.txt", "config/puzzlegames/settings");
    Settings settings = settings_load(store);
    for (int i = 0; i < SWITCH_COUNT; i++)
        ck_assert_int_eq(settings_is_on(&settings, (Switch)i), i == SWITCH_ASCII);
    ck_assert_str_eq(settings_get(&settings, "folder.levels", ""), "/levels\\with\nodd name");
    settings_free(&settings);
    assert_no_warning_and_free(store);
}
END_TEST

START_TEST(settings_saved_by_an_editor_read_the_same)
{
    scratch_file("config/puzzlegames/settings",
                 "\xEF\xBB\xBFpuzzlegames-settings 1\r\n\r\n  Mouse \t OFF \r\ntheme   night");
    Store *store = store_new();
    Settings settings = settings_load(store);
    ck_assert(!settings_is_on(&settings, SWITCH_MOUSE));
    ck_assert_str_eq(settings_get(&settings, "theme", ""), "night");
    settings_free(&settings);
    assert_no_warning_and_free(store);
}
END_TEST

START_TEST(bookmarks_of_version_1_open)
{
    Store *store = store_with("bookmarks-1.txt", "state/puzzlegames/bookmarks");
    Bookmark bookmark;
    ck_assert(bookmark_get(store, "slide", &bookmark));
    ck_assert_str_eq(bookmark.title, "3x3 letters, own board");
    ck_assert(bookmark_get(store, "picture", &bookmark) && bookmark.title[0] == '\0');
    ck_assert(!bookmark_get(store, "sokoban", &bookmark));
    assert_no_warning_and_free(store);
}
END_TEST

static void do_nothing(evutil_socket_t descriptor, short what, void *data)
{
    (void)descriptor, (void)what, (void)data;
}

START_TEST(a_failure_to_save_is_told_again_at_the_end_unless_it_has_passed)
{
    const bool mended = _i;
    const char *obstacle = scratch_file("state/puzzlegames", "a file where the folder belongs");
    Store *store = store_new();
    struct event_base *events = events_new();
    struct event *wake = event_new(events, -1, 0, do_nothing, NULL);
    store_on_warning(store, wake);
    store_start(store);
    bookmark_set(store, "slide", "slide", "3x3 letters");
    event_base_loop(events, EVLOOP_ONCE | EVLOOP_NO_EXIT_ON_EMPTY);
    Error warning;
    ck_assert(store_take_warning(store, &warning));
    if (mended)
        unlink(obstacle);
    bookmark_set(store, "slide", "slide", "4x4 letters");
    store_finish(store);
    ck_assert(store_take_warning(store, &warning) != mended);
    ck_assert_contains(warning.message, "Cannot save");
    store_free(store);
    event_free(wake);
    event_base_free(events);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_save_of_version_1_opens_with_its_whole_history);
    tcase_add_test(tests, records_of_version_1_add_up_before_and_after_they_are_written);
    tcase_add_test(tests, a_streak_of_version_1_spans_a_leap_day_and_ends_at_a_gap);
    tcase_add_test(tests, settings_of_version_1_open);
    tcase_add_test(tests, settings_saved_by_an_editor_read_the_same);
    tcase_add_test(tests, bookmarks_of_version_1_open);
    tcase_add_loop_test(tests, a_failure_to_save_is_told_again_at_the_end_unless_it_has_passed, 0,
                        2);
}
