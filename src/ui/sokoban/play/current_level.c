#include "ui/sokoban/play/current_level.h"

void current_begin(CurrentLevel *current, PlayMode mode, Session *session)
{
    current->mode = mode;
    level_free(&current->start);
    level_read(game_start(session->game), &current->start, NULL);
    current->fingerprint = level_fingerprint(&current->start);
    current->beginning(current->screen, session->game);
    puzzle_begin(current->puzzle, session);
}

void current_free(CurrentLevel *current)
{
    puzzle_free(current->puzzle);
    level_free(&current->start);
}

Game *current_game(const CurrentLevel *current)
{
    return puzzle_game(current->puzzle);
}

const Level *current_board(const CurrentLevel *current)
{
    return sokoban_board(sokoban_of(current_game(current)));
}

const char *current_detail(const CurrentLevel *current, const char *key)
{
    return document_get(&puzzle_session(current->puzzle)->details, key, NULL);
}

const LevelRecord *current_record(const CurrentLevel *current)
{
    if (current->mode == PLAY_TEST)
        return NULL;
    return sokoban_progress_record(current->context->progress, current->fingerprint);
}

bool current_is_on_top(const CurrentLevel *current)
{
    return app_is_top(current->app, current->screen);
}
