#include "sokoban/solver/solution.h"

#include "sokoban/solver/board/box_reach.h"

#include <glib.h>
#include <stdlib.h>

typedef struct {
    const Board *board;
    Text *steps;
    BoxReach *box_reach;
    Word boxes[MAX_WORDS];
    int player;
    Square *queue;
    uint8_t *heading; /* by square: the side to leave by, on the walk in hand */
} Writer;

/* Searches outward from the destination, so that the steps can be read off from the player on.
 * The walker in rules/ breaks ties another way, which would change the solutions' text. */
static void walk_to(Writer *writer, int destination)
{
    const Board *board = writer->board;
    Word unvisited[MAX_WORDS];
    set_minus(unvisited, board->floor, writer->boxes, board->words);
    set_remove(unvisited, destination);
    writer->queue[0] = (Square)destination;
    for (int done = 0, queued = 1; done < queued && set_has(unvisited, writer->player); done++) {
        for (int side = 0; side < SIDES; side++) {
            const int next = writer->queue[done] + board->step[side];
            if (set_has(unvisited, next)) {
                set_remove(unvisited, next);
                writer->heading[next] = (uint8_t)opposite(side);
                writer->queue[queued++] = (Square)next;
            }
        }
    }
    while (writer->player != destination) {
        text_add_char(writer->steps, "lurd"[writer->heading[writer->player]]);
        writer->player += board->step[writer->heading[writer->player]];
    }
}

static void push(Writer *writer, int from, int to, int side)
{
    walk_to(writer, from + writer->board->step[side]);
    text_add_char(writer->steps, "LURD"[opposite(side)]);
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

void solution_write(const Board *board, const SolutionMove *solution, size_t count, Text *steps)
{
    Writer writer = {.board = board,
                     .steps = steps,
                     .box_reach = box_reach_new(board),
                     .player = board->player,
                     .queue = g_malloc0_n((size_t)board->squares, sizeof *writer.queue),
                     .heading = g_malloc0_n((size_t)board->squares, sizeof *writer.heading)};
    set_copy(writer.boxes, board->boxes, board->words);
    for (size_t i = 0; i < count; i++)
        write_move(&writer, solution[i]);
    box_reach_free(writer.box_reach);
    free(writer.queue);
    free(writer.heading);
}
