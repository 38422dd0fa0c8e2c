/* Lets a long command answer SIGINT and SIGTERM with its best so far. Once the command has returned
 * and its output is flushed, the process dies of that signal, which is what a shell expects. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include "puzzlegames/budget.h"

/* Starts the process's one interruptible budget anew. From the first call on, the signals cancel
 * it instead of ending the process, so call it only after all input has been read. */
Budget *interrupt_budget(BudgetClock clock, double seconds, size_t memory);
/* Once true, print what there is and start nothing more. */
bool interrupt_arrived(void);
/* Dies of the signal, if one came. */
void interrupt_pass_on(void);

#endif
