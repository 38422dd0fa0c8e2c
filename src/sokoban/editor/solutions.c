#include "sokoban/editor/solutions.h"

#include "base/str.h"
#include "sokoban/formats/any_list.h"
#include "sokoban/rules/drawing.h"

#include <string.h>

/* A list that cannot be read, such as one for two players, is not ours to judge: it counts as
 * legal. */
static bool is_legal(const Level *level, const StoredMoves *list, size_t *winning_moves)
{
    MoveList read = {0};
    SokobanReplay replay = {0};
    *winning_moves = 0;
    if (!any_list_read(list->moves, &read, NULL))
        return true;
    const bool legal = any_list_replay(level, &read, &replay, NULL, NULL);
    g_free(read.steps);
    *winning_moves = legal && replay.solved ? replay.moves : 0;
    return *winning_moves > 0 || (legal && !str_contains_any_case(list->title, "solution"));
}

size_t solution_length(const Level *level, const StoredMoves *list)
{
    size_t moves = 0;
    is_legal(level, list, &moves);
    return moves;
}

size_t solutions_count(const CollectionEntry *entry)
{
    size_t count = 0;
    for (size_t i = 0; i < entry->move_list_count; i++)
        count += solution_length(&entry->level, &entry->move_lists[i]) > 0;
    return count;
}

bool solutions_store(CollectionEntry *entry, const char *steps, Finder finder)
{
    const char *title = finder == FOUND_BY_AUTHOR ? "Solution (author)" : "Solution (solver)";
    for (size_t i = 0; i < entry->move_list_count; i++) {
        StoredMoves *list = &entry->move_lists[i];
        if (!g_str_equal(list->title, title))
            continue;
        const size_t moves = solution_length(&entry->level, list);
        if (moves > 0 && moves <= strlen(steps))
            return false;
        str_replace(&list->moves, steps);
        return true;
    }
    collection_add_moves(entry, title, steps);
    return true;
}

size_t solutions_drop_broken(CollectionEntry *entry)
{
    const size_t before = entry->move_list_count;
    size_t moves = 0;
    for (size_t i = before; i-- > 0;)
        if (!is_legal(&entry->level, &entry->move_lists[i], &moves))
            entry_remove_moves(entry, i);
    return before - entry->move_list_count;
}

void solutions_turn_with_level(CollectionEntry *entry, int quarter_turns, bool mirrored)
{
    const Level turned = level_turned(&entry->level, quarter_turns, mirrored);
    level_free(&entry->level);
    entry->level = turned;
    entry->has_strays = false;
    for (size_t i = 0; i < entry->move_list_count; i++)
        drawing_turn_moves(entry->move_lists[i].moves, quarter_turns, mirrored);
}
