/* A line of play: steps from the start of a level, in standard spelling, forwards or in reverse.
 * A place in a line is the number of steps before it. */
#ifndef SOKOBAN_RULES_LINE_H
#define SOKOBAN_RULES_LINE_H

#include "puzzlegames/sokoban.h"

typedef struct {
    size_t moves; /* a jump is none */
    size_t pushes;
} LineCount;

LineCount line_count(const char *steps, size_t place);
/* The place after that many moves, or the end. */
size_t line_place_of_move(const char *steps, size_t moves);

typedef enum { BY_PUSH, BY_BOX } LineStride;

/* The nearest place after `place`, or before it if `direction` is negative, that follows a push,
 * or the last push of a box before another is moved. Without one, the end that way. */
size_t line_next_stop(const char *steps, bool reverse, size_t place, LineStride stride,
                      int direction);

/* Adds the game's present attempt with what can be redone of it, and returns the game's place. */
size_t line_of_game(const Game *game, Text *steps);
/* Goes to a place in that line. The game must keep its lines: see game_keep_lines. */
void line_seek(Game *game, size_t place);
/* Plays the steps with an undo for each push, as far as they are legal and do not win. */
void line_play(Game *game, const char *steps);

/* A stretch of a forward line in which no box moves. */
typedef struct {
    size_t begin;
    size_t end; /* before the next push, or the end of the line */
    int player_at_begin;
    int player_at_end;
} Stretch;

/* Visits in order each stretch in which the boxes stand as on `board`, until `visit` returns false.
 * The steps need not be legal. */
void line_find_boxes(const Level *start, const char *steps, const Level *board,
                     bool (*visit)(void *data, const Stretch *stretch), void *data);
/* If a solution passes through the position on `board`, give or take a walk, adds the shortest way
 * that it shows from there to the win. */
bool line_rejoin(const Level *start, const char *solution, const Level *board, Text *rest);

#endif
