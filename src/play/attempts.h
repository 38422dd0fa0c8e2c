/* Help belongs to the attempt: a restart begins one without it, and undoing the restart brings it
 * back. `helped` in the Session is always that of the attempt on the board. */
#ifndef PLAY_ATTEMPTS_H
#define PLAY_ATTEMPTS_H

#include "play/session.h"

/* False if the game is at its start already, and has had no help there. */
bool attempts_restart(Session *session);
/* Call after an undo, a redo or a seek, any of which may cross a restart. */
void attempts_follow(Session *session);
/* `attempt` counts the restarts before it. */
bool attempts_had_help(const Session *session, size_t attempt);
/* In this attempt or any before it, even one that has left no moves. */
bool attempts_had_any_help(const Session *session);

#endif
