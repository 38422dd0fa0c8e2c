/* SOK's lists of reverse play, such as "[ull]uU": brackets hold a jump, and a capital pulls. */
#ifndef SOKOBAN_FORMATS_REVERSE_LIST_H
#define SOKOBAN_FORMATS_REVERSE_LIST_H

#include "sokoban/formats/move_list.h"

/* Such a list begins with a jump, though that may be empty. */
bool is_reverse_list(const char *text);
/* Gives the steps as reverse_rules spell them. Counts, spaces and a '*' are read as in any list. */
bool reverse_list_read(const char *text, MoveList *list, Error *error);
/* With a '*' after `played` steps, unless that is all of them. */
void reverse_list_write(const char *steps, size_t played, Text *text);

#endif
