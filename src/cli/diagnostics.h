/* Tells what is wrong in a level file. */
#ifndef CLI_DIAGNOSTICS_H
#define CLI_DIAGNOSTICS_H

#include "puzzlegames/sokoban_collection.h"

/* Prints file, line and cause for each bad level and damaged part, and tells if there was any. */
bool diagnostics_report(const Collection *collection);
/* The same for one level, numbered from 1. */
bool diagnostics_report_level(const Collection *collection, int number);

#endif
