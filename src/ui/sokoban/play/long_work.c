#include "ui/sokoban/play/long_work.h"

#include "sokoban/rules/line.h"
#include "ui/sokoban/play/replay_screen.h"
#include "ui/sokoban/play/snapshot_list.h"
#include "ui/sokoban/play/view_options.h"

#include <string.h>

size_t long_work_destination(const Snapshot *line, const Event *event)
{
    if (event->action == ACTION_REWIND)
        return event->key == K_END ? strlen(line->steps) : 0;
    return line_next_stop(line->steps, line->reverse, line->played,
                          event->action == ACTION_BY_PUSH ? BY_PUSH : BY_BOX,
                          event->key == ',' || event->key == '[' ? -1 : 1);
}

static void jump(CurrentLevel *current, const Event *event)
{
    Game *game = current_game(current);
    g_auto(Snapshot) line = branches_present(&current->branches);
    if (event->key == K_END) /* past any restart that was undone */
        game_seek(game, game_history_length(game));
    else
        line_seek(game, long_work_destination(&line, event));
    puzzle_touch(current->puzzle);
}

bool long_work_act(CurrentLevel *current, const Event *event)
{
    switch (event->action) {
    case ACTION_REWIND:
    case ACTION_BY_PUSH:
    case ACTION_BY_BOX:
        jump(current, event);
        return true;
    case ACTION_HISTORY:
        replay_screen_open_history(current);
        return true;
    case ACTION_SNAPSHOTS:
        snapshot_list_open(current);
        return true;
    case ACTION_TAKE_SNAPSHOT:
        snapshot_list_take(current);
        return true;
    case ACTION_VIEW:
        view_options_offer(current);
        return true;
    default:
        return false;
    }
}
