/* Files that get taken for level files. Each gives what the file is and what to do, or NULL. */
#ifndef SOKOBAN_FORMATS_FOREIGN_H
#define SOKOBAN_FORMATS_FOREIGN_H

#include "sokoban/formats/span.h"

const char *foreign_binary(Span bytes);
/* For text in which no level was found. */
const char *foreign_text(Span text);

#endif
