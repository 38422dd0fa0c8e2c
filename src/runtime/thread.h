/* Background threads, and the pipe by which they and signal handlers wake the loop. */
#ifndef RUNTIME_THREAD_H
#define RUNTIME_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* The thread takes no signals, so that they all reach the loop. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *data);

typedef struct {
    int reader;
    int writer;
} Doorbell;

/* Neither end ever blocks. Ringing is safe in a signal handler. */
Doorbell doorbell_new(void);
void doorbell_ring(const Doorbell *bell);
void doorbell_clear(const Doorbell *bell);
void doorbell_free(Doorbell *bell);

#endif
