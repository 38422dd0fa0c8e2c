#include "play/attempts.h"

static const char detail[] = "helped-earlier";

bool attempts_had_any_help(const Session *session)
{
    return session->helped || document_get(&session->details, detail, NULL);
}

bool attempts_had_help(const Session *session, size_t attempt)
{
    /* A save may have one mark for all of its attempts. */
    if (attempt == session->attempt || attempt >= session->help_marks.length)
        return session->helped;
    return session->help_marks.bytes[attempt] != 'n';
}

void attempts_follow(Session *session)
{
    const size_t attempt = game_attempt_number(session->game);
    if (attempt == session->attempt)
        return;
    const char mark = session->helped ? 'y' : 'n';
    while (session->help_marks.length <= MAX(attempt, session->attempt))
        text_add_char(&session->help_marks, mark);
    session->help_marks.bytes[session->attempt] = mark;
    session->helped = attempts_had_help(session, attempt);
    session->attempt = attempt;
}

bool attempts_restart(Session *session)
{
    attempts_follow(session);
    if (session->helped)
        document_set(&session->details, detail, "yes");
    if (!game_restart(session->game)) {
        if (!session->helped)
            return false;
        game_leave_line(session->game); /* or the help could be redone */
    }
    attempts_follow(session);
    session->helped = false;
    return true;
}
