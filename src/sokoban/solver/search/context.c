#include "sokoban/solver/search/context.h"

#include <stdlib.h>

void context_init(ThreadContext *context, const SearchDirection directions[SEARCH_DIRECTIONS],
                  SearchLimits limits)
{
    *context = (ThreadContext){.board = directions->board, .limits = limits};
    for (int direction = 0; direction < SEARCH_DIRECTIONS; direction++)
        deadlocks_init(&context->deadlocks[direction], &directions[direction], &context->limits);
}

void context_free(ThreadContext *context)
{
    for (int direction = 0; direction < SEARCH_DIRECTIONS; direction++)
        deadlocks_free(&context->deadlocks[direction]);
    hotspots_free(&context->hotspots);
    free(context->solution);
}

const Hotspots *context_hotspots(ThreadContext *context)
{
    if (!context->hotspots.blockers)
        context->hotspots = hotspots_new(context->deadlocks[FORWARD].direction, &context->limits);
    return &context->hotspots;
}
