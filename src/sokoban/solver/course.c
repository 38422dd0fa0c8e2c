#include "sokoban/solver/course.h"

#include "sokoban/solver/shape.h"
#include "sokoban/solver/yard.h"

#include <glib.h>
#include <stdlib.h>

void course_init(Course *course, const Maze *maze, bool pulls)
{
    *course = (Course){
        .maze = maze,
        .pulls = pulls,
        .start = pulls ? maze->goals : maze->boxes,
        .targets = pulls ? maze->boxes : maze->goals,
        .live = g_memdup2(pulls ? maze->boxes : maze->goals, (size_t)maze->words * sizeof(Word)),
        .nearest = g_new0(Square, (size_t)maze->squares)};
    for (int side = 0; side < SIDES; side++)
        course->travel[side] = maze->step[pulls ? side : opposite(side)];

    Yard *yard = yard_new(maze);
    FOR_EACH_SQUARE (target, course->targets, maze->words)
        yard_start(yard, target, ALL_SIDES);
    const Trips trips = yard_travel(yard, !pulls, maze->floor);
    for (int i = trips.count - 1; i >= 0; i--) {
        set_add(course->live, trips.stops[i].square);
        course->nearest[trips.stops[i].square] = (Square)trips.stops[i].pushes;
    }
    yard_free(yard);
}

void course_free(Course *course)
{
    free(course->live);
    free(course->nearest);
}

INLINE Word from_any_side(const Movable *movable, int i)
{
    return movable->from_side[LEFT][i] | movable->from_side[UP][i] | movable->from_side[RIGHT][i] |
           movable->from_side[DOWN][i];
}

/* The boxes with the player on one side and a square of `landing` on side `ahead`. */
INLINE Word movable_from(Shape shape, const Word *boxes, const Word *reach, const Word *landing,
                         int i, int side, int ahead)
{
    return boxes[i] & having_on_side(shape, reach, i, side) &
           having_on_side(shape, landing, i, ahead);
}

INLINE void find_pushable(Shape shape, const Word *live, const Word *boxes, const Word *reach,
                          Movable *restrict movable)
{
    Word landing[MAX_WORDS];
    FOR_EACH_WORD_OF (i, shape)
        landing[i] = live[i] & ~boxes[i];
    FOR_EACH_WORD_OF (i, shape) {
        movable->from_side[LEFT][i] = movable_from(shape, boxes, reach, landing, i, LEFT, RIGHT);
        movable->from_side[UP][i] = movable_from(shape, boxes, reach, landing, i, UP, DOWN);
        movable->from_side[RIGHT][i] = movable_from(shape, boxes, reach, landing, i, RIGHT, LEFT);
        movable->from_side[DOWN][i] = movable_from(shape, boxes, reach, landing, i, DOWN, UP);
        movable->any[i] = from_any_side(movable, i);
    }
}

/* A pull lands the box where the player stood, and he needs a square to step back to. */
INLINE void find_pullable_from(Shape shape, const Word *live, const Word *boxes, const Word *reach,
                               Word *restrict pullable, int side)
{
    Word landing[MAX_WORDS];
    FOR_EACH_WORD_OF (i, shape)
        landing[i] = live[i] & reach[i] & having_on_side(shape, reach, i, side);
    FOR_EACH_WORD_OF (i, shape)
        pullable[i] = boxes[i] & having_on_side(shape, landing, i, side);
}

INLINE void find_pullable(Shape shape, const Word *live, const Word *boxes, const Word *reach,
                          Movable *restrict movable)
{
    find_pullable_from(shape, live, boxes, reach, movable->from_side[LEFT], LEFT);
    find_pullable_from(shape, live, boxes, reach, movable->from_side[UP], UP);
    find_pullable_from(shape, live, boxes, reach, movable->from_side[RIGHT], RIGHT);
    find_pullable_from(shape, live, boxes, reach, movable->from_side[DOWN], DOWN);
    FOR_EACH_WORD_OF (i, shape)
        movable->any[i] = from_any_side(movable, i);
}

void course_find_movable(const Course *course, const Word *boxes, const Word *reach,
                         Movable *movable)
{
    if (course->pulls)
        WITH_SHAPE(course->maze, find_pullable, course->live, boxes, reach, movable);
    else
        WITH_SHAPE(course->maze, find_pushable, course->live, boxes, reach, movable);
}
