/* Thrift: a search that leaves out the macro moves that squander pushes. It may miss every
 * solution, but those that it finds take their boxes by other, shorter ways. */
#ifndef SOKOBAN_SOLVER_SEARCH_THRIFT_H
#define SOKOBAN_SOLVER_SEARCH_THRIFT_H

#include "sokoban/solver/search/movegen.h"

typedef struct Thrift Thrift;

/* NULL if the thread context asks for none, or memory runs out. */
Thrift *thrift_new(const SearchTree *tree, Arena *arena);

/* Before the heuristic: takes out the candidates that go round other boxes by too long a way. */
void thrift_drop_detours(Thrift *thrift, MoveGenerator *generator);
/* After it: bars those that lead too far astray, unless they pack a box. */
void thrift_bar_waste(Thrift *thrift, MoveGenerator *generator);

#endif
