/* Move lists as files and players write them: LURD with counts, brackets, spaces and line ends. */
#ifndef SOKOBAN_FORMATS_MOVE_LIST_H
#define SOKOBAN_FORMATS_MOVE_LIST_H

#include "puzzlegames/error.h"
#include "puzzlegames/text.h"

#define MOVE_LIST_STEPS "lurdLURD"
#define MOVE_LIST_SYNTAX MOVE_LIST_STEPS "0123456789()*"
#define MOVE_LIST_SPACES " \t\r\n"

enum { MOVE_LIST_MAX_MOVES = 10000000 };

typedef struct {
    char *steps;   /* plain letters, in the case that they were written in; the caller frees it */
    size_t played; /* all of them, unless a saved game's '*' marks the rest as undone */
    bool reverse;  /* the steps are of reverse play */
} MoveList;

/* Reverse-mode and multi-player lists are refused as such. Errors name the line of `text` in
 * `name`, unless that is NULL. */
bool move_list_read(const char *text, const char *name, MoveList *list, Error *error);
/* The same for moves among a solver's notes: a title, the board, "Solution:", "Pushes: 1". */
bool move_list_read_loosely(const char *text, const char *name, MoveList *list, Error *error);

#endif
