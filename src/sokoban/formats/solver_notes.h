/* Tells a list of moves from what solvers and players write round it. */
#ifndef SOKOBAN_FORMATS_SOLVER_NOTES_H
#define SOKOBAN_FORMATS_SOLVER_NOTES_H

#include <stddef.h>

/* Overwrites the notes with spaces, keeping the line ends. Moves with a typing error stay, to be
 * reported. Returns the line where more moves follow a note that ended the list, or 0. */
size_t solver_notes_blank(char *text);

#endif
