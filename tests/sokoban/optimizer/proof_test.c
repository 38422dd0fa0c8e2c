#include "base/memory.h"
#include "puzzlegames/sokoban.h"
#include "puzzlegames/sokoban_optimizer.h"
#include "sokoban/optimizer/proof.h"
#include "sokoban/solver/solver.h"
#include "support/collections.h"
#include "support/small_levels.h"
#include "support/test.h"

#include <stdlib.h>

enum { SHARES = 10, LEVELS_A_SHARE = 500, SYMMETRIC_LEVELS = 25, WEIGHT = 1 << 12, SQUARES = 64 };

typedef struct {
    uint64_t boxes;
    int costs[SQUARES]; /* by the player's square; 0 if it has not been there */
} Layout;

typedef struct {
    Layout *layout;
    int player;
    int cost;
} State;

static uint64_t squares_with(const Level *level, uint8_t bit)
{
    uint64_t squares = 0;
    for (int i = 0; i < level->width * level->height; i++)
        squares |= (uint64_t)((level->squares[i] & bit) != 0) << i;
    return squares;
}

static guint hash_layout(const void *layout)
{
    return (guint)(((const Layout *)layout)->boxes * 0x9e3779b97f4a7c15 >> 32);
}

static Layout *layout_of(GHashTable *layouts, uint64_t boxes)
{
    Layout *layout = g_hash_table_lookup(layouts, &boxes);
    if (!layout) {
        layout = g_memdup2(&(Layout){.boxes = boxes}, sizeof *layout);
        g_hash_table_add(layouts, layout);
    }
    return layout;
}

/* Breadth-first over single steps, knowing nothing of deadlocks or bounds. A position that is
 * reached again more cheaply goes back in the queue. */
static int cheapest_win(const Level *level, int move_cost, int push_cost)
{
    const int steps[] = {-1, -level->width, 1, level->width};
    const uint64_t walls = squares_with(level, SQUARE_WALL);
    const uint64_t goals = squares_with(level, SQUARE_GOAL);
    g_autoptr(GHashTable) layouts = g_hash_table_new_full(hash_layout, g_int64_equal, g_free, NULL);
    g_autoptr(GArray) queue = g_array_new(false, false, sizeof(State));
    g_array_append_vals(
        queue,
        &(State){layout_of(layouts, squares_with(level, SQUARE_BOX)), level_player(level), 0}, 1);
    int best = G_MAXINT;
    for (size_t i = 0; i < queue->len * G_N_ELEMENTS(steps); i++) {
        const int step = steps[i % G_N_ELEMENTS(steps)];
        State state = g_array_index(queue, State, i / G_N_ELEMENTS(steps));
        uint64_t boxes = state.layout->boxes;
        state.player += step;
        state.cost += move_cost;
        if (walls >> state.player & 1 || state.cost >= best)
            continue;
        if (boxes >> state.player & 1) {
            if ((walls | boxes) >> (state.player + step) & 1)
                continue;
            boxes ^= (uint64_t)1 << state.player | (uint64_t)1 << (state.player + step);
            state.layout = layout_of(layouts, boxes);
            state.cost += push_cost;
            best = boxes == goals ? MIN(best, state.cost) : best;
        }
        int *known = &state.layout->costs[state.player];
        if (*known == 0 || state.cost < *known) {
            *known = state.cost;
            g_array_append_val(queue, state);
        }
    }
    return best;
}

static Budget *budget_of(double seconds, size_t memory)
{
    static Budget budget;
    budget_start(&budget, BUDGET_CPU_TIME, seconds, memory);
    return &budget;
}

static ShortenedSolution shorten(const Level *level, const char *steps, ShortenRequest request,
                                 Budget *budget)
{
    ShortenedSolution result;
    SokobanReplay replay;
    if (!sokoban_shorten(level, steps, &request, budget, &result, NULL) ||
        !sokoban_replay(level, result.solution, &replay, NULL, NULL) ||
        replay.moves_to_win != result.moves || replay.pushes != result.pushes)
        ck_abort_msg("%s was not shortened to a solution", steps);
    until_test_ends(result.solution);
    return result;
}

