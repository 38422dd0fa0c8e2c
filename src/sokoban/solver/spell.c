#include "sokoban/solver/spell.h"

#include "sokoban/solver/yard.h"

#include <glib.h>
#include <stdlib.h>

typedef struct {
    const Maze *maze;
    Text *steps;
    Yard *yard;
    Word boxes[MAX_WORDS];
    int player;
    Square *queue;
    uint8_t *heading; /* by square: the side to leave by, on the walk in hand */
} Speller;

/* Searches outward from the destination, so that the steps can be read off from the player on. */
static void walk_to(Speller *speller, int destination)
{
    const Maze *maze = speller->maze;
    Word unvisited[MAX_WORDS];
    set_minus(unvisited, maze->floor, speller->boxes, maze->words);
    set_remove(unvisited, destination);
    speller->queue[0] = (Square)destination;
    for (int done = 0, queued = 1; done < queued && set_has(unvisited, speller->player); done++) {
        for (int side = 0; side < SIDES; side++) {
            const int next = speller->queue[done] + maze->step[side];
            if (set_has(unvisited, next)) {
                set_remove(unvisited, next);
                speller->heading[next] = (uint8_t)opposite(side);
                speller->queue[queued++] = (Square)next;
            }
        }
    }
    while (speller->player != destination) {
        text_add_char(speller->steps, "lurd"[speller->heading[speller->player]]);
        speller->player += maze->step[speller->heading[speller->player]];
    }
}

static void push(Speller *speller, int from, int to, int side)
{
    walk_to(speller, from + speller->maze->step[side]);
    text_add_char(speller->steps, "LURD"[opposite(side)]);
    speller->player = haul_play(
        speller->maze, (Haul){(Square)from, (Square)to, (uint8_t)side, false}, speller->boxes);
}

/* The sides of its box on which the leg may leave the player. */
static unsigned final_sides(const Speller *speller, Leg leg)
{
    Word boxes[MAX_WORDS];
    Word reach[MAX_WORDS];
    set_copy(boxes, speller->boxes, speller->maze->words);
    set_remove(boxes, leg.from);
    set_add(boxes, leg.to);
    maze_reach(speller->maze, boxes, leg.player, reach);
    return sides_within(speller->maze, leg.to, reach);
}

static void follow(Speller *speller, const Trips *trips, int last)
{
    const int pushes = trips->stops[last].pushes;
    int *route = g_new0(int, (size_t)pushes);
    for (int i = pushes - 1; i >= 0; i--, last = trips->stops[last].previous)
        route[i] = last;
    for (int i = 0; i < pushes; i++) {
        const Stop *stop = &trips->stops[route[i]];
        push(speller, trips->stops[stop->previous].square, stop->square, stop->side);
    }
    free(route);
}

static void spell_leg(Speller *speller, Leg leg)
{
    const Maze *maze = speller->maze;
    Word reach[MAX_WORDS];
    maze_reach(maze, speller->boxes, speller->player, reach);
    const unsigned first_sides = sides_within(maze, leg.from, reach);
    const unsigned last_sides = final_sides(speller, leg);
    for (int side = 0; side < SIDES; side++) {
        if (leg.to == leg.from - maze->step[side] && (first_sides & last_sides) >> side & 1) {
            push(speller, leg.from, leg.to, side);
            return;
        }
    }
    yard_arrange(speller->yard, speller->boxes);
    yard_lift(speller->yard, leg.from);
    yard_start(speller->yard, leg.from, first_sides);
    const Trips trips = yard_travel(speller->yard, false, maze->floor);
    for (int i = 0; i < trips.count; i++) {
        if (trips.stops[i].square == leg.to && trips.stops[i].sides & last_sides) {
            follow(speller, &trips, i);
            return;
        }
    }
}

void spell_legs(const Maze *maze, const Leg *legs, size_t count, Text *steps)
{
    Speller speller = {.maze = maze,
                       .steps = steps,
                       .yard = yard_new(maze),
                       .player = maze->player,
                       .queue = g_malloc0_n((size_t)maze->squares, sizeof *speller.queue),
                       .heading = g_malloc0_n((size_t)maze->squares, sizeof *speller.heading)};
    set_copy(speller.boxes, maze->boxes, maze->words);
    for (size_t i = 0; i < count; i++)
        spell_leg(&speller, legs[i]);
    yard_free(speller.yard);
    free(speller.queue);
    free(speller.heading);
}
