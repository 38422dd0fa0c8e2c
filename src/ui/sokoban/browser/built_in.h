/* The titles and notes of our own levels are English in their files, and translated when shown. */
#ifndef UI_SOKOBAN_BROWSER_BUILT_IN_H
#define UI_SOKOBAN_BROWSER_BUILT_IN_H

#include <stdbool.h>

/* A title or an author. What is not built in stays as it is. */
const char *built_in_line(const char *line, bool is_built_in);
/* Comments of any number of lines. The caller frees the result. */
char *built_in_comments(const char *comments, bool is_built_in);

#endif
