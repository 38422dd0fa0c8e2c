#include "base/memory.h"
#include "puzzlegames/sokoban_collection.h"
#include "puzzlegames/sokoban_generator.h"
#include "puzzlegames/sokoban_solver.h"
#include "support/test.h"

#include <glib.h>
#include <stdlib.h>

static GeneratedLevel generate(uint64_t seed, GeneratorDifficulty difficulty, int boxes)
{
    GeneratedLevel generated;
    ck_assert(sokoban_generate(&(GeneratorRequest){seed, difficulty, boxes}, NULL, &generated));
    until_test_ends(generated.level.squares);
    ck_assert(level_check(&generated.level, NULL));
    return generated;
}

/* The pushes of the solver's solution, or 0 if it proves that there is none. */
static int solve(const Level *level)
{
    Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, 1000, MEBIBYTES(256));
    const SolverAnswer answer = sokoban_solve(level, &budget, 1);
    ck_assert(answer.status != SOLVER_TIMEOUT && answer.status != SOLVER_MEMORY);
    free(answer.solution);
    return answer.status == SOLVER_SOLVED ? (int)answer.pushes : 0;
}

static const char *line_of(const Level *level)
{
    Text line = {0};
    level_write(level, &line);
    return until_test_ends(text_take(&line));
}

static Collection *read_collection(int difficulty)
{
    static const char *const files[] = {"levels/garden.sok", "levels/harbour.sok",
                                        "levels/mountain.sok", "levels/night-sky.sok"};
    Error error;
    Collection *collection = collection_read(files[difficulty], &error);
    ck_assert_msg(collection, "%s", error.message);
    return collection;
}

static int number_after(const char *text, const char *words)
{
    ck_assert_contains(text, words);
    return (int)strtol(strstr(text, words) + strlen(words), NULL, 10);
}

START_TEST(a_level_has_the_boxes_asked_for_and_can_be_solved)
{
    const GeneratedLevel generated = generate((uint64_t)_i, GENERATOR_EASY, _i);
    ck_assert_int_eq(level_count(&generated.level, SQUARE_BOX), _i);
    ck_assert_int_le(generated.level.width, 10);
    ck_assert_int_le(generated.level.height, generated.level.width);
    ck_assert_int_ge(generated.pushes, _i + generated.returns);
    ck_assert_int_ge(generated.returns, _i > 1);
    ck_assert_int_ge(solve(&generated.level), generated.pushes);
}
END_TEST

START_TEST(no_box_can_be_left_where_it_is)
{
    int tried = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        const Level level = generate(seed, GENERATOR_EASY, 9).level;
        ck_assert_int_le(level_count(&level, SQUARE_BOX | SQUARE_GOAL), 3);
        for (int i = 0; i < level.width * level.height; i++) {
            if (level.squares[i] != (SQUARE_BOX | SQUARE_GOAL))
                continue;
            level.squares[i] = SQUARE_WALL;
            ck_assert_int_eq(solve(&level), 0);
            level.squares[i] = SQUARE_BOX | SQUARE_GOAL;
            tried++;
        }
    }
    ck_assert_int_gt(tried, 0);
}
END_TEST

/* If this fails, the generator has broken its promise: do not pick the levels again to mend it. */
START_TEST(a_seed_gives_the_level_that_it_always_gave)
{
    Collection *collection = read_collection(_i);
    const CollectionEntry *entry = &collection->entries[collection->count / 2];
    const GeneratedLevel generated =
        generate((uint64_t)number_after(entry->comments, "--seed "), (GeneratorDifficulty)_i, 0);
    ck_assert_str_eq(line_of(&generated.level), line_of(&entry->level));
    ck_assert_int_eq(generated.difficulty, _i);
    collection_free(collection);
}
END_TEST

START_TEST(a_cancelled_request_gives_no_level)
{
    Budget budget;
    budget_start(&budget, BUDGET_WALL_TIME, 0, 0);
    GeneratedLevel generated;
    const GeneratorRequest request = {.seed = 1};
    ck_assert(sokoban_generate(&request, &budget, &generated)); /* time and memory do not count */
    level_free(&generated.level);
    budget_cancel(&budget);
    ck_assert(!sokoban_generate(&request, &budget, &generated));
}
END_TEST

START_TEST(turning_and_mirroring_keep_the_likeness)
{
    const Level level = generate(1, GENERATOR_EASY, 0).level;
    const Level other = generate(2, GENERATOR_EASY, 0).level;
    Level turned = level_turned(&level, _i / 2, _i % 2);
    ck_assert_uint_eq(generator_likeness(&turned), generator_likeness(&level));
    ck_assert_uint_ne(generator_likeness(&turned), generator_likeness(&other));
    level_free(&turned);
}
END_TEST

START_TEST(the_collections_are_solvable_distinct_marked_and_rising)
{
    uint64_t likenesses[1000];
    size_t count = 0;
    int last_returns = 0;
    for (int difficulty = 0; difficulty < GENERATOR_DIFFICULTIES; difficulty++) {
        Collection *collection = read_collection(difficulty);
        ck_assert_contains(collection->comments, "Generated levels");
        for (size_t i = 0; i < collection->count && count < G_N_ELEMENTS(likenesses); i++) {
            const CollectionEntry *entry = &collection->entries[i];
            ck_assert_int_ge(solve(&entry->level), number_after(entry->comments, ": "));
            ck_assert_int_ge(number_after(entry->comments, " and "), last_returns);
            last_returns = number_after(entry->comments, " and ");
            likenesses[count] = generator_likeness(&entry->level);
            for (size_t earlier = 0; earlier < count; earlier++)
                ck_assert_uint_ne(likenesses[earlier], likenesses[count]);
            count++;
        }
        collection_free(collection);
    }
    ck_assert_uint_ge(count, 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_level_has_the_boxes_asked_for_and_can_be_solved, 1,
                        GENERATOR_MOST_BOXES + 1);
    tcase_add_test(tests, no_box_can_be_left_where_it_is);
    tcase_add_loop_test(tests, a_seed_gives_the_level_that_it_always_gave, 0,
                        GENERATOR_DIFFICULTIES);
    tcase_add_test(tests, a_cancelled_request_gives_no_level);
    tcase_add_loop_test(tests, turning_and_mirroring_keep_the_likeness, 0, 8);
    tcase_add_test(tests, the_collections_are_solvable_distinct_marked_and_rising);
}
