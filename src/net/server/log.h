/* The server's log: one line an event. A reader that falls behind loses lines and stops no game. */
#ifndef NET_SERVER_LOG_H
#define NET_SERVER_LOG_H

#include "puzzlegames/error.h"

#include <event2/event.h>

typedef struct ServerLog ServerLog;

/* With descriptor -1 the log keeps nothing. */
ServerLog *server_log_new(struct event_base *loop, int descriptor);
/* Writes what the descriptor will still take. */
void server_log_free(ServerLog *log);
/* Adds the time in front, and removes control characters. */
void server_log(ServerLog *log, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
