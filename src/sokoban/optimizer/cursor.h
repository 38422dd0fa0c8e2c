/* A board that follows steps already known to be legal and in standard spelling. */
#ifndef SOKOBAN_OPTIMIZER_CURSOR_H
#define SOKOBAN_OPTIMIZER_CURSOR_H

#include "puzzlegames/random.h"
#include "puzzlegames/sokoban_level.h"

typedef struct {
    Level board; /* its player bit stays where the level starts */
    int player;
} StepCursor;

StepCursor step_cursor_new(const Level *level);
void step_cursor_free(StepCursor *cursor);
/* Returns the square that a box was pushed to, or -1 if the step only walks. */
int step_cursor_play(StepCursor *cursor, char step);
void step_cursor_take_back(StepCursor *cursor, char step);

static inline bool step_is_push(char step)
{
    return step < 'a';
}

/* A position is named by the exclusive or of these keys (Zobrist hashing). */
static inline uint64_t key_of_box(int square)
{
    Random random = random_from_seed((uint64_t)square);
    return random_next(&random);
}

static inline uint64_t key_of_player(int square)
{
    return key_of_box(-1 - square);
}

#endif
