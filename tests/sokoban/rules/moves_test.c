#include "base/file.h"
#include "base/str.h"
#include "puzzlegames/sokoban.h"
#include "puzzlegames/sokoban_collection.h"
#include "sokoban/formats/move_list.h"
#include "sokoban/rules/deadlock.h"
#include "support/test.h"

#include <glib.h>
#include <stdlib.h>

#define CAVEPACKER_MAPS "/usr/share/games/cavepacker/maps"

static const struct {
    const char *text;
    const char *steps;
    size_t played;
} lists[] = {
    {"", "", 0},
    {"11R", "RRRRRRRRRRR", 11},
    {"R1\r\n0R", "RRRRRRRRRRR", 11},
    {" 2(l 2(\nuR)) d ", "luRuRluRuRd", 11},
    {"rr*Ul", "rrUl", 2},
    {"*r", "r", 0},
    {"Solution 3/1\nurR", "urR", 3},
    {"\nSolution: ur\nR\n", "urR", 3},
    {"Best: 3 moves\nurR", "urR", 3},
    {"Moves: 3\nurR", "urR", 3},
};

START_TEST(lists_are_expanded)
{
    MoveList list;
    ck_assert(move_list_read_loosely(lists[_i].text, NULL, &list, NULL));
    ck_assert_str_eq(list.steps, lists[_i].steps);
    ck_assert_uint_eq(list.played, lists[_i].played);
    free(list.steps);
}
END_TEST

static const char *const refusals[][2] = {
    {"rr\nuxl", "list:2: 'x' is not a move"},
    {"r\xC3\xA9", "'\xC3\xA9' is not a move"},
    {"[rru]Lu", "reverse-mode"},
    {"r{ll}u", "several players"},
    {"r*u*", "more than one '*'"},
    {"2(r*)", "more than one '*'"},
    {"2(ru", "list:1: "},
    {"ru)", "list:1: "},
    {"r12", "list:1: "},
    {"10000001r", "10 million"},
    {"99999(99999(99999(99999(99999(lr)))))", "10 million"},
    {"((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((("
     "r)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))",
     "64"},
};

START_TEST(bad_lists_are_refused_with_the_cause)
{
    MoveList list;
    Error error;
    ck_assert(!move_list_read_loosely(refusals[_i][0], "list", &list, &error));
    ck_assert_contains(error.message, refusals[_i][1]);
}
END_TEST

START_TEST(a_list_at_the_limit_is_read)
{
    MoveList list;
    ck_assert(move_list_read("5000000(lr)*", NULL, &list, NULL));
    ck_assert_uint_eq(list.played, MOVE_LIST_MAX_MOVES);
    free(list.steps);
}
END_TEST

/* Plays step by step, as the screen does. */
static void check_solution(const Level *level, const char *moves, const char *name)
{
    MoveList list;
    Error error;
    ck_assert_msg(move_list_read(moves, name, &list, &error), "%s", error.message);
    Game *game = sokoban_game_new(level, NULL);
    ck_assert_msg(game, "%s cannot be played", name);
    for (const char *step = list.steps; *step && !game_is_won(game); step++) {
        const size_t pushes = sokoban_pushes(sokoban_of(game));
        if (!game_play(game, (const char[]){*step, '\0'}, &error))
            ck_abort_msg("%s: %s", name, error.message);
        const Sokoban *sokoban = sokoban_of(game);
        if (sokoban_pushes(sokoban) > pushes && board_deadlock(sokoban_board(sokoban), NULL))
            ck_abort_msg("%s: a false warning at move %zu", name, sokoban_moves(sokoban));
    }
    ck_assert_msg(game_is_won(game), "%s is not solved", name);
    game_free(game);
    free(list.steps);
}

START_TEST(each_teaching_level_has_a_title_a_tip_and_a_solution)
{
    Collection *collection = collection_read("levels/first-steps.sok", NULL);
    ck_assert_uint_eq(collection->count, 12);
    for (size_t i = 0; i < collection->count; i++) {
        const CollectionEntry *entry = &collection->entries[i];
        ck_assert(*entry->title && *entry->comments);
        ck_assert_uint_eq(entry->move_list_count, 1);
        check_solution(&entry->level, entry->move_lists[0].moves, entry->title);
    }
    collection_free(collection);
}
END_TEST

START_TEST(every_cavepacker_solution_wins_without_a_warning)
{
    GPtrArray *paths = file_list(CAVEPACKER_MAPS, NULL);
    ck_assert_msg(paths, "%s is missing: install cavepacker-data", CAVEPACKER_MAPS);
    int solutions = 0;
    for (size_t i = 0; i < paths->len; i++) {
        char *path = paths->pdata[i];
        if (!str_ends_with_any_case(path, ".sol"))
            continue;
        const char *moves = content_of(path);
        path[strlen(path) - 1] = 'k';
        Collection *collection = collection_read(path, NULL);
        ck_assert_msg(collection, "%s cannot be read", path);
        check_solution(&collection->entries[0].level, moves, path);
        collection_free(collection);
        solutions++;
    }
    ck_assert_int_ge(solutions, 1011);
    g_ptr_array_unref(paths);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, lists_are_expanded, 0, sizeof lists / sizeof *lists);
    tcase_add_loop_test(tests, bad_lists_are_refused_with_the_cause, 0,
                        sizeof refusals / sizeof *refusals);
    tcase_add_test(tests, a_list_at_the_limit_is_read);
    tcase_add_test(tests, each_teaching_level_has_a_title_a_tip_and_a_solution);
    tcase_add_test(tests, every_cavepacker_solution_wins_without_a_warning);
}
