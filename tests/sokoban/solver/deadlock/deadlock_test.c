#include "base/file.h"
#include "sokoban/formats/move_list.h"
#include "sokoban/solver/deadlock/corral.h"
#include "support/collections.h"
#include "support/solver_rig.h"
#include "support/test.h"

#include <glib.h>
#include <stdlib.h>

#define CAVEPACKER_MAPS "/usr/share/games/cavepacker/maps"

/* The solutions are checked in shares. A sanitized build is far slower, so it takes a sample. */
enum { SHARES = 32 };
#ifdef __SANITIZE_ADDRESS__
enum { SHARES_CHECKED = 1 };
#else
enum { SHARES_CHECKED = SHARES };
#endif

static const struct {
    const char *rows;
    bool lost;
} positions[] = {
    {"#######|#-$$--#|#-----#|#@-..-#|#######", true},  /* dead squares */
    {"#######|#.$$.-#|#-----#|#@----#|#######", true},  /* frozen */
    {"#######|#-**--#|#--$.-#|#@----#|#######", false}, /* frozen on goals */
    {"#######|#-$-$.#|#-----#|#@.---#|#######", true},  /* one goal for two */
    /* A closed diagonal, and the same with a wall taken out. */
    {"#########|#-------#|#-#$--.-#|#-$-$-.-#|#--$#-.-#|#@----.-#|#########", true},
    {"#########|#-------#|#--$--.-#|#-$-$-.-#|#--$#-.-#|#@----.-#|#########", false},
};

START_TEST(the_tests_find_each_kind_of_deadlock)
{
    Level level;
    ck_assert(level_read(positions[_i].rows, &level, NULL));
    Rig *rig = rig_new(&level);
    const int box = set_first(rig->board.boxes, rig->board.words);
    ck_assert_int_eq(rig_finds_deadlock(rig, FORWARD, rig->board.boxes, rig->board.player, box),
                     positions[_i].lost);
    rig_free(rig);
    level_free(&level);
}
END_TEST

START_TEST(a_proof_is_passed_on_once_to_each_thread_that_reads_the_log)
{
    const Level level = level_of(positions[4].rows);
    Word sets[64];
    PatternLog log = {.lock = PTHREAD_MUTEX_INITIALIZER, .sets = sets, .room = G_N_ELEMENTS(sets)};
    Rig *rigs[] = {rig_new(&level), rig_new(&level), rig_new(&level)};
    const Board *board = &rigs[0]->board;
    ck_assert(rig_finds_deadlock(rigs[0], FORWARD, board->boxes, board->player,
                                 set_first(board->boxes, board->words)));
    for (int i = 0; i < 3; i++) {
        Deadlocks *deadlocks = &rigs[i]->context.deadlocks[FORWARD];
        deadlocks->patterns.log = &log;
        deadlocks->patterns.reads_log = i < 2;
        patterns_exchange(&deadlocks->patterns);
        patterns_exchange(&deadlocks->patterns);
        ck_assert_int_eq(deadlock_known(deadlocks, board->boxes, board->goals, board->player),
                         i < 2);
        ck_assert_uint_eq(deadlocks->patterns.sets.count, i < 2 ? log.count : 0);
    }
    for (int i = 0; i < 3; i++)
        rig_free(rigs[i]);
}
END_TEST

/* Both boxes can move in each. The first fence can only go in; the second can also go sideways. */
static const struct {
    const char *rows;
    int boxes_left;
} corrals[] = {
    {"########|#.-$---#|####-$.#|####-@-#|########", 1},
    {"#########|####----#|####----#|#.--$-$.#|####----#|####--@-#|#########", 2},
};

START_TEST(only_a_fence_that_must_go_inward_narrows_the_moves)
{
    Level level;
    ck_assert(level_read(corrals[_i].rows, &level, NULL));
    Rig *rig = rig_new(&level);
    const Board *board = &rig->board;
    Word reach[MAX_WORDS];
    Movable movable;
    board_reach(board, board->boxes, board->player, reach);
    search_direction_movable(&rig->directions[FORWARD], board->boxes, reach, &movable);
    ck_assert_int_eq(set_count(movable.any, board->words), 2);
    corral_narrow(&rig->directions[FORWARD], board->boxes, reach, movable.any);
    ck_assert_int_eq(set_count(movable.any, board->words), corrals[_i].boxes_left);
    ck_assert(set_has(movable.any, set_first(board->boxes, board->words)));
    rig_free(rig);
    level_free(&level);
}
END_TEST

START_TEST(no_test_fires_along_the_cavepacker_solutions)
{
    g_autoptr(GPtrArray) paths = file_list(CAVEPACKER_MAPS, NULL);
    int solutions = 0;
    ck_assert_msg(paths, "this test needs the package cavepacker-data");
    for (size_t i = 0; i < paths->len; i++) {
        char *path = paths->pdata[i];
        if (!g_str_has_suffix(path, ".sol") || solutions++ % SHARES != _i)
            continue;
        MoveList list;
        ck_assert(move_list_read(content_of(path), path, &list, NULL));
        path[strlen(path) - 1] = 'k';
        Collection *collection = must_read(path);
        rig_check_solution(&collection->entries[0].level, list.steps, path);
        collection_free(collection);
        free(list.steps);
    }
    ck_assert_int_ge(solutions, 1011);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_tests_find_each_kind_of_deadlock, 0, G_N_ELEMENTS(positions));
    tcase_add_loop_test(tests, only_a_fence_that_must_go_inward_narrows_the_moves, 0,
                        G_N_ELEMENTS(corrals));
    tcase_add_test(tests, a_proof_is_passed_on_once_to_each_thread_that_reads_the_log);
    tcase_add_loop_test(tests, no_test_fires_along_the_cavepacker_solutions, 0, SHARES_CHECKED);
}
