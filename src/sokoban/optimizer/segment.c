#include "sokoban/optimizer/segment.h"

#include <glib.h>
#include <string.h>

/* How many squares off the route are taken in. This covers all of any ordinary level. */
enum { MARGIN_SQUARES = 1500 };

typedef struct {
    Problem *problem;
    Sokoban *sokoban;
    uint16_t *number_of_square;
    uint16_t *square_of_number;
} Builder;

static uint16_t take_in(Builder *builder, int square)
{
    if (builder->number_of_square[square] == OFF_FLOOR) {
        const int number = builder->problem->floor.count++;
        builder->number_of_square[square] = (uint16_t)number;
        builder->square_of_number[number] = (uint16_t)square;
    }
    return builder->number_of_square[square];
}

/* Which box stands on the square, counting it in if it is new; -1 if there is no room for it. */
static int box_on(Builder *builder, int square)
{
    Problem *problem = builder->problem;
    for (int box = 0; box < problem->box_count; box++)
        if (problem->targets[box] == builder->number_of_square[square])
            return box;
    if (problem->box_count == SEGMENT_MOST_BOXES)
        return -1;
    problem->starts[problem->box_count] = take_in(builder, square);
    return problem->box_count++;
}

/* Plays as many steps as fit, and returns how many: perhaps a walk more than the segment has. */
static size_t follow_route(Builder *builder, Segment *segment, const char *steps)
{
    Problem *problem = builder->problem;
    Sokoban *sokoban = builder->sokoban;
    problem->first_player = take_in(builder, sokoban->player);
    size_t played = 0;
    while (steps[played]) {
        const char step = steps[played];
        if (step_is_push(step) && segment->pushes == SEGMENT_MOST_PUSHES)
            break;
        const int ahead = sokoban->player + sokoban_step_offset(&sokoban->board, step);
        const int box = step_is_push(step) ? box_on(builder, ahead) : 0;
        if (box < 0)
            break;
        const int pushed_to = sokoban_make_step(sokoban, steps[played++]);
        const uint16_t player = take_in(builder, ahead);
        if (pushed_to >= 0) {
            problem->targets[box] = take_in(builder, pushed_to);
            segment->way[segment->pushes++] =
                (Push){player, (uint8_t)(strchr(PUSH_STEPS, step) - PUSH_STEPS)};
        }
        if (pushed_to >= 0 || !steps[played]) {
            problem->last_player = player;
            segment->moves_before[segment->pushes] = (uint32_t)played;
            segment->moves = played;
        }
    }
    return played;
}

static int square_beside(const Builder *builder, int number, int direction)
{
    return builder->square_of_number[number] +
           direction_offset(direction, builder->sokoban->board.width);
}

static void take_in_margin(Builder *builder)
{
    const Floor *floor = &builder->problem->floor;
    const int most = floor->count + MARGIN_SQUARES;
    for (int number = 1; number < floor->count && floor->count < most; number++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int square = square_beside(builder, number, direction);
            if (!(builder->sokoban->board.squares[square] & (SQUARE_WALL | SQUARE_BOX)))
                take_in(builder, square);
        }
    }
}

static void link_squares(const Builder *builder)
{
    Floor *floor = &builder->problem->floor;
    floor->squares = g_new0(Neighbours, (size_t)floor->count);
    for (int number = 1; number < floor->count; number++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            floor->squares[number].next[direction] =
                builder->number_of_square[square_beside(builder, number, direction)];
}

Segment *segment_new(Sokoban *sokoban, const char *steps)
{
    const size_t area = (size_t)(sokoban->board.width * sokoban->board.height);
    Segment *segment = g_new0(Segment, 1);
    segment->problem.floor.count = OFF_FLOOR + 1;
    Builder builder = {.problem = &segment->problem,
                       .sokoban = sokoban,
                       .number_of_square = g_new0(uint16_t, area),
                       .square_of_number = g_new0(uint16_t, area)};
    size_t played = follow_route(&builder, segment, steps);
    take_in_margin(&builder);
    link_squares(&builder);
    while (played > 0)
        sokoban_unmake_step(sokoban, steps[--played]);
    g_free(builder.number_of_square);
    g_free(builder.square_of_number);
    return segment;
}

void segment_free(Segment *segment)
{
    g_free(segment->problem.floor.squares);
    g_free(segment);
}

void segment_reverse(Segment *segment)
{
    problem_reverse_way(&segment->problem, segment->way, segment->pushes);
    segment->problem = problem_reversed(&segment->problem);
    uint32_t *before = segment->moves_before;
    for (size_t early = 0, late = segment->pushes; early <= late && late > 0; early++, late--) {
        const uint32_t was = before[early];
        before[early] = (uint32_t)segment->moves - before[late];
        before[late] = (uint32_t)segment->moves - was;
    }
}
