/* The sliding puzzle: boards, their text, shuffles and the rules. */
#ifndef PUZZLEGAMES_SLIDE_H
#define PUZZLEGAMES_SLIDE_H

#include "puzzlegames/api.h"
#include "puzzlegames/game.h"
#include "puzzlegames/random.h"

#include <stdbool.h>
#include <stdint.h>

PUZZLEGAMES_BEGIN_API

enum {
    SLIDE_MIN_SIDE = 2,
    SLIDE_MAX_SIDE = 10,
    SLIDE_MAX_CELLS = SLIDE_MAX_SIDE * SLIDE_MAX_SIDE,
    SLIDE_MAX_LETTERS = 26,
    SLIDE_BLANK = 0
};

/* The tiles must read in order; the goal says where the blank may be. */
typedef enum { SLIDE_GOAL_ANY, SLIDE_GOAL_CORNER, SLIDE_GOAL_FIRST } SlideGoal;
typedef enum { SLIDE_LETTERS, SLIDE_NUMBERS } SlideLabels;

/* Indexed by SlideGoal and ended by NULL. */
extern const char *const slide_goal_names[];

typedef struct {
    int width;
    int height;
    SlideGoal goal;
    SlideLabels labels;
    uint8_t tiles[SLIDE_MAX_CELLS]; /* in reading order; tiles count from 1 */
} SlideBoard;

/* A short string, returned by value. */
typedef struct {
    char text[SLIDE_MAX_SIDE];
} SlideWord;

/* The won board, with the blank last unless the goal has it first. It has numbers if there are too
 * few letters for it. */
SlideBoard slide_board_ordered(int width, int height, SlideGoal goal, SlideLabels labels);
/* Deals the board's tiles anew: uniform over the solvable boards that are not won. */
void slide_board_shuffle(SlideBoard *board, Random *random);

/* Reads "ABC/DE_/GHF", "1 2 3 4 5 0 7 8 6" or "867/254/301". With `width` and `height` 0, the rows
 * give the size, or else the board is square. Letters get SLIDE_GOAL_ANY and numbers
 * SLIDE_GOAL_CORNER. The board may be unsolvable. */
bool slide_board_read(SlideBoard *board, const char *text, int width, int height, Error *error);
void slide_board_write(const SlideBoard *board, Text *text);
/* Adds the position that slide_rules reads, such as "3x3 any ABC/DE_/GHF". */
void slide_board_write_position(const SlideBoard *board, Text *position);
/* "A" or "1", and "_" or "0" for the blank. */
SlideWord slide_tile_name(SlideLabels labels, int tile);

/* The cell of this tile on the ordered board. */
int slide_board_home(const SlideBoard *board, int tile);
int slide_board_cells(const SlideBoard *board);
int slide_board_blank(const SlideBoard *board);
bool slide_board_is_won(const SlideBoard *board);
/* If not, `error` says why. It may be NULL. */
bool slide_board_is_solvable(const SlideBoard *board, Error *error);

/* A step is 'U', 'D', 'L' or 'R': the way that one tile travels. */

/* The cell of the tile that the step would slide, or -1 if there is none. */
int slide_board_mover(const SlideBoard *board, char step);
/* Returns false, changing nothing, if no tile can go that way. */
bool slide_board_step(SlideBoard *board, char step);
/* The steps that slide every tile from this cell to the blank. Empty if they are not in line. */
SlideWord slide_board_click(const SlideBoard *board, int cell);

/* A move is one or more steps, in either case. An unsolvable position is refused. */
extern const GameRules slide_rules;

Game *slide_game_new(const SlideBoard *board, Error *error);
/* Valid until the game next changes. */
const SlideBoard *slide_game_board(const Game *game);
/* Steps in the present attempt. */
int slide_game_moves(const Game *game);

PUZZLEGAMES_END_API

#endif
