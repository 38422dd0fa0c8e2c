#include "base/memory.h"
#include "puzzlegames/sokoban_solver.h"
#include "sokoban/editor/manuscript.h"
#include "sokoban/editor/solutions.h"
#include "sokoban/editor/survey.h"
#include "sokoban/formats/run_length.h"
#include "support/collections.h"
#include "support/small_levels.h"
#include "support/test.h"

#include <math.h>

static char *solution_of(const Level *level)
{
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, INFINITY, MEBIBYTES(64));
    return sokoban_solve(level, &budget, 1).solution;
}

START_TEST(a_turned_levels_turned_solution_wins)
{
    int solved = 0;
    for (uint64_t seed = 1; seed <= 300; seed++) {
        g_auto(CollectionEntry) entry = {.level = small_level(seed)};
        g_autofree char *steps = solution_of(&entry.level);
        if (!steps)
            continue;
        solved++;
        g_auto(Text) encoded = {0};
        run_length_encode(steps, strlen(steps), &encoded);
        ck_assert(solutions_store(&entry, steps, FOUND_BY_SOLVER));
        collection_add_moves(&entry, "Encoded", encoded.bytes);
        const uint64_t identity = survey_identity(&entry.level);
        g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
        for (int round = 0; round < 12; round++) {
            solutions_turn_with_level(&entry, g_rand_int_range(random, -1, 4),
                                      g_rand_boolean(random));
            ck_assert_msg(solutions_count(&entry) == 2, "seed %d", (int)seed);
            ck_assert_uint_eq(survey_identity(&entry.level), identity);
        }
    }
    ck_assert_int_ge(solved, 30);
}
END_TEST

START_TEST(a_finder_keeps_only_the_best_solution)
{
    g_auto(CollectionEntry) entry =
        entry_copy(&(CollectionEntry){.level = level_of("######|#-@$.#|######")});
    ck_assert(solutions_store(&entry, "lrR", FOUND_BY_AUTHOR));
    ck_assert(!solutions_store(&entry, "lrlrR", FOUND_BY_AUTHOR));
    ck_assert(solutions_store(&entry, "R", FOUND_BY_AUTHOR));
    collection_add_moves(&entry, "Half way", "l*r");
    collection_add_moves(&entry, "Backwards", "[r]L");
    collection_add_moves(&entry, "Solution", "l");
    collection_add_moves(&entry, "Into the wall", "u");
    ck_assert_uint_eq(solutions_drop_broken(&entry), 2);
    ck_assert_uint_eq(entry.move_list_count, 3);
    ck_assert_str_eq(entry.move_lists[0].moves, "R");
}
END_TEST

static char *titles_of(const Manuscript *manuscript)
{
    Text text = {0};
    for (int number = 0; number <= manuscript_count(manuscript); number++)
        text_addf(&text, "%s,", manuscript_entry(manuscript, number)->title);
    return text_take(&text);
}

static bool change_at_random(Manuscript *manuscript, GRand *random)
{
    const int count = manuscript_count(manuscript);
    const int number = g_rand_int_range(random, 1, count + 1);
    g_autofree char *title = g_strdup_printf("%u", g_rand_int(random));
    const CollectionEntry entry = {.title = title};
    switch (g_rand_int_range(random, 0, 4)) {
    case 0:
        return manuscript_put(manuscript, g_rand_int_range(random, 0, count + 1), &entry);
    case 1:
        return manuscript_insert(manuscript, number + 1, &entry);
    case 2:
        return manuscript_remove(manuscript, number);
    default:
        return manuscript_move(manuscript, number, g_rand_int_range(random, 1, count + 1));
    }
}

START_TEST(every_change_is_undone_and_redone)
{
    g_autoptr(Collection) collection = must_parse("a\n" TINY "b\n" TINY);
    g_auto(Manuscript) manuscript = manuscript_of(collection, 0, 2);
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)_i);
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(states, titles_of(&manuscript));
    while (states->len < 100)
        if (change_at_random(&manuscript, random))
            g_ptr_array_add(states, titles_of(&manuscript));
    for (guint i = states->len; i-- > 0;) {
        ck_assert_str_eq(until_test_ends(titles_of(&manuscript)), states->pdata[i]);
        ck_assert_int_eq(manuscript_undo(&manuscript), i > 0);
    }
    for (guint i = 1; manuscript_redo(&manuscript); i++)
        ck_assert_str_eq(until_test_ends(titles_of(&manuscript)), states->pdata[i]);
    ck_assert_uint_eq(manuscript.played, states->len - 1);
}
END_TEST

START_TEST(the_survey_finds_each_kind_of_flaw)
{
    g_autoptr(Collection) collection = must_parse("6#|#@-$.#|6#\n\nSolution\nrR\n\n"
                                                  "7#|7#|2#.$@-#|7#\n\nSolution\nL\n\n"
                                                  "5#|#@$-#|5#\n\n"
                                                  "5#|#@$.#|5#\n\nSolution\nL\n");
    g_auto(Manuscript) manuscript = manuscript_of(collection, 0, 4);
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, INFINITY, 0);
    g_autoptr(GArray) flaws = survey_pages(manuscript.pages, &budget);
    const Flaw expected[] = {{2, FLAW_DUPLICATE, 1},
                             {3, FLAW_UNPLAYABLE, 0},
                             {4, FLAW_BROKEN_MOVES, 0},
                             {4, FLAW_UNSOLVED, 0}};
    ck_assert_uint_eq(flaws->len, G_N_ELEMENTS(expected));
    ck_assert_mem_eq(flaws->data, expected, sizeof expected);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_turned_levels_turned_solution_wins);
    tcase_add_test(tests, a_finder_keeps_only_the_best_solution);
    tcase_add_loop_test(tests, every_change_is_undone_and_redone, 0, 5);
    tcase_add_test(tests, the_survey_finds_each_kind_of_flaw);
}
