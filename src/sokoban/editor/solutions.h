/* The move lists that are stored with a level while it is written. */
#ifndef SOKOBAN_EDITOR_SOLUTIONS_H
#define SOKOBAN_EDITOR_SOLUTIONS_H

#include "sokoban/formats/entries.h"

typedef enum { FOUND_BY_AUTHOR, FOUND_BY_SOLVER } Finder;

/* How many moves the list takes to win, or 0 if it does not. */
size_t solution_length(const Level *level, const StoredMoves *list);
/* How many of the entry's lists win. */
size_t solutions_count(const CollectionEntry *entry);
/* Stores winning steps under a title that tells who found them. They replace that finder's last
 * solution, unless it still wins in as few moves: then the result is false. */
bool solutions_store(CollectionEntry *entry, const char *steps, Finder finder);
/* Drops each list that is not a legal game, and each "Solution" that does not win. */
size_t solutions_drop_broken(CollectionEntry *entry);
/* Turns the level as level_turned does, and all of its move lists with it. */
void solutions_turn_with_level(CollectionEntry *entry, int quarter_turns, bool mirrored);

#endif
