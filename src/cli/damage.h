/* Tells what is wrong in a level file. */
#ifndef CLI_DAMAGE_H
#define CLI_DAMAGE_H

#include "puzzlegames/sokoban_collection.h"

/* Prints file, line and cause for each bad level and damaged part, and tells if there was any. */
bool damage_report(const Collection *collection);
/* The same for one level, numbered from 1. */
bool damage_report_level(const Collection *collection, int number);

#endif