/* The proof's own answer, from no known solution. So long a turn brings in its deadlock tables. */
static int prove_unaided(const Level *level, StepCosts costs)
{
    const Floor floor = floor_of_board(level);
    Problem problem = {.floor = floor, .first_player = (uint16_t)level_player(level)};
    bool inside[SQUARES];
    level_mark_inside(level, inside);
    for (int square = 0, goals = 0; square < floor.count; square++) {
        if (inside[square] && level->squares[square] & SQUARE_BOX)
            problem.starts[problem.box_count++] = (uint16_t)square;
        if (inside[square] && level->squares[square] & SQUARE_GOAL)
            problem.targets[goals++] = (uint16_t)square;
    }
    atomic_bool answered = false;
    SearchLimits limits = {
        .budget = budget_of(1000, 0), .answered = &answered, .memory_left = MEBIBYTES(8)};
    Proof *proof = proof_new(&problem, level->width, costs, MEBIBYTES(64), &limits);
    Cost best = G_MAXINT;
    for (bool goes_on = true; goes_on && proof_bound(proof) < best;) {
        g_auto(Text) steps = {0};
        SokobanReplay replay;
        goes_on = proof_run(proof, best, MILLISECONDS(100), &steps);
        if (steps.length > 0) {
            goes_on = sokoban_replay(level, steps.bytes, &replay, NULL, NULL) && replay.solved;
            best = goes_on ? replay.moves * costs.move + replay.pushes * costs.push : 0;
        }
    }
    proof_free(proof);
    g_free(floor.squares);
    return (int)best;
}

/* Returns whether the level has a solution. */
static bool check_proofs(const Level *level, uint64_t seed)
{
    SearchLimits limits = {.budget = budget_of(1000, 0), .memory_left = MEBIBYTES(64)};
    const SolverAnswer answer = solver_search(
        level, (SolverRequest){.jobs = 1, .turn = (int)(seed % SOLVER_TURNS)}, &limits);
    for (SokobanMeasure by = MEASURE_MOVES; answer.solution && by <= MEASURE_PUSHES; by++) {
        const ShortenedSolution result = shorten(level, answer.solution, (ShortenRequest){.by = by},
                                                 budget_of(1000, MEBIBYTES(64)));
        const int move = by == MEASURE_MOVES ? WEIGHT : 1;
        const int push = by == MEASURE_PUSHES ? WEIGHT : 1;
        const int cheapest = cheapest_win(level, move, push);
        if (!result.shortest || (int)result.moves * move + (int)result.pushes * push != cheapest ||
            prove_unaided(level, (StepCosts){(Cost)move, (Cost)push}) != cheapest)
            ck_abort_msg("seed %" G_GUINT64_FORMAT ", measure %d: %s", seed, (int)by,
                         result.solution);
    }
    free(answer.solution);
    return answer.status == SOLVER_SOLVED;
}

START_TEST(proofs_agree_with_breadth_first_search)
{
    uint64_t seed = (uint64_t)_i << 32;
    for (int solved = 0; solved < LEVELS_A_SHARE; seed++) {
        Level level = small_level(seed);
        solved += check_proofs(&level, seed);
        level_free(&level);
    }
}
END_TEST

/* A square room whose walls, boxes and goals look the same after a turn or in a mirror. */
static Level symmetric_level(Random *random, int turns, bool mirrored)
{
    enum { SIDE = 7 };
    static const uint8_t kinds[] = {SQUARE_WALL, SQUARE_WALL, SQUARE_BOX, SQUARE_GOAL};
    Level level = level_new(SIDE, SIDE);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds) * (turns == 1 ? 1 : 2); i++)
        level.squares[(1 + random_below(random, SIDE - 2)) * SIDE + 1 +
                      random_below(random, SIDE - 2)] |= kinds[i % G_N_ELEMENTS(kinds)];
    for (int round = 0; round < 3; round++) {
        Level image = level_turned(&level, turns, mirrored);
        for (int i = 0; i < SIDE * SIDE; i++)
            level.squares[i] |= image.squares[i];
        level_free(&image);
    }
    for (int i = 0; i < SIDE * SIDE; i++)
        if (level.squares[i] & SQUARE_WALL || i / SIDE % (SIDE - 1) == 0 ||
            i % SIDE % (SIDE - 1) == 0)
            level.squares[i] = SQUARE_WALL;
    uint8_t *start = &level.squares[random_below(random, SIDE * SIDE)];
    *start |= *start & (SQUARE_WALL | SQUARE_BOX) ? 0 : SQUARE_PLAYER;
    return level;
}

