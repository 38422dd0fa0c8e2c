#include "ui/sokoban/play/shortcut.h"

#include "base/memory.h"
#include "base/translate.h"
#include "sokoban/rules/line.h"

/* Each solution is read through after every move. */
enum { LONGEST_SOLUTION = 200000 };

void shortcut_find(Shortcut *shortcut, const CurrentLevel *current)
{
    const Game *game = current_game(current);
    const LevelRecord *record = current_record(current);
    text_cut(&shortcut->rest, 0);
    if (!record || sokoban_pushes(sokoban_of(game)) == 0 || game_is_won(game))
        return;
    const BestSolution *list[RECORD_SOLUTIONS];
    const size_t count = sokoban_record_list(record, list);
    for (size_t i = 0; i < count; i++) {
        g_auto(Text) rest = {0};
        if (list[i]->moves > LONGEST_SOLUTION ||
            !line_rejoin(&current->start, list[i]->steps, current_board(current), &rest))
            continue;
        const bool helped = list[i]->helped || current->branches.session->helped;
        const size_t before = helped ? record->by_moves.moves : record->own_by_moves.moves;
        const size_t moves = sokoban_moves(sokoban_of(game)) + rest.length;
        const bool is_best = shortcut->rest.length == 0 ||
                             (helped == shortcut->helped ? moves < shortcut->moves : !helped);
        if (moves < before && is_best) {
            text_free(&shortcut->rest);
            *shortcut = (Shortcut){rest, moves, before, helped};
            rest = (Text){0};
        }
    }
}

void shortcut_take(Shortcut *shortcut, CurrentLevel *current)
{
    if (shortcut->rest.length == 0) {
        app_notice(current->app, TONE_PLAIN,
                   _("This position is no shortcut to a known solution."));
        return;
    }
    g_autofree char *rest = text_take(&shortcut->rest);
    current->branches.session->helped = shortcut->helped;
    current_finish(current, rest);
}
