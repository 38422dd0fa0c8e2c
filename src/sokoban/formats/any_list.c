#include "sokoban/formats/any_list.h"

#include "base/memory.h"
#include "sokoban/formats/reverse_list.h"
#include "sokoban/rules/reverse.h"

bool any_list_read(const char *text, MoveList *list, Error *error)
{
    return is_reverse_list(text) ? reverse_list_read(text, list, error)
                                 : move_list_read(text, NULL, list, error);
}

bool any_list_replay(const Level *level, const MoveList *list, SokobanReplay *replay, Text *spelled,
                     Error *error)
{
    if (!list->reverse)
        return sokoban_replay(level, list->steps, replay, spelled, error);
    *replay = (SokobanReplay){0};
    Game *game = reverse_game_new(level, error);
    const bool legal = game && (!*list->steps || game_play(game, list->steps, error));
    g_auto(Text) forward = {0};
    if (legal && reverse_meet(game, "", &forward))
        sokoban_replay(level, forward.bytes, replay, spelled, NULL);
    else if (legal)
        *replay = (SokobanReplay){.moves = sokoban_moves(sokoban_of(game)),
                                  .pushes = sokoban_pushes(sokoban_of(game))};
    game_free(game);
    return legal;
}
