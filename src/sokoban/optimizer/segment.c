#include "sokoban/optimizer/segment.h"

#include <glib.h>

/* How many squares off the route are taken in. This covers all of any ordinary level. */
enum { MARGIN_SQUARES = 1500 };

typedef struct {
    Segment *segment;
    Sokoban *sokoban;
    uint16_t *number_of_square;
    uint16_t *square_of_number;
    uint16_t boxes[SEGMENT_MOST_BOXES]; /* where each is now */
    struct {
        int box;
        uint16_t to;
    } pushes[SEGMENT_MOST_PUSHES];
} Builder;

static uint16_t take_in(Builder *builder, int square)
{
    if (builder->number_of_square[square] == OFF_FLOOR) {
        const int number = builder->segment->floor.count++;
        builder->number_of_square[square] = (uint16_t)number;
        builder->square_of_number[number] = (uint16_t)square;
    }
    return builder->number_of_square[square];
}

/* Which box stands on the square, counting it in if it is new; -1 if there is no room for it. */
static int box_on(Builder *builder, int square)
{
    Segment *segment = builder->segment;
    for (int box = 0; box < segment->box_count; box++)
        if (builder->boxes[box] == builder->number_of_square[square])
            return box;
    if (segment->box_count == SEGMENT_MOST_BOXES)
        return -1;
    segment->first_boxes[segment->box_count] = take_in(builder, square);
    return segment->box_count++;
}

/* Plays as many steps as fit, and returns how many: perhaps a walk more than the segment has. */
static size_t follow_route(Builder *builder, const char *steps)
{
    Segment *segment = builder->segment;
    Sokoban *sokoban = builder->sokoban;
    segment->first_player = take_in(builder, sokoban->player);
    size_t played = 0;
    while (steps[played] && segment->pushes < SEGMENT_MOST_PUSHES) {
        const char step = steps[played];
        const int ahead = sokoban->player + sokoban_step_offset(&sokoban->board, step);
        const int box = step_is_push(step) ? box_on(builder, ahead) : 0;
        if (box < 0)
            break;
        const int pushed_to = sokoban_make_step(sokoban, steps[played++]);
        const uint16_t player = take_in(builder, ahead);
        if (pushed_to >= 0) {
            builder->boxes[box] = take_in(builder, pushed_to);
            builder->pushes[segment->pushes].box = box;
            builder->pushes[segment->pushes++].to = builder->boxes[box];
            segment->moves = played;
            segment->last_player = player;
        }
    }
    segment->ends_solution = !steps[segment->moves];
    return played;
}

static int square_beside(const Builder *builder, int number, int direction)
{
    return builder->square_of_number[number] +
           direction_offset(direction, builder->sokoban->board.width);
}

static void take_in_margin(Builder *builder)
{
    const Segment *segment = builder->segment;
    const int most = segment->floor.count + MARGIN_SQUARES;
    for (int number = 1; number < segment->floor.count && segment->floor.count < most; number++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const int square = square_beside(builder, number, direction);
            if (!(builder->sokoban->board.squares[square] & (SQUARE_WALL | SQUARE_BOX)))
                take_in(builder, square);
        }
    }
}

static void link_squares(const Builder *builder)
{
    Segment *segment = builder->segment;
    const size_t count = (size_t)segment->floor.count;
    segment->floor.squares = g_new0(Neighbours, count);
    segment->keys = g_new0(ZobristKeys, count);
    for (int number = 1; number < segment->floor.count; number++) {
        for (int direction = 0; direction < DIRECTIONS; direction++)
            segment->floor.squares[number].next[direction] =
                builder->number_of_square[square_beside(builder, number, direction)];
        segment->keys[number] = (ZobristKeys){key_of_box(number), key_of_player(number)};
    }
}

static void measure_pushes_to_end(const Builder *builder)
{
    Segment *segment = builder->segment;
    segment->pushes_to_end = g_new(uint16_t, (size_t)segment->floor.count);
    for (int number = 0; number < segment->floor.count; number++)
        segment->pushes_to_end[number] = number == OFF_FLOOR ? BLOCKED : UNREACHED;
    for (int box = 0; box < segment->box_count; box++) {
        segment->pushes_to_end[builder->boxes[box]] = 0;
        segment->last_layout ^= segment->keys[builder->boxes[box]].box;
    }
    floor_measure_pushes(&segment->floor, segment->pushes_to_end);
}

static void record_moments(Builder *builder)
{
    Segment *segment = builder->segment;
    segment->has_box = g_new0(Moments, (size_t)segment->floor.count);
    for (int box = 0; box < segment->box_count; box++)
        builder->boxes[box] = segment->first_boxes[box];
    for (size_t moment = 0; moment <= segment->pushes; moment++) {
        if (moment > 0)
            builder->boxes[builder->pushes[moment - 1].box] = builder->pushes[moment - 1].to;
        for (int box = 0; box < segment->box_count; box++)
            segment->has_box[builder->boxes[box]].words[moment / 64] |= UINT64_C(1) << moment % 64;
    }
}

Segment segment_new(Sokoban *sokoban, const char *steps)
{
    const size_t area = (size_t)(sokoban->board.width * sokoban->board.height);
    Segment segment = {.floor.count = OFF_FLOOR + 1};
    Builder builder = {.segment = &segment,
                       .sokoban = sokoban,
                       .number_of_square = g_new0(uint16_t, area),
                       .square_of_number = g_new0(uint16_t, area)};
    size_t played = follow_route(&builder, steps);
    take_in_margin(&builder);
    link_squares(&builder);
    measure_pushes_to_end(&builder);
    record_moments(&builder);
    while (played > 0)
        sokoban_unmake_step(sokoban, steps[--played]);
    g_free(builder.number_of_square);
    g_free(builder.square_of_number);
    return segment;
}

void segment_free(Segment *segment)
{
    g_free(segment->floor.squares);
    g_free(segment->pushes_to_end);
    g_free(segment->keys);
    g_free(segment->has_box);
}
