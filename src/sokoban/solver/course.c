#include "sokoban/solver/course.h"

#include "base/memory.h"
#include "sokoban/solver/yard.h"

#include <stdlib.h>

void course_init(Course *course, const Maze *maze, bool pulls)
{
    *course = (Course){
        .maze = maze,
        .pulls = pulls,
        .start = pulls ? maze->goals : maze->boxes,
        .targets = pulls ? maze->boxes : maze->goals,
        .live = memory_copy(pulls ? maze->boxes : maze->goals, (size_t)maze->words, sizeof(Word)),
        .nearest = memory_new((size_t)maze->squares, sizeof(Square))};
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

INLINE void find_movable_from(Shape shape, const Course *course, const Word *boxes,
                              const Word *reach, Movable *restrict movable, int side)
{
    Word landing[MAX_WORDS];
    FOR_EACH_WORD_OF (i, shape)
        landing[i] = course->live[i] & ~boxes[i] &
                     (course->pulls ? having_on_side(shape, reach, i, side) : ~(Word)0);
    FOR_EACH_WORD_OF (i, shape) {
        const Word ahead = course->pulls ? having_on_side(shape, landing, i, side)
                                         : having_on_side(shape, landing, i, opposite(side));
        movable->from_side[side][i] = boxes[i] & ahead & having_on_side(shape, reach, i, side);
        movable->any[i] = (side > LEFT ? movable->any[i] : 0) | movable->from_side[side][i];
    }
}

INLINE void find_movable(Shape shape, const Course *course, const Word *boxes, const Word *reach,
                         Movable *restrict movable)
{
    find_movable_from(shape, course, boxes, reach, movable, LEFT);
    find_movable_from(shape, course, boxes, reach, movable, UP);
    find_movable_from(shape, course, boxes, reach, movable, RIGHT);
    find_movable_from(shape, course, boxes, reach, movable, DOWN);
}

void course_find_movable(const Course *course, const Word *boxes, const Word *reach,
                         Movable *movable)
{
    WITH_SHAPE(course->maze, find_movable, find_movable, course, boxes, reach, movable)
}

/* Starts with every box frozen, and thaws those that could move if the thawed ones were gone. */
void course_find_frozen(const Course *course, const Word *boxes, Word *frozen)
{
    const int words = course->maze->words;
    Word open[MAX_WORDS];
    Movable movable;
    set_copy(frozen, boxes, words);
    do {
        set_minus(open, course->maze->floor, frozen, words);
        course_find_movable(course, frozen, open, &movable);
        set_minus(frozen, frozen, movable.any, words);
    } while (!set_is_empty(movable.any, words) && !set_is_empty(frozen, words));
}
