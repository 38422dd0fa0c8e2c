/* The list of solves of one kind, with their averages and a plot of progress. */
#ifndef UI_SLIDE_TIMES_SCREEN_H
#define UI_SLIDE_TIMES_SCREEN_H

#include "ui/slide/solve_log.h"

/* The log must outlive the screen. With NULL for `kind`, it shows that of the last solve. */
void slide_times_open(const SolveLog *log, const char *kind);

extern const Binding times_bindings[];

#endif
