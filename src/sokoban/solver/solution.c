#include "sokoban/solver/solution.h"

#include "puzzlegames/sokoban.h"
#include "sokoban/rules/walks.h"
#include "sokoban/solver/board/box_reach.h"

#include <glib.h>
#include <stdlib.h>

typedef struct {
    const Board *board;
    Text *steps;
    BoxReach *box_reach;
    Word boxes[MAX_WORDS];
    int player;
    Walks walks;
} Writer;

static Floor floor_of(const Board *board)
{
    const Floor floor = {board->squares, g_new0(Neighbours, (size_t)board->squares)};
    FOR_EACH_SQUARE (square, board->floor, board->words)
        for (int side = 0; side < SIDES; side++)
            if (set_has(board->floor, square + board->step[side]))
                floor.squares[square].next[side] = (Square)(square + board->step[side]);
    return floor;
}

static void push(Writer *writer, int from, int to, int side)
{
    const int stand = from + writer->board->step[side];
    walks_measure(&writer->walks, writer->player, stand);
    walks_write(&writer->walks, stand, WALK_ANY_WAY, writer->steps);
    text_add_char(writer->steps, PUSH_STEPS[opposite(side)]);
    walks_set_box(&writer->walks, from, false);
    walks_set_box(&writer->walks, to, true);
    writer->player = macro_move_play(
        writer->board, (MacroMove){(Square)from, (Square)to, (uint8_t)side, false}, writer->boxes);
}

/* The sides of its box on which the macro move may leave the player. */
static unsigned final_sides(const Writer *writer, SolutionMove move)
{
    Word boxes[MAX_WORDS];
    Word reach[MAX_WORDS];
    set_copy(boxes, writer->boxes, writer->board->words);
    set_remove(boxes, move.from);
    set_add(boxes, move.to);
    board_reach(writer->board, boxes, move.player, reach);
    return sides_within(writer->board, move.to, reach);
}

static void follow(Writer *writer, const BoxPaths *paths, int last)
{
    const int pushes = paths->states[last].pushes;
    int *route = g_new0(int, (size_t)pushes);
    for (int i = pushes - 1; i >= 0; i--, last = paths->states[last].previous)
        route[i] = last;
    for (int i = 0; i < pushes; i++) {
        const BoxState *state = &paths->states[route[i]];
        push(writer, paths->states[state->previous].square, state->square, state->side);
    }
    free(route);
}

static void write_move(Writer *writer, SolutionMove move)
{
    const Board *board = writer->board;
    Word reach[MAX_WORDS];
    board_reach(board, writer->boxes, writer->player, reach);
    const unsigned first_sides = sides_within(board, move.from, reach);
    const unsigned last_sides = final_sides(writer, move);
    for (int side = 0; side < SIDES; side++) {
        if (move.to == move.from - board->step[side] && (first_sides & last_sides) >> side & 1) {
            push(writer, move.from, move.to, side);
            return;
        }
    }
    box_reach_arrange(writer->box_reach, writer->boxes);
    box_reach_lift(writer->box_reach, move.from);
    box_reach_start(writer->box_reach, move.from, first_sides);
    const BoxPaths paths = box_reach_explore(writer->box_reach, false, board->floor);
    for (int i = 0; i < paths.count; i++) {
        if (paths.states[i].square == move.to && paths.states[i].sides & last_sides) {
            follow(writer, &paths, i);
            return;
        }
    }
}

bool solution_write(const Board *board, const SolutionMove *solution, size_t count, Text *steps,
                    Arena *arena)
{
    BoxReach *box_reach = box_reach_new(board, arena);
    if (!box_reach)
        return false;
    Writer writer = {.board = board,
                     .steps = steps,
                     .box_reach = box_reach,
                     .player = board->player,
                     .walks = walks_new(floor_of(board))};
    FOR_EACH_SQUARE (box, board->boxes, board->words)
        walks_set_box(&writer.walks, box, true);
    set_copy(writer.boxes, board->boxes, board->words);
    for (size_t i = 0; i < count; i++)
        write_move(&writer, solution[i]);
    free(writer.walks.floor.squares);
    walks_free(&writer.walks);
    return true;
}

void solution_accept(const Level *level, Text *steps, SolverAnswer *answer)
{
    SokobanReplay replay;
    if (!sokoban_replay(level, text_string(steps), &replay, NULL, NULL) || !replay.solved) {
        answer->status = SOLVER_FAILED;
        error_set(&answer->reason, "the solution that was found does not replay; this is a bug");
        return;
    }
    if (replay.moves_to_win < replay.moves) {
        text_cut(steps, replay.moves_to_win);
        sokoban_replay(level, text_string(steps), &replay, NULL, NULL);
    }
    answer->solution = text_take(steps);
    answer->moves = replay.moves;
    answer->pushes = replay.pushes;
}
