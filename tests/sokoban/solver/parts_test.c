#include "base/file.h"
#include "base/memory.h"
#include "puzzlegames/sokoban.h"
#include "sokoban/formats/move_list.h"
#include "sokoban/solver/corral.h"
#include "sokoban/solver/pairing.h"
#include "sokoban/solver/spell.h"
#include "sokoban/solver/strategy.h"
#include "sokoban/solver/yard.h"
#include "support/collections.h"
#include "support/small_levels.h"
#include "support/test.h"

#include "base/str.h"
#include <glib.h>
#include <stdlib.h>

#define CAVEPACKER_MAPS "/usr/share/games/cavepacker/maps"

/* The solutions are checked in shares. A sanitized build is far slower, so it takes a sample. */
enum { PROOF_LIMIT = 4, SHARES = 32 };
#ifdef __SANITIZE_ADDRESS__
enum { SHARES_CHECKED = 1 };
#else
enum { SHARES_CHECKED = SHARES };
#endif

typedef struct {
    Maze maze;
    Course courses[DIRECTIONS];
    Budget budget;
    atomic_bool answered;
    Workshop workshop;
} Rig;

/* NULL if the level is plainly lost. */
static Rig *rig_new(const Level *level)
{
    Rig *rig = g_new0(Rig, 1);
    if (!maze_init(&rig->maze, level)) {
        maze_free(&rig->maze);
        free(rig);
        return NULL;
    }
    course_init(&rig->courses[FORWARD], &rig->maze, false);
    course_init(&rig->courses[BACKWARD], &rig->maze, true);
    budget_start(&rig->budget, BUDGET_CPU_TIME, 600, MEBIBYTES(256));
    const Meter meter = {
        .budget = &rig->budget, .answered = &rig->answered, .memory_left = rig->budget.memory};
    workshop_init(&rig->workshop, rig->courses, meter);
    return rig;
}

static void rig_free(Rig *rig)
{
    if (!rig)
        return;
    workshop_free(&rig->workshop);
    ck_assert_uint_eq(rig->workshop.meter.memory_left, rig->budget.memory);
    course_free(&rig->courses[FORWARD]);
    course_free(&rig->courses[BACKWARD]);
    maze_free(&rig->maze);
    free(rig);
}

static bool any_test_fires(Rig *rig, int direction, const Word *boxes, int player, int moved)
{
    Deadlocks *deadlocks = &rig->workshop.deadlocks[direction];
    const Word *targets = deadlocks->course->targets;
    Word reach[MAX_WORDS];
    maze_reach(&rig->maze, boxes, player, reach);
    return deadlock_after_move(deadlocks, boxes, targets, player, moved) ||
           !set_within(boxes, deadlock_free_squares(deadlocks, boxes), rig->maze.words) ||
           deadlock_known(deadlocks, boxes, targets, player) ||
           deadlock_by_search(deadlocks, boxes, targets, reach, PROOF_LIMIT);
}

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
    const int box = set_first(rig->maze.boxes, rig->maze.words);
    ck_assert_int_eq(any_test_fires(rig, FORWARD, rig->maze.boxes, rig->maze.player, box),
                     positions[_i].lost);
    rig_free(rig);
    level_free(&level);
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
    const Maze *maze = &rig->maze;
    Word reach[MAX_WORDS];
    Movable movable;
    maze_reach(maze, maze->boxes, maze->player, reach);
    course_find_movable(&rig->courses[FORWARD], maze->boxes, reach, &movable);
    ck_assert_int_eq(set_count(movable.any, maze->words), 2);
    corral_narrow(&rig->courses[FORWARD], maze->boxes, reach, movable.any);
    ck_assert_int_eq(set_count(movable.any, maze->words), corrals[_i].boxes_left);
    ck_assert(set_has(movable.any, set_first(maze->boxes, maze->words)));
    rig_free(rig);
    level_free(&level);
}
END_TEST

/* Each position on the way can be won, and can be pulled back to the start. */
static void check_positions_along(const Level *level, const char *steps, const char *name)
{
    SokobanReplay replay;
    Text spelled = {0};
    ck_assert(sokoban_replay(level, steps, &replay, &spelled, NULL) && replay.solved);
    Rig *rig = rig_new(level);
    ck_assert_msg(rig, "%s is taken for lost", name);
    Word boxes[MAX_WORDS];
    set_copy(boxes, rig->maze.boxes, rig->maze.words);
    int player = rig->maze.player;
    for (size_t i = 0; i < spelled.length; i++) {
        static const char letters[] = "lurdLURD";
        const int letter = (int)(strchr(letters, spelled.bytes[i]) - letters);
        const int step = rig->maze.step[letter % SIDES];
        player += step;
        if (letter < SIDES)
            continue;
        set_remove(boxes, player);
        set_add(boxes, player + step);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (any_test_fires(rig, direction, boxes, player, player + step))
                ck_abort_msg("%s: a false deadlock at move %zu", name, i + 1);
    }
    rig_free(rig);
    text_free(&spelled);
}