START_TEST(so_do_proofs_of_symmetric_levels)
{
    Random random = random_from_seed((uint64_t)_i);
    for (int solved = 0; solved < SYMMETRIC_LEVELS;) {
        Level level = symmetric_level(&random, _i < 4 ? _i : _i - 3, _i < 4);
        solved += level_check(&level, NULL) && check_proofs(&level, 0);
        level_free(&level);
    }
}
END_TEST

/* Two boxes, each with a choice of ways. */
static const char room[] = "########|#------#|#-$--.-#|#-$--.-#|#-----@#|########";
static const char ramble[] = "uuullllldRRRurrdddllllluRRR";

START_TEST(nothing_is_proven_without_the_time_or_memory_for_it)
{
    const Level level = level_of(room);
    const ShortenRequest request = {.by = MEASURE_MOVES};
    ck_assert(!shorten(&level, ramble, request, budget_of(0, MEBIBYTES(64))).shortest);
    ck_assert(!shorten(&level, ramble, request, budget_of(1000, 0)).shortest);
    ck_assert(shorten(&level, ramble, request, budget_of(1000, MEBIBYTES(1))).shortest);
}
END_TEST

START_TEST(a_stretch_changes_alone_and_proves_only_itself)
{
    const Level level = level_of(room);
    const ShortenedSolution early = shorten(
        &level, ramble, (ShortenRequest){MEASURE_MOVES, .to = 12}, budget_of(1000, MEBIBYTES(8)));
    ck_assert_uint_eq(early.moves, strlen(ramble) - 2);
    ck_assert(g_str_has_suffix(early.solution, ramble + 12));
    ck_assert(early.stretch_shortest && !early.shortest);
    const ShortenedSolution late = shorten(
        &level, ramble, (ShortenRequest){MEASURE_MOVES, .from = 12}, budget_of(1000, MEBIBYTES(8)));
    ck_assert_str_eq(late.solution + 19, "");
    ck_assert(g_str_has_prefix(late.solution, "uuullllldRRR"));
    ck_assert(late.stretch_shortest && !late.shortest);
}
END_TEST

/* The best way through a stretch may end with a walk, or pass through the win. */
START_TEST(any_stretch_can_be_shortened)
{
    Random random = random_from_seed(1);
    for (uint64_t seed = 0; seed < 1000; seed++) {
        Level level = small_level(seed);
        const SolverAnswer answer = sokoban_solve(&level, budget_of(1000, MEBIBYTES(64)), 1);
        for (SokobanMeasure by = MEASURE_BOTH; answer.solution && by <= MEASURE_PUSHES; by++) {
            ShortenRequest request = {by, .from = (size_t)random_below(&random, (int)answer.moves)};
            request.to = request.from + (size_t)random_below(&random, (int)answer.moves + 1);
            const ShortenedSolution result =
                shorten(&level, answer.solution, request, budget_of(1000, MEBIBYTES(64)));
            ck_assert(strncmp(result.solution, answer.solution, request.from) == 0);
            ck_assert(by == MEASURE_PUSHES || result.moves <= answer.moves);
            ck_assert(by == MEASURE_MOVES || result.pushes <= answer.pushes);
        }
        free(answer.solution);
        level_free(&level);
    }
}
END_TEST

static void note_length(void *owner, const char *solution)
{
    size_t *length = owner;
    ck_assert_uint_le(strlen(solution), *length);
    *length = strlen(solution);
}

START_TEST(each_gain_is_reported)
{
    const Level level = level_of(room);
    size_t length = strlen(ramble);
    const ShortenRequest request = {MEASURE_MOVES, .improved = note_length, .owner = &length};
    ck_assert_uint_eq(shorten(&level, ramble, request, budget_of(1000, MEBIBYTES(8))).moves, 16);
    ck_assert_uint_eq(length, 16);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, proofs_agree_with_breadth_first_search, 0, SHARES);
    tcase_add_loop_test(tests, so_do_proofs_of_symmetric_levels, 0, 6);
    tcase_add_test(tests, nothing_is_proven_without_the_time_or_memory_for_it);
    tcase_add_test(tests, a_stretch_changes_alone_and_proves_only_itself);
    tcase_add_test(tests, any_stretch_can_be_shortened);
    tcase_add_test(tests, each_gain_is_reported);
}
