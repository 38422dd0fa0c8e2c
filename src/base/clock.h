/* Clocks that never run backwards, in seconds from an arbitrary start. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

double clock_now(void);
double clock_cpu(void);

#endif