START_TEST(no_test_fires_along_the_cavepacker_solutions)
{
    StrList paths = {0};
    int solutions = 0;
    ck_assert(file_list_folder(CAVEPACKER_MAPS, &paths, NULL));
    for (size_t i = 0; i < paths.count; i++) {
        char *path = paths.items[i];
        if (!str_ends_with_any_case(path, ".sol") || solutions++ % SHARES != _i)
            continue;
        MoveList list;
        ck_assert(move_list_read(content_of(path), path, &list, NULL));
        path[strlen(path) - 1] = 'k';
        Collection *collection = must_read(path);
        check_positions_along(&collection->entries[0].level, list.steps, path);
        collection_free(collection);
        free(list.steps);
    }
    ck_assert_int_ge(solutions, 1011);
    str_list_free(&paths);
}
END_TEST

static int count_regions(const Maze *maze, const Word *boxes)
{
    Word rest[MAX_WORDS];
    Word region[MAX_WORDS];
    int regions = 0;
    set_minus(rest, maze->floor, boxes, maze->words);
    while (maze_take_region(maze, rest, region))
        regions++;
    return regions;
}

static void check_trips(const Maze *maze, Yard *yard, int box, bool pulls)
{
    Word boxes[MAX_WORDS];
    Word reach[MAX_WORDS];
    set_copy(boxes, maze->boxes, maze->words);
    set_remove(boxes, box);
    const int regions = count_regions(maze, boxes);
    yard_lift(yard, box);
    yard_start(yard, box, ALL_SIDES);
    const Trips trips = yard_travel(yard, pulls, maze->floor);
    for (const Stop *stop = trips.stops; stop < trips.stops + trips.count; stop++) {
        set_add(boxes, stop->square);
        maze_reach(maze, boxes, stop->square + maze->step[stop->side], reach);
        if (stop->sides != sides_within(maze, stop->square, reach) ||
            regions + stop->regions_gained != count_regions(maze, boxes))
            ck_abort_msg("the yard is wrong about square %d", stop->square);
        set_remove(boxes, stop->square);
    }
}

START_TEST(the_yard_agrees_with_flooding)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Level level = small_level(seed);
        Maze maze;
        maze_init(&maze, &level);
        Yard *yard = yard_new(&maze);
        yard_arrange(yard, maze.boxes);
        FOR_EACH_SQUARE(box, maze.boxes, maze.words)
        check_trips(&maze, yard, box, seed % 2);
        yard_free(yard);
        maze_free(&maze);
        level_free(&level);
    }
}
END_TEST

START_TEST(a_repaired_pairing_costs_the_same_as_a_fresh_one)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        Level level = small_level(seed);
        Rig *rig = rig_new(&level);
        if (rig) {
            const Maze *maze = &rig->maze;
            Pairing *used = pairing_new(&rig->courses[FORWARD], maze->goals, &rig->workshop.meter);
            const int fresh = pairing_update(used, maze->boxes);
            ck_assert_int_eq(fresh == 0, set_equal(maze->boxes, maze->goals, maze->words));
            ck_assert_int_eq(pairing_update(used, maze->goals), 0);
            ck_assert_int_eq(pairing_update(used, maze->boxes), fresh);
            pairing_free(used);
        }
        rig_free(rig);
        level_free(&level);
    }
}
END_TEST

/* Says whether one strategy solved the level, and fails if that was by an illegal solution. */
static bool solves_alone(Rig *rig, const Level *level, Method method, unsigned variant)
{
    Strategy *strategy = strategy_new(&rig->workshop, method, variant, MILLISECONDS(1));
    for (bool going = true; going && !rig->workshop.solved;)
        going = strategy_run(strategy) == STRATEGY_GOING;
    strategy_free(strategy);
    if (!rig->workshop.solved)
        return false;
    Text steps = {0};
    SokobanReplay replay;
    spell_legs(&rig->maze, rig->workshop.legs, rig->workshop.leg_count, &steps);
    ck_assert(sokoban_replay(level, text_string(&steps), &replay, NULL, NULL) && replay.solved);
    check_positions_along(level, text_string(&steps), "a small level");
    text_free(&steps);
    return true;
}

/* Only the quick search is complete, but the others should not miss much. */
START_TEST(each_strategy_solves_small_levels_by_itself)
{
    int solvable = 0;
    int solved = 0;
    for (unsigned seed = 0; seed < 600; seed++) {
        Level level = small_level(seed);
        Rig *rig = rig_new(&level);
        solvable += small_level_is_solvable(&level);
        solved += rig && solves_alone(rig, &level, (Method)_i, seed);
        rig_free(rig);
        level_free(&level);
    }
    ck_assert_int_ge(solved, _i == METHOD_QUICK ? solvable : solvable * 2 / 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_tests_find_each_kind_of_deadlock, 0, G_N_ELEMENTS(positions));
    tcase_add_loop_test(tests, only_a_fence_that_must_go_inward_narrows_the_moves, 0,
                        G_N_ELEMENTS(corrals));
    if (g_file_test(CAVEPACKER_MAPS, G_FILE_TEST_IS_DIR))
        tcase_add_loop_test(tests, no_test_fires_along_the_cavepacker_solutions, 0, SHARES_CHECKED);
    tcase_add_test(tests, the_yard_agrees_with_flooding);
    tcase_add_test(tests, a_repaired_pairing_costs_the_same_as_a_fresh_one);
    tcase_add_loop_test(tests, each_strategy_solves_small_levels_by_itself, 0, METHODS);
}
