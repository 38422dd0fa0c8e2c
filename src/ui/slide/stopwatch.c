#include "ui/slide/stopwatch.h"

#include "base/translate.h"
#include "play/attempts.h"
#include "ui/slide/scramble.h"

#define DETAIL_KNOWN "won-before" /* or left, or met in the log */
#define DETAIL_LOGGED "logged"    /* the present attempt is in the log, as won */
#define DETAIL_LEFT "left"        /* or as abandoned */

static const char *detail(const Stopwatch *watch, const char *key)
{
    return document_get(&watch->session->details, key, NULL);
}

void stopwatch_follow(Stopwatch *watch, Session *session)
{
    if (session != watch->session)
        move_times_resume(&watch->times, session);
    watch->session = session;
    move_times_follow(&watch->times, session);
    const size_t moves = game_history_played(session->game) - game_attempt_start(session->game);
    if (moves == 0) {
        document_set(&session->details, DETAIL_LOGGED, NULL);
        document_set(&session->details, DETAIL_LEFT, NULL);
    }
    /* Saved, since the next run may abandon this game before it has read the log. */
    if (moves == 1 && stopwatch_is_practice(watch))
        document_set(&session->details, DETAIL_KNOWN, "yes");
}

bool stopwatch_is_practice(const Stopwatch *watch)
{
    const Session *session = watch->session;
    if (detail(watch, DETAIL_KNOWN) || (attempts_had_any_help(session) && !session->helped))
        return true;
    return (detail(watch, DETAIL_SEEDED) || slide_is_own_board(session)) &&
           solve_log_has_board(watch->log, game_start(session->game));
}

static bool log_attempt(Stopwatch *watch, const char *mark)
{
    if (detail(watch, DETAIL_LOGGED) || detail(watch, mark))
        return false;
    solve_log_add(watch->log, watch->session, &watch->times, stopwatch_is_practice(watch));
    document_set(&watch->session->details, mark, "yes");
    document_set(&watch->session->details, DETAIL_KNOWN, "yes");
    return true;
}

void stopwatch_finish(Stopwatch *watch, Text *report)
{
    if (!log_attempt(watch, DETAIL_LOGGED))
        return;
    const Solve *solve = solve_log_at(watch->log, watch->log->solves->len - 1);
    if (solve->milliseconds > 0 && !solve->helped) {
        text_addf(report, _("%.1f moves a second"), solve_moves_a_second(solve));
        text_add_char(report, '\n');
    }
    const Standing standing = solve_log_standing(watch->log, solve->kind);
    for (int i = 1; i < AVERAGE_COUNT && !solve->practice && standing.present[i] != TIME_NONE;
         i++) {
        const Duration average = time_text(standing.present[i]);
        text_addf(report, _("Average of %d: %s"), average_lengths[i], average.text);
        text_add_char(report, '\n');
    }
}

void stopwatch_abandon(Stopwatch *watch)
{
    const Game *game = watch->session->game;
    if (game_history_length(game) > 0 && !game_is_won(game))
        log_attempt(watch, DETAIL_LEFT);
}

void stopwatch_free(Stopwatch *watch)
{
    solve_log_free(watch->log);
    move_times_free(&watch->times);
}
