#include "sokoban/solver/search/context.h"

#include <stdlib.h>

bool context_init(ThreadContext *context, const SearchDirection directions[SEARCH_DIRECTIONS],
                  SearchLimits limits)
{
    *context = (ThreadContext){.board = directions->board, .limits = limits};
    context->arena.limits = &context->limits;
    return deadlocks_init(&context->deadlocks[FORWARD], &directions[FORWARD], &context->arena) &&
           deadlocks_init(&context->deadlocks[BACKWARD], &directions[BACKWARD], &context->arena);
}

void context_free(ThreadContext *context)
{
    for (int direction = 0; direction < SEARCH_DIRECTIONS; direction++)
        deadlocks_free(&context->deadlocks[direction]);
    arena_clear(&context->arena);
    free(context->solution);
}

const Hotspots *context_hotspots(ThreadContext *context)
{
    if (!context->hotspots.blockers)
        context->hotspots = hotspots_new(context->deadlocks[FORWARD].direction, &context->arena);
    return context->hotspots.blockers ? &context->hotspots : NULL;
}
