#include "base/file.h"
#include "play/sokoban/progress.h"
#include "support/collections.h"
#include "support/test.h"

#include <stdlib.h>

#define ROOM "########|#------#|#-@$-.-#|#------#|#------#|########"
#define SAMPLE_LEVEL 0x0123456789abcdefU

typedef struct {
    Store *store;
    SokobanProgress *progress;
} Player;

static Player arrive(void)
{
    Store *store = store_new();
    store_start(store);
    return (Player){store, sokoban_progress_open(store)};
}

static void leave(Player player)
{
    sokoban_progress_save(player.progress);
    sokoban_progress_close(player.progress);
    store_finish(player.store);
    store_free(player.store);
}

static void put_state(const char *name, const char *content)
{
    char *path = path_of_user(PATH_STATE, name);
    ck_assert(file_make_parents(path, NULL) && file_write(path, content, strlen(content), NULL));
    free(path);
}

START_TEST(only_a_winning_list_is_kept)
{
    const Level level = level_of(ROOM);
    const Player player = arrive();
    ck_assert_int_eq(sokoban_progress_add(player.progress, &level, "R", false), SOLUTION_REFUSED);
    ck_assert_int_eq(sokoban_progress_add(player.progress, &level, "uu", false), SOLUTION_REFUSED);
    ck_assert(!sokoban_progress_is_solved(player.progress, level_fingerprint(&level)));
    ck_assert_int_eq(sokoban_progress_add(player.progress, &level, "rrl", true), SOLUTION_BEST);
    const LevelRecord *record = sokoban_progress_record(player.progress, level_fingerprint(&level));
    ck_assert_str_eq(record->by_moves.steps, "RR");
    ck_assert(record->by_moves.helped && !record->unaided);

    ck_assert_int_eq(sokoban_progress_add(player.progress, &level, "lrRR", false), SOLUTION_BEST);
    ck_assert_int_eq(sokoban_progress_add(player.progress, &level, "lrlrRR", false),
                     SOLUTION_NO_BETTER);
    ck_assert(record->by_moves.helped && record->unaided);
    ck_assert_int_eq(sokoban_progress_add(player.progress, &level, "RR", false), SOLUTION_BEST);
    ck_assert(!record->by_moves.helped);
    leave(player);
}
END_TEST

START_TEST(help_never_displaces_the_players_own_solution)
{
    const Level level = level_of(ROOM);
    const Player player = arrive();
    sokoban_progress_add(player.progress, &level, "lrlrRR", false);
    sokoban_progress_add(player.progress, &level, "RR", true);
    sokoban_progress_add(player.progress, &level, "lrRR", false);
    leave(player);

    const Player later = arrive();
    const BestSolution *list[RECORD_SOLUTIONS];
    ck_assert_uint_eq(sokoban_record_list(
                          sokoban_progress_record(later.progress, level_fingerprint(&level)), list),
                      2);
    ck_assert_str_eq(list[0]->steps, "RR");
    ck_assert_str_eq(list[1]->steps, "lrRR");
    leave(later);
}
END_TEST

START_TEST(a_refresh_takes_in_what_another_copy_has_won)
{
    const Level level = level_of(ROOM);
    const uint64_t fingerprint = level_fingerprint(&level);
    const Player watcher = arrive();
    const char *const wins[] = {"lrRR", "RR"};
    for (size_t i = 0; i < G_N_ELEMENTS(wins); i++) {
        const Player other = arrive();
        sokoban_progress_add(other.progress, &level, wins[i], false);
        leave(other);
        sokoban_progress_refresh(watcher.progress);
        const LevelRecord *record = sokoban_progress_record(watcher.progress, fingerprint);
        ck_assert_ptr_nonnull(record);
        ck_assert_str_eq(record->by_moves.steps, wins[i]);
    }
    leave(watcher);
}
END_TEST

START_TEST(two_copies_keep_each_others_bests)
{
    const Level level = level_of(ROOM);
    const Level other = level_of("#####|#@$.#|#####");
    const Player first = arrive();
    const Player second = arrive();
    sokoban_progress_add(first.progress, &level, "urDldRRdrU", false);
    sokoban_progress_add(first.progress, &other, "R", false);
    sokoban_progress_add(second.progress, &level, "lrlrlrlrlrRR", true);
    leave(first);
    leave(second);

    const Player later = arrive();
    ck_assert(sokoban_progress_is_solved(later.progress, level_fingerprint(&other)));
    const LevelRecord *record = sokoban_progress_record(later.progress, level_fingerprint(&level));
    ck_assert_str_eq(record->by_moves.steps, "urDldRRdrU");
    ck_assert_uint_eq(record->by_pushes.pushes, 2);
    ck_assert(record->unaided && record->by_pushes.helped && !record->by_moves.helped);
    leave(later);
}
END_TEST

START_TEST(the_first_stored_formats_open)
{
    put_state("sokoban/solved", content_of("tests/samples/sokoban-solved-1.txt"));
    put_state("sokoban/best/0123456789abcdef", content_of("tests/samples/sokoban-best-1.txt"));
    const Player player = arrive();
    const LevelRecord *record = sokoban_progress_record(player.progress, SAMPLE_LEVEL);
    ck_assert_uint_eq(record->by_moves.moves, 4);
    ck_assert_uint_eq(record->by_pushes.pushes, 2);
    ck_assert(record->unaided);
    leave(player);
}
END_TEST

START_TEST(a_damaged_record_is_reported_and_the_mark_stays)
{
    put_state("sokoban/solved", content_of("tests/samples/sokoban-solved-1.txt"));
    put_state("sokoban/best/0123456789abcdef", "puzzlegames-sokoban-best 1\nown rubbish\nend\n");
    const Player player = arrive();
    Error warning;
    ck_assert_ptr_null(sokoban_progress_record(player.progress, SAMPLE_LEVEL));
    ck_assert(sokoban_progress_is_solved(player.progress, SAMPLE_LEVEL));
    ck_assert(store_take_warning(player.store, &warning));
    ck_assert_contains(warning.message, "not plain LURD");
    leave(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_a_winning_list_is_kept);
    tcase_add_test(tests, help_never_displaces_the_players_own_solution);
    tcase_add_test(tests, a_refresh_takes_in_what_another_copy_has_won);
    tcase_add_test(tests, two_copies_keep_each_others_bests);
    tcase_add_test(tests, the_first_stored_formats_open);
    tcase_add_test(tests, a_damaged_record_is_reported_and_the_mark_stays);
}
