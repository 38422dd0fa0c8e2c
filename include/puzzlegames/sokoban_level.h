/* A Sokoban board as it was drawn, which need not be playable. */
#ifndef PUZZLEGAMES_SOKOBAN_LEVEL_H
#define PUZZLEGAMES_SOKOBAN_LEVEL_H

#include "puzzlegames/api.h"
#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#include <stdbool.h>
#include <stdint.h>

PUZZLEGAMES_BEGIN_API

enum { LEVEL_MAX_SIDE = 255 };

/* A square is a set of these bits; none means floor. */
enum { SQUARE_WALL = 1, SQUARE_GOAL = 2, SQUARE_BOX = 4, SQUARE_PLAYER = 8 };

typedef struct {
    int width;
    int height;
    uint8_t *squares; /* width * height of them, row by row */
} Level;

/* All floor. */
Level level_new(int width, int height);
Level level_copy(const Level *level);
void level_free(Level *level);

/* The XSB character of a square, and the square of any board character, or -1. */
char level_square_symbol(uint8_t square);
int level_symbol_square(char symbol);

/* Reads plain rows divided by '|' or newlines. Files go through sokoban_collection.h instead. */
bool level_read(const char *rows, Level *level, Error *error);
/* Adds the level on one line, as "#####|#@$.#|#####" with '-' for floor. */
void level_write(const Level *level, Text *line);

/* How many squares have all of these bits. */
int level_count(const Level *level, uint8_t bits);
/* The index of the first square with the player, or -1. */
int level_player(const Level *level);
/* Sets inside[i] for each square that the player could walk to if there were no boxes. Returns
 * the index of one such square on the edge of the grid, or -1 if the walls are closed. */
int level_mark_inside(const Level *level, bool *inside);
/* Whether the level can be played, which does not mean that it can be solved. */
bool level_check(const Level *level, Error *problem);

/* The level mirrored left to right if asked, then turned clockwise by quarter turns. */
Level level_turned(const Level *level, int quarter_turns, bool mirrored);
/* Names a level by its content, whatever empty margin it has. Stored progress depends on it. */
uint64_t level_fingerprint(const Level *level);

PUZZLEGAMES_END_API

#endif
