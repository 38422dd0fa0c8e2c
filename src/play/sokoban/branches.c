#include "play/sokoban/branches.h"

#include "base/memory.h"
#include "play/attempts.h"
#include "play/sokoban/level_session.h"
#include "sokoban/rules/line.h"
#include "sokoban/rules/reverse.h"

static bool is_reverse(const Branches *branches)
{
    return game_rules(branches->session->game) == &reverse_rules;
}

/* Keeps the attempts from history entry `index` on, which begins number `attempt`. */
static void keep_from(const Branches *branches, size_t index, size_t attempt, size_t skipped)
{
    const Game *game = branches->session->game;
    g_auto(Text) steps = {0};
    for (; index <= game_history_length(game); index++) {
        const char *entry =
            index < game_history_length(game) ? game_history_entry(game, index) : GAME_RESTART;
        if (!g_str_equal(entry, GAME_RESTART)) {
            text_add(&steps, entry);
            continue;
        }
        if (steps.length > 0 && attempt != skipped)
            snapshots_add(branches->snapshots,
                          &(Snapshot){.steps = steps.bytes,
                                      .played = steps.length,
                                      .reverse = is_reverse(branches),
                                      .helped = attempts_had_help(branches->session, attempt)});
        text_cut(&steps, 0);
        attempt++;
    }
    snapshots_save(branches->snapshots);
}

void branches_keep_present(const Branches *branches)
{
    const Game *game = branches->session->game;
    keep_from(branches, game_attempt_start(game), game_attempt_number(game), SIZE_MAX);
}

static void keep_what_is_left(void *keeper)
{
    branches_keep_present(keeper);
}

void branches_watch(Branches *branches)
{
    game_keep_lines(branches->session->game, keep_what_is_left, branches);
}

void branches_keep_all(const Branches *branches, bool present_too)
{
    keep_from(branches, 0, 0,
              present_too ? SIZE_MAX : game_attempt_number(branches->session->game));
}

Snapshot branches_present(const Branches *branches)
{
    Text steps = {0};
    const size_t played = line_of_game(branches->session->game, &steps);
    return (Snapshot){.steps = text_take(&steps),
                      .played = played,
                      .reverse = is_reverse(branches),
                      .helped = branches->session->helped};
}

void branches_open(const Branches *branches, const Snapshot *snapshot)
{
    /* Keeping the line that is left may replace the very branch that is opened. */
    g_auto(Snapshot) line = *snapshot;
    line.name = NULL;
    line.steps = g_strdup(snapshot->steps);
    Game *game = branches->session->game;
    if (!attempts_restart(branches->session))
        game_leave_line(game);
    branches->session->helped = line.helped;
    line_play(game, line.steps);
    line_seek(game, line.played);
}

static bool has_unfinished_game(Store *store, const Level *level, const GameRules *rules)
{
    g_autofree char *slot = level_session_slot(rules, level);
    g_autoptr(Session) session = session_load(store, rules, slot);
    return session && game_history_length(session->game) > 0 && !game_is_won(session->game);
}

bool branches_under_way(Store *store, const Level *level, bool solved)
{
    if (has_unfinished_game(store, level, &sokoban_rules))
        return true;
    if (solved)
        return false;
    g_autoptr(Snapshots) snapshots = snapshots_open(store, level);
    return snapshots_count(snapshots) > 0 || has_unfinished_game(store, level, &reverse_rules);
}
