#include "base/file.h"
#include "play/averages.h"
#include "play/move_times.h"
#include "play/solves.h"
#include "puzzlegames/slide.h"
#include "support/process.h"
#include "support/slide_oracle.h"
#include "support/test.h"

#include <stdlib.h>

#define DAY_FILE "state/puzzlegames/times/2026-12-26"

static int average_of(const int *times, int count, int length)
{
    RollingAverage average = {.length = length};
    int result = TIME_NONE;
    for (int i = 0; i < count; i++)
        result = rolling_average_add(&average, times[i]);
    return result;
}

START_TEST(averages_agree_with_worked_examples)
{
    ck_assert_int_eq(average_of((int[]){9000, 12000, 10000, 11000}, 4, 5), TIME_NONE);
    ck_assert_int_eq(average_of((int[]){9000, 12000, 10000, 11000, 30000}, 5, 5), 11000);
    ck_assert_int_eq(average_of((int[]){TIME_DNF, 1000, 1001, 1001, 5}, 5, 5), 1001);
    ck_assert_int_eq(average_of((int[]){TIME_DNF, 1000, 2000, TIME_DNF, 5}, 5, 5), TIME_DNF);
    int times[100];
    for (int i = 0; i < 100; i++)
        times[i] = 1000 * (i + 1);
    ck_assert_int_eq(average_of(times, 12, 12), 6500); /* 2 s to 11 s */
    for (int i = 0; i < 5; i++)
        times[i] = TIME_DNF;
    ck_assert_int_eq(average_of(times, 100, 100), 55500); /* 11 s to 100 s */
    times[5] = TIME_DNF;
    ck_assert_int_eq(average_of(times, 100, 100), TIME_DNF);
}
END_TEST

START_TEST(a_rolling_average_depends_only_on_its_window)
{
    Random random = random_from_seed(1);
    const int length = average_lengths[_i];
    RollingAverage rolling = {.length = length};
    int times[400];
    for (int i = 0; i < 400; i++) {
        times[i] = random_below(&random, 25) == 0 ? TIME_DNF : 100 * random_below(&random, 50);
        const int average = rolling_average_add(&rolling, times[i]);
        ck_assert_int_eq(average, i + 1 < length
                                      ? TIME_NONE
                                      : average_of(times + i + 1 - length, length, length));
    }
}
END_TEST

static void play_at(Session *session, MoveTimes *times, const char *move, double seconds)
{
    session->banked_seconds = seconds;
    ck_assert(move ? game_play(session->game, move, NULL) : game_undo(session->game));
    move_times_follow(times, session);
}

START_TEST(move_times_follow_undo_restart_and_a_resumed_game)
{
    const SlideBoard board = slide_board_from("123/456/078");
    g_autoptr(Session) session = session_new(slide_game_new(&board, NULL), NULL);
    MoveTimes times = {0};
    play_at(session, &times, "D", 0);
    play_at(session, &times, GAME_RESTART, 0.5);
    play_at(session, &times, "DD", 1);
    play_at(session, &times, "L", 1.25);
    play_at(session, &times, NULL, 2);
    move_times_resume(&times, session);
    play_at(session, &times, "U", 2.557);
    Text steps = {0};
    Text gaps = {0};
    move_times_write(&times, session->game, &steps, &gaps);
    ck_assert_str_eq(until_test_ends(text_take(&steps)), "DDU");
    ck_assert_str_eq(until_test_ends(text_take(&gaps)), "1000,0,1557");
    move_times_free(&times);
}
END_TEST

static void add_again(const Solve *solve, void *store)
{
    solves_add(store, solve);
}

START_TEST(solves_of_version_1_are_written_as_they_were_read)
{
    const char *sample = content_of("tests/samples/times-1.txt");
    const char *path = scratch_file(DAY_FILE, sample);
    Store *store = store_new();
    ck_assert(solves_read_all(add_again, store, NULL, NULL));
    ck_assert_int_eq(remove(path), 0);
    store_start(store);
    store_free(store);
    ck_assert_str_eq(content_of(path), sample);
}
END_TEST

START_TEST(times_lists_solves_by_size_and_passes_over_a_damaged_one)
{
    const char *sample = content_of("tests/samples/times-1.txt");
    scratch_file(DAY_FILE, sample);
    setenv("TZ", "UTC", 1);
    Outcome outcome = run_program(WORDS("times", "--json", "--size", "3x3"));
    ck_assert_int_eq(count_of(outcome.out, "\n"), 3);
    ck_assert_contains(
        outcome.out,
        "{\"size\":\"3x3\",\"milliseconds\":1557,\"moves\":4,\"board\":\"1 2 3/4 0 5/7 8 6\"");
    ck_assert_contains(outcome.out, "\"solution\":\"RLLU\",\"helped\":false,\"solved\":true");
    ck_assert_contains(outcome.out, "\"date\":\"2026-12-26T12:00:00+00:00\"");
    scratch_file("state/puzzlegames/times/2026-12-25", "puzzlegames-times 1\nsolve 12 x\n");
    outcome = run_program(WORDS("times"));
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_contains(outcome.err, "2026-12-25:2: this is not a whole solve");
    ck_assert_contains(outcome.out, "0:01.557");
    ck_assert_int_eq(count_of(outcome.out, "\n"), 5 + 2 + 2);
    ck_assert_contains(outcome.out, "  0:01.557          -          -          -  3x3 numbers\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, averages_agree_with_worked_examples);
    tcase_add_loop_test(tests, a_rolling_average_depends_only_on_its_window, 0, AVERAGE_COUNT);
    tcase_add_test(tests, move_times_follow_undo_restart_and_a_resumed_game);
    tcase_add_test(tests, solves_of_version_1_are_written_as_they_were_read);
    tcase_add_test(tests, times_lists_solves_by_size_and_passes_over_a_damaged_one);
}
