#include "sokoban/optimizer/stretch.h"

#include "puzzlegames/sokoban.h"

#include <glib.h>
#include <stdlib.h>

/* How many squares off the route are taken in. This covers all of any ordinary level. */
enum { MARGIN_PLACES = 1500 };

typedef struct {
    Stretch *stretch;
    StepCursor *cursor;
    uint16_t *place_of_square;
    uint16_t *square_of_place;
    uint16_t boxes[STRETCH_MOST_BOXES]; /* where each is now */
    struct {
        int box;
        uint16_t to;
    } pushes[STRETCH_MOST_PUSHES];
} Builder;

static uint16_t take_in(Builder *builder, int square)
{
    if (builder->place_of_square[square] == NO_PLACE) {
        const int place = builder->stretch->place_count++;
        builder->place_of_square[square] = (uint16_t)place;
        builder->square_of_place[place] = (uint16_t)square;
    }
    return builder->place_of_square[square];
}

/* Which box stands on the square, counting it in if it is new; -1 if there is no room for it. */
static int box_on(Builder *builder, int square)
{
    Stretch *stretch = builder->stretch;
    for (int box = 0; box < stretch->box_count; box++)
        if (builder->boxes[box] == builder->place_of_square[square])
            return box;
    if (stretch->box_count == STRETCH_MOST_BOXES)
        return -1;
    stretch->first_boxes[stretch->box_count] = take_in(builder, square);
    return stretch->box_count++;
}

/* Plays as many steps as fit, and returns how many: perhaps a walk more than the stretch has. */
static size_t follow_route(Builder *builder, const char *steps)
{
    Stretch *stretch = builder->stretch;
    StepCursor *cursor = builder->cursor;
    stretch->first_player = take_in(builder, cursor->player);
    size_t played = 0;
    while (steps[played] && stretch->pushes < STRETCH_MOST_PUSHES) {
        const char step = steps[played];
        const int ahead = cursor->player + sokoban_step_offset(&cursor->board, step);
        const int box = step_is_push(step) ? box_on(builder, ahead) : 0;
        if (box < 0)
            break;
        const int pushed_to = step_cursor_play(cursor, steps[played++]);
        const uint16_t player = take_in(builder, ahead);
        if (pushed_to >= 0) {
            builder->boxes[box] = take_in(builder, pushed_to);
            builder->pushes[stretch->pushes].box = box;
            builder->pushes[stretch->pushes++].to = builder->boxes[box];
            stretch->moves = played;
            stretch->last_player = player;
        }
    }
    stretch->ends_solution = !steps[stretch->moves];
    return played;
}

static int square_beside(const Builder *builder, int place, int direction)
{
    return builder->square_of_place[place] +
           sokoban_step_offset(&builder->cursor->board, STRETCH_STEPS[direction]);
}

static void take_in_margin(Builder *builder)
{
    const Stretch *stretch = builder->stretch;
    const int most = stretch->place_count + MARGIN_PLACES;
    for (int place = 1; place < stretch->place_count && stretch->place_count < most; place++) {
        for (int direction = 0; direction < STRETCH_DIRECTIONS; direction++) {
            const int square = square_beside(builder, place, direction);
            if (!(builder->cursor->board.squares[square] & (SQUARE_WALL | SQUARE_BOX)))
                take_in(builder, square);
        }
    }
}

static void link_places(const Builder *builder)
{
    Stretch *stretch = builder->stretch;
    stretch->places = g_malloc0_n((size_t)stretch->place_count, sizeof *stretch->places);
    stretch->places[NO_PLACE].pushes_to_end = NO_WAY;
    for (int index = 1; index < stretch->place_count; index++) {
        Place *place = &stretch->places[index];
        for (int direction = 0; direction < STRETCH_DIRECTIONS; direction++)
            place->next[direction] =
                builder->place_of_square[square_beside(builder, index, direction)];
        place->pushes_to_end = NO_WAY;
        place->box_key = key_of_box(index);
        place->player_key = key_of_player(index);
    }
}

/* Pulls a lone box outwards from where the boxes end. */
static void measure_pushes_to_end(const Builder *builder)
{
    Stretch *stretch = builder->stretch;
    Place *places = stretch->places;
    uint16_t *queue = g_new0(uint16_t, (size_t)stretch->place_count);
    int queued = 0;
    for (int box = 0; box < stretch->box_count; box++) {
        queue[queued++] = builder->boxes[box];
        places[builder->boxes[box]].pushes_to_end = 0;
        stretch->last_layout ^= places[builder->boxes[box]].box_key;
    }
    for (int done = 0; done < queued; done++) {
        const Place *from = &places[queue[done]];
        for (int direction = 0; direction < STRETCH_DIRECTIONS; direction++) {
            Place *to = &places[from->next[direction]];
            if (to->next[direction] != NO_PLACE && to->pushes_to_end == NO_WAY) {
                to->pushes_to_end = (uint16_t)(from->pushes_to_end + 1);
                queue[queued++] = from->next[direction];
            }
        }
    }
    free(queue);
}

static void record_moments(Builder *builder)
{
    Stretch *stretch = builder->stretch;
    stretch->has_box = g_malloc0_n((size_t)stretch->place_count, sizeof *stretch->has_box);
    for (int box = 0; box < stretch->box_count; box++)
        builder->boxes[box] = stretch->first_boxes[box];
    for (size_t moment = 0; moment <= stretch->pushes; moment++) {
        if (moment > 0)
            builder->boxes[builder->pushes[moment - 1].box] = builder->pushes[moment - 1].to;
        for (int box = 0; box < stretch->box_count; box++)
            stretch->has_box[builder->boxes[box]].words[moment / 64] |= UINT64_C(1) << moment % 64;
    }
}

Stretch stretch_new(StepCursor *cursor, const char *steps)
{
    const size_t area = (size_t)(cursor->board.width * cursor->board.height);
    Stretch stretch = {.place_count = NO_PLACE + 1};
    Builder builder = {.stretch = &stretch,
                       .cursor = cursor,
                       .place_of_square = g_new0(uint16_t, area),
                       .square_of_place = g_new0(uint16_t, area)};
    size_t played = follow_route(&builder, steps);
    take_in_margin(&builder);
    link_places(&builder);
    measure_pushes_to_end(&builder);
    record_moments(&builder);
    while (played > 0)
        step_cursor_take_back(cursor, steps[--played]);
    free(builder.place_of_square);
    free(builder.square_of_place);
    return stretch;
}

void stretch_free(Stretch *stretch)
{
    free(stretch->places);
    free(stretch->has_box);
}
