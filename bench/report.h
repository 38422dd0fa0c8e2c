/* Prints each measured figure beside its target. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include <stddef.h>
#include <sys/resource.h>

void report_heading(const char *title);
void report_at_most(const char *what, double value, double target, const char *unit);
void report_at_least(const char *what, double value, double target, const char *unit);
/* A figure that has no target. */
void report_figure(const char *what, double value, const char *unit);
/* The exit status: 1 if any target was missed. */
int report_status(void);

const char *bench_program(void);
/* The path of a public data file, which the caller frees. If it is missing, says so: NULL. */
char *bench_data(const char *name);
/* A new folder that HOME and the XDG variables point into, removed at exit. */
const char *bench_scratch(void);
/* Sorts the values. */
double bench_median(double *values, size_t count);
/* User and system time together. */
double bench_cpu_seconds(const struct rusage *usage);

#endif
